//! The `matchfall` program.

fn main() -> std::process::ExitCode {
    let own_program = std::env::current_exe().map_or("matchfall".into(), Into::into);
    matchfall_cli::run(std::env::args_os().collect(), &[own_program]).into()
}
