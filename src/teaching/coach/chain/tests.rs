use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::engine::grid::{Cell, Digit};
use crate::engine::notation::{Stated, eureka, write_chain};
use crate::engine::search::solutions;
use crate::engine::technique::composed::Node;
use crate::engine::technique::links::LinkKind;
use crate::engine::technique::{Solver, Step, Technique};
use crate::engine::tutor::Hint;
use crate::teaching::course::bank::{EntryKind, entries};
use crate::testing::sketch::sketch;
use crate::testing::{assert_sound, candidates};

fn judged(board: &Board, text: &str) -> ChainReport {
    judge_text(&Footing::from(*board), text).unwrap_or_else(|error| panic!("{error}: {text} on {board:?}"))
}

/// The chain must be proved, and told, as this technique, and remove these candidates among others.
#[track_caller]
fn assert_proves(clauses: &str, text: &str, technique: Technique, removed: &str) {
    let board = sketch(clauses).assuming_unique();
    let assessment = judged(&board, text).assessment;
    let hint = assessment.hint().unwrap_or_else(|| panic!("{text}: {:?}", assessment.outcome));
    assert_eq!(hint.step().technique, technique, "{text}");
    assert!(candidates(removed).is_subset(&hint.step().removed(&board)), "{text}: {:?}", hint.step());
    assert!(hint.explain().frames.len() > 1);
    // A fish is not written as a chain.
    let written = eureka(&board, hint.step()).unwrap_or(text.to_owned());
    let again = judged(&board, &written).assessment;
    assert_eq!(again.hint().map(|hint| hint.step().conclusions()), Some(hint.step().conclusions()), "{written}");
}

const WING: &str = "r1c1:12 r1c5:13 r5c1:23";

#[test]
fn a_chain_gets_the_name_that_players_know() {
    use Technique::*;
    assert_proves(WING, "(3=1)r1c5 - (1=2)r1c1 - (2=3)r5c1", XyWing, "3r5c5");
    assert_proves(WING, "[r5c5]-3-[r1c5]-1-[r1c1]-2-[r5c1]-3-[r5c5] => r5c5<>3", XyWing, "3r5c5");
    assert_proves(WING, "r1c5 -1- r1c1 -2- r5c1 => r5c5<>3", XyWing, "3r5c5");
    assert_proves("5r1:r1c27 5r5:r5c28", "(5)r1c7 = r1c2 - r5c2 = r5c8", Skyscraper, "5r23c8");
    assert_proves("5r1:r1c27 5r5:r5c27", "(5)r1c7 = r1c2 - r5c2 = r5c7 - loop", XWing, "5r9c27");
    assert_proves("5r1:r1c278 5r5:r5c29", "(5)r1c78 = r1c2 - r5c2 = r5c9", GroupedAic, "5r23c9");
    assert_proves("r1c1:12 2r5:r5c15 1c5:r59c5", "(1=2)r1c1 - r5c1 = (2-1)r5c5 = (1)r9c5", MWing, "1r9c1");
}

const RECTANGLE: &str = "r1c14:12 r2c1:123 r2c4:124 r5c4:34";

#[test]
fn hidden_sets_and_deadly_patterns_are_nodes() {
    use Technique::*;
    let hidden = "5r3:r3c38 5c1:r27c1 6r7:r7c12 4r7:r7c128";
    assert_proves(hidden, "(5)r3c8 = r3c3 - r2c1 = HP:(56-4)r7c12 = (4)r7c8", AlsAic, "4r3c8");
    // The two digits of `(34)` are ways out, so either will do.
    assert_proves(
        "r1c1:125 r2c1:12 r1c4:123 r2c4:124 r7c4:345 r8c4:34",
        "(5)r1c1 == (34)r12c4 - (34=5)r78c4",
        AlsAic,
        "5r7c1",
    );
    assert_proves(RECTANGLE, "(3)r2c1 =UR= (4)r2c4 - (4=3)r5c4", Aic, "3r5c1");
    assert_proves(
        "r1c14:12 r2c1:123 r2c4:1245 1c4:r12c4 r1c7:13",
        "(3)r2c1 = (45)r2c4 - (1)r2c4 = (1)r1c4 - (1=3)r1c7",
        GroupedAic,
        "3r2c8",
    );
    assert_proves("r1c1:123 r1c2:12 r4c1:12 r4c2:123", "(3=12)r1c12 - UR - (12=3)r4c12", AlsAic, "3r2c2");
    assert_proves("1r1:r1c147 2r1:r1c14 1r2:r2c149 2r2:r2c14", "(1)r1c7 == (1)r2c9", Aic, "1r3c8");
}

