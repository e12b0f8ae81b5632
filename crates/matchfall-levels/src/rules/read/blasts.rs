//! Reads blasts, the shapes that make specials, and the combinations of specials.

use matchfall::text::ReadError;

use crate::model::place::MAX_SIDE;
use crate::rules::blast::{Blast, ColourChoice, Combination};
use crate::rules::read::names::{TILE, read_called, read_set};
use crate::rules::read::required;
use crate::rules::tables::{Shape, ShapeRule};
use crate::rules::thing::{Slot, Thing, ThingSet};
use crate::syntax::node::Node;
use crate::syntax::table::{KeyTable, read_choice};

/// A blast of this width reaches across any board from any cell.
const MAX_WIDTH: usize = 2 * MAX_SIDE - 1;

pub fn read_blast(node: &Node) -> Result<Blast, ReadError> {
    if !node.is_table() {
        let with = |rows, columns, square| Blast { rows, columns, square, ..Blast::default() };
        let blasts = [
            ("row", &with(1, 0, 0)),
            ("column", &with(0, 1, 0)),
            ("cross", &with(1, 1, 0)),
            ("square", &with(0, 0, 3)),
            ("colour", &Blast { colour: Some(ColourChoice::Common), ..Blast::default() }),
            ("board", &Blast { is_whole_board: true, ..Blast::default() }),
        ];
        return read_choice(node, "blast", &blasts).cloned();
    }
    let keys = [
        "rows",
        "columns",
        "square",
        "pattern",
        "board",
        "colour",
        "seeks",
        "twice",
        "bare_floors",
        "damages_beside",
    ];
    let table = KeyTable::of(node, &keys)?;
    let width = |key| match table.integer(key, 1..=MAX_WIDTH as u64)? {
        Some(width) if width % 2 == 0 => Err(table
            .get(key)
            .unwrap_or(node)
            .expected(&format!("an odd number for `{key}`, so that it has a centre"))),
        width => Ok(width.unwrap_or(0) as u8),
    };
    let flag = |key| table.boolean(key).map(Option::unwrap_or_default);
    Ok(Blast {
        rows: width("rows")?,
        columns: width("columns")?,
        square: width("square")?,
        offsets: table.get("pattern").map(read_pattern).transpose()?.unwrap_or_default(),
        is_whole_board: flag("board")?,
        colour: table
            .choice("colour", &[("common", ColourChoice::Common), ("random", ColourChoice::Random)])?,
        seeks: table.integer("seeks", 0..=16)?.unwrap_or(0) as u8,
        is_repeated: flag("twice")?,
        hits_bare_floors: flag("bare_floors")?,
        damages_beside: flag("damages_beside")?,
    })
}

/// Reads a drawing such as `.x./xxx/.x.`, whose middle cell is the centre of the blast.
fn read_pattern(node: &Node) -> Result<Vec<[i8; 2]>, ReadError> {
    let lines = node.items().iter().flat_map(|item| item.as_str().split(['/', '\n']));
    let rows =
        Vec::from_iter(lines.map(|line| line.replace(char::is_whitespace, "")).filter(|row| !row.is_empty()));
    let width = rows.first().map_or(0, String::len);
    let is_valid = [rows.len(), width].iter().all(|&side| side % 2 == 1 && side <= MAX_WIDTH)
        && rows.iter().all(|row| row.len() == width && row.bytes().all(|sign| b".xX".contains(&sign)));
    if !is_valid {
        return Err(node.expected("a `pattern` of `x` and `.` with an odd number of rows and of columns"));
    }
    let mut offsets = Vec::new();
    for (down, row) in (-(rows.len() as i8 / 2)..).zip(&rows) {
        let cells = (-(width as i8 / 2)..).zip(row.bytes());
        offsets.extend(cells.filter(|&(_, sign)| sign != b'.').map(|(right, _)| [down, right]));
    }
    Ok(offsets)
}

pub fn read_shape(node: &Node, things: &[Thing]) -> Result<ShapeRule, ReadError> {
    let table = KeyTable::of(node, &["shape", "size", "makes"])?;
    let shapes = [
        ("line", Shape::Line),
        ("row", Shape::Row),
        ("column", Shape::Column),
        ("cross", Shape::Cross),
        ("square", Shape::Square),
        ("group", Shape::Group),
    ];
    let shape = read_choice(required(&table, node, "shape", "a shape")?, "shape", &shapes)?;
    if !matches!(shape, Shape::Cross | Shape::Square) {
        required(&table, node, "size", "this shape")?;
    }
    let makes_node = required(&table, node, "makes", "a shape")?;
    let makes = Vec::from_iter(read_set(Some(makes_node), things)?.iter());
    if makes.is_empty() || makes.iter().any(|&id| things[id].slot != Slot::Piece || things[id].is_large()) {
        return Err(makes_node.error("a match can make only a piece of one cell".into()));
    }
    Ok(ShapeRule { shape, size: table.integer("size", 2..=255)?.unwrap_or(2) as u8, makes })
}

pub fn read_combination(node: &Node, things: &[Thing]) -> Result<Combination, ReadError> {
    let table = KeyTable::of(node, &["of", "blast", "converts"])?;
    let pair = required(&table, node, "of", "a combination")?;
    let [first, second] = pair.items() else { return Err(pair.expected("two names for `of`")) };
    let is_tile = |node: &Node| node.as_str().trim().eq_ignore_ascii_case(TILE);
    if let Some(tile) = first.items().iter().find(|item| is_tile(item)) {
        return Err(tile.error("the first of the pair must be a special, so write `tile` second".into()));
    }
    let specials = |side: &Node| {
        side.items().iter().filter(|item| !is_tile(item)).try_fold(ThingSet::default(), |all, item| {
            let set = read_called(item, things)?;
            match set.iter().find(|&id| !things[id].is_special()) {
                Some(id) => {
                    Err(item.error(format!("`{}` has no `blast`, so it cannot be combined", things[id].name)))
                }
                None => Ok(all.union(set)),
            }
        })
    };
    let blast = read_blast(required(&table, node, "blast", "a combination")?)?;
    let converts = table.boolean("converts")?.unwrap_or(false);
    if converts && blast.colour.is_none() {
        return Err(node.error("`converts` needs a blast that has a `colour`".into()));
    }
    let takes_tile = second.items().iter().any(is_tile);
    Ok(Combination { first: specials(first)?, second: specials(second)?, takes_tile, blast, converts })
}
