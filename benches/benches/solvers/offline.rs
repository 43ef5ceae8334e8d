//! PubGrub's `OfflineDependencyProvider`, filled with the providers that a request can reach.

use capisce_resolver::{Catalog, Request};
use pubgrub::{OfflineDependencyProvider, Ranges};

use crate::model::{Model, Need};

const ROOT: usize = usize::MAX;
/// PubGrub has no "if present", so each package has this version too. It is the highest, and so preferred.
const ABSENT: usize = usize::MAX;

fn dependencies(model: &Model, needs: &[Need]) -> Vec<(usize, Ranges<usize>)> {
    let mut ranges: Vec<(usize, Ranges<usize>)> = Vec::new();
    for &Need { set, is_required } in needs {
        let set = &model.sets[set];
        let start = if is_required { Ranges::empty() } else { Ranges::singleton(ABSENT) };
        let range = set.runs.iter().fold(start, |range, run| range.union(&Ranges::between(run.start, run.end)));
        match ranges.iter_mut().find(|(package, _)| *package == set.package) {
            Some((_, earlier)) => *earlier = earlier.intersection(&range),
            None => ranges.push((set.package, range)),
        }
    }
    ranges
}

pub(crate) fn solve(catalog: &Catalog, request: &Request) -> bool {
    let (mut model, needs) = Model::new(catalog, request);
    let mut provider = OfflineDependencyProvider::<usize, Ranges<usize>>::new();
    provider.add_dependencies(ROOT, 0_usize, dependencies(&model, &needs));
    let mut package = 0;
    while package < model.packages.len() {
        provider.add_dependencies(package, ABSENT, []);
        for candidate in 0..model.packages[package].candidates.len() {
            if let Some(needs) = model.needs(package, candidate) {
                provider.add_dependencies(package, candidate, dependencies(&model, &needs));
            }
        }
        package += 1;
    }
    pubgrub::resolve(&provider, ROOT, 0_usize).is_ok()
}
