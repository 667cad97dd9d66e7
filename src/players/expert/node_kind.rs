//! Where a node stands in a plan: on the way, or at its end.

/// Whether the search goes on from a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum NodeKind {
    /// The plan is not over, so the node may be expanded.
    Inner,
    /// A plan ends here, because cards are about to show or a Spider suit has gone home. The number, which
    /// is below [`NodeKind::GROUPS`], groups plans that end alike, such as those that turn up one pile.
    PlanEnd(u8),
    /// In a game for money, the player may stop here and send home what will go.
    Stop,
    /// The game is won.
    Won,
}

impl NodeKind {
    /// How many groups of plan ends a model may tell apart.
    pub(super) const GROUPS: usize = 16;
}
