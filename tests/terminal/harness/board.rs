//! Reading and playing the grid as it is drawn at 80×24.

use super::Terminal;

/// A medium puzzle of our generator's. The candidates of r1c1, r1c2 and r1c3 are 159, 1259 and 25.
pub const PUZZLE: &str = ".......86.3.4..9...47.......8.....2....83......17...6...9.4....2...67.9....9..3.1";
pub const SOLUTION: &str = "915273486632485917847619235784596123526831749391724568179348652253167894468952371";

const SMALL_DIGITS: &str = "₁₂₃₄₅⁶⁷⁸⁹";

impl Terminal {
    /// The column and row on screen, from 0, of a cell's top left character. Cells count from 1.
    pub fn place(&self, row: u16, column: u16) -> (u16, u16) {
        // With color the grid is chequered, and has no lines within a box.
        let is_chequered = self.screen().cell(1, 17).is_some_and(|crossing| crossing.contents() == "┳");
        let lines = if is_chequered { (column - 1) / 3 } else { column - 1 };
        (2 + 5 * (column - 1) + lines, 2 * row + (row - 1) / 3)
    }

    pub fn note_place(&self, row: u16, column: u16, digit: u16) -> (u16, u16) {
        let (x, y) = self.place(row, column);
        (x + (digit - 1) % 5, y + (digit - 1) / 5)
    }

    /// A cell's notes, or its digit: `[8]` for a given, which is bold, and `(8)` for an entry.
    pub fn cell(&self, row: u16, column: u16) -> String {
        let slot = |digit| {
            let (x, y) = self.note_place(row, column, digit);
            self.screen().cell(y, x).unwrap()
        };
        let (before, middle) = (slot(2), slot(3));
        // A marked note has full size too, but its chip is one character wide.
        let is_as_before = (middle.inverse(), middle.bgcolor()) == (before.inverse(), before.bgcolor());
        match middle.contents().parse::<u8>() {
            Ok(digit) if is_as_before && before.contents().trim().is_empty() => {
                if middle.bold() {
                    format!("[{digit}]")
                } else {
                    format!("({digit})")
                }
            }
            _ => {
                let notes = (1..=9).zip(SMALL_DIGITS.chars());
                let shows = |&(digit, small): &(u16, char)| {
                    [small.to_string(), digit.to_string()].iter().any(|form| slot(digit).contents() == form)
                };
                notes.filter(shows).map(|(digit, _)| digit.to_string()).collect()
            }
        }
    }

    /// Every cell, in reading order.
    pub fn grid(&self) -> Vec<String> {
        (0..81).map(|index| self.cell(index / 9 + 1, index % 9 + 1)).collect()
    }

    #[track_caller]
    pub fn wait_for_cell(&mut self, row: u16, column: u16, text: &str) {
        self.wait_until(&format!("{text} in r{row}c{column}"), |terminal| terminal.cell(row, column) == text);
    }

    /// Waits until the grid of `PUZZLE` is drawn down to its last given.
    #[track_caller]
    pub fn wait_for_board(&mut self) {
        self.wait_until("the grid", |terminal| terminal.cell(9, 7).contains('3') && terminal.cell(9, 9).contains('1'));
    }

    /// Enters a digit in r1c1, where the cursor starts, and waits for it to show.
    #[track_caller]
    pub fn enter(&mut self, digit: char) {
        self.press(&digit.to_string());
        self.wait_for_cell(1, 1, &format!("({digit})"));
    }

    /// Types the solution into each cell that lacks it, with the cursor starting on r1c1.
    pub fn solve(&mut self) {
        let mut at = 0;
        for (index, (shown, digit)) in self.grid().iter().zip(SOLUTION.chars()).enumerate() {
            if !shown.starts_with('[') && *shown != format!("({digit})") {
                let across = if index % 9 < at % 9 { "h" } else { "l" }.repeat((index % 9).abs_diff(at % 9));
                self.press(&format!("{}{across}{digit}", "j".repeat(index / 9 - at / 9)));
                at = index;
            }
        }
    }
}
