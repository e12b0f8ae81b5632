//! Times the library against simple baseline solutions, after checking that their answers agree.
//!
//! `cargo bench` runs every section. `cargo bench -- zuma` runs only the sections whose names contain that word.

mod baseline;
mod boards;
#[path = "../../tests/cases/mod.rs"]
mod cases;
mod crush;
mod long_boards;
mod plot;
mod report;
mod zuma;

use report::Report;

type Section = fn(&mut Report);

fn main() {
    let filter = std::env::args().skip(1).find(|argument| !argument.starts_with('-')).unwrap_or_default();
    let sections: [(&str, Section); 6] = [
        ("crush", crush::compare_with_reference),
        ("growth of grids", crush::measure_scaling),
        ("zuma at the judge's size", zuma::compare_with_baseline),
        ("zuma on long boards", long_boards::check_targets),
        ("zuma against length", long_boards::plot_time_by_length),
        ("zuma on threads", long_boards::compare_thread_counts),
    ];
    let mut report = Report::start();
    for (name, section) in sections.into_iter().filter(|(name, _)| name.contains(&filter)) {
        println!("\n{name}");
        section(&mut report);
    }
    report.finish();
}
