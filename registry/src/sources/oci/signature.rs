//! Verifies what `cosign sign --key` stores, in both of its formats. No transparency log is consulted.

use std::path::Path;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use capisce_manifests::{MIB, Text};
use p256::ecdsa::signature::Verifier;
use p256::ecdsa::{Signature, VerifyingKey};
use p256::pkcs8::{DecodePublicKey, EncodePublicKey, LineEnding};
use serde_json::Value;

use super::client::Registry;
use super::manifest::Descriptor;
use crate::error::Error;
use crate::location::Location;
use crate::source::Source;
use crate::sources::Fault;

/// How many signatures and referrers of one artifact are looked at.
const MAX_TRIED: usize = 64;
const SIGNATURE: &str = "dev.cosignproject.cosign/signature";
const BUNDLE: &str = "application/vnd.dev.sigstore.bundle";
const IN_TOTO: &str = "application/vnd.in-toto+json";
/// Tells a signature from an attestation, which the same key may make about an artifact that it does not vouch for.
const SIGNS: &str = "https://sigstore.dev/cosign/sign/v1";

pub(crate) struct Key(VerifyingKey);

impl Source {
    /// Takes only artifacts that are signed with the cosign public key in this file.
    pub fn with_key_file(mut self, path: &Path) -> Result<Self, Error> {
        if !matches!(self.location()?, Location::Oci(_)) {
            return Err(Error::Refused("only an oci:// source has signatures to check".to_owned()));
        }
        let file = Text::open(path, MIB)?;
        self.record.key = Some(Key::parse(&file.content).map_err(|cause| file.error(cause))?.to_pem());
        Ok(self)
    }
}

impl Key {
    pub(crate) fn parse(pem: &str) -> Result<Self, &'static str> {
        if pem.contains("PRIVATE KEY") {
            return Err("is a private key; give the public one, cosign.pub");
        }
        VerifyingKey::from_public_key_pem(pem.trim())
            .map(Self)
            .map_err(|_| "is not an ECDSA P-256 public key, as `cosign generate-key-pair` makes")
    }

    pub(crate) fn to_pem(&self) -> String {
        self.0.to_public_key_pem(LineEnding::LF).expect("a key that was read can be written")
    }

    fn signed(&self, message: &[u8], signature: Option<&str>) -> bool {
        let signature = signature.and_then(|encoded| Signature::from_der(&BASE64_STANDARD.decode(encoded).ok()?).ok());
        signature.is_some_and(|signature| self.0.verify(message, &signature).is_ok())
    }

    /// Whether the manifest `digest` is signed with this key. A registry that fails gives an error, never "no".
    pub(super) fn has_signed(&self, registry: &Registry, digest: &str) -> Result<bool, Fault> {
        let layers = |reference: &str| match registry.manifest(reference) {
            Ok(Some((_, Ok(manifest)))) => Ok(manifest.layers().iter().take(MAX_TRIED).cloned().collect()),
            Err(failure @ Fault::Failed(_)) => Err(failure),
            _ => Ok(Vec::new()),
        };
        let content = |layer: &Descriptor| match registry.blob(&layer.digest, layer.size, MIB) {
            Err(Fault::Unusable(_)) => Ok(Vec::new()),
            other => other,
        };
        for layer in layers(&format!("{}.sig", digest.replace(':', "-")))? {
            if self.signed_payload(&content(&layer)?, layer.annotation(SIGNATURE), digest) {
                return Ok(true);
            }
        }
        // The fallback index does not label a bundle as one, so every referrer is looked at.
        for referrer in registry.referrers(digest)?.iter().take(MAX_TRIED) {
            for layer in layers(&referrer.digest)?.iter().filter(|layer| layer.media_type.starts_with(BUNDLE)) {
                if self.signed_bundle(&content(layer)?, digest) {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// The older format: a payload that names the digest, and a signature beside it.
    fn signed_payload(&self, payload: &[u8], signature: Option<&str>, digest: &str) -> bool {
        let stated: Value = serde_json::from_slice(payload).unwrap_or_default();
        stated["critical"]["image"]["docker-manifest-digest"] == digest && self.signed(payload, signature)
    }

    /// A Sigstore bundle: a DSSE envelope around a statement that names the digest.
    fn signed_bundle(&self, bundle: &[u8], digest: &str) -> bool {
        let bundle: Value = serde_json::from_slice(bundle).unwrap_or_default();
        let envelope = &bundle["dsseEnvelope"];
        let payload =
            envelope["payload"].as_str().and_then(|encoded| BASE64_STANDARD.decode(encoded).ok()).unwrap_or_default();
        let message = [format!("DSSEv1 {} {IN_TOTO} {} ", IN_TOTO.len(), payload.len()).as_bytes(), &payload].concat();
        let statement: Value = serde_json::from_slice(&payload).unwrap_or_default();
        let any = |list: &Value, test: &dyn Fn(&Value) -> bool| {
            list.as_array().is_some_and(|all| all.iter().take(MAX_TRIED).any(test))
        };
        let names_artifact = |subject: &Value| subject["digest"]["sha256"].as_str() == digest.strip_prefix("sha256:");
        let is_valid = |signature: &Value| self.signed(&message, signature["sig"].as_str());
        statement["predicateType"] == SIGNS
            && any(&statement["subject"], &names_artifact)
            && any(&envelope["signatures"], &is_valid)
    }
}
