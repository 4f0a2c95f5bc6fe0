//! A child process under limits. No other module starts, waits for or ends one.

mod tree;

use std::io::{self, Read, Write};
use std::process::{Child, ChildStdin, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use tree::Usage;

use crate::interrupt::Cleanup;

/// How often to look at a child that says nothing.
const POLL: Duration = Duration::from_millis(10);
/// How long to read on after a child has gone, if something still holds its pipes.
const GRACE: Duration = Duration::from_millis(300);

/// What one board may cost.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Limits {
    /// Processor time, where the system tells it, so that a busy machine fails no solution.
    pub(crate) time: Duration,
    pub(crate) memory: u64,
    pub(crate) output: u64,
}

impl Limits {
    /// How long to wait by the clock for a child that uses no processor time.
    pub(super) fn idle_time(self) -> Duration {
        self.time.saturating_mul(5).max(Duration::from_secs(1))
    }

    /// The limit that a child has passed, after `waited` by the clock and `worked` on a processor.
    /// One that gets a twentieth of a processor or more is slowed by the machine, and not idle.
    fn passed(self, waited: Duration, worked: Option<Duration>) -> Option<Ending> {
        match worked {
            _ if worked.unwrap_or(waited) > self.time => Some(Ending::Time),
            Some(worked) if waited.saturating_sub(20 * worked) > self.idle_time() => {
                Some(Ending::Idle)
            }
            _ => None,
        }
    }
}

/// Why a child gave no more output.
#[derive(Clone, Copy, Debug)]
pub(super) enum Ending {
    Exited(ExitStatus),
    Time,
    Idle,
    Memory,
    Output,
}

enum Chunk {
    Out(Vec<u8>),
    Err(Vec<u8>),
}

/// Dropping it ends the child and all that it started.
pub(super) struct Process {
    /// What has come and not been taken.
    pub(super) stdout: Vec<u8>,
    pub(super) stderr: Vec<u8>,
    stdin: Option<ChildStdin>,
    chunks: Receiver<Chunk>,
    child: Arc<Mutex<Child>>,
    last_look: Instant,
    /// What it had used at the last look.
    usage: Usage,
    cleanup: Option<Cleanup>,
}

impl Process {
    pub(super) fn spawn(command: &mut Command) -> io::Result<Self> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let (child, cleanup) = Cleanup::with(|| {
            let child = Arc::new(Mutex::new(tree::spawn(command)?));
            Ok((Arc::clone(&child), move || tree::end(&mut lock(&child))))
        })?;
        let (sender, chunks) = mpsc::sync_channel(16);
        let stdin = {
            let mut child = lock(&child);
            forward(child.stdout.take(), sender.clone(), Chunk::Out);
            forward(child.stderr.take(), sender, Chunk::Err);
            child.stdin.take()
        };
        let (stdout, stderr) = (Vec::new(), Vec::new());
        Ok(Self {
            stdout,
            stderr,
            stdin,
            chunks,
            child,
            last_look: Instant::now(),
            usage: Usage::NONE,
            cleanup: Some(cleanup),
        })
    }

    /// Writes one board, which fits in any pipe's buffer. A child that has gone shows in `watch`.
    pub(super) fn send(&mut self, input: &[u8]) {
        _ = self.stdin.as_mut().map(|stdin| stdin.write_all(input));
    }

    /// Its peak memory, in bytes, when it was last looked at.
    pub(super) fn memory(&self) -> u64 {
        self.usage.memory
    }

    /// Closes the input and waits for the end.
    pub(super) fn finish(&mut self, limits: Limits) -> Ending {
        self.stdin = None;
        match self.watch(limits, |_| None::<std::convert::Infallible>) {
            Err(ending) => ending,
        }
    }

    /// Gathers output until `take` finds what it wants in it, or the child ends or passes a limit.
    pub(super) fn watch<T>(
        &mut self,
        limits: Limits,
        mut take: impl FnMut(&mut Vec<u8>) -> Option<T>,
    ) -> Result<T, Ending> {
        // The last look is within one `POLL` of now, so this board is charged little of the last.
        let (mut since, worked_before) = (Instant::now(), self.usage.time.unwrap_or_default());
        let (mut written, mut status) = (0, None);
        loop {
            let received = self.chunks.recv_timeout(POLL);
            let is_closed = matches!(received, Err(RecvTimeoutError::Disconnected));
            if let Ok(chunk) = received {
                let (buffer, bytes) = match chunk {
                    Chunk::Out(bytes) => (&mut self.stdout, bytes),
                    Chunk::Err(bytes) => (&mut self.stderr, bytes),
                };
                written += bytes.len() as u64;
                buffer.extend(bytes);
                if written > limits.output {
                    return Err(Ending::Output);
                }
            }
            if status.is_none() && (is_closed || self.last_look.elapsed() >= POLL) {
                status = self.look(limits)?;
                if status.is_some() {
                    // Leftover children go now, so that the pipes close.
                    self.cleanup = None;
                    since = Instant::now();
                }
            }
            if let Some(taken) = take(&mut self.stdout) {
                return Ok(taken);
            }
            let worked = self.usage.time.map(|time| time.saturating_sub(worked_before));
            match (status, limits.passed(since.elapsed(), worked)) {
                (Some(status), _) if is_closed || since.elapsed() > GRACE => {
                    return Err(Ending::Exited(status));
                }
                (None, Some(ending)) => return Err(ending),
                // The pipes close a moment before the exit shows.
                (None, None) if is_closed => thread::sleep(POLL / 50),
                _ => {}
            }
        }
    }

    fn look(&mut self, limits: Limits) -> Result<Option<ExitStatus>, Ending> {
        self.last_look = Instant::now();
        let mut child = lock(&self.child);
        if let Ok(Some(status)) = child.try_wait() {
            return Ok(Some(status));
        }
        self.usage = tree::usage(&child);
        if self.usage.memory > limits.memory { Err(Ending::Memory) } else { Ok(None) }
    }
}

fn lock(child: &Mutex<Child>) -> MutexGuard<'_, Child> {
    child.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Reads a pipe on a thread of its own. Nobody joins it, so a pipe that stays open holds up nothing.
fn forward(
    pipe: Option<impl Read + Send + 'static>,
    sender: SyncSender<Chunk>,
    wrap: fn(Vec<u8>) -> Chunk,
) {
    let Some(mut pipe) = pipe else { return };
    thread::spawn(move || {
        let mut buffer = [0; 32 * 1024];
        while let Ok(count @ 1..) = pipe.read(&mut buffer) {
            if sender.send(wrap(buffer[..count].to_vec())).is_err() {
                break;
            }
        }
    });
}
