//! The conditions of the Junior Exocet.

use crate::engine::explain::words::{and, houses, number, or};
use crate::engine::explain::{Role, paint};
use crate::engine::grid::{CellSet, HouseSet};
use crate::engine::technique::counting::exocet::{BASE_DIGITS, Exocet, MOST_COVERS, Pattern};
use crate::engine::technique::counting::{self, fewest_covers};
use crate::teaching::coach::claim::Fault;
use crate::teaching::coach::claim::judge::{ClaimJudge, Ruling};
use crate::teaching::coach::conditions::{culprit, fail, misshapen};

/// Two bases and their targets.
const MOST_CELLS: usize = 8;

pub fn exocet(judge: &mut ClaimJudge) -> Ruling {
    let cells = judge.open_cells(None)?;
    let shapes = if cells.len() <= MOST_CELLS { shapes(judge, cells) } else { Vec::new() };
    let singles = shapes.iter().filter(|one| one.cells() == cells).map(|&one| vec![one]);
    let couples = shapes.iter().enumerate().flat_map(|(index, &b)| shapes[..index].iter().map(move |&a| [a, b]));
    let doubles = couples.filter(|[a, b]| a.cells() | b.cells() == cells && !a.base_cells().intersects(b.base_cells()));
    let readings: Vec<Vec<Exocet>> = singles.chain(doubles.map(Vec::from)).collect();
    if readings.is_empty() {
        let text = "The base must be two cells in one line and one box. \
                    Each other box along that line needs one target, which is not on the line itself.";
        return misshapen(Fault::Shape, text, cells);
    }
    judge.best(readings, |judge, exocets| {
        exocets.iter().try_for_each(|&exocet| read(judge, exocet))?;
        if let [first, second] = exocets[..] {
            if !first.is_twin_of(&second, judge.board) {
                let text = "A double exocet needs the same four digits in one band, and bases that cannot share one.";
                return misshapen(Fault::SidesShareDigit, text, first.base_cells() | second.base_cells());
            }
            judge.tick("The two bases cannot share a digit, so they hold all four.");
        }
        let pattern = Pattern::new(judge.board, exocets);
        let eliminations = pattern.eliminations();
        Ok(judge.step(counting::Pattern::Exocet(pattern), eliminations))
    })
}

/// Each base and targets among the cells that lie as an exocet's do.
fn shapes(judge: &ClaimJudge, cells: CellSet) -> Vec<Exocet> {
    let mut shapes = Vec::new();
    for base in cells.subsets().filter(|base| base.common_houses().has_several()) {
        let Some((line, pair)) = (base.common_houses() & HouseSet::LINES).first().zip(base.pair()) else { continue };
        let pool = (cells & line.crossings().cells()) - base.common_houses().cells();
        let targets = pool.subsets().filter_map(CellSet::pair).filter(|[a, b]| a.block() != b.block());
        shapes.extend(targets.map(|targets| Exocet { line, base: pair, targets, digits: judge.board.marks_in(base) }));
    }
    shapes
}

fn read(judge: &mut ClaimJudge, exocet: Exocet) -> Ruling<()> {
    let (board, digits, base) = (judge.board, exocet.digits, exocet.base_cells());
    judge.keep().cells(Role::Area, exocet.cross_lines().cells()).cells(Role::SetA, exocet.target_cells());
    if !BASE_DIGITS.contains(&digits.len()) {
        let text =
            format!("The base needs three or four digits, but {} have {}.", culprit(and(base)), number(digits.len()));
        let spare = judge.spare_digits(base, digits.len().saturating_sub(*BASE_DIGITS.end()));
        return fail(Fault::DigitCount, text, base, spare);
    }
    judge.stated_among(digits)?;
    judge.tick(format!("The base {} has only {}.", paint(Role::Pivot, and(base)), and(digits)));
    for companion in exocet.companions() {
        let shared = board.digits(companion) & digits;
        if !shared.is_empty() {
            let text =
                format!("A companion may have no digit of the base, but {} has {}.", culprit(companion), and(shared));
            return fail(Fault::ExtraCandidate, text, companion, shared);
        }
    }
    judge
        .tick(format!("The companions {} have no {}.", and(exocet.companions()), or(digits)))
        .cells(Role::SetC, exocet.companions());
    for digit in digits {
        let places = exocet.s_places(board, digit);
        let Some(&cover) = exocet.covers(board, digit).first() else {
            let fits_without = |&cell: &_| fewest_covers(places.without(cell), HouseSet::ALL, MOST_COVERS).is_some();
            let spoilers =
                Some(places.iter().filter(fits_without).collect::<CellSet>()).filter(|cells| !cells.is_empty());
            let text = format!(
                "In the S cells, two houses must hold every {}, placed or not. Here it takes a third, so the band need not have one.",
                culprit(digit)
            );
            return fail(Fault::ExtraPlace, text, spoilers.unwrap_or(places), digit);
        };
        judge.keep().digit(Role::SetB, digit, places & board.open());
        judge.tick(format!("In the S cells, every {digit} lies in {}.", houses(cover)));
    }
    Ok(())
}
