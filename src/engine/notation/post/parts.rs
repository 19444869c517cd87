//! The cells, houses, digits and truths that a step names, outside any chain.

use super::signs::numbered;
use crate::engine::grid::{Cell, CellSet, Constraint, Digit, DigitSet, HouseSet};
use crate::engine::notation::token::{Kind, Token};

/// Stands for the backslash between a fish's bases and covers, or between truths and links.
pub const OVER: char = '÷';

const TRUTH_WORDS: &[&str] = &["truth", "truths", "base", "bases"];
const LINK_WORDS: &[&str] = &["link", "links", "cover", "covers"];
/// Words after which a number counts them, and is no digit.
const COUNTED: &[&str] = &["truths", "links", "covers", "placements", "x"];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Parts {
    /// Cells that are listed together.
    pub sets: Vec<CellSet>,
    /// Digits that are listed together.
    pub digit_lists: Vec<DigitSet>,
    pub houses: HouseSet,
    pub truths: Vec<Constraint>,
    pub links: Vec<Constraint>,
}

impl Parts {
    pub fn cells(&self) -> CellSet {
        self.sets.iter().copied().collect()
    }

    pub fn digits(&self) -> DigitSet {
        self.digit_lists.iter().copied().collect()
    }

    pub fn add(&mut self, more: Self) {
        self.sets.extend(more.sets);
        self.digit_lists.extend(more.digit_lists);
        self.houses |= more.houses;
        self.truths.extend(more.truths);
        self.links.extend(more.links);
    }

    pub fn read(signs: &[Token]) -> Self {
        let (mut parts, mut are_links, mut at) = (Self::default(), false, 0);
        let mut last_item: Option<&Kind> = None;
        while let Some(token) = signs.get(at) {
            if let Some((constraints, length)) = constraints(&signs[at..]) {
                (if are_links { &mut parts.links } else { &mut parts.truths }).extend(constraints);
                (at, last_item) = (at + length, None);
                continue;
            }
            at += 1;
            match (&token.kind, last_item) {
                (Kind::Comma | Kind::Bar | Kind::Plus, _) => continue,
                (&Kind::Cells(cells), Some(Kind::Cells(_))) => {
                    parts.sets.last_mut().into_iter().for_each(|set| *set |= cells)
                }
                (&Kind::Cells(cells), _) => parts.sets.push(cells),
                (Kind::Digits(..), _) if signs.get(at).is_some_and(|next| next.is_among(COUNTED)) => {}
                (&Kind::Digits(digits, _), Some(Kind::Digits(..))) => {
                    parts.digit_lists.last_mut().into_iter().for_each(|list| *list |= digits);
                }
                (&Kind::Digits(digits, _), _) => parts.digit_lists.push(digits),
                _ if token.is_among(TRUTH_WORDS) => are_links = false,
                _ if token.is_among(LINK_WORDS) || is_over(token) => are_links = true,
                _ => parts.houses |= houses(token).unwrap_or_default(),
            }
            last_item = Some(&token.kind);
        }
        parts
    }
}

pub fn is_over(token: &Token) -> bool {
    matches!(&token.kind, Kind::Stray(text) if text.chars().eq([OVER]))
}

/// `r147`, `r68b6`, or houses in words.
pub fn houses(token: &Token) -> Option<HouseSet> {
    let name = match &token.kind {
        Kind::Houses(houses) => return Some(*houses),
        Kind::Stray(name) => Axes::of(&name.chars().collect::<Vec<_>>())?,
        _ => return None,
    };
    Some(name.houses()).filter(|houses| !houses.is_empty() && name.digits.is_empty())
}

/// Xsudo's names, and their length: `23r4` is the 2 and the 3 of row 4, and `6n39` is r6c3 and r6c9.
fn constraints(signs: &[Token]) -> Option<(Vec<Constraint>, usize)> {
    let [first @ Token { kind: Kind::Digits(digits, _), .. }, second, rest @ ..] = signs else { return None };
    first.touches(second).then_some(())?;
    let (axes, length) = match rest.first().map(|third| &third.kind) {
        Some(&Kind::Digits(columns, _)) if second.is_among(&["n"]) => {
            (Axes { rows: *digits, columns, ..Axes::default() }, 3)
        }
        _ => return Some((in_houses(houses(second)?, *digits), 2)),
    };
    Some((axes.truths(), length))
}

