//! What stands beside the board while a chain is built.

use ratatui::layout::Rect;

use super::{Builder, Remark};
use crate::engine::explain::words::effect;
use crate::engine::technique::links::LinkKind;
use crate::program::settings::{Action, Slot};
use crate::program::tui::screen::Context;
use crate::program::tui::view::{Canvas, Prose};
use crate::teaching::coach::chain::called;
use crate::teaching::coach::claim::ClaimOutcome;

impl Builder {
    /// The news comes first. A long chain gives up its beginning to make room for it.
    pub(super) fn draw_pane(&self, cx: &Context, canvas: &mut Canvas, pane: Rect) {
        let (mut chain, mut news) = (Prose::new(cx, pane), Prose::new(cx, pane));
        if !self.draft.nodes().is_empty() {
            chain.colored(Slot::Accent, &self.draft.text()).gap();
        }
        match &self.remark {
            Some(Remark::Refused(frames, _)) => {
                frames.iter().for_each(|frame| _ = news.painted(Slot::Text, &frame.text).gap())
            }
            Some(Remark::Tip(_, frame) | Remark::Cracks(frame)) => _ = news.painted(Slot::Text, &frame.text).gap(),
            None => self.tell_progress(cx, &mut news),
        }
        self.lens.status(&mut news, self.board());
        let room = usize::from(pane.height).saturating_sub(news.lines.len());
        chain.lines.drain(..chain.lines.len().saturating_sub(room));
        let rest = chain.draw(canvas, pane);
        news.draw(canvas, rest);
    }

    fn tell_progress(&self, cx: &Context, text: &mut Prose) {
        if let Some(tick) = self.draft.ticks(self.board()).last() {
            text.painted(Slot::Text, &tick.text).gap();
        }
        match self.assessment.as_ref().map(|assessment| &assessment.outcome) {
            Some(ClaimOutcome::Proved(hint)) => {
                let step = hint.step();
                let closed = if self.draft.is_ring(self.board()) { "It closes into a ring. " } else { "" };
                text.painted(Slot::Text, &format!("{closed}That is {}. It {}.", called(step), effect(step)).into())
                    .gap();
                if let Some(opens) = &self.opens {
                    text.colored(Slot::Success, opens).gap();
                }
            }
            Some(ClaimOutcome::Idle(frame)) if self.draft.next_link() == Some(LinkKind::Weak) => {
                _ = text.painted(Slot::Text, &frame.text).gap()
            }
            _ => {}
        }
        match self.draft.next_link() {
            None => text
                .plain("Pick a candidate to suppose false: press its digit, or click it.")
                .gap()
                .key(Action::Toggle, "takes a cell with two candidates whole.")
                .gap()
                .muted(&format!(
                    "For a group or a set, first mark its cells with {} or a right click.",
                    cx.key(Action::Select)
                ))
                .gap()
                .muted("Or paste a chain from a forum."),
            Some(_) if self.hint().is_some() => text,
            Some(LinkKind::Strong) => text.muted("If that is false, what must be true?"),
            Some(LinkKind::Weak) => text.muted("If that is true, what must be false?"),
        };
    }
}
