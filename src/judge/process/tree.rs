//! A child's descendants: how to find, weigh and end them, as far as the platform allows.

use std::io;
use std::process::{Child, Command};

pub(super) use platform::{end, memory, spawn};

#[cfg(target_os = "linux")]
mod platform {
    use std::collections::BTreeSet;
    use std::fs;
    use std::os::unix::process::CommandExt;
    use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

    use rustix::process::{self, Pid, Signal, WaitOptions};

    use super::{Child, Command, io};

    /// Our children that are no orphans: those that run now, and any inherited through `exec`.
    static KNOWN: LazyLock<Mutex<BTreeSet<i32>>> = LazyLock::new(|| {
        // Orphans now come to us and not to init, even those that left their process group.
        _ = process::set_child_subreaper(Some(process::getpid()));
        Mutex::new(children(process::getpid().as_raw_pid()).into_iter().collect())
    });

    fn known() -> MutexGuard<'static, BTreeSet<i32>> {
        KNOWN.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn children(parent: i32) -> Vec<i32> {
        let threads = fs::read_dir(format!("/proc/{parent}/task")).into_iter().flatten().flatten();
        let lists: Vec<String> = threads
            .filter_map(|thread| fs::read_to_string(thread.path().join("children")).ok())
            .collect();
        lists
            .iter()
            .flat_map(|list| list.split_whitespace())
            .filter_map(|pid| pid.parse().ok())
            .collect()
    }

    pub(crate) fn spawn(command: &mut Command) -> io::Result<Child> {
        let mut known = known();
        let child = command.process_group(0).spawn()?;
        known.insert(child.id().cast_signed());
        Ok(child)
    }

    pub(crate) fn end(child: &mut Child) {
        super::end_group(child);
        let mut known = known();
        known.remove(&child.id().cast_signed());
        let is_left_over = |pid: &Pid| {
            let group = process::getpgid(Some(*pid)).unwrap_or(*pid);
            !known.contains(&pid.as_raw_pid()) && !known.contains(&group.as_raw_pid())
        };
        // Each orphan that dies hands us its own children.
        let orphan = || {
            children(process::getpid().as_raw_pid())
                .into_iter()
                .filter_map(Pid::from_raw)
                .find(is_left_over)
        };
        while let Some(pid) =
            orphan().filter(|&pid| process::kill_process(pid, Signal::KILL).is_ok())
        {
            _ = process::waitpid(Some(pid), WaitOptions::empty());
        }
    }

    /// The peak resident bytes of a child and its descendants.
    ///
    /// Watching this gives a sure verdict in any language. An rlimit would show only as a failed
    /// allocation, and would stop runtimes that reserve much more than they use.
    pub(crate) fn memory(child: &Child) -> u64 {
        let peak = |pid: i32| {
            let status = fs::read_to_string(format!("/proc/{pid}/status")).ok()?;
            let kibibytes = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
            kibibytes.trim_end_matches("kB").trim().parse::<u64>().ok()
        };
        let (mut total, mut to_visit) = (0, vec![child.id().cast_signed()]);
        while let Some(pid) = to_visit.pop() {
            total += 1024 * peak(pid).unwrap_or(0);
            to_visit.extend(children(pid));
        }
        total
    }
}

#[cfg(not(target_os = "linux"))]
mod platform {
    use super::{Child, Command, io};

    pub(crate) fn spawn(command: &mut Command) -> io::Result<Child> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        command.spawn()
    }

    pub(crate) fn end(child: &mut Child) {
        super::end_group(child);
    }

    pub(crate) fn memory(_child: &Child) -> u64 {
        0
    }
}

/// To kill the child alone would leave its own children running, and holding its pipes.
fn end_group(child: &mut Child) {
    #[cfg(unix)]
    {
        use rustix::process::{Pid, Signal, kill_process_group};
        _ = kill_process_group(Pid::from_child(child), Signal::KILL);
    }
    _ = child.kill();
    _ = child.wait();
}
