//! Searching for two almost locked sets that touch: ALS-XZ in both forms, and the WXYZ-Wing.

use super::stage::{HuntStage, Method, Site, fit, require};
use crate::engine::explain::words::{and, count, or};
use crate::engine::explain::{Role, paint};
use crate::engine::grid::{Board, CellSet, Digit, DigitSet, House};
use crate::engine::technique::als::{Als, LinkedPair, Pattern as Sets};
use crate::engine::technique::wing::Pattern as Wing;
use crate::engine::technique::{Pattern, Step, Technique};
use crate::teaching::coach::conditions::{almost_locked, restricted_common, tally};
use crate::teaching::course::question::Reply::{self, Cells};

pub const PAIR: Method = Method::listed(trails, stage);

fn trails(board: &Board, step: &Step) -> Vec<Vec<Reply>> {
    let (mut sets, commons) = match &step.pattern {
        Pattern::Als(Sets::Pair(pair)) => (pair.sets.map(|set| set.cells), pair.restricted),
        Pattern::Wing(Wing::Wxyz { wing, body, x, .. }) => ([(*wing).into(), body.cells], (*x).into()),
        _ => return Vec::new(),
    };
    sets.sort_by_key(|cells| cells.len());
    let shared = board.marks_in(sets[0]) & board.marks_in(sets[1]);
    let seconds = if commons.has_several() { commons } else { shared & step.eliminations.digits() };
    let digits = commons.iter().flat_map(|x| seconds.without(x).iter().map(move |z| (x, z)));
    let orders = [sets, [sets[1], sets[0]]].into_iter();
    orders
        .flat_map(|[a, b]| digits.clone().map(move |(x, z)| vec![Cells(a), Reply::Digit(x), Cells(b), Reply::Digit(z)]))
        .collect()
}

fn stage(site: &Site) -> Option<HuntStage> {
    let (board, technique) = (site.board, site.technique());
    let is_double = technique == Technique::DoublyLinkedAlsXz;
    Some(match *site.picks {
        [] => first_set(board, technique, trails(&board, site.step).first()?.first()?.cells().len()),
        [Cells(a)] => bridge(board, Als::new(&board, a)),
        [Cells(a), Reply::Digit(x)] => second_set(board, technique, Als::new(&board, a), x),
        [Cells(a), Reply::Digit(x), Cells(b)] if is_double => {
            let check = move |digit| {
                require(digit != x, || format!("{x} is the first. Find another."))?;
                restricted_common(&board, digit, [a, b])?;
                Ok(fit(format!("One set gets {x} and the other {digit}, so both are locked."), ""))
            };
            HuntStage::digit(check).lighting(Role::Fin, x, a | b).asking(
                "Which other digit can only one of the sets hold?",
                "For each digit that both have, see whether all its places in one see all in the other.",
            )
        }
        [Cells(a), Reply::Digit(x), Cells(b)] => target_digit(board, [a, b], x),
        [Cells(a), Reply::Digit(x), Cells(b), Reply::Digit(z)] if is_double => {
            HuntStage::result().lighting(Role::Fin, DigitSet::of(x).with(z), a | b).asking(
                "Both sets are locked. What goes?",
                format!("Strike {x} and {z} where they see all their places in both sets. Strike each other digit where it sees all its places in one."),
            )
        }
        [Cells(a), Reply::Digit(x), Cells(b), Reply::Digit(z)] => {
            HuntStage::result().about(z).lighting(Role::Fin, x, a | b).lighting(Role::On, z, a | b).asking(
                format!("One set goes without {x}, locks, and must use {}. What goes?", paint(Role::On, format!("its {z}"))),
                format!("Strike each {z} that sees all of {}.", and((a | b) & board.places(z))),
            )
        }
        _ => return None,
    })
}

/// `size` is that of the tutor's own first set.
fn first_set(board: Board, technique: Technique, size: usize) -> HuntStage {
    let check = move |cells| {
        let a = almost_locked(&board, cells, "That")?;
        let barren = idle_partner(&board, a, a.digits)
            .unwrap_or_else(|| format!("But whichever digit it holds, no set locks that makes {technique} with it."));
        Ok(fit(format!("That is almost locked: {}.", tally(a)), barren))
    };
    let small = board.open() - board.with_more_marks_than(3);
    let tries = board.bivalue().iter().chain(small - board.bivalue());
    HuntStage::cells(Role::SetA, check).trying(tries.map(|cell| Cells(cell.into()))).asking(
        format!(
            "Start small. Mark {}: one cell with two digits, or two cells of a house with three.",
            paint(Role::SetA, "a set A")
        ),
        format!("Prefer digits that come up again among the small cells of one house. A try costs nothing. Here {} will do.", count(size, "cell")),
    )
}

