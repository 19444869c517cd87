//! `draw`: a position, a hint or one of its frames, as a picture.

use std::num::NonZeroUsize;
use std::process::ExitCode;

use super::out::{Out, note_lacking};
use crate::engine::explain::words::{count, shorthand};
use crate::engine::explain::{Marks, Text};
use crate::engine::format::{Record, safe};
use crate::engine::grid::CandidateSet;
use crate::engine::route::Preference;
use crate::engine::search::Diagnosis;
use crate::engine::spelling::unknown;
use crate::engine::tutor::Hint;
use crate::program::cli::puzzles::{Choice, Input, Reply};
use crate::program::drawing::{Caption, Colors, USUAL_WIDTH, picture, raster, svg};
use crate::program::output::wrong_usage;
use crate::program::settings::{AUTO_THEME, Settings};
use crate::program::store::Store;
use crate::teaching::picture::Grid;

const EXAMPLES: &str = "Examples:
  sudoku-tutor draw game.sdx --out position.png
  sudoku-tutor draw game.sdx --hint --caption --out hint.svg
  sudoku-tutor draw post.txt --technique sue-de-coq --frame 2 --theme dark --out frame.png";

/// Most pages that a picture is posted on are white.
const THEME_FOR_AUTO: &str = "light";
/// In characters: a few lines more than fit beside a board on a screen.
const LONGEST_CAPTION: usize = 2_000;

/// Draw a position, a hint or one of its frames, as SVG or PNG
///
/// The file's name says which: it ends in .svg or .png.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("json", |json| json.hide(true)), mut_arg("jobs", |jobs| jobs.hide(true)))]
pub struct Draw {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    out: Out,
    /// Draw the next step: its pattern and its result. Choosing techniques or a frame implies this
    #[arg(long)]
    hint: bool,
    /// Draw the first step of the tutor's route, as `hint --key` and `reply` give it
    #[arg(long)]
    key: bool,
    #[command(flatten)]
    choice: Choice,
    /// Draw this frame of the step's proof, counted from 1 as `hint --json` lists them
    #[arg(long, value_name = "N")]
    frame: Option<NonZeroUsize>,
    /// Write this below the board; with no text, what the picture shows
    #[arg(long, value_name = "TEXT")]
    caption: Option<Option<String>>,
    /// Leave out the candidates that play no part
    #[arg(long)]
    no_candidates: bool,
    /// light, dark, color-blind, no-color or one of your own [default: from the settings, where auto is light]
    #[arg(long, value_name = "NAME")]
    theme: Option<String>,
    /// The picture's width
    #[arg(long, value_name = "PIXELS", default_value_t = USUAL_WIDTH, value_parser = clap::value_parser!(u16).range(300..=4000))]
    width: u16,
}

impl Draw {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        let is_svg = self.out.ends_in("svg");
        if !is_svg && !self.out.ends_in("png") {
            return Ok(wrong_usage(format_args!("{} must end in .svg or .png; `print` writes PDF", self.out.name())));
        }
        let own_caption = self.caption.as_ref().and_then(Option::as_deref);
        if own_caption.is_some_and(|text| text.chars().count() > LONGEST_CAPTION) {
            return Ok(wrong_usage(format_args!("a caption has at most {LONGEST_CAPTION} characters")));
        }
        let settings = Settings::load(&Store::locate()?.settings_path())?;
        let theme = self.theme.as_deref().unwrap_or(&settings.theme);
        let Some(palette) = settings.palette(if theme == AUTO_THEME { THEME_FOR_AUTO } else { theme }) else {
            return Ok(wrong_usage(unknown("theme", &safe(theme), settings.theme_names())));
        };
        self.out.check()?;

        let (subjects, status) = self.input.gather(|index, record, reply| {
            if index == 1 {
                reply.note("a picture holds one position, so only the first is drawn");
            }
            (index == 0).then(|| self.subject(record, reply)).flatten()
        })?;
        let Some((mut grid, told)) = subjects.into_iter().next() else { return Ok(ExitCode::FAILURE) };
        if self.no_candidates {
            grid.notes = CandidateSet::EMPTY;
        }
        let caption = match own_caption {
            Some(text) => Caption { heading: None, paragraphs: text.lines().map(|line| safe(line).into()).collect() },
            None if self.caption.is_some() => told,
            None => Caption::default(),
        };
        let figure = picture(&grid, &caption, &Colors::of(palette), self.width);
        self.out.write(&if is_svg { svg::document(&figure).into_bytes() } else { raster::png(&figure)? })?;
        if !is_svg {
            note_lacking(own_caption.into_iter().chain(caption.heading.as_deref()));
        }
        Ok(status)
    }

    /// What to draw, and the caption that says what it is.
    fn subject(&self, record: &Record, reply: &mut Reply) -> Option<(Grid, Caption)> {
        if !self.hint && !self.key && self.frame.is_none() && !self.choice.is_made() {
            let caption = Caption { heading: record.title.clone(), paragraphs: Vec::new() };
            return Some((Grid::of(&record.board, &Marks::default()), caption));
        }
        let hint = self.hint(record, reply)?;
        let (told, step) = (hint.explain(), hint.step());
        let Some(number) = self.frame else {
            let result =
                told.notation.clone().unwrap_or_else(|| shorthand(&step.placements, &step.eliminations).to_string());
            let idea = told.frames.first().map(|frame| frame.text.clone());
            let paragraphs = idea.into_iter().chain([Text::from(result)]).collect();
            let caption = Caption { heading: Some(step.technique.to_string()), paragraphs };
            return Some((Grid::of(hint.board(), told.summary()), caption));
        };
        let frames = told.unfolded();
        let Some((_, frame)) = frames.get(number.get() - 1) else {
            reply.fail(format_args!(
                "there is no frame {number}: this {} has {}",
                step.technique,
                count(frames.len(), "frame")
            ));
            return None;
        };
        let heading = Some(format!("{}, {number} of {}", step.technique, frames.len()));
        Some((Grid::of(hint.board(), &frame.marks), Caption { heading, paragraphs: vec![frame.text.clone()] }))
    }

    fn hint(&self, record: &Record, reply: &mut Reply) -> Option<Hint> {
        let diagnosis = Diagnosis::of(&record.board);
        let board = &diagnosis.inform(&record.board);
        if !reply.accepts(board, &diagnosis) {
            return None;
        }
        self.choice.note_uniqueness(board, reply);
        let why_not = if board.is_solved() { "The puzzle is solved." } else { self.choice.impasse(&diagnosis) };
        let next = match self.key {
            true => {
                self.choice.first_of_route(board, Preference::default(), reply).map(|first| first.map(|it| it.hint))
            }
            false => Hint::next(&self.choice.solver(), board),
        };
        match next {
            Ok(Some(hint)) => return Some(hint),
            Ok(None) => reply.fail(format_args!("there is no hint to draw. {why_not}")),
            Err(fault) => reply.fail(fault),
        }
        None
    }
}
