//! A stable sort whose code is shared by all its callers.
//!
//! The standard sorts are compiled anew for each call, at about 4 kB of the page's download each. This one is slower,
//! so it is for lists that are not sorted in a search.

use std::cmp::Ordering;

/// The shared sort, as methods of a slice.
pub(crate) trait Arrange<T> {
    /// Does what `sort_by` does.
    fn arrange_by(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    /// Does what `sort_by_key` does.
    fn arrange_by_key<K: Ord>(&mut self, key: impl Fn(&T) -> K) {
        self.arrange_by(|one, other| key(one).cmp(&key(other)));
    }
}

impl<T> Arrange<T> for [T] {
    fn arrange_by(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        let mut sources = sorted_indices(self.len(), &|one, other| compare(&self[one], &self[other]));
        // Each cycle of the permutation is walked once, and leaves its indices pointing at themselves.
        for start in 0..sources.len() {
            let mut at = start;
            while sources[at] != start {
                let source = std::mem::replace(&mut sources[at], at);
                self.swap(at, source);
                at = source;
            }
            sources[at] = at;
        }
    }
}

/// The indices below `len`, in the order that `compare` gives them.
fn sorted_indices(len: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut indices: Vec<usize> = (0..len).collect();
    indices.sort_by(|&one, &other| compare(one, other));
    indices
}

#[test]
fn it_agrees_with_the_standard_sort() {
    for len in 0..40 {
        let mut ours: Vec<(usize, usize)> = (0..len).map(|index| (index * index * len % 11, index)).collect();
        let mut standard = ours.clone();
        ours.arrange_by_key(|pair| pair.0);
        standard.sort_by_key(|pair| pair.0);
        assert_eq!(ours, standard);
    }
}
