//! What the parts of a screen need to know of the player's choices, and of the time.

use std::time::Duration;

use ratatui::layout::{Rect, Size};

use super::{BoardLayout, layout};
use crate::program::settings::{Action, Settings};
use crate::program::tui::abilities::Abilities;
use crate::program::tui::theme::Theme;

pub const SPINNER_STEP: Duration = Duration::from_millis(100);

pub struct Look {
    pub settings: Settings,
    pub theme: Theme,
    /// The time since the start, as of this event.
    pub uptime: Duration,
    /// While boards are shown as images, the pixels of one character.
    pub character: Option<Size>,
}

impl Look {
    pub fn new(settings: Settings, abilities: Abilities) -> Self {
        Self { theme: Theme::new(&settings, abilities), settings, uptime: Duration::ZERO, character: None }
    }

    /// Where a board and its pane go in the area.
    pub fn board(&self, area: Rect) -> BoardLayout {
        match self.character {
            Some(character) => BoardLayout::of_image(area, character),
            // Notes of full size would run into those of the next cell.
            None if self.theme.can_chequer() && self.theme.small_digits => BoardLayout::of(area),
            None => BoardLayout::lined(area),
        }
    }

    /// A size of window that would give a better board than this area does, if there is one worth naming.
    pub fn better_size(&self, area: Rect) -> Option<Size> {
        let board = self.board(area);
        (!board.is_image && board.is_compact()).then_some(layout::ROOMY)
    }

    pub fn spinner(&self) -> char {
        let turns = if self.theme.ascii { ['|', '/', '-', '\\'] } else { ['▖', '▘', '▝', '▗'] };
        turns[(self.uptime.as_millis() / SPINNER_STEP.as_millis() % 4) as usize]
    }

    /// The key to name in a sentence.
    pub fn key(&self, action: Action) -> String {
        self.settings.keymap.label(action)
    }
}
