//! Checking the steps of one record.

use std::fmt;

use serde::de::{self, IgnoredAny, MapAccess, SeqAccess};
use serde::{Deserialize, Deserializer};

use crate::engine::format::{Problem, excerpt, library};
use crate::engine::grid::Board;
use crate::engine::proof::{Certificate, Rejection, check};
use crate::engine::search;
use crate::program::cli::puzzles::step_json::Candidates;

/// One step's proof. Reading it can take forty times its size, and no proof of this program's comes near.
const LARGEST_PROOF: usize = 2 << 20;

/// A library line with every candidate struck is half as long.
const LONGEST_POSITION: usize = 8 << 10;

#[derive(Deserialize)]
struct Printed {
    position: Option<String>,
    steps: Option<IgnoredAny>,
    #[serde(default, rename = "solution", deserialize_with = "path_end")]
    path: Option<PathEnd>,
    error: Option<String>,
}

/// Where `solution` stands, null or not, the steps follow one another.
struct PathEnd {
    solution: Option<String>,
}

fn path_end<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<PathEnd>, D::Error> {
    Option::deserialize(deserializer).map(|solution| Some(PathEnd { solution }))
}

#[derive(Deserialize)]
struct Step {
    #[serde(default)]
    technique: String,
    assumes_uniqueness: Option<bool>,
    #[serde(default)]
    placements: Candidates,
    #[serde(default)]
    eliminations: Candidates,
    #[serde(deserialize_with = "object")]
    proof: Certificate,
}

/// Serde would take a list for a proof too, and `measure` limits only objects.
fn object<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Certificate, D::Error> {
    struct Proof;

    impl<'de> de::Visitor<'de> for Proof {
        type Value = Certificate;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("a proof, as an object")
        }

        fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<Certificate, A::Error> {
            Certificate::deserialize(de::value::MapAccessDeserializer::new(fields))
        }
    }

    deserializer.deserialize_map(Proof)
}

