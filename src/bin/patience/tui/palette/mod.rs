//! The style and the symbols for each thing that is drawn, as far as the terminal can show them.

mod shades;

use patience::faces::suit_ink;
use patience::session::{Settings, Theme};
use patience::wording::Tone;
use patience::{Card, Deck, Suit};
use ratatui::style::{Modifier, Style};
use ratatui::text::Span;

use shades::{INKS, ShadePair};

use crate::system::output::locale_has_utf8;

/// Parts of the `TERM` variable that show a terminal to have at least 256 colours.
const COLOURFUL_TERMS: [&str; 5] = ["256", "direct", "kitty", "alacritty", "foot"];

/// What tells the deck's colours apart on a terminal that shows none.
const MONOCHROME_INKS: [Modifier; 4] = [
    Modifier::empty(),
    Modifier::REVERSED,
    Modifier::UNDERLINED,
    Modifier::REVERSED.union(Modifier::UNDERLINED),
];

/// How many colours may be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColourDepth {
    /// None, as `NO_COLOR` asks.
    Monochrome,
    /// The original sixteen.
    Sixteen,
    /// The 256 of xterm.
    Indexed,
}

impl ColourDepth {
    /// What the environment variables say of the terminal.
    fn detect() -> Self {
        let variable = |name| std::env::var(name).unwrap_or_default();
        let term = variable("TERM");
        let is_colourful = COLOURFUL_TERMS.iter().any(|part| term.contains(part));
        if !variable("NO_COLOR").is_empty() {
            Self::Monochrome
        } else if is_colourful || !variable("COLORTERM").is_empty() || cfg!(windows) {
            Self::Indexed
        } else {
            Self::Sixteen
        }
    }
}

/// Whether a card stands out, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Highlight {
    /// It is drawn as usual.
    None,
    /// It is picked up, or a hint would pick it up.
    Held,
    /// The held cards can be put on it.
    Target,
    /// A mistake moved it, or put cards on it.
    Mistake,
}

/// Chooses styles and symbols from the terminal's abilities and the player's settings.
#[derive(Clone, Copy, Debug)]
pub struct Palette {
    /// How many colours may be used.
    depth: ColourDepth,
    /// Whether only ASCII may be used.
    ascii: bool,
    /// Whether each suit has a colour of its own.
    four_colours: bool,
    /// The player's choice of background for the board.
    theme: Theme,
}

impl Palette {
    /// A palette with the default theme.
    pub fn new(depth: ColourDepth, ascii: bool, four_colours: bool) -> Self {
        Self { depth, ascii, four_colours, theme: Theme::default() }
    }

    /// The palette for the terminal and the locale that the environment describes.
    pub fn detect(ascii: bool, four_colours: bool) -> Self {
        Self::new(ColourDepth::detect(), ascii || !locale_has_utf8(), four_colours)
    }

    /// The same with the player's theme, and with four colours if either this or the settings ask for them.
    pub fn with_settings(self, settings: Settings) -> Self {
        Self { theme: settings.theme(), four_colours: self.four_colours || settings.four_colours(), ..self }
    }

    /// Whether the terminal has the original sixteen colours and no more.
    pub fn has_only_sixteen_colours(self) -> bool {
        self.depth == ColourDepth::Sixteen
    }

    /// Whether only ASCII may be used.
    pub fn is_ascii(self) -> bool {
        self.ascii
    }

    /// Whichever of two forms of a symbol may be used.
    pub fn unicode_or_ascii<T>(self, unicode: T, ascii: T) -> T {
        if self.ascii { ascii } else { unicode }
    }

    /// A suit's symbol, if it has one that may be used and is one cell wide; or else its letter.
    pub fn suit_symbol(self, deck: &Deck, suit: Suit) -> char {
        match deck.suit_symbol(suit) {
            Some(symbol) if !self.ascii && Span::raw(symbol.to_string()).width() == 1 => symbol,
            _ => deck.suit_code(suit),
        }
    }

    /// A card's rank and suit, such as `10♥` or `10H`.
    pub fn card_label(self, deck: &Deck, card: Card) -> String {
        format!("{}{}", deck.rank_code(card.rank()), self.suit_symbol(deck, card.suit()))
    }

