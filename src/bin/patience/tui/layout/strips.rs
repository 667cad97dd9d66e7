//! Fitting a pile into the rows that there are, so that every face-up card can be read.
//!
//! A pile is cut into horizontal *strips*. As room runs out, its face-down cards fold into one strip, then
//! its top card is cut short, then its deepest cards go two to a strip, and at last it scrolls.

/// The card height from which a covered card gets two rows, if there is room.
const TALL_CARD: usize = 7;
/// The fewest rows of a pile: one of cards, between two that count the cards out of view.
const MIN_ROWS: usize = 3;

/// What one strip shows. A face-up card is known by its depth, which is 1 for the top card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StripContent {
    /// This many face-down cards.
    Backs(usize),
    /// The card at this depth.
    Card(usize),
    /// The card at this depth, and to its right the one that lies on it.
    Pair(usize),
    /// The count of this many cards that are scrolled out of view.
    OutOfView(usize),
}

/// A horizontal slice of a pile.
#[derive(Clone, Copy, Debug)]
pub struct Strip {
    /// What it shows.
    content: StripContent,
    /// Its height, which is at least 1.
    rows: usize,
}

impl Strip {
    /// A strip that is one row high.
    fn thin(content: StripContent) -> Self {
        Self { content, rows: 1 }
    }

    /// What it shows.
    pub fn content(self) -> StripContent {
        self.content
    }

    /// Its height, which is at least 1.
    pub fn rows(self) -> usize {
        self.rows
    }
}

/// The length of a pile, and the room for it.
#[derive(Clone, Copy, Debug)]
pub struct PileFit {
    /// The number of face-down cards.
    face_down: usize,
    /// The number of face-up cards.
    face_up: usize,
    /// The rows that the pile may fill: at least [`MIN_ROWS`].
    rows: usize,
    /// How many cards can share a row: 1 or 2.
    cards_per_row: usize,
}

impl PileFit {
    /// A pile of so many cards, to be fitted into `rows`.
    pub fn new(face_down: usize, face_up: usize, rows: u16, cards_per_row: usize) -> Self {
        Self { face_down, face_up, rows: usize::from(rows).max(MIN_ROWS), cards_per_row }
    }

    /// Whether the pile is too long however tightly it is packed, and so must scroll.
    pub fn overflows(self) -> bool {
        let rows_of_backs = self.face_down.min(1);
        self.face_up > self.cards_per_row * (self.rows - rows_of_backs)
    }

    /// How many rows the pile can be scrolled.
    pub fn max_scroll(self) -> usize {
        if !self.overflows() {
            return 0;
        }
        // The first and the last row count the cards that are out of view.
        self.face_up.div_ceil(self.cards_per_row) - (self.rows - 2)
    }

    /// The strips, from the bottom card to the top card, which is their order down the screen.
    pub fn strips(self, card_height: usize, scroll: usize) -> Vec<Strip> {
        if self.overflows() {
            return self.scrolled_strips(scroll);
        }
        let covered_cards = self.face_up.saturating_sub(1);
        let fits_whole =
            |rows_each: usize| self.face_down + rows_each * covered_cards + card_height <= self.rows;
        let mut strips = match self.face_down {
            0 => Vec::new(),
            count if fits_whole(1) => vec![Strip::thin(StripContent::Backs(1)); count],
            count => vec![Strip::thin(StripContent::Backs(count))],
        };
        let room = self.rows - strips.len();
        let rows_each = if card_height >= TALL_CARD && fits_whole(2) { 2 } else { 1 };
        if let Some((&top, covered)) = pack(1, self.face_up, room).split_last() {
            strips.extend(covered.iter().map(|&content| Strip { content, rows: rows_each }));
            // The top card takes the rows that are left, up to its full height.
            let rows = room.saturating_sub(covered.len() * rows_each).clamp(1, card_height);
            strips.push(Strip { content: top, rows });
        }
        strips
    }

    /// As many cards as fit once `scroll` rows of them, from the top card, are skipped. The cards that are
    /// out of view are counted in a strip at either end.
    fn scrolled_strips(self, scroll: usize) -> Vec<Strip> {
        let room = self.rows - 1 - usize::from(scroll > 0);
        let shown = room * self.cards_per_row;
        let skipped = (scroll * self.cards_per_row).min(self.face_up - shown);
        let deepest = skipped + shown;
        let mut contents = vec![StripContent::OutOfView(self.face_down + self.face_up - deepest)];
        contents.extend(pack(skipped + 1, deepest, room));
        if skipped > 0 {
            contents.push(StripContent::OutOfView(skipped));
        }
        contents.into_iter().map(Strip::thin).collect()
    }
}

/// The cards between two depths, deepest first, in at most `rows` strips. As many of the deepest are paired
/// as that takes.
fn pack(shallowest: usize, deepest: usize, rows: usize) -> Vec<StripContent> {
    let cards = deepest + 1 - shallowest;
    let pairs = cards.saturating_sub(rows);
    let paired = (0..pairs).map(|pair| StripContent::Pair(deepest - 2 * pair));
    let single = (shallowest..=deepest - 2 * pairs).rev().map(StripContent::Card);
    paired.chain(single).collect()
}
