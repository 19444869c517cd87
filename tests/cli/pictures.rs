//! `draw` and `print`.

use std::fs;
use std::io::Read;

use tempfile::TempDir;

use super::{Outcome, PUZZLE, finish, program};

const ODD_TITLE: &str = "<b>&amp; (a\\b) ]]> Ωж 数独 \u{1b}[2J";

/// A folder to write in, which also holds the settings.
struct Desk(TempDir);

impl Desk {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn piped(&self, arguments: &[&str], input: &str) -> Outcome {
        finish(program(arguments).current_dir(self.0.path()).env("SUDOKU_TUTOR_HOME", "."), input)
    }

    fn run(&self, command: &str, flags: &str) -> Outcome {
        self.piped(&[command, PUZZLE].into_iter().chain(flags.split(' ')).collect::<Vec<_>>(), "")
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }

    fn text(&self, name: &str) -> String {
        String::from_utf8_lossy(&self.read(name)).into_owned()
    }

    fn files(&self) -> Vec<String> {
        fs::read_dir(self.0.path()).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
    }

    /// The words of an SVG, which must be well formed.
    fn words(&self, name: &str) -> String {
        let text = self.text(name);
        let document = roxmltree::Document::parse(&text).unwrap();
        let lines = document.descendants().filter(|node| node.has_tag_name("text")).filter_map(|node| node.text());
        lines.flat_map(str::split_whitespace).collect()
    }

    /// The text of each of a PDF's pages, read by way of its fonts' maps, with no spaces.
    fn pages(&self, name: &str) -> Vec<String> {
        let bytes = self.read(name);
        let streams: Vec<Vec<u8>> = memchr::memmem::find_iter(&bytes, b"\nstream\n")
            .map(|start| &bytes[start + 8..])
            .map(|rest| {
                let mut plain = Vec::new();
                match flate2::read::ZlibDecoder::new(rest).read_to_end(&mut plain) {
                    Ok(_) => plain,
                    Err(_) => rest[..memchr::memmem::find(rest, b"endstream").unwrap()].to_vec(),
                }
            })
            .collect();
        let streams: Vec<_> = streams.iter().filter_map(|stream| str::from_utf8(stream).ok()).collect();
        let maps: Vec<_> = streams.iter().filter(|stream| stream.contains("beginbfchar")).collect();
        let letter = |font: usize, code: &[u8]| {
            let pairs = maps[font].split_once("beginbfchar").unwrap().1;
            let unit = &pairs.split_once(&format!("\n<{:02X}{:02X}> <", code[0], code[1])).unwrap().1[..4];
            char::from_u32(u32::from_str_radix(unit, 16).unwrap()).unwrap()
        };
        let text = |page: &&str| {
            let shown = page.split("BT\n").skip(1).flat_map(|run| {
                let font = usize::from(run.starts_with("/Inter-SemiBold"));
                let codes = pdf_string(run.lines().find_map(|line| line.strip_suffix(" Tj")).unwrap());
                codes.chunks(2).map(|code| letter(font, code)).collect::<Vec<_>>()
            });
            shown.filter(|symbol| *symbol != ' ').collect()
        };
        streams.iter().filter(|stream| stream.contains(" Tj")).map(text).collect()
    }
}

fn pdf_string(written: &str) -> Vec<u8> {
    let inside = &written[1..written.len() - 1];
    if written.starts_with('<') {
        return data_encoding::HEXUPPER.decode(inside.as_bytes()).unwrap();
    }
    let (mut bytes, mut rest) = (Vec::new(), inside);
    while !rest.is_empty() {
        let (byte, length) = match rest.as_bytes() {
            [b'\\', b'0'..=b'7', ..] => (u8::from_str_radix(&rest[1..4], 8).unwrap(), 4),
            [b'\\', named, ..] => {
                (b"btn?fr".iter().position(|name| name == named).map_or(*named, |at| 8 + at as u8), 2)
            }
            other => (other[0], 1),
        };
        bytes.push(byte);
        rest = &rest[length..];
    }
    bytes
}

