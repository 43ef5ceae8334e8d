use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;

use capisce_report::{ExportFormat, Report};
use clap::ValueEnum;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
pub(crate) enum Format {
    #[default]
    Text,
    Json,
    Yaml,
    Clusterctl,
    Operator,
    HelmValues,
    KubeadmPatch,
    HelmChartProxy,
    #[value(skip)]
    Markdown,
    #[value(skip)]
    Github,
    #[value(skip)]
    Sarif,
}

/// The formats that only some commands have, with their names.
const OCCASIONAL: [(Format, &str, &[&str]); 3] =
    [(Format::Markdown, "markdown", &["md"]), (Format::Github, "github", &[]), (Format::Sarif, "sarif", &[])];

impl Format {
    pub(crate) fn parse(name: &str) -> Result<Self, String> {
        Self::from_str(name, true).map_err(|_| {
            let names: Vec<String> = Self::value_variants()
                .iter()
                .filter_map(|it| Some(it.to_possible_value()?.get_name().to_owned()))
                .collect();
            format!("`{name}` is not an output format: expected one of {}", names.join(", "))
        })
    }

    /// Takes the formats that any result can have.
    pub(crate) fn plain_parser() -> impl TypedValueParser<Value = Self> {
        PossibleValuesParser::new(["text", "json", "yaml"]).try_map(|name| Self::parse(&name))
    }

    /// Takes the formats of a plan.
    pub(crate) fn plan_parser() -> impl TypedValueParser<Value = Self> {
        Self::parser(["text", "json", "yaml"].map(PossibleValue::new), &[Self::Markdown])
            .try_map(|it| Self::parse_any(&it))
    }

    /// Takes the formats of a set, and those for the gate of a repository.
    pub(crate) fn check_parser() -> impl TypedValueParser<Value = Self> {
        let usual = Self::value_variants().iter().filter_map(Self::to_possible_value);
        Self::parser(usual, &[Self::Markdown, Self::Github, Self::Sarif]).try_map(|it| Self::parse_any(&it))
    }

    fn parser(usual: impl IntoIterator<Item = PossibleValue>, more: &[Self]) -> PossibleValuesParser {
        let more = OCCASIONAL.iter().filter(|(format, ..)| more.contains(format));
        PossibleValuesParser::new(
            usual
                .into_iter()
                .chain(more.map(|&(_, name, aliases)| PossibleValue::new(name).aliases(aliases.iter().copied()))),
        )
    }

    fn parse_any(name: &str) -> Result<Self, String> {
        let is_named = |own: &&str| own.eq_ignore_ascii_case(name);
        let occasional = OCCASIONAL.iter().find(|(_, own, aliases)| aliases.iter().chain([own]).any(is_named));
        occasional.map_or_else(|| Self::parse(name), |&(format, ..)| Ok(format))
    }

    /// Whether only the check of a repository has it.
    pub(crate) fn is_for_gate(self) -> bool {
        matches!(self, Self::Markdown | Self::Github | Self::Sarif)
    }

    /// Whether a program reads it, and so expects an object whatever happens.
    pub(crate) fn is_data(self) -> bool {
        matches!(self, Self::Json | Self::Yaml)
    }

    /// `report` if a program reads the output, and else the text.
    pub(crate) fn print(self, exit: Exit, report: impl FnOnce() -> Report, text: impl FnOnce() -> String) -> Output {
        let data = || if self == Self::Yaml { report().to_yaml() } else { report().to_json() };
        Output::new(if self.is_data() { data() } else { text() }, exit)
    }

    pub(crate) fn export(self) -> Option<ExportFormat> {
        match self {
            Self::Text | Self::Json | Self::Yaml | Self::Markdown | Self::Github | Self::Sarif => None,
            Self::Clusterctl => Some(ExportFormat::Clusterctl),
            Self::Operator => Some(ExportFormat::Operator),
            Self::HelmValues => Some(ExportFormat::HelmValues),
            Self::KubeadmPatch => Some(ExportFormat::KubeadmPatch),
            Self::HelmChartProxy => Some(ExportFormat::HelmChartProxy),
        }
    }

    /// The format asked for in arguments that clap has refused.
    pub(crate) fn in_raw_arguments(arguments: impl Iterator<Item = OsString>) -> Option<Self> {
        let arguments: Vec<String> = arguments.map(|argument| argument.to_string_lossy().into_owned()).collect();
        arguments.iter().enumerate().find_map(|(position, argument)| {
            let attached = argument.strip_prefix("--output").or_else(|| argument.strip_prefix("-o"))?;
            let name =
                if attached.is_empty() { arguments.get(position + 1)? } else { attached.trim_start_matches('=') };
            Self::parse(name).ok()
        })
    }
}

/// How many notes a text shows.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Notes {
    Few,
    All,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Exit {
    #[default]
    Success = 0,
    Conflict = 1,
    Invalid = 2,
    Failed = 3,
}

/// What a command leaves behind.
#[derive(Debug, Default)]
pub(crate) struct Output {
    pub(crate) stdout: String,
    pub(crate) stderr: String,
    pub(crate) exit: Exit,
}

impl Output {
    pub(crate) fn new(stdout: String, exit: Exit) -> Self {
        Self { stdout, stderr: String::new(), exit }
    }

    /// Writes both streams, with colour only where it is wanted.
    pub(crate) fn finish(self) -> ExitCode {
        // Nothing can be done about a standard error that cannot be written.
        let complain = |text: &str| drop(anstream::stderr().write_all(text.as_bytes()));
        if !self.stderr.is_empty() {
            complain(&self.stderr);
        }
        // Through a buffer, so that the result is one write rather than one for each line.
        let mut stdout = anstream::AutoStream::new(Vec::new(), anstream::AutoStream::choice(&io::stdout()));
        let written =
            stdout.write_all(self.stdout.as_bytes()).and_then(|()| io::stdout().write_all(&stdout.into_inner()));
        match written.and_then(|()| io::stdout().flush()) {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                complain(&format!("error: cannot write the result: {error}\n"));
                ExitCode::from(Exit::Invalid as u8)
            }
            _ => ExitCode::from(self.exit as u8),
        }
    }
}
