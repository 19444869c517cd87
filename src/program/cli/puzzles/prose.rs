//! Steps and their proofs as text: wrapped, and in color on a terminal.

use std::fmt::Display;
use std::io::Write;
use std::ops::Range;

use anstyle::Style;

use super::Reply;
use super::look::{FAINT, STRONG, style};
use crate::engine::explain::{Explanation, Marks, Text, explain_in_print, explain_in_words, phrase, words};
use crate::engine::format::diagram;
use crate::engine::grid::Constraint;
use crate::engine::route::{self, NextDigit};
use crate::engine::technique::{Family, Level, Pattern};
use crate::engine::tutor::Hint;
use crate::program::wrap::{self, LongWords};

/// How much of a step is printed.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Detail {
    /// Its name and its result, on one line.
    Headline,
    /// Also the opening of its proof.
    Idea,
    Proof,
    /// The proof, below a grid with the pattern marked.
    Diagram,
}

impl Detail {
    /// Only a step that is hard to picture gets a grid.
    fn of(hint: &Hint, brief: bool) -> Self {
        match hint.step().technique.level() {
            _ if brief => Self::Headline,
            Level::Easy | Level::Medium => Self::Proof,
            _ => Self::Diagram,
        }
    }
}

fn is_single(hint: &Hint) -> bool {
    hint.step().technique.family() == Family::Single
}

fn result(hint: &Hint) -> impl Display {
    words::shorthand(&hint.step().placements, &hint.step().eliminations)
}

impl Reply {
    /// Prints prose, wrapped and in color.
    pub fn paragraph(&mut self, text: &Text) {
        self.wrapped("", text);
    }

    /// Prints a step: its name and result, the grid with its pattern, and its proof.
    pub fn step(&mut self, hint: &Hint) {
        self.step_in(Detail::Diagram, None, hint);
    }

    pub fn idea(&mut self, hint: &Hint) {
        self.step_in(Detail::Idea, None, hint);
    }

    /// Prints sentences as a paragraph of their own, if there are any.
    pub(super) fn remarks(&mut self, sentences: impl IntoIterator<Item = String>) {
        let text = Vec::from_iter(sentences).join(" ");
        if !text.is_empty() {
            self.gap();
            self.paragraph(&text.into());
        }
    }

    /// Prints numbered steps.
    pub(super) fn steps(&mut self, hints: &[Hint], brief: bool) {
        for (index, hint) in hints.iter().enumerate() {
            if index > 0 && !brief {
                self.gap();
            }
            self.step_in(Detail::of(hint, brief), Some(index + 1), hint);
        }
    }

    /// The same for a route, whose reader needs no proof of a single: each run of them is only listed.
    pub(super) fn route(&mut self, hints: &[Hint], brief: bool) {
        if brief {
            return self.steps(hints, brief);
        }
        let mut first = 1;
        for run in hints.chunk_by(|one, next| is_single(one) && is_single(next)) {
            if first > 1 {
                self.gap();
            }
            match run {
                [only] if is_single(only) => self.step_in(Detail::Headline, Some(first), only),
                [only] => self.step_in(Detail::of(only, false), Some(first), only),
                _ => {
                    let digits: Vec<_> = run.iter().map(|hint| result(hint).to_string()).collect();
                    let (lead, digits) =
                        (format!("{first:>2}-{}. ", first + run.len() - 1), format!(": {}", digits.join(", ")));
                    self.runs(&lead, &[(STRONG, "Singles"), (Style::new(), &digits)]);
                }
            }
            first += run.len();
        }
    }

    /// Prints the steps that lead up to a last one. A single among them gets its reason in a line.
    pub fn lead_up(&mut self, hints: &[Hint]) {
        for run in hints.chunk_by(|one, next| is_single(one) && is_single(next)) {
            self.gap();
            for hint in run {
                let Pattern::Single(single) = &hint.step().pattern else {
                    self.step_in(Detail::of(hint, false), None, hint);
                    continue;
                };
                let reason = match single.truth {
                    Constraint::Cell(_) => "the only digit left for that cell".to_owned(),
                    Constraint::House(house, digit) => format!("the only place for {digit} in {house}"),
                };
                self.runs("", &[(STRONG, hint.name()), (Style::new(), &format!(": {}, {reason}", result(hint)))]);
            }
        }
    }

    /// Prints the way to the next digit as one proof, below the digits that the player has.
    pub(super) fn argument(&mut self, argument: &NextDigit) {
        let placements = argument.conclusions().placements;
        let result = format!(": {}", words::shorthand(&placements, &Default::default()));
        self.runs("", &[(STRONG, &argument.name()), (Style::new(), &result)]);
        self.gap();
        match argument.advice_on_notes() {
            None => self.picture("", &diagram::digits(argument.board())),
            Some(_) => self.diagram("", argument.hardest(), argument.hardest().explain().summary()),
        }
        self.gap();
        argument.steps().iter().filter_map(route::look_ahead).take(1).for_each(|text| self.paragraph(&text.into()));
        self.proof("", &argument.explain());
    }