pub fn in_houses(houses: HouseSet, digits: DigitSet) -> Vec<Constraint> {
    digits.iter().flat_map(|digit| houses.iter().map(move |house| Constraint::House(house, digit))).collect()
}

#[derive(Clone, Copy, Default)]
struct Axes {
    rows: DigitSet,
    columns: DigitSet,
    boxes: DigitSet,
    digits: DigitSet,
}

impl Axes {
    /// `r2n9`, `b1`, `c123`.
    fn of(name: &[char]) -> Option<Self> {
        let mut axes = Self::default();
        for part in name.chunk_by(|_, next| next.is_ascii_digit()) {
            let numbers: DigitSet = part[1..].iter().map(|&symbol| Digit::from_char(symbol)).collect::<Option<_>>()?;
            let axis = match part[0] {
                _ if numbers.is_empty() => return None,
                'r' => &mut axes.rows,
                'c' => &mut axes.columns,
                'b' => &mut axes.boxes,
                'n' => &mut axes.digits,
                _ => return None,
            };
            *axis |= numbers;
        }
        Some(axes)
    }

    fn houses(self) -> HouseSet {
        numbered(HouseSet::ROWS, self.rows)
            | numbered(HouseSet::COLUMNS, self.columns)
            | numbered(HouseSet::BOXES, self.boxes)
    }

    /// Those that two of the axes make.
    fn truths(self) -> Vec<Constraint> {
        let in_row = |row: Digit| self.columns.iter().filter_map(move |column| Cell::new(row.get(), column.get()));
        let cells: Vec<_> = self.rows.iter().flat_map(in_row).map(Constraint::Cell).collect();
        if cells.is_empty() { in_houses(self.houses(), self.digits) } else { cells }
    }
}

/// The truths of Berthier's notation. What stands beside a brace is one, as in `r2n9{c5 c9}`, or makes one with each
/// item in it, as in `n6{r2 r6}{c3 c7}`.
pub fn berthier(symbols: &[char]) -> Vec<Constraint> {
    let (mut truths, mut names_a_digit) = (Vec::new(), false);
    for open in (0..symbols.len()).filter(|&at| symbols[at] == '{') {
        let length = symbols[..open].iter().rev().take_while(|symbol| symbol.is_ascii_alphanumeric()).count();
        let inside = symbols[open + 1..].split(|symbol| "{}".contains(*symbol)).next().unwrap_or_default();
        let after = symbols.get(open + inside.len() + 2..).unwrap_or_default();
        let suffix = &after[..after.iter().take_while(|symbol| symbol.is_ascii_alphanumeric()).count()];
        let prefix = &[&symbols[open - length..open], suffix].concat()[..];
        names_a_digit |= [prefix, inside].iter().any(|part| part.windows(2).any(|two| matches!(two, ['n', '1'..='9'])));
        let Some(own) = Axes::of(prefix).filter(|_| !prefix.is_empty()).map(Axes::truths) else { continue };
        if own.is_empty() {
            let items = inside.split(|symbol| symbol.is_whitespace()).filter(|item| !item.is_empty());
            let items: Vec<_> = items.filter_map(|item| Axes::of(&[prefix, item].concat())).collect();
            truths.extend(
                places_of_a_digit(&items).unwrap_or_else(|| items.into_iter().flat_map(Axes::truths).collect()),
            );
        }
        truths.extend(own);
    }
    if names_a_digit { truths } else { Vec::new() }
}

/// `n2{r1c3 r2c1}` is the 2 of the house that those cells share.
fn places_of_a_digit(items: &[Axes]) -> Option<Vec<Constraint>> {
    let cells =
        |item: &Axes| numbered(HouseSet::ROWS, item.rows).cells() & numbered(HouseSet::COLUMNS, item.columns).cells();
    let homes = items.iter().map(cells).collect::<CellSet>().common_houses();
    Some(in_houses(homes, items.first()?.digits)).filter(|truths| !truths.is_empty())
}
