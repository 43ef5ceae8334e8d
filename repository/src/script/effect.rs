//! What a command does, for the check of a write.

use capisce_manifests::{Traced, paths};
use capisce_resolver::Catalog;

use crate::effect::{Effect, Role};
use crate::release_url::{ReleaseUrl, is_remote, released_from};

/// The commands that only look at their arguments.
const TEST_COMMANDS: [&str; 4] = ["test", "[", "[[", "grep"];

/// `None` for a command that changes nothing.
pub(super) fn of_command(words: &[Traced], input: Option<&Traced>, catalog: &Catalog) -> Option<Effect> {
    if TEST_COMMANDS.contains(&&**words.first()?) {
        return None;
    }
    let mut line = Traced::default();
    for word in words.iter().filter(|word| !goes_with_a_release(word, catalog)).chain(input) {
        line.push(word);
        line.push(&" ".into());
    }
    Some(Effect::new("a command", line.into(), Role::Final))
}

/// Whether a word names clusterctl, or a file of a provider's release. Those are meant to move with the version.
fn goes_with_a_release(word: &Traced, catalog: &Catalog) -> bool {
    let is_clusterctl = paths::name(word).to_ascii_lowercase().contains("clusterctl");
    let is_released = || is_remote(word) && !released_from(catalog, &ReleaseUrl::new(word).origin).is_empty();
    !word.contains(char::is_whitespace) && (is_clusterctl || is_released())
}
