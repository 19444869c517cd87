//! The end of a game, and where to go from it.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::Play;
use crate::program::settings::{Action, Slot};
use crate::program::tui::screen::{Context, Place, Table};
use crate::program::tui::screens::{classroom, games};
use crate::program::tui::view::{Canvas, Prose, banner};
use crate::teaching::game::{Game, clock_face};

impl Play {
    pub(super) fn finish_commands(&self, cx: &Context, table: &mut Table<Self>) {
        table
            .on(Action::Confirm, |_, cx| classroom::go_on(cx))
            .when(cx.goal_note(&self.game).is_some())
            .footer("go on");
        if let Some(id) = self.game.label.collection {
            let next = move |this: &mut Self, cx: &mut Context| games::next_in_collection(cx, id, this.game.start());
            table.on(Action::Confirm, next).footer("next in the collection");
        }
        table.on(Action::Confirm, |_, cx| cx.send(Action::NewGame)).footer("new game");
        table.on(Action::Hint, |_, cx| cx.send(Action::Review)).named("Look back on this game").footer("review");
        if let Some(needed) = cx.needed() {
            table
                .on(Action::Lesson, move |_, cx| cx.go(Place::Lesson(needed)))
                .also([Action::Lessons])
                .footer("lesson");
        }
    }
}

pub fn draw(cx: &Context, canvas: &mut Canvas, pane: Rect, game: &Game) {
    let (label, goal, mut text) = (&game.label, cx.goal_note(game), Prose::new(cx, pane));
    if !cx.theme.ascii {
        text.lines.extend(banner::SOLVED.map(|line| Line::styled(line, cx.theme.ink(Slot::Success))));
    }
    text.lines.push(Line::styled("Solved. Well done!", cx.theme.strong(Slot::Success)));
    text.gap().fact("Time", clock_face(game.elapsed()));
    text.fact("Hints", game.hints_taken()).fact("Mistakes", game.mistakes_made()).gap();
    if let Some(goal) = goal {
        text.plain(&goal).draw(canvas, pane);
        return;
    }
    if let (Some(level), Some(rating), Some(hardest)) = (label.level, label.rating, label.hardest) {
        text.fact("Level", level).fact("Rating", rating).muted("Hardest step").plain(hardest.name()).gap();
    }
    if let Some(needed) = cx.needed() {
        text.key(Action::Lesson, &format!("teaches {needed}"));
    }
    let next = if label.collection.is_some() { "plays the collection's next puzzle" } else { "starts a new game" };
    text.key(Action::Hint, "reviews your moves").key(Action::Confirm, next).draw(canvas, pane);
}
