//! Whose word the server takes for who a player is.

use std::fmt;
use std::str::FromStr;

use serde_json::{Map, Value};

use super::{Admin, Password, Span, address};

/// What an issuer says of a person.
pub type Claims = Map<String, Value>;

section! {
    /// Signing in with your own accounts. Without an issuer, everyone is a guest.
    [identity] Identity {
        /// The `iss` of your assertions, or your OpenID Connect provider's address. A player is known
        /// by this and their `sub`, so changing it makes everyone a new player.
        issuer: Option<String> = None => Optional(WORDS);
        /// The `aud` of your assertions.
        audience: String = "decant".into() => WORDS;
        /// The key of assertions that are signed with HS256. Without it they are checked against the
        /// issuer's published keys.
        secret: Option<Password> = None => Optional(Secret { shortest: 32 });
        /// Where those keys are, if the issuer has no /.well-known/openid-configuration.
        keys_url: Option<String> = None => Optional(Text(|text| address::outside(text).map(String::from)));
        /// This server's id at the provider. With it the page has a button to sign in.
        client_id: Option<String> = None => Optional(WORDS);
        /// Its secret there, unless it is a public client.
        client_secret: Option<Password> = None => Optional(Secret { shortest: 1 });
        /// What to ask the provider for, besides "openid".
        scopes: Vec<String> = vec!["profile".into()] => List(WORDS);
        /// What the button calls the provider. By default it is the issuer's host.
        label: Option<String> = None => Optional(WORDS);
        /// The claim that names a player. With "none", players choose their own names.
        name_claim: String = "name".into() => WORDS;
        /// Only people with any of these claims may sign in: ["hd=school.org", "email=*@school.org"].
        admit: Vec<Condition> = vec![] => List(Text(str::parse));
        /// Refuse guests.
        required: bool = false => Switch;
        /// With `required`, how long a sign-in lasts.
        max_age: Span = Span::days(7) => Span::seconds(1)..=Span::days(3_650);
        /// With `required`, still let in the pupils for whom a group's owner prints cards.
        cards: bool = false => Switch;
    }
}

/// A claim, and a value that it must have or hold.
#[derive(Clone, Debug)]
pub struct Condition {
    claim: String,
    value: String,
}

impl Identity {
    /// Whether pupils' cards may be made, and let them in.
    pub fn takes_cards(&self) -> bool {
        !self.required || self.cards
    }

    pub(super) fn contradiction(&self, admin: &Admin) -> Option<&'static str> {
        let is_used = self.secret.is_some()
            || self.keys_url.is_some()
            || self.client_id.is_some()
            || self.required
            || !(self.admit.is_empty() && admin.claims.is_empty());
        let discovers =
            self.client_id.is_some() || (self.secret.is_none() && self.keys_url.is_none());
        match &self.issuer {
            None if is_used => Some("signing in needs identity.issuer"),
            Some(issuer) if discovers && address::outside(issuer).is_err() => Some(
                "identity.issuer must be the provider's URL, such as https://login.example.org, \
                 unless only identity.secret or identity.keys_url is used",
            ),
            _ if self.client_secret.is_some() && self.client_id.is_none() => {
                Some("identity.client_secret needs identity.client_id")
            }
            _ => None,
        }
    }
}

impl Condition {
    pub fn holds(&self, claims: &Claims) -> bool {
        // Anyone can type any address into their profile at some providers.
        let is_email = self.claim == "email";
        let verified = claims.get("email_verified");
        if is_email && verified.is_some_and(|verified| *verified != true && *verified != "true") {
            return false;
        }
        let fold = |text: &str| if is_email { text.to_ascii_lowercase() } else { text.to_owned() };
        let wanted = fold(&self.value);
        let is_wanted = |value: &Value| {
            let text = value.as_str().map_or_else(|| value.to_string(), fold);
            wanted.strip_prefix('*').map_or(text == wanted, |end| text.ends_with(end))
        };
        let inner = || {
            let (first, rest) = self.claim.split_once('.')?;
            rest.split('.').try_fold(claims.get(first)?, |value, key| value.get(key))
        };
        match claims.get(&self.claim).or_else(inner) {
            Some(Value::Array(values)) => values.iter().any(is_wanted),
            Some(Value::Null) | None => false,
            Some(value) => is_wanted(value),
        }
    }
}

impl FromStr for Condition {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.split_once('=').map(|(claim, value)| (claim.trim(), value.trim())) {
            Some((claim, value)) if !claim.is_empty() && !value.is_empty() => {
                Ok(Self { claim: claim.into(), value: value.into() })
            }
            _ => Err(format!("{text:?} is not a claim and a value, such as hd=school.org")),
        }
    }
}

impl fmt::Display for Condition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={}", self.claim, self.value)
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_condition_reads_lists_paths_and_ends_but_no_unverified_address() {
        let cases = [
            ("hd=school.org", json!({"hd": "school.org"}), true),
            ("hd=school.org", json!({"hd": "myschool.org"}), false),
            ("hd=school.org", json!({}), false),
            ("roles=admin", json!({"roles": ["pupil", "admin"]}), true),
            ("realm.roles=admin", json!({"realm": {"roles": ["admin"]}}), true),
            ("https://a.org/staff=true", json!({"https://a.org/staff": true}), true),
            (
                "email=*@school.org",
                json!({"email": "Ada@School.org", "email_verified": true}),
                true,
            ),
            (
                "email=*@school.org",
                json!({"email": "ada@school.org", "email_verified": false}),
                false,
            ),
            ("email=*@school.org", json!({"email": "ada@school.org.example.com"}), false),
        ];
        for (condition, claims, holds) in cases {
            let parsed: Condition = condition.parse().unwrap();
            assert_eq!(parsed.holds(claims.as_object().unwrap()), holds, "{condition} of {claims}");
        }
    }
}
