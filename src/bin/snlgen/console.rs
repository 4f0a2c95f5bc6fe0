//! Reports, notes and progress. A reader that has gone away is no error here.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::time::Duration;

use anstyle::AnsiColor;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

/// Writes to standard output, in colour where that suits it.
pub(crate) fn print(text: &str) -> io::Result<()> {
    match anstream::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        other => other,
    }
}

pub(crate) fn note(text: impl Display) {
    _ = writeln!(anstream::stderr(), "{text}");
}

pub(crate) fn error(text: impl Display) {
    let red = AnsiColor::Red.on_default().bold();
    note(format_args!("{red}error:{red:#} {text}"));
}

pub(crate) fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
}

/// A count of boards on standard error. It shows only on a terminal, and only once a run is long.
pub(crate) struct Progress {
    bar: ProgressBar,
    may_show: bool,
}

impl Progress {
    pub(crate) fn new(total: Option<u64>, may_show: bool) -> Self {
        let template = match total {
            Some(_) => "{wide_bar} {human_pos}/{human_len} boards, {eta} left",
            None => "{spinner} {human_pos} boards, {elapsed}",
        };
        let bar = ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden());
        bar.set_style(ProgressStyle::with_template(template).expect("the templates are valid"));
        Self { bar, may_show: may_show && io::IsTerminal::is_terminal(&io::stderr()) }
    }

    pub(crate) fn advance(&self, boards: u64) {
        if self.may_show {
            if self.bar.is_hidden() && self.bar.elapsed() > Duration::from_millis(500) {
                self.bar.set_draw_target(ProgressDrawTarget::stderr());
            }
            self.bar.inc(boards);
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}
