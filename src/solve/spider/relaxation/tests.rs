//! Holds the relaxation to the real game, near the point where the basic player loses it.

use rustc_hash::FxHashSet;

use super::{GuidedSearch, Layout, Prospect, RelaxedSearch, Round};
use crate::engine::spider::PackedMove;
use crate::engine::spider::known::{CostWeights, KnownGame, Setup};
use crate::solve::meter::Meter;
use crate::solve::spider::beam::BeamSearch;
use crate::solve::spider::tests::games;
use crate::solve::spider::weights::SpiderWeights;
use crate::{BasicPlayer, DealId, Deck, Game, Limits, Position, Replay, Verdict, play_out, solve};

/// The bytes for any search here.
const MEMORY: usize = 1 << 28;

/// The positions of the basic player's game of a deal, last first.
fn basic_positions(game: &Game, number: u64) -> Vec<Position> {
    let start = DealId::from(number).deal(game).unwrap();
    let playout = play_out(&mut BasicPlayer::default(), start.clone()).unwrap();
    let mut positions = vec![start];
    // Each position is the one before, and a move.
    for &mv in playout.moves() {
        positions.insert(0, Replay::new(positions[0].clone(), &[mv]).unwrap().end().clone());
    }
    positions
}

/// The position after a packed `line`, which must be legal.
fn after(position: &Position, line: &[PackedMove]) -> Position {
    let moves: Vec<_> = line.iter().map(|mv| mv.unpack()).collect();
    Replay::new(position.clone(), &moves).unwrap().end().clone()
}

/// Does some `work` with the relaxation of a position.
fn with_relaxation<T>(
    position: &Position,
    work: impl FnOnce(&mut RelaxedSearch<'_>, &mut Meter<'_>) -> T,
) -> T {
    let layout = Layout::new(position, position.game().spider_rules().unwrap()).unwrap();
    work(&mut RelaxedSearch::new(position, &layout, MEMORY), &mut Meter::new(&Limits::new()))
}

/// The win that a beam finds. It knows nothing of the relaxation.
fn beam_win(position: &Position, width: usize) -> Option<Vec<PackedMove>> {
    let setup = Setup::new(position, position.game().spider_rules().unwrap());
    let limits = Limits::new();
    let mut meter = Meter::new(&limits);
    BeamSearch::new(&setup, SpiderWeights::fitted(), width, MEMORY, &mut meter).run(position).unwrap()
}

/// Whether a search that prunes nothing finds a win, if it needs no more than so many positions to tell.
fn wins_without_pruning(position: &Position, most: usize) -> Option<bool> {
    let setup = Setup::new(position, position.game().spider_rules().unwrap());
    let (mut game, start) = KnownGame::new(position, &setup, CostWeights::default());
    let mut seen = FxHashSet::from_iter([start]);
    let mut unexpanded = vec![start];
    let mut moves = Vec::new();
    // Every legal move is tried, from every position that is met.
    while let Some(state) = unexpanded.pop() {
        if game.is_won(&state) || seen.len() > most {
            return game.is_won(&state).then_some(true);
        }
        game.list_moves(&state, &mut moves);
        unexpanded.extend(moves.iter().map(|&mv| game.after(state, mv)).filter(|&next| seen.insert(next)));
    }
    Some(false)
}

/// Goes back through so many of the basic player's games, as far as a beam's first win. Gives how many losses a
/// search without pruning confirmed, and how many positions on those wins had hope.
fn check_games(count: u64, width: usize, most_positions: usize) -> (usize, usize) {
    let (mut confirmed, mut hopeful) = (0, 0);
    // Every game and deck takes its turn.
    for (number, game) in (1..=count).zip(games().iter().cycle()) {
        for position in basic_positions(game, number) {
            let is_lost = with_relaxation(&position, |relaxed, meter| relaxed.ask(&[], 10_000, meter))
                == Prospect::Lost;
            let unpruned = is_lost.then(|| wins_without_pruning(&position, most_positions)).flatten();
            assert_ne!(unpruned, Some(true), "{game} {number}");
            confirmed += usize::from(unpruned == Some(false));
            if unpruned.is_none()
                && let Some(line) = beam_win(&position, width)
            {
                hopeful += hopeful_along(&position, &line, &format!("{game} {number}"));
                break;
            }
        }
    }
    (confirmed, hopeful)
}

