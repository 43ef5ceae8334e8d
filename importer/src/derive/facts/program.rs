//! Where a provider's program is, so that a finding can link the file.

use crate::derive::tag::{Found, Tag};
use crate::upstream::shipped::observed_in;

pub(super) fn find(tag: &Tag) -> Found {
    let program = tag.program.as_ref().filter(|_| tag.id.provider_type().is_some())?;
    let main = program.levels().next()?.into_iter().find(|source| source.file.is_main)?;
    Some(vec![observed_in(&program.module.path(), "go.mod"), observed_in(&main.path, "main")])
}
