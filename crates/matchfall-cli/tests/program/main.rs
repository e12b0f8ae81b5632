//! End-to-end tests, which run the `matchfall` program as a user does.

mod balance;
mod batch;
#[cfg(target_os = "linux")]
mod check;
#[cfg(target_os = "linux")]
mod check_cleanup;
#[cfg(target_os = "linux")]
mod check_folder;
#[cfg(target_os = "linux")]
mod check_languages;
#[cfg(target_os = "linux")]
mod code;
mod crush;
mod explain;
mod import;
mod input;
mod level;
mod other_platforms;
mod output_files;
mod playtest;
mod practice;
mod problem;
mod runner;
mod serve;
#[cfg(unix)]
mod stack;
#[cfg(unix)]
mod terminal;
mod usage;
mod zuma;
