//! Bringing a puzzle in: from a paste, the clipboard, a typed field, or a file of text or a picture.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use percent_encoding::percent_decode_str;
use ratatui::layout::Rect;

use super::editor::Editor;
use super::games;
use super::wait::wait;
use crate::engine::explain::no_solution;
use crate::engine::explain::words::capital;
use crate::engine::format::{self, NotesKind, ReadError, Reader, Record};
use crate::engine::grid::Board;
use crate::engine::search::{Diagnosis, Solutions};
use crate::engine::technique::Cancel;
use crate::program::clipboard::{self, Clipping};
use crate::program::settings::{Action, Code, Key, Slot};
use crate::program::source::{Content, Source};
use crate::program::tui::input::Input;
use crate::program::tui::screen::{Context, Cover, Screen, Table};
use crate::program::tui::view::{Canvas, Field, Prose, layout};
use crate::scan::Scan;

const MOST_RECORDS: usize = 100_000;
const LONGEST_TYPED: usize = 1 << 16;
/// Enter with more keys this close behind it ends a line of a paste.
const QUIET: Duration = Duration::from_millis(300);

/// What an input holds.
pub enum Imported {
    /// Its records, read or not, and the file that they are in.
    Text {
        entries: Arc<[Result<Record, ReadError>]>,
        is_cut_short: bool,
        file: Option<PathBuf>,
    },
    Picture {
        scan: Box<Scan>,
        notes: Option<NotesKind>,
    },
}

impl Imported {
    /// From an INPUT argument. Marks are read as `notes` says, if it does.
    pub fn of_input(input: &OsStr, notes: Option<NotesKind>, cancel: &Cancel) -> anyhow::Result<Self> {
        let source = match Source::input(input)?.content()? {
            Content::Text(source) => source,
            Content::Picture(scan) => return Ok(Self::Picture { scan: scan?, notes }),
        };
        let entries = Reader::new(source.bytes).map(|mut entry| {
            entry.iter_mut().zip(notes).for_each(|(record, kind)| record.take_notes_as(kind));
            entry
        });
        let file = Some(Path::new(input)).filter(|path| input != "-" && path.is_file());
        Ok(Self::of_entries(entries, file, cancel))
    }

    fn of_entries(
        entries: impl IntoIterator<Item = Result<Record, ReadError>>,
        file: Option<&Path>,
        cancel: &Cancel,
    ) -> Self {
        let mut rest = entries.into_iter().take_while(|_| !cancel.is_cancelled()).fuse();
        let entries = rest.by_ref().take(MOST_RECORDS).collect();
        Self::Text { entries, is_cut_short: rest.next().is_some(), file: file.map(Path::to_owned) }
    }

    /// Why there is nothing to play, if so. Whatever a picture shows can be mended in the editor.
    pub fn playable(&self) -> Result<(), String> {
        let Self::Text { entries, .. } = self else { return Ok(()) };
        match &**entries {
            [Ok(record)] => unsolvable(&record.board).map_or(Ok(()), Err),
            [Err(first), rest @ ..] if rest.iter().all(Result::is_err) => Err(first.to_string()),
            _ => Ok(()),
        }
    }

    /// Plays a lone puzzle, lists several as a collection, and opens a picture to be checked.
    pub fn offer(&self, cx: &mut Context) {
        let (entries, is_cut_short, file) = match self {
            Self::Text { entries, is_cut_short, file } => (entries, *is_cut_short, file.as_deref()),
            Self::Picture { scan, notes } => return cx.open(Editor::of_scan(scan, *notes)),
        };
        match (&**entries, self.playable()) {
            ([Ok(record)], Ok(())) => begin(cx, record),
            ([Ok(record)], Err(problem)) => {
                cx.open(Editor::of_record(record));
                cx.warn(capital(problem));
            }
            (_, Err(problem)) => cx.warn(format!("Nothing imported: {problem}")),
            (_, Ok(())) => games::collect(cx, file, Arc::clone(entries)),
        }
        if is_cut_short {
            cx.warn(format!("Only the first {MOST_RECORDS} puzzles are listed."));
        }
    }
}

