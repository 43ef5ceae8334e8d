//! Go templates, as far as they look values up and choose between them.
//!
//! No template crate can say where a rendered version was written, which is all that is wanted here. Whatever this
//! cannot work out renders as an unknown value, so it never gives a wrong one.

mod functions;
mod parse;

use functions::printed;
use parse::{Control, Definitions, Piece, Pipeline, Term};

use crate::budget::Budget;
use crate::node::{MAX_DEPTH, Node};
use crate::traced::{Place, Traced};

const MAX_NESTING: usize = 64;

/// The named templates of a chart.
pub struct Templates<'b> {
    definitions: Definitions,
    budget: &'b Budget,
    /// The conditions that could not be worked out. What is rendered may change whenever one of them does.
    pub undecided: Vec<Node>,
}

impl<'b> Templates<'b> {
    pub fn new(budget: &'b Budget) -> Self {
        Self { definitions: Definitions::new(), budget, undecided: Vec::new() }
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
                Piece::Control(control, pipeline, body, otherwise) => {
                    self.control(*control, pipeline, [body, otherwise], dot)?
                }
            };
            self.spend(next.weight(), &next.place())?;
            output.push(&next);
        }
        self.nesting -= 1;
        self.variables.truncate(scope);
        Ok(output)
    }

    fn assign(&mut self, name: &str, value: Node, declares: bool) {
        match self.variables.iter_mut().rfind(|(known, _)| known == name).filter(|_| !declares) {
            Some((_, old)) => *old = self.doubt.as_ref().map_or(value, Node::unknown),
            None => self.variables.push((name.to_owned(), value)),
        }
    }

    fn control(
        &mut self,
        control: Control,
        pipeline: &Pipeline,
        [body, otherwise]: [&[Piece]; 2],
        dot: &Node,
    ) -> Result<Traced, Place> {
        let (value, scope) = (self.value(pipeline, dot)?, self.variables.len());
        let mut turns: Vec<(Node, &Node)> = match &value {
            Node::Map(_) if control == Control::Range => {
                value.entries().iter().map(|(key, it)| (key.clone().into(), it)).collect()
            }
            Node::List(items) if control == Control::Range => {
                items.iter().enumerate().map(|(at, it)| (Traced::from(at.to_string().as_str()).into(), it)).collect()
            }
            _ => Vec::from_iter(value.is_truthy().then(|| (value.clone(), &value))),
        };
        if value.is_map() {
            turns.sort_by_cached_key(|(key, _)| printed(key).to_string());
        }
        if value.doubt().is_some() {
            self.templates.undecided.push(value.clone());
        }
        let outer = self.doubt.clone();
        self.doubt = value.doubt().cloned().or(outer.clone());
        let mut output = Traced::default();
        for (key, item) in &turns {
            self.spend(0, &pipeline.place)?;
            let bound = pipeline.variables.iter().rev().zip([*item, key]);
            self.variables.extend(bound.map(|(name, value)| (name.clone(), value.clone())));
            output.push(&self.render(body, if control == Control::If { dot } else { item })?);
            self.variables.truncate(scope);
        }
        // Under an unknown condition either branch may be what a provider is in, and both may set variables.
        if turns.is_empty() || value.doubt().is_some() {
            let other = self.render(otherwise, dot)?;
            if output.trim().is_empty() || (other.contains("Provider") && !output.contains("Provider")) {
                output = other;
            }
        }
        self.doubt = outer;
        Ok(value.doubt().filter(|_| !output.is_empty()).map_or(output.clone(), |_| output.doubted(&pipeline.place)))
    }

    fn value(&mut self, pipeline: &Pipeline, dot: &Node) -> Result<Node, Place> {
        let mut piped = None;
        for command in &pipeline.commands {
            let value = match &command[..] {
                [Term::Function(name), arguments @ ..] => {
                    let arguments = arguments.iter().map(|it| self.term(it, dot, &pipeline.place));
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
        Ok(if value.doubt().is_some_and(|it| it.path().is_empty()) { Node::unknown(place) } else { value.clone() })
    }

    fn call(&mut self, name: &str, arguments: &[Node], place: &Place) -> Result<Node, Place> {
        let (pieces, dot) = match (name, arguments) {
            ("include" | "template", [name, dot @ ..]) => {
                (name.text().and_then(|it| self.templates.definitions.get(&**it)).cloned(), dot)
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
    use crate::traced::Source;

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
