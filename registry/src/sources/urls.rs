//! Comparing, joining and escaping the URLs of HTTP requests.

use ureq::http::Uri;

fn origin(url: &str) -> Option<(String, String)> {
    let uri: Uri = url.parse().ok()?;
    Some((uri.scheme_str()?.to_owned(), uri.authority()?.as_str().to_ascii_lowercase()))
}

/// The host of `url`, with its port if it has one.
pub(crate) fn host_of(url: &str) -> Option<String> {
    origin(url).map(|(_, authority)| authority.rsplit('@').next().unwrap_or_default().to_owned())
}

pub(crate) fn same_origin(a: &str, b: &str) -> bool {
    origin(a).is_some() && origin(a) == origin(b)
}

/// The URL that `reference` means in an answer from `base`.
pub(crate) fn join(base: &str, reference: &str) -> String {
    let (scheme, authority) = origin(base).unwrap_or_default();
    let path = base.split('?').next().unwrap_or(base);
    match reference.as_bytes() {
        _ if reference.starts_with("http://") || reference.starts_with("https://") => reference.to_owned(),
        [b'/', b'/', ..] => format!("{scheme}:{reference}"),
        [b'/', ..] => format!("{scheme}://{authority}{reference}"),
        [b'?', ..] => format!("{path}{reference}"),
        _ => format!("{}/{reference}", path.rsplit_once('/').map_or(path, |(folder, _)| folder)),
    }
}

pub(crate) fn encode(value: &str) -> impl std::fmt::Display {
    const RESERVED: &percent_encoding::AsciiSet =
        &percent_encoding::NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_');
    percent_encoding::utf8_percent_encode(value, RESERVED)
}
