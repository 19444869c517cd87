use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::engine::grid::Conclusions;
use crate::engine::technique::links::LinkKind;
use crate::testing::candidates;

/// Every node in full, and every link.
fn spelt_out(text: &str) -> String {
    let written = read(text).unwrap_or_else(|error| panic!("{text}: {error}"));
    let signs = written.links.iter().map(|&link| if link == LinkKind::Strong { " = " } else { " - " });
    written.terms.iter().zip(signs.chain([""])).map(|(term, sign)| write_chain(&[term.node]) + sign).collect()
}

/// One chain in many hands. Those after the blank line state its result.
const DIALECTS: &str = include_str!("dialects.txt");
const WING: &str = "(1)r2c3 = (2)r2c3 - (2)r7c3 = (2)r7c8 - (2)r9c9 = (1)r9c9";

#[test]
fn every_dialect_gives_the_same_chain() {
    let mut removed = "";
    for text in DIALECTS.lines().chain(["(1=2)r2c3 -
  r7c3 = r7c8 -
(2=1)r9c9
=> -1 r2c9"])
    {
        if text.is_empty() {
            removed = "1r2c9";
            continue;
        }
        assert_eq!(spelt_out(text), WING, "{text}");
        let stated = read(text).unwrap().stated.conclusions;
        assert_eq!(stated, Conclusions { eliminations: candidates(removed), ..Conclusions::default() }, "{text}");
    }
}

#[test]
fn sets_groups_and_loops_are_read() {
    let cases = [
        ("(7): r2c8 = r6c8 - r6c1 = r3c1", "(7)r2c8 = (7)r6c8 - (7)r6c1 = (7)r3c1"),
        ("2-String Kite: r1c9 = r7c9 => r1c1<>4", "(4)r1c9 = (4)r7c9"),
        ("1) r1c9 = r7c9 => r1c1<>4", "(4)r1c9 = (4)r7c9"),
        ("(3=124)r13c5|r2c4 - r8c5", "(3)b2p248 = (124)b2p248 - (4)r8c5"),
        ("(3=124)r1c123 - r5c1 = (2)r5c9", "(3)r1c123 = (124)r1c123 - (2)r5c1 = (2)r5c9"),
        ("(3)r4c1 = (2)r4c1 - (2=345)r4c789 - r4c1", "(3)r4c1 = (2)r4c1 - (2)r4c789 = (345)r4c789 - (3)r4c1"),
        ("(1,2=3) r1c12, r2c3", "(12)b1p126 = (3)b1p126"),
        ("(1+2=3)r1c1,2&r2c3", "(12)b1p126 = (3)b1p126"),
        ("(8=1=3)r6c14 - r1|2c1", "(8)r6c14 = (13)r6c14 - (3)r12c1"),
        ("5r2c4 = HP:(56-7)r8c45", "(5)r2c4 = (56)r8c45 - (7)r8c45"),
        ("5r2c4 = (hp56-7)r8c45", "(5)r2c4 = (56)r8c45 - (7)r8c45"),
        ("(5=3|9)r2c12", "(5)r2c12 = (3|9)r2c12"),
        ("(3)r1c1|(4)r1c4 = (5)r2c1", "(3|4)r1c14 = (5)r2c1"),
        ("(1=67'8)r2c852 - loop", "(1)r2c258 = (678)r2c258 - (1)r2c258"),
        ("(1=2)r1c1 - (2=1)r1c5 -", "(1)r1c1 = (2)r1c1 - (2)r1c5 = (1)r1c5 - (1)r1c1"),
        ("(12)r3c45 - UR - (12)r9c45", "(12)r3c45 - (12)r9c45"),
        ("(12)r3c45 - DP[r3c45|r9c45] - (12)r9c45", "(12)r3c45 - (12)r9c45"),
        ("(1)r1c1 =[UR(49)r12c14]= (2)r2c4", "(1)r1c1 = (2)r2c4"),
        ("UR(49)r12c14 using internals: (1)r1c1 == (2)r2c4", "(1)r1c1 = (2)r2c4"),
        ("(1)r5c1 - AUR(49)r12c14[(1)r1c1=(2)r2c4]", "(1)r5c1 - (1)r1c1 = (2)r2c4"),
        ("[r1c1]=5=[r4c1|r5c1]-5-[r6c2]", "(5)r1c1 = (5)r45c1 - (5)r6c2"),
        ("[r1c1]=5=[r4c1]-5-[r6c2], r6c2<>5", "(5)r1c1 = (5)r4c1 - (5)r6c2"),
        ("-[r1c1]=5=[r4c1]-5-[r1c1]=", "(5)r1c1 = (5)r4c1 - (5)r1c1"),
        ("r8c5 -2- ALS:r8c34 -5- r8c2", "(2)r8c5 - (2)r8c34 = (5)r8c34 - (5)r8c2"),
        ("8= r7c2 =4= r7c8 =8= r7c2 =4", "(4)r7c2 = (4)r7c8 - (8)r7c8 = (8)r7c2"),
        ("r1c1 -1- r1c5 -2- r1c1", "(1)r1c1 - (1)r1c5 = (2)r1c5 - (2)r1c1 = (1)r1c1"),
        ("+8[D1]-8[DF3]+8[B3]", "(8)r4c1 - (8)r46c3 = (8)r2c3"),
    ];
    cases.into_iter().for_each(|(text, full)| assert_eq!(spelt_out(text), full, "{text}"));
}

#[test]
fn results_are_read_in_each_style() {
    let cases = [
        ("=> -4 r1c2,b7p58 ; stte", "", "4r1c2 4r89c2"),
        ("=> -16 r1c3, -7 r9c7", "", "16r1c3 7r9c7"),
        ("=> -3r1c1,5r2c2", "", "3r1c1 5r2c2"),
        ("=> r1c13, r3c8 <> 7.", "", "7r1c13 7r3c8"),
        ("- => Ring, r3c9<>2, r7c4<>2,8", "", "2r3c9 28r7c4"),
        ("=> [r8c4]≠5 and r1c1 != 2 (which sees r2c2)", "", "5r8c4 2r1c1"),
        ("==> -3 r1c1, r9c6=8", "8r9c6", "3r1c1"),
        ("; +8 r9c6", "8r9c6", ""),
        ("=> r1c1 -3 r2c2 -4", "", "3r1c1 4r2c2"),
        ("=> -3 r1c1 (4r1c1), 20 placements", "", "3r1c1"),
        ("=> r1c1=2 r2c2=3", "2r1c1 3r2c2", ""),
        ("with pincers r1c1 and r2c2, so r3c3<>4", "", "4r3c3"),
        ("solves the puzzle", "", ""),
    ];
    for (tail, placed, removed) in cases {
        let stated = read(&format!("(1=2)r5c5 {tail}")).unwrap().stated.conclusions;
        assert_eq!((stated.placements, stated.eliminations), (candidates(placed), candidates(removed)), "{tail}");
    }
}

#[test]
fn what_is_no_chain_gets_its_column() {
    let stray = |text: &str| Problem::Stray(text.to_owned());
    let cases = [
        ("", 1, Problem::NoChain),
        ("hello there", 1, Problem::NoChain),
        ("(8=3)r1c5 - r2c4 = r2c7 - (3=8)", 32, Problem::NoCells),
        ("(8=3)r1c5 – r2x4 = r2c7", 13, stray("r2x4")),
        ("(8=3)r1c5 - r0c4 = r2c7", 13, stray("r0c4")),
        ("(8=3)r1c5 - oops r2c4 = r2c7", 13, stray("oops")),
        ("(8=3)r1c5 (3)r2c4 = r2c7", 12, Problem::NoLink),
        ("(8=3)r1c5 - ", 12, Problem::NoNode),
        ("r1c5 = r2c4", 1, Problem::NoDigit),
        ("r1c1 -3- r1c5 =4= r2c4", 10, Problem::DigitChanges),
        ("r1c1 -3- r1c5 -4= r2c4", 15, Problem::NoLoopLink),
        ("(8=3)r1x5 - (3)r2c4 = r2c7", 6, stray("r1x5")),
        ("(0=3)r1c5 - (3)r2c4 = r2c7", 2, stray("0")),
        ("(8=3)r1c5 - what?", 13, stray("what")),
        ("(4)r1c8 = XW(4)r15c27 - (4)r3c2", 11, Problem::PatternAsNode),
        ("r1c1=2 -> r5c5=2 -> r5c6=3", 11, Problem::Leap),
        ("(1=2)r1c1 => r1c2<>0", 20, stray("0")),
        ("(1=2)r1c1 => -1 r1c0", 17, stray("r1c0")),
    ];
    for (text, column, problem) in cases {
        assert_eq!(read(text), Err(problem.at(column - 1)), "{text}");
    }
    let longest = format!("{WING:<MOST_BYTES$}");
    assert!(read(&longest).is_ok());
    assert_eq!(read(&(longest + " ")), Err(Problem::TooLong.at(MOST_BYTES)));
}

/// Splices, drops and inserts. Whatever is read must be well formed, and its written form must read the same.
#[test]
fn the_reader_survives_any_text() {
    const SCRAPS: &[&str] = &[
        "(",
        ")",
        "[",
        "]",
        "=",
        "-",
        "–",
        "+",
        "|",
        ",",
        ":",
        ";",
        ">",
        "<>",
        "=>",
        "r",
        "c",
        "b",
        "p",
        "0",
        "1",
        "9",
        "12",
        " ",
        "é",
        "漢",
        "\0",
        "İ",
        "UR",
        "ALS",
        "loop",
        "r1c1",
        "-5-",
        "=5=",
        "=1|2=",
        "[A1]",
        "{",
        "}",
        "n",
        "\\",
        "#",
        "&",
        "[b]",
        "r1c(",
        "||",
        "\n(1)r2c3 - ",
        "<>1",
    ];
    let (mut rng, mut readable) = (rand_chacha::ChaCha8Rng::seed_from_u64(12), 0);
    let dialects: Vec<_> = DIALECTS.lines().collect();
    for _ in 0..30_000 {
        let mut symbols: Vec<char> = dialects.choose(&mut rng).unwrap().chars().collect();
        for _ in 0..rng.random_range(1..6) {
            let start = rng.random_range(0..=symbols.len());
            let reach = if rng.random_ratio(1, 8) { symbols.len() } else { 3 };
            let end = rng.random_range(start..=symbols.len().min(start + reach));
            symbols.splice(start..end, SCRAPS.choose(&mut rng).unwrap().chars());
        }
        let text = String::from_iter(&symbols);
        for branch in read_cases(&text).and_then(Result::ok).into_iter().flatten() {
            assert!(branch.terms.iter().all(|term| term.span.end <= symbols.len()), "{text}");
        }
        match read(&text) {
            Err(error) => assert!(error.at <= symbols.len(), "{text}"),
            Ok(Written { terms, links, stated }) => {
                readable += 1;
                assert_eq!(terms.len(), links.len() + 1, "{text}");
                let mut spans = terms.iter().map(|term| &term.span).chain([&stated.span]);
                assert!(spans.all(|span| span.start <= span.end && span.end <= symbols.len()), "{text}");
                let nodes: Vec<_> = terms.iter().map(|term| term.node).collect();
                let again = read(&write_chain(&nodes)).unwrap_or_else(|error| panic!("{text}: {error}"));
                assert_eq!(again.terms.iter().map(|term| term.node).collect::<Vec<_>>(), nodes, "{text}");
            }
        }
    }
    assert!(readable > 2_500, "{readable}");
}
