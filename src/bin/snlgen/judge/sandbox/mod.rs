//! Confining a process to a few files, and keeping it off the network. Only Linux can.

#[cfg(target_os = "linux")]
mod linux;

use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::sync::{Arc, LazyLock};
use std::{env, fs, io, thread};

#[cfg(target_os = "linux")]
use linux::restrict_this_thread;

/// What any program may need to read.
const SYSTEM: &str = "/bin /sbin /lib /lib32 /lib64 /usr /etc /proc /sys /dev/zero /dev/random \
    /dev/urandom /nix/store /gnu/store /home/linuxbrew/.linuxbrew";

/// The confinement of the solutions of one run.
#[derive(Clone)]
pub(crate) struct Sandbox {
    /// The user's own folders, which stay closed even where they lie inside the system's or a
    /// toolchain's, as `/usr/src/app` does.
    private: Arc<[PathBuf]>,
}

/// All that one process may use.
#[derive(Default)]
#[cfg_attr(not(target_os = "linux"), allow(dead_code))]
pub(super) struct Access {
    pub(super) read: Vec<PathBuf>,
    pub(super) write: Vec<PathBuf>,
    /// Whether it is a compiler or the like, and so runs none of the solution's code.
    pub(super) is_for_a_tool: bool,
}

impl Sandbox {
    /// `None` where the system cannot confine. `solutions` is the folder that is being judged.
    pub(crate) fn new(solutions: &Path) -> Option<Self> {
        static CAN_CONFINE: LazyLock<bool> =
            LazyLock::new(|| confined(&Access::default(), || Ok(())).is_ok());
        let own = [Path::new(".").join(solutions), ".".into(), env::temp_dir()];
        let private =
            own.into_iter().chain(env::home_dir()).filter_map(|it| it.canonicalize().ok());
        CAN_CONFINE.then(|| Self { private: private.collect() })
    }

    /// The parts of the system and of a toolchain's `folders` that lead to nothing private.
    pub(super) fn public_parts(&self, folders: impl Iterator<Item = PathBuf>) -> Vec<PathBuf> {
        let all = SYSTEM.split(' ').map(PathBuf::from).chain(folders);
        let mut left = Vec::from_iter(all.filter_map(|path| path.canonicalize().ok()));
        left.sort();
        left.dedup();
        let mut parts = Vec::new();
        while let Some(path) = left.pop() {
            if !self.private.iter().any(|private| private.starts_with(&path)) {
                parts.push(path);
            } else if !self.private.contains(&path) {
                let entries = fs::read_dir(path).into_iter().flatten().flatten();
                left.extend(entries.map(|entry| entry.path()).filter(|path| !path.is_symlink()));
            }
        }
        parts
    }
}

/// Starts the command with only this `access`. Of our environment it gets the variables that give a
/// place or the locale, since others may hold a password.
pub(super) fn spawn(command: &mut Command, access: &Access) -> io::Result<Child> {
    let is_kept = |name: &str| {
        ["PATH", "HOME", "ROOT"].iter().any(|end| name.ends_with(end))
            || name == "LANG"
            || name.starts_with("LC_")
    };
    for (name, _) in env::vars_os() {
        if !name.to_str().is_some_and(is_kept) && command.get_envs().all(|(own, _)| own != name) {
            command.env_remove(name);
        }
    }
    // Node.js from conda or Homebrew would not start without its own settings for OpenSSL.
    command.env("OPENSSL_CONF", "/dev/null");
    confined(access, || command.spawn())
}

/// Runs `spawn` on a thread that has only this `access`. A process that it starts inherits the
/// limits, and no other thread of ours gets them.
fn confined<T: Send>(
    access: &Access,
    spawn: impl FnOnce() -> io::Result<T> + Send,
) -> io::Result<T> {
    let work = || restrict_this_thread(access).map_err(io::Error::other).and_then(|()| spawn());
    thread::scope(|scope| scope.spawn(work).join().expect("spawning does not panic"))
}

#[cfg(not(target_os = "linux"))]
fn restrict_this_thread(_: &Access) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}
