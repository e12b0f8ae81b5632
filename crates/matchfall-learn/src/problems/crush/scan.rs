//! `scan.py`, told step by step.

use super::Board;
use crate::listing::ran;
use crate::trace::{Area, Cut, Draft, Grid, Kind, Panel, Picture, Recorder, Role, Tracked, Value};
use crate::words::count;
use crate::{Algorithm, Cost, Listing};

const LISTING: Listing = Listing(include_str!("scan.py"));

pub const ALGORITHM: Algorithm = Algorithm {
    name: "scan",
    summary: "mark, clear and fall",
    caveat: None,
    listing: LISTING,
    takeaways: &[
        "Mark every run before clearing any, so that runs which share a tile all go.",
        "A window of three finds runs of every length, because its triples overlap.",
        "A fall can line up new runs, so repeat until a round marks nothing.",
        "Each round reads the whole grid and removes at least three tiles, which bounds the number of rounds.",
    ],
    cost: Cost {
        time: "O(m·n) a round on m rows and n columns, and at most m·n / 3 rounds",
        space: "O(m·n) for the set of marked cells",
    },
};

/// Returns the settled cells.
pub fn run(board: &Board, recorder: &mut Recorder) -> Result<Vec<u32>, Cut> {
    let cells = board.drawn_cells().to_vec();
    let mut scan = Scan {
        shown: Tracked::grid(cells.iter().map(|&tile| board.value(tile)).collect(), board.columns),
        is_marked: vec![false; cells.len()],
        marks: Tracked::list(),
        falls: Vec::new(),
        focus: [0, 0],
        has_fallen: false,
        round: 0,
        crushed: 0,
        cells,
        board,
        recorder,
    };
    while scan.find_runs()? {
        scan.clear()?;
        scan.fall()?;
    }
    ran!(scan.recorder, "return board");
    let explanation = match scan.round - 1 {
        0 => "The first round marked nothing, so the grid is returned as it came.".to_owned(),
        rounds => format!(
            "This round marked nothing, so the loop ends. In all, {} removed {}.",
            count(rounds, "round"),
            count(scan.crushed, "tile")
        ),
    };
    let draft = Draft::new(Kind::Result, "The grid has settled", explanation).insight_if(
        !scan.coming_falls().is_empty(),
        "Tiles fall only after a run has gone, so those that were given in the air stay there.",
    );
    scan.step(draft, [])?;
    Ok(scan.cells)
}

struct Scan<'a> {
    board: &'a Board,
    recorder: &'a mut Recorder,
    cells: Vec<u32>,
    shown: Tracked<Value>,
    is_marked: Vec<bool>,
    marks: Tracked<Area>,
    falls: Vec<[usize; 3]>,
    focus: [usize; 2],
    has_fallen: bool,
    round: usize,
    crushed: usize,
}

