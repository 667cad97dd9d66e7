//! What a net learns from: a node's features, and the chance of winning that it should give them.

use crate::players::expert::game_model::GameModel;
use crate::players::expert::net::{Accumulator, Feature, Net, probability};

/// The most examples in a [`Group`].
pub(super) const MAX_GROUP: usize = 8;

/// Examples that are learned from together, because one choice was among them.
pub(super) type Group = Vec<Example>;

/// A node's features, and what the net should say of them.
#[derive(Clone, Debug)]
pub(super) struct Example {
    /// The rows that are summed.
    features: Vec<Feature>,
    /// The row that turns the sum into log-odds.
    head: Feature,
    /// The chance of winning that the net should give.
    target: f32,
}

impl Example {
    /// The features of a node of the model's present search, with a target of 0.
    pub(super) fn of<'a, M: GameModel<'a>>(model: &M, node: &M::Node) -> Self {
        let mut features = Vec::with_capacity(192);
        let head = model.features(node, |feature| features.push(feature));
        Self { features, head, target: 0.0 }
    }

    /// The same features with another target.
    pub(super) fn with_target(self, target: f32) -> Self {
        Self { target, ..self }
    }

    /// The rows that are summed.
    pub(super) fn features(&self) -> &[Feature] {
        &self.features
    }

    /// The row that turns the sum into log-odds.
    pub(super) fn head(&self) -> Feature {
        self.head
    }

    /// The chance of winning that the net should give.
    pub(super) fn target(&self) -> f32 {
        self.target
    }

    /// The chance of winning that `net` does give, where `sum` is its sum of the features.
    pub(super) fn estimate(&self, net: &Net, sum: &Accumulator) -> f32 {
        probability(net.log_odds(sum, self.head))
    }
}
