//! What one `resource` block of Terraform installs.

use capisce_manifests::{Node, Traced};
use hcl_edit::structure::{Block, BlockLabel};

use super::Reader;
use super::expression::{Scope, source_of};
use crate::effect::{Effect, Role};
use crate::found::Found;
use crate::helm::{Chart, Release};

const INSTALLING_TYPES: [&str; 3] = ["helm_release", "kubectl_manifest", "kubernetes_manifest"];

/// `text` is the file that `block` is in.
pub(super) fn read_resource(scope: &Scope, text: &Traced, block: &Block) {
    let count = block.body.get_attribute("count");
    let is_switched_off = count.is_some_and(|count| &*source_of(text, &count.value) == "0");
    if is_switched_off {
        return;
    }
    let resource_type = block.labels.first().map_or("", BlockLabel::as_str);
    if !INSTALLING_TYPES.contains(&resource_type) {
        return record_unknown_block(scope, text, block);
    }

    let Reader { files, catalog, .. } = scope.reader;
    let arguments = scope.attributes(text, &block.body);
    let mut found = Found::default();
    for key in ["yaml_body", "manifest"] {
        match arguments.get(key) {
            Node::Text(documents) => found.add_documents(files, documents),
            object => found.add_objects(object),
        }
    }
    if let Some(chart_name) = arguments.text_at("chart") {
        let chart = Chart::named(files, scope.folder, chart_name);
        let mut release = Release::new(chart, arguments.text_at("version"));
        if release.chart.matters(files) {
            add_values(&mut release, scope, &arguments, &mut found);
            add_settings(&mut release, scope, text, block, &arguments);
            for dynamic in block.body.get_blocks("dynamic") {
                found.gap(&source_of(text, dynamic).place(), "the values of a dynamic block are not worked out");
            }
        }
        release.render(files, catalog, &mut found);
    }
    scope.reader.found.borrow_mut().extend(found);
}

/// An item of `values` is YAML text, or the map that was passed to `yamlencode`.
fn add_values(release: &mut Release, scope: &Scope, arguments: &Node, found: &mut Found) {
    for values in arguments.get("values").items() {
        match values.text() {
            Some(yaml) => release.add_values(found.parse(scope.reader.files, yaml).as_ref()),
            None => release.add_values(Some(values)),
        }
    }
}

/// `set` is written as blocks, or as one argument with a list.
fn add_settings(release: &mut Release, scope: &Scope, text: &Traced, block: &Block, arguments: &Node) {
    let set_blocks: Vec<Node> = block.body.get_blocks("set").map(|set| scope.attributes(text, &set.body)).collect();
    release.set_each(set_blocks.iter().chain(arguments.get("set").items()));
}

/// Records a block whose meaning is not known, so that the check of a write sees any change to it.
pub(super) fn record_unknown_block(scope: &Scope, text: &Traced, block: &Block) {
    if !scope.reader.files.reads_everything() {
        return;
    }
    let labels: Vec<&str> = block.labels.iter().map(BlockLabel::as_str).collect();
    let name = format!("the {} {}", block.ident.as_str(), labels.join("."));
    let effect = Effect::new(name, scope.attributes(text, &block.body), Role::Final);
    scope.reader.found.borrow_mut().effects.push(effect);
    for nested in block.body.blocks() {
        record_unknown_block(scope, text, nested);
    }
}
