//! Lists the small matches that fit on a board.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use crate::rules::tables::MatchRule;
use crate::solver::bitboard::layout::Layout;
use crate::solver::bitboard::word::Word;

/// The number of tiles in the largest match that is listed.
pub const MAX_SHAPE: usize = 5;

/// Each connected shape of two to [`MAX_SHAPE`] cells, as the columns and heights of its cells, counted from 0.
static POLYOMINOES: LazyLock<Vec<Vec<[u32; 2]>>> = LazyLock::new(|| {
    let mut all = Vec::new();
    let mut shapes = BTreeSet::from([vec![[0, 0]]]);
    for _ in 1..MAX_SHAPE {
        shapes = shapes.iter().flat_map(|shape| grown(shape)).collect();
        all.extend(shapes.iter().cloned());
    }
    all
});

/// The shapes that have one more cell.
fn grown(shape: &[[u32; 2]]) -> Vec<Vec<[u32; 2]>> {
    // The shape moves by one cell, to make room on its left and below it.
    let cells = Vec::from_iter(shape.iter().map(|&[x, y]| [x + 1, y + 1]));
    let neighbours = cells.iter().flat_map(|&[x, y]| [[x - 1, y], [x + 1, y], [x, y - 1], [x, y + 1]]);
    let with = |new: [u32; 2]| {
        let moved = cells.iter().chain([&new]).map(|&[x, y]| [x - new[0].min(1), y - new[1].min(1)]);
        Vec::from_iter(BTreeSet::from_iter(moved))
    };
    neighbours.filter(|cell| !cells.contains(cell)).map(with).collect()
}

/// For each number of tiles up to `most`, the places of the matches that cannot be split into two matches.
pub fn matches<W: Word>(layout: &Layout<W>, rule: MatchRule, most: usize) -> [Vec<W>; MAX_SHAPE + 1] {
    let is_match = |cells: W| cells.any() && layout.matched(cells, rule) == cells;
    let mut found = [const { Vec::new() }; MAX_SHAPE + 1];
    for shape in POLYOMINOES.iter().filter(|shape| shape.len() <= most) {
        let offsets = shape.iter().map(|&[x, y]| x * layout.stride + y);
        if shape.iter().any(|&[_, y]| y + 1 >= layout.stride)
            || offsets.clone().any(|offset| offset >= W::BITS)
        {
            continue;
        }
        let cells = offsets.clone().fold(W::NONE, |cells, offset| cells | W::bit(offset));
        if is_match(cells) && !subsets(cells).any(|part| is_match(part) && is_match(cells ^ part)) {
            let starts = offsets.fold(!W::NONE, |starts, offset| starts & layout.cells >> offset);
            found[shape.len()].extend(starts.ones().map(|start| cells << start));
        }
    }
    found
}

/// Every subset of a word's bits, from the word itself down to no bits.
pub fn subsets<W: Word>(word: W) -> impl Iterator<Item = W> {
    std::iter::successors(Some(word), move |&subset| subset.any().then(|| subset.plus(!W::NONE) & word))
}
