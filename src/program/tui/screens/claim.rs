//! "Is my pattern right?": the player marks cells into sets, and the tutor goes down the conditions.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::lens::Lens;
use super::picker::{Choice, Picker};
use super::reader::{Leg, Tour};
use super::takebacks::{Takebacks, Undoable};
use super::wait::wait;
use crate::engine::explain::words::{and, capital, effect, removals};
use crate::engine::explain::{Frame, Role, paint};
use crate::engine::grid::{Board, Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet};
use crate::engine::technique::{Cancel, Level, Solver, Technique};
use crate::program::settings::{Action, Slot};
use crate::program::tui::input::{Gesture, Input, Order, Target};
use crate::program::tui::screen::{Context, Cover, Place, Screen, Table};
use crate::program::tui::theme::cue;
use crate::program::tui::view::{Canvas, Grid, Prose, layout};
use crate::teaching::coach::claim::{
    Assessment, ClaimOutcome, Footing, Guide, Identified, Marking, SetGuide, UNNAMED_SETS,
};
use crate::teaching::course::progress::Event;
use crate::teaching::game::{Paint, Position};

/// The selection, or else the cells colored on the board, start off the sets. Colored candidates are a coloring.
pub fn begin(cx: &mut Context, position: &Position, cursor: Cell, selection: CellSet) {
    let colored =
        Paint::ALL.map(|paint| Cell::all().filter(|&cell| position.cell_color(cell) == Some(paint)).collect());
    let sets = if selection.is_empty() { colored.into() } else { vec![selection] };
    let mut lens = Lens::default();
    (lens.cursor, lens.colors) = (cursor, position.colors());
    cx.open(Claiming::new(position, lens, None, Marking { sets, ..Marking::default() }));
}

#[derive(Clone)]
struct Claiming {
    position: Position,
    lens: Lens,
    /// The technique, if the player has named one.
    named: Option<(Technique, Guide)>,
    /// It has a set, perhaps empty, for each of the guide's.
    claim: Marking,
    current: usize,
    takebacks: Takebacks<Marking>,
    /// The next digit key names a digit of the pattern.
    asks_digit: bool,
}

impl Claiming {
    fn new(position: &Position, lens: Lens, named: Option<(Technique, Guide)>, mut claim: Marking) -> Self {
        let count = named.map_or(UNNAMED_SETS, |(_, guide)| guide.sets).len();
        claim.sets.retain(|set| !set.is_empty());
        if claim.sets.len() > count {
            claim.sets = vec![claim.sets.into_iter().collect()];
        }
        claim.sets.resize(count, CellSet::EMPTY);
        Self {
            position: position.clone(),
            lens,
            named,
            claim,
            current: 0,
            takebacks: Takebacks::default(),
            asks_digit: false,
        }
    }

