//! What an update met at a source besides new releases.

use capisce_registry::SourceReport;
use capisce_resolver::Level;

/// A failure at a source, or a tag that moved, vanished or was skipped.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct SourceEvent {
    /// An error for a failure, and a warning for a tag.
    pub level: Level,
    /// `source-failed`, `tag-moved`, `tag-vanished` or `tag-skipped`.
    pub code: &'static str,
    /// The event in words.
    pub message: String,
}

/// The events of one source. Those with the same code are next to each other.
pub fn events(report: &SourceReport) -> Vec<SourceEvent> {
    let warning = |code, message| SourceEvent { level: Level::Warning, code, message };
    let mut events = Vec::new();
    for cause in &report.failures {
        events.push(SourceEvent { level: Level::Error, code: "source-failed", message: cause.clone() });
    }
    for tag in &report.moved {
        events.push(warning("tag-moved", format!("{tag} has moved: it now holds other content")));
    }
    for tag in &report.vanished {
        events.push(warning("tag-vanished", format!("{tag} has vanished from the source")));
    }
    for (tag, cause) in &report.skipped {
        events.push(warning("tag-skipped", format!("{tag} is skipped: {cause}")));
    }
    events
}
