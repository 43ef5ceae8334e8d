//! Takes the paths of this machine out of a catalog that is exported.

use serde_json::Value;

/// The keys whose text says where a fact came from.
const SOURCE_KEYS: [&str; 3] = ["source", "sources", "repository"];

/// Cuts each path in a source down to its last part, and drops the URLs of components that are paths.
pub(super) fn drop_local_paths(catalog: &mut Value) {
    visit(catalog, false);
}

fn visit(value: &mut Value, is_source: bool) {
    match value {
        Value::String(text) if is_source => {
            if let (Some(start), Some(last_slash)) = (start_of_path(text), text.rfind('/')) {
                text.replace_range(start..=last_slash, "");
            }
        }
        Value::Array(items) => {
            for item in items {
                visit(item, false);
            }
        }
        Value::Object(fields) => {
            fields.retain(|key, url| key != "componentsUrl" || url.as_str().and_then(start_of_path).is_none());
            for (key, field) in fields {
                visit(field, is_source || SOURCE_KEYS.contains(&key.as_str()));
            }
        }
        _ => {}
    }
}

/// Where the first word of `text` starts that is a path on this machine.
fn start_of_path(text: &str) -> Option<usize> {
    let is_path = |word: &str| ["/", "file://", "git+file://"].iter().any(|prefix| word.starts_with(prefix));
    let mut word_starts = std::iter::once(0).chain(text.match_indices(' ').map(|(space, _)| space + 1));
    word_starts.find(|&start| is_path(&text[start..]))
}
