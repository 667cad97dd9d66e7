//! A finished game, as the list of them shows it.

use super::aid::Aid;
use super::game_result::GameResult;
use super::playthrough::Playthrough;

/// A game that was won or given up, from [`Archive::past_games`](super::Archive::past_games).
#[derive(Clone, Debug)]
pub struct PastGame {
    /// Its place among the games of its rules, counted back from the latest, which is 1.
    number: usize,
    /// Its stored result.
    result: GameResult,
    /// Its moves, unless the result was stored without them.
    playthrough: Option<Playthrough>,
    /// Its accuracy, if it has been analysed.
    accuracy: Option<f64>,
}

impl PastGame {
    /// The past game that has these parts.
    pub(super) fn new(
        number: usize,
        result: GameResult,
        playthrough: Option<Playthrough>,
        accuracy: Option<f64>,
    ) -> Self {
        Self { number, result, playthrough, accuracy }
    }

    /// Its place among the games of its rules, counted back from the latest, which is 1.
    pub fn number(&self) -> usize {
        self.number
    }

    /// The game and its options as they are typed, and its deck unless that is the standard one.
    pub fn rules(&self) -> String {
        self.result.rules().label()
    }

    /// The same in a player's words.
    pub fn title(&self) -> String {
        self.result.rules().title()
    }

    /// Whether the expert made a move in it.
    pub fn is_played_by_expert(&self) -> bool {
        self.result.aids().contains(&Aid::Expert)
    }

    /// The deal's number as it is written, or what its file calls it.
    pub fn deal_name(&self) -> Option<String> {
        self.result.deal_name()
    }

    /// When it ended, in milliseconds since 1970.
    pub fn ended_at(&self) -> u64 {
        self.result.ended_at()
    }

    /// Whether it was won. If not, it was given up.
    pub fn is_won(&self) -> bool {
        self.result.is_won()
    }

    /// How many moves stood at its end.
    pub fn move_count(&self) -> usize {
        self.result.move_count()
    }

    /// Its [accuracy](crate::coach::Analysis::accuracy), if it has been analysed.
    pub fn accuracy(&self) -> Option<f64> {
        self.accuracy
    }

    /// The whole game, to replay or analyse. The first release kept only a count of the moves, so its games have none.
    pub fn playthrough(&self) -> Option<&Playthrough> {
        self.playthrough.as_ref()
    }
}
