//! A question beside its board. Hunts, skills, drills, lessons and the placement test are all answered here.

mod view;

use std::time::Duration;

use super::pane::Head;
use crate::engine::explain::words::capital;
use crate::engine::grid::{Candidate, CandidateSet, CellSet, Digit, DigitSet};
use crate::program::settings::Action;
use crate::program::tui::input::{Gesture, Input, Target};
use crate::program::tui::screen::{Context, Table};
use crate::program::tui::screens::lens::Lens;
use crate::program::tui::screens::reader::Tour;
use crate::program::tui::task::Task;
use crate::program::tui::view::Pager;
use crate::teaching::course::Fault;
use crate::teaching::course::progress::{DrillOutcome, Guidance, Help};
use crate::teaching::course::question::{Attempt, Feedback, Form, Grade, Question, Reply};

pub struct Desk {
    pub attempt: Attempt,
    pub head: Head,
    lens: Lens,
    /// Whether digits place, rather than strike out.
    places: bool,
    /// Where the cursor was when the question came up.
    start: CellSet,
    judging: Option<Task<Result<Feedback, Fault>>>,
    pager: Pager,
    began: Duration,
    is_reported: bool,
}

impl Desk {
    pub fn new(cx: &Context, head: Head, question: Question, guidance: Guidance) -> Self {
        let (places, lens) = (question.form == Form::Result { places: true }, Lens::default());
        Self {
            attempt: Attempt::new(question, guidance),
            head,
            start: lens.targets(),
            lens,
            places,
            judging: None,
            pager: Pager::START,
            began: cx.uptime,
            is_reported: false,
        }
    }

    /// Goes on with a guided hunt on the same board. That is help, and what has happened so far still counts.
    pub fn turn_to_hunt(&mut self, cx: &mut Context, hunt: Question) {
        self.work(cx, |attempt| {
            let Attempt { help, outcome, .. } = *attempt;
            *attempt = Attempt::new(hunt, Guidance::Guided);
            (attempt.help, attempt.outcome) = (help.max(Help::Pattern), outcome);
            Ok(())
        });
    }

    /// How it went and how long it took, once that is settled. It is given only once.
    pub fn report(&mut self, cx: &Context) -> Option<(DrillOutcome, Help, Duration)> {
        let outcome = self.attempt.outcome.filter(|_| !std::mem::replace(&mut self.is_reported, true))?;
        Some((outcome, self.attempt.help, cx.uptime.saturating_sub(self.began)))
    }

    pub fn is_judging(&self) -> bool {
        self.judging.is_some()
    }

    /// Whether the last verdict has been read to its end.
    pub fn is_through(&self, cx: &Context) -> bool {
        self.attempt.is_over() && !self.has_more_to_read(cx)
    }

    /// Whether the question waits for an answer, with no verdict to read.
    fn is_asking(&self) -> bool {
        self.attempt.is_open() && self.attempt.verdict.is_none()
    }

    /// Enter once it `is_through`, and `,` on the first question, are left to the screen.
    pub fn commands(&self, cx: &Context) -> Table<Self> {
        let (mut table, attempt) = (Table::<Self>::default(), &self.attempt);
        if attempt.is_open() {
            self.answers(&mut table);
        }
        let (has_more, reply) = (self.has_more_to_read(cx), self.reply_to_check().filter(|_| self.is_asking()));
        table.on(Action::HintForward, Self::read_on).when(has_more);
        table.on(Action::Confirm, Self::read_on).when(has_more && reply.is_none()).footer("more");
        match reply {
            Some(reply) => table.on(Action::Confirm, move |this, cx| this.submit(cx, reply)).footer("check"),
            None => table
                .on(Action::Confirm, |this, cx| this.work(cx, Attempt::advance))
                .when(!attempt.is_over())
                .unless(self.is_asking(), self.how_to(cx))
                .footer(self.onward()),
        };
        table.on(Action::HintBack, |this, _| _ = this.pager.back()).when(self.pager != Pager::START).named("Back");
        let back = |this: &mut Self, cx: &mut Context| this.work(cx, Attempt::go_back);
        table.on(Action::HintBack, back).when(attempt.can_go_back()).named("Back to the question before");

        let (can_help, help) =
            (attempt.is_open() || attempt.is_aside(), if attempt.has_more_tips() { "tip" } else { "answer" });
        table.on(Action::Hint, Self::help).when(can_help).footer(help).named("A tip, and then the answer");
        let answer = |this: &mut Self, cx: &mut Context| this.work(cx, Attempt::show_answer);
        table.on(Action::PlayIt, answer).when(can_help).named("Show me the answer");
        if let Some(hint) = attempt.verdict.as_ref().and_then(|verdict| verdict.hint.clone()) {
            let shows_notes = attempt.question.shows_notes;
            let prove = move |_: &mut Self, cx: &mut Context| cx.open(Tour::of_step(&hint).with_notes(shows_notes));
            table.on(Action::Hint, prove).also([Action::OpenLemma]).footer("proof").named("Read its proof");
        }
        table.include(self.lens.commands(&attempt.question.board), |this| Some(&mut this.lens));
        table
    }

