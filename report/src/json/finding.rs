use capisce_repository::{Located, Standing};
use capisce_resolver::{self as resolver, Sentence};
use serde::Serialize;

use crate::with_flags;

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub(super) struct Finding {
    pub(super) level: Level,
    /// The kind of rule, such as `api-not-served`, or `invalid-input` or `unknown-provider`.
    code: &'static str,
    /// The provider that it is about, then what that relates to.
    subjects: Vec<String>,
    /// For people; the wording may change.
    message: String,
    /// A link, or the place that it was derived from.
    source: String,
    /// The id of the rule, if people stated one.
    #[serde(skip_serializing_if = "Option::is_none")]
    rule: Option<String>,
    /// Whether it is a fault that has a way round, or a doubt. Such a warning never changes what is chosen.
    #[serde(skip_serializing_if = "Option::is_none")]
    defect: Option<bool>,
    /// What to do about it short of taking another release.
    #[serde(skip_serializing_if = "Option::is_none")]
    workaround: Option<String>,
    /// The first later release of the first subject that does not have the fault.
    #[serde(skip_serializing_if = "Option::is_none")]
    fixed_in: Option<String>,
    /// The step of the plan that it belongs to, counted from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    step: Option<usize>,
    /// The line to edit, where it comes from a repository.
    #[serde(skip_serializing_if = "Option::is_none")]
    location: Option<Location>,
    /// Whether the revision of `--base` has it too, so that it fails nothing.
    #[serde(skip_serializing_if = "Option::is_none")]
    old: Option<bool>,
    /// Whether `--ignore` names it, so that it fails nothing.
    #[serde(skip_serializing_if = "Option::is_none")]
    ignored: Option<bool>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(super) struct Location {
    /// From the folder that was given, with `/`.
    file: String,
    /// Counted from 1.
    line: usize,
}

impl From<&capisce_repository::Location> for Location {
    fn from(it: &capisce_repository::Location) -> Self {
        Self { file: it.file.clone(), line: it.line }
    }
}

impl From<&Located> for Finding {
    fn from(it: &Located) -> Self {
        let [old, ignored] =
            [Standing::Old, Standing::Ignored].map(|standing| (it.standing == standing).then_some(true));
        Self { location: it.location.as_ref().map(Location::from), old, ignored, ..Self::from(&it.finding) }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(super) enum Level {
    Error,
    Warning,
    Note,
}

impl From<resolver::Level> for Level {
    fn from(level: resolver::Level) -> Self {
        match level {
            resolver::Level::Error => Self::Error,
            resolver::Level::Warning => Self::Warning,
            resolver::Level::Note => Self::Note,
        }
    }
}

impl Finding {
    pub(super) fn new(level: resolver::Level, code: &'static str, message: String, source: &str) -> Self {
        Self {
            level: level.into(),
            code,
            subjects: Vec::new(),
            message,
            source: source.to_owned(),
            rule: None,
            defect: None,
            workaround: None,
            fixed_in: None,
            step: None,
            location: None,
            old: None,
            ignored: None,
        }
    }

    pub(super) fn about(self, subjects: impl IntoIterator<Item = impl ToString>) -> Self {
        Self { subjects: subjects.into_iter().map(|it| it.to_string()).collect(), ..self }
    }
}

impl From<&resolver::Finding> for Finding {
    fn from(it: &resolver::Finding) -> Self {
        let finding = Self::new(it.level(), it.code().as_str(), with_flags(it.sentence()).to_string(), it.source());
        Self {
            rule: it.rule().map(str::to_owned),
            defect: it.is_defect().then_some(true),
            workaround: it.workaround().map(str::to_owned),
            fixed_in: it.fixed_in().map(ToString::to_string),
            step: it.step(),
            ..finding.about(it.subjects())
        }
    }
}

pub(super) fn texts<'a>(sentences: impl IntoIterator<Item = &'a Sentence>) -> Vec<String> {
    sentences.into_iter().map(|it| with_flags(it).to_string()).collect()
}
