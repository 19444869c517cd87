//! A lesson, page by page.

use ratatui::layout::Rect;

use super::desk::Desk;
use super::pane::{Head, draw_buttons, draw_working, explain, grid};
use crate::engine::explain::words::capital;
use crate::engine::grid::CellSet;
use crate::program::settings::{Action, Keymap};
use crate::program::tui::input::{Input, Target};
use crate::program::tui::screen::{Context, Place, Screen, Table};
use crate::program::tui::screens::lens::Lens;
use crate::program::tui::task::Task;
use crate::program::tui::view::{Canvas, Pager, Prose, WrappedPage, layout};
use crate::teaching::course::lesson::{BrokenLesson, Lesson, Page, Section};
use crate::teaching::course::progress::{Event, Guidance};
use crate::teaching::course::round::Card;
use crate::teaching::glossary;

/// The width of a page that has no board.
const COLUMN: u16 = 68;
/// What turns a page, besides Enter.
const ONWARD: [Action; 2] = [Action::PageDown, Action::HintForward];

pub struct LessonReader {
    lesson: &'static Lesson,
    writing: Option<Task<Result<Vec<Page>, BrokenLesson>>>,
    pages: Vec<Page>,
    index: usize,
    head: Head,
    pager: Pager,
    /// The page's question, if it has one.
    desk: Option<Desk>,
    lens: Lens,
    /// The reader has asked for the meanings of all the page's words.
    explains_all: bool,
    /// The furthest page that was left behind. A question that is met again earns nothing.
    passed: Option<usize>,
    is_recorded: bool,
}

/// Names the keys that the reader has, which may not be the default ones.
fn with_keys(mut pages: Vec<Page>, keymap: &Keymap) -> Vec<Page> {
    for page in &mut pages {
        let prompt = page.question.as_mut().map(|question| &mut question.prompt.text);
        for text in page.paragraphs.iter_mut().map(|paragraph| &mut paragraph.text).chain(prompt) {
            *text = text.reworded(|text| keymap.fill_in(text));
        }
    }
    pages
}

impl LessonReader {
    pub fn open(cx: &mut Context, lesson: &'static Lesson) {
        let keymap = cx.settings.keymap.clone();
        let writing = Some(cx.spawn(move |_| lesson.pages().map(|pages| with_keys(pages, &keymap))));
        cx.open(Self {
            lesson,
            writing,
            pages: Vec::new(),
            index: 0,
            head: Head::default(),
            pager: Pager::START,
            desk: None,
            lens: Lens::default(),
            explains_all: false,
            passed: None,
            is_recorded: false,
        });
    }

    /// Where the words go, and the whole pane with its buttons.
    fn areas(&self, cx: &Context, area: Rect) -> (Rect, Rect) {
        let beside = cx.board(area).pane;
        let alone = layout::centered(layout::below(area, 1), COLUMN, beside.height.min(area.height - 1));
        let pane = if self.pages[self.index].board.is_some() { beside } else { alone };
        (layout::split_bottom(pane, 2).0, pane)
    }

