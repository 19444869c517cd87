//! Following a chain: suppose one candidate false, and hand that on until the ends remove something.

use super::stage::{Beyond, Checked, HuntStage, Method, Site, StageFit, fit, require};
use crate::engine::explain::words::{braces, or};
use crate::engine::explain::{Role, paint};
use crate::engine::grid::{Board, CandidateSet, CellSet, Constraint, Digit};
use crate::engine::technique::als::{Als, Pattern as Sets};
use crate::engine::technique::links::{Group, Link, LinkKind, Strong};
use crate::engine::technique::{Pattern, Step, Technique};
use crate::teaching::coach::chaining::{ChainKind, Stock};
use crate::teaching::coach::conditions::{almost_locked, link, one_cell, restricted_common, sized, tally};
use crate::teaching::course::question::Reply::{self, Candidates, Cells};

pub const CHAIN: Method = Method { trails, stage, is_listed: false };

const BARREN: &str = "But no chain of this kind goes on from there to remove anything.";

fn set_link(board: &Board, cells: CellSet, off: Digit, on: Digit) -> Link {
    Link { off: Group::within(board, off, cells), on: Group::within(board, on, cells), reason: Strong::of_set(cells) }
}

fn trails(board: &Board, step: &Step) -> Vec<Vec<Reply>> {
    let Some(kind) = ChainKind::of(step.technique) else { return Vec::new() };
    let chains: Vec<Vec<Link>> = match &step.pattern {
        Pattern::Chain(chain) => vec![chain.links.clone()],
        Pattern::Als(Sets::Chain(chain)) => {
            let at_both_ends =
                chain.free_digits(0) & chain.free_digits(chain.sets.len() - 1) & step.eliminations.digits();
            let ends = if chain.is_ring() { chain.commons.last().copied().into_iter().collect() } else { at_both_ends };
            let through = |z| {
                let digits: Vec<_> = [z].into_iter().chain(chain.commons.iter().copied()).chain([z]).collect();
                chain
                    .sets
                    .iter()
                    .zip(digits.windows(2))
                    .map(|(set, pair)| set_link(board, set.cells, pair[0], pair[1]))
                    .collect()
            };
            ends.iter().map(through).collect()
        }
        _ => Vec::new(),
    };
    let picks = |(index, link): (usize, &Link)| match kind.stock.goes_by_sets() {
        true => [
            Some(Cells(link.reason.cells())),
            (index == 0).then_some(Reply::Digit(link.off.digit)),
            Some(Reply::Digit(link.on.digit)),
        ],
        false => [Some(Candidates(link.off.candidates())), Some(Candidates(link.on.candidates())), None],
    };
    chains.iter().map(|links| links.iter().enumerate().flat_map(picks).flatten().collect()).collect()
}

/// A chain as far as it has been followed.
#[derive(Clone)]
struct HuntedChain {
    board: Board,
    kind: ChainKind,
    path: Vec<Link>,
}

fn stage(site: &Site) -> Option<HuntStage> {
    let (board, kind) = (site.board, ChainKind::of(site.technique())?);
    let links: Vec<Link> = match &site.step.pattern {
        Pattern::Chain(chain) => chain.links.clone(),
        _ => set_links(&board, site.picks),
    };
    // By sets the first link takes one pick more, for the digit that it starts from.
    let answered = site.picks.len().saturating_sub(usize::from(kind.stock.goes_by_sets()));
    let walk = HuntedChain { board, kind, path: links[..(answered / 2).min(links.len())].to_vec() };
    let mut stage = match (site.picks, kind.stock.goes_by_sets()) {
        _ if site.is_complete => walk.result()?,
        (&[Cells(cells)], _) => walk.clone().first_digit(cells),
        (&[Cells(cells), Reply::Digit(off)], _) => walk.clone().exit(cells, off),
        (&[.., Cells(cells)], _) => walk.clone().exit(cells, walk.path.last()?.on.digit),
        (_, true) => walk.clone().next_set(),
        (&[.., Candidates(off)], _) if answered % 2 == 1 => walk.clone().far_end(group(&off).ok()?),
        _ => walk.clone().near_end(),
    };
    for link in &walk.path {
        stage.lit.extend([(Role::Off, link.off.candidates()), (Role::On, link.on.candidates())]);
    }
    Some(match walk.path.first().filter(|_| kind.stock == Stock::Houses) {
        Some(link) => stage.about(link.on.digit),
        None => stage,
    })
}