#[test]
fn a_deadly_link_is_written_as_one_and_a_set_with_all_its_digits() {
    let board = sketch("r1c14:12 r2c1:123 r2c4:124 r5c4:46 r5c5:36").assuming_unique();
    let assessment = judged(&board, "(3)r2c1 = (4)r2c4 - (4=3)r5c45").assessment;
    let written = eureka(&board, assessment.hint().unwrap().step()).unwrap();
    assert_eq!(written, "(3)r2c1 =UR= (4)r2c4 - (4=36)r5c45 => -3 r2c5,r5c1");
}

#[test]
fn a_set_may_name_its_idle_digits_on_both_sides() {
    assert_proves("r1c1:12 r1c5:23 r5c1:13", "(3=1)r5c1 - (12=23)r1c15", Technique::XyWing, "3r5c5");
}

#[test]
fn a_forcing_chain_is_read_a_case_a_line() {
    let board = sketch("r1c1:123 r1c5:14 r5c1:24 r2c2:35 r2c5:45 r9c1:126");
    let post = "Kraken cell (123)r1c1\n(1)r1c1 - (1=4)r1c5\n||\n(2)r1c1 - (2=4)r5c1\n||\n(3)r1c1 - (3=4)r2c25\n=> -4 r5c5; stte";
    let assessment = judged(&board, post).assessment;
    let hint = assessment.hint().unwrap_or_else(|| panic!("{:?}", assessment.outcome));
    assert_eq!((hint.step().technique, hint.step().eliminations), (Technique::CellForcingChain, candidates("4r5c5")));
    let slips = [
        ("(2)r1c1 - (2=4)r5c1", "", "there is none for the 2 in r1c1", None),
        ("(2=4)r5c1", "(2=4)r5c2", "r1c1 does not see r5c2", Some(46)),
        ("-4 r5c5", "-4 r5c6", "not every case rules it out", None),
    ];
    for (meant, typed, words, column) in slips {
        let report = judged(&board, &post.replace(meant, typed));
        let said = report.assessment.failure().unwrap().frame.text.to_string();
        assert!(said.contains(words) && report.column == column, "{said} at {:?}", report.column);
    }
}

#[test]
fn the_forcing_chains_that_hints_write_read_back() {
    for technique in [Technique::CellForcingChain, Technique::HouseForcingChain] {
        for board in entries(technique, EntryKind::Drill).take(8).map(|entry| entry.board) {
            let step = Solver::standard().scene(&board).best(technique).unwrap();
            let text = Hint::checked(&board, step.clone()).unwrap().explain().notation.unwrap();
            let assessment = judged(&board, &text).assessment;
            assert_eq!(assessment.hint().map(|hint| hint.step().conclusions()), Some(step.conclusions()), "{text}");
        }
    }
}

#[test]
fn a_part_of_a_chain_may_prove_what_is_stated() {
    let (clauses, chain) = (format!("{WING} r9c1:34"), "(3=1)r1c5 - (1=2)r1c1 - (2=3)r5c1 - (3=4)r9c1");
    assert_proves(&clauses, &format!("{chain} => -3 r5c5"), Technique::Aic, "3r5c5");
    assert_proves(
        &format!("{WING} r5c5:37"),
        "[(3=1)r1c5 - (1=2)r1c1 - (2=3)r5c1] - (3=7)r5c5 => r5c5=7",
        Technique::Aic,
        "3r5c5",
    );
    let report = judged(&sketch(&clauses), &format!("{chain} => -3 r6c6"));
    assert_eq!(report.at, Some(Whereabouts::Result));
}

#[test]
fn a_deadly_pattern_needs_one_solution_and_says_so() {
    let (board, text) = (sketch(RECTANGLE), "(3)r2c1 = (4)r2c4 - (4=3)r5c4");
    assert!(judged(&board.assuming_unique(), text).assessment.hint().unwrap().step().assumes_uniqueness());
    let fault = judged(&board.assuming_nothing(), text).assessment.failure().unwrap().fault;
    assert_eq!(fault, Fault::UniquenessNotEstablished);
}

