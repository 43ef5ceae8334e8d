//! The reports of the commands that use the network.

use capisce_registry::{self as registry, SourceReport};
use capisce_resolver::{Catalog, Level};

use super::finding::Finding;
use super::report::Report;
use super::status::Status;
use super::transfer::{Published, Pulled, Release, Source};
use crate::events;

impl Report {
    /// What an update found at each source.
    pub fn updated(reports: &[SourceReport], catalog: Option<&Catalog>) -> Self {
        let mut findings = Vec::new();
        let mut sources = Vec::new();
        for report in reports {
            for event in events(report) {
                let finding = Finding::new(event.level, event.code, event.message, report.source.url());
                findings.push(finding.about(report.source.provider()));
            }
            let added = report.added.iter().map(|(id, version)| Release::new(id, version)).collect();
            sources.push(Source { added: Some(added), ..Source::new(&report.source, Some(report.releases)) });
        }
        findings.sort_by_key(|finding| finding.level);
        Self { sources: Some(sources), ..Self::of_findings(findings, Status::Failed, catalog) }
    }

    /// An artifact that was pushed.
    pub fn published(published: &registry::Published, catalog: Option<&Catalog>) -> Self {
        let registry::Published { reference, digest, files, previous, warnings, .. } = published.clone();
        let mut report = Self::linted(&warnings, catalog);
        report.published = Some(Published { reference, digest, files, previous });
        report
    }

    /// The report of a set, with what was pulled of it. What is missing is an error; `caveats` are at `level`.
    #[must_use]
    pub fn with_pulled(mut self, pulled: &registry::Pulled, caveats: &[String], level: Level) -> Self {
        let finding = |level, message| Finding::new(level, "incomplete-pull", message, "the pull");
        let mut findings = Vec::new();
        for ((id, version), cause) in pulled.missing.iter().zip(&pulled.causes) {
            findings.push(finding(Level::Error, format!("{id} {version}: {cause}")).about(Some(id)));
        }
        for caveat in caveats {
            findings.push(finding(level, caveat.clone()));
        }
        findings.append(&mut self.findings);
        self.findings = findings;
        if !pulled.missing.is_empty() {
            self.status = Status::Failed;
            self.clusterctl = None;
        } else if !caveats.is_empty() {
            self.status = if level == Level::Error { Status::Conflict } else { Status::Warning };
        }
        self.pulled = Some(Pulled {
            releases: pulled.releases.iter().map(|release| Release::new(&release.id, &release.version)).collect(),
            missing: pulled.missing.iter().map(|(id, version)| Release::new(id, version)).collect(),
            images: pulled.images.iter().cloned().collect(),
            copies: pulled.copies.values().flatten().cloned().collect(),
        });
        self
    }
}
