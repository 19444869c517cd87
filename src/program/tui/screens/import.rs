//! Bringing a puzzle in: from a paste, a typed field or a file.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use percent_encoding::percent_decode_str;
use ratatui::layout::Rect;

use super::collection::Collection;
use super::entry::Entry;
use super::new_game;
use super::wait::wait;
use crate::engine::explain::no_solution;
use crate::engine::explain::words::capital;
use crate::engine::format::{self, NotesKind, ReadError, Record, post};
use crate::engine::grid::Board;
use crate::engine::search::{Diagnosis, Solutions};
use crate::engine::technique::Cancel;
use crate::program::settings::{Action, Code, Key, Slot};
use crate::program::source;
use crate::program::tui::input::{Input, KeyHint};
use crate::program::tui::screen::{Context, Cover, Effect, Screen, Table};
use crate::program::tui::view::{Canvas, Field, Prose, layout};
use crate::teaching::game::{Game, Label};

const MOST_RECORDS: usize = 20_000;
const LONGEST_TYPED: usize = 1 << 16;
/// Enter with more keys this close behind it ends a line of a paste.
const QUIET: Duration = Duration::from_millis(300);

/// The records of an input, read or not.
#[derive(Clone)]
pub struct Found {
    pub entries: Arc<[Result<Record, ReadError>]>,
    is_cut_short: bool,
}

impl Found {
    pub fn in_entries(entries: impl IntoIterator<Item = Result<Record, ReadError>>, cancel: &Cancel) -> Self {
        let mut entries = entries.into_iter().take_while(|_| !cancel.is_cancelled()).fuse();
        Self { entries: entries.by_ref().take(MOST_RECORDS).collect(), is_cut_short: entries.next().is_some() }
    }

    /// The same with all marks read in this way, if one is given.
    pub fn with_notes_as(self, kind: Option<NotesKind>) -> Self {
        let Some(kind) = kind else { return self };
        let mut entries = self.entries.to_vec();
        entries.iter_mut().flatten().for_each(|record| record.take_notes_as(kind));
        Self { entries: entries.into(), ..self }
    }

    /// Why there is nothing to play, if so.
    pub fn playable(&self) -> Result<(), String> {
        match &*self.entries {
            [Ok(record)] => unsolvable(&record.board).map_or(Ok(()), Err),
            [Err(first), rest @ ..] if rest.iter().all(Result::is_err) => Err(first.to_string()),
            _ => Ok(()),
        }
    }

    /// Plays a lone puzzle, or opens a picker for several.
    pub fn offer(&self, cx: &mut Context) {
        match (&*self.entries, self.playable()) {
            ([Ok(record)], _) => play(cx, record),
            (_, Err(problem)) => cx.warn(format!("Nothing imported: {problem}")),
            (_, Ok(())) => cx.open(Collection::new(self.clone())),
        }
        if self.is_cut_short {
            cx.warn(format!("Only the first {MOST_RECORDS} puzzles are listed."));
        }
    }
}

/// Where and why a puzzle fails, if it has no solution.
fn unsolvable(board: &Board) -> Option<String> {
    (Diagnosis::of(board).solutions == Solutions::None).then(|| no_solution(board))
}

/// Begins a game, or opens a puzzle with no solution for mending.
pub fn play(cx: &mut Context, record: &Record) {
    match unsolvable(&record.board) {
        None => begin(cx, record),
        Some(problem) => {
            cx.open(Entry::of(*record.board.givens_only().values()));
            cx.warn(capital(problem));
        }
    }
}

/// Says how any marks were read, and which of them are stale.
fn begin(cx: &mut Context, record: &Record) {
    let label = Label { origin: record.title.clone(), ..Label::default() };
    match record.jottings() {
        Some(notes) => cx.request(Effect::Begin(Box::new(Game::jotted(record.board, label, &notes.written)))),
        None => new_game::begin(cx, record.board, label),
    }
    if let Some(notes) = &record.notes {
        let stale = post::stale_notes(&notes.stale(&record.board));
        let sentences = [notes.assumption().to_owned()].into_iter().chain(stale).map(|clause| capital(clause) + ".");
        cx.say(sentences.collect::<Vec<_>>().join(" "));
    }
}

pub fn paste(cx: &mut Context, text: &str) {
    if is_dropped_file(text) {
        return open_file(cx, text);
    }
    let text = text.to_owned();
    let read = move |cancel: &Cancel, _| Found::in_entries(format::read(&text), cancel);
    wait(cx, "Reading the paste", read, |cx, found| found.offer(cx));
}

