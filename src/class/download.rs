//! The names that Moodle and Canvas give to what students hand in.

use std::path::Path;

/// What a platform's name for a file or a folder says.
pub(crate) struct UploadName<'a> {
    pub(crate) student: &'a str,
    /// It tells namesakes apart. Canvas's is the gradebook's `ID`; Moodle's is in no gradebook.
    pub(crate) number: &'a str,
    /// The student's own name for the file. A folder has none.
    pub(crate) file: &'a str,
}

impl<'a> UploadName<'a> {
    /// `Full Name_1234_assignsubmission_file` for a folder, and then `_FILE` for a file.
    pub(crate) fn of_moodle(name: &'a str) -> Option<Self> {
        let (who, what) = name.split_once("_assignsubmission_")?;
        let (student, number) = who.rsplit_once('_')?;
        Some(Self { student, number, file: what.split_once('_').map_or("", |(_, file)| file) })
    }

    /// `lastfirst_1234_5678_FILE`, perhaps with `_LATE` after the name. What was typed into Canvas
    /// is `lastfirst_1234_text.html`.
    pub(crate) fn of_canvas(name: &'a str) -> Option<Self> {
        let (student, rest) = name.split_once('_')?;
        let after_late = ["LATE_", "late_"].iter().find_map(|late| rest.strip_prefix(late));
        let (number, rest) = after_late.unwrap_or(rest).split_once('_')?;
        let file = match rest.split_once('_') {
            // A date, as in `answers_2026_12_01`, has shorter numbers.
            Some((upload, file)) if upload.parse::<u64>().is_ok() && upload.len() > 2 => file,
            None if matches!(rest, "text.html" | "link.html") => rest,
            _ => return None,
        };
        (number.parse::<u64>().is_ok() && !student.contains(char::is_uppercase)).then_some(Self {
            student,
            number,
            file,
        })
    }
}

/// The deepest folder that holds all the paths. Only what is below it can tell students apart.
pub(crate) fn shared_folder<'a>(mut paths: impl Iterator<Item = &'a Path>) -> &'a Path {
    let first = paths.next().and_then(Path::parent).unwrap_or(Path::new(""));
    paths.fold(first, |shared, path| {
        shared.ancestors().find(|folder| path.starts_with(folder)).unwrap_or(Path::new(""))
    })
}
