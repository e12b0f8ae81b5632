//! Times the fast paths beside plain solutions, on one thread, after checking that their answers agree.
//!
//! `cargo bench` runs everything, and `cargo bench -- zuma` the sections whose names hold that word.

mod crush;
mod plain;
mod report;
mod zuma;

use report::Report;

type Section = fn(&mut Report);

fn main() {
    let filter = std::env::args().skip(1).find(|argument| !argument.starts_with('-')).unwrap_or_default();
    let sections: [(&str, Section); 4] = [
        ("crush", crush::against_the_scan),
        ("zuma", zuma::against_the_search),
        ("growth of grids", crush::growth),
        ("long boards", zuma::long_boards),
    ];
    let mut report = Report::start();
    for (name, section) in sections.into_iter().filter(|(name, _)| name.contains(&filter)) {
        println!("\n{name}");
        section(&mut report);
    }
    report.finish();
}
