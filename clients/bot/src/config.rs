//! Who a client is, and how patient.

use std::time::Duration;

use bon::Builder;
use decant_protocol::{GameKind, Hello, Password, Token};

/// The settings of a [`Client`](crate::Client).
///
/// ```
/// use std::time::Duration;
///
/// let config = decant_bot::Config::builder().name("Ada").reconnect_within(Duration::MAX).build();
/// assert!(config.bot);
/// ```
#[derive(Clone, Debug, Builder)]
#[non_exhaustive]
pub struct Config {
    /// A new guest's name. Without one the server makes one up.
    #[builder(into)]
    pub name: Option<String>,
    /// From an earlier `welcome`, to be that player again.
    pub token: Option<Token>,
    /// For a private server.
    pub password: Option<Password>,
    /// Declares the player a program, for good. Turn it off only when a person chooses the moves.
    #[builder(default = true)]
    pub bot: bool,
    /// The games that the program can play. It is put into no other. By default only tubes.
    #[builder(into)]
    pub games: Option<Vec<GameKind>>,
    /// How long to try for the first connection. 10 s by default.
    #[builder(default = Duration::from_secs(10))]
    pub connect_within: Duration,
    /// How long to try after losing one. By default 60 s, which outlasts a restart or a failover.
    #[builder(default = Duration::from_secs(60))]
    pub reconnect_within: Duration,
    /// After this much silence the client sends `ping`. 5 s by default.
    #[builder(default = Duration::from_secs(5))]
    pub ping_after: Duration,
    /// How long a connection attempt, a `hello` or a `ping` may go unanswered. 5 s by default.
    #[builder(default = Duration::from_secs(5))]
    pub answer_within: Duration,
}

impl Default for Config {
    fn default() -> Self {
        Self::builder().build()
    }
}

impl Config {
    pub(crate) fn hello(&self) -> Hello {
        let hello = Hello::builder().maybe_name(self.name.clone()).maybe_token(self.token.clone());
        let hello = hello.maybe_password(self.password.clone()).maybe_games(self.games.clone());
        let instance = format!("{:x}", fastrand::u64(..));
        hello.maybe_bot(self.bot.then_some(true)).instance(instance).build()
    }
}
