//! Answering many records on all cores, in order and in flat memory.
//!
//! There is no reading thread and no printing thread. Each worker takes the next few records, and whichever
//! finishes the earliest ones prints them, along with any later ones that are waiting.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::num::NonZeroUsize;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::process::{self, ExitCode};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;

use super::Reply;
use super::progress::BatchProgress;
use crate::engine::format::Wait;
use crate::program::output::complain;

/// While one slow record holds up the printing, the others run ahead until this much output waits.
const MOST_WAITING: usize = 16 << 20;

/// More threads than this would only take memory.
const MOST_JOBS: usize = 256;

/// As much as a main thread has.
const STACK: usize = 8 << 20;

#[derive(clap::Args, Clone, Copy, Default)]
pub struct Jobs {
    /// Work on this many threads [default: one for each core]
    #[arg(long, value_name = "N")]
    jobs: Option<NonZeroUsize>,
}

impl Jobs {
    fn count(self) -> usize {
        self.jobs.or_else(|| thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get).min(MOST_JOBS)
    }
}

/// Where a batch's records come from.
pub trait Feed: Send {
    type Item;

    /// The next record. None at the end, or when it has not arrived and may not be waited for.
    fn next(&mut self, wait: Wait) -> Option<Self::Item>;

    /// How far it has got, in the unit of the progress bar's total.
    fn passed(&self) -> u64;
}

impl Feed for std::ops::Range<u64> {
    type Item = u64;

    fn next(&mut self, _: Wait) -> Option<u64> {
        Iterator::next(self)
    }

    fn passed(&self) -> u64 {
        self.start
    }
}

/// How many records a thread takes at a time.
#[derive(Clone, Copy)]
pub enum Grain {
    /// For records that may take seconds, so that none waits behind another.
    Single = 1,
    /// For records that take microseconds, so that locking and printing are rare.
    Bulk = 256,
}

pub struct Batch<'a> {
    pub jobs: Jobs,
    pub grain: Grain,
    /// An empty reply of the kind wanted.
    pub blank: Reply,
    pub progress: &'a BatchProgress,
}

/// The answers to a run of records.
struct Parcel {
    reply: Reply,
    records: u64,
    passed: u64,
}

#[derive(Default)]
struct Printer {
    /// The number of the parcel that is printed next.
    turn: u64,
    waiting: BTreeMap<u64, Parcel>,
    waiting_bytes: usize,
    failed: bool,
}

struct Shared<F> {
    /// The feed, and the number of its next parcel.
    feed: Mutex<(F, u64)>,
    printer: Mutex<Printer>,
    room: Condvar,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Batch<'_> {
    /// Prints `answer`'s reply to each record. The status is 1 if any reply failed.
    pub fn run<F: Feed>(&self, feed: F, answer: impl Fn(F::Item, &mut Reply) + Sync) -> ExitCode {
        let shared = Shared { feed: Mutex::new((feed, 0)), printer: Mutex::default(), room: Condvar::new() };
        self.progress.show_during(&self.blank.search, || {
            thread::scope(|scope| {
                for _ in 1..self.jobs.count() {
                    // Where the system refuses a thread, the others do its share.
                    let _ =
                        thread::Builder::new().stack_size(STACK).spawn_scoped(scope, || self.work(&shared, &answer));
                }
                self.work(&shared, &answer);
            });
        });
        ExitCode::from(u8::from(lock(&shared.printer).failed))
    }

    fn work<F: Feed>(&self, shared: &Shared<F>, answer: &impl Fn(F::Item, &mut Reply)) {
        let (mut items, mut room) = (Vec::new(), 0);
        while let Some((number, passed)) = self.take(&shared.feed, &mut items) {
            let mut parcel = Parcel { reply: self.blank.clone(), records: items.len() as u64, passed };
            parcel.reply.out.reserve(room);
            for item in items.drain(..) {
                parcel.reply.answer_with(|reply| catch_unwind(AssertUnwindSafe(|| answer(item, reply))).is_ok());
            }
            room = parcel.reply.out.len().min(1 << 16);
            let mut printer = lock(&shared.printer);
            if printer.deliver(number, parcel, self.progress) {
                shared.room.notify_all();
            }
            drop(shared.room.wait_while(printer, |printer| printer.waiting_bytes > MOST_WAITING));
        }
    }

    /// Takes the records that have arrived, or waits for one. Gives their parcel's number, and how far the feed is.
    fn take<F: Feed>(&self, feed: &Mutex<(F, u64)>, items: &mut Vec<F::Item>) -> Option<(u64, u64)> {
        let (feed, parcels) = &mut *lock(feed);
        items.push(feed.next(Wait::Yes)?);
        items.extend(std::iter::from_fn(|| feed.next(Wait::No)).take(self.grain as usize - 1));
        *parcels += 1;
        Some((*parcels - 1, feed.passed()))
    }
}

impl Printer {
    /// Prints all that is now in turn, and says whether a thread may be waiting for the room that this made.
    fn deliver(&mut self, number: u64, parcel: Parcel, progress: &BatchProgress) -> bool {
        let weight = |parcel: &Parcel| parcel.reply.memory() + size_of::<Parcel>();
        let was_full = self.waiting_bytes > MOST_WAITING;
        self.waiting_bytes += weight(&parcel);
        self.waiting.insert(number, parcel);
        while let Some(parcel) = self.waiting.remove(&self.turn) {
            self.turn += 1;
            self.waiting_bytes -= weight(&parcel);
            self.failed |= parcel.reply.has_failed();
            if let Err(error) = progress.print(&parcel.reply) {
                progress.clear();
                self.abandon(&error);
            }
            progress.advance(parcel.records, parcel.passed);
        }
        was_full
    }

    /// Ends the process: with nowhere to print, there is no reason to wait for threads that are solving or reading.
    fn abandon(&self, error: &io::Error) -> ! {
        let is_closed = error.kind() == ErrorKind::BrokenPipe;
        if !is_closed {
            complain(format_args!("cannot write the output: {error}"));
        }
        process::exit(i32::from(self.failed || !is_closed))
    }
}
