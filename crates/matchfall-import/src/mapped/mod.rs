//! Imports a game's own files by a map. `docs/reference/map-file.md` describes the map.
//!
//! `path` finds values in a file's tree. For each level, `grid` reads the codes of the layers, `board` turns them into
//! cells, `amounts` reads the goals and the spawn tables, and `level` puts these together. `suggest` writes a
//! first map from the guesses of `shape`.

mod amounts;
mod board;
mod codes;
mod grid;
mod import;
mod level;
mod map;
mod mistake;
mod path;
mod shape;
mod suggest;
mod unread;

pub(crate) use import::run;
pub use map::{MAX_MAP_BYTES, Map};
pub use suggest::suggest_map;

/// The name and the text of each shipped map.
pub const SHIPPED_MAPS: [(&str, &str); 4] = [
    ("juicy-match", include_str!("../../maps/juicy-match.toml")),
    ("candy-match-3", include_str!("../../maps/candy-match-3.toml")),
    ("vexed", include_str!("../../maps/vexed.toml")),
    ("panel-attack", include_str!("../../maps/panel-attack.toml")),
];
