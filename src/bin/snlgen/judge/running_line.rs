//! The line at which a solution is stuck.
//!
//! The solution runs once more, beside a *sampler*. That gives it a moment to get stuck, notes its call
//! stack at each line that it still runs, and ends it. For each stack it prints [`MARK`] and the user's
//! line numbers, outermost call first. A single stack would give any line of the loop, so from them all
//! we choose a line that every run agrees on.

use super::build::Build;
use super::crash;
use super::launch::Launch;
use super::process::{BUILD_LIMITS, Limits, Streams};

const MARK: &str = "snlgen-stack:";
/// Only a solution that never lets the sampler run takes this long.
const LIMITS: Limits = Limits { time: std::time::Duration::from_secs(10), ..BUILD_LIMITS };

/// The line as a report shows it. `None` if the language has no sampler, or the solution ends too soon.
pub(super) fn find(build: &Build, launch: &Launch, input: &[u8]) -> Option<String> {
    let mut command = launch.with_sampler()?.command();
    // HackerRank's template opens this file first.
    command.env("OUTPUT_PATH", "answers");
    let mut process = build.start(&mut command, Streams::Apart, None).ok()?;
    process.send(input);
    process.finish(LIMITS);
    let output = String::from_utf8_lossy(&process.stderr);
    let stack = |line: &str| {
        line.strip_prefix(MARK)?.split_whitespace().map(|number| number.parse().ok()).collect()
    };
    let stacks: Vec<Vec<usize>> = output.lines().filter_map(stack).collect();
    let number = choose(&stacks)?;
    let line = crash::place(&build.source.name(), &build.source.code.text, number)?;
    Some(format!("It was running {line}"))
}

/// The calls that all stacks share never return. If one of them is there twice, it recurses, and is the
/// line. Otherwise it is the lowest line in the function that they lead to, which starts its loop.
fn choose(stacks: &[Vec<usize>]) -> Option<usize> {
    let first = stacks.first()?;
    let is_shared = |depth: &usize| stacks.iter().all(|it| it.get(*depth) == Some(&first[*depth]));
    let shared = &first[..(0..first.len()).take_while(is_shared).count()];
    let moving = || match stacks.iter().all(|stack| stack.len() > shared.len()) {
        true => stacks.iter().map(|stack| &stack[shared.len()]).min(),
        false => shared.last(),
    };
    crash::recursive_calls(shared).first().or_else(moving).copied()
}

#[cfg(test)]
mod tests {
    use super::choose;

    #[test]
    fn the_line_does_not_depend_on_which_sample_came_last() {
        let cases: [(&[&[usize]], usize); 4] = [
            // A loop on lines 7 to 9, called from 20, which calls a helper on line 2.
            (&[&[20, 9], &[20, 8, 2], &[20, 7]], 7),
            (&[&[18, 15, 15, 9], &[18, 15, 15, 15, 12]], 15),
            (&[&[20, 7], &[20, 7, 2]], 7),
            (&[&[20, 7]], 7),
        ];
        for (stacks, line) in cases {
            let mut stacks = Vec::from_iter(stacks.iter().map(|stack| stack.to_vec()));
            assert_eq!(choose(&stacks), Some(line));
            stacks.reverse();
            assert_eq!(choose(&stacks), Some(line));
        }
    }
}