#[test]
fn a_picture_has_the_form_that_its_name_says() {
    let desk = Desk::new();
    desk.run("draw", "--out a.PNG --width 400 --theme dark").succeeds();
    let image = tiny_skia::Pixmap::decode_png(&desk.read("a.PNG")).unwrap();
    let corner = image.pixel(0, 0).unwrap();
    assert_eq!((image.width(), image.height()), (400, 400));
    assert_eq!([corner.red(), corner.green(), corner.blue()], [0x14, 0x16, 0x1d]);

    desk.run("draw", "--out a.svg --no-candidates").succeeds();
    let (givens, labels) = (PUZZLE.matches(char::is_numeric).count(), 2 * 18);
    assert_eq!(desk.text("a.svg").matches("<use ").count(), givens + labels);
    desk.run("draw", "--out a.jpg").says(2, "must end in .svg or .png");
    desk.run("draw", "--out b.png --theme drak").says(2, "did you mean \"dark\"");
}

#[test]
fn a_frame_is_drawn_with_its_links_and_its_words() {
    let desk = Desk::new();
    let hint = desk.run("hint", "--json --technique aic").succeeds().record();
    let sentences = hint["steps"][0]["explanation"].as_array().unwrap();
    desk.run("draw", "--technique aic --frame 2 --caption --out frame.svg").succeeds();
    assert!(desk.words("frame.svg").ends_with(&sentences[1].as_str().unwrap().replace(' ', "")));
    desk.run("draw", "--technique aic --out chain.svg").succeeds();
    assert!(desk.text("chain.svg").contains("stroke-dasharray") && desk.words("chain.svg").is_empty());

    let [last, beyond] = [0, 1].map(|more| sentences.len() + more);
    desk.run("draw", &format!("--technique aic --frame {last} --out last.svg")).succeeds();
    desk.run("draw", &format!("--technique aic --frame {beyond} --out no.svg")).says(1, &format!("no frame {beyond}"));
    desk.run("draw", "--technique bug-plus-one --out no.svg").says(1, "there is no hint to draw");
    assert!(!desk.files().contains(&"no.svg".into()));
}

#[test]
fn the_first_step_of_the_route_is_drawn_as_hint_gives_it() {
    let desk = Desk::new();
    let hint = desk.run("hint", "--json --key").succeeds().record();
    desk.run("draw", "--key --frame 1 --caption --out key.svg").succeeds();
    assert!(desk.words("key.svg").ends_with(&hint["steps"][0]["explanation"][0].as_str().unwrap().replace(' ', "")));
}

#[test]
fn a_title_stays_text() {
    let (desk, expected) = (Desk::new(), ODD_TITLE.replace(' ', "").replace('\u{1b}', "\u{fffd}"));
    desk.piped(&["draw", PUZZLE, "--caption", ODD_TITLE, "--out", "a.svg"], "").succeeds();
    assert_eq!(desk.words("a.svg"), expected);
    desk.piped(&["draw", PUZZLE, "--caption", ODD_TITLE, "--out", "a.png"], "").says(0, "cannot draw: 数独\u{fffd}");
    desk.piped(&["print", PUZZLE, "--title", ODD_TITLE, "--out", "a.pdf"], "").says(0, "cannot draw: 数独\u{fffd}");
    assert!(desk.pages("a.pdf")[0].starts_with(&expected));
}

