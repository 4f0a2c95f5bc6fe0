//! A Java file, made to compile as `Solution.java` in the default package.

/// Put before the first line, with no break, so that line numbers stay the user's.
pub(super) const IMPORTS: &str = "import java.util.*; import java.util.concurrent.*; import java.util.function.*; \
    import java.util.stream.*; import java.io.*; import java.math.*; import snlgen.*; ";

/// Blanks out the `package` line, JavaFX's `Pair`, and `public` on top-level classes.
pub(super) fn prepare(source: &str) -> String {
    let mut text = source.to_owned();
    let (mut at, mut depth) = (0, 0);
    while let Some(letter) = source[at..].chars().next() {
        let rest = &source[at..];
        let through = |opener: usize, end: &str| {
            rest[opener..].find(end).map_or(rest.len(), |found| opener + found + end.len())
        };
        let word = rest.split(|letter: char| !letter.is_alphanumeric()).next().unwrap_or("");
        let blank = match word {
            "public" if depth == 0 => word.len(),
            "package" if depth == 0 => through(0, ";"),
            "import" if depth == 0 && rest[..through(0, ";")].contains("javafx.util.") => {
                through(0, ";")
            }
            _ => 0,
        };
        let spaces: String =
            rest[..blank].bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }).collect();
        text.replace_range(at..at + blank, &spaces);
        depth += i32::from(letter == '{') - i32::from(letter == '}');
        at += match letter {
            '/' if rest.starts_with("//") => through(2, "\n"),
            '/' if rest.starts_with("/*") => through(2, "*/"),
            '"' | '\'' => quoted_length(rest, letter),
            _ => blank.max(word.len()).max(letter.len_utf8()),
        };
    }
    format!("{IMPORTS}{text}")
}

fn quoted_length(text: &str, quote: char) -> usize {
    let mut is_escaped = true;
    let closes = |letter: char| {
        let was_escaped = std::mem::take(&mut is_escaped);
        is_escaped = letter == '\\' && !was_escaped;
        letter == quote && !was_escaped
    };
    text.find(closes).map_or(text.len(), |end| end + 1)
}
