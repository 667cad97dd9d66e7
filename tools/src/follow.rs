//! `follow`: plays the other table for `patience follow --json`, and takes every piece of its advice.
//!
//! The adviser is another process, so it can learn a card only by being told.

use std::collections::VecDeque;
use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use clap::Args;
use patience::{Card, DealId, DealRange, Game, Limits, Move, Place, Position, Verdict, solve};
use serde_json::Value;

use crate::error::{Fallible, cannot};
use crate::parallel;

/// A game of more steps than this is given up.
const MOST_STEPS: usize = 20_000;
/// The nodes in which the solver must win a deal for it to count as winnable.
const NODES_TO_DECIDE: u64 = 20_000_000;

/// The flags of `follow`.
#[derive(Args)]
pub(crate) struct Follow {
    /// The game to play
    #[arg(long, default_value = "klondike-3")]
    game: Game,
    /// The deals, both ends included
    #[arg(long, value_name = "[SCHEME:]A..B")]
    deals: DealRange,
    /// The other table cannot undo
    #[arg(long)]
    no_undo: bool,
    /// Play the deals that are not winnable, and not those that are
    #[arg(long)]
    lost: bool,
    /// Our command
    #[arg(long, value_name = "PATH", default_value = "target/release/patience")]
    program: PathBuf,
}

/// How one game went.
struct Walk {
    /// `won`, or the adviser's reason for having no advice.
    ending: String,
    /// The moves, undos and restarts that were made.
    steps: usize,
    /// The longest wait for an answer.
    slowest: Duration,
}

impl Follow {
    /// Prints a line for each deal that is played, and then the figures.
    pub(crate) fn run(&self) -> Fallible<()> {
        let walks = parallel::map(self.deals.clone(), |deal| {
            self.play(deal).map_err(|error| format!("{deal}: {error}"))
        });
        let walks: Vec<Option<Walk>> = walks.into_iter().collect::<Result<_, _>>()?;
        let mut walks: Vec<Walk> = walks.into_iter().flatten().collect();
        walks.sort_by_key(|walk| walk.steps);
        let slowest = walks.iter().map(|walk| walk.slowest).max().ok_or("no deal was of the kind to play")?;
        let won = walks.iter().filter(|walk| walk.ending == "won").count();
        let steps_at = |percent: usize| walks[(walks.len() - 1) * percent / 100].steps;
        let mean = walks.iter().map(|walk| walk.steps).sum::<usize>() / walks.len();
        println!("{}: won {won} of {}; the slowest advice took {slowest:.2?}", self.game, walks.len());
        println!(
            "steps: median {}, mean {mean}, 90% within {}, most {}",
            steps_at(50),
            steps_at(90),
            steps_at(100)
        );
        Ok(())
    }

    /// Plays a deal, if it is of the kind that is wanted.
    fn play(&self, deal: DealId) -> Fallible<Option<Walk>> {
        let start = deal.deal(&self.game)?;
        let verdict = solve(&start, &Limits::new().nodes(NODES_TO_DECIDE))?.verdict();
        if verdict != if self.lost { Verdict::Lost } else { Verdict::Winnable } {
            return Ok(None);
        }
        let mut command = Command::new(&self.program);
        command.args(["follow", self.game.name(), "--json"]).args((!self.no_undo).then_some("--undo"));
        let started = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut adviser = started.map_err(|error| cannot("run", &self.program, &error))?;
        let walk = converse(&mut adviser, OtherTable::new(start));
        adviser.wait()?;
        let walk = walk?;
        println!("{deal}: {} steps, slowest {:.2?}: {}", walk.steps, walk.slowest, walk.ending);
        Ok(Some(walk))
    }
}

