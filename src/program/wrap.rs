//! Where lines of prose break, on screen and in print.

use std::ops::Range;

use unicode_width::UnicodeWidthChar;

/// What becomes of a word that is too long for any line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LongWords {
    /// It breaks after a comma, or else anywhere: a pane has no more room.
    Break,
    /// It stays whole, so that it can be copied.
    Keep,
}

/// The bytes of each line. Lines break at line ends and at spaces, which then belong to no line.
pub fn lines(text: &str, width: usize, long_words: LongWords) -> impl Iterator<Item = Range<usize>> {
    let mut next = Some(0);
    std::iter::from_fn(move || {
        let start = next?;
        let rest = &text[start..];
        let paragraph = &rest[..memchr::memchr(b'\n', rest.as_bytes()).unwrap_or(rest.len())];
        let length = line_length(paragraph, width, long_words);
        let after = start + paragraph.len() - paragraph[length..].trim_start_matches(' ').len();
        let ends_paragraph = after == start + paragraph.len();
        next = (after < text.len()).then_some(after + usize::from(ends_paragraph));
        Some(start..start + length)
    })
}

/// The parts of styled runs that fall in `line`, where the runs laid end to end are the text that was wrapped.
pub fn runs_in<'t, S: Copy>(runs: &[(S, &'t str)], line: Range<usize>) -> impl Iterator<Item = (S, &'t str)> {
    let mut offset = 0;
    runs.iter().filter_map(move |&(style, run)| {
        let start = offset;
        offset += run.len();
        let (from, to) = (line.start.max(start), line.end.min(offset));
        (from < to).then(|| (style, &run[from - start..to - start]))
    })
}

fn line_length(text: &str, width: usize, long_words: LongWords) -> usize {
    let Some(limit) = first_overflow(text, width) else { return text.len() };
    let is_break = |&at: &usize| text.as_bytes()[at] == b' ' && !splits_a_house(text, at);
    (1..=limit).rfind(is_break).unwrap_or_else(|| match long_words {
        LongWords::Keep => (limit..text.len()).find(is_break).unwrap_or(text.len()),
        LongWords::Break => {
            text[..limit].rfind([',', '/']).map_or(limit.max(text.ceil_char_boundary(1)), |comma| comma + 1)
        }
    })
}

/// Where the first character that does not fit begins.
fn first_overflow(text: &str, width: usize) -> Option<usize> {
    if text.len() <= width || text.as_bytes()[..=width].is_ascii() {
        return (text.len() > width).then_some(width);
    }
    let mut used = 0;
    let overflows = |&(_, symbol): &(usize, char)| {
        used += symbol.width().unwrap_or(1);
        used > width
    };
    text.char_indices().find(overflows).map(|(at, _)| at)
}

/// Whether this space is the one in "row 3". At the start of a line, that number would read as a digit.
fn splits_a_house(text: &str, space: usize) -> bool {
    text[space + 1..].starts_with(|next: char| next.is_ascii_digit())
        && ["row", "column", "box"].iter().any(|house| text[..space].ends_with(house))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn wrapped(text: &str, width: usize, long_words: LongWords) -> Vec<&str> {
        lines(text, width, long_words).map(|line| &text[line]).collect()
    }

    #[test]
    fn nothing_is_lost_in_wrapping() {
        let broken = |text, width| wrapped(text, width, LongWords::Break);
        assert_eq!(broken("set {r1c1,r1c2,r1c3} is\n\nlocked", 12), ["set", "{r1c1,r1c2,", "r1c3} is", "", "locked"]);
        assert_eq!(broken("数独数独", 5), ["数独", "数独"]);
        assert_eq!(broken("a 9 in row 3.", 11), ["a 9 in", "row 3."]);
        assert_eq!(broken("ab", 0), ["a", "b"]);
        assert_eq!(broken("", 5), [""]);
        assert_eq!(wrapped("a {r1c1,r1c2} b", 5, LongWords::Keep), ["a", "{r1c1,r1c2}", "b"]);
    }

    #[test]
    fn runs_are_cut_where_the_line_is() {
        let parts: Vec<_> = runs_in(&[(1, "so "), (2, "r1c1 is"), (3, " 5")], 1..7).collect();
        assert_eq!(parts, [(1, "o "), (2, "r1c1")]);
    }
}
