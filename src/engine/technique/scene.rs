//! A board together with the facts that several finders need, each worked out once and on demand.

use std::any::Any;
use std::cell::OnceCell;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::{CONTINUE, Flow};
use crate::engine::grid::{Board, Cell, CellSet, Digit, HouseSet};

/// A flag by which one thread stops another's search. Clones share the flag.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// A list that grows at its end while earlier entries are borrowed.
struct Memo {
    value: Box<dyn Any>,
    next: OnceCell<Box<Memo>>,
}

pub struct Scene<'a> {
    pub board: &'a Board,
    cancel: &'a Cancel,
    bivalue: OnceCell<CellSet>,
    strong_links: OnceCell<[HouseSet; 9]>,
    memos: OnceCell<Box<Memo>>,
}

impl<'a> Scene<'a> {
    pub fn new(board: &'a Board, cancel: &'a Cancel) -> Self {
        Self { board, cancel, bivalue: OnceCell::new(), strong_links: OnceCell::new(), memos: OnceCell::new() }
    }

    pub fn cancel(&self) -> &Cancel {
        self.cancel
    }

    /// `Break` once the search is cancelled. Slow finders ask in their outer loops.
    #[inline]
    pub fn proceed(&self) -> Flow {
        if self.cancel.is_cancelled() { Flow::Break(()) } else { CONTINUE }
    }

    /// The scene's one value of type `T`, made on first use. A family's techniques share a scan this way.
    pub fn memo<T: Any>(&self, make: impl FnOnce() -> T) -> &T {
        let mut slot = &self.memos;
        while let Some(memo) = slot.get() {
            match memo.value.downcast_ref() {
                Some(value) => return value,
                None => slot = &memo.next,
            }
        }
        // `make` may add memos of its own, so the end of the list is found again.
        let value: Box<dyn Any> = Box::new(make());
        while let Some(memo) = slot.get() {
            slot = &memo.next;
        }
        let memo = slot.get_or_init(|| Box::new(Memo { value, next: OnceCell::new() }));
        memo.value.downcast_ref().expect("the value was just stored")
    }

    /// The cells with exactly two candidates.
    pub fn bivalue(&self) -> CellSet {
        *self.bivalue.get_or_init(|| self.board.bivalue())
    }

    /// The houses in which the digit has exactly two places.
    pub fn strong_links(&self, digit: Digit) -> HouseSet {
        let houses_of = |index| {
            let add = |[once, twice, thrice]: [HouseSet; 3], cell: Cell| {
                [once | cell.house_set(), twice | (once & cell.house_set()), thrice | (twice & cell.house_set())]
            };
            let [_, twice, thrice] = self.board.places(Digit::at(index)).iter().fold([HouseSet::EMPTY; 3], add);
            twice - thrice
        };
        self.strong_links.get_or_init(|| std::array::from_fn(houses_of))[digit]
    }
}
