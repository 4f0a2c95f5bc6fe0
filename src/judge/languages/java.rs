//! Java. The file is made to compile as `Solution.java` in the default package.

use std::env::consts::EXE_SUFFIX;
use std::path::Path;
use std::process::Command;

use super::{Built, Language};
use crate::judge::build::{Build, Launch};
use crate::judge::error::JudgeError;

pub(super) const JAVA: Language = Language {
    names: &["java"],
    extensions: &["java"],
    declarations: &["intsnakesAndLadders(@[][]"],
    function: "snakesAndLadders",
    file: "Solution.java",
    install: "a JDK, version 11 or later",
    whole_program: (None, "java FILE"),
    // A missing library's name has a dot. "package Sytem does not exist" is only a typing mistake.
    names_a_missing_library: |line| {
        let package = line.split_once("error: package ").map(|(_, rest)| rest);
        package.is_some_and(|name| name.contains('.') && !name.starts_with("java."))
    },
    build,
};

const IMPORTS: &str = "import java.util.*; import java.util.concurrent.*; import java.util.function.*; \
    import java.util.stream.*; import java.io.*; import java.math.*; import snlgen.*; ";
/// Methods that lists have had only since LeetCode's JDK 21.
const NEW_METHODS: [&str; 7] =
    ["getFirst", "getLast", "addFirst", "addLast", "removeFirst", "removeLast", "reversed"];

fn build(build: &mut Build) -> Built {
    let copy = build.write_copy(IMPORTS, &prepare(&build.source.text))?;
    let driver = build.write("Driver.java", include_str!("drivers/Driver.java"))?;
    let pair = build.write("Pair.java", include_str!("drivers/Pair.java"))?;
    let (javac, classes) = (build.tool(&["javac"])?, build.directory());
    let mut command = Command::new(&javac);
    command.args([
        "-J-XX:-UsePerfData",
        "-J-XX:TieredStopAtLevel=1",
        "-nowarn",
        "-encoding",
        "UTF-8",
    ]);
    match build.run(command.arg("-d").args([classes, &copy, &driver, &pair])) {
        Err(JudgeError::Compile(said))
            if uses_a_new_method(&said) && is_before_21(build, &javac) =>
        {
            return Err(
                build.lacks("JDK 21, as on LeetCode, for a method such as getFirst; install it")
            );
        }
        outcome => outcome?,
    };

    let java =
        Some(javac.with_file_name(format!("java{EXE_SUFFIX}"))).filter(|java| java.is_file());
    let mut launch = Launch::new([java.unwrap_or_else(|| "java".into())]);
    // A small young generation keeps garbage from counting as memory in use.
    let heap = format!("-Xmx{}m", build.mebibytes.max(32));
    let options = [
        "-XX:+UseSerialGC",
        "-XX:-UsePerfData",
        "-XX:-OmitStackTraceInFastThrow",
        "-Xmn8m",
        &heap,
        "-cp",
    ];
    launch.words.extend(options.map(Into::into));
    let function = build.source.function();
    launch.words.extend([classes.into(), "snlgen.Driver".into(), classes.into(), function.into()]);
    Ok((launch, None))
}

fn uses_a_new_method(errors: &str) -> bool {
    NEW_METHODS.iter().any(|method| errors.contains(&format!("method {method}(")))
}

fn is_before_21(build: &Build, javac: &Path) -> bool {
    let version = build.run(Command::new(javac).arg("-version")).unwrap_or_default();
    version.trim_start_matches("javac ") < "21"
}

/// Blanks out the `package` line, JavaFX's `Pair`, and `public` on top-level classes.
fn prepare(source: &str) -> String {
    let mut text = source.to_owned();
    let (mut at, mut depth) = (0, 0);
    while let Some(letter) = source[at..].chars().next() {
        let rest = &source[at..];
        let through = |opener: usize, end: &str| {
            rest[opener..].find(end).map_or(rest.len(), |found| opener + found + end.len())
        };
        let word = rest.split(|letter: char| !letter.is_alphanumeric()).next().unwrap_or("");
        let blank = match word {
            "public" if depth == 0 => word.len(),
            "package" if depth == 0 => through(0, ";"),
            "import" if depth == 0 && rest[..through(0, ";")].contains("javafx.util.") => {
                through(0, ";")
            }
            _ => 0,
        };
        let spaces: String =
            rest[..blank].bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }).collect();
        text.replace_range(at..at + blank, &spaces);
        depth += i32::from(letter == '{') - i32::from(letter == '}');
        at += match letter {
            '/' if rest.starts_with("//") => through(2, "\n"),
            '/' if rest.starts_with("/*") => through(2, "*/"),
            '"' | '\'' => quoted_length(rest, letter),
            _ => blank.max(word.len()).max(letter.len_utf8()),
        };
    }
    text
}

/// The length in bytes of the string or character literal that `text` starts with, quotes included.
fn quoted_length(text: &str, quote: char) -> usize {
    let mut is_escaped = true;
    let closes = |letter: char| {
        let was_escaped = std::mem::take(&mut is_escaped);
        is_escaped = letter == '\\' && !was_escaped;
        letter == quote && !was_escaped
    };
    text.find(closes).map_or(text.len(), |end| end + 1)
}
