//! Checks the layers of a level against its rules, and gives each sign its usual form.

use matchfall::internal::{count, quote};

use crate::level::error::BuildError;
use crate::level::flow::Flow;
use crate::level::footprints::footprints;
use crate::model::board::Board;
use crate::model::colour::Colour;
use crate::model::layer::{ALIKE, BLANK, BOARD, EXITS, FLOW, HOLE, MARK, POWER, SPAWNERS, UNDEALT};
use crate::model::name::Name;
use crate::model::place::Place;
use crate::model::settings::Settings;
use crate::rules::tables::Tables;

fn invalid(layer: Name, place: Place, reason: String) -> BuildError {
    BuildError::InvalidSign { layer, place, reason }
}

/// The signs that a layer can have, apart from the blank one.
fn signs_of(layer: Name, rules: &Tables) -> Vec<u8> {
    let things =
        rules.things.iter().filter(|thing| thing.layer == layer || layer == POWER && thing.is_special());
    let mut signs = Vec::from_iter(things.flat_map(|thing| thing.signs.bytes()));
    match layer {
        BOARD => signs.extend([UNDEALT, HOLE]),
        FLOW => signs.extend(b"v^<>"),
        SPAWNERS => signs.extend(rules.spawners.keys().chain(&[MARK])),
        EXITS => signs.push(MARK),
        ALIKE => signs.extend(b'1'..=b'9'),
        _ => {}
    }
    signs
}

/// The usual form of a sign. A letter may be in the other case, if that leaves no doubt.
fn usual_sign(layer: Name, sign: u8, known: &[u8]) -> Option<u8> {
    let colour = || Colour::from_extended_letter(sign.into()).filter(|_| layer == BOARD);
    match sign {
        _ if sign == BLANK || known.contains(&sign) => Some(sign),
        b'_' | b'0' if layer != BOARD => Some(BLANK),
        _ => colour()
            .map(|colour| colour.letter() as u8)
            .or_else(|| known.iter().copied().find(|other| other.eq_ignore_ascii_case(&sign))),
    }
}

/// Checks every sign and every cell, and returns the board in its usual form.
pub fn check_board(drawn: &Board, rules: &Tables, settings: &Settings) -> Result<Board, BuildError> {
    let mut board = drawn.clone();
    for (layer, _) in drawn.all_signs() {
        let known = signs_of(layer, rules);
        for place in drawn.places_by_row() {
            let sign = drawn.byte(layer, place);
            let usual = usual_sign(layer, sign, &known).ok_or_else(|| {
                let colours = if layer == BOARD { "A to L, or " } else { "" };
                let signs: String = known.iter().flat_map(|&sign| [' ', sign.into()]).collect();
                let found = quote(&char::from(sign).to_string());
                invalid(
                    layer,
                    place,
                    format!("found {found} in `{layer}`, expected {colours}one of .{signs}"),
                )
            })?;
            if usual != BLANK && layer != BOARD && drawn.is_hole(place) {
                let reason = format!("found a sign in `{layer}` where `board` has `_`, and it needs a cell");
                return Err(invalid(layer, place, reason));
            }
            board.set_byte(layer, place, usual);
        }
    }
    for place in drawn.places_by_row() {
        check_power(&mut board, place, rules)?;
    }
    for thing in rules.things.iter().filter(|thing| thing.is_large()) {
        footprints(&board, thing).map_err(|corner| {
            let [rows, columns] = thing.size;
            let (name, sign) = (thing.name, board.sign(thing.layer, corner));
            let reason = format!(
                "`{name}` covers {rows} by {columns} cells, so draw `{sign}` in all of them, from here"
            );
            invalid(thing.layer, corner, reason)
        })?;
    }
    check_alike(&board, settings)?;
    board.drop_blank_layers();
    Ok(board)
}

/// A piece with a colour is drawn in `power`, on a tile. A special with none ends up with its sign in both layers.
fn check_power(board: &mut Board, place: Place, rules: &Tables) -> Result<(), BuildError> {
    let [content, power] = [BOARD, POWER].map(|layer| board.byte(layer, place));
    let is_tile = content == UNDEALT
        || Colour::from_extended_letter(content.into())
            .is_some_and(|colour| colour.letter() == content.into());
    let is_special = rules.find(BOARD, content).is_some_and(|(id, _)| rules.things[id].is_special());
    if is_special && (power == BLANK || power == content) {
        board.set_byte(POWER, place, content);
    } else if power != BLANK && !is_tile {
        let reason =
            format!("found a power where `board` has `{}`, and it needs a tile", char::from(content));
        return Err(invalid(POWER, place, reason));
    } else if power != BLANK && rules.find(POWER, power).is_none() {
        board.set_byte(BOARD, place, power);
    }
    Ok(())
}

fn check_alike(board: &Board, settings: &Settings) -> Result<(), BuildError> {
    let colours = settings.weights.iter().filter(|&&weight| weight > 0).count();
    let mut digits = Vec::new();
    for place in board.places_with(ALIKE, |sign| sign != BLANK) {
        if board.byte(BOARD, place) != UNDEALT {
            return Err(invalid(ALIKE, place, "a digit in `alike` needs `?` in `board`".into()));
        }
        if !digits.contains(&board.byte(ALIKE, place)) {
            digits.push(board.byte(ALIKE, place));
        }
        if digits.len() > colours {
            let reason = format!("`alike` has more digits than the level's {}", count(colours, "colour"));
            return Err(invalid(ALIKE, place, reason));
        }
    }
    Ok(())
}

/// Checks that the portals join cells, and that no piece can fall for ever.
pub fn check_flow(board: &Board, rules: &Tables, portals: &[[Place; 2]]) -> Result<(), BuildError> {
    for (index, &[from, to]) in portals.iter().enumerate() {
        if let Some(place) =
            [from, to].into_iter().find(|&place| !board.contains(place) || board.is_hole(place))
        {
            return Err(BuildError::Flow {
                reason: format!("a portal needs a cell, and the board has none at {place}"),
            });
        }
        if portals[..index].iter().any(|&[other, _]| other == from) {
            return Err(BuildError::Flow { reason: format!("two portals start at {from}") });
        }
    }
    let flow = Flow::new(board, rules.gravity, portals);
    if let Some(place) = flow.find_loop(board) {
        let reason =
            format!("a piece at {place} would fall for ever, since `flow` and `portals` lead back there");
        return Err(BuildError::Flow { reason });
    }
    if rules.gravity.closes.is_some() && !flow.is_downward {
        let reason = "the rules close empty columns, so the level can have no `flow` or `portals`".into();
        return Err(BuildError::Flow { reason });
    }
    Ok(())
}
