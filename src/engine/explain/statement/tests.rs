//! Each kind of statement says what it should, and is caught when it is damaged.

use super::*;
use crate::engine::explain::links::{in_cell, in_set};
use crate::engine::explain::{Story, Text};
use crate::engine::grid::{CandidateSet, Cell, CellSet, Constraint, Digit, DigitSet, House};
use crate::engine::technique::{Solver, Technique, TechniqueSet};
use crate::testing::candidates as named;
use crate::testing::sketch::sketch;

/// An XY-Wing on r1c1, two places for 7 in each of rows 4 and 6, and a set and a pair in row 9.
fn position() -> Board {
    sketch("r1c1:12 r1c5:13 r5c1:23 7r4:r4c28 7r6:r6c28 r9c1:45 r9c2:56 r9c89:89 r8c1:46")
}

fn cells(names: &str) -> CellSet {
    names.parse().unwrap()
}

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

fn digit(value: u8) -> Digit {
    Digit::new(value).unwrap()
}

fn digits(run: &str) -> DigitSet {
    run.parse().unwrap()
}

fn constraints(names: &str) -> Vec<Constraint> {
    names.split(' ').map(|name| name.parse().unwrap()).collect()
}

fn set(letter: char, names: &str) -> Set {
    Set::new(&position(), letter, Role::SetA, cells(names))
}

fn row(number: usize) -> House {
    House::at(number - 1)
}

/// The line's words, and how many of its pieces fail their checks.
fn told(line: Line) -> (String, usize) {
    let board = position();
    let step = Solver::with(TechniqueSet::of(Technique::XyWing)).next(&board).unwrap();
    let (words, mut story) =
        (Text::from(line.words(None)).to_string(), Story::new(&board, &step).checked_against(&board));
    story.tell(line);
    (words, story.findings().iter().filter(|(_, checked)| checked.is_err()).count())
}

/// After `given`, the sound clause reads as `words` and passes, and the damaged one is caught.
#[track_caller]
fn assert_caught(given: fn() -> Line, sound: impl Into<Line>, words: &str, damaged: impl Into<Line>) {
    let (text, faults) = told(say!("{}: {}", given(), sound.into()));
    assert_eq!((text.split_once(": ").unwrap().1, faults), (words, 0));
    assert_ne!(told(say!("{}: {}", given(), damaged.into())).1, 0, "the damaged form of \"{words}\" passes");
}

fn nothing() -> Line {
    say!("See")
}

fn pivot_is_one() -> Line {
    say!("If {}", is(named("1r1c1")).supposed())
}

fn both_cases() -> Line {
    let [first, second] = [("1r1c1", "3r1c5"), ("2r1c1", "3r5c1")].map(|(case, end)| (is(named(case)), is(named(end))));
    say!("If {}, {}; if {}, {}", first.0.supposed(), first.1, second.0.instead(), second.1)
}

#[test]
fn facts_must_be_on_the_board() {
    let has_only = |run| has(cell("r1c1"), digits(run));
    assert_caught(nothing, has_only("12"), "r1c1 has only 1 and 2", has_only("13"));
    let sevens = |names| places(row(4), digit(7), cells(names));
    assert_caught(nothing, sevens("r4c28"), "row 4 can have 7 only in r4c2 and r4c8", sevens("r4c2"));
    let seen = |names| sees(cell("r5c5"), cells(names));
    assert_caught(nothing, seen("r1c5 r5c1"), "r5c5 sees r1c5 and r5c1", seen("r1c5 r1c1"));
    assert_caught(nothing, share(cells("r1c15"), row(1)), "r1c1 and r1c5 share row 1", share(cells("r1c15"), row(2)));
    assert_caught(
        nothing,
        all_in(cells("r1c15"), row(1).into()),
        "together in row 1",
        all_in(cells("r15c1"), row(1).into()),
    );
}

#[test]
fn is_and_is_not_cannot_be_swapped() {
    assert_caught(pivot_is_one, is_not(named("1r1c5")), "r1c5 is not 1", is(named("1r1c5")));
    assert_caught(pivot_is_one, is(named("3r1c5")), "r1c5 is 3", is_not(named("3r1c5")));
    let then = |supposed: Clause| say!("{}, so {}", supposed.supposed(), is(named("3r1c5")));
    assert_caught(nothing, then(is(named("1r1c1"))), "r1c1 is 1, so r1c5 is 3", then(is_not(named("1r1c1"))));
}

#[test]
fn what_was_supposed_ends_with_its_supposition() {
    let so = |names| is(named(names)).after_all();
    assert_caught(both_cases, so("3r1c5 3r5c1"), "r1c5 or r5c1 is 3", so("3r5c1"));
    let or_else = |first, second| either(named(first), named(second)).after_all();
    assert_caught(both_cases, or_else("3r1c5", "3r5c1"), "r1c5 is 3, or else r5c1 is 3", or_else("1r1c5", "3r5c1"));
    let gone = |names| remove(named(names)).after_all();
    assert_caught(both_cases, gone("3r5c5"), "remove 3 from r5c5", gone("3r5c6"));
    let seeing = |names| say!("{}; {}", so("3r1c5 3r5c1"), clashes(named(names), named("3r1c5 3r5c1")));
    assert_caught(both_cases, seeing("3r5c5"), "r1c5 or r5c1 is 3; r5c5 sees both", seeing("3r5c6"));
    assert_ne!(told(say!("{}", is(named("12r1c1")).after_all())).1, 0);
}

