//! The tour stepper's pane.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use super::{Canvas, text};
use crate::solver::tour::method::{System, place_name};
use crate::trainer::{Tone, commentary};
use crate::tui::action::Pane;
use crate::tui::explorer::{Explorer, Shown};
use crate::tui::task::State;
use crate::words::{ordinal, sentence};

/// Room is kept for the longest reason, so that what is under it stays still.
const LONGEST_REASON: u16 = 120;
const FULL_ROW_WIDTH: u16 = 35;

pub fn draw(explorer: &Explorer, area: Rect, canvas: &mut Canvas) -> usize {
    let (stepper, theme) = (&explorer.stepper, canvas.theme);
    let title =
        stepper.shown().map_or("Tour".to_owned(), |shown| title(explorer, shown, theme.arrow()));
    let mut room = canvas.frame(area, &title, explorer.focus == Pane::Tour, 1);
    match (stepper.shown(), &stepper.tour.state) {
        (Some(shown), _) => draw_step(explorer, shown, room, canvas),
        (_, State::Running(running)) => {
            canvas.put_wrapped(&mut room, &running.describe("Searching"), Style::new())
        }
        (_, State::Failed(why)) => {
            canvas.put_wrapped(&mut room, &sentence(why), theme.tone(Tone::Caution))
        }
        _ if explorer.start.is_some() => {
            canvas.put_wrapped(&mut room, "Tab to here for a tour.", Style::new())
        }
        _ => {
            let welcome = "A tour visits every square once. Pick a start to step through one, or press t to learn how.";
            canvas.put_wrapped(&mut room, welcome, Style::new());
        }
    }
    room.height.into()
}

fn title(explorer: &Explorer, shown: &Shown, arrow: &str) -> String {
    let (route, name) = (&shown.route, |square| explorer.notation.name(square));
    let kind = match (route.is_closed_tour(), route.is_tour()) {
        (true, _) => "Closed tour",
        (_, true) => "Tour",
        _ => "Route",
    };
    match (&shown.source, shown.end) {
        (Some(source), _) => format!("{kind}: {source}"),
        (_, Some(end)) => format!("{kind} {} {arrow} {}", name(route.squares()[0]), name(end)),
        _ => format!("{kind} from {}", name(route.squares()[0])),
    }
}

fn draw_step(explorer: &Explorer, shown: &Shown, mut room: Rect, canvas: &mut Canvas) {
    let (stepper, notation, theme) = (&explorer.stepper, explorer.notation, canvas.theme);
    let (step, squares, moves) = (stepper.step, shown.route.squares(), shown.route.moves());
    let standard = shown.route.board().is_standard();
    if let Some(remark) = shown.remark.as_ref().filter(|_| step == 0 || step == moves) {
        canvas.put_wrapped(&mut room, remark, theme.tone(Tone::Caution));
    }
    let from = step
        .checked_sub(1)
        .map(|before| format!("{} {} ", notation.name(squares[before]), theme.arrow()));
    let heading = format!(
        "Move {step} of {moves}: {}{}",
        from.unwrap_or_default(),
        notation.name(squares[step])
    );
    canvas.put_wrapped(&mut room, &heading, theme.strong());
    if standard {
        canvas.put_wrapped(&mut room, &place_name(squares[step]), theme.accent());
    }
    let reason_ends = room.y + LONGEST_REASON.div_ceil(room.width.max(1));
    canvas.put_wrapped(
        &mut room,
        &commentary::reason_for(&shown.route, shown.explained_end, step, notation),
        Style::new(),
    );
    while room.y < reason_ends && room.height > 1 {
        canvas.put(&mut room, "");
    }

    let state = format!(
        " {} {}/s",
        if stepper.playing { "playing" } else { "paused" },
        stepper.moves_per_second()
    );
    let bar = usize::from(room.width).saturating_sub(14);
    let filled = bar * step / moves.max(1);
    let progress = vec![
        Span::styled(theme.symbol("━", "=").repeat(filled), theme.accent()),
        Span::styled(theme.symbol("─", "-").repeat(bar - filled), theme.faint()),
        Span::raw(state),
    ];
    canvas.put(&mut room, progress);

    let first = text::first_visible(step, squares.len(), room.height.into());
    let columns = ordinal(squares.len()).len();
    for (number, &square) in squares.iter().enumerate().skip(first).take(room.height.into()) {
        let place = match standard {
            true if room.width >= FULL_ROW_WIDTH => place_name(square),
            true => System::of(square).name().to_owned(),
            false => String::new(),
        };
        let words =
            format!("{:>columns$} {:>2} {place}", ordinal(number + 1), notation.name(square));
        canvas.put_row(&mut room, &words, number as isize - step as isize, false);
    }
}
