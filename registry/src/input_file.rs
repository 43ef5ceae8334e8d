use std::io::Read;
use std::path::Path;
use std::time::Instant;

use capisce_repository::shared::is_setting;

use crate::format::error::FileError;
use crate::format::file::Text;
use crate::format::yaml::Node;
use crate::inventory::{MAX_SIZE, helm, resources, table};
use crate::{Inventory, Lock, RequestFile, request_file};

/// Whatever `-f` may name.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub enum InputFile {
    /// A request.
    Request(RequestFile),
    /// The output of `kubectl get providers -A`, the operator's resources, or its Helm values.
    Inventory(Inventory),
    /// A lock file.
    Lock(Lock),
}

impl InputFile {
    /// Reads the file at `path`, whichever of the kinds it is.
    pub fn open(path: &Path) -> Result<Self, FileError> {
        Ok(match Self::parse(Text::open(path, MAX_SIZE)?, None)? {
            Self::Request(file) => Self::Request(file.relative_to(path)),
            other => other,
        })
    }

    /// Reads at most 16 MiB. `name` stands for them in errors.
    pub fn read(name: &str, reader: impl Read) -> Result<Self, FileError> {
        Self::parse(Text::read(name, reader, MAX_SIZE)?, None)
    }

    /// The same, but gives up with an error once `deadline` has passed.
    pub fn read_until(name: &str, reader: impl Read, deadline: Instant) -> Result<Self, FileError> {
        Self::parse(Text::read(name, reader, MAX_SIZE)?, Some(deadline))
    }

    /// Reads several files about one cluster, each with its name. None may be a request or a lock file.
    pub fn read_all<'n>(files: impl IntoIterator<Item = (&'n str, impl Read)>) -> Result<Self, FileError> {
        let (mut all, mut last) = (Inventory::default(), Text { name: String::new(), content: String::new() });
        for (name, reader) in files {
            last = Text::read(name, reader, MAX_SIZE)?;
            match Self::parse_part(&mut last, None)? {
                Self::Inventory(one) => all.merge(one, &last)?,
                Self::Request(_) | Self::Lock(_) => {
                    return Err(last.error("is a request or a lock file, which must be the only file"));
                }
            }
        }
        all.or_no_provider(&last).map(Self::Inventory)
    }

    fn parse(mut file: Text, deadline: Option<Instant>) -> Result<Self, FileError> {
        match Self::parse_part(&mut file, deadline)? {
            Self::Inventory(inventory) => inventory.or_no_provider(&file).map(Self::Inventory),
            other => Ok(other),
        }
    }

    fn parse_part(file: &mut Text, deadline: Option<Instant>) -> Result<Self, FileError> {
        table::blank_warnings(file);
        let documents = file.nodes();
        match Kind::of(file, documents.as_deref().unwrap_or_default())? {
            Kind::Table => table::read(file).map(Self::Inventory),
            Kind::Lock => Lock::parse(file).map(Self::Lock),
            Kind::Resources => resources::read(file, &documents?, deadline).map(Self::Inventory),
            Kind::HelmValues => helm::read(file, &documents?, deadline).map(Self::Inventory),
            Kind::Request => RequestFile::parse(file, &documents?).map(Self::Request),
        }
    }
}

enum Kind {
    Table,
    Lock,
    Resources,
    HelmValues,
    Request,
}

impl Kind {
    /// A file's kind is told by its keys. A file that is not YAML has no `documents`.
    ///
    /// A request and the chart's values share the keys for providers, and a file with no others means the same set
    /// either way. The reader of each kind refuses or reports any key that it does not know.
    fn of(file: &Text, documents: &[Node]) -> Result<Self, FileError> {
        let entries = || documents.iter().flat_map(Node::items).flat_map(Node::entries);
        let find = |is_wanted: &dyn Fn(&str) -> bool| entries().map(|(key, _)| key).find(|key| is_wanted(key.value()));
        let of_request = find(&|key| request_file::is_key(key) && !helm::is_provider_key(key));
        Ok(match (of_request, find(&is_setting)) {
            _ if find(&|key| key == "locked").is_some() => Self::Lock,
            _ if find(&|key| key == "kind" || key == "items").is_some() => Self::Resources,
            (Some(key), Some(setting)) => {
                let cause = format!(
                    "`{}` is a key of a request, and `{}` one of the operator's Helm values; a file is one or the other",
                    key.value(),
                    setting.value()
                );
                return Err(file.error(cause).at(key.position()));
            }
            (None, Some(_)) => Self::HelmValues,
            (None, None) if entries().any(|(key, value)| helm::is_in_charts_form(file, key.value(), value)) => {
                Self::HelmValues
            }
            (None, None) if find(&helm::is_provider_key).is_none() && table::is_table(file) => Self::Table,
            (_, None) => Self::Request,
        })
    }
}
