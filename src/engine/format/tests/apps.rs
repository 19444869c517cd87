//! Other programs' files, written here as their sources write them.

use serde_json::{Value, json};

use super::refusals::coach_code;
use super::*;
use crate::engine::format::{Problem, Remark, read_bytes};

pub fn number(board: &Board, cell: Cell) -> u8 {
    board.value(cell).map_or(0, |digit| digit.get())
}

pub fn zeros(board: &Board) -> String {
    board.to_string().replace('.', "0")
}

pub fn place(cell: Cell) -> [usize; 2] {
    [cell.index() / 9, cell.index() % 9]
}

pub fn marks(board: &Board, cell: Cell) -> Vec<u8> {
    board.marks(cell).iter().map(|digit| digit.get()).collect()
}

pub fn each(cell: impl Fn(Cell) -> Value) -> Vec<Value> {
    Cell::all().map(cell).collect()
}

pub fn in_rows(cells: &[Value]) -> Value {
    cells.chunks(9).map(<[_]>::to_vec).collect()
}

fn lz(text: &str) -> String {
    lz_str::compress_to_base64(text)
}

pub fn coach_state(board: &Board) -> Value {
    // The first mark of each cell is a corner mark.
    let masks = |part: fn(u16) -> u16| {
        Cell::all().map(|cell| (part(board.marks(cell).bits()) << 1).to_string()).collect::<Vec<_>>()
    };
    json!({
        "gridSize": 9, "givenDigits": zeros(&board.givens_only()), "userDigits": zeros(&board.keeping(!board.givens())),
        "userCellCandidates": masks(|bits| bits & bits.wrapping_sub(1)).join("-"),
        "userBoxCandidates": masks(|bits| bits & bits.wrapping_neg()).join("-"),
        "givenConstraints": [{"type": "cosmeticLine", "segments": [{"cells": [1, 2]}]}],
    })
}

fn gnome_save(board: &Board) -> Value {
    let cell = |cell| json!({"position": place(cell), "value": number(board, cell), "fixed": board.givens().contains(cell), "earmarks": marks(board, cell)});
    let has_news = |cell: &Value| cell["value"] != 0 || !board.struck().is_empty();
    json!({"difficulty_category": "Hard", "time_elapsed": 1.5, "cells": each(cell).into_iter().filter(has_news).collect::<Value>()})
}

fn gnome_code(board: &Board) -> String {
    let places = |digit| Cell::all().filter(move |&cell| number(board, cell) == digit);
    let counts = [1, 3, 5, 7, 9].map(|digit| [places(digit).count(), places(digit + 1).count()]);
    let pairs = counts.into_iter().chain((1..=9).flat_map(places).map(place));
    "#".chars().chain(pairs.map(|[low, high]| char::from((33 + low + 9 * high) as u8))).collect()
}

fn ksudoku(board: &Board, graph: &str) -> String {
    let by_column = || (0..81).map(|index| (index, Cell::at(index % 9 * 9 + index / 9)));
    let letter = |cell| if board.givens().contains(cell) { char::from(b'a' + number(board, cell)) } else { '_' };
    let event = |(index, cell): (usize, Cell)| match number(board, cell) {
        0 => format!(
            "<simple-event index=\"{index}\" markers=\"{:09b}\"/>",
            board.marks(cell).bits().reverse_bits() >> 7
        ),
        digit => format!("<complex-event><simple-event value=\"{digit}\" index=\"{index}\"/></complex-event>"),
    };
    let values: String = by_column().map(|(_, cell)| letter(cell)).collect();
    let history: String = by_column().filter(|&(_, cell)| !board.givens().contains(cell)).map(event).collect();
    format!(
        "<!DOCTYPE ksudoku>\n<ksudoku>\n <game had-help=\"0\">\n<puzzle><graph {graph}/>\n<values>{values}</values></puzzle>\n<history>{history}</history></game>\n</ksudoku>"
    )
}

