use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;
use crate::engine::format::{NotesKind, post};
use crate::engine::generate::{Seed, minimal};
use crate::engine::grid::{CandidateSet, CellSet};
use crate::engine::technique::Solver;
use crate::engine::tutor::Hint;

/// Games at every stage, mistakes included, in which each open cell keeps a candidate.
fn positions() -> impl Iterator<Item = Board> {
    (0..150).map(|seed| {
        let (mut rng, mut board) = (ChaCha8Rng::seed_from_u64(seed), minimal(Seed::new(seed)));
        let (entries, strikes) = (rng.random_range(0.0..0.3), rng.random_range(0.0..0.3));
        for candidate in board.live().iter().filter(|_| seed % 10 != 0) {
            let mut next = board;
            if rng.random_bool(entries) {
                next.place(candidate);
            } else if rng.random_bool(strikes) {
                next.eliminate(&candidate.into());
            }
            if next.open().iter().all(|cell| !next.marks(cell).is_empty()) {
                board = next;
            }
        }
        board
    })
}

fn again(board: &Board, format: Format) -> Board {
    let text = write(board, format);
    match outcome(&text)[..] {
        [Ok(read)] => read,
        ref other => panic!("{text}\n{other:?}"),
    }
}

#[test]
fn three_formats_lose_nothing() {
    for board in positions().chain([Board::EMPTY, solution()]) {
        assert_eq!(again(&board, Format::Library), board);
        for format in [Format::Sudokuwiki, Format::Coach] {
            // These do not say whether their marks are complete, and wild ones look jotted.
            let mut record = read(&write(&board, format)).remove(0).unwrap();
            record.take_notes_as(NotesKind::Complete);
            assert_eq!(record.board, board, "{format:?}");
        }
    }
}

#[test]
fn any_number_of_placed_digits_reads_back() {
    for count in 0..=81 {
        let givens = Cell::all().skip(count).collect();
        let full = Board::new(*solution().values(), givens).unwrap();
        for board in [full, full.keeping(!givens)] {
            assert_eq!(library::read(&library::write(&board)), Some(board));
            for format in [Format::Library, Format::Sudokuwiki, Format::Coach] {
                assert_eq!(again(&board, format), board, "{format:?}");
            }
        }
    }
}

#[test]
fn lines_and_grids_keep_the_digits() {
    for board in positions().chain([Board::EMPTY, solution()]) {
        for format in [Format::Line, Format::Grid] {
            assert_eq!(again(&board, format), Board::new(*board.values(), CellSet::ALL).unwrap(), "{format:?}");
        }
    }
}

#[test]
fn marks_keep_every_digit_and_candidate() {
    let listed = |board: &Board| -> CandidateSet { board.filled() | *board.live() };
    // Peers with the same last candidate read back as a repeated given.
    let is_last = |board: &Board, cell: Cell| board.marks(cell).len() == 1;
    let has_twins = |board: &Board| {
        let mut lasts = board.open().iter().filter(|&cell| is_last(board, cell));
        lasts.any(|cell| cell.peers().iter().any(|peer| board.marks(peer) == board.marks(cell)))
    };
    for board in positions().filter(|board| !has_twins(board)).chain([Board::EMPTY, solution()]) {
        for format in [Format::Pencilmarks, Format::Sukaku] {
            let read = again(&board, format);
            assert!(
                listed(&read) == listed(&board) && board.filled().is_subset(&read.filled()),
                "{format:?} {board:?}"
            );
        }
    }
}

#[test]
fn a_post_reads_back_as_its_position() {
    let written =
        |post: post::Post, board| post::Markup::ALL.iter().map(move |&markup| (post.write(markup), vec![board]));
    assert_all_read(positions().flat_map(|board| written(post::position(&board), board)));
    let solver = Solver::standard();
    let hints = (0..25).flat_map(|seed| Hint::path(&solver, minimal(Seed::new(seed)))).map(Result::unwrap);
    let hard = hints.enumerate().filter(|(index, hint)| index % 50 == 0 || hint.step().placements.is_empty());
    assert_all_read(hard.flat_map(|(_, hint)| written(post::hint(&hint), *hint.board())));
}
