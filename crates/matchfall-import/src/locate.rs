//! Where on a sheet the board lies, among titles, numbered edges and remarks.
//!
//! The danger is to take a code that the legend lacks for a remark. So whatever might be a code is kept in the
//! board, where it is an error, and all that is set aside is shown.

use std::collections::BTreeMap;

use matchfall_levels::MAX_SIDE;

use crate::legend::Legend;
use crate::settings::Shape;
use crate::sheet::{Area, At, Sheet, words};

/// An unknown text of up to this many characters is taken for a code wherever it stands.
const SHORT: usize = 3;

pub struct Location {
    pub area: Area,
    /// Said if the board's edge is a guess.
    pub doubt: Option<&'static str>,
}

/// Takes the numbered edges, and leaves all else. It finds nothing on a sheet that has no codes.
pub fn locate(sheet: &mut Sheet, legend: &Legend, shape: &Shape) -> Result<Option<Location>, String> {
    for area in std::mem::take(&mut sheet.merged).into_iter().filter(|&area| fits(area)) {
        let text = sheet.text(area.0).to_owned();
        area.rows()
            .flatten()
            .filter(|_| !text.is_empty() && legend.knows(&text))
            .for_each(|at| sheet.put(at, &text));
    }
    let sure = |area| Ok(Some(Location { area, doubt: None }));
    if let Some(area) = shape.range.or_else(|| take_rulers(sheet, legend)) {
        return sure(area);
    }
    let codes = Area::around(codes(sheet, legend));
    let is_clear = |area: &Area| {
        let is_stray = |&at: &At| area.has(at) && !codes.is_some_and(|codes| codes.has(at));
        fits(*area) && !sheet.taken.iter().chain(sheet.cells.keys()).any(is_stray)
    };
    let framed = sheet.blanks.map(|blanks| codes.map_or(blanks, |codes| codes.and(blanks))).filter(is_clear);
    let is_sized = |area: &Area| {
        shape.size.iter().zip(area.size()).all(|(wanted, side)| wanted.is_none_or(|wanted| wanted == side))
    };

    match (shape.size, codes) {
        ([None, None], None) => Ok(None),
        ([None, None], Some(area)) if !legend.has_blank_cells() => sure(area),
        ([None, None], Some(area)) => Ok(Some(match framed.filter(|&framed| framed != area) {
            Some(area) => {
                Location { area, doubt: Some("its blank rows or columns at the edge were read as cells") }
            }
            None => Location {
                area,
                doubt: framed.is_none().then_some("it was taken to end at its outermost codes"),
            },
        })),
        ([rows, columns], _) => {
            let corner = |side: Option<usize>| side.and_then(|side| u32::try_from(side).ok()?.checked_sub(1));
            let at_top = corner(rows)
                .zip(corner(columns))
                .map(|(row, column)| Area(At::new(0, 0), At::new(row, column)));
            let at_top =
                at_top.filter(|area| codes.is_none_or(|codes| area.and(codes) == *area) && is_clear(area));
            let area = [codes, framed, at_top].into_iter().flatten().find(is_sized);
            let found = codes.map_or("no codes".into(), |area| {
                format!("codes in {area}, {} by {}", area.size()[0], area.size()[1])
            });
            area.map_or_else(
                || {
                    Err(format!(
                        "{sheet}: found {found}, which is not the size that is given; give the board's range"
                    ))
                },
                sure,
            )
        }
    }
}

pub fn fits(area: Area) -> bool {
    area.size().iter().all(|&side| side <= MAX_SIDE)
}

