//! A path to the solution: the route that hints follow, the one with the least to read, or always the easiest step.

use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::row::{self, FOOT};
use super::{Feed, Preview};
use crate::engine::explain::words::{capital, count};
use crate::engine::format::post;
use crate::engine::route::{Preference, Route};
use crate::engine::technique::Family;
use crate::engine::tutor::Hint;
use crate::program::settings::{Action, Slot};
use crate::program::tui::input::{Input, Order};
use crate::program::tui::screen::{Context, Cover, Screen, Table};
use crate::program::tui::screens::reader::Tour;
use crate::program::tui::screens::share::Copied;
use crate::program::tui::view::{Canvas, Menu, Prose, layout};
use crate::teaching::game::{Help, Listed, Position, Pupil};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PathKind {
    Tutors,
    Short,
    Easiest,
}

impl PathKind {
    const fn next(self) -> Self {
        match self {
            Self::Tutors => Self::Short,
            Self::Short => Self::Easiest,
            Self::Easiest => Self::Tutors,
        }
    }

    /// Its heading, and its words in the footer.
    const fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Tutors => ("The tutor's route", "tutor's route"),
            Self::Short => ("The least to read", "short route"),
            Self::Easiest => ("Easiest first", "easiest first"),
        }
    }
}

pub struct Path {
    kind: PathKind,
    preference: Preference,
    /// The route that hints were following when the list was opened.
    route: Option<Route>,
    feed: Feed,
    rows: Vec<Listed>,
    /// The place in `rows` of the step that is chosen.
    chosen: usize,
    /// Each basic step has a line of its own, although there are key moves among them.
    is_unfolded: bool,
    preview: Preview,
}

fn is_single(row: &Listed) -> bool {
    row.hint.step().technique.family() == Family::Single
}

impl Path {
    pub fn new(
        cx: &mut Context,
        position: &Position,
        preference: Preference,
        route: Option<&Route>,
        kind: PathKind,
    ) -> Self {
        let route = route.cloned();
        let (start, known) = (position.clone(), route.clone());
        let feed = Feed::start(cx, Help::Path, move |solver, found| match kind {
            PathKind::Tutors => {
                let outlook = start.outlook_of(Pupil { preference, keeps_notes: true });
                outlook.follow(solver, known, |guidance| found(guidance.hint))
            }
            PathKind::Short => {
                let short = Route::shortest(solver, &start.board_as_noted(solver)?);
                short.iter().try_for_each(|route| route.hints().map(|hints| hints.into_iter().for_each(&mut *found)))
            }
            PathKind::Easiest => {
                Hint::path(solver, start.board_as_noted(solver)?).try_for_each(|hint| hint.map(&mut *found))
            }
        });
        Self {
            kind,
            preference,
            route,
            feed,
            rows: Vec::new(),
            chosen: 0,
            is_unfolded: false,
            preview: Preview::of(position),
        }
    }

    fn key_moves(&self) -> usize {
        self.rows.iter().filter(|row| !row.is_basic()).count()
    }

    fn is_folded(&self) -> bool {
        !self.is_unfolded && self.key_moves() > 0
    }

    /// The rows that each line of the list stands for, and a menu at the line of the chosen one.
    fn lines(&self) -> (Vec<Range<usize>>, Menu) {
        let is_folded = self.is_folded();
        let runs = self.rows.chunk_by(|one, next| is_folded && one.is_basic() && next.is_basic());
        let lines: Vec<_> = runs.scan(0, |end, run| Some(std::mem::replace(end, *end + run.len())..*end)).collect();
        let index = lines.iter().position(|line| line.contains(&self.chosen)).unwrap_or(0);
        (lines, Menu { index })
    }

    fn hints(&self, rows: Range<usize>) -> Vec<Hint> {
        self.rows[rows].iter().map(|row| row.hint.clone()).collect()
    }

    /// Takes the step to the board, after playing those before it.
    fn take(&self, cx: &mut Context) {
        cx.close();
        if self.chosen > 0 {
            cx.send(Order::Apply(self.hints(0..self.chosen)));
        }
        cx.send(Order::Show(Box::new(self.rows[self.chosen].hint.clone())));
    }

    /// The next key move; while each step has a line, the next that is no single.
    fn notable(&self, forward: bool) -> Option<usize> {
        let is_folded = self.is_folded();
        let is_notable =
            |&place: &usize| if is_folded { !self.rows[place].is_basic() } else { !is_single(&self.rows[place]) };
        let (mut before, mut after) = (0..self.chosen, self.chosen + 1..self.rows.len());
        if forward { after.find(is_notable) } else { before.rfind(is_notable) }
    }

