//! A pasted solution and its driver, put through their language's toolchain.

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
use crate::interrupt::Scratch;

/// For a compiler, or a runtime that is loading the solution.
pub(super) const BUILD_LIMITS: Limits =
    Limits { time: Duration::from_secs(120), memory: 4 << 30, output: 64 << 20 };

pub(crate) struct Source {
    pub(crate) path: PathBuf,
    pub(crate) text: String,
    pub(crate) language: Language,
    /// The compiler or interpreter, in place of the one on PATH.
    pub(crate) toolchain: Option<PathBuf>,
}

/// The files of one solution. Its methods return the program and arguments that start the driver.
pub(super) struct Build {
    source: Source,
    scratch: Scratch,
    /// The copy of the solution that the toolchain sees.
    pub(super) copy: PathBuf,
}

impl Build {
    pub(super) fn new(source: Source) -> Result<Self, JudgeError> {
        let scratch = Scratch::new_in(&env::temp_dir())?;
        let text = without_paste_marks(&source.text);
        let (name, text) = match source.language {
            Language::Python => ("solution.py", text),
            Language::Javascript => ("solution.js", text),
            Language::Cpp => ("solution.cpp", text),
            Language::Java => ("Solution.java", java::prepare(&text)),
            Language::Rust => ("solution.rs", text + include_str!("drivers/entry.rs.in")),
        };
        let copy = scratch.path().join(name);
        fs::write(&copy, text)?;
        Ok(Self { source, scratch, copy })
    }

    pub(super) fn launch(&self, limits: Limits) -> Result<Vec<OsString>, JudgeError> {
        match self.source.language {
            Language::Python => self.script("-B", "driver.py", include_str!("drivers/driver.py")),
            Language::Javascript => {
                let heap = format!("--max-old-space-size={}", limits.memory >> 20);
                self.script(&heap, "driver.cjs", include_str!("drivers/driver.cjs"))
            }
            Language::Cpp => self.cpp("driver", &["-O2"]),
            Language::Java => self.java(limits.memory >> 20),
            Language::Rust => self.rust(),
        }
    }

    /// A build that says where it crashes, for C++, whose ordinary build does not.
    pub(super) fn launch_with_sanitizers(&self) -> Option<Vec<OsString>> {
        let options = ["-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"];
        (self.source.language == Language::Cpp).then(|| self.cpp("checked", &options).ok())?
    }

    fn script(&self, option: &str, name: &str, driver: &str) -> Result<Vec<OsString>, JudgeError> {
        let (tool, driver) = (self.tool()?, self.write(name, driver)?);
        Ok([&tool, Path::new(option), &driver, &self.copy, self.home()]
            .map(OsString::from)
            .to_vec())
    }

    fn java(&self, mebibytes: u64) -> Result<Vec<OsString>, JudgeError> {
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

    fn rust(&self) -> Result<Vec<OsString>, JudgeError> {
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

    fn compile(&self, command: &mut Command) -> Result<(), JudgeError> {
        let mut process = self.spawn(command)?;
        match process.finish(BUILD_LIMITS) {
            Ending::Exited(status) if status.success() => Ok(()),
            ending => Err(self.build_failure(ending, &process)),
        }
    }

    pub(super) fn spawn(&self, command: &mut Command) -> Result<Process, JudgeError> {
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

    pub(super) fn build_failure(&self, ending: Ending, process: &Process) -> JudgeError {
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
    pub(super) fn in_users_terms(&self, text: &str) -> String {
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
