//! A question beside its board. Hunts, skills, drills, lessons and the placement test are all answered here.

use std::time::Duration;

use ratatui::layout::Rect;

use super::grid;
use crate::engine::explain::Text;
use crate::engine::explain::words::{and, capital};
use crate::engine::grid::{Candidate, CandidateSet, CellSet, DigitSet};
use crate::program::settings::{Action, Slot};
use crate::program::tui::input::{Gesture, Input, KeyHint, Target};
use crate::program::tui::screen::Context;
use crate::program::tui::screens::lens::Lens;
use crate::program::tui::screens::reader::Tour;
use crate::program::tui::task::Task;
use crate::program::tui::view::{Canvas, Pager, Prose, Sheet};
use crate::teaching::course::Fault;
use crate::teaching::course::progress::{Guidance, Help, Outcome};
use crate::teaching::course::question::{Attempt, Feedback, Form, Grade, Question, Reply};

/// What stands above the question.
pub struct Head<'a> {
    pub title: &'a str,
    pub count: Option<[usize; 2]>,
    pub note: &'a str,
    /// What was read just before.
    pub earlier: Option<&'a Text>,
}

pub struct Desk {
    pub attempt: Attempt,
    lens: Lens,
    /// Whether digit keys place, rather than strike out.
    places: bool,
    /// Whether the cursor has moved since Enter was last pressed.
    has_pointed: bool,
    judging: Option<Task<Result<Feedback, Fault>>>,
    pager: Pager,
    began: Duration,
    is_reported: bool,
}

impl Desk {
    pub fn new(cx: &Context, question: Question, guidance: Guidance) -> Self {
        let (places, attempt) = (question.form == Form::Result { places: true }, Attempt::new(question, guidance));
        Self {
            attempt,
            lens: Lens::default(),
            places,
            has_pointed: false,
            judging: None,
            pager: Pager::START,
            began: cx.uptime,
            is_reported: false,
        }
    }

    /// Goes on with a guided hunt on the same board. That is help, and what has happened so far still counts.
    pub fn turn_to_hunt(&mut self, hunt: Question) {
        let Attempt { help, outcome, .. } = self.attempt;
        (self.attempt, self.judging) = (Attempt::new(hunt, Guidance::Guided), None);
        (self.attempt.help, self.attempt.outcome) = (help.max(Help::Pattern), outcome);
    }

    pub fn give_up(&mut self) {
        self.attempt.outcome.get_or_insert(Outcome::GaveUp);
    }

    /// How it went and how long it took, once that is settled. It is given only once.
    pub fn report(&mut self, cx: &Context) -> Option<(Outcome, Help, Duration)> {
        let outcome = self.attempt.outcome.filter(|_| !std::mem::replace(&mut self.is_reported, true))?;
        Some((outcome, self.attempt.help, cx.uptime.saturating_sub(self.began)))
    }

    pub fn is_judging(&self) -> bool {
        self.judging.is_some()
    }

    /// Whether the input is Enter on a question that is over, which is for the screen to act on.
    pub fn is_left(&self, input: &Input) -> bool {
        self.attempt.is_over() && matches!(input, Input::Action(Action::Confirm))
    }

    pub fn update(&mut self, cx: &mut Context, head: &Head, input: &Input) -> bool {
        let before = (self.lens.cursor, self.lens.selection);
        let is_taken = self.take(cx, head, input);
        self.has_pointed &= !matches!(input, Input::Action(Action::Confirm));
        self.has_pointed |= before != (self.lens.cursor, self.lens.selection);
        is_taken
    }

    fn take(&mut self, cx: &mut Context, head: &Head, input: &Input) -> bool {
        if self.lens.answer(cx, input) {
            return true;
        }
        let (form, mut pager) = (self.attempt.question.form, self.pager);
        if !matches!(input, Input::Key(_)) {
            self.pager = Pager::START;
        }
        match *input {
            Input::Action(Action::HintForward) => {
                let pane = cx.board(cx.area).pane;
                pager.forward(&self.sheet(cx, head, pane), pane);
                self.pager = pager;
            }
            Input::Action(Action::Confirm) => self.confirm(cx),
            Input::Action(Action::Hint) => self.help(cx),
            Input::Action(Action::OpenLemma) => return self.show_proof(cx),
            _ if self.attempt.is_open() && self.edit(cx, input) => {}
            _ => return self.lens.update(cx, &self.attempt.question.board, input),
        }
        if self.attempt.question.form != form {
            self.places = self.attempt.question.form == Form::Result { places: true };
        }
        true
    }

