//! Cutting a line into clauses, and handing each to the readers.

use super::lines::Line;
use super::parts::{self, Parts};
use super::{Name, PostedStep, ending, facts, names, results, signs, strand};
use crate::engine::grid::Constraint;
use crate::engine::notation::token::{Kind, Token};
use crate::engine::notation::{MOST_BYTES, Problem, Stated, Unreadable, result};
use crate::engine::technique::Technique;

/// With this many words besides names, a clause is a sentence.
const WORDS_OF_A_SENTENCE: usize = 6;
/// Words that open more of the argument before them.
const SEQUELS: &[&str] = &["with", "where", "because", "since", "as"];

pub struct Clause {
    pub step: PostedStep,
    /// It opens a line that has a step's number.
    pub is_numbered: bool,
    /// A pattern's name comes before its first cell.
    pub is_headed: bool,
    pub is_sequel: bool,
}

pub fn all_in(line: &Line) -> Vec<Clause> {
    if line.is_too_long() {
        let slip = Some((line.number, Problem::TooLong.at(MOST_BYTES)));
        let step =
            PostedStep { line: line.number, text: String::from_iter(&line.written), slip, ..PostedStep::default() };
        return vec![Clause { step, is_numbered: true, is_headed: true, is_sequel: false }];
    }
    let mut depth = 0usize;
    let is_stop = |token: &Token| {
        depth = (depth + usize::from(token.kind == Kind::Open)).saturating_sub(usize::from(token.kind == Kind::Close));
        token.kind == Kind::Stop && depth == 0
    };
    let mut clauses = Vec::new();
    for mut rest in line.tokens.split(is_stop) {
        while !rest.is_empty() {
            let (tokens, later) = rest.split_at(next_step(rest).unwrap_or(rest.len()));
            let mut clause = Clause::read(line, tokens);
            clause.is_numbered = line.is_numbered && clauses.is_empty();
            clause.step.may_be_label = clauses.last().is_some_and(|last: &Clause| !last.step.results.is_empty());
            clauses.push(clause);
            rest = later;
        }
    }
    clauses
}

/// Where a name follows a result, as in `=> -5 r1c1, then an X-Wing on 3`.
fn next_step(tokens: &[Token]) -> Option<usize> {
    let arrow = tokens.iter().position(|token| token.kind == Kind::Arrow)?;
    let result = arrow + tokens[arrow..].iter().position(Token::is_cells)?;
    let (name, _) = names::find(&tokens[result..]).into_iter().find(|(_, name)| name.is_searchable)?;
    let start = result + name.start;
    (tokens[start - 1].kind != Kind::Open && facts::read(&signs::of(tokens)).is_none()).then_some(start)
}

impl Clause {
    /// `tokens` is not empty.
    fn read(line: &Line, tokens: &[Token]) -> Self {
        let found = names::find(tokens);
        let first_cells = tokens.iter().position(Token::is_cells).unwrap_or(tokens.len());
        let is_heading = |(place, name): &(std::ops::Range<usize>, Name)| {
            let is_set_off = tokens.get(place.end).is_some_and(|next| matches!(next.kind, Kind::Colon | Kind::Arrow));
            place.start < first_cells && (name.is_searchable || is_set_off)
        };
        // A name stays as a word with no letters, which parts what is before it from what follows.
        let unnamed =
            tokens.iter().enumerate().filter_map(|(at, token)| match found.iter().find(|it| it.0.contains(&at)) {
                Some((place, _)) => {
                    (place.start == at).then(|| Token { kind: Kind::Word(String::new()), ..token.clone() })
                }
                None => Some(token.clone()),
            });
        let unnamed = signs::with_places(&unnamed.collect::<Vec<_>>());
        let words = unnamed.iter().filter(|token| matches!(&token.kind, Kind::Word(word) if word.len() > 1)).count();
        let span = tokens[0].span.start..tokens[tokens.len() - 1].span.end;
        let mut step = PostedStep {
            line: line.number,
            text: String::from_iter(&line.written[span]),
            names: found.iter().map(|&(_, name)| name).collect(),
            ending: ending::read(tokens, line.number),
            is_ambiguous: line.is_lettered,
            ..PostedStep::default()
        };
        let signs = signs::of(&unnamed);
        step.slip = step.take_in(line, tokens, &signs).err().map(|slip| (line.number, slip));
        // With no arrow, it is a guess where the argument ends and the result begins.
        let has_no_arrow = !step.results.is_empty() && signs.iter().all(|sign| sign.kind != Kind::Arrow);
        let is_wordy = words >= WORDS_OF_A_SENTENCE || has_no_arrow && !step.is_basic() && words + found.len() > 0;
        step.is_prose =
            signs::has_verb(&unnamed) || is_wordy && step.strands.is_empty() && step.parts.truths.is_empty();
        let (is_headed, is_sequel) = (found.iter().any(is_heading), tokens[0].is_among(SEQUELS));
        Self { step, is_numbered: false, is_headed, is_sequel }
    }
}

