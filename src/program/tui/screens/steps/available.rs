//! Every step available now, those with one result together.

use std::cmp::Reverse;

use ratatui::layout::Rect;

use super::row::{self, FOOT};
use super::{Feed, Preview};
use crate::engine::explain::words::{agree, capital};
use crate::engine::grid::{Cell, DigitSet};
use crate::engine::route;
use crate::engine::technique::{Solver, Technique, TechniqueSet};
use crate::engine::tutor::{Hint, Unproved};
use crate::program::settings::Action;
use crate::program::tui::input::{Gesture, Input, Order, Target};
use crate::program::tui::screen::{Context, Cover, Screen, Table};
use crate::program::tui::screens::reader::Tour;
use crate::program::tui::view::{Canvas, Field, Menu, Prose, layout};
use crate::teaching::game::{Help, Listed, Position, Query, by_result};

const LONGEST_FILTER: usize = 40;

pub struct Available {
    feed: Feed,
    /// In the order of finding.
    rows: Vec<Listed>,
    /// For each result that the filter admits, the places in `rows` of its steps, least effort first.
    groups: Vec<Vec<usize>>,
    menu: Menu,
    /// Which step of the chosen group is on show.
    way: usize,
    is_furthest_first: bool,
    filter: Field,
    is_typing: bool,
    preview: Preview,
}

fn search(position: &Position, solver: &Solver, found: &mut dyn FnMut(Hint)) -> Result<(), Unproved> {
    let (board, mut has_any) = (position.board_as_noted(solver)?, false);
    for technique in solver.techniques.iter() {
        // Nested nets can prove anything, at great length: they are listed only as the last resort.
        if technique == Technique::NestedForcingNet && has_any {
            break;
        }
        let hints = Hint::all(&Solver::cancellable(TechniqueSet::of(technique), &solver.cancel), &board)?;
        has_any |= !hints.is_empty();
        hints.into_iter().for_each(&mut *found);
    }
    Ok(())
}

/// The text with the word added, or without it if it had it. A cell takes the place of any other, and so does a digit.
fn toggled(text: &str, word: &str) -> String {
    let kind = |word: &str| (word.parse::<Cell>().is_ok(), word.parse::<DigitSet>().is_ok());
    let is_replaced = |other: &&str| *other == word || kind(other) == kind(word) && kind(word) != (false, false);
    let added = text.split_whitespace().all(|other| other != word).then_some(word);
    text.split_whitespace().filter(|other| !is_replaced(other)).chain(added).collect::<Vec<_>>().join(" ")
}

impl Available {
    pub fn new(cx: &mut Context, position: &Position) -> Self {
        let copy = position.clone();
        Self {
            feed: Feed::start(cx, Help::StepList, move |solver, found| search(&copy, solver, found)),
            rows: Vec::new(),
            groups: Vec::new(),
            menu: Menu::default(),
            way: 0,
            is_furthest_first: false,
            filter: Field::new(LONGEST_FILTER),
            is_typing: false,
            preview: Preview::of(position),
        }
    }

    fn chosen_place(&self) -> Option<usize> {
        self.groups.get(self.menu.index)?.get(self.way).copied()
    }

    /// `kept` is the place of a row that is to stay chosen.
    fn arrange(&mut self, kept: Option<usize>) {
        let query = Query::read(self.filter.text());
        let mut places: Vec<_> = (0..self.rows.len()).filter(|&place| query.admits(&self.rows[place])).collect();
        let reach =
            |row: &Listed| if self.is_furthest_first { (row.finish.is_some(), row.progress) } else { (false, 0) };
        places.sort_by_key(|&place| (Reverse(reach(&self.rows[place])), self.rows[place].effort));
        let groups = by_result(&self.rows, places);
        let find =
            |(index, group): (usize, &Vec<usize>)| Some((index, group.iter().position(|&place| Some(place) == kept)?));
        (self.menu.index, self.way) = groups.iter().enumerate().find_map(find).unwrap_or_default();
        self.groups = groups;
    }

    /// Adds a word to the filter, or takes it out.
    fn toggle(&mut self, word: &str) {
        let text = self.filter.take();
        self.filter.add(&toggled(&text, word));
        self.arrange(None);
    }

    fn show_all(&mut self, _: &mut Context) {
        (self.filter, self.is_typing) = (Field::new(LONGEST_FILTER), false);
        self.arrange(None);
    }

    fn sort(&mut self, _: &mut Context) {
        self.is_furthest_first ^= true;
        self.arrange(None);
    }

    /// Moves the choice, and goes back to the first way of the result that is then chosen.
    fn steer(&mut self) -> &mut Menu {
        self.way = 0;
        &mut self.menu
    }

