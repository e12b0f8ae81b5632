//! The rules for a valid cell, and how to make a cell from the signs of a level file.

use matchfall::internal::quote;

use crate::model::cell::{Cell, Content, Layer, Power};
use crate::model::colour::Colour;
use crate::model::limits;

/// Why a [`Cell`] is not valid. The message uses the level file's words and signs, and is safe to print.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CellError {
    /// The character is not a sign of the layer.
    #[error("found {} in `{}`, expected {}", quote(&sign.to_string()), layer.key(), describe_signs(*layer))]
    #[non_exhaustive]
    UnknownSign {
        /// The layer.
        layer: Layer,
        /// The character.
        sign: char,
    },
    /// Frosting has no layers, or too many.
    #[error("found {found} layers of frosting, expected {} to {}", limits::FROSTING_LAYERS.start(), limits::FROSTING_LAYERS.end())]
    #[non_exhaustive]
    FrostingLayers {
        /// The number of layers.
        found: u8,
    },
    /// Jelly has too many layers.
    #[error("found {found} layers of jelly, expected at most {}", limits::JELLY_LAYERS.end())]
    #[non_exhaustive]
    JellyLayers {
        /// The number of layers.
        found: u8,
    },
    /// The cell has a power but no tile.
    #[error("found a power where `board` has `{}`, and it needs a tile", content.sign())]
    #[non_exhaustive]
    PowerWithoutTile {
        /// What the cell holds instead of a tile.
        content: Content,
    },
    /// A colour bomb is striped or wrapped.
    #[error("found a power where `board` has `@`, and it needs a tile with a colour")]
    PowerOnBomb,
    /// The cell has only one of [`Content::Bomb`] and [`Power::Bomb`]. [`Cell::new`] sets both.
    #[error("a colour bomb needs `@` as both its content and its power")]
    IncompleteBomb,
    /// A hole has jelly.
    #[error("found jelly where `board` has `_`, and it needs a cell")]
    JellyOnHole,
    /// The cell has a lock but no tile.
    #[error("found a lock where `board` has `{}`, and it needs a tile", content.sign())]
    #[non_exhaustive]
    LockWithoutTile {
        /// What the cell holds instead of a tile.
        content: Content,
    },
}

/// The signs of a layer, for an error message.
fn describe_signs(layer: Layer) -> &'static str {
    match layer {
        Layer::Board => "A to H, 1 to 5, or one of ? . _ % * @",
        Layer::Power => "one of . - | + @",
        Layer::Jelly => "one of . 1 2",
        Layer::Locks => ". or x",
    }
}

impl Cell {
    /// A cell with this content and no jelly or lock. A colour bomb gets its power, and other content gets none.
    ///
    /// To add the rest, set the cell's fields or call [`Cell::with_sign`].
    pub fn new(content: Content) -> Self {
        let power = if content == Content::Bomb { Some(Power::Bomb) } else { None };
        Self { content, power, ..Self::default() }
    }

    /// The same cell with another sign in one layer, read as in a level file. Set [`Layer::Board`] first, because the
    /// content decides what the other layers may have.
    ///
    /// Letters may be in either case. In the layers other than `board`, `.`, `_` and `0` mean that nothing is there.
    /// The power `@` turns a tile into a colour bomb.
    ///
    /// ```
    /// use matchfall_levels::{Cell, Layer, Power};
    ///
    /// let cell = Cell::default().with_sign(Layer::Board, 'A')?.with_sign(Layer::Power, '+')?;
    /// assert_eq!(cell.power, Some(Power::Wrapped));
    /// assert!(cell.with_sign(Layer::Jelly, '7').is_err());
    /// # Ok::<(), matchfall_levels::CellError>(())
    /// ```
    ///
    /// # Errors
    /// If the layer has no such sign, or if the resulting cell is not valid, such as a hole with jelly.
    pub fn with_sign(mut self, layer: Layer, sign: char) -> Result<Self, CellError> {
        let unknown = || CellError::UnknownSign { layer, sign };
        let is_blank = matches!(sign, '.' | '_' | '0');
        match layer {
            Layer::Board => {
                let content = content_with_sign(sign).ok_or_else(unknown)?;
                // A colour bomb's power comes and goes with its content.
                if content == Content::Bomb || self.content == Content::Bomb {
                    self.power = Self::new(content).power;
                }
                self.content = content;
            }
            Layer::Power if is_blank => self.power = Self::new(self.content).power,
            Layer::Power => {
                let power = Power::ALL.into_iter().find(|power| power.sign() == sign).ok_or_else(unknown)?;
                if power == Power::Bomb && self.is_tile() {
                    self.content = Content::Bomb;
                }
                self.power = Some(power);
            }
            Layer::Jelly if is_blank => self.jelly = 0,
            Layer::Jelly => {
                let layers = sign.to_digit(10).ok_or_else(unknown)? as u8;
                if !limits::JELLY_LAYERS.contains(&layers) {
                    return Err(unknown());
                }
                self.jelly = layers;
            }
            Layer::Locks if is_blank => self.is_locked = false,
            Layer::Locks if sign.eq_ignore_ascii_case(&'x') => self.is_locked = true,
            Layer::Locks => return Err(unknown()),
        }
        self.check()?;
        Ok(self)
    }

    /// Checks that a version 1 level can have this cell.
    pub(crate) fn check(self) -> Result<(), CellError> {
        let Self { content, power, jelly, is_locked } = self;
        if matches!(content, Content::Piece(_))
            || matches!(content, Content::Tile(colour) if !colour.is_standard())
        {
            return Err(CellError::UnknownSign { layer: Layer::Board, sign: content.sign() });
        }
        if power == Some(Power::Other) {
            return Err(CellError::UnknownSign { layer: Layer::Power, sign: Power::Other.sign() });
        }
        if let Content::Frosting(found) = content
            && !limits::FROSTING_LAYERS.contains(&found)
        {
            return Err(CellError::FrostingLayers { found });
        }
        if power.is_some() && !self.is_tile() {
            return Err(CellError::PowerWithoutTile { content });
        }
        if content == Content::Bomb && power.is_some_and(|power| power != Power::Bomb) {
            return Err(CellError::PowerOnBomb);
        }
        if (content == Content::Bomb) != (power == Some(Power::Bomb)) {
            return Err(CellError::IncompleteBomb);
        }
        if !limits::JELLY_LAYERS.contains(&jelly) {
            return Err(CellError::JellyLayers { found: jelly });
        }
        if jelly > 0 && content == Content::Hole {
            return Err(CellError::JellyOnHole);
        }
        if is_locked && !self.is_tile() {
            return Err(CellError::LockWithoutTile { content });
        }
        Ok(())
    }
}

/// The content that has this sign in the `board` layer.
fn content_with_sign(sign: char) -> Option<Content> {
    let tiles = Colour::all().map(Content::Tile);
    let frosting = limits::FROSTING_LAYERS.map(Content::Frosting);
    let others = [
        Content::Hole,
        Content::Empty,
        Content::Undealt,
        Content::Bomb,
        Content::Ingredient,
        Content::Chocolate,
    ];
    tiles.chain(frosting).chain(others).find(|content| content.sign().eq_ignore_ascii_case(&sign))
}
