//! Finds the `{{…}}` placeholders of workflows, Taskfiles and Argo CD's ApplicationSets.

use std::ops::Range;

/// Where each placeholder is in `text`, with its braces.
pub(crate) fn placeholders(text: &str) -> impl Iterator<Item = Range<usize>> {
    let mut end = 0;
    std::iter::from_fn(move || {
        let start = end + text[end..].find("{{")?;
        end = start + text[start..].find("}}")? + "}}".len();
        Some(start..end)
    })
}
