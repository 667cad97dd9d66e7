//! Where everything on the cloth lies. Drawing and the mouse both go by it.

use patience::{Card, Place, Suit, View};
use ratatui::layout::{Position, Rect, Size};

use super::fan::{Fan, Strip};

/// The fewest columns for each pile.
const LEAST_PITCH: u16 = 6;
/// The fewest rows of cloth.
const LEAST_ROWS: u16 = 12;
/// The sizes of a card, largest first, each with the rows of cloth that it needs.
const CARDS: [(Size, u16); 5] = [
    (Size::new(13, 9), 42),
    (Size::new(11, 7), 32),
    (Size::new(9, 5), 24),
    (Size::new(7, 4), 0),
    (Size::new(5, 4), 0),
];
/// The rows of cloth from which the piles are set apart from the top row, and Spider's has captions.
const ROOMY: u16 = 26;

/// What is drawn in one place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    /// A face-up card.
    Up(Card),
    /// This many face-down cards.
    Down(usize),
    /// No card; in a foundation, its suit.
    Empty(Option<Suit>),
    /// This many cards that are scrolled out of view.
    More(usize),
}

/// A card, or as much of it as shows.
#[derive(Clone, Copy, Debug)]
pub struct Sprite {
    /// The cells that it fills.
    pub(super) area: Rect,
    /// Where it lies.
    pub(super) place: Place,
    /// How many cards are picked up with it: 1 for a top card.
    pub(super) depth: usize,
    /// What it shows.
    pub(super) face: Face,
}

/// The table, laid out.
#[derive(Clone, Debug, Default)]
pub struct Layout {
    /// The cloth.
    cloth: Rect,
    /// The size of a whole card.
    card: Size,
    /// The columns from one pile to the next.
    pitch: u16,
    /// The column of the first pile.
    left: u16,
    /// The most characters on a card.
    label: u16,
    /// How many rows the longest pile can be scrolled.
    most_scroll: usize,
    /// The cards, each after those that it covers.
    sprites: Vec<Sprite>,
    /// The key that names each place, and where it is written.
    captions: Vec<(Position, Place, String)>,
}

impl Layout {
    /// The smallest cloth for a game.
    pub fn least(view: &View<'_>) -> Size {
        Size::new(LEAST_PITCH * view.pile_count() as u16, LEAST_ROWS)
    }

    /// Lays a view out on a cloth of at least the [least](Self::least) size, whose last rows may be
    /// `covered`.
    pub fn new(cloth: Rect, covered: u16, view: &View<'_>, scroll: usize) -> Self {
        let (columns, deck) = (view.pile_count() as u16, view.game().deck());
        let fits = |(card, rows): &(Size, u16)| card.width < cloth.width / columns && *rows <= cloth.height;
        let card = CARDS.into_iter().find(fits).map_or(CARDS[4].0, |(card, _)| card);
        let pitch = (cloth.width / columns).min(card.width + 3);
        let left = cloth.x + (cloth.width - pitch * columns + pitch - card.width).div_ceil(2);
        let label = deck.ranks().map(|rank| deck.rank_code(rank).len() as u16 + 1).max().unwrap_or(2);
        let mut layout = Self { cloth, card, pitch, left, label, ..Self::default() };
        let has_captions = view.game().has_waste() || cloth.height >= ROOMY;
        let (top, gap) = (cloth.y + u16::from(has_captions), u16::from(cloth.height >= ROOMY));
        let rows_under = |height: u16| {
            usize::from((cloth.bottom() - top - height - gap - 1).saturating_sub(covered).max(3))
        };
        let fan = |pile, rows| Fan::new(view.face_down_len(pile), view.face_up(pile).len(), rows);
        // The top row shrinks to a strip before any pile is scrolled.
        let usual = card.height - u16::from(!has_captions);
        let is_tight =
            (0..view.pile_count()).any(|pile| fan(pile, rows_under(usual)).overflows(layout.abreast()));
        let height = if is_tight { 1 } else { usual };
        layout.lay_top_row(view, top, height);
        (0..view.pile_count()).for_each(|pile| {
            let fan = fan(pile, rows_under(height));
            layout.most_scroll = layout.most_scroll.max(fan.most_scroll(layout.abreast()));
            let strips = fan.strips(card.height.into(), layout.abreast(), scroll);
            layout.lay_pile(view, pile, top + height + gap + 1, &strips);
        });
        layout.captions.retain(|(at, ..)| cloth.contains(*at));
        layout
    }

