//! The Junior Exocet: why the targets repeat the base, and then each rule that removes something.

use std::fmt::Display;

use super::fact::fact;
use crate::engine::explain::statement::{Checked, Clause, Known, Line, Value, require, ruled_out, say, target};
use crate::engine::explain::words::{agree, and, houses, or};
use crate::engine::explain::{Label, LinkKind, Role, Story, paint};
use crate::engine::grid::{Board, CandidateSet, CellSet, Constraint, Digit, DigitSet, HouseKind, HouseSet};
use crate::engine::technique::Step;
use crate::engine::technique::counting::exocet::{Exocet, MOST_COVERS, Pattern, Rule, RuleUse};

/// More findings than this are folded, all but the first.
const MOST_FINDINGS_SHOWN: usize = 3;

pub fn tell(story: &mut Story, board: &Board, step: &Step, Pattern { exocets, findings }: &Pattern) {
    let first = exocets[0];
    let shorthand = |one: &Exocet| format!("({}){} {}", one.digits, one.base_cells(), one.target_cells());
    super::note(story, step, and(exocets.iter().map(shorthand)));
    story.nudge(
        format!("Look at the digits {} along {}.", and(first.digits), houses(first.cross_lines())),
        first.band(),
    );
    story.idea(say!("{}. That {}.", repeats(first), target(step)));
    prove(story, board, first);
    if let [_, twin] = exocets[..] {
        tell_twin(story, board, first, twin);
    }
    let mut now = *board;
    let mut apply = |story: &mut Story, finding: &RuleUse| {
        let line = rule(board, &now, exocets, finding);
        story.remove(line, finding.removed).cells(Role::Area, area(board, finding));
        now.eliminate(&finding.removed);
    };
    let shown = if findings.len() > MOST_FINDINGS_SHOWN { 1 } else { findings.len() };
    findings[..shown].iter().for_each(|finding| apply(story, finding));
    if shown < findings.len() {
        let rest: CandidateSet = findings[shown..].iter().map(|finding| finding.removed).collect();
        let outcome = ruled_out(rest).role(Role::Eliminate);
        story.prove(say!("Following the base's digits further {}.", outcome), |story| {
            findings[shown..].iter().for_each(|finding| apply(story, finding));
        });
    }
}

/// The second exocet of a double one, and why the two bases have different digits.
fn tell_twin(story: &mut Story, board: &Board, first: Exocet, twin: Exocet) {
    story.prove(say!("A second exocet has the same digits: {}.", repeats(twin)), |story| {
        letter(story, 'B', Role::Pivot, twin.base_cells());
        if twin.cross_lines() == first.cross_lines() {
            story.tell(say!("It has the same cross-lines, so its S cells too hold each digit twice at most."));
        } else {
            outside_the_band(story, board, twin);
        }
        inside_the_band(story, board, twin);
    });
    let words = format!(
        "a digit in both bases would be in a target of each as well, and those cells would clash. So the two bases hold all of {} between them",
        and(first.digits)
    );
    story.tell(say!("{}.", fact(words, move |known| require(first.is_twin_of(&twin, &known.board), "a digit fits"))));
}

fn base(exocet: Exocet) -> impl Display {
    paint(Role::Pivot, and(exocet.base))
}

fn targets(exocet: Exocet) -> impl Display {
    paint(Role::SetA, and(exocet.targets))
}

/// Makes sure that a digit of the base has to be in a target.
pub fn require_exocet(known: &Known, exocet: Exocet) -> Checked {
    let (board, base) = (&known.board, exocet.base_cells());
    let digits_in = |cells: CellSet| cells.iter().map(|cell| board.digits(cell)).collect::<DigitSet>();
    require(base.common_houses().has_several() && digits_in(base).is_subset(exocet.digits), "that is no base")?;
    let unseen = (exocet.cross_lines().cells() & exocet.band()) - base.common_peers() - exocet.target_cells();
    require(
        exocet.cross_lines().len() > MOST_COVERS && !digits_in(unseen).intersects(exocet.digits),
        "the band has room",
    )?;
    require(exocet.digits.iter().all(|digit| !exocet.covers(board, digit).is_empty()), "a digit needs a third cover")
}

/// A statement that rests on the exocet, and shows that the candidates are false if `holds`.
fn by(exocet: Exocet, words: String, false_ones: CandidateSet, holds: impl Fn(&Known) -> bool + 'static) -> Clause {
    fact(words, move |known| {
        require_exocet(known, exocet)?;
        require(holds(known), "the rule does not apply")?;
        known.learn(Value::False(false_ones));
        Ok(())
    })
}

/// Words that say no more than that there is an exocet.
fn plain(exocet: Exocet, words: String) -> Clause {
    by(exocet, words, CandidateSet::EMPTY, |_| true)
}

fn repeats(exocet: Exocet) -> Clause {
    let (targets, base) = (targets(exocet), base(exocet));
    let words =
        format!("cells {targets}, called the targets, must hold the same two digits as {base}, called the base");
    plain(exocet, words)
}

