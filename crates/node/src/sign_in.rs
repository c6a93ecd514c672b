//! From what the operator's issuer says of someone to a token of their player.

use std::sync::Arc;

use decant_config::Claims;
use decant_game::api::Credentials;
use decant_progress::accounts::Subject;
use decant_progress::sign_in::{self, Person};
use decant_protocol::{Assertion, Cause, ErrorCode, Refusal, Token};

use crate::access;
use crate::issuer::Issuer;
use crate::node::Node;

/// A name that is too long is cut to the first of these that fits, in characters.
const CUT: [usize; 3] = [usize::MAX, 32, 24];

pub fn issuer(node: &Node) -> Result<&Issuer, Refusal> {
    let why = "this server has no accounts to sign in with: see identity.issuer";
    node.issuer.as_ref().ok_or_else(|| Refusal::new(ErrorCode::InvalidAssertion, why))
}

pub async fn by_assertion(
    node: &Arc<Node>,
    assertion: &Assertion,
    held: Option<&Token>,
) -> Result<Credentials, Refusal> {
    let claims = issuer(node)?.check(assertion.expose().trim(), node.progress.clock.now()).await?;
    by_claims(node, &claims, held).await
}

/// The claims must have been checked.
pub async fn by_claims(
    node: &Arc<Node>,
    claims: &Claims,
    held: Option<&Token>,
) -> Result<Credentials, Refusal> {
    let (identity, admin) = (&node.config.identity, &node.config.admin);
    if !identity.admit.is_empty() && !identity.admit.iter().any(|entry| entry.holds(claims)) {
        let why = "this server doesn't admit that account: sign in with the one that its operator gave you";
        return Err(Refusal::new(ErrorCode::NotAdmitted, why).because(Cause::AccountNotAdmitted));
    }
    let text = |claim: &str| claims.get(claim).and_then(|value| value.as_str());
    let mut person = person(node, text("sub").unwrap_or_default(), text(&identity.name_claim))?;
    person.operator =
        admin.claims.iter().find(|entry| entry.holds(claims)).map(ToString::to_string);
    let (credentials, is_renamed) = sign_in::sign_in(&node.progress, &person, held).await?;
    if is_renamed {
        // They have signed in, whether or not their room can be told.
        let _ = node.show_name(&credentials.player).await;
    }
    Ok(credentials)
}

pub fn subject(node: &Node, sub: &str) -> Result<Subject, Refusal> {
    let none =
        || Refusal::new(ErrorCode::InvalidSettings, "a `sub` needs the setting identity.issuer");
    Ok(Subject::new(node.config.identity.issuer.as_ref().ok_or_else(none)?, sub))
}

/// A name that no player may have is passed over, since its person can't change it.
pub fn person(node: &Node, sub: &str, name: Option<&str>) -> Result<Person, Refusal> {
    let usable = |name: &str| {
        let cut =
            CUT.map(|most| access::choose_name(node, &name.chars().take(most).collect::<String>()));
        cut.into_iter()
            .find(|name| !name.as_ref().is_err_and(|why| why.code == ErrorCode::InvalidName))?
            .ok()
    };
    let (name, made_up_name) = (name.and_then(usable), access::invent_name(node));
    Ok(Person { subject: subject(node, sub)?, name, made_up_name, operator: None })
}
