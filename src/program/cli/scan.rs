//! `scan`: what a screenshot or a photo shows, right or wrong.

use std::ffi::OsString;
use std::io::{Cursor, ErrorKind};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{anyhow, bail};

use crate::engine::format::excerpt;
use crate::engine::grid::{Cell, CellSet, Digit};
use crate::program::clipboard::{self, Clipping};
use crate::program::drawing::file;
use crate::program::output;
use crate::program::source::{Content, Source};
use crate::program::transcript::doubts;
use crate::scan::{Scan, ScanError};

const EXAMPLES: &str = "Examples:
  sudoku-tutor scan screenshot.png
  sudoku-tutor scan --clipboard
  sudoku-tutor scan --json --straightened grid.png photo.jpg";

/// Print what a screenshot or a photo of a grid shows, right or wrong
///
/// It reads PNG, JPEG, WebP and GIF. Every command that takes an INPUT takes such a picture too, and `play` lets you
/// mend a misread cell.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct ScanCommand {
    /// A file, or `-` for standard input
    #[arg(required_unless_present = "clipboard")]
    picture: Option<OsString>,
    /// Read the picture on the clipboard
    #[arg(long, conflicts_with = "picture")]
    clipboard: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Also save the grid alone, square and upright, as a PNG
    #[arg(long, value_name = "FILE")]
    straightened: Option<PathBuf>,
    /// Replace that file if there is one
    #[arg(long, requires = "straightened")]
    force: bool,
}

#[derive(serde::Serialize)]
struct ScanJson {
    digits: String,
    givens: String,
    marks: Vec<Vec<Digit>>,
    doubtful: Vec<Cell>,
}

impl ScanCommand {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        let scan = self.read().inspect_err(|error| {
            if self.json {
                // The status and the message on standard error follow in any case.
                drop(output::answer(
                    format!("{}\n", serde_json::json!({"line": 1, "error": error.to_string()})).as_bytes(),
                ));
            }
        })?;
        doubts(&scan).into_iter().for_each(output::complain);
        let text = if self.json { serde_json::to_string(&json(&scan))? } else { diagram(&scan) };
        output::answer(format!("{text}\n").as_bytes())
    }

    fn read(&self) -> anyhow::Result<Box<Scan>> {
        let content = match &self.picture {
            Some(name) => Source::file(name)?.content()?,
            None => match clipboard::read()? {
                Clipping::File(path) => Source::file(path.as_os_str())?.content()?,
                Clipping::Picture(scan) => Content::Picture(scan),
                Clipping::Text(_) => bail!("the clipboard holds text, not a picture"),
            },
        };
        let Content::Picture(scan) = content else { return Err(ScanError::NotAPicture.into()) };
        let scan = scan?;
        if let Some(path) = &self.straightened {
            self.save(&scan, path)?;
        }
        Ok(scan)
    }

    fn save(&self, scan: &Scan, path: &Path) -> anyhow::Result<()> {
        let mut png = Cursor::new(Vec::new());
        scan.straightened.write_to(&mut png, image::ImageFormat::Png)?;
        let name = excerpt(&path.to_string_lossy(), 200);
        file::write(path, png.get_ref(), self.force).map_err(|error| match error.kind() {
            ErrorKind::AlreadyExists => anyhow!("{name} already exists; --force replaces it"),
            _ => anyhow!("cannot write {name}: {error}"),
        })
    }
}

fn json(scan: &Scan) -> ScanJson {
    let line = |cells: CellSet| {
        Cell::all().map(|cell| scan.digits[cell].filter(|_| cells.contains(cell)).map_or('.', Digit::to_char)).collect()
    };
    ScanJson {
        digits: line(CellSet::ALL),
        givens: line(scan.givens),
        marks: scan.marks.iter().map(|marks| marks.iter().collect()).collect(),
        doubtful: scan.doubtful.iter().collect(),
    }
}

/// Nine rows, and a key to the signs that they use.
fn diagram(scan: &Scan) -> String {
    let written = |cell: Cell| {
        let content = match scan.digits[cell] {
            Some(digit) if scan.givens.contains(cell) => digit.to_string(),
            Some(digit) => format!("+{digit}"),
            None if scan.marks[cell].is_empty() => ".".into(),
            None => format!("({})", scan.marks[cell]),
        };
        content + if scan.doubtful.contains(cell) { "?" } else { "" }
    };
    let cells: Vec<String> = Cell::all().map(written).collect();
    let width = |column: usize| cells.iter().skip(column).step_by(9).map(String::len).max().unwrap_or(1);
    let row = |cells: &[String]| {
        let padded: Vec<_> =
            cells.iter().enumerate().map(|(column, text)| format!("{text:<0$}", width(column))).collect();
        format!("| {} |", padded.chunks(3).map(|three| three.join(" ")).collect::<Vec<_>>().join(" | "))
    };
    let rule: String = row(&cells[..9]).chars().map(|symbol| if symbol == '|' { '+' } else { '-' }).collect();
    let mut lines = vec![rule.clone()];
    for band in cells.chunks(27) {
        lines.extend(band.chunks(9).map(row).chain([rule.clone()]));
    }
    let signs = [('+', "+5 is an entry"), ('(', "(25) are pencil marks"), ('?', "? is in doubt")];
    let used: Vec<_> = signs
        .iter()
        .filter(|(sign, _)| cells.iter().any(|text| text.contains(*sign)))
        .map(|(_, meaning)| *meaning)
        .collect();
    lines.extend((!used.is_empty()).then(|| used.join("; ")));
    lines.join("\n")
}
