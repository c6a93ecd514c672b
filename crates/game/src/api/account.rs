//! Signing in, devices, and the codes that lead back to a player.

use decant_protocol::{Assertion, PlayerId, Token};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// How people sign in to this server.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct SignInOptions {
    /// What to call the OpenID Connect provider on a button. Null if there is none.
    pub provider: Option<String>,
    /// Whether guests are refused.
    pub required: bool,
    /// Whether a group's owner may make players for pupils, and their cards let them in.
    pub cards: bool,
    /// Whether a claim can make someone an operator.
    pub operators: bool,
}

/// An assertion to sign in with.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct SignIn {
    pub assertion: Assertion,
    /// This device's, if it has one. A guest becomes the player who signs in, if that one is new.
    pub token: Option<Token>,
}

/// Where the provider is to send the browser back to.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct StartSignIn {
    /// As it is registered with the provider.
    pub redirect_uri: String,
}

/// Where to send the browser, and what to keep until it is back.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct StartedSignIn {
    pub url: String,
    /// The provider sends it back. Go on only if it is the same.
    pub state: String,
    /// A secret, which makes the provider's code useless to anyone else.
    pub verifier: String,
}

/// What the provider sent the browser back with, and what was kept from the start.
#[derive(Clone, Deserialize, JsonSchema)]
pub struct FinishSignIn {
    pub code: String,
    pub verifier: String,
    pub redirect_uri: String,
    /// As with an assertion.
    pub token: Option<Token>,
}

impl std::fmt::Debug for FinishSignIn {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("FinishSignIn").finish_non_exhaustive()
    }
}

/// The ways back to a player.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct AccountView {
    /// Who the operator's issuer says they are. Null for a guest.
    pub sub: Option<String>,
    /// Whether they have one that is yet to be used.
    pub has_recovery_code: bool,
    /// Whether a group's owner made them, and so can print a card that signs in as them.
    pub has_card: bool,
}

/// One of a player's tokens.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct DeviceView {
    pub id: String,
    /// Whether it is the one that asks.
    pub current: bool,
    /// The `device` in its latest `hello`. Plain text.
    pub label: Option<String>,
    /// When it was given out, in milliseconds since 1970, if that is known.
    pub added_ms: Option<u64>,
}

/// A code that signs in once, and doesn't expire.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct RecoveryCode {
    pub code: String,
}

/// Pupils to make players for.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct NewPupils {
    /// 1 to 100. The server makes one up for each that is blank.
    #[schemars(length(min = 1, max = 100))]
    pub names: Vec<String>,
}

/// What to print for a pupil.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Card {
    pub id: PlayerId,
    pub name: String,
    /// For `POST /transfers`, as often as they like. It can't be read again.
    pub code: String,
}
