//! Guesses what a misspelt word was meant to be.

/// Two words are alike if their Jaro-Winkler similarity is above this.
const MIN_SIMILARITY: f64 = 0.8;

/// Only so many characters are compared, which keeps a huge word cheap.
const MAX_COMPARED_CHARS: usize = 64;

/// The candidate that someone who typed `word` most likely meant, if any is alike enough.
///
/// Case and punctuation are ignored. Of candidates that are equally alike, the shortest wins.
///
/// ```
/// use capisce_resolver::closest;
///
/// assert_eq!(closest("control_plain", ["bootstrap", "controlPlane"]), Some("controlPlane"));
/// assert_eq!(closest("network", ["bootstrap", "controlPlane"]), None);
/// ```
pub fn closest<T: AsRef<str>>(word: &str, candidates: impl IntoIterator<Item = T>) -> Option<T> {
    let word = letters_and_digits(word);
    let mut best: Option<(f64, T)> = None;
    for candidate in candidates {
        let similarity = strsim::jaro_winkler(&word, &letters_and_digits(candidate.as_ref()));
        let is_best_so_far = best.as_ref().is_none_or(|(best_similarity, best_candidate)| {
            let by_length = best_candidate.as_ref().len().cmp(&candidate.as_ref().len());
            similarity.total_cmp(best_similarity).then(by_length).is_ge()
        });
        if similarity > MIN_SIMILARITY && is_best_so_far {
            best = Some((similarity, candidate));
        }
    }
    best.map(|(_, candidate)| candidate)
}

fn letters_and_digits(word: &str) -> String {
    let kept = word.chars().filter(char::is_ascii_alphanumeric).take(MAX_COMPARED_CHARS);
    kept.map(|letter| letter.to_ascii_lowercase()).collect()
}
