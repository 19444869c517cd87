//! The conditions of chains that are claimed by their cells.

use super::Fault;
use super::judge::{ClaimJudge, Ruling, refuse_removal, unseen};
use super::paths::{self, Rows};
use crate::engine::explain::Role;
use crate::engine::explain::words::{and, capital, count, number, or};
use crate::engine::grid::{Board, Candidate, Cell, CellSet, Constraint, Digit};
use crate::engine::technique::als::{Als, Sets};
use crate::engine::technique::chain::Chain;
use crate::engine::technique::links::{Link, LinkKind, Strong};
use crate::engine::technique::{Cancel, Pattern, Scene, Technique, single_digit};
use crate::teaching::coach::a_or_an;
use crate::teaching::coach::chaining::{ChainKind, Stock, cells_of, links_through};
use crate::teaching::coach::conditions::{culprit, fail, misshapen, sized};

/// A longer chain's order is left to the board to show.
const NAMED: usize = 8;
/// More cells than this have too many orders to try.
const MOST_CELLS: usize = 32;
/// Three strong links with no cell in common.
const MOST_IN_A_WING: usize = 6;

/// An XY-Chain or a Remote Pair.
pub fn of_cells(judge: &mut ClaimJudge) -> Ruling {
    let is_remote = judge.technique() == Technique::RemotePair;
    let cells = at_least(judge, if is_remote { 4 } else { 3 })?;
    for cell in cells {
        sized(judge.board, cell, 2)
            .map_err(|unmet| unmet.under("each cell of this chain needs exactly two candidates"))?;
    }
    let digits = judge.board.marks_in(cells);
    if is_remote && digits.len() > 2 {
        let strangers = judge.spare_digits(cells, digits.len() - 2);
        let odd = judge.holders(strangers, cells);
        let text = format!(
            "Every cell needs the same two candidates, but there is {} in {}.",
            and(strangers),
            culprit(and(odd))
        );
        return fail(Fault::ExtraCandidate, text, odd, strangers);
    }
    judge.stated_among(digits)?;
    judge.tick(if is_remote {
        format!("Every cell has just {}.", and(digits))
    } else {
        "Every cell has exactly two candidates.".to_owned()
    });
    let orders = in_order(judge, &links_within(judge.board, Stock::Cells, cells), Stock::Cells)?;
    judge.best(orders, |judge, links| {
        let chain = Chain { links };
        let route = trace(judge, &chain);
        if is_remote {
            judge.tick(format!("Each cell sees the next{route}."));
            return remote_pair(judge, chain);
        }
        judge.tick(format!("Each cell sees the next and shares a digit with it{route}."));
        same_ends(judge, chain)
    })
}

fn remote_pair(judge: &ClaimJudge, chain: Chain) -> Ruling {
    let ([odd, even], step) = (chain.alternate_cells(), step_as_named(judge, &chain)?);
    match judge.stray(&step) {
        Some(target) if judge.board.marks_in(odd).contains(target.digit) => {
            let unseen = if target.cell.peers().intersects(odd) { even } else { odd };
            let reason =
                format!("what goes must see an odd and an even cell of the chain, and it sees none of {}", and(unseen));
            refuse_removal(Fault::TargetUnseen, target, reason)
        }
        _ => Ok(step),
    }
}

fn same_ends(judge: &mut ClaimJudge, chain: Chain) -> Ruling {
    let step = conclude(judge, &chain);
    let (digit, ends) = (chain.first().digit, chain.first().cells | chain.last().cells);
    if digit == chain.last().digit {
        judge.tick(format!("Both ends, {}, are left with {digit}.", and(ends))).digit(Role::On, digit, ends);
    }
    step
}

/// An X-Chain, or one of the named patterns of two strong links.
pub fn of_digit(judge: &mut ClaimJudge) -> Ruling {
    let is_short = judge.technique() != Technique::XChain;
    let cells = if is_short { judge.open_cells(4)? } else { at_least(judge, 3)? };
    judge.best(judge.likely_digits(cells)?, |judge, digit| {
        judge.keep().digit(Role::On, digit, cells);
        let all = through_houses(judge.board, cells, digit);
        let is_strong = |link: &&Link| link.reason.truth().is_some_and(|truth| judge.board.options(truth).len() == 2);
        let strong: Vec<_> = all.iter().filter(is_strong).copied().collect();
        // Where the strong links make no chain, the others show which link the player took for strong.
        let orders = match paths::search(judge, &strong, Stock::Houses, |path| is_whole(path, cells))? {
            Rows::Complete(orders) => orders,
            Rows::Broken(_) => in_order(judge, &all, Stock::Houses)?,
        };
        judge.best(orders, |judge, links| {
            let chain = Chain { links };
            let route = trace(judge, &chain);
            judge.tick(format!("Each cell has {digit} and sees the next{route}."));
            chain.links.iter().try_for_each(|link| strong_link(judge, link))?;
            if is_short { named(judge, &chain) } else { conclude(judge, &chain) }
        })
    })
}