impl Scan<'_> {
    /// Returns whether it marked anything.
    fn find_runs(&mut self) -> Result<bool, Cut> {
        let (rows, columns) = (self.board.rows, self.board.columns);
        self.round += 1;
        ran!(self.recorder, "while marked", "rows, columns =", "marked = set()");
        let start = match self.round {
            1 => format!("The grid has {} and {}.", count(rows, "row"), count(columns, "column")),
            _ if self.has_fallen => "The fall may have lined up new runs.".to_owned(),
            _ => "No tile moved, but the loop ends only when a scan marks nothing.".to_owned(),
        };
        let explanation =
            format!("{start} Slide a window of three cells along each row, then down each column.");
        let draft = Draft::new(Kind::Setup, format!("Round {}: look for runs", self.round), explanation)
            .insight_if(
                self.has_fallen,
                "This is the cascade: the same scan, on the grid that the last round left.",
            );
        self.step(draft.depth(1).variable("rows", rows).variable("columns", columns), [])?;
        self.recorder.work(4 * self.cells.len())?;

        ran!(self.recorder, "# across");
        for r in 0..rows {
            if (r + 1) * columns > self.cells.len() {
                return Err(Cut);
            }
            ran!(self.recorder, "range(columns - 2)");
            for c in 0..columns.saturating_sub(2) {
                ran!(self.recorder, "== board[r][c + 1]");
                self.mark_if_equal(Area { columns: 3, ..Area::cell(Role::Focus, r, c) })?;
                ran!(self.recorder, "range(columns - 2)");
            }
            ran!(self.recorder, "# across");
        }
        ran!(self.recorder, "# down");
        for c in 0..columns {
            ran!(self.recorder, "range(rows - 2)");
            for r in 0..rows.saturating_sub(2) {
                ran!(self.recorder, "== board[r + 1][c]");
                self.mark_if_equal(Area { rows: 3, ..Area::cell(Role::Focus, r, c) })?;
                ran!(self.recorder, "range(rows - 2)");
            }
            ran!(self.recorder, "# down");
        }
        ran!(self.recorder, "return marked");
        let marked = self.marks.len();
        let (title, outcome) = match marked {
            0 => ("No run is left".to_owned(), "None held three equal tiles.".to_owned()),
            _ => {
                (format!("{marked} tiles are marked"), format!("The {marked} marked tiles will go together."))
            }
        };
        let draft = Draft::new(Kind::Compare, title, format!("Every window has been tried. {outcome}"));
        self.step(draft.depth(1), [])?;
        Ok(marked > 0)
    }

    fn mark_if_equal(&mut self, window: Area) -> Result<(), Cut> {
        let (Area { row: r, column: c, .. }, columns) = (window, self.board.columns);
        let is_across = window.columns > 1;
        let places = [0, 1, 2].map(|along| r * columns + c + along * if is_across { 1 } else { columns });
        let tile = self.cells[places[0]];
        if tile == 0 || places.iter().any(|&place| self.cells[place] != tile) {
            return Ok(());
        }
        let (title, place) = if is_across {
            ran!(self.recorder, "(r, c + 1), (r, c + 2)");
            (format!("Three across from row {r}, column {c}"), format!("Columns {c} to {} of row {r}", c + 2))
        } else {
            ran!(self.recorder, "(r + 1, c), (r + 2, c)");
            (format!("Three down from row {r}, column {c}"), format!("Rows {r} to {} of column {c}", r + 2))
        };
        let mut again = 0;
        for place in places {
            if std::mem::replace(&mut self.is_marked[place], true) {
                again += 1;
            } else {
                self.marks.push(Area::cell(Role::Going, place / columns, place % columns));
            }
        }
        let extends = if is_across {
            c > 0 && self.cells[places[0] - 1] == tile
        } else {
            r > 0 && self.cells[places[0] - columns] == tile
        };
        let marking = match again {
            0 => "Mark them.",
            1 => "One is marked already, so mark the other two.",
            2 => "Two are marked already, so mark the third.",
            _ => "All three are marked already.",
        };
        self.focus = [r, c];
        let draft = Draft::new(Kind::Compare, title, format!("{place} all hold {}. {marking}", self.board.value(tile)))
            .insight("Nothing is cleared yet. These tiles may be part of another run, which must still be found.")
            .insight_if(extends, "A run of four or more is a series of overlapping triples, so it needs no code of its own.")
            .insight_if(again > 0 && !extends, "Two runs share a tile here. Had the first been cleared at once, this one would have been missed.");
        self.step(draft.depth(1).variable("r", r).variable("c", c), [window])
    }

    fn clear(&mut self) -> Result<(), Cut> {
        ran!(self.recorder, "for r, c in marked", "board[r][c] = 0", "for r, c in marked");
        let marked = self.marks.len();
        for place in 0..self.cells.len() {
            if std::mem::take(&mut self.is_marked[place]) {
                self.put(place, 0);
            }
        }
        self.marks.truncate(0);
        self.crushed += marked;
        let falling: Vec<_> =
            self.coming_falls().iter().map(|&[r, _, c]| Area::cell(Role::Falling, r, c)).collect();
        let next = match falling.len() {
            0 => "No tile is left above a gap.".to_owned(),
            tiles => format!("That leaves {} above a gap.", count(tiles, "tile")),
        };
        let explanation = format!("All {marked} marked cells become 0. {next}");
        self.step(Draft::new(Kind::Fill, format!("Clear {marked} tiles together"), explanation), falling)
    }

    /// Each tile that has a gap below it, the lowest in a column first.
    fn coming_falls(&self) -> Vec<[usize; 3]> {
        let (rows, columns) = (self.board.rows, self.board.columns);
        let column = |c| {
            let tiles = (0..rows).rev().filter(move |r| self.cells[r * columns + c] != 0);
            tiles.zip((0..rows).rev()).filter(|(from, to)| from != to).map(move |(from, to)| [from, to, c])
        };
        (0..columns).flat_map(column).collect()
    }

    fn fall(&mut self) -> Result<(), Cut> {
        ran!(
            self.recorder,
            "range(len(board[0]))",
            "tiles = [",
            "gaps = [",
            "enumerate(",
            "board[r][c] = tile"
        );
        ran!(self.recorder, "range(len(board[0]))");
        let (falls, columns) = (self.coming_falls(), self.board.columns);
        for &[from, to, c] in &falls {
            self.put(to * columns + c, self.cells[from * columns + c]);
            self.put(from * columns + c, 0);
        }
        let moved_columns = falls.chunk_by(|one, other| one[2] == other[2]).count();
        let (title, outcome) = match falls.len() {
            0 => ("Nothing falls", "They are there already.".to_owned()),
            tiles => (
                "Tiles fall",
                format!("That moves {} in {}.", count(tiles, "tile"), count(moved_columns, "column")),
            ),
        };
        let explanation =
            format!("Each column is rebuilt with its tiles at the bottom, in the same order. {outcome}");
        let draft = Draft::new(Kind::Fill, title, explanation).insight_if(
            !falls.is_empty(),
            "Collecting a column's tiles closes all of its gaps in one pass, however far they fall.",
        );
        (self.has_fallen, self.falls) = (!falls.is_empty(), falls);
        self.step(draft, [])
    }

    fn put(&mut self, place: usize, tile: u32) {
        self.cells[place] = tile;
        self.shown.set(place, self.board.value(tile));
    }

    fn step(&mut self, draft: Draft, marks: impl IntoIterator<Item = Area>) -> Result<(), Cut> {
        let columns = self.board.columns;
        let grid = Grid {
            rows: self.cells.len() / columns,
            columns,
            cells: self.shown.snapshot(),
            marks: self.marks.snapshot_with(marks),
            focus: self.focus,
            falls: std::mem::take(&mut self.falls),
        };
        let title = Grid::title("Board", grid.rows, self.board.rows);
        self.recorder.step(draft.panels([Panel::new("board", title, Picture::Tiles(grid))]))
    }
}
