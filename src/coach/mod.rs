//! Advice about a game, as values. [`wording`](crate::wording) puts them into sentences.
//!
//! | Question | Answer | Knows the hidden cards |
//! |---|---|---|
//! | What should I play, and why? | [`Advice`] | no |
//! | How likely is a win, and what else could I play? | [`Outlook`] | no |
//! | Is any useful move left? | [`DeadEnd`] | no |
//! | Which moves were mistakes, and what was luck? | [`Analysis`] | no |
//! | What would have been better here? | [`Puzzle`] | no |
//! | Can the game still be won? | [`solve()`](crate::solve()) | yes |
//! | Which move lost it? | [`Review`] | yes |
//! | Which deal is winnable, easy or today's? | [`DealRequest`] | yes |
//!
//! ```
//! use patience::coach::{Advice, DealKind, DealRequest, HintReason};
//! use patience::{Game, Limits};
//!
//! let game: Game = "klondike-3".parse()?;
//! let deal = DealRequest::new(DealKind::Winnable, 7).choose(&game, &Limits::new())?;
//! let advice = Advice::new(&deal.deal(&game)?.view());
//! if let HintReason::Plan(step, purpose) = advice.reason() {
//!     println!("{:?}: {step:?}, for {purpose:?}", advice.moves());
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub(crate) mod analysis;
mod contrast;
mod date;
mod dead_end;
mod deal_request;
mod dealer;
mod hint;
mod review;
mod route;

pub use analysis::{Analysis, Answer, Foresight, Mistake, Puzzle, Swing};
pub use contrast::{Contrast, Drawback, Merit};
pub use date::Date;
pub use dead_end::DeadEnd;
pub use deal_request::{DealKind, DealRequest};
pub use dealer::NoWinnableDeal;
pub use hint::{Advice, Chance, FirstStep, HintFollower, HintReason, Objective, Outlook, Purpose, RatedPlan};
pub use review::Review;
pub use route::Aim;
pub(crate) use route::{Line, Route, WayBack};
