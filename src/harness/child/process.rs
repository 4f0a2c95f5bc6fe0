//! The parent's end of a child process: starting it, its messages, and its limits.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{self, ChildStderr, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;
use std::{env, fs, thread};

use super::{LINE_BREAK, MARK};
use crate::harness::reply::{Fault, Reply};

/// A search without end often has a queue without end, which could fill the machine before its
/// time is up. The limit is on growth during one board, and holds on Linux only.
const MAX_GIB: u64 = 2;
const MAX_LINE_BYTES: u64 = 1 << 16;
/// Rust's own last words, such as "has overflowed its stack", take two or three lines.
const LAST_LINES: usize = 3;

pub(super) struct Process {
    child: process::Child,
    events: Receiver<Event>,
}

enum Event {
    Message(String),
    /// Holds the last lines that it printed after its last message.
    End(String),
}

/// The process has ended, or was ended, and this is the fault to report.
pub(super) struct Death(pub(super) Reply);

impl Process {
    pub(super) fn start(arguments: &[String]) -> io::Result<Self> {
        let mut command = Command::new(env::current_exe()?);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::piped());
        let ((sender, events), mut child) = (mpsc::channel(), command.spawn()?);
        let stderr = child.stderr.take().expect("it is piped");
        thread::Builder::new().spawn(move || listen(stderr, &sender))?;
        Ok(Self { child, events })
    }

    /// If the process is gone, the next `receive` says so.
    pub(super) fn send(&mut self, message: &str) {
        let line = message.replace('\n', LINE_BREAK) + "\n";
        _ = self.child.stdin.as_mut().expect("it is piped").write_all(line.as_bytes());
    }

    pub(super) fn receive(&mut self, wait: Duration) -> Result<String, Death> {
        let (mut at_first, mut is_too_large) = (None, false);
        let event = receive_within(&self.events, wait, || {
            let now = self.resident_kib().unwrap_or(0);
            is_too_large = now > *at_first.get_or_insert(now) + (MAX_GIB << 20);
            is_too_large
        });
        if let Ok(Event::Message(message)) = event {
            return Ok(message);
        }
        self.kill();
        Err(Death(match (event, self.child.wait()) {
            (Ok(Event::End(printed)), Ok(status)) => {
                // Only a test says for itself that its stack overflowed. A fuzz target dies without a word.
                let is_segfault = status.to_string().contains("SIGSEGV");
                let hint = if is_segfault { ", as a stack overflow does" } else { "" };
                Reply::Fault(
                    Fault::Crash,
                    format!("The solver ended its process{hint} ({status}).\n{printed}"),
                )
            }
            _ if is_too_large => Reply::Fault(
                Fault::MemoryLimit,
                format!("The solver took over {MAX_GIB} GiB, and gave no answer."),
            ),
            _ => timed_out(wait),
        }))
    }

    pub(super) fn kill(&mut self) {
        _ = self.child.kill();
    }

    fn resident_kib(&self) -> Option<u64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.child.id())).ok()?;
        status.split_once("VmRSS:")?.1.split_whitespace().next()?.parse().ok()
    }
}

impl Drop for Process {
    /// Waiting closes the child's input, on which it ends.
    fn drop(&mut self) {
        _ = self.child.wait();
    }
}

fn listen(stderr: ChildStderr, sender: &Sender<Event>) {
    let (mut stderr, mut bytes, mut printed) =
        (BufReader::new(stderr), Vec::new(), VecDeque::new());
    while (&mut stderr).take(MAX_LINE_BYTES).read_until(b'\n', &mut bytes).is_ok_and(|n| n > 0) {
        let line = String::from_utf8_lossy(&bytes);
        if let Some(message) = line.strip_prefix(MARK) {
            printed.clear();
            _ = sender.send(Event::Message(message.trim_end().replace(LINE_BREAK, "\n")));
        } else if !line.trim().is_empty() {
            printed.push_front(line.into_owned());
            printed.truncate(LAST_LINES);
        }
        bytes.clear();
    }
    _ = sender.send(Event::End(printed.into_iter().rev().collect()));
}

pub(crate) fn timed_out(wait: Duration) -> Reply {
    Reply::Fault(Fault::TimeLimit, format!("The solver gave no answer in {wait:?}."))
}

/// Waits in short ticks, and gives up early if `should_give_up` says so after one. Ticks are
/// counted in place of reading a clock, so that time under Ctrl-Z or at a breakpoint does not count.
pub(crate) fn receive_within<T>(
    receiver: &Receiver<T>,
    wait: Duration,
    mut should_give_up: impl FnMut() -> bool,
) -> Result<T, RecvTimeoutError> {
    const TICK: Duration = Duration::from_millis(20);
    let mut left = wait;
    loop {
        match receiver.recv_timeout(TICK.min(left)) {
            Err(RecvTimeoutError::Timeout) if left > TICK && !should_give_up() => left -= TICK,
            other => return other,
        }
    }
}
