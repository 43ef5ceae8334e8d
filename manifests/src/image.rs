//! The name of an image or of an OCI artifact: `NAME[:TAG][@DIGEST]`.

use crate::paths;
use crate::traced::Traced;

/// The parts of an image's name, each with its origin.
pub struct Image {
    /// The registry and the repository.
    pub name: Traced,
    /// The tag, without its colon.
    pub tag: Option<Traced>,
    /// If there is one, it decides what is pulled.
    pub digest: Option<Traced>,
}

/// Whether `text` is a tag by the OCI distribution specification, and so safe in a URL.
pub fn is_tag(text: &str) -> bool {
    let is_word = |c: char| c.is_ascii_alphanumeric() || c == '_';
    text.len() <= 128 && text.starts_with(is_word) && text.chars().all(|c| is_word(c) || c == '.' || c == '-')
}

impl Image {
    /// Splits `text` into its parts. It checks none of them.
    pub fn parse(text: &Traced) -> Self {
        // An `@` before the last `/` ends a user's name, and a `:` there starts a port.
        let last_part = paths::name(text);
        let (tagged, digest) = match last_part.split_once('@') {
            Some((tagged, digest)) => (tagged, Some(digest)),
            None => (last_part, None),
        };
        let (short_name, tag) = match tagged.split_once(':') {
            Some((short_name, tag)) => (short_name, Some(tag)),
            None => (tagged, None),
        };
        Self {
            name: text.slice(0..text.len() - last_part.len() + short_name.len()),
            tag: tag.map(|tag| text.part(tag)),
            digest: digest.map(|digest| text.part(digest)),
        }
    }

    /// The parts joined again.
    pub fn to_text(&self) -> Traced {
        let mut text = self.name.clone();
        for (separator, part) in [(":", &self.tag), ("@", &self.digest)] {
            if let Some(part) = part {
                text.push(&separator.into());
                text.push(part);
            }
        }
        text
    }
}
