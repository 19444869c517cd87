//! A text field.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use tui_input::InputRequest;
use unicode_width::UnicodeWidthChar;

use super::Canvas;
use crate::engine::format::safe;
use crate::program::settings::{Code, Key, Slot};
use crate::program::tui::input::Input;

pub struct Field {
    input: tui_input::Input,
    /// In characters.
    limit: usize,
}

/// The editing keys of a shell's prompt.
fn request(key: Key) -> Option<InputRequest> {
    let by_word = key.ctrl || key.alt;
    Some(match key.code {
        Code::Left if by_word => InputRequest::GoToPrevWord,
        Code::Right if by_word => InputRequest::GoToNextWord,
        Code::Backspace if by_word => InputRequest::DeletePrevWord,
        Code::Left => InputRequest::GoToPrevChar,
        Code::Right => InputRequest::GoToNextChar,
        Code::Home => InputRequest::GoToStart,
        Code::End => InputRequest::GoToEnd,
        Code::Backspace => InputRequest::DeletePrevChar,
        Code::Delete => InputRequest::DeleteNextChar,
        Code::Char('a') if key.ctrl => InputRequest::GoToStart,
        Code::Char('e') if key.ctrl => InputRequest::GoToEnd,
        Code::Char('w') if key.ctrl => InputRequest::DeletePrevWord,
        Code::Char('k') if key.ctrl => InputRequest::DeleteTillEnd,
        Code::Char('u') if key.ctrl => InputRequest::DeleteLine,
        _ => return None,
    })
}

impl Field {
    pub fn new(limit: usize) -> Self {
        Self { input: tui_input::Input::default(), limit }
    }

    pub fn text(&self) -> &str {
        self.input.value()
    }

    /// Empties the field, and returns what it held.
    pub fn take(&mut self) -> String {
        self.input.value_and_reset()
    }

    /// Returns whether the input was typing.
    pub fn edit(&mut self, input: &Input) -> bool {
        match *input {
            Input::Key(key) if let Some(symbol) = key.typed() => self.add(&safe(symbol.encode_utf8(&mut [0; 4]))),
            Input::Key(key) if let Some(request) = request(key) => _ = self.input.handle(request),
            Input::Paste(ref text) => self.add(&safe(text.trim())),
            _ => return false,
        }
        true
    }

    /// Inserts at the cursor as much as there is room for.
    pub fn add(&mut self, text: &str) {
        let (old, cursor) = (self.text().chars(), self.input.cursor());
        let new = text.chars().take(self.limit.saturating_sub(old.clone().count()));
        let whole = old.clone().take(cursor).chain(new.clone()).chain(old.skip(cursor)).collect();
        self.input = tui_input::Input::new(whole).with_cursor(cursor + new.count());
    }

    /// Draws the lines up to the cursor's, and those after it that fit; or the placeholder.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, placeholder: &str) {
        let (theme, cursor) = (canvas.theme, self.input.cursor());
        canvas.fill(area, theme.surface(Slot::Background));
        let (mut lines, mut current, mut width, mut cursor_line) = (Vec::new(), Line::default(), 0, 0);
        let hidden = cursor.saturating_sub(area.area() as usize);
        let symbols = self.text().chars().chain([' ']).enumerate().skip(hidden).take(2 * area.area() as usize + 1);
        for (index, symbol) in symbols {
            let shown = if symbol.is_control() { ' ' } else { symbol };
            width += shown.width().unwrap_or(0);
            if width > usize::from(area.width) {
                lines.push(std::mem::take(&mut current));
                width = shown.width().unwrap_or(0);
            }
            let style = if index == cursor { theme.ink(Slot::Accent).reversed() } else { theme.ink(Slot::Text) };
            match current.spans.last_mut().filter(|span| span.style == style) {
                Some(span) => span.content.to_mut().push(shown),
                None => current.push_span(Span::styled(shown.to_string(), style)),
            }
            if index == cursor {
                cursor_line = lines.len();
            }
            if symbol == '\n' {
                lines.push(std::mem::take(&mut current));
                width = 0;
            }
        }
        if self.text().is_empty() {
            current.push_span(Span::styled(placeholder, theme.ink(Slot::Muted)));
        }
        lines.push(current);
        canvas.lines(area, lines.into_iter().skip((cursor_line + 1).saturating_sub(area.height.into())));
    }
}
