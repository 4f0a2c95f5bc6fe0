//! The files that give a user's crate a test, a fuzz target and a workflow. The crate is in the
//! current folder.

mod package;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, ensure};
use package::Package;
use regex_lite::Regex;
use snlgen::internal::text::quoted;

use crate::input;
use crate::output::Transaction;

/// With these flags, cargo-fuzz needs only stable Rust.
pub(crate) const FUZZ: &str = "cargo fuzz run --sanitizer none --no-trace-compares solver";

/// Where the crate gets snlgen from.
pub(crate) enum Source<'a> {
    Git(&'a str),
    Path(&'a str),
}

/// Files to write, each with its whole text.
#[derive(Default)]
pub(crate) struct Plan(pub(crate) Vec<(PathBuf, String)>);

impl Plan {
    pub(crate) fn new(function: &str, source: &Source<'_>) -> anyhow::Result<Self> {
        let (manifest, fuzz_manifest) = (Path::new("Cargo.toml"), Path::new("fuzz/Cargo.toml"));
        ensure!(
            manifest.exists(),
            "there is no Cargo.toml here; go to the folder of the solver's crate, or make one with \
             `cargo init --lib`"
        );
        let (package, mut plan) = (Package::read(manifest)?, Self::default());
        let solver = solver(function, &package)?;
        if !package.has_snlgen() {
            plan.append(manifest, &source.table("dev-dependencies", "")?)?;
        }
        let test = include_str!("templates/test.rs.in").replace("{solver}", &solver);
        plan.create("tests/solver.rs".into(), test)?;
        plan.create_if_missing("regressions.jsonl", "");

        let fuzz = fuzz_manifest.exists().then(|| Package::read(fuzz_manifest)).transpose()?;
        let mut tables = String::new();
        if !fuzz.as_ref().is_some_and(Package::has_snlgen) {
            tables += &(source.table("dependencies", "..")? + "features = [\"arbitrary\"]\n");
        }
        if !fuzz.as_ref().is_some_and(|fuzz| fuzz.has_binary("solver")) {
            tables +=
                "\n[[bin]]\nname = \"solver\"\npath = \"fuzz_targets/solver.rs\"\ntest = false\n";
        }
        if fuzz.is_none() {
            let head = include_str!("templates/fuzz.toml.in").replace("{package}", package.name());
            plan.create(fuzz_manifest.into(), head + &tables)?;
        } else if !tables.is_empty() {
            plan.append(fuzz_manifest, &tables)?;
        }
        let target = format!("#![no_main]\n\nsnlgen::fuzz_solver!({solver});\n");
        plan.create("fuzz/fuzz_targets/solver.rs".into(), target)?;
        plan.create_if_missing("fuzz/.gitignore", "target\ncorpus\nartifacts\ncoverage\n");

        let (path, text) = workflow(package.name())?;
        plan.create(path, text)?;
        Ok(plan)
    }

    /// A file that holds this text already is left alone, so a second run changes nothing.
    fn create(&mut self, path: PathBuf, text: String) -> anyhow::Result<()> {
        if path.symlink_metadata().is_err() {
            self.0.push((path, text));
            return Ok(());
        }
        ensure!(
            input::read_text(&path, 16)?.1 == text,
            "{} is there already, with other contents, so nothing was written; rename it, and run \
             this again",
            input::name(&path)
        );
        Ok(())
    }

    fn create_if_missing(&mut self, path: &str, text: &str) {
        if Path::new(path).symlink_metadata().is_err() {
            self.0.push((path.into(), text.to_owned()));
        }
    }

    /// Whole tables at the end of a manifest leave every byte before them as it is.
    fn append(&mut self, manifest: &Path, tables: &str) -> anyhow::Result<()> {
        let name = input::name(manifest);
        let old = fs::read_to_string(manifest).with_context(|| format!("cannot read {name}"))?;
        let closed = Regex::new(r"(?m)^\s*((dev-)?dependencies\s*=\s*\{|bin\s*=\s*\[)")?;
        let top = Regex::new(r"(?m)^\s*\[")?.split(&old).next().unwrap_or_default();
        ensure!(
            !closed.is_match(top),
            "{name} has an inline table; add these lines to it:{tables}"
        );
        let tables = format!("{}{tables}", if old.ends_with('\n') { "" } else { "\n" });
        let tables = if old.contains("\r\n") { tables.replace('\n', "\r\n") } else { tables };
        self.0.push((manifest.into(), old + &tables));
        Ok(())
    }

    /// Writes all the files or none.
    pub(crate) fn write(&self) -> anyhow::Result<()> {
        let mut transaction = Transaction::new(false);
        for (path, text) in &self.0 {
            transaction.claim_folder(&Path::new(".").join(path).with_file_name(""))?;
            transaction.claim(path, || Ok(()))?;
            transaction.open_draft(path)?.write_all(text.as_bytes())?;
        }
        transaction.commit()
    }
}

impl Source<'_> {
    /// The dependency on snlgen, for a manifest from which `way_up` leads to the current folder.
    fn table(&self, section: &str, way_up: &str) -> anyhow::Result<String> {
        let place = match self {
            Self::Git(url) => {
                ensure!(
                    url.contains("://"),
                    "{} is no URL; write it as https://HOST/PATH or ssh://git@HOST/PATH, or use --path",
                    quoted(url)
                );
                format!("git = {}", string(url))
            }
            Self::Path(folder) => {
                let manifest = Path::new(folder).join("Cargo.toml");
                ensure!(
                    manifest.exists() && Package::read(&manifest)?.name() == "snlgen",
                    "{} is not the folder of snlgen's source; give the one with its Cargo.toml",
                    quoted(folder)
                );
                format!("path = {}", string(&Path::new(way_up).join(folder).to_string_lossy()))
            }
        };
        Ok(format!("\n[{section}.snlgen]\n{place}\ndefault-features = false\n"))
    }
}

