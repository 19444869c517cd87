//! Seeing through the markup that a copied post brings along. Every character keeps its column.

/// Other spellings of the notation's signs, and markup that stands for nothing. The first that fits is taken.
const SPELLINGS: &[(&str, char)] = &[
    ("<>", '≠'),
    ("!=", '≠'),
    ("=/=", '≠'),
    ("&lt;&gt;", '≠'),
    ("&gt;", '>'),
    ("&nbsp;", ' '),
    (">!", ' '),
    ("!<", ' '),
    ("\\rightarrow", '>'),
    ("\\longrightarrow", '>'),
    ("\\implies", '>'),
    ("\\neq", '≠'),
    ("\\ne", '≠'),
    ("\\text", ' '),
    ("\\(", ' '),
    ("\\)", ' '),
    ("\\,", ' '),
    ("\\;", ' '),
    ("\\", ' '),
];
const BBCODE_TAGS: &[&str] = &["b", "i", "u", "s", "color", "size", "code", "quote", "spoiler", "hidden"];
const LONGEST_TAG: usize = 80;
/// Marks by which posters tag nodes or stress them, and that change nothing.
const DECORATIONS: &str = "'’`\"*#^@$%_†‡°!?\u{200b}\u{feff}";

/// The text in lower case, with each sign in one spelling and blanks in place of markup.
pub fn plain(text: &str) -> Vec<char> {
    let symbols: Vec<char> = text.chars().map(|symbol| narrow(symbol).to_ascii_lowercase()).collect();
    let mut plain = Vec::with_capacity(symbols.len());
    while plain.len() < symbols.len() {
        let (before, rest) = symbols.split_at(plain.len());
        let (symbol, length) = next(before.last().copied(), rest);
        plain.push(symbol);
        plain.resize(before.len() + length, ' ');
    }
    plain
}

/// What the start of `rest` stands for, and how many characters it takes.
fn next(before: Option<char>, rest: &[char]) -> (char, usize) {
    let is_spelt = |spelling: &str| spelling.chars().eq(rest.iter().copied().take(spelling.len()));
    if let Some(&(spelling, sign)) = SPELLINGS.iter().find(|(spelling, _)| is_spelt(spelling)) {
        return (sign, spelling.len());
    }
    let follows_a_digit = before.is_some_and(|before| before.is_ascii_digit());
    match *rest {
        // `(149#2)` counts the digits that are true, which the cells tell too.
        ['#', '1'..='9', ')' | '=' | '-', ..] if follows_a_digit => (' ', 2),
        ['#', '1'..='9', ..] if follows_a_digit => ('≠', 1),
        ['[', ..] if let Some(length) = tag(rest) => (' ', length),
        _ => (if DECORATIONS.contains(rest[0]) { ' ' } else { rest[0] }, 1),
    }
}

/// The length of a tag such as `[color=red]` or `[/b]`.
fn tag(rest: &[char]) -> Option<usize> {
    let end = rest.iter().take(LONGEST_TAG).position(|&symbol| symbol == ']')?;
    let name: String =
        rest[1..end].iter().skip_while(|&&symbol| symbol == '/').take_while(|&&symbol| symbol != '=').collect();
    BBCODE_TAGS.contains(&name.as_str()).then_some(end + 1)
}

/// The ASCII character for one of full width, as East Asian keyboards type them.
fn narrow(symbol: char) -> char {
    let shifted = || char::from_u32(u32::from(symbol) - u32::from('！') + u32::from('!'));
    ('！'..='～').contains(&symbol).then(shifted).flatten().unwrap_or(symbol)
}
