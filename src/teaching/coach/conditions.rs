//! The conditions that patterns and chains are made of. Claims, hunts, drills and posts all ask here.
//!
//! A condition that is not met gives its kind of fault, the culprits, and the words to tell a player.

use std::fmt::{self, Display};

use super::assessment::{Failure, Fault};
use crate::engine::explain::words::{self, agree, and, braces, capital, count, listed, number, or, shared_house};
use crate::engine::explain::{Frame, Marks, Role, paint};
use crate::engine::grid::{
    Board, Candidate, CandidateSet, Cell, CellSet, Constraint, Digit, DigitSet, House, HouseSet,
};
use crate::engine::technique::als::Als;
use crate::engine::technique::composed::{Hop, Node};
use crate::engine::technique::links::{End, LinkKind, Unlinked, linked};

pub type Met<T = ()> = Result<T, Unmet>;

/// A condition that does not hold. Displays as painted prose.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unmet {
    pub fault: Fault,
    pub cells: CellSet,
    /// Empty where the fault lies in the cells themselves.
    pub digits: DigitSet,
    /// Ends with a full stop. It gets its capital when shown, so that more can be put before it.
    words: String,
}

impl Unmet {
    /// `rule, but words.`
    pub fn under(self, rule: impl Display) -> Self {
        Self { words: format!("{rule}, but {}", self.words), ..self }
    }

    /// `lead: words.`
    pub fn after(self, lead: impl Display) -> Self {
        Self { words: format!("{lead}: {}", self.words), ..self }
    }

    pub fn culprits(&self, board: &Board) -> CandidateSet {
        CandidateSet::product(self.digits, self.cells) & *board.live()
    }

    /// The failure, with the culprits drawn over `marks`: the part of the pattern that holds.
    pub fn failure(self, board: &Board, mut marks: Marks) -> Box<Failure> {
        let culprits = self.culprits(board);
        let bare = self.cells.iter().filter(|&cell| marks.cell_role(cell).is_none_or(|role| role == Role::Area));
        let tinted = if culprits.is_empty() { self.cells } else { bare.collect::<CellSet>() & culprits.cells() };
        marks.cells(Role::Fin, tinted).candidates(Role::Fin, culprits);
        Failure::new(self.fault, Frame::new(self.to_string(), marks), self.cells, self.digits)
    }
}

impl Display for Unmet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&capital(&self.words))
    }
}

impl From<Unmet> for String {
    fn from(unmet: Unmet) -> Self {
        unmet.to_string()
    }
}

/// Fails on account of these digits in these cells.
pub fn fail<T>(
    fault: Fault,
    words: impl Into<String>,
    cells: impl Into<CellSet>,
    digits: impl Into<DigitSet>,
) -> Met<T> {
    Err(Unmet { fault, words: words.into(), cells: cells.into(), digits: digits.into() })
}

/// Fails on account of where the cells lie, or how many they are.
pub fn misshapen<T>(fault: Fault, words: impl Into<String>, cells: impl Into<CellSet>) -> Met<T> {
    fail(fault, words, cells, DigitSet::EMPTY)
}

/// A phrase in the color that a failure gives to the cells and digits at fault.
pub fn culprit(phrase: impl Display) -> impl Display {
    paint(Role::Fin, phrase)
}

/// Those of the cells that have one of the digits.
pub fn holders(board: &Board, digits: impl Into<DigitSet>, cells: CellSet) -> CellSet {
    digits.into().iter().map(|digit| board.places(digit) & cells).collect()
}

/// The digits most likely overlooked in these cells: those that were not meant, and have the fewest places there.
pub fn spare_digits(board: &Board, cells: CellSet, how_many: usize, meant: DigitSet) -> DigitSet {
    let mut ranked: Vec<_> = board.marks_in(cells).iter().collect();
    ranked.sort_by_key(|&digit| (meant.contains(digit), holders(board, digit, cells).len()));
    ranked.into_iter().take(how_many).collect()
}

