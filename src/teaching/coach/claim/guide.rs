//! Which techniques can be claimed, and what to mark for each.

use super::judge::{ClaimJudge, Ruling};
use super::rectangle::Type;
use super::{als, basic, bug, chain, coloring, deadly, empty_rectangle, fish, forcing, rectangle, sue_de_coq, wing};
use crate::engine::explain::Role;
use crate::engine::technique::Technique::{self, *};

/// One set of cells that a player is asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SetGuide {
    pub name: &'static str,
    /// The color in which to mark it.
    pub role: Role,
    pub optional: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Guide {
    /// What to mark, in a sentence or two.
    pub text: &'static str,
    pub sets: &'static [SetGuide],
    /// The techniques that a failed claim may have meant.
    pub(super) relatives: &'static [Technique],
    pub(super) conditions: fn(&mut ClaimJudge) -> Ruling,
}

const fn needed(name: &'static str, role: Role) -> SetGuide {
    SetGuide { name, role, optional: false }
}

const fn optional(name: &'static str, role: Role) -> SetGuide {
    SetGuide { name, role, optional: true }
}

/// What to offer a player who has named no technique.
pub const UNNAMED_SETS: &[SetGuide] = &[
    needed("cells", Role::Pivot),
    optional("second set", Role::SetA),
    optional("third set", Role::SetB),
    optional("fourth set", Role::SetC),
    optional("fifth set", Role::Fin),
];
const CELLS: &[SetGuide] = &[needed("cells", Role::Pivot)];
const TWO_SETS: &[SetGuide] = &[needed("set A", Role::SetA), needed("set B", Role::SetB)];
const SETS: &[SetGuide] = &[
    needed("set A", Role::SetA),
    needed("set B", Role::SetB),
    needed("set C", Role::SetC),
    optional("set D", Role::Pivot),
    optional("set E", Role::Fin),
];
const SECTORS: &[SetGuide] =
    &[needed("intersection", Role::Pivot), needed("line side", Role::SetA), needed("box side", Role::SetB)];
const BODY_AND_FINS: &[SetGuide] = &[needed("body", Role::Pivot), optional("fins", Role::Fin)];
const ENDS_AND_LINK: &[SetGuide] = &[needed("ends", Role::SetA), optional("strong link", Role::Pivot)];
const CORNERS_AND_SUBSET: &[SetGuide] = &[needed("corners", Role::Pivot), optional("subset", Role::SetB)];
const BOX_AND_LINK: &[SetGuide] = &[needed("box", Role::Pivot), needed("strong link", Role::SetA)];
const COLORS: &[SetGuide] = &[needed("color A", Role::SetA), optional("color B", Role::SetB)];
const FOUR_COLORS: &[SetGuide] = &[
    needed("color A", Role::SetA),
    optional("color B", Role::SetB),
    optional("color C", Role::SetC),
    optional("color D", Role::Pivot),
];
const CELLS_AND_SUBSET: &[SetGuide] = &[needed("cells", Role::Pivot), optional("subset", Role::SetB)];
const CELLS_AND_SETS: &[SetGuide] = &[
    needed("cells", Role::Pivot),
    optional("set A", Role::SetA),
    optional("set B", Role::SetB),
    optional("set C", Role::SetC),
];
const CASES_AND_CHAINS: &[SetGuide] = &[needed("cases", Role::Pivot), optional("chains", Role::SetA)];
const ODD_CELL: &[SetGuide] = &[optional("cell", Role::Pivot)];

const SINGLES: &[Technique] = &[HiddenSingle, NakedSingle];

const FISH: &[Technique] = &[XWing, Swordfish, Jellyfish, FinnedXWing, FinnedSwordfish, FinnedJellyfish];
const WINGS: &[Technique] = &[XyWing, XyzWing, WxyzWing, NakedTriple];
const RECTANGLES: &[Technique] = &[
    UniqueRectangle1,
    UniqueRectangle2,
    UniqueRectangle4,
    UniqueRectangle3,
    UniqueRectangle5,
    UniqueRectangle6,
    HiddenRectangle,
];

