//! All the processes that a solution has started.

use std::process::{Child, Command};

/// Puts a child in a group of its own, and keeps the orphans of its children within reach.
pub fn adopt(command: &mut Command) {
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(command, 0);
    #[cfg(target_os = "linux")]
    let _ = rustix::process::set_child_subreaper(Some(rustix::process::getpid()));
    #[cfg(not(unix))]
    let _ = command;
}

/// The bytes that they hold, where the system tells.
pub fn memory() -> usize {
    descendants().iter().map(|member| member.bytes).sum()
}

#[cfg(unix)]
pub fn kill(child: &mut Child) {
    use rustix::process::{Pid, Signal, WaitOptions, kill_process, kill_process_group, waitpid};

    let _ = kill_process_group(Pid::from_child(child), Signal::KILL);
    let _ = child.kill().and_then(|()| child.wait());
    // Those that left the group come to this process as their parents die, and may fork meanwhile.
    for _ in 0..100 {
        let members: Vec<Pid> = descendants().iter().filter_map(|member| Pid::from_raw(member.id)).collect();
        if members.is_empty() {
            return;
        }
        members.iter().for_each(|&member| _ = kill_process(member, Signal::KILL));
        members.iter().for_each(|&member| _ = waitpid(Some(member), WaitOptions::empty()));
    }
}

#[cfg(not(unix))]
pub fn kill(child: &mut Child) {
    let _ = Command::new("taskkill").args(["/T", "/F", "/PID", &child.id().to_string()]).output();
    let _ = child.kill().and_then(|()| child.wait());
}

struct Member {
    id: i32,
    bytes: usize,
}

/// Those below this process, which runs one solution at a time. Only Linux lists them.
fn descendants() -> Vec<Member> {
    let read = |entry: std::fs::DirEntry| {
        let id: i32 = entry.file_name().to_str()?.parse().ok()?;
        let status = String::from_utf8_lossy(&std::fs::read(entry.path().join("status")).ok()?).into_owned();
        let field = |name| {
            status
                .lines()
                .find_map(|line| line.strip_prefix(name)?.split_whitespace().next()?.parse::<usize>().ok())
        };
        Some((field("PPid:")? as i32, Member { id, bytes: field("VmRSS:").unwrap_or(0) << 10 }))
    };
    let mut others: Vec<_> =
        std::fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(read).collect();
    let (mut parents, mut family) = (vec![std::process::id() as i32], Vec::new());
    while let Some(parent) = parents.pop() {
        for (_, member) in others.extract_if(.., |(its_parent, _)| *its_parent == parent) {
            parents.push(member.id);
            family.push(member);
        }
    }
    family
}
