//! Splits Go source into tokens.

/// Words, string literals with their opening quote but not their closing one, and single marks. Comments are left out.
pub(crate) fn tokens(mut source: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        source = skip_space_and_comments(source);
        let (token, rest) = match source.chars().next()? {
            quote @ ('"' | '\'' | '`') => split_literal(source, quote),
            first if is_in_word(first) => source.split_at(source.find(|c| !is_in_word(c)).unwrap_or(source.len())),
            mark => source.split_at(mark.len_utf8()),
        };
        source = rest;
        Some(token)
    })
}

fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

fn skip_space_and_comments(mut source: &str) -> &str {
    loop {
        source = source.trim_start();
        let end_of_comment = match source.as_bytes() {
            [b'/', b'/', ..] => "\n",
            [b'/', b'*', ..] => "*/",
            _ => return source,
        };
        source = source[2..].split_once(end_of_comment).map_or("", |(_, rest)| rest);
    }
}

/// The literal that `source` starts with, and what follows its closing quote.
fn split_literal(source: &str, quote: char) -> (&str, &str) {
    let has_escapes = quote != '`';
    let mut is_escaped = false;
    for (position, byte) in source.bytes().enumerate().skip(1) {
        if char::from(byte) == quote && !is_escaped {
            return (&source[..position], &source[position + 1..]);
        }
        is_escaped = has_escapes && byte == b'\\' && !is_escaped;
    }
    (source, "")
}
