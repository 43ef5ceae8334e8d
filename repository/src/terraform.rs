//! Terraform's `helm_release`, and the resources that apply a manifest.

use std::cell::RefCell;
use std::collections::HashMap;

use capisce_manifests::{Map, Node, Place, Traced, paths, yaml};
use capisce_resolver::Catalog;
use hcl_edit::Span;
use hcl_edit::expr::{Expression, ObjectKey, TraversalOperator};
use hcl_edit::structure::{Block, BlockLabel, Body};
use hcl_edit::template::{Element, Template};

use crate::effect::{Effect, Role};
use crate::files::Files;
use crate::found::Found;
use crate::helm::{Chart, Release};

/// How deep locals may refer to each other, and modules lie within modules.
const MAX_NESTING: usize = 16;

/// The files of variables that Terraform reads unasked.
pub(crate) fn is_read_unasked(path: &str) -> bool {
    paths::name(path) == "terraform.tfvars" || path.ends_with(".auto.tfvars")
}

/// What the root module in `folder` installs. `chosen` is one more file of variables, as `-var-file` names it.
pub(crate) fn read_terraform(files: &Files, catalog: &Catalog, folder: &str, chosen: Option<&str>) -> Found {
    let run = Run { files, catalog, found: RefCell::default() };
    let mut own: Vec<String> = run.directly_in(folder).into_iter().filter(|it| is_read_unasked(it)).collect();
    own.sort_by_key(|it| it.ends_with(".auto.tfvars"));
    let empty = Module::new(&run, folder, &[], HashMap::new());
    let mut inputs = HashMap::new();
    for (text, body) in own.iter().map(String::as_str).chain(chosen).filter_map(|path| run.parse(path)) {
        inputs.extend(
            body.attributes().map(|it| (it.key.to_string().trim().to_owned(), empty.value(&text, &it.value, 0))),
        );
    }
    run.module(folder, inputs, &[]);
    run.found.into_inner()
}

struct Run<'r> {
    files: &'r Files,
    catalog: &'r Catalog,
    found: RefCell<Found>,
}

impl Run<'_> {
    fn directly_in(&self, folder: &str) -> Vec<String> {
        self.files.below(folder).iter().map(|it| it.path.clone()).filter(|it| paths::folder(it) == folder).collect()
    }

    fn parse(&self, path: &str) -> Option<(Traced, Body)> {
        let text = self.found.borrow_mut().read(self.files, path)?;
        let body = hcl_edit::parser::parse_body(&text).map_err(|error| {
            let place = text.slice(text.floor_char_boundary(error.location().offset())..text.len()).place();
            self.found.borrow_mut().gap(&place, format!("the file is not HCL: {}", error.message()));
        });
        Some((text.clone(), body.ok()?))
    }

    /// `outer` are the folders of the modules that call it.
    fn module(&self, folder: &str, inputs: HashMap<String, Node>, outer: &[&str]) {
        if outer.len() > MAX_NESTING || outer.contains(&folder) {
            return;
        }
        let own = self.directly_in(folder).into_iter().filter(|it| paths::has_extension(it, &["tf", "tofu"]));
        let sources: Vec<_> = own.filter_map(|it| self.parse(&it)).collect();
        let module = Module::new(self, folder, &sources, inputs);
        for (text, block) in module.blocks("resource") {
            module.resource(text, block);
        }
        for (text, block) in module.blocks("module") {
            let given = module.attributes(text, &block.body);
            let source = Some(given.str_at("source")).filter(|source| source.starts_with('.'));
            match source.and_then(|source| self.files.resolve(folder, source).ok()) {
                Some(inner) => {
                    let inputs = given.entries().iter().map(|(key, value)| (key.to_string(), value.clone()));
                    self.module(&inner, inputs.collect(), &[outer, &[folder]].concat());
                }
                None => module.add_effect(text, block),
            }
        }
    }
}

struct Module<'m> {
    run: &'m Run<'m>,
    folder: &'m str,
    sources: &'m [(Traced, Body)],
    inputs: HashMap<String, Node>,
    /// The expression of each `local.NAME` and the default of each `var.NAME`, with the file that it is in.
    definitions: HashMap<String, (&'m Traced, &'m Expression)>,
    /// The values of those that have been asked for. One that is still being worked out has none, which ends a circle.
    values: RefCell<HashMap<String, Option<Node>>>,
}

fn written(text: &Traced, item: &impl Span) -> Traced {
    text.slice(item.span().filter(|it| text.get(it.clone()).is_some()).unwrap_or(0..0))
}

