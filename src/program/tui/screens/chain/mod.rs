//! Building a chain on the board: the player picks its nodes in order, and each link is judged as it is made.

mod pane;
mod through;
mod written;

use ratatui::layout::Rect;

pub use written::is_chain;

use super::claim;
use super::lens::Lens;
use super::takebacks::{Takebacks, Undoable};
use super::wait::wait;
use crate::engine::explain::words::capital;
use crate::engine::explain::{Frame, Marks, Role};
use crate::engine::grid::{Board, Cell, CellSet, Digit};
use crate::engine::technique::composed::Node;
use crate::engine::technique::{Cancel, Solver};
use crate::engine::tutor::Hint;
use crate::program::settings::Action;
use crate::program::tui::input::{Gesture, Input, Order, Target};
use crate::program::tui::screen::{Context, Cover, Screen, Table};
use crate::program::tui::view::{Canvas, Grid};
use crate::teaching::coach::chain::{ChainDraft, Tip};
use crate::teaching::coach::claim::{Assessment, Footing};
use crate::teaching::coach::cracks::Cracks;
use crate::teaching::course::progress::Event;
use crate::teaching::game::{Game, Help};

/// Opens the builder on the game's chain in progress, and judges a pasted chain if there is one.
pub fn begin(cx: &mut Context, game: &Game, lens: &Lens, pasted: Option<&str>) {
    let (position, techniques) = (game.position().clone(), cx.settings.techniques);
    let (kept, lens, pasted) = (game.chain().to_owned(), lens.clone(), pasted.map(str::to_owned));
    let read = move |cancel: &Cancel, _| Footing::of_game(&Solver::cancellable(techniques, cancel), &position);
    wait(cx, "Reading the board", read, move |cx, footing| match footing {
        Ok(footing) if let Some(refusal) = footing.refusal() => cx.warn(&refusal.frame.text),
        Ok(footing) => {
            let builder = Builder::new(cx, *footing, lens.clone(), &kept);
            cx.open(builder);
            pasted.iter().for_each(|text| cx.send(Input::Paste(text.clone())));
        }
        Err(fault) => cx.warn(capital(fault)),
    });
}

/// What the tutor has to add about the last input.
enum Remark {
    /// A node was turned down, or a written chain fails. The text is that chain, mended.
    Refused(Vec<Frame>, Option<String>),
    Tip(Tip, Frame),
    /// The removals that are worth aiming at.
    Cracks(Frame),
}

struct Builder {
    footing: Footing,
    lens: Lens,
    draft: ChainDraft,
    /// Of the draft, once it has a link.
    assessment: Option<Assessment>,
    /// What its result leads to.
    opens: Option<String>,
    takebacks: Takebacks<ChainDraft>,
    /// A node has been made of the selection, so the next cell to be marked starts another.
    is_selection_used: bool,
    remark: Option<Remark>,
}

impl Builder {
    fn new(cx: &mut Context, footing: Footing, mut lens: Lens, kept: &str) -> Self {
        let draft = ChainDraft::from_text(&footing.sound, kept);
        if draft.text() != kept {
            cx.say("The board has changed, so your chain is kept only as far as it still holds.");
        }
        lens.cursor = draft.nodes().last().and_then(|node| node.cells.first()).unwrap_or(lens.cursor);
        // A chain that was begun before the builder opened is taken back node by node.
        let shorter = |draft: &ChainDraft| (!draft.nodes().is_empty()).then(|| draft.without_last());
        let (mut takebacks, stages) = (Takebacks::default(), std::iter::successors(shorter(&draft), shorter));
        stages.collect::<Vec<_>>().into_iter().rev().for_each(|stage| takebacks.note(stage));
        let mut builder = Self {
            footing,
            lens,
            draft: ChainDraft::default(),
            assessment: None,
            opens: None,
            takebacks,
            is_selection_used: false,
            remark: None,
        };
        builder.show(cx, draft);
        builder
    }

    fn board(&self) -> &Board {
        &self.footing.sound
    }

    fn hint(&self) -> Option<&Hint> {
        self.assessment.as_ref()?.hint()
    }

    /// Returns the draft that it replaces.
    fn show(&mut self, cx: &mut Context, draft: ChainDraft) -> ChainDraft {
        self.assessment = draft.assess(self.board()).transpose().unwrap_or_else(|fault| {
            cx.warn(capital(fault));
            None
        });
        (self.opens, self.remark) = (self.assessment.as_ref().and_then(Assessment::opening), None);
        // Marks stay only while the chain is in their cells, for the digit by which it leaves them.
        if self.is_selection_used && draft.nodes().last().is_none_or(|last| last.cells != self.lens.selection) {
            self.lens.selection = CellSet::EMPTY;
        }
        std::mem::replace(&mut self.draft, draft)
    }

