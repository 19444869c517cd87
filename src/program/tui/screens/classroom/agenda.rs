//! What to do next, in order: the reviews that are due, and the way to the goal or else today's ten minutes.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::tasks::begin;
use crate::engine::technique::Technique;
use crate::program::settings::{Action, Slot};
use crate::program::tui::screen::{Context, Table};
use crate::program::tui::screens::picker::{Choice, Picker};
use crate::program::tui::view::{Canvas, Menu, Prose};
use crate::teaching::course::goal;
use crate::teaching::course::lesson::Lesson;
use crate::teaching::course::progress::Event;
use crate::teaching::course::way::{self, State, Task};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Row {
    Task(Task),
    /// Takes this as the goal.
    Aim(Technique),
    More,
    ChooseGoal,
}

#[derive(Default)]
pub struct Agenda {
    /// The goal that the tasks were laid out for. They stay while they are done, so that they can be ticked.
    goal: Option<Technique>,
    tasks: Vec<Task>,
    /// Their states when the choice was last placed. It moves on when they change.
    states: Vec<State>,
    pub menu: Menu,
}

pub fn goals() -> Picker {
    let choice = |technique: Technique| {
        Choice::new(technique, technique.level(), move |cx| cx.record(Event::Goal { technique }))
            .keywords(technique.id())
    };
    Picker::new("What do you want to learn?", Technique::ALL.iter().copied().map(choice)).searchable()
}

impl Agenda {
    fn rows(&self, cx: &Context) -> Vec<Row> {
        let (progress, is_done) = (&cx.learner.progress, !self.states.contains(&State::ToDo));
        let beyond = progress.just_reached().into_iter().flat_map(|goal| way::beyond(goal, progress));
        let mut rows: Vec<_> = self.tasks.iter().copied().map(Row::Task).collect();
        rows.extend((is_done && !self.tasks.is_empty()).then_some(Row::More));
        rows.extend(beyond.map(Row::Aim).chain([Row::ChooseGoal]));
        rows.extend(self.goal.is_none().then_some(Row::Task(Task::Placement)));
        rows
    }

    pub fn count(&self, cx: &Context) -> usize {
        self.rows(cx).len()
    }

    pub fn commands(&self, cx: &Context) -> Table<Self> {
        let (mut table, rows) = (Table::<Self>::default(), self.rows(cx));
        let row = rows[self.menu.index.min(rows.len() - 1)];
        let start = move |this: &mut Self, cx: &mut Context| match row {
            Row::Task(task) => {
                // A test that shows nothing leaves no record, yet it is over.
                this.menu.index += usize::from(task == Task::Placement && this.goal.is_some());
                begin(cx, task);
            }
            Row::Aim(technique) => cx.record(Event::Goal { technique }),
            Row::More => this.tasks.clear(),
            Row::ChooseGoal => cx.open(goals()),
        };
        table.on(Action::Confirm, start).when(cx.learner.is_loaded()).footer("start");
        table.list(rows.len(), |this| &mut this.menu);
        table
    }

    pub fn poll(&mut self, cx: &Context) {
        let (progress, now) = (&cx.learner.progress, cx.wall_time);
        let is_stale = self.tasks.is_empty() || self.goal != progress.goal();
        if is_stale {
            (self.goal, self.tasks) = (progress.goal(), way::agenda(progress, now));
            self.menu.index = way::place_in(&self.tasks, progress, now);
        }
        let states: Vec<_> = self.tasks.iter().map(|task| task.state(progress, now)).collect();
        if is_stale && progress.just_reached().is_some() {
            self.menu.index = self.tasks.len();
        } else if states != self.states {
            // What the player has passed over on purpose is not pressed on them again.
            let mut onward = (self.menu.index..states.len()).chain(0..states.len());
            self.menu.index = onward.find(|&at| states[at] == State::ToDo).unwrap_or(states.len());
        }
        self.states = states;
    }

    pub fn draw(&self, cx: &Context, canvas: &mut Canvas, list: Rect, details: Rect) {
        let (progress, rows, all) = (&cx.learner.progress, self.rows(cx), self.states.len());
        let behind = self.states.iter().filter(|&&state| state != State::ToDo).count();
        let name = self.goal.map_or("Today's ten minutes".into(), |goal| format!("The way to {goal}"));
        let list =
            Prose::new(cx, list).plain(&format!("{name}: {behind} of {all}")).meter(behind, all).draw(canvas, list);
        self.menu.draw(canvas, list, rows.len(), |at| {
            let (sign, slot, detail) = match self.states.get(at) {
                None => ("  ", Slot::Muted, ""),
                Some(State::ToDo) => ("· ", Slot::Muted, ""),
                Some(State::Known) => ("✓ ", Slot::Muted, "known"),
                Some(State::Skipped) => ("- ", Slot::Muted, "skipped"),
                Some(State::Done) => ("✓ ", Slot::Success, ""),
            };
            (Line::from(vec![Span::styled(sign, cx.theme.ink(slot)), Span::raw(rows[at].name())]), detail.into())
        });
        let (row, mut text) = (rows[self.menu.index.min(rows.len() - 1)], Prose::new(cx, details));
        if let Some(goal) = progress.just_reached() {
            text.colored(Slot::Success, &format!("✓ {}", goal::reached(goal, progress))).gap();
        }
        text.heading(&row.name()).gap().plain(&row.about()).draw(canvas, details);
    }
}

impl Row {
    fn name(self) -> String {
        match self {
            Self::Task(task) => task.to_string(),
            Self::Aim(technique) => format!("Next goal: {technique}"),
            Self::More => "Ten minutes more".into(),
            Self::ChooseGoal => "Choose a goal".into(),
        }
    }

    fn about(self) -> String {
        match self {
            Self::Task(task) => task.about(),
            Self::Aim(technique) => Lesson::of(technique).and_then(Lesson::idea).unwrap_or_default().to_string(),
            Self::More => "That is all for today. Well done! There is more, if you like.".into(),
            Self::ChooseGoal => "Name any technique, and get the way to it, with only what it needs.".into(),
        }
    }
}
