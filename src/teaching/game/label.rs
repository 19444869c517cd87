//! What is known about a game's puzzle.

use jiff::civil::Date;
use serde::{Deserialize, Deserializer, Serialize};

use crate::engine::format::safe;
use crate::engine::technique::{Difficulty, Level, Technique};

/// Any part may be unknown, and may be filled in once the puzzle has been rated.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Label {
    pub level: Option<Level>,
    #[serde(deserialize_with = "rating")]
    pub rating: Option<Difficulty>,
    pub hardest: Option<Technique>,
    /// Where the puzzle came from, for a person to read: "daily 2026-03-01", "seed 7", a file's name.
    #[serde(deserialize_with = "origin")]
    pub origin: Option<String>,
    /// The day whose puzzle it is.
    pub daily: Option<Date>,
    /// The player had begun this puzzle before.
    pub retry: bool,
    /// The collection that it was chosen from.
    pub collection: Option<CollectionId>,
}

/// Names a collection of puzzles that the player has opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct CollectionId(pub u32);

fn rating<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Difficulty>, D::Error> {
    let rating = Option::<f64>::deserialize(deserializer)?;
    Ok(rating.map(|rating| Difficulty::from_tenths((rating * 10.0).round() as u8)))
}

fn origin<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<String>, D::Error> {
    Ok(Option::<String>::deserialize(deserializer)?.as_deref().map(safe))
}
