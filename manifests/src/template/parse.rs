//! The syntax of Go's templates.

use std::collections::HashMap;
use std::rc::Rc;

use crate::place::Place;
use crate::traced::Traced;

const MAX_NESTING: usize = 64;

pub(super) enum Piece {
    Text(Traced),
    /// A pipeline whose value is printed, unless it sets a variable.
    Action(Pipeline),
    Block(Block),
}

/// An `if`, a `with` or a `range`, up to its `end`.
pub(super) struct Block {
    pub(super) control: Control,
    pub(super) pipeline: Pipeline,
    pub(super) body: Vec<Piece>,
    /// What follows its `else`.
    pub(super) otherwise: Vec<Piece>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Control {
    If,
    With,
    Range,
}

pub(super) struct Pipeline {
    pub(super) place: Place,
    pub(super) variables: Vec<String>,
    /// Whether the variables are new ones.
    pub(super) declares: bool,
    pub(super) commands: Vec<Vec<Term>>,
}

pub(super) enum Term {
    Literal(Traced),
    Function(String),
    /// `.` or a variable, and the fields after it.
    Path(String, Vec<String>),
    Group(Pipeline, Vec<String>),
}

pub(super) type Definitions = HashMap<String, Rc<Vec<Piece>>>;

/// The pieces of a template, or else the place at which it is none. Its `define`s go into `definitions`.
pub(super) fn parse(text: &Traced, definitions: &mut Definitions) -> Result<Vec<Piece>, Place> {
    let mut parser = Parser { text, offset: 0, definitions };
    match parser.pieces(0)? {
        (pieces, None) => Ok(pieces),
        (_, Some(stray)) => Err(stray.place()),
    }
}

struct Parser<'p> {
    text: &'p Traced,
    /// How much of `text` has been read.
    offset: usize,
    definitions: &'p mut Definitions,
}

fn keyword<'t>(action: &'t str, word: &str) -> Option<&'t str> {
    action.strip_prefix(word).filter(|rest| !rest.starts_with(char::is_alphanumeric)).map(str::trim)
}

impl Parser<'_> {
    /// The text up to the next action, and what is between that action's braces.
    fn next(&mut self) -> Result<(Traced, Option<Traced>), Place> {
        let rest = &self.text[self.offset..];
        let Some((before, opened)) = rest.split_once("{{") else {
            self.offset = self.text.len();
            return Ok((self.text.part(rest), None));
        };
        let trims_left = opened.strip_prefix('-').is_some_and(|rest| rest.starts_with(char::is_whitespace));
        let opened = &opened[usize::from(trims_left)..];
        let is_comment = opened.trim_start().starts_with("/*");
        let mut end = if is_comment { opened.find("*/").unwrap_or(opened.len()) } else { 0 };
        while !opened[end..].starts_with("}}") {
            end += token_length(&opened[end..]).ok_or_else(|| self.text.part(opened).place())?;
        }
        let (action, after) = (&opened[..end], &opened[end + 2..]);
        let (action, after) = match action.strip_suffix('-') {
            Some(trimmed) if trimmed.ends_with(char::is_whitespace) => (trimmed, after.trim_start()),
            _ => (action, after),
        };
        self.offset = self.text.len() - after.len();
        let action = if is_comment { &action[..0] } else { action.trim() };
        let before = if trims_left { before.trim_end() } else { before };
        Ok((self.text.part(before), Some(self.text.part(action))))
    }

    /// The pieces up to an `else` or an `end`, and that action.
    fn pieces(&mut self, nesting: usize) -> Result<(Vec<Piece>, Option<Traced>), Place> {
        let mut pieces = Vec::new();
        loop {
            let (text, action) = self.next()?;
            pieces.push(Piece::Text(text));
            let Some(action) = action else { return Ok((pieces, None)) };
            if keyword(&action, "end").or(keyword(&action, "else")).is_some() {
                return Ok((pieces, Some(action)));
            } else if nesting == MAX_NESTING {
                return Err(action.place());
            } else if let Some(name) = keyword(&action, "define") {
                let (body, _) = self.pieces(nesting + 1)?;
                self.definitions.insert(name.trim_matches('"').to_owned(), Rc::new(body));
            } else if let Some(control) = self.control(&action, nesting)? {
                pieces.push(control);
            } else if !action.is_empty() {
                pieces.push(Piece::Action(pipeline(&action, 0)?));
            }
        }
    }

    fn control(&mut self, action: &Traced, nesting: usize) -> Result<Option<Piece>, Place> {
        let words = [("if", Control::If), ("with", Control::With), ("range", Control::Range)];
        let Some((rest, control)) =
            words.into_iter().find_map(|(word, control)| Some((keyword(action, word)?, control)))
        else {
            return Ok(None);
        };
        let (body, ending) = self.pieces(nesting + 1)?;
        let ending = ending.filter(|_| nesting < MAX_NESTING).ok_or_else(|| action.place())?;
        let otherwise = match keyword(&ending, "else") {
            None => Vec::new(),
            Some("") => self.pieces(nesting + 1)?.0,
            Some(chained) => Vec::from_iter(self.control(&ending.part(chained), nesting + 1)?),
        };
        let pipeline = pipeline(&action.part(rest), 0)?;
        Ok(Some(Piece::Block(Block { control, pipeline, body, otherwise })))
    }
}

