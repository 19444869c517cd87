//! A thread that puts changes on disk soon after they happen, and keeps trying while it cannot.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use crossbeam_channel::{Receiver, RecvTimeoutError, Sender};

use super::StoreError;

/// The least time between writes, so that a held key does not keep the disk busy.
const WRITE_GAP: Duration = Duration::from_millis(40);
const RETRY_GAP: Duration = Duration::from_millis(500);
/// How long a flush waits. A hung disk must not keep the program from ending.
const FLUSH_PATIENCE: Duration = Duration::from_secs(10);

/// Something on disk that is brought up to date.
pub trait Destination: Send + 'static {
    type Change: Send;

    /// Takes a change in, in memory.
    fn accept(&mut self, change: Self::Change);

    /// Puts every change so far on disk. After a failure it is called again.
    fn write(&mut self) -> Result<(), StoreError>;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SaveStatus {
    Saved,
    /// A change is on its way to the disk.
    Saving,
    /// The last write failed. What was on disk is whole, and the write is tried again until it works.
    Failing(StoreError),
}

/// A value that the thread sets and its owner reads.
pub struct Shared<T>(Arc<Mutex<T>>);

impl<T> Shared<T> {
    pub fn new(value: T) -> Self {
        Self(Arc::new(Mutex::new(value)))
    }

    pub fn share(&self) -> Self {
        Self(Arc::clone(&self.0))
    }

    pub fn lock(&self) -> MutexGuard<'_, T> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[derive(Default)]
struct Backlog {
    unwritten: usize,
    failure: Option<StoreError>,
}

enum Request<C> {
    Change(C),
    Flush(Sender<Result<(), StoreError>>),
}

/// Waits for a writer as `Writer::flush` does.
pub type Flusher = Box<dyn Fn() -> Result<(), StoreError> + Send>;

/// Dropping it waits for what is unwritten, so an unwinding panic saves too.
pub struct Writer<D: Destination> {
    requests: Sender<Request<D::Change>>,
    backlog: Shared<Backlog>,
}

impl<D: Destination> Writer<D> {
    pub fn start(destination: D) -> Self {
        let (requests, inbox) = crossbeam_channel::unbounded();
        let backlog = Shared::new(Backlog::default());
        let worker = Worker { destination, backlog: backlog.share(), accepted: 0, next_write: Instant::now() };
        if std::thread::Builder::new().name("saver".into()).spawn(move || worker.run(&inbox)).is_err() {
            backlog.lock().failure = Some(StoreError::Stalled);
        }
        Self { requests, backlog }
    }

    pub fn send(&self, change: D::Change) {
        let mut backlog = self.backlog.lock();
        backlog.unwritten += 1;
        if self.requests.send(Request::Change(change)).is_err() {
            backlog.failure = Some(StoreError::Stalled);
        }
    }

    pub fn status(&self) -> SaveStatus {
        match &*self.backlog.lock() {
            Backlog { failure: Some(failure), .. } => SaveStatus::Failing(failure.clone()),
            Backlog { unwritten: 0, .. } => SaveStatus::Saved,
            _ => SaveStatus::Saving,
        }
    }

    /// Waits until every change is on disk, or has failed once more to get there.
    pub fn flush(&self) -> Result<(), StoreError> {
        flush(&self.requests)
    }

    pub fn flusher(&self) -> Flusher {
        let requests = self.requests.clone();
        Box::new(move || flush(&requests))
    }
}

fn flush<C>(requests: &Sender<Request<C>>) -> Result<(), StoreError> {
    let (reply, outcome) = crossbeam_channel::bounded(1);
    requests.send(Request::Flush(reply)).map_err(|_| StoreError::Stalled)?;
    outcome.recv_timeout(FLUSH_PATIENCE).unwrap_or(Err(StoreError::Stalled))
}

impl<D: Destination> Drop for Writer<D> {
    fn drop(&mut self) {
        if self.status() != SaveStatus::Saved {
            // An owner that can report a failure has flushed already.
            let _ = self.flush();
        }
    }
}

struct Worker<D> {
    destination: D,
    backlog: Shared<Backlog>,
    /// The changes taken in since the last write that worked.
    accepted: usize,
    next_write: Instant,
}

impl<D: Destination> Worker<D> {
    fn run(mut self, inbox: &Receiver<Request<D::Change>>) {
        loop {
            let first = match self.accepted {
                0 => inbox.recv().map_err(RecvTimeoutError::from),
                _ => inbox.recv_deadline(self.next_write),
            };
            if matches!(first, Err(RecvTimeoutError::Disconnected)) {
                return;
            }
            // Only those waiting now, or a flood of changes could put the write off for ever.
            for request in first.into_iter().chain(inbox.try_iter().take(inbox.len())) {
                self.serve(request);
            }
            if Instant::now() >= self.next_write {
                // The failure is in the backlog.
                let _ = self.write();
            }
        }
    }

    fn serve(&mut self, request: Request<D::Change>) {
        match request {
            Request::Change(change) => {
                self.destination.accept(change);
                self.accepted += 1;
            }
            Request::Flush(reply) => drop(reply.send(self.write())),
        }
    }

    fn write(&mut self) -> Result<(), StoreError> {
        if self.accepted == 0 {
            return Ok(());
        }
        let began = Instant::now();
        let outcome = self.destination.write();
        self.next_write = if outcome.is_ok() { began + WRITE_GAP } else { Instant::now() + RETRY_GAP };
        let mut backlog = self.backlog.lock();
        backlog.failure = outcome.clone().err();
        if outcome.is_ok() {
            backlog.unwritten -= std::mem::take(&mut self.accepted);
        }
        outcome
    }
}
