//! Copying a reply for a forum.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::engine::format::post::{self, Markup, Post};
use crate::engine::grid::CandidateSet;
use crate::program::settings::{Action, Change, Slot};
use crate::program::tui::screen::{Context, Effect, Screen, Table};
use crate::program::tui::view::{Canvas, prose};
use crate::teaching::game::Position;

/// A terminal does not say whether it has copied, so the text is shown too, with no border to get in a selection.
pub struct Copied {
    post: Post,
    top: usize,
}

impl Copied {
    pub fn copy(cx: &mut Context, post: impl Into<Post>) {
        let post = post.into();
        cx.request(Effect::Copy(post.write(cx.settings.markup)));
        cx.open(Self { post, top: 0 });
    }

    /// Copies an answer to the player of this position, after a word on any stale notes.
    pub fn reply(cx: &mut Context, position: &Position, answer: Post) {
        let noted = position.open().iter().map(|cell| CandidateSet::product(position.notes(cell), cell));
        let board = position.board();
        let stale = noted.fold(CandidateSet::EMPTY, |all, notes| all | notes) - *board.keeping(!board.open()).live();
        Self::copy(cx, post::stale(&stale).then(answer));
    }

    fn lines(&self, cx: &Context) -> Vec<Line<'static>> {
        prose::wrap([Span::raw(self.post.write(cx.settings.markup).trim_end())], cx.area.width.into())
    }

    fn next_markup(cx: &Context) -> Markup {
        let after = Markup::ALL.iter().skip_while(|&&markup| markup != cx.settings.markup).nth(1);
        *after.unwrap_or(&Markup::ALL[0])
    }
}

impl Screen for Copied {
    fn commands(&self, cx: &Context, table: &mut Table<Self>) {
        let page = usize::from(cx.area.height) - 2;
        let (top, last) = (self.top, self.lines(cx).len().saturating_sub(page));
        let go_to = |line: usize| move |this: &mut Self, _: &mut Context| this.top = line.min(last);
        table.on(Action::Toggle, go_to(top + page)).also([Action::PageDown]).when(top < last).footer("more below");
        table.on(Action::PageUp, go_to(top.saturating_sub(page))).when(top > 0);
        table.on(Action::Down, go_to(top + 1)).when(top < last);
        table.on(Action::Up, go_to(top.saturating_sub(1))).when(top > 0);
        let markup = Self::next_markup(cx);
        let copy_again = move |this: &mut Self, cx: &mut Context| {
            cx.change(Change::Markup(markup));
            cx.request(Effect::Copy(this.post.write(markup)));
            this.top = 0;
        };
        table
            .on(Action::NextPart, copy_again)
            .when(self.post.has_markup())
            .named(format!("Copy as {}", markup.name()))
            .footer(markup.name());
        table.on(Action::Confirm, |_, cx| cx.close());
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas, area: Rect) {
        let note = "Sent to the clipboard. If it did not arrive, hold Shift and select it here.";
        let rest = canvas.lines(area, [Line::styled(note, cx.theme.ink(Slot::Success)), Line::default()]);
        canvas.lines(rest, self.lines(cx).into_iter().skip(self.top));
    }

    fn title(&self) -> String {
        "Copied as a forum post".into()
    }
}
