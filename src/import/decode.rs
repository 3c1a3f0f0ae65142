//! From bytes, as any editor or shell saves them, to text with plain line ends.

use std::borrow::Cow;
use std::io::Read;

use super::ImportError;

pub const MAX_BYTES: usize = 64 << 20;
/// Reading a route can take about this many bytes of memory for each byte of input.
const MEMORY_PER_BYTE: usize = 24;

/// Everything in `source`. Stops reading as soon as the limit, lower under a memory cap, is passed.
pub fn read_bytes(source: impl Read) -> Result<Vec<u8>, ImportError> {
    let limit = MAX_BYTES.min(crate::memory_cap::bytes() / MEMORY_PER_BYTE);
    let mut bytes = Vec::new();
    source.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > limit { Err(ImportError::TooLarge { limit }) } else { Ok(bytes) }
}

/// The text, and the name of its encoding unless that is UTF-8.
pub(super) fn decode(bytes: &[u8]) -> Result<(Cow<'_, str>, Option<&'static str>), ImportError> {
    let (mut text, encoding) = match bytes {
        [0xff, 0xfe, ..] | [1..=255, 0, ..] => (utf16(bytes, u16::from_le_bytes)?, Some("UTF-16")),
        [0xfe, 0xff, ..] | [0, 1..=255, ..] => (utf16(bytes, u16::from_be_bytes)?, Some("UTF-16")),
        _ => match str::from_utf8(bytes) {
            Ok(text) => (Cow::Borrowed(text), None),
            Err(_) => (bytes.iter().copied().map(windows_1252).collect(), Some("Windows-1252")),
        },
    };
    if text.contains('\x1b') {
        text = without_colours(&text).into();
    }
    // DOS ends a file with 0x1a.
    if text.bytes().any(|byte| matches!(byte, 0..=8 | 0x0e..=0x19 | 0x1b..=0x1f)) {
        return Err(ImportError::NotText);
    }
    if text.contains('\r') {
        text = text.replace("\r\n", "\n").replace('\r', "\n").into();
    }
    if text.contains('\u{feff}') {
        text = text.replace('\u{feff}', "").into();
    }
    if !text.is_ascii() && text.contains(|c| narrowed(c) != c) {
        text = text.chars().map(narrowed).collect();
    }
    if has_decimal_commas(&text) {
        text = text.replace(',', ".").into();
    }
    Ok((text, encoding))
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<Cow<'static, str>, ImportError> {
    let (units, rest) = bytes.as_chunks();
    let text: Result<String, _> = char::decode_utf16(units.iter().copied().map(unit)).collect();
    text.ok().filter(|_| rest.trim_ascii().is_empty()).map(Cow::Owned).ok_or(ImportError::NotText)
}

/// Latin-1, but for the dashes and the ellipsis, which matter in a route.
fn windows_1252(byte: u8) -> char {
    match byte {
        0x85 => '…',
        0x96 | 0x97 => '–',
        _ => char::from(byte),
    }
}

/// The ASCII for a full-width character, as East Asian keyboards type them.
fn narrowed(character: char) -> char {
    match character {
        '！'..='～' => char::from((character as u32 - '！' as u32) as u8 + b'!'),
        _ => character,
    }
}

/// Whether commas only ever write whole numbers like `12,00`, as in a European spreadsheet.
fn has_decimal_commas(text: &str) -> bool {
    let is_decimal = |field: &str| {
        field.split_once(',').is_some_and(|(whole, zeros)| {
            whole.parse::<i32>().is_ok()
                && !zeros.is_empty()
                && zeros.bytes().all(|byte| byte == b'0')
        })
    };
    let fields = || text.split([';', '\t', '\n', ' ', '"']).filter(|field| field.contains(','));
    text.contains(',') && fields().all(is_decimal) && fields().count() >= 8
}

/// Drops the escape sequences that a program's coloured output leaves in a file.
fn without_colours(text: &str) -> String {
    let mut pieces = text.split("\x1b[");
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let rest = piece.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';');
        plain.push_str(rest.strip_prefix(['m', 'K']).unwrap_or(piece));
    }
    plain
}
