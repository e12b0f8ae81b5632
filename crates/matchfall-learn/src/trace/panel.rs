//! The things that a step draws.

use std::ops::Range;
use std::rc::Rc;

use serde::Serialize;

use super::{Series, Value};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Panel {
    /// The same in every step that shows this panel.
    pub id: &'static str,
    pub title: String,
    /// The variable of the listing that it draws, if there is one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub variable: Option<&'static str>,
    #[serde(flatten)]
    pub picture: Picture,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Picture {
    /// A grid of coloured tiles, in which 0 is empty.
    Tiles(Grid),
    /// A grid of numbers.
    Table(Grid),
    Balls(Balls),
    Positions(Positions),
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Grid {
    pub rows: usize,
    pub columns: usize,
    pub cells: Series<Value>,
    pub marks: Series<Area>,
    /// The row and column to keep in sight.
    pub focus: [usize; 2],
    /// The tiles that have just fallen: the row that each left, the row that it reached, and its column.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub falls: Vec<[usize; 3]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Area {
    pub role: Role,
    pub row: usize,
    pub column: usize,
    pub rows: usize,
    pub columns: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Balls {
    /// One character a ball.
    pub balls: Rc<str>,
    pub marks: Vec<Span>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub arcs: Vec<Arc>,
}

/// Joins some balls of one colour. The arcs of a row never cross.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Arc {
    /// Their indexes, rising.
    pub balls: Vec<usize>,
    /// One more than the highest arc inside it.
    pub height: usize,
    pub label: String,
    pub status: Status,
}

/// Some balls in a row. With no length, it is the gap before a ball.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Span {
    pub role: Role,
    pub at: usize,
    pub length: usize,
}

/// What a mark means. Each view draws a role with a shape or a sign as well as a colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    Old,
    Blocked,
    Spent,
    Hand,
    Next,
    Falling,
    Going,
    Path,
    Read,
    Focus,
    New,
    Answer,
}

/// A list of Zuma positions: a stack, a queue, a memo, or a tree in the order of its calls.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Positions {
    pub entries: Series<Entry>,
    /// The entry to keep in sight.
    pub focus: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Entry {
    pub board: Rc<str>,
    pub hand: Rc<str>,
    pub status: Status,
    /// How far down a tree it is.
    #[serde(skip_serializing_if = "is_zero")]
    pub depth: usize,
    /// How the position was reached.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub label: String,
    /// The index of a ball that has just been inserted.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub inserted: Option<usize>,
    /// What the position is worth.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub value: Option<Value>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Current,
    Waiting,
    Done,
    Dead,
    Hit,
    Missed,
}

fn is_zero(number: &usize) -> bool {
    *number == 0
}

impl Role {
    pub const ALL: [Self; 12] = {
        use Role::*;
        [Old, Blocked, Spent, Hand, Next, Falling, Going, Path, Read, Focus, New, Answer]
    };

    pub fn meaning(self) -> &'static str {
        match self {
            Self::Old => "still the row above",
            Self::Blocked => "blocked",
            Self::Spent => "spent",
            Self::Hand => "from the hand",
            Self::Next => "comes next",
            Self::Falling => "about to fall",
            Self::Going => "about to go",
            Self::Path => "best path",
            Self::Read => "read",
            Self::Focus => "looked at",
            Self::New => "new",
            Self::Answer => "the answer",
        }
    }
}

impl Status {
    pub const ALL: [Self; 6] =
        [Self::Current, Self::Waiting, Self::Done, Self::Dead, Self::Hit, Self::Missed];

    /// A sign that tells it from the others without colour.
    pub fn sign(self) -> char {
        match self {
            Self::Current => '►',
            Self::Waiting => '·',
            Self::Done => '✓',
            Self::Dead => '✗',
            Self::Hit => '↺',
            Self::Missed => '!',
        }
    }

    pub fn meaning(self) -> &'static str {
        match self {
            Self::Current => "now",
            Self::Waiting => "waiting",
            Self::Done => "done",
            Self::Dead => "dead end",
            Self::Hit => "seen before",
            Self::Missed => "never tried",
        }
    }
}

impl Grid {
    pub fn cell(&self, row: usize, column: usize) -> &Value {
        &self.cells.items()[row * self.columns + column]
    }

