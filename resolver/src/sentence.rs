use std::fmt;
use std::ops::Range;

/// A setting or an action that a sentence points its reader to. Each front end has its own name for it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Advice {
    /// [`Request::with_strict`](crate::Request::with_strict).
    Strict,
    /// [`Request::with_pre_releases`](crate::Request::with_pre_releases).
    PreReleases,
    /// Reading the providers' repositories again.
    UpdateCatalog,
    /// The export that makes kubeadm leave out an add-on.
    KubeadmPatch,
    /// Fetching releases into a local repository for clusterctl.
    Pull,
    /// Reading what is installed from the cluster itself.
    ReadCluster,
    /// [`Request::with_tested_only`](crate::Request::with_tested_only).
    TestedOnly,
}

impl fmt::Display for Advice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Strict => "strict mode",
            Self::PreReleases => "pre-release mode",
            Self::UpdateCatalog => "an update",
            Self::KubeadmPatch => "the kubeadm export",
            Self::Pull => "a pull",
            Self::ReadCluster => "the cluster's own inventory",
            Self::TestedOnly => "the request",
        })
    }
}

/// One sentence for people, with the source of each fact in it.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Sentence {
    text: String,
    citations: Vec<(usize, String)>,
    advice: Vec<(Range<usize>, Advice)>,
}

impl Sentence {
    /// The words, without citation marks. They may change between releases.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Each source, with the byte offset in the text at which the fact that it supports ends.
    pub fn citations(&self) -> impl Iterator<Item = (usize, &str)> {
        self.citations.iter().map(|(offset, source)| (*offset, source.as_str()))
    }

    /// The settings and actions that the sentence mentions.
    pub fn advice(&self) -> impl Iterator<Item = Advice> {
        self.advice.iter().map(|&(_, advice)| advice)
    }

    /// The sentence with your own name for each piece of advice. Where `name` gives none, the usual one stays.
    #[must_use]
    pub fn naming_advice<'n>(&self, name: impl Fn(Advice) -> Option<&'n str>) -> Self {
        let mut named = self.clone();
        for position in 0..named.advice.len() {
            let (span, advice) = named.advice[position].clone();
            let Some(name) = name(advice) else { continue };
            named.text.replace_range(span.clone(), name);
            let ends = named.advice.iter_mut().flat_map(|(span, _)| [&mut span.start, &mut span.end]);
            for offset in named.citations.iter_mut().map(|(offset, _)| offset).chain(ends) {
                if *offset >= span.end {
                    *offset = *offset - span.len() + name.len();
                }
            }
        }
        named
    }

    pub(crate) fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    pub(crate) fn then(mut self, text: impl AsRef<str>) -> Self {
        self.text.push_str(text.as_ref());
        self
    }

    pub(crate) fn advising(self, advice: Advice) -> Self {
        let start = self.text.len();
        let mut longer = self.then(advice.to_string());
        longer.advice.push((start..longer.text.len(), advice));
        longer
    }

    pub(crate) fn followed_by(mut self, rest: Self) -> Self {
        let start = self.text.len();
        self.citations.extend(rest.citations.into_iter().map(|(offset, source)| (start + offset, source)));
        self.advice
            .extend(rest.advice.into_iter().map(|(span, advice)| (start + span.start..start + span.end, advice)));
        self.then(rest.text)
    }

    pub(crate) fn citing(mut self, sources: impl IntoIterator<Item = String>) -> Self {
        for source in sources {
            let citation = (self.text.len(), source);
            if !self.citations.contains(&citation) {
                self.citations.push(citation);
            }
        }
        self
    }

    /// The words as a finding has them, without a full stop or citations, and the first source that they cite.
    pub(crate) fn into_message(mut self) -> (Self, Option<String>) {
        self.text.truncate(self.text.trim_end_matches('.').len());
        let source = std::mem::take(&mut self.citations).into_iter().next().map(|(_, source)| source);
        (self, source)
    }
}

impl From<String> for Sentence {
    fn from(text: String) -> Self {
        Self::new(text)
    }
}

impl fmt::Display for Sentence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

#[test]
fn naming_advice_keeps_each_citation_behind_its_fact() {
    let sentence = Sentence::new("Use ").advising(Advice::Strict).then(" or ").advising(Advice::Pull).then(" now");
    let named =
        sentence.citing(["a link".to_owned()]).naming_advice(|advice| (advice == Advice::Strict).then_some("-s"));
    assert_eq!((named.text(), named.citations().next()), ("Use -s or a pull now", Some((20, "a link"))));
    assert_eq!(named.naming_advice(|_| Some("this")).text(), "Use this or this now");
}
