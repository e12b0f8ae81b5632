//! Starts a process so that all its descendants can be measured and killed.
//!
//! A process group (a job object on Windows) holds the descendants. A process can leave its group, so on Linux this
//! module also finds descendants through `/proc`.

use std::process::Command;

use matchfall::internal::terminal_safe;
use process_wrap::std::{ChildWrapper, CommandWrap};

use crate::error::JudgeError;

pub type Child = Box<dyn ChildWrapper>;

pub fn spawn(command: Command) -> Result<Child, JudgeError> {
    let program = terminal_safe(&command.get_program().to_string_lossy());
    // As a subreaper, this process becomes the parent of orphaned descendants, so they can still be found.
    #[cfg(target_os = "linux")]
    let _ = rustix::process::set_child_subreaper(Some(rustix::process::getpid()));
    let mut command = CommandWrap::from(command);
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    command.wrap(process_wrap::std::JobObject);
    command.spawn().map_err(|error| JudgeError::CannotRun { program, error })
}

/// The resident memory of all descendants in bytes. It is 0 on systems without `/proc`.
pub fn memory() -> usize {
    descendants().iter().map(|process| process.resident_bytes).sum()
}

/// Kills a child and all its descendants, and waits for them to end.
pub fn kill(child: &mut Child) {
    let _ = child.start_kill();
    // The child itself may have left its group.
    let _ = child.inner_mut().kill();
    #[cfg(target_os = "linux")]
    kill_descendants();
}

/// Descendants may fork while they are being killed, so this repeats until none is left.
#[cfg(target_os = "linux")]
fn kill_descendants() {
    use rustix::process::{Pid, Signal, WaitOptions, kill_process, waitpid};

    const MAX_PASSES: usize = 100;
    for _ in 0..MAX_PASSES {
        let ids = Vec::from_iter(descendants().iter().filter_map(|process| Pid::from_raw(process.id)));
        if ids.is_empty() {
            return;
        }
        for &id in &ids {
            let _ = kill_process(id, Signal::KILL);
        }
        for &id in &ids {
            let _ = waitpid(Some(id), WaitOptions::empty());
        }
    }
}

struct ProcessStatus {
    id: i32,
    parent_id: i32,
    resident_bytes: usize,
}

/// The descendants of this process, which runs only one solution at a time.
fn descendants() -> Vec<ProcessStatus> {
    let entries = std::fs::read_dir("/proc").into_iter().flatten().flatten();
    let mut others = Vec::from_iter(entries.filter_map(read_status));
    let mut parents = vec![std::process::id() as i32];
    let mut descendants = Vec::new();
    while let Some(parent_id) = parents.pop() {
        for process in others.extract_if(.., |process| process.parent_id == parent_id) {
            parents.push(process.id);
            descendants.push(process);
        }
    }
    descendants
}

fn read_status(entry: std::fs::DirEntry) -> Option<ProcessStatus> {
    let id = entry.file_name().to_str()?.parse().ok()?;
    let bytes = std::fs::read(entry.path().join("status")).ok()?;
    let status = String::from_utf8_lossy(&bytes);
    let field = |name| {
        status
            .lines()
            .find_map(|line| line.strip_prefix(name)?.split_whitespace().next()?.parse::<usize>().ok())
    };
    Some(ProcessStatus {
        id,
        parent_id: field("PPid:")? as i32,
        resident_bytes: field("VmRSS:").unwrap_or(0) << 10,
    })
}
