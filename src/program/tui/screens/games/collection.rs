//! One collection: choosing among its puzzles, and going on to the next.

use std::path::Path;
use std::sync::Arc;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::shelf::{self, PuzzleState, Shelf, StateFilter};
use super::{begin, parts};
use crate::engine::explain::no_solution;
use crate::engine::explain::words::capital;
use crate::engine::format::{ReadError, Record, library};
use crate::engine::grid::Board;
use crate::engine::search::{Diagnosis, Solutions};
use crate::engine::technique::Level;
use crate::program::settings::{Action, Slot};
use crate::program::store::{Arrangement, Collection, Grade, Sorting, Store, StoreError};
use crate::program::tui::input::{Gesture, Input, Target};
use crate::program::tui::screen::{Context, Screen, Table};
use crate::program::tui::screens::wait::wait;
use crate::program::tui::task::Task;
use crate::program::tui::view::{Canvas, Field, Menu, Prose, layout};
use crate::teaching::game::{CollectionId, Label};

const FILTERS: [StateFilter; 4] = [StateFilter::All, StateFilter::New, StateFilter::Begun, StateFilter::Solved];
const SORTINGS: [Sorting; 4] =
    [Sorting::AsListed, Sorting::EasiestFirst, Sorting::HardestFirst, Sorting::QuickestFirst];
/// The rows on either side of the chosen one that are graded first: more than a page.
const NEARBY: usize = 36;
/// More puzzles than one spell of grading gets through.
const GRADED_AT_MOST: usize = 4000;

/// Keeps the records of a file, or of a paste, as a collection, and opens it.
pub fn collect(cx: &mut Context, file: Option<&Path>, entries: Arc<[Result<Record, ReadError>]>) {
    let (store, file, now) = (cx.store.clone(), file.map(Path::to_owned), cx.wall_time);
    let keep = move |_: &_, _| {
        let collection = Collection::of(file.as_deref(), &entries, now);
        let kept = store.collections().keep(&collection);
        (Shelf::read(&store, &store.list(), collection), kept)
    };
    wait(cx, "Opening the collection", keep, |cx, (shelf, kept)| {
        cx.visit(Browser::of(shelf.clone()));
        if let Err(error) = kept {
            cx.warn(format!("This collection will not stay in your list. {error}"));
        }
    });
}

fn read(store: &Store, id: CollectionId) -> Result<Shelf, StoreError> {
    Ok(Shelf::read(store, &store.list(), store.collections().load(id)?))
}

pub fn open(cx: &mut Context, id: CollectionId) {
    let store = cx.store.clone();
    wait(
        cx,
        "Opening the collection",
        move |_, _| read(&store, id),
        |cx, read| match read {
            Ok(shelf) => cx.visit(Browser::of(shelf.clone())),
            Err(error) => cx.warn(capital(error)),
        },
    );
}

/// Plays the first unsolved puzzle after the one that began from `start`. With none left, it shows the collection.
pub fn next_in_collection(cx: &mut Context, id: CollectionId, start: &Board) {
    let (store, start) = (cx.store.clone(), library::write(start));
    let find = move |_: &_, _| read(&store, id).map(|shelf| (shelf.next_after(&start), shelf));
    wait(cx, "Finding the next puzzle", find, |cx, found| match found {
        Ok((Some(place), shelf)) => play(cx, shelf, *place),
        Ok((None, shelf)) => {
            cx.visit(Browser::of(shelf.clone()));
            cx.say(format!("That was the last puzzle to solve in {}.", shelf.collection.name));
        }
        Err(error) => {
            cx.send(Action::NewGame);
            cx.warn(capital(error));
        }
    });
}

fn play(cx: &mut Context, shelf: &Shelf, place: usize) {
    let (Collection { id, name, .. }, puzzle) = (&*shelf.collection, &shelf.collection.puzzles[place]);
    let title = puzzle.title.as_deref();
    let Some(board) = puzzle.board() else { return cx.warn(capital(title.unwrap_or("it could not be read"))) };
    let origin = format!("#{} of {name}{}", place + 1, title.map(|title| format!(": {title}")).unwrap_or_default());
    let label = Label { origin: Some(origin), level: shelf.level(place), collection: Some(*id), ..Label::default() };
    match &shelf.states[place] {
        PuzzleState::Begun { game, .. } => begin::resume(cx, game),
        _ if Diagnosis::of(&board).solutions == Solutions::None => cx.warn(capital(no_solution(&board))),
        _ => begin::begin_collected(cx, puzzle, label),
    }
}

struct Browser {
    shelf: Shelf,
    filter: StateFilter,
    search: Option<Field>,
    /// The places in the collection of the rows.
    rows: Vec<usize>,
    menu: Menu,
    /// The player has chosen this row, so it stays chosen while grades come in and move it.
    is_steered: bool,
    grading: Option<Task<Vec<(usize, Grade)>>>,
    keeping: Option<Task<Result<(), StoreError>>>,
}

