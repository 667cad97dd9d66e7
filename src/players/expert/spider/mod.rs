//! The expert's model of Spider, with any deck. An action is a supermove or a deal.

mod dealing;
mod evaluator;
mod features;
mod judge_features;
mod line;
mod model;
mod outline;

pub(super) use model::SpiderModel;
