//! The cards of the stock that a player has seen.

use super::cards::card_name;
use crate::cards::Card;
use crate::rules::View;
use crate::text::counted;

/// What is known of the waste and the stock, a line for each. Cards are in the order drawn, with a bar after each draw.
pub fn seen_stock(view: &View<'_>) -> Vec<String> {
    let Some(draw) = view.game().draw() else {
        return vec!["No card of this game's stock is seen before it is dealt.".into()];
    };
    let mut waste: Vec<Option<Card>> = view.waste().iter().copied().collect();
    waste.reverse();
    let stock = match view.seen_stock() {
        Some(cards) => in_draws(view, &cards.iter().copied().collect::<Vec<_>>(), draw),
        None if view.stock_len() == 0 => in_draws(view, &[], draw),
        None => format!("{} not seen yet", counted(view.stock_len(), "card")),
    };
    vec![
        format!("Waste, from the bottom: {}", in_draws(view, &waste, draw)),
        format!("Stock, from the next card: {stock}"),
    ]
}

/// Cards in groups of one `draw`.
fn in_draws(view: &View<'_>, cards: &[Option<Card>], draw: usize) -> String {
    let name =
        |card: &Option<Card>| card.map_or_else(|| "X".to_owned(), |card| card_name(view.game().deck(), card));
    let groups: Vec<String> =
        cards.chunks(draw).map(|group| group.iter().map(name).collect::<Vec<_>>().join(" ")).collect();
    match (groups.is_empty(), draw) {
        (true, _) => "empty".to_owned(),
        (false, 1) => groups.join(" "),
        (false, _) => groups.join(" | "),
    }
}
