//! Every technique, in the order in which the tutor tries them.

use std::fmt;
use std::str::FromStr;

use super::counting::exocet;
use super::uniqueness::{self, bug, escape};
use super::{CONTINUE, Difficulty, Family, Flow, Level, Report, Scene};
use super::{als, chain, coloring, counting, fish, forcing, impossible, intersection, named_wing, overlay};
use super::{single, single_digit, subset, wing};
use crate::engine::grid::HouseSet;
use crate::engine::spelling::unknown;

/// A release that added techniques. A file that names one cannot be read by an earlier release.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Release {
    First,
    Second,
}

struct Row {
    id: &'static str,
    name: &'static str,
    family: Family,
    level: Level,
    difficulty: Difficulty,
    since: Release,
    prerequisites: &'static [Technique],
    finder: fn(&Scene, &mut Report) -> Flow,
}

/// A row is: variant, id, name, family, level, difficulty in tenths, the release that brought it, prerequisites, and
/// the finder with its parameters. The finder is called with the scene and the report before those.
macro_rules! catalog {
    ($(
        $variant:ident $id:literal $name:literal $family:ident $level:ident $tenths:literal $since:ident [$($needs:ident)*]
        => $module:ident::$finder:ident($($parameter:expr),*);
    )*) => {
        /// A way to make progress. Techniques compare in the tutor's order, easiest first.
        ///
        /// Displays as its name, and parses and serializes as its id.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Technique {
            $(#[doc = $name] $variant,)*
        }

        impl Technique {
            /// The whole catalog, easiest first.
            pub const ALL: &[Self] = &[$(Self::$variant),*];
        }

        const ROWS: &[Row] = &[$(Row {
            id: $id,
            name: $name,
            family: Family::$family,
            level: Level::$level,
            difficulty: Difficulty::from_tenths($tenths),
            since: Release::$since,
            prerequisites: &[$(Technique::$needs),*],
            finder: |scene, report| $module::$finder(scene, report $(, $parameter)*),
        }),*];
    };
}