/// How many positions of a winning `line` have hope. None may be lost, whatever the table has learned before.
fn hopeful_along(position: &Position, line: &[PackedMove], name: &str) -> usize {
    assert!(after(position, line).is_won());
    with_relaxation(position, |relaxed, meter| {
        let prospects: Vec<_> = (0..=line.len()).map(|len| relaxed.ask(&line[..len], 3000, meter)).collect();
        assert!(!prospects.contains(&Prospect::Lost), "{name}");
        assert_eq!(relaxed.piles_after(line).card_count(), 0, "{name}");
        prospects.iter().filter(|&&prospect| prospect == Prospect::Hopeful).count()
    })
}

#[test]
fn no_position_with_a_win_is_lost_in_the_relaxation() {
    let (confirmed, hopeful) = check_games(56, 12, 2000);
    assert!(confirmed > 50 && hopeful > 2000, "{confirmed} {hopeful}");
}

#[test]
#[ignore = "takes minutes"]
fn nor_is_one_in_many_more_games() {
    let (confirmed, hopeful) = check_games(2800, 100, 50_000);
    println!("{confirmed} losses confirmed, {hopeful} positions on wins with hope");
    assert!(confirmed > 2500 && hopeful > 100_000);
}

#[test]
fn a_guided_win_keeps_the_rules_of_every_game() {
    let mut wins = 0;
    // Each search starts on a beam's win, just after the last row but one.
    for (number, game) in (1..).zip(games().iter().cycle().take(42)) {
        let deal = DealId::from(number).deal(game).unwrap();
        let Some(line) = beam_win(&deal, 40) else { continue };
        let mut deals = (0..line.len()).rev().filter(|&index| line[index] == PackedMove::DEAL);
        let position = after(&deal, &line[..deals.nth(1).map_or(0, |index| index + 1)]);
        let found = with_relaxation(&position, |relaxed, meter| {
            meter.within(20_000, |meter| GuidedSearch::new(relaxed, Round::FIRST, meter).run(&[]))
        });
        if let Ok(Some(line)) = found {
            assert!(after(&position, &line).is_won(), "{game} {number}");
            wins += 1;
        }
    }
    assert!(wins > 25, "{wins}");
}

#[test]
fn positions_that_are_too_hard_for_beams_and_for_exhaustion_are_decided() {
    let game = "spider-4".parse().unwrap();
    let cases = [
        (6_000_033, 57, Verdict::Winnable),
        (6_000_052, 42, Verdict::Lost),
        (6_000_122, 62, Verdict::Winnable),
        (6_000_015, 43, Verdict::Lost),
    ];
    // Each is the position after so many of the basic player's moves. The last two have a row left.
    for (number, moves, verdict) in cases {
        let position = basic_positions(&game, number).into_iter().nth_back(moves).unwrap();
        assert_eq!(
            (beam_win(&position, 100), wins_without_pruning(&position, 20_000)),
            (None, None),
            "{number}"
        );
        // A quarter of a thread's usual stack must be enough.
        let thread = std::thread::Builder::new().stack_size(1 << 19);
        let search = thread.spawn(move || solve(&position, &Limits::new().nodes(400_000)).unwrap().verdict());
        assert_eq!(search.unwrap().join().unwrap(), verdict, "{number}");
    }
}

#[test]
fn a_deck_with_too_many_ranks_or_cards_of_a_rank_has_no_relaxation() {
    let has_layout = |ranks: usize, suits: usize| {
        let ranks: Vec<_> = (1..=ranks).map(|rank| rank.to_string()).collect();
        let suits =
            ('A'..).take(suits).map(|code| format!("[[suits]]\ncode = \"{code}\"\ncolour = \"red\"\n"));
        let deck = Deck::from_toml(format!("ranks = {ranks:?}\n{}", suits.collect::<String>())).unwrap();
        let game = "spider-basic".parse::<Game>().unwrap().with_deck(deck).unwrap();
        Layout::new(&DealId::from(1).deal(&game).unwrap(), game.spider_rules().unwrap()).is_some()
    };
    assert_eq!([has_layout(13, 8), has_layout(14, 4), has_layout(6, 9)], [true, false, false]);
}
