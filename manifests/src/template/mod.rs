//! Go templates, as far as they look values up and choose between them.
//!
//! No template crate can say where a rendered version was written, which is all that is wanted here. Whatever this
//! cannot work out renders as an unknown value, so it never gives a wrong one.

mod functions;
mod parse;

use functions::printed;
use parse::{Block, Control, Definitions, Piece, Pipeline, Term};

use crate::budget::Budget;
use crate::node::{MAX_DEPTH, Node};
use crate::place::Place;
use crate::traced::Traced;

const MAX_NESTING: usize = 64;

/// The named templates of a chart.
pub struct Templates<'b> {
    definitions: Definitions,
    budget: &'b Budget,
    /// The conditions that could not be worked out. What is rendered may change whenever one of them does.
    pub undecided: Vec<Node>,
    /// Of the two branches of such a condition the first is kept, unless only the second has this word.
    pub wanted_word: Option<&'static str>,
}

impl<'b> Templates<'b> {
    /// A chart without named templates yet. Rendering is paid from `budget`.
    pub fn new(budget: &'b Budget) -> Self {
        Self { definitions: Definitions::new(), budget, undecided: Vec::new(), wanted_word: None }
    }

    /// Takes the `define`s of `text`. One that cannot be read is unknown wherever it is included.
    pub fn define(&mut self, text: &Traced) {
        drop(parse::parse(text, &mut self.definitions));
    }

    /// `text` rendered with `root` for `.`; or else where it is no template, or one that cannot be followed.
    pub fn render(&mut self, text: &Traced, root: &Node) -> Result<Traced, Place> {
        let pieces = parse::parse(text, &mut self.definitions)?;
        let variables = vec![("$".to_owned(), root.clone())];
        Run { templates: self, variables, nesting: 0, doubt: None }.render(&pieces, root)
    }
}

/// The state of rendering one template.
struct Run<'r, 'b> {
    templates: &'r mut Templates<'b>,
    variables: Vec<(String, Node)>,
    nesting: usize,
    /// The unknown condition that the current branch is under.
    doubt: Option<Place>,
}

impl Run<'_, '_> {
    fn spend(&self, bytes: usize, place: &Place) -> Result<(), Place> {
        // Each step may look through all the variables.
        let paid = self.templates.budget.spend(bytes + self.variables.len(), place);
        paid.filter(|()| self.nesting < MAX_NESTING).ok_or_else(|| place.clone())
    }

    fn render(&mut self, pieces: &[Piece], dot: &Node) -> Result<Traced, Place> {
        let (mut output, scope) = (Traced::default(), self.variables.len());
        self.nesting += 1;
        for piece in pieces {
            let next = match piece {
                Piece::Text(text) => text.clone(),
                Piece::Action(pipeline) => match (self.value(pipeline, dot)?, pipeline.variables.first()) {
                    (value, None) => printed(&self.templates.budget.copy_node(&value, &pipeline.place)),
                    (value, Some(name)) => {
                        self.assign(name, value, pipeline.declares);
                        continue;
                    }
                },
                Piece::Block(block) => self.render_block(block, dot)?,
            };
            self.spend(next.weight(), &next.place())?;
            output.push(&next);
        }
        self.nesting -= 1;
        self.variables.truncate(scope);
        Ok(output)
    }

    /// Sets a variable. One that is changed under an unknown condition becomes unknown.
    fn assign(&mut self, name: &str, value: Node, declares: bool) {
        match self.variables.iter_mut().rfind(|(known, _)| known == name) {
            Some((_, old)) if !declares => *old = self.doubt.as_ref().map_or(value, Node::unknown),
            _ => self.variables.push((name.to_owned(), value)),
        }
    }

