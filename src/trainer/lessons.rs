//! The lessons. `{a1}` in a text stands for a square, named in the learner's notation.

use super::Overlay::{self, DangerZone, Patterns, Quadrants, System as OneSystem};
use super::drills::{name_the_situation, name_the_system, reach};
use super::exercise::{Exercise, Task, named};
use crate::board::{Board, Size, Square};
use crate::solver::tour::method::{self, Quadrant, in_danger_zone, place_name, same_pattern};

pub struct Lesson {
    /// What saved progress calls it.
    pub id: &'static str,
    pub title: &'static str,
    pub(super) pages: &'static [Page],
}

pub(super) struct Page {
    pub text: &'static str,
    pub overlays: &'static [Overlay],
    pub exercise: fn() -> Exercise,
}

pub const LESSONS: [Lesson; 10] = [
    Lesson {
        id: "knight",
        title: "How the knight moves",
        pages: &[
            Page {
                text: "A knight jumps in an L: two squares one way, then one square sideways. Squares go by file (a to h, from the left) and rank (1 to 8, from the bottom), or by number if you switch those on.",
                overlays: &[],
                exercise: || {
                    let right = |square: Square| square.is_knight_move_from(named("d4"));
                    pick(
                        "Pick all eight squares that the knight on {d4} can jump to.",
                        Some("d4"),
                        8,
                        right,
                        |_| "not an L away from {d4}".to_owned(),
                    )
                },
            },
            Page {
                text: "A knight's tour visits all 64 squares, each once. Guessing almost never works, but a few simple shapes make it easy. First, get used to steering.",
                overlays: &[],
                exercise: || reach(&Board::standard(), named("a1"), named("f5")),
            },
        ],
    },
    Lesson {
        id: "quadrants",
        title: "Quadrants",
        pages: &[
            Page {
                text: "Cut the board in half both ways. That makes four quadrants of 4 by 4 squares. You will only ever think about one at a time.",
                overlays: &[Quadrants],
                exercise: || {
                    let right = |square| Quadrant::of(square) == Quadrant::UpperRight;
                    pick(
                        "Pick any square in the upper right quadrant.",
                        None,
                        1,
                        right,
                        in_quadrant,
                    )
                },
            },
            Page {
                text: "The quadrants are alike. Slide a square four files or four ranks and it keeps its place in the next quadrant, so what you learn in one holds in all.",
                overlays: &[Quadrants],
                exercise: || {
                    let right = |square: Square| {
                        square != named("b3") && (square.file % 4, square.rank % 4) == (1, 2)
                    };
                    pick(
                        "Pick the three squares that match {b3} in the other quadrants.",
                        Some("b3"),
                        3,
                        right,
                        |square| {
                            format!(
                                "in the place that {{{}}} has in the lower left",
                                Square::new(square.file % 4, square.rank % 4)
                            )
                        },
                    )
                },
            },
        ],
    },
    Lesson {
        id: "patterns",
        title: "The four patterns",
        pages: &[
            Page {
                text: "A quadrant splits into four patterns, each a loop of four jumps. Two are thin diamonds from corner to corner. The right diamond (RD) leans right: {a1} {b3} {d4} {c2}. The left (LD) is {a4} {c3} {d1} {b2}.",
                overlays: &[Quadrants, Patterns],
                exercise: || play("Go round the right diamond.", "a1", None, 1..4),
            },
            Page {
                text: "The other two are tilted squares round the quadrant's rim. The left square (LS) has its top on the left: {b4} {d3} {c1} {a2}. The right (RS) is {c4} {d2} {b1} {a3}.",
                overlays: &[Quadrants, Patterns],
                exercise: || {
                    let right = |square| same_pattern(square, named("f8"));
                    pick(
                        "Pick all four of the left-square pattern (LS) in the upper right.",
                        None,
                        4,
                        right,
                        in_pattern,
                    )
                },
            },
            Page {
                text: "Diamond and square are the two shapes; left and right are the two hands. A quadrant's corners and middle four are diamonds, and the rest are squares.",
                overlays: &[Quadrants],
                exercise: || name_the_system(named("g7")),
            },
        ],
    },
    Lesson {
        id: "systems",
        title: "Systems",
        pages: &[Page {
            text: "One pattern in all four quadrants is a system: 16 squares. Go round a pattern, then jump to the same pattern next door. Before you choose which way round, check that the fourth square can make that jump. Squares by the edge, the Danger Zone, often cannot.",
            overlays: &[Quadrants, OneSystem],
            exercise: || play("Play the whole right diamond system.", "a1", None, 1..16),
        }],
    },
    Lesson {
        id: "alternating",
        title: "Alternating shapes",
        pages: &[
            Page {
                text: "No jump joins the two diamond systems, and none joins the two square systems. So the shapes take turns, and four systems make the tour.",
                overlays: &[Quadrants, Patterns],
                exercise: || {
                    let options = [
                        "square, square, diamond",
                        "diamond, square, square",
                        "square, diamond, square",
                    ];
                    let because = "A diamond always follows a square, and a square a diamond.";
                    choose("After a diamond system, which order works?", None, &options, 2, because)
                },
            },
            Page {
                text: "The right diamond system is done. Either square system may come next: jump into one, and treat it just the same.",
                overlays: &[Quadrants, Patterns],
                exercise: || {
                    play("Play the first two patterns of a square system.", "a1", None, 16..24)
                },
            },
        ],
    },
    Lesson {
        id: "danger-zone",
        title: "The Danger Zone",
        pages: &[
            Page {
                text: "Squares with four moves or fewer are easy to get stuck on. They are the Danger Zone: the whole edge, and four more.",
                overlays: &[DangerZone],
                exercise: || {
                    let inner = |line: u32| (1..7).contains(&line);
                    let right = |square: Square| {
                        in_danger_zone(square) && inner(square.file) && inner(square.rank)
                    };
                    pick(
                        "Pick the four Danger Zone squares that are not on the edge.",
                        None,
                        4,
                        right,
                        |square| {
                            if in_danger_zone(square) {
                                "on the edge"
                            } else {
                                "outside the Danger Zone"
                            }
                            .to_owned()
                        },
                    )
                },
            },
            Page {
                text: "Go round each pattern the way that takes its Danger Zone squares first. Then you leave it near the centre, with plenty of jumps to choose from. It matters most at the end of a system.",
                overlays: &[Quadrants, DangerZone],
                exercise: || {
                    play("Play the left square system, Danger Zone first.", "d3", None, 1..16)
                },
            },
            Page {
                text: "That is the whole method: a quadrant at a time, a system at a time, shapes in turn, Danger Zone first. After this page you are ready for levels 1 and 2.",
                overlays: &[Quadrants, DangerZone],
                exercise: || play("Two systems are done. Finish the tour.", "d3", None, 32..64),
            },
        ],
    },
    Lesson {
        id: "colours",
        title: "Start and end colours",
        pages: &[
            Page {
                text: "Performers let the audience choose the last square too. But every jump changes colour, and a tour has 63 jumps: an odd number.",
                overlays: &[],
                exercise: || {
                    let because = "After 63 changes of colour the knight is on a light square.";
                    let prompt =
                        "{a1} and {h8} are both dark. Can a tour go from one to the other?";
                    choose(prompt, Some(("a1", "h8")), &["yes", "no"], 1, because)
                },
            },
            Page {
                text: "Colour is the only obstacle: any two squares of different colours have a tour. A square is dark when its file and rank are both odd or both even, counting a as 1.",
                overlays: &[],
                exercise: || {
                    let right = |square: Square| square.is_dark() != named("e4").is_dark();
                    pick(
                        "Pick a square where a tour from {e4} could end.",
                        Some("e4"),
                        1,
                        right,
                        |square| format!("{}, like the start", square.colour_name()),
                    )
                },
            },
        ],
    },
    Lesson {
        id: "situation-1",
        title: "Situation 1: other shape",
        pages: &[
            Page {
                text: "To end on a chosen square, first name the systems of the start and the end. The end is in the other shape (situation 1), the same shape's other hand (2), or the start's own system (3).",
                overlays: &[Quadrants, Patterns],
                exercise: || name_the_situation(named("a1"), named("e6")),
            },
            Page {
                text: "In situation 1 the usual order works, if you keep the end's system for last. The end, {e6}, is in a left square, so the right square system must come second.",
                overlays: &[Quadrants, Patterns],
                exercise: || {
                    play("Play the first pattern of the second system.", "a1", Some("e6"), 16..20)
                },
            },
            Page {
                text: "Start the last system in a quadrant beside the end's, and circle the board the long way, so that the end's comes last. Enter that pattern a jump from the end, and go round away from it.",
                overlays: &[Quadrants, Patterns],
                exercise: || play("Finish the tour on {e6}.", "a1", Some("e6"), 48..64),
            },
        ],
    },
    Lesson {
        id: "situation-2",
        title: "Situation 2: other hand",
        pages: &[
            Page {
                text: "In situation 2 the end has the start's shape but the other hand. Its system would come third, yet must be last, so use it twice. In its turn take only a little: one pattern at most, and never the end. Then play the fourth system.",
                overlays: &[Quadrants, Patterns],
                exercise: || {
                    play(
                        "The end is {e4}. Play a little of its system, then start the fourth.",
                        "a1",
                        Some("e4"),
                        32..40,
                    )
                },
            },
            Page {
                text: "After the fourth system, come back for the rest of the end's system, with the end's pattern last.",
                overlays: &[Quadrants, Patterns],
                exercise: || play("Finish the tour on {e4}.", "a1", Some("e4"), 52..64),
            },
        ],
    },
    Lesson {
        id: "situation-3",
        title: "Situation 3: same system",
        pages: &[
            Page {
                text: "When start and end share a system, that system must be both first and last. Take a little of it, one pattern at most, and leave. Then play the other three in full.",
                overlays: &[Quadrants, Patterns],
                exercise: || {
                    play(
                        "The end is {c6}. Play a little, then go on to a square system.",
                        "a1",
                        Some("c6"),
                        1..8,
                    )
                },
            },
            Page {
                text: "With the other three systems done, come back for the rest of the first.",
                overlays: &[Quadrants, Patterns],
                exercise: || play("Finish the tour on {c6}.", "a1", Some("c6"), 52..64),
            },
            Page {
                text: "Two cases split the first pattern. One: it holds the end too. Take part of it, Danger Zone squares for choice, and keep the rest for last.",
                overlays: &[Quadrants, Patterns],
                exercise: || {
                    play(
                        "The end is {c2}. Leave the pattern without touching it.",
                        "a1",
                        Some("c2"),
                        1..6,
                    )
                },
            },
            Page {
                text: "Two: the end is in the diagonally opposite quadrant. The other two quadrants then meet only through the first, so keep the part of its pattern that jumps to both. After this you are ready for level 3.",
                overlays: &[Quadrants, Patterns],
                exercise: || {
                    play(
                        "The end is {f7}. Leave, keeping a bridge for later.",
                        "a1",
                        Some("f7"),
                        1..6,
                    )
                },
            },
        ],
    },
];

