//! A lesson, page by page.

use ratatui::layout::Rect;

use super::desk::{Desk, Head};
use super::{Turn, begin, draw_working, grid};
use crate::engine::explain::Text;
use crate::engine::explain::words::capital;
use crate::engine::grid::CellSet;
use crate::program::settings::{Action, Keymap};
use crate::program::tui::input::{Input, KeyHint, Target};
use crate::program::tui::screen::{Context, Screen};
use crate::program::tui::screens::lens::Lens;
use crate::program::tui::task::Task;
use crate::program::tui::view::{Canvas, Pager, Prose, Sheet, layout};
use crate::teaching::course::lesson::{BrokenLesson, Lesson, Page, Section};
use crate::teaching::course::progress::{Event, Guidance, Next};
use crate::teaching::course::round::Card;
use crate::teaching::course::way;

/// The width of a page that has no board.
const COLUMN: u16 = 68;

pub struct Reader {
    lesson: &'static Lesson,
    /// Whether its end leads to the next lesson of the course, rather than back to a list of tasks.
    reads_on: bool,
    writing: Option<Task<Result<Vec<Page>, BrokenLesson>>>,
    pages: Vec<Page>,
    index: usize,
    pager: Pager,
    /// The page's question, if it has one.
    desk: Option<Desk>,
    lens: Lens,
    /// The last sentence of the page before, if this one carries on from it.
    earlier: Option<Text>,
    /// The furthest page that was left behind. A question that is met again earns nothing.
    passed: Option<usize>,
    is_recorded: bool,
}

fn text_area(cx: &Context, page: &Page, area: Rect) -> Rect {
    match page.board {
        Some(_) => cx.board(area).pane,
        None => layout::centered(layout::below(area, 1), COLUMN, cx.board(area).pane.height.min(area.height - 1)),
    }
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

fn head<'a>(pages: &'a [Page], index: usize, earlier: &'a Option<Text>) -> Head<'a> {
    let in_part = |page: &&Page| page.part == pages[index].part;
    let count = [pages[..=index].iter().filter(in_part).count(), pages.iter().filter(in_part).count()];
    Head { title: &pages[index].heading, count: Some(count), note: "", earlier: earlier.as_ref() }
}

impl Reader {
    pub fn open(cx: &mut Context, lesson: &'static Lesson) {
        Self::start(cx, lesson, true);
    }

    pub fn open_as_task(cx: &mut Context, lesson: &'static Lesson) {
        Self::start(cx, lesson, false);
    }

    fn start(cx: &mut Context, lesson: &'static Lesson, reads_on: bool) {
        let keymap = cx.settings.keymap.clone();
        let writing = Some(cx.spawn(move |_| lesson.pages().map(|pages| with_keys(pages, &keymap))));
        cx.open(Self {
            lesson,
            reads_on,
            writing,
            pages: Vec::new(),
            index: 0,
            pager: Pager::START,
            desk: None,
            lens: Lens::default(),
            earlier: None,
            passed: None,
            is_recorded: false,
        });
    }

    fn is_on_last_page(&self) -> bool {
        self.index + 1 == self.pages.len()
    }

    fn following(&self) -> Option<&'static Lesson> {
        self.lesson.following().filter(|_| self.reads_on)
    }

    /// What can be done at the end.
    fn offers(&self) -> Vec<KeyHint> {
        let enter = (Action::Confirm, if self.following().is_some() { "next lesson" } else { "go on" });
        let practise = self.lesson.technique.map(|_| (Action::Practice, "practise it"));
        [enter].into_iter().chain(practise).filter(|_| self.is_on_last_page()).collect()
    }

    fn sheet(&self, cx: &Context, area: Rect) -> Sheet<'_> {
        let (Head { title, count, earlier, .. }, page) =
            (head(&self.pages, self.index, &self.earlier), &self.pages[self.index]);
        let (mut sheet, mut text) =
            (Sheet::counted(cx, area, title, "", count.unwrap_or_default()), Prose::new(cx, area));
        sheet.earlier.extend(earlier);
        page.paragraphs.iter().for_each(|paragraph| sheet.push(text.item(paragraph.label, &paragraph.text)));
        self.offers().into_iter().for_each(|(action, does)| _ = text.key(action, does));
        page.board.iter().for_each(|board| self.lens.status(&mut text, board));
        sheet.push(&mut text);
        sheet
    }

    /// False at either end of the lesson.
    fn turn(&mut self, cx: &mut Context, turn: Turn) -> bool {
        let (area, mut pager) = (text_area(cx, &self.pages[self.index], cx.area), self.pager);
        let stays = self.desk.is_none()
            && if turn == Turn::Forward { pager.forward(&self.sheet(cx, area), area) } else { pager.back() };
        match turn {
            _ if stays => self.pager = pager,
            Turn::Forward if !self.is_on_last_page() => self.go_to(cx, self.index + 1),
            Turn::Back if self.index > 0 => self.go_to(cx, self.index - 1),
            _ => return false,
        }
        true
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
        let before = index.checked_sub(1).map(|before| &self.pages[before]);
        self.earlier = before.and_then(|before| before.lead_in(verdict.as_ref().map(|it| &it.frame.text), page));
        self.desk =
            page.question.clone().map(|it| Desk::new(cx, it, page.card.map_or(Guidance::Alone, Card::guidance)));
        (self.index, self.pager, self.lens) = (index, Pager::START, Lens::default());
    }

    fn skip_section(&mut self, cx: &mut Context, turn: Turn) {
        let starts =
            (0..self.pages.len()).filter(|&at| at == 0 || self.pages[at - 1].section != self.pages[at].section);
        let found = match turn {
            Turn::Forward => starts.filter(|&at| at > self.index).min(),
            Turn::Back => starts.filter(|&at| at < self.index).max(),
        };
        self.go_to(cx, found.unwrap_or(self.index));
    }

    /// The arrows belong to the board while a question is open.
    fn answer(&mut self, cx: &mut Context, input: &Input) -> bool {
        let Some(desk) = &mut self.desk else { return false };
        let turn = match input {
            _ if desk.is_left(input) => Turn::Forward,
            Input::Action(Action::Right | Action::Toggle) if desk.attempt.is_over() => Turn::Forward,
            Input::Action(Action::Left) if desk.attempt.is_over() => Turn::Back,
            Input::Action(Action::NextOpen | Action::PageDown) => Turn::Forward,
            Input::Action(Action::PreviousOpen | Action::PageUp | Action::HintBack) => Turn::Back,
            _ => return desk.update(cx, &head(&self.pages, self.index, &self.earlier), input),
        };
        self.turn(cx, turn);
        true
    }

    fn read(&mut self, cx: &mut Context, input: &Input) -> bool {
        match (input, Turn::of(input)) {
            _ if self.lens.answer(cx, input) => {}
            (_, Some(turn)) => _ = self.turn(cx, turn),
            (Input::Action(Action::NextOpen), _) => self.skip_section(cx, Turn::Forward),
            (Input::Action(Action::PreviousOpen), _) => self.skip_section(cx, Turn::Back),
            (Input::Action(Action::Confirm), _) => {
                if !self.turn(cx, Turn::Forward) {
                    cx.close();
                    self.following().into_iter().for_each(|next| Self::open(cx, next));
                }
            }
            _ => return self.pages[self.index].board.is_some_and(|board| self.lens.update(cx, &board, input)),
        }
        true
    }
}

