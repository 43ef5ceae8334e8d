//! `metadata.yaml`, which maps each series to a contract.

use capisce_manifests::yaml::Author;
use capisce_manifests::{FileError, MIB, Node, ScalarType, Text};
use capisce_resolver::{Contract, Series};

/// The size of the largest `metadata.yaml` that is read.
pub const MAX_SIZE: u64 = MIB;

pub(crate) const UNREADABLE: &str = "metadata.yaml is not readable";
pub(crate) const SERIES_MISSING: &str = "its release series is missing from metadata.yaml";

/// The first document of a file, which is all that clusterctl reads. It ignores keys that it does not know.
pub(crate) struct Metadata {
    pub(crate) root: Node,
}

impl Metadata {
    /// Fails only if the file is not YAML.
    pub(crate) fn parse(file: &Text) -> Result<Self, FileError> {
        Ok(Self { root: file.documents(Author::ThirdParty)?.into_iter().next().unwrap_or_default() })
    }

    pub(crate) fn get(&self, key: &str) -> Option<&Node> {
        self.root.value_of(key)
    }

    pub(crate) fn entries(&self) -> Option<&[Node]> {
        self.get("releaseSeries").filter(|list| matches!(list, Node::List(_))).map(Node::items)
    }

    /// `None` if a number is not one, such as a quoted number. One that is left out is 0.
    pub(crate) fn series(entry: &Node) -> Option<Series> {
        let number = |key| match entry.value_of(key) {
            Some(node) => node.text().filter(|text| text.scalar_type() == ScalarType::Integer)?.parse().ok(),
            None => Some(0),
        };
        Some(Series::new(number("major")?, number("minor")?))
    }

    /// The contract of the first entry for `series`, or else the problem.
    pub(crate) fn contract(&self, series: Series) -> Result<Contract, &'static str> {
        let entries = self.entries().ok_or(UNREADABLE)?;
        let all: Vec<Series> = entries.iter().map(Self::series).collect::<Option<_>>().ok_or(UNREADABLE)?;
        let position = all.iter().position(|&other| other == series).ok_or(SERIES_MISSING)?;
        let entry = &entries[position];
        entry.get("contract").scalar().and_then(|contract| contract.parse().ok()).ok_or(UNREADABLE)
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
