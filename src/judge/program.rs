//! A pasted solution, built once with its driver.
//!
//! A driver takes a token as its last argument, and reads boards in the `grid` format. It prints
//! the token and `ready` once, then the token and an answer for each board. The solution cannot
//! print the token by accident, so nothing that it prints is taken for an answer.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{env, fs, io};

use super::error::JudgeError;
use super::java;
use super::language::Language;
use super::process::{Ending, Limits, Process};
use super::reply::Reply;
use crate::interrupt::Scratch;

/// For a compiler, or a runtime that is loading the solution.
const BUILD_LIMITS: Limits =
    Limits { time: Duration::from_secs(120), memory: 4 << 30, output: 64 << 20 };
const LOAD_TIME: Duration = Duration::from_secs(10);

pub(crate) struct Source {
    pub(crate) path: PathBuf,
    pub(crate) text: String,
    pub(crate) language: Language,
    /// The compiler or interpreter, in place of the one on PATH.
    pub(crate) toolchain: Option<PathBuf>,
}

pub(crate) struct Program {
    source: Source,
    scratch: Scratch,
    token: String,
    /// The copy of the solution that the toolchain sees.
    copy: PathBuf,
    /// The program and arguments that start the driver.
    launch: Vec<OsString>,
}

impl Program {
    pub(crate) fn build(source: Source, limits: Limits) -> Result<Self, JudgeError> {
        let scratch = Scratch::new_in(&env::temp_dir())?;
        let token = format!("snlgen-{:016x}", rand::random::<u64>());
        let mut program = Self { source, scratch, token, copy: PathBuf::new(), launch: Vec::new() };
        let text = without_paste_marks(&program.source.text);
        let mebibytes = limits.memory >> 20;
        program.launch = match program.source.language {
            Language::Python => program.python(&text)?,
            Language::Javascript => program.javascript(&text, mebibytes)?,
            Language::Java => program.java(&text, mebibytes)?,
            Language::Rust => program.rust(&text)?,
            Language::Cpp => {
                program.copy = program.write("solution.cpp", &text)?;
                program.cpp("driver", &["-O2"])?
            }
        };
        Ok(program)
    }

    fn python(&mut self, text: &str) -> Result<Vec<OsString>, JudgeError> {
        self.copy = self.write("solution.py", text)?;
        let driver = self.write("driver.py", include_str!("drivers/driver.py"))?;
        Ok(vec![
            self.tool()?.into(),
            "-B".into(),
            driver.into(),
            self.copy.clone().into(),
            self.home().into(),
        ])
    }

    fn javascript(&mut self, text: &str, mebibytes: u64) -> Result<Vec<OsString>, JudgeError> {
        self.copy = self.write("solution.js", text)?;
        let driver = self.write("driver.cjs", include_str!("drivers/driver.cjs"))?;
        let heap = format!("--max-old-space-size={mebibytes}");
        Ok(vec![
            self.tool()?.into(),
            heap.into(),
            driver.into(),
            self.copy.clone().into(),
            self.home().into(),
        ])
    }

    fn java(&mut self, text: &str, mebibytes: u64) -> Result<Vec<OsString>, JudgeError> {
        self.copy = self.write("Solution.java", &java::prepare(text))?;
        let driver = self.write("Driver.java", include_str!("drivers/Driver.java"))?;
        let pair = self.write("Pair.java", include_str!("drivers/Pair.java"))?;
        let (javac, classes) = (self.tool()?, self.scratch.path());
        let mut command = Command::new(&javac);
        command.args([
            "-J-XX:-UsePerfData",
            "-J-XX:TieredStopAtLevel=1",
            "-nowarn",
            "-encoding",
            "UTF-8",
            "-d",
        ]);
        self.compile(command.args([classes, &self.copy, &driver, &pair]))?;

        // A small young generation keeps garbage from counting as memory in use.
        let heap = format!("-Xmx{}m", mebibytes.max(32));
        let options = [
            "-XX:+UseSerialGC",
            "-XX:-UsePerfData",
            "-XX:-OmitStackTraceInFastThrow",
            "-Xmn8m",
            &heap,
            "-cp",
        ];
        let java = Some(javac.with_file_name(format!("java{EXE_SUFFIX}")))
            .filter(|beside| beside.is_file());
        let mut launch = vec![java.map_or_else(|| "java".into(), OsString::from)];
        launch.extend(options.map(OsString::from));
        launch.extend([classes.into(), "snlgen.Driver".into(), classes.into()]);
        Ok(launch)
    }

