//! Fish of every shape, told as a count: the bases need n copies of a digit, and these use up n covers.

mod kraken;

use super::links::eureka_branch;
use super::statement::{BlankAnswer, Checked, Clause, Known, Line, Statement, Value, Voice};
use super::statement::{covered, is, is_not, needs, places, require, say, target, term, weak};
use super::words::{agree, and, houses, or, shorthand};
use super::{Role, Story};
use crate::engine::grid::{Board, CandidateSet, Cell, CellSet, Constraint, House, HouseSet};
use crate::engine::technique::Step;
use crate::engine::technique::fish::{Fish, Pattern};
use crate::engine::technique::links::Branch;

pub fn tell(story: &mut Story, board: &Board, step: &Step, Pattern { fish, tentacles }: &Pattern) {
    let (digit, fins, targets) = (fish.digit, fish.fins(board), step.eliminations);
    story.nudge(format!("Look at where {digit} can go, {}.", manner(fish.bases)), board.places(digit));
    story.notation(notation(board, step, fish, tentacles));
    let outcome = if fins.is_empty() { "That" } else { "Either case" };
    story.idea(say!("{}. {} {}.", Clause::new(UsesUp { fish: *fish, fins }), outcome, target(step)));
    tell_bases(story, board, fish);
    if fins.is_empty() {
        tell_count(story, board, fish, targets, false);
        return story.end(Line::default());
    }
    let (fin, outside) = (CandidateSet::product(digit, fins), fish.places(board) - fish.covers.cells());
    story.keep().cells(Role::Fin, fins).candidates(Role::Fin, fin);
    let name = term(Role::Fin, agree(outside.len(), "a fin", "fins"));
    let which =
        (!outside.is_empty()).then(|| say!("{}: {}. ", Clause::new(Outside { fish: *fish, cells: outside }), name));
    story.tell(say!("{}Suppose {}.", which, is_not(fin).supposed()));
    tell_count(story, board, fish, targets, true);
    if tentacles.is_empty() {
        story.tell(say!("If instead {}, then again {}.", is(fin).instead(), weak(fin, targets)));
    }
    for (index, tentacle) in tentacles.iter().enumerate() {
        kraken::follow(story, board, tentacle, &tentacles[..index], targets);
    }
    story.end_supposition();
    story.end(say!("Fin or no fin,"));
}

/// How to scan the board for these bases.
fn manner(bases: HouseSet) -> &'static str {
    match (bases.is_subset(HouseSet::ROWS), bases.is_subset(HouseSet::COLUMNS)) {
        (true, _) => "row by row",
        (_, true) => "column by column",
        _ => "house by house",
    }
}

fn tell_bases(story: &mut Story, board: &Board, fish: &Fish) {
    let in_base = |base: House| say!("{}.", places(base, fish.digit, fish.places(board) & base.cells()));
    let list = |story: &mut Story| _ = story.tell(Line::list(fish.bases.iter().map(in_base), " ", " "));
    if fish.bases.cells().len() < fish.bases.iter().map(|base| base.cells().len()).sum() {
        story.prove(say!("{}.", Clause::new(Doubles { fish: *fish, cells: fish.endo_fins(board) })), list);
    } else {
        list(story);
    }
}

/// The digit in each base, and in each cover.
fn constraints(fish: &Fish) -> [Vec<Constraint>; 2] {
    [fish.bases, fish.covers].map(|houses| houses.iter().map(|house| Constraint::House(house, fish.digit)).collect())
}

/// The heart of the proof: with no fin true, the bases use up the covers.
fn tell_count(story: &mut Story, board: &Board, fish: &Fish, targets: CandidateSet, has_fins: bool) {
    let [bases, covers] = constraints(fish);
    let cannibals = targets & CandidateSet::product(fish.digit, fish.places(board));
    let so = (has_fins && targets != cannibals).then(|| say!(", so {}", is_not(targets - cannibals)));
    story.keep().cells(Role::Area, fish.covers.cells());
    let (needs, covered) = (needs(&bases).role(Role::Area), covered(&bases, &covers));
    story.tell(say!("{}, and {}. No other copy fits there{}.", needs, covered, so));
    if !cannibals.is_empty() {
        story.tell(say!("A copy where two of those houses meet would use up both, so {}.", is_not(cannibals)));
    }
}

