//! A child's descendants: how to find, measure and kill them, as far as the platform allows.

use std::io;
use std::process::{Child, Command};
use std::time::Duration;

pub(super) use platform::{end, spawn, usage};

/// What a child and its descendants have used.
#[derive(Clone, Copy)]
pub(super) struct Usage {
    /// Peak resident bytes, or 0 where the system does not tell.
    pub(super) memory: u64,
    /// Processor time, where the system tells.
    pub(super) time: Option<Duration>,
}

impl Usage {
    pub(super) const NONE: Self = Self {
        memory: 0,
        time: if cfg!(target_os = "linux") { Some(Duration::ZERO) } else { None },
    };
}

#[cfg(target_os = "linux")]
mod platform {
    use std::collections::BTreeMap;
    use std::fs;
    use std::os::unix::process::CommandExt;
    use std::sync::{LazyLock, Mutex, MutexGuard};

    use rustix::process::{self, Pid, Signal, WaitOptions};

    use super::{Child, Command, Duration, Usage, io};
    use crate::judge::memo::lock;

    /// An environment variable with another value for each child. The child's descendants inherit
    /// it, so it tells whose an orphan is.
    const MARK: &str = "SNLGEN_CHILD";

    /// The children that must not be killed as orphans, each with its mark: those that we started
    /// and have not ended, and any that this process inherited through `exec`.
    type Known = BTreeMap<i32, Option<String>>;
    static KNOWN: LazyLock<Mutex<Known>> = LazyLock::new(|| {
        // Orphans now come to us and not to init, even those that left their process group.
        _ = process::set_child_subreaper(Some(process::getpid()));
        let inherited = children(process::getpid().as_raw_pid());
        Mutex::new(inherited.into_iter().map(|pid| (pid, None)).collect())
    });

    fn known() -> MutexGuard<'static, Known> {
        lock(&KNOWN)
    }

    fn mark_of(pid: Pid) -> Option<String> {
        let environment = fs::read(format!("/proc/{}/environ", pid.as_raw_pid())).ok()?;
        let environment = String::from_utf8_lossy(&environment);
        environment
            .split('\0')
            .find_map(|pair| Some(pair.strip_prefix(MARK)?.strip_prefix('=')?.into()))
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

    pub(crate) fn spawn(
        command: &mut Command,
        start: impl FnOnce(&mut Command) -> io::Result<Child>,
    ) -> io::Result<Child> {
        let (mut known, mark) = (known(), format!("{:016x}", rand::random::<u64>()));
        let child = start(command.env(MARK, &mark).process_group(0))?;
        known.insert(child.id().cast_signed(), Some(mark));
        Ok(child)
    }

    pub(crate) fn end(child: &mut Child) {
        super::end_group(child);
        let mut known = known();
        known.remove(&child.id().cast_signed());
        let is_left_over = |pid: &Pid| {
            let group = process::getpgid(Some(*pid)).unwrap_or(*pid);
            !known.contains_key(&pid.as_raw_pid())
                && !known.contains_key(&group.as_raw_pid())
                && mark_of(*pid).is_none_or(|mark| known.values().flatten().all(|own| *own != mark))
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

    /// Watching memory gives a sure verdict in any language. An rlimit would show only as a failed
    /// allocation, and would stop runtimes that reserve much more than they use.
    pub(crate) fn usage(child: &Child) -> Usage {
        let mut family = vec![child.id().cast_signed()];
        for index in 0.. {
            let Some(&pid) = family.get(index) else { break };
            family.extend(children(pid));
        }
        let kibibytes: u64 = family.iter().copied().filter_map(peak_kibibytes).sum();
        let time = family.into_iter().filter_map(processor_time).reduce(|sum, time| sum + time);
        Usage { memory: 1024 * kibibytes, time }
    }

    fn peak_kibibytes(pid: i32) -> Option<u64> {
        let status = fs::read_to_string(format!("/proc/{pid}/status")).ok()?;
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
        peak.trim_end_matches("kB").trim().parse().ok()
    }

    /// User and system time, its own and that of the children that it has waited for.
    fn processor_time(pid: i32) -> Option<Duration> {
        let stat = fs::read_to_string(format!("/proc/{pid}/stat")).ok()?;
        let fields = stat.rsplit_once(')')?.1.split_whitespace().skip(11).take(4);
        let ticks: u64 = fields.filter_map(|field| field.parse::<u64>().ok()).sum();
        Some(Duration::from_millis(1000 * ticks / rustix::param::clock_ticks_per_second()))
    }
}

#[cfg(not(target_os = "linux"))]
mod platform {
    use super::{Child, Command, Usage, io};

    pub(crate) fn spawn(
        command: &mut Command,
        start: impl FnOnce(&mut Command) -> io::Result<Child>,
    ) -> io::Result<Child> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        start(command)
    }

    pub(crate) fn end(child: &mut Child) {
        super::end_group(child);
    }

    pub(crate) fn usage(_child: &Child) -> Usage {
        Usage::NONE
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