    fn extend(&mut self, cx: &mut Context, longer: ChainDraft) {
        self.is_selection_used = true;
        self.change(cx, longer);
    }

    fn add(&mut self, cx: &mut Context, node: Node) {
        match self.draft.with(self.board(), node) {
            Ok(longer) => self.extend(cx, longer),
            Err(failure) => self.remark = Some(Remark::Refused(vec![failure.frame], None)),
        }
    }

    /// The digit in the marked cells, if the cursor is in one of them, and else in the cursor's cell.
    fn pick(&mut self, cx: &mut Context, digit: Digit) {
        if !self.lens.selection.contains(self.lens.cursor) {
            self.lens.selection = CellSet::EMPTY;
        }
        self.add(cx, Node::new(digit, self.lens.targets()));
    }

    fn pick_set(&mut self, cx: &mut Context) {
        match self.draft.with_set(self.board(), self.lens.targets()) {
            Some(longer) => self.extend(cx, longer),
            None => cx.say("No locked set, hidden set or deadly pattern's ways out in these cells can come next."),
        }
    }

    fn give_tip(&mut self, cx: &mut Context) {
        let tip = match self.remark {
            Some(Remark::Tip(tip, _)) => tip.further(),
            _ => Tip::Options,
        };
        if !matches!(self.remark, Some(Remark::Tip(..))) {
            cx.send(Order::SawHelp(Help::ChainTip));
        }
        self.remark = Some(Remark::Tip(tip, self.draft.tip(self.board(), tip)));
    }

    fn show_cracks(&mut self, cx: &mut Context) {
        let cracks = Cracks::of(self.board());
        if !cracks.removals().is_empty() {
            cx.send(Order::SawHelp(Help::Cracks));
        }
        self.remark = Some(Remark::Cracks(cracks.frame()));
    }

    /// Carries the chain through the cursor's cell, or says why it does not join.
    fn pick_cell(&mut self, cx: &mut Context) {
        let (cell, digit) = (self.lens.cursor, self.draft.nodes().last().and_then(|node| node.digits.single()));
        match (through::cell(&self.draft, self.board(), cell), digit) {
            (Some(longer), _) => self.extend(cx, longer),
            (None, Some(digit)) if self.board().marks(cell).contains(digit) => self.pick(cx, digit),
            (None, Some(digit)) => cx.say(format!("{cell} has no {digit} for the chain to go on to.")),
            (None, None) => cx.say(format!("Press the digit that you mean in {cell}.")),
        }
    }

    fn jump(&mut self, cx: &mut Context, forward: bool) {
        match through::onward_cells(&self.draft, self.board()) {
            cells if cells.is_empty() => cx.say("No single cell carries the chain on from here."),
            cells => self.lens.jump_among(cells, forward),
        }
    }

    /// Cells that are marked after a node was made of the last ones start another node.
    fn begin_marking(&mut self) {
        if std::mem::take(&mut self.is_selection_used) {
            self.lens.selection = CellSet::EMPTY;
        }
    }

    fn mark(&mut self, cell: Cell) {
        self.begin_marking();
        self.lens.toggle_selected(cell);
    }

    fn play(&mut self, cx: &mut Context) {
        if let Some(hint) = self.hint() {
            cx.record(Event::Claim { technique: hint.step().technique, valid: true });
            cx.close_all();
            cx.send(Order::ApplyChain(Box::new(hint.clone())));
        }
    }

    fn show_links(&mut self, cx: &mut Context) {
        if let Some(assessment) = &self.assessment {
            let order = self.hint().map(|hint| Order::ApplyChain(Box::new(hint.clone())));
            cx.open(claim::checklist(cx, "Your chain", self.board(), assessment).in_game(order));
        }
    }

    fn marks(&self) -> Marks {
        let mut marks = match &self.remark {
            Some(Remark::Refused(frames, _)) => {
                return frames.first().map(|frame| frame.marks.clone()).unwrap_or_default();
            }
            Some(Remark::Tip(_, frame) | Remark::Cracks(frame)) => frame.marks.clone(),
            None => self.draft.marks(self.board()),
        };
        if let Some(step) = self.hint().map(Hint::step) {
            marks.candidates(Role::Eliminate, step.eliminations).candidates(Role::Place, step.placements);
        }
        marks
    }
}