    fn render_block(&mut self, block: &Block, dot: &Node) -> Result<Traced, Place> {
        let pipeline = &block.pipeline;
        let value = self.value(pipeline, dot)?;
        let scope = self.variables.len();
        let is_undecided = value.doubt().is_some();
        let outer_doubt = self.doubt.clone();
        if is_undecided {
            self.templates.undecided.push(value.clone());
            self.doubt = value.doubt().cloned();
        }

        let iterations = iterations(block.control, &value);
        let mut output = Traced::default();
        for Iteration { key, item } in &iterations {
            self.spend(0, &pipeline.place)?;
            // The last variable gets the item, and one before it the key.
            let bound = pipeline.variables.iter().rev().zip([*item, key]);
            self.variables.extend(bound.map(|(name, value)| (name.clone(), value.clone())));
            let inner_dot = if block.control == Control::If { dot } else { item };
            output.push(&self.render(&block.body, inner_dot)?);
            self.variables.truncate(scope);
        }
        // Under an unknown condition both branches are rendered: either may hold what is wanted, and both may set
        // variables.
        if iterations.is_empty() || is_undecided {
            let otherwise = self.render(&block.otherwise, dot)?;
            let wanted_word = self.templates.wanted_word;
            let only_else_is_wanted =
                wanted_word.is_some_and(|word| otherwise.contains(word) && !output.contains(word));
            if output.trim().is_empty() || only_else_is_wanted {
                output = otherwise;
            }
        }
        self.doubt = outer_doubt;
        Ok(if is_undecided && !output.is_empty() { output.doubted(&pipeline.place) } else { output })
    }

    fn value(&mut self, pipeline: &Pipeline, dot: &Node) -> Result<Node, Place> {
        let mut piped = None;
        for command in &pipeline.commands {
            let value = match &command[..] {
                [Term::Function(name), arguments @ ..] => {
                    let arguments = arguments.iter().map(|argument| self.term(argument, dot, &pipeline.place));
                    let arguments: Vec<Node> = arguments.chain(piped.map(Ok)).collect::<Result<_, _>>()?;
                    self.call(name, &arguments, &pipeline.place)?
                }
                [only] if piped.is_none() => self.term(only, dot, &pipeline.place)?,
                // A method, such as `.Files.Get`.
                _ => Node::unknown(&pipeline.place),
            };
            self.spend(value.text().map_or(0, Traced::weight), &pipeline.place)?;
            piped = Some(value);
        }
        Ok(piped.unwrap_or_default())
    }

    fn term(&mut self, term: &Term, dot: &Node, place: &Place) -> Result<Node, Place> {
        let (start, fields) = match term {
            Term::Literal(text) => return Ok(text.clone().into()),
            Term::Function(name) => return self.call(name, &[], place),
            Term::Group(inner, fields) => (self.value(inner, dot)?, fields),
            Term::Path(name, fields) if name == "." => (dot.clone(), fields),
            Term::Path(name, fields) => {
                let known = self.variables.iter().rfind(|(known, _)| known == name);
                (known.map_or_else(|| Node::unknown(place), |(_, value)| value.clone()), fields)
            }
        };
        let value = fields.iter().fold(&start, |value, field| value.get(field));
        // What was unknown from the start is reported where the template asks for it.
        let is_not_given = value.doubt().is_some_and(|place| place.path().is_empty());
        Ok(if is_not_given { Node::unknown(place) } else { value.clone() })
    }

    fn call(&mut self, name: &str, arguments: &[Node], place: &Place) -> Result<Node, Place> {
        let (pieces, dot) = match (name, arguments) {
            ("include" | "template", [name, dot @ ..]) => {
                (name.text().and_then(|name| self.templates.definitions.get(&**name)).cloned(), dot)
            }
            ("tpl", [Node::Text(text), dot @ ..]) => {
                (Some(parse::parse(text, &mut self.templates.definitions)?.into()), dot)
            }
            // These change a map in place, after which nothing that is looked up can be relied on.
            ("set" | "unset" | "merge" | "mergeOverwrite", _) => return Err(place.clone()),
            _ => return self.call_function(name, arguments, place),
        };
        let (Some(pieces), dot) = (pieces, dot.first().cloned().unwrap_or_default()) else {
            return Ok(Node::unknown(place));
        };
        let outer = std::mem::replace(&mut self.variables, vec![("$".to_owned(), dot.clone())]);
        let output = self.render(&pieces, &dot)?;
        self.variables = outer;
        Ok(output.into())
    }

