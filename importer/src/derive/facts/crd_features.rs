//! What a release's CRDs use that an older API server may not know.

use capisce_manifests::Node;

use crate::derive::tag::Found;
use crate::tree::go::tokens;
use crate::upstream::shipped::Shipped;

/// The functions and macros of CEL itself, which every API server has that validates with it.
const STANDARD: &str = "all bool bytes contains double duration dyn endsWith exists exists_one filter has in int map matches \
    size startsWith string timestamp type uint";

pub(super) fn find(shipped: &Shipped) -> Found {
    if !shipped.has_crds() {
        return None;
    }
    let mut all = Vec::new();
    for (file, crd) in shipped.of_kind("CustomResourceDefinition") {
        for (key, value) in crd.descendants().flat_map(Node::entries) {
            match (&**key, value.string()) {
                ("selectableFields", _) => all.push(file.observed(key)),
                ("rule" | "messageExpression", Some(rule)) => {
                    all.extend(features(rule).iter().map(|feature| file.observed(feature)));
                }
                _ => {}
            }
        }
    }
    Some(all)
}

/// CEL's words, strings and comments are near enough to Go's, so nothing inside a string is taken for a call.
fn features(rule: &str) -> Vec<&str> {
    let tokens: Vec<&str> = tokens(rule).collect();
    let features = tokens.windows(2).filter_map(|pair| match *pair {
        ["." | "[", "?"] => Some(".?"),
        [name, "("] if name.starts_with(char::is_alphabetic) => Some(name),
        _ => None,
    });
    features.filter(|name| !STANDARD.split(' ').any(|standard| standard == *name)).collect()
}

#[test]
fn only_code_counts() {
    assert_eq!(
        features("has(self.a) && isCIDR(self.a) || self.?b.orValue('isIP(') in ('x') // url("),
        ["isCIDR", ".?", "orValue"]
    );
    assert!(features(r#"self.matches('^a.?(b)$') && self.matches("c.?")"#).is_empty());
}