/// Whether a short paste is a file or a position, though some of its characters may look like the names of cells.
pub fn is_importable(text: &str) -> bool {
    is_dropped_file(text) || format::read(text).iter().any(Result::is_ok)
}

/// The file that a name stands for. A terminal quotes or escapes the path of a file that is dropped on it.
fn path_of(name: &str) -> PathBuf {
    let name = name.trim().trim_start_matches("& ");
    let unquoted = name.trim_matches(['\'', '"']);
    let mut unescaped = String::new();
    let mut symbols = unquoted.chars();
    while let Some(symbol) = symbols.next() {
        unescaped.extend(if symbol == '\\' { symbols.next() } else { Some(symbol) });
    }
    let linked = name.strip_prefix("file://").map(|path| percent_decode_str(path).decode_utf8_lossy().into_owned());
    let located = |name: &str| match name.strip_prefix("~/").zip(std::env::home_dir()) {
        Some((rest, home)) => home.join(rest),
        // Standard input is the keyboard here.
        None => PathBuf::from(if name == "-" { "./-" } else { name }),
    };
    let readings = [name.into(), unescaped, unquoted.replace(r"'\''", "'")].into_iter().chain(linked);
    readings.map(|name| located(&name)).find(|path| path.exists()).unwrap_or_else(|| located(unquoted))
}

/// Whether a paste is the path of a file that was dropped on the terminal.
fn is_dropped_file(text: &str) -> bool {
    let path = text.trim().trim_start_matches("& ").trim_start_matches(['\'', '"']);
    let is_whole_path =
        ["/", "~/", "file://"].iter().any(|start| path.starts_with(start)) || path.get(1..3) == Some(":\\");
    is_whole_path && !path.starts_with("//") && !path.contains(['\n', '\r'])
}

fn open_file(cx: &mut Context, name: &str) {
    let name = name.to_owned();
    let read = move |cancel: &Cancel, _| {
        let entries = source::open(path_of(&name)).map_err(|error| error.to_string())?;
        Ok::<_, String>(Found::in_entries(entries, cancel))
    };
    wait(cx, "Reading the file", read, |cx, read| match read {
        Ok(found) => found.offer(cx),
        Err(problem) => cx.warn(capital(problem)),
    });
}

/// The ways in from every screen.
pub fn entrances(_: &Context, table: &mut Table<()>) {
    table.on(Action::Import, |_, cx| cx.visit(Import::default()));
    table.on(Action::TypeIn, |_, cx| cx.visit(super::entry::Entry::of([None; 81])));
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
        let found = Found::in_entries(format::read(text), &Cancel::default());
        let is_name = !text.contains('\n') && text.chars().filter(|symbol| symbol.is_alphabetic()).count() > 1;
        match found.entries.first() {
            _ if text.trim().is_empty() => {}
            _ if found.entries.iter().any(Result::is_ok) => found.offer(cx),
            _ if is_dropped_file(text) || (is_name && !text.contains("://")) => open_file(cx, text),
            first => {
                self.lack = first.and_then(|entry| entry.as_ref().err()).map(capital);
                self.field.add("\n");
            }
        }
    }
}

impl Screen for Import {
    fn update(&mut self, cx: &mut Context, input: &Input) -> bool {
        if self.entered.is_some() && matches!(input, Input::Key(_) | Input::Paste(_)) {
            self.entered = None;
            self.field.add("\n");
        }
        match input {
            Input::Paste(text) if text.contains(['\n', '\r']) || text.len() > LONGEST_TYPED => {
                paste(cx, &(self.field.take() + text));
            }
            Input::Key(Key { code: Code::Tab, .. }) => self.field.add("\t"),
            Input::Action(Action::Confirm) => self.entered = Some(cx.uptime),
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
        let help = "Paste or type a puzzle, a link or the name of a file. A line of 81 cells, a grid, pencil marks \
                    and most programs' exports all do.";
        let rest = Prose::new(cx, inside).muted(help).gap().draw(canvas, inside);
        let (field, foot) = layout::split_bottom(rest, 3);
        self.field.draw(canvas, field, "");
        let lack = self.lack.as_deref().filter(|_| !self.field.text().is_empty());
        Prose::new(cx, foot).gap().colored(Slot::Warning, lack.unwrap_or_default()).draw(canvas, foot);
    }

    fn keys(&self, _: &Context) -> Vec<KeyHint> {
        vec![(Action::Confirm, "import"), (Action::Back, "close")]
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
