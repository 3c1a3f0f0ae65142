//! Lists of squares written by name, such as `a1 b3`, `1. Na1-b3` or `1:1 2:3`.

use super::body::Body;
use super::line::Line;
use super::steps::Steps;
use super::token::{Kind, Token, file_number, split_name};
use super::written::Reading;
use super::{Hints, ImportError, asides};
use crate::board::{Square, file_name};

/// A square as written, counted from 1, so that `a0` can be held and reported.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Name {
    file: u32,
    rank: u32,
}

impl Name {
    /// `name` is the text of a [`Kind::Name`].
    pub fn new(name: &str) -> Self {
        let (file, rank) = split_name(name);
        Self { file: file_number(file).or_else(|| file.parse().ok()).unwrap_or_default(), rank }
    }

    pub fn square(self) -> Option<Square> {
        Square::new(self.file, self.rank).offset(-1, -1)
    }

    pub fn spelt(self) -> String {
        match self.file.checked_sub(1) {
            Some(file) => format!("{}{}", file_name(file), self.rank),
            None => format!("0:{}", self.rank),
        }
    }
}

/// The number of file wz.
const BEFORE_XA: u32 = 24 * 26;

/// Everything in the list that bears on how to read it.
#[derive(Default)]
struct List<'a> {
    names: Vec<Name>,
    /// The same names, with any letter that could stand for the knight taken off.
    bare_names: Vec<Name>,
    has_capital_piece: bool,
    numbers: Vec<i32>,
    /// The first number that is not written as a move number.
    plain_number: Option<(Line<'a>, Token<'a>)>,
    /// Whether a dash, or nothing at all, joins each name to the one before.
    joined: Vec<bool>,
}

pub(super) fn read(body: &Body, hints: &Hints) -> Result<Reading, ImportError> {
    let mut list = List::gather(body)?;
    list.check_numbers()?;
    let mut assumptions = Vec::new();
    if list.drop_captures(hints) {
        assumptions.push("x marks a capture".to_owned());
    }
    if list.names_the_piece(hints) {
        list.names = std::mem::take(&mut list.bare_names);
        assumptions.push("a letter before a square stands for the knight".to_owned());
    }
    if list.sort_by_numbers() {
        assumptions.push("the squares are taken in the order of their numbers".to_owned());
    }
    let joins_twos =
        list.joined.iter().enumerate().all(|(index, &joined)| joined == (index % 2 == 1));
    let two_a_line =
        body.lines.len() == 2 && matches!(list.names[..], [_, to, from, _] if to == from);
    let in_twos = list.names.len().is_multiple_of(2) && (joins_twos || two_a_line);
    let steps = Steps::new(list.names, in_twos);
    let (board, size_assumed) = hints.board_for(&steps.squares(Name::square))?;
    let form = ("squares", hints.numbering.unwrap_or_default());
    let mut reading = steps.walk(&board, form, Name::square, Name::spelt);
    reading.doubt = asides::doubt(body, (&steps.items, &board), mentioned, Name::square);
    Ok(reading.assuming(size_assumed).assuming(assumptions))
}

/// A square in a title, where only a capital can stand for the knight.
fn mentioned(tokens: &[Token]) -> Option<(Name, bool)> {
    let first = tokens.first()?;
    match (first.kind, tokens.get(1).map(|next| next.kind)) {
        (Kind::Name, _) => {
            let (is_capital, piece) = piece_letters(first.text);
            Some((Name::new(&first.text[if is_capital { piece } else { 0 }..]), true))
        }
        (Kind::Letters, Some(Kind::Number(rank @ 0..))) if first.text.len() == 1 => {
            Some((Name::new(&format!("{}{rank}", first.text)), false))
        }
        _ => None,
    }
}

/// Whether a name starts with a capital for the knight, and how many letters could stand for it.
/// The knight is N in English, S in German and C in French, Spanish and Italian.
fn piece_letters(name: &str) -> (bool, usize) {
    match name.as_bytes() {
        [b'K', b't', b'a'..=b'z', ..] => (true, 2),
        [b'N' | b'S' | b'C', b'a'..=b'z', ..] => (true, 1),
        [b'N' | b'n', letter, ..] if letter.is_ascii_alphabetic() => (false, 1),
        _ => (false, 0),
    }
}