#[test]
fn a_slip_is_placed_explained_and_mended() {
    let board = sketch(&format!("{WING} 7r4:r4c159 r9c9:123"));
    let right = "(3=1)r1c5 - (1=2)r1c1 - (2=3)r5c1 => -3 r5c5";
    let cases = [
        ("(3=1)r1c5", "(3=4)r1c5", Some(Whereabouts::Node(1)), "r1c5 has no candidate 4, only 1 and 3"),
        ("(3=1)r1c5", "(3=1)r2c5", Some(Whereabouts::Link(0)), "r2c5 has a third candidate"),
        ("(1=2)", "(2=1)", Some(Whereabouts::Link(1)), "r1c5 can be 1 while r1c1 is 2"),
        ("r1c1 -", "r1c1 =", Some(Whereabouts::Link(3)), "both links at (2)r1c1 are strong"),
        ("r5c5", "r5c6", Some(Whereabouts::Result), "does not clash with the end (3)r1c5"),
        ("r5c1", "", None, "column 30: these digits have no cells"),
        ("r1c1", "r1x1", None, "column 18"),
    ];
    for (meant, typed, at, words) in cases {
        let report = judged(&board, &right.replace(meant, typed));
        let said = report.assessment.failure().unwrap().frame.text.to_string();
        assert!(said.contains(words), "{said}");
        assert_eq!((report.at, report.correction.map(|mended| mended.text)), (at, Some(right.to_owned())), "{said}");
    }
    let report = judged(&board, "(7)r4c1 = r4c5");
    assert!(report.assessment.failure().unwrap().frame.text.to_string().contains("row 4 has a third 7, in r4c9"));
}

const WING_CHAIN: &str = "(3=1)r1c5 - (1=2)r1c1 - (2=3)r5c1";

#[test]
fn of_two_results_one_may_hold() {
    let report = judged(&sketch(WING), &format!("{WING_CHAIN} => -3 r5c5, r5c6"));
    let failure = report.assessment.failure().unwrap();
    assert_eq!((failure.cells, report.correction), ("r5c6".parse().unwrap(), None));
    assert!(failure.remark.as_ref().unwrap().text.to_string().ends_with("this part holds: remove 3 from r5c5."));
    assert_eq!(failure.instead.as_ref().unwrap().step().eliminations, candidates("3r5c5"));
}

#[test]
fn a_target_that_is_gone_already_is_no_fault() {
    let board = sketch(&format!("{WING} r5c5:456 r6c6:456"));
    let is_valid = |target: &str| judged(&board, &format!("{WING_CHAIN} => -3 {target}")).assessment.is_valid();
    assert_eq!([is_valid("r5c5"), is_valid("r6c6")], [true, false]);
}

#[test]
fn a_correction_is_no_guess_between_two() {
    let (board, chain) = (sketch("5r1:r1c27 5r5:r5c28"), "(5)r1c7 = r1c2 - r5c2 = r5c8");
    let corrected = |target: &str| judged(&board, &format!("{chain} => -5 {target}")).correction.map(|it| it.excerpt);
    assert_eq!(corrected("r9c8"), None, "it could be r2c8 or r3c8");
    assert!(corrected("r2c9").unwrap().ends_with("r2c8"));
}

#[test]
fn a_correction_holds_nothing_that_a_terminal_would_obey() {
    let text = format!("Wing \x1b]2;x\x07: {} => -3 r5c5", WING_CHAIN.replace("r1c1", "r1c2"));
    let correction = judged(&sketch(WING), &text).correction.unwrap();
    assert!(correction.text.contains(WING_CHAIN) && !correction.text.contains(char::is_control), "{correction:?}");
}

#[test]
fn a_chain_that_needs_memory_is_not_blamed() {
    let board = sketch("r1c1:12 r1c5:23 r1c9:234 r5c9:14");
    let report = judged(&board, "(1=2)r1c1 - (2=3)r1c5 - (3=4)r1c9 - (4=1)r5c9 => -1 r5c1");
    assert_eq!((report.assessment.failure().unwrap().fault, report.correction), (Fault::Unproved, None));
    let board = sketch("r1c1:12 r1c5:23 r1c9:345 r5c9:14");
    let report = judged(&board, "(1=2)r1c1 - (2=3)r1c5 - (3=4)r1c9 - (4=1)r5c9 => -1 r5c1");
    assert_eq!(report.assessment.failure().unwrap().fault, Fault::ExtraCandidate);
}

