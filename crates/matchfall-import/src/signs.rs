//! A cell as its signs in the layers of a level file.

use std::collections::BTreeMap;

use matchfall::internal::quote;
use matchfall_levels::{LevelBuilder, Name, Place};

pub const BOARD: &str = "board";
pub const HOLE: char = '_';
pub const UNDEALT: char = '?';
pub const EMPTY: char = '.';

/// The two ends of a portal are kept like layers. Ends with the same sign belong together.
pub const PORTAL_ENDS: [&str; 2] = ["portal-in", "portal-out"];

/// The signs of one cell, by layer. A layer that nothing has mentioned has no entry.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Signs(BTreeMap<Name, char>);

impl<'a> FromIterator<(&'a str, char)> for Signs {
    fn from_iter<I: IntoIterator<Item = (&'a str, char)>>(signs: I) -> Self {
        Self(signs.into_iter().filter_map(|(layer, sign)| Some((Name::new(layer)?, sign))).collect())
    }
}

impl Signs {
    pub fn of(layer: &str, sign: char) -> Self {
        Self::from_iter([(layer, sign)])
    }

    pub fn get(&self, layer: &str) -> Option<char> {
        self.0.get(&Name::new(layer)?).copied()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Adds the signs of another description of the same cell. An empty cell gives way to any piece, and a random tile
    /// to any other piece, since games often draw those first.
    pub fn add(&mut self, other: &Self) -> Result<(), String> {
        for (&layer, &sign) in &other.0 {
            let rank = |sign| match sign {
                EMPTY if layer.as_str() == BOARD => 0,
                UNDEALT if layer.as_str() == BOARD => 1,
                _ => 2,
            };
            let earlier = self.0.entry(layer).or_insert(sign);
            if rank(sign) > rank(*earlier) {
                *earlier = sign;
            } else if rank(sign) == rank(*earlier) && sign != *earlier {
                let [one, other] = [*earlier, sign].map(|sign| quote(&sign.to_string()));
                return Err(format!(
                    "it puts two things where only one fits: {one} and {other} in the layer `{layer}`"
                ));
            }
        }
        Ok(())
    }

    /// The signs to draw. A cell with no signs is a hole, and any other cell with no piece has a random tile.
    pub fn complete(&self) -> BTreeMap<Name, char> {
        let mut signs = Self::of(BOARD, if self.is_empty() { HOLE } else { UNDEALT }).0;
        signs.extend(self.0.iter().filter(|(layer, _)| !PORTAL_ENDS.contains(&layer.as_str())));
        signs
    }
}

/// Draws a whole board, whose cells are in reading order.
pub fn draw(mut builder: LevelBuilder, columns: usize, cells: &[Signs]) -> Result<LevelBuilder, String> {
    let mut ends = BTreeMap::<char, [Vec<Place>; 2]>::new();
    for (index, cell) in cells.iter().enumerate() {
        let place = Place::new((index / columns) as u8, (index % columns) as u8);
        for (layer, sign) in cell.complete() {
            builder = builder.with_sign(layer, place, sign);
        }
        for (end, layer) in PORTAL_ENDS.into_iter().enumerate() {
            if let Some(sign) = cell.get(layer) {
                ends.entry(sign).or_default()[end].push(place);
            }
        }
    }
    let mut portals = Vec::new();
    for (sign, [entries, exits]) in ends {
        let (&[entry], &[exit]) = (&entries[..], &exits[..]) else {
            let (sign, entries, exits) = (quote(&sign.to_string()), entries.len(), exits.len());
            return Err(format!(
                "the portal {sign} needs one `portal-in` and one `portal-out`, but has {entries} and {exits}"
            ));
        };
        portals.push([entry, exit]);
    }
    Ok(if portals.is_empty() { builder } else { builder.with_portals(portals) })
}
