//! Undo and redo for what the player builds beside a game: a claim, a chain or a what-if.

use crate::program::settings::Action;
use crate::program::tui::screen::{Context, Table};

#[derive(Clone)]
pub struct Takebacks<T> {
    earlier: Vec<T>,
    later: Vec<T>,
}

impl<T> Default for Takebacks<T> {
    fn default() -> Self {
        Self { earlier: Vec::new(), later: Vec::new() }
    }
}

impl<T> Takebacks<T> {
    /// `before` is what a change has just replaced.
    pub fn note(&mut self, before: T) {
        self.earlier.push(before);
        self.later.clear();
    }
}

/// A screen whose work can be taken back.
pub trait Undoable: Sized + 'static {
    type Work;

    fn takebacks(&mut self) -> &mut Takebacks<Self::Work>;

    /// Puts other work on show, and returns what it replaces.
    fn exchange(&mut self, cx: &mut Context, work: Self::Work) -> Self::Work;

    fn change(&mut self, cx: &mut Context, work: Self::Work) {
        let before = self.exchange(cx, work);
        self.takebacks().note(before);
    }

    fn undo_commands(takebacks: &Takebacks<Self::Work>, table: &mut Table<Self>) {
        let undo = |this: &mut Self, cx: &mut Context| {
            let undone = this.takebacks().earlier.pop().map(|work| this.exchange(cx, work));
            this.takebacks().later.extend(undone);
        };
        let redo = |this: &mut Self, cx: &mut Context| {
            let before = this.takebacks().later.pop().map(|work| this.exchange(cx, work));
            this.takebacks().earlier.extend(before);
        };
        let (is_at_start, is_at_end) = (takebacks.earlier.is_empty(), takebacks.later.is_empty());
        table
            .on(Action::Undo, undo)
            .also([Action::HintBack])
            .unless(is_at_start, "There is nothing to undo.")
            .footer("undo");
        table.on(Action::Redo, redo).unless(is_at_end, "There is nothing to redo.");
    }
}