impl<'a> List<'a> {
    fn gather(body: &Body<'a>) -> Result<Self, ImportError> {
        let (mut list, mut dashed, mut ellipsis) = (Self::default(), false, None);
        for line in &body.lines {
            let mut tokens =
                line.name_tokens().take_while(|token| !line.is_comment(token)).peekable();
            let mut name_end = None;
            while let Some(token) = tokens.next() {
                let stray = || ImportError::NotASquare(line.place(token.text));
                let name = match token.kind {
                    Kind::Name => token.text.into(),
                    Kind::Letters => match tokens.peek().map(|next| next.kind) {
                        Some(Kind::Name) if token.text == "N" => continue,
                        Some(Kind::Number(rank @ 0..))
                            if tokens.next_if(|next| !next.is_marked).is_some() =>
                        {
                            std::borrow::Cow::from(format!("{}{rank}", token.text))
                        }
                        _ => return Err(stray()),
                    },
                    Kind::Word => return Err(stray()),
                    _ => {
                        match token.kind {
                            Kind::Number(number) => list.push_number(number, line, token),
                            Kind::Ellipsis => ellipsis = Some(line.place(token.text)),
                            Kind::Dash => dashed |= name_end.is_some(),
                            Kind::Hole => dashed |= token.text == "x",
                            _ => dashed |= token.text.eq_ignore_ascii_case("to"),
                        }
                        continue;
                    }
                };
                if let Some(place) = ellipsis {
                    return Err(ImportError::Elided(place));
                }
                list.joined.push(std::mem::take(&mut dashed) || name_end == Some(token.start));
                list.push_name(&name);
                name_end = Some(token.end());
            }
        }
        match body.lines.first().filter(|_| list.names.is_empty()) {
            Some(line) => Err(ImportError::NoRoute(line.place(line.text))),
            None => Ok(list),
        }
    }

    fn push_number(&mut self, number: i32, line: &Line<'a>, token: Token<'a>) {
        self.numbers.push(number);
        if !token.is_marked {
            self.plain_number.get_or_insert((*line, token));
        }
    }

    fn push_name(&mut self, name: &str) {
        let (is_capital, piece) = piece_letters(name);
        self.has_capital_piece |= is_capital;
        self.names.push(Name::new(name));
        self.bare_names.push(Name::new(&name[piece..]));
    }

    /// Reads `Nxc3` and `b1xc3` as moves to c3, unless the route may really be on file xc.
    fn drop_captures(&mut self, hints: &Hints) -> bool {
        let is_capture = |name: &Name| (BEFORE_XA + 1..=BEFORE_XA + 26).contains(&name.file);
        let bare = &self.bare_names;
        let has_captures = hints.given_size().is_none_or(|size| size.files() <= BEFORE_XA)
            && bare.iter().any(is_capture)
            && bare.iter().all(|name| name.file <= 26 || is_capture(name))
            && !self.names.iter().all(is_capture);
        if has_captures {
            let all = self.names.iter_mut().chain(&mut self.bare_names);
            all.filter(|name| is_capture(name)).for_each(|name| name.file -= BEFORE_XA);
        }
        has_captures
    }

    /// A few plain numbers are no move numbers: they may be squares that lost their letter.
    fn check_numbers(&self) -> Result<(), ImportError> {
        let Some((line, token)) = self.plain_number else { return Ok(()) };
        let are_move_numbers = self.numbers.len() * 2 >= self.names.len()
            && (self.numbers.len() > 4
                || self.numbers.iter().any(|&number| number == 0 || number == 1));
        match are_move_numbers {
            true => Ok(()),
            false => Err(ImportError::NotASquare(line.place(token.text))),
        }
    }

    /// Whether `nb3` is the knight on b3, rather than a square on file nb of a wide board.
    fn names_the_piece(&self, hints: &Hints) -> bool {
        if self.names == self.bare_names {
            return false;
        }
        let legal_moves = |names: &[Name]| {
            let moves = names.windows(2).filter_map(|two| two[0].square().zip(two[1].square()));
            moves.filter(|&(from, to)| to.is_knight_move_from(from)).count()
        };
        let fits_as_written = hints
            .given_size()
            .is_some_and(|size| self.names.iter().all(|name| name.file <= size.files()));
        let (as_written, bare) = (legal_moves(&self.names), legal_moves(&self.bare_names));
        bare > as_written || bare == as_written && (self.has_capital_piece || !fits_as_written)
    }

    /// A table of squares and their move numbers may have been sorted by square.
    fn sort_by_numbers(&mut self) -> bool {
        if self.numbers.len() != self.names.len() || self.numbers.is_sorted() {
            return false;
        }
        let mut numbered: Vec<_> =
            self.numbers.iter().copied().zip(self.names.iter().copied()).collect();
        numbered.sort_by_key(|&(number, _)| number);
        let counts_up = numbered.windows(2).all(|two| two[0].0 + 1 == two[1].0);
        if counts_up {
            self.names = numbered.into_iter().map(|(_, name)| name).collect();
        }
        counts_up
    }
}
