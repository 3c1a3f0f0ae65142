//! Splits one line into numbers, squares, words and the marks that give it shape.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// A whole number, also when written `007`, `12.`, `12.0` or `1.2e+01`.
    Number(i32),
    /// `b7` or `2:7`.
    Name,
    /// One or two letters: a file, or a slip.
    Letters,
    /// A word that may stand between squares, such as "to", "move" or `array(`.
    Filler,
    Word,
    /// `#` or `X`.
    Hole,
    /// `.`, `_`, `None` and the like: an empty cell.
    Blank,
    Ellipsis,
    /// A dash or an arrow.
    Dash,
    /// One of `,` `;` `|` `/` or a tab. Ruled lines count as `|`.
    Separator(char),
    /// `:`, `=` or `<-`, which may end a label.
    Sign,
    Open,
    Close,
    /// `//` or `%`.
    Comment,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// Where in the line it starts, in bytes.
    pub start: usize,
    /// Written like a move number: `1.`, `1:` or `1)`.
    pub is_marked: bool,
}

impl Token<'_> {
    pub fn is_item(&self) -> bool {
        matches!(self.kind, Kind::Number(_) | Kind::Name)
    }

    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }
}

const FILLERS: [&str; 16] = [
    "to", "then", "and", "from", "move", "step", "square", "row", "col", "column", "file", "rank",
    "y", "kt", "np", "numpy",
];
const BLANKS: [&str; 6] = ["none", "null", "nil", "nan", "na", "undefined"];

/// The longest file name, with a leading `N`.
const MAX_LETTERS: usize = 6;
const MAX_TYPE_NAME: usize = 60;
/// Keeps every number within an `i32`.
const MAX_DIGITS: usize = 9;

pub(super) fn tokens(line: &str) -> Tokens<'_> {
    Tokens { line, at: 0, depth: 0 }
}

#[derive(Clone)]
pub(super) struct Tokens<'a> {
    line: &'a str,
    at: usize,
    /// Open brackets, which tell the `)` of a pair from that of a move number.
    depth: usize,
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        loop {
            self.at += span(&self.line[self.at..], |byte| byte == b' ');
            let (before, rest) = self.line.split_at(self.at);
            let (kind, length) = scan(before, rest, rest.chars().next()?);
            let (start, (text, after)) = (self.at, rest.split_at(length));
            self.at += length;
            let Some(kind) = kind else { continue };
            match kind {
                Kind::Open => self.depth += 1,
                Kind::Close => self.depth = self.depth.saturating_sub(1),
                _ => {}
            }
            let is_marked = matches!(kind, Kind::Number(_))
                && (text.ends_with('.')
                    || after.starts_with(':')
                    || after.starts_with(')') && self.depth == 0);
            return Some(Token { kind, text, start, is_marked });
        }
    }
}

/// The kind and length of what `rest` starts with. Quotes and other decoration have no kind.
fn scan(before: &str, rest: &str, first: char) -> (Option<Kind>, usize) {
    let after = &rest[first.len_utf8()..];
    let run = || rest.len() - rest.trim_start_matches(first).len();
    let follows_item = || before.ends_with(|c: char| c.is_alphanumeric() || ")]}-".contains(c));
    let (kind, length) = match first {
        '0'..='9' => number(rest),
        '-' if after.starts_with(|c: char| c.is_ascii_digit()) && !follows_item() => {
            match number(after) {
                (Kind::Number(value), length) => (Kind::Number(-value), length + 1),
                (_, length) => (Kind::Word, length + 1),
            }
        }
        _ if first.is_alphanumeric() => word(rest),
        '\\' if after.starts_with("hline") => return (None, "\\hline".len()),
        '<' if after.starts_with('-') => (Kind::Sign, 2),
        '=' if after.starts_with('>') => (Kind::Dash, 2),
        '/' if after.starts_with('/') => (Kind::Comment, 2),
        '.' if run() >= 3 => (Kind::Ellipsis, run()),
        '.' | '_' | '*' | '?' | '·' | '□' => {
            let is_attached = follows_item() || rest[run()..].starts_with(char::is_alphanumeric);
            return ((!is_attached).then_some(Kind::Blank), run());
        }
        '#' | '█' | '■' => (Kind::Hole, run()),
        '-' | '>' | '‐'..='―' | '−' | '←'..='⇿' | '➔'..='➾' | '⟵'..='⟿' => {
            (Kind::Dash, run())
        }
        '|' | '│' | '┃' | '║' | '&' => (Kind::Separator('|'), run()),
        _ => {
            let kind = match first {
                ',' | ';' | '/' | '\t' => Some(Kind::Separator(first)),
                ':' | '=' => Some(Kind::Sign),
                '(' | '[' | '{' => Some(Kind::Open),
                ')' | ']' | '}' => Some(Kind::Close),
                '…' => Some(Kind::Ellipsis),
                '%' => Some(Kind::Comment),
                _ => None,
            };
            return (kind, first.len_utf8());
        }
    };
    (Some(kind), length)
}

fn span(text: &str, belongs: impl Fn(u8) -> bool) -> usize {
    text.bytes().take_while(|&byte| belongs(byte)).count()
}

fn digits(text: &str) -> usize {
    span(text, |byte| byte.is_ascii_digit())
}