    fn sets(&self) -> &'static [SetGuide] {
        self.named.map_or(UNNAMED_SETS, |(_, guide)| guide.sets)
    }

    /// Naming the technique brings its own list of what to mark.
    fn ask_technique(&self, cx: &mut Context) {
        let choice = |technique: Technique| {
            let (Self { position, lens, claim, .. }, named) = (self.clone(), Some((technique, Guide::of(technique)?)));
            let open = move |cx: &mut Context| {
                cx.close_all();
                cx.open(Self::new(&position, lens.clone(), named, claim.clone()));
            };
            Some(Choice::new(technique, technique.level(), open).keywords(technique.id()))
        };
        cx.open(Picker::new("Which pattern do you see?", Guide::techniques().filter_map(choice)).searchable());
    }

    /// The colored candidates, which count while no cell is marked.
    fn colors(&self) -> Vec<CandidateSet> {
        let live = *self.position.board().live();
        let of = |paint| live.iter().filter(|&one| self.lens.colors.candidate(one) == Some(paint)).collect();
        let is_unmarked = self.claim.sets.iter().all(|set| set.is_empty());
        Paint::ALL.into_iter().map(of).filter(|color: &CandidateSet| is_unmarked && !color.is_empty()).collect()
    }

    /// One step of undo.
    fn edit(&mut self) -> &mut Marking {
        self.takebacks.note(self.claim.clone());
        &mut self.claim
    }

    fn toggle_cell(&mut self, cell: Cell) {
        let current = self.current;
        let set = &mut self.edit().sets[current];
        *set = if set.contains(cell) { set.without(cell) } else { set.with(cell) };
        self.lens.cursor = cell;
    }

    /// Marks the cursor's cell and this one, and goes there.
    fn mark_run_to(&mut self, cell: Cell) {
        let (current, from) = (self.current, std::mem::replace(&mut self.lens.cursor, cell));
        self.edit().sets[current] |= CellSet::from(from).with(cell);
    }

    fn unmark(&mut self, cell: Cell) {
        let marking = self.edit();
        marking.sets.iter_mut().for_each(|set| *set = set.without(cell));
        marking.removals -= CandidateSet::product(DigitSet::ALL, cell);
    }

    fn toggle_removal(&mut self, cx: &mut Context, candidate: Candidate) {
        if self.claim.removals.contains(candidate) {
            self.edit().removals.remove(candidate);
        } else if self.position.board().live().contains(candidate) {
            self.edit().removals.insert(candidate);
        } else {
            cx.say(format!("{} is not a candidate in {}.", candidate.digit, candidate.cell));
        }
    }

    fn toggle_digit(&mut self, digit: Digit) {
        let (digits, one) = (self.claim.digits, DigitSet::from(digit));
        self.asks_digit = false;
        self.edit().digits = if digits.contains(digit) { digits - one } else { digits | one };
    }

    fn submit(&self, cx: &mut Context) {
        let (position, techniques) = (self.position.clone(), cx.settings.techniques);
        let mut claim = Marking { colors: self.colors(), ..self.claim.clone() };
        claim.sets.retain(|set| !set.is_empty());
        if claim.sets.is_empty() && claim.colors.is_empty() && self.sets().iter().any(|set| !set.optional) {
            return cx.say(format!("Mark the pattern's cells first, with {} or the mouse.", cx.key(Action::Toggle)));
        }
        let (named, board) = (self.named.map(|(technique, _)| technique), position.board());
        let judge = move |cancel: &Cancel, _| {
            claim.judge(named, &Footing::of_game(&Solver::cancellable(techniques, cancel), &position)?)
        };
        wait(cx, "Going down the conditions", judge, move |cx, judged| match judged {
            Ok(Identified { technique, assessment }) => {
                // A near miss is the tutor's guess, so it does not count against a technique that was never claimed.
                let claimed = named.or(technique.filter(|_| assessment.is_valid()));
                claimed
                    .into_iter()
                    .for_each(|technique| cx.record(Event::Claim { technique, valid: assessment.is_valid() }));
                let title = technique.map_or("Verdict".to_owned(), |technique| format!("Verdict: {technique}"));
                cx.open(checklist(cx, &title, &board, assessment));
            }
            Err(error) => cx.warn(capital(error)),
        });
    }

    fn grid(&self, cx: &Context) -> Grid {
        let board = self.position.board();
        let mut grid = Grid::of(&board, &Default::default());
        self.lens.decorate(cx, &mut grid, &board);
        // The colored cells have become the sets.
        grid.cell_paints = [None; 81];
        let current = self.sets().iter().zip(&self.claim.sets).nth(self.current);
        for (guide, &set) in self.sets().iter().zip(&self.claim.sets).chain(current) {
            grid.marks.cells(guide.role, set);
        }
        grid.marks.candidates(Role::Eliminate, self.claim.removals);
        Grid { stressed: grid.stressed | self.claim.digits, ..grid }
    }

    fn set_row(&self, cx: &Context, index: usize) -> Line<'static> {
        let (guide, theme) = (self.sets()[index], &cx.theme);
        let (pointer, style) =
            if index == self.current { ("▸", theme.strong(Slot::Text)) } else { (" ", theme.ink(Slot::Muted)) };
        let count = match self.claim.sets[index].len() {
            0 if guide.optional => "if any".into(),
            count => count.to_string(),
        };
        let swatch = Span::styled(format!(" {} ", cue(guide.role)), theme.chip(Slot::Fill(guide.role)));
        let name = Span::styled(format!(" {}: {count}", capital(guide.name)), style);
        Line::from(vec![Span::styled(pointer, theme.strong(Slot::Accent)), swatch, name])
    }
}

/// The conditions with their ticks, opened at the outcome; then the proof, if there is a step.
pub fn checklist(cx: &Context, title: &str, board: &Board, assessment: &Assessment) -> Tour {
    let signed = |role, frame: &Frame| {
        let sign = match role {
            Role::Place if cx.theme.ascii => "Yes: ".to_owned(),
            _ if cx.theme.ascii => "No: ".to_owned(),
            // Without tints, a painted phrase gets its role's cue, which would double the sign.
            _ if cx.theme.is_tinted() => format!("{} ", paint(role, cue(role))),
            _ => format!("{} ", cue(role)),
        };
        Frame { text: frame.text.after(sign), ..frame.clone() }
    };
    let mut frames: Vec<_> = assessment.passed.iter().map(|frame| signed(Role::Place, frame)).collect();
    let (heading, hint) = match &assessment.outcome {
        ClaimOutcome::Proved(hint) => {
            let marks = hint.explain().summary().clone();
            let opens = assessment.opening().map(|opens| format!("\n\n{opens}")).unwrap_or_default();
            frames.push(Frame::new(format!("It {}.{opens}", effect(hint.step())), marks));
            ("Yes, it holds", Some(&**hint))
        }
        ClaimOutcome::Idle(frame) => {
            frames.push(frame.clone());
            ("It holds, but is idle", None)
        }
        ClaimOutcome::Failed(failure) => {
            frames.push(signed(Role::Eliminate, &failure.frame));
            frames.extend(failure.remark.clone());
            ("No, it fails", failure.instead.as_ref())
        }
    };
    let hints: Vec<_> = hint.into_iter().cloned().collect();
    let mut conditions = Leg::new(heading, hint.map_or(board, |hint| hint.board()), frames);
    conditions.walk.skip_to(assessment.passed.len());
    conditions.hint = hint.cloned();
    let proof = Leg::of_steps(&hints).map(Leg::minor);
    let basics = (!assessment.basics.is_empty()).then(|| Order::ApplyBasics(Level::Medium, assessment.basics.clone()));
    let order =
        hint.map(|hint| Order::Each(basics.into_iter().chain([Order::ApplyClaim(Box::new(hint.clone()))]).collect()));
    Tour::new(title, conditions, proof).in_game(order)
}