fn libre(board: &Board, kind: &str) -> Value {
    let note = |candidate: Candidate| {
        format!("{},{},{};", place(candidate.cell)[0], place(candidate.cell)[1], candidate.digit)
    };
    json!({
        "appVersionName": "2.0", "folders": [],
        "boards": [{"uid": 7, "initialBoard": zeros(&board.givens_only()), "solvedBoard": zeros(&solution()), "type": kind}],
        "savedGames": [{"uid": 7, "currentBoard": zeros(board), "notes": board.live().iter().map(note).collect::<String>()}],
    })
}

fn open_sudoku(board: &Board) -> String {
    let cell = |cell| {
        let (bits, editable) = (board.marks(cell).bits(), u8::from(!board.givens().contains(cell)));
        format!("{}|{}|{}|0|{editable}|", number(board, cell), bits & 0b1_0101_0101, bits & 0b1010_1010)
    };
    let cells: String = Cell::all().map(cell).collect();
    format!(
        "<?xml version='1.0' ?><opensudoku version=\"3\"><folder name=\"A &amp; B\"><game cells_data=\"version: 5&#10;{cells}\" user_note=\"\" /></folder></opensudoku>"
    )
}

fn solo(board: &Board) -> String {
    let line = board.to_string();
    let runs = line.as_bytes().chunk_by(|a, b| (*a == b'.') == (*b == b'.'));
    let run = |run: &[u8]| match run[0] {
        b'.' => char::from(b'a' + run.len() as u8 - 1).to_string(),
        _ => run.iter().map(|&digit| char::from(digit).to_string()).collect::<Vec<_>>().join("_"),
    };
    runs.map(run).collect()
}

fn wiki_bits(board: &Board) -> String {
    let number = |cell| u32::from(board.digits(cell).bits() << 1) + u32::from(board.givens().contains(cell));
    Cell::all()
        .flat_map(|cell| [number(cell) / 32, number(cell) % 32])
        .filter_map(|place| char::from_digit(place, 32))
        .collect()
}

fn fpuzzles(board: &Board) -> Value {
    let cell = |cell| match number(board, cell) {
        0 => json!({"centerPencilMarks": marks(board, cell)}),
        digit => json!({"value": digit, "given": board.givens().contains(cell)}),
    };
    json!({"size": 9, "title": "Mine", "grid": in_rows(&each(cell)), "antiknight": false, "thermometer": []})
}

/// SudokuPad's shorthand, with `more` among its fields.
fn sudoku_pad(more: &str) -> String {
    let cells = rows(&puzzle(), "", |_, cells| {
        let cell = |digit: &&str| if digit.is_empty() { String::new() } else { format!("{{v:{digit}}}") };
        format!("[{}]", cells.iter().map(cell).collect::<Vec<_>>().join(","))
    });
    let boxes: Value = (0..9)
        .map(|index| {
            Cell::all()
                .filter(|cell| cell.block().number() == index + 1)
                .map(|cell| json!(place(cell)))
                .collect::<Value>()
        })
        .collect();
    format!(
        "{{id:'a',{more}ce:[{}],re:{boxes},ca:[{{v:'title: It\\'s, [mine]'}}]}}",
        cells.trim_end().replace('\n', ",")
    )
}

fn short_form(board: &Board) -> String {
    let (line, mut short) = (zeros(board), Vec::new());
    for digit in line.bytes().map(|byte| byte - b'0') {
        match short.last_mut() {
            Some(last) if digit == 0 && *last < 50 => *last += 10,
            _ => short.push(digit),
        }
    }
    let alphabet: Vec<_> = ('0'..='9').chain('A'..='Z').chain('a'..='x').collect();
    short.into_iter().map(|index| alphabet[usize::from(index)]).collect()
}

type Packer = fn(&str) -> String;

/// Texts with the way that each is packed into a code.
pub fn packed() -> Vec<(String, Packer)> {
    vec![
        (coach_state(&game()).to_string(), coach_code),
        (fpuzzles(&game()).to_string(), |json| format!("https://f-puzzles.com/?load={}", lz(json))),
        (sudoku_pad(""), |json| format!("https://sudokupad.app/scl{}", lz(json))),
    ]
}

