//! Answers a registry's challenge. No type here implements `Debug`, so no secret can reach a message.

use std::path::PathBuf;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use capisce_catalog::format::ReadFormat;
use capisce_manifests::{MIB, Text};
use docker_credential::{CredentialRetrievalError, DockerCredential};
use serde::Deserialize;
use serde_json::{Map, Value};
use ureq::http::Method;

use crate::sources::Fault;
use crate::sources::http::{Call, Http, Reply};
use crate::sources::urls::encode;

/// The variable that names the one host which the operator's `OCI_*` variables are for.
pub(super) const HOST_VARIABLE: &str = "OCI_HOST";

pub(super) enum Credential {
    None,
    Password { user: String, password: String },
    AccessToken(String),
    RefreshToken(String),
}

impl Credential {
    /// The operator's variables if they are for `host`, else Docker's. `is_named` says that the command
    /// itself names this one host, which will do unless [`HOST_VARIABLE`] names another.
    pub(super) fn find(host: &str, is_named: bool) -> Result<Self, Fault> {
        let variable = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
        if variable(HOST_VARIABLE).map_or(is_named, |named| named.eq_ignore_ascii_case(host)) {
            let password = variable("OCI_USERNAME")
                .zip(variable("OCI_PASSWORD"))
                .map(|(user, password)| Self::Password { user, password });
            let found = variable("OCI_ACCESS_TOKEN")
                .map(Self::AccessToken)
                .or_else(|| variable("OCI_REFRESH_TOKEN").map(Self::RefreshToken));
            if let Some(credential) = found.or(password) {
                return Ok(credential);
            }
        }
        match from_docker(if host == "docker.io" { "https://index.docker.io/v1/" } else { host }) {
            Ok(DockerCredential::UsernamePassword(user, password)) => Ok(Self::Password { user, password }),
            Ok(DockerCredential::IdentityToken(token)) => Ok(Self::RefreshToken(token)),
            Err(CredentialRetrievalError::CredentialDecodingError) => {
                Err(Fault::Failed(format!("Docker's credentials for {host} cannot be decoded")))
            }
            // A helper fails when it has nothing for the host, and the repository may be public.
            Err(_) => Ok(Self::None),
        }
    }

    fn basic(&self) -> Option<String> {
        let Self::Password { user, password } = self else { return None };
        Some(format!("Basic {}", BASE64_STANDARD.encode(format!("{user}:{password}"))))
    }

    /// What must never be shown, should a server echo it.
    pub(super) fn secrets(&self) -> Vec<String> {
        match self {
            Self::None => Vec::new(),
            Self::Password { password: secret, .. } | Self::AccessToken(secret) | Self::RefreshToken(secret) => {
                let encoded = self.basic().map(|header| header["Basic ".len()..].to_owned());
                encoded.into_iter().chain([secret.clone()]).collect()
            }
        }
    }

    /// The `Authorization` header that answers the challenge in `reply`; `None` if there is no answer to give.
    /// Without a `scope`, the token is for the one that the challenge names.
    pub(super) fn answer(&self, reply: &Reply, scope: Option<&str>, http: &Http) -> Result<Option<String>, Fault> {
        let challenges: Vec<_> = reply
            .headers("www-authenticate")
            .filter_map(|header| http_auth::parse_challenges(header).ok())
            .flatten()
            .collect();
        let Some(bearer) = challenges.iter().find(|challenge| challenge.scheme.eq_ignore_ascii_case("bearer")) else {
            return Ok(self.basic());
        };
        if let Self::AccessToken(token) = self {
            return Ok(Some(format!("Bearer {token}")));
        }
        let parameter = |name: &str| {
            bearer.params.iter().find(|(key, _)| key.eq_ignore_ascii_case(name)).map(|(_, value)| value.to_unescaped())
        };
        let realm = parameter("realm")
            .ok_or_else(|| Fault::Failed("the registry asks for a token, and does not say where from".to_owned()))?;
        let service = parameter("service").map(|service| format!("&service={}", encode(&service))).unwrap_or_default();
        let scope = scope.map(str::to_owned).or_else(|| parameter("scope")).unwrap_or_default();
        let query = format!("scope={}{service}", encode(&scope));
        let form;
        let call = if let Self::RefreshToken(token) = self {
            form = format!("grant_type=refresh_token&client_id=capisce&refresh_token={}&{query}", encode(token));
            Call { body: form.as_bytes(), ..Call::new(Method::POST, &realm) }
                .with_header("content-type", "application/x-www-form-urlencoded")
        } else {
            let separator = if realm.contains('?') { '&' } else { '?' };
            let call = Call::new(Method::GET, format!("{realm}{separator}{query}"));
            match self.basic() {
                Some(basic) => call.with_header("authorization", basic),
                None => call,
            }
        };
        let reply = http.send(&call).map_err(|fault| Fault::Failed(fault.to_string()))?;
        match reply.status {
            401 | 403 => Ok(None),
            _ if reply.is_success() => {
                let Token { token, access_token } = reply.json("the token")?;
                Ok(token.filter(|token| !token.is_empty()).or(access_token).map(|token| format!("Bearer {token}")))
            }
            status => Err(Fault::Failed(format!("{} answered {status} in place of a token", call.place()))),
        }
    }
}

/// Docker takes an empty value in `auths` for none and goes on to its credential store, which the crate does not.
fn from_docker(server: &str) -> Result<DockerCredential, CredentialRetrievalError> {
    let folder = std::env::var_os("DOCKER_CONFIG").filter(|value| !value.is_empty()).map(PathBuf::from);
    let folder = folder.or_else(|| Some(std::env::home_dir()?.join(".docker")));
    let config = folder.and_then(|folder| Text::open(&folder.join("config.json"), MIB).ok()?.json::<Value>().ok());
    let mut config = config.ok_or(CredentialRetrievalError::ConfigReadError)?;
    let entries = config.get_mut("auths").and_then(Value::as_object_mut).into_iter().flat_map(Map::values_mut);
    for entry in entries.filter_map(Value::as_object_mut) {
        entry.retain(|_, value| value != "");
    }
    docker_credential::get_credential_from_reader(config.to_string().as_bytes(), server)
}

#[derive(Deserialize)]
struct Token {
    token: Option<String>,
    access_token: Option<String>,
}
