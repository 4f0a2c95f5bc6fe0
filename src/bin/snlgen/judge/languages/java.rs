//! Java. Each file is made to compile in the default package, whatever it is called.

use std::env::{self, consts::EXE_SUFFIX};
use std::path::PathBuf;
use std::process::Command;

use super::Built;
use crate::judge::build::{Build, first_to_compile};
use crate::judge::code::{Code, Syntax, blank};
use crate::judge::crash::CrashPattern;
use crate::judge::error::JudgeError;
use crate::judge::language::Language;
use crate::judge::launch::Launch;
use crate::judge::memo::regex;
use crate::judge::missing_feature::MissingFeature;
use crate::judge::source::Helper;
use crate::judge::tool::{Tool, ToolKind};

pub(super) const JAVA: Language = Language {
    names: &["java"],
    extensions: &["java"],
    headers: &[],
    syntax: Syntax::C,
    declaration: Some(r"int\s+snakesAndLadders\s*\(\s*(?:final\s+)?\w+[\s\w]*\[\s*\]\s*\[\s*\]"),
    function: "snakesAndLadders",
    signature: "int NAME(int[][] board)",
    import: Some(r"\bNAME\b"),
    reads_input: r"\bSystem\s*\.\s*(?:in|console)\b|\bFileDescriptor\.in\b",
    install: "a JDK, version 11 or later",
    known_good: "class Solution { int snakesAndLadders(int[][] board) { return 1; } }",
    crashes: &[CrashPattern { opening: "Exception in thread \"", error: r#""[^"]*" (.*)"# }],
    missing_features: &[MISSING_PACKAGE],
};

const JAVAC: ToolKind = ToolKind {
    names: &["javac"],
    question: &["-J-XshowSettings:properties", "-version"],
    read: |answer| {
        let home = PathBuf::from(&regex(r"^ *java\.home = (.*)").captures(answer)?[1]);
        let libraries = env::var_os("CLASSPATH").unwrap_or_default();
        Some(Tool {
            program: home.join(format!("bin/javac{EXE_SUFFIX}")),
            version: regex(r"^javac (\S+)").captures(answer)?[1].to_owned(),
            on_leetcode: Some(("JDK", "21")),
            folders: env::split_paths(&libraries).chain([home]).collect(),
            cache: None,
        })
    },
};

/// A library's name has a dot. "package Sytem does not exist" is only a typing mistake, and so is a
/// name that starts with `java.`.
const MISSING_PACKAGE: MissingFeature = MissingFeature {
    error_regex: r"error: package ((?:[a-ik-z]\w*|j[^a]\w*|java\w+|jakarta)\.[\w.]+) does not exist",
    feature_test: None,
    message: "needs the package $1, which is not here; check its name, or remove what uses it",
};

const IMPORTS: &str = "import java.io.*; import java.math.*; import java.text.*; import java.util.*; \
    import java.util.concurrent.*; import java.util.concurrent.atomic.*; \
    import java.util.concurrent.locks.*; import java.util.function.*; import java.util.regex.*; \
    import java.util.stream.*; import snlgen.*; ";

pub(super) fn build(build: &mut Build) -> Built {
    let (javac, helpers) = (build.tool(&JAVAC)?, build.source.helpers());
    // A `Queue.java` that merely lies nearby must not take the place of the library's class.
    let is_own = build.source.students_files.is_some();
    let ways: &[&[Helper]] =
        if is_own || helpers.is_empty() { &[&helpers] } else { &[&[], &helpers] };
    first_to_compile(ways, |helpers| {
        let files = write_files(build, helpers)?;
        compile(build, &javac, &files)
    })?;

    let java = format!("java{EXE_SUFFIX}");
    let java =
        javac.folders.iter().map(|home| home.join("bin").join(&java)).find(|it| it.is_file());
    let launch = Launch::new([java.unwrap_or("java".into())]);
    // A small young generation keeps garbage from counting as memory in use.
    let heap = format!("-Xmx{}m", build.mebibytes.max(32));
    let launch = launch
        .with(["-XX:+UseSerialGC", "-XX:-UsePerfData", "-XX:-OmitStackTraceInFastThrow", "-Xmn8m"])
        .with([&heap, "--enable-preview", "-DONLINE_JUDGE=1", "-Djava.io.tmpdir=.", "-cp"])
        .with([build.directory()])
        // Compiled code could be sampled only at a few of its lines.
        .with_place_for(["-Xint", "snlgen.Sampler"]);
    let launch = match build.is_program {
        true => launch.with([main_class(&build.source.code)]),
        false => launch.with(["snlgen.Driver", build.source.function()]).with([build.directory()]),
    };
    Ok((launch, None))
}

fn write_files(build: &mut Build, helpers: &[Helper]) -> Result<Vec<PathBuf>, JudgeError> {
    let imports = if build.is_program { "" } else { IMPORTS };
    let all = helpers.iter().map(|helper| &helper.code).chain([&build.source.code]);
    let packages = Vec::from_iter(all.filter_map(package));
    let text = in_default_package(&build.source.code, &packages);
    let mut files = vec![build.write_edited_copy(imports, &text)?];
    for Helper { name, code, .. } in helpers {
        files
            .push(build.write(name, &(imports.to_owned() + &in_default_package(code, &packages)))?);
    }
    files.push(build.write("snlgen/Sampler.java", include_str!("drivers/Sampler.java"))?);
    if !build.is_program {
        files.push(build.write("snlgen/Driver.java", include_str!("drivers/Driver.java"))?);
        files.push(build.write("snlgen/Pair.java", include_str!("drivers/Pair.java"))?);
    }
    Ok(files)
}

fn compile(build: &Build, javac: &Tool, files: &[PathBuf]) -> Result<(), JudgeError> {
    let compile = |options: &[&str]| {
        let mut command = Command::new(&javac.program);
        command.args(["-J-XX:-UsePerfData", "-J-XX:TieredStopAtLevel=1", "-J-Duser.language=en"]);
        command.args(["-nowarn", "-encoding", "UTF-8"]).args(options);
        build.run(command.arg("-d").arg(build.directory()).args(files)).map(drop)
    };
    match compile(&[]) {
        // LeetCode allows preview features. javac then has to be told its own version.
        Err(JudgeError::Compile(diagnostics)) if diagnostics.contains("--enable-preview") => {
            let version = regex(r"\d+").find(&javac.version).map_or("", |number| number.as_str());
            compile(&["--enable-preview", "-source", version])
        }
        other => other,
    }
}

fn package(code: &Code) -> Option<String> {
    Some(regex(r"\bpackage\s+([\w.]+)").captures(&code.stripped)?[1].to_owned())
}

/// Blanks out the `package` line, imports from the user's own `packages`, the import of JavaFX's
/// `Pair`, and `public` on top-level classes.
fn in_default_package(code: &Code, packages: &[String]) -> String {
    let packages = packages.iter().map(|package| regex_lite::escape(package));
    let packages = Vec::from_iter(packages.chain([r"javafx\.util".to_owned()])).join("|");
    let lines = format!(r"\bpackage\s[^;]*;|\bimport\s+(?:{packages})\.[\w*]+\s*;");
    let mut text = code.replace(&lines, blank);
    let mut depth = 0;
    for found in regex(r"[{}]|\bpublic\b").find_iter(&code.stripped) {
        match found.as_str() {
            "{" => depth += 1,
            "}" => depth -= 1,
            public if depth == 0 => text.replace_range(found.range(), &blank(public)),
            _ => {}
        }
    }
    text
}

/// The class whose `main` starts a whole program. The sites call it `Main` or `Solution`.
fn main_class(code: &Code) -> String {
    let class_at =
        |place| Vec::from_iter(code.blocks_around(place).iter().map(|block| block.name)).join("$");
    let classes = code.definitions("main").into_iter().map(class_at);
    classes.min_by_key(|class| class != "Main" && class != "Solution").unwrap_or_default()
}
