//! The list of the collections that the player has opened.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::shelf::{Shelf, StateFilter};
use super::{collection, parts};
use crate::engine::explain::words::capital;
use crate::program::settings::Action;
use crate::program::store::{Store, StoreError};
use crate::program::tui::input::Input;
use crate::program::tui::screen::{Context, Table};
use crate::program::tui::screens::picker::{Choice, Picker};
use crate::program::tui::screens::wait::wait;
use crate::program::tui::task::Task;
use crate::program::tui::view::{Canvas, Menu, Prose, layout};
use crate::teaching::game::CollectionId;

struct Overview {
    id: CollectionId,
    name: String,
    counts: String,
}

/// Its last row adds a collection.
#[derive(Default)]
pub struct CollectionList {
    menu: Menu,
    reading: Option<Task<(Vec<Overview>, Vec<StoreError>)>>,
    has_told_problems: bool,
}

fn read(store: &Store) -> (Vec<Overview>, Vec<StoreError>) {
    let (listing, mut problems) = (store.list(), Vec::new());
    let overview = |collection| {
        let shelf = Shelf::read(store, &listing, collection);
        let [all, begun, solved] =
            [StateFilter::All, StateFilter::Begun, StateFilter::Solved].map(|it| shelf.count(it));
        let begun = if begun > 0 { format!("{begun} begun, ") } else { String::new() };
        let counts = format!("{begun}{solved} of {all} solved");
        Overview { id: shelf.collection.id, name: shelf.collection.name.clone(), counts }
    };
    (store.collections().list(&mut problems).into_iter().map(overview).collect(), problems)
}

impl CollectionList {
    fn rows(&self) -> &[Overview] {
        self.reading.as_ref().and_then(Task::result).map_or(&[], |(rows, _)| rows)
    }

    pub fn is_reading(&self) -> bool {
        self.reading.as_ref().and_then(Task::result).is_none()
    }

    pub fn commands(&self) -> Table<Self> {
        let mut table = Table::<Self>::default();
        if let Some(&Overview { id, ref name, .. }) = self.rows().get(self.menu.index) {
            let title = format!("Take {name} off the list?");
            table.on(Action::Confirm, move |_, cx| collection::open(cx, id)).footer("open");
            table.on(Action::Clear, move |this, cx| this.offer_removing(cx, id, title)).footer("remove");
        }
        let add = |this: &mut Self, cx: &mut Context| {
            this.forget();
            cx.send(Action::Import);
        };
        table.on(Action::Confirm, add).when(!self.is_reading()).footer("add one");
        table.list(self.rows().len() + 1, |this| &mut this.menu);
        table
    }

    fn offer_removing(&mut self, cx: &mut Context, id: CollectionId, title: String) {
        let remove = Choice::new("Remove it", "your file, games and records stay", move |cx| {
            let collections = cx.store.collections();
            let tell = |cx: &mut Context, removed: &Result<_, _>| match removed {
                Ok(()) => cx.say("Removed."),
                Err(error) => cx.warn(capital(error)),
            };
            wait(cx, "Removing", move |_, _| collections.remove(id), tell);
        });
        cx.open(Picker::new(title, [Choice::new("Keep it", "", |_| {}), remove]));
        self.forget();
    }

    /// The list is read again when it next shows.
    pub fn forget(&mut self) {
        self.reading = None;
    }

    pub fn handle(&mut self, cx: &mut Context, input: &Input) -> bool {
        let count = self.rows().len() + 1;
        self.menu.handle(cx, input, count)
    }

    pub fn poll(&mut self, cx: &mut Context) {
        let store = cx.store.clone();
        if let Some((rows, problems)) = self.reading.get_or_insert_with(|| cx.spawn(move |_| read(&store))).result() {
            self.menu.index = self.menu.index.min(rows.len());
            if !std::mem::replace(&mut self.has_told_problems, true) {
                parts::tell_problems(cx, problems);
            }
        }
    }

    pub fn draw(&self, cx: &Context, canvas: &mut Canvas, area: Rect) {
        let (list, foot) = layout::split_bottom(layout::below(area, 1), 2);
        if self.is_reading() {
            Prose::new(cx, list).working("Reading your collections").draw(canvas, list);
            return;
        }
        self.menu.draw(canvas, list, self.rows().len() + 1, |index| match self.rows().get(index) {
            Some(row) => (Line::raw(&row.name), row.counts.clone()),
            None => (Line::raw("Add a file of puzzles…"), String::new()),
        });
        let about = " A file or a paste of several puzzles stays here, with what you have solved.";
        Prose::new(cx, foot).muted(about).draw(canvas, foot);
    }
}
