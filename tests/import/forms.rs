//! Writers for each form, modelled on what the named programs print.

use knightwalk::board::{Board, Notation, Square, file_name};

pub type ListWriter = fn(&[Square], Notation) -> String;
/// Takes the cells as text, top rank first.
pub type GridWriter = fn(&[Vec<String>]) -> String;

fn each(squares: &[Square], between: &str, write: impl Fn(usize, Square) -> String) -> String {
    squares
        .iter()
        .enumerate()
        .map(|(index, &square)| write(index, square))
        .collect::<Vec<_>>()
        .join(between)
}

fn moves(
    squares: &[Square],
    between: &str,
    write: impl Fn(usize, Square, Square) -> String,
) -> String {
    each(&squares[1..], between, |index, to| write(index + 1, squares[index], to))
}

fn wrapped(squares: &[Square], notation: Notation, width: usize) -> String {
    squares.chunks(width).map(|line| notation.list(line) + "\n").collect()
}

fn numbered(notation: Notation) -> Notation {
    Notation { numbers: true, ..notation }
}

fn explained(squares: &[Square], notation: Notation) -> String {
    each(squares, "\n", |index, square| {
        format!(
            "{index:2}. {:2}  lower left   right diamond  Go round to reach b3 (2 exits): 17.",
            notation.name(square)
        )
    })
}

pub const LISTS: &[(&str, ListWriter)] = &[
    ("list", |s, n| n.list(s)),
    ("wrapped", |s, n| wrapped(s, n, 8)),
    ("capitals", |s, _| each(s, ", ", |_, q| q.to_string().to_uppercase())),
    ("arrows", |s, _| each(s, " → ", |_, q| q.to_string())),
    ("dashes", |s, _| each(s, "-", |_, q| q.to_string())),
    ("knight moves", |s, _| each(s, " ", |i, q| format!("{}.N{q}", i + 1))),
    ("steps", |s, _| each(s, "\r\n", |i, q| format!("Step {i}: {q}"))),
    ("csv", |s, _| format!("move,square\n{}", each(s, "\n", |i, q| format!("{i},{q}")))),
    ("python names", |s, _| format!("tour = [{}]", each(s, ", ", |_, q| format!("'{q}'")))),
    ("from-to", |s, _| moves(s, " ", |i, from, to| format!("{i}. N{from}-{to}"))),
    ("engine moves", |s, _| moves(s, " ", |_, from, to| format!("{from}{to}"))),
    ("worded moves", |s, _| moves(s, "\n", |i, from, to| format!("Move {i}: from {from} to {to}"))),
    ("file:rank", |s, _| each(s, " ", |_, q| format!("{}:{}", q.file + 1, q.rank + 1))),
    ("explain", explained),
    ("explain numbers", |s, n| explained(s, numbered(n))),
    ("numbers", |s, n| numbered(n).list(s)),
    ("numbers wrapped", |s, n| wrapped(s, numbered(n), 8)),
    ("numbers down", |s, n| wrapped(s, numbered(n), 1)),
    ("numbers dashed", |s, n| each(s, "-", |_, q| n.number(q).to_string())),
    ("numbers counted", |s, n| each(s, "\n", |i, q| format!("{}) {}", i + 1, n.number(q)))),
    ("numbers csv", |s, n| each(s, "\n", |i, q| format!("{},{}", i + 1, n.number(q)))),
    ("numbers from-to", |s, n| {
        moves(s, ", ", |_, a, b| format!("{}-{}", n.number(a), n.number(b)))
    }),
    ("pairs", |s, _| {
        format!("[{}]", each(s, ", ", |_, q| format!("({}, {})", q.file + 1, q.rank + 1)))
    }),
    ("pairs down", |s, _| each(s, "\n", |_, q| format!("{} {}", q.file + 1, q.rank + 1))),
    ("pairs csv", |s, _| {
        format!("n,x,y\n{}", each(s, "\n", |i, q| format!("{i},{},{}", q.file + 1, q.rank + 1)))
    }),
    ("json", |s, n| {
        let tour = each(s, ",", |_, q| format!("\"{q}\""));
        format!(
            r#"{{"version":1,"board":"{}","blocked":[],"closed":false,"tour":[{tour}]}}"#,
            n.size
        )
    }),
];

fn rows(grid: &[Vec<String>], between: &str, write: impl Fn(usize, &[String]) -> String) -> String {
    grid.iter().enumerate().map(|(index, row)| write(index, row)).collect::<Vec<_>>().join(between)
}

fn padded(row: &[String], width: usize, between: &str) -> String {
    row.iter().map(|cell| format!("{cell:>width$}")).collect::<Vec<_>>().join(between)
}

fn labels(grid: &[Vec<String>], label: impl Fn(u32) -> String) -> Vec<String> {
    (0..grid[0].len() as u32).map(label).collect()
}

fn restyled(grid: &[Vec<String>], style: fn(i32) -> String) -> Vec<Vec<String>> {
    let cell = |cell: &String| cell.parse().map_or(cell.clone(), style);
    grid.iter().map(|row| row.iter().map(cell).collect()).collect()
}

