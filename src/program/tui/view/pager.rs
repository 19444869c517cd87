//! The one way in which hints, lessons and reviews show text that may be longer than its pane.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::{Canvas, Look, Prose, layout, prose};
use crate::engine::explain::Text;
use crate::program::settings::{Action, Slot};

pub type Lines = Vec<Line<'static>>;

/// One frame or page, wrapped to the pane that it is for.
#[derive(Default)]
pub struct WrappedPage<'a> {
    /// Shown on every screenful.
    pub head: Lines,
    /// What came before, oldest first. It stays in view, muted, as far as there is room.
    pub earlier: Vec<&'a Text>,
    pub paragraphs: Vec<Lines>,
}

impl WrappedPage<'_> {
    /// A sheet headed by a title over `━━━─── 2/6`. `within` stands before the count, as in `4›2/6`.
    pub fn counted(look: &Look, area: Rect, title: &str, within: &str, [done, total]: [usize; 2]) -> Self {
        let count = Span::styled(format!(" {within}{done}/{total}"), look.theme.ink(Slot::Muted));
        let meter = prose::meter(&look.theme, usize::from(area.width).saturating_sub(count.width()), done, total);
        let mut head = Prose::new(look, area);
        head.heading(title).lines.extend([meter.into_iter().chain([count]).collect(), Line::default()]);
        Self { head: head.lines, ..Self::default() }
    }

    /// Adds the lines written so far as a paragraph, if there are any.
    pub fn push(&mut self, text: &mut Prose) {
        self.paragraphs.extend(Some(std::mem::take(&mut text.lines)).filter(|lines| !lines.is_empty()));
    }

    fn screenfuls(&self, area: Rect) -> Vec<Lines> {
        screenfuls(&self.paragraphs, usize::from(area.height).saturating_sub(self.head.len()))
    }
}

/// Which screenful of a sheet is on show. The sheet is handed in each time, as the pane may have changed its size.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Pager {
    part: usize,
}

impl Pager {
    pub const START: Self = Self { part: 0 };

    pub fn is_at_end(self, sheet: &WrappedPage, area: Rect) -> bool {
        self.part + 1 >= sheet.screenfuls(area).len()
    }

    /// False at the end of the sheet.
    pub fn forward(&mut self, sheet: &WrappedPage, area: Rect) -> bool {
        let moves = !self.is_at_end(sheet, area);
        self.part += usize::from(moves);
        moves
    }

    /// False at the start of the sheet.
    pub fn back(&mut self) -> bool {
        self.part.checked_sub(1).map(|part| self.part = part).is_some()
    }

    /// `more` is the key to name where more follows.
    pub fn draw(self, look: &Look, canvas: &mut Canvas, area: Rect, sheet: &WrappedPage, more: Action) {
        let (body, mut parts) = (canvas.lines(area, sheet.head.iter().cloned()), sheet.screenfuls(area));
        let last = parts.len() - 1;
        let mut lines = parts.swap_remove(self.part.min(last));
        for earlier in sheet.earlier.iter().rev().take_while(|_| last == 0) {
            let mut text = Prose::new(look, area);
            text.painted(Slot::Muted, earlier).gap();
            if text.lines.len() + lines.len() > usize::from(body.height) {
                break;
            }
            let spans = text.lines.iter_mut().flat_map(|line| &mut line.spans);
            spans.for_each(|span| span.style = span.style.not_bold());
            lines.splice(..0, text.lines);
        }
        canvas.lines(body, lines);
        if self.part < last {
            let (_, foot) = layout::split_bottom(body, 1);
            Prose::new(look, foot).key(more, "▾ more").draw(canvas, foot);
        }
    }
}

/// Cuts paragraphs into screenfuls, between two of them where that leaves no large hole. Never empty.
fn screenfuls(paragraphs: &[Lines], height: usize) -> Vec<Lines> {
    if paragraphs.iter().map(|lines| lines.len() + 1).sum::<usize>() <= height + 1 {
        return vec![paragraphs.join(&Line::default())];
    }
    // The last line is kept for the sign that there is more.
    let (room, mut full, mut current) = (height.saturating_sub(1).max(1), Vec::new(), Lines::new());
    for paragraph in paragraphs {
        let left = room.saturating_sub(current.len() + 1);
        if !current.is_empty() && paragraph.len() > left && (paragraph.len() <= room || left < 3) {
            full.push(std::mem::take(&mut current));
        }
        current.extend((!current.is_empty()).then(Line::default));
        current.extend_from_slice(paragraph);
        while current.len() > room {
            full.push(current.drain(..room).collect());
        }
    }
    full.push(current);
    full
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn screenfuls_fit_and_lose_no_line() {
        for height in 2..25 {
            let parts = screenfuls(&[3, 1, 30, 7, 7, 12].map(|length| vec![Line::raw("x"); length]), height);
            assert!(parts.iter().all(|part| (1..height).contains(&part.len())), "{height}");
            assert_eq!(parts.concat().iter().filter(|line| line.width() > 0).count(), 60);
        }
    }
}