/// Where and why a puzzle fails, if it has no solution.
fn unsolvable(board: &Board) -> Option<String> {
    (Diagnosis::of(board).solutions == Solutions::None).then(|| no_solution(board))
}

/// Says what was remarked in reading it, before how its notes were read.
fn begin(cx: &mut Context, record: &Record) {
    games::begin_record(cx, record);
    if !record.remarks.is_empty() {
        let about_notes = cx.notice.take().filter(|_| record.notes.is_some()).map(|notice| notice.text);
        let sentences = record.remarks.iter().map(|remark| capital(remark) + ".").chain(about_notes);
        cx.say(sentences.collect::<Vec<_>>().join(" "));
    }
}

pub fn paste(cx: &mut Context, text: &str) {
    // Some terminals paste nothing when the clipboard holds a picture.
    if text.is_empty() {
        return paste_from_clipboard(cx);
    }
    if is_dropped_file(text) {
        return open_file(cx, path_of(text));
    }
    if super::post::paste_with_grid(cx, text) {
        return;
    }
    let text = text.to_owned();
    let read = move |cancel: &Cancel, _| Imported::of_entries(format::read(&text), None, cancel);
    wait(cx, "Reading the paste", read, |cx, imported| imported.offer(cx));
}

fn paste_from_clipboard(cx: &mut Context) {
    let take = |cx: &mut Context, clipping: &Result<Clipping, _>| match clipping {
        Ok(Clipping::File(path)) => open_file(cx, path.clone()),
        Ok(Clipping::Picture(Ok(scan))) => cx.open(Editor::of_scan(scan, None)),
        Ok(Clipping::Text(text)) => cx.send(Input::Paste(text.clone())),
        Ok(Clipping::Picture(Err(error))) => cx.warn(capital(error)),
        Err(error) => cx.warn(capital(error)),
    };
    wait(cx, "Reading the clipboard", |_, _| clipboard::read(), take);
}

/// Whether a short paste is a file or a position, though some of its characters may look like the names of cells.
pub fn is_importable(text: &str) -> bool {
    is_dropped_file(text) || format::read(text).iter().any(Result::is_ok)
}

/// The file that a name stands for. A terminal quotes or escapes the path of a file that is dropped on it.
fn path_of(name: &str) -> PathBuf {
    let name = name.trim().trim_start_matches("& ");
    let unquoted = name.trim_matches(['\'', '"']);
    let as_shell_word = shlex::split(name).into_iter().flatten().next();
    let linked = name.strip_prefix("file://").map(|path| percent_decode_str(path).decode_utf8_lossy().into_owned());
    let located = |name: &str| match name.strip_prefix("~/").zip(std::env::home_dir()) {
        Some((rest, home)) => home.join(rest),
        // Standard input is the keyboard here.
        None => PathBuf::from(if name == "-" { "./-" } else { name }),
    };
    let readings = [name.into(), unquoted.into()].into_iter().chain(as_shell_word).chain(linked);
    readings.map(|name: String| located(&name)).find(|path| path.exists()).unwrap_or_else(|| located(unquoted))
}

/// Whether a paste is the path of a file that was dropped on the terminal.
fn is_dropped_file(text: &str) -> bool {
    let path = text.trim().trim_start_matches("& ").trim_start_matches(['\'', '"']);
    let is_whole_path =
        ["/", "~/", "file://"].iter().any(|start| path.starts_with(start)) || path.get(1..3) == Some(":\\");
    is_whole_path && !path.starts_with("//") && !path.contains(['\n', '\r'])
}

