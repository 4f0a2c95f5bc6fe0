//! A child process under limits. No other module starts, waits for or ends one.

mod tree;

use std::io::{self, Read, Write};
use std::process::{Child, ChildStdin, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use tree::Usage;

use super::memo::lock;
use super::sandbox::{self, Access};
use crate::cleanup::{Cleanup, ScratchDir};

/// How often to check a child's exit status, time and memory.
const POLL: Duration = Duration::from_millis(10);
/// How long to read on after a child has gone, if something still holds its pipes.
const GRACE: Duration = Duration::from_millis(300);

/// For a compiler, or a runtime that is loading the solution.
pub(super) const BUILD_LIMITS: Limits =
    Limits { time: Duration::from_secs(120), memory: 4 << 30, output: 64 << 20 };

/// What one board may cost.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Limits {
    /// Processor time, where the system tells it, so that a busy machine fails no solution.
    pub(crate) time: Duration,
    pub(crate) memory: u64,
    pub(crate) output: u64,
}

impl Limits {
    pub(crate) const DEFAULT: Self =
        Self { time: Duration::from_secs(2), memory: 512 << 20, output: 16 << 20 };

    /// How long to wait, in wall-clock time, for a child that uses no processor time.
    pub(super) fn idle_time(self) -> Duration {
        self.time.saturating_mul(5).max(Duration::from_secs(1))
    }

    /// The limit, if any, that a child has exceeded after `wall_time` of wall-clock time and `cpu_time`
    /// of processor time. A child that gets a twentieth of a processor or more never counts as
    /// idle: the machine may just be busy.
    fn exceeded(self, wall_time: Duration, cpu_time: Option<Duration>) -> Option<Limit> {
        match cpu_time {
            _ if cpu_time.unwrap_or(wall_time) > self.time => Some(Limit::Time),
            Some(cpu_time) if wall_time.saturating_sub(20 * cpu_time) > self.idle_time() => {
                Some(Limit::Idle)
            }
            _ => None,
        }
    }
}

/// Why a child gave no more output.
#[derive(Clone, Copy, Debug)]
pub(super) enum Termination {
    Exited(ExitStatus),
    Exceeded(Limit),
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Limit {
    Time,
    Idle,
    Memory,
    Output,
}

/// Where a child's standard error goes.
#[derive(Clone, Copy)]
pub(super) enum Streams {
    Apart,
    /// Into its standard output, so that the two arrive in the order in which they were written.
    Merged,
}

enum Chunk {
    Out(Vec<u8>),
    Err(Vec<u8>),
}

/// A running child. Dropping this kills the child and every process that it started.
pub(super) struct Process {
    /// Output that has arrived, and that no caller has taken yet.
    pub(super) stdout: Vec<u8>,
    pub(super) stderr: Vec<u8>,
    stdin: Option<ChildStdin>,
    chunks: Receiver<Chunk>,
    child: Arc<Mutex<Child>>,
    last_poll: Instant,
    /// What the child had used at the last poll.
    usage: Usage,
    cleanup: Option<Cleanup>,
    /// It comes last, so that it is removed after the child has ended.
    _folder: Option<ScratchDir>,
}

impl Process {
    /// The child works in `folder`, if there is one, and keeps its temporary files there. With an
    /// `access`, it is confined to that.
    pub(super) fn spawn(
        command: &mut Command,
        streams: Streams,
        folder: Option<ScratchDir>,
        access: Option<&Access>,
    ) -> io::Result<Self> {
        if let Some(folder) = &folder {
            command.current_dir(folder.path()).env("TMPDIR", folder.path());
        }
        let (output, writer) = io::pipe()?;
        command.stdin(Stdio::piped()).stderr(match streams {
            Streams::Apart => Stdio::piped(),
            Streams::Merged => writer.try_clone()?.into(),
        });
        let (child, cleanup) = Cleanup::with(|| {
            let child = tree::spawn(command.stdout(writer), |command| match access {
                Some(access) => sandbox::spawn(command, access),
                None => command.spawn(),
            });
            let child = Arc::new(Mutex::new(child?));
            Ok((Arc::clone(&child), move || tree::end(&mut lock(&child))))
        })?;
        // The pipe would never close while `command` held its writing end.
        command.stdout(Stdio::null()).stderr(Stdio::null());
        let (sender, chunks) = mpsc::sync_channel(16);
        let stdin = {
            let mut child = lock(&child);
            forward(Some(output), sender.clone(), Chunk::Out);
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
            last_poll: Instant::now(),
            usage: Usage::NONE,
            cleanup: Some(cleanup),
            _folder: folder,
        })
    }

    /// Writes one input, which fits in any pipe's buffer, so this never blocks. An error is
    /// ignored: it means that the child has gone, which `watch` reports.
    pub(super) fn send(&mut self, input: &[u8]) {
        _ = self.stdin.as_mut().map(|stdin| stdin.write_all(input));
    }

    /// The child's peak memory, in bytes, at the last poll.
    pub(super) fn memory(&self) -> u64 {
        self.usage.memory
    }

    /// Closes the input and waits for the end.
    pub(super) fn finish(&mut self, limits: Limits) -> Termination {
        self.stdin = None;
        match self.watch(limits, |_| None::<std::convert::Infallible>) {
            Err(termination) => termination,
        }
    }

    /// Gathers output until `take` finds what it wants in it, or the child ends or exceeds a limit.
    pub(super) fn watch<T>(
        &mut self,
        limits: Limits,
        mut take: impl FnMut(&mut Vec<u8>) -> Option<T>,
    ) -> Result<T, Termination> {
        // `usage` is about one `POLL` old at most, so little of the previous board's time is
        // charged to this one.
        let (mut since, cpu_time_before) = (Instant::now(), self.usage.time.unwrap_or_default());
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
                    return Err(Termination::Exceeded(Limit::Output));
                }
            }
            if status.is_none() && (is_closed || self.last_poll.elapsed() >= POLL) {
                status = self.poll(limits)?;
                if status.is_some() {
                    // Kill any descendants that are left, so that the pipes close.
                    self.cleanup = None;
                    since = Instant::now();
                }
            }
            if let Some(taken) = take(&mut self.stdout) {
                return Ok(taken);
            }
            let cpu_time = self.usage.time.map(|time| time.saturating_sub(cpu_time_before));
            match (status, limits.exceeded(since.elapsed(), cpu_time)) {
                (Some(status), _) if is_closed || since.elapsed() > GRACE => {
                    return Err(Termination::Exited(status));
                }
                (None, Some(limit)) => return Err(Termination::Exceeded(limit)),
                // The pipes close a moment before the exit shows.
                (None, None) if is_closed => thread::sleep(POLL / 50),
                _ => {}
            }
        }
    }

    /// Updates `usage`, and gives the exit status if the child has exited.
    fn poll(&mut self, limits: Limits) -> Result<Option<ExitStatus>, Termination> {
        self.last_poll = Instant::now();
        let mut child = lock(&self.child);
        if let Ok(Some(status)) = child.try_wait() {
            return Ok(Some(status));
        }
        self.usage = tree::usage(&child);
        if self.usage.memory > limits.memory {
            return Err(Termination::Exceeded(Limit::Memory));
        }
        Ok(None)
    }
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
