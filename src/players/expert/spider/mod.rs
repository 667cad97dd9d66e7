//! The expert's model of Spider, with any deck. An action is a supermove or a deal.

mod dealing;
mod evaluator;
mod features;
mod line;
mod model;

pub(super) use model::SpiderModel;
