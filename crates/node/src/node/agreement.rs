//! The settings that all nodes must share, and which of them are in force.
//!
//! Each node states its own in its lease, and every node obeys the same choice among them. So all
//! stay ready through a rolling restart, and one that was set up wrongly changes nothing.

use std::cmp::Reverse;
use std::ops::Deref;
use std::sync::OnceLock;
use std::time::Duration;

use decant_config::{Config, Span};
use decant_game::api::Publishing;
use decant_game::millis;
use decant_progress::accounts::hash;
use decant_progress::secret::Secret;
use decant_progress::{Result, campaign};
use decant_protocol::BoardKind;
use serde::{Deserialize, Serialize};
use tokio::time::Instant;

use super::Node;
use crate::connection::Goodbye;

/// How long a game stays private once no node has a password. It outlasts a restart or a lapsed
/// lease of the only node that has one.
const STAYS_PRIVATE: Duration = Duration::from_secs(10);

/// The settings in force: a node's own, but for the shared ones.
///
/// Each revision is linked to the one before and never freed, so that reading takes no lock.
/// There is one for each time that an operator changes a shared setting.
#[derive(Debug)]
pub struct InForce {
    config: Config,
    next: OnceLock<Box<Self>>,
}

/// What a node brings to the agreement.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Vote {
    /// Higher than that of every node that was running when this one started.
    arrival: u64,
    /// Stands for the installation's secret, and gives nothing of it away.
    installation: String,
    shared: Shared,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Shared {
    /// Stands for the password, as in an account.
    admission: Option<String>,
    /// How long a sign-in lasts, if guests are refused.
    sign_in_ms: Option<u64>,
    refused_names: Vec<String>,
    time_zone: String,
    weekly_tiers: [u64; 3],
    weekly_board: BoardKind,
    fastest_pour_ms: u64,
    boards_kept_ms: u64,
    publishing: Publishing,
    /// Stands for the operator's levels, which are in the store.
    levels: Option<String>,
}

/// A node's own vote, and what it has made of everyone's.
#[derive(Debug)]
pub(super) struct Agreement {
    own: Vote,
    in_force: Shared,
    /// When a node with a password was last seen, and one that refuses guests.
    private_at: Instant,
    required_at: Instant,
    /// Whether the store's secret is another node's and not this one's.
    outcast: bool,
}

impl InForce {
    pub(super) fn new(config: Config) -> Self {
        Self { config, next: OnceLock::new() }
    }

    fn latest(&self) -> &Self {
        let mut latest = self;
        while let Some(next) = latest.next.get() {
            latest = next;
        }
        latest
    }
}

impl Deref for InForce {
    type Target = Config;

    fn deref(&self) -> &Config {
        &self.latest().config
    }
}

impl Agreement {
    pub(super) fn new(config: &Config, secret: &Secret, levels: Option<String>) -> Self {
        let (access, challenges) = (&config.access, &config.challenges);
        let shared = Shared {
            admission: access.password.as_ref().map(|set| admission(secret, set.expose())),
            sign_in_ms: config.identity.required.then(|| millis(*config.identity.max_age)),
            refused_names: access.refused_names.iter().map(ToString::to_string).collect(),
            time_zone: challenges.time_zone.to_string(),
            weekly_tiers: challenges.weekly_tiers,
            weekly_board: challenges.weekly_board,
            fastest_pour_ms: millis(*challenges.fastest_pour),
            boards_kept_ms: millis(*config.retention.boards),
            publishing: config.library.publishing,
            levels,
        };
        let own = Vote { arrival: 0, installation: fingerprint(secret), shared: shared.clone() };
        let now = Instant::now();
        Self { own, in_force: shared, private_at: now, required_at: now, outcast: false }
    }
}