    fn rust(&mut self, text: &str) -> Result<Vec<OsString>, JudgeError> {
        // Glob imports give way to the user's own `struct Solution` and `use` lines.
        let entry = "use crate::implied::*; \
            pub fn snlgen_entry(board: Vec<Vec<i32>>) -> i32 { Solution::snakes_and_ladders(board) }";
        self.copy = self.write("solution.rs", &format!("{text}\n{entry}\n"))?;
        let driver = self.write("driver.rs", include_str!("drivers/driver.rs.in"))?;
        let binary = self.scratch.path().join(format!("driver{EXE_SUFFIX}"));
        let mut command = Command::new(self.tool()?);
        command.args(["--edition=2021", "-O", "--cap-lints=allow", "--color=never"]);
        self.compile(command.arg(driver).arg("-o").arg(&binary))?;
        Ok(vec![binary.into()])
    }

    fn cpp(&self, name: &str, options: &[&str]) -> Result<Vec<OsString>, JudgeError> {
        let driver = self.write("driver.cpp", include_str!("drivers/driver.cpp"))?;
        let binary = self.scratch.path().join(format!("{name}{EXE_SUFFIX}"));
        let mut command = Command::new(self.tool()?);
        command
            .args(["-std=c++2a", "-w", "-D_GLIBCXX_ASSERTIONS"])
            .args(options)
            .arg("-iquote")
            .arg(self.home());
        self.compile(command.arg(driver).arg("-o").arg(&binary))?;
        Ok(vec![binary.into()])
    }

    /// Where a C++ solution crashes on an input. An ordinary build cannot say, so this makes a
    /// second one with sanitizers, where the compiler has them.
    pub(super) fn locate_crash(&self, input: &[u8]) -> Option<String> {
        if self.source.language != Language::Cpp {
            return None;
        }
        let launch = self
            .cpp("checked", &["-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"])
            .ok()?;
        let mut command = self.command(&launch);
        command
            .env("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1")
            .env("UBSAN_OPTIONS", "print_stacktrace=1");
        let mut process = Process::spawn(&mut command).ok()?;
        process.send(input);
        process.finish(Limits { time: LOAD_TIME, ..BUILD_LIMITS });
        let report = String::from_utf8_lossy(&process.stderr);
        let place = &report[report.find(self.copy.to_str()?)?..];
        Some(format!("at {}", self.in_users_terms(place.lines().next()?)))
    }

    /// Starts the driver, and waits until it has loaded the solution.
    pub(super) fn start(&self, limits: Limits) -> Result<Process, JudgeError> {
        let mut process = self.spawn(&mut self.command(&self.launch))?;
        let limits = Limits { time: limits.time.max(LOAD_TIME), ..BUILD_LIMITS };
        match process.watch(limits, |output| self.take_reply(output)) {
            Ok(_) => Ok(process),
            Err(ending) => Err(self.build_failure(ending, &process)),
        }
    }

    /// Puts one board to a running driver. After an `Err`, the process is of no more use.
    pub(super) fn ask(
        &self,
        process: &mut Process,
        input: &[u8],
        limits: Limits,
    ) -> Result<Reply, Reply> {
        process.stderr.clear();
        process.send(input);
        process.watch(limits, |output| self.take_reply(output)).map_err(|ending| {
            Reply::from_ending(
                ending,
                &self.in_users_terms(&String::from_utf8_lossy(&process.stderr)),
            )
        })
    }

