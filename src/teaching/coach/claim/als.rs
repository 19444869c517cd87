//! The conditions of ALS-XZ in both forms, and of longer rows of almost locked sets.

use super::Fault;
use super::judge::{ClaimJudge, Ruling, refuse_removal, unseen};
use super::paths::{self, Rows};
use crate::engine::explain::words::{agree, and, braces, number, shared_house};
use crate::engine::explain::{Role, paint};
use crate::engine::grid::{Candidate, CandidateSet, CellSet, Digit, DigitSet};
use crate::engine::technique::als::{self, Als, LinkedPair};
use crate::engine::technique::links::Link;
use crate::engine::technique::{Pattern, Technique};
use crate::teaching::coach::chaining::{ChainKind, Stock, links_through};
use crate::teaching::coach::conditions::{self, blind_couples, culprit, fail, misshapen, restricted_common, tally};

/// The most cells in one set that are tried in every split.
const MOST_TO_SPLIT: usize = 10;
const MOST_SETS: usize = 12;
const COLORS: [Role; 3] = [Role::SetA, Role::SetB, Role::SetC];

pub fn pair(judge: &mut ClaimJudge) -> Ruling {
    let cells = judge.open_cells(None)?;
    let wrong_count = |judge: &ClaimJudge| {
        let marked = number(judge.claim.sets.len());
        misshapen(
            Fault::SetCount,
            format!("{} takes two sets of cells, and you marked {marked}.", judge.technique()),
            cells,
        )
    };
    match judge.claim.sets[..] {
        [a, b] => read_pair(judge, [a, b]),
        [_] if cells.len() <= MOST_TO_SPLIT => {
            let is_als = |part: CellSet| !part.common_houses().is_empty() && Als::new(judge.board, part).spare() == 1;
            let splits: Vec<_> = cells.subsets().filter(|&a| is_als(a) && is_als(cells - a)).collect();
            if splits.is_empty() {
                wrong_count(judge)
            } else {
                judge.best(splits, |judge, a| read_pair(judge, [a, cells - a]))
            }
        }
        _ => wrong_count(judge),
    }
}

fn read_pair(judge: &mut ClaimJudge, cells: [CellSet; 2]) -> Ruling {
    let sets = cells.map(|cells| Als::new(judge.board, cells));
    each_almost_locked(judge, &sets)?;
    judge.stated_among(sets[0].digits | sets[1].digits)?;
    let restricted = restricted_commons(judge, sets)?;
    let (shared, doubly) = (sets[0].digits & sets[1].digits, judge.technique() == Technique::DoublyLinkedAlsXz);
    let others = shared - restricted;
    if restricted.has_several() {
        judge.name = Technique::DoublyLinkedAlsXz;
    } else if others.is_empty() {
        let needed = if doubly { "a second restricted common" } else { "Z, the digit to remove" };
        let text = format!("The sets share no digit but {restricted}. They need another, as {needed}.");
        return fail(Fault::EndsDiffer, text, cells[0] | cells[1], restricted);
    } else if doubly {
        return unrestricted(judge, sets, others, "The doubly linked form needs a second restricted common.");
    } else {
        let places = CandidateSet::product(others, cells[0] | cells[1]) & *judge.board.live();
        judge.tick(format!("Both sets also have {}, which can serve as Z.", and(others))).candidates(Role::On, places);
    }
    conclude_pair(judge, sets)
}

fn each_almost_locked(judge: &mut ClaimJudge, sets: &[Als]) -> Ruling<()> {
    let colored = || sets.iter().zip(COLORS.into_iter().cycle());
    colored().for_each(|(set, role)| _ = judge.keep().cells(role, set.cells));
    colored()
        .zip('A'..='Z')
        .try_for_each(|((&set, role), letter)| almost_locked(judge, set, role, &format!("Set {letter}")))
}

pub fn almost_locked(judge: &mut ClaimJudge, set: Als, role: Role, name: &str) -> Ruling<()> {
    let named = paint(role, name);
    conditions::almost_locked(judge.board, set.cells, &named)?;
    let home = if set.cells.has_several() { format!(" in {}", shared_house(set.cells)) } else { String::new() };
    judge.tick(format!("{named} is almost locked{home}: {}.", tally(set)));
    Ok(())
}

/// The digits that only one of the sets can hold. There must be one at least.
pub fn restricted_commons(judge: &mut ClaimJudge, [a, b]: [Als; 2]) -> Ruling<DigitSet> {
    let (shared, restricted) = (a.digits & b.digits, a.restricted_commons(judge.board, &b));
    if shared.is_empty() {
        return misshapen(
            Fault::NotRestricted,
            "The sets have no digit in common, so nothing links them.",
            a.cells | b.cells,
        );
    }
    if restricted.is_empty() {
        return unrestricted(
            judge,
            [a, b],
            shared,
            "The sets need a restricted common: a digit that only one of them can hold.",
        );
    }
    let places = CandidateSet::product(restricted, a.cells | b.cells) & *judge.board.live();
    judge.keep().candidates(Role::On, places);
    let (named, is) =
        (paint(Role::On, and(restricted)), agree(restricted.len(), "is a restricted common", "are restricted commons"));
    let each = restricted.single().map_or("for either digit, each place".to_owned(), |digit| format!("every {digit}"));
    let other = restricted.single().map_or("each place".to_owned(), |digit| format!("every {digit}"));
    judge.tick(format!("{named} {is}: {each} in one set sees {other} in the other."));
    Ok(restricted)
}

