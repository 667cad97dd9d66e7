//! The mean of a figure over the deals, and how far it can be trusted.

use crate::results::Z;

/// The 95% points of Student's t distribution for one and for two degrees of freedom.
const FIRST_T_POINTS: [f64; 2] = [12.706_205, 4.302_653];

/// The same for any more degrees, as a series in 1 / degrees (Abramowitz and Stegun, 26.7.5).
const T_SERIES: [f64; 5] = [Z, 2.372_271, 2.822_499, 2.555_850, 1.589_534];

/// The mean of a figure, over the deals that have it.
#[derive(Clone, Copy)]
pub struct Mean {
    /// How many deals have the figure: at least one.
    deals: u64,
    /// The sum of the figures, divided by that.
    value: f64,
    /// How far the 95% interval reaches on either side. One deal alone gives none.
    margin: Option<f64>,
}

impl Mean {
    /// The mean of `figures`, if there are any.
    pub fn of(figures: impl Iterator<Item = i64>) -> Option<Self> {
        let mut deals = 0_u64;
        let mut sum = 0_i128;
        let mut squares = 0_i128;
        // Whole numbers add up exactly, so the order of the deals does not matter.
        for figure in figures.map(i128::from) {
            deals += 1;
            sum += figure;
            squares += figure * figure;
        }
        if deals == 0 {
            return None;
        }
        let value = sum as f64 / deals as f64;
        let squared_deviations = (squares as f64 - sum as f64 * value).max(0.0);
        Some(Self { deals, value, margin: margin(squared_deviations, deals) })
    }

    /// How many deals have the figure.
    pub fn deals(self) -> u64 {
        self.deals
    }

    /// The mean itself.
    pub fn value(self) -> f64 {
        self.value
    }

    /// How far the 95% interval reaches on either side, given two deals or more.
    pub fn margin(self) -> Option<f64> {
        self.margin
    }

    /// A mean score or difference of scores for a person, with its margin: `+$20.15 (95% margin $3.10)`.
    pub fn as_score(self, is_money: bool, is_difference: bool) -> String {
        let unit = if is_money { "$" } else { "" };
        let sign = match self.value {
            ..0.0 => "-",
            _ if is_money || is_difference => "+",
            _ => "",
        };
        let mean = format!("{sign}{unit}{:.2}", self.value.abs());
        match self.margin {
            Some(margin) => format!("{mean} (95% margin {unit}{margin:.2})"),
            None => mean,
        }
    }

    /// The words that say that only some of `all` the deals have the figure; nothing if they all do.
    pub fn coverage(self, all: u64, noun: &str) -> String {
        if self.deals >= all {
            String::new()
        } else {
            format!(", from only {} of the {all} {noun}", self.deals)
        }
    }
}

/// Student's 95% margin for the mean of so many `deals`, whose squared deviations have this sum.
fn margin(squared_deviations: f64, deals: u64) -> Option<f64> {
    if deals < 2 {
        return None;
    }
    let degrees = (deals - 1) as f64;
    let t_point = match FIRST_T_POINTS.get(deals as usize - 2) {
        Some(&point) => point,
        None => T_SERIES.iter().rev().fold(0.0, |later_terms, term| term + later_terms / degrees),
    };
    Some(t_point * (squared_deviations / degrees / deals as f64).sqrt())
}