    /// Takes the driver's line out of the output, and drops what the solution printed before it.
    fn take_reply(&self, output: &mut Vec<u8>) -> Option<Reply> {
        let Some(start) = memchr::memmem::find(output, self.token.as_bytes()) else {
            output.drain(..output.len().saturating_sub(self.token.len()));
            return None;
        };
        let end = start + memchr::memchr(b'\n', &output[start..])?;
        let reply = Reply::from_output(&output[start + self.token.len()..end]);
        output.drain(..end);
        Some(reply)
    }

    fn command(&self, launch: &[OsString]) -> Command {
        let mut command = Command::new(&launch[0]);
        command
            .args(&launch[1..])
            .arg(&self.token)
            .env("RUST_BACKTRACE", "0")
            .env("PYTHONUTF8", "1");
        command
    }

    fn compile(&self, command: &mut Command) -> Result<(), JudgeError> {
        let mut process = self.spawn(command)?;
        match process.finish(BUILD_LIMITS) {
            Ending::Exited(status) if status.success() => Ok(()),
            ending => Err(self.build_failure(ending, &process)),
        }
    }

    fn spawn(&self, command: &mut Command) -> Result<Process, JudgeError> {
        // What a killed compiler leaves behind then goes with the rest.
        Process::spawn(command.env("TMPDIR", self.scratch.path())).map_err(|cause| {
            let program = command.get_program().display().to_string();
            match cause.kind() {
                io::ErrorKind::NotFound => JudgeError::MissingToolchain {
                    program,
                    install: self.source.language.toolchain().1,
                },
                _ => JudgeError::CannotRun { program, cause },
            }
        })
    }

    fn build_failure(&self, ending: Ending, process: &Process) -> JudgeError {
        let said = self.in_users_terms(&String::from_utf8_lossy(&process.stderr));
        // The first errors are the ones to mend.
        let said = said.lines().take(40).collect::<Vec<_>>().join("\n");
        JudgeError::Compile(match ending {
            Ending::Exited(status) if said.is_empty() => format!("The solution did not load ({status})."),
            Ending::Exited(_) => said,
            _ => "The solution did not finish compiling or loading. Remove any test code at its top level.".to_owned(),
        })
    }

    /// A toolchain's words, with the user's file in place of our copy.
    fn in_users_terms(&self, text: &str) -> String {
        let (copy, users) =
            (self.copy.display().to_string(), self.source.path.display().to_string());
        let scratch = self.scratch.path().join("").display().to_string();
        let lines = text.lines().filter(|line| {
            !line.starts_with("In file included from") && !line.contains("RUST_BACKTRACE")
        });
        let text = lines.collect::<Vec<_>>().join("\n").replace(java::IMPORTS, "");
        text.replace("(Solution.java:", &format!("({users}:"))
            .replace(&copy, &users)
            .replace(&scratch, "")
    }

    fn tool(&self) -> Result<PathBuf, JudgeError> {
        let (names, install) = self.source.language.toolchain();
        let path = env::var_os("PATH").unwrap_or_default();
        let on_path = |name: &&str| {
            env::split_paths(&path)
                .map(|directory| directory.join(format!("{name}{EXE_SUFFIX}")))
                .find(|file| file.is_file())
        };
        let tool = self.source.toolchain.clone().or_else(|| names.iter().find_map(on_path));
        tool.ok_or_else(|| JudgeError::MissingToolchain { program: names[0].to_owned(), install })
    }

    /// The directory of the user's file, where its own imports are.
    fn home(&self) -> &Path {
        self.source
            .path
            .parent()
            .filter(|parent| *parent != Path::new(""))
            .unwrap_or(Path::new("."))
    }

    fn write(&self, name: &str, text: &str) -> io::Result<PathBuf> {
        let path = self.scratch.path().join(name);
        fs::write(&path, text).map(|()| path)
    }
}

/// Drops what copying from a web page or a chat adds. Every line keeps its number.
fn without_paste_marks(text: &str) -> String {
    let lines = text
        .trim_start_matches('\u{feff}')
        .lines()
        .map(|line| if line.starts_with("```") { "" } else { line });
    lines.collect::<Vec<_>>().join("\n").replace('\u{a0}', " ") + "\n"
}
