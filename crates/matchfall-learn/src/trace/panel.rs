//! The panels that show the state of an algorithm at one step: grids, rows of balls, and lists of positions.

use std::borrow::Cow;
use std::ops::Range;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::delta_list::DeltaList;
use super::value::Value;

/// One titled part of a step's display.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "unstable-ts", derive(ts_rs::TS))]
pub struct Panel {
    /// Identifies the panel across steps.
    pub id: Cow<'static, str>,
    pub title: String,
    /// The variable of the listing that this panel shows, if there is one.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "unstable-ts", ts(optional))]
    pub variable: Option<Cow<'static, str>>,
    #[serde(flatten)]
    pub content: PanelContent,
}

/// What a panel shows.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "type", rename_all = "lowercase")]
#[cfg_attr(feature = "unstable-ts", derive(ts_rs::TS))]
pub enum PanelContent {
    /// A grid of coloured tiles, in which 0 is empty.
    Tiles(Grid),
    /// A grid of numbers.
    Table(Grid),
    Balls(Balls),
    Positions(Positions),
}

/// A rectangle of tiles or numbers, with some areas highlighted.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "unstable-ts", derive(ts_rs::TS))]
pub struct Grid {
    pub rows: usize,
    pub columns: usize,
    /// The cells, row by row.
    #[cfg_attr(feature = "unstable-ts", ts(as = "super::delta_list::Json<Vec<Value>, Value>"))]
    pub cells: DeltaList<Value>,
    #[cfg_attr(feature = "unstable-ts", ts(as = "super::delta_list::Json<Area, Area>"))]
    pub marks: DeltaList<Area>,
    /// The row and column that a view must keep visible.
    pub focus: [usize; 2],
    /// The tiles that have just fallen, each as `[from_row, to_row, column]`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "unstable-ts", ts(optional, as = "Option<_>"))]
    pub falls: Vec<[usize; 3]>,
}

/// A highlighted rectangle of a grid. `row` and `column` give its top-left cell.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "unstable-ts", derive(ts_rs::TS))]
pub struct Area {
    pub role: Role,
    pub row: usize,
    pub column: usize,
    pub rows: usize,
    pub columns: usize,
}

/// A row of Zuma balls, with some balls or gaps highlighted.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "unstable-ts", derive(ts_rs::TS))]
pub struct Balls {
    /// One character per ball.
    pub balls: Rc<str>,
    pub marks: Vec<Span>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "unstable-ts", ts(optional, as = "Option<_>"))]
    pub arcs: Vec<Arc>,
}

/// A curve above a row that joins balls of one colour which pop together. The arcs of a row never cross.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "unstable-ts", derive(ts_rs::TS))]
pub struct Arc {
    /// The indexes of the joined balls, in increasing order.
    pub balls: Vec<usize>,
    /// One more than the height of the highest arc inside this arc.
    pub height: usize,
    pub label: String,
    pub status: Status,
}

/// A highlighted range of balls. If the length is 0, it highlights the gap before the ball at index `at`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "unstable-ts", derive(ts_rs::TS))]
pub struct Span {
    pub role: Role,
    pub at: usize,
    pub length: usize,
}

/// The reason for a highlight (a *mark*). The roles are in order of increasing priority. Each view draws a role with
/// a shape or a symbol as well as a colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "unstable-ts", derive(ts_rs::TS))]
pub enum Role {
    /// An entry of the one-row form that still has its value from the previous row.
    Old,
    Blocked,
    /// A ball in the hand that the current move uses.
    Spent,
    /// A ball on the board that came from the hand.
    Hand,
    Next,
    Falling,
    /// A tile or ball that is about to be removed.
    Going,
    Path,
    /// A value that this step reads.
    Read,
    Focus,
    New,
    Answer,
    /// The first wrong value of a learner's code.
    Wrong,
}