    pub fn poll(&mut self, cx: &mut Context) {
        if let Some(verdict) = self.judging.as_ref().and_then(Task::result).cloned() {
            self.judging = None;
            self.hear(cx, verdict);
        }
    }

    fn hear(&mut self, cx: &mut Context, verdict: Result<Feedback, Fault>) {
        match verdict {
            Ok(verdict) => self.attempt.hear(verdict),
            Err(fault) => cx.warn(capital(fault)),
        }
    }

    fn submit(&mut self, cx: &mut Context, reply: Reply) {
        self.attempt.change(reply);
        let question = self.attempt.question.clone();
        match question.is_slow {
            true => self.judging = Some(cx.spawn(move |_| question.judge(&reply))),
            false => self.hear(cx, question.judge(&reply)),
        }
    }

    fn confirm(&mut self, cx: &mut Context) {
        if self.attempt.verdict.is_some() || self.attempt.is_watching() {
            return self.attempt.advance().unwrap_or_else(|fault| cx.warn(capital(fault)));
        }
        let form = self.attempt.question.form;
        match self.attempt.reply.filter(|&reply| Some(reply) != form.blank()) {
            Some(reply) => self.submit(cx, reply),
            // One Enter too many must not pass for an answer.
            None if matches!(form, Form::Cells(_)) && self.has_pointed => {
                self.submit(cx, Reply::Cells(self.lens.targets()))
            }
            None => cx.say(format!("{} {} helps.", self.how_to(cx), cx.key(Action::Hint))),
        }
    }

    fn help(&mut self, cx: &mut Context) {
        self.judging = None;
        if self.attempt.is_open() || self.attempt.is_aside() {
            self.attempt.help_more().unwrap_or_else(|fault| cx.warn(capital(fault)));
        } else {
            self.show_proof(cx);
        }
    }

    fn show_proof(&self, cx: &mut Context) -> bool {
        let hint = self.attempt.verdict.as_ref().and_then(|verdict| verdict.hint.as_ref());
        hint.map(|hint| cx.open(Tour::of_step(hint).with_notes(self.attempt.question.shows_notes))).is_some()
    }

    /// The reply to go on from. Cells that were refused make way for the next try.
    fn draft(&self) -> Option<Reply> {
        let is_refused = self.attempt.verdict.as_ref().is_some_and(|verdict| verdict.grade != Grade::Partial);
        let form = self.attempt.question.form;
        if is_refused && !matches!(form, Form::Result { .. }) { form.blank() } else { self.attempt.reply }
    }

    fn change(&mut self, reply: Reply) {
        self.judging = None;
        self.attempt.change(reply);
    }

    fn edit(&mut self, cx: &mut Context, input: &Input) -> bool {
        let (form, cursor, targets) = (self.attempt.question.form, self.lens.cursor, self.lens.targets());
        let filtered = self.lens.filter.digits.single().or(self.attempt.question.focus.single());
        match (input, self.draft()) {
            (&Input::Digit(digit), _) if form == Form::Digit => self.submit(cx, Reply::Digit(digit)),
            (&Input::Digit(digit), _) if form == Form::Count => self.submit(cx, Reply::Count(digit.get().into())),
            (&Input::Digit(digit), _) if form == Form::YesOrNo && digit.get() <= 2 => {
                self.submit(cx, Reply::Yes(digit.get() == 1))
            }
            (&Input::Digit(digit), Some(Reply::Digits(said))) => {
                self.change(Reply::Digits(if said.contains(digit) { said.without(digit) } else { said.with(digit) }));
            }
            (&Input::Digit(digit), Some(Reply::Candidates(_) | Reply::Result(_))) => {
                self.mark(cx, CandidateSet::product(digit, targets), self.places);
            }
            (Input::Digit(_), _) => cx.say(self.how_to(cx)),
            (Input::Action(Action::Toggle), Some(Reply::Cells(cells))) => self.toggle(cells, targets),
            (Input::Action(Action::Toggle), _) => match filtered.filter(|_| form.blank().is_some()) {
                Some(digit) => self.mark(cx, CandidateSet::product(digit, targets), self.places),
                None => cx.say(self.how_to(cx)),
            },
            (&Input::Mouse(Gesture::Click, Target::Cell(cell, _)), Some(Reply::Cells(cells))) => {
                self.lens.move_to(cell);
                self.toggle(cells, cell.into());
            }
            (&Input::Mouse(gesture @ (Gesture::Click | Gesture::RightClick), Target::Cell(cell, Some(digit))), _)
                if self.attempt.question.shows_notes && self.attempt.question.board.marks(cell).contains(digit) =>
            {
                self.lens.move_to(cell);
                match form {
                    Form::Digit => self.submit(cx, Reply::Digit(digit)),
                    _ => self.mark(cx, Candidate::new(cell, digit).into(), self.places == (gesture == Gesture::Click)),
                }
            }
            (Input::Action(Action::Notes), Some(Reply::Result(_))) => self.places ^= true,
            (Input::Action(Action::Clear), Some(reply)) => self.change(reply.without(cursor)),
            (Input::Action(Action::Undo), Some(_)) => form.blank().into_iter().for_each(|blank| self.change(blank)),
            _ => return false,
        }
        true
    }

