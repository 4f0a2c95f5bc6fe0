//! What kind of crash a runtime's error output, or an exit status, stands for.

use std::process::ExitStatus;

/// Each kind, and what the runtimes and sanitizers say for it. The first that matches counts.
const KINDS: [(&str, &[&str]); 8] = [
    (
        "Stack overflow: the recursion is too deep, or never ends.",
        &[
            "RecursionError",
            "StackOverflow",
            "Maximum call stack",
            "stack overflow",
            "stack-overflow",
            "stack exceeds",
        ],
    ),
    (
        "Index out of range: it reads or writes outside an array.",
        &[
            "IndexError",
            "IndexOutOfBounds",
            "out of bounds",
            "out of range",
            "out_of_range",
            "buffer-overflow",
            "buffer-underflow",
            "container-overflow",
            "insufficient space",
            "__n < this->size()",
        ],
    ),
    ("Use of memory that was freed.", &["use-after-", "double-free"]),
    ("Division by zero.", &["by zero", "ZeroDivisionError"]),
    ("Integer overflow.", &["integer overflow", "with overflow", "shift exponent"]),
    ("It takes from an empty queue or container.", &["NoSuchElement", "!this->empty()"]),
    ("A key is missing from a map.", &["KeyError"]),
    (
        "It uses a value that is null or undefined.",
        &["NullPointer", "null pointer", "nil pointer", "of undefined", "of null", "NoneType"],
    ),
];

/// The first line of a crash's report.
pub(super) fn describe(status: ExitStatus, said: &str) -> String {
    if status.success() {
        return "The solution exited without an answer.".to_owned();
    }
    let known = KINDS.iter().find(|(_, signs)| signs.iter().any(|sign| said.contains(sign)));
    if let Some((kind, _)) = known {
        return (*kind).to_owned();
    }
    let status = status.to_string();
    let kind = if status.contains("SIGSEGV") || status.contains("SIGBUS") {
        ": a bad memory access, or a stack overflow"
    } else if status.contains("SIGFPE") {
        ": division by zero"
    } else {
        ""
    };
    format!("The solution stopped ({status}){kind}.")
}