/// A list of Zuma positions or of other values: a stack, a queue, a memo, or a call tree in the order of its calls.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "unstable-ts", derive(ts_rs::TS))]
pub struct Positions {
    #[cfg_attr(feature = "unstable-ts", ts(as = "super::delta_list::Json<Entry, Entry>"))]
    pub entries: DeltaList<Entry>,
    /// The index of the entry that a view must keep visible.
    pub focus: usize,
}

/// One item of a list.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[cfg_attr(feature = "unstable-ts", derive(ts_rs::TS))]
pub struct Entry {
    pub board: Rc<str>,
    pub hand: Rc<str>,
    /// What is shown in place of the board and the hand, if the item is not a Zuma position.
    #[serde(skip_serializing_if = "String::is_empty")]
    #[cfg_attr(feature = "unstable-ts", ts(optional, as = "Option<_>"))]
    pub text: String,
    pub status: Status,
    /// The depth of the entry in a call tree.
    #[serde(skip_serializing_if = "is_zero")]
    #[cfg_attr(feature = "unstable-ts", ts(optional, as = "Option<_>"))]
    pub depth: usize,
    /// How the position was reached.
    #[serde(skip_serializing_if = "String::is_empty")]
    #[cfg_attr(feature = "unstable-ts", ts(optional, as = "Option<_>"))]
    pub label: String,
    /// The index of a ball that has just been inserted.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "unstable-ts", ts(optional))]
    pub inserted: Option<usize>,
    /// The result that the algorithm has found for the item, such as a number of moves.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "unstable-ts", ts(optional))]
    pub value: Option<Value>,
}

/// The progress of an entry or an arc.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "unstable-ts", derive(ts_rs::TS))]
pub enum Status {
    Current,
    #[default]
    Waiting,
    Done,
    /// The position cannot be won.
    Dead,
    /// The position was found in the memo.
    Hit,
    /// The algorithm never tries this move, although the best solution needs it.
    Missed,
}

fn is_zero(number: &usize) -> bool {
    *number == 0
}

impl Role {
    pub const ALL: [Self; 13] = {
        use Role::*;
        [Old, Blocked, Spent, Hand, Next, Falling, Going, Path, Read, Focus, New, Answer, Wrong]
    };

    /// The text for this role in a legend.
    pub fn description(self) -> &'static str {
        match self {
            Self::Old => "still the row above",
            Self::Blocked => "blocked",
            Self::Spent => "spent",
            Self::Hand => "from the hand",
            Self::Next => "comes next",
            Self::Falling => "about to fall",
            Self::Going => "being removed",
            Self::Path => "best path",
            Self::Read => "read",
            Self::Focus => "looked at",
            Self::New => "new",
            Self::Answer => "the answer",
            Self::Wrong => "wrong",
        }
    }
}

impl Status {
    pub const ALL: [Self; 6] =
        [Self::Current, Self::Waiting, Self::Done, Self::Dead, Self::Hit, Self::Missed];

    /// A symbol that identifies the status without the use of colour.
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

    /// The text for this status in a legend.
    pub fn description(self) -> &'static str {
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

