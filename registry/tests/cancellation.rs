//! A request that is cancelled, at whichever moment, ends without a wrong answer.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use capisce_registry::RequestFile;
use capisce_resolver::{Catalog, Error, Request, check, pick, resolve, upgrade};

type Run = fn(&Catalog, &Request) -> Option<Error>;

#[test]
fn gives_no_answer_and_stops_asking() {
    let cases: [(Run, &str); 5] = [
        (|catalog, request| pick(catalog, request).err(), "infrastructure: proxmox\nkubernetesVersion: 1.99"),
        (
            |catalog, request| resolve(catalog, request).err(),
            "infrastructure: proxmox\ncapability: cni\ndeny: core:v1.12",
        ),
        (
            |catalog, request| resolve(catalog, request).err(),
            "core: v1.10.6\ninfrastructure: vsphere:v1.14.0\nkubernetesVersion: 1.34\nstrict: true",
        ),
        (|catalog, request| check(catalog, request).err(), "core: v1.10.6\ninfrastructure: vsphere:v1.14.0"),
        (
            |catalog, request| upgrade(catalog, request).err(),
            "installed: [cluster-api:v1.5.3, infrastructure-aws:v2.2.4]\ndeny: aws:v2.9",
        ),
    ];
    let catalog = capisce_registry::builtin();
    for (run, yaml) in cases {
        let request = RequestFile::read("request", yaml.as_bytes()).unwrap().request().clone();
        let cancelled_at = |last: usize| {
            let asked = Arc::new(AtomicUsize::new(0));
            let counter = Arc::clone(&asked);
            let error = run(
                &catalog,
                &request.clone().with_cancellation(move || counter.fetch_add(1, Ordering::Relaxed) == last),
            );
            (matches!(error, Some(Error::Cancelled)), asked.load(Ordering::Relaxed))
        };
        let (is_cancelled, all) = cancelled_at(usize::MAX);
        assert!(!is_cancelled && all > 0, "{yaml}");
        for last in (0..all).step_by(all / 150 + 1) {
            assert_eq!(cancelled_at(last), (true, last + 1), "{yaml}");
        }
    }
}