impl Shared {
    /// Each setting as most of the nodes have it. They come oldest first, which settles a tie. A
    /// node with no password, or that takes guests, has no say in that, so it can't open a private game.
    fn chosen(nodes: &[&Self]) -> Option<Self> {
        fn commonest<'a, T: PartialEq + Clone + 'a>(
            votes: impl Iterator<Item = &'a T> + Clone,
        ) -> Option<T> {
            let support = |vote: &&T| Reverse(votes.clone().filter(|other| other == vote).count());
            votes.clone().min_by_key(support).cloned()
        }
        let nodes = || nodes.iter();
        Some(Self {
            admission: commonest(nodes().filter_map(|node| node.admission.as_ref())),
            sign_in_ms: commonest(nodes().filter_map(|node| node.sign_in_ms.as_ref())),
            refused_names: commonest(nodes().map(|node| &node.refused_names))?,
            time_zone: commonest(nodes().map(|node| &node.time_zone))?,
            weekly_tiers: commonest(nodes().map(|node| &node.weekly_tiers))?,
            weekly_board: commonest(nodes().map(|node| &node.weekly_board))?,
            fastest_pour_ms: commonest(nodes().map(|node| &node.fastest_pour_ms))?,
            boards_kept_ms: commonest(nodes().map(|node| &node.boards_kept_ms))?,
            publishing: commonest(nodes().map(|node| &node.publishing))?,
            levels: commonest(nodes().map(|node| &node.levels))?,
        })
    }

    /// The names of the settings that differ.
    fn differences(&self, other: &Self) -> Vec<&'static str> {
        let settings = [
            ("access.password", self.admission == other.admission),
            ("identity.required", self.sign_in_ms == other.sign_in_ms),
            ("access.refused_names", self.refused_names == other.refused_names),
            ("challenges.time_zone", self.time_zone == other.time_zone),
            ("challenges.weekly_tiers", self.weekly_tiers == other.weekly_tiers),
            ("challenges.weekly_board", self.weekly_board == other.weekly_board),
            ("challenges.fastest_pour", self.fastest_pour_ms == other.fastest_pour_ms),
            ("retention.boards", self.boards_kept_ms == other.boards_kept_ms),
            ("library.publishing", self.publishing == other.publishing),
            ("campaign.levels", self.levels == other.levels),
        ];
        settings.into_iter().filter(|(_, same)| !same).map(|(name, _)| name).collect()
    }

    fn applied_to(&self, mut config: Config) -> Config {
        // Only whether there is a password is shown, since another node's isn't known here.
        config.access.password = self.admission.as_deref().map(Into::into);
        config.identity.required = self.sign_in_ms.is_some();
        config.identity.max_age = self.sign_in_ms.map_or(config.identity.max_age, Span::millis);
        config.access.refused_names =
            self.refused_names.iter().filter_map(|word| word.parse().ok()).collect();
        match self.time_zone.clone().try_into() {
            Ok(zone) => config.challenges.time_zone = zone,
            Err(error) => tracing::error!(%error, "upgrade this node, to know the others' zone"),
        }
        config.challenges.weekly_tiers = self.weekly_tiers;
        config.challenges.weekly_board = self.weekly_board;
        config.challenges.fastest_pour = Span::millis(self.fastest_pour_ms);
        config.retention.boards = Span::millis(self.boards_kept_ms);
        config.library.publishing = self.publishing;
        config
    }
}

impl Node {
    /// What the account of a player who gave the password holds. `None` if the game is open.
    pub fn admission_needed(&self) -> Option<String> {
        self.agreement.lock().in_force.admission.clone()
    }

    /// What an account would hold for this password.
    pub fn admission_for(&self, password: &str) -> String {
        admission(&self.progress.secret, password)
    }

    /// Whether the other nodes are of another installation, whose store this now is.
    pub fn is_outcast(&self) -> bool {
        self.agreement.lock().outcast
    }

    pub(super) fn vote(&self) -> Vote {
        self.agreement.lock().own.clone()
    }

