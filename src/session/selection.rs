//! Moves as a hand makes them: cards are picked up in one place and put down in another.

use crate::cards::Card;
use crate::rules::{Move, Place, Refusal, RefusalReason, View};

/// The cards that a player has picked up. Its methods take the view in which that was done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Selection {
    /// Where the cards lie.
    place: Place,
    /// How many they are, from the top; `None` for as many as fit wherever they are put.
    count: Option<usize>,
    /// Whether as many as fit go to a place that does not take that count.
    can_grow: bool,
}

impl Selection {
    /// Picks up the top `count` cards of a place, or with `None` as many as will fit.
    ///
    /// # Errors
    /// If those cards cannot move at all.
    pub fn new(view: &View<'_>, place: Place, count: Option<usize>) -> Result<Self, Refusal> {
        let selection = Self { place, count, can_grow: false };
        let wanted = count.unwrap_or(1);
        if (1..=view.movable_at(place)).contains(&wanted) {
            return Ok(selection);
        }
        let showing = view.cards_at(place).len();
        let reason = match place {
            _ if wanted == 0 => RefusalReason::NoCards,
            Place::Pile(_) if showing > 0 && wanted > showing => RefusalReason::FaceDown,
            Place::Pile(_) if showing > 0 => RefusalReason::NotOneRun,
            Place::Waste if showing > 0 => RefusalReason::UnderTopOfWaste,
            // The rules give the reason, when asked for a move from there to any other pile.
            Place::Pile(0) => selection.why_not(view, Place::Pile(1)),
            _ => selection.why_not(view, Place::Pile(0)),
        };
        Err(refusal(view, reason))
    }

    /// Where the cards lie.
    pub fn place(self) -> Place {
        self.place
    }

    /// How many cards are held. If as many as fit were asked for, it is the most that can move together.
    pub fn count(self, view: &View<'_>) -> usize {
        self.count.unwrap_or_else(|| view.movable_at(self.place))
    }

    /// The held card that lies under the others.
    pub fn bottom_card(self, view: &View<'_>) -> Option<Card> {
        let depth = self.count(view).checked_sub(1)?;
        view.cards_at(self.place).get(depth).copied()
    }

    /// Every place that takes the cards: a foundation first, then the piles from the left.
    pub fn targets(self, view: &View<'_>) -> Vec<Place> {
        let details = self.legal_moves(view).filter_map(|mv| view.details(mv));
        details.map(|details| details.target()).collect()
    }

    /// The move that puts the cards down at `target`. Any foundation stands for the one that takes them.
    ///
    /// # Errors
    /// If the rules refuse it.
    pub fn move_to(self, view: &View<'_>, target: Place) -> Result<Move, Refusal> {
        self.legal_move(view, target).ok_or_else(|| refusal(view, self.why_not(view, target)))
    }

    /// The move that a click on the cards most likely means: home, else onto their own suit, else onto any
    /// card, else to an empty pile. Among equals it takes the next to the right, so clicks go round them.
    ///
    /// # Errors
    /// If the cards go nowhere.
    pub fn best_move(self, view: &View<'_>) -> Result<Move, Refusal> {
        let best = self.legal_moves(view).max_by_key(|&mv| self.preference(view, mv));
        best.ok_or_else(|| {
            let card = self.bottom_card(view);
            refusal(view, card.map_or(RefusalReason::NothingPicked, RefusalReason::NowhereToGo))
        })
    }

    /// The same cards, but a place that does not take them takes as many as fit.
    pub(super) fn or_as_many_as_fit(self) -> Self {
        Self { can_grow: true, ..self }
    }

    /// How much a click means this move: first the kind of target, then how near it is on the right.
    fn preference(self, view: &View<'_>, mv: Move) -> (usize, usize) {
        let Some(to) = mv.target() else { return (usize::MAX, 0) };
        let bottom = view.details(mv).and_then(|details| details.cards().first().copied());
        let kind = match view.face_up(to).front().zip(bottom) {
            Some((top, card)) if top.suit() == card.suit() => 2 + view.suited_run(to),
            Some(_) => 1,
            None => 0,
        };
        let piles = view.pile_count();
        let next_pile = if let Place::Pile(from) = self.place { from + 1 } else { 0 };
        let distance = (to + piles - next_pile) % piles;
        (kind, piles - distance)
    }

    /// Every legal move of the cards: to a foundation first, then to the piles from the left.
    fn legal_moves(self, view: &View<'_>) -> impl Iterator<Item = Move> {
        let targets = [Place::Foundation(0)].into_iter().chain((0..view.pile_count()).map(Place::Pile));
        targets.filter_map(move |target| self.legal_move(view, target))
    }

    /// The move that puts the cards down at `target`, if the rules allow it.
    fn legal_move(self, view: &View<'_>, target: Place) -> Option<Move> {
        let legal = |selection: Self| selection.as_move(view, target).filter(|&mv| view.is_legal(mv));
        let mv = legal(self).or_else(|| legal(self.grown()))?;
        // Where cards go home one by one, the one that goes must be the one that was picked up.
        let sends_several = matches!(mv, Move::PileToFoundation(_)) && self.count > Some(1);
        if sends_several && !view.game().sends_whole_suits() {
            return None;
        }
        Some(view.without_needless_count(mv))
    }

    /// As many cards as fit, if the selection can grow to that, and else the same cards.
    fn grown(self) -> Self {
        Self { count: self.count.filter(|_| !self.can_grow), ..self }
    }

    /// The move that would put the cards down at `target`, legal or not, if any game has such a move.
    fn as_move(self, view: &View<'_>, target: Place) -> Option<Move> {
        match (self.place, target, self.count) {
            (Place::Pile(from), Place::Pile(to), None) => Some(Move::PileToPile(from, to)),
            (Place::Pile(from), Place::Pile(to), Some(count)) => Some(Move::CardsToPile(from, to, count)),
            (Place::Pile(from), Place::Foundation(_), _) => Some(Move::PileToFoundation(from)),
            (Place::Waste, Place::Pile(to), _) => Some(Move::WasteToPile(to)),
            (Place::Waste, Place::Foundation(_), _) => Some(Move::WasteToFoundation),
            (Place::Foundation(index), Place::Pile(to), _) => {
                let foundation = view.foundations().get(index)?;
                Some(Move::FoundationToPile(foundation.suit(), to))
            }
            _ => None,
        }
    }

    /// Why the cards cannot be put down at `target`.
    fn why_not(self, view: &View<'_>, target: Place) -> RefusalReason {
        let Some(mv) = self.grown().as_move(view, target) else { return RefusalReason::NoSuchMove };
        // A move that the rules allow is refused only for taking other cards than those held.
        view.masked().check(mv).err().unwrap_or(RefusalReason::OneCardAtATime)
    }
}

/// A refusal in the game of this view.
fn refusal(view: &View<'_>, reason: RefusalReason) -> Refusal {
    Refusal::new(reason, view.game().deck().clone())
}
