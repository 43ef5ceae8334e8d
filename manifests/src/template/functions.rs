//! The functions of Helm's templates that pass a value on or decide a condition. Any other gives an unknown value.

use crate::budget::STEP;
use crate::node::Node;
use crate::to_yaml::quoted;
use crate::traced::Traced;

/// Deeper than any YAML is indented.
const MAX_INDENT: usize = 256;

/// A value as a template prints it. Only scalars print as anything that YAML could use.
pub(super) fn printed(value: &Node) -> Traced {
    match value {
        Node::Null => Traced::default(),
        Node::Text(text) => match value.boolean() {
            Some(value) if **text != value.to_string() => value.to_string().as_str().into(),
            _ => text.clone(),
        },
        Node::List(_) | Node::Map(_) => value.to_yaml(),
    }
}

/// The first value that decides, or else the last. An unknown one on the way leaves the result unknown.
fn first_that_is(is_truthy: bool, values: &[Node]) -> Node {
    let deciding = values.iter().find(|value| value.doubt().is_some() || value.is_truthy() == is_truthy);
    deciding.or(values.last()).cloned().unwrap_or_default()
}

fn indented(width: &Node, value: &Node) -> Option<Traced> {
    let spaces = " ".repeat(width.text()?.parse().ok().filter(|&width| width <= MAX_INDENT)?);
    // What is indented is mostly more keys, so an unknown value becomes one, which may stand for any.
    let text = value.doubt().map_or_else(|| printed(value), |place| Traced::from("unknown: unknown").doubted(place));
    Some(Traced::joined([&spaces.as_str().into(), &text.replaced("\n", &format!("\n{spaces}"))]))
}

/// The result of `printf`. `None` if the format has a verb that is not modelled.
fn formatted(format: &Traced, values: &[Node]) -> Option<Traced> {
    let mut replacements = Vec::new();
    for ((start, _), value) in format.match_indices('%').zip(values) {
        let text = match format.as_bytes().get(start + 1)? {
            b's' | b'v' | b'd' => printed(value),
            b'q' => quoted(&printed(value)),
            _ => return None,
        };
        replacements.push((start..start + 2, text));
    }
    Some(format.spliced(replacements))
}

/// The result of `index`: the value below `value` that `keys` lead to.
fn indexed<'n>(mut value: &'n Node, keys: &[Node]) -> Option<&'n Node> {
    for key in keys {
        let key = key.text()?;
        value = match value {
            Node::List(items) => items.get(key.parse::<usize>().ok()?)?,
            Node::Null | Node::Text(_) | Node::Map(_) => value.get(key),
        };
    }
    Some(value)
}

/// Whether a function may print or keep all that is in its arguments, and not only pick from them.
pub(super) fn goes_through_arguments(name: &str) -> bool {
    const PICKING: [&str; 12] =
        ["default", "or", "coalesce", "and", "required", "not", "empty", "ternary", "hasKey", "index", "get", "kindIs"];
    !PICKING.contains(&name)
}

/// Whether a function's result may depend on more than the types of its arguments.
pub(super) fn depends_on_values(name: &str) -> bool {
    !["kindIs", "kindOf", "typeIs", "typeOf"].contains(&name)
}

/// How much more than its arguments a function's result may take.
pub(super) fn added_bytes(name: &str, arguments: &[Node]) -> usize {
    match (name, arguments) {
        ("indent" | "nindent", [Node::Text(width), Node::Text(text)]) => {
            let width = width.parse().unwrap_or(0).min(MAX_INDENT);
            text.lines().count() * (width + STEP)
        }
        _ => 0,
    }
}

/// The result of the function `name`. `None` if the function, or this use of it, is not modelled.
pub(super) fn call(name: &str, arguments: &[Node]) -> Option<Node> {
    Some(match (name, arguments) {
        ("nil", []) => Node::Null,
        ("default", [default, value]) => first_that_is(true, &[value.clone(), default.clone()]),
        ("or" | "coalesce", _) => first_that_is(true, arguments),
        ("and", _) => first_that_is(false, arguments),
        ("required", [_, value]) | ("toString" | "deepCopy", [value]) => value.clone(),
        ("quote", [value]) => quoted(&printed(value)).into(),
        ("squote", [value]) => Traced::joined([&"'".into(), &printed(value), &"'".into()]).into(),
        ("indent", [width, value]) => indented(width, value)?.into(),
        ("nindent", [width, value]) => Traced::joined([&"\n".into(), &indented(width, value)?]).into(),
        ("printf", [format, values @ ..]) => formatted(format.text()?, values)?.into(),
        ("print", _) => Traced::joined(&arguments.iter().map(printed).collect::<Vec<_>>()).into(),
        ("list", _) => Node::list(arguments.iter().cloned()),
        ("dict", _) => Node::map(arguments.chunks_exact(2).map(|pair| (printed(&pair[0]), pair[1].clone()))),
        _ => match arguments.iter().find(|argument| argument.doubt().is_some()) {
            Some(unknown) => unknown.clone(),
            None => call_with_known_arguments(name, arguments)?,
        },
    })
}

/// The functions whose result is unknown if any argument is.
fn call_with_known_arguments(name: &str, arguments: &[Node]) -> Option<Node> {
    let is_equal = |one: &Node, other: &Node| *printed(one) == *printed(other);
    Some(match (name, arguments) {
        ("toYaml", [value]) => value.to_yaml().into(),
        ("not" | "empty", [value]) => (!value.is_truthy()).into(),
        ("eq", [one, others @ ..]) => others.iter().any(|other| is_equal(one, other)).into(),
        ("ne", [one, other]) => (!is_equal(one, other)).into(),
        ("ternary", [then, otherwise, condition]) => if condition.is_truthy() { then } else { otherwise }.clone(),
        ("hasKey", [map, key]) => map.entry(key.text()?).is_some().into(),
        ("has", [value, list]) => list.items().iter().any(|item| is_equal(item, value)).into(),
        ("contains", [part, text]) => printed(text).contains(&*printed(part)).into(),
        ("index" | "get", [value, keys @ ..]) => indexed(value, keys)?.clone(),
        ("trim", [Node::Text(text)]) => text.trimmed().into(),
        ("trimPrefix", [Node::Text(prefix), Node::Text(text)]) => {
            text.part(text.strip_prefix(&**prefix).unwrap_or(text)).into()
        }
        ("trimSuffix", [Node::Text(suffix), Node::Text(text)]) => {
            text.part(text.strip_suffix(&**suffix).unwrap_or(text)).into()
        }
        ("trunc", [Node::Text(length), Node::Text(text)]) => {
            text.slice(0..text.floor_char_boundary(length.parse().ok()?)).into()
        }
        ("lower", [Node::Text(text)]) if !text.contains(char::is_uppercase) => text.clone().into(),
        ("replace", [Node::Text(from), Node::Text(to), Node::Text(text)])
            if !from.is_empty() && to.len() <= from.len() =>
        {
            text.replaced(from, to).into()
        }
        _ => return None,
    })
}
