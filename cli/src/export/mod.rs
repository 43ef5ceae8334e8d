//! A result in the form that another tool takes.

pub(crate) mod clusterctl;
pub(crate) mod helm_chart_proxy;
pub(crate) mod kubeadm_patch;
pub(crate) mod operator;
pub(crate) mod steps;

/// A file for another tool, and what its reader must not miss.
#[derive(Default)]
pub(crate) struct Export {
    pub(crate) text: String,
    pub(crate) warnings: Vec<String>,
}

impl Export {
    /// Adds a comment, as YAML and the shell write it.
    fn comment(&mut self, words: &str) {
        self.text
            .extend(crate::text::wrap(&crate::text::printable(words), "# ", "# ", 80).into_iter().map(|it| it + "\n"));
    }

    /// Adds a comment that is also shown as a warning, since the file may go straight into a pipe.
    fn warn(&mut self, words: String) {
        self.comment(&words);
        self.warnings.push(words);
    }
}
