//! Verifies a keyless signature with the user's `cosign`, which keeps Sigstore's roots of trust up to date.

use std::process::{Command, Stdio};

use crate::error::Error;
use crate::location::Location;
use crate::reference::Reference;
use crate::source::Signer;
use crate::source::Source;
use crate::sources::Fault;

/// cosign's exit codes for an artifact with no signature, with none that matches, and with none that has a certificate.
const UNSIGNED: [i32; 3] = [10, 12, 13];

impl Source {
    /// Takes only artifacts that `identity` has signed keylessly, with a certificate for a token from `issuer`. An
    /// identity that starts with `^` is a regular expression. An update then needs `cosign`.
    pub fn with_signer(mut self, identity: &str, issuer: &str) -> Result<Self, Error> {
        if !matches!(self.location()?, Location::Oci(_)) {
            return Err(Error::Refused("only an oci:// source has signatures to check".to_owned()));
        }
        self.record.signer = Some(Signer { identity: identity.to_owned(), issuer: issuer.to_owned() });
        Ok(self)
    }
}

pub(super) fn has_signed(signer: &Signer, source: &Source, reference: &Reference, digest: &str) -> Result<bool, Fault> {
    let kind = if signer.identity.starts_with('^') { "-regexp" } else { "" };
    let output = Command::new("cosign")
        .arg("verify")
        .arg(format!("--certificate-identity{kind}={}", signer.identity))
        .arg(format!("--certificate-oidc-issuer={}", signer.issuer))
        .args(source.is_plain_http().then_some("--allow-http-registry"))
        .args(source.record.ca_file.iter().map(|path| format!("--registry-cacert={}", path.display())))
        .args(["--", &format!("{}/{}@{digest}", reference.host, reference.repository)])
        .stdin(Stdio::null())
        .output()
        .map_err(|error| Fault::Failed(format!("cosign cannot be started, and this source needs it: {error}")))?;
    if output.status.success() || output.status.code().is_some_and(|code| UNSIGNED.contains(&code)) {
        return Ok(output.status.success());
    }
    let stderr = String::from_utf8_lossy(&output.stderr);
    Err(Fault::Failed(format!("cosign: {}", stderr.lines().last().unwrap_or("failed"))))
}
