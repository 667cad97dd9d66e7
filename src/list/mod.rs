//! A generic singly linked list whose clones share their nodes.
//!
//! ```
//! use patience::list::List;
//!
//! let mut list = List::from([2, 3]);
//! list.push_front(1);
//! assert_eq!(list.to_string(), "1 2 3");
//! assert_eq!(list.display_reversed().to_string(), "3 2 1");
//! ```

mod iter;
mod traits;

use std::fmt;
use std::sync::Arc;

pub use iter::{IntoIter, Iter, IterMut};

/// A pointer to the next node, which other lists may share. It is `None` at the end of a list.
type Link<T> = Option<Arc<Node<T>>>;

/// One element and the rest of the list.
#[derive(Clone)]
struct Node<T> {
    /// The element that this node holds.
    value: T,
    /// The elements after it.
    next: Link<T>,
}

/// A singly linked list.
///
/// Cloning takes constant time, as the clone shares the nodes. A change copies the shared nodes that
/// it must touch, which is why some methods ask for `T: Clone`. No operation recurses, so a list may
/// be of any length.
///
/// ```
/// use patience::list::List;
///
/// let before: List<u32> = (1..=3).collect();
/// let mut after = before.clone();
/// after.pop_front();
/// assert_eq!((before.len(), after.len()), (3, 2));
/// ```
pub struct List<T> {
    /// The first node, unless the list is empty.
    head: Link<T>,
    /// How many nodes there are, kept so that `len` need not walk them.
    len: usize,
}

impl<T> List<T> {
    /// An empty list.
    pub const fn new() -> Self {
        Self { head: None, len: 0 }
    }

    /// The number of elements, in constant time.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there are no elements.
    pub fn is_empty(&self) -> bool {
        self.head.is_none()
    }

    /// The first element.
    pub fn front(&self) -> Option<&T> {
        self.head.as_deref().map(|node| &node.value)
    }

    /// Adds an element at the front, in constant time.
    ///
    /// ```
    /// # use patience::list::List;
    /// let mut list = List::from([2, 3]);
    /// list.push_front(1);
    /// assert_eq!(list.front(), Some(&1));
    /// ```
    pub fn push_front(&mut self, value: T) {
        self.head = Some(Arc::new(Node { value, next: self.head.take() }));
        self.len += 1;
    }

    /// Removes every element.
    pub fn clear(&mut self) {
        *self = Self::new();
    }

    /// The elements, from the front.
    pub fn iter(&self) -> Iter<'_, T> {
        Iter::new(self)
    }

    /// Whether some element equals `value`.
    pub fn contains(&self, value: &T) -> bool
    where
        T: PartialEq,
    {
        self.iter().any(|element| element == value)
    }

    /// Shows the elements from the back to the front, with a space between them.
    ///
    /// ```
    /// # use patience::list::List;
    /// assert_eq!(List::from([1, 2, 3]).display_reversed().to_string(), "3 2 1");
    /// ```
    pub fn display_reversed(&self) -> impl fmt::Display
    where
        T: fmt::Display,
    {
        fmt::from_fn(|f| traits::write_spaced(f, self.iter_reversed()))
    }

    /// The elements, from the back. The links run only one way, so this collects them first.
    pub(crate) fn iter_reversed(&self) -> impl Iterator<Item = &T> {
        self.iter().collect::<Vec<_>>().into_iter().rev()
    }
}

impl<T: Clone> List<T> {
    /// Removes the first element, in constant time.
    pub fn pop_front(&mut self) -> Option<T> {
        let node = Arc::unwrap_or_clone(self.head.take()?);
        self.head = node.next;
        self.len -= 1;
        Some(node.value)
    }

    /// The elements, from the front, for changing. Clones of the list keep the old values.
    pub fn iter_mut(&mut self) -> IterMut<'_, T> {
        IterMut::new(self)
    }

    /// Puts the elements of `other` after those of this list.
    ///
    /// ```
    /// # use patience::list::List;
    /// let mut list = List::from([1, 2, 3]);
    /// list.append(List::from([11, 12, 13]));
    /// assert_eq!(list.to_string(), "1 2 3 11 12 13");
    /// ```
    pub fn append(&mut self, mut other: Self) {
        *self.link_after(self.len) = other.head.take();
        self.len += other.len;
    }

    /// Puts the elements of `other` before those of this list.
    ///
    /// ```
    /// # use patience::list::List;
    /// let mut list = List::from([1, 2, 3]);
    /// list.prepend(List::from([11, 12, 13]));
    /// assert_eq!(list.to_string(), "11 12 13 1 2 3");
    /// ```
    pub fn prepend(&mut self, other: Self) {
        let rest = std::mem::replace(self, other);
        self.append(rest);
    }

    /// Removes and returns the first `count` elements, or all of them if there are fewer.
    ///
    /// ```
    /// # use patience::list::List;
    /// let mut list = List::from([1, 2, 3]);
    /// assert_eq!(list.remove_first(2), List::from([1, 2]));
    /// assert_eq!(list, List::from([3]));
    /// ```
    pub fn remove_first(&mut self, count: usize) -> Self {
        let count = count.min(self.len);
        let rest = self.link_after(count).take();
        self.len -= count;
        Self { head: std::mem::replace(&mut self.head, rest), len: count }
    }

    /// Removes and returns the elements up to the first that equals `last`, that one included.
    /// If there is none, nothing is removed.
    ///
    /// ```
    /// # use patience::list::List;
    /// let mut list = List::from([1, 2, 3, 4, 5]);
    /// assert_eq!(list.remove_up_to(&3).to_string(), "1 2 3");
    /// assert!(list.remove_up_to(&9).is_empty());
    /// assert_eq!(list.to_string(), "4 5");
    /// ```
    pub fn remove_up_to(&mut self, last: &T) -> Self
    where
        T: PartialEq,
    {
        let place = self.iter().position(|element| element == last);
        self.remove_first(place.map_or(0, |index| index + 1))
    }

    /// Reverses the order of the elements.
    ///
    /// ```
    /// # use patience::list::List;
    /// let mut list = List::from([1, 2, 3]);
    /// list.reverse();
    /// assert_eq!(list.to_string(), "3 2 1");
    /// ```
    pub fn reverse(&mut self) {
        let mut rest = self.head.take();
        // Relink each node in front of those already turned round.
        while let Some(mut node) = rest {
            rest = std::mem::replace(&mut Arc::make_mut(&mut node).next, self.head.take());
            self.head = Some(node);
        }
    }

    /// The link after the first `count` nodes. Those nodes are unshared first, so that it may be changed.
    fn link_after(&mut self, count: usize) -> &mut Link<T> {
        let mut link = &mut self.head;
        // Walk forward, copying any node that another list shares.
        for _ in 0..count {
            let Some(node) = link else { break };
            link = &mut Arc::make_mut(node).next;
        }
        link
    }
}
