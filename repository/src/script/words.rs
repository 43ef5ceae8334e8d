//! A shell script as commands and words, each still traced to its place. The crates that split words lose that.

use capisce_manifests::Traced;

const KEYWORDS: [&str; 15] =
    ["if", "then", "elif", "else", "fi", "while", "until", "do", "done", "esac", "{", "}", "!", ";;", "time"];

#[derive(Debug, Clone, Default)]
pub(super) struct Command {
    /// As they are written, with their quotes. A keyword is a command by itself, and a function starts with `function NAME`.
    pub(super) words: Vec<Traced>,
    /// Whether it follows `&&` or `||`.
    pub(super) is_conditional: bool,
    /// A here-document, and whether variables are filled into it.
    pub(super) input: Option<(Traced, bool)>,
}

impl Command {
    pub(super) fn first(&self) -> &str {
        self.words.first().map_or("", |it| it)
    }
}

/// The length of the quoted text, expansion, escape or character that `text` starts with.
pub(super) fn unit_length(text: &str) -> usize {
    let bytes = text.as_bytes();
    // The bytes that will close what is open, the innermost last.
    let (mut open, mut at) = (Vec::new(), 0);
    while at < bytes.len() {
        let inside = open.last().copied();
        match (bytes[at], bytes.get(at + 1)) {
            (byte, _) if inside == Some(byte) => drop(open.pop()),
            _ if inside == Some(b'\'') => {}
            (b'\\', _) => at += 1,
            (b'$', Some(&bracket @ (b'(' | b'{'))) => {
                open.push(if bracket == b'(' { b')' } else { b'}' });
                at += 1;
            }
            (b'(', _) if inside == Some(b')') || at == 0 => open.push(b')'),
            (b'\'', _) if inside == Some(b'"') => {}
            (quote @ (b'\'' | b'"' | b'`'), _) => open.push(quote),
            _ => {}
        }
        at += 1;
        if open.is_empty() {
            break;
        }
    }
    text.ceil_char_boundary(at)
}

fn word_length(text: &str) -> usize {
    let mut end = 0;
    while let Some(next) = text[end..].chars().next() {
        let starts_array = next == '(' && text[..end].ends_with('=');
        if (next.is_ascii_whitespace() || ";&|<>()".contains(next)) && !starts_array
            || text[end..].starts_with("\\\r")
            || text[end..].starts_with("\\\n")
        {
            break;
        }
        end += unit_length(&text[end..]);
    }
    end
}

pub(super) fn commands(script: &Traced) -> Vec<Command> {
    let (mut all, mut current, mut rest) = (Vec::<Command>::new(), Command::default(), &**script);
    // The command that waits for a here-document, and the word that ends it.
    let mut awaited: Option<(usize, &str)> = None;
    loop {
        rest = rest.trim_start_matches([' ', '\t', '\r']);
        let operators = [
            "\\\r\n", "\\\n", "()", "&&", "||", ";;", "<<<", "<<-", "<<", ">>", ">&", "&>", "<", ">", ";", "&", "|",
            "(", ")", "\n",
        ];
        let operator = operators.into_iter().find(|it| rest.starts_with(it));
        rest = &rest[operator.map_or(0, str::len)..];
        match operator {
            Some("\\\r\n" | "\\\n") => {}
            Some(operator) if operator.contains(['<', '>']) => {
                current.words.pop_if(|it| it.len() == 1 && it.starts_with(|c: char| c.is_ascii_digit()));
                rest = rest.trim_start_matches([' ', '\t']);
                let (target, after) = rest.split_at(word_length(rest));
                awaited = awaited.or(["<<", "<<-"].contains(&operator).then_some((all.len(), target)));
                rest = after;
            }
            Some(operator) => {
                if operator == "()" && current.first() != "function" {
                    current.words.insert(0, "function".into());
                }
                let is_conditional =
                    ["&&", "||"].contains(&operator) || (current.words.is_empty() && current.is_conditional);
                all.push(std::mem::replace(&mut current, Command { is_conditional, ..Command::default() }));
                all.extend((operator == ";;").then(|| Command { words: vec![operator.into()], ..Command::default() }));
                if let Some((position, word)) = awaited.take_if(|_| operator == "\n") {
                    let ending = word.trim_matches(['\'', '"', '\\']);
                    let length =
                        rest.split_inclusive('\n').take_while(|line| line.trim() != ending).map(str::len).sum();
                    all[position].input = Some((script.part(&rest[..length]), ending == word));
                    rest = rest[length..].split_once('\n').map_or(&rest[rest.len()..], |(_, after)| after);
                }
            }
            None if rest.is_empty() => break,
            None if rest.starts_with('#') => rest = &rest[rest.find('\n').unwrap_or(rest.len())..],
            None => {
                let (word, after) = rest.split_at(word_length(rest).max(rest.ceil_char_boundary(1)));
                rest = after;
                if word == "{" && current.first() == "function" {
                    all.push(std::mem::take(&mut current));
                }
                current.words.push(script.part(word));
                if current.words.len() == 1 && KEYWORDS.contains(&word) {
                    all.push(std::mem::take(&mut current));
                }
            }
        }
    }
    all.push(current);
    all.retain(|it| !it.words.is_empty());
    all
}
