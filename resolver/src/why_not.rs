use crate::explain::held_back::{follows_core, is_tested, no_less_tested, stands_against};
use crate::explain::no_release::needs_a_pin;
use crate::request::Mode;
use crate::resolve::solution;
use crate::solve::{Problem, Values};
use crate::validate::validate;
use crate::{Catalog, Conflict, Error, Id, InvalidRequest, Request, Sentence, Solution, Version, VersionSpec};

/// Why a release is not chosen, and what choosing it would take.
#[derive(Debug, Clone)]
pub struct WhyNot {
    reasons: Vec<Sentence>,
    without: Option<Solution>,
    request: Request,
    with: Result<Solution, Box<Conflict>>,
}

impl WhyNot {
    /// Why the release is passed over, beyond any conflict that pinning it causes. Empty if it is chosen.
    pub fn reasons(&self) -> &[Sentence] {
        &self.reasons
    }

    /// What the request gives as it stands; `None` if that is a conflict.
    pub fn without(&self) -> Option<&Solution> {
        self.without.as_ref()
    }

    /// The request with the release pinned.
    pub fn request(&self) -> &Request {
        &self.request
    }

    /// What that request gives. The fixes of a conflict all keep the release.
    pub fn with(&self) -> Result<&Solution, &Conflict> {
        self.with.as_ref().map_err(AsRef::as_ref)
    }
}

/// Says why [`resolve`](crate::resolve()) does not choose `version` of the provider `id` for `request`.
///
/// Where `version` is a range, the answer is about the release that pinning that range would give.
pub fn why_not(catalog: &Catalog, request: &Request, id: &Id, version: &VersionSpec) -> Result<WhyNot, Error> {
    let is_bundled = catalog.get(id).is_some_and(|entry| entry.bundling().is_some());
    if is_bundled {
        return Err(InvalidRequest::NoVersionToChoose(id.clone()).into());
    }
    let version = if *version == VersionSpec::Any { &VersionSpec::Latest } else { version };
    let pinned = request.clone().with_provider(id.clone(), version.clone());
    validate(catalog, &pinned, Mode::Resolve)?;
    let with = solution(Problem::new(catalog, &pinned, Mode::Resolve))
        .map_err(|problem| Box::new(Conflict::new(*problem, Mode::Resolve, Some(id))));
    let without = solution(Problem::new(catalog, request, Mode::Resolve)).ok();
    let wanted = with.as_ref().ok().and_then(|solution| solution.version_of(id));
    let reasons = wanted.map(|wanted| reasons(catalog, request, id, wanted)).unwrap_or_default();
    Error::unless_cancelled(request, Ok(WhyNot { reasons, without, request: pinned, with }))
}

fn reasons(catalog: &Catalog, request: &Request, id: &Id, wanted: &Version) -> Vec<Sentence> {
    let mut problem = Problem::new(catalog, request, Mode::Resolve);
    let Some(answer) = problem.best() else {
        return vec![Sentence::new("The request has a conflict as it stands, which this pin removes.")];
    };
    let chosen = problem
        .position(id)
        .and_then(|position| Some((position, problem.packages[position].candidate(answer.assignment[position])?)));
    let Some((position, chosen)) = chosen.map(|(position, candidate)| (position, &candidate.version)) else {
        return vec![Sentence::new(format!("Nothing in the request calls for {id}."))];
    };
    let package = &problem.packages[position];
    let is_asked_for = |spec: &VersionSpec| match spec {
        VersionSpec::Any => true,
        VersionSpec::Range(range) => range.contains(wanted),
        VersionSpec::Exact(_) | VersionSpec::Latest => false,
    };
    let plain = match (request.provider(id), package.value_of(wanted), package.entry.release(wanted)) {
        _ if chosen == wanted => return Vec::new(),
        _ if package.follows_core => follows_core(),
        (Some(spec), ..) if !is_asked_for(spec) => Sentence::new(format!("You asked for {spec}.")),
        (_, None, Some(tag)) => needs_a_pin(package.entry, tag).then("."),
        (_, None, None) => Sentence::new(format!("{wanted} is not in the catalog, so it needs a pin.")),
        (_, Some(value), _)
            if no_less_tested(package, &Values::only(value), answer.assignment[position]).is_empty() =>
        {
            is_tested(&problem, package, chosen)
        }
        _ if wanted < chosen => Sentence::new(format!("{chosen} is newer, and fits too.")),
        (_, Some(value), _) => return stands_against(&mut problem, &answer, position, Values::only(value)),
    };
    vec![plain]
}
