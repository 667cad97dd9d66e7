//! What a net learns from: a node's features, and the value that it should give them.

use serde::{Deserialize, Serialize};

use crate::players::expert::game_model::GameModel;
use crate::players::expert::net::{Description, Feature};
use crate::players::expert::worth::Worth;

/// The most examples in a [`Group`].
pub(super) const MAX_GROUP: usize = 8;

/// Examples that are learned from together, because one choice was among them.
pub(super) type Group = Vec<Example>;

/// A node's features, and what the net should say of them.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Example {
    /// The features for the quick part.
    features: Box<[Feature]>,
    /// The row that turns their sum into log-odds.
    head: Feature,
    /// The features for the judge, if it is to learn from the node.
    description: Option<Description>,
    /// The part of the node's value that is certain.
    floor: f32,
    /// The value that the net should give.
    target: f32,
}

impl Example {
    /// A node of the model's present search, for the quick part alone, with a target of 0.
    pub(super) fn quick<'a, M: GameModel<'a>>(model: &M, node: &M::Node) -> Self {
        let mut features = Vec::with_capacity(192);
        let head = model.features(node, |feature| features.push(feature));
        let floor = model.floor(node).unwrap_or(0.0);
        Self { features: features.into(), head, description: None, floor, target: 0.0 }
    }

    /// The same for the end of a plan, which the judge learns from too.
    pub(super) fn of_end<'a, M: GameModel<'a>>(model: &M, node: &M::Node) -> Self {
        let mut description = Description::default();
        let is_described = model.net().has_judge() && model.describe(node, &mut description).is_some();
        // A clone has no spare room.
        Self { description: is_described.then(|| description.clone()), ..Self::quick(model, node) }
    }

    /// The same features with another target.
    pub(super) fn with_target(self, target: f32) -> Self {
        Self { target, ..self }
    }

    /// The features for the quick part.
    pub(super) fn features(&self) -> &[Feature] {
        &self.features
    }

    /// The row that turns their sum into log-odds.
    pub(super) fn head(&self) -> Feature {
        self.head
    }

    /// The features for the judge, if it is to learn from the node.
    pub(super) fn description(&self) -> Option<&Description> {
        self.description.as_ref()
    }

    /// The value that the net should give.
    pub(super) fn target(&self) -> f32 {
        self.target
    }

    /// The value that a net gives the node by these log-odds.
    pub(super) fn value(&self, log_odds: f32) -> f32 {
        Worth::new(self.floor, log_odds).value()
    }
}
