//! Searching one digit's places: for fish, and for two links that meet.

use super::stage::{HuntStage, Method, Site, fit, places_by_house, require};
use crate::engine::explain::Role;
use crate::engine::explain::words::{and, count, houses, number};
use crate::engine::grid::{Board, CellSet, Digit, House, HouseKind, HouseSet};
use crate::engine::technique::fish::Fish;
use crate::engine::technique::single_digit::Pattern as Links;
use crate::engine::technique::{Pattern, Step, Technique};
use crate::teaching::coach::conditions::{all_places, having, strong_link};
use crate::teaching::course::question::Reply::{self, Cells};

pub const FISH: Method = Method::listed(fish_trails, fish);
pub const LINKS: Method = Method::listed(link_trails, links);

/// A fin lies in one box, so a line may have this many places besides the fish's own.
const MOST_FINS: usize = 3;

fn fish_trails(board: &Board, step: &Step) -> Vec<Vec<Reply>> {
    let Pattern::Fish(pattern) = &step.pattern else { return Vec::new() };
    let (places, fins) = (pattern.fish.places(board), pattern.fish.fins(board));
    let from = |base: House| {
        let fins = (!fins.is_empty()).then_some(Cells(fins));
        [Reply::Digit(pattern.fish.digit), Cells(places & base.cells()), Cells(places)]
            .into_iter()
            .chain(fins)
            .collect()
    };
    pattern.fish.bases.iter().map(from).collect()
}

fn fish(site: &Site) -> Option<HuntStage> {
    let (board, technique, Pattern::Fish(pattern)) = (site.board, site.technique(), &site.step.pattern) else {
        return None;
    };
    let (fish, fins) = (pattern.fish, pattern.fish.fins(&board));
    let (size, many) = (fish.bases.len(), number(fish.bases.len()).to_string());
    let (base, cover, cover_lines) = match fish.bases.is_subset(HouseSet::ROWS) {
        true => ("row", "column", HouseSet::COLUMNS),
        false => ("column", "row", HouseSet::ROWS),
    };
    let but = if fins.is_empty() { "" } else { ", but for a fin in one box" };
    let stage = match *site.picks {
        [] => {
            let barren = move |digit| {
                format!("No {} lines hold their {digit}s in {0} crossing lines to any effect.", number(size))
            };
            return Some(
                HuntStage::each_digit(board, barren)
                    .asking("Pick a digit to look at.", "Look for lines with few places for it."),
            );
        }
        [Reply::Digit(digit)] => first_base(board, digit, size + if fins.is_empty() { 0 } else { MOST_FINS }),
        [Reply::Digit(digit), Cells(first)] => {
            let check = move |cells| {
                having(&board, digit, cells)?;
                let said = format!("Each of these {} needs a {digit} from the marked cells.", count(size, base));
                Ok(fit(said, "").claiming(technique, [cells], digit.into()))
            };
            HuntStage::cells(Role::Pivot, check).growing_from(first).asking(
                format!(
                    "Add all the {digit}s of {} more, so that they keep to {many} {cover}s{but}.",
                    count(size - 1, base)
                ),
                format!("Go down the {cover}s of the marked cells, to other {base}s with few {digit}s."),
            )
        }
        _ if site.is_complete => fish_result(fish, fins),
        [_, _, Cells(places)] => {
            let check = move |cells: CellSet| {
                require(cells.is_subset(places), || "A fin is one of the marked cells.".into())?;
                require(cells.common_houses().intersects(HouseSet::BOXES), || "The fins must share one box.".into())?;
                let lines = (places - cells).houses() & cover_lines;
                require(lines.len() <= size, || {
                    format!("The other cells still lie in {}.", count(lines.len(), cover))
                })?;
                Ok(fit(
                    format!("Without them, the rest keep to {}.", houses(lines)),
                    "But nothing there sees every fin.",
                ))
            };
            HuntStage::cells(Role::Fin, check).growing().asking(
                format!("Which cells stick out of the {many} {cover}s? Mark these fins."),
                "They share a box with a corner of the fish.",
            )
        }
        _ => return None,
    };
    Some(stage.about(fish.digit))
}

fn first_base(board: Board, digit: Digit, most: usize) -> HuntStage {
    let check = move |cells: CellSet| {
        let line = all_places(&board, digit, cells, HouseSet::LINES)?;
        let places = count(cells.len(), "place");
        require(cells.len() <= most, || format!("The {digit} has {places} in {line}, which is too many."))?;
        Ok(fit(format!("The {digit} has {places} in {line}."), "But no parallel lines match it and remove anything."))
    };
    HuntStage::cells(Role::Pivot, check)
        .growing()
        .trying(places_by_house(&board, digit, HouseSet::LINES).map(Cells))
        .asking(
            format!("Find a row or a column with few places for {digit}. Mark them all."),
            "Start with the lines that have only two.",
        )
}

