//! Lists that appear in many consecutive steps. To keep a trace small, each step stores a short list in full, but
//! only the changes to a long list.

use std::ops::Deref;

use serde::ser::{Serialize, SerializeStruct, Serializer};

/// A list as it is stored in one step.
#[derive(Clone, Debug, PartialEq)]
pub enum DeltaList<T> {
    /// All the items. With a `width`, they are serialised as rows of that many items.
    Full { items: Vec<T>, width: Option<usize> },
    /// The new length, and the index and value of each item that has changed since the previous step.
    Changes { length: usize, changes: Vec<(usize, T)>, width: Option<usize> },
}

impl<T> DeltaList<T> {
    /// The items, or an empty slice if only changes are stored. The panels of a [`Replay`](super::Replay) always have
    /// full lists.
    pub fn items(&self) -> &[T] {
        match self {
            Self::Full { items, .. } => items,
            Self::Changes { .. } => &[],
        }
    }

    /// Turns a list of changes into a full list, by applying the changes to the list of the previous step.
    pub(super) fn resolve_changes(&mut self, previous: Self) {
        if let (Self::Changes { length, changes, width }, Self::Full { mut items, .. }) =
            (&mut *self, previous)
        {
            items.truncate(*length);
            for (index, item) in changes.drain(..) {
                match items.get_mut(index) {
                    Some(old) => *old = item,
                    None => items.push(item),
                }
            }
            *self = Self::Full { items, width: *width };
        }
    }

    pub(super) fn size_in_bytes(&self, item_size: impl Fn(&T) -> usize) -> usize {
        match self {
            Self::Full { items, .. } => items.iter().map(item_size).sum(),
            Self::Changes { changes, .. } => {
                changes.iter().map(|(index, item)| size_of_val(index) + item_size(item)).sum()
            }
        }
    }
}

impl<T> From<Vec<T>> for DeltaList<T> {
    fn from(items: Vec<T>) -> Self {
        Self::Full { items, width: None }
    }
}

/// The TypeScript type of a `DeltaList`. A `Row` of a full list is an item, or a list of items if the list is a grid.
#[cfg(feature = "unstable-ts")]
#[derive(ts_rs::TS)]
#[ts(untagged, rename = "DeltaList")]
#[expect(dead_code, reason = "only its TypeScript declaration is used")]
pub enum Json<Row, Item> {
    Full(Vec<Row>),
    Changes { length: usize, changes: Vec<(usize, Item)> },
}

impl<T: Serialize> Serialize for DeltaList<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Full { items, width: Some(width) } => serializer.collect_seq(items.chunks(*width)),
            Self::Full { items, width: None } => items.serialize(serializer),
            Self::Changes { length, changes, .. } => {
                let mut object = serializer.serialize_struct("Changes", 2)?;
                object.serialize_field("length", length)?;
                object.serialize_field("changes", changes)?;
                object.end()
            }
        }
    }
}

/// A list that an algorithm modifies. It remembers which items have changed since the last snapshot.
pub struct TrackedList<T> {
    items: Vec<T>,
    /// The indexes of the changed items, possibly with duplicates.
    changed: Vec<usize>,
    width: Option<usize>,
    /// Whether a snapshot has been taken. The first snapshot is always full.
    has_snapshot: bool,
}

impl<T: Clone + PartialEq> TrackedList<T> {
    /// The maximum number of cells in a grid that every step stores in full.
    const MAX_FULL_CELLS: usize = 144;
    /// The maximum length of a grid row, or of a plain list, that every step stores in full.
    const MAX_FULL_WIDTH: usize = 24;

    pub fn list() -> Self {
        Self { items: Vec::new(), changed: Vec::new(), width: None, has_snapshot: false }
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

    /// Appends an item and returns its index.
    pub fn push(&mut self, item: T) -> usize {
        self.changed.push(self.items.len());
        self.items.push(item);
        self.items.len() - 1
    }

    pub fn truncate(&mut self, length: usize) {
        self.items.truncate(length);
    }

    /// The list to store in a step. Every snapshot must be recorded, because the next snapshot depends on it. A panel
    /// that was absent from the previous step must have full lists.
    pub fn snapshot(&mut self) -> DeltaList<T> {
        let length = self.items.len();
        let width = self.width;
        let mut changed = std::mem::take(&mut self.changed);
        let is_short = length <= Self::MAX_FULL_CELLS && width.unwrap_or(length) <= Self::MAX_FULL_WIDTH;
        if !std::mem::replace(&mut self.has_snapshot, true) || is_short {
            return DeltaList::Full { items: self.items.clone(), width };
        }
        changed.sort_unstable();
        changed.dedup();
        let changes = changed.into_iter().filter_map(|index| Some((index, self.items.get(index)?.clone())));
        DeltaList::Changes { length, changes: changes.collect(), width }
    }

    /// Takes a snapshot with extra items at the end, which only this step shows.
    pub fn snapshot_with(&mut self, extra_items: impl IntoIterator<Item = T>) -> DeltaList<T> {
        let length = self.items.len();
        for item in extra_items {
            self.push(item);
        }
        let snapshot = self.snapshot();
        self.truncate(length);
        snapshot
    }
}

impl<T> Deref for TrackedList<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.items
    }
}

#[test]
fn snapshots_rebuild_the_list() {
    let mut random = crate::random::Random::new(1);
    let mut list = TrackedList::list();
    let mut rebuilt = list.snapshot();
    let mut delta_snapshots = 0;
    for item in 0..5000 {
        match random.in_range(0..=19) {
            0 => list.truncate(list.len().saturating_sub(random.in_range(0..=20))),
            1..=5 if !list.is_empty() => list.set(random.in_range(0..=list.len() - 1), item),
            6..=8 => {
                let mut next = list.snapshot_with([item]);
                delta_snapshots += usize::from(matches!(next, DeltaList::Changes { .. }));
                next.resolve_changes(rebuilt);
                assert_eq!(next.items(), [&list[..], &[item]].concat());
                rebuilt = next;
            }
            _ => _ = list.push(item),
        }
    }
    assert!(delta_snapshots > 100);
}
