//! Chooses which part of a long list or a large grid a view shows.

use std::ops::Range;

/// A range of at most `max_visible` indexes within `0..length`, with `focus` as near to its middle as possible.
pub fn visible_range(focus: usize, length: usize, max_visible: usize) -> Range<usize> {
    let visible = max_visible.clamp(1, length.max(1)).min(length);
    let start = focus.saturating_sub(visible / 2).min(length - visible);
    start..start + visible
}
