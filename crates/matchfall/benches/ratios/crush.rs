//! Benchmarks for settling, reading and writing grids.

use std::hint::black_box;

use matchfall::grid::{Grid, GridText, Rules, reference};
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

use crate::baseline;
use crate::report::{Report, time};

type Rows = Vec<Vec<u32>>;

fn random_grids(count: usize, side: usize, kinds: u32) -> Vec<Rows> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(side as u64);
    let mut row = || (0..side).map(|_| rng.next_u32() % kinds + 1).collect();
    (0..count).map(|_| (0..side).map(|_| row()).collect()).collect()
}

/// A grid with exactly one run. The run is in a column of nested groups, so that each round creates the next run.
fn one_long_cascade(side: usize) -> Rows {
    let mut rows: Rows = (0..side).map(|y| (0..side).map(|x| ((x + y) % 2 + 1) as u32).collect()).collect();
    let rounds = side / 3;
    let kind = |round: usize| (round % 2 + 3) as u32;
    let column = (0..rounds).rev().flat_map(|round| [kind(round); 2]).chain((0..rounds).map(kind));
    for (row, tile) in rows.iter_mut().zip(column) {
        row[side / 2] = tile;
    }
    rows
}

pub fn compare_with_reference(report: &mut Report) {
    time_settling(report, "loaded 9x9, five kinds", Some(6.0), &random_grids(2000, 9, 5));
    time_settling(report, "loaded 50x50, five kinds", Some(25.0), &random_grids(300, 50, 5));
    time_text_to_text(
        report,
        "text to text, 2,000 of 50x50, five kinds",
        Some(4.0),
        &random_grids(2000, 50, 5),
    );
    time_text_to_text(report, "text to text, 1000x1000, four kinds", Some(8.0), &random_grids(1, 1000, 4));
    let cascade = one_long_cascade(1000);
    assert_eq!(Grid::from_rows(&cascade).unwrap().settle().rounds, 333);
    time_text_to_text(report, "text to text, 1000x1000, one column, 333 rounds", Some(40.0), &[cascade]);
    // Where there is little to settle, reading and writing are nearly all of the work.
    time_text_to_text(report, "text to text, 9x9, five kinds", None, &random_grids(2000, 9, 5));
    time_text_to_text(report, "text to text, 50x50, 2,000 kinds", None, &random_grids(300, 50, 2000));
}

/// Times copying and settling grids that are already in memory, in each implementation's own format. `target` is
/// the speed-up to reach.
fn time_settling(report: &mut Report, label: &str, target: Option<f64>, all_rows: &[Rows]) {
    let grids: Vec<Grid> = all_rows.iter().map(|rows| Grid::from_rows(rows).unwrap()).collect();
    for (mut rows, mut grid) in all_rows.iter().cloned().zip(grids.iter().cloned()) {
        assert_eq!(grid.settle(), reference::settle(&mut rows, Rules::default()));
        assert_eq!(grid.to_rows(), rows);
        report.add_to_signature(&grid.to_string());
    }
    // The reference implementation reuses its rows, so that its time does not include one allocation per row.
    let mut scratch = all_rows[0].clone();
    let baseline = || {
        for rows in all_rows {
            scratch.clone_from(rows);
            black_box(reference::settle(&mut scratch, Rules::default()));
        }
    };
    let fast = || {
        for grid in &grids {
            black_box(grid.clone().settle());
        }
    };
    report.compare(label, grids.len(), target, baseline, fast);
}

/// Times reading, settling and writing grids. `target` is the speed-up to reach.
fn time_text_to_text(report: &mut Report, label: &str, target: Option<f64>, all_rows: &[Rows]) {
    let texts: Vec<String> = all_rows.iter().map(|rows| baseline::write_grid(rows)).collect();
    let baseline = |text: &String| {
        let mut rows = baseline::read_grid(text);
        reference::settle(&mut rows, Rules::default());
        baseline::write_grid(&rows)
    };
    let fast = |text: &String| {
        let GridText { mut grid, notation, .. } = GridText::read(text).unwrap();
        grid.settle();
        notation.write(&grid)
    };
    for text in &texts {
        let answer = fast(text);
        assert!(answer == baseline(text), "{label}: the answers differ");
        report.add_to_signature(&answer);
    }
    let solve_all = |solve: &dyn Fn(&String) -> String| {
        for text in &texts {
            black_box(solve(text));
        }
    };
    report.compare(label, texts.len(), target, || solve_all(&baseline), || solve_all(&fast));
}

/// Shows how the time grows with the number of cells plus the number of tiles moved. A `Cascade` counts the moves.
pub fn measure_scaling(report: &mut Report) {
    for side in [300, 1000, 3000] {
        for (label, rows) in
            [("four kinds", random_grids(1, side, 4).remove(0)), ("one column", one_long_cascade(side))]
        {
            let mut settled = Grid::from_rows(&rows).unwrap();
            let mut stepped = Grid::from_rows(&rows).unwrap();
            let moved: usize = stepped.cascade().map(|round| round.falls.len()).sum();
            let rounds = settled.settle().rounds;
            assert!(settled == stepped, "{label}: the answers differ");
            report.add_to_signature(&settled.to_string());

            let cells = rows.concat();
            let load_and_settle = || _ = black_box(Grid::new(side, side, &cells).unwrap().settle());
            let best = (0..5).map(|_| time(load_and_settle)).min().unwrap();
            let nanoseconds = best.as_secs_f64() * 1e9 / (cells.len() + moved) as f64;
            let label = format!("{side}x{side}, {label}");
            let counts = format!("{rounds:>5} rounds {moved:>10} tiles moved");
            println!("  {label:<22} {counts} {best:>9.2?} {nanoseconds:>6.2} ns per cell or move");
        }
    }
}
