//! C++.

use super::{Built, Language, sanitizers};
use crate::judge::build::Build;

pub(super) const CPP: Language = Language {
    names: &["cpp", "c++"],
    extensions: &["cpp", "cc", "cxx", "c++", "hpp"],
    declarations: &["snakesAndLadders(@<vector<", "snakesAndLadders(@::vector<"],
    function: "snakesAndLadders",
    file: "solution.cpp",
    install: "g++ or clang++",
    whole_program: (Some("g++ -O2 FILE"), "./a.out"),
    names_a_missing_library: sanitizers::names_a_missing_header,
    build,
};

const STANDARDS: [&str; 4] = ["-std=c++2c", "-std=c++2b", "-std=c++2a", "-std=c++17"];

fn build(build: &mut Build) -> Built {
    let compiler = build.tool(&["g++", "clang++", "c++"])?;
    build.write_copy("", &build.source.text.clone())?;
    let owner = if build.source.is_method() { "Solution()." } else { "" };
    let call = format!("{owner}{}", build.source.function());
    let driver = build
        .write("driver.cpp", &include_str!("drivers/driver.cpp").replace("FUNCTION", &call))?;
    let launch =
        sanitizers::compile(build, &compiler, &STANDARDS, &driver, &["-D_GLIBCXX_ASSERTIONS"])?;
    Ok((launch, None))
}
