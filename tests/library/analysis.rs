//! The fair analysis, its reasons and its puzzles.

use patience::coach::{Analysis, Answer, Contrast, Drawback, Foresight, HintFollower, Merit, Outlook};
use patience::session::Playthrough;
use patience::wording::{self, MoveStyle, TextGraph};
use patience::{
    BasicPlayer, Card, DealId, Limits, Move, MoveDetails, MoveKind, Place, Player, Position, play_out,
};
use proptest::prelude::*;

use crate::support::*;

const EFFORT: u64 = 2000;

fn game_of(start: &Position, moves: &[Move]) -> Playthrough {
    let mut game = Playthrough::new(start.clone());
    moves.iter().for_each(|&mv| drop(game.play(mv).unwrap()));
    game
}

fn played_by(mut player: impl Player, start: &Position) -> Playthrough {
    game_of(start, play_out(&mut player, start.clone()).unwrap().moves())
}

fn hastily(game: &Playthrough) -> Analysis {
    let mut analysis = game.sketch(0, EFFORT);
    while analysis.refine() {}
    analysis
}

#[test]
fn luck_and_skill_add_up_in_every_game_and_only_cards_bring_luck() {
    for game in all_games().into_iter().step_by(2) {
        let played = played_by(BasicPlayer::new(), &DealId::from(3).deal(&game).unwrap());
        for analysis in [played.sketch(0, EFFORT), hastily(&played)] {
            let chances = analysis.chances();
            assert_eq!(chances.len(), played.moves().len() + 1, "{game}");
            assert!(chances.iter().all(|chance| (0.0..=1.0).contains(chance)), "{game}");
            let change = chances[chances.len() - 1] - chances[0];
            assert!((analysis.luck() + analysis.skill() - change).abs() < 1e-9, "{game}");
            assert!((0.0..=100.0).contains(&analysis.accuracy()));
            assert!(!played.position().is_won() || chances.last() == Some(&1.0), "{game}");
            assert!(
                analysis
                    .mistakes()
                    .is_sorted_by(|one, next| one.cost() >= next.cost() && next.cost() >= 0.05)
            );
            for swing in analysis.luckiest().iter().chain(&analysis.unluckiest()) {
                let unseen = played.position_after(swing.number() - 1).view().unseen_cards();
                assert!(!swing.cards().is_empty() && swing.cards().iter().all(|card| unseen.contains(card)));
            }
            assert!(!wording::analysis(&played, &analysis, MoveStyle::Words).is_empty());
        }
    }
}

#[test]
fn nothing_said_of_a_move_depends_on_a_card_that_was_unseen() {
    let mut mistakes = 0;
    for (name, number) in
        [("klondike-3", "7"), ("klondike-1", "4"), ("vegas-3", "2"), ("spider-2", "1"), ("spider-4", "2")]
    {
        let played = played_by(BasicPlayer::new(), &deal(name, number));
        let moves: Vec<Move> = played.moves().collect();
        let whole = hastily(&played);
        let unseen = |moves: usize| played.position_after(moves).view().unseen_cards().len();
        for mistake in whole.mistakes() {
            // The moves from the last card that showed to the next are played again, with the unseen cards shuffled.
            let index = mistake.number() - 1;
            let first = (0..=index).find(|&moves| unseen(moves) == unseen(index)).unwrap();
            let end =
                (index + 1..moves.len()).find(|&moves| unseen(moves) < unseen(index)).unwrap_or(moves.len());
            let shuffled = played.position_after(first).view().sample(9);
            let again = hastily(&game_of(&shuffled, &moves[first..end]));
            assert_eq!(again.chances()[..end - first], whole.chances()[first..end]);
            let same =
                again.mistakes().into_iter().find(|one| one.number() + first == mistake.number()).unwrap();
            assert_eq!(
                (same.cost(), same.better(), same.reason()),
                (mistake.cost(), mistake.better(), mistake.reason())
            );
            mistakes += 1;
        }
    }
    assert!(mistakes >= 3, "{mistakes}");
}