    fn toggle(&mut self, marked: CellSet, cells: CellSet) {
        self.change(Reply::Cells(if cells.is_subset(marked) { marked - cells } else { marked | cells }));
    }

    fn mark(&mut self, cx: &mut Context, wanted: CandidateSet, places: bool) {
        let Question { board, shows_notes, .. } = self.attempt.question;
        let open = CandidateSet::product(DigitSet::ALL, board.open());
        // With the notes hidden, refusing a digit that cannot go there would give the answer away.
        let marked = wanted & if places && !shows_notes { open } else { *board.live() };
        match self.draft() {
            _ if marked.is_empty() => cx.say(format!("{} is not a candidate in {}.", wanted.digits(), wanted.cells())),
            Some(Reply::Candidates(all)) => {
                self.change(Reply::Candidates(if marked.is_subset(&all) { all - marked } else { all | marked }));
            }
            Some(Reply::Result(mut answer)) => {
                marked
                    .iter()
                    .for_each(|it| if places { answer.toggle_placement(it) } else { answer.toggle_elimination(it) });
                self.change(Reply::Result(answer));
            }
            _ => {}
        }
    }

    fn how_to(&self, cx: &Context) -> String {
        let [toggle, enter, one, two] =
            [Action::Toggle, Action::Confirm, Action::Digit1, Action::Digit2].map(|it| cx.key(it));
        match self.attempt.question.form {
            Form::Cells(_) => format!("{toggle} marks a cell, {enter} checks."),
            Form::Digit => "Press the digit.".into(),
            Form::Digits => format!("Press each digit, then {enter}."),
            Form::Count => "Press the number.".into(),
            Form::YesOrNo => format!("Press {one} for yes, {two} for no."),
            Form::Result { .. } if self.places => format!("Go to the cell, press its digit, then {enter}."),
            Form::Candidates(_) | Form::Result { .. } => format!("Go to a cell and press a digit. {enter} checks."),
        }
    }

