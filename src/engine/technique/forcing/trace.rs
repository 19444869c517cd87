//! Following a change with a record of why, so that the result can be trimmed to a small proof.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::rc::Rc;

use super::lock::{Lock, locks_on};
use super::probe::{self, Agenda, Choice, Options, Truth};
use super::proof::{Event, NetProof, Sequel};
use super::rules::{Effect, NetRules};
use crate::engine::grid::{Candidate, CandidateSet};

/// Marks a candidate that was decided before the trace began, or is not decided yet.
const NO_CAUSE: u16 = u16::MAX;
/// The cause of all that the change itself decides.
const THE_CHANGE: u16 = 0;

/// The events that something rests on: a bit for a single, and two for anything else. Late events share the last bit.
type Support = u64;

/// The order in which things are drawn: twice the number of events that one rests on, plus one of these.
type Rank = u32;
const DEAD_END: Rank = 0;
const SINGLE: Rank = 1;
const VIOLATION: Rank = 2;
const LOCK_OR_CITATION: Rank = 3;

/// A small pattern is proved for the sake of one line, which counts as this many events more.
const SMALL_LEMMA: u32 = 5;

fn rank(support: Support, kind: Rank) -> Rank {
    2 * support.count_ones() + kind
}

#[derive(Clone, Copy)]
enum Pending {
    /// With one candidate left, or none.
    Truth(Truth),
    /// An index into [`Trace::locks`].
    Lock(usize),
    Rule(u16),
}

/// Something listed that is still to be drawn: its rank and then its index, in one number to compare.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Ticket(u64);

impl Ticket {
    fn new(rank: Rank, index: usize) -> Self {
        Self(u64::from(rank) << Rank::BITS | index as u64)
    }

    fn rank(self) -> Rank {
        (self.0 >> Rank::BITS) as Rank
    }

    fn index(self) -> usize {
        self.0 as u32 as usize
    }
}

/// Follows one change at a time, and keeps its buffers from one to the next.
pub struct Tracer {
    /// The board's own options, before any supposition.
    root: Options,
    agenda: Agenda,
    narrowed: [Truth; 512],
}

/// One change and what has followed from it so far.
pub struct Trace<'a> {
    tracer: &'a mut Tracer,
    rules: &'a NetRules,
    story: Record,
    /// The state when locks were last looked for.
    seen: Options,
    supports: Vec<Support>,
    /// For each truth, the events that the candidates it has lost rest on.
    losses: [Support; probe::TRUTHS],
    bits_used: u32,
    locks: Vec<Lock>,
    /// No lock that is still to be looked for comes before this. Most traces end before most locks would matter.
    locks_due: Option<Rank>,
    listed: Vec<(Pending, Support)>,
    queue: BinaryHeap<Reverse<Ticket>>,
    woken: Vec<u16>,
}

/// What has followed from a change, in order.
pub struct Record {
    pub options: Options,
    /// The first event is the change itself, and is not listed.
    events: Vec<Event>,
    /// For each candidate, the event that made it true or false.
    causes: [u16; Candidate::COUNT],
}

pub enum TraceEnd {
    DeadEnd(Record, Sequel),
    /// Nothing more follows.
    Open(Record),
    TooLong,
}

impl Tracer {
    pub fn new(root: Options) -> Self {
        Self { root, agenda: Agenda::new(), narrowed: [0; 512] }
    }

    /// Begins with a live candidate that `is` true, or false.
    pub fn start<'a>(&'a mut self, rules: &'a NetRules, state: &Options, choice: Choice, is: bool) -> Trace<'a> {
        let story = Record { options: *state, events: Vec::with_capacity(64), causes: [NO_CAUSE; Candidate::COUNT] };
        let mut trace = Trace {
            tracer: self,
            rules,
            story,
            seen: *state,
            supports: Vec::with_capacity(64),
            losses: [0; probe::TRUTHS],
            bits_used: 0,
            locks: Vec::new(),
            locks_due: None,
            listed: Vec::with_capacity(128),
            queue: BinaryHeap::with_capacity(64),
            woken: Vec::new(),
        };
        trace.supports.push(0);
        if is {
            trace.place(choice)
        } else {
            trace.remove(&[choice])
        }
        trace
    }

