//! The key under a figure.

use super::arrow::Arrow;
use super::counts::draw_tag;
use super::grid::{draw_blocked, draw_danger};
use super::marker::{Lettering, Marker, Role};
use super::page::{Font, INNER_WIDTH, Page, WIDTH};
use crate::board::{Notation, Square};
use crate::export::picture::{Colour, Outline, Pen, Point, Rect};
use crate::solver::tour::method::System;

const ROW_HEIGHT: f32 = 28.0;
const SYMBOL_GAP: f32 = 7.0;
const KEY_GAP: f32 = 24.0;
/// The most colours that a ramp shows.
const RAMP_STEPS: usize = 24;

#[derive(Clone, Copy)]
pub enum Symbol {
    Marker(Role),
    System(System),
    Line(Colour),
    Arrow {
        colour: Colour,
        dashed: bool,
    },
    /// A thick arrow with its count.
    Counted,
    /// The colours of this many moves.
    Ramp(usize),
    Blocked,
    Danger,
}

#[derive(Default)]
pub struct Legend {
    keys: Vec<(Symbol, String)>,
    notes: Vec<String>,
}

impl Legend {
    /// Opens with the start and the end.
    pub fn with_ends(notation: Notation, (start, end): (Square, Square), end_name: &str) -> Self {
        let mut legend = Self::default();
        let (from, to) = (notation.name(start), notation.name(end));
        if start == end {
            legend.key(Symbol::Marker(Role::StartAndEnd), format!("start and {end_name}: {from}"));
        } else {
            legend.key(Symbol::Marker(Role::Start), format!("start: {from}"));
            legend.key(Symbol::Marker(Role::End), format!("{end_name}: {to}"));
        }
        legend
    }

    pub fn key(&mut self, symbol: Symbol, meaning: impl Into<String>) {
        self.keys.push((symbol, meaning.into()));
    }

    pub fn note(&mut self, sentence: impl Into<String>) {
        self.notes.push(sentence.into());
    }

    pub fn ramp(&mut self, moves: usize) {
        if moves > 1 {
            self.key(Symbol::Ramp(moves), format!("move 1 to {moves}"));
        }
    }

    /// In centred rows of about equal length.
    pub fn draw(self, page: &mut Page) {
        let font = Font::regular(14.0, page.palette.ink);
        let width = |(symbol, meaning): &(Symbol, String)| {
            symbol.width() + SYMBOL_GAP + font.width(meaning) + KEY_GAP
        };
        let row_width = |row: &[(Symbol, String)]| row.iter().map(width).sum::<f32>() - KEY_GAP;
        let rows = |count: usize| self.keys.chunks(self.keys.len().div_ceil(count));
        let fits = |&count: &usize| rows(count).all(|row| row_width(row) <= INNER_WIDTH);
        page.y += 10.0;
        for row in (1..=self.keys.len()).find(fits).into_iter().flat_map(rows) {
            let mut left = Point::new((WIDTH - row_width(row)) / 2.0, page.y + ROW_HEIGHT / 2.0);
            for key @ (symbol, meaning) in row {
                symbol.draw(page, left);
                page.text(meaning, left + Point::new(symbol.width() + SYMBOL_GAP, 0.0), font);
                left.x += width(key);
            }
            page.y += ROW_HEIGHT;
        }
        for note in &self.notes {
            page.centred_line(note, Font::regular(13.0, page.palette.muted));
        }
    }
}

impl Symbol {
    fn width(self) -> f32 {
        match self {
            Self::Marker(_) | Self::Blocked | Self::Danger => 18.0,
            Self::System(_) => 24.0,
            Self::Line(_) | Self::Arrow { .. } => 32.0,
            Self::Counted | Self::Ramp(_) => 54.0,
        }
    }

    fn draw(self, page: &mut Page, left: Point) {
        let (width, palette) = (self.width(), page.palette);
        let right = left + Point::new(width, 0.0);
        let centre = left.towards(right, 0.5);
        let square = Rect::at(centre).grown(width / 2.0);
        match self {
            Self::Marker(role) => Marker::round(centre, width / 2.0, role).draw(page),
            Self::System(system) => {
                let marker = Marker::round(centre, width / 2.0, system_role(page, system));
                let lettering = Lettering { label: 10.0, note: None };
                marker.draw_labelled(page, lettering, system.initials(), "");
            }
            Self::Line(colour) => {
                page.line(Outline::through([left, right]), Pen::solid(colour, 1.6))
            }
            Self::Arrow { colour, dashed } => {
                Arrow::straight(left, right, Pen { colour, width: 1.6, dashed }, 7.0).draw(page);
            }
            Self::Counted => {
                Arrow::straight(left, right, Pen::solid(palette.muted, 4.0), 11.0).draw(page);
                draw_tag(page, left.towards(right, 0.38), "n", 12.0, palette.muted);
            }
            Self::Ramp(moves) => {
                let steps = moves.min(RAMP_STEPS);
                for step in 0..steps {
                    // Each reaches the right end, so that no seam shows between two of them.
                    let min = left + Point::new(width * step as f32 / steps as f32, -5.0);
                    let rect = Rect { min, max: right + Point::new(0.0, 5.0) };
                    page.area(Outline::rects([rect]), palette.progress(step + 1, steps));
                }
            }
            Self::Blocked => draw_blocked(page, &[square]),
            Self::Danger => {
                page.frame(square, 1.0, palette.faint);
                draw_danger(page, square, width * 0.6);
            }
        }
    }
}

pub fn system_role(page: &Page, system: System) -> Role {
    let ring = page.palette.system(system);
    Role::Step { ring, fill: Colour::WHITE.mixed(ring, 0.1) }
}