/// Each with the position that it holds.
pub fn files() -> Vec<(String, Board)> {
    let (game, puzzle) = (game(), puzzle());
    let pretty = |json: Value| format!("{json:#}");
    let history =
        json!({"i": 1, "a": ([puzzle, game, solution()].map(|board| coach_state(&board).to_string())), "b": []});
    let objects = each(
        |cell| json!({"isGiven": game.givens().contains(cell), "value": game.value(cell).map(|digit| digit.get()), "candidates": marks(&game, cell)}),
    );
    let mut placed = each(
        |cell| json!({"row": place(cell)[0] + 1, "col": place(cell)[1] + 1, "digit": number(&puzzle, cell).to_string()}),
    );
    placed.reverse();
    let sadman = |marks: &str| {
        let grid = |board| rows(board, ".", |_, cells| cells.concat());
        format!(
            "#aA. Setter\n[puzzle]\n{}[state]\n{}{marks}[Colours]\n{}",
            grid(&puzzle),
            grid(&game),
            "0,0,0,1,0,0,0,2,0\n".repeat(9)
        )
    };
    let commas =
        |row: &[Cell]| row.iter().map(|&cell| game.marks(cell).to_string()).collect::<Vec<_>>().join(",") + "\n";
    let pencil: String = Cell::all().collect::<Vec<_>>().chunks(9).map(commas).collect();
    let encoded = lz(&fpuzzles(&game).to_string());
    let bare = |board: &Board| rows(board, ".", |_, cells| cells.concat());
    let one_more =
        |symbol: char| if symbol.is_ascii_lowercase() { char::from(symbol as u8 - b'a' + b'B') } else { symbol };
    let oldest: String = solo(&puzzle).replace('_', "").chars().map(one_more).collect();
    let (mut noted, mut regions) = (fpuzzles(&game), coach_state(&game));
    noted["cage"] = json!([{"value": "title: Mine"}]);
    let indices = |first: Cell| first.block().cells().iter().map(Cell::index).collect::<Value>();
    regions["regions"] = [0, 3, 6, 27, 30, 33, 54, 57, 60].map(Cell::at).map(indices).into_iter().collect();
    vec![
        (format!(r#"{{"a":1,"b":2,"puzzle":"{PUZZLE}","c":3}}"#), puzzle),
        (format!(r#"{{"id":0,"level":"x","quiz":"{}"}}"#, zeros(&puzzle)), puzzle),
        (Value::from(objects.clone()).to_string(), game),
        (
            pretty(
                json!({"board": in_rows(&objects), "solution": each(|cell| json!({"value": number(&solution(), cell)}))}),
            ),
            game,
        ),
        (Value::from(placed).to_string(), puzzle),
        (coach_state(&game).to_string(), game),
        (pretty(coach_state(&game)), game),
        (coach_code(&history.to_string()).replace("SCv7_", ""), game),
        (pretty(gnome_save(&game)), game),
        (gnome_save(&puzzle).to_string(), puzzle),
        (gnome_code(&puzzle), puzzle),
        (ksudoku(&game, r#"order="9" type="sudoku" specific-type="Plain""#), game),
        (libre(&game, "Default9x9").to_string(), game),
        (pretty(libre(&game, "Default9x9")), game),
        (open_sudoku(&game), game),
        (format!("3x3:{}", solo(&puzzle)), puzzle),
        (format!("3x3r2de:{}", solo(&puzzle)), puzzle),
        (
            format!("See https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/solo.html#3x3%3A{}.", solo(&puzzle)),
            puzzle,
        ),
        (wiki_bits(&game), game),
        (format!("https://www.sudokuwiki.org/sudoku.htm?bd={}", wiki_bits(&game)), game),
        (fpuzzles(&game).to_string(), game),
        (format!("https://www.f-puzzles.com/?load={encoded}"), game),
        (format!("https://sudokupad.app/fpuzzles{}?setting-nogrid=0", encoded.replace('/', "%2F")), game),
        (format!("https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuzzles{encoded}"), game),
        (format!("https://sudokupad.app/scl{}", lz(&sudoku_pad(""))), puzzle),
        (format!("https://sudokupad.app/scf{}", short_form(&puzzle)), puzzle),
        (library::write(&game).replace(":0000:x:", "").replace("::", ""), game),
        (format!("https://sudokupad.app/scf{}*tMy%20own*aMe", short_form(&puzzle)), puzzle),
        (format!("https://sudokupad.app/puzzle/classic{}", short_form(&puzzle)), puzzle),
        (format!("https://sudokupad.app/classic{oldest}"), puzzle),
        (format!("https://f-puzzles.com/?load={}", lz(&noted.to_string())), game),
        (format!("Here it is: {} (thanks)", coach_state(&game)), game),
        (coach_code(&coach_state(&game).to_string()).replace('_', "\\_"), game),
        (coach_code(&regions.to_string()), game),
        (history.to_string(), game),
        (library::write(&game).replace(":0000:x:", "").replace(' ', ", ").replace("::", " any ideas?"), game),
        (format!("[Puzzle]\n{}[PencilMarks]\n{pencil}[State]\n{}", bare(&puzzle), bare(&game)), game),
        (
            format!("[Puzzle]\n{}[State]\n{}", bare(&puzzle), bare(&game.keeping(!game.givens()))),
            game.keeping(!game.open()),
        ),
        (library::write(&game).replace(":0000:x:", "").replace(':', " "), game),
        (format!("{PUZZLE}:120"), puzzle),
        (format!("{PUZZLE}\n{}", solution()), puzzle),
        (sadman(&format!("[PencilMarks]\n{pencil}")), game),
        (
            sadman(&format!("[pencilmarks]\n{}", ",,,,,,,,\n".repeat(9).replacen(',', "7,", 1))),
            game.keeping(!game.open()),
        ),
        (format!("[Puzzle]\n{0}[State]\n{0}", rows(&puzzle, ".", |_, cells| cells.concat())), puzzle),
        (format!("<?xml version=\"1.0\"?>\n<book>\n<page grid=\"{PUZZLE}\"/>\n</book>"), puzzle),
    ]
}

/// Texts that hold one bad record, each with a part of its message.
pub fn refusals() -> Vec<(String, &'static str)> {
    let with = |name: &str, value: Value| {
        let mut json = fpuzzles(&puzzle());
        json[name] = value;
        format!("https://f-puzzles.com/?load={}", lz(&json.to_string()))
    };
    let (backup, mut cells) = (libre(&game(), "Default9x9").to_string(), each(|_| json!({"value": 0})));
    cells.pop();
    vec![
        (libre(&game(), "Killer9x9").to_string(), "a variant (Killer9x9)"),
        (backup[..backup.len() - 30].into(), "the LibreSudoku backup is damaged"),
        (ksudoku(&game(), r#"order="9" type="custom" specific-type="XSudoku""#), "a variant (XSudoku)"),
        (ksudoku(&game(), r#"order="16" type="sudoku""#), "a variant (size 16)"),
        (gnome_save(&game()).to_string().replace("[8,8]", "[8,9]"), "the list of cells is damaged"),
        (Value::from(cells).to_string(), "found 80 cells"),
        (format!("3x3k:{}", solo(&puzzle())), "a variant (killer)"),
        (format!("3x3x:{}", solo(&puzzle())), "a variant (diagonals)"),
        ("2x3:a1b2c3d4e5f".into(), "a variant (size 2x3)"),
        ("3x4:a1b2c3d4e5f".into(), "a variant (size 3x4)"),
        (format!("9j:{}", solo(&puzzle())), "a variant (jigsaw)"),
        (format!("3x3:{}a", solo(&puzzle())), "found 82 cells"),
        ("3x3db#529619113385357".into(), "Solo's random seeds"),
        (
            format!("https://www.sudokuwiki.org/sudoku.htm?bd={}", &wiki_bits(&game())[2..]),
            "SudokuWiki code is damaged",
        ),
        (with("thermometer", json!([{"lines": [["R1C1", "R1C2"]]}])), "a variant (thermometer)"),
        (with("diagonal+", json!(true)), "a variant (diagonal+)"),
        (format!("https://sudokupad.app/scl{}", lz(&sudoku_pad("l:[{c:#0,wp:[[0,0],[9,9]]}],"))), "a variant (lines)"),
        (format!("https://sudokupad.app/scf{}x", short_form(&puzzle())), "a variant (diagonals)"),
        (format!("https://sudokupad.app/scf{}*wtTitle", short_form(&puzzle())), "a variant (windoku)"),
        ("https://swaroopg92.github.io/penpa-edit/#m=solve&p=7VRNb".into(), "a link to Penpa+ is not supported"),
        (json!({"puzzle": PUZZLE, "notes": vec![96; 81]}).to_string(), "marks as bit masks"),
        (json!({"puzzle": PUZZLE[1..], "solution": solution().to_string()}).to_string(), "found 80 cells"),
        (
            Value::from(each(|cell| json!({"value": if cell.index() == 40 { 12 } else { 0 }}))).to_string(),
            "r5c5 is \"12\"",
        ),
        ("https://sudokupad.app/abcde12345".into(), "only names a puzzle kept by SudokuPad"),
        ("https://app.crackingthecryptic.com/sudoku/Ab3dEf7h9J".into(), "Cracking the Cryptic"),
        ("https://f-puzzles.com/?id=y4ab5cde".into(), "only names"),
        (format!("{PUZZLE}:436 406"), "\"406\" is not a digit, row and column"),
        (format!("{PUZZLE}\n[PencilMarks]\n{}", "12,,,,,,,,\n".repeat(8)), "has 8 rows"),
    ]
}

#[test]
fn every_programs_file_keeps_its_meaning() {
    assert_all_read(files().into_iter().map(|(text, board)| (text, vec![board])));
}

#[test]
fn a_variant_that_only_words_name_is_refused_unless_the_classic_rules_settle_it() {
    let open = puzzle().keeping(Cell::all().take(40).collect());
    let texts = |board: &Board| {
        let mut json = fpuzzles(board);
        json["ruleset"] = "Normal rules apply. Cells a knight's move apart must differ.".into();
        [
            format!("https://f-puzzles.com/?load={}", lz(&json.to_string())),
            format!("Anti-Knight\nby a setter\n{}", write(board, Format::Grid)),
            format!("{board} antiknight"),
            format!("{board}\nThe anti knight rule holds."),
        ]
    };
    for (ambiguous, proper) in texts(&open).iter().zip(texts(&puzzle())) {
        assert!(matches!(&outcome(ambiguous)[..], [Err(message)] if message.contains("a variant (anti-knight)")));
        assert_eq!(read(&proper).remove(0).unwrap().remarks, [Remark::CalledVariant("anti-knight")], "{proper}");
    }
    assert_all_read(["A killer!", "Sudoku X-Wing practice"].map(|title| (format!("{title}\n{open}"), vec![open])));
}

#[test]
fn titles_come_from_folders_and_documents() {
    let title = |text: &str| read(text)[0].as_ref().unwrap().title.clone().unwrap();
    assert_eq!(title(&open_sudoku(&game())), "A & B");
    assert_eq!(title(&format!("<opensudoku><name>A &amp; B</name><game data='{PUZZLE}'/></opensudoku>")), "A & B");
    assert_eq!(title(&format!("https://sudokupad.app/scl{}", lz(&sudoku_pad("")))), "It's, [mine]");
}

#[test]
fn a_saved_game_is_read_once_though_its_puzzles_id_repeats() {
    let mut backup = libre(&game(), "Default9x9");
    backup["boards"] = vec![backup["boards"][0].clone(); 2].into();
    assert_all_read([(backup.to_string(), vec![game(), puzzle()])]);
}

#[test]
fn hodokus_own_file_is_refused_by_name() {
    let hsol = [&b"PK\x03\x04"[..], &[0; 26], b"SudokuData\x01\x02"].concat();
    assert_eq!(read_bytes(&hsol), [Err(Problem::Hsol.at(1))]);
}

#[test]
fn a_long_name_or_list_of_attributes_is_no_obstacle_and_games_come_one_at_a_time() {
    let attributes: String = (0..20_000).map(|number| format!(" a{number}=''")).collect();
    let (name, games) = ("n".repeat(100_000), "<game/>".repeat(100_000));
    let text =
        format!("<opensudoku><folder name='{name}'><game{attributes} data='{PUZZLE}'/>\n{games}</folder></opensudoku>");
    let found: Vec<_> = crate::engine::format::Reader::new(text.as_bytes()).take(2).collect();
    assert!(matches!(&found[..], [Ok(first), Err(second)] if first.board == puzzle() && second.line == 2));
}
