use crate::{Sandbox, answer};

#[test]
fn everything_that_tour_prints_reads_back() {
    let sandbox = Sandbox::new();
    for board in
        ["", " --board 1", " --board 3x4", " --board 30x7 --closed", " --board 6 --blocked c3,d3"]
    {
        let flags = board.replace(" --closed", "");
        let expected = sandbox.run(&format!("tour{board} --format json")).json()["tour"].clone();
        for form in ["", " --format list", " --format list --numbers", " --format json"] {
            let checked = sandbox.feed(
                &format!("check - --expect tour --format json{flags}"),
                &answer(&format!("tour{board}{form}")),
            );
            assert!(
                checked.code == 0 && checked.json()["route"] == expected,
                "{board}{form}: {checked:?}"
            );
        }
    }
    for style in ["", " --numbers --numbering reading"] {
        let checked = sandbox
            .feed(&format!("check -{style}"), &answer(&format!("tour b1 c1 --explain{style}")));
        assert!(
            checked.out.contains("follows the diamonds-and-squares method (situation 2)"),
            "{checked:?}"
        );
    }
}

#[test]
fn a_short_route_is_measured_and_finished() {
    let sandbox = Sandbox::new();
    let shortest =
        sandbox.feed("check - --expect shortest", "[[0,0],[2,1],[4,0],[6,1],[7,3],[6,5],[7,7]]");
    assert!(shortest.code == 0 && shortest.out.contains("it is a shortest path"));
    let longer = sandbox.feed("check - --expect shortest --format json", "a1 b3 d4 c2");
    assert!(
        longer.code == 1 && longer.json()["extra_moves"] == 2 && longer.json()["legal"] == true
    );
    let rest: Vec<String> = serde_json::from_value(longer.json()["finish"].clone()).unwrap();
    assert_eq!(
        sandbox.feed("check - --expect tour", &format!("a1 b3 d4 c2 {}", rest.join(" "))).code,
        0
    );
    assert!(
        sandbox.feed("check -", "b3 d4 c2 e3").out.contains("cannot be finished as a tour: a1")
    );
}

#[test]
fn several_files_exit_with_the_highest_code() {
    let sandbox = Sandbox::new();
    let closed = answer("tour d4 --closed --format list");
    sandbox.write("closed", &format!("{closed} d4"));
    sandbox.write("open", &answer("tour a1 b1"));
    sandbox.write("illegal", "a1 a5");
    assert_eq!(sandbox.run("check closed --expect closed").code, 0);
    assert_eq!(sandbox.run("check closed open --expect closed").code, 1);
    let ran = sandbox.run("check illegal open");
    assert!(
        ran.code == 1
            && ran.out.contains("illegal: move 1 is illegal")
            && ran.out.contains("open tour")
    );
    assert_eq!(sandbox.run("check missing illegal open").code, 2);
}