    fn sheet(&self, cx: &Context, area: Rect) -> WrappedPage<'_> {
        let (page, mut sheet, mut text) = (&self.pages[self.index], self.head.sheet(cx, area), Prose::new(cx, area));
        if self.explains_all {
            explain(&mut sheet, &mut text, glossary::terms_in(&page.text()));
            return sheet;
        }
        sheet.earlier.extend(&self.head.earlier);
        page.paragraphs.iter().for_each(|paragraph| sheet.push(text.item(paragraph.label, &paragraph.text)));
        explain(&mut sheet, &mut text, self.head.new_words(cx, &page.teaching()));
        page.board.iter().for_each(|board| self.lens.status(&mut text, board));
        sheet.push(&mut text);
        sheet
    }

    fn go_to(&mut self, cx: &mut Context, index: usize) {
        let (page, lesson) = (&self.pages[index], self.lesson.log_id());
        if page.part > cx.learner.progress.parts_read(&lesson) && !self.lesson.is_read(&cx.learner.progress) {
            cx.record(Event::Part { lesson, parts: page.part });
            cx.say(format!("Part {} is done. Read on, or stop here: the lesson keeps your place.", page.part));
        }
        if self.desk.as_ref().is_some_and(|desk| desk.attempt.outcome.is_some()) {
            self.passed = self.passed.max(Some(self.index));
        }
        let verdict = self.desk.take().and_then(|desk| desk.attempt.verdict).filter(|_| index == self.index + 1);
        let (before, in_part) =
            (index.checked_sub(1).map(|it| &self.pages[it]), |other: &&Page| other.part == page.part);
        self.head = Head {
            title: page.heading.clone(),
            count: Some([&self.pages[..=index], &self.pages[..]].map(|pages| pages.iter().filter(in_part).count())),
            note: String::new(),
            earlier: before.and_then(|before| before.lead_in(verdict.as_ref().map(|it| &it.frame.text), page)),
            lesson: Some(self.lesson),
        };
        let guidance = page.card.map_or(Guidance::Alone, Card::guidance);
        self.desk = page.question.clone().map(|question| Desk::new(cx, self.head.clone(), question, guidance));
        (self.index, self.pager, self.lens, self.explains_all) = (index, Pager::START, Lens::default(), false);
    }

    /// Enter and `,` within a page that only asks to be read.
    fn scrolling(&self, cx: &Context, table: &mut Table<Self>) {
        let (area, mut onward) = (self.areas(cx, cx.area).0, self.pager);
        let has_more = onward.forward(&self.sheet(cx, area), area);
        table.on(Action::Confirm, move |this, _| this.pager = onward).also(ONWARD).when(has_more).footer("more");
        table.on(Action::HintBack, |this, _| _ = this.pager.back()).when(self.pager != Pager::START).footer("back");
        if self.explains_all {
            table.on(Action::Confirm, Self::switch_words).also([Action::Hint, Action::HintBack]).footer("the page");
            table.on(Action::Back, Self::switch_words);
        }
    }

    fn switch_words(&mut self, _: &mut Context) {
        (self.explains_all, self.pager) = (!self.explains_all, Pager::START);
    }

    /// Where the last page leads.
    fn ending(&self, table: &mut Table<Self>) {
        table.on(Action::Confirm, |_, cx| cx.close()).footer("finish");
        if let Some(technique) = self.lesson.technique {
            table.on(Action::Practice, move |_, cx| cx.go(Place::Toward(technique))).named("Practise it");
        }
        if let Some(next) = self.lesson.following() {
            let read_on = move |_: &mut Self, cx: &mut Context| {
                cx.close();
                Self::open(cx, next);
            };
            table.on('n', read_on).named(format!("Next in the course: {}", next.title));
        }
    }
}

impl Screen for LessonReader {
    fn commands(&self, cx: &Context, table: &mut Table<Self>) {
        let (Some(page), index) = (self.pages.get(self.index), self.index) else { return };
        let turn_to = |index: usize| move |this: &mut Self, cx: &mut Context| this.go_to(cx, index);
        let is_through = self.desk.as_ref().is_none_or(|desk| desk.is_through(cx));
        if self.desk.is_none() {
            self.scrolling(cx, table);
        }
        if index + 1 == self.pages.len() {
            self.ending(table);
        } else if is_through {
            table.on(Action::Confirm, turn_to(index + 1)).also(ONWARD).footer("go on");
        } else {
            table.on(Action::Skip, turn_to(index + 1)).also([Action::PageDown]).named("Skip this question");
        }
        let is_start = |&at: &usize| at == 0 || self.pages[at - 1].section != self.pages[at].section;
        if let Some(start) = (index + 1..self.pages.len()).find(is_start) {
            table.on(Action::NextPart, turn_to(start)).named("Next section");
        }
        if let Some(start) = (0..index).rfind(is_start) {
            table.on(Action::PreviousPart, turn_to(start)).named("Previous section");
        }
        if let Some(desk) = &self.desk {
            table.include(desk.commands(cx), |this| this.desk.as_mut());
        }
        if let Some(before) = index.checked_sub(1) {
            let back = table.on(Action::HintBack, turn_to(before)).also([Action::PageUp]);
            back.named("Previous page").footer_if(is_through, "back");
        }
        if self.desk.is_none() && !self.explains_all {
            let is_plain = glossary::terms_in(&page.text()).is_empty();
            let words = table.on(Action::Hint, Self::switch_words).named("Explain this page's words");
            words.unless(is_plain, "This page has no special words to explain.").footer("words");
        }
        if let Some(board) = &page.board.filter(|_| self.desk.is_none()) {
            table.include(self.lens.commands(board), |this| Some(&mut this.lens));
        }
    }