pub fn one_cell(cells: CellSet) -> Met<Cell> {
    let several =
        || misshapen(Fault::CellCount, format!("mark just one cell here, not {}.", number(cells.len())), cells);
    cells.single().map_or_else(several, Ok)
}

pub fn open(board: &Board, cells: CellSet) -> Met {
    let filled = cells - board.open();
    if filled.is_empty() {
        return Ok(());
    }
    let (named, verb) = (culprit(listed(filled)), agree(filled.len(), "is", "are"));
    misshapen(Fault::FilledCell, format!("{named} {verb} already filled."), filled)
}

pub fn sees(one: Cell, other: Cell) -> Met {
    match one.sees(other) {
        true => Ok(()),
        false if one == other => misshapen(Fault::BrokenLink, format!("{} is marked twice.", culprit(one)), one),
        false => {
            misshapen(Fault::BrokenLink, format!("{one} and {} share no row, column or box.", culprit(other)), other)
        }
    }
}

pub fn inside(cells: CellSet, house: House) -> Met {
    let strays = cells - house.cells();
    if strays.is_empty() {
        return Ok(());
    }
    let (named, verb) = (culprit(listed(strays)), agree(strays.len(), "is", "are"));
    misshapen(Fault::Shape, format!("{named} {verb} not in {house}."), strays)
}

/// The house that all the cells share.
pub fn one_house(cells: CellSet) -> Met<House> {
    if let Some(house) = cells.common_houses().first() {
        return Ok(house);
    }
    let fullest = House::all().map(House::cells).max_by_key(|&house| (house & cells).len()).unwrap_or_default();
    let (within, strays) = (cells & fullest, cells - fullest);
    let (named, verb) = (culprit(listed(strays)), agree(strays.len(), "lies", "lie"));
    let reason = match (within.single(), strays.first()) {
        (Some(one), Some(other)) => format!("{} does not see {one}", culprit(other)),
        _ => format!("{named} {verb} outside {}", shared_house(within)),
    };
    misshapen(Fault::Shape, format!("the cells must share one row, column or box, but {reason}."), strays)
}

/// Each of the cells has the digit.
pub fn having(board: &Board, digit: Digit, cells: CellSet) -> Met {
    let lacking = cells - board.places(digit);
    if lacking.is_empty() {
        return Ok(());
    }
    fail(
        Fault::MissingCandidate,
        format!("{digit} is not a candidate in {}.", culprit(listed(lacking))),
        lacking,
        digit,
    )
}

/// The cell's candidates, which must be so many.
pub fn sized(board: &Board, cell: Cell, size: usize) -> Met<DigitSet> {
    let marks = board.marks(cell);
    if marks.len() == size {
        return Ok(marks);
    }
    open(board, cell.into())?;
    let fault = if marks.len() > size { Fault::ExtraCandidate } else { Fault::MissingCandidate };
    fail(fault, format!("{} has {}: {}.", culprit(cell), count(marks.len(), "candidate"), and(marks)), cell, marks)
}

/// The digit has no place in the house but these cells.
pub fn confined(board: &Board, digit: Digit, house: House, cells: CellSet) -> Met {
    let others = (board.places(digit) & house.cells()) - cells;
    if others.is_empty() {
        return Ok(());
    }
    let (elsewhere, marked) = (culprit(or(others)), or(cells & house.cells()));
    let words = format!("in {house}, the {digit} can also go in {elsewhere}, so it need not be in {marked}.");
    fail(Fault::ExtraPlace, words, others, digit)
}

/// The house, among `houses`, in which the cells are all of the digit's places.
pub fn all_places(board: &Board, digit: Digit, cells: CellSet, houses: HouseSet) -> Met<House> {
    having(board, digit, cells)?;
    one_house(cells)?;
    let places = |house: &House| (board.places(digit) & house.cells()).len();
    let Some(house) = (cells.common_houses() & houses).iter().min_by_key(places) else {
        let kind = if houses.is_subset(HouseSet::BOXES) { "box" } else { "line of the right kind" };
        return misshapen(Fault::Shape, format!("{} do not lie in one {kind}.", listed(cells)), cells);
    };
    confined(board, digit, house, cells).map(|()| house)
}