    fn summary(&self) -> String {
        let order = if self.is_furthest_first { "furthest" } else { "lightest" };
        match (self.rows.len(), self.groups.len()) {
            (0, _) => "The techniques that are on find nothing here.".into(),
            (_, 0) => "No step matches.".into(),
            _ => capital(format!("{order} first")),
        }
    }
}

impl Screen for Available {
    fn commands(&self, _: &Context, table: &mut Table<Self>) {
        table
            .on(Action::Back, Self::show_all)
            .when(self.is_typing || !self.filter.text().is_empty())
            .footer("show all");
        table.list(self.groups.len(), Self::steer);
        if self.is_typing {
            table.on(Action::Confirm, |this, _| this.is_typing = false).footer("done");
            return table.seal();
        }
        if let Some(place) = self.chosen_place() {
            let take = move |this: &mut Self, cx: &mut Context| {
                cx.close();
                cx.send(Order::Show(Box::new(this.rows[place].hint.clone())));
            };
            table.on(Action::Confirm, take).footer("take");
            let read =
                move |this: &mut Self, cx: &mut Context| cx.open(Tour::of_step(&this.rows[place].hint).in_game(None));
            table.on(Action::Hint, read).also([Action::HintForward]).named("Read its proof").footer("proof");
        }
        table
            .on(Action::Filter, |this, _| this.is_typing = true)
            .named("Filter by cell, digit or name")
            .footer("filter");
        table
            .on(Action::NextPart, |this, _| this.toggle(Query::FINISHES))
            .named("Only steps that finish")
            .footer("finishes");
        let ways = self.groups.get(self.menu.index).map_or(1, Vec::len);
        table.on(Action::Right, move |this, _| this.way = (this.way + 1) % ways).when(ways > 1).footer("other way");
        table.on(Action::Left, move |this, _| this.way = (this.way + ways - 1) % ways).when(ways > 1);
        table.on(Action::Sort, Self::sort).also([Action::Toggle]).footer("sort");
        table.digits(|this, _, digit| this.toggle(&digit.to_string())).named("Only steps on a digit");
    }

    fn handle(&mut self, cx: &mut Context, input: &Input) -> bool {
        let (count, before) = (self.groups.len(), self.menu.index);
        match *input {
            Input::Mouse(Gesture::Click, Target::Cell(cell, _)) => self.toggle(&cell.to_string()),
            _ if self.is_typing && self.filter.edit(input) => self.arrange(None),
            _ if self.menu.handle(cx, input, count) => self.way *= usize::from(self.menu.index == before),
            _ => return false,
        }
        true
    }

    fn poll(&mut self, cx: &mut Context) {
        if self.feed.is_stale(cx) {
            *self = Self::new(cx, &self.preview.start);
        }
        let news = self.feed.take(cx);
        if !news.is_empty() {
            // Once the player has chosen a row, it stays chosen while others arrive around it.
            let kept = self.chosen_place().filter(|_| (self.menu.index, self.way) != (0, 0));
            self.rows.extend(news);
            self.arrange(kept);
        }
        self.preview.show(self.chosen_place().map(|place| &self.rows[place].hint));
    }

    fn draw(&self, cx: &Context, canvas: &mut Canvas, area: Rect) {
        let pane = self.preview.draw(cx, canvas, area);
        let mut head = Prose::new(cx, pane);
        head.heading(&format!("{} {}", self.groups.len(), agree(self.groups.len(), "result", "results")));
        if self.is_working() {
            head.working("Looking for more")
        } else {
            head.muted(&self.summary())
        };
        let rest = head.draw(canvas, pane);
        if self.is_typing {
            self.filter.draw(canvas, Rect { height: 1, ..rest }, "r4c5 7 wing finishes");
        } else if !self.filter.text().is_empty() {
            Prose::new(cx, rest)
                .plain(&format!("Only: {}", self.filter.text()))
                .draw(canvas, Rect { height: 1, ..rest });
        }
        let (list, foot) = layout::split_bottom(layout::below(rest, 1), FOOT);
        let cells =
            |index: usize| row::cells(cx, &self.rows[self.groups[index][0]], list.width, self.groups[index].len() - 1);
        self.menu.draw(canvas, list, self.groups.len(), cells);
        if let Some(row) = self.chosen_place().map(|place| &self.rows[place]) {
            let (length, ways) = (route::length(row.hint.step()), self.groups[self.menu.index].len());
            let among = if ways > 1 { format!("{length}, way {}/{ways}", self.way + 1) } else { length.to_string() };
            row::describe(cx, canvas, foot, row, &among);
        }
    }

    fn title(&self) -> String {
        "All steps".into()
    }

    fn cover(&self) -> Cover {
        Cover::Board
    }

    fn is_working(&self) -> bool {
        self.feed.is_running()
    }

    fn takes_text(&self) -> bool {
        self.is_typing
    }
}
