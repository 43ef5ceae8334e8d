//! A chain of requirements far longer than any real one.

use capisce_resolver::{
    Assertion, Catalog, Entry, Error, Id, Relation, Release, Request, Rule, Target, Verb, Version, VersionRange,
    VersionSpec, resolve,
};

const DEPTH: usize = 1000;

fn link(position: usize) -> Id {
    format!("addon-link{position}").parse().unwrap()
}

/// Each link requires the next, and the last requires core v1.2.
fn chain() -> Catalog {
    let release = |minor| Release::new(Version::new(1, minor, 0)).with_contract("v1beta1".parse().unwrap());
    let core = Catalog::new().with_entry(Entry::new(Id::core()).with_releases([release(1), release(2)]));
    (1..=DEPTH).fold(core, |catalog, position| {
        let (next, range) = if position < DEPTH {
            (link(position + 1), VersionRange::any())
        } else {
            (Id::core(), "1.2".parse().unwrap())
        };
        let rule = Rule::new("next", Assertion::Relates(Relation::new(Verb::Requires, Target::Entry(next), range)));
        catalog.with_entry(Entry::new(link(position)).with_releases([release(0)]).with_rules([rule]))
    })
}

#[test]
fn is_solved_and_explained_in_few_words_on_a_small_stack() {
    let run = || {
        let (catalog, request) = (chain(), Request::new().with_provider(link(1), VersionSpec::Any));
        assert_eq!(resolve(&catalog, &request).unwrap().providers().len(), DEPTH + 1);
        let Err(Error::Conflict(conflict)) =
            resolve(&catalog, &request.with_provider(Id::core(), "v1.1.0".parse().unwrap()))
        else {
            panic!("the last link rules this core out");
        };
        assert_eq!(
            conflict.to_string(),
            "addon-link1 does not work with cluster-api v1.1.0\n\
             addon-link1 v1.0.0 requires addon-link2.\n\
             addon-link2 v1.0.0 requires addon-link3.\n\
             The chain goes on through 996 more rules, from addon-link3 to addon-link998.\n\
             addon-link999 v1.0.0 requires addon-link1000.\n\
             addon-link1000 v1.0.0 works only with cluster-api v1.2.0, and you asked for v1.1.0.\n\
             clusterctl would accept such a set: it compares only contracts."
        );
        assert_eq!(conflict.causes()[0].statements().len(), DEPTH + 2, "the data is not shortened");
        assert_eq!(conflict.fixes()[0].summary(), "move cluster-api to v1.2.0");
    };
    std::thread::Builder::new().stack_size(128 * 1024).spawn(run).unwrap().join().unwrap();
}
