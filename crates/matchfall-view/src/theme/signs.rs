//! The signs of a level's cells, with the names and symbols that the views show for them.

use matchfall_levels::{Colour, Content, Layer, Power};

const MAX_FROSTING: u8 = 5;

/// One character of one layer of the level file.
pub struct Sign {
    pub layer: Layer,
    pub sign: char,
    /// The name on the page, such as `Colour bomb`.
    pub name: String,
    /// The character that a terminal shows. The layers share a cell there, so it may differ from `sign`.
    pub symbol: char,
    /// The entry in the legend under a board in the terminal, if the symbol needs one.
    pub legend: Option<String>,
}

/// Every sign, in the order of a legend. An empty cell in a layer other than `board` has none.
pub fn all() -> Vec<Sign> {
    let new = |layer, sign, symbol, name: &str, meaning: Option<&str>| Sign {
        layer,
        sign,
        name: name.into(),
        symbol,
        legend: meaning.map(|meaning| format!("{symbol} {meaning}")),
    };
    let content = |content: Content, name: &str, meaning| {
        new(Layer::Board, content.sign(), content.sign(), name, meaning)
    };
    let power =
        |power: Power, name, meaning| new(Layer::Power, power.sign(), power.sign(), name, Some(meaning));

    let mut signs = Vec::from_iter(
        Colour::all().map(|colour| content(Content::Tile(colour), &format!("Tile {colour}"), None)),
    );
    signs.extend([
        content(Content::Undealt, "Random tile", Some("dealt at random")),
        new(Layer::Board, Content::Hole.sign(), ' ', "Hole", None),
        content(Content::Empty, "Empty cell", None),
        power(Power::Row, "Clears its row", "clears its row"),
        power(Power::Column, "Clears its column", "clears its column"),
        power(Power::Wrapped, "Wrapped", "wrapped"),
        content(Content::Bomb, "Colour bomb", Some("colour bomb")),
        content(Content::Ingredient, "Ingredient", Some("ingredient")),
        new(Layer::Jelly, '1', '~', "Jelly", Some("jelly")),
        new(Layer::Jelly, '2', '≈', "Double jelly", Some("two layers of jelly")),
        new(Layer::Locks, 'x', '#', "Lock", Some("locked")),
    ]);
    signs.extend((1..=MAX_FROSTING).map(|layers| Sign {
        legend: Some(format!("1-{MAX_FROSTING} frosting")),
        ..content(Content::Frosting(layers), &format!("Frosting of {layers}"), None)
    }));
    signs.push(content(Content::Chocolate, "Chocolate", Some("chocolate")));
    signs
}

/// The character that a terminal shows for a sign, if it shows one.
pub fn symbol(layer: Layer, sign: char) -> Option<char> {
    static ALL: std::sync::LazyLock<Vec<Sign>> = std::sync::LazyLock::new(all);
    ALL.iter().find(|known| known.layer == layer && known.sign == sign).map(|known| known.symbol)
}
