//! What the three path problems share: a table that fills row by row, with its one-row form beside it.

use matchfall::grid::NumbersText;
use serde_json::value::RawValue;

use crate::problem::to_json;
use crate::trace::{Area, Cut, Grid, MAX_DRAWN_CELLS, Panel, Picture, Role, Tracked, Value};

/// A row and a column.
pub type Cell = [usize; 2];

/// A grid of numbers as it is drawn.
pub struct Sheet {
    id: &'static str,
    title: String,
    columns: usize,
    cells: Tracked<Value>,
    marks: Tracked<Area>,
}

impl Sheet {
    /// Takes as many whole rows of `cells` as can be drawn.
    pub fn new(
        id: &'static str,
        name: &str,
        [rows, columns]: Cell,
        cells: impl Iterator<Item = Value>,
    ) -> Self {
        let drawn = rows.min(MAX_DRAWN_CELLS / columns);
        let cells = Tracked::grid(cells.take(drawn * columns).collect(), columns);
        Self { id, title: Grid::title(name, drawn, rows), columns, cells, marks: Tracked::list() }
    }

    fn rows(&self) -> usize {
        self.cells.len() / self.columns
    }

    pub fn get(&self, [r, c]: Cell) -> &Value {
        &self.cells[r * self.columns + c]
    }

    pub fn set(&mut self, [r, c]: Cell, value: Value) {
        self.cells.set(r * self.columns + c, value);
    }

    pub fn panel(&mut self, focus: Cell, marks: impl IntoIterator<Item = Area>) -> Panel {
        let (cells, marks) = (self.cells.snapshot(), self.marks.snapshot_with(marks));
        let grid = Grid { rows: self.rows(), columns: self.columns, cells, marks, focus, falls: Vec::new() };
        Panel::new(self.id, &self.title, Picture::Table(grid))
    }
}

pub struct Tables {
    table: Sheet,
    row: Sheet,
}

impl Tables {
    /// `row` is the one-row form before its loop starts.
    pub fn new(name: &str, size @ [_, columns]: Cell, row: impl Iterator<Item = Value>) -> Self {
        Self {
            table: Sheet::new("table", name, size, std::iter::repeat(Value::Blank)),
            row: Sheet::new("row", "One-row form", [1, columns], row),
        }
    }

    pub fn block(&mut self, is_blocked: impl Fn(Cell) -> bool) {
        let columns = self.table.columns;
        for [r, c] in (0..self.table.cells.len()).map(|index| [index / columns, index % columns]) {
            if is_blocked([r, c]) {
                self.table.marks.push(Area::cell(Role::Blocked, r, c));
            }
        }
    }

    pub fn start(&mut self) -> [Panel; 2] {
        self.panels([0, 0], vec![Area::cell(Role::Next, 0, 0)], Vec::new())
    }

    /// Copies the one-row form, as it starts, into the top row of the table.
    pub fn fill_top_row(&mut self) -> [Panel; 2] {
        self.row.cells.iter().enumerate().for_each(|(c, value)| self.table.cells.set(c, value.clone()));
        let top = Area { columns: self.row.columns, ..Area::cell(Role::New, 0, 0) };
        let next = (self.table.rows() > 1).then_some(Area::cell(Role::Next, 1, 0));
        self.panels([0, 0], [top].into_iter().chain(next).collect(), vec![top])
    }

    /// Writes an entry that was made from those in `reads`.
    pub fn fill(&mut self, [r, c]: Cell, value: Value, reads: &[Cell]) -> Result<[Panel; 2], Cut> {
        let (rows, columns) = (self.table.rows(), self.table.columns);
        if r == rows {
            return Err(Cut);
        }
        let index = r * columns + c;
        self.table.cells.set(index, value.clone());
        self.row.cells.set(c, value);

        let mut marks: Vec<_> = reads.iter().map(|&[r, c]| Area::cell(Role::Read, r, c)).collect();
        marks.push(Area::cell(Role::New, r, c));
        marks.extend(
            (index + 1 < rows * columns)
                .then(|| Area::cell(Role::Next, (index + 1) / columns, (index + 1) % columns)),
        );

        let old = Area { columns: columns - c - 1, ..Area::cell(Role::Old, 0, c + 1) };
        let mut row_marks = Vec::from_iter((r > 0 && old.columns > 0).then_some(old));
        // The row holds new entries left of this one, and those of the row above right of it.
        let is_in_row = |&&[row, column]: &&Cell| if row == r { column < c } else { column > c };
        row_marks.extend(reads.iter().filter(is_in_row).map(|&[_, c]| Area::cell(Role::Read, 0, c)));
        row_marks.push(Area::cell(Role::New, 0, c));
        Ok(self.panels([r, c], marks, row_marks))
    }

    /// Shows the entry that is the answer, and the path that leads to it if there is one.
    pub fn finish(&mut self, [r, c]: Cell, path: &[Area]) -> [Panel; 2] {
        let marks = [path, &[Area::cell(Role::Answer, r, c)]].concat();
        self.panels([r, c], marks, vec![Area::cell(Role::Answer, 0, c)])
    }

    fn panels(&mut self, [r, c]: Cell, marks: Vec<Area>, row_marks: Vec<Area>) -> [Panel; 2] {
        // The row is a variable of the lesson's second listing, and not of the one that is traced.
        [self.table.panel([r, c], marks), self.row.panel([0, c], row_marks).drawing(None)]
    }
}

pub fn as_argument(grid: &NumbersText) -> Vec<Box<RawValue>> {
    vec![to_json(&grid.cells.chunks(grid.columns).collect::<Vec<_>>())]
}