    fn sheet<'a>(&'a self, cx: &Context, head: &Head<'a>, pane: Rect) -> Sheet<'a> {
        let (attempt, mut text) = (&self.attempt, Prose::new(cx, pane));
        let mut sheet = head.count.map_or_else(Sheet::default, |count| Sheet::counted(cx, pane, head.title, "", count));
        if head.count.is_none() {
            sheet.head = std::mem::take(&mut text.heading(head.title).gap().lines);
        }
        if !head.note.is_empty() {
            sheet.head.pop();
            sheet.head.append(&mut text.muted(head.note).gap().lines);
        }
        match &attempt.verdict {
            _ if self.is_judging() => sheet.push(text.working("Checking")),
            Some(verdict) => {
                sheet.earlier.push(&attempt.question.prompt.text);
                let (slot, word) = self.sign(verdict);
                text.colored(slot, &word).painted(Slot::Text, &verdict.frame.text);
                sheet.push(&mut text);
            }
            None => {
                sheet.earlier.extend(attempt.recap.as_ref().or(head.earlier));
                sheet.push(text.painted(Slot::Text, &attempt.question.prompt.text));
                attempt.tip().into_iter().for_each(|tip| sheet.push(text.painted(Slot::Corner, &tip.text)));
            }
        }
        match attempt.reply {
            _ if attempt.verdict.is_some() || attempt.is_watching() => _ = text.key(Action::Confirm, self.enter()),
            Some(Reply::Digits(said)) if !said.is_empty() => _ = text.plain(&format!("Your answer: {}", and(said))),
            _ => _ = text.muted(&self.how_to(cx)),
        }
        self.lens.status(&mut text, &attempt.question.board);
        sheet.push(&mut text);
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

    /// What Enter does.
    fn enter(&self) -> &'static str {
        match &self.attempt.verdict {
            None if self.attempt.is_watching() => "watch me",
            None => "check",
            Some(verdict) if verdict.then.is_some() && verdict.grade != Grade::Right && !self.attempt.is_aside() => {
                "show my cells"
            }
            Some(verdict) if verdict.then.is_some() || verdict.grade == Grade::Partial => "go on",
            Some(_) if self.attempt.is_over() => "go on",
            Some(_) if self.attempt.is_watching() => "my next try",
            Some(_) if self.attempt.is_worth_mending() => "mend it",
            Some(_) => "try again",
        }
    }

    pub fn draw(&self, cx: &Context, canvas: &mut Canvas, area: Rect, head: &Head) {
        let (layout, question) = (cx.board(area), &self.attempt.question);
        let mut grid = grid(&question.board, &self.attempt.marks(), question.shows_notes);
        if let Some(Reply::Result(answer)) = self.attempt.reply.filter(|_| !question.shows_notes) {
            answer.placements.iter().for_each(|placed| grid.values[placed.cell] = Some(placed.digit));
        }
        self.lens.decorate(cx, &mut grid, &question.board);
        // The cursor's own tints would be taken for a part of the question.
        (grid.houses, grid.has_quiet_cursor) = (CellSet::EMPTY, false);
        if !self.lens.filter.is_on() {
            grid.stressed = question.focus;
            grid.matches = if question.shows_notes {
                CellSet::EMPTY
            } else {
                question.focus.iter().map(|it| question.board.filled()[it]).collect()
            };
        }
        grid.cursor = grid.cursor.filter(|_| self.attempt.is_open());
        grid.draw(canvas, &layout);
        self.pager.draw(cx, canvas, layout.pane, &self.sheet(cx, head, layout.pane), Action::HintForward);
    }

    /// `own` are the screen's keys, which come after the main ones.
    pub fn keys(&self, own: impl IntoIterator<Item = KeyHint>) -> Vec<KeyHint> {
        let (attempt, mut keys) = (&self.attempt, self.lens.keys());
        let is_asking = attempt.is_open() && attempt.verdict.is_none();
        match attempt.question.form {
            Form::YesOrNo if is_asking => keys.extend([(Action::Digit1, "yes"), (Action::Digit2, "no")]),
            Form::Digit | Form::Count if is_asking => {}
            Form::Cells(_) if is_asking => keys.extend([(Action::Toggle, "mark"), (Action::Confirm, self.enter())]),
            _ => keys.push((Action::Confirm, self.enter())),
        }
        keys.extend(
            attempt.is_open().then_some((Action::Hint, if attempt.has_more_tips() { "tip" } else { "answer" })),
        );
        keys.extend(attempt.verdict.iter().filter(|it| it.hint.is_some()).map(|_| (Action::OpenLemma, "proof")));
        keys.extend(own);
        if attempt.is_open() {
            keys.extend([
                (Action::Bivalue, "pairs"),
                (Action::Filter, "filter"),
                (Action::GoTo, "go to"),
                (Action::Undo, "unmark"),
            ]);
            keys.extend(self.badge().map(|_| (Action::Notes, if self.places { "strike" } else { "place" })));
        }
        keys
    }

    pub fn badge(&self) -> Option<&'static str> {
        let applies = self.attempt.is_open() && matches!(self.attempt.question.form, Form::Result { .. });
        applies.then_some(if self.places { "Digits place" } else { "Digits strike out" })
    }
}