/// As `tour` prints it.
pub fn plain(grid: &[Vec<String>]) -> String {
    let width = grid.iter().flatten().map(String::len).max().unwrap();
    rows(grid, "", |_, row| padded(row, width, " ") + "\n")
}

pub const GRIDS: &[(&str, GridWriter)] = &[
    ("plain", plain),
    ("zero padded", |g| plain(&restyled(g, |n| format!("{n:03}")))),
    ("savetxt", |g| plain(&restyled(g, |n| format!("{:.6}e+01", f64::from(n) / 10.0)))),
    ("tabs", |g| rows(g, "\n", |_, r| r.join("\t"))),
    ("csv", |g| rows(g, "\r\n", |_, r| r.join(","))),
    ("quoted csv", |g| {
        format!("sep=;\n{}", rows(g, "\n", |_, r| format!("\"{}\"", r.join("\";\""))))
    }),
    ("titled", |g| {
        format!(
            "Knight's tour from a1, found in 0.2 s\nBoard size: 8\n\n{}\nTime: 12 ms\n",
            plain(g)
        )
    }),
    ("python", |g| format!("[{}]", rows(g, ", ", |_, r| format!("[{}]", r.join(", "))))),
    ("python rows", |g| rows(g, "\n", |_, r| format!("[{}]", r.join(", ")))),
    ("tuples", |g| format!("({})", rows(g, ",\n", |_, r| format!("({})", r.join(", "))))),
    ("numpy floats", |g| {
        format!(
            "[{}]",
            rows(&restyled(g, |n| format!("{n}.")), "\n ", |_, r| format!(
                "[{}]",
                padded(r, 4, " ")
            ))
        )
    }),
    ("numpy repr", |g| {
        format!("array([{}], dtype=int32)", rows(g, ",\n  ", |_, r| format!("[{}]", r.join(", "))))
    }),
    ("matlab", |g| format!("B = [{}];", rows(g, "; ", |_, r| r.join(" ")))),
    ("matlab rows", |g| format!("B = [{}];", rows(g, ";\n", |_, r| r.join(", ")))),
    ("matlab print", |g| format!("ans =\n\n{}\n", rows(g, "\n", |_, r| padded(r, 6, "")))),
    ("c", |g| {
        format!(
            "int board[N][N] = {{\n{}\n}};",
            rows(g, "\n", |_, r| format!("  {{{}}},", r.join(", ")))
        )
    }),
    ("r", |g| {
        let head = labels(g, |file| format!("[,{}]", file + 1)).join(" ");
        format!(
            "     {head}\n{}",
            rows(g, "\n", |i, r| format!("[{},] {}", i + 1, padded(r, 4, " ")))
        )
    }),
    ("r csv", |g| {
        let head = labels(g, |file| format!("\"V{}\"", file + 1)).join(",");
        format!("\"\",{head}\n{}", rows(g, "\n", |i, r| format!("\"{}\",{}", i + 1, r.join(","))))
    }),
    ("pandas", |g| {
        let head = padded(&labels(g, |file| file.to_string()), 5, "");
        format!("  {head}\n{}", rows(g, "\n", |i, r| format!("{i:<2}{}", padded(r, 5, ""))))
    }),
    ("markdown", |g| {
        let (head, rule) = (labels(g, file_name).join(" | "), "---|".repeat(g[0].len() + 1));
        format!(
            "|   | {head} |\n|{rule}\n{}",
            rows(g, "\n", |i, r| format!("| **{}** | {} |", g.len() - i, r.join(" | ")))
        )
    }),
    ("ruled", |g| {
        let rule = format!("\n+{}\n", "----+".repeat(g[0].len()));
        format!("{rule}{}{rule}", rows(g, &rule, |_, r| format!("|{} |", padded(r, 3, " |"))))
    }),
    ("boxed", |g| {
        let (files, rule) = (padded(&labels(g, file_name), 4, ""), "───┼".repeat(g[0].len()));
        let ranks = rows(g, &format!("\n  ├{rule}\n"), |i, r| {
            format!("{0} │{1}│ {0}", g.len() - i, padded(r, 3, "│"))
        });
        format!("  {files}\n  ┌{rule}\n{ranks}\n  └{rule}\n  {files}")
    }),
    ("latex", |g| rows(g, "\n", |_, r| r.join(" & ") + " \\\\")),
];

/// Numbers the squares from `base`, with `empty` on the rest and `#` on the holes.
pub fn cells(board: &Board, squares: &[Square], base: usize, empty: &str) -> Vec<Vec<String>> {
    let size = board.size();
    let mut grid = vec![vec![empty.to_owned(); size.files() as usize]; size.ranks() as usize];
    let holes = board.blocked().iter().map(|hole| (hole, "#".to_owned()));
    let numbers = squares.iter().zip(base..).map(|(&square, number)| (square, number.to_string()));
    for (square, text) in holes.chain(numbers) {
        grid[(size.ranks() - 1 - square.rank) as usize][square.file as usize] = text;
    }
    grid
}
