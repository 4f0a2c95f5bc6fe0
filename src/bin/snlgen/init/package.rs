//! What Cargo says of a user's package.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, ensure};
use serde_json::Value;

use crate::input;
use crate::output::is_same_file;

/// One entry of the `packages` of `cargo metadata`.
pub(super) struct Package(Value);

impl Package {
    pub(super) fn read(manifest: &Path) -> anyhow::Result<Self> {
        let name = input::name(manifest);
        let output = Command::new("cargo")
            .args(["metadata", "--no-deps", "--offline", "--format-version=1", "--manifest-path"])
            .arg(manifest)
            .output()
            .context("cannot run cargo; install Rust, or put cargo on the PATH")?;
        let errors = String::from_utf8_lossy(&output.stderr);
        ensure!(output.status.success(), "cargo cannot read {name}:\n{}", errors.trim_end());
        let metadata: Value = serde_json::from_slice(&output.stdout)?;
        let is_it = |package: &&Value| {
            let path = package["manifest_path"].as_str();
            path.is_some_and(|path| is_same_file(Path::new(path), manifest))
        };
        let package = items(&metadata["packages"]).find(is_it).with_context(|| {
            format!("{name} is a workspace with no package; go to the folder of the solver's crate")
        })?;
        Ok(Self(package.clone()))
    }

    pub(super) fn name(&self) -> &str {
        self.0["name"].as_str().unwrap_or_default()
    }

    /// The name by which other crates use its library, if it has one that they can use.
    pub(super) fn library(&self) -> Option<String> {
        let is_library =
            |target: &&Value| items(&target["kind"]).any(|it| it == "lib" || it == "rlib");
        Some(items(&self.0["targets"]).find(is_library)?["name"].as_str()?.replace('-', "_"))
    }

    /// The source file of its `bin` or its `test` that is called `solver`.
    pub(super) fn solver_target(&self, kind: &str) -> Option<&Path> {
        let is_it = |target: &&Value| target["name"] == "solver" && target["kind"][0] == kind;
        items(&self.0["targets"]).find(is_it)?["src_path"].as_str().map(Path::new)
    }

    pub(super) fn depends_on(&self, name: &str) -> bool {
        self.dependency(name).is_some()
    }

    /// Whether it depends on snlgen, but without the feature that `fuzz_solver!` needs.
    pub(super) fn lacks_arbitrary(&self) -> bool {
        self.dependency("snlgen").is_some_and(|it| {
            it["uses_default_features"] == false
                && items(&it["features"]).all(|it| it != "arbitrary")
        })
    }

    fn dependency(&self, name: &str) -> Option<&Value> {
        items(&self.0["dependencies"]).find(|it| it["name"] == name && it["kind"] != "build")
    }
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}