/// The only two places of a digit in a house. Displays as a sentence that says so.
#[derive(Clone, Copy, Debug)]
pub struct StrongLink {
    pub house: House,
    pub digit: Digit,
    pub cells: CellSet,
}

impl Display for StrongLink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { house, digit, cells } = *self;
        write!(f, "In {house}, the {digit} can only go in {}: a strong link.", paint(Role::On, or(cells)))
    }
}

pub fn strong_link(board: &Board, digit: Digit, cells: CellSet) -> Met<StrongLink> {
    if cells.len() != 2 {
        return misshapen(Fault::CellCount, format!("a strong link is two cells, not {}.", number(cells.len())), cells);
    }
    all_places(board, digit, cells, HouseSet::ALL).map(|house| StrongLink { house, digit, cells })
}

/// The strong links of a candidate, each with its other end.
pub fn strong_partners(
    board: &Board,
    from: Candidate,
    in_cells_too: bool,
) -> impl Iterator<Item = (Constraint, Candidate)> {
    let truths =
        from.constraints().into_iter().filter(move |truth| in_cells_too || !matches!(truth, Constraint::Cell(_)));
    let pairs = truths.filter(|&truth| board.options(truth).len() == 2);
    pairs.filter_map(move |truth| Some((truth, (board.options(truth) - from.into()).first()?)))
}

/// `two cells with three digits, {1,2,3}`.
pub fn tally(set: Als) -> String {
    format!("{} with {}, {}", count(set.cells.len(), "cell"), count(set.digits.len(), "digit"), braces(set.digits))
}

/// The cells lie in one house, and have one digit more than they can hold. `name` is what to call them.
pub fn almost_locked(board: &Board, cells: CellSet, name: impl Display) -> Met<Als> {
    one_house(cells).map_err(|unmet| unmet.after(format_args!("{name} is scattered")))?;
    let (set, size) = (Als::new(board, cells), cells.len() + 1);
    if set.digits.len() == size {
        return Ok(set);
    }
    let (tally, needed) = (tally(set), count(size, "digit"));
    let words =
        format!("{name} is {tally}. To be almost locked it needs exactly {needed}, one more than it has cells.");
    let spare = spare_digits(board, cells, set.digits.len().saturating_sub(size), DigitSet::EMPTY);
    fail(Fault::NotAlmostLocked, words, if spare.is_empty() { cells } else { holders(board, spare, cells) }, spare)
}

/// The couples of a place for the digit in each set that do not see each other. A cell of both is a couple alone.
pub fn blind_couples(board: &Board, digit: Digit, sets: [CellSet; 2]) -> impl Iterator<Item = CellSet> + use<> {
    let [in_a, in_b] = sets.map(|cells| holders(board, digit, cells));
    in_a.iter().flat_map(move |one| (in_b - one.peers()).iter().map(move |other| CellSet::of(one).with(other)))
}

/// Both sets have the digit, and only one of them can hold it.
pub fn restricted_common(board: &Board, digit: Digit, sets: [CellSet; 2]) -> Met {
    if let Some(lacking) = sets.into_iter().find(|&cells| holders(board, digit, cells).is_empty()) {
        return fail(Fault::NotRestricted, format!("{digit} is not in both sets."), lacking, digit);
    }
    let Some(blind) = blind_couples(board, digit, sets).min_by_key(|couple| couple.len()) else { return Ok(()) };
    let named = culprit(and(blind));
    if blind.has_several() {
        let words = format!("{named} do not see each other, so both could be {digit}.");
        return fail(Fault::NotRestricted, words, blind, digit);
    }
    let words = format!("{named} lies in both sets, so {} there would serve both.", words::a(digit));
    fail(Fault::RestrictedInOverlap, words, blind, digit)
}

