//! The other files that a solution uses.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use snlgen::internal::format::decode;

use super::{Source, extension, without_paste_marks};
use crate::input::upload::SiblingFile;
use crate::judge::code::{Code, named};

/// A sibling that has been read.
pub(in crate::judge) struct Helper {
    pub(in crate::judge) name: String,
    pub(super) path: PathBuf,
    pub(in crate::judge) code: Code,
}

impl Source {
    /// Whether it imports or includes the file of this name.
    pub(in crate::judge) fn uses(&self, name: &str) -> bool {
        self.is_used_by(&self.code, name)
    }

    fn is_used_by(&self, code: &Code, name: &str) -> bool {
        let stem = Path::new(name).file_stem().unwrap_or_default().to_string_lossy();
        self.may_use(name)
            && self.language.import.is_some_and(|import| code.has_with_strings(&named(import, &stem)))
            // In Java, to name a class is to use its file, unless the class is the code's own.
            && (!self.language.headers.is_empty() || code.blocks().iter().all(|own| own.name != stem))
    }

    /// Whether the file of this name is in its language.
    pub(super) fn may_use(&self, name: &str) -> bool {
        let extension = extension(Path::new(name));
        self.language.extensions.iter().chain(self.language.headers).any(|own| *own == extension)
    }

    /// The sibling files that it uses, and those that they use.
    pub(in crate::judge) fn helpers(&self) -> Vec<Helper> {
        let (mut unused, mut helpers) = (self.siblings(), Vec::<Helper>::new());
        while let Some(index) = unused.iter().position(|SiblingFile { name, .. }| {
            self.uses(name) || helpers.iter().any(|helper| self.is_used_by(&helper.code, name))
        }) {
            let helper = self.read(&unused.remove(index));
            helpers.extend(helper.filter(|helper| !self.is_another_students(&helper.code)));
        }
        helpers
    }

    /// Every other file in its language that its student handed in.
    pub(in crate::judge) fn students_other_files(&self) -> Vec<Helper> {
        let files = self.students_files.iter().flatten().filter(|file| self.may_use(&file.name));
        files.filter_map(|file| self.read(file)).collect()
    }

    /// Its student's other files if they are known, and else all in its folder.
    pub(super) fn siblings(&self) -> Vec<SiblingFile> {
        self.students_files.clone().unwrap_or_else(|| {
            let entries = fs::read_dir(self.folder()).into_iter().flatten().flatten();
            let others = entries.filter(|entry| Some(&*entry.file_name()) != self.path.file_name());
            let sibling = |entry: fs::DirEntry| SiblingFile {
                path: entry.path(),
                name: entry.file_name().to_string_lossy().into_owned(),
            };
            others.map(sibling).collect()
        })
    }

    /// A helper that cannot be read is left out, and the toolchain then names it as missing.
    fn read(&self, SiblingFile { path, name }: &SiblingFile) -> Option<Helper> {
        let file = self.may_open(path).then(|| File::open(path))?.ok()?;
        let mut bytes = Vec::new();
        decode::reader(file).read_to_end(&mut bytes).ok()?;
        let code = Code::new(without_paste_marks(&decode::text(&bytes).0), self.language.syntax);
        Some(Helper { name: name.clone(), path: path.clone(), code })
    }
}