    /// The marks clipped to the given rows and columns, sorted with the lowest-priority role first.
    pub fn marks_in(&self, rows: &Range<usize>, columns: &Range<usize>) -> Vec<Area> {
        let clip = |mark: &Area| {
            let row = mark.row.max(rows.start);
            let column = mark.column.max(columns.start);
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

    /// The title of a grid panel. It mentions the number of drawn rows if some rows are left out.
    pub(crate) fn title(name: &str, drawn: usize, rows: usize) -> String {
        if drawn < rows { format!("{name}: the first {drawn} of {rows} rows") } else { name.to_owned() }
    }
}

impl Area {
    pub(crate) fn cell(role: Role, row: usize, column: usize) -> Self {
        Self { role, row, column, rows: 1, columns: 1 }
    }

    pub fn contains(&self, row: usize, column: usize) -> bool {
        (self.row..self.row + self.rows).contains(&row)
            && (self.column..self.column + self.columns).contains(&column)
    }
}

impl Balls {
    /// The index of the ball that a view must keep visible.
    pub fn focus(&self) -> usize {
        let arc = self.arcs.iter().find(|arc| arc.status == Status::Current);
        arc.map(|arc| arc.balls[1]).or(self.marks.first().map(|mark| mark.at)).unwrap_or(0)
    }

    /// The height of the highest arc, or 0 if there are no arcs.
    pub fn height(&self) -> usize {
        self.arcs.iter().map(|arc| arc.height).max().unwrap_or(0)
    }
}

impl Arc {
    /// The indexes of the first and last ball.
    pub fn ends(&self) -> [usize; 2] {
        [self.balls[0], self.balls[self.balls.len() - 1]]
    }
}

impl Span {
    pub(crate) fn over(role: Role, balls: Range<usize>) -> Self {
        Self { role, at: balls.start, length: balls.len() }
    }

    pub fn contains(&self, index: usize) -> bool {
        (self.at..self.at + self.length).contains(&index)
    }
}

impl Entry {
    pub(crate) fn new(board: impl Into<Rc<str>>, hand: impl Into<Rc<str>>, status: Status) -> Self {
        Self { board: board.into(), hand: hand.into(), status, ..Self::default() }
    }

    pub(crate) fn size_in_bytes(&self) -> usize {
        size_of::<Self>() + self.board.len() + self.hand.len() + self.text.len() + self.label.len()
    }
}

impl Panel {
    /// A panel that shows the listing's variable whose name is `id`.
    pub(crate) fn new(id: &'static str, title: impl Into<String>, content: PanelContent) -> Self {
        Self { id: id.into(), title: title.into(), variable: Some(id.into()), content }
    }

    /// Sets which variable of the listing the panel shows. `None` means that it shows no variable.
    pub(crate) fn with_variable(self, variable: Option<&'static str>) -> Self {
        Self { variable: variable.map(Cow::from), ..self }
    }

    /// The distinct roles of the panel's marks.
    pub fn roles(&self) -> std::collections::BTreeSet<Role> {
        match &self.content {
            PanelContent::Tiles(grid) | PanelContent::Table(grid) => {
                grid.marks.items().iter().map(|mark| mark.role).collect()
            }
            PanelContent::Balls(balls) => balls.marks.iter().map(|mark| mark.role).collect(),
            PanelContent::Positions(_) => Default::default(),
        }
    }

    /// Turns the panel's lists of changes into full lists, given the same panel from the previous step.
    pub(super) fn resolve_changes(&mut self, previous: Self) {
        match (&mut self.content, previous.content) {
            (
                PanelContent::Tiles(grid) | PanelContent::Table(grid),
                PanelContent::Tiles(previous) | PanelContent::Table(previous),
            ) => {
                grid.cells.resolve_changes(previous.cells);
                grid.marks.resolve_changes(previous.marks);
            }
            (PanelContent::Positions(list), PanelContent::Positions(previous)) => {
                list.entries.resolve_changes(previous.entries)
            }
            _ => {}
        }
    }

    /// The approximate size of the panel, in memory or as JSON.
    pub(super) fn size_in_bytes(&self) -> usize {
        let contents = match &self.content {
            PanelContent::Tiles(grid) | PanelContent::Table(grid) => {
                grid.cells.size_in_bytes(Value::size_in_bytes)
                    + grid.marks.size_in_bytes(size_of_val)
                    + size_of_val(&grid.falls[..])
            }
            PanelContent::Balls(balls) => {
                balls.balls.len() + size_of_val(&balls.marks[..]) + 2 * size_of_val(&balls.arcs[..])
            }
            PanelContent::Positions(list) => list.entries.size_in_bytes(Entry::size_in_bytes),
        };
        size_of::<Self>() + contents
    }
}
