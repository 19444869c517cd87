use super::*;
use crate::engine::format::read_bytes;

pub fn lines(board: &Board) -> Vec<String> {
    let (dots, full) = (board.to_string(), solution().to_string());
    let zeros = dots.replace('.', "0");
    let each_row = |blank, inside: &str, between| {
        rows(board, blank, |_, cells| cells.join("~"))
            .trim_end_matches('\n')
            .replace('\n', between)
            .replace('~', inside)
    };
    let mut lines: Vec<_> = ["_", "-", "*", "x", "X", "?", "·", " "].map(|blank| dots.replace('.', blank)).into();
    lines.extend([
        format!("  {dots}\t"),
        format!("{dots} ED=7.2/1.2/1.2"),
        format!("{dots}#comment 12"),
        format!("00a1b2c3d4e0 {zeros}  7.2"),
        format!("#12 {dots}"),
        format!("12. {dots}"),
        format!("Box{zeros}."),
        format!("Try **{dots}** or `that`"),
        format!("Puzzle 7: {zeros}, from 2026-12-25"),
        format!("level:hard:no 7:{dots}:unsolved"),
        format!("7,\"{dots}\",\"{full}\",30"),
        format!("30;{full};{zeros};7"),
        format!("{dots}:{full}"),
        format!("{{\"id\": 3, \"puzzle\": \"{zeros}\", \"solution\": \"{full}\"}}"),
        format!("[code]{dots}[/code]"),
        format!("# solution {full}\n{dots}"),
        zeros.chars().map(|digit| char::from_u32(u32::from(digit) + 0xfee0).unwrap()).collect(),
        dots.replace("...", "…"),
        each_row("0", ",", ","),
        each_row("", ",", ","),
        each_row("0", " ", " "),
        each_row("-1", ", ", ", "),
        format!("{dots}{full}"),
        format!("17,{},4.5", each_row("0", ",", ",")),
        format!("grid = [\n    [{}]\n]", each_row("-1", ", ", "],\n    [")),
        each_row(".", " ", " "),
        each_row("0", "", " "),
        each_row(".", "", "/"),
        each_row(".", "", "|"),
        format!("[{}]", each_row("0", ", ", ", ")),
        format!("[\n  {}\n]", each_row("0", ",\n  ", ",\n  ")),
        format!("[\"{}\"]", each_row(".", "", "\", \"")),
        format!("[[{}]]", each_row("0", ", ", "], [")),
        format!("[[{}]]", each_row("null", ",", "],[")),
        format!("board = [[{}]]", each_row("None", ", ", "],\n         [")),
        format!("[[\"{}\"]]", each_row(".", "\",\"", "\"]\n,[\"")),
        format!("[[{}]]", each_row("0", " ", "]\n [")),
        format!("array([[{}.]])", each_row("0", "., ", ".],\n       [")),
        format!("int grid[9][9] = {{{{{}}}}};", each_row("0", ",", "},\n{")),
        format!("(({}))", each_row("0", ", ", "), (")),
        format!("{{\n  \"grid\": [\n    [\n      {}\n    ]\n  ]\n}}", each_row("0", ",\n      ", "\n    ],\n    [\n      ")),
        format!("[\n  \"{}\"\n]", each_row(".", "", "\",\n  \"")),
        format!("{}\n{}\n{}", &dots[..27], &dots[27..54], &dots[54..]),
        framed(&rows(board, ".", |_, cells| format!("|{}|", boxed(&cells, "", "|"))), "*-----------*").replace('\n', " "),
        write(board, Format::Grid).replace('\n', " "),
        format!("https://sudoku.coach/en/play/{zeros}"),
        format!("see https://www.sudokuwiki.org/sudoku.htm?bd={zeros}."),
        format!("[url=https://www.sudokuwiki.org/sudoku.htm?bd={dots}]here[/url]"),
        format!("[here](https://sudokuexchange.com/play/?d=4&s={zeros})"),
        format!("https://sudokuexchange.com/play/?s={}", each_row("0", "%2C", "%2C")),
        format!("https://example.org/solve?p={dots}&x=1"),
        format!("<game data=\"{zeros}\"/>"),
        format!("<?xml version=\"1.0\"?><!DOCTYPE opensudoku><opensudoku><!-- <game data=\"{full}\"/> --><game\ndata='{zeros}'></game></opensudoku>"),
    ]);
    lines
}