    fn diagram(&mut self, margin: &str, hint: &Hint, marks: &Marks) {
        let (grid, key) = diagram::for_proof(hint.board(), marks);
        self.picture(margin, &grid);
        self.runs(margin, &[(FAINT, &key)]);
    }

    fn step_in(&mut self, detail: Detail, number: Option<usize>, hint: &Hint) {
        let step = hint.step();
        let lead = number.map_or(String::new(), |number| phrase!("{number:>2}. "));
        let result = phrase!(": {}", result(hint));
        self.runs(&lead, &[(STRONG, hint.name()), (Style::new(), &result)]);
        if detail != Detail::Headline {
            let explain = if detail == Detail::Diagram { explain_in_print } else { explain_in_words };
            let (margin, mut explanation) = (" ".repeat(lead.len()), explain(hint.board(), step));
            if detail == Detail::Idea {
                explanation.frames.truncate(1);
                explanation.notation = None;
            }
            if detail == Detail::Diagram {
                self.gap();
                self.diagram(&margin, hint, explanation.summary());
                self.gap();
            }
            route::look_ahead(hint).into_iter().for_each(|text| self.wrapped(&margin, &text.into()));
            self.proof(&margin, &explanation);
        }
    }

    fn proof(&mut self, margin: &str, explanation: &Explanation) {
        let mut lead = String::with_capacity(self.look.width) + margin;
        for (depth, frame) in explanation.unfolded() {
            lead.truncate(margin.len());
            lead.extend(std::iter::repeat_n("  ", depth).chain(["- "]));
            self.wrapped(&lead, &frame.text);
        }
        if let Some(notation) = &explanation.notation {
            self.runs(&format!("{margin}  "), &[(FAINT, notation)]);
        }
    }

    pub(super) fn gap(&mut self) {
        self.out.push(b'\n');
    }

    pub(super) fn heading(&mut self, text: impl Display) {
        self.styled(STRONG.underline(), &text.to_string());
        self.gap();
    }

    /// Prints lines that must not be wrapped.
    pub(super) fn picture(&mut self, margin: &str, text: &Text) {
        self.out.extend(margin.as_bytes());
        for (role, mut phrase) in text.phrases() {
            let style = role.map_or(Style::new(), style);
            while let Some(end) = memchr::memchr(b'\n', phrase.as_bytes()) {
                self.styled(style, &phrase[..=end]);
                self.out.extend(margin.as_bytes());
                phrase = &phrase[end + 1..];
            }
            self.styled(style, phrase);
        }
        self.gap();
    }

    /// Prints `lead`, then the text with its later lines indented as far.
    pub fn wrapped(&mut self, lead: &str, text: &Text) {
        if !self.look.color {
            return self.lines(lead, &text.plain(), |reply, text, line| reply.out.extend(text[line].as_bytes()));
        }
        let runs: Vec<_> = text.phrases().map(|(role, phrase)| (role.map_or(Style::new(), style), phrase)).collect();
        self.runs(lead, &runs);
    }

    fn runs(&mut self, lead: &str, runs: &[(Style, &str)]) {
        let mut text = String::with_capacity(runs.iter().map(|(_, run)| run.len()).sum());
        text.extend(runs.iter().map(|&(_, run)| run));
        self.lines(lead, &text, |reply, _, line| {
            wrap::runs_in(runs, line).for_each(|(style, run)| reply.styled(style, run));
        });
    }

    /// Has `print` write each line of the text, given as a range of it, behind the lead or its indent.
    fn lines(&mut self, lead: &str, text: &str, mut print: impl FnMut(&mut Self, &str, Range<usize>)) {
        let indent = lead.chars().count();
        self.out.extend_from_slice(lead.as_bytes());
        for line in wrap::lines(text, self.look.width.saturating_sub(indent), LongWords::Keep) {
            if line.start > 0 {
                self.out.extend(std::iter::repeat_n(b' ', indent));
            }
            print(self, text, line);
            self.gap();
        }
    }

    fn styled(&mut self, style: Style, text: &str) {
        if self.look.color && !style.is_plain() && !text.is_empty() {
            let _ = write!(self.out, "{style}{text}{style:#}");
        } else {
            self.out.extend_from_slice(text.as_bytes());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::explain::{Role, paint};
    use crate::program::cli::puzzles::look::Look;

    fn wrapped(color: bool, text: String) -> String {
        let mut reply = Reply::new(false, false);
        reply.look = Look { width: 16, color };
        reply.wrapped("- ", &text.into());
        String::from_utf8(reply.out).unwrap()
    }

    #[test]
    fn color_changes_no_line_break() {
        let text = format!("So remove {}, which no-one-can-ever-break up.", paint(Role::Eliminate, "3 from r1c2"));
        let plain = wrapped(false, text.clone());
        assert_eq!(plain, "- So remove 3\n  from r1c2,\n  which\n  no-one-can-ever-break\n  up.\n");
        let red = style(Role::Eliminate);
        let colored = wrapped(true, text);
        assert!(colored.contains(&format!("{red}from r1c2{red:#},")));
        assert_eq!(colored.replace(&red.to_string(), "").replace(&format!("{red:#}"), ""), plain);
    }
}
