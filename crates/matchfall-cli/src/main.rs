//! The `matchfall` program.

fn main() -> std::process::ExitCode {
    matchfall_cli::run(std::env::args_os()).into()
}
