/// Words, string literals with their opening quote, and single marks. Comments are left out.
pub(crate) fn tokens(mut source: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        loop {
            source = source.trim_start();
            let until = |end: &str| source[2..].find(end).map_or(source.len(), |at| at + 2 + end.len());
            match source.as_bytes() {
                [b'/', b'/', ..] => source = &source[until("\n")..],
                [b'/', b'*', ..] => source = &source[until("*/")..],
                _ => break,
            }
        }
        let first = source.chars().next()?;
        let is_word = |c: char| c.is_alphanumeric() || c == '_';
        let (end, after) = if matches!(first, '"' | '\'' | '`') {
            let mut is_escaped = false;
            let closes = |c: char| {
                !std::mem::replace(&mut is_escaped, false) && {
                    is_escaped = c == '\\' && first != '`';
                    c == first
                }
            };
            source[1..].find(closes).map_or((source.len(), source.len()), |at| (at + 1, at + 2))
        } else {
            let end =
                if is_word(first) { source.find(|c| !is_word(c)).unwrap_or(source.len()) } else { first.len_utf8() };
            (end, end)
        };
        let token = &source[..end];
        source = &source[after..];
        Some(token)
    })
}