// A ring or a double link comes just before the open form that it closes, although it is learnt
// after it: otherwise the tutor would show only a part of what the pattern removes.
// A Sue de Coq can often be read as an almost locked pair or triple, and comes first to keep its name.
catalog! {
    FullHouse "full-house" "Full House" Single Easy 10 First [] => single::full_houses();
    HiddenSingle "hidden-single" "Hidden Single" Single Easy 15 First [FullHouse] => single::hidden();
    NakedSingle "naked-single" "Naked Single" Single Easy 20 First [HiddenSingle] => single::naked();
    Pointing "pointing" "Locked Candidates: Pointing" Intersection Medium 24 First [HiddenSingle]
        => intersection::find(HouseSet::BOXES);
    Claiming "claiming" "Locked Candidates: Claiming" Intersection Medium 25 First [Pointing]
        => intersection::find(HouseSet::LINES);
    NakedPair "naked-pair" "Naked Pair" Subset Medium 27 First [NakedSingle] => subset::naked(2);
    HiddenPair "hidden-pair" "Hidden Pair" Subset Medium 30 First [NakedPair] => subset::hidden(2);
    NakedTriple "naked-triple" "Naked Triple" Subset Medium 32 First [NakedPair] => subset::naked(3);
    HiddenTriple "hidden-triple" "Hidden Triple" Subset Medium 34 First [HiddenPair NakedTriple] => subset::hidden(3);
    XWing "x-wing" "X-Wing" Fish Hard 36 First [Claiming] => fish::basic(2);
    RemotePair "remote-pair" "Remote Pair" Chain Hard 37 First [NakedPair] => chain::remote_pairs();
    Skyscraper "skyscraper" "Skyscraper" SingleDigit Hard 37 First [XWing] => single_digit::turbots();
    TwoStringKite "two-string-kite" "2-String Kite" SingleDigit Hard 38 First [Skyscraper] => single_digit::turbots();
    TurbotFish "turbot-fish" "Turbot Fish" SingleDigit Hard 39 First [TwoStringKite] => single_digit::turbots();
    XyWing "xy-wing" "XY-Wing" Wing Hard 40 First [NakedPair] => wing::pincers(2);
    UniqueRectangle1 "unique-rectangle-1" "Unique Rectangle Type 1" Uniqueness Hard 41 First [NakedPair]
        => uniqueness::rectangles(escape::one_cell);
    XyzWing "xyz-wing" "XYZ-Wing" Wing Hard 42 First [XyWing] => wing::pincers(3);
    NakedQuad "naked-quad" "Naked Quad" Subset Hard 43 First [NakedTriple] => subset::naked(4);
    Swordfish "swordfish" "Swordfish" Fish Hard 44 First [XWing] => fish::basic(3);
    UniqueRectangle2 "unique-rectangle-2" "Unique Rectangle Type 2" Uniqueness Hard 45 First [UniqueRectangle1 Pointing]
        => uniqueness::rectangles(escape::one_digit_in_a_house);
    UniqueRectangle4 "unique-rectangle-4" "Unique Rectangle Type 4" Uniqueness Hard 46 First [UniqueRectangle1]
        => uniqueness::rectangles(escape::locked);
    EmptyRectangle "empty-rectangle" "Empty Rectangle" SingleDigit Expert 48 First [TwoStringKite Pointing]
        => single_digit::empty_rectangles();
    WWing "w-wing" "W-Wing" Wing Expert 49 First [XyWing Skyscraper] => wing::w_wing();
    FinnedXWing "finned-x-wing" "Finned X-Wing" Fish Expert 50 First [XWing] => fish::finned(2);
    SashimiXWing "sashimi-x-wing" "Sashimi X-Wing" Fish Expert 51 First [FinnedXWing] => fish::sashimi(2);
    HiddenQuad "hidden-quad" "Hidden Quad" Subset Expert 52 First [HiddenTriple NakedQuad] => subset::hidden(4);
    Jellyfish "jellyfish" "Jellyfish" Fish Expert 53 First [Swordfish] => fish::basic(4);
    SimpleColoring "simple-coloring" "Simple Coloring" Coloring Expert 54 First [TurbotFish] => coloring::simple();
    AvoidableRectangle "avoidable-rectangle" "Avoidable Rectangle" Uniqueness Expert 55 First [UniqueRectangle2]
        => uniqueness::avoidable_rectangles();
    BugPlusOne "bug-plus-one" "BUG+1" Uniqueness Expert 56 First [NakedPair] => bug::find_one();
    UniqueRectangle3 "unique-rectangle-3" "Unique Rectangle Type 3" Uniqueness Expert 57 First [UniqueRectangle2 NakedTriple]
        => uniqueness::rectangles(escape::subset);
    UniqueRectangle5 "unique-rectangle-5" "Unique Rectangle Type 5" Uniqueness Expert 57 First [UniqueRectangle2]
        => uniqueness::rectangles(escape::one_digit_across);
    UniqueRectangle6 "unique-rectangle-6" "Unique Rectangle Type 6" Uniqueness Expert 58 First [UniqueRectangle4 XWing]
        => uniqueness::rectangles(escape::x_wing);
    HiddenRectangle "hidden-rectangle" "Hidden Rectangle" Uniqueness Expert 58 First [UniqueRectangle4]
        => uniqueness::rectangles(escape::hidden);
    BugPlusN "bug-plus-n" "BUG+n" Uniqueness Expert 58 First [BugPlusOne] => bug::find_several();
    FinnedSwordfish "finned-swordfish" "Finned Swordfish" Fish Expert 59 First [Swordfish FinnedXWing] => fish::finned(3);
    SashimiSwordfish "sashimi-swordfish" "Sashimi Swordfish" Fish Expert 59 First [FinnedSwordfish SashimiXWing]
        => fish::sashimi(3);
    MultiColoring "multi-coloring" "Multi-Coloring" Coloring Expert 60 First [SimpleColoring] => coloring::multi();
    XChain "x-chain" "X-Chain" Chain Expert 60 First [TurbotFish] => chain::of_one_digit();
    WxyzWing "wxyz-wing" "WXYZ-Wing" Wing Expert 61 First [XyzWing] => wing::wxyz();
    MWing "m-wing" "M-Wing" Wing Expert 61 Second [WWing] => named_wing::find();
    SWing "s-wing" "S-Wing" Wing Expert 61 Second [WWing] => named_wing::find();
    HWing "h-wing" "H-Wing" Wing Expert 62 Second [WWing] => named_wing::find();
    LWing "l-wing" "L-Wing" Wing Expert 62 Second [MWing] => named_wing::find();
    XyChain "xy-chain" "XY-Chain" Chain Expert 62 First [XyWing RemotePair] => chain::of_bivalue_cells();
    UniqueLoop "unique-loop" "Unique Loop" Uniqueness Master 63 First [UniqueRectangle4] => uniqueness::unique_loops();
    ExtendedRectangle "extended-rectangle" "Extended Unique Rectangle" Uniqueness Master 63 First [UniqueRectangle2 NakedTriple]
        => uniqueness::extended_rectangles();
    SueDeCoq "sue-de-coq" "Sue de Coq" Als Master 65 First [NakedTriple] => als::sue_de_coq();
    AlmostLockedPair "almost-locked-pair" "Almost Locked Pair" Als Master 65 Second [HiddenPair Pointing]
        => counting::almost_locked(2);
    AlmostLockedTriple "almost-locked-triple" "Almost Locked Triple" Als Master 65 Second [AlmostLockedPair HiddenTriple]
        => counting::almost_locked(3);
    Fireworks "fireworks" "Fireworks" Counting Master 66 Second [HiddenTriple Claiming] => counting::fireworks();
    ExtendedSueDeCoq "extended-sue-de-coq" "Extended Sue de Coq" Als Master 66 First [SueDeCoq] => als::extended_sue_de_coq();
    DoublyLinkedAlsXz "doubly-linked-als-xz" "Doubly Linked ALS-XZ" Als Master 66 First [AlsXz] => als::linked_pairs(2);
    AlsXz "als-xz" "ALS-XZ" Als Master 66 First [NakedTriple XyWing] => als::linked_pairs(1);
    FinnedJellyfish "finned-jellyfish" "Finned Jellyfish" Fish Master 68 First [Jellyfish FinnedSwordfish] => fish::finned(4);
    SashimiJellyfish "sashimi-jellyfish" "Sashimi Jellyfish" Fish Master 68 First [FinnedJellyfish SashimiSwordfish]
        => fish::sashimi(4);
    Medusa "3d-medusa" "3D Medusa" Coloring Master 69 First [SimpleColoring XyChain] => coloring::medusa();
    AicRing "aic-ring" "AIC Ring (Continuous Loop)" Chain Master 70 First [Aic] => chain::rings();
    Aic "aic" "Alternating Inference Chain" Chain Master 70 First [XChain XyChain] => chain::plain();
    BrokenWing "broken-wing" "Broken Wing" Impossible Master 71 Second [SimpleColoring] => impossible::broken_wings();
    BivalueOddagon "bivalue-oddagon" "Bivalue Oddagon" Impossible Master 72 Second [RemotePair] => impossible::oddagons();
    GroupedAic "grouped-aic" "Grouped AIC" Chain Master 73 First [Aic EmptyRectangle] => chain::grouped();
    AlsXyWing "als-xy-wing" "ALS-XY-Wing" Als Master 75 First [AlsXz] => als::xy_wings();
    AlsRing "als-ring" "ALS Ring" Als Master 76 First [AlsChain DoublyLinkedAlsXz] => als::rings();
    AlsChain "als-chain" "ALS Chain" Als Master 76 First [AlsXyWing XyChain] => als::chains();
    AlsAic "als-aic" "AIC with ALS" Chain Master 78 First [GroupedAic AlsXz] => chain::with_sets();
    DeathBlossom "death-blossom" "Death Blossom" Als Extreme 80 First [AlsXyWing] => als::blossoms();
    AlignedPairExclusion "aligned-pair-exclusion" "Aligned Pair Exclusion" Als Extreme 81 First [AlsXz]
        => als::aligned_pairs();
    AalsXz "aals-xz" "AALS-XZ" Als Extreme 82 First [DoublyLinkedAlsXz] => als::loose_pairs();
    FrankenFish "franken-fish" "Franken Fish" Fish Extreme 83 First [FinnedSwordfish] => fish::complex();
    MutantFish "mutant-fish" "Mutant Fish" Fish Extreme 84 First [FrankenFish] => fish::complex();
    KrakenFish "kraken-fish" "Kraken Fish" Fish Extreme 85 First [FinnedSwordfish Aic] => fish::kraken();
    Tridagon "tridagon" "Tridagon" Impossible Extreme 85 Second [BivalueOddagon NakedTriple] => impossible::tridagons();
    SkLoop "sk-loop" "SK Loop" Counting Extreme 85 Second [SueDeCoq] => counting::sk_loops();
    JuniorExocet "junior-exocet" "Junior Exocet" Counting Extreme 86 Second [Swordfish] => exocet::find();
    Nishio "nishio" "Nishio" Forcing Extreme 86 First [XChain] => forcing::nishio();
    PatternOverlay "pattern-overlay" "Pattern Overlay" Overlay Extreme 87 First [Nishio] => overlay::find();
    CellForcingChain "cell-forcing-chain" "Cell Forcing Chain" Forcing Extreme 88 First [Aic] => forcing::from_cells();
    HouseForcingChain "house-forcing-chain" "House Forcing Chain" Forcing Extreme 89 First [CellForcingChain]
        => forcing::from_houses();
    Msls "msls" "Multi-Sector Locked Set" Counting Extreme 90 Second [SkLoop] => counting::msls();
    ForcingNet "forcing-net" "Forcing Net" Forcing Extreme 93 First [HouseForcingChain Nishio] => forcing::nets();
    NestedForcingNet "nested-forcing-net" "Nested Forcing Net" Forcing Extreme 100 First [ForcingNet] => forcing::nested_nets();
}

