//! The one place to choose a game: a new puzzle, a day's, a saved game, or one from a collection.

mod begin;
mod collection;
mod collections;
mod daily;
mod levels;
mod parts;
mod saved;
mod shelf;

pub use begin::{begin, begin_record, daily, make, next_of, offer_resuming, technique_picker};
pub use collection::{collect, next_in_collection};
use ratatui::layout::Rect;

use crate::program::settings::Action;
use crate::program::store::Listing;
use crate::program::tui::input::{Gesture, Input, Target};
use crate::program::tui::screen::{Context, Screen, Table};
use crate::program::tui::task::Task;
use crate::program::tui::view::Canvas;
use crate::teaching::habit::History;
use collections::CollectionList;
use daily::Calendar;
use levels::LevelMenu;
use saved::SavedGames;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tab {
    New,
    Daily,
    Saved,
    Collections,
}

impl Tab {
    const ALL: [Self; 4] = [Self::New, Self::Daily, Self::Saved, Self::Collections];

    const fn name(self) -> &'static str {
        match self {
            Self::New => "New game",
            Self::Daily => "Daily puzzles",
            Self::Saved => "Saved games",
            Self::Collections => "Collections",
        }
    }
}

struct Games {
    tab: Tab,
    /// Nothing waits for it. It is dropped when it may be out of date, and read again when this screen is next on top.
    past: Option<Task<(Listing, History)>>,
    has_told_problems: bool,
    levels: LevelMenu,
    calendar: Calendar,
    saved: SavedGames,
    collections: CollectionList,
}

/// The ways in from every screen.
pub fn entrances(_: &Context, table: &mut Table<()>) {
    for (action, tab) in [(Action::NewGame, Tab::New), (Action::Daily, Tab::Daily), (Action::Games, Tab::Saved)] {
        table.on(action, move |_, cx| cx.visit(Games::at(cx, tab)));
    }
}

impl Games {
    fn at(cx: &Context, tab: Tab) -> Self {
        Self {
            tab,
            past: None,
            has_told_problems: false,
            levels: LevelMenu::at(cx.settings.level),
            calendar: Calendar::at(cx.settings.level),
            saved: SavedGames::default(),
            collections: CollectionList::default(),
        }
    }

    fn listing(&self) -> Option<&Listing> {
        Some(&self.past.as_ref()?.result()?.0)
    }
}

impl Screen for Games {
    fn commands(&self, cx: &Context, table: &mut Table<Self>) {
        match self.tab {
            Tab::New => table.include(self.levels.commands(), |this| Some(&mut this.levels)),
            Tab::Daily => table.include(self.calendar.commands(cx), |this| Some(&mut this.calendar)),
            Tab::Saved => table.include(self.saved.commands(cx, self.listing()), |this| Some(&mut this.saved)),
            Tab::Collections => table.include(self.collections.commands(), |this| Some(&mut this.collections)),
        }
        let [next, previous] = parts::neighbors(&Tab::ALL, self.tab);
        table.on(Action::NextPart, move |this, _| this.tab = next).footer(next.name().to_lowercase());
        table.on(Action::PreviousPart, move |this, _| this.tab = previous);
    }

    fn handle(&mut self, cx: &mut Context, input: &Input) -> bool {
        if let Input::Mouse(Gesture::Click, Target::Tab(index)) = *input {
            self.tab = Tab::ALL[index];
            return true;
        }
        let games = self.listing().map_or(0, |listing| listing.games.len());
        match self.tab {
            Tab::New => self.levels.handle(cx, input),
            Tab::Daily => self.calendar.handle(cx, input),
            Tab::Saved => self.saved.menu.handle(cx, input, games),
            Tab::Collections => self.collections.handle(cx, input),
        }
    }

    fn poll(&mut self, cx: &mut Context) {
        if std::mem::take(&mut self.saved.may_be_stale) || self.past.is_none() {
            let store = cx.store.clone();
            self.past = Some(cx.spawn(move |_| {
                let listing = store.list();
                let history = listing.history();
                (listing, history)
            }));
        }
        match self.tab {
            Tab::Collections => self.collections.poll(cx),
            // Another tab can import a collection, or delete one of its games.
            _ => self.collections.forget(),
        }
        if let Some((listing, _)) = self.past.as_ref().and_then(Task::result) {
            self.saved.menu.index = self.saved.menu.index.min(listing.games.len().saturating_sub(1));
            if !std::mem::replace(&mut self.has_told_problems, true) {
                parts::tell_problems(cx, &listing.problems);
            }
        }
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas, area: Rect) {
        let body = parts::tabs(canvas, parts::page(area), Tab::ALL.map(|tab| tab.name().into()), self.tab as usize);
        let unread = History::default();
        let history = self.past.as_ref().and_then(Task::result).map_or(&unread, |(_, history)| history);
        match self.tab {
            Tab::New => self.levels.draw(canvas, body, history),
            Tab::Daily => self.calendar.draw(cx, canvas, body, history),
            Tab::Saved => self.saved.draw(cx, canvas, body, self.listing()),
            Tab::Collections => self.collections.draw(cx, canvas, body),
        }
    }

    fn title(&self) -> String {
        "Choose a game".into()
    }

    fn is_working(&self) -> bool {
        match self.tab {
            Tab::New | Tab::Daily => false,
            Tab::Saved => self.listing().is_none(),
            Tab::Collections => self.collections.is_reading(),
        }
    }
}
