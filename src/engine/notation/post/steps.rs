//! Putting clauses together into steps. A step may have a heading, a line for each case, and its results below or above.

use super::clause::Clause;
use super::{Ending, Name, Parts, PostedStep, facts};
use crate::engine::technique::links::LinkKind;
use crate::engine::technique::{Family, Level};

#[derive(Default)]
struct Assembly {
    steps: Vec<PostedStep>,
    /// The names of a heading that waits for its argument.
    heading: Vec<Name>,
    /// The houses and digits of such a heading, as in `Kraken row 5, digit 3`.
    setting: Parts,
    /// An ending that was announced before any step.
    promised: Option<Ending>,
    /// The last step gave its result first.
    awaits_argument: bool,
    /// The line of the last clause that was taken.
    line: usize,
}

pub fn assembled(clauses: impl Iterator<Item = Clause>) -> Vec<PostedStep> {
    let mut assembly = Assembly::default();
    clauses.for_each(|clause| assembly.take(clause));
    let mut steps = assembly.steps;
    for step in &mut steps {
        if step.results.is_empty() {
            step.results.stated = facts::evident_result(&step.branches);
            step.is_prose |= !step.branches.is_empty();
        }
        step.may_be_label &= step.is_name_alone();
    }
    // Singles are played anyway, and `stte` after them is about the step before.
    steps.retain(|step| !(step.is_name_alone() && step.is_singles() && step.ending.is_none()));
    steps.into_iter().flat_map(PostedStep::one_for_each_name).collect()
}

impl Assembly {
    fn take(&mut self, mut clause: Clause) {
        let step = &mut clause.step;
        if step.is_name_alone() && step.is_singles() && step.ending.is_some() {
            step.names.clear();
        }
        let is_named = step.names.iter().any(|name| name.is_searchable);
        let heads_argument = (clause.is_headed || step.names_family(Family::Forcing)) && !step.results.is_empty();
        // Below a heading that has the result, a sentence's `r1c1 is not 5` holds only under some supposition.
        let is_told_in_words = |last: &PostedStep| !last.names.is_empty() && (last.is_prose || !last.has_reasoning());
        if self.awaits_argument && step.is_prose && !clause.is_headed && self.steps.last().is_some_and(is_told_in_words)
        {
            let cells = std::mem::take(&mut step.results).candidates().cells();
            step.parts.sets.extend(Some(cells).filter(|cells| !cells.is_empty()));
        }
        if !step.has_argument() && !is_named && !heads_argument {
            return self.take_remark(clause.step);
        }
        step.names.append(&mut self.heading);
        let setting = std::mem::take(&mut self.setting);
        if step.has_reasoning() {
            step.parts.add(setting);
        }
        step.ending = step.ending.or(self.promised.take());
        let line = std::mem::replace(&mut self.line, step.line);
        match self.steps.last_mut() {
            Some(last) if last.goes_on_with(&clause, self.awaits_argument) => last.absorb(clause.step, line),
            last => {
                let mut step = clause.step;
                if let Some(label) = last.filter(|last| last.is_name_alone() && !clause.is_headed && !last.is_basic()) {
                    label.may_be_label = true;
                    step.names.extend(label.names.iter().map(|&name| Name { is_searchable: false, ..name }));
                }
                self.awaits_argument = step.gives_result_first();
                self.steps.push(step);
            }
        }
    }

    /// A clause with no argument: results, an ending, a heading, or nothing.
    fn take_remark(&mut self, mut remark: PostedStep) {
        let has_details =
            !remark.parts.digit_lists.is_empty() || !remark.parts.houses.is_empty() || !remark.parts.links.is_empty();
        if remark.results.is_empty() {
            self.heading.append(&mut remark.names);
            if !remark.parts.houses.is_empty() {
                self.setting = remark.parts.clone();
            }
        }
        let last = self.steps.last_mut().filter(|last| remark.results.is_empty() || !last.is_closed());
        match last {
            Some(last) if remark.results.is_empty() && remark.ending.is_none() => {
                if has_details && (last.results.is_empty() && last.has_argument() || !remark.parts.links.is_empty()) {
                    last.absorb(remark, self.line);
                }
            }
            Some(last) => {
                let has_results = !remark.results.is_empty();
                remark.is_ambiguous |= has_results && !last.results.is_empty() && remark.line > self.line;
                remark.is_prose &= has_results;
                let line = std::mem::replace(&mut self.line, remark.line);
                last.absorb(PostedStep { names: Vec::new(), ..remark }, line);
            }
            None if remark.results.is_empty() => {
                self.promised = remark.ending.map(|ending| Ending { is_formal: false, ..ending }).or(self.promised);
            }
            None => {
                (self.line, self.awaits_argument) = (remark.line, true);
                self.steps.push(remark);
            }
        }
    }
}

