//! Everything that a key can be bound to, with its place in the menu. Each screen says which of these it has.

use crate::engine::grid::Digit;

/// A heading of the menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuGroup {
    /// What only the screen on show has.
    Here,
    Stuck,
    Reasoning,
    Notes,
    Filters,
    Games,
    Learning,
    Program,
}

impl MenuGroup {
    pub const ALL: [Self; 8] = {
        use MenuGroup::*;
        [Here, Stuck, Reasoning, Notes, Filters, Games, Learning, Program]
    };

    /// The letter that opens it, and its name.
    pub const fn heading(self) -> (char, &'static str) {
        match self {
            Self::Here => ('t', "This screen"),
            Self::Stuck => ('h', "Help me"),
            Self::Reasoning => ('r', "My own reasoning"),
            Self::Notes => ('n', "Notes and colors"),
            Self::Filters => ('f', "Filters and jumps"),
            Self::Games => ('g', "Games"),
            Self::Learning => ('l', "Learn"),
            Self::Program => ('p', "Program"),
        }
    }
}

macro_rules! actions {
    (
        { $($plain:ident $plain_id:literal $plain_summary:literal $($plain_words:literal)?;)* }
        $($group:ident { $($variant:ident $id:literal $letter:literal $summary:literal $words:literal;)* })*
    ) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Action {
            $($plain,)*
            $($($variant,)*)*
        }

        impl Action {
            pub const ALL: &[Self] = &[$(Self::$plain,)* $($(Self::$variant,)*)*];

            /// The name used in settings.
            pub const fn id(self) -> &'static str {
                match self {
                    $(Self::$plain => $plain_id,)*
                    $($(Self::$variant => $id,)*)*
                }
            }

            pub const fn summary(self) -> &'static str {
                match self {
                    $(Self::$plain => $plain_summary,)*
                    $($(Self::$variant => $summary,)*)*
                }
            }

            /// Its group and letter in the menu. Moving, and what each screen names for itself, have none.
            pub const fn menu_place(self) -> Option<(MenuGroup, char)> {
                match self {
                    $(Self::$plain => None,)*
                    $($(Self::$variant => Some((MenuGroup::$group, $letter)),)*)*
                }
            }

            /// What else a player might call it.
            pub const fn everyday_words(self) -> &'static str {
                match self {
                    $(Self::$plain => concat!($($plain_words)?),)*
                    $($(Self::$variant => $words,)*)*
                }
            }
        }
    };
}