#[test]
fn a_node_that_nobody_wrote_is_worked_out_and_never_blamed() {
    let by_a_row = judged(&sketch("1c5:r19c5 2r1:r1c15 r5c1:12"), "r9c5<>1 -> r1c5=1 -> r1c1=2 -> r5c1=1").assessment;
    assert_eq!(by_a_row.hint().map(|hint| hint.step().eliminations), Some(candidates("1r9c1")), "{by_a_row:?}");
    let report = judged(&sketch(WING), "r1c5<>3 -> r1c5=1 -> r9c9=2 -> r5c1=3");
    let failure = report.assessment.failure().unwrap();
    assert_eq!((failure.fault, failure.cells), (Fault::Unproved, "r9c9".parse().unwrap()));
    assert!(failure.frame.text.to_string().starts_with("If r1c5 is 1, no single shows that r9c9 is 2"));
}

#[test]
fn a_chain_may_hold_only_after_basics() {
    let board = sketch("r1c1:12 r1c5:137 r5c1:23 r89c5:78");
    let assessment = judged(&board, &format!("{WING_CHAIN} => -3 r5c5")).assessment;
    let [pair] = &assessment.basics[..] else { panic!("{assessment:?}") };
    assert_eq!((pair.step().technique, &pair.after()), (Technique::NakedPair, assessment.hint().unwrap().board()));
    assert!(assessment.passed[0].text.to_string().contains("only after one basic step"));
}

#[test]
fn a_draft_grows_by_links_that_hold_and_knows_its_way() {
    let (board, node) = (sketch(WING), |name: &str| Node::from(candidates(name).first().unwrap()));
    let mut draft = ChainDraft::default().with(&board, node("3r1c5")).unwrap();
    assert_eq!(draft.with(&board, node("3r1c6")).unwrap_err().fault, Fault::ExtraPlace);
    let said = |tip| draft.tip(&board, tip).text.to_string();
    assert!(said(Tip::Options).contains("to 1 in r1c5") && said(Tip::Way).contains("to (1)r1c5"));
    for left in (1..=5).rev() {
        let said = draft.tip(&board, Tip::Distance).text.to_string();
        assert!(said.contains(&format!("is {} away", crate::engine::explain::words::count(left, "node"))), "{said}");
        draft = draft.with(&board, node(["3r5c1", "2r5c1", "2r1c1", "1r1c1", "1r1c5"][left - 1])).unwrap();
        assert_eq!(ChainDraft::from_text(&board, &draft.text()), draft);
    }
    assert_eq!(draft.assess(&board).unwrap().unwrap().hint().unwrap().step().technique, Technique::XyWing);
    assert_eq!(ChainDraft::from_text(&board, "[r5c5]-3-[r1c5]-1-[r1c1]-2-[r5c1]-3-[r5c5]"), draft);
}

#[test]
fn marked_cells_become_the_set_that_fits() {
    let set = |clauses: &str, text: &str, cells: &str| {
        let board = sketch(clauses).assuming_unique();
        let draft = ChainDraft::from_text(&board, text).with_set(&board, cells.parse().unwrap())?;
        Some(write_chain(&[*draft.nodes().last()?]))
    };
    assert_eq!(set("r1c12:123", "(1)r1c12", "r1c12").unwrap(), "(23)r1c12");
    assert_eq!(set("9c1:r16c1 1r6:r6c12", "(9)r1c1", "r6c12").unwrap(), "(19)r6c12");
    assert_eq!(set("r1c14:12 r2c1:123 r2c4:1245", "(3)r2c1", "r2c4").unwrap(), "(4|5)r2c4");
    assert_eq!(set("r1c12:123", "(12)r1c12", "r1c12").unwrap(), "(13)r1c12");
    assert_eq!(set("", "(9)r1c1", "r6c12"), None);
}

/// The techniques whose steps are written as chains.
const WRITTEN: &[Technique] = {
    use Technique::*;
    &[
        RemotePair,
        Skyscraper,
        TwoStringKite,
        TurbotFish,
        XyWing,
        XyzWing,
        EmptyRectangle,
        WWing,
        XChain,
        WxyzWing,
        MWing,
        SWing,
        HWing,
        LWing,
        XyChain,
        DoublyLinkedAlsXz,
        AlsXz,
        AicRing,
        Aic,
        GroupedAic,
        AlsXyWing,
        AlsRing,
        AlsChain,
        AlsAic,
    ]
};