fn in_quadrant(square: Square) -> String {
    format!("in the {}", Quadrant::of(square).name())
}

fn in_pattern(square: Square) -> String {
    format!("in the {}", place_name(square))
}

fn pick(
    prompt: &str,
    knight: Option<&str>,
    needed: usize,
    is_right: impl Fn(Square) -> bool,
    about: fn(Square) -> String,
) -> Exercise {
    let right = Size::STANDARD.squares().filter(|&square| is_right(square)).collect();
    let task = Task::Pick { right, needed, about };
    Exercise::new(prompt, &Board::standard(), knight.map(named).as_slice(), None, task)
}

fn choose(
    prompt: &str,
    pair: Option<(&str, &str)>,
    options: &[&str],
    right: usize,
    because: &str,
) -> Exercise {
    let options = options.iter().map(|&option| option.to_owned()).collect();
    let task =
        Task::Choose { options, right, because: because.to_owned(), clue: because.to_owned() };
    let (start, end) = pair.map(|(start, end)| (named(start), named(end))).unzip();
    Exercise::new(prompt, &Board::standard(), start.as_slice(), end, task)
}

/// The learner plays this stretch of a tour; the squares before it are played for them.
fn play(prompt: &str, start: &str, end: Option<&str>, stretch: std::ops::Range<usize>) -> Exercise {
    let end = end.map(named);
    let mut given = method::tour(named(start), end, None).unwrap_or_default();
    given.truncate(stretch.start);
    Exercise::new(prompt, &Board::standard(), &given, end, Task::Method { squares: stretch.end })
}