fn word_length(text: &str) -> usize {
    text.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(text.len())
}

fn number(text: &str) -> (Kind, usize) {
    let whole = digits(text);
    let after = &text[whole..];
    let fraction = after.get(1..).map_or(0, digits);
    if whole <= MAX_DIGITS && after.starts_with(':') && (1..=MAX_DIGITS).contains(&fraction) {
        return (Kind::Name, whole + 1 + fraction);
    }
    if let (4, [b'-', b'0' | b'1', b'0'..=b'9', b'-', b'0'..=b'3', b'0'..=b'9', ..]) =
        (whole, after.as_bytes())
    {
        return (Kind::Word, "2000-01-31".len());
    }
    let mut length =
        if after.starts_with('.') && fraction > 0 { whole + 1 + fraction } else { whole };
    if let [b'e' | b'E', b'+' | b'-', b'0'..=b'9', ..] = text.as_bytes()[length..] {
        length += 2 + digits(&text[length + 2..]);
    }
    if length > whole {
        return match text[..length].parse::<f64>() {
            Ok(value) if value.fract() == 0.0 && value < 1e9 => {
                (Kind::Number(value as i32), length)
            }
            _ => (Kind::Word, length),
        };
    }
    if whole > MAX_DIGITS || after.starts_with(|c: char| c.is_alphabetic() || c == '×') {
        return (Kind::Word, word_length(text));
    }
    (
        text[..whole].parse().map_or(Kind::Word, Kind::Number),
        whole + span(after, |byte| byte == b'.'),
    )
}

fn name_length(text: &str) -> Option<usize> {
    let letters = span(text, |byte| byte.is_ascii_alphabetic());
    let digits = digits(&text[letters..]);
    ((1..=MAX_LETTERS).contains(&letters) && (1..=MAX_DIGITS).contains(&digits))
        .then_some(letters + digits)
}

/// The length of a type's name before its fields, as in `Point { x: 3` or `java.awt.Point[x=3`.
fn type_length(text: &str) -> Option<usize> {
    let is_in_name = |byte: &u8| byte.is_ascii_alphanumeric() || b"._".contains(byte);
    let length = text.bytes().take(MAX_TYPE_NAME).take_while(is_in_name).count();
    let fields = text[length..].trim_start().strip_prefix(['{', '['])?.trim_start();
    let (key, after) = fields.split_at(span(fields, |byte| byte.is_ascii_alphabetic()));
    (length > 2 && !key.is_empty() && after.trim_start().starts_with([':', '='])).then_some(length)
}

fn word(text: &str) -> (Kind, usize) {
    if let Some(length) = type_length(text) {
        return (Kind::Filler, length);
    }
    if let Some(length) = name_length(text) {
        // Engines write a move as `a1b3`; NumPy writes a number as `np.int64(3)`.
        let after = &text[length..];
        let is_code = length > 4 && after.starts_with('(') || is_assigned_an_array(after);
        if !is_code && (!after.starts_with(char::is_alphanumeric) || name_length(after).is_some()) {
            return (Kind::Name, length);
        }
    }
    let (word, after) = text.split_at(word_length(text));
    let is_in = |words: &[&str]| words.iter().any(|known| known.eq_ignore_ascii_case(word));
    let is_key = || after.trim_start_matches(['"', '\'', ' ']).starts_with(['=', ':']);
    if word == "dtype" {
        return (Kind::Filler, text.find(')').unwrap_or(text.len()));
    }
    let kind = if is_in(&FILLERS) || after.starts_with('(') || is_in(&["x", "r", "c"]) && is_key() {
        Kind::Filler
    } else if is_in(&BLANKS) {
        Kind::Blank
    } else if word.bytes().all(|byte| byte.eq_ignore_ascii_case(&b'x')) {
        Kind::Hole
    } else if word.len() <= 2 && word.is_ascii() && !is_assigned_an_array(after) {
        Kind::Letters
    } else {
        Kind::Word
    };
    (kind, word.len())
}

/// Whether a variable's name has just ended, as in `B = [` or MATLAB's `B =`.
fn is_assigned_an_array(after: &str) -> bool {
    let value = after
        .strip_prefix(" =")
        .or_else(|| after.strip_prefix('='))
        .or_else(|| after.strip_prefix(" <-"));
    value.is_some_and(|value| {
        !value.trim_start().starts_with(|c: char| c.is_ascii_digit() || c == '>')
    })
}

/// The file that letters name, from 1: a is 1 and aa is 27.
pub(super) fn file_number(letters: &str) -> Option<u32> {
    let is_file = (1..=MAX_LETTERS).contains(&letters.len())
        && letters.bytes().all(|byte| byte.is_ascii_alphabetic());
    let digit = |letter: u8| u32::from(letter.to_ascii_lowercase() - b'a') + 1;
    is_file.then(|| letters.bytes().fold(0, |file, letter| file * 26 + digit(letter)))
}

/// A [`Kind::Name`] as its file, still in letters or digits, and its rank from 1.
pub(super) fn split_name(name: &str) -> (&str, u32) {
    let file = name.trim_end_matches(|c: char| c.is_ascii_digit());
    (file.trim_end_matches(':'), name[file.len()..].parse().unwrap_or_default())
}