/// `unless r2c5 is 7, rows 2 and 5 use up the 7s of columns 1 and 4`.
struct UsesUp {
    fish: Fish,
    fins: CellSet,
}

impl Statement for UsesUp {
    fn words(&self, voice: Voice) -> String {
        let Fish { digit, bases, covers } = self.fish;
        let uses_up = format!("{} use up the {digit}s of {}", houses(bases), houses(covers));
        match self.fins.is_empty() {
            true => uses_up,
            false => format!("{} is {digit}, or else {uses_up}", voice.paint(Role::Fin, or(self.fins))),
        }
    }

    fn check(&self, known: &mut Known) -> Checked {
        let ([bases, covers], mut apart) = (constraints(&self.fish), Known::new(&known.board));
        require(bases.len() == covers.len(), "the counts differ")?;
        apart.learn(Value::False(CandidateSet::product(self.fish.digit, self.fins)));
        apart.count(&bases, &covers)
    }
}

/// `of those places, only r2c5 lies outside columns 1 and 4`.
struct Outside {
    fish: Fish,
    cells: CellSet,
}

impl Statement for Outside {
    fn words(&self, voice: Voice) -> String {
        let (cells, lie) =
            (voice.paint(Role::Fin, voice.blank(and(self.cells))), agree(self.cells.len(), "lies", "lie"));
        format!("of those places, only {cells} {lie} outside {}", houses(self.fish.covers))
    }

    fn check(&self, known: &mut Known) -> Checked {
        require(self.fish.places(&known.board) - self.fish.covers.cells() == self.cells, "other places lie outside")
    }

    fn answer(&self) -> Option<BlankAnswer> {
        Some(BlankAnswer::Cells(self.cells))
    }
}

/// Which places lie in two bases at once: none, or those that must count as fins.
struct Doubles {
    fish: Fish,
    cells: CellSet,
}

impl Statement for Doubles {
    fn words(&self, voice: Voice) -> String {
        let (digit, bases, size) = (self.fish.digit, houses(self.fish.bases), self.cells.len());
        if self.cells.is_empty() {
            return format!("no two of {bases} share a candidate {digit}, so each needs its own");
        }
        let (cells, lie) = (voice.paint(Role::Fin, and(self.cells)), agree(size, "lies", "lie"));
        let fins = agree(size, "it counts as a fin", "they count as fins");
        format!(
            "of the places for {digit}, only {cells} {lie} in two of {bases} at once. One {digit} there would serve both, so {fins}"
        )
    }

    fn check(&self, known: &mut Known) -> Checked {
        let is_double = |cell: &Cell| (cell.house_set() & self.fish.bases).has_several();
        let doubles: CellSet = known.board.places(self.fish.digit).iter().filter(is_double).collect();
        require(doubles == self.cells, "other places lie in two houses")
    }
}

/// `5 r15 c26 fr1c3 => r2c2<>5`, with `f` before fins and `ef` before endo-fins.
fn notation(board: &Board, step: &Step, fish: &Fish, tentacles: &[Branch]) -> String {
    let endo_fins = fish.endo_fins(board);
    let fins = [(" f", fish.fins(board) - endo_fins), (" ef", endo_fins)];
    let fins: String =
        fins.iter().flat_map(|(tag, cells)| cells.iter().map(move |cell| format!("{tag}{cell}"))).collect();
    let chained = tentacles.iter().filter(|tentacle| !tentacle.links.is_empty());
    let chains: String = chained.map(|tentacle| format!("; {}", eureka_branch(tentacle))).collect();
    let result = shorthand(&step.placements, &step.eliminations);
    format!("{} {} {}{fins}{chains} => {result}", fish.digit, run_together(fish.bases), run_together(fish.covers))
}

/// `r15c2b9`.
fn run_together(houses: HouseSet) -> String {
    let kinds = [('r', HouseSet::ROWS), ('c', HouseSet::COLUMNS), ('b', HouseSet::BOXES)];
    let mut text = String::new();
    for (letter, kind) in kinds.into_iter().filter(|&(_, kind)| houses.intersects(kind)) {
        text.push(letter);
        text.extend((houses & kind).iter().map(|house| char::from(b'0' + house.number())));
    }
    text
}
