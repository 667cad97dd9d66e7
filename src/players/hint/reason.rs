//! What a hint's move does, in a player's words. Every word is read off the moves, as they are played.

use crate::cards::{Card, Pile};
use crate::players::expert::{Plan, Prospect};
use crate::rules::{Family, Move, Position, View};

/// A move, with the positions around it.
struct Event {
    /// The position before.
    before: Position,
    /// The move.
    mv: Move,
    /// The position after.
    after: Position,
    /// Whether it shows a card that the player does not know.
    shows_card: bool,
}

/// The reason for the first move of a plan, or for there being none.
pub(super) fn of(view: &View<'_>, plan: &Plan) -> String {
    // Made-up cards let the last move be played too. Nothing is said of them.
    let (position, mut masked) = (view.guessed(&view.unseen_cards()), view.masked());
    let play = |now: &mut Position, &mv: &Move| {
        let (before, shows_card) = (now.clone(), masked.play(mv).is_err());
        now.play(mv).ok().map(|()| Event { before, mv, after: now.clone(), shows_card })
    };
    let events: Vec<Event> = plan.moves().iter().scan(position.clone(), play).collect();
    let Some((first, last)) = events.first().zip(events.last()) else {
        return why_none(&position, plan.prospect()).to_owned();
    };
    if first.mv == Move::Deal && events.len() == 1 && plan.prospect() == Prospect::Hopeful && !first.is_row()
    {
        return why_draw(view).to_owned();
    }
    let purpose = match last.achievement() {
        _ if plan.prospect() == Prospect::CashingOut => ", to save what money is left".to_owned(),
        _ if events.len() == 1 => {
            return first
                .achievement()
                .map_or_else(|| first.deed(), |(verb, rest)| format!("{verb}s {rest}"));
        }
        _ if first.fills_pile()
            && events.iter().all(|event| event.fills_pile() || event.mv == Move::Deal)
            && last.is_row() =>
        {
            ", so that the next row can be dealt".to_owned()
        }
        Some((verb, rest)) => format!(", in a plan to {verb} {rest}"),
        None => String::new(),
    };
    let next_card = events.iter().find(|event| event.mv != Move::Deal).filter(|event| event.is_from_waste());
    match next_card.and_then(Event::card).filter(|_| first.mv == Move::Deal) {
        Some(card) => format!("goes through the stock to {}{purpose}", first.name(card)),
        None => first.deed() + &purpose,
    }
}

/// Why a plan is only to draw, or to turn the waste over.
fn why_draw(view: &View<'_>) -> &'static str {
    match view.game().passes() {
        Some(_) => "goes on through the stock, as no move on the table looks better",
        None if view.has_forgotten_cards() => {
            "looks for a card to play: if a whole pass shows none, the game is over"
        }
        None => "looks through the stock first, as its cards will come round again",
    }
}

/// Why there is no move.
fn why_none(position: &Position, prospect: Prospect) -> &'static str {
    match (prospect, position.view().unseen_len()) {
        _ if position.is_won() => "the game is won",
        (Prospect::Hopeless, 0) => "no useful moves are left: none leads to a win",
        (Prospect::Hopeless, _) => "no useful moves are left: none leads to a new card",
        _ => "no useful move was found",
    }
}

impl Event {
    /// What the move achieves that a plan could be for, as a verb and the rest.
    fn achievement(&self) -> Option<(&'static str, String)> {
        let face_down = |position: &Position, pile: usize| position.piles()[pile].face_down().len();
        let piles = 0..self.before.piles().len();
        let turned = piles.clone().find(|&pile| face_down(&self.after, pile) < face_down(&self.before, pile));
        let is_spider = self.before.game().family() == Family::Spider;
        // What a dealt row brings about rests on guessed cards, so it is not told.
        Some(match turned {
            _ if self.is_row() => ("deal", "the next row".to_owned()),
            Some(pile)
                if piles.clone().all(|other| {
                    other == pile || face_down(&self.before, other) < face_down(&self.before, pile)
                }) =>
            {
                ("turn", "up a card in the deepest pile".to_owned())
            }
            Some(pile) => ("turn", format!("up a card in pile {pile}")),
            None if self.after.is_won() => ("win", "the game".to_owned()),
            None if is_spider && self.after.cards_home() > self.before.cards_home() => {
                ("complete", "a suit".to_owned())
            }
            None if self.shows_card => ("see", "more of the stock".to_owned()),
            None => return None,
        })
    }

    /// What the move does by itself.
    fn deed(&self) -> String {
        let Some(card) = self.card() else {
            return if self.before.stock().is_empty() {
                "turns the waste over"
            } else {
                "draws from the stock"
            }
            .to_owned();
        };
        let (name, source) =
            (self.name(card), self.mv.source().map(|from| (from, &self.after.piles()[from])));
        match (self.mv, self.mv.target().map(|to| (to, self.before.piles()[to].top())), source) {
            (Move::FoundationToPile(..), ..) => format!("takes {name} back from its foundation"),
            (_, Some((_, Some(_))) | None, Some((from, left))) if left.is_empty() => {
                format!("empties pile {from}")
            }
            (_, None, _) => format!("sends {name} home"),
            (_, Some((to, None)), _) if self.splits_run() => format!("splits a run to fill pile {to}"),
            (_, Some((to, None)), _) => format!("fills pile {to} with {name}"),
            (_, Some((_, Some(top))), _) if card.suit() == top.suit() => {
                format!("joins {name} to its own suit")
            }
            (_, Some((_, Some(top))), _) => format!("puts {name} on {}", self.name(top)),
        }
    }

    /// The card that moves, under any others that do.
    fn card(&self) -> Option<Card> {
        match self.mv {
            Move::Deal => None,
            Move::FoundationToPile(_, to) => self.after.piles()[to].top(),
            _ if self.is_from_waste() => *self.before.waste().front()?,
            _ => self.source()?.face_up().iter().take(self.before.check(self.mv).ok()?).last().copied(),
        }
    }

    /// The pile that the cards come from, before they leave it.
    fn source(&self) -> Option<&Pile> {
        Some(&self.before.piles()[self.mv.source()?])
    }

    /// Whether it plays the waste's card.
    fn is_from_waste(&self) -> bool {
        matches!(self.mv, Move::WasteToPile(_) | Move::WasteToFoundation)
    }

    /// Whether it deals a row of Spider.
    fn is_row(&self) -> bool {
        self.mv == Move::Deal && self.before.game().family() == Family::Spider
    }

    /// Whether it moves cards to an empty pile that holds up a deal.
    fn fills_pile(&self) -> bool {
        self.mv.target().is_some_and(|to| self.before.piles()[to].is_empty())
            && !self.before.is_legal(Move::Deal)
    }

    /// Whether it moves only part of a run of one suit.
    fn splits_run(&self) -> bool {
        self.source().zip(self.mv.count()).is_some_and(|(pile, count)| count < pile.suited_run())
    }

    /// A card as the board writes it.
    fn name(&self, card: Card) -> String {
        card.on_board(self.before.game().deck()).to_string()
    }
}
