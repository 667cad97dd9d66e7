//! Fitting a pile into the rows that there are, so that every face-up card can be read.

/// The height from which cards lie two rows apart, if there is room.
const TALL_CARD: usize = 7;

/// What one strip of a pile shows. A face-up card is known by its depth: 1 for the top card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strip {
    /// This many face-down cards.
    Backs(usize),
    /// One card.
    Card(usize),
    /// This card, and to its right the one that lies on it.
    Pair(usize),
    /// This many cards that are scrolled out of view.
    More(usize),
}

/// A pile, and the room for it.
#[derive(Clone, Copy, Debug)]
pub struct Fan {
    /// The face-down cards.
    down: usize,
    /// The face-up cards.
    up: usize,
    /// The rows that there are: at least three.
    rows: usize,
}

impl Fan {
    /// A pile of these cards in so many rows.
    pub fn new(down: usize, up: usize, rows: usize) -> Self {
        Self { down, up, rows }
    }

    /// Whether it must be scrolled, if this many cards fit side by side.
    pub fn overflows(self, abreast: usize) -> bool {
        self.up > abreast * (self.rows - self.down.min(1))
    }

    /// How many rows it can be scrolled.
    pub fn most_scroll(self, abreast: usize) -> usize {
        if self.overflows(abreast) { self.up.div_ceil(abreast) + 2 - self.rows } else { 0 }
    }

    /// The strips and their heights, from the bottom card on. Each way is tighter than the one before.
    pub fn strips(self, height: usize, abreast: usize, scroll: usize) -> Vec<(Strip, usize)> {
        let Self { down, up, rows } = self;
        if self.overflows(abreast) {
            return self.scrolled(abreast, scroll);
        }
        let covered = up.saturating_sub(1);
        let step = if height >= TALL_CARD && down + 2 * covered + height <= rows { 2 } else { 1 };
        let backs = match down {
            _ if down + covered + height <= rows => vec![(Strip::Backs(1), 1); down],
            0 => Vec::new(),
            _ => vec![(Strip::Backs(down), 1)],
        };
        let room = rows - backs.len();
        let mut strips = packed(1, up, room);
        strips.iter_mut().for_each(|(_, rows)| *rows = step);
        let top = (room + step).saturating_sub(strips.len() * step).clamp(1, height);
        strips.last_mut().into_iter().for_each(|(_, rows)| *rows = top);
        [backs, strips].concat()
    }

    /// As many cards as fit, after `scroll` rows of them are passed over from the top card.
    fn scrolled(self, abreast: usize, scroll: usize) -> Vec<(Strip, usize)> {
        let room = self.rows - 1 - usize::from(scroll > 0);
        let passed = (scroll * abreast).min(self.up - room * abreast);
        let deepest = passed + room * abreast;
        let below = (Strip::More(self.down + self.up - deepest), 1);
        let above = (passed > 0).then_some((Strip::More(passed), 1));
        [below].into_iter().chain(packed(passed + 1, deepest, room)).chain(above).collect()
    }
}

/// The cards from one depth down to another in at most so many rows, the deepest in pairs as far as need be.
fn packed(shallowest: usize, deepest: usize, rows: usize) -> Vec<(Strip, usize)> {
    let pairs = (deepest + 1 - shallowest).saturating_sub(rows);
    let paired = (0..pairs).map(|pair| Strip::Pair(deepest - 2 * pair));
    paired.chain((shallowest..=deepest - 2 * pairs).rev().map(Strip::Card)).map(|strip| (strip, 1)).collect()
}
