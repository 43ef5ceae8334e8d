//! Reads what a Terraform module installs with `helm_release`, and with the resources that apply a manifest.

mod expression;
mod resource;

use std::cell::RefCell;
use std::collections::HashMap;

use capisce_manifests::{Node, Traced, paths};
use capisce_resolver::Catalog;
use hcl_edit::structure::{Block, Body};

use crate::files::Files;
use crate::found::Found;
use expression::{Scope, inputs_from};

/// How deep locals may refer to each other, and modules lie within modules.
const MAX_NESTING: usize = 16;

pub(crate) fn is_terraform_source(path: &str) -> bool {
    paths::has_extension(path, &["tf", "tofu"])
}

/// Whether Terraform reads this file of variables without a `-var-file`.
pub(crate) fn is_loaded_automatically(path: &str) -> bool {
    paths::name(path) == "terraform.tfvars" || path.ends_with(".auto.tfvars")
}

/// What the root module in `folder` installs. `var_file` is one more file of variables, as `-var-file` names it.
pub(crate) fn read_terraform(files: &Files, catalog: &Catalog, folder: &str, var_file: Option<&str>) -> Found {
    let reader = Reader { files, catalog, found: RefCell::default() };
    let inputs = reader.root_inputs(folder, var_file);
    reader.read_module(folder, inputs, &[]);
    reader.found.into_inner()
}

/// A parsed file, with the text that its spans point into.
struct HclFile {
    text: Traced,
    body: Body,
}

/// Each top-level block of `kind`, with the text of its file.
fn blocks<'s>(sources: &'s [HclFile], kind: &'static str) -> impl Iterator<Item = (&'s Traced, &'s Block)> {
    sources.iter().flat_map(move |file| file.body.get_blocks(kind).map(|block| (&file.text, block)))
}

/// One read of a root module and of the modules that it calls.
struct Reader<'r> {
    files: &'r Files,
    catalog: &'r Catalog,
    found: RefCell<Found>,
}

impl Reader<'_> {
    /// The values that files of variables give to the root module. A later file overrides an earlier one.
    fn root_inputs(&self, folder: &str, var_file: Option<&str>) -> HashMap<String, Node> {
        let mut var_files = self.files_directly_in(folder);
        var_files.retain(|path| is_loaded_automatically(path));
        var_files.sort_by_key(|path| path.ends_with(".auto.tfvars"));
        var_files.extend(var_file.map(str::to_owned));

        let empty_scope = Scope::new(self, folder, &[], HashMap::new());
        let mut inputs = HashMap::new();
        for file in var_files.iter().filter_map(|path| self.parse(path)) {
            for attribute in file.body.attributes() {
                let name = attribute.key.to_string().trim().to_owned();
                inputs.insert(name, empty_scope.evaluate(&file.text, &attribute.value, 0));
            }
        }
        inputs
    }

    /// `callers` are the folders of the modules through which it is reached.
    fn read_module(&self, folder: &str, inputs: HashMap<String, Node>, callers: &[&str]) {
        if callers.len() > MAX_NESTING || callers.contains(&folder) {
            return;
        }
        let mut source_paths = self.files_directly_in(folder);
        source_paths.retain(|path| is_terraform_source(path));
        let sources: Vec<HclFile> = source_paths.iter().filter_map(|path| self.parse(path)).collect();
        let scope = Scope::new(self, folder, &sources, inputs);
        for (text, block) in blocks(&sources, "resource") {
            resource::read_resource(&scope, text, block);
        }
        for (text, block) in blocks(&sources, "module") {
            let arguments = scope.attributes(text, &block.body);
            let source = arguments.str_at("source");
            let is_local = source.starts_with('.');
            if is_local && let Ok(called_folder) = self.files.resolve(folder, source) {
                let callers = [callers, &[folder]].concat();
                self.read_module(&called_folder, inputs_from(&arguments), &callers);
            } else {
                resource::record_unknown_block(&scope, text, block);
            }
        }
    }

    fn files_directly_in(&self, folder: &str) -> Vec<String> {
        let entries = self.files.below(folder);
        let children = entries.iter().filter(|entry| paths::folder(&entry.path) == folder);
        children.map(|entry| entry.path.clone()).collect()
    }

    fn read_file(&self, path: &str) -> Option<Traced> {
        self.found.borrow_mut().read(self.files, path)
    }

    fn parse(&self, path: &str) -> Option<HclFile> {
        let text = self.read_file(path)?;
        match hcl_edit::parser::parse_body(&text) {
            Ok(body) => Some(HclFile { text, body }),
            Err(error) => {
                let offset = text.floor_char_boundary(error.location().offset());
                let place = text.slice(offset..text.len()).place();
                self.found.borrow_mut().gap(&place, format!("the file is not HCL: {}", error.message()));
                None
            }
        }
    }
}