impl Screen for Reader {
    fn update(&mut self, cx: &mut Context, input: &Input) -> bool {
        match (input, self.lesson.technique) {
            _ if self.pages.is_empty() => return false,
            (Input::Action(Action::Practice), Some(technique)) => {
                begin(cx, way::Task::of(Next::Practice(technique), &cx.learner.progress));
            }
            (Input::Action(Action::Lessons), _) => cx.close(),
            _ if self.desk.is_some() => return self.answer(cx, input),
            _ => return self.read(cx, input),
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
        if let Some(desk) = &mut self.desk {
            desk.poll(cx);
            let card = self.pages[self.index].card.filter(|_| Some(self.index) > self.passed);
            let event =
                desk.report(cx).zip(card).and_then(|((outcome, help, time), card)| card.event(outcome, help, time));
            event.into_iter().for_each(|event| cx.record(event));
        }
        let is_through = self.pages.get(self.index).is_some_and(|page| page.section == Section::Next);
        if is_through && !std::mem::replace(&mut self.is_recorded, true) {
            cx.record(Event::Lesson { lesson: self.lesson.log_id() });
        }
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas, area: Rect) {
        let Some(page) = self.pages.get(self.index) else {
            return draw_working(cx, canvas, area, "Opening the lesson");
        };
        if let Some(desk) = &self.desk {
            return desk.draw(cx, canvas, area, &head(&self.pages, self.index, &self.earlier));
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
        let area = text_area(cx, page, area);
        self.pager.draw(cx, canvas, area, &self.sheet(cx, area), Action::Right);
        canvas.target(area, Target::Action(Action::HintForward));
    }

    fn keys(&self, _: &Context) -> Vec<KeyHint> {
        if self.pages.is_empty() {
            return vec![(Action::Back, "cancel")];
        }
        if let Some(desk) = &self.desk {
            return desk.keys([(Action::NextOpen, "skip"), (Action::HintBack, "back"), (Action::Lessons, "close")]);
        }
        let (has_more, mut keys) = (!self.is_on_last_page(), [self.lens.keys(), self.offers()].concat());
        keys.extend(has_more.then_some((Action::Confirm, "next")));
        keys.extend((self.index > 0 || self.pager != Pager::START).then_some((Action::Left, "back")));
        keys.push((Action::Lessons, "close"));
        keys.extend(has_more.then_some((Action::NextOpen, "next section")));
        keys
    }

    fn title(&self) -> String {
        let parts = self.pages.last().map_or(1, |page| page.part + 1);
        let part = self
            .pages
            .get(self.index)
            .filter(|_| parts > 1)
            .map(|page| format!(" · part {} of {parts}", page.part + 1));
        format!("Lesson: {}{}", self.lesson.title, part.unwrap_or_default())
    }

    fn is_working(&self) -> bool {
        self.writing.is_some() || self.desk.as_ref().is_some_and(Desk::is_judging)
    }

    fn badge(&self) -> Option<&'static str> {
        self.desk.as_ref()?.badge()
    }
}