    /// Takes its place behind the nodes that are running.
    pub(super) fn arrive(&self) {
        let last = self.others_votes().into_iter().map(|(_, vote)| vote.arrival).max();
        self.agreement.lock().own.arrival = last.map_or(0, |last| last.saturating_add(1));
        // A node that only seems to be from an earlier life must not leave this one open meanwhile.
        self.adopt_shared();
    }

    /// Obeys what the living nodes' votes come to.
    pub(super) async fn agree(&self) -> Result<()> {
        self.check_secret().await?;
        if self.adopt_shared() {
            // Each is asked for the new password, as if this node had restarted with it.
            self.sessions.end_all(Goodbye::RECONNECT);
        }
        Ok(())
    }

    async fn check_secret(&self) -> Result<()> {
        let own = self.agreement.lock().own.installation.clone();
        let mut others = self.others_votes();
        others.retain(|(_, vote)| vote.installation != own);
        let stored =
            if others.is_empty() { None } else { Secret::read(&self.progress.records).await? };
        let stored = stored.as_ref().map(fingerprint);
        let outcast = others.iter().any(|(_, vote)| Some(&vote.installation) == stored.as_ref());
        if outcast && !self.is_outcast() {
            tracing::error!("the store and other nodes have another secret: restart this node");
        }
        self.agreement.lock().outcast = outcast;
        Ok(())
    }

    /// Gives whether a new password, or a need to sign in, has come into force.
    fn adopt_shared(&self) -> bool {
        // Held throughout, so that an older reading of the votes can't follow a newer.
        let mut agreement = self.agreement.lock();
        let mut votes = self.others_votes();
        votes.retain(|(_, vote)| vote.installation == agreement.own.installation);
        votes.push((self.id().to_owned(), agreement.own.clone()));
        votes.sort_by(|(a, first), (b, second)| (first.arrival, a).cmp(&(second.arrival, b)));
        let votes: Vec<_> = votes.iter().map(|(_, vote)| &vote.shared).collect();
        let Some(mut chosen) = Shared::chosen(&votes) else { return false };
        if chosen.admission.is_some() {
            agreement.private_at = Instant::now();
        } else if agreement.private_at.elapsed() < STAYS_PRIVATE {
            chosen.admission.clone_from(&agreement.in_force.admission);
        }
        if chosen.sign_in_ms.is_some() {
            agreement.required_at = Instant::now();
        } else if agreement.required_at.elapsed() < STAYS_PRIVATE {
            chosen.sign_in_ms = agreement.in_force.sign_in_ms;
        }
        if chosen == agreement.in_force {
            return false;
        }
        match &chosen.differences(&agreement.own.shared)[..] {
            [] => tracing::info!("this node's own settings are now in force"),
            settings => tracing::warn!(
                settings = settings.join(", "),
                "other nodes have other settings, and this one follows them"
            ),
        }
        let revised = InForce::new(chosen.applied_to(Config::clone(&self.config)));
        campaign::choose(&self.progress, chosen.levels.as_ref());
        self.progress.set_settings(revised.config.for_progress());
        let _ = self.config.latest().next.set(Box::new(revised));
        let before = std::mem::replace(&mut agreement.in_force, chosen.clone());
        (chosen.admission.is_some() && chosen.admission != before.admission)
            || (chosen.sign_in_ms.is_some() && before.sign_in_ms.is_none())
    }

    fn others_votes(&self) -> Vec<(String, Vote)> {
        let others = self.cluster.members.others().into_iter();
        others.filter_map(|info| Some((info.identity.id, info.about.vote?))).collect()
    }
}

/// Phones add spaces, and keyboards differ in how they compose accents.
fn admission(secret: &Secret, password: &str) -> String {
    use unicode_normalization::UnicodeNormalization;
    secret.admission(&password.trim().nfc().collect::<String>())
}

/// No node has an empty id, so this proof opens nothing.
fn fingerprint(secret: &Secret) -> String {
    hash(&secret.relay_proof(""))
}
