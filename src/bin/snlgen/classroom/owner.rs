//! Whose a file is, going by its path. Both `mark` and `snlgen judge` ask here.
//!
//! Moodle and Canvas put the student into each path. Elsewhere the student is a folder that holds one
//! student's work, or else the file itself.

use std::path::{Component, Path};

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Owner {
    /// The number tells namesakes apart. Canvas's is the gradebook's `ID`; Moodle's is in no gradebook.
    Platform { platform: Platform, name: String, number: String },
    /// A folder's path below the class's folder.
    Folder(Vec<String>),
    /// A file that lies among other students' files stands for a student by itself.
    File(Vec<String>),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Platform {
    Moodle,
    Canvas,
    /// Canvas, where the assignment is graded without names. The number is then a code.
    Anonymous,
}

/// A file that was handed in.
pub(super) struct StudentPath {
    /// The file's name as its student wrote it, without what a platform added.
    pub(super) own_name: String,
    /// The student, if Moodle or Canvas names one.
    pub(super) on_platform: Option<Owner>,
    /// Its folders below the class's folder, and then its name.
    parts: Vec<String>,
}

impl StudentPath {
    pub(super) fn new(path: &Path, class_folder: &Path) -> Self {
        let all = parts(path);
        let last = all.last().map_or("", String::as_str);
        // The topmost is Moodle's own. A student could name a folder inside it after someone else.
        let on_folder =
            all.iter().rev().skip(1).rev().find_map(|part| PlatformName::of_moodle(part));
        let on_file = PlatformName::of_moodle(last).or_else(|| PlatformName::of_canvas(last));
        let own_name = match on_file.as_ref().filter(|_| on_folder.is_none()) {
            Some(upload) => without_resubmission_number(upload.file),
            None => last.to_owned(),
        };
        let on_platform = on_folder.or(on_file).map(|upload| Owner::Platform {
            platform: upload.platform,
            name: match upload.platform {
                Platform::Anonymous => format!("anon_{}", upload.number),
                _ => upload.student.to_owned(),
            },
            number: upload.number.to_owned(),
        });
        Self {
            own_name,
            on_platform,
            parts: parts(path.strip_prefix(class_folder).unwrap_or(path)),
        }
    }

    /// The folders that it is in, below the class's folder, the topmost first.
    pub(super) fn folders(&self) -> impl Iterator<Item = &[String]> {
        (1..self.parts.len()).map(|depth| &self.parts[..depth])
    }

    /// The platform's student, else the topmost folder that `belongs_to_one_student`, else the file.
    pub(super) fn owner(&self, belongs_to_one_student: impl Fn(&[String]) -> bool) -> Owner {
        let folder = self
            .folders()
            .find(|folder| !folder.ends_with(&["..".into()]) && belongs_to_one_student(folder));
        let by_path =
            folder.map_or(Owner::File(self.parts.clone()), |it| Owner::Folder(it.to_vec()));
        self.on_platform.clone().unwrap_or(by_path)
    }
}

impl Owner {
    /// `Ann Lee` on a platform, `ann` for `ann/main.py`, and `late/ann` for `late/ann.py`.
    pub(super) fn name(&self) -> String {
        match self {
            Self::Platform { name, .. } => name.clone(),
            Self::Folder(parts) => parts.join("/"),
            Self::File(parts) => without_extension(&parts.join("/")).to_owned(),
        }
    }
}

pub(super) fn parts(path: &Path) -> Vec<String> {
    let names = path
        .components()
        .filter(|part| matches!(part, Component::Normal(_) | Component::ParentDir));
    names.map(|part| part.as_os_str().to_string_lossy().into_owned()).collect()
}

/// The dot in `Ann J. Lee` starts no extension.
fn without_extension(path: &str) -> &str {
    let is_word = |text: &str| {
        !text.is_empty() && text.chars().all(|ch| ch.is_ascii_alphanumeric() || ch == '_')
    };
    match path.rsplit_once('.') {
        Some((stem, extension))
            if is_word(extension) && !stem.is_empty() && !stem.ends_with('/') =>
        {
            stem
        }
        _ => path,
    }
}

/// Canvas numbers a file that is handed in again, as in `helper-1.py`.
fn without_resubmission_number(file: &str) -> String {
    let without = file.rsplit_once('.').and_then(|(stem, extension)| {
        let (stem, number) = stem.rsplit_once('-')?;
        number.parse::<u64>().is_ok().then(|| format!("{stem}.{extension}"))
    });
    without.unwrap_or_else(|| file.to_owned())
}

/// The deepest folder that holds all the paths. Only what is below it can tell students apart.
pub(crate) fn shared_folder<'a>(mut paths: impl Iterator<Item = &'a Path>) -> &'a Path {
    let first = paths.next().and_then(Path::parent).unwrap_or(Path::new(""));
    paths.fold(first, |shared, path| {
        shared.ancestors().find(|folder| path.starts_with(folder)).unwrap_or(Path::new(""))
    })
}

/// What a platform's name for a file or a folder says.
struct PlatformName<'a> {
    platform: Platform,
    student: &'a str,
    number: &'a str,
    /// The student's own name for the file. A folder has none.
    file: &'a str,
}

impl<'a> PlatformName<'a> {
    /// `Full Name_1234_assignsubmission_file` for a folder, and then `_FILE` for a file.
    fn of_moodle(name: &'a str) -> Option<Self> {
        let (who, what) = name.split_once("_assignsubmission_")?;
        let (student, number) = who.rsplit_once('_')?;
        Some(Self {
            platform: Platform::Moodle,
            student,
            number,
            file: what.split_once('_').map_or("", |(_, file)| file),
        })
    }

    /// `lastfirst_1234_5678_FILE`, perhaps with `_LATE` after the name. What was typed into Canvas
    /// is `lastfirst_1234_text.html`. An anonymous download has `anon_aB3dE` for the name and number.
    fn of_canvas(name: &'a str) -> Option<Self> {
        let (student, rest) = name.split_once('_')?;
        let after_late = ["LATE_", "late_"].iter().find_map(|late| rest.strip_prefix(late));
        let (number, rest) = after_late.unwrap_or(rest).split_once('_')?;
        let file = match rest.split_once('_') {
            // A date, as in `answers_2026_12_01`, has shorter numbers.
            Some((upload, file)) if upload.parse::<u64>().is_ok() && upload.len() > 2 => file,
            None if matches!(rest, "text.html" | "link.html") => rest,
            _ => return None,
        };
        let platform = match student {
            "anon" if number.len() == 5 && number.chars().all(|ch| ch.is_ascii_alphanumeric()) => {
                Platform::Anonymous
            }
            _ if number.parse::<u64>().is_ok() && !student.contains(char::is_uppercase) => {
                Platform::Canvas
            }
            _ => return None,
        };
        Some(Self { platform, student, number, file })
    }
}
