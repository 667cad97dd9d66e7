//! The boards and the whole output of Klondike-Solver, KSolve and MinimalKlondike, written here as they print it.

use patience::notation::{read_moves_from, split_deals};
use patience::{Card, Limits, Move, Pile};

use super::*;

fn name(card: &Card) -> String {
    card.display(&patience::Deck::standard()).to_string().replace("10", "T")
}

fn names<'a>(cards: impl Iterator<Item = &'a Card>, before: &str, after: &str) -> String {
    cards.map(|card| format!("{before}{}{after}", name(card))).collect()
}

/// The default board, with Klondike-Solver's labels or with KSolve's.
fn diagram(position: &Position, is_ksolves: bool) -> String {
    let pile = |pile: &Pile| {
        names(pile.face_up().iter(), "", " ") + &names(pile.face_down().iter().flatten(), "-", "")
    };
    let mut lines = vec![names(position.waste().iter().flatten(), "", " ")];
    lines.extend(position.piles().iter().map(pile));
    let stock = position.stock().iter().flatten();
    lines.push(if is_ksolves { names(stock, "-", "") } else { names(stock, "", " ") });
    lines.extend([0, 1, 3, 2].map(|suit| names(position.foundations()[suit].cards().iter(), "", " ")));
    let label = |at: usize| match at {
        _ if !is_ksolves => format!("{at:2}"),
        1..=7 => format!("TABLEAU {at}"),
        _ => {
            format!("{:9}", ["WASTE", "STOCK", "CLUBS", "DIAMONDS", "SPADES", "HEARTS"][at.saturating_sub(7)])
        }
    };
    let board: String =
        lines.iter().enumerate().map(|(at, cards)| format!("{}: {cards}\n", label(at))).collect();
    board + "Minimum Moves Needed: 99\n\n"
}

/// The positions of a win of deal 26, each with the move that follows it.
fn win(name: &str) -> Vec<(Position, Move)> {
    let mut position = deal(name, "26");
    let solution = patience::solve(&position, &Limits::new()).unwrap();
    let step = |&mv: &Move| {
        let before = position.clone();
        position.play(mv).unwrap();
        (before, mv)
    };
    solution.moves().iter().map(step).collect()
}

/// The card and the count of a move, and its two ends among the waste (0), the piles (1 to 7) and the suits (8 on).
fn parts(position: &Position, mv: Move) -> (Card, usize, usize, usize) {
    let home = |card: Card| 8 + [0, 1, 3, 2][card.suit().index()];
    let waste = || position.waste().front().unwrap().unwrap();
    let top = |pile: usize| position.piles()[pile].top().unwrap();
    let mut after = position.clone();
    after.play(mv).unwrap();
    match mv {
        Move::WasteToPile(to) => (waste(), 1, 0, to + 1),
        Move::WasteToFoundation => (waste(), 1, 0, home(waste())),
        Move::PileToFoundation(from) => (top(from), 1, from + 1, home(top(from))),
        Move::FoundationToPile(_, to) => {
            (after.piles()[to].top().unwrap(), 1, home(after.piles()[to].top().unwrap()), to + 1)
        }
        Move::PileToPile(from, to) | Move::CardsToPile(from, to, _) => {
            (top(from), after.piles()[to].len() - position.piles()[to].len(), from + 1, to + 1)
        }
        _ => unreachable!("a draw has no parts"),
    }
}

fn compact(win: &[(Position, Move)], counts_cards: bool) -> String {
    let word = |(position, mv): &(Position, Move)| match (mv, position.stock().len()) {
        (Move::Deal, 0) => "NEW ".into(),
        (Move::Deal, left) => {
            format!("DR{} ", if counts_cards { left.min(position.game().draw().unwrap()) } else { 1 })
        }
        _ => {
            let (_, count, from, to) = parts(position, *mv);
            let [from, to] = [from, to].map(|end| &"W1234567CDSH"[end..=end]);
            if count > 1 { format!("{from}{to}-{count} F{from} ") } else { format!("{from}{to} ") }
        }
    };
    win.iter().map(word).collect()
}

/// Klondike-Solver's replay, in which draws are told with the move that follows them.
fn replay(win: &[(Position, Move)]) -> String {
    let mut text = String::new();
    let mut draws = 0;
    for (position, mv) in win {
        if *mv == Move::Deal {
            draws += usize::from(!position.stock().is_empty());
            continue;
        }
        let (card, count, from, to) = parts(position, *mv);
        let [from, to] = [from, to].map(|end| match end {
            0 => "waste".into(),
            1..=7 => format!("tableau {end}"),
            _ => "foundation".into(),
        });
        let verb = if draws > 0 { format!("Draw {draws} times and move") } else { "Move".into() };
        let cards = if count > 1 { format!("{count} cards") } else { name(&card) };
        text += &format!(
            "{}\n{verb} {cards} from {from} on to {to}\n\n{}",
            "-".repeat(40),
            diagram(position, false)
        );
        draws = 0;
    }
    text + &"-".repeat(40) + "\n"
}

fn lettered(win: &[(Position, Move)]) -> String {
    let word = |(position, mv): &(Position, Move)| match mv {
        Move::Deal => "@".repeat(position.stock().len().min(1)),
        _ => {
            let (_, _, from, to) = parts(position, *mv);
            [from, to].map(|end| &"AFGHIJKLBCDE"[end..=end]).concat() + " "
        }
    };
    win.iter().map(word).collect()
}

