//! The child's end: it answers the parent's boards.

use std::io::{self, Write};
use std::sync::LazyLock;
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;
use std::{env, process, thread};

use super::{LINE_BREAK, MARK, SERVE};
use crate::harness::closure::Closure;
use crate::harness::reply::Reply;

/// The parent's messages. A thread of their own reads them, so that even a child whose solver hangs
/// ends when its parent has.
static MESSAGES: LazyLock<Mutex<Receiver<String>>> = LazyLock::new(|| {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        io::stdin().lines().map_while(Result::ok).for_each(|line| _ = sender.send(line));
        drop(sender);
        // Time for the test's destructors, which may delete temporary files.
        thread::sleep(Duration::from_secs(1));
        process::exit(1);
    });
    Mutex::new(receiver)
});

pub(crate) fn is_child() -> bool {
    env::args_os().any(|argument| argument == SERVE)
}

/// Answers boards until another message comes, and gives that. `None` if the parent is done.
pub(crate) fn serve(solver: &mut Closure<'_>) -> Option<String> {
    say("");
    loop {
        let message = MESSAGES.lock().ok()?.recv().ok()?;
        let Ok(board) = message.parse() else { return Some(message.replace(LINE_BREAK, "\n")) };
        match solver.call(&board) {
            Reply::Answer(answer) => say(&answer.to_string()),
            Reply::Fault(_, panic) => say(&panic),
        }
    }
}

fn say(message: &str) {
    // The solver may have left a line of its own unfinished.
    let line = format!("\n{MARK}{}\n", message.replace('\n', LINE_BREAK));
    _ = io::stderr().write_all(line.as_bytes());
}
