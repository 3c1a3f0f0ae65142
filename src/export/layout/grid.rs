//! A chessboard, or a part of one, placed on the page.

use std::ops::Range;

use super::legend::{Legend, Symbol};
use super::marker::{Marker, Role};
use super::page::{Font, Page, TALLEST_FIGURE, WIDTH};
use crate::board::{Board, Size, Square, file_name};
use crate::export::picture::{Colour, Outline, Point, Rect};

/// Leaves room for the ranks' numbers.
const WIDEST_BOARD: f32 = 688.0;
const LARGEST_CELL: f32 = 128.0;
/// The radii of markers, in squares.
pub const STEP_RADIUS: f32 = 0.265;
const END_RADIUS: f32 = 0.32;
/// On a large board the start and the end keep this radius, so that they can be found.
const SMALLEST_END_RADIUS: f32 = 8.0;

/// The files and ranks that are shown.
#[derive(Clone, PartialEq, Eq)]
pub struct Window {
    pub files: Range<u32>,
    pub ranks: Range<u32>,
}

pub struct Grid {
    pub window: Window,
    pub rect: Rect,
    /// The side of one square.
    pub cell: f32,
}

impl Window {
    pub fn whole(size: Size) -> Self {
        Self { files: 0..size.files(), ranks: 0..size.ranks() }
    }

    pub fn contains(&self, square: Square) -> bool {
        self.files.contains(&square.file) && self.ranks.contains(&square.rank)
    }

    /// In squares.
    fn extent(&self) -> Point {
        Point::new(self.files.len() as f32, self.ranks.len() as f32)
    }
}

impl Grid {
    pub fn at(window: Window, top_left: Point, cell: f32) -> Self {
        Self { rect: Rect { min: top_left, max: top_left + window.extent() * cell }, window, cell }
    }

    /// The next thing down the page, as large as fits.
    pub fn place(page: &mut Page, window: Window) -> Self {
        Self::place_within(page, window, TALLEST_FIGURE)
    }

    pub fn place_within(page: &mut Page, window: Window, height: f32) -> Self {
        let extent = window.extent();
        let mut cell = (WIDEST_BOARD / extent.x).min(height / extent.y).min(LARGEST_CELL);
        // Whole pixels make sharp edges, but would cost small squares too much of their size.
        if cell >= 6.0 * page.pixel {
            cell = (cell / page.pixel + 0.01).floor() * page.pixel;
        }
        let left = (WIDTH - extent.x * cell) / 2.0;
        let grid = Self::at(window, Point::new(page.snapped(left), page.snapped(page.y)), cell);
        page.y = grid.rect.max.y;
        grid
    }

    pub fn centre(&self, square: Square) -> Point {
        let right = (square.file - self.window.files.start) as f32 + 0.5;
        let down = (self.window.ranks.end - square.rank) as f32 - 0.5;
        self.rect.min + Point::new(right, down) * self.cell
    }

    pub fn square(&self, square: Square) -> Rect {
        Rect::at(self.centre(square)).grown(self.cell / 2.0)
    }

    pub fn radius(&self, role: Role) -> f32 {
        self.cell * if role.name().is_some() { END_RADIUS } else { STEP_RADIUS }
    }

    pub fn marker(&self, square: Square, role: Role) -> Marker {
        Marker::round(self.centre(square), self.radius(role), role)
    }

    /// The squares, the holes and the coordinates.
    pub fn draw_board(&self, page: &mut Page, board: &Board, legend: &mut Legend) {
        self.draw_squares(page);
        self.draw_holes(page, board, legend);
        self.draw_coordinates(page);
    }

    /// Every other file and every other rank as stripes: where they overlap, the even-odd rule
    /// leaves a light square. So the drawing grows with the board's side and not with its area.
    pub fn draw_squares(&self, page: &mut Page) {
        let Window { files, ranks } = self.window.clone();
        let span = |one, other| {
            Rect::around([one, other].into_iter().flat_map(|square| self.square(square).corners()))
        };
        let up = |file| span(Square::new(file, ranks.start), Square::new(file, ranks.end - 1));
        let along = |rank| span(Square::new(files.start, rank), Square::new(files.end - 1, rank));
        let even_files = files.clone().filter(|file| file % 2 == 0).map(up);
        let odd_ranks = ranks.clone().filter(|rank| rank % 2 == 1).map(along);
        // Small squares fade, or their flicker would drown the lines.
        let light = page.palette.light_square;
        let dark = light.mixed(page.palette.dark_square, (self.cell / 30.0).clamp(0.45, 1.0));
        page.area(Outline::rects([self.rect]), light);
        page.area(Outline::rects(even_files.chain(odd_ranks)), dark);
        page.frame(self.rect, 1.0, page.palette.faint);
    }

