//! The edits of a file as a unified diff.

use std::ops::Range;

use super::edited::{Edit, EditedFile};
use super::redact::Vocabulary;

pub(super) fn of_file(path: &str, file: &EditedFile, vocabulary: &Vocabulary) -> String {
    let mut lines = vec![format!("--- {}", header_name("a", path)), format!("+++ {}", header_name("b", path))];
    let mut added_so_far = 0;
    for edits in file.edits.chunk_by(|one, other| one.splice.place.line() == other.splice.place.line()) {
        let number = edits[0].splice.place.line();
        let (within_line, below): (Vec<&Edit>, Vec<&Edit>) = edits.iter().partition(|it| !it.splice.new.contains('\n'));
        let line_end =
            if file.old()[edits[0].splice.place.offset..].split('\n').next().is_some_and(|it| it.ends_with('\r')) {
                "\r"
            } else {
                ""
            };
        // The lines that a pin adds hold nothing of the user's.
        let new_lines = below.iter().flat_map(|edit| edit.splice.new.lines().skip(1));
        let mut added: Vec<String> = new_lines.map(|line| format!("+{line}{line_end}")).collect();
        let count = added.len();
        if within_line.is_empty() {
            lines.push(format!("@@ -{number},0 +{},{count} @@", number + added_so_far + 1));
        } else {
            let old = within_line.iter().map(|it| it.splice.place.offset..it.splice.place.offset + it.splice.length);
            let new = within_line.iter().map(|edit| edit.range.clone());
            lines.push(format!("@@ -{number},1 +{},{} @@", number + added_so_far, count + 1));
            lines.push(format!("-{}", shown_line(file.old(), &old.collect::<Vec<_>>(), vocabulary)));
            lines.push(format!("+{}", shown_line(&file.new, &new.collect::<Vec<_>>(), vocabulary)));
        }
        lines.append(&mut added);
        added_so_far += count;
    }
    lines.iter().flat_map(|line| [line, "\n"]).collect()
}

/// What may be shown of the line of `content` that has `versions`, of which there is at least one.
fn shown_line(content: &str, versions: &[Range<usize>], vocabulary: &Vocabulary) -> String {
    let start = content[..versions[0].start].rfind('\n').map_or(0, |end| end + 1);
    let line = content[start..].split('\n').next().unwrap_or_default();
    let in_line: Vec<_> = versions.iter().map(|range| range.start - start..range.end - start).collect();
    vocabulary.redact(line, &in_line)
}

/// A name with a line break in it is quoted, as git does.
fn header_name(side: &str, path: &str) -> String {
    let name = format!("{side}/{path}");
    if name.contains(char::is_control) { format!("\"{}\"", name.escape_debug()) } else { name }
}
