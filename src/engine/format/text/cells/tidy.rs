//! Undoing what editors, web pages and forums do to a line of text.

use std::borrow::Cow;

use quick_xml::escape::{resolve_predefined_entity, unescape_with};

/// Tags of BBCode and HTML that may stand in or around a grid.
const TAGS: [&str; 14] = ["code", "quote", "b", "i", "u", "s", "color", "size", "font", "pre", "tt", "br", "p", "span"];

/// The line in plain ASCII as far as a grid is concerned, with no markup and no quoting.
pub fn tidy(line: &str) -> Cow<'_, str> {
    let is_plain = |byte: u8| matches!(byte, b' '..=b'~' | b'\t') && !matches!(byte, b'[' | b'<' | b'>' | b'&' | b'`');
    if line.bytes().all(is_plain) {
        return line.into();
    }
    let (mut tidied, mut rest) = (String::with_capacity(line.len()), unquoted(line));
    while let Some(symbol) = rest.chars().next() {
        if let Some(markup) = escape_sequence(rest).or_else(|| tag(rest)) {
            rest = &rest[markup..];
            continue;
        }
        let (symbol, length) = entity(rest).unwrap_or((symbol, symbol.len_utf8()));
        match symbol {
            '…' => tidied.push_str("..."),
            _ => tidied.extend(plain(symbol)),
        }
        rest = &rest[length..];
    }
    without_unknown_signs(tidied).into()
}

/// Among cells, an unknown sign is a blank if that makes a whole row or grid, and otherwise it parts them.
fn without_unknown_signs(line: String) -> String {
    const UNKNOWN: char = char::REPLACEMENT_CHARACTER;
    if !line.contains(UNKNOWN) || line.contains(char::is_alphabetic) {
        return line;
    }
    let cells = line.matches(|symbol: char| symbol.is_ascii_digit() || symbol == UNKNOWN).count();
    line.replace(UNKNOWN, if matches!(cells, 9 | 81) && !line.contains(['.', '0', '_']) { "." } else { " " })
}

/// The character of the HTML entity that the text starts with, and the entity's length.
fn entity(text: &str) -> Option<(char, usize)> {
    let length = text.strip_prefix('&')?.bytes().take(9).position(|byte| byte == b';')? + 2;
    let named = |name: &str| resolve_predefined_entity(name).or((name == "nbsp").then_some(" "));
    Some((unescape_with(&text[..length], named).ok()?.chars().next()?, length))
}

/// Without the `>` marks of a quoted mail or post.
fn unquoted(line: &str) -> &str {
    let start = line.len() - line.trim_start_matches(['>', ' ']).len();
    line[..start].rfind('>').map_or(line, |last| &line[last + 1..])
}

/// The length of the terminal color code that the text starts with.
fn escape_sequence(text: &str) -> Option<usize> {
    let rest = text.strip_prefix("\x1b[")?.trim_start_matches(|symbol: char| symbol.is_ascii_digit() || symbol == ';');
    rest.starts_with(|symbol: char| symbol.is_ascii_alphabetic()).then_some(text.len() - rest.len() + 1)
}

/// The length of the tag that the text starts with.
fn tag(text: &str) -> Option<usize> {
    let close = match text.as_bytes()[0] {
        b'[' => b']',
        b'<' => b'>',
        _ => return None,
    };
    let end = text.bytes().take(80).position(|byte| byte == close)?;
    let name = text[1..end].trim_matches('/').split(['=', ' ', ':']).next()?;
    TAGS.iter().any(|tag| tag.eq_ignore_ascii_case(name)).then_some(end + 1)
}

fn plain(symbol: char) -> Option<char> {
    Some(match symbol {
        '\0' | '\x1a' | '`' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => return None,
        // What makes a digit an emoji.
        '\u{fe0f}' | '\u{20e3}' => return None,
        '\t' => '\t',
        _ if symbol.is_whitespace() => ' ',
        '！'..='～' => char::from((u32::from(symbol) - u32::from('！')) as u8 + b'!'),
        '‐'..='―' | '−' => '-',
        '·' | '•' | '∙' | '⋅' | '・' | '。' | '□' | '⬜' | '⬛' | '○' | '◦' => '.',
        '×' => 'x',
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '¦' => '|',
        '─'..='╿' => '=',
        _ => symbol,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn markup_and_typography_go() {
        assert_eq!(tidy("> > [code]│\u{a0}５ [color=red]·[/color]\x1b[1;31m…\x1b[0m&nbsp;–<br/>"), " | 5 .... -");
        assert_eq!(tidy("[[1, 2], <3>] é"), "[[1, 2], <3>] é");
        assert_eq!(tidy("&#58;---&#x7c; R&D &amp; &mdash"), ":---| R&D & &mdash");
    }
}