/// The links that picks of sets and digits have completed.
fn set_links(board: &Board, picks: &[Reply]) -> Vec<Link> {
    let sets = picks.iter().map(Reply::cells).filter(|cells| !cells.is_empty());
    let digits: Vec<_> =
        picks.iter().filter_map(|pick| if let Reply::Digit(digit) = pick { Some(*digit) } else { None }).collect();
    sets.zip(digits.windows(2)).map(|(cells, pair)| set_link(board, cells, pair[0], pair[1])).collect()
}

fn group(marked: &CandidateSet) -> Checked<Group> {
    let digit = marked.digits().single().ok_or("Mark one digit at a time.")?;
    Ok(Group { digit, cells: marked[digit] })
}

fn named(group: Group, role: Role) -> String {
    paint(role, format!("the {} in {}", group.digit, group.cells)).to_string()
}

impl HuntedChain {
    /// An answer that is live if some chain goes on through a link that `is_next` accepts.
    fn through(&self, said: String, is_next: impl Fn(&Link) -> bool + 'static) -> StageFit {
        let Self { board, kind, path } = self.clone();
        StageFit {
            beyond: Beyond::Search(Box::new(move || kind.complete(&board, &path, is_next))),
            ..fit(said, BARREN)
        }
    }

    fn options(&self) -> &'static str {
        match self.kind.stock {
            Stock::Houses => "one of a digit's only two places in a house",
            Stock::Cells | Stock::Sets | Stock::Plain => "one of just two options, in a cell or in a house",
            Stock::Grouped => "one of just two options, where a digit's cells in one box and line may count as one",
            Stock::Any => "one of just two options, or all of one digit in an almost locked set",
        }
    }

    fn aim(&self) -> String {
        match self.path.first() {
            Some(first) if self.kind.is_ring() => format!(" Head back toward {}.", first.off.cells),
            Some(first) => {
                format!(" Head for an end that shares a target with the {} in {}.", first.off.digit, first.off.cells)
            }
            None => String::new(),
        }
    }

    fn near_end(self) -> HuntStage {
        let (last, tip) =
            (self.path.last().map(|link| link.on), format!("It must be {}.{}", self.options(), self.aim()));
        let ask = match last {
            Some(on) => format!(
                "So {} is true. Mark a candidate that this rules out, and that starts another strong link.",
                named(on, Role::On)
            ),
            None => "Mark a candidate that starts a strong link. Suppose that it is false.".to_owned(),
        };
        let check = move |marked: CandidateSet| {
            let off = group(&marked)?;
            if let Some(on) = last {
                link(&self.board, LinkKind::Weak, on.into(), off.into())
                    .map_err(|it| it.after("that is no weak link"))?;
                require(self.kind.stock.joins(on, off), || format!("This chain keeps to one digit, {}.", on.digit))?;
            }
            let starts = self.kind.stock.links(&self.board).iter().any(|link| link.off == off);
            require(starts, || {
                format!("No strong link starts from {}. It is not {}.", named(off, Role::Fin), self.options())
            })?;
            Ok(self
                .through(format!("A strong link starts from {}.", named(off, Role::Off)), move |link| link.off == off))
        };
        HuntStage::candidates(Role::Off, check).asking(ask, tip)
    }

    fn far_end(self, off: Group) -> HuntStage {
        let tip = format!("Look in its cell and its houses, for the only other option.{}", self.aim());
        let check = move |marked: CandidateSet| {
            let on = group(&marked)?;
            let known = self.kind.stock.links(&self.board).into_iter().find(|link| (link.off, link.on) == (off, on));
            let Some(link) = known else {
                let strong = link(&self.board, LinkKind::Strong, off.into(), on.into());
                strong.map_err(|unmet| unmet.after("that is no strong link"))?;
                return Err(format!("That link is strong, but in this chain each node is {}.", self.options()));
            };
            let said = match link.reason {
                Strong::Truth(Constraint::Cell(cell)) => format!("{cell} has no other candidate."),
                Strong::Truth(Constraint::House(house, digit)) => {
                    format!("In {house}, the {digit} has no other place.")
                }
                Strong::Set(cells) => {
                    format!("Without its {}, the set {cells} is locked, and needs its {}.", off.digit, on.digit)
                }
            };
            Ok(self.through(said, move |link| (link.off, link.on) == (off, on)))
        };
        HuntStage::candidates(Role::On, check)
            .asking(format!("If {} is false, what must be true? Mark it.", named(off, Role::Off)), tip)
    }

    fn next_set(self) -> HuntStage {
        let (board, last, is_cells) = (self.board, self.path.last().copied(), self.kind.stock == Stock::Cells);
        let sought = if is_cells { "a cell with two candidates" } else { "an almost locked set" };
        let (ask, tip) = match last {
            Some(Link { on, .. }) => (
                format!("So {} is true. Mark {sought} that this takes its {} from.", named(on, Role::On), on.digit),
                format!("Each of its {}s must see that one.{}", on.digit, self.aim()),
            ),
            None => (
                format!("Mark {sought} to start from."),
                "A good start has a digit that is also in several cells around it.".to_owned(),
            ),
        };
        let role = [Role::SetA, Role::SetB, Role::SetC, Role::Pivot][self.path.len() % if is_cells { 2 } else { 4 }];
        let check = move |cells| {
            let said = match is_cells {
                true => format!("{cells} has {}.", braces(sized(&board, one_cell(cells)?, 2)?)),
                false => format!("That is {}.", tally(almost_locked(&board, cells, "That")?)),
            };
            last.map_or(Ok(()), |link| restricted_common(&board, link.on.digit, [link.reason.cells(), cells]))?;
            Ok(self.through(said, move |link| link.reason.cells() == cells))
        };
        HuntStage::cells(role, check)
            .trying_each(board.bivalue() & last.map_or(CellSet::ALL, |it| it.on.cells.common_peers()))
            .asking(ask, tip)
    }

    fn first_digit(self, cells: CellSet) -> HuntStage {
        let digits = self.board.marks_in(cells);
        let tip = match self.kind.is_ring() || self.kind.technique == Technique::RemotePair {
            true => "The chain must come back to this digit.",
            false => "This is the digit that the chain will remove, from cells that see both of its ends.",
        };
        let check = move |off| {
            require(digits.contains(off), || format!("Choose {}.", or(digits)))?;
            Ok(self.through(format!("Suppose that there is no {off} in {cells}."), move |link| {
                link.reason.cells() == cells && link.off.digit == off
            }))
        };
        HuntStage::digit(check).asking(format!("Which digit do you suppose it goes without: {}?", or(digits)), tip)
    }

    fn exit(self, cells: CellSet, off: Digit) -> HuntStage {
        let (rest, aim) = (Als::new(&self.board, cells).digits.without(off), self.aim());
        let (ask, tip) = match rest.has_several() {
            true => (
                format!("Without {off}, the set is locked on {}. Which of these do you follow?", braces(rest)),
                format!("Take one that lies in few cells.{aim}"),
            ),
            false => (format!("If {cells} is not {off}, what is it?"), "It has only one other candidate.".to_owned()),
        };
        let check = move |on| {
            require(rest.contains(on), || format!("Without {off}, that leaves only {}.", or(rest)))?;
            let link = set_link(&self.board, cells, off, on);
            Ok(self.through(format!("Then {} is true.", named(link.on, Role::On)), move |other| *other == link))
        };
        HuntStage::digit(check).lighting(Role::Off, off, cells).asking(ask, tip)
    }

    fn result(&self) -> Option<HuntStage> {
        let (first, last) = (self.path.first()?.off, self.path.last()?.on);
        let ends = format!("Either {} is true, or {} is.", named(first, Role::Off), named(last, Role::On));
        let is_closed = self.kind.is_ring() || (self.kind.stock != Stock::Sets && self.kind.stock.joins(last, first));
        let (ask, tip) = match () {
            () if self.kind.technique == Technique::RemotePair => (
                "The two colors hold opposite digits. What goes?".to_owned(),
                "Strike both digits from cells that see both colors.",
            ),
            () if is_closed => (
                "The chain closes, so each weak link has one true end. What goes?".to_owned(),
                "For each weak link, strike what clashes with both its ends. Any set on the ring is locked too.",
            ),
            () if first == last => (
                format!("If {} is false, it is true. What follows?", named(first, Role::On)),
                "The first candidate of the chain cannot be false. Enter it.",
            ),
            () => (format!("{ends} What goes?"), "Strike every candidate that clashes with both ends."),
        };
        Some(HuntStage::result().asking(ask, tip))
    }
}