actions! {
    {
        Up "up" "Move up";
        Down "down" "Move down";
        Left "left" "Move left";
        Right "right" "Move right";
        Digit1 "digit-1" "Enter or note 1";
        Digit2 "digit-2" "Enter or note 2";
        Digit3 "digit-3" "Enter or note 3";
        Digit4 "digit-4" "Enter or note 4";
        Digit5 "digit-5" "Enter or note 5";
        Digit6 "digit-6" "Enter or note 6";
        Digit7 "digit-7" "Enter or note 7";
        Digit8 "digit-8" "Enter or note 8";
        Digit9 "digit-9" "Enter or note 9";
        Clear "clear" "Clear the cell" "erase delete remove rub out digit notes";
        Confirm "confirm" "Go on";
        HintBack "hint-back" "Go back";
        Back "back" "Leave";
        Menu "menu" "The menu";
        HintForward "hint-forward" "Read on";
        Toggle "toggle" "Mark or unmark";
        NextPart "next-part" "Next part";
        PreviousPart "previous-part" "Previous part";
        OpenLemma "open-lemma" "Unfold or fold";
        Sort "sort" "Sort";
        Skip "skip" "Skip";
        Yes "yes" "Yes";
        No "no" "No";
        ChainSet "chain-set" "Add a whole set";
        NextOpen "next-open" "Next open cell";
        PreviousOpen "previous-open" "Previous open cell";
        BoxUp "box-up" "Jump a box up";
        BoxDown "box-down" "Jump a box down";
        BoxLeft "box-left" "Jump a box left";
        BoxRight "box-right" "Jump a box right";
        SelectUp "select-up" "Select upward";
        SelectDown "select-down" "Select downward";
        SelectLeft "select-left" "Select to the left";
        SelectRight "select-right" "Select to the right";
        PageUp "page-up" "Page up";
        PageDown "page-down" "Page down";
    }
    Stuck {
        Hint "hint" 'h' "A hint, then more of it" "stuck help tip clue next move";
        Check "check" 'c' "Check my puzzle" "mistakes errors wrong correct right verify validate";
        Why "why" 'w' "Why? Ask about a digit" "explain reason prove proof";
        Hunt "hunt" 'f' "Help me find it" "guide search";
        Lesson "lesson" 't' "Teach me this technique" "learn tutorial explain";
        PlayIt "play-it" 'a' "Play it for me" "apply auto automatic basics easy";
        BasicsLevel "basics-level" 'b' "Choose what my basics are" "auto level easy";
        FillSingles "fill-singles" 's' "Fill in all singles" "auto automatic obvious";
        PlayOn "play-on" 'o' "Play on until it gets hard" "skip ahead auto solve finish";
        AllSteps "all-steps" 'l' "List every step there is now" "moves possible available options";
        SolutionPath "solution-path" 'p' "Show the way to the solution" "answer solve reveal give up short route walkthrough";
        Cracks "cracks" 'k' "Show what would crack it" "backdoors weak spots targets key removals stte";
        Hardest "hardest-step" 'd' "How hard is this puzzle?" "difficulty rating level needs";
        Review "review" 'r' "Review my moves" "analyse analyze replay history mistakes";
    }
    Reasoning {
        Claim "claim" 'p' "Is my pattern right?" "check judge wing fish found";
        Chain "chain" 'c' "Build a chain" "aic links eureka wing";
        WhatIf "what-if" 'w' "What if? Try a digit" "guess trial suppose assume bifurcate";
        Savepoint "savepoint" 's' "Set a savepoint" "bookmark checkpoint snapshot";
        Savepoints "savepoints" 'b' "Go back to a savepoint" "bookmarks checkpoints restore";
        CopySolution "copy-solution" 'm' "Copy my solution" "post share forum export";
        Shorthand "shorthand" 'n' "Forum shorthand on or off" "notation eureka";
    }
    Notes {
        Notes "notes" 'n' "Notes mode on or off" "pencil marks candidates small digits";
        FillNotes "fill-notes" 'a' "Fill in all candidates" "auto notes pencil marks";
        CornerMarks "corner-marks" 'c' "Corner marks on or off" "snyder pencil notes";
        Undo "undo" 'u' "Undo" "take back oops revert";
        Redo "redo" 'r' "Redo" "again";
        Select "select" 'v' "Select this cell, or not" "several multiple";
        ColorCells "color-cells" 'x' "Color cells" "colour paint highlight";
        ColorCandidate "color-candidate" 'd' "Color a candidate" "colour paint highlight";
        ClearColors "clear-colors" 'o' "Clear all colors" "colours";
    }
    Filters {
        Filter "filter" 'f' "Show where a digit can go" "highlight number";
        FilterMore "filter-more" 'm' "Add a digit to the filter" "highlight";
        FilterNext "filter-next" 'n' "Filter the next digit" "highlight";
        FilterPrevious "filter-previous" 'p' "Filter the previous digit" "highlight";
        Bivalue "bivalue" 'y' "Cells with two candidates" "pairs highlight";
        StrongLinks "strong-links" 's' "A digit's strong links" "conjugate pairs";
        PlaceFiltered "place-filtered" 'i' "Place the filtered digit" "enter insert";
        GoTo "go-to" 'g' "Go to a row and column" "jump cell";
        NextBox "next-box" 'b' "Next box" "jump block";
        PreviousBox "previous-box" 'v' "Previous box" "jump block";
    }
    Games {
        NewGame "new-game" 'n' "New game" "start play another puzzle level difficulty easier harder";
        Daily "daily" 'd' "Daily puzzles" "calendar streak best times records";
        Games "games" 's' "Saved games and collections" "load open resume continue library";
        Import "import" 'i' "Import a puzzle or picture" "paste open load file link photo screenshot scan";
        Paste "paste" 'v' "Import from the clipboard" "paste picture screenshot copied";
        TypeIn "type-in" 't' "Type a puzzle in" "enter own newspaper editor custom";
        Edit "edit" 'e' "Edit this puzzle" "mend fix typo givens change editor";
        Pause "pause" 'p' "Pause the clock" "stop timer break";
        Restart "restart" 'r' "Start again" "reset over clear retry";
        CopyPosition "copy-position" 'c' "Copy the position" "share export clipboard";
        CopyHint "copy-hint" 'h' "Copy this as a post" "share export clipboard forum";
        SavePicture "save-picture" 'b' "Save the board's picture" "screenshot image png export print";
    }
    Learning {
        WhatNext "what-next" 't' "Today's ten minutes" "learn study";
        Goal "goal" 'g' "Choose a goal" "learn placement test";
        Lessons "lessons" 'l' "Lessons" "learn course tutorial rules how to play";
        Practice "practice" 'p' "Practice" "drills exercises train quiz";
        Progress "progress" 'r' "My progress" "statistics stats score mastery";
    }
    Program {
        Home "home" 'h' "Home screen" "start main title";
        Settings "settings" 's' "Settings" "options preferences config";
        Techniques "techniques" 'u' "Techniques that hints use" "enable disable strategies";
        NextTheme "next-theme" 't' "Next theme" "dark light colors colours appearance";
        Help "help" 'k' "Keys and mouse" "shortcuts controls manual";
        Commands "commands" 'f' "Find a command" "search";
        Suspend "suspend" 'z' "Suspend to the shell" "background";
        Quit "quit" 'q' "Save and quit" "exit close leave";
    }
}

impl Action {
    pub const MOVES: [Self; 4] = [Self::Left, Self::Down, Self::Up, Self::Right];
    pub const BOX_JUMPS: [Self; 4] = [Self::BoxLeft, Self::BoxDown, Self::BoxUp, Self::BoxRight];
    pub const SELECTING_MOVES: [Self; 4] = [Self::SelectLeft, Self::SelectDown, Self::SelectUp, Self::SelectRight];

    pub fn of_digit(digit: Digit) -> Self {
        Self::ALL[Self::Digit1 as usize + digit.index()]
    }

    pub fn digit(self) -> Option<Digit> {
        Digit::all().find(|&digit| Self::of_digit(digit) == self)
    }
}
