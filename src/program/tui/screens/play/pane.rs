//! The pane beside the grid while no hint is up.

use ratatui::layout::{Rect, Size};

use super::tools::Tools;
use crate::engine::search::Solutions;
use crate::engine::technique::Technique;
use crate::program::settings::{Action, Slot};
use crate::program::tui::screen::Context;
use crate::program::tui::screens::lens::Pad;
use crate::program::tui::view::{Canvas, Prose, layout};
use crate::teaching::game::Game;

/// Panes at least this wide and tall get larger buttons.
const ROOMY: Size = Size::new(35, 30);
const LARGE_BUTTON: Size = Size::new(11, 4);

pub fn playing(cx: &Context, canvas: &mut Canvas, pane: Rect, game: &Game, tools: &Tools) {
    let is_roomy = pane.width >= ROOMY.width && pane.height >= ROOMY.height;
    let (position, button) = (game.position(), if is_roomy { LARGE_BUTTON } else { Pad::SMALL_BUTTON });
    let narrow = Rect { width: 3 * button.width + 2, ..pane };
    let mut head = Prose::new(cx, narrow);
    let to_fill = position.puzzle().open().len();
    let filled = to_fill.saturating_sub(position.open().len());
    head.fact(&tools.lens.cursor.to_string(), format!("{filled} of {to_fill}")).meter(filled, to_fill).gap();
    let rest = head.draw(canvas, narrow);
    // A goal's terms need the room of the larger pad.
    if let Some(goal) = cx.goal_note(game).filter(|_| !is_roomy) {
        let (words, strip) = layout::split_bottom(Rect { width: pane.width, ..rest }, Pad::STRIP_HEIGHT);
        let mut text = Prose::new(cx, words);
        tools.lens.status(text.plain(&goal).gap(), &position.board());
        text.draw(canvas, words);
        return tools.pad(position).draw_strip(canvas, strip);
    }
    let rest = Rect { width: pane.width.min(40), ..tools.pad(position).draw(canvas, rest, button) };
    let mut text = Prose::new(cx, rest);
    status(&mut text, game, tools);
    text.gap().plain(&cx.goal_note(game).unwrap_or_default());
    text.draw(canvas, rest);
}

/// The tools in use, or else what is known of the puzzle.
fn status(text: &mut Prose, game: &Game, tools: &Tools) {
    let position = game.position();
    tools.lens.status(text, &position.board());
    if !text.lines.is_empty() {
        return;
    }
    if position.solutions() == Solutions::Many {
        text.colored(Slot::Warning, "This puzzle has several solutions.");
        text.muted("Hints give only what holds in all of them, so BUG+1 and unique rectangles are off.");
        return;
    }
    if tools.shows_hardest {
        text.muted("Hardest step needed").plain(game.label.hardest.map_or("Not known yet", Technique::name)).gap();
    }
    if !game.chain().is_empty() {
        text.key(Action::Chain, "goes on with your chain.");
    } else if game.hints_taken() == 0 {
        text.key(Action::Hint, "gives a hint, and a little more each time.");
    }
}