/// The length of the string, word or single character that `text` starts with.
fn token_length(text: &str) -> Option<usize> {
    let is_in_word = |c: char| c.is_alphanumeric() || "_.$-".contains(c);
    match text.chars().next()? {
        '`' => Some(text[1..].find('`')? + 2),
        '"' => {
            let mut is_escaped = false;
            for (position, byte) in text.bytes().enumerate().skip(1) {
                if byte == b'"' && !is_escaped {
                    return Some(position + 1);
                }
                is_escaped = byte == b'\\' && !is_escaped;
            }
            None
        }
        first if is_in_word(first) => Some(text.find(|c| !is_in_word(c)).unwrap_or(text.len())),
        first => Some(first.len_utf8()),
    }
}

fn fields(path: &str) -> Vec<String> {
    path.split('.').filter(|field| !field.is_empty()).map(str::to_owned).collect()
}

/// The names in `$a, $b :`, which is what stands before the `=` of an assignment.
fn variable_names(left: &str) -> impl Iterator<Item = &str> {
    left.trim_end_matches(':').split(',').map(str::trim)
}

fn is_variable_list(left: &str) -> bool {
    variable_names(left).all(|name| name.starts_with('$') && !name.contains(' '))
}

/// The length of `text` up to and including the `)` that closes a bracket just before it.
fn group_length(text: &str) -> Option<usize> {
    let (mut length, mut depth) = (0, 1);
    while depth > 0 {
        let rest = &text[length..];
        if rest.starts_with('(') {
            depth += 1;
        } else if rest.starts_with(')') {
            depth -= 1;
        }
        length += token_length(rest)?;
    }
    Some(length)
}

fn pipeline(text: &Traced, nesting: usize) -> Result<Pipeline, Place> {
    let (left, mut rest) = match text.split_once('=') {
        Some((left, right)) if is_variable_list(left) => (left, right),
        _ => ("", &**text),
    };
    let variables = variable_names(left).filter(|name| !name.is_empty()).map(str::to_owned);
    let (mut commands, mut terms) = (Vec::new(), Vec::new());
    while let Some(length) = token_length(rest) {
        let (token, after) = rest.split_at(length);
        rest = after;
        match token.as_bytes()[0] {
            b'|' => commands.push(std::mem::take(&mut terms)),
            b'(' => {
                let end = group_length(after).filter(|_| nesting < MAX_NESTING).ok_or_else(|| text.place())?;
                let chained = token_length(&after[end..]).filter(|_| after[end..].starts_with('.')).unwrap_or(0);
                let inner = pipeline(&text.part(&after[..end - 1]), nesting + 1)?;
                terms.push(Term::Group(inner, fields(&after[end..end + chained])));
                rest = &after[end + chained..];
            }
            b'"' => {
                let escaped = text.part(&token[1..length - 1]);
                terms.push(Term::Literal(escaped.replaced("\\n", "\n").replaced("\\\"", "\"")));
            }
            b'`' => terms.push(Term::Literal(text.part(&token[1..length - 1]))),
            b'.' => terms.push(Term::Path(".".to_owned(), fields(token))),
            b'$' => {
                let (variable, path) = token.split_once('.').unwrap_or((token, ""));
                terms.push(Term::Path(variable.to_owned(), fields(path)));
            }
            b'0'..=b'9' | b'-' => terms.push(Term::Literal(text.part(token).without_quotes())),
            _ if ["true", "false"].contains(&token) => terms.push(Term::Literal(text.part(token).without_quotes())),
            _ if token.trim().is_empty() => {}
            _ => terms.push(Term::Function(token.to_owned())),
        }
    }
    commands.push(terms);
    Ok(Pipeline { place: text.place(), variables: variables.collect(), declares: left.ends_with(':'), commands })
}
