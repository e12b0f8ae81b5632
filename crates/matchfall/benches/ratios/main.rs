//! Times the fast paths beside plain solutions, after checking that their answers agree.
//!
//! `cargo bench` runs everything, and `cargo bench -- zuma` the sections whose names hold that word.

mod boards;
#[path = "../../tests/cases/mod.rs"]
mod cases;
mod crush;
mod ladder;
mod plain;
mod plot;
mod report;
mod zuma;

use report::Report;

type Section = fn(&mut Report);

fn main() {
    let filter = std::env::args().skip(1).find(|argument| !argument.starts_with('-')).unwrap_or_default();
    let sections: [(&str, Section); 6] = [
        ("crush", crush::against_the_scan),
        ("growth of grids", crush::growth),
        ("zuma at the judge's size", zuma::against_the_search),
        ("zuma on long boards", ladder::targets),
        ("zuma against length", ladder::against_length),
        ("zuma on threads", ladder::on_threads),
    ];
    let mut report = Report::start();
    for (name, section) in sections.into_iter().filter(|(name, _)| name.contains(&filter)) {
        println!("\n{name}");
        section(&mut report);
    }
    report.finish();
}