/// Answers an adviser until the game is won or it has no advice. Its input is then closed.
fn converse(adviser: &mut Child, mut table: OtherTable) -> Fallible<Walk> {
    let (mut answers, questions) =
        adviser.stdin.take().zip(adviser.stdout.take()).ok_or("there are no pipes")?;
    let mut lines = BufReader::new(questions).lines();
    let mut walk = Walk { ending: "too long".to_owned(), steps: 0, slowest: Duration::ZERO };
    // One question and one answer a turn.
    while walk.steps < MOST_STEPS {
        let began = Instant::now();
        let said: Value = serde_json::from_str(&lines.next().ok_or("the adviser has ended")??)?;
        walk.slowest = walk.slowest.max(began.elapsed());
        match (said["count"].as_u64(), said["advice"].as_str(), said["reason"].as_str()) {
            (Some(count), ..) => writeln!(answers, "{}", table.tell(count as usize)?)?,
            (_, Some(advice), _) => {
                table.take(advice)?;
                walk.steps += 1;
                writeln!(answers)?;
            }
            (.., Some(reason)) => return Ok(Walk { ending: reason.to_owned(), ..walk }),
            _ if said["result"] == "won" && table.now().is_won() => {
                return Ok(Walk { ending: "won".to_owned(), ..walk });
            }
            _ => return Err(format!("the adviser said {said}").into()),
        }
    }
    Ok(walk)
}

/// A table that knows every card, and tells only those that have just shown for the first time.
struct OtherTable {
    /// The deal, and the position after each move that stands.
    positions: Vec<Position>,
    /// How many cards of each pile have never shown.
    unseen_in_piles: Vec<usize>,
    /// How many of the stock's have shown.
    seen_of_stock: usize,
    /// The cards that the last step showed for the first time, and that have not been told.
    news: VecDeque<Card>,
}

impl OtherTable {
    /// The table with a deal on it.
    fn new(start: Position) -> Self {
        Self {
            unseen_in_piles: start.piles().iter().map(|pile| pile.face_down().len()).collect(),
            seen_of_stock: 0,
            news: start.piles().iter().filter_map(|pile| pile.face_up().front().copied()).collect(),
            positions: vec![start],
        }
    }

    /// The position on the table.
    fn now(&self) -> &Position {
        &self.positions[self.positions.len() - 1]
    }

    /// The names of so many of the new cards.
    fn tell(&mut self, count: usize) -> Fallible<String> {
        if count > self.news.len() {
            return Err("the adviser asked for a card that has not shown, or that it was told before".into());
        }
        let deck = self.positions[0].game().deck();
        Ok(self.news.drain(..count).map(|card| card.display(deck).to_string()).collect::<Vec<_>>().join(" "))
    }

    /// Carries out a piece of advice.
    fn take(&mut self, advice: &str) -> Fallible<()> {
        self.news.clear();
        match advice {
            "restart" => self.positions.truncate(1),
            "u" if self.positions.len() > 1 => _ = self.positions.pop(),
            _ => {
                let mut next = self.now().clone();
                let mv = Move::parse(next.game().deck(), advice)?;
                next.play(mv)?;
                self.note_news(mv, &next);
                self.positions.push(next);
            }
        }
        Ok(())
    }

    /// Notes the cards that show for the first time `after` a move: the stock's, and then those of the piles.
    fn note_news(&mut self, mv: Move, after: &Position) {
        let start = &self.positions[0];
        if after.pass() == 1 {
            let drawn = start.stock().len() - after.stock().len();
            self.news.extend(start.stock().iter().take(drawn).skip(self.seen_of_stock).flatten());
            self.seen_of_stock = self.seen_of_stock.max(drawn);
        }
        let mut piles: Vec<usize> = (0..start.piles().len()).collect();
        let source = self.now().view().details(mv).map(|details| details.source());
        piles.sort_by_key(|&pile| Some(Place::Pile(pile)) != source);
        // The pile that the cards have left comes first. Face-down cards are listed from the top.
        for pile in piles {
            let (dealt, left) = (start.piles()[pile].face_down(), after.piles()[pile].face_down().len());
            let unseen = &mut self.unseen_in_piles[pile];
            self.news.extend(dealt.iter().take(dealt.len() - left).skip(dealt.len() - *unseen).flatten());
            *unseen = left.min(*unseen);
        }
    }
}

#[test]
fn the_table_tells_a_card_once_and_only_when_it_shows() {
    let start = "solvitaire:1".parse::<DealId>().unwrap().deal(&"klondike-3".parse().unwrap()).unwrap();
    let mut table = OtherTable::new(start);
    assert!(table.tell(8).is_err() && table.tell(7).is_ok());
    table.take("d").unwrap();
    assert_eq!(table.tell(3).unwrap().split(' ').count(), 3);
    table.take("restart").unwrap();
    table.take("d").unwrap();
    assert!(table.tell(1).is_err());
}