/// Rules below the third and sixth rows.
fn banded(grid: &str, rule: &str) -> String {
    let lines: Vec<_> = grid.lines().collect();
    lines.chunks(3).map(|band| band.join("\n") + "\n").collect::<Vec<_>>().join(&format!("{rule}\n"))
}

fn framed(grid: &str, rule: &str) -> String {
    format!("{rule}\n{}{rule}\n", banded(grid, rule))
}

pub fn grids(board: &Board) -> Vec<String> {
    let joined = |blank, separator| rows(board, blank, |_, cells| cells.join(separator));
    let boxes = |blank, [left, inside, between, right]: [&str; 4]| {
        rows(board, blank, |_, cells| format!("{left}{}{right}", boxed(&cells, inside, between)))
    };
    let named =
        |name: fn(usize) -> String, blank, inside| rows(board, blank, |row, cells| name(row) + &cells.join(inside));
    let spaced = ["| ", " ", " | ", " |"];
    let mut grids = Vec::new();
    for blank in [".", "0", "_", "-", "*", "x"] {
        grids.extend([joined(blank, ""), joined(blank, " "), joined(blank, ","), joined(blank, "\t")]);
        grids.push(framed(&boxes(blank, spaced), "+-------+-------+-------+"));
        grids.push(banded(&boxes(blank, ["", "", "|", ""]), "---+---+---"));
        grids.push(banded(&boxes(blank, ["", "", "|", ""]), "---|---|---"));
        grids.push(banded(&boxes(blank, ["", "", " ", ""]), ""));
    }
    grids.extend([
        joined("", ","),
        joined("0", "\n"),
        format!("7\n\n{}8\n", joined("0", "")),
        joined("", ";"),
        joined("", "\t"),
        joined("", ", "),
        joined(" ", ""),
        joined("0.0", ","),
        joined(" ", " & ").replace('\n', " \\\\ \\hline\n"),
        format!("A = [{}];", joined("0", " ").trim_end().replace('\n', ";\n")),
        rows(board, " ", |_, cells| format!("[{}]", cells.join("]["))),
        joined("⬜", "\u{fe0f}\u{20e3}"),
        joined("0", ", ").replace('\n', ",\n"),
        joined(".", "").replace('\n', "\n\n"),
        joined(".", "").replace('\n', "\r"),
        joined(".", "\u{a0}"),
        joined("0", "\u{3000}"),
        joined("", ",").replace('\n', ",,\n"),
        format!("Week 12,,,,,,,,\n,,,,,,,,\n{},,,,,,,,\n,,,,,,,,\n", joined("", ",")),
        format!("A,B,C,D,E,F,G,H,I\n{}", joined("", ",")),
        format!("1,2,3,4,5,6,7,8,9\n{}", joined("", ",")),
        format!("c1,c2,c3,c4,c5,c6,c7,c8,c9\n{}", joined("0", ",")),
        format!(",0,1,2,3,4,5,6,7,8\n{}", named(|row| format!("{},", row - 1), "0", ",")),
        format!("   0  1  2  3  4  5  6  7  8\n{}", named(|row| format!("{}  ", row - 1), "0", "  ")),
        format!("  1 2 3 4 5 6 7 8 9\n{}", named(|row| format!("{} ", char::from(b'@' + row as u8)), ".", " ")),
        named(|row| format!("Row {row}: "), "0", " "),
        named(|row| format!("{row}: "), ".", ""),
        named(|row| format!("{row} "), ".", ""),
        named(|row| format!("r{row} "), ".", " "),
        named(|_| "\t".into(), ".", "\t"),
        named(|_| "> ".into(), ".", " "),
        rows(board, "", |_, cells| format!("\"{}\"", cells.join("\",\""))),
        rows(board, " ", |row, cells| {
            format!(
                "| {} |{}",
                cells.join(" | "),
                if row == 1 { "\n|---|---|---|---|---|---|---|---|---|" } else { "" }
            )
        }),
        rows(board, " ", |row, cells| {
            let [above, beside] = [["Keys", ""], ["x - erase", "1-9 enter"], ["", "q - leave"]][row % 3];
            format!("├{}───┤     {above}\n│ {} │     {beside}", "───┼".repeat(8), cells.join(" │ "))
        }),
        framed(&boxes(".", spaced), "&#58;-------+-------+-------&#58;"),
        rows(board, " ", |_, cells| format!("+---+---+---+\n| {} |", cells.join(" | "))),
        format!(
            "    1 2 3   4 5 6   7 8 9\n{}",
            framed(
                &rows(board, ".", |row, cells| format!("{row} | {} | {row}", boxed(&cells, " ", " | "))),
                "  +-------+-------+-------+"
            )
        ),
        framed(&boxes(" ", spaced), "+-------+-------+-------+"),
        framed(&boxes(" ", ["|", "", "|", "|"]), "*-----------*"),
        framed(&boxes("·", ["║ ", " ", " │ ", " ║"]), "╟───────┼───────┼───────╢"),
        framed(&boxes(".", ["! ", " ", " ! ", " !"]), "+-------+-------+-------+"),
        framed(&boxes(".", spaced).replace('\n', "  <-- 5 goes here?\n"), ".-------.-------.-------."),
        banded(&boxes(".", [" ", " ", " | ", ""]), "-------|-------|-------"),
        banded(&boxes("0", ["", " ", " | ", ""]), "- - - + - - - + - - -"),
        banded(&boxes("0", ["", " ", "  ", ""]), "- - - - - - - - -"),
        boxes("0", ["", "", "-", ""]),
        format!("#AA. Setter\n#B03-08-2006\n#L4.5\n[Puzzle]\n{}", joined(".", "")),
        format!("25.12.2026\n{}20261225\n", joined(".", "")),
        format!(
            "Puzzle 123456789\n=========\n\n[code]{}[/code]\nStuck at r4c5 (2, 7). Any ideas?",
            joined(".", " ").trim_end()
        ),
        format!("{}\n{}\nNumber of Givens: 24\n", joined(".", ""), rows(&solution(), "", |_, cells| cells.concat())),
        format!("{}Solution:\n{}", joined("0", " "), write(&solution(), Format::Grid)),
    ]);
    grids
}

