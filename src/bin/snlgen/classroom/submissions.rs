//! A class's source files, sorted into students and their solutions.
//!
//! Here a folder is one student's if it holds at most one solution: `ann` for `ann/src/main.py`, but
//! `late/ann` for `late/ann.py` if `late/bob.py` is a solution too.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use indexmap::IndexMap;

use super::owner::{Owner, StudentPath};
use super::sender::Sender;
use crate::input::upload::{FileRole, SiblingFile, SolutionFile, Upload};

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Student {
    pub(crate) name: String,
    /// The number that Moodle or Canvas gave.
    pub(crate) number: Option<String>,
}

/// A solution, or the file that best shows why a student has none.
pub(crate) struct Submission {
    pub(crate) student: Student,
    /// What its path says, to find the student on a roster.
    pub(super) sender: Sender,
    pub(crate) file: SolutionFile,
    /// False if the row only shows that a student handed in no code.
    pub(crate) is_code: bool,
    /// An archive of the same student's, which may hold a better solution.
    pub(super) unopened: Option<PathBuf>,
}

#[derive(Default)]
pub(crate) struct SortedFiles {
    pub(crate) submissions: Vec<Submission>,
    /// The other files, each with what it is, as in "supports a solution".
    pub(crate) passed_over: Vec<(PathBuf, &'static str)>,
}

struct ClassFile<'a> {
    upload: &'a Upload,
    path: StudentPath,
    role: FileRole,
}

impl Owner {
    /// Whether it gets a row even with no solution, since it seems to be a student and not, say, the
    /// teacher's notes. `best` is its file that comes nearest to a solution.
    fn is_a_student(&self, best: &ClassFile, each_student_has_a_folder: bool) -> bool {
        match (self, best.role) {
            (Self::Platform { .. }, _)
            | (
                _,
                FileRole::Solution | FileRole::Archive | FileRole::Document | FileRole::OtherCode,
            ) => true,
            (Self::Folder(parts), _) => each_student_has_a_folder && !is_part_of_a_project(parts),
            (Self::File(_), _) => false,
        }
    }
}

impl SortedFiles {
    /// All the uploads are in or below `folder`. `roles` tells what part each of some files plays,
    /// given the files with their own names.
    pub(crate) fn new(
        uploads: &[Upload],
        folder: &Path,
        roles: impl Fn(&[(&Upload, &str)]) -> Vec<FileRole>,
    ) -> Self {
        let mut files = Vec::from_iter(uploads.iter().map(|upload| ClassFile {
            upload,
            path: StudentPath::new(&upload.path, folder),
            role: FileRole::NoCode,
        }));
        give_roles(&mut files, roles);
        let owners = by_owner(&files);
        let has_solution =
            |files: &[&ClassFile]| files.iter().any(|file| file.role == FileRole::Solution);
        let is_folder = |owner: &Owner| !matches!(owner, Owner::File(_));
        let mut solvers = owners.iter().filter(|(_, files)| has_solution(files)).peekable();
        let each_student_has_a_folder =
            solvers.peek().is_some() && solvers.all(|(owner, _)| is_folder(owner));

        let mut sorted = Self::default();
        for (owner, files) in &owners {
            let best = files.iter().min_by_key(|file| file.role).expect("an owner has a file");
            let is_student = owner.is_a_student(best, each_student_has_a_folder);
            for file in files {
                let path = file.upload.path.clone();
                if file.is_to_be_judged() || (is_student && path == best.upload.path) {
                    sorted.submissions.push(file.submission(owner, files));
                } else {
                    sorted.passed_over.push((path, file.role.description()));
                }
            }
        }
        sorted
    }
}

impl ClassFile<'_> {
    /// Solutions are judged. So is any file that the user named, unless it is a helper, a test, or
    /// from Moodle or Canvas.
    fn is_to_be_judged(&self) -> bool {
        match self.role {
            FileRole::Solution => true,
            FileRole::Helper | FileRole::Test => false,
            _ => self.upload.is_named && self.path.on_platform.is_none(),
        }
    }

    fn submission(&self, owner: &Owner, owners_files: &[&ClassFile]) -> Submission {
        let number =
            if let Owner::Platform { number, .. } = owner { Some(number.clone()) } else { None };
        let others = owners_files.iter().filter(|other| other.upload.path != self.upload.path);
        let archive = others.clone().find(|other| other.role == FileRole::Archive);
        let unopened = archive.map(|it| it.upload.path.clone());
        let others = others.map(|other| SiblingFile {
            path: other.upload.path.clone(),
            name: other.path.own_name.clone(),
        });
        // Of a file that is named alone, we have not seen the rest of the folder.
        let is_alone =
            self.upload.is_named && self.path.on_platform.is_none() && owners_files.len() == 1;
        let file = SolutionFile {
            path: self.upload.path.clone(),
            other_files: (!is_alone && !matches!(owner, Owner::File(_))).then(|| others.collect()),
            obstacle: match self.role {
                FileRole::Test => Some("is a test, and no solution came with it"),
                FileRole::NoCode if self.upload.path.is_dir() => {
                    Some("is a folder with no file in it, or only hidden ones")
                }
                _ => None,
            },
        };
        let is_code = self.is_to_be_judged() || self.role == FileRole::OtherCode;
        let (name, student) = (owner.name(), Student { name: owner.name(), number });
        let sender = Sender::of_owner(owner, &Vec::from_iter(name.split('/').map(str::to_owned)));
        Submission { student, sender, file, is_code, unopened }
    }
}

/// A file's role depends on the others of its student, if a platform names one, or else of its
/// folder.
fn give_roles(files: &mut [ClassFile], roles: impl Fn(&[(&Upload, &str)]) -> Vec<FileRole>) {
    let mut groups: HashMap<_, Vec<&mut ClassFile>> = HashMap::new();
    for file in files {
        let student = file.path.on_platform.clone();
        let folder = file.upload.path.parent().filter(|_| student.is_none());
        groups.entry((student, folder)).or_default().push(file);
    }
    for group in groups.into_values() {
        let named =
            Vec::from_iter(group.iter().map(|file| (file.upload, file.path.own_name.as_str())));
        let roles = roles(&named);
        group.into_iter().zip(roles).for_each(|(file, role)| file.role = role);
    }
}

fn by_owner<'a>(files: &'a [ClassFile]) -> IndexMap<Owner, Vec<&'a ClassFile<'a>>> {
    let mut solutions_in: HashMap<&[String], usize> = HashMap::new();
    let solutions = files.iter().filter(|file| file.role == FileRole::Solution);
    for folder in solutions.flat_map(|file| file.path.folders()) {
        *solutions_in.entry(folder).or_default() += 1;
    }
    let mut owners: IndexMap<Owner, Vec<&ClassFile>> = IndexMap::new();
    for file in files {
        let owner = match file.path.owner(|folder| solutions_in.get(folder).is_none_or(|&n| n == 1))
        {
            Owner::File(parts) if file.upload.path.is_dir() => Owner::Folder(parts),
            owner => owner,
        };
        owners.entry(owner).or_default().push(file);
    }
    owners
}

fn is_part_of_a_project(folder: &[String]) -> bool {
    folder.last().is_some_and(|name| matches!(name.as_str(), "test" | "tests" | "doc" | "docs"))
}