impl Undoable for Claiming {
    type Work = Marking;

    fn takebacks(&mut self) -> &mut Takebacks<Marking> {
        &mut self.takebacks
    }

    fn exchange(&mut self, _: &mut Context, marking: Marking) -> Marking {
        std::mem::replace(&mut self.claim, marking)
    }
}

impl Screen for Claiming {
    fn commands(&self, cx: &Context, table: &mut Table<Self>) {
        if self.asks_digit {
            table.digits(|this, _, digit| this.toggle_digit(digit)).footer("the pattern's digit");
            table.on(Action::Back, |this, _| this.asks_digit = false).footer("cancel");
            return table.seal();
        }
        let (cursor, count) = (self.lens.cursor, self.claim.sets.len());
        table.on(Action::Toggle, move |this, _| this.toggle_cell(cursor)).also([Action::Select]).footer("take cell");
        table.on(Action::Confirm, |this, cx| this.submit(cx)).footer("check");
        let turn = |by: usize| move |this: &mut Self, _: &mut Context| this.current = (this.current + by) % count;
        table.on(Action::NextPart, turn(1)).when(count > 1).footer("next set");
        table.on(Action::PreviousPart, turn(count - 1)).when(count > 1);
        Self::undo_commands(&self.takebacks, table);
        table
            .on(Action::Hint, |this, cx| this.ask_technique(cx))
            .also([Action::Claim])
            .named("Name it, to see what to mark")
            .footer("name it");
        if let Some((technique, _)) = self.named {
            table.on(Action::Lesson, move |_, cx| cx.go(Place::Lesson(technique))).footer("lesson");
        }
        let ask =
            format!("Which digit is the pattern about? {} and the same digit takes it back.", cx.key(Action::Filter));
        let name_digit = move |this: &mut Self, cx: &mut Context| {
            this.asks_digit = true;
            cx.say(ask);
        };
        table.on(Action::Filter, name_digit).named("Name the pattern's digit").footer("name a digit");
        table
            .digits(move |this, cx, digit| this.toggle_removal(cx, Candidate::new(cursor, digit)))
            .named("Mark a removal to expect");
        table.on(Action::Clear, move |this, _| this.unmark(cursor));
        table.on(Action::Restart, move |this, _| {
            *this.edit() = Marking { sets: vec![CellSet::EMPTY; count], ..Marking::default() };
        });
        table.each(Action::SELECTING_MOVES, move |this, _, action| {
            this.mark_run_to(Grid::step(cursor, action).unwrap_or(cursor));
        });
        table.include(self.lens.commands(&self.position.board()), |this| Some(&mut this.lens));
    }

    fn handle(&mut self, cx: &mut Context, input: &Input) -> bool {
        match *input {
            Input::Mouse(Gesture::Click | Gesture::AddClick, Target::Cell(cell, _)) => self.toggle_cell(cell),
            Input::Mouse(Gesture::Drag, Target::Cell(cell, _)) if cell != self.lens.cursor => self.mark_run_to(cell),
            Input::Mouse(Gesture::RightClick, Target::Cell(cell, Some(digit))) => {
                self.toggle_removal(cx, Candidate::new(cell, digit));
            }
            Input::Mouse(Gesture::Click, Target::Row(set)) => self.current = set,
            _ => return false,
        }
        true
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas, area: Rect) {
        let board = cx.board(area);
        self.grid(cx).draw(canvas, &board);
        let mut text = Prose::new(cx, board.pane);
        let (heading, what) = match self.named {
            Some((technique, guide)) => (technique.name(), guide.text),
            None if self.colors().is_empty() => {
                ("Any pattern", "Mark its cells, or color its candidates. The tutor will say what it is.")
            }
            None => ("Any pattern", "Your colored candidates will be read as a coloring, unless you mark cells."),
        };
        let rest = text.heading(heading).gap().plain(what).gap().draw(canvas, board.pane);
        for (index, row) in rest.rows().take(self.claim.sets.len()).enumerate() {
            canvas.line(row, self.set_row(cx, index));
            canvas.target(row, Target::Row(index));
        }
        text.gap();
        if !self.claim.digits.is_empty() {
            text.plain(&format!("About {}.", and(self.claim.digits)));
        }
        if self.claim.removals.is_empty() {
            text.muted("A digit key marks a removal that you expect, if you like.");
        } else {
            let expected = paint(Role::Eliminate, removals(&self.claim.removals));
            text.painted(Slot::Text, &format!("To remove {expected}.").into());
        }
        text.draw(canvas, layout::below(rest, self.claim.sets.len() as u16));
    }

    fn title(&self) -> String {
        "Is my pattern right?".into()
    }

    fn cover(&self) -> Cover {
        Cover::Board
    }
}
