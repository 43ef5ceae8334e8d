//! The `${VARIABLES}` that clusterctl fills in.

use std::collections::BTreeSet;

/// `text` as clusterctl sees it when no variable is set: `${NAME:=default}` is its default. A variable
/// without one becomes `$NAME`, which is plain YAML wherever it stands.
pub(crate) fn with_defaults(text: &str) -> String {
    let mut expanded = String::with_capacity(text.len());
    let mut pieces = text.split("${");
    expanded.extend(pieces.next());
    // How many defaults hold a variable in turn, and so still await their closing brace.
    let mut open = 0;
    for piece in pieces {
        let (name, rest) =
            piece.split_at(piece.find(|c: char| !c.is_ascii_alphanumeric() && c != '_').unwrap_or(piece.len()));
        let default = [":=", ":-", "=", "-"].iter().find_map(|operator| rest.strip_prefix(operator));
        if default.is_none() {
            expanded.extend(["$", name]);
        }
        let (line, later) = default
            .unwrap_or(rest)
            .split_at(default.unwrap_or(rest).find('\n').unwrap_or(default.unwrap_or(rest).len()));
        open += 1;
        let closed = line.matches('}').count().min(open);
        expanded.extend([line.replacen('}', "", closed).as_str(), later]);
        open = if later.is_empty() { open - closed } else { 0 };
    }
    expanded
}

/// The variables that clusterctl insists on: those whose first use has no default, or an empty one. Lines of comment do
/// not outlast kustomize.
pub(super) fn required(text: &str) -> BTreeSet<String> {
    let (mut seen, mut required) = (BTreeSet::new(), BTreeSet::new());
    for line in text.lines().filter(|line| line.contains("${") && !line.trim_start().starts_with('#')) {
        // `$${NAME}` is an escape, and a variable inside a default is never insisted on.
        let mut rest = line;
        while let Some((before, (inner, after))) =
            rest.split_once("${").and_then(|(it, rest)| Some((it, rest.split_once('}')?)))
        {
            rest = after;
            let inner = inner.trim_start();
            let (name, default) =
                inner.split_at(inner.find(|c: char| !c.is_ascii_alphanumeric() && c != '_').unwrap_or(inner.len()));
            let has_none = default.trim().is_empty() || [":=", ":-", "=", "-"].contains(&default);
            if !before.ends_with('$') && !name.is_empty() && seen.insert(name) && has_none {
                required.insert(name.to_owned());
            }
        }
    }
    required
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_variable_without_a_default_is_required() {
        let text =
            "a: ${A} ${ B }\nb: ${C:=x} ${C} ${D:=} ${J:=-} ${K:= }\n  # ${E}\nc: $${F} ${G:=${H}} ${I:=\"\"} ${";
        assert_eq!(Vec::from_iter(required(text)), ["A", "B", "D"]);
    }

    #[test]
    fn variables_take_their_defaults() {
        for (text, expected) in [
            ("a: ${A:=x}/y:${B:-1}", "a: x/y:1"),
            ("a: [${A}, {b: ${B=c}}]", "a: [$A, {b: c}]"),
            ("a: ${A:=${B:=x}-y} {}\nb: {}", "a: x-y {}\nb: {}"),
            ("a: ${\nb: {}", "a: $\nb: {}"),
        ] {
            assert_eq!(with_defaults(text), expected);
        }
    }
}
