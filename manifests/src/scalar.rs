//! The type that YAML gives a scalar without quotes.
//!
//! Kubernetes, Helm and kustomize all read YAML 1.1, in which `no` and `off` are booleans too.

const TRUE: [&str; 11] = ["true", "True", "TRUE", "yes", "Yes", "YES", "y", "Y", "on", "On", "ON"];
const FALSE: [&str; 11] = ["false", "False", "FALSE", "no", "No", "NO", "n", "N", "off", "Off", "OFF"];

/// What a scalar is, besides null.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ScalarType {
    /// Text. Anything in quotes is.
    String,
    /// A boolean, with its value.
    Boolean(bool),
    /// A whole number.
    Integer,
    /// Any other number. `1.30` is one, and the same as `1.3`.
    Float,
}

impl ScalarType {
    /// The type of `text` where it stands without quotes.
    pub(crate) fn of_plain(text: &str) -> Self {
        if TRUE.contains(&text) || FALSE.contains(&text) {
            return Self::Boolean(TRUE.contains(&text));
        }
        let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text);
        if !unsigned.starts_with(|c: char| c.is_ascii_digit() || c == '.') {
            return Self::String;
        }
        let digits = unsigned.replace('_', "");
        let has_radix = |prefix, radix| {
            digits.strip_prefix(prefix).is_some_and(|number| u64::from_str_radix(number, radix).is_ok())
        };
        if digits.parse::<u64>().is_ok() || has_radix("0x", 16) || has_radix("0o", 8) || has_radix("0b", 2) {
            Self::Integer
        } else if digits.parse::<f64>().is_ok() || [".inf", ".nan"].contains(&&*digits.to_ascii_lowercase()) {
            Self::Float
        } else {
            Self::String
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_plain_scalar_has_the_type_that_kubernetes_gives_it() {
        for (expected, texts) in [
            (ScalarType::Boolean(false), &["false", "no", "Off"][..]),
            (ScalarType::Integer, &["3", "-1_000", "0x1f", "0644"]),
            (ScalarType::Float, &["1.30", ".5", "1e3", "-.inf"]),
            (ScalarType::String, &["v1.30", "1.30.2", "nO", "inf", "10m", "."]),
        ] {
            for text in texts {
                assert_eq!(ScalarType::of_plain(text), expected, "{text}");
            }
        }
    }
}