/// Each of the node's digits is a candidate in one of its cells.
pub fn present(board: &Board, Node { digits, cells, .. }: Node) -> Met {
    let has = board.marks_in(cells);
    let Some(digit) = (digits - has).first() else { return Ok(()) };
    let instead = match cells.single().and_then(|cell| board.value(cell)) {
        Some(value) => format!(": it is already {value}"),
        None if has.is_empty() => String::new(),
        None => format!(", only {}", and(has)),
    };
    let (named, verb) = (culprit(listed(cells)), agree(cells.len(), "has", "have"));
    fail(Fault::MissingCandidate, format!("{named} {verb} no candidate {digit}{instead}."), cells, digit)
}

/// Two nodes of a chain have a link of this kind, by the rules alone.
pub fn link(board: &Board, kind: LinkKind, from: Node, to: Node) -> Met {
    present(board, from)?;
    present(board, to)?;
    let holds = match kind {
        LinkKind::Strong => Hop::by_the_rules(board, from, to).is_some(),
        LinkKind::Weak => from.excludes(to, board),
    };
    if holds {
        return Ok(());
    }
    let (why, ends) = (why_not(board, kind, from, to), from.candidates(board) | to.candidates(board));
    let (fault, culprits) = match why {
        Unlinked::Another { other, .. } if ends.cells().has_several() => (Fault::ExtraPlace, other.into()),
        Unlinked::Another { other, .. } => (Fault::ExtraCandidate, other.into()),
        Unlinked::Roomy { .. } | Unlinked::Repeats(_) => (Fault::NotAlmostLocked, ends),
        Unlinked::Compatible(a, b) => (Fault::BrokenLink, [a, b].into_iter().collect()),
        _ => (Fault::BrokenLink, ends),
    };
    let reason = match why {
        Unlinked::Roomy { set, .. } => {
            format!("{} have {}, too many to be almost locked", listed(set), braces(board.marks_in(set)))
        }
        why => why.to_string(),
    };
    fail(fault, format!("{}.", culprit(reason)), culprits.cells(), culprits.digits())
}

/// Why the two parts of the nodes that were most likely meant to link do not.
fn why_not(board: &Board, kind: LinkKind, from: Node, to: Node) -> Unlinked {
    let with_each = |one| to.parts(board).into_iter().map(move |other| (one, other));
    let mut pairs: Vec<_> = from.parts(board).into_iter().flat_map(with_each).collect();
    pairs.sort_by_key(|(one, other)| one.digits() != other.digits());
    let is_one_set = from.cells == to.cells;
    let why = |(one, other): (CandidateSet, CandidateSet)| {
        let [a, b] = [one, other].map(|part| Node::any(part.digits(), part.cells()));
        if kind == LinkKind::Strong && !is_one_set && Hop::by_the_rules(board, a, b).is_some() {
            return None;
        }
        let hidden =
            [(from, one), (to, other)].into_iter().find(|(node, _)| node.parts(board).len() > 1 && !is_one_set);
        let escape = hidden
            .filter(|_| kind == LinkKind::Strong && a.digits != b.digits)
            .map(|(node, part)| escape(board, node, part));
        let end = if is_one_set { End::from(one).in_set(from.cells) } else { one.into() };
        escape.unwrap_or_else(|| linked(board, kind, end, other).err())
    };
    pairs.into_iter().find_map(why).unwrap_or(Unlinked::Apart)
}

/// Another place for one of a hidden set's digits.
fn escape(board: &Board, set: Node, part: CandidateSet) -> Option<Unlinked> {
    let homes = part.first()?.constraints().into_iter().filter(|home| set.cells.is_subset(home.candidates().cells()));
    let Some(truth) = homes.min_by_key(|&home| board.options(home).len()) else { return Some(Unlinked::Apart) };
    Some(Unlinked::Another { truth, other: (board.options(truth) - part).first()?, named: part.len() })
}
