//! Who may play here, and under what name.

use decant_game::{Time, name};
use decant_progress::accounts::{Account, DeviceId};
use decant_protocol::{ErrorCode, Password, Refusal};

use crate::guard::{Guess, Visitor};
use crate::node::Node;
use crate::refusals::try_again;

/// Refuses a player who is banned, or must sign in, or hasn't given the present password.
pub fn admit(node: &Node, account: &Account, device: &DeviceId) -> Result<(), Refusal> {
    account.require_active()?;
    require_sign_in(node, signed_in_until(node, account, device))?;
    require_admission(node, account.admission.as_deref())
}

/// When a device must sign in again, if it ever must. A guest's time has passed.
pub(crate) fn signed_in_until(node: &Node, account: &Account, device: &DeviceId) -> Option<Time> {
    let identity = &node.config.identity;
    let is_excused = !identity.required || (identity.cards && account.card.is_some());
    let signed_in = account.device(device).signed_in;
    (!is_excused).then(|| signed_in.map_or(Time(0), |at| at + *identity.max_age))
}

/// The same for someone who has no token.
pub fn admit_stranger(node: &Node) -> Result<(), Refusal> {
    require_sign_in(node, node.config.identity.required.then_some(Time(0)))
}

pub(crate) fn require_sign_in(node: &Node, until: Option<Time>) -> Result<(), Refusal> {
    let why = match until {
        Some(Time(0)) => "this server takes no guests: sign in",
        Some(until) if until <= node.progress.clock.now() => {
            "your sign-in has run out: sign in again"
        }
        _ => return Ok(()),
    };
    Err(Refusal::new(ErrorCode::SignInRequired, why))
}

/// Refuses a caller whose admission isn't the present one. An admission is derived from the
/// password, so changing that ends them all.
pub fn require_admission(node: &Node, kept: Option<&str>) -> Result<(), Refusal> {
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
pub fn choose_name(node: &Node, typed: &str) -> Result<String, Refusal> {
    name::choose(typed, &node.config.access.refused_names)
}

pub fn invent_name(node: &Node) -> String {
    node.progress.random(|entropy| name::invent_allowed(entropy, &node.config.access.refused_names))
}
