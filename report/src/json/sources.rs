//! The reports of the commands that use the network.

use capisce_registry::{self as registry, SourceReport};
use capisce_resolver::{Catalog, Level};

use super::finding::Finding;
use super::report::Report;
use super::status::Status;
use super::transfer::{Published, Pulled, Release, Source};

impl Report {
    /// What an update found at each source.
    pub fn updated(reports: &[SourceReport], catalog: Option<&Catalog>) -> Self {
        let each = reports.iter().flat_map(|report| events(report).into_iter().map(|event| (&report.source, event)));
        let mut findings: Vec<Finding> = each
            .map(|(source, (level, code, message))| {
                Finding::new(level, code, message, source.url()).about(source.provider())
            })
            .collect();
        findings.sort_by_key(|finding| finding.level);
        let source = |report: &SourceReport| Source {
            added: Some(report.added.iter().map(|(id, version)| Release::new(id, version)).collect()),
            ..Source::new(&report.source, Some(report.releases))
        };
        let mut report = Self::of_findings(findings, Status::Failed, catalog);
        report.sources = Some(reports.iter().map(source).collect());
        report
    }

    /// An artifact that was pushed.
    pub fn published(it: &registry::Published, catalog: Option<&Catalog>) -> Self {
        let registry::Published { reference, digest, files, previous, warnings, .. } = it.clone();
        let mut report = Self::linted(&warnings, catalog);
        report.published = Some(Published { reference, digest, files, previous });
        report
    }

    /// The report of a set, with what was pulled of it. What is missing is an error; `caveats` are at `level`.
    #[must_use]
    pub fn with_pulled(mut self, pulled: &registry::Pulled, caveats: &[String], level: Level) -> Self {
        let finding = |level, message| Finding::new(level, "incomplete-pull", message, "the pull");
        let each = pulled.missing.iter().zip(&pulled.causes);
        let missing = each
            .map(|((id, version), cause)| finding(Level::Error, format!("{id} {version}: {cause}")).about(Some(id)));
        self.findings.splice(0..0, missing.chain(caveats.iter().map(|it| finding(level, it.clone()))));
        if !pulled.missing.is_empty() {
            (self.status, self.clusterctl) = (Status::Failed, None);
        } else if !caveats.is_empty() {
            self.status = if level == Level::Error { Status::Conflict } else { Status::Warning };
        }
        self.pulled = Some(Pulled {
            releases: pulled.releases.iter().map(|it| Release::new(&it.id, &it.version)).collect(),
            missing: pulled.missing.iter().map(|(id, version)| Release::new(id, version)).collect(),
            images: pulled.images.iter().cloned().collect(),
            copies: pulled.copies.values().flatten().cloned().collect(),
        });
        self
    }
}

/// What happened at a source besides new releases: a level, a code and a message each.
pub fn events(report: &SourceReport) -> Vec<(Level, &'static str, String)> {
    let failures = report.failures.iter().map(|cause| (Level::Error, "source-failed", cause.clone()));
    let moved = report.moved.iter().map(|tag| ("tag-moved", format!("{tag} has moved: it now holds other content")));
    let vanished = report.vanished.iter().map(|tag| ("tag-vanished", format!("{tag} has vanished from the source")));
    let skipped = report.skipped.iter().map(|(tag, cause)| ("tag-skipped", format!("{tag} is skipped: {cause}")));
    failures
        .chain(moved.chain(vanished).chain(skipped).map(|(code, message)| (Level::Warning, code, message)))
        .collect()
}
