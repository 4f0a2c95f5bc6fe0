//! C++.

use std::path::{Path, PathBuf};
use std::process::Command;

use super::c::{self, C};
use super::{Built, sanitizers};
use crate::judge::build::{Build, first_to_compile};
use crate::judge::code::named;
use crate::judge::language::Language;
use crate::judge::memo::{Memo, regex};
use crate::judge::missing_feature::MissingFeature;
use crate::judge::source::Source;
use crate::judge::tool::ToolKind;

pub(super) const CPP: Language = Language {
    names: &["cpp", "c++"],
    extensions: &["cpp", "cc", "cxx", "c++", "hpp"],
    headers: &["h", "hpp"],
    declaration: Some(r"snakesAndLadders\s*\(\s*(?:const\s+)?\w+\s*(?:<|::)\s*vector\s*<"),
    signature: "int NAME(vector<vector<int>>& board), public in a class Solution",
    install: "g++ or clang++",
    known_good: "int snakesAndLadders(vector<vector<int>> &board) { FEATURE_TEST return 1; }",
    missing_features: &[GNU_LIBRARY, sanitizers::MISSING_HEADER],
    ..C
};

const COMPILER: ToolKind = ToolKind {
    names: &["g++", "clang++", "c++"],
    question: &["-v", "-E", "-xc++", "-"],
    ..c::COMPILER
};

const GNU_LIBRARY: MissingFeature = MissingFeature {
    error_regex: r"\b(?:__gcd|__lg|__gnu_\w+|_Find_first|_Find_next|pb_ds|extc\+\+)",
    feature_test: Some("std::__gcd(4, 6); std::__lg(8);"),
    message: "may need GNU's C++ library, as on LeetCode; install g++",
};

/// What `bits/stdc++.h` stands for, where the library has no such header.
const HEADERS: &str = "algorithm any array bit bitset cassert cctype cfloat charconv chrono climits \
    cmath compare complex concepts cstddef cstdint cstdio cstdlib cstring ctime deque format \
    forward_list fstream functional iomanip iostream iterator limits list map memory numbers \
    numeric optional print queue random ranges regex set span sstream stack stdexcept string \
    string_view tuple type_traits unordered_map unordered_set utility valarray variant vector";

pub(super) fn build(build: &mut Build) -> Built {
    let compiler = build.tool(&COMPILER)?.program;
    let include = |name| format!("#if __has_include(<{name}>)\n#include <{name}>\n#endif\n");
    build.write("snlgen/bits/stdc++.h", String::from_iter(HEADERS.split(' ').map(include)))?;
    let our_headers = format!("-idirafter{}", build.directory().join("snlgen").display());

    let mut standards = vec![newest_standard(build, &compiler)];
    let mut main = build.write_copy()?;
    if build.is_program {
        // The sites also offer C++14, in which a global may be called `size` or `visit`.
        standards.push("-std=gnu++14");
    } else {
        let driver = include_str!("drivers/driver.cpp").replace("FUNCTION", &call(&build.source));
        main = build.write("snlgen_driver.cpp", &driver)?;
    }
    let launch = first_to_compile(&standards, |standard| {
        let options = [standard, "-D_GLIBCXX_ASSERTIONS", &our_headers];
        sanitizers::compile(build, &compiler, &main, &options)
    });
    Ok((launch?, None))
}

fn newest_standard(build: &Build, compiler: &Path) -> &'static str {
    static NEWEST: Memo<PathBuf, &str> = Memo::new();
    let knows = |standard: &&str| {
        let mut command = Command::new(compiler);
        build.run(command.args([standard, "-fsyntax-only", "-x", "c++", "-"])).is_ok()
    };
    let newest = || ["-std=c++2c", "-std=c++2b", "-std=c++2a"].into_iter().find(knows);
    NEWEST.get(compiler.to_owned(), || newest().unwrap_or("-std=c++17"))
}

/// How the driver calls the function, as in `Solution().snakesAndLadders`.
fn call(source: &Source) -> String {
    let function = source.function();
    let outside_its_class = regex(&named(r"(\w+)\s*::\s*NAME\s*\([^;]*\{", function));
    let class_of_it = outside_its_class.captures(&source.code.stripped);
    let blocks = source.code.judged_definition(function).map(|it| source.code.blocks_around(it));
    let owner = match (blocks.as_deref(), class_of_it) {
        (Some([]), Some(class)) => format!("{}().", &class[1]),
        (Some([]), None) => String::new(),
        (Some(blocks @ [.., innermost]), _) => {
            let path = Vec::from_iter(blocks.iter().map(|block| block.name)).join("::");
            path + if innermost.keyword == "namespace" { "::" } else { "()." }
        }
        // It is defined in a header or by a macro.
        (None, _) if source.code.has_word("Solution") => "Solution().".to_owned(),
        (None, _) => String::new(),
    };
    owner + function
}
