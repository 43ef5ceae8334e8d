//! URLs without the parts that may hold a secret.

/// `url` without its query and its fragment, either of which may hold a token.
pub(crate) fn without_query(url: &str) -> &str {
    url.split(['?', '#']).next().unwrap_or(url)
}

/// `url` as a log may show it: without its query, its fragment, and any user and password.
pub(crate) fn redacted(url: &str) -> String {
    let Some((scheme, rest)) = url.split_once("://") else { return without_query(url).to_owned() };
    let address = without_query(rest);
    // A password may hold a `/`, so everything up to the last `@` is dropped, even if that is a part of the path.
    let address = address.rsplit('@').next().unwrap_or(address);
    format!("{scheme}://{address}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_redacted_url_has_no_secret() {
        for (url, expected) in [
            ("https://a.example/v2/x/tags/list?n=1&token=secret", "https://a.example/v2/x/tags/list"),
            ("https://a.example/x#secret", "https://a.example/x"),
            ("git+https://user:se/cret@a.example/x", "git+https://a.example/x"),
            ("https://a.example/x?mail=a@secret", "https://a.example/x"),
            ("/srv/releases", "/srv/releases"),
        ] {
            assert_eq!(redacted(url), expected);
        }
    }
}