impl Technique {
    const fn row(self) -> &'static Row {
        &ROWS[self as usize]
    }

    /// The name used on the command line, in JSON and in settings: `sue-de-coq`.
    pub const fn id(self) -> &'static str {
        self.row().id
    }

    /// The name for people: `Sue de Coq`.
    pub const fn name(self) -> &'static str {
        self.row().name
    }

    /// The level of a puzzle in which this is the hardest technique.
    pub const fn level(self) -> Level {
        self.row().level
    }

    pub(crate) const fn family(self) -> Family {
        self.row().family
    }

    pub(crate) const fn difficulty(self) -> Difficulty {
        self.row().difficulty
    }

    pub(crate) const fn since(self) -> Release {
        self.row().since
    }

    /// What to learn first.
    pub(crate) const fn prerequisites(self) -> &'static [Self] {
        self.row().prerequisites
    }

    /// Whether it holds only in a puzzle whose givens have exactly one solution.
    pub const fn assumes_uniqueness(self) -> bool {
        matches!(self.family(), Family::Uniqueness)
    }

    /// Whether its patterns are made of one digit's candidates.
    pub(crate) fn is_about_one_digit(self) -> bool {
        match self {
            Self::XChain | Self::SimpleColoring | Self::MultiColoring | Self::BrokenWing | Self::Nishio => true,
            Self::KrakenFish => false,
            _ => matches!(self.family(), Family::Single | Family::Intersection | Family::Fish | Family::SingleDigit),
        }
    }

    /// Runs its finder.
    pub(super) fn find(self, scene: &Scene, report: &mut Report) -> Flow {
        if self.assumes_uniqueness() && !scene.board.is_unique() {
            return CONTINUE;
        }
        (self.row().finder)(scene, report)
    }

    /// Whether ordinary hints try it. The others are slow, and chains and nets find what they find.
    pub(crate) const fn is_on_by_default(self) -> bool {
        !matches!(self, Self::FrankenFish | Self::MutantFish | Self::KrakenFish | Self::PatternOverlay | Self::AalsXz)
    }
}