fn strong_link(judge: &mut ClaimJudge, link: &Link) -> Ruling<()> {
    let Strong::Truth(Constraint::House(house, digit)) = link.reason else { return Ok(()) };
    judge.keep().cells(Role::Area, house.cells());
    judge.strong_link(digit, link.off.cells | link.on.cells)
}

/// Gives two joined strong links the name that their shape has.
fn named(judge: &mut ClaimJudge, chain: &Chain) -> Ruling {
    let (ends, digit, cells) = (chain.first().cells | chain.last().cells, chain.first().digit, cells_of(&chain.links));
    let is_it = |pattern: &Pattern| {
        matches!(pattern, Pattern::SingleDigit(single_digit::Pattern::Turbot { digit: found, links: [a, b] })
            if *found == digit && a.cells() | b.cells() == cells && CellSet::of(a.outer).with(b.outer) == ends)
    };
    for name in [judge.technique(), Technique::Skyscraper, Technique::TwoStringKite, Technique::TurbotFish] {
        judge.name = name;
        let step = judge.found(is_it);
        if step.is_some() && judge.stray(&step).is_none() {
            return Ok(step);
        }
    }
    judge.name = Technique::XChain;
    conclude(judge, chain)
}

/// Tries each way to run strong and weak links in turn through all the marked cells.
fn each_order(judge: &mut ClaimJudge, links: &[Link], read: impl Fn(&mut ClaimJudge, Chain) -> Ruling) -> Ruling {
    let orders = in_order(judge, links, Stock::Any)?;
    judge.best(orders, |judge, links| {
        let chain = Chain { links };
        let route = trace(judge, &chain);
        judge.tick(format!("Strong and weak links alternate through the cells{route}."));
        read(judge, chain)
    })
}

/// An AIC or an AIC ring.
pub fn mixed(judge: &mut ClaimJudge) -> Ruling {
    let cells = at_least(judge, 2)?;
    each_order(judge, &links_within(judge.board, Stock::Plain, cells), |judge, chain| match judge.technique() {
        Technique::AicRing => conclude(judge, &chain),
        _ => as_aic(judge, chain),
    })
}

fn as_aic(judge: &mut ClaimJudge, chain: Chain) -> Ruling {
    judge.name = ChainKind::broadest(&chain.links).technique;
    conclude(judge, &chain)
}

/// An M-, S-, L- or H-Wing.
pub fn named_wing(judge: &mut ClaimJudge) -> Ruling {
    let cells = at_least(judge, 3)?;
    if cells.len() > MOST_IN_A_WING {
        let text = format!("Three strong links take six cells at most, and you marked {}.", number(cells.len()));
        return misshapen(Fault::CellCount, text, cells);
    }
    each_order(judge, &links_within(judge.board, Stock::Plain, cells), |judge, chain| {
        if chain.links.len() == 3 {
            judge.tick("It has three strong links.");
        }
        judge.name = ChainKind::fitting(&chain.links, ChainKind::is_wing).map_or(judge.name, |kind| kind.technique);
        conclude(judge, &chain)
    })
}

/// An AIC with groups, or with almost locked sets too.
pub fn grouped(judge: &mut ClaimJudge) -> Ruling {
    let (cells, board) = (at_least(judge, 3)?, judge.board);
    let (cancel, has_sets) = (Cancel::default(), judge.technique() == Technique::AlsAic);
    let scene = Scene::new(board, &cancel);
    let is_almost_locked = |set: &Als| {
        set.spare() == 1
            && set.cells.has_several()
            && set.digits.iter().all(|digit| set.group(board, digit).holds_one_at_most())
    };
    let sets: Vec<_> = match &judge.claim.sets[..] {
        _ if !has_sets => Vec::new(),
        [_] => Sets::of(&scene).iter().filter(|set| set.cells.is_subset(cells) && is_almost_locked(set)).collect(),
        marked => marked.iter().map(|&set| Als::new(board, set)).filter(is_almost_locked).collect(),
    };
    let mut links = links_within(board, Stock::Grouped, cells);
    links.extend(links_through(board, sets));
    each_order(judge, &links, as_aic)
}

