//! A page of exercises, in the proportions of the part of a sheet that A4 and Letter share.

use super::grid::{Grid, STEP_RADIUS, Window, draw_danger};
use super::legend::{Legend, Symbol, system_role};
use super::marker::{Lettering, Role, widest};
use super::page::{Font, MARGIN, Page, WIDTH};
use crate::board::{Route, Size, Square};
use crate::export::picture::{Outline, Pen, Point, Rect};
use crate::scene::{PathKind, Paths, Scene, Subject};
use crate::solver::tour::method::{Quadrant, System, first_slip, in_danger_zone};
use crate::words::{counted, sentence};

/// Where the contents end, so that with its margin the page is 792 points tall for 595 wide.
const BOTTOM: f32 = 1045.0;
const LEFT: f32 = MARGIN + 10.0;
const RIGHT: f32 = WIDTH - LEFT;
const LINE_HEIGHT: f32 = 23.0;
/// What the coordinates and the legend take under a board.
const UNDER_BOARD: f32 = 70.0;
/// The height of the pictures of the patterns, with their names.
const KEY_HEIGHT: f32 = 165.0;
const ANSWER_ROW: f32 = 42.0;
/// A longer path is written on a line instead of in boxes.
const MOST_BOXES: usize = 13;

const METHOD_HINT: &str = "Hint: each 4x4 quadrant holds these four patterns. Play one pattern in \
    all four quadrants, Danger Zone squares first. Then change from diamonds to squares, or back.";
const FREE_HINT: &str = "Hint: take Danger Zone squares early. Each 4x4 quadrant holds these four \
    loops of moves, though the numbers above do not always follow them.";

pub fn draw(page: &mut Page, scene: &Scene, ends: (Square, Square)) {
    match &scene.subject {
        Subject::Paths(paths) => paths_sheet(page, scene, paths, ends),
        Subject::Route(route) => tour_sheet(page, scene, route, ends),
    }
    page.y = BOTTOM;
}

fn tour_sheet(page: &mut Page, scene: &Scene, route: &Route, ends: (Square, Square)) {
    let (squares, total) = (route.squares(), scene.board.open_count());
    let has_method = scene.board.is_standard();
    heading(
        page,
        if route.is_tour() { "Complete the knight's tour" } else { "Continue the knight's route" },
    );
    let goal = if route.is_tour() {
        format!(
            "Write the missing numbers up to {total}, so that the knight visits every square once."
        )
    } else {
        format!("Number more squares, from {} on. How near to {total} can you get?", squares.len())
    };
    let rule =
        "Each number is a knight's move from the one before: two squares one way, one the other.";
    paragraph(page, &format!("{goal} {rule}"));
    page.y += 10.0;

    let below = UNDER_BOARD + if has_method { KEY_HEIGHT + 3.0 * LINE_HEIGHT } else { 0.0 };
    let end_name = if route.is_tour() { "end" } else { "knight" };
    let mut legend = Legend::with_ends(scene.notation, ends, end_name);
    let grid = board(page, scene, &mut legend, BOTTOM - page.y - below);
    if has_method {
        mark_method(page, &grid);
        legend.key(Symbol::Danger, "Danger Zone: few ways in and out");
    }
    // On 8x8, every fourth number is where one pattern ends.
    let stride = if route.is_tour() { 4 } else { 1 };
    let is_given =
        |number: usize| number == 1 || number == squares.len() || number.is_multiple_of(stride);
    let givens = (1..).zip(squares).filter(|&(number, _)| is_given(number));
    mark(page, &grid, ends, givens.map(|(number, &square)| (square, number.to_string())).collect());
    legend.draw(page);

    if has_method {
        page.y += 8.0;
        paragraph(
            page,
            if first_slip(squares, route.is_tour().then_some(ends.1)).is_none() {
                METHOD_HINT
            } else {
                FREE_HINT
            },
        );
        pattern_key(page);
    }
}