fn marks(board: &Board, cell: impl Fn(Cell, String) -> String, row: impl Fn(Vec<&str>) -> String) -> String {
    let cells: Vec<_> = Cell::all().map(|at| cell(at, listed(board, at))).collect();
    cells.chunks(9).map(|cells| row(cells.iter().map(String::as_str).collect()) + "\n").collect()
}

fn open_sudoku(board: &Board, version: u8, notes: impl Fn(Cell) -> String) -> String {
    let cell = |cell| {
        format!(
            "{}|{}|{}|",
            board.value(cell).map_or(0, |digit| digit.get()),
            notes(cell),
            u8::from(!board.givens().contains(cell))
        )
    };
    let cells: String = Cell::all().map(cell).collect();
    format!(
        "<opensudoku version=\"2\"><folder name=\"Mine\">\n<game state=\"0\" data=\"version: {version}&#10;{cells}\"/></folder></opensudoku>"
    )
}

/// Games in progress, each with the position that it holds.
pub fn games() -> Vec<(String, Board)> {
    let (game, flat) = (game(), flattened(&game()));
    let barred = |cells: Vec<&str>| format!("| {} |", boxed(&cells, "   ", " | "));
    let signs = |cell: Cell, text: String| match cell.index() % 7 {
        0 => format!("*{text}"),
        1 => format!("{text}#"),
        2 => format!("a{text}"),
        3 => format!("{}-{}", &text[..text.len() - 1], &text[text.len() - 1..]),
        4 => format!("({text})@"),
        5 => format!("{text}B"),
        _ => text,
    };
    let [givens, digits, pencil] = [(puzzle(), Format::Grid), (game, Format::Grid), (game, Format::Pencilmarks)]
        .map(|(board, format)| write(&board, format));
    let placed = !game.open() - game.givens();
    let moves = placed.iter().map(|cell| format!("I{:02}{}\n", cell.index(), listed(&game, cell)));
    let moves: String = moves
        .chain(game.struck().iter().map(|struck| format!("E{:02}12{}\n", struck.cell.index(), struck.digit)))
        .collect();
    let sukaku = write(&game, Format::Sukaku);
    let nines: Vec<_> = (0..81).map(|cell| &sukaku[9 * cell..9 * cell + 9]).collect();
    let braced =
        marks(&game, |_, text| if text.len() > 1 { format!("{{{text}}}") } else { text }, |cells| cells.concat());
    let mut struck_only = puzzle();
    struck_only.eliminate(&game.struck());
    vec![
        (framed(&marks(&game, signs, barred), ":--------+--------+--------:"), flat),
        (marks(&game, signs, |cells| cells.join("  ")), flat),
        (marks(&game, |_, text| text, |cells| cells.join(",")), flat),
        (marks(&game, |_, text| text, |cells| format!(": {} :", boxed(&cells, " ", " : "))), flat),
        (marks(&game, |cell, text| if cell.index() % 9 == 4 { text + " *" } else { text }, barred), flat),
        (marks(&game, |_, text| format!("{{{text}}}"), |cells| cells.join(" ")), flat),
        (marks(&game, |_, text| text, |cells| cells.join(" ")).replace('\n', " "), flat),
        (braced.clone(), flat),
        (braced.replace('\n', ""), flat),
        (
            format!("{}  {}", Cell::all().map(|cell| listed(&game, cell)).collect::<Vec<_>>().join(","), solution()),
            flat,
        ),
        (format!("{game}{PUZZLE}"), game.keeping(!game.open())),
        (format!("{PUZZLE}{game}"), game.keeping(!game.open())),
        (format!("After basics:\n[code]{pencil}[/code]\n(6)r1c4 = (6)r3c4 - (6=2)r3c2 => -2 r1c1; stte"), flat),
        (pencil.replace('\n', " "), flat),
        (marks(&game, |_, text| text, |cells| cells.join("\n\n")), flat),
        (sukaku.replace('.', "0"), flat),
        (nines.chunks(9).map(|row| row.join(" ") + "\n").collect(), flat),
        (
            marks(
                &game,
                |cell, text| if placed.contains(cell) { format!("u{text}") } else { text },
                |cells| cells.join(" "),
            ),
            game,
        ),
        (format!("{givens}\n\n{digits}\n\n\n{pencil}\n"), game),
        (format!("{givens}\n{pencil}"), game),
        (format!("The puzzle:\n{givens}\nWhere I am stuck:\n{pencil}"), game),
        (format!("{givens}\n\n{givens}\n\n{}", write(&struck_only, Format::Pencilmarks)), struck_only),
        (format!("[Puzzle]\n{givens}\n[State]\n{digits}"), game.keeping(!game.open())),
        (format!("{givens}\n\n{moves}"), game),
        (library::write(&game).replace(":0000:x:", ":S001-1:25:") + "extra", game),
        (format!("{{\"position\":\"{}\",\"solution\":\"{}\"}}", library::write(&game), solution()), game),
        (format!("https://sudoku.coach/en/play/{}", write(&game, Format::Coach)), game),
        (write(&game, Format::Sudokuwiki).split_once('=').unwrap().1.into(), game),
        (open_sudoku(&game, 3, |cell| game.marks(cell).bits().to_string()), game),
        (open_sudoku(&game, 4, |cell| format!("0|{}", game.marks(cell).bits())).replace("&#10;", "\n"), game),
        (
            open_sudoku(&game, 1, |cell| {
                game.marks(cell).iter().map(|digit| format!("{digit},")).collect::<String>()
                    + if game.open().contains(cell) { "" } else { "-" }
            }),
            game,
        ),
    ]
}

