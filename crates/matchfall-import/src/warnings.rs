//! Signs that a board which reads well is not the one that was meant.

use std::collections::BTreeMap;

use crate::legend::Legend;
use crate::sheet::{Area, At, Sheet};

pub fn about(sheet: &Sheet, area: Area, legend: &Legend) -> impl Iterator<Item = String> + use<> {
    let has_digits = area.rows().flatten().any(|at| sheet.text(at).parse::<u8>().is_ok());
    let digits = (has_digits && !legend.has_own_codes())
        .then(|| "with no legend, the digits are layers of frosting".into());
    [
        gap(sheet, area).filter(|_| !legend.has_blank_cells()),
        numbering(sheet, area),
        shading(sheet, area),
        digits,
    ]
    .into_iter()
    .flatten()
}

fn row(area: Area, row: u32) -> Area {
    Area(At { row, ..area.0 }, At { row, ..area.1 })
}

fn column(area: Area, column: u32) -> Area {
    Area(At { column, ..area.0 }, At { column, ..area.1 })
}

/// A blank line may only have been meant to part two drawings.
fn gap(sheet: &Sheet, area: Area) -> Option<String> {
    let inner = |start: u32, end: u32| start.saturating_add(1)..end;
    let rows = inner(area.0.row, area.1.row).map(|index| row(area, index));
    let columns = inner(area.0.column, area.1.column).map(|index| column(area, index));
    let line = rows.chain(columns).find(|line| line.rows().flatten().all(|at| sheet.text(at).is_empty()))?;
    Some(format!(
        "{line} is blank, and was read as a line of holes within one board; if it is not, give a range"
    ))
}

/// Where the codes are numbers, so are the edges.
fn numbering(sheet: &Sheet, area: Area) -> Option<String> {
    let counts = |line: &Area| {
        let texts = Vec::from_iter(line.rows().flatten().map(|at| sheet.text(at)));
        texts.len() > 3
            && (0..2).any(|first| (first..).zip(&texts).all(|(number, text)| text.parse() == Ok(number)))
    };
    let line = [row(area, area.0.row), column(area, area.0.column)].into_iter().find(counts)?;
    Some(format!("{line} counts up like a numbered edge, but was read as cells; if it is not, give a range"))
}

/// Two cells with one code and different fills may be meant to differ.
fn shading(sheet: &Sheet, area: Area) -> Option<String> {
    let mut firsts = BTreeMap::new();
    area.rows().flatten().find_map(|at| {
        let first = *firsts.entry(sheet.text(at)).or_insert(at);
        (sheet.fills.get(&first) != sheet.fills.get(&at))
            .then(|| format!("{first} and {at} differ only in their fill colour, which is not read"))
    })
}
