//! The main screen's board: the paths, or the tour while its pane has the focus.

use ratatui::layout::Rect;
use rustc_hash::{FxHashMap, FxHashSet};

use super::Canvas;
use super::board::{self, BoardView};
use super::cell::{Cell, Mark, Position};
use crate::board::Square;
use crate::solver::tour::method::place_name;
use crate::trainer::Overlay;
use crate::tui::action::Pane;
use crate::tui::explorer::{Explorer, Shown};
use crate::words::{brief_count, counted};

pub fn draw(explorer: &Explorer, area: Rect, canvas: &mut Canvas) -> usize {
    let blocked = match explorer.board.blocked().len() {
        0 => String::new(),
        count => format!(", {count} blocked"),
    };
    let title = format!("Board {}{blocked}", explorer.board.size());
    let room = canvas.frame(area, &title, explorer.focus == Pane::Board, 0);
    let position = Position {
        board: &explorer.board,
        notation: explorer.notation,
        overlays: explorer.overlays,
        start: explorer.start,
        end: explorer.end,
        knight: explorer.start.or(Some(explorer.cursor)),
        shows_moves: explorer.end.is_none() || explorer.overlays.shows(Overlay::OnwardMoves),
        system_of: explorer.cursor,
        move_onto: &|_| None,
        theme: canvas.theme,
    };
    match explorer.stepper.shown().filter(|_| explorer.focus == Pane::Tour) {
        Some(shown) => draw_tour(explorer, shown, position, room, canvas),
        None => draw_paths(explorer, &position, room, canvas),
    }
}

fn draw_tour(
    explorer: &Explorer,
    shown: &Shown,
    position: Position,
    room: Rect,
    canvas: &mut Canvas,
) -> usize {
    let step = explorer.stepper.step;
    let knight = shown.route.squares()[step];
    let move_onto = |square| shown.move_onto(square).filter(|&number| number <= step);
    let position = Position {
        end: shown.end,
        knight: Some(knight),
        shows_moves: true,
        system_of: knight,
        move_onto: &move_onto,
        ..position
    };
    let view = BoardView {
        size: explorer.board.size(),
        cursor: None,
        follow: knight,
        companion: None,
        quadrants: position.shows(Overlay::Quadrants),
        widest: widest(explorer, shown.route.squares().len()),
        cell: &|square| with_distance(explorer, square, position.cell(square)),
        caption: describe(explorer, knight),
        legend: legend(explorer, &position, vec!["1,2,3 order of visits".to_owned()]),
    };
    board::draw(&view, room, canvas)
}

fn draw_paths(explorer: &Explorer, position: &Position, room: Rect, canvas: &mut Canvas) -> usize {
    let (list, theme) = (&explorer.paths, canvas.theme);
    let selected: FxHashMap<Square, usize> =
        list.selected_path().unwrap_or_default().into_iter().zip(0..).collect();
    let nearby: FxHashSet<Square> = list.nearby_paths().iter().flatten().copied().collect();
    let shortest = list.listed_shortest();
    let is_crossed = |square| {
        nearby.contains(&square) || shortest.is_some_and(|paths| paths.layer_of(square).is_some())
    };
    let crossings = shortest.filter(|_| list.shows_crossings);
    let cell = |square| {
        let mut cell = with_distance(explorer, square, position.cell(square));
        if let Some(number) = selected.get(&square) {
            cell.show(Mark::Path, number);
            position.mark_ends(square, &mut cell);
        } else if cell.main.is_empty() && is_crossed(square) {
            cell.show(Mark::Faint, theme.other_path());
        }
        if let Some(paths) = crossings.filter(|_| is_crossed(square)) {
            cell.right_note = compact(&paths.crossing(square).to_string());
        }
        cell
    };

    let mut caption = describe(explorer, explorer.cursor);
    let mut keys = Vec::new();
    if selected.len() > 1 {
        keys = vec!["1,2 this path".to_owned(), format!("{} other paths", theme.other_path())];
    }
    if let Some(paths) = crossings {
        let (here, name) =
            (paths.crossing(explorer.cursor), explorer.notation.name(explorer.cursor));
        caption = format!("{name}: on {}", counted(brief_count(here), "path"));
        keys.insert(0, "corner: paths through".to_owned());
    }
    let crossing_width = crossings.map_or(0, |paths| compact(&paths.count().to_string()).len());
    let view = BoardView {
        size: explorer.board.size(),
        cursor: Some(explorer.cursor),
        follow: explorer.cursor,
        companion: explorer.start,
        quadrants: position.shows(Overlay::Quadrants),
        widest: (widest(explorer, selected.len()) + usize::from(selected.len() > 100))
            .max(crossing_width),
        cell: &cell,
        caption,
        legend: legend(explorer, position, keys),
    };
    board::draw(&view, room, canvas)
}

fn widest(explorer: &Explorer, moves: usize) -> usize {
    let digits = |number: usize| number.to_string().len();
    let numbers = if explorer.notation.numbers { digits(explorer.board.size().area()) } else { 0 };
    let distances =
        explorer.distances.value().map_or(0, |distances| digits(distances.farthest()) + 1);
    (digits(moves) + 1).max(numbers).max(distances)
}

fn with_distance(explorer: &Explorer, square: Square, mut cell: Cell) -> Cell {
    if let Some(distances) = explorer.distances.value().filter(|_| explorer.board.is_open(square)) {
        cell.right_note = distances.to(square).map_or("-".to_owned(), |moves| format!("+{moves}"));
    }
    cell
}

/// A count in five characters or so: exact when that fits, else one digit and a power of ten.
fn compact(digits: &str) -> String {
    if digits.len() <= 4 {
        digits.to_owned()
    } else {
        format!("{}e{}", &digits[..1], digits.len() - 1)
    }
}

fn describe(explorer: &Explorer, square: Square) -> String {
    let place = match explorer.board.is_standard() {
        true => place_name(square),
        false => format!("file {}, rank {}", square.file + 1, square.rank + 1),
    };
    format!("{square} ({}): {place}", explorer.notation.number(square))
}

fn legend(explorer: &Explorer, position: &Position, mut keys: Vec<String>) -> Vec<String> {
    if explorer.shows_distances {
        keys.insert(0, "+3 moves away".to_owned());
    }
    keys.extend(position.legend());
    keys.extend(position.start.map(|_| "S start".to_owned()));
    keys.extend(position.end.map(|_| "E end".to_owned()));
    keys
}