    /// The parts of the marks that lie in some rows and columns, the weakest role first.
    pub fn marks_in(&self, rows: &Range<usize>, columns: &Range<usize>) -> Vec<Area> {
        let clip = |mark: &Area| {
            let (row, column) = (mark.row.max(rows.start), mark.column.max(columns.start));
            let rows = (mark.row + mark.rows).min(rows.end).checked_sub(row).filter(|&rows| rows > 0)?;
            let columns = (mark.column + mark.columns)
                .min(columns.end)
                .checked_sub(column)
                .filter(|&columns| columns > 0)?;
            Some(Area { role: mark.role, row, column, rows, columns })
        };
        let mut marks: Vec<_> = self.marks.items().iter().filter_map(clip).collect();
        marks.sort_by_key(|mark| mark.role);
        marks
    }

    /// A title that says so if some of the rows are not drawn.
    pub(crate) fn title(name: &str, drawn: usize, rows: usize) -> String {
        if drawn < rows { format!("{name}: the first {drawn} of {rows} rows") } else { name.to_owned() }
    }
}

impl Area {
    pub(crate) fn cell(role: Role, row: usize, column: usize) -> Self {
        Self { role, row, column, rows: 1, columns: 1 }
    }

    pub fn holds(&self, row: usize, column: usize) -> bool {
        (self.row..self.row + self.rows).contains(&row)
            && (self.column..self.column + self.columns).contains(&column)
    }
}

impl Balls {
    /// The index to keep in sight.
    pub fn focus(&self) -> usize {
        let arc = self.arcs.iter().find(|arc| arc.status == Status::Current);
        arc.map(|arc| arc.balls[1]).or(self.marks.first().map(|mark| mark.at)).unwrap_or(0)
    }

    /// That of its highest arc.
    pub fn height(&self) -> usize {
        self.arcs.iter().map(|arc| arc.height).max().unwrap_or(0)
    }
}

impl Arc {
    /// Its first and last ball.
    pub fn ends(&self) -> [usize; 2] {
        [self.balls[0], self.balls[self.balls.len() - 1]]
    }
}

impl Span {
    pub(crate) fn over(role: Role, balls: Range<usize>) -> Self {
        Self { role, at: balls.start, length: balls.len() }
    }

    pub fn holds(&self, index: usize) -> bool {
        (self.at..self.at + self.length).contains(&index)
    }
}

impl Entry {
    pub(crate) fn new(board: impl Into<Rc<str>>, hand: impl Into<Rc<str>>, status: Status) -> Self {
        let (board, hand) = (board.into(), hand.into());
        Self { board, hand, status, depth: 0, label: String::new(), inserted: None, value: None }
    }

    pub(crate) fn bytes(&self) -> usize {
        size_of::<Self>() + self.board.len() + self.hand.len() + self.label.len()
    }
}

impl Panel {
    /// A panel that draws the variable named like it.
    pub(crate) fn new(id: &'static str, title: impl Into<String>, picture: Picture) -> Self {
        Self { id, title: title.into(), variable: Some(id), picture }
    }

    pub(crate) fn drawing(self, variable: Option<&'static str>) -> Self {
        Self { variable, ..self }
    }

    /// The roles of its marks, each once.
    pub fn roles(&self) -> std::collections::BTreeSet<Role> {
        match &self.picture {
            Picture::Tiles(grid) | Picture::Table(grid) => {
                grid.marks.items().iter().map(|mark| mark.role).collect()
            }
            Picture::Balls(balls) => balls.marks.iter().map(|mark| mark.role).collect(),
            Picture::Positions(_) => Default::default(),
        }
    }

    pub(super) fn build_on(&mut self, before: Self) {
        match (&mut self.picture, before.picture) {
            (
                Picture::Tiles(grid) | Picture::Table(grid),
                Picture::Tiles(before) | Picture::Table(before),
            ) => {
                grid.cells.build_on(before.cells);
                grid.marks.build_on(before.marks);
            }
            (Picture::Positions(list), Picture::Positions(before)) => list.entries.build_on(before.entries),
            _ => {}
        }
    }

    /// Roughly the room that it takes, in memory or as JSON.
    pub(super) fn bytes(&self) -> usize {
        let contents = match &self.picture {
            Picture::Tiles(grid) | Picture::Table(grid) => {
                grid.cells.bytes(Value::bytes) + grid.marks.bytes(size_of_val) + size_of_val(&grid.falls[..])
            }
            Picture::Balls(balls) => {
                balls.balls.len() + size_of_val(&balls.marks[..]) + 2 * size_of_val(&balls.arcs[..])
            }
            Picture::Positions(list) => list.entries.bytes(Entry::bytes),
        };
        size_of::<Self>() + contents
    }
}
