//! Which of the user's files a solution may read in the sandbox.

use std::path::{Path, PathBuf};

use super::Source;
use crate::input::folder;
use crate::input::upload::SiblingFile;
use crate::judge::code::{Code, named};

impl Source {
    /// Where a class's files lie in one folder, another solution is another student's.
    pub(super) fn is_another_students(&self, code: &Code) -> bool {
        let is_program = self.settings.format.is_some()
            && code.has_with_strings(self.language.reads_input)
            && code.can_start();
        self.settings.sandbox.is_some()
            && self.settings.is_in_a_class
            && self.students_files.is_none()
            && (is_program || !code.definitions(self.function()).is_empty())
    }

    /// The files that it may read in the sandbox: its student's, or else its helpers. A lone file also
    /// gets the code in a folder beside it that it imports from.
    pub(in crate::judge) fn own_files(&self) -> Vec<PathBuf> {
        // The import patterns of Java and Rust never name a folder.
        let has_folders = self.language.is_a_script() || !self.language.headers.is_empty();
        let is_imported = |folder: &SiblingFile| {
            let pattern = self.language.import.map(|import| named(import, &folder.name));
            !self.settings.is_in_a_class
                && has_folders
                && !folder.path.is_symlink()
                && pattern.is_some_and(|pattern| self.code.has_with_strings(&pattern))
        };
        let mut files = match &self.students_files {
            Some(files) => Vec::from_iter(files.iter().map(|file| file.path.clone())),
            None => {
                let folders = self.siblings().into_iter().filter(is_imported);
                let inner = folders.flat_map(|it| folder::files(&it.path).unwrap_or_default());
                let code = inner.filter(|path| self.may_use(&path.to_string_lossy()));
                code.chain(self.helpers().into_iter().map(|helper| helper.path)).collect()
            }
        };
        files.retain(|path| self.may_open(path));
        files.iter().filter_map(|path| std::path::absolute(path).ok()).collect()
    }

    /// A link in an upload could lead to any file of the user's.
    pub(super) fn may_open(&self, path: &Path) -> bool {
        path.is_file() && !(self.settings.sandbox.is_some() && path.is_symlink())
    }

    /// The folders in which Node.js looks for its packages, but for links.
    pub(in crate::judge) fn package_folders(&self) -> Vec<PathBuf> {
        let all =
            Vec::from_iter(self.folder().ancestors().map(|folder| folder.join("node_modules")));
        all.into_iter().filter(|folder| !folder.is_symlink()).collect()
    }
}
