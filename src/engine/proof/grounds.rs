//! Building a net from the facts that someone has named, and no others.
//!
//! It serves every notation: a chain, a whip, a fish and a case split all come down to some truths. The net is
//! certified and checked as a finder's is, so nothing here is trusted.

use std::sync::Arc;

use super::locks;
use crate::engine::grid::{Board, Candidate, CandidateSet, Constraint};
use crate::engine::technique::composed::common_rivals;
use crate::engine::technique::forcing::{self, Argument, Citation, Cited, DeadEnd, Inference, Net};
use crate::engine::technique::lemma::Lemma;
use crate::engine::technique::{Pattern, Step, Technique, Work};

/// Cases within cases. A count of many cells goes deepest.
const MOST_NESTING: usize = 16;
/// A longer net is no reading of anyone's step.
const MOST_INFERENCES: usize = 2_000;

/// What an argument may rest on. That rivals are not both true goes without saying.
#[derive(Clone, Debug, Default)]
pub struct Grounds {
    /// In the order in which to try them.
    pub truths: Vec<Constraint>,
    pub lemmas: Vec<Lemma>,
    /// The cases that the writer tries. Others are tried where these run out.
    pub guesses: Vec<Guess>,
}

/// A supposed candidate, and those that are supposed within its case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Guess {
    pub candidate: Candidate,
    pub inner: Vec<Guess>,
}

impl Grounds {
    pub fn add(&mut self, truths: impl IntoIterator<Item = Constraint>) {
        for truth in truths {
            if !self.truths.contains(&truth) {
                self.truths.push(truth);
            }
        }
    }

    /// A net that removes the first of the targets, and any others that the same net serves.
    pub fn removing(&self, board: &Board, targets: &CandidateSet, work: &mut Work) -> Option<Step> {
        let target = targets.first()?;
        let (mut search, mut state) = self.search(board, work);
        let taken = state.place(target);
        let refuted = search.contradict(state, &self.guesses, 0)?;
        let ends = refuted.needs & taken;
        let served = common_rivals(&ends) & *targets;
        let is_shared = ends.len() > 1 && served.len() > 1 && !ends.contains(target);
        let eliminations = if is_shared { served } else { target.into() };
        step(refuted.net(target), Some(ends).filter(|_| is_shared), CandidateSet::EMPTY, eliminations)
    }

    /// A net that places the live candidate.
    pub fn placing(&self, board: &Board, candidate: Candidate, work: &mut Work) -> Option<Step> {
        let (mut search, mut state) = self.search(board, work);
        state.live.remove(candidate);
        let rival = (candidate.rivals() & state.live).first()?;
        let net = search.contradict(state, &self.guesses, 0)?.net(rival);
        step(net, Some(candidate.into()), candidate.into(), CandidateSet::EMPTY)
    }

    /// Every candidate that they show to be false.
    pub fn reach(&self, board: &Board, work: &mut Work) -> CandidateSet {
        let (mut search, start) = self.search(board, work);
        let named = start.open.iter().map(|&truth| board.options(truth));
        let named: CandidateSet = named.chain(search.citations.iter().map(|it| it.clause.options)).collect();
        let near = named.iter().map(Candidate::rivals).collect::<CandidateSet>() & *board.live();
        let is_refuted = |&target: &Candidate| {
            let mut state = start.clone();
            state.place(target);
            search.contradict(state, &self.guesses, 0).is_some()
        };
        near.iter().filter(is_refuted).collect()
    }

    fn search<'a>(&self, board: &'a Board, work: &'a mut Work) -> (GroundsSearch<'a>, State) {
        let mut citations = Vec::new();
        for lemma in &self.lemmas {
            let cite = |clause| Arc::new(Citation { lemma: lemma.clone(), clause });
            citations.extend(lemma.clauses(board).into_iter().map(cite));
        }
        let open = self.truths.iter().copied().filter(|&truth| !board.options(truth).is_empty()).collect();
        (GroundsSearch { board, citations, work }, State { live: *board.live(), placed: CandidateSet::EMPTY, open })
    }
}

fn step(net: Net, ends: Option<CandidateSet>, placements: CandidateSet, eliminations: CandidateSet) -> Option<Step> {
    let technique = if net.cases() == 0 { Technique::ForcingNet } else { Technique::NestedForcingNet };
    let size = Some(net.size()).filter(|&size| size <= MOST_INFERENCES)?;
    let pattern = Pattern::Forcing(forcing::Pattern::Net(Box::new(Argument { ends, ..net.into() })));
    Some(Step { technique, pattern, size, placements, eliminations })
}

/// What is known under some suppositions.
#[derive(Clone)]
struct State {
    /// Neither true nor false yet.
    live: CandidateSet,
    placed: CandidateSet,
    /// The truths that have no true candidate yet.
    open: Vec<Constraint>,
}

impl State {
    /// Returns the candidates that this decides.
    fn place(&mut self, candidate: Candidate) -> CandidateSet {
        let (decided, met) = ((candidate.rivals() | candidate.into()) & self.live, candidate.constraints());
        self.live -= decided;
        self.placed.insert(candidate);
        self.open.retain(|truth| !met.contains(truth));
        decided
    }

    fn remove(&mut self, candidates: CandidateSet) -> CandidateSet {
        let decided = candidates & self.live;
        self.live -= decided;
        decided
    }

    fn count(&self, truth: Constraint) -> usize {
        match truth {
            Constraint::Cell(cell) => self.live.digits_in(cell).len(),
            Constraint::House(house, digit) => (self.live[digit] & house.cells()).len(),
        }
    }
}

