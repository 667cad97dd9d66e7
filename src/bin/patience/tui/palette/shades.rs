//! The colours by name, each for a terminal with 256 colours and for one with sixteen.

use ratatui::style::Color;

/// One colour, in both kinds of terminal.
#[derive(Clone, Copy, Debug)]
pub struct Shade {
    /// Its index among the 256 colours of xterm.
    index: u8,
    /// What stands in for it among the original sixteen.
    basic: Color,
}

impl Shade {
    /// The colour with this xterm index, and its stand-in.
    const fn new(index: u8, basic: Color) -> Self {
        Self { index, basic }
    }

    /// The colour for a terminal that has 256.
    pub fn indexed(self) -> Color {
        Color::Indexed(self.index)
    }

    /// The colour for a terminal that has sixteen.
    pub fn basic(self) -> Color {
        self.basic
    }
}

/// A foreground on a background.
#[derive(Clone, Copy, Debug)]
pub struct ShadePair {
    /// The colour of the characters.
    foreground: Shade,
    /// The colour behind them.
    background: Shade,
}

impl ShadePair {
    /// The colour of the characters.
    pub fn foreground(self) -> Shade {
        self.foreground
    }

    /// The colour behind them.
    pub fn background(self) -> Shade {
        self.background
    }
}

/// One shade on another.
const fn pair(foreground: Shade, background: Shade) -> ShadePair {
    ShadePair { foreground, background }
}

/// The board of the green theme.
pub const GREEN_BOARD: ShadePair = pair(Shade::new(194, Color::Black), Shade::new(22, Color::Green));
/// The board of the blue theme.
pub const BLUE_BOARD: ShadePair = pair(Shade::new(189, Color::White), Shade::new(17, Color::Blue));
/// The board of the wine theme.
pub const WINE_BOARD: ShadePair = pair(Shade::new(224, Color::White), Shade::new(52, Color::Magenta));

/// The faint outline of an empty place on the green board. Sixteen colours have none so faint.
pub const GREEN_OUTLINE: Color = Color::Indexed(71);
/// The same on the blue board.
pub const BLUE_OUTLINE: Color = Color::Indexed(67);
/// The same on the wine board.
pub const WINE_OUTLINE: Color = Color::Indexed(131);
/// The same on the terminal's own background, whether that is light or dark.
pub const GREY_OUTLINE: Color = Color::Indexed(244);

/// The edge and the face of an ordinary card: grey on white.
pub const CARD: ShadePair = pair(Shade::new(247, Color::DarkGray), Shade::new(231, Color::White));
/// A card that is held: yellow.
pub const HELD_CARD: ShadePair = pair(Shade::new(130, Color::Black), Shade::new(228, Color::LightYellow));
/// A card at either end of a mistake: pink.
pub const MISTAKEN_CARD: ShadePair =
    pair(Shade::new(124, Color::Black), Shade::new(224, Color::LightMagenta));
/// A card that takes the held ones: pale blue.
pub const TARGET_CARD: ShadePair = pair(Shade::new(31, Color::Black), Shade::new(159, Color::LightCyan));
/// The usual back of a card.
pub const BLUE_BACK: ShadePair = pair(Shade::new(153, Color::White), Shade::new(25, Color::Blue));
/// The back of a card on the blue board.
pub const RED_BACK: ShadePair = pair(Shade::new(217, Color::White), Shade::new(124, Color::Red));

/// The background of the bars and the panels.
const NEAR_BLACK: Shade = Shade::new(234, Color::Black);
/// The colour that draws the eye.
const GOLD: Shade = Shade::new(221, Color::LightYellow);
/// Ordinary text on a bar or a panel.
pub const BAR: ShadePair = pair(Shade::new(253, Color::Gray), NEAR_BLACK);
/// A key, a title or a figure on a bar or a panel.
pub const ACCENT: ShadePair = pair(GOLD, NEAR_BLACK);
/// A selected row, and the cursor.
pub const SELECTED: ShadePair = pair(Shade::new(16, Color::Black), GOLD);
/// A message that is neither good nor bad.
pub const PLAIN_NEWS: ShadePair = pair(Shade::new(231, Color::White), NEAR_BLACK);
/// A message of a win, or of the way to one.
pub const GOOD_NEWS: ShadePair = pair(Shade::new(120, Color::LightGreen), NEAR_BLACK);
/// A message of a loss, a warning or a refusal.
pub const BAD_NEWS: ShadePair = pair(Shade::new(210, Color::LightRed), NEAR_BLACK);

/// The inks of the suits, by the names that a deck may use. All are dark enough for a white card.
pub const INKS: [(&str, Shade); 11] = [
    ("black", Shade::new(16, Color::Black)),
    ("red", Shade::new(160, Color::Red)),
    ("blue", Shade::new(20, Color::Blue)),
    ("green", Shade::new(28, Color::Green)),
    ("magenta", Shade::new(127, Color::Magenta)),
    ("cyan", Shade::new(30, Color::Cyan)),
    ("yellow", Shade::new(136, Color::Yellow)),
    ("grey", Shade::new(242, Color::DarkGray)),
    ("orange", Shade::new(166, Color::Magenta)),
    ("purple", Shade::new(55, Color::LightMagenta)),
    ("brown", Shade::new(94, Color::LightRed)),
];