/// The cells that are codes, or may be.
fn codes(sheet: &Sheet, legend: &Legend) -> Vec<At> {
    let is_known = |at: &At| legend.knows(sheet.text(*at));
    let is_prose =
        |at: &At| !is_known(at) && (sheet.text(*at).chars().count() > SHORT || sheet.text(*at) == sheet.name);
    let is_label = |at: At| is_prose(&at) && sheet.text(at).ends_with(':');
    let cells =
        Vec::from_iter(sheet.cells.keys().copied().filter(|&at| !is_label(at) && !is_label(at.by(0, -1))));

    let mut blocks = vec![cells];
    for line in [|at: &At| at.row, |at: &At| at.column, |at: &At| at.row] {
        blocks.iter_mut().for_each(|block| block.sort_by_key(line));
        blocks = blocks
            .iter()
            .flat_map(|block| block.chunk_by(|one, next| line(next) - line(one) < 2))
            .map(Vec::from)
            .collect();
    }
    let mut codes = Vec::new();
    for block in blocks {
        let mut kinds = BTreeMap::<&str, usize>::new();
        block.iter().for_each(|&at| *kinds.entry(sheet.text(at)).or_default() += 1);
        // A grid of a few words, many times each, is a board even if no legend has them.
        let is_grid = block.len() >= 9
            && 2 * kinds.len() <= block.len()
            && kinds.keys().filter(|text| text.contains(' ')).count() < 3;
        let known = Vec::from_iter(block.iter().copied().filter(is_known));
        if 2 * known.len() <= block.len() && block.iter().any(is_prose) && !is_grid {
            continue;
        }
        let inner = Area::around(known).or(Area::around(block.iter().copied()));
        let is_remark = |at: &At| {
            let Some(inner) = inner.filter(|inner| !inner.has(*at)) else { return false };
            let is_title =
                at.row < inner.0.row && at.column <= inner.0.column && sheet.text(at.by(0, 1)).is_empty();
            // A remark is made once, and a code of two words is likely to fill more cells.
            is_prose(at) && kinds[sheet.text(*at)] == 1 && (is_title || sheet.text(*at).contains(' '))
        };
        codes.extend(block.iter().filter(|at| !is_remark(at)));
    }
    codes
}

/// Takes the numbers or letters along a board's top and left. With both, it knows where the board is.
fn take_rulers(sheet: &mut Sheet, legend: &Legend) -> Option<Area> {
    let [top, left] = [(0, 1), (1, 0)]
        .map(|step| Vec::from_iter(sheet.cells.keys().filter_map(|&at| ruler(sheet, at, step))));
    let is_unknown = |at: At| !sheet.text(at).is_empty() && !legend.knows(sheet.text(at));
    let pair = top.iter().find_map(|top| {
        let corner = top.0.by(0, -1);
        let left = left.iter().find(|left| left.0 == corner.by(1, 0))?;
        (sheet.text(corner).is_empty() || is_unknown(corner)).then_some([*top, *left])
    });
    // Alone, one that is all codes may be a row of the board.
    let is_outer = |ruler: &&Area, (down, right)| {
        let mut cells = ruler.rows().flatten();
        ruler.rows().flatten().any(is_unknown)
            && cells.all(|at| {
                !legend.knows(sheet.text(at.by(down, right))) || sheet.text(at.by(down, right)).is_empty()
            })
    };
    let lone = || {
        top.iter()
            .find(|top| is_outer(top, (-1, 0)))
            .or(left.iter().find(|left| is_outer(left, (0, -1))))
            .copied()
    };
    let taken = pair
        .map(|[top, left]| vec![top, left, Area(top.0.by(0, -1), top.0.by(0, -1))])
        .or_else(|| Some(vec![lone()?]))?;
    taken.into_iter().flat_map(|area| area.rows().flatten()).for_each(|at| _ = sheet.take(at));
    pair.map(|[top, left]| Area(top.0.by(1, 0), At::new(left.1.row, top.1.column)))
}

/// A whole line of cells that count up from 0, 1 or A, or down to it.
fn ruler(sheet: &Sheet, first: At, (down, right): (i32, i32)) -> Option<Area> {
    let ordinal = |at: At| match &words(sheet.text(at))[..] {
        [letter] if letter.len() == 1 && letter.as_str() >= "a" => {
            Some(i64::from(letter.as_bytes()[0] - b'`'))
        }
        [number] | [_, number] => number.parse::<u16>().ok().map(i64::from),
        _ => None,
    };
    let line = std::iter::successors(Some(first), |at| Some(at.by(down, right)));
    let numbers: Vec<i64> = line
        .take_while(|&at| !sheet.text(at).is_empty())
        .take(2 * MAX_SIDE)
        .map(ordinal)
        .collect::<Option<_>>()?;
    let counts = |step| numbers.windows(2).all(|pair| pair[1] - pair[0] == step);
    let length = numbers.len() as i32 - 1;
    (length >= 2
        && (counts(1) || counts(-1))
        && numbers.iter().min() <= Some(&1)
        && ordinal(first.by(-down, -right)).is_none())
    .then(|| Area(first, first.by(down * length, right * length)))
}
