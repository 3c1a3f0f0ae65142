//! The board of a lesson, a drill or a game.

use ratatui::layout::Rect;
use rustc_hash::FxHashMap;

use super::Canvas;
use super::board::{self, BoardView};
use super::cell::{Cell, Mark, Position};
use crate::board::{Route, Square};
use crate::trainer::Overlay;
use crate::tui::keys::Context;
use crate::tui::practice::Practice;

pub fn draw(practice: &Practice, route: &Route, area: Rect, canvas: &mut Canvas) -> usize {
    let (trainer, theme, size) = (&practice.trainer, canvas.theme, route.board().size());
    let (exercise, hidden) =
        (trainer.course().map(|course| &course.exercise), practice.is_blindfold());
    let room = canvas.frame(area, &format!("Board {size}"), true, 0);

    let moving = exercise.is_none_or(|exercise| exercise.moves_the_knight());
    let visits: FxHashMap<Square, usize> =
        route.squares().iter().copied().zip(0..).filter(|_| moving).collect();
    let position = Position {
        board: route.board(),
        notation: trainer.notation(),
        overlays: trainer.overlays,
        start: route.first().filter(|_| moving),
        end: exercise.map_or(trainer.game().and_then(|game| game.end), |exercise| exercise.end),
        knight: route.last(),
        shows_moves: moving && !trainer.is_done(),
        system_of: route.last().unwrap_or(practice.cursor),
        move_onto: &|square| visits.get(&square).copied(),
        theme,
    };
    let assessment =
        trainer.game().and_then(|game| game.assessment.as_ref()).filter(|_| trainer.marks_moves());
    let verdicts = assessment.map_or(&[][..], |assessment| &assessment.moves);
    let (wins, loses) = (theme.symbol("✓", "+"), theme.symbol("✗", "x"));
    let cell = |square| {
        let mut cell = position.cell(square);
        if let Some(&(_, winning)) = verdicts.iter().find(|(judged, _)| *judged == square) {
            let (mark, symbol) =
                if winning { (Mark::Winning, wins) } else { (Mark::Losing, loses) };
            cell.show(mark, cell.main.replace(theme.legal_move(), symbol));
        } else if exercise.is_some_and(|exercise| exercise.marked.contains(&square)) {
            cell.show(Mark::Winning, wins);
        }
        if hidden { Cell::default() } else { cell }
    };

    let mut legend = position.legend();
    if trainer.marks_moves() && exercise.is_none() {
        legend.extend([format!("{wins} wins"), format!("{loses} loses")]);
    }
    legend.extend(position.end.map(|_| "E end".to_owned()));
    let has_cursor = !hidden && practice.context() != Context::Choice;
    let view = BoardView {
        size,
        cursor: Some(practice.cursor).filter(|_| has_cursor),
        follow: practice.cursor,
        companion: route.last(),
        quadrants: position.shows(Overlay::Quadrants),
        widest: size.area().to_string().len() + 1,
        cell: &cell,
        caption: if has_cursor {
            format!("Cursor: {}", trainer.notation().name(practice.cursor))
        } else {
            String::new()
        },
        legend: if hidden { Vec::new() } else { legend },
    };
    board::draw(&view, room, canvas)
}
