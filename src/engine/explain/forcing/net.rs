//! Nets: one numbered fact to a frame, and each inner net as a folded lemma.

use super::facts::Facts;
use super::statements::{Emptied, confined, one_of_them, recalled, supposing, tried};
use crate::engine::explain::statement::{Line, Value, clashes, empty, forced, is, is_not, ruled_out, say, target};
use crate::engine::explain::words::{capital, count};
use crate::engine::explain::{Role, Story, by_lemma, prove_lemma};
use crate::engine::grid::{Board, Candidate, CandidateSet, Constraint};
use crate::engine::technique::forcing::{Argument, Citation, Cited, DeadEnd, Inference, Locked, Net};
use crate::engine::technique::lemma::{Clause, Ground, Lemma};
use crate::engine::technique::{Family, Step, Technique};

/// The links of a larger net would hide the board, so each of its frames draws only its own.
const MOST_LINES_DRAWN: usize = 24;
/// The candidates that one sentence names.
const MOST_NAMED: usize = 6;

pub fn tell(story: &mut Story, board: &Board, step: &Step, Argument { net, ends, proved }: &Argument) {
    let (digit, block) = (net.assumed.digit, net.assumed.cell.block());
    let follow =
        if step.technique == Technique::Nishio { format!("the other {digit}s") } else { "what it forces".to_owned() };
    story.nudge(format!("Suppose one of the places for {digit} in {block}, and follow {follow}."), block.cells());
    let emptied = Emptied::default();
    story.idea(idea(step, net, *ends, &emptied));
    for lemma in net.lemmas() {
        if proved.contains(lemma) { recall(story, board, lemma) } else { prove_lemma(story, board, lemma) }
    }
    let mut teller = Teller { board, needed: looked_at(net), facts: Facts::new(net.size() <= MOST_LINES_DRAWN) };
    let inferences = teller.what_holds_anyway(story, &net.inferences);
    match *ends {
        None => teller.suppose(story, net),
        Some(ends) => _ = story.tell(say!("{}.", supposing(teller.facts.add(ends, ends), Value::False(ends)))),
    }
    teller.follow(story, &inferences, &net.end, &emptied);
    story.keep_supposed();
    story.keep().cells(Role::Pivot, ends.map_or(net.assumed.cell.into(), |ends| ends.cells()));
    if let DeadEnd::Emptied(truth) = net.end {
        story.keep().cells(Role::Fin, board.options(truth).cells());
    }
    match *ends {
        Some(ends) if step.placements.is_empty() => {
            story.end(say!("So {}. {}.", is(ends).after_all(), clashes(step.eliminations, ends)))
        }
        Some(_) | None => {
            story.end_supposition();
            story.end(say!("So the supposition is wrong."));
        }
    }
}

fn idea(step: &Step, net: &Net, ends: Option<CandidateSet>, emptied: &Emptied) -> Line {
    let (trial, result) = match ends {
        None => (say!("Try {}", tried(net.assumed.into())), is_not(net.assumed).role(Role::Eliminate).into()),
        Some(ends) if ends.len() == 1 => (say!("Try doing without {}", tried(ends)), is(ends).role(Role::Place).into()),
        Some(ends) => {
            (say!("Try doing without {}", tried(ends)), say!("{}, which {}", one_of_them(ends), target(step)))
        }
    };
    let course = match step.technique == Technique::Nishio {
        true => say!("that digit alone: {}", outcome(net, emptied)),
        false if net.cases() > 0 => say!("what that forces: it splits into cases, and each ends in a contradiction"),
        false => say!("what that forces: {}", outcome(net, emptied)),
    };
    say!("{} and follow {}. So {}.", trial, course, result)
}

/// `row 4 would have no place for 2`; `the tridagon could not be filled`.
fn outcome(net: &Net, emptied: &Emptied) -> Line {
    match &net.end {
        DeadEnd::Emptied(truth) => emptied.recall(*truth).into(),
        DeadEnd::Violated(citation) if matches!(citation.lemma, Lemma::Deadly(_)) => {
            "the deadly pattern would have no way out".into()
        }
        DeadEnd::Violated(citation) => format!("the {} could not be filled", citation.lemma.name()).into(),
    }
}

fn recall(story: &mut Story, board: &Board, lemma: &Lemma) {
    let strong_set = lemma.clauses(board).into_iter().find(|clause| clause.ground == Ground::StrongSet);
    let says = strong_set.map(|clause| say!(", so {}", is(clause.options)));
    story.tell(say!("An earlier step showed {}{}.", recalled(lemma), says));
}

