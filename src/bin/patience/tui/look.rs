//! The colours and the signs that the terminal can show.

use patience::faces::suit_ink;
use patience::session::{Settings, Theme};
use patience::wording::Tone;
use patience::{Card, Deck, Suit};
use ratatui::style::{Color, Modifier, Style};
use ratatui::text::Span;

use crate::system::output::locale_has_utf8;

/// The inks of the suits, each as one of 256 colours and as one of 16, all dark enough for a white card.
const INKS: [(&str, u8, Color); 11] = [
    ("black", 16, Color::Black),
    ("red", 160, Color::Red),
    ("blue", 20, Color::Blue),
    ("green", 28, Color::Green),
    ("magenta", 127, Color::Magenta),
    ("cyan", 30, Color::Cyan),
    ("yellow", 136, Color::Yellow),
    ("grey", 242, Color::DarkGray),
    ("orange", 166, Color::Magenta),
    ("purple", 55, Color::LightMagenta),
    ("brown", 94, Color::LightRed),
];

/// What tells the deck's colours apart where there are none.
const EMPHASES: [Modifier; 4] = [
    Modifier::empty(),
    Modifier::REVERSED,
    Modifier::UNDERLINED,
    Modifier::REVERSED.union(Modifier::UNDERLINED),
];

/// How many colours the terminal has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colours {
    /// None that may be used.
    None,
    /// The original sixteen.
    Sixteen,
    /// At least 256.
    Many,
}

/// Why a card stands out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// It does not.
    None,
    /// It is picked up, or a hint would pick it up.
    Held,
    /// It takes the cards that are held.
    Target,
}

/// How the table is drawn.
#[derive(Clone, Copy, Debug)]
pub struct Look {
    /// The colours that there are.
    colours: Colours,
    /// Whether only ASCII may be used.
    ascii: bool,
    /// Whether each suit has a colour of its own.
    four_colours: bool,
    /// The cloth.
    theme: Theme,
}

impl Look {
    /// The look for these colours and signs.
    pub fn new(colours: Colours, ascii: bool, four_colours: bool) -> Self {
        Self { colours, ascii, four_colours, theme: Theme::default() }
    }

    /// The look that the environment allows.
    pub fn detect(ascii: bool, four_colours: bool) -> Self {
        let value = |name| std::env::var(name).unwrap_or_default();
        let has_many =
            ["256", "direct", "kitty", "alacritty", "foot"].iter().any(|word| value("TERM").contains(word));
        let colours = if !value("NO_COLOR").is_empty() {
            Colours::None
        } else if has_many || !value("COLORTERM").is_empty() || cfg!(windows) {
            Colours::Many
        } else {
            Colours::Sixteen
        };
        Self::new(colours, ascii || !locale_has_utf8(), four_colours)
    }

    /// The same with the player's choices.
    pub fn with(self, settings: Settings) -> Self {
        Self { theme: settings.theme(), four_colours: self.four_colours || settings.four_colours(), ..self }
    }

    /// Whether the terminal has only sixteen colours.
    pub fn has_only_sixteen(self) -> bool {
        self.colours == Colours::Sixteen
    }

    /// Whether only ASCII may be used.
    pub fn is_ascii(self) -> bool {
        self.ascii
    }

    /// The first of two signs, or the second where only ASCII may be used.
    pub fn sign<T>(self, unicode: T, ascii: T) -> T {
        if self.ascii { ascii } else { unicode }
    }

    /// A suit's sign, if it has one that fills one cell, or else its letter.
    pub fn suit(self, deck: &Deck, suit: Suit) -> char {
        let fits = |symbol: &char| !self.ascii && Span::raw(symbol.to_string()).width() == 1;
        deck.suit_symbol(suit).filter(fits).unwrap_or(deck.suit_code(suit))
    }

    /// A card's rank and suit.
    pub fn label(self, deck: &Deck, card: Card) -> String {
        format!("{}{}", deck.rank_code(card.rank()), self.suit(deck, card.suit()))
    }

    /// The cloth, and what is written on it.
    pub fn cloth(self) -> Style {
        match self.theme {
            Theme::Green => self.style((194, Color::Black), (22, Color::Green)),
            Theme::Blue => self.style((189, Color::White), (17, Color::Blue)),
            Theme::Wine => self.style((224, Color::White), (52, Color::Magenta)),
            _ => Style::reset(),
        }
    }

    /// The outline of a place that has no card.
    pub fn outline(self, mark: Mark) -> Style {
        let faint = match self.theme {
            Theme::Green => 71,
            Theme::Blue => 67,
            Theme::Wine => 131,
            _ => 244,
        };
        match mark {
            Mark::None if self.colours == Colours::Many => self.cloth().fg(Color::Indexed(faint)),
            Mark::None => self.cloth(),
            _ => self.paper(mark),
        }
    }

    /// The face of a card, and its edge.
    pub fn paper(self, mark: Mark) -> Style {
        match mark {
            Mark::None => self.style((247, Color::DarkGray), (231, Color::White)),
            Mark::Held => self.style((130, Color::Black), (228, Color::LightYellow)),
            Mark::Target => self.style((31, Color::Black), (159, Color::LightCyan)),
        }
    }

    /// The back of a card.
    pub fn back(self) -> Style {
        match self.theme {
            Theme::Blue => self.style((217, Color::White), (124, Color::Red)),
            _ => self.style((153, Color::White), (25, Color::Blue)),
        }
    }

    /// What a suit is printed in.
    pub fn ink(self, deck: &Deck, suit: Suit) -> Style {
        let names = INKS.map(|(name, ..)| name);
        let (_, many, few) = INKS[suit_ink(deck, suit, self.four_colours, &names)];
        match self.colours {
            Colours::Many => Style::new().fg(Color::Indexed(many)).bold(),
            Colours::Sixteen => Style::new().fg(few),
            Colours::None => {
                Style::new().bold().add_modifier(EMPHASES[suit_ink(deck, suit, false, &names) % 4])
            }
        }
    }

    /// The bars above and below the table, and the panels.
    pub fn bar(self) -> Style {
        self.style((253, Color::Gray), (234, Color::Black))
    }

    /// A key, a heading or a figure on a bar.
    pub fn accent(self) -> Style {
        self.style((221, Color::LightYellow), (234, Color::Black)).bold()
    }

    /// The row of a panel that is chosen.
    pub fn chosen(self) -> Style {
        match self.colours {
            Colours::None => Style::reset().reversed(),
            _ => self.style((16, Color::Black), (221, Color::LightYellow)),
        }
    }

    /// A message on a bar.
    pub fn tone(self, tone: Tone) -> Style {
        match tone {
            Tone::Good => self.style((120, Color::LightGreen), (234, Color::Black)).bold(),
            Tone::Bad | Tone::Refusal => self.style((210, Color::LightRed), (234, Color::Black)).bold(),
            _ => self.style((231, Color::White), (234, Color::Black)),
        }
    }

    /// One colour on another, each given as one of 256 and as one of 16.
    fn style(self, ink: (u8, Color), ground: (u8, Color)) -> Style {
        match self.colours {
            Colours::Many => Style::reset().fg(Color::Indexed(ink.0)).bg(Color::Indexed(ground.0)),
            Colours::Sixteen => Style::reset().fg(ink.1).bg(ground.1),
            Colours::None => Style::reset(),
        }
    }
}