#[test]
fn a_step_may_not_be_skipped() {
    assert_ne!(told(say!("{}", remove(named("3r5c5")))).1, 0);
    assert_ne!(told(say!("{}, {}", pivot_is_one(), is_not(named("3r5c5")))).1, 0);
}

#[test]
fn forced_digits_and_dead_ends_need_all_else_gone() {
    let last = |name, left| forced(Constraint::Cell(cell(name)), named(left));
    assert_caught(pivot_is_one, last("r1c5", "3r1c5"), "r1c5 can only be 3", last("r5c1", "3r5c1"));
    let clash = || say!("{} and {}", pivot_is_one(), is(named("3r5c5")).supposed());
    let dead = |name| empty(Constraint::Cell(cell(name)));
    assert_caught(clash, dead("r1c5"), "r1c5 has no candidate left", dead("r5c1"));
}

#[test]
fn links_must_hold_and_be_entered_from_the_right_end() {
    let off = |names| weak(named("1r1c1"), named(names));
    assert_caught(pivot_is_one, off("1r1c5"), "r1c5 is not 1 (same row)", off("1r5c5"));
    assert_ne!(told(say!("{}", off("1r1c5"))).1, 0);
    let through = |off, on| strong(&position(), in_cell(cell("r1c5"), digit(off), digit(on)), &[]);
    assert_caught(pivot_is_one, through(1, 3), "r1c5 can only be 3", through(3, 1));
    let links = [in_set(set('A', "r9c12"), digit(4), digit(6)), in_cell(cell("r8c1"), digit(6), digit(4))];
    let backwards = "if instead r9c1 is 4, then r8c1 is not 4, and the ring runs backwards: each link's ends trade \
        true and false, so each set loses the digit that it passed on";
    assert_caught(nothing, ring(&links), backwards, ring(&links[..1]));
}

#[test]
fn a_set_is_entered_by_all_of_one_digit() {
    let given = || say!("If {}", is(named("4r8c1")).supposed());
    let a = set('A', "r9c12");
    let entering = |lost, held| onward(&position(), named("4r8c1"), in_set(a, digit(lost), digit(held)), &[a]);
    let words = "A loses its 4 in r9c1 (same column), so A needs both 5 and 6: r9c2 is 6";
    assert_caught(given, entering(4, 6), words, entering(6, 4));
}

#[test]
fn a_clash_of_several_digits_says_how() {
    let given = || say!("If {}", is(named("4r3c2 7r3c9")).supposed());
    let clash = |names| clashes(named(names), named("4r3c2 7r3c9"));
    let words = "the 4 in r3c9 sees the 4 in r3c2 and shares its cell with the 7";
    assert_caught(given, clash("4r3c9"), words, clash("4r2c9"));
}

#[test]
fn sets_must_add_up() {
    let [a, b] = [set('A', "r9c12"), set('B', "r8c1")];
    let fewer = Set { members: a.members - named("6r9c2"), ..a };
    assert_caught(nothing, set_is(a), "A is r9c1 and r9c2 in row 9: two cells, three digits {4,5,6}", set_is(fewer));
    let common = |value| restricted(digit(value), [a, b]);
    assert_caught(nothing, common(4), "all the 4s of A (r9c1) and B (r8c1) lie in column 1", common(5));
    let without_four = || say!("If {}", lacks(set('A', "r9c12"), digit(4)).supposed());
    assert_caught(without_four, a.locked_without(digit(4)), "A needs both 5 and 6", a.locked_without(digit(5)));
    assert_caught(
        nothing,
        locked(cells("r9c89"), digits("89")),
        "r9c8 and r9c9 need both 8 and 9",
        locked(a.cells, a.digits()),
    );
    assert_eq!(
        told(overlaps(set('B', "r9c1"), &[a])),
        (" B lies inside A. That does no harm, as each set is counted by itself.".to_owned(), 0)
    );
    assert_ne!(told(Clause::new(sets::Overlap(a, b)).into()).1, 0);
}

#[test]
fn a_count_must_cover_its_truths() {
    let fish =
        |covers| say!("{}, so {}", covered(&constraints("7r4 7r6"), &constraints(covers)), is_not(named("7r2c2")));
    let words = "both must lie in columns 2 and 8, which have room for just two, so r2c2 is not 7";
    assert_caught(nothing, fish("7c2 7c8"), words, fish("7c2 7c7"));
    assert_ne!(told(fish("7c2 7c7 7c8")).1, 0);
}

#[test]
fn a_reference_must_point_to_a_fact_in_force() {
    let given = || say!("{} {}", pivot_is_one(), numbered(1, named("1r1c1")));
    assert_caught(given, refer(1, named("1r1c1")), "(1)", refer(1, named("2r1c1")));
    assert_ne!(told(say!("{} {}", given(), refer(1, named("1r1c1")).after_all())).1, 0);
}

#[test]
fn prose_may_name_no_cell_house_or_digit() {
    for prose in ["r1c5 is not 3", "row 4 has two places", "it is 3"] {
        assert_eq!(told(say!("So {}.", prose)).1, 1, "{prose}");
    }
}

#[test]
fn a_statement_with_a_blank_is_a_question() {
    let asked = |clause: Clause| say!("{}.", clause).questions(&Marks::default()).pop();
    let question = asked(places(row(4), digit(7), cells("r4c28"))).unwrap();
    assert_eq!(question.text.to_string(), "Row 4 can have 7 only in ___.");
    assert_eq!(question.answer, BlankAnswer::Cells(cells("r4c28")));
    assert_eq!(asked(is_not(CandidateSet::EMPTY)), None);
}
