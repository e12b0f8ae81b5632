//! The signs of a level's cells, with the names and symbols that the views show for them.

use matchfall_levels::{Colour, Content, Layer, Name, Power, RuleSet, Slot, Thing};
use serde::Serialize;

const MAX_FROSTING: u8 = 5;

/// The fills for the things whose rules give none. They are muted, so that no thing looks like a tile.
const DEFAULT_FILLS: [[u8; 3]; 6] =
    [[181, 119, 58], [125, 133, 144], [143, 184, 160], [196, 160, 200], [216, 192, 138], [128, 170, 204]];

/// One character of one layer of the level file.
#[derive(Serialize)]
#[cfg_attr(feature = "unstable-ts", derive(ts_rs::TS), ts(rename = "SignInfo"))]
pub struct Sign {
    pub layer: Name,
    pub sign: char,
    /// The name on the page, such as `Colour bomb`.
    pub name: String,
    /// How to draw a thing that has no picture of its own.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "unstable-ts", ts(optional))]
    pub look: Option<Look>,
    /// The name and the family of the thing, by which a goal can count it. It is empty if no goal can.
    pub counted_as: Vec<Name>,
    /// The character that a terminal shows. The layers share a cell there, so it may differ from `sign`.
    pub symbol: char,
    /// The entry in the legend under a board in the terminal, if the symbol needs one.
    #[serde(skip)]
    pub legend: Option<String>,
    #[serde(skip)]
    pub is_cover: bool,
}

#[derive(Serialize)]
#[cfg_attr(feature = "unstable-ts", derive(ts_rs::TS))]
pub struct Look {
    pub slot: Slot,
    /// The rows and columns that the thing covers.
    pub size: [usize; 2],
    /// The CSS colours of the thing and of its label.
    pub fill: String,
    pub text: &'static str,
    /// Its hit points with this sign, and the most that it can have.
    pub hits: [usize; 2],
}

pub fn layer_name(key: &str) -> Name {
    Name::new(key).expect("the keys of layers are valid names")
}

/// The colours and every sign of version 1, in the order of a legend. An empty cell in a layer other than `board` has none.
pub fn standard() -> Vec<Sign> {
    let new = |layer: Layer, sign, symbol, name: &str, meaning: Option<&str>| Sign {
        layer: layer_name(layer.key()),
        look: None,
        counted_as: Vec::new(),
        is_cover: layer == Layer::Locks,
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
        Colour::extended().map(|colour| content(Content::Tile(colour), &format!("Tile {colour}"), None)),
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

/// Every sign that a level with these rules can have. A thing of the classic rules keeps its usual name and picture.
pub fn of_rules(rules: &RuleSet) -> Vec<Sign> {
    let classic = RuleSet::classic();
    let identity = |thing: &Thing| {
        (thing.name(), thing.slot(), thing.layer(), thing.size(), thing.signs().to_owned(), thing.fill())
    };
    let is_classic = |thing: &Thing| classic.things().iter().any(|other| identity(other) == identity(thing));
    let mut signs = standard();
    signs.retain(|sign| {
        classic.thing_with_sign(sign.layer, sign.sign).is_none()
            || rules.thing_with_sign(sign.layer, sign.sign).is_some_and(is_classic)
    });
    for thing in rules.things().iter().filter(|thing| !is_classic(thing)) {
        signs.extend(of_thing(thing));
    }
    for sign in &mut signs {
        let thing = rules.thing_with_sign(sign.layer, sign.sign).filter(|thing| thing.is_removable());
        sign.counted_as
            .extend(thing.into_iter().flat_map(|thing| [Some(thing.name()), thing.family()]).flatten());
    }

    let mark = |layer, sign, symbol, name: &str| Sign {
        layer: layer_name(layer),
        sign,
        name: name.into(),
        look: None,
        counted_as: Vec::new(),
        symbol,
        legend: Some(format!("{symbol} {}", name.to_lowercase())),
        is_cover: false,
    };
    signs.extend([
        mark("flow", 'v', '↓', "Falls down"),
        mark("flow", '^', '↑', "Falls up"),
        mark("flow", '<', '←', "Falls left"),
        mark("flow", '>', '→', "Falls right"),
        mark("exits", 'x', '°', "Exit"),
        mark("spawners", 'x', '¨', "Spawner"),
    ]);
    let own_spawner =
        |sign| Sign { name: format!("Spawner {sign}"), ..mark("spawners", sign, '¨', "Spawner") };
    signs.extend(rules.spawner_signs().map(own_spawner));
    signs
}

fn of_thing(thing: &Thing) -> impl Iterator<Item = Sign> {
    let (name, all) = (thing.name(), thing.signs());
    let hash = name.as_str().bytes().map(usize::from).sum::<usize>();
    let [red, green, blue] = thing.fill().unwrap_or(DEFAULT_FILLS[hash % DEFAULT_FILLS.len()]);
    // These are the usual weights of the three channels in the brightness of a colour.
    let is_light = 299 * u32::from(red) + 587 * u32::from(green) + 114 * u32::from(blue) > 125_000;
    let words = name.as_str().replace(['-', '_'], " ");
    let title = words[..1].to_uppercase() + &words[1..];
    let position = match thing.slot() {
        Slot::Floor => " (floor)",
        Slot::Cover => " (cover)",
        _ => "",
    };
    (1..).zip(all.chars()).map(move |(hits, sign)| Sign {
        layer: thing.layer(),
        sign,
        name: if all.len() == 1 { title.clone() } else { format!("{title} of {hits}") },
        look: Some(Look {
            slot: thing.slot(),
            size: thing.size(),
            fill: format!("#{red:02x}{green:02x}{blue:02x}"),
            text: if is_light { "#000000" } else { "#ffffff" },
            hits: [hits, all.len()],
        }),
        counted_as: Vec::new(),
        symbol: sign,
        legend: Some(format!("{all} {name}{position}")),
        is_cover: thing.slot() == Slot::Cover,
    })
}