/// An id that is not in the catalog.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct UnknownTechnique(String);

impl FromStr for Technique {
    type Err = UnknownTechnique;

    fn from_str(id: &str) -> Result<Self, UnknownTechnique> {
        let all = || Self::ALL.iter().copied();
        let found = all().find(|it| [it.id(), it.name()].iter().any(|name| name.eq_ignore_ascii_case(id)));
        found.ok_or_else(|| UnknownTechnique(unknown("technique", id, all().map(Self::id))))
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl serde::Serialize for Technique {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.id())
    }
}

impl<'de> serde::Deserialize<'de> for Technique {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_order_never_gets_easier() {
        for pair in Technique::ALL.windows(2) {
            assert!(pair[0].difficulty() <= pair[1].difficulty(), "{pair:?}");
            assert!(pair[0].level() <= pair[1].level(), "{pair:?}");
        }
    }

    #[test]
    fn no_prerequisite_is_harder() {
        for technique in Technique::ALL {
            assert!(technique.prerequisites().iter().all(|first| first.difficulty() <= technique.difficulty()));
        }
    }

    #[test]
    fn a_mistyped_id_gets_a_suggestion() {
        let error = "sue-de-cock".parse::<Technique>().unwrap_err();
        assert_eq!(error.to_string(), r#"there is no technique "sue-de-cock"; did you mean "sue-de-coq"?"#);
    }
}