/// MinimalKlondike's diagram of a position with nothing on the foundations.
fn lettered_diagram(position: &Position) -> String {
    let waste: Vec<Card> = position.waste().iter().flatten().copied().collect();
    let mut text =
        format!("  A        B  C  D  E\n{}\n  F  G  H  I  J  K  L\n", names(waste.iter().take(1), " ", ""));
    let cell = |pile: &Pile, depth: usize| {
        let down = pile.face_down().iter().flatten().map(|card| format!(" {}", name(card)));
        let cards: Vec<String> =
            pile.face_up().iter().map(|card| format!("+{}", name(card))).chain(down).collect();
        cards.into_iter().rev().nth(depth).unwrap_or("   ".into())
    };
    for depth in 0..=position.piles().iter().map(Pile::len).max().unwrap() {
        text += &(position.piles().iter().map(|pile| cell(pile, depth)).collect::<String>() + "\n");
    }
    let stock: Vec<Card> = position.stock().iter().flatten().copied().collect();
    text.extend(stock.chunks(7).map(|row| names(row.iter(), " ", "") + "\n"));
    text.extend(waste.get(1..).unwrap_or(&[]).chunks(7).map(|row| names(row.iter(), "+", "") + "\n"));
    text + "\n"
}

/// All that each program prints for a deal that it wins.
fn outputs(win: &[(Position, Move)]) -> [String; 5] {
    let start = &win[0].0;
    let solved = format!("{}Solved in 143 moves. Took 568 ms.\n", diagram(start, false));
    let ksolved = format!(
        "{}Minimal solution in 101 moves + 21 flips in 1 pass.\nTook 0.45 sec.\n",
        diagram(start, true)
    );
    let result = "(Deal Result: Minimal Foundation: 52 Moves: 98 Rounds: 3 States: 1000 Took: 00:00:01.5)\nDone 00:00:01.6";
    let digits = written(start, Format::Digits);
    [
        format!("{solved}{}\n\n", compact(win, false)),
        format!("{solved}{}", replay(win)),
        format!("{solved}{}{}\n\n", replay(win), compact(win, false)),
        format!("{ksolved}{}\n\n", compact(win, true)),
        format!("Deal: {digits}\n{}Moves: {}\n\n{result}\n", lettered_diagram(start), lettered(win)),
    ]
}

fn wins(start: &Position, moves: &str) -> bool {
    let mut position = start.clone();
    for mv in read_moves_from(start, moves).unwrap() {
        position.play(mv).unwrap();
    }
    position.is_won()
}

#[test]
fn a_solvers_whole_output_gives_its_deal_and_its_win() {
    for name in ["klondike-1", "klondike-3"] {
        let win = win(name);
        let start = &win[0].0;
        let outputs = outputs(&win);
        for output in &outputs {
            assert_eq!(&read(start.game(), output), start);
            assert!(wins(start, output), "{output}");
        }
        assert!(
            [compact(&win, false), compact(&win, true), lettered(&win)]
                .iter()
                .all(|moves| wins(start, moves))
        );
        let lost =
            diagram(start, false) + "Impossible. Max cards in foundation 17 at 66 moves. Took 5 ms.\n\n";
        let file = format!("{lost}{}", outputs.concat());
        let deals = split_deals(file.as_bytes())
            .map(|deal| deal.unwrap().read(start.game()).unwrap().into_position());
        assert!(deals.eq(vec![start.clone(); 6]));
        assert!(read_moves_from(start, lost).unwrap_err().to_string().contains("no moves"));
        assert!(read_moves_from(start, outputs[0].repeat(2)).unwrap_err().to_string().contains("one deal"));
    }
}

#[test]
fn their_boards_of_a_game_in_progress_are_read() {
    for (position, _) in win("klondike-3").iter().step_by(3) {
        let full = written(position, Format::Text);
        let mut boards = vec![diagram(position, false), diagram(position, true)];
        boards.push(boards[0].replace("Minimum Moves Needed: 99", ""));
        boards.extend((position.cards_home() == 0).then(|| lettered_diagram(position)));
        assert_all_read(position.game(), full.split("pass:").next().unwrap(), boards);
    }
}

#[test]
fn a_diagram_that_is_not_the_deal_above_it_is_remarked_on() {
    let win = win("klondike-1");
    let digits = written(&win[0].0, Format::Digits);
    let said =
        |at: usize| warnings(win[0].0.game(), format!("Deal: {digits}\n{}", lettered_diagram(&win[at].0)));
    assert!(said(0).is_empty() && said(2).contains("differs from the deal"));
}

#[test]
fn ksolves_reversed_boards_have_the_top_card_first_and_may_have_unknown_cards() {
    let start = deal("klondike-1", "26");
    let pile =
        |pile: &Pile| names(pile.face_up().iter().chain(pile.face_down().iter().flatten()), "", " ") + "\n";
    let board = format!(
        "naloT: {}\n{}",
        names(start.stock().iter().flatten(), "", " "),
        start.piles().iter().map(pile).collect::<String>()
    );
    let full = written(&start, Format::Text);
    assert_all_read(
        start.game(),
        &full,
        [board.clone(), board.replace("naloT", "nolaT"), format!("{board}# 6H 6S 4H\n")],
    );
    assert_all_read(start.game(), &full.replace("(D_7)", "X"), [board.replace("7D", "?")]);
    assert_refused("klondike-1", &board.replace("9C", "?"), "line 4: the top card lies face up");
}