fn paths_sheet(page: &mut Page, scene: &Scene, paths: &Paths, ends: (Square, Square)) {
    let (graph, notation) = (&paths.graph, scene.notation);
    let (from, to) = (notation.name(ends.0), notation.name(ends.1));
    heading(page, &format!("Find the knight's paths from {from} to {to}"));
    paragraph(
        page,
        "A knight goes two squares one way and one the other, and may jump over anything.",
    );
    page.y += 10.0;
    // Asking for every path would give away how many there are.
    let rows = usize::try_from(&graph.paths).map_or(3, |paths| (paths - 1).clamp(1, 3));
    let mut legend = Legend::with_ends(notation, ends, "end");
    let below = UNDER_BOARD + 6.0 * LINE_HEIGHT + rows as f32 * ANSWER_ROW + 40.0;
    let grid = board(page, scene, &mut legend, BOTTOM - page.y - below);
    let mut labels = vec![(ends.0, from.clone()), (ends.1, to.clone())];
    labels.dedup();
    mark(page, &grid, ends, labels);
    legend.draw(page);

    let moves = counted(graph.most_moves, "move");
    let wanted = match &paths.kind {
        PathKind::Through(square) => {
            format!("with the fewest moves, through {}", notation.name(*square))
        }
        _ if paths.are_shortest() => "with the fewest moves".to_owned(),
        _ if graph.fewest_moves == graph.most_moves => format!("of {moves}, with no square twice"),
        _ => format!("of at most {moves}, with no square twice"),
    };
    page.y += 6.0;
    paragraph(
        page,
        &format!("1. In each square, write the fewest moves that reach it from {from}."),
    );
    page.y += 6.0;
    paragraph(
        page,
        &format!("2. Write down {} from {from} to {to} {wanted}.", counted(rows, "path")),
    );
    let squares = (graph.fewest_moves == graph.most_moves).then_some(graph.most_moves + 1);
    for _ in 0..rows {
        answer_row(page, squares, [&from, &to]);
    }
    page.y += 12.0;
    // A selection does not know how many paths there are in all.
    if !matches!(paths.kind, PathKind::Selection { .. } | PathKind::Simple { complete: false }) {
        blank(page, "3. How many such paths are there in all?", LEFT, RIGHT - 200.0);
        let caption = scene.caption();
        let answer = format!("Fold this under. Answer: {}, {}", caption.title, caption.details[0]);
        let fold = [LEFT, RIGHT].map(|x| Point::new(x, BOTTOM - 36.0));
        page.line(
            Outline::through(fold),
            Pen { colour: page.palette.faint, width: 1.2, dashed: true },
        );
        page.y = BOTTOM - 28.0;
        page.centred_line(&sentence(&answer), Font::regular(11.0, page.palette.muted));
    }
}

fn heading(page: &mut Page, title: &str) {
    title.clone_into(&mut page.title);
    page.y += 14.0;
    blank(page, "Name", LEFT, 500.0);
    blank(page, "Date", 530.0, RIGHT);
    page.y += 34.0;
    page.centred_line(title, Font::bold(25.0, page.palette.ink));
    page.y += 6.0;
}

fn body_font(page: &Page) -> Font {
    Font::regular(15.0, page.palette.ink)
}

/// Words, then a line to write on.
fn blank(page: &mut Page, words: &str, left: f32, right: f32) {
    let (font, y) = (body_font(page), page.y + LINE_HEIGHT / 2.0);
    page.text(words, Point::new(left, y), font);
    rule(page, left + font.width(words) + 10.0, right, y + 8.0);
}

fn rule(page: &mut Page, left: f32, right: f32, y: f32) {
    let ends = [left, right].map(|x| Point::new(x, y));
    page.line(Outline::through(ends), Pen::solid(page.palette.muted, 0.8));
}

fn paragraph(page: &mut Page, words: &str) {
    let font = body_font(page);
    let mut lines: Vec<String> = Vec::new();
    for word in words.split(' ') {
        match lines.last_mut() {
            Some(line) if font.width(&format!("{line} {word}")) <= RIGHT - LEFT => {
                line.extend([" ", word])
            }
            _ => lines.push(word.to_owned()),
        }
    }
    for line in lines {
        page.text(&line, Point::new(LEFT, page.y + LINE_HEIGHT / 2.0), font);
        page.y += LINE_HEIGHT;
    }
}

