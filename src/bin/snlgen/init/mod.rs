//! The files that give a user's crate a test, a fuzz target and a workflow. The crate is in the
//! current folder.

mod package;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, ensure};
use package::Package;
use snlgen::internal::text::quoted;

use crate::input;
use crate::output::Transaction;

/// With these flags, cargo-fuzz needs only stable Rust.
pub(crate) const FUZZ: &str = "cargo fuzz run --sanitizer none --no-trace-compares solver";

const TEST: &str = "tests/solver.rs";
const TARGET: &str = "fuzz/fuzz_targets/solver.rs";
const MAX_FILE_MIB: usize = 16;

/// Where the crate gets snlgen from.
pub(crate) enum Source<'a> {
    Git(&'a str),
    Path(&'a str),
}

#[derive(Default)]
pub(crate) struct Plan {
    /// The files to write, each with its whole text.
    pub(crate) files: Vec<(PathBuf, String)>,
}

impl Plan {
    pub(crate) fn new(function: &str, source: &Source<'_>) -> anyhow::Result<Self> {
        let manifest = Path::new("Cargo.toml");
        ensure!(
            manifest.exists(),
            "there is no Cargo.toml here; go to the folder of the solver's crate, or make one with \
             `cargo init --lib`"
        );
        let (package, mut plan) = (Package::read(manifest)?, Self::default());
        let solver = solver(function, &package)?;
        let mut tables = String::new();
        if !package.depends_on("snlgen") {
            tables += &source.table("dev-dependencies", "")?;
        }
        match package.solver_target("test") {
            Some(file) => ensure!(
                file.ends_with(TEST),
                "the crate has another test called solver; rename it, and run this again"
            ),
            // With `autotests = false`, Cargo would not find the file by itself.
            None if fs::read_to_string(manifest)?.contains("autotests") => {
                tables += &format!("\n[[test]]\nname = \"solver\"\npath = \"{TEST}\"\n");
            }
            None => {}
        }
        plan.append(manifest, &tables)?;
        let test = include_str!("templates/test.rs.in").replace("{solver}", &solver);
        plan.create(TEST.into(), test)?;
        plan.create_if_missing("regressions.jsonl", "");
        plan.add_fuzz_manifest(package.name(), source)?;
        plan.create(TARGET.into(), format!("#![no_main]\n\nsnlgen::fuzz_solver!({solver});\n"))?;
        plan.create_if_missing("fuzz/.gitignore", "target\ncorpus\nartifacts\ncoverage\n");
        let (path, text) = workflow(package.name())?;
        plan.create(path, text)?;
        Ok(plan)
    }

    /// A fuzz crate that is there gets only what it lacks.
    fn add_fuzz_manifest(&mut self, package: &str, source: &Source<'_>) -> anyhow::Result<()> {
        let manifest = Path::new("fuzz/Cargo.toml");
        let old = manifest.exists().then(|| Package::read(manifest)).transpose()?;
        ensure!(
            !old.as_ref().is_some_and(Package::lacks_arbitrary),
            "in fuzz/Cargo.toml, snlgen needs features = [\"arbitrary\"]; add that, and run this again"
        );
        let dependencies = [
            ("libfuzzer-sys", "\n[dependencies.libfuzzer-sys]\nversion = \"0.4.9\"\n".to_owned()),
            (package, format!("\n[dependencies.{package}]\npath = \"..\"\n")),
            ("snlgen", source.table("dependencies", "..")? + "features = [\"arbitrary\"]\n"),
        ];
        let is_missing = |name: &str| !old.as_ref().is_some_and(|old| old.depends_on(name));
        let missing = dependencies.into_iter().filter(|(name, _)| is_missing(name));
        let mut tables = String::from_iter(missing.map(|(_, table)| table));
        match old.as_ref().and_then(|old| old.solver_target("bin")) {
            Some(file) => ensure!(
                file.ends_with(TARGET),
                "fuzz/Cargo.toml has another target called solver; rename it, and run this again"
            ),
            None => {
                tables += "\n[[bin]]\nname = \"solver\"\npath = \"fuzz_targets/solver.rs\"\ntest = false\n"
            }
        }
        let head = include_str!("templates/fuzz.toml.in").replace("{package}", package);
        match old {
            None => self.create(manifest.into(), head + &tables),
            Some(_) => self.append(manifest, &tables),
        }
    }

    /// A file that holds this text already is left alone, so a second run changes nothing.
    fn create(&mut self, path: PathBuf, text: String) -> anyhow::Result<()> {
        if path.symlink_metadata().is_err() {
            self.files.push((path, text));
            return Ok(());
        }
        ensure!(
            input::read_text(&path, MAX_FILE_MIB)?.1 == text,
            "{} is there already, with other contents, so nothing was written; rename it, and run \
             this again",
            input::name(&path)
        );
        Ok(())
    }

    fn create_if_missing(&mut self, path: &str, text: &str) {
        if Path::new(path).symlink_metadata().is_err() {
            self.files.push((path.into(), text.to_owned()));
        }
    }

    /// Whole tables at the end of a manifest leave every byte before them as it is.
    fn append(&mut self, manifest: &Path, tables: &str) -> anyhow::Result<()> {
        if tables.is_empty() {
            return Ok(());
        }
        let name = input::name(manifest);
        let old = fs::read_to_string(manifest).with_context(|| format!("cannot read {name}"))?;
        let tables = format!("{}{tables}", if old.ends_with('\n') { "" } else { "\n" });
        let tables = if old.contains("\r\n") { tables.replace('\n', "\r\n") } else { tables };
        let new = format!("{old}{tables}");
        // Only Cargo can tell whether it takes them, as after an inline table, or for a copy of snlgen
        // inside the workspace. So they are tried, and taken out again.
        let write = |text: &str| Self { files: vec![(manifest.into(), text.to_owned())] }.write();
        let verdict = write(&new).and_then(|()| Package::read(manifest));
        write(&old)?;
        verdict.with_context(|| {
            format!("nothing was written, since {name} cannot take these lines:\n{tables}\nAdd them yourself, mend what Cargo names, and run this again")
        })?;
        self.files.push((manifest.into(), new));
        Ok(())
    }

    /// Writes all the files or none.
    pub(crate) fn write(&self) -> anyhow::Result<()> {
        let mut transaction = Transaction::new(false);
        for (path, text) in &self.files {
            transaction.claim_folder(&Path::new(".").join(path).with_file_name(""))?;
            transaction.claim(path, || Ok(()))?;
            transaction.open_draft(path)?.write_all(text.as_bytes())?;
        }
        transaction.commit()
    }
}

impl Source<'_> {
    /// The dependency on snlgen, for a manifest from which `path_to_crate` leads to the current folder.
    fn table(&self, section: &str, path_to_crate: &str) -> anyhow::Result<String> {
        let place = match self {
            Self::Git(url) => {
                ensure!(
                    url.contains("://"),
                    "{} is no URL; write it as https://HOST/PATH or ssh://git@HOST/PATH, or use --path",
                    quoted(url)
                );
                format!("git = {}", quote(url))
            }
            Self::Path(folder) => {
                let manifest = Path::new(folder).join("Cargo.toml");
                ensure!(
                    manifest.exists() && Package::read(&manifest)?.name() == "snlgen",
                    "{} is not the folder of snlgen's source; give the one with its Cargo.toml",
                    quoted(folder)
                );
                format!(
                    "path = {}",
                    quote(&Path::new(path_to_crate).join(folder).to_string_lossy())
                )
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
        quote(&format!(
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
fn quote(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}