    fn cells(&self, cx: &Context, line: Range<usize>, width: u16) -> (Line<'static>, String) {
        match &self.rows[line] {
            [only] => row::cells(cx, only, width, 0),
            run => {
                let kind = if run.iter().all(is_single) { "singles" } else { "basic steps" };
                (Line::styled(format!(" {} {kind}", run.len()), cx.theme.ink(Slot::Muted)), String::new())
            }
        }
    }

    fn summary(&self) -> String {
        let Some(last) = self.rows.last() else { return "The techniques that are on find nothing here.".into() };
        let end = if last.hint.after().is_solved() { "steps to the solution" } else { "steps, unfinished" };
        format!("{} {end}\n{} beyond basics", self.rows.len(), capital(count(self.key_moves(), "step")))
    }
}

impl Screen for Path {
    fn commands(&self, _: &Context, table: &mut Table<Self>) {
        let (lines, menu) = self.lines();
        if let Some(line) = lines.get(menu.index).cloned() {
            table.on(Action::Confirm, |this, cx| this.take(cx)).footer("jump here");
            let read = |this: &mut Self, cx: &mut Context| {
                Tour::of_steps(&this.hints(line)).into_iter().for_each(|tour| cx.open(tour.in_game(None)));
            };
            table.on(Action::Hint, read).also([Action::HintForward]).named("Read its proof").footer("proof");
        }
        let other = |this: &mut Self, cx: &mut Context| {
            *this = Self::new(cx, &this.preview.start, this.preference, this.route.as_ref(), this.kind.next());
        };
        table.on(Action::NextPart, other).also([Action::Toggle]).footer(self.kind.next().names().1);
        table
            .on(Action::OpenLemma, |this, _| this.is_unfolded ^= true)
            .when(self.key_moves() > 0)
            .footer(if self.is_folded() { "unfold" } else { "fold" });
        let copy = |this: &mut Self, cx: &mut Context| {
            Copied::reply(cx, &this.preview.start, post::route(&this.hints(0..this.rows.len())));
        };
        table.on(Action::CopyHint, copy).when(!lines.is_empty() && !self.is_working()).footer("copy");
        if let Some(next) = self.notable(true) {
            let words = if self.is_folded() { "next key move" } else { "skip singles" };
            table.on(Action::Right, move |this, _| this.chosen = next).footer(words);
        }
        if let Some(before) = self.notable(false) {
            table.on(Action::Left, move |this, _| this.chosen = before).named("Previous key move");
        }
        table.each(Menu::MOVES.into_iter().filter(|_| lines.len() > 1), |this, _, action| {
            let (lines, mut menu) = this.lines();
            menu.step(action, lines.len());
            this.chosen = lines[menu.index].start;
        });
    }

    fn handle(&mut self, cx: &mut Context, input: &Input) -> bool {
        let (lines, mut menu) = self.lines();
        let is_taken = menu.handle(cx, input, lines.len());
        self.chosen = lines.get(menu.index).map_or(0, |line| line.start);
        is_taken
    }

    fn poll(&mut self, cx: &mut Context) {
        if self.feed.is_stale(cx) {
            *self = Self::new(cx, &self.preview.start, self.preference, None, self.kind);
        }
        self.rows.extend(self.feed.take(cx));
        let (lines, menu) = self.lines();
        // A step that has been folded away is shown by the first of its run.
        self.chosen = lines.get(menu.index).map_or(0, |line| line.start);
        self.preview.show(self.rows.get(self.chosen).map(|row| &row.hint));
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas, area: Rect) {
        let pane = self.preview.draw(cx, canvas, area);
        let mut head = Prose::new(cx, pane);
        head.heading(self.kind.names().0);
        if self.is_working() {
            head.working(&format!("{} so far", self.rows.len())).gap()
        } else {
            head.muted(&self.summary())
        };
        let (list, foot) = layout::split_bottom(head.gap().draw(canvas, pane), FOOT);
        let (lines, menu) = self.lines();
        menu.draw(canvas, list, lines.len(), |index| self.cells(cx, lines[index].clone(), list.width));
        if let Some(row) = self.rows.get(self.chosen) {
            row::describe(cx, canvas, foot, row, &format!("Step {} of {}", self.chosen + 1, self.rows.len()));
        }
    }

    fn title(&self) -> String {
        "Solution path".into()
    }

    fn cover(&self) -> Cover {
        Cover::Board
    }

    fn is_working(&self) -> bool {
        self.feed.is_running()
    }
}