fn band_name(exocet: Exocet) -> &'static str {
    if exocet.line.kind() == HouseKind::Row { "band" } else { "stack" }
}

/// The three rows of the band, or columns of the stack.
pub fn band_lines(exocet: Exocet) -> HouseSet {
    HouseSet::LINES.iter().filter(|line| line.cells().is_subset(exocet.band())).collect()
}

/// One frame that says why the targets repeat the base, with the details folded.
pub fn prove(story: &mut Story, board: &Board, exocet: Exocet) {
    let words = format!(
        "whichever two digits the base {} takes, {} need three of each. Their cells outside {}, called the {}, have room for only two of each. Inside, only {} can take the third",
        base(exocet),
        houses(exocet.cross_lines()),
        houses(band_lines(exocet)),
        paint(Role::SetB, "S cells"),
        paint(Role::SetA, or(exocet.targets)),
    );
    story.prove(say!("{}.", plain(exocet, words)), |story| {
        outside_the_band(story, board, exocet);
        inside_the_band(story, board, exocet);
    });
}

/// Tells base from targets where there is no color.
fn letter(story: &mut Story, letter: char, role: Role, cells: CellSet) {
    story.keep().cells(role, cells).label(Label { letter, role, cells, candidates: CandidateSet::EMPTY });
}

/// The S cells hold each digit twice at most.
fn outside_the_band(story: &mut Story, board: &Board, exocet: Exocet) {
    let (digits, band) = (exocet.digits, band_name(exocet));
    letter(story, 'B', Role::Pivot, exocet.base_cells());
    story.keep().cells(Role::SetB, exocet.s_cells());
    let (lines, s_cells) = (houses(exocet.cross_lines()), paint(Role::SetB, "S cells"));
    let setting = format!(
        "the base {} holds two of {}. Its {band} is {}, and its cross-lines are {lines}. Their cells outside the {band} are the {s_cells}",
        base(exocet),
        and(digits),
        houses(band_lines(exocet))
    );
    story.tell(say!("{}.", plain(exocet, setting)));
    for digit in digits {
        let (places, cover) = (exocet.s_places(board, digit), first_cover(board, exocet, digit));
        story.keep().digit(Role::SetB, digit, places & board.open());
        let words = match cover.is_empty() {
            true => format!("the {s_cells} have no {digit} at all"),
            false => format!(
                "in the {s_cells}, every {digit}, placed or not, lies in {}, so it fits there {} at most",
                houses(cover),
                agree(cover.len(), "once", "twice")
            ),
        };
        let is_held = move |known: &Known| {
            exocet.s_places(&known.board, digit).is_subset(cover.cells()) && cover.len() <= MOST_COVERS
        };
        story.tell(say!("{}.", by(exocet, words, CandidateSet::EMPTY, is_held))).cells(Role::Area, cover.cells());
    }
}

/// The band has room for the base's digits only in the targets.
fn inside_the_band(story: &mut Story, board: &Board, exocet: Exocet) {
    let (digits, band) = (exocet.digits, band_name(exocet));
    letter(story, 'T', Role::SetA, exocet.target_cells());
    let companions = paint(Role::Fin, and(exocet.companions()));
    let room = format!(
        "within the {band}, the base sees all cells of the cross-lines but four. Two, the companions {companions}, have none of {}, which leaves the targets {}",
        and(digits),
        targets(exocet)
    );
    story
        .tell(say!("{}.", plain(exocet, room)))
        .cells(Role::Fin, exocet.companions())
        .cells(Role::Area, exocet.cross_lines().cells());
    // A base cell either has another digit, or has this one and puts it in a target.
    for cell in exocet.base {
        let Some(digit) = (board.marks(cell) & board.marks_in(exocet.target_cells())).first() else { continue };
        let others = CandidateSet::product(board.marks(cell).without(digit), cell);
        if !others.is_empty() {
            story.keep().link(
                LinkKind::Strong,
                others,
                CandidateSet::product(digit, exocet.target_cells()) & *board.live(),
            );
        }
    }
    story.tell(say!(
        "So each of the base's two digits takes a target, and that fills both. Each is then in the S cells exactly twice."
    ));
}

fn first_cover(board: &Board, exocet: Exocet, digit: Digit) -> HouseSet {
    exocet.covers(board, digit).first().copied().unwrap_or_default()
}

/// The cells that a finding is about, beyond the base and the targets.
fn area(board: &Board, &RuleUse { exocet, rule, .. }: &RuleUse) -> CellSet {
    match rule {
        Rule::NotInBase | Rule::NotInTargets => CellSet::EMPTY,
        Rule::CrossLine { cover, .. } => cover.cells(),
        Rule::Mirror(target) => exocet.mirror(target),
        Rule::OneCover(digit) | Rule::InBase { digit, .. } | Rule::InEitherBase(digit) => {
            exocet.covers(board, digit).into_iter().collect::<HouseSet>().cells()
        }
    }
}