    pub fn draw_holes(&self, page: &mut Page, board: &Board, legend: &mut Legend) {
        let holes = board.blocked().iter().filter(|&square| self.window.contains(square));
        let holes: Vec<Rect> = holes.map(|square| self.square(square)).collect();
        if !holes.is_empty() {
            draw_blocked(page, &holes);
            legend.key(Symbol::Blocked, "blocked");
        }
    }

    /// Every file and rank, or on a large board every second, fifth, tenth and so on.
    pub fn draw_coordinates(&self, page: &mut Page) {
        let Window { files, ranks } = self.window.clone();
        let font = Font::regular((self.cell * 0.4).clamp(11.0, 16.0), page.palette.muted);
        let gap = 9.0;
        let is_named = |index: u32, room: f32| {
            let stride = [1, 2, 5, 10, 20, 50].into_iter().find(|&n| n as f32 * self.cell >= room);
            let stride = stride.unwrap_or(100);
            (index + 1).is_multiple_of(stride) || index == 0 && stride > 2
        };
        let file_room = font.width(&"m".repeat(file_name(files.end - 1).len())) + font.size * 0.5;
        for file in files.clone().filter(|&file| is_named(file, file_room)) {
            let x = self.centre(Square::new(file, ranks.start)).x;
            let centre = Point::new(x, self.rect.max.y + gap + font.size * 0.4);
            page.centred_text(&file_name(file), centre, font);
        }
        for rank in ranks.filter(|&rank| is_named(rank, font.size * 1.5)) {
            let number = (rank + 1).to_string();
            let y = self.centre(Square::new(files.start, rank)).y;
            page.text(&number, Point::new(self.rect.min.x - gap - font.width(&number), y), font);
        }
        page.y += gap + font.size;
    }

    /// Marks the start or the end on a board that is too large for labels.
    pub fn draw_beacon(&self, page: &mut Page, square: Square, role: Role) {
        let radius = self.radius(role).max(SMALLEST_END_RADIUS);
        let marker = Marker::round(self.centre(square), radius, role);
        page.rounded(marker.rect.grown(1.5), marker.corner + 1.5, Colour::WHITE);
        marker.draw(page);
    }

    pub fn draw_beacons(&self, page: &mut Page, ends: (Square, Square)) {
        // Ends so close that one would hide the other share a marker.
        if self.centre(ends.0).distance(self.centre(ends.1)) < SMALLEST_END_RADIUS * 1.5 {
            return self.draw_beacon(page, ends.0, Role::StartAndEnd);
        }
        for square in [ends.1, ends.0] {
            self.draw_beacon(page, square, Role::of(square, ends, page.palette.ink));
        }
    }
}

/// Crossed out, and pale enough for the moves that jump over them to show; small ones are solid.
pub fn draw_blocked(page: &mut Page, squares: &[Rect]) {
    let (side, colour) = (squares[0].max.x - squares[0].min.x, page.palette.blocked);
    let is_small = side < 16.0 * page.pixel;
    let fill = if is_small { colour } else { colour.mixed(Colour::WHITE, 0.55) };
    page.area(Outline::rects(squares.iter().copied()), fill);
    for square in squares.iter().filter(|_| !is_small) {
        let (waist, reach) = (side * 0.07, side * 0.21);
        let arms = [(1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0)].map(|(x, y)| {
            let (one, next) = (Point::new(x, y), Point::new(x, y).turned());
            let out = (one + next) * reach;
            [one * waist, one * waist + out, next * waist + out].map(|step| square.centre() + step)
        });
        page.area(Outline::polygon(arms.into_iter().flatten()), colour);
    }
}

/// A triangle in a square's top left corner.
pub fn draw_danger(page: &mut Page, square: Rect, side: f32) {
    let steps = [Point::default(), Point::new(side, 0.0), Point::new(0.0, side)];
    page.area(Outline::polygon(steps.map(|step| square.min + step)), page.palette.danger);
}