    /// The proof of only those events that `sequel` rests on, and the candidates that it takes from the change itself.
    pub fn trim(
        &self,
        rules: &NetRules,
        Record { mut events, causes, .. }: Record,
        sequel: Sequel,
    ) -> (NetProof, CandidateSet) {
        let (mut wanted, mut needs, mut taken) =
            (vec![Vec::new(); events.len() + 1], CandidateSet::EMPTY, CandidateSet::EMPTY);
        let mut want = |wanted: &mut [Vec<Choice>], choice: Choice| match causes[usize::from(choice)] {
            NO_CAUSE => needs.insert(probe::candidate(choice)),
            THE_CHANGE => taken.insert(probe::candidate(choice)),
            cause => wanted[usize::from(cause)].push(choice),
        };
        let (mut kept, mut cost) = (Vec::new(), sequel.rests_on(&self.root, rules, |choice| want(&mut wanted, choice)));
        while let Some(mut event) = events.pop() {
            let results = &wanted[events.len() + 1];
            if !results.is_empty() {
                event.keep_only(results);
                cost += event.rests_on(&self.root, rules, |choice| want(&mut wanted, choice));
                kept.push(event);
            }
        }
        kept.reverse();
        (NetProof { events: kept, sequel, needs, cost }, taken)
    }

    /// The trimmed proof that goes on to `rest` once nothing more follows.
    pub fn join(&self, rules: &NetRules, record: Record, rest: Rc<NetProof>) -> (NetProof, CandidateSet) {
        self.trim(rules, record, Sequel::Then(rest))
    }
}

