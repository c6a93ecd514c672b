//! Who may play here, and under what name.

use decant_game::name;
use decant_progress::accounts::Account;
use decant_protocol::{ErrorCode, Password, Refusal};

use crate::guard::{Guess, Visitor};
use crate::node::Node;
use crate::refusals::try_again;

/// Refuses a player who is banned, or hasn't given the present password.
pub(crate) fn admit(node: &Node, account: &Account) -> Result<(), Refusal> {
    account.require_active()?;
    require_admission(node, account.admission.as_deref())
}

/// Refuses a caller whose admission isn't the present one. An admission is derived from the
/// password, so changing that ends them all.
pub(crate) fn require_admission(node: &Node, kept: Option<&str>) -> Result<(), Refusal> {
    if node.is_outcast() {
        return Err(try_again("this node is no longer part of the game"));
    }
    if node.admission_needed().is_some_and(|needed| kept != Some(&needed)) {
        let why = "this server is private: give its password";
        return Err(Refusal::new(ErrorCode::PasswordRequired, why));
    }
    Ok(())
}

/// Gives the admission for an account to keep, if the one that it has won't do. After many wrong
/// passwords from the visitor's address, this waits its turn.
pub(crate) async fn check_password(
    node: &Node,
    kept: Option<&str>,
    given: Option<&Password>,
    visitor: Option<&Visitor>,
) -> Result<Option<String>, Refusal> {
    let given = given.map(Password::expose).filter(|given| !given.trim().is_empty());
    let given = match (require_admission(node, kept), given) {
        (Err(refusal), Some(given)) if refusal.code == ErrorCode::PasswordRequired => given,
        (outcome, _) => return outcome.map(|()| None),
    };
    let turn = match visitor {
        Some(visitor) => Some(visitor.turn(Guess::Password).await?),
        None => None,
    };
    let admission = node.admission_for(given);
    // The time that this takes tells nothing, since both sides are keyed hashes.
    let right = node.admission_needed().is_none_or(|needed| needed == admission);
    if let Some(turn) = turn {
        turn.judged(right);
    }
    let wrong = || Refusal::new(ErrorCode::WrongPassword, "that is not this server's password");
    right.then_some(Some(admission)).ok_or_else(wrong)
}

/// A name that a player typed, as it will be shown.
pub(crate) fn choose_name(node: &Node, typed: &str) -> Result<String, Refusal> {
    name::choose(typed, &node.config.access.refused_names)
}

pub(crate) fn invent_name(node: &Node) -> String {
    node.progress.random(|entropy| name::invent_allowed(entropy, &node.config.access.refused_names))
}