impl Browser {
    fn of(shelf: Shelf) -> Self {
        let (filter, menu) = (StateFilter::All, Menu::default());
        let mut browser = Self {
            shelf,
            filter,
            search: None,
            rows: Vec::new(),
            menu,
            is_steered: false,
            grading: None,
            keeping: None,
        };
        browser.start_over();
        browser
    }

    fn chosen(&self) -> Option<usize> {
        self.rows.get(self.menu.index).copied()
    }

    /// Lists the rows anew, at the first that is still to do.
    fn start_over(&mut self) {
        self.rows = self.shelf.listed(self.filter);
        let start = match self.search.as_ref().map(|field| field.text().trim().to_lowercase()) {
            Some(words) => {
                self.rows.retain(|&place| self.shelf.is_called(place, &words));
                self.rows.iter().position(|&place| words.trim_start_matches('#').parse() == Ok(place + 1))
            }
            None if self.shelf.arrangement.sorting == Sorting::QuickestFirst => None,
            None => self.rows.iter().position(|&place| self.shelf.is_to_do(place)),
        };
        (self.menu.index, self.is_steered) = (start.unwrap_or(0), false);
    }

    /// Lists the rows anew, at this puzzle if it is among them.
    fn relist_at(&mut self, place: Option<usize>) {
        self.start_over();
        if let Some(row) = self.rows.iter().position(|&other| Some(other) == place) {
            (self.menu.index, self.is_steered) = (row, true);
        }
    }

    fn show(&mut self, filter: StateFilter) {
        self.filter = filter;
        self.start_over();
    }

    fn arrange(&mut self, cx: &mut Context, arrangement: Arrangement) {
        let (collections, id) = (cx.store.collections(), self.shelf.collection.id);
        self.keeping = Some(cx.spawn(move |_| collections.keep_arrangement(id, arrangement)));
        self.shelf.arrangement = arrangement;
        self.start_over();
    }

    /// The levels that the list can be narrowed to, after `None` for all.
    fn levels(&self) -> Vec<Option<Level>> {
        let is_there = |&level: &Level| self.shelf.grades.contains(&Some(Grade::Level(level)));
        [None].into_iter().chain(Level::ALL.iter().copied().filter(is_there).map(Some)).collect()
    }

    /// Takes in the grades that have come, and asks for more: first for the rows in view.
    fn grade(&mut self, cx: &mut Context) {
        if let Some(done) = self.grading.take_if(|task| task.result().is_some()) {
            done.result().into_iter().flatten().for_each(|&(place, grade)| self.shelf.grades[place] = Some(grade));
            self.relist_at(self.chosen().filter(|_| self.is_steered));
        }
        if self.grading.is_some() {
            return;
        }
        let (above, below) = self.rows.split_at(self.menu.index.min(self.rows.len()));
        let nearby: Vec<_> = below.iter().take(NEARBY).chain(above.iter().rev().take(NEARBY)).copied().collect();
        let others =
            (0..self.shelf.grades.len()).filter(|place| self.shelf.grades[*place].is_none() && !nearby.contains(place));
        let nearby = nearby.iter().copied().filter(|&place| self.shelf.grades[place].is_none());
        let places: Vec<_> = nearby.chain(others).take(GRADED_AT_MOST).collect();
        if !places.is_empty() {
            let (store, collection) = (cx.store.clone(), Arc::clone(&self.shelf.collection));
            self.grading = Some(cx.spawn(move |cancel| shelf::grade_some(&store, &collection, &places, cancel)));
        }
    }

    fn row(&self, cx: &Context, place: usize) -> (Line<'_>, String) {
        let puzzle = &self.shelf.collection.puzzles[place];
        let (progress, time) = match self.shelf.states[place] {
            PuzzleState::New => (Span::raw("     "), None),
            PuzzleState::Begun { percent, elapsed, .. } => (parts::progress(&cx.theme, false, percent), Some(elapsed)),
            PuzzleState::Solved(time) => (parts::progress(&cx.theme, true, 100), Some(time)),
        };
        let name = match &puzzle.title {
            _ if puzzle.start.is_empty() => Span::styled("Unreadable", cx.theme.ink(Slot::Warning)),
            title => Span::raw(title.as_deref().unwrap_or_default()),
        };
        let level = match self.shelf.grades[place] {
            Some(Grade::Level(level)) => level.id(),
            Some(Grade::SeveralSolutions) => "unrated",
            Some(Grade::Unplayable) => "faulty",
            None => "…",
        };
        let number = Span::raw(format!("#{} ", place + 1));
        (Line::from(vec![progress, number, name]), parts::level_and_time(level, time))
    }

    /// The search, or else the order and the level, each of which a click changes.
    fn draw_controls(&self, cx: &Context, canvas: &mut Canvas, row: Rect) {
        if let Some(field) = &self.search {
            return field.draw(canvas, row, " a number, or words of a title");
        }
        let Arrangement { sorting, level } = self.shelf.arrangement;
        let order = ["as listed", "easiest first", "hardest first", "quickest first"][sorting as usize];
        let level = level.map_or("any", Level::id);
        for (x, width, name, value, action) in
            [(0, 24, "Order", order, Action::Sort), (24, 16, "Level", level, Action::Right)]
        {
            let button = Rect { x: row.x + x, width, ..row };
            let name = Span::styled(format!(" {name}: "), cx.theme.ink(Slot::Muted));
            canvas.line(button, vec![name, Span::styled(value, cx.theme.ink(Slot::Accent))]);
            canvas.target(button, Target::Action(action));
        }
    }