fn without_row(row: usize) -> Board {
    puzzle().keeping(!crate::engine::grid::House::at(row - 1).cells())
}

#[test]
fn a_line_is_found_however_it_is_dressed() {
    for board in [puzzle(), without_row(1)] {
        assert_all_read(lines(&board).into_iter().map(|text| (text, vec![board])));
    }
}

#[test]
fn a_grid_is_found_however_it_is_drawn() {
    for board in [puzzle(), without_row(5)] {
        assert_all_read(grids(&board).into_iter().map(|text| (text, vec![board])));
    }
}

#[test]
fn an_empty_first_or_last_row_is_not_a_border() {
    for board in [without_row(1), without_row(9)] {
        let plain = |blank, separator| (rows(&board, blank, |_, cells| cells.join(separator)), vec![board]);
        assert_all_read([plain("-", ""), plain("", ","), plain("", "\t"), plain("*", " "), plain(".", "")]);
    }
}

#[test]
fn a_first_row_that_counts_to_nine_is_not_a_ruler() {
    let board = library::read(&format!("123456789{}", &".".repeat(72))).unwrap();
    let grid = banded(&rows(&board, ".", |_, cells| boxed(&cells, " ", " | ")), "------+-------+------");
    assert_all_read([(format!("{grid}\n{}", write(&puzzle(), Format::Grid)), vec![board, puzzle()])]);
}

