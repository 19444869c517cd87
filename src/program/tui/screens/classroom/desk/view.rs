//! How a question, its verdict and its buttons are shown.

use ratatui::layout::Rect;

use super::Desk;
use crate::engine::explain::Text;
use crate::engine::explain::words::{and, capital};
use crate::engine::grid::CellSet;
use crate::program::settings::{Action, Slot};
use crate::program::tui::input::Target;
use crate::program::tui::screen::Context;
use crate::program::tui::screens::classroom::pane::{draw_buttons, explain, grid};
use crate::program::tui::screens::lens::Pad;
use crate::program::tui::view::{Canvas, Pager, Prose, WrappedPage, layout};
use crate::teaching::course::question::{Feedback, Form, Grade, Reply};

impl Desk {
    /// The verdict, or else the question and its tip.
    pub(super) fn texts(&self) -> Vec<&Text> {
        match &self.attempt.verdict {
            Some(verdict) => vec![&verdict.frame.text],
            None => [&self.attempt.question.prompt].into_iter().chain(self.attempt.tip()).map(|it| &it.text).collect(),
        }
    }

    fn has_pad(&self) -> bool {
        let takes_digits = !matches!(self.attempt.question.form, Form::YesOrNo | Form::Cells(_));
        self.lens.is_asking() || (self.is_asking() && takes_digits)
    }

    /// The pane, less its buttons.
    fn text_area(&self, cx: &Context, area: Rect) -> Rect {
        layout::split_bottom(cx.board(area).pane, if self.has_pad() { Pad::STRIP_HEIGHT } else { 2 }).0
    }

    pub(super) fn has_more_to_read(&self, cx: &Context) -> bool {
        let area = self.text_area(cx, cx.area);
        !self.pager.is_at_end(&self.sheet(cx, area), area)
    }

    pub(super) fn read_on(&mut self, cx: &mut Context) {
        let (area, mut pager) = (self.text_area(cx, cx.area), self.pager);
        pager.forward(&self.sheet(cx, area), area);
        self.pager = pager;
    }

