//! Sue de Coq, strict and extended. The proof is the count, done with the real cells.

use crate::engine::explain::statement::{BlankAnswer, Canvas, Checked, Clause, Known, Set, Statement, Value, Voice};
use crate::engine::explain::statement::{require, say, target, term};
use crate::engine::explain::words::{agree, and, braces, count, number, shorthand};
use crate::engine::explain::{Role, Story, paint};
use crate::engine::grid::{Board, CandidateSet, CellSet, Digit, DigitSet, House};
use crate::engine::technique::Step;
use crate::engine::technique::als::SueDeCoq;

pub fn tell(story: &mut Story, board: &Board, step: &Step, pattern: &SueDeCoq) {
    let SueDeCoq { line, block, intersection, line_side, box_side } = *pattern;
    let area = line.cells() | block.cells();
    story.nudge(format!("Look where {line} crosses {block}, and count the candidates there."), area);
    story.keep().cells(Role::Area, area);
    let middle = Set::new(board, 'C', Role::Pivot, intersection.cells);
    let sides = [
        Side { house: line, set: Set::new(board, 'L', Role::SetA, line_side.cells) },
        Side { house: block, set: Set::new(board, 'B', Role::SetB, box_side.cells) },
    ];
    let count = Count { middle, sides };
    story.idea(say!("{}, {}. That {}.", Clause::new(Crossing([line, block])), Clause::new(Takes(count)), target(step)));

    story.tell(say!("{}.", Clause::new(Middle { count, left_out: pattern.left_out(board) })));
    for (side, title) in sides.into_iter().zip(["line side", "box side"]) {
        story.tell(say!("The {} {}.", term(side.set.role, title), Clause::new(side)));
    }
    story.tell(say!("{}.", Clause::new(Offers(count))));
    story.tell(say!("{}.", Clause::new(count)));
    for side in sides.into_iter().filter(|side| !side.set.digits().is_subset(middle.digits())) {
        story.tell(say!("{}.", Clause::new(Keeps { side, middle })));
    }
    // The proof ends with a removal.
    let mut sectors = sides.map(|side| Sector::new(board, side, count));
    sectors.sort_by_key(|sector| !sector.targets.is_empty());
    let leads = [say!("So whatever {} does not use, {} does: ", sectors[0].side.set, middle), say!("Likewise ")];
    for (sector, lead) in sectors.into_iter().zip(leads) {
        story.remove(say!("{}{}.", lead, Clause::new(sector)), sector.targets);
    }
    let [middle, line, block] =
        [middle, sides[0].set, sides[1].set].map(|set| format!("{} - {{{}}}", set.cells, set.digits()));
    story.notation(format!("{middle} ({line}, {block}) => {}", shorthand(&step.placements, &step.eliminations)));
}

/// `where row 1 crosses box 1`.
struct Crossing([House; 2]);

impl Statement for Crossing {
    fn words(&self, _: Voice) -> String {
        format!("where {} crosses {}", self.0[0], self.0[1])
    }

    fn check(&self, _: &mut Known) -> Checked {
        require(self.0[0].crossings().contains(self.0[1]), "they do not cross")
    }
}

/// `cells r1c1 and r1c2 must take whatever r1c5 and r2c1 leave over`.
struct Takes(Count);

impl Statement for Takes {
    fn words(&self, _: Voice) -> String {
        let Count { middle, sides } = self.0;
        let each = sides.iter().flat_map(|&Side { set, .. }| set.cells.iter().map(move |cell| paint(set.role, cell)));
        format!("cells {} must take whatever {} leave over", paint(middle.role, and(middle.cells)), and(each))
    }

    fn check(&self, known: &mut Known) -> Checked {
        self.0.check(known)
    }
}

/// `the intersection C is r1c1 and r1c2: two cells, four digits {1,2,3,4}`.
struct Middle {
    count: Count,
    /// The other open cells of the crossing.
    left_out: CellSet,
}

