//! The progress bar: on a terminal only, and only once there is something to wait for.

use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicU8, AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, OnceLock};
use std::thread;
use std::time::Duration;

use indicatif::{HumanCount, ProgressBar, ProgressDrawTarget, ProgressStyle};

use super::Reply;

const DELAY: Duration = Duration::from_millis(400);
const TICK: Duration = Duration::from_millis(100);

/// The percentage done of a long search within one record. The bar shows it until the first record is answered.
#[derive(Clone, Default)]
pub struct PercentDone(Arc<AtomicU8>);

impl PercentDone {
    pub fn reach(&self, percent: u8) {
        self.0.fetch_max(percent, Relaxed);
    }
}

#[derive(Default)]
pub struct BatchProgress {
    is_wanted: bool,
    total: Option<u64>,
    passed: AtomicU64,
    done: AtomicU64,
    tried: AtomicU64,
    /// The bar, once it shows, and whether standard output shares its terminal.
    bar: OnceLock<(ProgressBar, bool)>,
}

impl BatchProgress {
    /// A bar up to `total`, or a count where that is not known. The default shows nothing.
    pub fn new(total: Option<u64>) -> Self {
        Self { is_wanted: io::stderr().is_terminal(), total, ..Self::default() }
    }

    pub fn advance(&self, records: u64, passed: u64) {
        self.done.fetch_add(records, Relaxed);
        self.passed.store(passed, Relaxed);
    }

    /// Counts a generated puzzle that did not fit the request.
    pub fn reject_one(&self) {
        self.tried.fetch_add(1, Relaxed);
    }

    /// Prints a reply without tearing the bar.
    pub fn print(&self, reply: &Reply) -> io::Result<()> {
        match self.bar.get() {
            Some((bar, is_shared)) if *is_shared || reply.has_messages() => bar.suspend(|| reply.print()),
            _ => reply.print(),
        }
    }

    pub fn clear(&self) {
        self.bar.get().inspect(|(bar, _)| bar.finish_and_clear());
    }

    pub fn show_during(&self, search: &PercentDone, work: impl FnOnce()) {
        if !self.is_wanted {
            return work();
        }
        let (working, ended) = mpsc::channel::<()>();
        thread::scope(|scope| {
            let _ = thread::Builder::new().spawn_scoped(scope, move || {
                let mut pause = DELAY;
                while ended.recv_timeout(std::mem::replace(&mut pause, TICK)) == Err(RecvTimeoutError::Timeout) {
                    self.draw(search.0.load(Relaxed));
                }
                self.clear();
            });
            work();
            drop(working);
        });
    }

    fn draw(&self, searched: u8) {
        let (bar, _) = self.bar.get_or_init(|| {
            let template = if self.total.is_some() {
                "{spinner} {wide_bar} {percent}%  {msg}  {elapsed}"
            } else {
                "{spinner} {msg}  {elapsed}"
            };
            let style = ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_spinner());
            let bar = ProgressBar::with_draw_target(self.total, ProgressDrawTarget::stderr());
            (bar.with_style(style).with_elapsed(DELAY), io::stdout().is_terminal())
        });
        let done = self.done.load(Relaxed);
        let is_searching = done == 0 && searched > 0;
        if let Some(total) = self.total {
            bar.set_length(if is_searching { 100 } else { total });
        }
        bar.set_position(if is_searching { searched.into() } else { self.passed.load(Relaxed) });
        bar.set_message(match (HumanCount(done), self.tried.load(Relaxed)) {
            _ if is_searching && self.total.is_some() => "looking for a route".into(),
            _ if is_searching => format!("looking for a route, {searched}%"),
            (done, 0) => format!("{done} done"),
            (done, tried) => format!("{done} done, {} others tried", HumanCount(tried)),
        });
        bar.tick();
    }
}