    fn draw_pane(&self, cx: &Context, canvas: &mut Canvas, mut pane: Rect) {
        let puzzle = self.chosen().map(|place| (&self.shelf.collection.puzzles[place], self.shelf.grades[place]));
        if let Some(board) = puzzle.and_then(|(puzzle, _)| puzzle.board()) {
            pane = layout::below(parts::small_grid(canvas, pane, &board), 1);
        }
        let (about, foot) = layout::split_bottom(pane, 2);
        let mut text = Prose::new(cx, about);
        match puzzle {
            Some((puzzle, _)) if puzzle.start.is_empty() => {
                text.colored(Slot::Warning, &capital(puzzle.title.as_deref().unwrap_or_default()))
            }
            Some((_, Some(Grade::Unplayable))) => text.colored(Slot::Warning, "It has no solution."),
            Some((_, Some(Grade::SeveralSolutions))) => text.colored(Slot::Warning, "It has several solutions."),
            Some((puzzle, _)) => text.muted(puzzle.title.as_deref().unwrap_or_default()),
            None => &mut text,
        }
        .draw(canvas, about);
        if self.grading.is_some() {
            let percent = 100 * self.shelf.grades.iter().flatten().count() / self.shelf.grades.len();
            Prose::new(cx, foot).working(&format!("Finding levels {percent}%")).draw(canvas, foot);
        }
    }
}

impl Screen for Browser {
    fn commands(&self, _: &Context, table: &mut Table<Self>) {
        if let Some(place) = self.chosen() {
            let does = match self.shelf.states[place] {
                PuzzleState::New => "play",
                PuzzleState::Begun { .. } => "go on",
                PuzzleState::Solved(_) => "play again",
            };
            table.on(Action::Confirm, move |this, cx| play(cx, &this.shelf, place)).footer(does);
        }
        table.list(self.rows.len(), |this| {
            this.is_steered = true;
            &mut this.menu
        });
        let [next, previous] = parts::neighbors(&FILTERS, self.filter);
        table.on(Action::NextPart, move |this, _| this.show(next)).footer(next.name().to_lowercase());
        table.on(Action::PreviousPart, move |this, _| this.show(previous));
        if self.search.is_some() {
            let end_search = |this: &mut Self, _: &mut Context| {
                this.search = None;
                this.relist_at(this.chosen());
            };
            table.on(Action::Back, end_search).footer("end the search");
            return;
        }
        let (arranged, levels) = (self.shelf.arrangement, self.levels());
        let [sorting, _] = parts::neighbors(&SORTINGS, arranged.sorting);
        table.on(Action::Sort, move |this, cx| this.arrange(cx, Arrangement { sorting, ..arranged })).footer("order");
        for (action, level) in [Action::Right, Action::Left].into_iter().zip(parts::neighbors(&levels, arranged.level))
        {
            let narrow = move |this: &mut Self, cx: &mut Context| this.arrange(cx, Arrangement { level, ..arranged });
            table.on(action, narrow).when(level != arranged.level).footer_if(action == Action::Right, "level");
        }
        table.on(Action::Filter, |this, _| this.search = Some(Field::new(40))).named("Find a puzzle").footer("find");
    }

    fn handle(&mut self, cx: &mut Context, input: &Input) -> bool {
        match *input {
            Input::Mouse(Gesture::Click, Target::Tab(index)) => self.show(FILTERS[index]),
            _ if self.search.as_mut().is_some_and(|field| field.edit(input)) => self.start_over(),
            _ if self.menu.handle(cx, input, self.rows.len()) => self.is_steered = true,
            _ => return false,
        }
        true
    }

    fn poll(&mut self, cx: &mut Context) {
        self.grade(cx);
        if let Some(Err(error)) = self.keeping.take_if(|task| task.result().is_some()).as_ref().and_then(Task::result) {
            cx.warn(error);
        }
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas, area: Rect) {
        let names = FILTERS.map(|filter| format!("{} {}", filter.name(), self.shelf.count(filter)));
        let (left, pane) = parts::with_pane(parts::tabs(canvas, parts::page(area), names, self.filter as usize));
        self.draw_controls(cx, canvas, Rect { height: 1, ..left });
        let list = layout::below(left, 2);
        if self.rows.is_empty() {
            canvas.line(list, Line::styled(" No such puzzle.", cx.theme.ink(Slot::Muted)));
        }
        parts::long_list(canvas, list, self.menu, self.rows.len(), |index| self.row(cx, self.rows[index]));
        self.draw_pane(cx, canvas, layout::below(pane, 2));
    }

    fn title(&self) -> String {
        self.shelf.collection.name.clone()
    }

    fn is_working(&self) -> bool {
        self.grading.is_some()
    }

    fn takes_text(&self) -> bool {
        self.search.is_some()
    }
}
