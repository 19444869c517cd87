//! The parts of a reply, in each forum's own markup.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "program", derive(clap::ValueEnum))]
pub enum Markup {
    /// For phpBB and other forums
    Bbcode,
    /// For Reddit, with each answer behind a spoiler tag
    Markdown,
    /// For mail and chat
    Plain,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Block {
    Verbatim(String),
    Open(String),
    Spoiler(String),
    /// A technique, and what it yields if that is to be told.
    Step {
        name: &'static str,
        result: String,
    },
    Grid {
        bare: String,
        marked: String,
    },
}

impl Markup {
    pub const ALL: &[Self] = &[Self::Bbcode, Self::Markdown, Self::Plain];

    pub const fn id(self) -> &'static str {
        match self {
            Self::Bbcode => "bbcode",
            Self::Markdown => "markdown",
            Self::Plain => "plain",
        }
    }

    pub const fn name(self) -> &'static str {
        match self {
            Self::Bbcode => "BBCode",
            Self::Markdown => "Markdown",
            Self::Plain => "plain text",
        }
    }

    /// Outside text, such as a title, with nothing in it that a forum would obey.
    pub fn inert(self, text: &str) -> String {
        match self {
            // BBCode has no escapes.
            Self::Bbcode => text.replace('[', "(").replace(']', ")"),
            Self::Markdown => escaped(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;"),
            Self::Plain => text.into(),
        }
    }

    pub(super) fn write(self, blocks: &[Block]) -> String {
        if let [Block::Verbatim(text)] = blocks {
            return text.clone();
        }
        // Markdown runs lines together unless an empty one parts them.
        let between = if self == Self::Markdown { "\n\n" } else { "\n" };
        blocks.iter().map(|block| self.block(block)).collect::<Vec<_>>().join(between) + "\n"
    }

    fn block(self, block: &Block) -> String {
        let after_name = |result: &str| if result.is_empty() { String::new() } else { format!(": {result}") };
        match (self, block) {
            (Self::Markdown, Block::Open(text)) => escaped(text),
            (Self::Markdown, Block::Spoiler(text)) => format!(">!{}!<", escaped(text)),
            (Self::Markdown, Block::Step { name, result }) => format!(">!**{name}**{}!<", escaped(&after_name(result))),
            // A block of code cannot be put behind a spoiler tag, so its marks are left out. Old Reddit has no fences.
            (Self::Markdown, Block::Grid { bare, .. }) => format!("    {}", bare.replace('\n', "\n    ")),
            (Self::Bbcode, Block::Step { name, result }) => format!("[b]{name}[/b]{}", after_name(result)),
            (Self::Bbcode, Block::Grid { marked, .. }) => format!("[code]\n{marked}\n[/code]"),
            (Self::Plain, Block::Step { name, result }) => format!("{name}{}", after_name(result)),
            (Self::Plain, Block::Grid { marked: text, .. })
            | (_, Block::Verbatim(text) | Block::Open(text) | Block::Spoiler(text)) => text.clone(),
        }
    }
}

/// Text that Markdown shows as it is, on one line: a spoiler ends with its paragraph.
fn escaped(text: &str) -> String {
    let mut safe = String::new();
    for symbol in text.split_whitespace().collect::<Vec<_>>().join(" ").chars() {
        safe.extend("\\*_[]^~`!".contains(symbol).then_some('\\').into_iter().chain([symbol]));
    }
    safe
}