impl Statement for Middle {
    fn words(&self, voice: Voice) -> String {
        let Count { middle: set, sides } = self.count;
        let (cells, digits) = (count(set.cells.len(), "cell"), count(set.digits().len(), "digit"));
        let (named, listed) = (paint(set.role, and(set.cells)), voice.blank(braces(set.digits())));
        let (intersection, is) =
            (paint(set.role, "intersection"), format!("{set} is {named}: {cells}, {digits} {listed}"));
        let Some(third) = self.left_out.first() else { return format!("the {intersection} {is}") };
        let part = match sides.iter().find(|side| side.set.cells.contains(third)) {
            Some(side) => format!("goes to {}", side.set),
            None => "is left out".to_owned(),
        };
        format!("the {intersection} {is}. Cell {third} {part}")
    }

    fn check(&self, known: &mut Known) -> Checked {
        let Count { middle, sides } = self.count;
        middle.check(known)?;
        let open = known.board.open() & sides[0].house.cells() & sides[1].house.cells();
        let is_rest = open - middle.cells == self.left_out && !self.left_out.has_several();
        require(middle.cells.is_subset(open) && is_rest, "those are not the cells of the crossing")
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.count.middle.draw(canvas.pattern);
    }

    fn answer(&self) -> Option<BlankAnswer> {
        Some(BlankAnswer::Digits(self.count.middle.digits()))
    }
}

/// `L is r1c5. It uses one of {1,2} and leaves one over`.
#[derive(Clone, Copy)]
struct Side {
    house: House,
    set: Set,
}

impl Statement for Side {
    fn words(&self, voice: Voice) -> String {
        let set = self.set;
        let (cells, digits) = (paint(set.role, and(set.cells)), voice.blank(braces(set.digits())));
        let (used, spare) = (number(set.cells.len()), number(set.spare()));
        format!("{set} is {cells}. It uses {used} of {digits} and leaves {spare} over")
    }

    fn check(&self, known: &mut Known) -> Checked {
        self.set.check(known)?;
        require(self.set.cells.is_subset(self.house.cells()), "a cell lies outside the house")
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.set.draw(canvas.pattern);
    }

    fn answer(&self) -> Option<BlankAnswer> {
        Some(BlankAnswer::Digits(self.set.digits()))
    }
}

/// `that is at most two digits for two cells, so C needs both`.
#[derive(Clone, Copy)]
struct Count {
    middle: Set,
    sides: [Side; 2],
}

impl Count {
    /// The digits of the intersection that neither side has.
    fn own(&self) -> DigitSet {
        self.middle.digits() - self.sides[0].set.digits() - self.sides[1].set.digits()
    }

    fn offered(&self) -> usize {
        self.sides[0].set.spare() + self.sides[1].set.spare() + self.own().len()
    }

    fn require_in_sight(&self, known: &mut Known) -> Checked {
        self.middle.check(known)?;
        self.sides.iter().try_for_each(|side| {
            side.check(known)?;
            let sees_it = self.middle.cells.is_subset(side.house.cells() - side.set.cells);
            require(sees_it, "the intersection does not see a side")
        })
    }
}

impl Statement for Count {
    fn words(&self, _: Voice) -> String {
        let (digits, cells) = (count(self.offered(), "digit"), count(self.middle.cells.len(), "cell"));
        let all = if self.offered() == 2 { "both" } else { "them all" };
        format!("that is at most {digits} for {cells}, so {} needs {all}", self.middle)
    }

    fn check(&self, known: &mut Known) -> Checked {
        self.require_in_sight(known)?;
        require(self.offered() == self.middle.cells.len(), "the counts differ")?;
        self.own().iter().for_each(|digit| known.learn(Value::True(self.middle.of(digit))));
        for Side { set, .. } in self.sides {
            set.digits().iter().for_each(|digit| known.learn(Value::True(set.of(digit) | self.middle.of(digit))));
        }
        Ok(())
    }
}

/// `C sees L in row 1 and B in box 1, so it gets only their leftovers: one of {1,2} and one of {3,4}`.
struct Offers(Count);

