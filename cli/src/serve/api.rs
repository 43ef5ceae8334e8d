//! The commands behind the routes. Each returns what `-o json` prints.

use std::time::Instant;

use capisce_report::Report;
use capisce_repository::InputFile;
use capisce_resolver::Date;
use clap::ValueEnum;

use super::current::Snapshot;
use crate::args::{ClusterArgs, Columns, Options};
use crate::command::{advisories, browse, judge, upgrade};
use crate::failure::Failure;
use crate::input::{Input, Reading};
use crate::matrix::Table;
use crate::output::Format;

#[derive(Clone, Copy)]
pub(super) enum Question {
    Resolve,
    Check,
    Upgrade,
    /// What the body amounts to, as a request file.
    Read,
}

pub(super) fn ask(
    question: Question,
    body: &[u8],
    options: &Options,
    snapshot: &Snapshot,
    as_of: Option<Date>,
    deadline: Instant,
) -> Result<String, Failure> {
    let opened = match InputFile::read_until("the body", body, deadline) {
        Err(_) if Instant::now() > deadline => return Err(Failure::timeout()),
        other => other?,
    };
    if let InputFile::Request(file) = &opened {
        if file.catalog().is_some() {
            return Err(Failure::usage("`catalog` names a file, which a request cannot have the server read"));
        }
        file.output(|name| {
            Format::parse(name)
                .ok()
                .filter(|it| *it == Format::Json)
                .ok_or("the server answers only in JSON".to_owned())
        })?;
    }
    let none = ClusterArgs::default();
    let reading = match question {
        Question::Resolve => Reading::Request,
        Question::Check | Question::Read => Reading::Set(&none),
        Question::Upgrade => Reading::Start(&none),
    };
    let mut input = Input::posted(opened, reading, options, snapshot.catalog.clone(), snapshot.path.clone(), as_of)?;
    input.request = input.request.with_cancellation(move || Instant::now() > deadline);
    let output = match question {
        Question::Resolve => {
            judge::resolved(&input, capisce_resolver::resolve(&input.catalog, &input.request), Format::Json)
        }
        Question::Check => judge::checked(input, Format::Json),
        Question::Upgrade => upgrade::planned(&input, Format::Json),
        Question::Read => return Ok(Report::request(&input.request, &input.invocation(&[]), &input.catalog).to_json()),
    };
    Ok(output?.stdout)
}

pub(super) fn providers(snapshot: &Snapshot) -> String {
    browse::listed(&snapshot.catalog, None, Format::Json).stdout
}

pub(super) fn provider(snapshot: &Snapshot, entry: &str) -> Result<String, Failure> {
    Ok(browse::shown(&snapshot.catalog, entry, Format::Json)?.stdout)
}

pub(super) fn matrix(snapshot: &Snapshot, entry: &str, against: Option<&str>) -> Result<String, Failure> {
    let unknown = |_| Failure::usage("`against` takes `core`, `kubernetes` or `management-kubernetes`");
    let columns = against.map(|name| Columns::from_str(name, true)).transpose().map_err(unknown)?;
    Ok(Table::new(&snapshot.catalog, entry, columns)?.report(&snapshot.catalog).to_json())
}

pub(super) fn advisories(snapshot: &Snapshot, id: Option<&str>, search: Option<&str>) -> Result<String, Failure> {
    Ok(advisories::listed(&snapshot.catalog, id, search, Format::Json)?.stdout)
}
