//! Chains that come and go as text: pasted, typed or copied.

use ratatui::layout::Rect;

use super::{Builder, Remark};
use crate::engine::explain::words::capital;
use crate::engine::notation::{self, MOST_BYTES, Problem};
use crate::program::settings::Action;
use crate::program::tui::input::Input;
use crate::program::tui::screen::{Context, Cover, Screen, Table};
use crate::program::tui::screens::claim;
use crate::program::tui::screens::share::Copied;
use crate::program::tui::screens::takebacks::Undoable;
use crate::program::tui::view::{Canvas, Field, Prose};
use crate::teaching::coach::chain::{ChainDraft, judge_text};

/// Whether a paste is meant as a chain, even one with a slip. A post that holds a grid too is a position.
pub fn is_chain(text: &str) -> bool {
    /// Fewer than the rows of a grid.
    const MOST_LINES: usize = 8;
    let names_cells =
        notation::read(text).err().is_none_or(|error| !matches!(error.problem, Problem::NoChain | Problem::TooLong));
    let has_long_run = text.split(|symbol: char| !symbol.is_ascii_digit() && symbol != '.').any(|run| run.len() > 9);
    names_cells
        && !has_long_run
        && !text.contains("://")
        && text.split(['\n', '\r']).filter(|line| line.contains(char::is_numeric)).count() <= MOST_LINES
}

impl Builder {
    /// Takes over as much of the chain as holds, and says what is wrong with the rest.
    pub(super) fn take_written(&mut self, cx: &mut Context, text: &str) {
        let report = match judge_text(&self.footing, text) {
            Ok(report) => report,
            Err(fault) => return cx.warn(capital(fault)),
        };
        // A forcing chain is not one line, so it cannot be built on.
        if notation::read_cases(text).is_some() {
            return cx.open(claim::checklist(cx, "Your forcing chain", self.board(), &report.assessment));
        }
        // Nor can one that holds only on a later board.
        if !report.assessment.basics.is_empty() {
            return cx.open(claim::checklist(cx, "Your chain", self.board(), &report.assessment));
        }
        let draft = ChainDraft::from_text(self.board(), text);
        if !draft.nodes().is_empty() && draft != self.draft {
            self.change(cx, draft);
        }
        self.remark = report.assessment.failure().map(|failure| {
            let frames = [&failure.frame].into_iter().chain(&failure.remark).cloned().collect();
            Remark::Refused(frames, report.correction.clone().map(|correction| correction.text))
        });
        // It may state a removal that a ring proves only on request.
        if report.assessment.is_valid() {
            self.opens = report.assessment.opening();
            self.assessment = Some(report.assessment);
        }
    }

    pub(super) fn copy(&self, cx: &mut Context) {
        let proved = self.hint().and_then(|hint| notation::eureka(hint.board(), hint.step()));
        match proved.unwrap_or_else(|| self.draft.text()) {
            text if text.is_empty() => cx.say("There is no chain to copy."),
            text => Copied::copy(cx, text),
        }
    }
}

pub struct Typing(Field);

impl Typing {
    pub fn of(draft: &ChainDraft) -> Self {
        let mut field = Field::new(MOST_BYTES);
        field.add(&draft.text());
        Self(field)
    }
}

impl Screen for Typing {
    fn commands(&self, _: &Context, table: &mut Table<Self>) {
        let judge = |this: &mut Self, cx: &mut Context| {
            cx.close();
            cx.send(Input::Paste(this.0.take()));
        };
        table.on(Action::Confirm, judge).footer("judge it");
    }

    fn handle(&mut self, _: &mut Context, input: &Input) -> bool {
        self.0.edit(input)
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas, area: Rect) {
        let inside = canvas.dialog(area, &self.title(), 62, 7);
        let field = Prose::new(cx, inside).muted("In Eureka or Nice Loop notation.").draw(canvas, inside);
        self.0.draw(canvas, field, "(7=4)r5c5 - r6c4 = r6c8 - (4=7)r4c8");
    }

    fn title(&self) -> String {
        "Type a chain".into()
    }

    fn cover(&self) -> Cover {
        Cover::Dialog
    }

    fn takes_text(&self) -> bool {
        true
    }
}