#[test]
fn progress_keeps_its_meaning() {
    assert!(game().struck().len() == 5 && game().open().len() + 2 == puzzle().open().len());
    assert_all_read(games().into_iter().map(|(text, board)| (text, vec![board])));
}

#[test]
fn the_short_form_of_sudoku_exchange_counts_blanks() {
    let board = library::read(&format!("1.....2.3{}", ".".repeat(72))).unwrap();
    assert_all_read([(format!("https://sudokuexchange.com/play/?s=pC3{}&d=1", "o".repeat(12)), vec![board])]);
}

#[test]
fn a_collection_may_mix_all_shapes() {
    let other = crate::engine::generate::minimal(crate::engine::generate::Seed::new(1));
    let texts: Vec<_> = lines(&puzzle()).into_iter().chain(grids(&puzzle())).collect();
    let beside = |text: &String| {
        (format!("{}\nNo. 2\n{text}\nNo. 3\n{other}", write(&other, Format::Grid)), vec![other, puzzle(), other])
    };
    assert_all_read(texts.iter().map(beside));
}

#[test]
fn grids_need_nothing_between_them() {
    let boards =
        [puzzle(), puzzle(), puzzle(), crate::engine::generate::minimal(crate::engine::generate::Seed::new(1))]
            .repeat(30);
    let all = |blank, separator, between| {
        boards
            .iter()
            .map(|board| rows(board, blank, |_, cells| cells.join(separator)))
            .collect::<Vec<_>>()
            .join(between)
    };
    let texts = [
        all(".", "", ""),
        all("0", " ", "\n"),
        all("", ",", ",,,,,,,,\n"),
        all("-", "", "---------\n"),
        all(".", "", "====\n"),
    ];
    assert_all_read(texts.map(|text| (text, boards.clone())));
}

#[test]
fn a_puzzle_reads_the_same_however_windows_saved_it() {
    let wide = |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
    let spaced = write(&puzzle(), Format::Grid).replace(' ', "\u{a0}");
    for grid in [spaced, rows(&puzzle(), "·", |_, cells| cells.join(" ")), PUZZLE.replace('.', "·")] {
        let text = format!("Grille n° 7, très facile\n{grid}").replace('\n', "\r\n");
        let marked = format!("\u{feff}{text}");
        let read = |bytes: Vec<u8>| <[_; 1]>::try_from(read_bytes(&bytes)).unwrap().map(Result::unwrap);
        for bytes in [wide(&marked, u16::to_le_bytes), wide(&marked, u16::to_be_bytes), marked.clone().into()] {
            let [record] = read(bytes);
            assert_eq!((record.board, record.title.unwrap()), (puzzle(), "Grille n° 7, très facile".into()));
        }
        // With no mark to name the encoding, only the title's accents are lost.
        for bytes in [text.chars().map(|symbol| symbol as u8).collect(), wide(&text, u16::to_le_bytes)] {
            assert_eq!(read(bytes)[0].board, puzzle(), "{text}");
        }
    }
}

#[test]
fn rows_that_fit_in_two_places_get_a_question() {
    let sparse = puzzle().keeping(Cell::all().filter(|cell| (9..72).contains(&cell.index())).collect());
    let text = format!(",,,,,,,,\n{}", rows(&sparse, "", |_, cells| cells.join(",")));
    let found = outcome(&text);
    assert!(matches!(&found[..], [Err(message)] if message.contains("which of the empty rows")), "{found:?}");
}

#[test]
fn titles_and_lines_go_with_their_records() {
    let grid = rows(&puzzle(), ".", |_, cells| cells.concat());
    let text = format!("# level 3\n{PUZZLE}\n{PUZZLE}\n{PUZZLE} \x1b]0;ED=7.2\x07\n#DEvening\n#B03-08-2006\n{grid}");
    let found: Vec<_> = read(&text).into_iter().flatten().map(|record| (record.line, record.title)).collect();
    let titled = |line, title: &str| (line, Some(title.to_owned()));
    assert_eq!(found, [titled(2, "level 3"), (3, None), titled(4, "�]0 ED=7.2�"), titled(7, "Evening")]);
}
