//! The one place to learn. It has what to do next, and the whole course with the player's progress in it.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::agenda::Agenda;
use super::syllabus::{Subject, Syllabus};
use crate::program::settings::{Action, Slot};
use crate::program::tui::input::{Gesture, Input, Target};
use crate::program::tui::screen::{Context, Screen, Table};
use crate::program::tui::view::{Canvas, layout};
use crate::teaching::course::lesson::Lesson;

const LIST_WIDTH: u16 = 44;
const TAB_WIDTH: u16 = 21;
const WIDEST: u16 = 100;
const TALLEST: u16 = 40;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Tab {
    #[default]
    Next,
    Course,
}

const TABS: [(Tab, &str); 2] = [(Tab::Next, "What next"), (Tab::Course, "Course and progress")];

#[derive(Default)]
pub struct Learn {
    tab: Tab,
    agenda: Agenda,
    /// `None` until the progress can say which lesson is the first that is not known.
    syllabus: Option<Syllabus>,
}

impl Learn {
    /// The course, at a lesson or else where the player has got to.
    pub fn at(lesson: Option<&'static Lesson>) -> Self {
        Self { tab: Tab::Course, syllabus: lesson.map(|it| Syllabus::at(Subject::Lesson(it))), ..Self::default() }
    }

    pub fn at_practice() -> Self {
        Self { tab: Tab::Course, syllabus: Some(Syllabus::at(Subject::Mixed)), ..Self::default() }
    }
}

impl Screen for Learn {
    fn commands(&self, cx: &Context, table: &mut Table<Self>) {
        match (self.tab, &self.syllabus) {
            (Tab::Next, _) => table.include(self.agenda.commands(cx), |this| Some(&mut this.agenda)),
            (Tab::Course, Some(syllabus)) => table.include(syllabus.commands(), |this| this.syllabus.as_mut()),
            (Tab::Course, None) => {}
        }
        let (other, name) = TABS[1 - self.tab as usize];
        let keys = [Action::PreviousPart, Action::Left, Action::Right];
        table.on(Action::NextPart, move |this, _| this.tab = other).also(keys).footer(name.to_lowercase());
    }

    fn handle(&mut self, cx: &mut Context, input: &Input) -> bool {
        match (input, self.tab, &mut self.syllabus) {
            (&Input::Mouse(Gesture::Click, Target::Tab(index)), ..) => {
                TABS.get(index).map(|it| self.tab = it.0).is_some()
            }
            (_, Tab::Next, _) => {
                let count = self.agenda.count(cx);
                self.agenda.menu.handle(cx, input, count)
            }
            (_, Tab::Course, Some(syllabus)) => {
                let count = syllabus.count();
                syllabus.menu.handle(cx, input, count)
            }
            (_, Tab::Course, None) => false,
        }
    }

    fn poll(&mut self, cx: &mut Context) {
        if cx.learner.is_loaded() {
            self.agenda.poll(cx);
            let progress = &cx.learner.progress;
            let unread = || Lesson::all().iter().find(|it| !it.is_read(progress) && !it.is_known(progress));
            self.syllabus.get_or_insert_with(|| Syllabus::at(unread().map_or(Subject::Mixed, Subject::Lesson)));
        }
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas, area: Rect) {
        let whole = layout::centered(area, (area.width - 2).min(WIDEST), (area.height - 1).min(TALLEST));
        for (index, (tab, name)) in TABS.into_iter().enumerate() {
            let spot = Rect::new(whole.x + index as u16 * (TAB_WIDTH + 1), whole.y, TAB_WIDTH, 1);
            canvas.fill(
                spot,
                if tab == self.tab { cx.theme.chip(Slot::Accent).bold() } else { cx.theme.surface(Slot::Panel) },
            );
            canvas.line(spot, Line::raw(name).centered());
            canvas.target(spot, Target::Tab(index));
        }
        let body = layout::below(whole, 2);
        let list = Rect { width: LIST_WIDTH, ..body };
        let details = Rect { x: body.x + LIST_WIDTH + 2, width: body.width - LIST_WIDTH - 2, ..body };
        match (self.tab, &self.syllabus) {
            (_, None) => {}
            (Tab::Next, _) => self.agenda.draw(cx, canvas, list, details),
            (Tab::Course, Some(syllabus)) => syllabus.draw(cx, canvas, list, details),
        }
    }

    fn title(&self) -> String {
        "Learn".into()
    }
}