#[test]
fn following_hints_is_never_a_mistake_and_is_more_accurate_than_the_basic_strategy() {
    let mut lead = 0.0;
    for (name, number) in [("klondike-3", "7"), ("klondike-3", "20"), ("vegas-1", "1"), ("spider-2", "1")] {
        let hinted = hastily(&played_by(HintFollower::new(0, EFFORT), &deal(name, number)));
        assert_eq!(hinted.mistakes(), []);
        lead += hinted.accuracy() - hastily(&played_by(BasicPlayer::new(), &deal(name, number))).accuracy();
    }
    assert!(lead > 40.0, "{lead}");
}

#[test]
fn throwing_a_sure_win_away_costs_everything_and_makes_a_puzzle() {
    // With one pass, drawing past the ace buries it under the two for good.
    let board = "foundations: KS KH KD\n0: KC QC JC TC 9C 8C 7C 6C 5C 4C 3C\n1:\n2:\n3:\n4:\n5:\n6:\nstock: 2C\nwaste: AC";
    let start = read(&game("klondike-1").with_passes(1).unwrap().without_take_back().unwrap(), board);
    let played = game_of(&start, &[Move::Deal]);
    let analysis = played.analyse();
    assert_eq!((analysis.chances(), analysis.luck(), analysis.skill()), (vec![1.0, 0.0], 0.0, -1.0));
    let [mistake] = &analysis.mistakes()[..] else { panic!("{analysis:?}") };
    assert_eq!((mistake.number(), mistake.cost(), mistake.better()[0]), (1, 1.0, Move::WasteToFoundation));
    assert!(
        wording::mistake_reason(&start.view(), mistake.reason(), MoveStyle::Typed)
            .starts_with("this passes over C_A; the other way")
    );
    assert_eq!(
        (played.foresight(1), played.foresight(0), played.foresight(2)),
        (Some(Foresight::Mistake), None, None)
    );
    assert_eq!(played.review(&Limits::new()).unwrap().lost_at(), Some(1));

    let puzzle = mistake.puzzle();
    assert_eq!(puzzle.judge(&[Move::Deal]), Answer::Wrong(100));
    assert_eq!(puzzle.judge(&[Move::WasteToFoundation]), Answer::Right);
    assert_eq!(puzzle.judge(&[Move::PileToPile(0, 1)]), Answer::Unfinished);
    assert_eq!(puzzle.judge(&[Move::PileToPile(0, 1), Move::WasteToFoundation]), Answer::Right);

    let graph = TextGraph::new(&analysis, 4);
    assert_eq!((graph.lines(1, true), graph.marks(Some(1))), (vec!["##  ".to_owned()], "!  ^".to_owned()));
}

#[test]
fn a_review_follows_its_winning_line_as_far_as_the_player_did() {
    for number in 1..=6 {
        let played = played_by(BasicPlayer::new(), &deal("spider-2", &number.to_string()));
        let review = played.review(&Limits::new().nodes(20_000)).unwrap();
        let (moves, line) = review.last_won().unwrap();
        assert!(game_of(played.position_after(moves), line).position().is_won());
        assert_ne!(
            game_of(played.position_after(moves), &line[..1]).position(),
            played.position_after(moves + 1)
        );
    }
}

/// Each move of a plan with the position before it, and the position after them all.
fn steps(start: &Position, moves: &[Move]) -> (Vec<(Position, MoveDetails)>, Position) {
    let game = game_of(start, moves);
    let step = |(index, &mv): (usize, &Move)| {
        let before = game.position_after(index);
        (before.clone(), before.view().details(mv).unwrap())
    };
    (moves.iter().enumerate().map(step).collect(), game.position().clone())
}

fn empty_piles(position: &Position) -> usize {
    position.piles().iter().filter(|pile| pile.is_empty()).count()
}

