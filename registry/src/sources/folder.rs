//! Folders in the layout of clusterctl's local repositories: `BASE/ID/VERSION/FILE`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use capisce_catalog::format::field::digest;
use capisce_catalog::layer::{Blob, SourceRelease};
use capisce_importer::components::MAX_SIZE;
use capisce_importer::names::{Names, TEMPLATE, find};
use capisce_importer::{ComponentFacts, PublishedFiles};
use capisce_manifests::Text;
use capisce_manifests::file::read_bytes;
use capisce_resolver::{Catalog, Id, Origin};

use super::git::version_of;
use super::state::{Seen, State};
use super::{Fault, Transfer};
use crate::Source;

fn folders(path: &Path) -> Result<Vec<(String, PathBuf)>, Fault> {
    let entries =
        path.read_dir().map_err(|error| Fault::Failed(format!("{}: cannot be listed: {error}", path.display())))?;
    Ok(entries
        .flatten()
        .filter(|entry| entry.path().is_dir())
        .filter_map(|it| Some((it.file_name().into_string().ok()?, it.path())))
        .collect())
}

/// `path` is the base, or one provider's folder in it.
pub(super) fn read(
    path: &Path,
    source: &Source,
    known: &Catalog,
    before: &State,
    transfer: &Transfer,
) -> Result<State, Fault> {
    let inner = folders(path)?;
    let with_id = |(name, folder): (String, PathBuf)| Some((name.parse::<Id>().ok()?, folder));
    let providers: Vec<(Id, PathBuf)> = if inner.iter().any(|(name, _)| version_of(name).is_some()) {
        let own = source.provider().map(|id| (id.clone(), path.to_owned()));
        own.or_else(|| with_id((path.file_name()?.to_str()?.to_owned(), path.to_owned()))).into_iter().collect()
    } else {
        inner.into_iter().filter_map(with_id).collect()
    };
    let mut releases = BTreeMap::new();
    for (id, folder) in providers {
        // Any folder's name could be an add-on's, so a new one is told by its files.
        let is_addon =
            || folders(&folder).is_ok_and(|all| all.iter().any(|(_, it)| it.join("compatibility.yaml").is_file()));
        if source
            .provider()
            .map_or_else(|| id.provider_type().is_some() || known.get(&id).is_some() || is_addon(), |own| *own == id)
        {
            releases.extend(
                folders(&folder)?.into_iter().filter_map(|(name, folder)| {
                    Some((format!("{id}/{name}"), (id.clone(), version_of(&name)?, folder)))
                }),
            );
        }
    }
    if releases.is_empty() {
        return Err(Fault::Failed(format!("{} has no folder such as infrastructure-aws/v2.9.3", path.display())));
    }
    let tags: Vec<String> = releases.keys().cloned().collect();
    Ok(before.after(&tags, transfer, |tag, seen| {
        let (id, version, folder) = &releases[tag];
        let names = Names { id, version };
        let open = |names: Vec<String>| {
            find(folder, &names).map(|path| read_bytes(&path, MAX_SIZE).map(|content| (path, content))).transpose()
        };
        let files = (|| {
            Ok([
                open(names.metadata())?,
                open(names.compatibility())?,
                open(source.components_names(id, version, known))?,
                open(vec![TEMPLATE.to_owned()])?,
            ])
        })();
        let revision = digest(files.iter().flatten().flatten().map(|(_, content)| digest(content)).collect::<String>());
        let read = || files.and_then(|files| release(source, tag, &names, folder, &files)).map(|found| vec![found]);
        seen.and_then(|seen| seen.if_still(&revision)).map_or_else(|| Seen::new(&revision, read()), Ok).map(Some)
    }))
}

type File = Option<(PathBuf, Vec<u8>)>;

fn release(
    source: &Source,
    tag: &str,
    names: &Names,
    folder: &Path,
    [metadata, compatibility, components, template]: &[File; 4],
) -> Result<SourceRelease, Fault> {
    if metadata.is_none() && names.id.provider_type().is_some() {
        return Err(Fault::Unusable("it has no metadata.yaml".to_owned()));
    }
    let text = |file: &File| {
        file.as_ref()
            .map(|(path, content)| Text::read(&path.display().to_string(), content.as_slice(), MAX_SIZE))
            .transpose()
    };
    let (texts, parsed) = (
        (text(metadata)?, text(compatibility)?, text(template).ok().flatten()),
        text(components)?.as_ref().map(ComponentFacts::parse).transpose()?,
    );
    let files = PublishedFiles {
        metadata: texts.0.as_ref(),
        compatibility: texts.1.as_ref(),
        components: parsed.as_ref(),
        template: texts.2.as_ref(),
    };
    let mut found = files.read(
        names.id,
        tag,
        names.version,
        &Origin::new(source.url()).with_source(&folder.display().to_string()),
    )?;
    // clusterctl takes a path only if its folder is named after the provider.
    if let Some((path, _)) =
        components.as_ref().filter(|_| folder.parent().is_some_and(|it| it.ends_with(names.id.as_str())))
    {
        found.release = found.release.with_components_url(&path.display().to_string());
    }
    let blob = |(path, content): &(PathBuf, Vec<u8>)| Blob {
        locator: path.display().to_string(),
        size: content.len() as u64,
        digest: Some(digest(content)),
    };
    (found.files.metadata, found.files.components) = (metadata.as_ref().map(blob), components.as_ref().map(blob));
    Ok(found)
}

pub(super) fn file(blob: &Blob) -> Result<Vec<u8>, Fault> {
    blob.verified(read_bytes(Path::new(&blob.locator), MAX_SIZE)?).map_err(Fault::Failed)
}