/// The solver as an expression in another crate. A path within the library gets the library's name.
fn solver(function: &str, package: &Package) -> anyhow::Result<String> {
    let library = package.library().with_context(|| {
        format!(
            "{} has no library, so no test can call the solver; move it to src/lib.rs, and make it pub",
            package.name()
        )
    })?;
    let function = function.trim();
    if function.starts_with('|') {
        return Ok(function.to_owned());
    }
    let is_name = |part: &str| {
        !part.is_empty() && part.chars().all(|ch| ch.is_alphanumeric() || "_-#".contains(ch))
    };
    ensure!(
        function.split("::").all(is_name),
        "{} is neither a function nor a closure; write its path, as in Solution::snakes_and_ladders",
        quoted(function)
    );
    let function = function.replace('-', "_");
    Ok(match function.split_once("::") {
        Some((first, rest)) if ["crate", &library].contains(&first) => format!("{library}::{rest}"),
        _ => format!("{library}::{function}"),
    })
}

/// GitHub reads workflows only at the top of a repository, which may be above the crate.
fn workflow(package: &str) -> anyhow::Result<(PathBuf, String)> {
    let here = env::current_dir()?;
    let top = here.ancestors().find(|folder| folder.join(".git").exists()).unwrap_or(&here);
    let steps = Vec::from_iter(here.strip_prefix(top)?.iter().map(|step| step.to_string_lossy()));
    let from_top = |file: &str| {
        string(&format!(
            "./{}{file}",
            steps.iter().map(|step| format!("{step}/")).collect::<String>()
        ))
    };
    let name = if steps.is_empty() { "solver".to_owned() } else { format!("solver-{package}") };
    let text = include_str!("templates/workflow.yml.in")
        .replace("{package}", package)
        .replace("{fuzz}", FUZZ)
        .replace("{regressions}", &from_top("regressions.jsonl"))
        .replace("{crashes}", &from_top("fuzz/artifacts"))
        .replace("{folder}", &from_top(""));
    Ok((format!("{}.github/workflows/{name}.yml", "../".repeat(steps.len())).into(), text))
}

/// A JSON string is also a string of TOML and of YAML.
fn string(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}
