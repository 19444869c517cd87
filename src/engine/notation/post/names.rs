//! The names by which posters know the techniques.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::engine::notation::token::{Kind, Token, WEAK};
use crate::engine::technique::Technique::{self, *};
use crate::engine::technique::{Family, TechniqueSet};

/// `almost locked set xy wing`.
const MOST_WORDS: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Name {
    pub techniques: TechniqueSet,
    /// It is a pattern that a reader could look for by its name alone, as a chain or a net is not.
    pub is_searchable: bool,
}

const FINNED: [&[Technique]; 3] =
    [&[FinnedXWing, SashimiXWing], &[FinnedSwordfish, SashimiSwordfish], &[FinnedJellyfish, SashimiJellyfish]];
const SETS: &[Technique] = &[DoublyLinkedAlsXz, AlsXz, AlsXyWing, AlsRing, AlsChain];

/// Besides the ids and names of the catalog. Each is written in letters alone, and in the singular.
const PATTERNS: &[(&str, &[Technique])] = &[
    ("single nakedsingle hiddensingle fullhouse lastdigit", &[FullHouse, HiddenSingle, NakedSingle]),
    (
        "lockedcandidate pointing pointingpair pointingtriple claiming boxline boxlinereduction lineboxreduction \
         linebox interaction",
        &[Pointing, Claiming],
    ),
    ("lockedpair", &[NakedPair]),
    ("lockedtriple nakedtriplet", &[NakedTriple]),
    ("hiddentriplet", &[HiddenTriple]),
    ("nakedquadruple", &[NakedQuad]),
    ("hiddenquadruple", &[HiddenQuad]),
    ("finnedxwing sashimixwing finnedsashimixwing", FINNED[0]),
    ("finnedswordfish sashimiswordfish finnedsashimiswordfish", FINNED[1]),
    ("finnedjellyfish sashimijellyfish finnedsashimijellyfish", FINNED[2]),
    ("frankenxwing frankenswordfish frankenjellyfish", &[FrankenFish]),
    ("mutantxwing mutantswordfish mutantjellyfish", &[MutantFish]),
    ("kite stringkite twostringkite", &[TwoStringKite]),
    ("turbot turbotfish", &[Skyscraper, TwoStringKite, TurbotFish]),
    ("rectangleelimination", &[EmptyRectangle, Skyscraper, TwoStringKite, TurbotFish]),
    ("er", &[EmptyRectangle]),
    ("ywing", &[XyWing]),
    ("simplecolor simplecolour simplecolouring singleschain colorwrap colortrap", &[SimpleColoring]),
    ("coloring colouring", &[SimpleColoring, MultiColoring]),
    ("multicolor multicolour multicolouring", &[MultiColoring]),
    ("medusa dmedusa", &[Medusa]),
    ("xcycle", &[XChain]),
    ("bug bivalueuniversalgrave", &[BugPlusOne, BugPlusN]),
    ("hiddenur hiddenuniquerectangle", &[HiddenRectangle]),
    ("extendedur extendedrectangle", &[ExtendedRectangle]),
    ("sdc suedecoq", &[SueDeCoq, ExtendedSueDeCoq]),
    ("alsxz almostlockedsetxz", &[DoublyLinkedAlsXz, AlsXz]),
    ("alsxy almostlockedsetxywing", &[AlsXyWing]),
    ("almostlockedsetchain alsxychain almostlockedsetxychain", &[AlsChain]),
    ("ape", &[AlignedPairExclusion]),
    ("firework", &[Fireworks]),
    ("exocet jexocet", &[JuniorExocet]),
    ("trid thorshammer", &[Tridagon]),
    ("oddagon", &[BrokenWing, BivalueOddagon]),
    ("template pom", &[PatternOverlay]),
];

/// Names that say what kind of argument follows, and are none by themselves.
const KINDS: &[(&str, &[Technique])] = &[
    ("als almostlockedset", SETS),
    ("niceloop discontinuousloop continuousloop", &[Aic]),
    ("kraken krakenxwing krakenswordfish krakenfish forcingchain forcing memory", &[ForcingNet]),
];

static NAMES: LazyLock<HashMap<String, Name>> = LazyLock::new(|| {
    let letters = |text: &str| text.chars().filter(char::is_ascii_alphabetic).collect::<String>().to_lowercase();
    let mut names = HashMap::new();
    for &technique in Technique::ALL {
        let is_any_chain = [Aic, AicRing, GroupedAic, AlsAic].contains(&technique);
        let is_searchable = !is_any_chain && technique.family() != Family::Forcing;
        let name = Name { techniques: TechniqueSet::of(technique), is_searchable };
        names.extend([technique.id(), technique.name()].map(|spelling| (letters(spelling), name)));
    }
    let deadly: Vec<_> = Technique::ALL.iter().copied().filter(|it| it.assumes_uniqueness()).collect();
    let local: Vec<_> = deadly.iter().copied().filter(|it| ![BugPlusOne, BugPlusN].contains(it)).collect();
    let uniqueness = [(
        "ur aur uniquerectangle uniquerectangletype uniquenesstest uniqueness dp adp deadlypattern buglite mug",
        &local[..],
    )];
    for (rows, is_searchable) in [(PATTERNS, true), (&uniqueness[..], true), (KINDS, false)] {
        for (spellings, techniques) in rows {
            let name = Name { techniques: techniques.iter().copied().collect(), is_searchable };
            names.extend(spellings.split_whitespace().map(|spelling| (spelling.to_owned(), name)));
        }
    }
    names
});

/// Each name with the index of its first token and of the token after it. A name takes in its `type 2` and its `+1`.
pub fn find(tokens: &[Token]) -> Vec<(std::ops::Range<usize>, Name)> {
    let (mut found, mut at) = (Vec::new(), 0);
    while at < tokens.len() {
        let Some((length, name)) = longest(&tokens[at..]) else {
            at += 1;
            continue;
        };
        let start = at - numeral_before(&tokens[..at], &tokens[at]);
        at += length;
        at += variant(&tokens[at..], name);
        found.push((start..at, name));
    }
    found
}

fn longest(tokens: &[Token]) -> Option<(usize, Name)> {
    let (mut key, mut best) = (String::new(), None);
    let words = tokens.iter().enumerate().filter(|&(at, token)| at == 0 || token.kind != WEAK).take(MOST_WORDS);
    for (at, token) in words {
        let Kind::Word(word) = &token.kind else { break };
        key += word;
        let name = NAMES.get(&key).or_else(|| NAMES.get(key.strip_suffix('s')?));
        best = name.map(|&name| (at + 1, name)).or(best);
    }
    best
}

/// The tokens before a name that belong to it: `2-` String Kite, and `3` D Medusa.
fn numeral_before(before: &[Token], first: &Token) -> usize {
    match before {
        _ if !first.is_among(&["string", "d"]) => 0,
        [.., digit, dash] if digit.is_digits() && dash.kind == WEAK => 2,
        [.., digit] if digit.is_digits() => 1,
        _ => 0,
    }
}

fn variant(after: &[Token], name: Name) -> usize {
    let is_numbered =
        name.techniques.iter().any(Technique::assumes_uniqueness) || name.techniques.contains(MultiColoring);
    match after {
        [sign, number, ..] if number.is_digits() && (sign.kind == Kind::Plus || sign.is_among(&["type"])) => 2,
        [number, colon, ..]
            if is_numbered && number.is_digits() && number.span.len() == 1 && colon.kind == Kind::Colon =>
        {
            1
        }
        _ => 0,
    }
}
