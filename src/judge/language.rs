//! The five languages, and how to tell them apart.

use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Language {
    Python,
    Cpp,
    Java,
    Javascript,
    Rust,
}

impl Language {
    /// By the extension, else by how LeetCode's function is declared.
    pub(crate) fn detect(path: &Path, source: &str) -> Option<Self> {
        let extension = path.extension().and_then(|extension| extension.to_str()).unwrap_or("");
        let tight: String = source.split_whitespace().collect();
        Some(match extension.to_ascii_lowercase().as_str() {
            "py" | "py3" | "python3" => Self::Python,
            "cpp" | "cc" | "cxx" | "c++" | "hpp" => Self::Cpp,
            "java" => Self::Java,
            "js" | "mjs" | "cjs" => Self::Javascript,
            "rs" => Self::Rust,
            _ if tight.contains("fnsnakes_and_ladders(") => Self::Rust,
            _ if tight.contains("defsnakesAndLadders(") => Self::Python,
            _ if tight.contains("intsnakesAndLadders(") && tight.contains("vector<") => Self::Cpp,
            _ if tight.contains("intsnakesAndLadders(") && tight.contains("[][]") => Self::Java,
            _ if tight.contains("snakesAndLadders=")
                || tight.contains("functionsnakesAndLadders(") =>
            {
                Self::Javascript
            }
            _ => return None,
        })
    }

    /// The programs to look for on PATH, in order, and what to install if none is there.
    pub(super) fn toolchain(self) -> (&'static [&'static str], &'static str) {
        match self {
            Self::Python => (&["python3", "python"], "Python 3.9 or later"),
            Self::Cpp => (&["g++", "clang++", "c++"], "g++ or clang++"),
            Self::Java => (&["javac"], "a JDK, version 11 or later"),
            Self::Javascript => (&["node", "nodejs"], "Node.js"),
            Self::Rust => (&["rustc"], "Rust, with rustup"),
        }
    }
}