impl PostedStep {
    pub fn is_name_alone(&self) -> bool {
        !self.names.is_empty() && !self.has_argument() && self.results.is_empty()
    }

    /// `An X-Wing, then an XY-Wing` is two steps.
    fn one_for_each_name(self) -> Vec<Self> {
        let is_step = |name: &Name| name.is_searchable && name.techniques.iter().any(|it| it.level() > Level::Medium);
        let mut names: Vec<_> = self.names.iter().copied().filter(is_step).collect();
        names.dedup_by(|later, name| !(later.techniques & name.techniques).is_empty());
        if !self.is_name_alone() || names.len() < 2 {
            return vec![self];
        }
        let ending = |at: usize| self.ending.filter(|_| at + 1 == names.len());
        names
            .iter()
            .enumerate()
            .map(|(at, &name)| Self { names: vec![name], ending: ending(at), ..self.clone() })
            .collect()
    }

    fn is_singles(&self) -> bool {
        self.techniques().iter().all(|technique| technique.level() == Level::Easy)
    }

    fn is_closed(&self) -> bool {
        self.ending.is_some_and(|ending| ending.is_formal) && !self.results.is_empty() && !self.gives_result_first()
    }

    /// `Forcing Chain Contradiction in c9 => r3c8<>3`, with the chains below.
    fn gives_result_first(&self) -> bool {
        let is_bare = self.names.iter().all(|name| !name.is_searchable) && !self.has_argument();
        !self.results.is_empty() && !self.has_reasoning() && (is_bare || self.names_family(Family::Forcing))
    }

    fn opens_with_a_strong_link(&self) -> bool {
        self.strands.first().is_some_and(|strand| strand.written.links.first() == Some(&LinkKind::Strong))
    }

    fn goes_on_with(&self, Clause { step: next, is_numbered, is_headed, is_sequel }: &Clause, awaits: bool) -> bool {
        let has_cases = self.names_family(Family::Forcing);
        if self.is_name_alone() {
            let is_same = !(self.techniques() & next.techniques()).is_empty();
            let is_searchable = self.names.iter().any(|name| name.is_searchable);
            let stands_alone = next.has_reasoning() || !next.parts.truths.is_empty() && self.is_basic();
            let is_ended = self.ending.is_some_and(|ending| ending.is_formal);
            let is_apart = *is_headed || is_searchable && stands_alone;
            return !is_ended && (is_same || !is_apart);
        }
        if *is_numbered || self.is_closed() && !awaits {
            false
        } else if *is_sequel && !next.has_reasoning() && next.results.is_empty() && !is_headed {
            true
        } else if !self.results.is_empty() {
            let is_bare = self.names.is_empty() && !self.has_argument();
            let repeats = next.results.stated.eliminations.is_subset(&self.results.stated.eliminations)
                && next.results.stated.placements.is_subset(&self.results.stated.placements);
            awaits && repeats && next.has_argument() && (is_bare || !is_headed || next.results.is_empty())
        } else if has_cases {
            !is_headed || next.has_reasoning() && !next.opens_with_a_strong_link()
        } else {
            let are_two_chains = self.opens_with_a_strong_link() && next.opens_with_a_strong_link();
            let is_label = next.is_name_alone() && next.line == self.line;
            let is_apart = *is_headed || are_two_chains || self.is_basic() && next.has_reasoning();
            is_label || !is_apart
        }
    }

    /// `line` is that of the last clause that it took.
    fn absorb(&mut self, next: Self, line: usize) {
        self.text.extend([if next.line == line { "; " } else { "\n" }, &next.text]);
        self.names.extend(next.names);
        self.parts.add(next.parts);
        self.strands.extend(next.strands);
        self.branches.extend(next.branches);
        self.results.add(&next.results);
        self.ending = [self.ending, next.ending].into_iter().flatten().max_by_key(|ending| ending.is_formal);
        self.slip = self.slip.take().or(next.slip);
        self.is_prose |= next.is_prose;
        self.is_ambiguous |= next.is_ambiguous;
    }
}
