//! The pause.

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::program::settings::{Action, Slot};
use crate::program::tui::input::Target;
use crate::program::tui::screen::{Context, Screen, Table};
use crate::program::tui::view::{Canvas, layout};
use crate::teaching::game::{Game, clock_face};

/// Hides the grid while the clock is stopped.
pub struct Paused {
    time: String,
}

impl Paused {
    pub fn of(game: &Game) -> Self {
        Self { time: clock_face(game.elapsed()).to_string() }
    }
}

impl Screen for Paused {
    fn commands(&self, _: &Context, table: &mut Table<Self>) {
        table.on(Action::Confirm, |_, cx| cx.close()).also([Action::Pause, Action::Toggle]).footer("go on");
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas, area: Rect) {
        let inside = layout::below(canvas.dialog(area, "Paused", 30, 5), 1);
        let how = Line::styled(format!("{} goes on", cx.key(Action::Confirm)), cx.theme.ink(Slot::Muted));
        let lines = [Line::styled(&self.time, cx.theme.strong(Slot::Text)), Line::default(), how];
        canvas.lines(inside, lines.map(Line::centered));
        canvas.target(area, Target::Action(Action::Confirm));
    }

    fn title(&self) -> String {
        "Paused".into()
    }
}
