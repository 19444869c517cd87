//! Grids drawn in text, with a pattern marked as forum posts mark it.

use crate::engine::explain::{self, Marks, Role, Text, push_painted};
use crate::engine::grid::{Board, Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet};

/// A posted grid must read back, and a word with more letters than this is not taken for a cell.
const MOST_LETTERS_READ_BACK: usize = 3;

/// One cell's text, which may be painted, and the columns that it takes. It is added to the texts of the cells before it.
struct Label<'a> {
    text: &'a mut String,
    width: usize,
}

impl Label<'_> {
    #[inline]
    fn push(&mut self, role: Option<Role>, symbol: char) {
        match role {
            Some(role) => push_painted(self.text, role, symbol),
            None => self.text.push(symbol),
        }
        self.width += 1;
    }
}

/// Nine rows of digits and dots.
pub fn digits(board: &Board) -> Text {
    framed(|cell, label| label.push(None, board.value(cell).map_or('.', Digit::to_char)), 1, Headings::Hidden)
}

/// Nine rows of digits and of a player's notes, with a dot where there is neither.
pub fn noted(board: &Board, notes: &CandidateSet) -> Text {
    let fill = |cell: Cell, label: &mut Label| {
        let digits = board.value(cell).map_or(notes.digits_in(cell), DigitSet::from);
        digits.iter().for_each(|digit| label.push(None, digit.to_char()));
        if digits.is_empty() {
            label.push(None, '.');
        }
    };
    framed(fill, 2, Headings::Hidden)
}

/// Nine rows of candidates. `-` stands before one that goes, `+` before one that is placed, and a sign after each
/// cell of the pattern: the letters of its sets, or else `#` for an exception and `*` for the rest. A color's letter
/// follows its candidate.
pub fn pencil_marks(board: &Board, marks: &Marks) -> Text {
    framed(|cell, label| posted(board, marks, cell, label), 2, Headings::Hidden)
}

/// One cell of a posted grid.
fn posted(board: &Board, marks: &Marks, cell: Cell, label: &mut Label) {
    let is_part = |role: &Role| !matches!(role, Role::Area | Role::Eliminate | Role::Place);
    let tint = marks.cell_role(cell).filter(is_part);
    let (mut part, mut letters) = (tint, 0);
    let mut letter = |label: &mut Label, named: &explain::Label| {
        letters += 1;
        if letters <= MOST_LETTERS_READ_BACK {
            label.push(Some(named.role), named.letter);
        }
    };
    for digit in board.digits(cell) {
        let candidate = Candidate::new(cell, digit);
        let role = marks.candidate_role(candidate);
        match role {
            Some(Role::Eliminate) => label.push(role, '-'),
            Some(Role::Place) => label.push(role, '+'),
            _ => part = part.or(role.filter(is_part)),
        }
        label.push(role.or(tint), digit.to_char());
        marks.color_of(candidate).into_iter().for_each(|color| letter(label, color));
    }
    if label.width == 0 {
        label.push(None, '.');
    }
    marks.sets_at(cell).for_each(|set| letter(label, set));
    if part.is_some() && letters == 0 {
        label.push(part, if part == Some(Role::Fin) { '#' } else { '*' });
    }
}

/// The grid that is printed with a proof, with its rows and columns named, and a key to the signs that it uses.
pub fn for_proof(board: &Board, marks: &Marks) -> (Text, String) {
    let (mut used, roles) = (Signs::default(), Roles::of(marks));
    let grid = framed(|cell, label| signed(board, marks, &roles, cell, label, &mut used), 1, Headings::Shown);
    let letter = marks.labels().first().map_or('A', |label| label.letter);
    (grid, used.iter().map(|sign| sign.meaning(letter)).collect::<Vec<_>>().join("; "))
}

/// The role that shows on each cell and candidate. A solve prints many grids, so the layers are gone through once.
struct Roles {
    cells: [Option<Role>; 81],
    candidates: [Option<Role>; Candidate::COUNT],
    /// The cells that have a role or a letter, or a candidate that has.
    marked: CellSet,
}

impl Roles {
    fn of(marks: &Marks) -> Self {
        let marked = marks.labels().iter().map(|label| label.cells | label.candidates.cells()).collect();
        let mut roles = Self { cells: [None; 81], candidates: [None; Candidate::COUNT], marked };
        marks.for_each(|cell, digit, role| {
            match digit {
                Some(digit) => roles.candidates[Candidate::new(cell, digit)] = Some(role),
                None => roles.cells[cell] = Some(role),
            }
            if digit.is_some() || role != Role::Area {
                roles.marked.insert(cell);
            }
        });
        roles
    }
}

/// Signs in order, each once.
#[derive(Default)]
struct Signs([Option<Sign>; Sign::Cell as usize + 1]);

impl Signs {
    fn insert(&mut self, sign: Sign) {
        self.0[sign as usize] = Some(sign);
    }

    fn iter(&self) -> impl Iterator<Item = Sign> {
        self.0.into_iter().flatten()
    }
}

/// What the grid of a proof may show, in the order of its key.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Sign {
    Given,
    Entry,
    Lone,
    Removed,
    Placed,
    Exception,
    Color,
    Set,
    Cell,
}

