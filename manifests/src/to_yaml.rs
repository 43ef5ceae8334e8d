//! From traced values back to YAML.

use crate::node::Node;
use crate::scalar::ScalarType;
use crate::traced::Traced;

impl Node {
    /// The value as YAML: a line for each key or item, and everything below those on that line.
    pub fn to_yaml(&self) -> Traced {
        let mut yaml = Traced::default();
        match self {
            Self::Map(_) if !self.entries().is_empty() => {
                for (position, (key, value)) in self.entries().iter().enumerate() {
                    let line_break = if position == 0 { "" } else { "\n" };
                    yaml.push(&Traced::joined([&line_break.into(), &quoted(key), &": ".into()]));
                    value.write_flow(&mut yaml);
                }
            }
            Self::List(items) if !items.is_empty() => {
                for (position, item) in items.iter().enumerate() {
                    let dash = if position == 0 { "- " } else { "\n- " };
                    yaml.push(&dash.into());
                    item.write_flow(&mut yaml);
                }
            }
            Self::Null | Self::Text(_) | Self::List(_) | Self::Map(_) => self.write_flow(&mut yaml),
        }
        yaml
    }

    fn write_flow(&self, yaml: &mut Traced) {
        match self {
            Self::Null => yaml.push(&"null".into()),
            Self::Text(text) if text.scalar_type() == ScalarType::String => yaml.push(&quoted(text)),
            Self::Text(text) => yaml.push(text),
            Self::List(items) => {
                yaml.push(&"[".into());
                for item in items.iter() {
                    item.write_flow(yaml);
                    yaml.push(&", ".into());
                }
                yaml.push(&"]".into());
            }
            Self::Map(_) => {
                yaml.push(&"{".into());
                for (key, value) in self.entries() {
                    yaml.push(&Traced::joined([&quoted(key), &": ".into()]));
                    value.write_flow(yaml);
                    yaml.push(&", ".into());
                }
                yaml.push(&"}".into());
            }
        }
    }
}

/// `text` as a YAML string in double quotes.
pub(crate) fn quoted(text: &Traced) -> Traced {
    let escaped = text.replaced("\\", "\\\\").replaced("\"", "\\\"").replaced("\n", "\\n");
    Traced::joined([&"\"".into(), &escaped, &"\"".into()])
}