fn has_drawback(before: &Position, step: &MoveDetails, drawback: Drawback) -> bool {
    let moves = |card: Card| step.cards().first() == Some(&card);
    let fills = |card| moves(card) && matches!(step.target(), Place::Pile(_)) && step.onto().is_none();
    let under = before.view().cards_at(step.source()).get(step.cards().len()).copied();
    match drawback {
        Drawback::DealsRow => step.kind() == MoveKind::DealRow,
        Drawback::Draws => step.kind() == MoveKind::Draw,
        Drawback::TurnsWasteOver => step.kind() == MoveKind::TurnWasteOver,
        Drawback::PassesOver(card) => {
            step.source() == Place::Stock && before.waste().front() == Some(&Some(card))
        }
        Drawback::PutsOutOfReach(card, lost) => moves(card) && !before.view().unseen_cards().contains(&lost),
        Drawback::FillsOnlyEmptyPile(card) => fills(card) && empty_piles(before) == 1,
        Drawback::FillsEmptyPile(card) => fills(card) && empty_piles(before) > 1,
        Drawback::SendsHome(card) => moves(card) && matches!(step.target(), Place::Foundation(_)),
        Drawback::TakesBack(card) => moves(card) && matches!(step.source(), Place::Foundation(_)),
        Drawback::BreaksRun(card, from) => moves(card) && under == Some(from) && card.is_just_below(from),
        Drawback::MixesSuits(card, onto) => {
            moves(card) && step.onto() == Some(onto) && card.suit() != onto.suit()
        }
        Drawback::Builds(card, onto) => moves(card) && step.onto() == Some(onto),
        _ => false,
    }
}

fn has_merit(steps: &[(Position, MoveDetails)], end: &Position, merit: Merit) -> bool {
    let any = |card: Card, is_so: &dyn Fn(&MoveDetails) -> bool| {
        steps.iter().any(|(_, step)| step.cards().first() == Some(&card) && is_so(step))
    };
    let goes_home = |step: &MoveDetails| matches!(step.target(), Place::Foundation(_));
    let (before_last, _) = &steps[steps.len() - 1];
    match merit {
        Merit::LeavesEmptyPiles(count) => empty_piles(end) == count,
        Merit::UsesPlace(onto, card) | Merit::Builds(card, onto) => {
            any(card, &|step| step.onto() == Some(onto))
        }
        Merit::JoinsSuit(card, onto) => {
            card.suit() == onto.suit() && any(card, &|step| step.onto() == Some(onto))
        }
        Merit::FillsPileWith(card) => any(card, &|step| step.onto().is_none() && !goes_home(step)),
        Merit::LooksFirst => {
            end.game().passes().is_none() && steps.iter().all(|(_, step)| step.cards().is_empty())
        }
        Merit::KeepsPlaceFor(onto, card) => end
            .legal_moves()
            .into_iter()
            .filter_map(|mv| end.view().details(mv))
            .any(|step| step.cards().first() == Some(&card) && step.onto() == onto && !goes_home(&step)),
        Merit::SendsHome(card) => any(card, &goes_home),
        Merit::KeepsInPlay(card) => !any(card, &goes_home),
        Merit::PlaysFromStock(card) => any(card, &|step| step.source() == Place::Waste),
        Merit::LeavesInStock(card) => !any(card, &|step| step.source() == Place::Waste),
        Merit::DigsDeeper(depth) => (0..end.piles().len()).any(|pile| {
            before_last.view().face_down_len(pile) == depth && end.view().face_down_len(pile) < depth
        }),
        _ => false,
    }
}

fn assert_true_of_cards(start: &Position, contrast: Contrast, worse: &[Move], better: &[Move]) {
    let (worse, _) = steps(start, worse);
    assert!(
        worse.iter().any(|(before, step)| has_drawback(before, step, contrast.drawback())),
        "{contrast:?}"
    );
    let (better, end) = steps(start, better);
    assert!(contrast.merit().is_none_or(|merit| has_merit(&better, &end, merit)), "{contrast:?}");
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_reason_is_true_of_the_cards(walk in random_walk(all_games())) {
        for position in walk.iter().step_by(40) {
            let outlook = Outlook::with_effort(&position.view(), 0, 300);
            if let Some(contrast) = outlook.contrast() {
                let next_best = outlook.options()[1].advice().moves();
                assert_true_of_cards(position, contrast, next_best, outlook.advice().moves());
            }
        }
    }
}