    fn handle(&mut self, cx: &mut Context, input: &Input) -> bool {
        let Some(page) = self.pages.get(self.index) else { return false };
        match (input, &mut self.desk) {
            (&Input::Wheel { down }, _) => cx.send(if down { Action::HintForward } else { Action::HintBack }),
            (_, Some(desk)) => return desk.handle(cx, input),
            (_, None) => return page.board.is_some_and(|board| self.lens.handle(cx, &board, input)),
        }
        true
    }

    fn poll(&mut self, cx: &mut Context) {
        let is_ready = cx.learner.is_loaded();
        match self.writing.take_if(|task| is_ready && task.result().is_some()).as_ref().and_then(Task::result) {
            Some(Ok(pages)) => {
                self.pages.clone_from(pages);
                let part = cx.learner.progress.parts_read(&self.lesson.log_id());
                self.go_to(cx, pages.iter().position(|page| page.part == part).unwrap_or(0));
            }
            Some(Err(fault)) => {
                cx.warn(capital(fault));
                cx.close();
            }
            None => {}
        }
        let Some(page) = self.pages.get(self.index) else { return };
        self.head.introduce(cx, &page.teaching());
        if let Some(desk) = &mut self.desk {
            desk.poll(cx);
            let card = page.card.filter(|_| Some(self.index) > self.passed);
            let event =
                desk.report(cx).zip(card).and_then(|((outcome, help, time), card)| card.event(outcome, help, time));
            event.into_iter().for_each(|event| cx.record(event));
        }
        if page.section == Section::Next && !std::mem::replace(&mut self.is_recorded, true) {
            cx.record(Event::Lesson { lesson: self.lesson.log_id() });
        }
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas, area: Rect) {
        let Some(page) = self.pages.get(self.index) else {
            return draw_working(cx, canvas, area, "Opening the lesson");
        };
        if let Some(desk) = &self.desk {
            return desk.draw(cx, canvas, area);
        }
        if let Some(board) = &page.board {
            let mut grid = grid(board, &page.marks, page.shows_notes);
            self.lens.decorate(cx, &mut grid, board);
            // Until the reader takes up the tools, the picture is the lesson's own.
            if self.lens.cursor == Lens::default().cursor && !self.lens.filter.is_on() {
                (grid.cursor, grid.matches, grid.stressed) = Default::default();
            }
            grid.houses = CellSet::EMPTY;
            grid.draw(canvas, &cx.board(area));
        }
        let (words, pane) = self.areas(cx, area);
        self.pager.draw(cx, canvas, words, &self.sheet(cx, words), Action::Confirm);
        canvas.target(words, Target::Action(Action::HintForward));
        let buttons = [("Go on", Action::Confirm), ("Back", Action::HintBack)];
        draw_buttons(canvas, pane, &buttons[..1 + usize::from(self.index > 0)]);
    }

    fn title(&self) -> String {
        let parts = self.pages.last().map_or(1, |page| page.part + 1);
        let page = self.pages.get(self.index).filter(|_| parts > 1);
        let part = page.map(|page| format!(" · part {} of {parts}", page.part + 1));
        format!("Lesson: {}{}", self.lesson.title, part.unwrap_or_default())
    }

    fn is_working(&self) -> bool {
        self.writing.is_some() || self.desk.as_ref().is_some_and(Desk::is_judging)
    }

    fn badge(&self) -> Option<&'static str> {
        self.desk.as_ref()?.badge()
    }
}
