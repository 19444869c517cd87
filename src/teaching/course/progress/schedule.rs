//! When to practise a technique again, by Piotr Woźniak's SM-2.
//!
//! SM-2 grades one recall of a card. Here the card is a technique, and one recall is a sitting:
//! all that the player did with it in half a day.

use jiff::{SignedDuration, Timestamp};

/// How well something was recalled, on SM-2's scale of 0 to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Recall {
    Blank = 0,
    Wrong = 1,
    /// Known only once shown.
    Shown = 2,
    /// Right, with help.
    Helped = 3,
    /// Right, but slowly.
    Slow = 4,
    Fluent = 5,
}

const SITTING: SignedDuration = SignedDuration::from_hours(12);
/// A review falls due this much early, so that last night's lesson is on offer this evening.
const SLACK: SignedDuration = SignedDuration::from_hours(6);
const PASS: f64 = 3.0;
const FIRST_EASE: f64 = 2.5;
const LEAST_EASE: f64 = 1.3;
const LONGEST_DAYS: f64 = 365.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Schedule {
    /// Sittings passed in a row, each at or after its due time.
    pub passes: u32,
    pub due: Timestamp,
    days: f64,
    ease: f64,
}

impl Schedule {
    /// The schedule after these grades, which are in order of time. `None` if there are none.
    pub fn after(mut grades: &[(Timestamp, Recall)]) -> Option<Self> {
        let mut schedule = Self { passes: 0, due: grades.first()?.0, days: 0.0, ease: FIRST_EASE };
        while let Some(&(start, _)) = grades.first() {
            // A sitting that began early ends when the review falls due, or it would swallow that review.
            let belongs =
                |at: Timestamp| at.duration_since(start) < SITTING && (start >= schedule.due || at < schedule.due);
            let sitting;
            (sitting, grades) = grades.split_at(grades.partition_point(|&(at, _)| belongs(at)));
            let total: f64 = sitting.iter().map(|&(_, grade)| f64::from(grade as u8)).sum();
            schedule.review(start, total / sitting.len() as f64);
        }
        Some(schedule)
    }

    fn review(&mut self, at: Timestamp, quality: f64) {
        if quality < PASS {
            (self.passes, self.days) = (0, 1.0);
        } else if at < self.due {
            // Practice ahead of time says nothing about how long the skill lasts.
            return;
        } else {
            self.days = match self.passes {
                0 => 1.0,
                1 => 6.0,
                _ => (self.days * self.ease).ceil().min(LONGEST_DAYS),
            };
            let lack = 5.0 - quality;
            self.ease = (self.ease + 0.1 - lack * (0.08 + lack * 0.02)).max(LEAST_EASE);
            self.passes += 1;
        }
        self.due = at.checked_add(SignedDuration::from_hours(24 * self.days as i64) - SLACK).unwrap_or(Timestamp::MAX);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(sittings: &[(i64, Recall)]) -> (u32, f64) {
        let on = |day: i64| Timestamp::UNIX_EPOCH + SignedDuration::from_hours(24 * day);
        let grades: Vec<_> = sittings.iter().map(|&(day, grade)| (on(day), grade)).collect();
        let schedule = Schedule::after(&grades).unwrap();
        (schedule.passes, schedule.days)
    }

    #[test]
    fn intervals_run_one_day_six_days_and_then_grow_by_the_ease() {
        let sittings = [0, 1, 7, 22].map(|day| (day, Recall::Slow));
        let days: Vec<_> = (1..=4).map(|count| after(&sittings[..count]).1).collect();
        assert_eq!(days, [1.0, 6.0, 15.0, 38.0]);
    }

    #[test]
    fn cramming_does_not_lengthen_the_interval() {
        assert_eq!(after(&[(0, Recall::Fluent); 20]), (1, 1.0));
        assert_eq!(after(&[0, 1, 2, 3, 4].map(|day| (day, Recall::Fluent))), (2, 6.0));
    }

    #[test]
    fn a_failed_sitting_starts_again_but_one_slip_does_not() {
        let learnt = [(0, Recall::Fluent), (1, Recall::Fluent)];
        assert_eq!(after(&[&learnt[..], &[(7, Recall::Wrong)]].concat()), (0, 1.0));
        assert_eq!(
            after(&[&learnt[..], &[(7, Recall::Wrong), (7, Recall::Fluent), (7, Recall::Fluent)]].concat()).0,
            3
        );
    }
}