/// The strong links that keep to the cells, in both directions.
pub fn links_within(board: &Board, stock: Stock, cells: CellSet) -> Vec<Link> {
    let mut links = stock.links(board);
    links.retain(|&link| cells_of(&[link]).is_subset(cells));
    links
}

/// The step of a chain that must be of the kind that the judge has named.
fn step_as_named(judge: &ClaimJudge, chain: &Chain) -> Ruling {
    let Some(kind) = ChainKind::of(judge.name) else { return Ok(None) };
    kind.check(&chain.links)?;
    Ok(kind.step(judge.board, &chain.links))
}

fn conclude(judge: &ClaimJudge, chain: &Chain) -> Ruling {
    let (first, last, step) = (chain.first(), chain.last(), step_as_named(judge, chain)?);
    match judge.stray(&step) {
        Some(target) if target.digit == first.digit && target.digit == last.digit => {
            unseen(target, first.cells | last.cells)
        }
        _ => Ok(step),
    }
}

fn at_least(judge: &mut ClaimJudge, fewest: usize) -> Ruling<CellSet> {
    let cells = judge.open_cells(None)?;
    if cells.len() > MOST_CELLS {
        return misshapen(Fault::Unproved, paths::TOO_MANY, cells);
    }
    if cells.len() < fewest {
        let text = format!(
            "{} takes {} or more, and you marked {}.",
            capital(a_or_an(judge.technique())),
            count(fewest, "cell"),
            number(cells.len())
        );
        return misshapen(Fault::CellCount, text, cells);
    }
    Ok(cells)
}

fn is_whole(path: &[Link], cells: CellSet) -> bool {
    path.len() >= 2 && cells_of(path) == cells
}

/// The ways to run a chain through all the marked cells.
fn in_order(judge: &mut ClaimJudge, links: &[Link], stock: Stock) -> Ruling<Vec<Vec<Link>>> {
    let cells = judge.claim.cells();
    let longest = match paths::search(judge, links, stock, |path| is_whole(path, cells))? {
        Rows::Complete(orders) => return Ok(orders),
        Rows::Broken(longest) => longest,
    };
    let left = cells - cells_of(&longest);
    let Some(end) = longest.last().map(|link| link.on).filter(|_| !left.is_empty()) else {
        return misshapen(Fault::BrokenLink, "No chain of strong and weak links runs through these cells.", cells);
    };
    trace(judge, &Chain { links: longest });
    let (next, digit) = (culprit(or(left)), end.digit);
    let is_blind = !end.cells.any_peers().intersects(judge.holders(digit, left));
    let reason = if is_blind {
        format!("which sees no {digit} in {next}")
    } else {
        format!("and no strong link leads on to {next}")
    };
    let text = format!("The cells do not form one chain. The longest ends at the {digit} in {}, {reason}.", end.cells);
    misshapen(Fault::BrokenLink, text, left)
}

/// Draws the chain's links, and names its cells in order if they are few.
fn trace(judge: &mut ClaimJudge, chain: &Chain) -> String {
    let mut route: Vec<Cell> = chain.links.iter().flat_map(|link| link.off.cells.iter().chain(link.on.cells)).collect();
    route.dedup();
    for (at, link) in chain.links.iter().enumerate() {
        chain.links[..at]
            .last()
            .into_iter()
            .for_each(|before| _ = judge.keep().link(LinkKind::Weak, before.on, link.off));
        judge.keep().link(LinkKind::Strong, link.off, link.on);
    }
    let names: Vec<_> = route.iter().map(Cell::to_string).collect();
    if route.len() <= NAMED { format!(": {}", names.join(", ")) } else { String::new() }
}

/// A link for every two of the cells that share a house, whether or not it is strong.
fn through_houses(board: &Board, cells: CellSet, digit: Digit) -> Vec<Link> {
    let link = |off: Cell, on: Cell| {
        let homes = (off.house_set() & on.house_set()).iter().map(|house| Constraint::House(house, digit));
        let reason = Strong::Truth(homes.min_by_key(|&home| board.options(home).len())?);
        Some(Link { off: Candidate::new(off, digit).into(), on: Candidate::new(on, digit).into(), reason })
    };
    cells.iter().flat_map(|off| cells.without(off).iter().filter_map(move |on| link(off, on))).collect()
}
