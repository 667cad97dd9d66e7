//! What a judge is told of a position.

use super::feature::Feature;
use super::layout::POOLS;

/// A position as *groups* of features. A group describes one thing, such as a pile or a suit, and goes to the
/// pool for things of that kind.
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "tools", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Description {
    /// The features of all the groups, one group after another.
    features: Vec<Feature>,
    /// Each group's pool, and the index after its last feature.
    groups: Vec<(u8, u16)>,
}

impl Description {
    /// Forgets all the groups.
    pub(crate) fn clear(&mut self) {
        self.features.clear();
        self.groups.clear();
    }

    /// Adds a feature to the group that is being described.
    #[inline]
    pub(crate) fn push(&mut self, feature: Feature) {
        self.features.push(feature);
    }

    /// Ends that group, which goes to this pool.
    #[inline]
    pub(crate) fn end_group(&mut self, pool: u8) {
        debug_assert!(usize::from(pool) < POOLS);
        self.groups.push((pool, self.features.len() as u16));
    }

    /// Each group's pool and features.
    #[inline]
    pub(super) fn groups(&self) -> impl Iterator<Item = (usize, &[Feature])> {
        let mut start = 0;
        self.groups.iter().map(move |&(pool, end)| {
            let features = &self.features[start..usize::from(end)];
            start = end.into();
            (usize::from(pool), features)
        })
    }
}