impl<'m> Module<'m> {
    fn new(run: &'m Run, folder: &'m str, sources: &'m [(Traced, Body)], inputs: HashMap<String, Node>) -> Self {
        let mut module = Self { run, folder, sources, inputs, definitions: HashMap::new(), values: RefCell::default() };
        for (text, block) in module.blocks("variable") {
            if let Some((name, default)) = block.labels.first().zip(block.body.get_attribute("default")) {
                module.definitions.entry(format!("var.{}", name.as_str())).or_insert((text, &default.value));
            }
        }
        for (text, block) in module.blocks("locals") {
            for local in block.body.attributes() {
                module.definitions.entry(format!("local.{}", local.key.as_str())).or_insert((text, &local.value));
            }
        }
        module
    }

    fn blocks(&self, kind: &'static str) -> impl Iterator<Item = (&'m Traced, &'m Block)> + use<'m> {
        self.sources.iter().flat_map(move |(text, body)| body.get_blocks(kind).map(move |block| (text, block)))
    }

    fn attributes(&self, text: &Traced, body: &Body) -> Node {
        Node::map(body.attributes().map(|it| (it.key.as_str(), self.value(text, &it.value, 0))))
    }

    /// Records a block whose meaning is not known, if a write is being checked.
    fn add_effect(&self, text: &Traced, block: &Block) {
        if !self.run.files.reads_everything() {
            return;
        }
        let labels: Vec<&str> = block.labels.iter().map(BlockLabel::as_str).collect();
        let name = format!("the {} {}", block.ident.as_str(), labels.join("."));
        let effect = Effect::new(name, self.attributes(text, &block.body), Role::Final);
        self.run.found.borrow_mut().effects.push(effect);
        block.body.blocks().for_each(|inner| self.add_effect(text, inner));
    }

    fn resource(&self, text: &Traced, block: &Block) {
        let kind = block.labels.first().map_or("", |it| it.as_str());
        if block.body.get_attribute("count").is_some_and(|it| &*written(text, &it.value) == "0") {
            return;
        } else if !["helm_release", "kubectl_manifest", "kubernetes_manifest"].contains(&kind) {
            return self.add_effect(text, block);
        }
        let (Run { files, catalog, .. }, given, mut found) =
            (self.run, self.attributes(text, &block.body), Found::default());
        for manifest in ["yaml_body", "manifest"].map(|key| given.get(key)) {
            match manifest.text() {
                Some(text) => found.add_documents(files, text),
                None => found.add_objects(manifest),
            }
        }
        if let Some(chart) = given.text_at("chart") {
            let mut release = Release::new(Chart::named(files, self.folder, chart), given.text_at("version"));
            if release.chart.matters(files) {
                for values in given.get("values").items() {
                    release.add_values(
                        values.text().map_or_else(|| Some(values.clone()), |it| found.parse(files, it)).as_ref(),
                    );
                }
                let blocks: Vec<Node> =
                    block.body.get_blocks("set").map(|it| self.attributes(text, &it.body)).collect();
                for setting in blocks.iter().chain(given.get("set").items()) {
                    if let Some(name) = setting.text_at("name") {
                        release.set(name, setting.get("value").clone());
                    }
                }
                for dynamic in block.body.get_blocks("dynamic") {
                    found.gap(&written(text, dynamic).place(), "the values of a dynamic block are not worked out");
                }
            }
            release.render(files, catalog, &mut found);
        }
        self.run.found.borrow_mut().extend(found);
    }

    fn value(&self, text: &Traced, expression: &Expression, nesting: usize) -> Node {
        let written = written(text, expression);
        let is_paid = self.run.files.budget.spend(written.len(), &written.place()).is_some();
        let known = (is_paid && nesting < MAX_NESTING).then(|| self.known(text, expression, nesting)).flatten();
        known.unwrap_or_else(|| self.unknown(&written, nesting).into())
    }

    /// Stands for an expression that is not worked out, and changes with the variables and locals that it names.
    fn unknown(&self, expression: &Traced, nesting: usize) -> Traced {
        let (place, files) = (expression.place(), self.run.files);
        let mut inputs = Vec::new();
        if files.reads_everything() && nesting < MAX_NESTING {
            for word in expression.split(|c: char| !c.is_alphanumeric() && !"._-".contains(c)) {
                let keys: Vec<&str> = word.split('.').collect();
                let [scope @ ("var" | "local"), name, rest @ ..] = &keys[..] else { continue };
                let Some(value) = self.variable(scope, name, nesting + 1) else { continue };
                let named = rest.iter().fold(&value, |node, key| node.get(key));
                inputs.push(files.budget.copy_node(named, &place).to_yaml());
            }
        }
        Traced::unknown_from("unknown", &inputs, &place)
    }

    fn known(&self, text: &Traced, expression: &Expression, nesting: usize) -> Option<Node> {
        let value = |it: &Expression| self.value(text, it, nesting);
        let copy = |node: &Node| self.run.files.budget.copy_node(node, &written(text, expression).place());
        Some(match expression {
            Expression::Null(_) => Node::Null,
            Expression::Bool(_) | Expression::Number(_) => written(text, expression).without_quotes().into(),
            Expression::String(string) => written(text, expression).aligned(string).into(),
            Expression::Array(items) => Node::list(items.iter().map(value)),
            Expression::Object(object) => {
                let key = |key: &ObjectKey| match key {
                    ObjectKey::Ident(name) => Some(written(text, name)),
                    ObjectKey::Expression(expression) => value(expression).text().cloned(),
                };
                let mut map = Map::starting_at(written(text, expression).place());
                for (name, entry) in object {
                    map.insert(key(name)?, value(entry.expr()));
                }
                map.into()
            }
            Expression::StringTemplate(template) => fill(text, template.iter(), &value).into(),
            Expression::HeredocTemplate(heredoc) => fill(text, heredoc.template.iter(), &value).into(),
            Expression::Parenthesis(inner) => value(inner.inner()),
            Expression::Conditional(it) => match value(&it.cond_expr).text()?.known()? {
                "true" => value(&it.true_expr),
                _ => value(&it.false_expr),
            },
            Expression::FuncCall(call) => {
                self.call(call.name.name.as_str(), &call.args.iter().map(value).collect::<Vec<_>>())?
            }
            Expression::Variable(name) => copy(self.inputs.get(name.as_str()).filter(|_| self.sources.is_empty())?),
            Expression::Traversal(traversal) => {
                let keys = traversal.operators.iter().map(|it| match it.value() {
                    TraversalOperator::GetAttr(name) => Some(name.as_str().to_owned()),
                    TraversalOperator::Index(key) => Some(value(key).text()?.known()?.to_owned()),
                    _ => None,
                });
                let keys: Vec<String> = keys.collect::<Option<_>>()?;
                let (start, rest) = match (traversal.expr.as_variable().map(hcl_edit::Ident::as_str), &keys[..]) {
                    (Some("path"), [_]) => (Traced::from(".").into(), &keys[1..]),
                    (Some(scope @ ("var" | "local")), [name, rest @ ..]) => {
                        (self.variable(scope, name, nesting + 1)?, rest)
                    }
                    _ => (value(&traversal.expr), &keys[..]),
                };
                copy(rest.iter().try_fold(&start, |node, key| Some(node.entry(key)?.1))?)
            }
            _ => return None,
        })
    }

    fn variable(&self, scope: &str, name: &str, nesting: usize) -> Option<Node> {
        if let Some(given) = self.inputs.get(name).filter(|_| scope == "var") {
            return Some(given.clone());
        }
        let full_name = format!("{scope}.{name}");
        if let Some(known) = self.values.borrow().get(&full_name) {
            return known.clone();
        }
        let (text, expression) = self.definitions.get(&full_name)?;
        self.values.borrow_mut().insert(full_name.clone(), None);
        let value = Some(self.value(text, expression, nesting));
        self.values.borrow_mut().insert(full_name, value.clone());
        value
    }

    fn call(&self, function: &str, arguments: &[Node]) -> Option<Node> {
        let read = |path: &Traced| {
            let path = self.run.files.resolve(self.folder, path.known()?).ok()?;
            self.run.found.borrow_mut().read(self.run.files, &path)
        };
        Some(match (function, arguments) {
            // Helm decodes it again, so the value may as well stay as it is.
            ("yamlencode" | "jsonencode" | "tostring" | "tomap", [value]) => value.clone(),
            ("yamldecode" | "jsondecode", [Node::Text(text)]) => {
                yaml::parse_merged(text, &self.run.files.budget).ok()?
            }
            ("file", [Node::Text(path)]) => read(path)?.into(),
            ("templatefile", [Node::Text(path), variables]) => {
                let text = read(path)?;
                let inputs = variables.entries().iter().map(|(key, value)| (key.to_string(), value.clone())).collect();
                let scope = Module::new(self.run, self.folder, &[], inputs);
                let template: Template = hcl_edit::parser::parse_template(&text).ok()?;
                fill(&text, template.iter(), &|it| scope.value(&text, it, MAX_NESTING - 1)).into()
            }
            ("merge", maps) if maps.iter().all(Node::is_map) => {
                let mut all = maps.first()?.clone();
                maps.iter().flat_map(Node::entries).for_each(|(key, value)| *all.slot(key) = value.clone());
                all
            }
            _ => return None,
        })
    }
}

/// A template's text, with its interpolations filled in.
fn fill<'e>(
    text: &Traced,
    elements: impl Iterator<Item = &'e Element>,
    value: &impl Fn(&Expression) -> Node,
) -> Traced {
    let part = |element: &Element| {
        let place: Place = written(text, element).place();
        match element {
            Element::Literal(literal) => written(text, literal).aligned(literal),
            Element::Interpolation(it) => match value(&it.expr) {
                Node::Text(text) => text,
                Node::Null | Node::List(_) | Node::Map(_) => Traced::unknown(&place),
            },
            Element::Directive(_) => Traced::unknown(&place),
        }
    };
    Traced::joined(&elements.map(part).collect::<Vec<_>>())
}
