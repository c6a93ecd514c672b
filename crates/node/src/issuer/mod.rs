//! The operator's issuer of identities: checking what it has signed, and sending people to it.

mod code_flow;
mod published;

use decant_config::{Claims, Identity};
use decant_game::Time;
use decant_protocol::{ErrorCode, Refusal};
use jsonwebtoken::errors::ErrorKind;
use jsonwebtoken::{Algorithm, AlgorithmFamily, DecodingKey, Validation};

use self::published::Published;

/// How far the issuer's clock may be ahead of ours.
const SKEW_MS: f64 = 60_000.0;
/// As OpenID Connect allows.
const LONGEST_SUB: usize = 255;

/// The settings, and what the issuer was last seen to publish.
#[derive(Debug)]
pub struct Issuer {
    name: String,
    settings: Identity,
    cache: published::Cache,
}

fn invalid(why: impl std::fmt::Display) -> Refusal {
    crate::refusals::quoting(ErrorCode::InvalidAssertion, &why)
}

impl Issuer {
    /// `None` if the settings name no issuer.
    pub fn of(settings: &Identity) -> Option<Self> {
        let (name, cache) = (settings.issuer.clone()?, published::Cache::default());
        Some(Self { name, settings: settings.clone(), cache })
    }

    /// The claims of an assertion, once all is right with it.
    pub async fn check(&self, assertion: &str, now: Time) -> Result<Claims, Refusal> {
        let audience = &self.settings.audience;
        let Some(secret) = &self.settings.secret else {
            return self.check_published(assertion, audience, now).await;
        };
        let key = DecodingKey::from_secret(secret.expose().as_bytes()).map_err(invalid)?;
        in_force(self.decode(assertion, &key, Algorithm::HS256, audience), now)
    }

    async fn check_published(
        &self,
        jwt: &str,
        audience: &str,
        now: Time,
    ) -> Result<Claims, Refusal> {
        let header = jsonwebtoken::decode_header(jwt).map_err(|error| explain(error.kind()))?;
        // A published key is no secret, so nothing that is signed with one proves anything.
        if header.alg.family() == AlgorithmFamily::Hmac {
            return Err(invalid("this server has no identity.secret: sign with the issuer's key"));
        }
        let decode = |published: &Published| {
            let tried =
                published.keys_for(&header).map(|key| self.decode(jwt, &key, header.alg, audience));
            tried.into_iter().find(|tried| {
                !tried.as_ref().is_err_and(|kind| *kind == ErrorKind::InvalidSignature)
            })
        };
        let decoded = self.find_published(now, decode).await?;
        in_force(decoded.unwrap_or(Err(ErrorKind::InvalidSignature)), now)
    }

    fn decode(
        &self,
        jwt: &str,
        key: &DecodingKey,
        algorithm: Algorithm,
        audience: &str,
    ) -> Result<Claims, ErrorKind> {
        let mut validation = Validation::new(algorithm);
        validation.set_issuer(&[&self.name]);
        validation.set_audience(&[audience]);
        validation.set_required_spec_claims(&["iss", "aud"]);
        // The times are checked against this node's own clock.
        (validation.validate_exp, validation.validate_nbf) = (false, false);
        let decoded = jsonwebtoken::decode(jwt, key, &validation);
        decoded.map(|token| token.claims).map_err(jsonwebtoken::errors::Error::into_kind)
    }
}

fn in_force(decoded: Result<Claims, ErrorKind>, now: Time) -> Result<Claims, Refusal> {
    let (claims, now_ms) = (decoded.map_err(|kind| explain(&kind))?, now.0 as f64);
    let ms = |claim| claims.get(claim).map(|seconds| seconds.as_f64().map(|seconds| seconds * 1e3));
    let sub = claims.get("sub").and_then(|sub| sub.as_str());
    match (ms("exp").flatten(), ms("nbf")) {
        _ if !sub.is_some_and(|sub| (1..=LONGEST_SUB).contains(&sub.len())) => {
            Err(invalid(format_args!(
                "the assertion needs a `sub` that is a string of 1 to {LONGEST_SUB} bytes"
            )))
        }
        (None, _) => Err(invalid("the assertion needs an `exp`, in seconds since 1970")),
        // It would otherwise be good for fifty thousand years.
        (Some(exp), _) if exp > now_ms * 100.0 => {
            Err(invalid("the assertion's `exp` must be in seconds, not milliseconds"))
        }
        (Some(exp), _) if exp <= now_ms => Err(invalid("the assertion has expired")),
        (_, Some(nbf)) if nbf.is_none_or(|nbf| nbf > now_ms + SKEW_MS) => {
            Err(invalid("the assertion's `nbf` is yet to come"))
        }
        _ => Ok(claims),
    }
}

/// No refusal quotes any of the token.
fn explain(kind: &ErrorKind) -> Refusal {
    match kind {
        ErrorKind::InvalidSignature => {
            invalid("the assertion isn't signed with a key of this server's issuer")
        }
        ErrorKind::InvalidAlgorithm => {
            invalid("the assertion must be signed with HS256 and identity.secret")
        }
        ErrorKind::InvalidIssuer => invalid("the assertion's `iss` isn't identity.issuer"),
        ErrorKind::InvalidAudience => invalid("the assertion's `aud` isn't this server's"),
        ErrorKind::MissingRequiredClaim(claim) => {
            invalid(format_args!("the assertion needs an `{claim}`"))
        }
        _ => invalid("the assertion is not a signed JSON Web Token"),
    }
}