#[derive(Debug, thiserror::Error)]
pub enum VerifyFailure {
    #[error("{0}")]
    Unreadable(#[from] Problem),
    #[error("not the JSON of `hint` or `solve`: {0}")]
    NotAnswer(String),
    #[error("the record holds an error in place of steps: {0}")]
    Error(String),
    #[error("{}", Rejection::TooDeep)]
    TooDeep,
    #[error("step {0} ({1}) is rejected: {2}")]
    Rejected(usize, String, Rejection),
    #[error("step {0} ({1}) is rejected: its proof assumes uniqueness, but the step says that it does not")]
    HiddenAssumption(usize, String),
    #[error("its `solution` is not the grid that its steps reach")]
    WrongSolution,
}

fn unreadable(error: &serde_json::Error) -> VerifyFailure {
    match error.to_string() {
        // The parser's own limit lies well beyond the checker's, and keeps deeper input off the stack.
        message if message.starts_with("recursion limit") => VerifyFailure::TooDeep,
        message => VerifyFailure::NotAnswer(excerpt(&message.replace(" at line 1 column", " at column"), 200)),
    }
}

/// The number of steps, if every one is proved.
pub fn verify(json: &str) -> Result<usize, VerifyFailure> {
    if json.is_empty() {
        return Err(VerifyFailure::NotAnswer("the input is empty".into()));
    }
    measure(json)?;
    let answer: Printed = serde_json::from_str(json).map_err(|error| unreadable(&error))?;
    let Some((position, _)) = answer.position.zip(answer.steps) else {
        let missing = || VerifyFailure::NotAnswer("it needs `position` and `steps`".into());
        return Err(answer.error.map_or_else(missing, |error| VerifyFailure::Error(excerpt(&error, 200))));
    };
    if position.len() > LONGEST_POSITION {
        return Err(VerifyFailure::NotAnswer("its `position` is too long to be one".into()));
    }
    let mut board = library::parse(&position)?;
    if search::count(&board.givens_only(), 2) == 1 {
        board = board.assuming_unique();
    }
    let mut walk = StepChecker { board, is_path: answer.path.is_some(), proved: 0, failure: None };
    let read = serde_json::Deserializer::from_str(json).deserialize_map(&mut walk);
    walk.failure.map_or_else(|| read.map_err(|error| unreadable(&error)), Err)?;
    let is_reached = |solution: String| walk.board.is_solved() && solution == walk.board.to_string();
    answer
        .path
        .and_then(|end| end.solution)
        .is_none_or(is_reached)
        .then_some(walk.proved)
        .ok_or(VerifyFailure::WrongSolution)
}

/// Refuses a record whose reading would take too much memory.
fn measure(json: &str) -> Result<(), VerifyFailure> {
    /// Within the record, its list of steps, and a step.
    const PROOF_DEPTH: usize = 3;
    /// The parser's own limit.
    const DEEPEST: usize = 128;
    let (mut bytes, mut depth, mut proof) = (json.bytes().enumerate(), 0_usize, None);
    let too_large = |what| Err(Problem::TooLarge { what, bytes: LARGEST_PROOF }.into());
    while let Some((index, byte)) = bytes.next() {
        match byte {
            b'"' => {
                let mut is_escaped = false;
                let is_end = |&(_, byte): &(usize, u8)| {
                    let was_escaped = std::mem::replace(&mut is_escaped, false);
                    is_escaped = byte == b'\\' && !was_escaped;
                    byte == b'"' && !was_escaped
                };
                if bytes.find(is_end).is_some_and(|(end, _)| end - index > LARGEST_PROOF) {
                    return too_large("a string in the record");
                }
            }
            b'{' | b'[' if depth == DEEPEST => return Err(VerifyFailure::TooDeep),
            b'{' | b'[' => {
                proof = if depth == PROOF_DEPTH { (byte == b'{').then_some(index) } else { proof };
                depth += 1;
            }
            b'}' | b']' => depth = depth.saturating_sub(1),
            _ => {}
        }
        if depth > PROOF_DEPTH && proof.is_some_and(|start| index - start > LARGEST_PROOF) {
            return too_large("a step's proof");
        }
    }
    Ok(())
}

/// Checks a record's steps as they are parsed, so that only one is in memory.
struct StepChecker {
    board: Board,
    is_path: bool,
    proved: usize,
    failure: Option<VerifyFailure>,
}

impl StepChecker {
    fn take(&mut self, step: &Step) -> Result<(), VerifyFailure> {
        let (board, number) = (&mut self.board, self.proved + 1);
        let (placements, eliminations) = (&step.placements.0, &step.eliminations.0);
        let premises = if step.assumes_uniqueness == Some(false) { board.assuming_nothing() } else { *board };
        check(&premises, &step.proof, placements, eliminations).map_err(|rejection| {
            let technique = excerpt(&step.technique, 40);
            match rejection {
                Rejection::NotUnique if board.is_unique() => VerifyFailure::HiddenAssumption(number, technique),
                _ => VerifyFailure::Rejected(number, technique, rejection),
            }
        })?;
        if self.is_path {
            board.eliminate(eliminations);
            placements.iter().for_each(|candidate| board.place(candidate));
        }
        self.proved = number;
        Ok(())
    }
}

impl<'de> de::DeserializeSeed<'de> for &mut StepChecker {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, steps: D) -> Result<(), D::Error> {
        steps.deserialize_seq(self)
    }
}

impl<'de> de::Visitor<'de> for &mut StepChecker {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a record with a list of steps")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<(), A::Error> {
        while let Some(name) = fields.next_key::<String>()? {
            match name == "steps" {
                true => fields.next_value_seed(&mut *self)?,
                false => _ = fields.next_value::<IgnoredAny>()?,
            }
        }
        Ok(())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut steps: A) -> Result<(), A::Error> {
        while let Some(step) = steps.next_element()? {
            if let Err(failure) = self.take(&step) {
                self.failure = Some(failure);
                return Err(de::Error::custom("a step is rejected"));
            }
        }
        Ok(())
    }
}
