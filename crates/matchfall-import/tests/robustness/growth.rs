//! An import must do the same work for each sheet, however many sheets there are.

use std::fmt::Write;
use std::fs;

use matchfall_files::Input;
use matchfall_import::{Import, Request};

/// The number of allocations in an import of so many boards and a table. It stands for the work, and does not depend on
/// the machine's speed.
fn allocations(boards: usize) -> u64 {
    let folder = tempfile::tempdir().unwrap();
    let mut table = "Level,Moves,Score\n".to_owned();
    let mut paths = vec![folder.path().join("table.csv")];
    for number in 1..=boards {
        writeln!(table, "{number},20,500").unwrap();
        let path = folder.path().join(format!("Level {number}.csv"));
        fs::write(&path, "?,?,?").unwrap();
        paths.push(path);
    }
    fs::write(&paths[0], table).unwrap();
    let files = paths.into_iter().map(Input::File).collect();
    let request = Request { files, ..Request::default() };
    allocation_counter::measure(|| assert_eq!(Import::run(&request).unwrap().levels.len(), boards))
        .count_total
}

#[test]
fn ten_times_the_sheets_take_ten_times_the_work() {
    let [few, many] = [30, 300].map(allocations);
    assert!(many < 11 * few, "{few} and {many} allocations");
}
