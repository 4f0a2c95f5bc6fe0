//! Names the board that a solver hangs on, since a call that never returns can report nothing.

use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use crate::board::Board;
use crate::trial::{Patience, Reply, Subject};

const HANG: Duration = Duration::from_secs(10);

/// A subject that sends the watchdog each board as the solver starts on it, and `None` when the
/// solver returns.
pub(super) struct Watched<S> {
    subject: S,
    news: Sender<Option<Board>>,
}

pub(super) fn watch<S, T>(subject: S, work: impl FnOnce(&mut Watched<S>) -> T) -> T {
    let (news, inbox) = mpsc::channel();
    // The watchdog writes to `io::stderr()`, since the test runner holds back `eprintln!` until a
    // test has ended. If its thread cannot start, the check runs without it.
    _ = thread::Builder::new().spawn(move || name_hangs(&inbox, HANG, io::stderr()));
    work(&mut Watched { subject, news })
}

fn name_hangs(inbox: &Receiver<Option<Board>>, limit: Duration, mut out: impl Write) {
    let mut unanswered = None;
    loop {
        match inbox.recv_timeout(limit) {
            Ok(news) => unanswered = news,
            Err(RecvTimeoutError::Disconnected) => return,
            Err(RecvTimeoutError::Timeout) => {
                if let Some(board) = unanswered.take() {
                    _ = writeln!(out, "snlgen::check: no answer after {limit:?} on {board}");
                }
            }
        }
    }
}

impl<S: Subject> Subject for Watched<S> {
    type Error = S::Error;
    const CAN_FORGET: bool = S::CAN_FORGET;

    fn ask(&mut self, board: &Board, patience: Patience) -> Result<Reply, S::Error> {
        _ = self.news.send(Some(board.clone()));
        let reply = self.subject.ask(board, patience);
        _ = self.news.send(None);
        reply
    }

    fn forget(&mut self) {
        self.subject.forget();
    }
}

#[cfg(test)]
mod tests {
    use std::io::BufRead;

    use super::*;

    #[test]
    fn only_the_board_that_gets_no_answer_is_named() {
        let ((news, inbox), (said, out)) = (mpsc::channel(), io::pipe().unwrap());
        for item in [Some(Board::plain(3)), None, Some(Board::plain(2))] {
            news.send(item).unwrap();
        }
        thread::spawn(move || name_hangs(&inbox, Duration::from_millis(1), out));
        let line = io::BufReader::new(said).lines().next().unwrap().unwrap();
        assert_eq!(line, "snlgen::check: no answer after 1ms on [[-1,-1],[-1,-1]]");
    }
}