    fn call_function(&self, name: &str, arguments: &[Node], place: &Place) -> Result<Node, Place> {
        // Lists and maps share their values, so one can be far larger than what was paid to make it.
        if functions::goes_through_arguments(name) {
            for argument in arguments {
                self.templates.budget.spend_on(argument, place).ok_or_else(|| place.clone())?;
                if argument.depth() > MAX_DEPTH {
                    return Err(place.clone());
                }
            }
        }
        self.spend(functions::added_bytes(name, arguments), place)?;
        let inputs = arguments.iter().filter_map(Node::text).filter(|_| functions::depends_on_values(name));
        Ok(functions::call(name, arguments).unwrap_or_else(|| Traced::unknown_from("unknown", inputs, place).into()))
    }
}

/// One run of the body of a block.
struct Iteration<'v> {
    key: Node,
    item: &'v Node,
}

/// A `range` runs for each item of a list or a map, the keys in order. Anything else runs once if `value` is true.
fn iterations(control: Control, value: &Node) -> Vec<Iteration<'_>> {
    let mut iterations = Vec::new();
    match value {
        Node::Map(_) if control == Control::Range => {
            for (key, item) in value.entries() {
                iterations.push(Iteration { key: key.clone().into(), item });
            }
            iterations.sort_by_cached_key(|iteration| printed(&iteration.key).to_string());
        }
        Node::List(items) if control == Control::Range => {
            for (position, item) in items.iter().enumerate() {
                iterations.push(Iteration { key: Traced::from(position.to_string().as_str()).into(), item });
            }
        }
        _ if value.is_truthy() => iterations.push(Iteration { key: value.clone(), item: value }),
        _ => {}
    }
    iterations
}

/// A value that nothing in the repository gives, such as the cluster's capabilities.
pub fn not_given() -> Node {
    Node::unknown(&Place::start_of(""))
}

/// `known`, with an unknown value for every other key.
pub fn open_ended(known: impl IntoIterator<Item = (Traced, Node)>) -> Node {
    Node::map(known.into_iter().chain([(Traced::unknown(&Place::start_of("")), not_given())]))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::place::Source;

    fn render(template: &str) -> Result<Traced, Place> {
        let file = |name, text: &str| Traced::of_source(&Source::new(name, text.to_owned()));
        let budget = Budget::new(None);
        let values = file("values", "v: 1.2.3\noff: false\nall: {b: {on: true}, a: {on: true}, c: {}}");
        let values = crate::yaml::parse(&values, &budget).unwrap();
        Templates::new(&budget).render(&file("template", template), &open_ended([("Values".into(), values)]))
    }

    #[test]
    fn renders_as_helm_does() {
        for (template, expected) in [
            ("a: {{ .Values.no | default .Values.v | quote }}", "a: \"1.2.3\""),
            ("{{- range $k, $it := .Values.all }} {{- if $it.on }}{{ $k }}{{ end -}} {{ end }}", "ab"),
            ("{{ if .Values.off }}a{{ else if (.Values.all).a }}b{{ else }}c{{ end }}", "b"),
            (
                "{{/* }} */}}{{ define \"v\" }}v{{ .v }}{{ end }}{{ include \"v\" .Values | printf \"%s}}\" }}",
                "v1.2.3}}",
            ),
            ("{{ $x := 1 }}{{ with .Values.all.a }}{{ $x = .on }}{{ end }}{{ $x }}", "true"),
        ] {
            assert_eq!(render(template).unwrap().known(), Some(expected), "{template}");
        }
    }

    #[test]
    fn what_cannot_be_worked_out_is_unknown() {
        for template in [
            "{{ lookup 1 }}",
            "{{ if .Capabilities.X }}a{{ end }}",
            "{{ $x := 1 }}{{ if now }}{{ $x = 2 }}{{ end }}{{ $x }}",
        ] {
            assert_eq!(render(template).unwrap().doubt().unwrap().path(), "template", "{template}");
        }
    }

    #[test]
    fn endless_work_is_refused() {
        let doubling = "{{ $x := list 1 }}".to_owned() + &"{{ $x = list $x $x }}".repeat(60);
        for template in
            ["{{ define \"a\" }}{{ include \"a\" . }}{{ end }}{{ include \"a\" . }}", &doubling, "{{ if 1 }}"]
        {
            assert!(render(template).is_err(), "{template}");
        }
    }
}
