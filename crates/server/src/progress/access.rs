//! Who may play here, and under what name.

use decant_game::likeness::Likeness;
use decant_game::name;
use decant_protocol::{ErrorCode, Password, Refusal};
use unicode_normalization::UnicodeNormalization;

use crate::data::account::Account;
use crate::guard::{Guess, Visitor};
use crate::node::Node;

/// A list that refuses this many made-up names in a row refuses nearly all.
const INVENTIONS: usize = 20;

/// Refuses a player who is banned, or hasn't given the present password.
pub fn admit(node: &Node, account: &Account) -> Result<(), Refusal> {
    account.require_unbanned()?;
    check_password(node, account.admission.as_deref(), None, None).map(drop)
}

/// Gives the admission for an account to keep, if the one that it has won't do. An admission is
/// derived from the password, so changing that ends them all.
pub fn check_password(
    node: &Node,
    kept: Option<&str>,
    given: Option<&Password>,
    visitor: Option<&Visitor>,
) -> Result<Option<String>, Refusal> {
    // Phones add spaces, and keyboards differ in how they compose accents.
    let admission = |text: &str| node.secret.admission(&text.trim().nfc().collect::<String>());
    let Some(password) = &node.config.access.password else { return Ok(None) };
    let needed = admission(password.expose());
    if kept == Some(&needed) {
        return Ok(None);
    }
    let Some(given) = given.filter(|given| !given.expose().trim().is_empty()) else {
        let why = "this server is private: give its password";
        return Err(Refusal::new(ErrorCode::PasswordRequired, why));
    };
    // The time that this takes tells nothing, since both sides are keyed hashes.
    let right = admission(given.expose()) == needed;
    visitor.map_or(Ok(()), |visitor| visitor.guess(Guess::Password, right))?;
    let wrong = || Refusal::new(ErrorCode::WrongPassword, "that is not this server's password");
    right.then_some(Some(needed)).ok_or_else(wrong)
}

/// A name that a player typed, as it will be shown.
pub fn choose_name(node: &Node, typed: &str) -> Result<String, Refusal> {
    let name = name::normalize(typed)?;
    if is_refused(node, &name) {
        let why = "that name isn't allowed on this server: choose another";
        return Err(Refusal::new(ErrorCode::NameRefused, why));
    }
    Ok(name)
}

pub fn invent_name(node: &Node) -> String {
    let mut names = (0..INVENTIONS).map(|_| node.random(name::invent));
    names.find(|name| !is_refused(node, name)).unwrap_or_else(|| "Guest".into())
}

fn is_refused(node: &Node, name: &str) -> bool {
    let refused = &node.config.access.refused_names;
    !refused.is_empty() && {
        let name = Likeness::of(name);
        refused.iter().any(|pattern| name.matches(pattern))
    }
}
