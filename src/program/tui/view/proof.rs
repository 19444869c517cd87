//! The proof pane: any frames, one at a time, with lemmas that open and long frames in pages.

use ratatui::layout::Rect;

use super::{Canvas, Look, Pager, Prose, WrappedPage};
use crate::engine::explain::Frame;
use crate::engine::explain::words::count;
use crate::program::settings::{Action, Slot, Switch};
use crate::program::tui::input::Target;

/// A reader's place in a proof. Methods that take an area want the one that `draw` gets.
pub struct ProofWalk {
    title: String,
    frames: Vec<Frame>,
    /// Shown below the last frame, to those who have asked for shorthand.
    notation: Option<String>,
    /// A line under the title.
    pub subtitle: String,
    /// Paragraphs that follow the last frame.
    pub closing: Vec<(Slot, String)>,
    /// What the new words of the frame on show mean.
    pub meanings: Vec<String>,
    /// The frames whose lemmas are open, outermost first.
    opened: Vec<usize>,
    index: usize,
    pager: Pager,
}

impl ProofWalk {
    pub fn new(title: &str, mut frames: Vec<Frame>, notation: Option<String>) -> Self {
        if frames.is_empty() {
            frames.push(Frame::default());
        }
        let (title, subtitle, closing) = (title.into(), String::new(), Vec::new());
        Self {
            title,
            frames,
            notation,
            subtitle,
            closing,
            meanings: Vec::new(),
            opened: Vec::new(),
            index: 0,
            pager: Pager::START,
        }
    }

    fn siblings(&self) -> &[Frame] {
        self.opened.iter().fold(&self.frames, |frames, &index| &frames[index].lemma)
    }

    pub fn frame(&self) -> &Frame {
        &self.siblings()[self.index]
    }

    fn is_on_last_frame(&self) -> bool {
        self.opened.is_empty() && self.index + 1 == self.frames.len()
    }

    pub fn is_at_start(&self) -> bool {
        self.opened.is_empty() && (self.index, self.pager) == (0, Pager::START)
    }

    pub fn is_at_end(&self, look: &Look, area: Rect) -> bool {
        self.is_on_last_frame() && self.pager.is_at_end(&self.sheet(look, area), area)
    }

    /// The next page or frame. The end of a lemma leads back to its claim. False at the end of the proof.
    pub fn forward(&mut self, look: &Look, area: Rect) -> bool {
        let mut pager = self.pager;
        if pager.forward(&self.sheet(look, area), area) {
            self.pager = pager;
        } else if self.index + 1 < self.siblings().len() {
            (self.index, self.pager) = (self.index + 1, Pager::START);
        } else {
            return self.close_lemma();
        }
        true
    }

    /// Goes to one of the outermost frames.
    pub fn skip_to(&mut self, index: usize) {
        (self.opened, self.index, self.pager) = (Vec::new(), index.min(self.frames.len() - 1), Pager::START);
    }

    /// False at the start of the proof.
    pub fn back(&mut self) -> bool {
        if !self.pager.back() {
            let Some(before) = self.index.checked_sub(1) else { return self.close_lemma() };
            self.index = before;
        }
        true
    }

    /// Opens this frame's lemma or, if it has none, closes the one that it is in.
    pub fn toggle_lemma(&mut self) -> bool {
        if self.frame().lemma.is_empty() {
            return self.close_lemma();
        }
        self.opened.push(self.index);
        (self.index, self.pager) = (0, Pager::START);
        true
    }

    pub fn is_in_lemma(&self) -> bool {
        !self.opened.is_empty()
    }

    pub fn has_shorthand(&self) -> bool {
        self.notation.is_some()
    }

    pub fn close_lemma(&mut self) -> bool {
        self.opened.pop().map(|claim| (self.index, self.pager) = (claim, Pager::START)).is_some()
    }

    fn sheet(&self, look: &Look, area: Rect) -> WrappedPage<'_> {
        let within: String = self.opened.iter().map(|index| format!("{}›", index + 1)).collect();
        let mut sheet = WrappedPage::counted(look, area, &self.title, &within, [self.index + 1, self.siblings().len()]);
        let (frame, mut text) = (self.frame(), Prose::new(look, area));
        if self.frames.len() == 1 && self.opened.is_empty() {
            sheet.head = std::mem::take(&mut text.heading(&self.title).gap().lines);
        }
        if !self.subtitle.is_empty() {
            sheet.head.pop();
            sheet.head.append(&mut text.muted(&self.subtitle).gap().lines);
        }
        sheet.earlier = self.siblings()[..self.index].iter().map(|frame| &frame.text).collect();
        text.painted(Slot::Text, &frame.text);
        if !frame.lemma.is_empty() {
            text.key(Action::OpenLemma, &format!("▸ why ({})", count(frame.lemma.len(), "page")));
        }
        sheet.push(&mut text);
        self.meanings.iter().for_each(|meaning| sheet.push(text.muted(meaning)));
        if self.is_on_last_frame() {
            self.closing.iter().for_each(|(slot, words)| sheet.push(text.colored(*slot, words)));
            let notation = self.notation.iter().filter(|_| look.settings.is_on(Switch::Shorthand));
            notation.for_each(|notation| sheet.push(text.muted(notation)));
        }
        sheet
    }

    /// The current frame, below as many of the frames before it as fit.
    pub fn draw(&self, look: &Look, canvas: &mut Canvas, area: Rect) {
        canvas.target(area, Target::Action(Action::HintForward));
        self.pager.draw(look, canvas, area, &self.sheet(look, area), Action::Confirm);
    }
}
