/// Text that is not the kind of value it was read as.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("`{input}` is not {kind}: {expected}")]
pub struct ParseError {
    input: String,
    kind: &'static str,
    expected: &'static str,
}

impl ParseError {
    /// How much of the input is quoted back.
    const QUOTED_CHARS: usize = 80;

    pub(crate) fn new(input: &str, kind: &'static str, expected: &'static str) -> Self {
        let mut quoted: String = input.chars().take(Self::QUOTED_CHARS).collect();
        if quoted.len() < input.len() {
            quoted.push('…');
        }
        Self { input: quoted, kind, expected }
    }
}

/// Reads one part of a version number. Unlike `str::parse`, it takes no sign and no leading zero.
pub(crate) fn number(text: &str) -> Option<u32> {
    let plain = text.bytes().all(|byte| byte.is_ascii_digit());
    (plain && (text == "0" || !text.starts_with('0'))).then(|| text.parse().ok())?
}

/// Drops the optional `v` in front of a version.
pub(crate) fn without_v(text: &str) -> &str {
    text.strip_prefix(['v', 'V']).unwrap_or(text)
}

/// Whether `text` is a DNS-1123 name, as clusterctl demands of a provider's.
pub(crate) fn is_name(text: &str, max_len: usize) -> bool {
    let edge = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit();
    text.len() <= max_len
        && text
            .split('.')
            .all(|part| part.starts_with(edge) && part.ends_with(edge) && part.chars().all(|c| edge(c) || c == '-'))
}