/// Tells of the smallest set that one of `bridges` joins to `a`, and that has a Z for which there is no target.
fn idle_partner(board: &Board, a: Als, bridges: DigitSet) -> Option<String> {
    let groups = House::all().flat_map(|house| ((board.open() & house.cells()) - a.cells).subsets());
    let apart = groups.filter(|&cells| !cells.is_empty() && (cells | a.cells).common_houses().is_empty());
    let sets = apart.map(|cells| Als::new(board, cells)).filter(|b| b.digits.len() == b.cells.len() + 1);
    let idle = sets.filter_map(|b| {
        let pair = LinkedPair::new(board, a, b).filter(|pair| pair.eliminations(board).is_empty())?;
        let x = pair.restricted.single().filter(|&x| bridges.contains(x))?;
        Some((b.cells, x, (a.digits & b.digits).without(x).first()?))
    });
    let (cells, x, z) = idle.min_by_key(|(cells, ..)| cells.len())?;
    Some(format!("Its {x} would lock {}, and both sets have {z}. But no other {z} sees all of theirs.", and(cells)))
}

fn bridge(board: Board, a: Als) -> HuntStage {
    let check = move |x| {
        require(a.digits.contains(x), || format!("X must be a digit of A: {}.", or(a.digits)))?;
        let seers = a.seers(&board, x);
        Ok(match seers.is_empty() {
            true => fit("", format!("No other {x} sees every {x} of A, so {x} leads nowhere.")),
            false => fit(
                format!("If A holds {x}, it takes {x} from {} in sight.", count(seers.len(), "cell")),
                idle_partner(&board, a, x.into()).unwrap_or_else(|| "But that locks no set that is of use.".into()),
            ),
        })
    };
    HuntStage::digit(check).trying(a.digits.iter().map(Reply::Digit)).asking(
        format!("Choose a digit of A as {}, the bridge to a second set: {}.", paint(Role::Fin, "X"), or(a.digits)),
        "Suppose that A holds it. Would a cell in sight be left a single, or part of a naked pair or triple?",
    )
}

fn second_set(board: Board, technique: Technique, a: Als, x: Digit) -> HuntStage {
    let check = move |cells| {
        let b = almost_locked(&board, cells, "That")?;
        restricted_common(&board, x, [a.cells, cells])?;
        let said = format!("B is {}. Every {x} in A sees every {x} in B, so only one of them can hold it.", tally(b));
        Ok(fit(said, "").claiming(technique, [a.cells, cells], DigitSet::EMPTY))
    };
    let others = or(a.digits.without(x));
    HuntStage::cells(Role::SetB, check).lighting(Role::Fin, x, a.cells | a.seers(&board, x)).asking(
        format!(
            "{} is {}. Mark {} around {}: n cells of one house with n+1 digits, among them {x} and {others}.",
            paint(Role::SetA, "A"),
            and(a.cells),
            paint(Role::SetB, "a set B"),
            paint(Role::Fin, format!("a lit {x}"))
        ),
        format!("Imagine the lit {x}s gone. Which cells become a naked pair, triple or quad with {others} in it?"),
    )
}

fn target_digit(board: Board, [a, b]: [CellSet; 2], x: Digit) -> HuntStage {
    let check = move |z| {
        require(z != x, || format!("{x} is the bridge, and may end up in neither set. Z is another digit."))?;
        require((board.marks_in(a) & board.marks_in(b)).contains(z), || format!("{z} is not in both sets."))?;
        let holders = (a | b) & board.places(z);
        Ok(fit(format!("Both sets have {z}, in {}.", and(holders)), format!("But no other {z} sees all of those.")))
    };
    HuntStage::digit(check).lighting(Role::Fin, x, a | b).asking(
        format!("Which other digit do both sets have? That is {}.", paint(Role::On, "Z")),
        "List the digits of A, and look for each in B.",
    )
}
