//! The signatures of release `d02fda6`. `cargo semver-checks` notices an item or a trait that goes, but not
//! an argument or a result whose type changes: this file stops compiling then. Never edit it to make it pass.

#![expect(clippy::type_complexity, reason = "each line spells one signature out")]

use std::fmt::Display;

use patience::list::{IntoIter, Iter, IterMut, List};
use patience::notation::{self, Format, Loaded, NotationError};
use patience::*;

fn _cards(deck: &Deck, suit: Suit, card: Card) {
    let _: (fn() -> Deck, fn(Vec<&'static str>) -> DeckBuilder) = (Deck::standard, Deck::builder);
    let _: fn(Vec<u8>) -> Result<Deck, DeckError> = Deck::from_toml;
    let _: (fn(&Deck) -> bool, fn(&Deck) -> Rank) = (Deck::is_standard, Deck::highest_rank);
    let _: [fn(&Deck) -> usize; 2] = [Deck::copies, Deck::size];
    let _: fn(&Deck, Suit) -> usize = Deck::suit_len;
    let _: fn(&Deck, Suit, Rank) -> Option<Card> = Deck::card;
    let _: [fn(&Deck, Suit) -> &str; 2] = [Deck::colour, Deck::suit_name];
    let _: [fn(&Deck, Rank) -> &str; 2] = [Deck::rank_code, Deck::rank_name];
    let _: fn(&Deck, Suit, Suit) -> bool = Deck::same_colour;
    let _: (fn(&Deck, Suit) -> char, fn(&Deck, Suit) -> Option<char>) = (Deck::suit_code, Deck::suit_symbol);
    let _: fn(&Deck, &str) -> Option<Card> = Deck::parse;
    let _: Vec<(usize, Suit)> = deck.suits().clone().enumerate().rev().collect();
    let _: Vec<(usize, Rank)> = deck.ranks().clone().enumerate().rev().collect();
    let _: Vec<Card> = deck.cards_of(suit).clone().rev().collect();
    let _: (fn(Suit) -> usize, fn(Rank) -> usize) = (Suit::index, Rank::index);
    let _: (fn(Rank, Rank) -> bool, fn(Card, Card) -> bool) = (Rank::is_just_below, Card::is_just_below);
    let _: (fn(Card) -> Suit, fn(Card) -> Rank, &dyn Display) = (Card::suit, Card::rank, &card.display(deck));
    let _: (fn(&Pile) -> &List<Card>, fn(&Pile) -> &List<Option<Card>>) = (Pile::face_up, Pile::face_down);
    let _: (fn(&Pile) -> Option<Card>, fn(&Pile) -> usize, fn(&Pile) -> bool) =
        (Pile::top, Pile::len, Pile::is_empty);
    let suit: SuitBuilder = SuitBuilder::new('M', "blue").name("Moons").symbol('☾').top("7");
    let _: Result<Deck, DeckError> =
        Deck::builder(["A"]).rank_name("A", "Ace").suit(suit).copies(2_usize).build();
}

fn _list(mut list: List<u8>) {
    const _: List<u8> = List::new();
    let _: IterMut<'_, u8> = list.iter_mut();
    let _: (usize, bool, Option<&u8>, bool) = (list.len(), list.is_empty(), list.front(), list.contains(&1));
    let _: (Iter<'_, u8>, IntoIter<u8>, &dyn Display) =
        (list.iter(), list.clone().into_iter(), &list.display_reversed());
    let _: (fn(&mut List<u8>, u8), fn(&mut List<u8>) -> Option<u8>) = (List::push_front, List::pop_front);
    let _: [fn(&mut List<u8>); 2] = [List::clear, List::reverse];
    let _: [fn(&mut List<u8>, List<u8>); 2] = [List::append, List::prepend];
    let _: (fn(&mut List<u8>, usize) -> List<u8>, fn(&mut List<u8>, &u8) -> List<u8>) =
        (List::remove_first, List::remove_up_to);
}

fn _games_and_deals(mut range: DealRange) {
    let _: Vec<(&'static str, &'static str)> = Game::catalogue().collect();
    let _: (Result<Game, GameError>, fn(&Game, Deck) -> Result<Game, GameError>) =
        ("".parse(), Game::with_deck);
    let _: [fn(&Game) -> Result<Game, GameError>; 2] = [Game::relaxed, Game::without_take_back];
    let _: fn(&Game, u32) -> Result<Game, GameError> = Game::with_passes;
    let _: (fn(&Game) -> &str, fn(&Game) -> Family, fn(&Game) -> &Deck) =
        (Game::name, Game::family, Game::deck);
    let _: (fn(&Game) -> Option<usize>, fn(&Game) -> Option<u32>) = (Game::draw, Game::passes);
    let _: (fn(&Game) -> Vec<Card>, fn(&Game) -> Vec<String>) = (Game::cards, Game::options);
    let _: fn(Family) -> usize = Family::piles;
    let _: (Result<DealId, DealError>, Result<DealRange, DealError>) = ("".parse(), "".parse());
    let _: (DealId, Option<DealId>) = (DealId::from(1), range.next());
    let _: fn(&DealId, &Game) -> Result<Position, DealError> = DealId::deal;
    let _: [fn(&DealId, &Game) -> Result<Vec<Card>, DealError>; 2] = [DealId::unshuffled, DealId::shuffled];
}

fn _positions(position: &Position, view: View<'_>, suit: Suit) {
    let _: (&Game, &[Pile], &[Foundation]) = (position.game(), position.piles(), position.foundations());
    let _: [fn(&Position) -> &List<Option<Card>>; 2] = [Position::stock, Position::waste];
    let _: (u32, usize, View<'_>) = (position.pass(), position.cards_home(), position.view());
    let _: [fn(&Position) -> bool; 2] = [Position::has_unknown_cards, Position::is_won];
    let _: (fn(&Position, Move) -> bool, Vec<Move>) = (Position::is_legal, position.legal_moves());
    let _: fn(&mut Position, Move) -> Result<(), Refusal> = Position::play;
    let _: (fn(&Foundation) -> Suit, fn(&Foundation) -> &List<Card>) = (Foundation::suit, Foundation::cards);
    let _: (&Game, &List<Card>, &[Foundation], u32) =
        (view.game(), view.face_up(0_usize), view.foundations(), view.pass());
    let _: [usize; 3] = [view.pile_count(), view.face_down_len(0_usize), view.stock_len()];
    let _: (Option<&List<Option<Card>>>, &List<Option<Card>>) = (view.seen_stock(), view.waste());
    let _: (bool, Vec<Move>, Vec<Card>) =
        (view.is_legal(Move::Deal), view.legal_moves(), view.unseen_cards());
    let _: (fn(usize, usize) -> Move, fn(usize, usize, usize) -> Move) =
        (Move::PileToPile, Move::CardsToPile);
    let _: [fn(usize) -> Move; 2] = [Move::PileToFoundation, Move::WasteToPile];
    let _: [Move; 2] = [Move::WasteToFoundation, Move::FoundationToPile(suit, 0_usize)];
    let _: (fn(&Position) -> Score, fn(Score) -> i64) = (Score::at_start, Score::points);
    let _: fn(Score, &Position, Move, &Position) -> Score = Score::after_move;
    let _: fn(Score, &Position, &Position, Score) -> Score = Score::after_undo;
}

fn _notation(deck: &Deck) {
    let _: (fn(&Deck, &str) -> Result<Move, NotationError>, &dyn Display) =
        (Move::parse, &Move::Deal.display(deck));
    let _: Result<Vec<Move>, NotationError> = notation::read_moves(deck, b"d");
    let _: fn(&Game, Vec<u8>) -> Result<Loaded, NotationError> = notation::read_position;
    let _: fn(&Position, Format) -> Result<String, NotationError> = notation::write_position;
    let _: Result<Format, NotationError> = "".parse();
    let _: (fn(&Loaded) -> &Position, fn(Loaded) -> Position) = (Loaded::position, Loaded::into_position);
    let _: (fn(&Loaded) -> Option<&str>, fn(&Loaded) -> &[String]) = (Loaded::deal, Loaded::warnings);
}

fn _solver_and_players(player: &mut dyn Player, start: Position) {
    let _: fn(&Position, &Limits) -> Result<Solution, SolveError> = solve;
    let _: Limits =
        Limits::new().nodes(1_u64).memory_mib(Limits::DEFAULT_MEMORY_MIB + 1_usize).stop_when(|| true);
    #[cfg(feature = "threads")]
    let _: fn(Limits, usize) -> Limits = Limits::threads;
    let _: (fn(&Solution) -> Verdict, fn(&Solution) -> &[Move]) = (Solution::verdict, Solution::moves);
    let _: fn(&Solution) -> u64 = Solution::nodes;
    let _: Option<Move> = player.choose(&start.view());
    let _: Result<Playout, Refusal> = play_out(player, start);
    let _: (fn(&Playout) -> &[Move], fn(&Playout) -> &Position) = (Playout::moves, Playout::end);
    let _: (fn(&Playout) -> bool, fn() -> BasicPlayer) = (Playout::is_won, BasicPlayer::new);
    let _: [fn(ExpertPlayer, u64) -> ExpertPlayer; 2] = [ExpertPlayer::seed, ExpertPlayer::effort];
    let _: (fn() -> ExpertPlayer, fn(&Game) -> u64) = (ExpertPlayer::new, ExpertPlayer::default_effort);
    let _: [u64; 2] = [ExpertPlayer::MAX_EFFORT, Hint::DEFAULT_EFFORT];
    let _: (fn(&View<'_>) -> Hint, fn(&View<'_>, u64, u64) -> Hint) = (Hint::new, Hint::with_effort);
    let _: (fn(&Hint) -> Option<Move>, fn(&Hint) -> &str) = (Hint::first_move, Hint::reason);
    let _: fn(&Hint) -> &[Move] = Hint::plan;
}