    /// The commands that make an answer of the kind that is wanted.
    fn answers(&self, table: &mut Table<Self>) {
        let (form, is_asking) = (self.attempt.question.form, self.is_asking());
        match form {
            Form::YesOrNo => {
                table.on(Action::Yes, |this, cx| this.submit(cx, Reply::Yes(true))).footer("yes");
                table.on(Action::No, |this, cx| this.submit(cx, Reply::Yes(false))).footer("no");
            }
            Form::Cells(_) => _ = table.on(Action::Toggle, |this, _| this.toggle_cells()).footer_if(is_asking, "mark"),
            _ => _ = table.digits(Self::take_digit).footer_if(is_asking, self.digits_do()),
        }
        let switch = if self.places { "Let digits strike out" } else { "Let digits place" };
        table.on(Action::Notes, |this, _| this.places ^= true).when(self.badge().is_some()).named(switch);
        let stressed = self.lens.filter.digits.single().or(self.attempt.question.focus.single());
        if let Some(digit) = stressed.filter(|_| self.marks_candidates()) {
            table.on(Action::Toggle, move |this, cx| this.take_digit(cx, digit)).named(format!("Mark the {digit}"));
        }
        if let Some((reply, blank)) = self.attempt.reply.zip(form.blank()).filter(|(reply, blank)| reply != blank) {
            table
                .on(Action::Clear, move |this, _| this.change(reply.without(this.lens.cursor)))
                .named("Unmark this cell");
            table.on(Action::Undo, move |this, _| this.change(blank)).named("Unmark all");
        }
    }

    fn marks_candidates(&self) -> bool {
        matches!(self.attempt.question.form, Form::Candidates(_) | Form::Result { .. })
    }

    /// A click on the board only selects, or marks a cell where cells are asked for.
    pub fn handle(&mut self, cx: &mut Context, input: &Input) -> bool {
        let (board, is_open) = (self.attempt.question.board, self.attempt.is_open());
        let wants_cells = is_open && matches!(self.attempt.question.form, Form::Cells(_));
        match *input {
            _ if self.lens.is_asking() => return self.lens.handle(cx, &board, input),
            Input::Mouse(Gesture::DoubleClick, _) => {}
            Input::Mouse(Gesture::Click, Target::Cell(..)) if wants_cells => {
                self.lens.handle(cx, &board, input);
                self.toggle_cells();
                self.start = self.lens.targets();
            }
            Input::Mouse(Gesture::RightClick, Target::Cell(cell, Some(digit)))
                if is_open && self.marks_candidates() =>
            {
                self.lens.move_to(cell);
                self.mark(cx, Candidate::new(cell, digit).into(), false);
            }
            // The digit is the whole answer, so its command runs at once.
            Input::Mouse(Gesture::Click, Target::Digit(_)) if !self.marks_candidates() => return false,
            _ => return self.lens.handle(cx, &board, input),
        }
        true
    }

    pub fn poll(&mut self, cx: &mut Context) {
        if let Some(verdict) = self.judging.as_ref().and_then(Task::result).cloned() {
            self.work(cx, |attempt| verdict.map(|verdict| attempt.hear(verdict)));
        }
        self.texts().into_iter().for_each(|text| self.head.introduce(cx, text));
    }

    /// Moves the attempt on, and with it the pane.
    fn work(&mut self, cx: &mut Context, change: impl FnOnce(&mut Attempt) -> Result<(), Fault>) {
        let form = self.attempt.question.form;
        change(&mut self.attempt).unwrap_or_else(|fault| cx.warn(capital(fault)));
        (self.judging, self.pager, self.start) = (None, Pager::START, self.lens.targets());
        if self.attempt.question.form != form {
            (self.places, self.lens.held) = (self.attempt.question.form == Form::Result { places: true }, None);
        }
    }

    fn help(&mut self, cx: &mut Context) {
        self.work(cx, Attempt::help_more);
        // The tip stands under the question, which may fill the pane.
        while self.is_asking() && self.has_more_to_read(cx) {
            self.read_on(cx);
        }
    }

    /// What is marked; or else the cells that the cursor was moved to. One Enter too many must not pass for an answer.
    fn reply_to_check(&self) -> Option<Reply> {
        let (form, pointed) = (self.attempt.question.form, self.lens.targets());
        let pointed = (matches!(form, Form::Cells(_)) && pointed != self.start).then_some(Reply::Cells(pointed));
        self.attempt.reply.filter(|&reply| Some(reply) != form.blank()).or(pointed)
    }

    fn submit(&mut self, cx: &mut Context, reply: Reply) {
        self.change(reply);
        let question = self.attempt.question.clone();
        match question.is_slow {
            true => self.judging = Some(cx.spawn(move |_| question.judge(&reply))),
            false => self.work(cx, |attempt| question.judge(&reply).map(|verdict| attempt.hear(verdict))),
        }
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

    fn take_digit(&mut self, cx: &mut Context, digit: Digit) {
        match (self.attempt.question.form, self.draft()) {
            (Form::Digit, _) => self.submit(cx, Reply::Digit(digit)),
            (Form::Count, _) => self.submit(cx, Reply::Count(digit.get().into())),
            (_, Some(Reply::Digits(said))) => {
                self.change(Reply::Digits(if said.contains(digit) { said.without(digit) } else { said.with(digit) }));
            }
            _ => self.mark(cx, CandidateSet::product(digit, self.lens.targets()), self.places),
        }
    }

    fn toggle_cells(&mut self) {
        let (marked, cells) = (self.draft().map_or(CellSet::EMPTY, |reply| reply.cells()), self.lens.targets());
        self.change(Reply::Cells(if cells.is_subset(marked) { marked - cells } else { marked | cells }));
    }

    fn mark(&mut self, cx: &mut Context, wanted: CandidateSet, places: bool) {
        let Question { board, shows_notes, .. } = self.attempt.question;
        let open = CandidateSet::product(DigitSet::ALL, board.open());
        // With the notes hidden, refusing a digit that cannot go there would give the answer away.
        let marked = wanted & if places && !shows_notes { open } else { *board.live() };
        match self.draft() {
            _ if !wanted.intersects(&open) => cx.say("That cell is filled. Choose an empty one first."),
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
}