fn open_file(cx: &mut Context, path: PathBuf) {
    let read = move |cancel: &Cancel, _| Imported::of_input(path.as_os_str(), None, cancel);
    wait(cx, "Reading the file", read, |cx, read| match read {
        Ok(imported) => imported.offer(cx),
        Err(problem) => cx.warn(capital(problem)),
    });
}

/// The ways in from every screen.
pub fn entrances(_: &Context, table: &mut Table<()>) {
    table.on(Action::Import, |_, cx| cx.visit(Import::default()));
    table.on(Action::Paste, |_, cx| paste_from_clipboard(cx));
    table.on(Action::TypeIn, |_, cx| cx.visit(Editor::blank()));
}

/// A field for a puzzle, a link or the name of a file.
pub struct Import {
    field: Field,
    /// Why the rows so far are not yet a puzzle.
    lack: Option<String>,
    /// When Enter was pressed, if nothing has come since.
    entered: Option<Duration>,
}

impl Default for Import {
    fn default() -> Self {
        Self { field: Field::new(LONGEST_TYPED), lack: None, entered: None }
    }
}

impl Import {
    fn submit(&mut self, cx: &mut Context) {
        let text = self.field.text();
        let entries = format::read(text);
        let is_name = !text.contains('\n') && text.chars().filter(|symbol| symbol.is_alphabetic()).count() > 1;
        match entries.first() {
            _ if text.trim().is_empty() => {}
            _ if entries.iter().any(Result::is_ok) => paste(cx, text),
            _ if is_dropped_file(text) || (is_name && !text.contains("://")) => open_file(cx, path_of(text)),
            first => {
                self.lack = first.and_then(|entry| entry.as_ref().err()).map(capital);
                self.field.add("\n");
            }
        }
    }
}

impl Screen for Import {
    fn commands(&self, _: &Context, table: &mut Table<Self>) {
        table
            .on(Action::Confirm, |this, cx| this.entered = Some(cx.uptime))
            .when(!self.field.text().is_empty())
            .footer("import");
        table.on(Action::Paste, |_, cx| paste_from_clipboard(cx)).footer("from the clipboard");
    }

    fn handle(&mut self, cx: &mut Context, input: &Input) -> bool {
        if self.entered.is_some() && matches!(input, Input::Key(_) | Input::Paste(_)) {
            self.entered = None;
            self.field.add("\n");
        }
        match input {
            Input::Paste(text) if text.is_empty() => paste_from_clipboard(cx),
            Input::Paste(text)
                if text.contains(['\n', '\r']) || text.len() > LONGEST_TYPED || is_dropped_file(text) =>
            {
                paste(cx, &(self.field.take() + text));
            }
            Input::Key(Key { code: Code::Tab, .. }) => self.field.add("\t"),
            _ => return self.field.edit(input),
        }
        true
    }

    fn poll(&mut self, cx: &mut Context) {
        if self.entered.take_if(|entered| *entered + QUIET <= cx.uptime).is_some() {
            self.submit(cx);
        }
    }

    fn is_working(&self) -> bool {
        self.entered.is_some()
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas, area: Rect) {
        let inside = layout::below(canvas.dialog(area, &self.title(), 70, 17), 1);
        let help = "Paste or type a puzzle, a link or the name of a file, or drop a file here. A screenshot, a \
                    photo, a line of 81 cells, a grid and most programs' exports all do.";
        let rest = Prose::new(cx, inside).muted(help).gap().draw(canvas, inside);
        let (field, foot) = layout::split_bottom(rest, 3);
        self.field.draw(canvas, field, "");
        let lack = self.lack.as_deref().filter(|_| !self.field.text().is_empty());
        Prose::new(cx, foot).gap().colored(Slot::Warning, lack.unwrap_or_default()).draw(canvas, foot);
    }

    fn title(&self) -> String {
        "Import".into()
    }

    fn cover(&self) -> Cover {
        Cover::Dialog
    }

    fn takes_text(&self) -> bool {
        true
    }
}
