//! The files of a class, sorted into students and their solutions.
//!
//! Moodle and Canvas put the student into each path. Elsewhere a *student* is the topmost folder with
//! at most one solution, or else the file itself: `ann` for `ann/src/main.py`, but `late/ann` for
//! `late/ann.py` if `late/bob.py` is a solution too.

mod role;

use std::collections::HashMap;
use std::path::{Component, Path, PathBuf};

use indexmap::IndexMap;
use role::FileRole;

use super::memo::regex;
use super::source::{Settings, SiblingFile};
use crate::class::download::UploadName;

/// A file that was found, or a folder with no file in it.
pub(crate) struct Upload {
    pub(crate) path: PathBuf,
    /// Empty if it cannot be read.
    pub(crate) text: String,
    /// Whether the user named it, and not just a folder above it.
    pub(crate) is_named: bool,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Student {
    pub(crate) name: String,
    /// The number that Moodle or Canvas gave.
    pub(crate) number: Option<String>,
}

/// A solution, or the file that best shows why a student has none.
pub(crate) struct Submission {
    pub(crate) student: Student,
    pub(crate) path: PathBuf,
    /// The student's other files. `None` if it lies among classmates' files, with nothing to tell
    /// them apart.
    pub(crate) other_files: Option<Vec<SiblingFile>>,
    /// False if the row only shows that a student handed in no code.
    pub(crate) is_code: bool,
    /// Why it is not to be built: the rest of a sentence that starts with the file's name.
    pub(crate) obstacle: Option<&'static str>,
}

#[derive(Default)]
pub(crate) struct SortedFiles {
    pub(crate) submissions: Vec<Submission>,
    /// The other files, each with what it is, as in "tests a solution".
    pub(crate) passed_over: Vec<(PathBuf, &'static str)>,
}

struct ClassFile<'a> {
    upload: &'a Upload,
    /// The student, if Moodle or Canvas names one.
    on_platform: Option<Student>,
    /// Its name as it was handed in.
    name: String,
    /// Its path below the class's folder.
    parts: Vec<String>,
    role: FileRole,
}

/// Whose a file is.
#[derive(PartialEq, Eq, Hash)]
enum Owner<'a> {
    OnPlatform(&'a Student),
    Folder(&'a [String]),
    /// A file that lies among other students' files stands for a student by itself.
    ClassFile(&'a [String]),
}

impl Owner<'_> {
    /// Whether it gets a row even with no solution, since it seems to be a student and not, say, the
    /// teacher's notes. `best` is its file that comes nearest to a solution.
    fn is_a_student(&self, best: &ClassFile, each_student_has_a_folder: bool) -> bool {
        match (self, best.role) {
            (Self::OnPlatform(_), _)
            | (_, FileRole::Solution | FileRole::Packed | FileRole::OtherCode) => true,
            (Self::Folder(parts), _) => each_student_has_a_folder && !is_part_of_a_project(parts),
            (Self::ClassFile(_), _) => false,
        }
    }
}

impl SortedFiles {
    /// All the uploads are in or below `folder`.
    pub(crate) fn new(uploads: &[Upload], folder: &Path, settings: &Settings) -> Self {
        let mut files = Vec::from_iter(uploads.iter().map(|upload| ClassFile::new(upload, folder)));
        give_roles(&mut files, settings);
        let owners = by_owner(&files);
        let has_solution =
            |files: &[&ClassFile]| files.iter().any(|file| file.role == FileRole::Solution);
        let is_folder = |owner: &Owner| !matches!(owner, Owner::ClassFile(_));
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

impl<'a> ClassFile<'a> {
    fn new(upload: &'a Upload, folder: &Path) -> Self {
        let all = parts(&upload.path);
        let last = all.last().map_or("", String::as_str);
        let on_file = UploadName::of_moodle(last).or_else(|| UploadName::of_canvas(last));
        let on_folder = all.iter().rev().skip(1).find_map(|part| UploadName::of_moodle(part));
        let name = match on_file.as_ref().filter(|_| on_folder.is_none()) {
            // Canvas numbers a file that is handed in again, as in `helper-1.py`.
            Some(given) => regex(r"-\d+(\.\w+)$").replace(given.file, "$1").into_owned(),
            None => last.to_owned(),
        };
        let on_platform = on_folder.or(on_file).map(|given| Student {
            name: given.student.to_owned(),
            number: Some(given.number.to_owned()),
        });
        let parts = parts(upload.path.strip_prefix(folder).unwrap_or(&upload.path));
        Self { upload, on_platform, name, parts, role: FileRole::NoCode }
    }

    /// A file that the user named is, unless it belongs with a solution or is part of a download.
    fn is_to_be_judged(&self) -> bool {
        match self.role {
            FileRole::Solution => true,
            FileRole::Helper | FileRole::Test => false,
            _ => self.upload.is_named && self.on_platform.is_none(),
        }
    }

    fn submission(&self, owner: &Owner, owners_files: &[&ClassFile]) -> Submission {
        let student = match owner {
            Owner::OnPlatform(student) => (*student).clone(),
            Owner::Folder(parts) => Student { name: parts.join("/"), number: None },
            Owner::ClassFile(parts) => {
                let name = parts.join("/");
                let name = regex(r"([^/])\.\w+$").replace(&name, "$1").into_owned();
                Student { name, number: None }
            }
        };
        let others = owners_files.iter().filter(|other| other.upload.path != self.upload.path);
        let others = others
            .map(|other| SiblingFile { path: other.upload.path.clone(), name: other.name.clone() });
        Submission {
            student,
            path: self.upload.path.clone(),
            other_files: (!matches!(owner, Owner::ClassFile(_))).then(|| others.collect()),
            is_code: self.is_to_be_judged() || self.role == FileRole::OtherCode,
            obstacle: match self.role {
                FileRole::Test => Some("is a test, and no solution came with it"),
                FileRole::NoCode if self.upload.path.is_dir() => {
                    Some("is a folder with no file in it, or only hidden ones")
                }
                _ => None,
            },
        }
    }
}

fn parts(path: &Path) -> Vec<String> {
    let names = path.components().filter(|part| matches!(part, Component::Normal(_)));
    names.map(|part| part.as_os_str().to_string_lossy().into_owned()).collect()
}

/// A file's role depends on the others of its student, if a platform names one, or else of its
/// folder.
fn give_roles(files: &mut [ClassFile], settings: &Settings) {
    let mut groups: HashMap<_, Vec<&mut ClassFile>> = HashMap::new();
    for file in files {
        let group = file.on_platform.clone().ok_or(file.upload.path.parent());
        groups.entry(group).or_default().push(file);
    }
    for group in groups.into_values() {
        let named = Vec::from_iter(group.iter().map(|file| (file.upload, file.name.as_str())));
        let roles = FileRole::of_each(&named, settings);
        group.into_iter().zip(roles).for_each(|(file, role)| file.role = role);
    }
}

fn by_owner<'a>(files: &'a [ClassFile]) -> IndexMap<Owner<'a>, Vec<&'a ClassFile<'a>>> {
    let folders = |file: &'a ClassFile| (1..file.parts.len()).map(|depth| &file.parts[..depth]);
    let mut solutions_in: HashMap<&[String], usize> = HashMap::new();
    for folder in files.iter().filter(|file| file.role == FileRole::Solution).flat_map(folders) {
        *solutions_in.entry(folder).or_default() += 1;
    }
    let mut owners: IndexMap<Owner, Vec<&ClassFile>> = IndexMap::new();
    for file in files {
        let folder = folders(file).find(|folder| solutions_in.get(folder).is_none_or(|&n| n == 1));
        let owner = match (&file.on_platform, folder) {
            (Some(student), _) => Owner::OnPlatform(student),
            (None, Some(folder)) => Owner::Folder(folder),
            (None, None) if file.upload.path.is_dir() => Owner::Folder(&file.parts),
            (None, None) => Owner::ClassFile(&file.parts),
        };
        owners.entry(owner).or_default().push(file);
    }
    owners
}

fn is_part_of_a_project(folder: &[String]) -> bool {
    folder.last().is_some_and(|name| matches!(name.as_str(), "test" | "tests" | "doc" | "docs"))
}
