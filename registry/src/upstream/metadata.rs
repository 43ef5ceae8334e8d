//! `metadata.yaml`, which maps each series to a contract.

use capisce_resolver::{Contract, Series};

use crate::format::error::FileError;
use crate::format::file::{MIB, Text};
use crate::format::yaml::{Node, Shape};

pub(crate) const MAX_SIZE: u64 = MIB;

pub(crate) const UNREADABLE: &str = "metadata.yaml is not readable";
pub(crate) const SERIES_MISSING: &str = "its release series is missing from metadata.yaml";

/// The first document of a file, which is all that clusterctl reads. It ignores keys that it does not know.
pub(crate) struct Metadata<'t> {
    pub(crate) file: &'t Text,
    pub(crate) root: Option<Node>,
}

impl<'t> Metadata<'t> {
    /// Fails only if the file is not YAML.
    pub(crate) fn parse(file: &'t Text) -> Result<Self, FileError> {
        Ok(Self { file, root: file.foreign_yaml::<Node>()?.into_iter().next() })
    }

    pub(crate) fn get(&self, key: &str) -> Option<&Node> {
        self.root.as_ref()?.get(key)
    }

    pub(crate) fn entries(&self) -> Option<&[Node]> {
        self.get("releaseSeries").filter(|list| matches!(list.value(), Shape::List(_))).map(Node::items)
    }

    /// `None` if a number is not one, such as a quoted number. One that is left out is 0.
    pub(crate) fn series(&self, entry: &Node) -> Option<Series> {
        let number = |key| match entry.get(key) {
            Some(node) => node.scalar(self.file).filter(|_| matches!(node.value(), Shape::Typed))?.parse().ok(),
            None => Some(0),
        };
        Some(Series::new(number("major")?, number("minor")?))
    }

    /// The contract of the first entry for `series`, or else the problem.
    pub(crate) fn contract(&self, series: Series) -> Result<Contract, &'static str> {
        let entries = self.entries().ok_or(UNREADABLE)?;
        let all: Vec<Series> =
            entries.iter().map(|entry| self.series(entry)).collect::<Option<_>>().ok_or(UNREADABLE)?;
        let entry = &entries[all.iter().position(|&other| other == series).ok_or(SERIES_MISSING)?];
        entry.get("contract").and_then(|node| node.scalar(self.file)?.parse().ok()).ok_or(UNREADABLE)
    }
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use serde_json::Value;

    use super::*;

    fn contract(content: &str, version: &str) -> Result<String, &'static str> {
        let file = Text::read("metadata.yaml", content.as_bytes(), MAX_SIZE).unwrap();
        let series = version.parse::<capisce_resolver::Version>().unwrap().series();
        Metadata::parse(&file).unwrap().contract(series).map(|contract| contract.to_string())
    }

    #[test]
    fn reads_as_clusterctl_does() {
        for (entries, expected) in [
            ("[{major: 1, minor: 2, contract: a}, {major: 1, minor: 2, contract: b}]", Ok("a")),
            ("[{major: 1, minor: 2, contract: a, unknown: [1]}]", Ok("a")),
            ("[{Major: 1, minor: 2, contract: a}]", Err(SERIES_MISSING)),
            ("[{major: 1, minor: 2, contract: a}, {major: '1', minor: 3, contract: a}]", Err(UNREADABLE)),
            ("{major: 1, minor: 2, contract: a}", Err(UNREADABLE)),
        ] {
            assert_eq!(
                contract(&format!("\u{feff}releaseSeries: {entries}\r\n"), "1.2.3"),
                expected.map(str::to_owned),
                "{entries}"
            );
        }
    }

    #[test]
    #[ignore = "needs ../shared"]
    fn every_real_file_gives_the_recorded_contract_or_problem() {
        let read = |name: &str| {
            std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../shared").join(name)).unwrap()
        };
        let rows = read("facts/releases.jsonl");
        let rows = rows.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
        let mut compared = 0;
        for row in rows.filter(|row| row["metadata"].is_string() && row["seriesAddedAtRelease"].is_null()) {
            let text = |key: &str| row[key].as_str();
            let found =
                contract(&read(&format!("upstream/metadata/{}", text("metadata").unwrap())), text("version").unwrap());
            assert_eq!(
                (found.as_deref().ok(), found.as_ref().err().copied()),
                (text("contract"), text("problem")),
                "{row}"
            );
            compared += 1;
        }
        assert!(compared > 3000);
    }
}