    /// The size of a whole card.
    pub fn card(&self) -> Size {
        self.card
    }

    /// The cards, each after those that it covers.
    pub fn sprites(&self) -> &[Sprite] {
        &self.sprites
    }

    /// The key that names each place, and where it is written.
    pub fn captions(&self) -> &[(Position, Place, String)] {
        &self.captions
    }

    /// How many rows the longest pile can be scrolled.
    pub fn most_scroll(&self) -> usize {
        self.most_scroll
    }

    /// The card at a point.
    pub fn sprite_at(&self, point: Position) -> Option<Sprite> {
        self.sprites.iter().rev().find(|sprite| sprite.area.contains(point)).copied()
    }

    /// The place at a point. A pile reaches from its number to the foot of the cloth, and to its neighbours.
    pub fn place_at(&self, point: Position) -> Option<Place> {
        let slack = (self.pitch - self.card.width).div_ceil(2);
        let reaches = |sprite: &&Sprite| {
            let foot = if matches!(sprite.place, Place::Pile(_)) {
                self.cloth.bottom()
            } else {
                sprite.area.bottom()
            };
            (sprite.area.x.saturating_sub(slack)..sprite.area.right() + slack).contains(&point.x)
                && (sprite.area.y.saturating_sub(1)..foot).contains(&point.y)
        };
        self.sprite_at(point)
            .or_else(|| self.sprites.iter().rev().find(reaches).copied())
            .map(|sprite| sprite.place)
    }

    /// The places in the row of piles, or else in the top row, from the left, each with its column.
    pub fn row(&self, of_piles: bool) -> Vec<(u16, Place)> {
        let sprites = self.sprites.iter().filter(|sprite| matches!(sprite.place, Place::Pile(_)) == of_piles);
        let mut places: Vec<_> = sprites.map(|sprite| (sprite.area.x, sprite.place)).collect();
        places.dedup_by_key(|(_, place)| *place);
        places
    }

    /// How many cards' labels fit side by side in a pile.
    fn abreast(&self) -> usize {
        if 2 * self.label < self.card.width + 1 { 2 } else { 1 }
    }

    /// The column of a pile, and of what lies above it.
    fn column(&self, pile: usize) -> u16 {
        self.left + self.pitch * pile as u16
    }

    /// Adds a card.
    fn put(&mut self, area: Rect, place: Place, depth: usize, face: Face) {
        self.sprites.push(Sprite { area, place, depth, face });
    }

    /// Writes a place's key over the middle of a card at this column and row.
    fn caption(&mut self, (x, y): (u16, u16), place: Place, key: impl ToString) {
        self.captions.push((
            Position::new(x + self.card.width / 2, y.saturating_sub(1)),
            place,
            key.to_string(),
        ));
    }

    /// Lays out the stock, the waste and the foundations.
    fn lay_top_row(&mut self, view: &View<'_>, y: u16, height: u16) {
        let has_waste = view.game().has_waste();
        let stock = view.rows_left().unwrap_or(view.stock_len());
        let face = if stock > 0 { Face::Down(stock) } else { Face::Empty(None) };
        self.put(Rect::new(self.left, y, self.card.width, height), Place::Stock, 1, face);
        self.caption((self.left, y), Place::Stock, 'd');
        if has_waste {
            self.lay_waste(&view.fanned_waste(), Rect::new(self.column(1), y, self.card.width, height));
        }
        let first = self.column(if has_waste { 3 } else { 1 });
        let width = self.column(view.pile_count() - 1) + self.card.width - first;
        self.lay_foundations(view, Rect::new(first, y, width, height));
    }

