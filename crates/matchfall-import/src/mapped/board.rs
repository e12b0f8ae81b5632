//! Turns the codes of a level's layers into the signs of its cells.

use std::collections::{HashMap, HashSet};

use matchfall::internal::quote;
use matchfall_levels::RuleSet;

use crate::data::Data;
use crate::mapped::grid::{Grid, LayerCells};
use crate::mapped::map::{Corner, Layer, Map};
use crate::mapped::mistake::Mistake;
use crate::mapped::path::Cursor;
use crate::meaning::Meaning;
use crate::signs::Signs;

struct Canvas {
    size: [usize; 2],
    cells: Vec<Signs>,
    /// The cells that a thing of several cells covers.
    covered: HashSet<[i64; 2]>,
}

/// The cells in reading order, or every mistake in the codes. Adds the note of each layer that draws something.
pub fn read(
    map: &Map,
    grid: &Grid,
    rules: &RuleSet,
    notes: &mut Vec<String>,
) -> Result<Vec<Signs>, Vec<Mistake>> {
    let mut canvas = Canvas {
        size: grid.size,
        cells: vec![Signs::default(); grid.size[0] * grid.size[1]],
        covered: HashSet::new(),
    };
    let mut meanings = HashMap::new();
    let mut parts = Vec::new();
    let mut mistakes = Vec::new();
    for LayerCells { layer, cells } in &grid.layers {
        let mut draws_something = false;
        for &(position, ref item) in cells {
            let result = describe(map, layer, item).and_then(|text| {
                let read = || {
                    Meaning::read(&text, rules)
                        .map_err(|reason| format!("cannot read the map's meaning {}: {reason}", quote(&text)))
                };
                let meaning =
                    meanings.entry(text.clone()).or_insert_with(read).as_ref().map_err(Clone::clone)?;
                draws_something |= !meaning.signs.is_empty();
                parts.extend(meaning.is_part.then_some((layer, position)));
                canvas.draw(position, meaning, layer.anchor)
            });
            mistakes.extend(result.err().map(|message| Mistake::in_cell(&layer.path, position, message)));
        }
        notes.extend(layer.note.clone().filter(|_| draws_something));
    }
    for (layer, position) in parts.into_iter().filter(|(_, position)| !canvas.covered.contains(position)) {
        mistakes.push(Mistake::in_cell(
            &layer.path,
            position,
            "found a `part` that no thing of several cells covers".into(),
        ));
    }
    if mistakes.is_empty() { Ok(canvas.cells) } else { Err(mistakes) }
}

/// The meaning of one cell of a layer, in words.
fn describe(map: &Map, layer: &Layer, item: &Cursor) -> Result<String, String> {
    if let Some(meaning) = &layer.is {
        return item.fill(meaning);
    }
    let mut code = match layer.code.as_ref().filter(|_| *item.node != Data::Null) {
        Some(template) if template.contains('{') => item.fill(template)?,
        Some(path) => item.text(path)?.unwrap_or_else(|| "null".into()),
        None => item
            .as_code()
            .map_err(|message| format!("{message}; `code` says where an item has its code"))?
            .to_owned(),
    };
    if let Some(digit) = layer.digit {
        code = code
            .chars()
            .nth(digit)
            .ok_or_else(|| format!("the code {} has no digit {digit}", quote(&code)))?
            .into();
    }
    let table = map.table(layer.codes.as_ref());
    item.fill(&if layer.bits {
        table.meanings_of_bits(&code)?.join(", ")
    } else {
        table.meaning(&code)?.to_owned()
    })
}

impl Canvas {
    /// With an anchor, the file has a thing of several cells only at that corner of it.
    fn draw(
        &mut self,
        [row, column]: [i64; 2],
        meaning: &Meaning,
        anchor: Option<Corner>,
    ) -> Result<(), String> {
        self.add([row, column], &meaning.signs)?;
        let Some(anchor) = anchor else { return Ok(()) };
        for (signs, size) in &meaning.footprints {
            let [height, width] = size.map(|side| side as i64);
            let top =
                if matches!(anchor, Corner::TopLeft | Corner::TopRight) { row } else { row + 1 - height };
            let left = if matches!(anchor, Corner::TopLeft | Corner::BottomLeft) {
                column
            } else {
                column + 1 - width
            };
            for position in
                (top..top + height).flat_map(|row| (left..left + width).map(move |column| [row, column]))
            {
                self.add(position, signs)?;
                self.covered.insert(position);
            }
        }
        Ok(())
    }

    fn add(&mut self, position: [i64; 2], signs: &Signs) -> Result<(), String> {
        let index =
            |axis: usize| usize::try_from(position[axis]).ok().filter(|&index| index < self.size[axis]);
        let (row, column) =
            index(0).zip(index(1)).ok_or("a thing of several cells reaches past the edge; check `anchor`")?;
        self.cells[row * self.size[1] + column].add(signs)
    }
}