/// Why the finding holds. `now` is the board without what earlier findings removed.
fn rule(board: &Board, now: &Board, exocets: &[Exocet], &RuleUse { exocet, rule, removed }: &RuleUse) -> Line {
    let (base_cells, target_cells, gone) = (exocet.base_cells(), exocet.target_cells(), removed.digits());
    let lacks = move |cells: CellSet| {
        move |known: &Known| !(known.possible() | known.board.filled()).digits_in(cells).intersects(gone)
    };
    let from = |cells: CellSet| CandidateSet::product(gone, cells);
    let clause = match rule {
        Rule::NotInBase => {
            let words = format!(
                "the base {} can hold only {}, and so can its targets",
                base(exocet),
                and(now.marks_in(base_cells))
            );
            by(exocet, words, from(target_cells), lacks(base_cells))
        }
        Rule::NotInTargets => {
            let words = format!("the targets {} cannot hold {}, so neither can their base", targets(exocet), or(gone));
            by(exocet, words, from(base_cells), lacks(target_cells))
        }
        Rule::OneCover(digit) => {
            let cover = first_cover(board, exocet, digit);
            let room =
                if cover.is_empty() { format!("no {digit}") } else { format!("{digit} only in {}", houses(cover)) };
            let words = format!("the S cells have {room}, but a digit of the base must be there twice");
            let once = move |known: &Known| {
                !cover.has_several() && exocet.s_places(&known.board, digit).is_subset(cover.cells())
            };
            by(exocet, words, CandidateSet::product(digit, exocet.cells()), once)
        }
        Rule::CrossLine { digit, target, cover } => {
            let (line, other) = (exocet.across(target), cover.without(exocet.across(target)));
            let words = format!(
                "if {} were {digit}, the base would have it too, and the rest of {line} would not. The S cells would then have {digit} only in {}, but a digit of the base must be there twice",
                paint(Role::SetA, target),
                houses(other)
            );
            let once = move |known: &Known| {
                !other.has_several() && (exocet.s_places(&known.board, digit) - line.cells()).is_subset(other.cells())
            };
            by(exocet, words, CandidateSet::product(digit, target), once)
        }
        Rule::Mirror(target) => {
            let words = format!(
                "the digit of {} is in the base and not in the other target, so {} must have it in {}. Those cells, its mirror, have no {}",
                paint(Role::SetA, target),
                exocet.other_box(target),
                or(exocet.mirror(target)),
                or(gone)
            );
            by(exocet, words, from(target.into()), lacks(exocet.mirror(target)))
        }
        Rule::InBase { digit, truth } => {
            let why = match truth {
                None => format!("the base {} has just {} left", base(exocet), and(now.marks_in(base_cells))),
                Some(Constraint::Cell(cell)) => format!("{cell} can only be {digit}"),
                Some(truth @ Constraint::House(house, _)) => {
                    format!("{house} must have its {digit} in {}", or(now.options(truth).cells()))
                }
            };
            let words = format!(
                "{why}. So {digit} is in the base and in a target{}",
                crowding(board, &[exocet], digit, removed)
            );
            let is_certain = move |known: &Known| match truth {
                None => known.possible().digits_in(base_cells).without(digit).len() < base_cells.len(),
                Some(truth) => known.options(truth).is_subset(&CandidateSet::product(digit, exocet.cells())),
            };
            by(exocet, words, exocet.ruled_out_by(board, digit), is_certain)
        }
        Rule::InEitherBase(digit) => {
            let twin = exocets[exocets.len() - 1];
            let words = format!(
                "whichever base has the {digit}, one of its targets has it too{}",
                crowding(board, exocets, digit, removed)
            );
            let false_ones = exocet.ruled_out_by(board, digit) & twin.ruled_out_by(board, digit);
            by(exocet, words, false_ones, move |known| {
                require_exocet(known, twin).is_ok() && exocet.is_twin_of(&twin, &known.board)
            })
        }
    };
    say!("{}.", clause)
}

/// Goes on to say why a digit of the base leaves no room for those that are removed.
fn crowding(board: &Board, exocets: &[Exocet], digit: Digit, removed: CandidateSet) -> String {
    let sees_a_pair = |exocet: &Exocet| exocet.sees_a_pair().intersects(removed[digit]);
    let clears = |exocet: &Exocet| {
        let (covers, unseen): (HouseSet, _) =
            (exocet.covers(board, digit).into_iter().collect(), removed[digit] - exocet.sees_a_pair());
        covers.iter().filter(|cover| cover.cells().intersects(unseen)).collect::<HouseSet>()
    };
    let (mut words, cleared): (_, HouseSet) = (String::new(), exocets.iter().map(clears).collect());
    if exocets.iter().any(sees_a_pair) {
        words += ", which rules out a cell that sees both cells of either pair";
    }
    if !cleared.is_empty() {
        words += &format!(". The S cells need it twice, so they take the {digit} of {}", houses(cleared));
    }
    words
}