fn fish_result(fish: Fish, fins: CellSet) -> HuntStage {
    let (digit, covers) = (fish.digit, houses(fish.covers));
    let stage = HuntStage::result().within(fish.covers.cells()).lighting(Role::Fin, digit, fins);
    match fins.is_empty() {
        true => stage.asking(
            format!("These cells give {covers} their {digit}s. What goes?"),
            format!("Strike every other {digit} in {covers}."),
        ),
        false => stage.asking(
            format!("Either a fin is {digit}, or the fish fills {covers}. What goes either way?"),
            format!("Strike the other {digit}s of {covers} that see every fin."),
        ),
    }
}

fn link_trails(board: &Board, step: &Step) -> Vec<Vec<Reply>> {
    match step.pattern {
        Pattern::SingleDigit(Links::Turbot { digit, links: [a, b] }) => {
            [[a, b], [b, a]].map(|[a, b]| vec![Reply::Digit(digit), Cells(a.cells()), Cells(b.cells())]).into()
        }
        Pattern::SingleDigit(Links::EmptyRectangle { digit, link, block, .. }) => {
            vec![vec![Reply::Digit(digit), Cells(link.cells()), Cells(board.places(digit) & block.cells())]]
        }
        _ => Vec::new(),
    }
}

fn links(site: &Site) -> Option<HuntStage> {
    let (board, technique, Pattern::SingleDigit(pattern)) = (site.board, site.technique(), &site.step.pattern) else {
        return None;
    };
    Some(match (site.picks, *pattern) {
        ([], _) => HuntStage::each_digit(board, move |digit| {
            format!("The strong links on {digit} make no {technique} that removes anything.")
        })
        .asking("Pick a digit to look at.", "It needs houses in which it has exactly two places: strong links."),
        (&[Reply::Digit(digit)], _) => {
            let check = move |cells| {
                Ok(fit(strong_link(&board, digit, cells)?, format!("But it is part of no useful {technique}.")))
            };
            HuntStage::cells(Role::SetA, check)
                .about(digit)
                .trying(places_by_house(&board, digit, HouseSet::ALL).map(Cells))
                .asking(
                    format!("Find a house with exactly two places for {digit}. Mark both."),
                    "Go through the rows, then the columns, then the boxes.",
                )
        }
        (&[_, Cells(first)], Links::Turbot { digit, links }) => {
            let check = move |cells| {
                Ok(fit(strong_link(&board, digit, cells)?, "").claiming(technique, [first | cells], digit.into()))
            };
            let tip = match links[0].house.kind() == links[1].house.kind() {
                _ if links.iter().any(|link| link.house.kind() == HouseKind::Box) => {
                    "From each end, go to a cell in sight, and look at its houses."
                }
                true => "Look in the parallel lines, for one that has an end level with one of these.",
                false => "Look in the crossing lines, for one that has an end in the same box as one of these.",
            };
            HuntStage::cells(Role::SetB, check)
                .about(digit)
                .asking("Mark a second strong link, with one end that sees an end of the first.", tip)
        }
        (&[_, Cells(link)], Links::EmptyRectangle { digit, .. }) => bent_box(board, digit, link),
        (_, Links::Turbot { digit, links: [a, b] }) => HuntStage::result().about(digit).asking(
            format!("{} and {} cannot both be {digit}, so one of the far ends is. What goes?", a.inner, b.inner),
            format!("Strike the {digit}s that see both {}.", and([a.outer, b.outer])),
        ),
        (_, Links::EmptyRectangle { digit, link, exit, .. }) => {
            HuntStage::result().about(digit).within(exit.cells()).asking(
                format!("Either {} is {digit}, or the box has its {digit} in {exit}. What goes?", link.outer),
                format!("Strike the {digit} in {exit} that sees {}.", link.outer),
            )
        }
    })
}

fn bent_box(board: Board, digit: Digit, link: CellSet) -> HuntStage {
    let check = move |cells| {
        let block = all_places(&board, digit, cells, HouseSet::BOXES)?;
        let said = format!("The {digit}s of {block} keep to one row and one column.");
        Ok(fit(said, "").claiming(Technique::EmptyRectangle, [cells, link], digit.into()))
    };
    HuntStage::cells(Role::Pivot, check).about(digit).growing().asking(
        format!("Find a box whose {digit}s make an L, a T or a cross, with one arm pointing at an end of the link. Mark them."),
        "From each end of the link, look across it, into the other boxes.",
    )
}