impl Undoable for Builder {
    type Work = ChainDraft;

    fn takebacks(&mut self) -> &mut Takebacks<ChainDraft> {
        &mut self.takebacks
    }

    /// The game keeps the draft too.
    fn exchange(&mut self, cx: &mut Context, draft: ChainDraft) -> ChainDraft {
        cx.send(Order::SetChain(draft.text()));
        self.show(cx, draft)
    }
}

impl Screen for Builder {
    fn commands(&self, cx: &Context, table: &mut Table<Self>) {
        let (is_begun, is_proved) = (!self.draft.nodes().is_empty(), self.hint().is_some());
        let is_marking = !self.lens.selection.is_empty();
        if let Some(Remark::Refused(_, Some(mended))) = &self.remark {
            let mended = mended.clone();
            table.on(Action::Confirm, move |this, cx| this.take_written(cx, &mended)).footer("mend it");
        }
        let idle = format!("The chain removes nothing yet. {} shows where it can go.", cx.key(Action::Hint));
        table.on(Action::Confirm, Self::play).unless(!is_proved, &idle).footer("play it");
        table.on(Action::PlayIt, Self::play).unless(!is_proved, idle).named("Play the chain");
        table.on(Action::Toggle, Self::pick_cell).named("Take this cell").footer_if(!is_proved, "take cell");
        table
            .on(Action::NextPart, |this, cx| this.jump(cx, true))
            .named("Next cell that joins")
            .footer_if(!is_proved && !is_marking, "next cell");
        table.on(Action::PreviousPart, |this, cx| this.jump(cx, false)).named("Previous cell that joins");
        table.digits(Self::pick).named("Take this candidate");
        table.on(Action::ChainSet, Self::pick_set).named("Take a whole set").footer_if(is_marking, "whole set");
        Self::undo_commands(&self.takebacks, table);
        table.on(Action::Hint, Self::give_tip).named("Where can it go next?").footer("where next?");
        let links = table.on(Action::Why, Self::show_links).also([Action::OpenLemma]);
        links.when(self.assessment.is_some()).named("Go through its links").footer("links");
        table
            .on(Action::Chain, |this, cx| cx.open(written::Typing::of(&this.draft)))
            .named("Type the chain")
            .footer("type it");
        table.on(Action::Cracks, Self::show_cracks);
        table.on(Action::CopyHint, |this, cx| this.copy(cx)).when(is_begun).footer("copy");
        table
            .on(Action::Clear, |this, cx| this.change(cx, this.draft.without_last()))
            .when(is_begun)
            .named("Drop the last node");
        table.on(Action::Restart, |this, cx| this.change(cx, ChainDraft::default())).when(is_begun);
        table.on(Action::Select, |this, _| this.mark(this.lens.cursor)).named("Mark a cell of a group or set");
        table.on(Action::Back, |this, _| this.remark = None).when(self.remark.is_some()).footer("dismiss");
        table.include(self.lens.commands(self.board()), |this| Some(&mut this.lens));
        let leave = |_: &mut Self, cx: &mut Context| {
            cx.close();
            cx.say(format!("Your chain is kept. {} takes it up again.", cx.key(Action::Chain)));
        };
        table.on(Action::Back, leave).when(is_begun).footer("close");
    }

    fn handle(&mut self, cx: &mut Context, input: &Input) -> bool {
        if matches!(input, Input::Mouse(Gesture::Drag, _)) {
            self.begin_marking();
        }
        match *input {
            Input::Mouse(Gesture::Click, Target::Cell(cell, Some(digit)))
                if self.board().marks(cell).contains(digit) && !self.lens.is_asking() =>
            {
                self.lens.cursor = cell;
                self.pick(cx, digit);
            }
            Input::Mouse(Gesture::RightClick | Gesture::AddClick, Target::Cell(cell, _)) => self.mark(cell),
            Input::Paste(ref text) => self.take_written(cx, text),
            _ => return self.lens.handle(cx, &self.footing.sound, input),
        }
        true
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas, area: Rect) {
        let (layout, mut grid) = (cx.board(area), Grid::of(self.board(), &self.marks()));
        self.lens.decorate(cx, &mut grid, self.board());
        grid.draw(canvas, &layout);
        self.draw_pane(cx, canvas, layout.pane);
    }

    fn title(&self) -> String {
        "Build a chain".into()
    }

    fn cover(&self) -> Cover {
        Cover::Board
    }
}
