//! Fuzzes the grid readers. A grid that is read must settle as it does with the plain scan, and must be read again
//! after it is written.
#![no_main]

use matchfall::grid::{GridText, NumbersText, Rules, SizeText, reference};
use matchfall::text::{Cells, ReadOptions, Reading};

const READINGS: [Reading; 8] = [
    Reading::SkipLines(0),
    Reading::SkipLines(1),
    Reading::SkipColumns(1),
    Reading::Cells(Cells::Chars),
    Reading::Cells(Cells::Numbers),
    Reading::Cells(Cells::Words),
    Reading::NoComments,
    Reading::KeepBlanks,
];

libfuzzer_sys::fuzz_target!(|text: &str| {
    for reading in READINGS {
        let options = ReadOptions::default().with(reading);
        let _ = (GridText::read_with(text, options), SizeText::read(text, options));
        for read in [NumbersText::read_integers, NumbersText::read_obstacles] {
            assert!(read(text, options).map_or(true, |grid| grid.cells.len() == grid.rows * grid.columns));
        }
    }
    let GridText { mut grid, notation, .. } = match GridText::read(text) {
        Ok(read) => read,
        Err(error) => return assert!(!error.message().contains(char::is_control)),
    };
    let mut rows = grid.to_rows();
    assert_eq!(grid.settle(), reference::settle(&mut rows, Rules::default()));
    assert_eq!(grid.to_rows(), rows);

    for written in [notation.write(&grid), notation.write_json(&grid)] {
        let again = GridText::read(&written).unwrap_or_else(|error| panic!("{written:?}: {error}")).grid;
        assert_eq!((again.rows(), again.columns()), (grid.rows(), grid.columns()), "{written:?}");
    }
});
