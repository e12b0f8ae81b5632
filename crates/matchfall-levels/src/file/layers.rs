//! The drawings in a level file.

use matchfall::internal::{count, quote};
use matchfall::text::ReadError;

use super::keys::Table;
use super::node::{Node, Value};
use crate::{Board, Cell, Colour, Content, Layer, MAX_SIDE, Place, Power};

/// One cell of a drawing, and where it was written.
#[derive(Clone, Copy)]
struct Sign<'n> {
    sign: char,
    node: &'n Node<'n>,
    index: usize,
}

impl Sign<'_> {
    fn error(self, message: String) -> ReadError {
        self.node.error_within(self.index, message)
    }

    fn expected(self, layer: Layer, signs: &str) -> ReadError {
        self.error(format!("found {} in `{}`, expected {signs}", quote(&self.sign.to_string()), layer.key()))
    }
}

pub fn board(root: &Node, table: &Table) -> Result<Board, ReadError> {
    let drawing = table.get("board").ok_or_else(|| root.error("the level has no `board`".into()))?;
    let drawn = rows(drawing, Layer::Board)?;
    let (height, width) = (drawn.len(), drawn[0].len());
    let mut board = Board::new(height as u8, width as u8);
    for layer in Layer::ALL {
        let Some(node) = table.get(layer.key()) else { continue };
        let rows = rows(node, layer)?;
        // A stray sign also makes its row too long, and is the better thing to name.
        let any_tile = Cell { content: Content::Undealt, ..Cell::default() };
        rows.iter().flatten().try_for_each(|&sign| draw(&mut { any_tile }, layer, sign))?;
        if let Some(row) = rows.iter().find(|row| row.len() != width) {
            let (at, found) = (row[width.min(row.len() - 1)], count(row.len(), "cell"));
            return Err(at.error(format!(
                "found a row of {found} in `{}`, expected {width} as in the first row of `board`",
                layer.key()
            )));
        }
        if rows.len() != height {
            let (at, found) = (rows[height.min(rows.len() - 1)][0], count(rows.len(), "row"));
            return Err(
                at.error(format!("found {found} in `{}`, expected {height} as in `board`", layer.key()))
            );
        }
        for (row, signs) in (0..).zip(rows) {
            (0..)
                .zip(signs)
                .try_for_each(|(column, sign)| draw(board.at_mut(Place::new(row, column)), layer, sign))?;
        }
    }
    if board.cells().all(|(_, cell)| cell.content == Content::Hole) {
        return Err(drawing.error("the board has nothing but holes".into()));
    }
    Ok(board)
}

/// A drawing is a text with a row to a line or `/` between rows, a list of rows, or a list of lists of cells.
/// It has at least one row, and no row is empty.
fn rows<'n>(node: &'n Node<'n>, layer: Layer) -> Result<Vec<Vec<Sign<'n>>>, ReadError> {
    let signs = |node: &'n Node<'n>| {
        node.as_text().chars().enumerate().map(move |(index, sign)| Sign { sign, node, index })
    };
    let cell = |node: &'n Node<'n>| match &node.value {
        Value::Text(text) if text.trim().chars().count() <= 1 => Ok(signs(node)
            .find(|each| !each.sign.is_whitespace())
            .unwrap_or(Sign { sign: '.', node, index: 0 })),
        &Value::Whole(digit @ 0..=9) => Ok(Sign { sign: char::from(b'0' + digit as u8), node, index: 0 }),
        _ => Err(node.expected(&format!("one sign for a cell of `{}`", layer.key()))),
    };
    let mut rows: Vec<Vec<Sign>> = Vec::new();
    for part in if let Value::List(parts) = &node.value { &parts[..] } else { std::slice::from_ref(node) } {
        match &part.value {
            Value::List(cells) => rows.push(cells.iter().map(cell).collect::<Result<_, _>>()?),
            Value::Text(_) => {
                let signs: Vec<_> =
                    signs(part).filter(|each| each.sign == '\n' || !each.sign.is_whitespace()).collect();
                rows.extend(signs.split(|each| matches!(each.sign, '\n' | '/')).map(Vec::from));
            }
            _ => return Err(part.expected(&format!("rows of cells for `{}`", layer.key()))),
        }
    }
    rows.retain(|row| !row.is_empty());
    let past = |sign: &Sign, what| {
        Err(sign.error(format!("`{}` is past the limit of {MAX_SIDE} {what}", layer.key())))
    };
    match (rows.iter().find_map(|row| row.get(MAX_SIDE)), rows.get(MAX_SIDE)) {
        (Some(sign), _) => past(sign, "columns"),
        (_, Some(row)) => past(&row[0], "rows"),
        _ if rows.is_empty() => Err(node.error(format!("`{}` has no cells", layer.key()))),
        _ => Ok(rows),
    }
}

fn draw(cell: &mut Cell, layer: Layer, sign: Sign) -> Result<(), ReadError> {
    let misplaced = |what: &str, needs: &str| {
        Err(sign
            .error(format!("found {what} where `board` has `{}`, and it needs {needs}", cell.content.sign())))
    };
    match (layer, sign.sign.to_ascii_lowercase()) {
        (Layer::Board, '@') => (cell.content, cell.power) = (Content::Bomb, Some(Power::Bomb)),
        (Layer::Board, letter) => {
            let others =
                [Content::Hole, Content::Empty, Content::Undealt, Content::Ingredient, Content::Chocolate];
            let mut all =
                Colour::all().map(Content::Tile).chain((1..=5).map(Content::Frosting)).chain(others);
            let content = all.find(|content| content.sign().eq_ignore_ascii_case(&letter));
            cell.content =
                content.ok_or_else(|| sign.expected(layer, "A to H, 1 to 5, or one of ? . _ % * @"))?;
        }
        (_, '.' | '_' | '0') => {}
        (Layer::Power, letter) => match Power::ALL.into_iter().find(|power| power.sign() == letter) {
            None => return Err(sign.expected(layer, "one of . - | + @")),
            Some(_) if !cell.is_tile() => return misplaced("a power", "a tile"),
            Some(Power::Bomb) => (cell.content, cell.power) = (Content::Bomb, Some(Power::Bomb)),
            Some(_) if cell.content == Content::Bomb => return misplaced("a power", "a tile with a colour"),
            power => cell.power = power,
        },
        (Layer::Jelly, '1' | '2') if cell.content == Content::Hole => return misplaced("jelly", "a cell"),
        (Layer::Jelly, layers @ ('1' | '2')) => cell.jelly = layers as u8 - b'0',
        (Layer::Jelly, _) => return Err(sign.expected(layer, "one of . 1 2")),
        (Layer::Locks, 'x') if !cell.is_tile() => return misplaced("a lock", "a tile"),
        (Layer::Locks, 'x') => cell.is_locked = true,
        (Layer::Locks, _) => return Err(sign.expected(layer, ". or x")),
    }
    Ok(())
}