/// A box for each square of a path, with its ends filled in; a line if its length may vary.
fn answer_row(page: &mut Page, squares: Option<usize>, [from, to]: [&str; 2]) {
    page.y += ANSWER_ROW;
    let Some(squares) = squares.filter(|&squares| squares <= MOST_BOXES) else {
        return rule(page, LEFT + 20.0, RIGHT, page.y);
    };
    let step = ((RIGHT - LEFT - 20.0) / squares as f32).min(76.0);
    for index in 0..squares {
        let rect = Rect::new(LEFT + 20.0 + index as f32 * step, page.y - 32.0, step - 10.0, 32.0);
        page.frame(rect, 0.8, page.palette.muted);
        if index == 0 || index + 1 == squares {
            let name = if index == 0 { from } else { to };
            page.centred_text(name, rect.centre(), Font::bold(15.0, page.palette.ink));
        }
    }
}

fn board(page: &mut Page, scene: &Scene, legend: &mut Legend, height: f32) -> Grid {
    let grid = Grid::place_within(page, Window::whole(scene.board.size()), height);
    grid.draw_board(page, &scene.board, legend);
    if scene.notation.numbers {
        let font = Font::regular(grid.cell * 0.15, page.palette.muted);
        for square in scene.board.squares() {
            let number = scene.notation.name(square);
            let inset = Point::new(font.width(&number) + font.size * 0.3, font.size * 0.65);
            page.text(&number, grid.square(square).max - inset, font);
        }
    }
    grid
}

/// Fills in squares: the start and the end in their markers, and the others as if by hand.
fn mark(page: &mut Page, grid: &Grid, ends: (Square, Square), labels: Vec<(Square, String)>) {
    let widest = widest(labels.iter().map(|(_, label)| label.clone()));
    let size = grid.cell * STEP_RADIUS * (1.8 / widest).min(1.1);
    for (square, label) in labels {
        match Role::of(square, ends, page.palette.ink) {
            Role::Step { .. } => {
                page.centred_text(&label, grid.centre(square), Font::bold(size, page.palette.ink));
            }
            role => {
                let lettering = Lettering { label: size, note: None };
                grid.marker(square, role).draw_labelled(page, lettering, &label, "");
            }
        }
    }
}

/// The lines between the quadrants, and the Danger Zone.
fn mark_method(page: &mut Page, grid: &Grid) {
    for square in Size::STANDARD.squares().filter(|&square| in_danger_zone(square)) {
        draw_danger(page, grid.square(square), grid.cell * 0.2);
    }
    for quadrant in Quadrant::ALL {
        let squares = Size::STANDARD.squares().filter(|&square| Quadrant::of(square) == quadrant);
        let rect = Rect::around(squares.flat_map(|square| grid.square(square).corners()));
        page.frame(rect.grown(-1.0), 2.0, page.palette.ink);
    }
}

/// One quadrant for each pattern, with its loop of four moves.
fn pattern_key(page: &mut Page) {
    const CELL: f32 = 30.0;
    let quadrant = Window { files: 0..4, ranks: 0..4 };
    let step = (RIGHT - LEFT) / 4.0;
    for (index, system) in System::ALL.into_iter().enumerate() {
        let left = LEFT + step * (index as f32 + 0.5) - 2.0 * CELL;
        let grid = Grid::at(quadrant.clone(), Point::new(left, page.y + 12.0), CELL);
        grid.draw_squares(page);
        let is_in_pattern =
            |square: &Square| quadrant.contains(*square) && System::of(*square) == system;
        let pattern: Vec<Square> = Size::STANDARD.squares().filter(is_in_pattern).collect();
        // Sorted by file, the first and the last are opposite corners of the loop.
        let corners = [0, 1, 3, 2].map(|corner| grid.centre(pattern[corner]));
        page.line(Outline::polygon(corners), Pen::solid(page.palette.system(system), 2.2));
        for square in pattern {
            grid.marker(square, system_role(page, system)).draw(page);
        }
        let below = Point::new(grid.rect.centre().x, grid.rect.max.y + 15.0);
        page.centred_text(system.name(), below, Font::regular(14.0, page.palette.ink));
    }
}