impl PostedStep {
    fn take_in(&mut self, line: &Line, tokens: &[Token], signs: &[Token]) -> Result<(), Unreadable> {
        let parts: Vec<_> = tokens.split(|token| token.kind == Kind::Arrow).collect();
        let head = parts[0].first().zip(parts[0].last()).map_or(0..0, |(first, last)| first.span.start..last.span.end);
        let (truths, has_chain) =
            (parts::berthier(&line.symbols[head.clone()]), parts.iter().any(|it| strand::is_in(it)));
        let rest = if !truths.is_empty() {
            self.take_truths(line, parts[0], truths);
            signs.iter().filter(|sign| sign.span.start >= head.end).cloned().collect()
        } else if has_chain {
            self.take_chains(line, &parts, signs)?
        } else if let Some((branch, others)) = facts::read(signs) {
            self.branches.push(branch);
            self.parts = Parts::read(&others);
            return Ok(());
        } else {
            signs.to_vec()
        };
        let (results, argument) = results::read(&rest)?;
        self.results = results;
        self.parts.add(Parts::read(&argument));
        Ok(())
    }

    fn take_truths(&mut self, line: &Line, tokens: &[Token], truths: Vec<Constraint>) {
        if tokens.iter().any(|token| token.is_among(&["biv"])) {
            self.strands =
                strand::read(tokens, &line.written, &Stated::default()).map(|read| read.0).unwrap_or_default();
        }
        // `whip[1]`.
        if truths.len() == 1 {
            let techniques = [Technique::Pointing, Technique::Claiming].into_iter().collect();
            self.names = vec![Name { techniques, is_searchable: true }];
        }
        self.parts.truths = truths;
    }

    /// Returns the signs that are left, with an arrow in place of each chain.
    fn take_chains(&mut self, line: &Line, parts: &[&[Token]], signs: &[Token]) -> Result<Vec<Token>, Unreadable> {
        let stated = parts.get(1).and_then(|tail| result::read(tail, 0).ok()).unwrap_or_default();
        let mut rest = signs.to_vec();
        for part in parts.iter().filter(|part| strand::is_in(part)) {
            // `=> (1)r2c3 == (1)r9c9` sums up the chain before it.
            let is_summary = !self.strands.is_empty() && part.iter().filter(|token| token.is_link()).count() == 1;
            let (strands, span) = match is_summary {
                true => (Vec::new(), part[0].span.start..part[part.len() - 1].span.end),
                false => strand::read(part, &line.written, &stated)?,
            };
            self.strands.extend(strands);
            let place = rest.iter().position(|sign| sign.span.start >= span.start).unwrap_or(rest.len());
            rest.retain(|sign| !span.contains(&sign.span.start));
            rest.insert(place.min(rest.len()), Token { kind: Kind::Arrow, span: span.end..span.end });
        }
        Ok(rest)
    }
}