/// The candidates that a net's lines need to be gone, among others.
fn looked_at(net: &Net) -> CandidateSet {
    let of_line = |inference: &Inference| match inference {
        Inference::Single(_, truth) => truth.candidates(),
        Inference::Locked(locked) => locked.sides()[0] - locked.sides()[1],
        Inference::Cited(cited) => cited.citation.clause.options,
        Inference::Refuted(inner) => looked_at(inner),
    };
    let of_end = match &net.end {
        DeadEnd::Emptied(truth) => truth.candidates(),
        DeadEnd::Violated(citation) => citation.clause.options,
    };
    net.inferences.iter().map(of_line).chain([of_end]).collect()
}

/// The next inference, if both deny a candidate outright, on one ground and given the same.
fn denied_alike<'a>(first: &Cited, next: &'a Inference) -> Option<&'a Cited> {
    let Inference::Cited(next) = next else { return None };
    let basis = |cited: &Cited| {
        let Clause { given, options, ground } = cited.citation.clause;
        options.is_empty().then_some((given - cited.denied, given.digits(), ground))
    };
    (first.citation.lemma == next.citation.lemma && basis(first)? == basis(next)?).then_some(next)
}

struct Teller<'a> {
    board: &'a Board,
    /// The candidates whose removal some line of the net relies on.
    needed: CandidateSet,
    facts: Facts,
}

