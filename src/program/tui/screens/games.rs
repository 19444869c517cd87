//! The saved games, to resume or delete.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::picker::{Choice, Picker};
use super::wait::wait;
use super::{calendar, new_game, review};
use crate::engine::explain::words::{agree, capital};
use crate::program::settings::{Action, Slot};
use crate::program::store::{GameId, Listing, Summary};
use crate::program::tui::input::{Input, KeyHint};
use crate::program::tui::screen::{Context, Effect, Screen, Table};
use crate::program::tui::task::Task;
use crate::program::tui::view::{Canvas, Grid, Menu, Prose, layout};
use crate::teaching::game::{Game, clock_face};

#[derive(Default)]
pub struct Games {
    listing: Option<Task<Listing>>,
    has_told_problems: bool,
    /// A deletion was offered, so the list is read again when this screen is next on top.
    may_be_stale: bool,
    menu: Menu,
}

/// The ways in from every screen.
pub fn entrances(_: &Context, table: &mut Table<()>) {
    table.on(Action::NewGame, |_, cx| cx.visit(new_game::levels(cx).opened_by(Action::NewGame)));
    table.on(Action::Daily, |_, cx| {
        let calendar = calendar::Calendar::new(cx);
        cx.visit(calendar);
    });
    table.on(Action::Games, |_, cx| cx.visit(Games::default()));
}

pub fn resume(cx: &mut Context, id: &GameId) {
    if cx.playing.as_ref() == Some(id) { cx.close_all() } else { cx.request(Effect::Resume(id.clone())) }
}

/// `new` was about to begin from a position that `saved` has too.
pub fn offer_resuming(cx: &mut Context, saved: Summary, mut new: Game) {
    let (done, total) = saved.cells_done();
    let state = format!("{done} of {total} filled, at {}", clock_face(saved.elapsed));
    new.label.retry = true;
    let choices = [
        Choice::new("Resume it", state, move |cx| resume(cx, &saved.id)),
        Choice::new("Start afresh", "both are kept", move |cx| cx.request(Effect::Begin(Box::new(new.clone())))),
    ];
    cx.open(Picker::new("You have begun this puzzle before", choices));
}

impl Games {
    fn listing(&self) -> Option<&Listing> {
        self.listing.as_ref()?.result()
    }

    fn games(&self) -> &[Summary] {
        self.listing().map_or(&[], |listing| &listing.games)
    }

    fn offer_deleting(&mut self, cx: &mut Context, id: GameId) {
        if cx.playing.as_ref() == Some(&id) {
            return cx.warn("That game is on the board. Open another one first.");
        }
        let title = format!("Delete game {id}?");
        let delete = Choice::new("Delete it", "this cannot be undone", move |cx| {
            let (store, id) = (cx.store.clone(), id.clone());
            wait(
                cx,
                "Deleting",
                move |_, _| store.delete(&id),
                |cx, outcome| match outcome {
                    Ok(()) => cx.say("Deleted."),
                    Err(error) => cx.warn(capital(error)),
                },
            );
        });
        cx.open(Picker::new(title, [Choice::new("Keep it", "", |_| {}), delete]));
        self.may_be_stale = true;
    }
}

fn ago(cx: &Context, game: &Summary) -> String {
    match (cx.wall_time.as_second() - game.played.as_second()) / 60 {
        ..1 => "now".into(),
        minutes @ ..60 => format!("{minutes} min"),
        minutes @ ..2880 => format!("{} h", minutes / 60),
        minutes => format!("{} d", minutes / 1440),
    }
}

fn row<'a>(cx: &Context, game: &'a Summary, is_wide: bool) -> (Line<'a>, String) {
    let (done, total) = game.cells_done();
    let state = match game.finished {
        true => Span::styled("   ✓", cx.theme.ink(Slot::Success)),
        false => Span::raw(format!("{:>3}%", 100 * done / total.max(1))),
    };
    let level = Span::raw(format!("{:<8}", game.label.level.map_or("Puzzle".into(), capital)));
    let origin = game.label.origin.as_deref().filter(|_| is_wide).map(|origin| format!("  {origin}"));
    let origin = origin.map(|origin| Span::styled(origin, cx.theme.ink(Slot::Muted)));
    ([level, state].into_iter().chain(origin).collect(), ago(cx, game))
}

impl Screen for Games {
    fn update(&mut self, cx: &mut Context, input: &Input) -> bool {
        let Some(id) = self.games().get(self.menu.index).map(|game| game.id.clone()) else { return false };
        match input {
            _ if self.menu.is_confirmed(input) => resume(cx, &id),
            Input::Action(Action::Review) => review::of_saved(cx, id),
            Input::Action(Action::Clear) => self.offer_deleting(cx, id),
            _ => return self.menu.steer(input, self.games().len()),
        }
        true
    }

    fn poll(&mut self, cx: &mut Context) {
        if std::mem::take(&mut self.may_be_stale) || self.listing.is_none() {
            let store = cx.store.clone();
            self.listing = Some(cx.spawn(move |_| store.list()));
        }
        let Some(listing) = self.listing.as_ref().and_then(Task::result) else { return };
        self.menu.index = self.menu.index.min(listing.games.len().saturating_sub(1));
        if !std::mem::replace(&mut self.has_told_problems, true) && !listing.problems.is_empty() {
            let mut told: Vec<_> = listing.problems.iter().take(2).map(capital).collect();
            told.extend(listing.problems.get(2).map(|_| "`sudoku-tutor games` tells of more.".into()));
            cx.warn(told.join("\n"));
        }
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas, area: Rect) {
        let (board, games) = (cx.board(area), self.games());
        let Some(game) = games.get(self.menu.index) else {
            let middle = layout::centered(area, 24, 3);
            let mut text = Prose::new(cx, middle);
            match self.listing() {
                Some(_) => text.plain("No saved games yet.").gap().key(Action::NewGame, "starts one"),
                None => text.working("Reading the saves"),
            };
            text.draw(canvas, middle);
            return;
        };
        Grid::of_values(*game.position.values(), game.position.givens()).draw(canvas, &board);
        let heading = format!("{} {}", games.len(), agree(games.len(), "game", "games"));
        let (list, foot) =
            layout::split_bottom(Prose::new(cx, board.pane).heading(&heading).gap().draw(canvas, board.pane), 6);
        self.menu.draw(canvas, list, games.len(), |index| row(cx, &games[index], list.width > 40));
        let mut text = Prose::new(cx, foot);
        text.gap().fact("Game", &game.id).fact("Rating", game.label.rating.map_or("-".into(), |it| it.to_string()));
        text.fact("Time", clock_face(game.elapsed)).fact("Hints", game.hints_taken);
        text.muted(game.label.origin.as_deref().unwrap_or_default()).draw(canvas, foot);
    }

    fn keys(&self, _: &Context) -> Vec<KeyHint> {
        let on_a_game = [(Action::Confirm, "open"), (Action::Review, "review"), (Action::Clear, "delete")];
        let on_a_game = on_a_game.into_iter().filter(|_| !self.games().is_empty());
        on_a_game.chain([(Action::NewGame, "new game"), (Action::Back, "close")]).collect()
    }

    fn title(&self) -> String {
        "Saved games".into()
    }

    fn is_working(&self) -> bool {
        self.listing().is_none()
    }
}