#[test]
fn a_file_is_replaced_only_on_request() {
    for (command, name) in [("draw", "a.svg"), ("print", "a.pdf")] {
        let desk = Desk::new();
        fs::write(desk.0.path().join(name), "mine").unwrap();
        desk.run(command, &format!("--out {name}")).says(1, "already exists; --force replaces it");
        desk.piped(&[command, "-", "--force", "--out", name], &"1".repeat(81)).says(1, "r1c2");
        assert_eq!(desk.text(name), "mine");
        desk.run(command, &format!("--force --out {name}")).succeeds();
        desk.run(command, &format!("--out nowhere/{name}")).says(1, "there is no folder nowhere");
        assert!(desk.read(name).len() > 1000 && desk.files() == [name]);
    }
}

#[test]
#[cfg(unix)]
fn a_replaced_file_keeps_its_links_and_its_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let desk = Desk::new();
    let [file, link] = ["a.svg", "link.svg"].map(|name| desk.0.path().join(name));
    fs::write(&file, "mine").unwrap();
    fs::set_permissions(&file, fs::Permissions::from_mode(0o600)).unwrap();
    symlink(&file, &link).unwrap();
    desk.run("draw", "--force --out link.svg").succeeds();
    assert!(link.is_symlink() && desk.text("a.svg").starts_with("<svg"));
    assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o600);
}

#[test]
fn sheets_hold_their_puzzles_in_order_and_then_the_answers() {
    let desk = Desk::new();
    let input = format!("{PUZZLE} First\n{}\n{}", ".".repeat(81), format!("{PUZZLE}\n").repeat(6));
    for (per_page, sheets) in [("1", 7), ("2", 4), ("4", 2), ("6", 2)] {
        let flags =
            ["print", "-", "--per-page", per_page, "--answers", "--paper", "letter", "--force", "--out", "a.pdf"];
        desk.piped(&flags, &input).says(1, "line 2: the puzzle has more than 100 solutions");
        let pages = desk.pages("a.pdf");
        assert_eq!(pages.len(), sheets + 1);
        assert!(pages[0].starts_with(&format!("1.FirstHard{}", PUZZLE.replace('.', ""))), "{}", pages[0]);
        assert!(pages[sheets - 1].contains("Puzzle7Hard") && pages[sheets].matches(super::SOLUTION).count() == 7);
        assert!(desk.text("a.pdf").contains("/MediaBox [0 0 612 792]"));
    }
    desk.run("print", "--per-page 3 --out b.pdf").says(2, "1, 2, 4, 6");
}

#[test]
fn a_booklet_proves_every_step_of_the_short_route() {
    let desk = Desk::new();
    desk.run("print", "--worked --out a.pdf").succeeds();
    let (booklet, route) = (desk.pages("a.pdf").concat(), desk.run("solve", "--short --json").succeeds().record());
    for sentence in route["steps"].as_array().unwrap().iter().flat_map(|step| step["explanation"].as_array().unwrap()) {
        assert!(booklet.contains(&sentence.as_str().unwrap().replace(' ', "")), "{sentence}");
    }
}

#[test]
fn a_title_with_accents_is_drawn_however_they_are_written() {
    for title in ["Việt", "Vie\u{323}\u{302}t"] {
        let desk = Desk::new();
        desk.piped(&["print", PUZZLE, "--title", title, "--out", "a.pdf"], "").succeeds();
        assert!(desk.pages("a.pdf")[0].starts_with("Việt"));
    }
}

#[test]
#[cfg(unix)]
fn a_limit_on_file_size_gives_an_error_and_leaves_no_litter() {
    for (command, name) in [("draw", "a.png"), ("print", "a.pdf")] {
        let desk = Desk::new();
        let output = std::process::Command::new("sh")
            .args(["-c", r#"ulimit -f 4; exec "$@""#, "sh", env!("CARGO_BIN_EXE_sudoku-tutor")])
            .args([command, PUZZLE, "--out", name])
            .env("SUDOKU_TUTOR_HOME", desk.0.path())
            .current_dir(desk.0.path())
            .output()
            .unwrap();
        let complaint = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(1) && complaint.contains(&format!("cannot write {name}")), "{output:?}");
        assert!(desk.files().is_empty());
    }
}