    pub(super) fn digits_do(&self) -> &'static str {
        match self.attempt.question.form {
            Form::Result { .. } if self.places => "place",
            Form::Result { .. } => "strike out",
            Form::Candidates(_) => "mark",
            _ => "answer",
        }
    }

    pub(super) fn how_to(&self, cx: &Context) -> String {
        let [toggle, enter, yes, no] = [Action::Toggle, Action::Confirm, Action::Yes, Action::No].map(|it| cx.key(it));
        match self.attempt.question.form {
            Form::Cells(_) => format!("{toggle} or a click marks a cell. {enter} checks."),
            Form::Digit => "Press the digit.".into(),
            Form::Digits => format!("Press each digit, then {enter}."),
            Form::Count => "Press the number.".into(),
            Form::YesOrNo => format!("Press {yes} for yes, {no} for no."),
            Form::Candidates(_) | Form::Result { .. } => format!("Choose a cell, then a digit. {enter} checks."),
        }
    }

    fn sheet(&self, cx: &Context, area: Rect) -> WrappedPage<'_> {
        let (attempt, mut text, mut sheet) = (&self.attempt, Prose::new(cx, area), self.head.sheet(cx, area));
        match &attempt.verdict {
            _ if self.is_judging() => sheet.push(text.working("Checking")),
            Some(verdict) => {
                sheet.earlier.push(&attempt.question.prompt.text);
                let (slot, word) = self.sign(verdict);
                sheet.push(text.colored(slot, &word).painted(Slot::Text, &verdict.frame.text));
            }
            None => {
                sheet.earlier.extend(attempt.recap.as_ref().or(self.head.earlier.as_ref()));
                sheet.push(text.painted(Slot::Text, &attempt.question.prompt.text));
                attempt.tip().into_iter().for_each(|tip| sheet.push(text.painted(Slot::Corner, &tip.text)));
            }
        }
        explain(&mut sheet, &mut text, self.texts().into_iter().flat_map(|it| self.head.new_words(cx, it)));
        // The footer and the board say as much as this does, so it never costs a screenful.
        let paragraphs = sheet.paragraphs.len();
        self.lens.status(&mut text, &attempt.question.board);
        if self.is_asking() && text.lines.is_empty() {
            text.muted(&self.how_to(cx));
        }
        sheet.push(&mut text);
        if !Pager::START.is_at_end(&sheet, area) {
            sheet.paragraphs.truncate(paragraphs);
        }
        sheet
    }

    /// The verdict in a word or two.
    fn sign(&self, verdict: &Feedback) -> (Slot, String) {
        let tried = self.attempt.reply.map(|reply| reply.to_string()).unwrap_or_default();
        match verdict.grade {
            Grade::Right if self.attempt.is_shown => (Slot::Success, format!("✓ {}", capital(tried))),
            _ if self.attempt.is_shown => (Slot::Warning, format!("× I try {tried}")),
            Grade::Right => (Slot::Success, "✓ Right!".into()),
            Grade::Partial if self.attempt.is_aside() => (Slot::Accent, "Noted.".into()),
            Grade::Partial => (Slot::Accent, "Not done yet.".into()),
            Grade::DeadEnd => (Slot::Accent, "A fair try, but a dead end.".into()),
            Grade::OtherReason => (Slot::Accent, "True, but for another reason.".into()),
            Grade::Wrong if self.attempt.is_aside() => (Slot::Warning, "× Here it breaks:".into()),
            Grade::Wrong => (Slot::Warning, "× Not right.".into()),
        }
    }

    /// What Enter does when there is nothing to check.
    pub(super) fn onward(&self) -> &'static str {
        match &self.attempt.verdict {
            None => "watch me",
            Some(verdict) if verdict.then.is_some() && verdict.grade != Grade::Right && !self.attempt.is_aside() => {
                "my cells"
            }
            Some(verdict) if verdict.then.is_some() || verdict.grade == Grade::Partial => "go on",
            Some(_) if self.attempt.is_over() => "go on",
            Some(_) if self.attempt.is_watching() => "next try",
            Some(_) if self.attempt.is_worth_mending() => "mend it",
            Some(_) => "try again",
        }
    }

    pub fn badge(&self) -> Option<&'static str> {
        // Without notes there is nothing to strike out.
        let question = &self.attempt.question;
        let applies = self.attempt.is_open() && matches!(question.form, Form::Result { .. }) && question.shows_notes;
        applies.then_some(if self.places { "Digits place" } else { "Digits strike out" })
    }

    pub fn draw(&self, cx: &Context, canvas: &mut Canvas, area: Rect) {
        let (layout, question) = (cx.board(area), &self.attempt.question);
        let mut grid = grid(&question.board, &self.attempt.marks(), question.shows_notes);
        if let Some(Reply::Result(answer)) = self.attempt.reply.filter(|_| !question.shows_notes) {
            answer.placements.iter().for_each(|placed| grid.values[placed.cell] = Some(placed.digit));
        }
        self.lens.decorate(cx, &mut grid, &question.board);
        // The cursor's own tints would be taken for a part of the question.
        (grid.houses, grid.has_quiet_cursor) = (CellSet::EMPTY, false);
        if !self.lens.filter.is_on() {
            let placed = question.focus.iter().filter(|_| !question.shows_notes).map(|it| question.board.filled()[it]);
            (grid.stressed, grid.matches) = (question.focus, placed.collect());
        }
        let uses_cursor = self.marks_candidates() || matches!(question.form, Form::Cells(_));
        grid.cursor =
            grid.cursor.filter(|_| self.attempt.is_open() && (uses_cursor || self.lens.targets() != self.start));
        grid.draw(canvas, &layout);
        let text_area = self.text_area(cx, area);
        let more =
            if self.is_asking() && self.reply_to_check().is_some() { Action::HintForward } else { Action::Confirm };
        self.pager.draw(cx, canvas, text_area, &self.sheet(cx, text_area), more);
        canvas.target(text_area, Target::Action(Action::HintForward));
        self.draw_controls(cx, canvas, layout.pane);
    }

    fn draw_controls(&self, cx: &Context, canvas: &mut Canvas, pane: Rect) {
        let (check, form) = (("Check", Action::Confirm, false), self.attempt.question.form);
        if !self.has_pad() {
            let onward = capital(if self.has_more_to_read(cx) { "more" } else { self.onward() });
            return match form {
                _ if !self.is_asking() => draw_buttons(canvas, pane, &[(&onward, Action::Confirm)]),
                Form::YesOrNo => draw_buttons(canvas, pane, &[("Yes", Action::Yes), ("No", Action::No)]),
                _ => draw_buttons(canvas, pane, &[("Check", Action::Confirm)]),
            };
        }
        let tabs = match form {
            _ if self.lens.is_asking() => Vec::new(),
            _ if self.badge().is_some() => {
                vec![check, ("Strike", Action::Notes, !self.places), ("Place", Action::Notes, self.places)]
            }
            Form::Digit | Form::Count => Vec::new(),
            _ => vec![check],
        };
        Pad { lens: &self.lens, tabs, counts: None }.draw_strip(canvas, pane);
        if let Some(Reply::Digits(said)) = self.attempt.reply {
            let (_, line) = layout::split_bottom(pane, Pad::STRIP_HEIGHT);
            Prose::new(cx, line).colored(Slot::Accent, &and(said).to_string()).draw(canvas, Rect { height: 1, ..line });
        }
    }
}
