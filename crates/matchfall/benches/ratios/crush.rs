//! Grids.

use std::hint::black_box;

use matchfall::grid::{Grid, GridText, Rules, reference};
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

use crate::plain;
use crate::report::{Report, time};

type Rows = Vec<Vec<u32>>;

fn random_grids(count: usize, side: usize, kinds: u32) -> Vec<Rows> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(side as u64);
    let mut row = || (0..side).map(|_| random.next_u32() % kinds + 1).collect();
    (0..count).map(|_| (0..side).map(|_| row()).collect()).collect()
}

/// A grid with no run but one, in a column whose runs are nested so that each round makes the next.
fn one_long_cascade(side: usize) -> Rows {
    let mut rows: Rows = (0..side).map(|y| (0..side).map(|x| ((x + y) % 2 + 1) as u32).collect()).collect();
    let rounds = side / 3;
    let kind = |round: usize| (round % 2 + 3) as u32;
    let column = (0..rounds).rev().flat_map(|round| [kind(round); 2]).chain((0..rounds).map(kind));
    rows.iter_mut().zip(column).for_each(|(row, tile)| row[side / 2] = tile);
    rows
}

pub fn against_the_scan(report: &mut Report) {
    loaded(report, "loaded 9x9, five kinds", Some(6.0), &random_grids(2000, 9, 5));
    loaded(report, "loaded 50x50, five kinds", Some(25.0), &random_grids(300, 50, 5));
    as_text(report, "text to text, 2,000 of 50x50, five kinds", Some(4.0), &random_grids(2000, 50, 5));
    as_text(report, "text to text, 1000x1000, four kinds", Some(8.0), &random_grids(1, 1000, 4));
    let cascade = one_long_cascade(1000);
    assert_eq!(Grid::from_rows(&cascade).unwrap().settle().rounds, 333);
    as_text(report, "text to text, 1000x1000, one column, 333 rounds", Some(40.0), &[cascade]);
    // Where there is little to settle, reading and writing are nearly all of the work.
    as_text(report, "text to text, 9x9, five kinds", None, &random_grids(2000, 9, 5));
    as_text(report, "text to text, 50x50, 2,000 kinds", None, &random_grids(300, 50, 2000));
}

/// Each side copies a grid that is in its own form, and settles the copy.
fn loaded(report: &mut Report, work: &str, target: Option<f64>, all_rows: &[Rows]) {
    let grids: Vec<Grid> = all_rows.iter().map(|rows| Grid::from_rows(rows).unwrap()).collect();
    for (mut rows, mut grid) in all_rows.iter().cloned().zip(grids.iter().cloned()) {
        assert_eq!(grid.settle(), reference::settle(&mut rows, Rules::default()));
        assert_eq!(grid.to_rows(), rows);
        report.sign(&grid.to_string());
    }
    // The plain scan gets to reuse its rows, so that it is not charged for an allocation a row.
    let mut scratch = all_rows[0].clone();
    let plain = || {
        for rows in all_rows {
            scratch.clone_from(rows);
            black_box(reference::settle(&mut scratch, Rules::default()));
        }
    };
    let fast = || grids.iter().for_each(|grid| _ = black_box(grid.clone().settle()));
    report.compare(work, grids.len(), target, plain, fast);
}

fn as_text(report: &mut Report, work: &str, target: Option<f64>, all_rows: &[Rows]) {
    let texts: Vec<String> = all_rows.iter().map(|rows| plain::write_grid(rows)).collect();
    let plain = |text: &String| {
        let mut rows = plain::read_grid(text);
        reference::settle(&mut rows, Rules::default());
        plain::write_grid(&rows)
    };
    let fast = |text: &String| {
        let GridText { mut grid, notation, .. } = GridText::read(text).unwrap();
        grid.settle();
        notation.write(&grid)
    };
    for text in &texts {
        let answer = fast(text);
        assert!(answer == plain(text), "{work}: the answers differ");
        report.sign(&answer);
    }
    let all = |solve: &dyn Fn(&String) -> String| texts.iter().for_each(|text| _ = black_box(solve(text)));
    report.compare(work, texts.len(), target, || all(&plain), || all(&fast));
}

/// Time against the cells plus the tiles moved, which the round-by-round view counts.
pub fn growth(report: &mut Report) {
    for side in [300, 1000, 3000] {
        for (work, rows) in
            [("four kinds", random_grids(1, side, 4).remove(0)), ("one column", one_long_cascade(side))]
        {
            let (mut settled, mut stepped) =
                (Grid::from_rows(&rows).unwrap(), Grid::from_rows(&rows).unwrap());
            let moved: usize = stepped.cascade().map(|round| round.falls.len()).sum();
            let rounds = settled.settle().rounds;
            assert!(settled == stepped, "{work}: the answers differ");
            report.sign(&settled.to_string());

            let cells = rows.concat();
            let load_and_settle = || _ = black_box(Grid::new(side, side, &cells).unwrap().settle());
            let best = (0..5).map(|_| time(load_and_settle)).min().unwrap();
            let each = best.as_secs_f64() * 1e9 / (cells.len() + moved) as f64;
            let work = format!("{side}x{side}, {work}");
            println!(
                "  {work:<22} {rounds:>5} rounds {moved:>10} tiles moved {best:>9.2?} {each:>6.2} ns a cell or move"
            );
        }
    }
}