    /// Fans out as many of the waste's cards as fit in two columns, of which `area` is the first.
    fn lay_waste(&mut self, cards: &[Card], area: Rect) {
        let room = self.pitch + (self.pitch - self.card.width - 1);
        let step = (self.label + 1).min(room / 2).max(self.label);
        let shown = &cards[cards.len().saturating_sub(usize::from(room / step) + 1)..];
        self.caption((area.x, area.y), Place::Waste, 'w');
        if shown.is_empty() {
            self.put(area, Place::Waste, 1, Face::Empty(None));
        }
        // Each card covers all but the corner of the one before.
        for (place, &card) in shown.iter().enumerate() {
            let (x, depth) = (area.x + step * place as u16, shown.len() - place);
            self.put(
                Rect { x, width: if depth == 1 { area.width } else { step }, ..area },
                Place::Waste,
                depth,
                Face::Up(card),
            );
        }
    }

    /// Sets the foundations against the right of `area`: as cards, as narrower ones, or as rows of labels.
    fn lay_foundations(&mut self, view: &View<'_>, area: Rect) {
        let (homes, gap) = (view.foundations(), self.pitch - self.card.width);
        let pitch = if homes.len() as u16 * self.pitch <= area.width + gap {
            self.pitch
        } else {
            (area.width + 1) / homes.len() as u16
        };
        let (width, height) = if pitch > self.label + 1 {
            (self.card.width.min(pitch - 1), area.height)
        } else {
            (self.label, 1)
        };
        let pitch = pitch.max(width + 1);
        let abreast = ((area.width - width) / pitch + 1).min(homes.len() as u16);
        // Those that find no room are left out; any foundation takes a card for all of them.
        for (index, home) in (0..abreast * (area.height / height)).zip(homes) {
            let x = area.right() - width - pitch * (abreast - 1 - index % abreast);
            let (place, spot) =
                (Place::Foundation(index.into()), Rect::new(x, area.y + index / abreast, width, height));
            let shown = if view.game().sends_whole_suits() {
                home.cards().iter().last()
            } else {
                home.cards().front()
            };
            self.put(spot, place, 1, shown.map_or(Face::Empty(Some(home.suit())), |&card| Face::Up(card)));
            if view.game().has_waste() && index < abreast {
                self.caption((x - (self.card.width - width) / 2, area.y), place, 'f');
            }
        }
    }

    /// Lays out one pile from row `y` down.
    fn lay_pile(&mut self, view: &View<'_>, pile: usize, mut y: u16, strips: &[(Strip, usize)]) {
        let (x, place, Size { width, height }) = (self.column(pile), Place::Pile(pile), self.card);
        let cards: Vec<Card> = view.face_up(pile).iter().copied().collect();
        let (face, buried) = (|depth: usize| Face::Up(cards[depth - 1]), cards.len() + 1);
        self.caption((x, y), place, pile);
        if strips.is_empty() {
            self.put(Rect::new(x, y, width, height).intersection(self.cloth), place, 1, Face::Empty(None));
        }
        // Each strip starts where the one before it ends.
        for &(strip, rows) in strips {
            let area = Rect::new(x, y, width, rows as u16);
            match strip {
                Strip::Backs(count) => self.put(area, place, buried, Face::Down(count)),
                Strip::More(count) => self.put(area, place, buried, Face::More(count)),
                Strip::Card(depth) => self.put(area, place, depth, face(depth)),
                Strip::Pair(depth) => {
                    let half = width.div_ceil(2);
                    self.put(Rect { width: half, ..area }, place, depth, face(depth));
                    self.put(
                        Rect { x: x + half, width: width - half, ..area },
                        place,
                        depth - 1,
                        face(depth - 1),
                    );
                }
            }
            y = area.bottom();
        }
    }
}