impl Statement for Offers {
    fn words(&self, _: Voice) -> String {
        let (Count { middle, sides }, own) = (self.0, self.0.own());
        let offer = |Side { set, .. }: Side| {
            let inside = braces(set.digits() & middle.digits());
            paint(set.role, format!("{} of {inside}", number(set.spare()))).to_string()
        };
        let ([line, block], seen) = (sides.map(offer), sides.map(|Side { house, set }| format!("{set} in {house}")));
        let its_own =
            (!own.is_empty()).then(|| format!(", plus {}, which neither side has", paint(middle.role, and(own))));
        let its_own = its_own.unwrap_or_default();
        format!("{middle} sees {}, so it gets only their leftovers: {line} and {block}{its_own}", and(&seen))
    }

    fn check(&self, known: &mut Known) -> Checked {
        self.0.require_in_sight(known)
    }

    fn draw(&self, canvas: &mut Canvas) {
        let Count { middle, sides } = self.0;
        for Side { set, .. } in sides {
            canvas.frame.candidates(set.role, CandidateSet::product(set.digits(), middle.cells) & middle.members);
        }
    }
}

/// `as C lacks 9, L cannot leave it over`, just after saying that C needs every digit that is left over.
struct Keeps {
    side: Side,
    middle: Set,
}

impl Keeps {
    fn digits(&self) -> DigitSet {
        self.side.set.digits() - self.middle.digits()
    }
}

impl Statement for Keeps {
    fn words(&self, voice: Voice) -> String {
        let (set, middle) = (self.side.set, self.middle);
        let (digits, it) = (voice.paint(set.role, and(self.digits())), agree(self.digits().len(), "it", "them"));
        format!("as {middle} lacks {digits}, {set} cannot leave {it} over")
    }

    fn check(&self, known: &mut Known) -> Checked {
        self.middle.check(known)?;
        self.digits().iter().try_for_each(|digit| known.derive(Value::True(self.side.set.of(digit))))
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.digits().iter().for_each(|digit| _ = canvas.frame.candidates(Role::On, self.side.set.of(digit)));
    }
}

/// `row 1 has its 1 and 2 in L or C`.
#[derive(Clone, Copy)]
struct Sector {
    side: Side,
    middle: Set,
    digits: DigitSet,
    /// Those digits' candidates in the rest of the house.
    targets: CandidateSet,
}

impl Sector {
    fn new(board: &Board, side: Side, count: Count) -> Self {
        let (middle, digits) = (count.middle, side.set.digits() | count.own());
        let rest = side.house.cells() - side.set.cells - middle.cells;
        Self { side, middle, digits, targets: CandidateSet::product(digits, rest) & *board.live() }
    }

    /// A digit keeps the color of the side that has it, so the last frame shows which house it belongs to.
    fn role(&self, digit: Digit) -> Role {
        if self.side.set.digits().contains(digit) { self.side.set.role } else { self.middle.role }
    }
}

impl Statement for Sector {
    fn words(&self, voice: Voice) -> String {
        let digits = voice.blank(and(self.digits.iter().map(|digit| voice.paint(self.role(digit), digit))));
        format!("{} has its {digits} in {} or {}", self.side.house, self.side.set, self.middle)
    }

    fn check(&self, known: &mut Known) -> Checked {
        require((self.side.set.cells | self.middle.cells).is_subset(self.side.house.cells()), "a cell lies outside")?;
        self.digits
            .iter()
            .try_for_each(|digit| known.derive(Value::True(self.side.set.of(digit) | self.middle.of(digit))))
    }

    fn draw(&self, canvas: &mut Canvas) {
        let members = self.side.set.members | self.middle.members;
        self.digits.iter().for_each(|digit| _ = canvas.pattern.digit(self.role(digit), digit, members[digit]));
    }

    fn answer(&self) -> Option<BlankAnswer> {
        Some(BlankAnswer::Digits(self.digits))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_must_cross_its_box() {
        let crosses = |block| Crossing([House::at(0), House::at(block)]).check(&mut Known::new(&Board::EMPTY)).is_ok();
        assert_eq!([crosses(18), crosses(21)], [true, false]);
    }
}