impl Sign {
    /// `letter` is one that the board shows.
    fn meaning(self, letter: char) -> String {
        match self {
            Self::Given => "[5] given".into(),
            Self::Entry => "(5) entered".into(),
            Self::Lone => "5 a lone candidate".into(),
            Self::Removed => "123-3 loses its 3".into(),
            Self::Placed => "123=3 becomes 3".into(),
            Self::Exception => "123#3 its 3 is a fin, extra or link".into(),
            Self::Color => format!("5{letter} has color {letter}"),
            Self::Set => format!(":{letter} in set {letter}"),
            Self::Cell => "* in the pattern".into(),
        }
    }
}

/// One cell of the grid of a proof: its candidates in order, then its signs. Those that it takes are added to `used`.
fn signed(board: &Board, marks: &Marks, roles: &Roles, cell: Cell, label: &mut Label, used: &mut Signs) {
    let is_part = |role: &Role| !matches!(role, Role::Area | Role::Eliminate | Role::Place);
    let tint = roles.cells[cell].filter(|role| is_part(role) && *role != Role::Off);
    if let Some(digit) = board.value(cell) {
        let (sign, [open, close]) =
            if board.givens().contains(cell) { (Sign::Given, ['[', ']']) } else { (Sign::Entry, ['(', ')']) };
        [open, digit.to_char(), close].into_iter().for_each(|symbol| label.push(tint, symbol));
        used.insert(sign);
    }
    if board.marks(cell).len() == 1 {
        used.insert(Sign::Lone);
    }
    if !roles.marked.contains(cell) {
        return board.marks(cell).iter().for_each(|digit| label.push(None, digit.to_char()));
    }
    let role = |digit| roles.candidates[Candidate::new(cell, digit)];
    let (mut part, mut is_signed) = (tint, false);
    for digit in board.marks(cell) {
        part = part.or(role(digit).filter(is_part));
        label.push(role(digit).or(tint), digit.to_char());
        if let Some(color) = marks.color_of(Candidate::new(cell, digit)) {
            label.push(Some(color.role), color.letter);
            used.insert(Sign::Color);
            is_signed = true;
        }
    }
    for (sign, symbol, wanted) in NAMED_AGAIN {
        let digits: DigitSet = board.marks(cell).iter().filter(|&digit| role(digit) == Some(wanted)).collect();
        if !digits.is_empty() {
            [symbol].into_iter().chain(digits.iter().map(Digit::to_char)).for_each(|it| label.push(Some(wanted), it));
            used.insert(sign);
            is_signed |= sign == Sign::Exception;
        }
    }
    if marks.sets_at(cell).next().is_some() {
        label.push(None, ':');
        marks.sets_at(cell).for_each(|set| label.push(Some(set.role), set.letter));
        used.insert(Sign::Set);
    } else if part.is_some() && !is_signed {
        label.push(part, '*');
        used.insert(Sign::Cell);
    }
}

/// The candidates that are named again after a cell's own, each kind after its sign.
const NAMED_AGAIN: [(Sign, char, Role); 3] =
    [(Sign::Exception, '#', Role::Fin), (Sign::Placed, '=', Role::Place), (Sign::Removed, '-', Role::Eliminate)];

/// Whether the rows and columns are named.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Headings {
    Hidden,
    Shown,
}

/// Nine rows in a frame, each column as wide as its widest cell.
fn framed(mut fill: impl FnMut(Cell, &mut Label), gap: usize, headings: Headings) -> Text {
    let mut texts = String::with_capacity(Candidate::COUNT);
    let labels: [_; 81] = std::array::from_fn(|index| {
        let (start, mut label) = (texts.len(), Label { text: &mut texts, width: 0 });
        fill(Cell::at(index), &mut label);
        (label.width, start..texts.len())
    });
    let widest = |column: usize| labels[column..].iter().step_by(9).fold(0, |most, &(width, _)| width.max(most));
    let widths: [usize; 9] = std::array::from_fn(|column| widest(column) + if column % 3 == 2 { 1 } else { gap });
    let dashes = widths.chunks(3).map(|three| "-".repeat(1 + three.iter().sum::<usize>()));
    let border =
        [if headings == Headings::Shown { "   +" } else { "+" }, &Vec::from_iter(dashes).join("+"), "+"].concat();
    // Fourteen lines, and the colors of the cells.
    let mut text = String::with_capacity(14 * border.len() + 2 * texts.len());
    if headings == Headings::Shown {
        text += "   ";
        for (column, width) in widths.into_iter().enumerate() {
            text += if column % 3 == 0 { "  c" } else { "c" };
            text.push(Digit::at(column).to_char());
            pad(&mut text, width.saturating_sub("c1".len()));
        }
        text.truncate(text.trim_end().len());
        text.push('\n');
    }
    text += &border;
    for (row, labels) in Digit::all().zip(labels.chunks(9)) {
        text.push('\n');
        if headings == Headings::Shown {
            text.extend(['r', row.to_char(), ' ']);
        }
        for (column, (width, range)) in labels.iter().enumerate() {
            if column % 3 == 0 {
                text += "| ";
            }
            text += &texts[range.clone()];
            pad(&mut text, widths[column] - width);
        }
        text.push('|');
        if row.get() % 3 == 0 {
            text.extend(["\n", &border]);
        }
    }
    text.into()
}

#[inline]
fn pad(text: &mut String, spaces: usize) {
    // Eight are written whether or not they are needed, as a copy of fixed length is one instruction.
    let end = text.len() + spaces;
    while text.len() < end {
        *text += "        ";
    }
    text.truncate(end);
}