impl Guide {
    /// `None` for a technique that cannot be stated by marking cells.
    pub fn of(technique: Technique) -> Option<Self> {
        let guide = |text, sets, relatives, conditions| Self { text, sets, relatives, conditions };
        let corners = |conditions| guide("Mark the four corners.", CELLS, RECTANGLES, conditions);
        let (plain, finned) = (
            "Mark the cells where the digit can go in the fish's rows, or in its columns.",
            "Mark the cells where the digit can go in the fish's rows, or in its columns. The fins may be left out.",
        );
        Some(match technique {
            FullHouse | HiddenSingle => guide("Mark the cell.", CELLS, SINGLES, basic::single_place),
            NakedSingle => guide("Mark the cell.", CELLS, SINGLES, basic::single_digit),
            Pointing | Claiming => guide(
                "Mark the digit's two or three cells where a box and a line cross.",
                CELLS,
                &[Pointing, Claiming],
                basic::intersection,
            ),
            NakedPair | NakedTriple | NakedQuad | HiddenPair | HiddenTriple | HiddenQuad => {
                guide("Mark the cells of the subset.", CELLS, basic::SUBSETS, basic::subset)
            }
            XWing | Swordfish | Jellyfish => guide(plain, CELLS, FISH, fish::fish),
            FinnedXWing | SashimiXWing | FinnedSwordfish | SashimiSwordfish | FinnedJellyfish | SashimiJellyfish => {
                guide(finned, BODY_AND_FINS, FISH, fish::fish)
            }
            Skyscraper | TwoStringKite | TurbotFish => {
                guide("Mark the four cells of the two strong links.", CELLS, &[], chain::of_digit)
            }
            EmptyRectangle => guide(
                "Mark the digit's cells in the box, and the two cells of the strong link.",
                BOX_AND_LINK,
                &[],
                empty_rectangle::empty_rectangle,
            ),
            XyWing | XyzWing => guide("Mark the pivot and its two pincers.", CELLS, WINGS, wing::pincers),
            WxyzWing => guide("Mark the four cells.", CELLS, &[NakedQuad], wing::wxyz),
            WWing => guide(
                "Mark the two cells with the same pair. You may add the two cells of the strong link between them.",
                ENDS_AND_LINK,
                &[],
                wing::w_wing,
            ),
            UniqueRectangle3 => guide(
                "Mark the four corners. You may add the other cells of the naked subset.",
                CORNERS_AND_SUBSET,
                RECTANGLES,
                |judge| rectangle::rectangle(judge, Type::Three),
            ),
            UniqueRectangle1 => corners(|judge| rectangle::rectangle(judge, Type::One)),
            UniqueRectangle2 => corners(|judge| rectangle::rectangle(judge, Type::Two)),
            UniqueRectangle4 => corners(|judge| rectangle::rectangle(judge, Type::Four)),
            UniqueRectangle5 => corners(|judge| rectangle::rectangle(judge, Type::Five)),
            UniqueRectangle6 => corners(|judge| rectangle::rectangle(judge, Type::Six)),
            HiddenRectangle => corners(|judge| rectangle::rectangle(judge, Type::Hidden)),
            BugPlusOne => guide("Mark the one cell with three candidates.", ODD_CELL, &[], bug::bug),
            RemotePair | XyChain => guide("Mark the chain's cells, in any order.", CELLS, &[XyChain], chain::of_cells),
            XChain => guide("Mark the chain's cells, in any order.", CELLS, &[], chain::of_digit),
            Aic | AicRing => guide("Mark the chain's cells, in any order.", CELLS, &[Aic], chain::mixed),
            MWing | SWing | LWing | HWing => guide(
                "Mark the cells of the three strong links, in any order.",
                CELLS,
                &[WWing, Aic],
                chain::named_wing,
            ),
            GroupedAic => guide("Mark the chain's cells, with every cell of its groups.", CELLS, &[], chain::grouped),
            AlsAic => {
                guide("Mark the chain's cells, and each almost locked set apart.", CELLS_AND_SETS, &[], chain::grouped)
            }
            SimpleColoring => {
                guide("Mark the cells of each color, or all in one.", COLORS, &[MultiColoring], coloring::coloring)
            }
            MultiColoring => {
                guide("Mark the cells of both clusters.", FOUR_COLORS, &[SimpleColoring], coloring::coloring)
            }
            Medusa => guide("Color the candidates, or mark their cells.", CELLS, &[], coloring::coloring),
            AvoidableRectangle => guide("Mark the four corners, the filled ones too.", CELLS, &[], deadly::avoidable),
            UniqueLoop => guide(
                "Mark the loop's cells. You may add the other cells of a naked subset.",
                CELLS_AND_SUBSET,
                &[ExtendedRectangle],
                deadly::unique_loop,
            ),
            ExtendedRectangle => guide(
                "Mark the six cells. You may add the other cells of a naked subset.",
                CELLS_AND_SUBSET,
                &[UniqueLoop],
                deadly::extended_rectangle,
            ),
            BugPlusN => {
                guide("Mark the cells that have more than two candidates.", CELLS, &[BugPlusOne], deadly::grave)
            }
            CellForcingChain => guide(
                "Mark the cell whose candidates are the cases, and then the cells of the chains from them.",
                CASES_AND_CHAINS,
                &[HouseForcingChain],
                forcing::forcing_chain,
            ),
            HouseForcingChain => guide(
                "Mark a digit's places in one house, and then the cells of the chains from them.",
                CASES_AND_CHAINS,
                &[CellForcingChain],
                forcing::forcing_chain,
            ),
            AlsXz | DoublyLinkedAlsXz => {
                guide("Mark the cells of each almost locked set. A cell may be in both.", TWO_SETS, &[AlsXz], als::pair)
            }
            AlsXyWing | AlsChain | AlsRing => {
                guide("Mark the cells of each almost locked set, in any order.", SETS, &[AlsChain], als::chain)
            }
            SueDeCoq | ExtendedSueDeCoq => guide(
                "Mark the cells where the line crosses the box, then the side in the line, then the side in the box.",
                SECTORS,
                &[ExtendedSueDeCoq],
                sue_de_coq::sue_de_coq,
            ),
            AlmostLockedPair | AlmostLockedTriple => super::beyond::ALMOST_LOCKED,
            Fireworks => super::beyond::FIREWORKS,
            SkLoop => super::beyond::SK_LOOP,
            Msls => super::beyond::MSLS,
            JuniorExocet => super::beyond::EXOCET,
            BrokenWing => super::beyond::BROKEN_WING,
            BivalueOddagon => super::beyond::ODDAGON,
            Tridagon => super::beyond::TRIDAGON,
            DeathBlossom | AlignedPairExclusion | AalsXz | FrankenFish | MutantFish | KrakenFish | Nishio
            | PatternOverlay | ForcingNet | NestedForcingNet => return None,
        })
    }

    /// The techniques that can be claimed, easiest first.
    pub fn techniques() -> impl Iterator<Item = Technique> {
        Technique::ALL.iter().copied().filter(|&technique| Self::of(technique).is_some())
    }
}
