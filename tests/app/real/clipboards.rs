use std::io::{BufRead, BufReader};
use std::process::Stdio;

use super::{FIRST_PATH, Server, home, osc52, output_of, shell, start};
use crate::outside_tools::find;
use crate::pty::isolated;

#[test]
fn with_no_display_it_uses_osc_52_claims_nothing_and_offers_the_text() {
    let home = home();
    let mut pty = start(home.path(), "a1 h8");
    assert_eq!(osc52(pty.send("y"), 0), FIRST_PATH);
    pty.expect("OSC 52. Unconfirmed").expect(&format!("\n{FIRST_PATH}"));
    assert!(!pty.screen().contains("Copied"));
    assert_eq!(pty.emulator.screen().mouse_protocol_mode(), vt100::MouseProtocolMode::None);

    let listing = output_of(home.path(), &["paths", "a1", "h8"]);
    assert_eq!(osc52(pty.send("Ejjjjj\r"), 1).as_bytes(), listing);
    let dot = output_of(home.path(), &["paths", "a1", "h8", "--format", "dot"]);
    assert_eq!(osc52(pty.send("Ejjjjjj\r"), 2).as_bytes(), dot);
    pty.send("b30\r/a1 30:30\r").expect("30x30").send("Ejjjjj\r").expect("the list is over");
}

#[test]
fn text_on_offer_is_one_line_to_the_terminal_however_long() {
    let home = home();
    let tour =
        String::from_utf8(output_of(home.path(), &["tour", "a1", "--format", "list"])).unwrap();
    start(home.path(), "a1")
        .send("\t\ty")
        .expect(tour.trim())
        .send("Y")
        .expect("Select the tour")
        .expect(tour.trim());
}

#[test]
fn inside_an_unconfigured_tmux_it_fills_the_buffer() {
    let Some(tmux) = find("tmux") else { return };
    let home = home();
    let mut pty = shell(home.path(), r#"exec tmux -u -S socket -f /dev/null new "$K" a1 h8"#);
    pty.send("y").expect("tmux's buffer");
    let buffer =
        isolated(tmux, home.path()).args(["-S", "socket", "show-buffer"]).output().unwrap();
    assert!(pty.send("q").exit().success());
    assert_eq!(String::from_utf8_lossy(&buffer.stdout).trim(), FIRST_PATH);
}

#[test]
fn inside_screen_a_long_copy_reaches_the_outer_terminal() {
    let Some(_) = find("screen") else { return };
    let home = home();
    let mut pty = shell(
        home.path(),
        r#"mkdir -m 700 sockets; SCREENDIR=$PWD/sockets exec screen -U -c /dev/null "$K" a1 h8"#,
    );
    let copied = osc52(pty.send("Ejjjjj\r"), 0);
    assert!(pty.send("q").exit().success());
    assert_eq!(copied.as_bytes(), output_of(home.path(), &["paths", "a1", "h8"]));
}

#[test]
fn on_a_desktop_the_text_can_be_pasted_while_the_app_runs() {
    let (Some(xvfb), Some(xclip)) = (find("Xvfb"), find("xclip")) else { return };
    let home = home();
    let mut display = isolated(xvfb, home.path());
    display
        .args(["-displayfd", "1", "-nolisten", "tcp"])
        .stdout(Stdio::piped())
        .stderr(Stdio::null());
    let mut server = Server(display.spawn().unwrap());
    let number = BufReader::new(server.0.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();

    let mut pty = shell(home.path(), &format!(r#"DISPLAY=:{number} exec "$K" a1 h8"#));
    pty.send("y").expect("desktop clipboard").send("\tj").expect("2 of 108");
    let mut paste = isolated(xclip, home.path());
    let pasted = paste
        .args(["-selection", "clipboard", "-o"])
        .env("DISPLAY", format!(":{number}"))
        .output()
        .unwrap();
    assert_eq!(String::from_utf8_lossy(&pasted.stdout), FIRST_PATH);

    // Over SSH that desktop would be the server's.
    let mut remote =
        shell(home.path(), &format!(r#"SSH_TTY=/dev/pts/0 DISPLAY=:{number} exec "$K" a1 h8"#));
    assert_eq!(osc52(remote.send("y"), 0), FIRST_PATH);
}
