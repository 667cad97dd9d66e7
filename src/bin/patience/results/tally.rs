//! Counting results, and what the counts say of the win rate.

use patience::Verdict;
use patience::text::counted;
use serde::Serialize;

/// How many standard deviations of a normal distribution hold 95% of it.
pub const Z: f64 = 1.959_963_984_540_054;

/// How many deals ended each way.
#[derive(Clone, Copy, Default, Serialize)]
pub struct Totals {
    /// The sum of the three counts below.
    deals: u64,
    /// Those that can be won, or that the player won.
    wins: u64,
    /// Those that cannot be won, or that the player did not win.
    losses: u64,
    /// Those without a verdict.
    unknown: u64,
}

impl Totals {
    /// Counts one more deal.
    pub fn count(&mut self, verdict: Verdict) {
        self.deals += 1;
        match verdict {
            Verdict::Winnable => self.wins += 1,
            Verdict::Lost => self.losses += 1,
            Verdict::Unknown => self.unknown += 1,
        }
    }

    /// How many deals were counted.
    pub fn deals(&self) -> u64 {
        self.deals
    }

    /// How many of them can be won, or were won by the player.
    pub fn wins(&self) -> u64 {
        self.wins
    }

    /// How many of them have no verdict.
    pub fn unknown(&self) -> u64 {
        self.unknown
    }

    /// The share of all the deals that are wins, if there are any deals.
    pub fn rate(&self) -> Option<f64> {
        if self.deals == 0 { None } else { Some(self.wins as f64 / self.deals as f64) }
    }

    /// The 95% Wilson bounds on the win rate, with the unknown deals counted against and for.
    pub fn interval(&self) -> (f64, f64) {
        (wilson_low(self.wins, self.deals), 1.0 - wilson_low(self.losses, self.deals))
    }

    /// The counts and the rate for a person, in the words for a player's games or for the solver's.
    pub fn in_words(&self, has_player: bool) -> String {
        let Self { wins, losses, unknown, .. } = self;
        let deals = counted(self.deals as usize, "deal");
        let Some(rate) = self.rate() else { return deals };
        let counts = if has_player {
            format!("{wins} won, {losses} not won")
        } else {
            format!("{wins} winnable, {losses} lost, {unknown} unknown")
        };
        let (low, high) = self.interval();
        let [rate, low, high] = [rate, low, high].map(|share| format!("{:.3}%", 100.0 * share));
        let at_least = if *unknown > 0 { "at least " } else { "" };
        format!("{deals}: {counts}\nwin rate: {at_least}{rate} (95% interval {low} to {high})")
    }
}

/// The lower Wilson bound on the chance of something that happened in so many of the `trials`.
fn wilson_low(successes: u64, trials: u64) -> f64 {
    if successes == 0 {
        return 0.0;
    }
    let successes = successes as f64;
    let trials = trials as f64;
    let spread = Z * (successes * (trials - successes) / trials + Z * Z / 4.0).sqrt();
    (successes + Z * Z / 2.0 - spread) / (trials + Z * Z)
}
