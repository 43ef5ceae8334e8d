use std::borrow::Cow;

use capisce_registry::{self as registry, Diagnostic, SourceReport};
use capisce_resolver::{Catalog, Id, Version};
use serde::Serialize;

use super::{Finding, Level, Report, Status};

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub(super) struct Source {
    url: String,
    provider: Option<String>,
    plain_http: bool,
    /// Whether only signed artifacts are taken.
    signed: bool,
    /// How many releases the index has from it; null until it has been read.
    releases: Option<usize>,
    /// For `update`, the releases that are new. Tags that moved, vanished or were skipped are findings.
    #[serde(skip_serializing_if = "Option::is_none")]
    added: Option<Vec<Release>>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
struct Release {
    id: String,
    version: String,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct Published {
    reference: String,
    digest: String,
    files: Vec<String>,
    /// The digest that the tag had before.
    previous: Option<String>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct Pulled {
    releases: Vec<Release>,
    /// The releases that no source has the files of.
    missing: Vec<Release>,
    images: Vec<String>,
}

impl Release {
    fn new(id: &Id, version: &Version) -> Self {
        Self { id: id.to_string(), version: version.to_string() }
    }
}

impl Source {
    fn new(source: &registry::Source, releases: Option<usize>) -> Self {
        let provider = source.provider().map(ToString::to_string);
        Self {
            url: source.url().to_owned(),
            provider,
            plain_http: source.is_plain_http(),
            signed: source.has_key(),
            releases,
            added: None,
        }
    }
}

impl<'a> Report<'a> {
    /// With the status of the worst finding; `on_error` is that of an error.
    fn of_findings(findings: Vec<Finding<'a>>, on_error: Status, catalog: Option<&Catalog>) -> Self {
        let status = match findings.iter().map(|finding| finding.level).min() {
            Some(Level::Error) => on_error,
            Some(Level::Warning) => Status::Warning,
            _ => Status::Ok,
        };
        Self { findings, ..Self::new(status, catalog) }
    }

    pub(crate) fn sources(sources: &[registry::Configured]) -> Self {
        Self {
            sources: Some(sources.iter().map(|it| Source::new(&it.source, it.releases)).collect()),
            ..Self::new(Status::Ok, None)
        }
    }

    pub(crate) fn updated(reports: &[SourceReport], catalog: Option<&Catalog>) -> Self {
        let findings = reports.iter().flat_map(|report| {
            events(report).into_iter().map(|(level, code, message)| Finding {
                level: level.into(),
                code,
                subjects: report.source.provider().iter().map(ToString::to_string).collect(),
                message: message.into(),
                source: report.source.url().to_owned().into(),
                rule: None,
            })
        });
        let source = |report: &SourceReport| Source {
            added: Some(report.added.iter().map(|(id, version)| Release::new(id, version)).collect()),
            ..Source::new(&report.source, Some(report.releases))
        };
        let mut findings: Vec<Finding> = findings.collect();
        findings.sort_by_key(|finding| finding.level);
        Self {
            sources: Some(reports.iter().map(source).collect()),
            ..Self::of_findings(findings, Status::Failed, catalog)
        }
    }

    pub(crate) fn linted(diagnostics: &[Diagnostic], catalog: Option<&Catalog>) -> Self {
        let finding = |it: &Diagnostic| {
            let line = it.place().position().map(|(line, column)| format!(":{line}:{column}")).unwrap_or_default();
            let source = format!("{}{line}", it.place().file());
            Finding {
                level: it.level().into(),
                code: it.code(),
                subjects: Cow::default(),
                message: it.to_string().into(),
                source: source.into(),
                rule: None,
            }
        };
        Self::of_findings(diagnostics.iter().map(finding).collect(), Status::Conflict, catalog)
    }

    pub(crate) fn published(it: &registry::Published, catalog: Option<&Catalog>) -> Self {
        let published = Published {
            reference: it.reference.clone(),
            digest: it.digest.clone(),
            files: it.files.clone(),
            previous: it.previous.clone(),
        };
        Self { published: Some(published), ..Self::linted(&it.warnings, catalog) }
    }

    /// The report of a set, with what was pulled of it and the command that installs from there.
    pub(crate) fn with_pulled(
        mut self,
        pulled: &registry::Pulled,
        warnings: &[String],
        is_refused: bool,
        command: &[String],
    ) -> Self {
        let level = if is_refused { Level::Error } else { Level::Warning };
        let finding = |message: &String| Finding {
            level,
            code: "incomplete-pull",
            subjects: Cow::default(),
            message: message.clone().into(),
            source: "the index".into(),
            rule: None,
        };
        self.findings.splice(0..0, warnings.iter().map(finding));
        if !warnings.is_empty() {
            self.status = if is_refused { Status::Conflict } else { Status::Warning };
        }
        if let Some(clusterctl) = &mut self.clusterctl {
            (clusterctl.command, clusterctl.config) = (command.join(" "), None);
        }
        self.pulled = Some(Pulled {
            releases: pulled.releases.iter().map(|it| Release::new(&it.id, &it.version)).collect(),
            missing: pulled.missing.iter().map(|(id, version)| Release::new(id, version)).collect(),
            images: pulled.images.iter().cloned().collect(),
        });
        self
    }
}

/// What happened at a source besides new releases: a level, a code and a message each.
pub(crate) fn events(report: &SourceReport) -> Vec<(capisce_resolver::Level, &'static str, String)> {
    let failures = report.failures.iter().map(|cause| (capisce_resolver::Level::Error, "source-failed", cause.clone()));
    let moved = report.moved.iter().map(|tag| {
        (capisce_resolver::Level::Warning, "tag-moved", format!("{tag} has moved: it now holds other content"))
    });
    let vanished = report
        .vanished
        .iter()
        .map(|tag| (capisce_resolver::Level::Warning, "tag-vanished", format!("{tag} has vanished from the source")));
    let skipped = report
        .skipped
        .iter()
        .map(|(tag, cause)| (capisce_resolver::Level::Warning, "tag-skipped", format!("{tag} is skipped: {cause}")));
    failures.chain(moved).chain(vanished).chain(skipped).collect()
}