    /// The style of the board, and of what is written straight on it.
    pub fn board(self) -> Style {
        match self.theme {
            Theme::Green => self.style(shades::GREEN_BOARD),
            Theme::Blue => self.style(shades::BLUE_BOARD),
            Theme::Wine => self.style(shades::WINE_BOARD),
            // `Theme::Plain`, and any theme that has no colours here, keeps the terminal's own.
            _ => Style::reset(),
        }
    }

    /// The style of the outline of a place that has no card.
    pub fn empty_place(self, highlight: Highlight) -> Style {
        let faint = match self.theme {
            Theme::Green => shades::GREEN_OUTLINE,
            Theme::Blue => shades::BLUE_OUTLINE,
            Theme::Wine => shades::WINE_OUTLINE,
            // As in `board`, the rest have the terminal's own background.
            _ => shades::GREY_OUTLINE,
        };
        match highlight {
            Highlight::None if self.depth == ColourDepth::Indexed => self.board().fg(faint),
            Highlight::None => self.board(),
            Highlight::Held | Highlight::Target | Highlight::Mistake => self.card_face(highlight),
        }
    }

    /// The style of a face-up card and its edge.
    pub fn card_face(self, highlight: Highlight) -> Style {
        self.style(match highlight {
            Highlight::None => shades::CARD,
            Highlight::Held => shades::HELD_CARD,
            Highlight::Target => shades::TARGET_CARD,
            Highlight::Mistake => shades::MISTAKEN_CARD,
        })
    }

    /// The style of a face-down card: blue, except where the board is.
    pub fn card_back(self, highlight: Highlight) -> Style {
        match highlight {
            Highlight::None if self.theme == Theme::Blue => self.style(shades::RED_BACK),
            Highlight::None => self.style(shades::BLUE_BACK),
            Highlight::Held | Highlight::Target | Highlight::Mistake => self.card_face(highlight),
        }
    }

    /// The style in which a suit is printed. It has no background, and is laid over that of the card.
    pub fn ink(self, deck: &Deck, suit: Suit) -> Style {
        let names = INKS.map(|(name, _)| name);
        let (_, shade) = INKS[suit_ink(deck, suit, self.four_colours, &names)];
        match self.depth {
            ColourDepth::Indexed => Style::new().fg(shade.indexed()).bold(),
            ColourDepth::Sixteen => Style::new().fg(shade.basic()),
            ColourDepth::Monochrome => {
                let index = suit_ink(deck, suit, false, &names) % MONOCHROME_INKS.len();
                Style::new().bold().add_modifier(MONOCHROME_INKS[index])
            }
        }
    }

    /// The style of the bars above and below the board, and of the panels.
    pub fn bar(self) -> Style {
        self.style(shades::BAR)
    }

    /// The style of a key, a title or a figure on a bar or a panel.
    pub fn accent(self) -> Style {
        self.style(shades::ACCENT).bold()
    }

    /// The style of a panel's selected row, of the cursor, and of a target's caption.
    pub fn selected(self) -> Style {
        match self.depth {
            ColourDepth::Monochrome => Style::reset().reversed(),
            ColourDepth::Sixteen | ColourDepth::Indexed => self.style(shades::SELECTED),
        }
    }

    /// The style of a message.
    pub fn message(self, tone: Tone) -> Style {
        match tone {
            Tone::Good => self.style(shades::GOOD_NEWS).bold(),
            Tone::Bad | Tone::Refusal => self.style(shades::BAD_NEWS).bold(),
            // `Tone::Plain`, and any tone that has no colour here.
            _ => self.style(shades::PLAIN_NEWS),
        }
    }

    /// A style with these colours, as far as the terminal has them, and nothing else.
    fn style(self, shades: ShadePair) -> Style {
        let foreground = shades.foreground();
        let background = shades.background();
        match self.depth {
            ColourDepth::Indexed => Style::reset().fg(foreground.indexed()).bg(background.indexed()),
            ColourDepth::Sixteen => Style::reset().fg(foreground.basic()).bg(background.basic()),
            ColourDepth::Monochrome => Style::reset(),
        }
    }
}