impl Trace<'_> {
    /// Takes in what the board had to offer before the change: these singles, and what its lemmas say outright.
    pub fn noticing(mut self, singles: &[Truth]) -> Self {
        singles.iter().for_each(|&truth| self.list(Pending::Truth(truth), 0, SINGLE));
        self.woken.extend(0..self.rules.cited.len() as u16);
        self.take_stock();
        self
    }

    /// Draws inferences, always the one that rests on the least, and gives up on any that rests on more than `limit`.
    pub fn settle(mut self, limit: usize) -> TraceEnd {
        loop {
            let next = self.queue.peek().map_or(Rank::MAX, |Reverse(ticket)| ticket.rank());
            if self.locks_due.take_if(|due| *due < next && *due as usize / 2 <= limit).is_some() {
                self.list_locks();
            }
            let Some(Reverse(ticket)) = self.queue.pop() else {
                return if self.locks_due.is_some() { TraceEnd::TooLong } else { TraceEnd::Open(self.story) };
            };
            if ticket.rank() as usize / 2 > limit {
                return TraceEnd::TooLong;
            }
            let (pending, support) = self.listed[ticket.index()];
            if let Some(dead_end) = self.draw(pending, ticket.rank() % 2 == 0, support) {
                return TraceEnd::DeadEnd(self.story, dead_end);
            }
        }
    }

    /// What has gone since it was listed is passed over: if that makes it a dead end, it is listed again as one.
    fn draw(&mut self, pending: Pending, is_dead_end: bool, support: Support) -> Option<Sequel> {
        let options = &self.story.options;
        match pending {
            Pending::Truth(truth) if is_dead_end => return Some(Sequel::Emptied(truth)),
            Pending::Truth(truth) => {
                let single = probe::members(truth, options.of(truth)).next()?;
                self.record(Event::Single(single, truth), support, 1);
                self.place(single);
            }
            Pending::Lock(index) => {
                let mut lock = self.locks[index].clone();
                lock.victims.retain(|victim| options.is_live(*victim));
                if !lock.victims.is_empty() && lock.bases.iter().all(|&base| options.of(base) & probe::OPTIONS != 0) {
                    let victims = lock.victims.clone();
                    self.record(Event::Lock(lock), support, 2);
                    self.remove(&victims);
                }
            }
            Pending::Rule(rule) if is_dead_end => return Some(Sequel::Violated(rule)),
            Pending::Rule(rule) => {
                let effect = self.rules.cited[usize::from(rule)]
                    .effect(options)
                    .filter(|effect| !matches!(effect, Effect::Violated))?;
                let event = Event::Cited(rule, effect.clone());
                self.record(event.clone(), self.support_of(&event), 2 + self.toll(rule));
                match effect {
                    Effect::Places(choice) => self.place(choice),
                    Effect::Denies { victims, .. } => self.remove(&victims),
                    Effect::Violated => {}
                }
            }
        }
        None
    }

    /// The events that the proof of a rule's lemma is worth.
    fn toll(&self, rule: u16) -> u32 {
        if self.rules.cited[usize::from(rule)].citation.lemma.is_large() { 0 } else { SMALL_LEMMA }
    }

    fn record(&mut self, event: Event, mut support: Support, bits: u32) {
        (0..bits).for_each(|bit| support |= 1 << (self.bits_used + bit).min(Support::BITS - 1));
        self.bits_used += bits;
        self.story.events.push(event);
        self.supports.push(support);
    }

    fn place(&mut self, choice: Choice) {
        let Record { options, events, causes } = &mut self.story;
        let (cause, support) = (events.len() as u16, self.supports[events.len()]);
        causes[usize::from(choice)] = cause;
        self.rules.wake(choice, true, &mut self.woken);
        self.tracer.agenda.clear();
        options.place(choice, &mut self.tracer.agenda, |rival| {
            causes[usize::from(rival)] = cause;
            probe::slots(rival).iter().for_each(|&(truth, _)| self.losses[usize::from(truth)] |= support);
            self.rules.wake(rival, false, &mut self.woken);
        });
        self.take_stock();
    }

    fn remove(&mut self, victims: &[Choice]) {
        self.tracer.agenda.clear();
        let support = self.supports[self.story.events.len()];
        for &victim in victims {
            probe::slots(victim).iter().for_each(|&(truth, _)| self.losses[usize::from(truth)] |= support);
            self.story.causes[usize::from(victim)] = self.story.events.len() as u16;
            self.story.options.remove(victim, &mut self.tracer.agenda);
            self.rules.wake(victim, false, &mut self.woken);
        }
        self.take_stock();
    }

    #[inline]
    fn behind(&self, choice: Choice) -> Support {
        self.supports.get(usize::from(self.story.causes[usize::from(choice)])).copied().unwrap_or(0)
    }

    fn support_of(&self, event: &Event) -> Support {
        let mut support = 0;
        event.rests_on(&self.tracer.root, self.rules, |choice| support |= self.behind(choice));
        support
    }

    #[inline]
    fn list(&mut self, pending: Pending, support: Support, kind: Rank) {
        self.queue.push(Reverse(Ticket::new(rank(support, kind), self.listed.len())));
        self.listed.push((pending, support));
    }

    /// Lists what the latest event has made possible, but for locks.
    fn take_stock(&mut self) {
        while let Some(truth) = self.tracer.agenda.take() {
            let kind = if self.story.options.of(truth) == 0 { DEAD_END } else { SINGLE };
            self.list(Pending::Truth(truth), self.losses[usize::from(truth)], kind);
        }
        while let Some(rule) = self.woken.pop() {
            if let Some(effect) = self.rules.cited[usize::from(rule)].effect(&self.story.options) {
                let kind = if matches!(effect, Effect::Violated) { VIOLATION } else { LOCK_OR_CITATION };
                self.list(
                    Pending::Rule(rule),
                    self.support_of(&Event::Cited(rule, effect)),
                    kind + 2 * self.toll(rule),
                );
            }
        }
        if !self.rules.locks.is_empty() {
            let due = rank(self.supports[self.story.events.len()], LOCK_OR_CITATION);
            self.locks_due = Some(self.locks_due.map_or(due, |earlier| earlier.min(due)));
        }
    }

    fn list_locks(&mut self) {
        let (count, known) =
            (self.story.options.narrowed_since(&self.seen, &mut self.tracer.narrowed), self.locks.len());
        self.seen = self.story.options;
        for &truth in &self.tracer.narrowed[..count] {
            locks_on(&self.seen, truth, self.rules.locks, &mut |lock| self.locks.push(lock));
        }
        for index in known..self.locks.len() {
            let support =
                self.locks[index].excluded(&self.tracer.root).fold(0, |all, choice| all | self.behind(choice));
            self.list(Pending::Lock(index), support, LOCK_OR_CITATION);
        }
    }
}
