//! Telling a clause's results from its argument.

use super::facts;
use crate::engine::grid::{CandidateSet, CellSet, Conclusions, DigitSet};
use crate::engine::notation::token::{Kind, Token, WEAK};
use crate::engine::notation::{Stated, Unreadable, result};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Results {
    pub stated: Conclusions,
    /// Candidates with no sign, as in `=> 7r6c8`. Some writers remove those, and some place them.
    pub unsigned: CandidateSet,
    /// Cells that are spoken of after the results, and may have more of them.
    pub mentioned: CellSet,
}

impl Results {
    pub fn is_empty(&self) -> bool {
        self.stated.is_empty() && self.unsigned.is_empty()
    }

    pub fn candidates(&self) -> CandidateSet {
        self.stated.eliminations | self.stated.placements | self.unsigned
    }

    pub fn add(&mut self, more: &Self) {
        self.stated.eliminations |= more.stated.eliminations;
        self.stated.placements |= more.stated.placements;
        self.unsigned |= more.unsigned;
        self.mentioned |= more.mentioned;
    }
}

/// The results, and the signs that are left for the argument.
pub fn read(signs: &[Token]) -> Result<(Results, Vec<Token>), Unreadable> {
    let (mut results, mut argument) = (Results::default(), Vec::new());
    for (index, part) in signs.split(|token| token.kind == Kind::Arrow).enumerate() {
        let is_inferred = index > 0;
        let is_either = part.iter().any(|token| token.is_among(&["or", "either"]));
        let start = (0..part.len()).find_map(|at| start_of_result(part, at, is_inferred)).filter(|_| !is_either);
        let (before, stating) = part.split_at(start.unwrap_or(part.len()));
        if let Some(unsigned) = unsigned(before).filter(|_| is_inferred && stating.is_empty()) {
            results.unsigned |= unsigned;
        } else if results.is_empty() {
            argument.extend_from_slice(before);
        } else {
            results.mentioned |= cells_in(before);
        }
        for piece in stating.split(|token| matches!(token.kind, Kind::Word(_))) {
            let mut stated = Stated::default();
            match result::read_clause(piece, &mut stated) {
                Err(slip) if results.is_empty() || piece.iter().any(Token::is_misspelt_cell) => return Err(slip),
                _ => results.add(&Results { stated: stated.conclusions, ..Results::default() }),
            }
            results.mentioned |= cells_in(piece) - results.candidates().cells();
        }
    }
    // `r1c12=34` lists a set's candidates.
    let placed = results.stated.placements;
    let listed: CandidateSet = placed.iter().filter(|one| one.rivals().intersects(&placed)).collect();
    results.stated.placements -= listed;
    results.mentioned |= listed.cells();
    Ok((results, argument))
}

fn cells_in(tokens: &[Token]) -> CellSet {
    tokens.iter().filter_map(|token| if let Kind::Cells(cells) = token.kind { Some(cells) } else { None }).collect()
}

/// Where the result begins that the token at `at` is the heart of: `r1c1, r1c2<>5`, `r1c1=5` or `-5 r1c1`.
fn start_of_result(part: &[Token], at: usize, is_inferred: bool) -> Option<usize> {
    let (before, token, after) = (&part[..at], &part[at], &part[at + 1..]);
    if let Some((fact, _)) = facts::cells_first(&part[at..]) {
        let is_listed = |token: &&Token| token.is_cells() || token.is_bracket() || token.kind == Kind::Comma;
        let list = if fact.is_true { 0 } else { before.iter().rev().take_while(is_listed).count() };
        return (!fact.is_true || fact.candidates.len() == 1).then_some(at - list);
    }
    if token.is_cells() {
        return matches!(after, [sign, digits, ..] if is_inferred && sign.kind == WEAK && digits.is_digits())
            .then_some(at);
    }
    let is_digit_list = |token: &&Token| token.is_digits() || token.is_bracket() || token.kind == Kind::Comma;
    let (digits, rest) = after.split_at(after.iter().take_while(is_digit_list).count());
    let opens = match before.last().map(|last| &last.kind) {
        None | Some(Kind::Colon | Kind::Comma | Kind::Open) => true,
        Some(Kind::Word(_)) => is_inferred || after.first().is_some_and(|next| token.touches(next)),
        Some(_) => false,
    };
    let has_cells = rest.first().is_some_and(|next| next.is_cells() || next.is_misspelt_cell() && is_inferred);
    (matches!(token.kind, WEAK | Kind::Plus) && opens && digits.iter().any(Token::is_digits) && has_cells).then_some(at)
}

/// `7r6c8, (3)r1c23`, with nothing else.
fn unsigned(part: &[Token]) -> Option<CandidateSet> {
    let (mut digits, mut all) = (DigitSet::EMPTY, CandidateSet::EMPTY);
    for token in part {
        match token.kind {
            Kind::Digits(named, _) => digits = named,
            Kind::Cells(cells) if !digits.is_empty() => all |= CandidateSet::product(digits, cells),
            Kind::Open | Kind::Close | Kind::Comma | Kind::Colon => {}
            _ => return None,
        }
    }
    (!all.is_empty()).then_some(all)
}
