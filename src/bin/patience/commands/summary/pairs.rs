//! The difference of two win rates on the same deals, and its bounds.

use crate::results::Z;

/// How often the range of a bound is halved: enough to reach the precision of an `f64`.
const HALVINGS: usize = 60;

/// Deals that two experiments, A and B, have both had. Only those that one alone won tell them apart.
#[derive(Clone, Copy, Default)]
pub struct Pairs {
    /// All the deals.
    deals: u64,
    /// Those that A won and B did not.
    only_a: u64,
    /// Those that B won and A did not.
    only_b: u64,
}

impl Pairs {
    /// Counts one more deal.
    pub fn count(&mut self, a_won: bool, b_won: bool) {
        self.deals += 1;
        self.only_a += u64::from(a_won && !b_won);
        self.only_b += u64::from(b_won && !a_won);
    }

    /// How many deals A won and B did not.
    pub fn only_a(self) -> u64 {
        self.only_a
    }

    /// How many deals B won and A did not.
    pub fn only_b(self) -> u64 {
        self.only_b
    }

    /// B's win rate less A's. There must be a deal.
    pub fn difference(self) -> f64 {
        (self.only_b as f64 - self.only_a as f64) / self.deals as f64
    }

    /// The lower end of Tango's 95% score interval on the difference. It is Wilson's interval for pairs, and
    /// like that it holds for small counts, and when A and B agree on every deal.
    pub fn low(self) -> f64 {
        let mut too_low = -1.0;
        let mut plausible = self.difference();
        // The bound is the least difference that the counts do not reject.
        for _ in 0..HALVINGS {
            let middle = f64::midpoint(too_low, plausible);
            if self.rejects_as_too_low(middle) {
                too_low = middle;
            } else {
                plausible = middle;
            }
        }
        plausible
    }

    /// The upper end of the same interval.
    pub fn high(self) -> f64 {
        -Self { only_a: self.only_b, only_b: self.only_a, ..self }.low()
    }

    /// Whether B does too well for the true difference to be as low as `supposed` (Tango, 1998).
    fn rejects_as_too_low(self, supposed: f64) -> bool {
        let [deals, only_a, only_b] = [self.deals, self.only_a, self.only_b].map(|count| count as f64);
        // Given that difference, the likeliest chance that A alone wins a deal is the root of a quadratic.
        let linear = (2.0 * deals - only_b + only_a) * supposed - only_a - only_b;
        let constant = -only_a * supposed * (1.0 - supposed);
        let discriminant = (linear * linear - 8.0 * deals * constant).max(0.0);
        let chance_of_only_a = (discriminant.sqrt() - linear) / (4.0 * deals);
        let variance = deals * (2.0 * chance_of_only_a + supposed * (1.0 - supposed));
        only_b - only_a - deals * supposed > Z * variance.max(0.0).sqrt()
    }
}