struct Event {
    inference: Inference,
    /// What must have been decided before it.
    needs: CandidateSet,
    decides: CandidateSet,
}

struct Contradiction {
    inferences: Vec<Inference>,
    end: DeadEnd,
    needs: CandidateSet,
}

impl Contradiction {
    fn net(self, assumed: Candidate) -> Net {
        Net { assumed, inferences: self.inferences, end: self.end }
    }

    /// Puts in front those of the events that it rests on.
    fn after(mut self, events: Vec<Event>) -> Self {
        let mut used = Vec::new();
        for Event { mut inference, needs, decides } in events.into_iter().rev() {
            if !decides.intersects(&self.needs) {
                continue;
            }
            if let Inference::Cited(cited) = &mut inference {
                cited.denied &= self.needs;
            }
            self.needs = (self.needs - decides) | needs;
            used.push(inference);
        }
        self.inferences.splice(..0, used.into_iter().rev());
        self
    }
}

struct GroundsSearch<'a> {
    board: &'a Board,
    citations: Vec<Arc<Citation>>,
    work: &'a mut Work,
}

impl GroundsSearch<'_> {
    /// `None` if the grounds can all be met, or the work is spent.
    fn contradict(&mut self, mut state: State, guesses: &[Guess], depth: usize) -> Option<Contradiction> {
        let (mut events, mut guesses) = (Vec::new(), guesses.iter());
        loop {
            self.work.spend(1 + state.open.len() + 4 * self.citations.len());
            (!self.work.is_spent()).then_some(())?;
            let tightest = state.open.iter().map(|&truth| (state.count(truth), truth)).min_by_key(|&(count, _)| count);
            if let Some(end) = self.dead_end(&state, tightest) {
                return Some(end.after(events));
            }
            let single =
                tightest.filter(|&(count, _)| count == 1).and_then(|(_, truth)| self.single(&mut state, truth));
            if let Some(event) = single.or_else(|| self.cite(&mut state)).or_else(|| self.lock(&mut state)) {
                events.push(event);
                continue;
            }
            let written = guesses.find(|guess| state.live.contains(guess.candidate));
            let (case, inner) = match written {
                Some(guess) => (guess.candidate, &guess.inner[..]),
                None => (self.case(&state)?, &[][..]),
            };
            (depth < MOST_NESTING).then_some(())?;
            let mut supposed = state.clone();
            let taken = supposed.place(case);
            let refuted = self.contradict(supposed, inner, depth + 1)?;
            if !refuted.needs.intersects(&taken) {
                return Some(refuted.after(events));
            }
            let (needs, decides) = (refuted.needs - taken, state.remove(case.into()));
            events.push(Event { inference: Inference::Refuted(refuted.net(case)), needs, decides });
        }
    }

    fn dead_end(&self, state: &State, tightest: Option<(usize, Constraint)>) -> Option<Contradiction> {
        let (end, needs) = match tightest {
            Some((0, truth)) => (DeadEnd::Emptied(truth), self.board.options(truth)),
            _ => {
                let citation = self.due(state).find(|it| !it.clause.options.intersects(&state.live))?;
                (DeadEnd::Violated(citation.clone()), citation.clause.given | citation.clause.options)
            }
        };
        Some(Contradiction { inferences: Vec::new(), end, needs })
    }

    /// The citations that ask for one of their options, and have none yet.
    fn due<'s>(&'s self, state: &'s State) -> impl Iterator<Item = &'s Arc<Citation>> {
        let placed = &state.placed;
        self.citations.iter().filter(|it| it.clause.given.is_subset(placed) && !it.clause.options.intersects(placed))
    }

    fn single(&self, state: &mut State, truth: Constraint) -> Option<Event> {
        let options = self.board.options(truth);
        let last = (options & state.live).first()?;
        Some(Event {
            inference: Inference::Single(last, truth),
            needs: options - last.into(),
            decides: state.place(last),
        })
    }

    fn cite(&self, state: &mut State) -> Option<Event> {
        self.citations.iter().find_map(|it| {
            let (left, awaited) = (it.clause.options & state.live, it.clause.given - state.placed);
            (!it.clause.options.intersects(&state.placed)).then_some(())?;
            let denied = match (awaited.len(), left.len()) {
                (0, 1) => CandidateSet::EMPTY,
                (0, _) => Some(common_rivals(&left) & state.live).filter(|denied| !denied.is_empty())?,
                (1, 0) if awaited.is_subset(&state.live) => awaited,
                _ => return None,
            };
            let decides = if denied.is_empty() { state.place(left.first()?) } else { state.remove(denied) };
            let inference = Inference::Cited(Box::new(Cited { citation: it.clone(), left, denied }));
            Some(Event { inference, needs: (it.clause.given | it.clause.options) - left - awaited, decides })
        })
    }

    fn lock(&mut self, state: &mut State) -> Option<Event> {
        self.work.spend(8 * state.open.len());
        let locked = locks::among(&state.open, &state.live)?;
        let [bases, covers] = locked.sides().map(|side| side & *self.board.live());
        Some(Event {
            inference: Inference::Locked(locked),
            needs: bases - covers,
            decides: state.remove(covers - bases),
        })
    }

    /// A candidate of what has the fewest left. Of equals, one that the supposition has touched leads somewhere sooner.
    fn case(&self, state: &State) -> Option<Candidate> {
        let truths = state.open.iter().map(|&truth| self.board.options(truth));
        let all = truths.chain(self.due(state).map(|citation| citation.clause.options));
        let tightest = all.min_by_key(|&options| ((options & state.live).len(), options.is_subset(&state.live)))?;
        (tightest & state.live).first()
    }
}
