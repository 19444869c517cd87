//! The saved games, to open, review or delete.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::begin::resume;
use super::parts;
use crate::engine::explain::words::capital;
use crate::engine::technique::Level;
use crate::program::settings::Action;
use crate::program::store::{GameId, Listing, Summary};
use crate::program::tui::screen::{Context, Table};
use crate::program::tui::screens::picker::{Choice, Picker};
use crate::program::tui::screens::review;
use crate::program::tui::screens::wait::wait;
use crate::program::tui::view::{Canvas, Menu, Prose, layout};

#[derive(Default)]
pub struct SavedGames {
    pub menu: Menu,
    /// A deletion was offered.
    pub may_be_stale: bool,
}

impl SavedGames {
    pub fn commands(&self, cx: &Context, listing: Option<&Listing>) -> Table<Self> {
        let (mut table, games) = (Table::<Self>::default(), listing.map_or(&[][..], |listing| &listing.games));
        let Some(game) = games.get(self.menu.index) else { return table };
        let [opened, reviewed, deleted] = [(); 3].map(|()| game.id.clone());
        table.on(Action::Confirm, move |_, cx| resume(cx, &opened)).footer("open");
        table.on(Action::Review, move |_, cx| review::of_saved(cx, reviewed)).footer("review");
        table
            .on(Action::Clear, move |this, cx| this.offer_deleting(cx, deleted))
            .unless(cx.playing.as_ref() == Some(&game.id), "That game is on the board. Open another one first.")
            .footer("delete");
        table.list(games.len(), |this| &mut this.menu);
        table
    }

    fn offer_deleting(&mut self, cx: &mut Context, id: GameId) {
        let title = format!("Delete game {id}?");
        let delete = Choice::new("Delete it", "for good; your records stay", move |cx| {
            let (store, id) = (cx.store.clone(), id.clone());
            let tell = |cx: &mut Context, deleted: &Result<_, _>| match deleted {
                Ok(()) => cx.say("Deleted."),
                Err(error) => cx.warn(capital(error)),
            };
            wait(cx, "Deleting", move |_, _| store.delete(&id), tell);
        });
        cx.open(Picker::new(title, [Choice::new("Keep it", "", |_| {}), delete]));
        self.may_be_stale = true;
    }

    pub fn draw(&self, cx: &Context, canvas: &mut Canvas, area: Rect, listing: Option<&Listing>) {
        let (list, pane) = parts::with_pane(layout::below(area, 1));
        let Some((games, game)) = listing.and_then(|it| Some((&it.games, it.games.get(self.menu.index)?))) else {
            let mut text = Prose::new(cx, list);
            match listing {
                Some(_) => text.plain("No saved games yet. Every game is saved as you play."),
                None => text.working("Reading the saves"),
            };
            text.draw(canvas, list);
            return;
        };
        parts::long_list(canvas, list, self.menu, games.len(), |index| row(cx, &games[index]));
        let rest = parts::small_grid(canvas, pane, &game.position);
        let mut text = Prose::new(cx, rest);
        text.gap().fact("Game", &game.id).fact("Rating", game.label.rating.map_or("-".into(), |it| it.to_string()));
        text.fact("Hints", game.hints_taken).fact("Mistakes", game.mistakes_made);
        if let Some(solve) = &game.solve {
            let name = if game.can_set_record() { "Unaided" } else { "Solved" };
            text.fact(name, solve.solved.date.strftime("%-d %b %Y"));
        }
        text.draw(canvas, rest);
    }
}

fn row<'a>(cx: &Context, game: &'a Summary) -> (Line<'a>, String) {
    let ago = match (cx.wall_time.as_second() - game.played.as_second()) / 60 {
        ..1 => "now".into(),
        minutes @ ..60 => format!("{minutes} min"),
        minutes @ ..2880 => format!("{} h", minutes / 60),
        minutes => format!("{} d", minutes / 1440),
    };
    let name = Span::raw(game.label.origin.as_deref().unwrap_or("Puzzle"));
    let columns = parts::level_and_time(game.label.level.map_or("", Level::id), Some(game.elapsed));
    (
        Line::from(vec![parts::progress(&cx.theme, game.finished, game.percent_done()), name]),
        format!("{columns} {ago:>7}"),
    )
}
