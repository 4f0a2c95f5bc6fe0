//! Clean-up that happens on Ctrl-C too.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

type Action = Box<dyn FnOnce() + Send>;

/// The clean-ups that have not run yet, oldest first. The signal handler takes the lock and never
/// lets go, so nothing that needs clean-up can start after a signal, and nothing is cut off halfway
/// by one.
static PENDING: Mutex<BTreeMap<u64, Action>> = Mutex::new(BTreeMap::new());

fn pending() -> MutexGuard<'static, BTreeMap<u64, Action>> {
    PENDING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Runs its action when it is dropped, or when a signal ends the program.
pub(crate) struct Cleanup(u64);

impl Cleanup {
    /// Makes something and registers its clean-up, so that no signal can come between the two.
    pub(crate) fn with<T, A>(make: impl FnOnce() -> io::Result<(T, A)>) -> io::Result<(T, Self)>
    where
        A: FnOnce() + Send + 'static,
    {
        static HANDLER: Once = Once::new();
        HANDLER.call_once(handle_signals);
        let mut pending = pending();
        let (made, action) = make()?;
        let id = pending.last_key_value().map_or(0, |(last, _)| last + 1);
        pending.insert(id, Box::new(action));
        Ok((made, Self(id)))
    }
}

impl Drop for Cleanup {
    fn drop(&mut self) {
        let mut pending = pending();
        if let Some(action) = pending.remove(&self.0) {
            action();
        }
    }
}

/// Runs `work` to its end before any signal is acted on. It must not drop a [`Cleanup`].
pub(crate) fn uninterrupted<T>(work: impl FnOnce() -> T) -> T {
    let _lock = pending();
    work()
}

/// A temporary directory that only its owner can read. It is removed, with its contents, when this
/// is dropped or a signal ends the program.
pub(crate) struct ScratchDir {
    path: PathBuf,
    _cleanup: Cleanup,
}

impl ScratchDir {
    pub(crate) fn new_in(parent: &Path) -> io::Result<Self> {
        let (path, _cleanup) = Cleanup::with(|| {
            let mut builder = tempfile::Builder::new();
            #[cfg(unix)]
            builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
            let directory = builder.prefix(".snlgen-").tempdir_in(parent)?;
            Ok((directory.path().to_owned(), move || drop(directory)))
        })?;
        Ok(Self { path, _cleanup })
    }

    /// In the system's folder for temporary files, by a path that holds in any working directory. It
    /// has no link in it, as macOS's has, so every tool prints the same path.
    pub(crate) fn in_temp_dir() -> io::Result<Self> {
        let folder = std::env::temp_dir();
        // Many tools on Windows cannot take a canonical path.
        Self::new_in(&if cfg!(windows) {
            std::path::absolute(folder)
        } else {
            folder.canonicalize()
        }?)
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }
}

#[cfg(unix)]
fn handle_signals() {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    // Under `nohup`, SIGHUP is ignored and must stay so. Only Linux lets us find that out without
    // unsafe code.
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let ignored = status
        .lines()
        .find_map(|line| u64::from_str_radix(line.strip_prefix("SigIgn:")?.trim(), 16).ok());
    let hang_up = Some(SIGHUP).filter(|signal| ignored.unwrap_or(0) >> (signal - 1) & 1 == 0);
    let Ok(mut signals) =
        signal_hook::iterator::Signals::new([SIGINT, SIGQUIT, SIGTERM].into_iter().chain(hang_up))
    else {
        return;
    };
    std::thread::spawn(move || {
        if let Some(signal) = signals.forever().next() {
            let mut pending = pending();
            while let Some((_, action)) = pending.pop_last() {
                action();
            }
            // Dying of the signal tells a calling shell to stop its own loop.
            _ = signal_hook::low_level::emulate_default_handler(signal);
            std::process::exit(128 + signal);
        }
    });
}

#[cfg(not(unix))]
fn handle_signals() {}