impl Teller<'_> {
    /// Tells the singles that need no supposition, and returns the other inferences.
    fn what_holds_anyway<'a>(&mut self, story: &mut Story, inferences: &'a [Inference]) -> Vec<&'a Inference> {
        let mut rest = Vec::new();
        for inference in inferences {
            match *inference {
                Inference::Single(single, truth) if self.left_in(truth) == single.into() => {
                    let reasons = self.facts.reasons(": ", self.board.options(truth) - single.into(), Some(truth));
                    story.tell(say!(
                        "{} In any case, {}{}.",
                        self.facts.add_true(single),
                        forced(truth, single),
                        reasons
                    ));
                    story.keep().candidates(Role::SetB, single);
                }
                _ => rest.push(inference),
            }
        }
        rest
    }

    fn left_in(&self, truth: Constraint) -> CandidateSet {
        self.board.options(truth) - self.facts.blocked()
    }

    /// Opens a whole step, and says which of the candidates that the supposition rules out will matter.
    fn suppose(&mut self, story: &mut Story, net: &Net) {
        let rivals = net.assumed.rivals() & *self.board.live();
        let used = (rivals & looked_at(net)) - self.facts.blocked();
        let mut rest = used.iter().peekable();
        let mut says = Line::default();
        while rest.peek().is_some() {
            let opening = if rest.peek() == used.first().as_ref() { "That" } else { "It also" };
            says = says.then(say!(" {} {}.", opening, ruled_out(rest.by_ref().take(MOST_NAMED).collect())));
        }
        let line = say!("{}.{}", supposing(self.facts.add_true(net.assumed), Value::True(net.assumed.into())), says);
        story.tell(line).candidates(Role::Off, rivals).cells(Role::Pivot, net.assumed.cell);
    }

    fn follow(&mut self, story: &mut Story, inferences: &[&Inference], end: &DeadEnd, emptied: &Emptied) {
        let (mut split, mut rest) = (None, inferences);
        while let [inference, later @ ..] = rest {
            let from_here = std::mem::replace(&mut rest, later);
            match inference {
                &&Inference::Single(single, truth) if split.take() == Some(truth) => {
                    story.tell(say!("{} That leaves the last case: {}.", self.facts.add_true(single), is(single)));
                }
                &&Inference::Single(single, truth) => self.single(story, single, truth),
                Inference::Locked(locked) => {
                    self.locked(story, locked);
                    // A pair or a triple in a line may lie in a box as well.
                    if let [Inference::Locked(again), later @ ..] = later
                        && again.bases == locked.bases
                    {
                        rest = later;
                        let effect = self.effect(again);
                        story.tell(say!("{} Likewise, {}.{}", self.add_lock(again), confined(again), effect));
                    }
                }
                Inference::Cited(cited) => {
                    let alike: Vec<_> = later.iter().map_while(|next| denied_alike(cited, next)).collect();
                    rest = &later[alike.len()..];
                    self.cited(story, cited, &alike);
                }
                Inference::Refuted(inner) => {
                    split = split.or_else(|| self.split(story, from_here));
                    self.refuted(story, inner);
                }
            }
        }
        story.tell(match end {
            &DeadEnd::Emptied(truth) => {
                let reasons = self.facts.reasons(": ", self.board.options(truth), Some(truth));
                say!("Now {}{}{}.", empty(truth), emptied.note(truth), reasons)
            }
            DeadEnd::Violated(citation) => {
                let Citation { lemma, clause } = &**citation;
                let (ground, mut clash) =
                    (by_lemma(self.board, lemma, *clause, Vec::new()), self.facts.restated(clause.given));
                if !clause.options.is_empty() {
                    clash.push(say!("{}{}", is_not(clause.options), self.facts.reasons(": ", clause.options, None)));
                }
                say!("{}. Yet {}. That is impossible.", ground, Line::list(clash, ", ", ", and "))
            }
        });
    }

    fn single(&mut self, story: &mut Story, single: Candidate, truth: Constraint) {
        let reasons = self.facts.leaving(single, truth, self.board.options(truth) - single.into());
        story
            .tell(say!("{} {}{}.", self.facts.add_true(single), forced(truth, single), reasons))
            .cells(Role::Pivot, single.cell);
    }

    fn locked(&mut self, story: &mut Story, locked: &Locked) {
        let [bases, covers] = locked.sides().map(|side| side & *self.board.live());
        let is_crossing = locked.technique.family() == Family::Intersection;
        let name = match locked.technique.family() {
            Family::Subset => capital(locked.technique.name().to_lowercase()),
            _ if is_crossing => "Locked candidates".to_owned(),
            _ => locked.technique.name().to_owned(),
        };
        let reasons = self.facts.reasons(", as ", bases - covers, Some(locked.bases[0]).filter(|_| is_crossing));
        let effect = self.effect(locked);
        story.tell(say!("{} {}: {}{}.{}", self.add_lock(locked), name, confined(locked), reasons, effect));
    }

    /// What a lock removes that will matter, as a sentence.
    fn effect(&self, locked: &Locked) -> Option<Line> {
        let [bases, covers] = locked.sides().map(|side| side & *self.board.live());
        let removed = ((covers - bases) & self.needed) - self.facts.blocked();
        (!removed.is_empty()).then(|| say!(" That {}.", ruled_out(removed)))
    }

    fn add_lock(&mut self, locked: &Locked) -> Line {
        let [bases, covers] = locked.sides().map(|side| side & *self.board.live());
        self.facts.add(bases & covers, covers - bases).into()
    }

    /// Tells what a lemma gives, together with the denials that follow it on the same ground.
    fn cited(&mut self, story: &mut Story, &Cited { ref citation, left, denied }: &Cited, alike: &[&Cited]) {
        let Citation { lemma, clause } = &**citation;
        let ground = by_lemma(self.board, lemma, *clause, alike.iter().map(|other| other.citation.clause).collect());
        let denied = alike.iter().fold(denied, |all, other| all | other.denied);
        let (open, result) = if left.is_empty() { (denied, is_not(denied)) } else { (left, is(left)) };
        let decided = self.decided(*clause, open);
        let number = match left.first().filter(|_| denied.is_empty()) {
            Some(last) => self.facts.add_true(last),
            None => self.facts.add(open, denied),
        };
        story.tell(say!("{} {}. So {}{}.", number, ground, result, decided));
    }

    /// `, given (3): (2) rules out 4 in r3c7`: what has decided all of a clause but `open`.
    fn decided(&self, clause: Clause, open: CandidateSet) -> Line {
        self.facts.given(clause.given - open).then(self.facts.reasons(": ", clause.options - open, None))
    }

    /// Announces the cases, if these inferences refute all but one candidate of a truth and then place that one.
    fn split(&self, story: &mut Story, inferences: &[&Inference]) -> Option<Constraint> {
        let assumed =
            |inference: &&Inference| if let Inference::Refuted(inner) = inference { Some(inner.assumed) } else { None };
        let refuted: CandidateSet = inferences.iter().map_while(assumed).collect();
        let &&Inference::Single(last, truth) = inferences.get(refuted.len())? else { return None };
        let cases = Some(refuted | last.into()).filter(|&cases| cases == self.left_in(truth))?;
        let reasons = self.facts.reasons(": ", self.board.options(truth) - cases, Some(truth));
        story.tell(say!(
            "There are {} to try. {}{}.",
            count(cases.len(), "case").to_string(),
            forced(truth, cases),
            reasons
        ));
        Some(truth)
    }

    fn refuted(&mut self, story: &mut Story, inner: &Net) {
        let (mut teller, emptied, assumed) =
            (Teller { facts: self.facts.clone(), ..*self }, Emptied::default(), inner.assumed);
        let line = say!(
            "{} {}, or else {}.",
            self.facts.add(assumed.into(), assumed.into()),
            is_not(assumed),
            outcome(inner, &emptied)
        );
        // The inner net numbers on from its conclusion, which it may not use.
        teller.facts.number_after(&self.facts);
        let proof = |story: &mut Story| {
            let rivals = assumed.rivals() & *teller.board.live();
            let line = say!("{}.", supposing(teller.facts.add_true(assumed), Value::True(assumed.into())));
            story.tell(line).candidates(Role::Off, rivals).cells(Role::Pivot, assumed.cell);
            teller.follow(story, &inner.inferences.iter().collect::<Vec<_>>(), &inner.end, &emptied);
        };
        story.prove(line, proof).cells(Role::Pivot, assumed.cell);
        self.facts.number_after(&teller.facts);
    }
}