/// Up to `each` steps of every such technique, in so many of its drills, and as many of the `others` there.
fn real_chains(drills: usize, each: usize, others: &[Technique]) -> Vec<(Board, Step, String)> {
    let (solver, mut chains) = (Solver::standard(), Vec::new());
    for &technique in WRITTEN {
        for board in entries(technique, EntryKind::Drill).take(drills).map(|entry| entry.board) {
            let scene = solver.scene(&board);
            let kinds = others.iter().filter(|&&other| other != technique).chain([&technique]);
            let steps = kinds.flat_map(|&kind| scene.all(kind).into_iter().take(each));
            chains.extend(steps.map(|step| (board, step.clone(), eureka(&board, &step).unwrap())));
        }
        assert!(chains.iter().any(|(_, step, _)| step.technique == technique), "{technique}");
    }
    chains
}

#[test]
fn all_that_is_written_reads_back() {
    for (board, step, text) in &real_chains(6, 4, &[]) {
        let assessment = judged(board, text).assessment;
        let hint = assessment.hint().unwrap_or_else(|| panic!("{text}: {:?} on {board:?}", assessment.outcome));
        assert!(step.removed(board).is_subset(&hint.step().removed(board)), "{text} on {board:?}");
        assert_sound(hint, &solutions(board, 1));
        let draft = ChainDraft::from_text(board, text);
        assert!(draft.nodes().len() > 1 && ChainDraft::from_text(board, &draft.text()) == draft, "{text} on {board:?}");
    }
}

/// The node with another of its digits or a mistyped one, one more digit, another cell, or one cell more or less.
fn damaged(Node { digits, cells, .. }: Node, board: &Board, rng: &mut impl RngExt) -> Node {
    let digit: Digit = board.marks_in(cells).iter().choose(rng).unwrap();
    let near = cells.any_peers() & digits.iter().map(|digit| board.places(digit)).collect();
    let cell: Cell = near.iter().choose(rng).unwrap();
    match rng.random_range(0..5) {
        0 => Node::new(digit, cells),
        1 => Node::new(digits.with(digit), cells),
        2 => Node::new(digits, cell),
        3 => Node::new(Digit::all().choose(rng).unwrap(), cells),
        _ if cells.contains(cell) && cells.has_several() => Node::new(digits, cells.without(cell)),
        _ => Node::new(digits, cells.with(cell)),
    }
}

/// A damaged chain may still hold. Then each of its links, and all that it concludes, must agree with the solution.
#[test]
fn no_damage_to_one_node_makes_a_chain_unsound() {
    let (chains, mut rng) =
        (real_chains(8, 12, &[Technique::Aic, Technique::AlsXz]), rand_chacha::ChaCha8Rng::seed_from_u64(12));
    let (mut tried, mut refused) = (0, 0);
    for of_one_board in chains.chunk_by(|one, other| one.0 == other.0) {
        let board = &of_one_board[0].0;
        let truth = solutions(board, 1)[0].filled();
        let is_true = |node: &&Node| node.parts(board).iter().all(|part| part.intersects(&truth));
        for (_, _, text) in of_one_board.iter().flat_map(|chain| [chain; 3]) {
            let mut written = notation::read(text).unwrap();
            let at = rng.random_range(0..written.terms.len());
            let (whole, node) = (written.terms[at].node, damaged(written.terms[at].node, board, &mut rng));
            if node == whole {
                continue;
            }
            (written.terms[at].node, written.stated, tried) = (node, Stated::default(), tried + 1);
            let reading = ChainReading::of(board, written);
            let (conclusion, shown) = (reading.conclude(board), write_chain(&reading.nodes));
            if conclusion.flaw.is_some() {
                refused += 1;
                continue;
            }
            for (pair, &link) in reading.nodes.windows(2).zip(&reading.links) {
                let excluded = if link == LinkKind::Strong { 0 } else { 2 };
                assert_ne!(pair.iter().filter(is_true).count(), excluded, "{shown} on {board:?}");
            }
            let assessment = reading.assess(board).unwrap_or_else(|error| panic!("{error}: {shown} on {board:?}"));
            let is_sound = |step: &Step| !step.removed(board).intersects(&truth);
            assert!(assessment.hint().is_none_or(|hint| is_sound(hint.step())), "{shown} on {board:?}");
        }
    }
    println!("{} chains, {tried} damaged, {refused} refused", chains.len());
    assert!(chains.len() > 2_000 && tried > 5_000 && refused > tried * 3 / 4, "{} {tried} {refused}", chains.len());
}