/// Says why the likeliest of these common digits is not restricted.
fn unrestricted<T>(judge: &ClaimJudge, [a, b]: [Als; 2], digits: DigitSet, rule: &str) -> Ruling<T> {
    let (board, sets, claim) = (judge.board, [a.cells, b.cells], judge.claim);
    let misfit = |&digit: &Digit| {
        (
            claim.removals.digits().contains(digit),
            !claim.digits.contains(digit),
            blind_couples(board, digit, sets).count(),
        )
    };
    if let Some(digit) = digits.iter().min_by_key(misfit) {
        restricted_common(board, digit, sets)
            .map_err(|unmet| unmet.after(format_args!("{rule} {digit} is not one")))?;
    }
    misshapen(Fault::NotRestricted, rule, a.cells | b.cells)
}

pub fn conclude_pair(judge: &mut ClaimJudge, [a, b]: [Als; 2]) -> Ruling {
    let Some(pair) = LinkedPair::new(judge.board, a, b) else {
        let text = "The sets share more restricted digits than they can spare, so this position has no solution.";
        return misshapen(Fault::DigitCount, text, a.cells | b.cells);
    };
    let step = judge.step(Pattern::Als(als::Pattern::Pair(pair)), pair.eliminations(judge.board));
    let Some(target @ Candidate { digit, .. }) = judge.stray(&step) else { return Ok(step) };
    let holders = [a, b].map(|set| judge.holders(digit, set.cells));
    let (is_restricted, is_shared) = (pair.restricted.contains(digit), (a.digits & b.digits).contains(digit));
    if pair.is_locked() && !is_restricted {
        let locked = holders.into_iter().filter(|cells| !cells.is_empty());
        return locked
            .min_by_key(|&cells| (cells - target.cell.peers()).len())
            .map_or(Ok(step), |cells| unseen(target, cells));
    }
    match (is_shared, is_restricted && !pair.is_locked()) {
        (true, false) => unseen(target, holders[0] | holders[1]),
        (true, true) => refuse_removal(
            Fault::WrongRemoval,
            target,
            format_args!("{digit} is the restricted common, and may be in neither set"),
        ),
        (false, _) => {
            refuse_removal(Fault::WrongRemoval, target, format_args!("{digit} is not in both sets, so it cannot be Z"))
        }
    }
}

/// An ALS-XY-Wing, an ALS chain or an ALS ring.
pub fn chain(judge: &mut ClaimJudge) -> Ruling {
    let cells = judge.open_cells(None)?;
    let sets: Vec<_> = judge.claim.sets.iter().map(|&cells| Als::new(judge.board, cells)).collect();
    let is_wing = judge.technique() == Technique::AlsXyWing;
    if !(3..=if is_wing { 3 } else { MOST_SETS }).contains(&sets.len()) {
        let (needed, marked) = (if is_wing { "three sets" } else { "three to twelve sets" }, number(sets.len()));
        return misshapen(
            Fault::SetCount,
            format!("{} takes {needed}, and you marked {marked}.", judge.technique()),
            cells,
        );
    }
    each_almost_locked(judge, &sets)?;
    let links = links_through(judge.board, sets.iter().copied());
    match paths::search(judge, &links, Stock::Sets, |path| path.len() == sets.len())? {
        Rows::Complete(orders) => judge.best(orders, |judge, path| read_chain(judge, &path)),
        Rows::Broken(longest) => {
            let left =
                sets.iter().map(|set| set.cells).find(|&set| longest.iter().all(|link| link.reason.cells() != set));
            let left = left.unwrap_or(cells);
            let text = format!(
                "Each set must be joined to the next by a restricted common, a different one on each side. None brings in {}.",
                culprit(braces(left))
            );
            misshapen(Fault::NotRestricted, text, left)
        }
    }
}

fn read_chain(judge: &mut ClaimJudge, path: &[Link]) -> Ruling {
    let (first, last) = (path[0].off, path[path.len() - 1].on);
    let sets: Vec<_> = path.iter().map(|link| Als::new(judge.board, link.reason.cells())).collect();
    let commons: Vec<_> = path[1..].iter().map(|link| link.off.digit).collect();
    let joints: CandidateSet = path.windows(2).map(|pair| pair[0].on.candidates() | pair[1].off.candidates()).collect();
    judge.keep().candidates(Role::On, joints);
    let letter = |set: &Als| {
        judge.claim.sets.iter().zip('A'..='Z').find(|(cells, _)| **cells == set.cells).map(|(_, letter)| letter)
    };
    let order: Vec<_> = sets.iter().filter_map(letter).map(String::from).collect();
    judge.tick(format!(
        "In the order {}, restricted commons join each set to the next: {}.",
        order.join(", "),
        paint(Role::On, and(&commons))
    ));
    let is_ring = judge.technique() == Technique::AlsRing;
    judge.name = match (is_ring, sets.len()) {
        (true, _) => Technique::AlsRing,
        (false, 3) => Technique::AlsXyWing,
        (false, _) => Technique::AlsChain,
    };
    let Some(kind) = ChainKind::of(judge.name) else { return Ok(None) };
    kind.check(path)?;
    judge.tick(match is_ring {
        true => format!("One more, {}, closes the ring.", first.digit),
        false => format!("Both end sets have {}, which can serve as Z.", first.digit),
    });
    let step = kind.step(judge.board, path);
    match judge.stray(&step) {
        Some(target) if !is_ring && target.digit == first.digit => unseen(target, first.cells | last.cells),
        _ => Ok(step),
    }
}
