//! All that is known of the player's games, those that were deleted included.

use super::{Solves, StoreError, Summary};
use crate::teaching::habit::{GameAttempt, History};

#[derive(Debug, Default)]
pub struct Listing {
    /// Newest first.
    pub games: Vec<Summary>,
    pub solves: Solves,
    /// What could not be listed, to be told to the player.
    pub problems: Vec<StoreError>,
}

impl Listing {
    /// Newest first. A game that has no level, such as one with several solutions, is left out.
    pub fn history(&self) -> History {
        let solved = self.solves.iter().filter_map(|solve| {
            let attempt = GameAttempt {
                level: solve.level?,
                daily: solve.daily,
                solved_on: Some(solve.solved.date),
                record_time: solve.can_set_record.then_some(solve.solved.clock),
            };
            Some(((solve.solved.at, solve.began), attempt))
        });
        let begun = self.games.iter().filter(|game| game.solve.is_none()).filter_map(|game| {
            let (level, daily) = (game.label.level?, game.label.daily);
            Some(((game.played, game.began), GameAttempt { level, daily, solved_on: None, record_time: None }))
        });
        let mut dated: Vec<_> = solved.chain(begun).collect();
        dated.sort_by_key(|&(when, _)| when);
        History(dated.into_iter().rev().map(|(_, attempt)| attempt).collect())
    }
}
