//! Which release of a provider can follow which, in one step.

use super::advisory::about_move;
use super::stored_version::crds_of;
use crate::judge::{Candidate, Judge};
use crate::solve::{ABSENT, Values};
use crate::{Assertion, Crd, Entry, Level, Release, Rule, Series, Version};

/// Why one release cannot directly follow another.
pub(super) enum Block<'c> {
    /// It is more series ahead than this rule allows.
    Limit(&'c Rule),
    /// Its clusterctl does not upgrade a core with the earlier contract.
    Contract(Option<&'c Rule>),
    /// It drops the version that this CRD is stored at, and the API server would refuse that.
    Storage(&'c Crd, &'c Release),
    /// The advisory in this rule forbids the move.
    Advisory(&'c Rule),
}

pub(super) struct Moves<'p, 'c> {
    judge: &'p Judge<'c>,
    entry: &'c Entry,
    candidates: &'p [Candidate<'c>],
    /// For each candidate, its place among the provider's series, its limit and its CRDs.
    facts: Vec<(usize, Option<Limit<'c>>, Option<&'c Release>)>,
    forbids_some: bool,
}

/// How many series one step may advance, and the rule that says so.
type Limit<'c> = (u32, &'c Rule);

/// The strictest limit on a step from, to or across this version.
pub(super) fn series_limit<'c>(entry: &'c Entry, version: &Version) -> Option<Limit<'c>> {
    let limits = entry.stating(version, |it| if let Assertion::UpgradeLimit(it) = it { Some(*it) } else { None });
    limits.map(|(rule, limit)| (limit, rule)).min_by_key(|&(limit, _)| limit)
}

/// Whether `rule` is an advisory that makes an error of some moves in any set.
fn forbids(rule: &Rule) -> bool {
    rule.advised_level() == Level::Error && rule.advisory().is_some_and(|it| it.from.is_some() && it.pairing.is_none())
}

impl<'p, 'c> Moves<'p, 'c> {
    pub(super) fn new(judge: &'p Judge<'c>, entry: &'c Entry, candidates: &'p [Candidate<'c>]) -> Self {
        let stable = entry.releases().iter().map(Release::version).filter(|version| !version.is_pre_release());
        let mut series: Vec<Series> =
            stable.chain(candidates.iter().map(|it| &it.version)).map(Version::series).collect();
        series.sort_unstable();
        series.dedup();
        let facts = candidates.iter().map(|candidate| {
            let limit = series_limit(entry, &candidate.version);
            (series.partition_point(|&it| it < candidate.version.series()), limit, crds_of(entry, candidate))
        });
        let forbids_some = entry.rules().iter().any(forbids);
        Self { judge, entry, candidates, facts: facts.collect(), forbids_some }
    }

    /// `from` and `to` are values of candidates, and `from` is the lower.
    pub(super) fn block(&self, from: usize, to: usize) -> Option<Block<'c>> {
        let ((first, _, old), (last, _, new)) = (self.facts[from - 1], self.facts[to - 1]);
        let limit = self.facts[from - 1..to].iter().filter_map(|&(_, limit, _)| limit).min_by_key(|&(limit, _)| limit);
        if let Some((_, rule)) = limit.filter(|&(limit, _)| last - first > limit as usize) {
            return Some(Block::Limit(rule));
        }
        let [before, after] = [from, to].map(|value| &self.candidates[value - 1]);
        if let Some(contract) =
            before.contract().filter(|&it| self.entry.id().is_core() && after.contract().is_some_and(|own| own != it))
        {
            let sources = |it: &'c Assertion| if let Assertion::UpgradesFrom(all) = it { Some(all) } else { None };
            match self.entry.stating(&after.version, sources).next() {
                Some((rule, all)) if !all.contains(contract) => return Some(Block::Contract(Some(rule))),
                None if self.judge.admitted(&after.version).all(|(_, it)| it != contract) => {
                    return Some(Block::Contract(None));
                }
                _ => {}
            }
        }
        if self.forbids_some
            && let Some(rule) = about_move(self.entry, &before.version, &after.version).find(|it| forbids(it))
        {
            return Some(Block::Advisory(rule));
        }
        let (old, new) = (old?.crds()?, new?);
        let crds = new.crds().filter(|&crds| !std::ptr::eq(crds, old))?;
        let is_dropped = |crd: &&Crd| {
            crds.iter().any(|it| it.name() == crd.name() && it.lists().all(|version| version != crd.stores()))
        };
        old.iter().find(is_dropped).map(|crd| Block::Storage(crd, new))
    }

    /// For each value, the values that it can have after one step, itself among them.
    pub(super) fn successors(&self) -> Vec<Values> {
        let last = self.candidates.len();
        let after = |from: usize| {
            (from..=last).filter(|&to| from == ABSENT || from == to || self.block(from, to).is_none()).collect()
        };
        (ABSENT..=last).map(after).collect()
    }
}
