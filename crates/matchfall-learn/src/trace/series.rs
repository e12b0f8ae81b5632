//! Lists that last from step to step. A short one is repeated whole, and a long one only says what changed.

use std::ops::Deref;

use serde::ser::{Serialize, SerializeStruct, Serializer};

/// A list as one step holds it.
#[derive(Clone, Debug, PartialEq)]
pub enum Series<T> {
    /// With a `width`, it is written as rows of that many items.
    Whole {
        items: Vec<T>,
        width: Option<usize>,
    },
    Changes {
        length: usize,
        changes: Vec<(usize, T)>,
        width: Option<usize>,
    },
}

impl<T> Series<T> {
    /// The items. Those of a long list are known only in the panels of a [`Replay`](super::Replay).
    pub fn items(&self) -> &[T] {
        match self {
            Self::Whole { items, .. } => items,
            Self::Changes { .. } => &[],
        }
    }

    /// Makes the list whole, from the one of the step before.
    pub(super) fn build_on(&mut self, before: Self) {
        if let (Self::Changes { length, changes, width }, Self::Whole { mut items, .. }) =
            (&mut *self, before)
        {
            items.truncate(*length);
            for (index, item) in changes.drain(..) {
                match items.get_mut(index) {
                    Some(old) => *old = item,
                    None => items.push(item),
                }
            }
            *self = Self::Whole { items, width: *width };
        }
    }

    pub(super) fn bytes(&self, of_item: impl Fn(&T) -> usize) -> usize {
        match self {
            Self::Whole { items, .. } => items.iter().map(of_item).sum(),
            Self::Changes { changes, .. } => {
                changes.iter().map(|(index, item)| size_of_val(index) + of_item(item)).sum()
            }
        }
    }
}

impl<T> From<Vec<T>> for Series<T> {
    fn from(items: Vec<T>) -> Self {
        Self::Whole { items, width: None }
    }
}

impl<T: Serialize> Serialize for Series<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Whole { items, width: Some(width) } => serializer.collect_seq(items.chunks(*width)),
            Self::Whole { items, width: None } => items.serialize(serializer),
            Self::Changes { length, changes, .. } => {
                let mut object = serializer.serialize_struct("Changes", 2)?;
                object.serialize_field("length", length)?;
                object.serialize_field("changes", changes)?;
                object.end()
            }
        }
    }
}

/// A list as an algorithm holds it, which notes what changes between two snapshots.
pub struct Tracked<T> {
    items: Vec<T>,
    changed: Vec<usize>,
    width: Option<usize>,
    is_shown: bool,
}

impl<T: Clone + PartialEq> Tracked<T> {
    /// The largest grid, and the longest row or other list, that every step repeats.
    const WHOLE_CELLS: usize = 144;
    const WHOLE_ITEMS: usize = 24;

    pub fn list() -> Self {
        Self { items: Vec::new(), changed: Vec::new(), width: None, is_shown: false }
    }

    pub fn grid(cells: Vec<T>, width: usize) -> Self {
        Self { items: cells, width: Some(width), ..Self::list() }
    }

    pub fn set(&mut self, index: usize, item: T) {
        if self.items[index] != item {
            self.update(index, |old| *old = item);
        }
    }

    pub fn update(&mut self, index: usize, change: impl FnOnce(&mut T)) {
        change(&mut self.items[index]);
        self.changed.push(index);
    }

    /// Returns the item's index.
    pub fn push(&mut self, item: T) -> usize {
        self.changed.push(self.items.len());
        self.items.push(item);
        self.items.len() - 1
    }

    pub fn truncate(&mut self, length: usize) {
        self.items.truncate(length);
    }

    /// The list for a step. Every snapshot must be recorded, and a panel that skips a step must be whole.
    pub fn snapshot(&mut self) -> Series<T> {
        let (length, width) = (self.items.len(), self.width);
        let mut changed = std::mem::take(&mut self.changed);
        let is_short = length <= Self::WHOLE_CELLS && width.unwrap_or(length) <= Self::WHOLE_ITEMS;
        if !std::mem::replace(&mut self.is_shown, true) || is_short {
            return Series::Whole { items: self.items.clone(), width };
        }
        changed.sort_unstable();
        changed.dedup();
        let changes = changed.into_iter().filter_map(|index| Some((index, self.items.get(index)?.clone())));
        Series::Changes { length, changes: changes.collect(), width }
    }

    /// A snapshot with more items at the end, which only this step shows.
    pub fn snapshot_with(&mut self, passing: impl IntoIterator<Item = T>) -> Series<T> {
        let length = self.items.len();
        for item in passing {
            self.push(item);
        }
        let snapshot = self.snapshot();
        self.truncate(length);
        snapshot
    }
}

impl<T> Deref for Tracked<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.items
    }
}

#[test]
fn snapshots_rebuild_the_list() {
    let mut random = crate::random::Random::new(1);
    let mut list = Tracked::list();
    let (mut rebuilt, mut partial) = (list.snapshot(), 0);
    for item in 0..5000 {
        match random.within(0..=19) {
            0 => list.truncate(list.len().saturating_sub(random.within(0..=20))),
            1..=5 if !list.is_empty() => list.set(random.within(0..=list.len() - 1), item),
            6..=8 => {
                let mut next = list.snapshot_with([item]);
                partial += usize::from(matches!(next, Series::Changes { .. }));
                next.build_on(rebuilt);
                assert_eq!(next.items(), [&list[..], &[item]].concat());
                rebuilt = next;
            }
            _ => _ = list.push(item),
        }
    }
    assert!(partial > 100);
}
