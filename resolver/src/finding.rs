use std::cmp::Reverse;
use std::fmt;

use crate::judge::{Notice, Source};
use crate::{Advice, Code, Level, Sentence};

/// One thing to know about a set of providers.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Finding {
    pub(crate) code: Code,
    pub(crate) notice: Notice,
}

impl Finding {
    /// How much it matters. In a strict request, what would be a warning is an error.
    pub fn level(&self) -> Level {
        self.notice.level
    }

    /// The kind of rule.
    pub fn code(&self) -> Code {
        self.code
    }

    /// The provider that it is about, then what that relates to: an id, a type, a capability or Kubernetes.
    pub fn subjects(&self) -> &[String] {
        &self.notice.subjects
    }

    /// One sentence for people. Its wording may change.
    pub fn message(&self) -> &str {
        self.notice.message.text()
    }

    /// The [message](Self::message), with the [advice](Sentence::advice) that it gives.
    pub fn sentence(&self) -> &Sentence {
        &self.notice.message
    }

    /// A link, or the place in the catalog that it was derived from.
    pub fn source(&self) -> &str {
        self.notice.source.as_str()
    }

    /// The [source](Self::source), unless that is just the request or the catalog as a whole.
    pub fn citation(&self) -> Option<&str> {
        if let Source::Cited(source) = &self.notice.source { Some(source) } else { None }
    }

    /// The id of the rule, if people stated one.
    pub fn rule(&self) -> Option<&str> {
        self.notice.rule.as_deref()
    }

    /// Makes an error of a warning, as a strict request does.
    pub(crate) fn make_strict(&mut self) {
        if self.level() == Level::Warning {
            let message = std::mem::take(&mut self.notice.message).then(" (a warning, which ");
            self.notice.message = message.advising(Advice::Strict).then(" makes an error)");
            self.notice.level = Level::Error;
        }
    }
}

/// Puts the worst first, after making errors of warnings if `is_strict`.
pub(crate) fn rank(findings: &mut [Finding], is_strict: bool) {
    findings.iter_mut().filter(|_| is_strict).for_each(Finding::make_strict);
    findings.sort_by_key(|finding| (Reverse(finding.level()), finding.code != Code::EndOfLife));
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.level(), self.message())
    }
}
