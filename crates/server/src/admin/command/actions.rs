//! What can be typed after `decant admin`.

use clap::builder::NonEmptyStringValueParser;
use clap::{Args, Subcommand};
use decant_config::Span;
use decant_protocol::GameKind;

use super::library::{DailyAction, PuzzleAction};
use crate::admin::bodies::Filter;

#[derive(Debug, Subcommand)]
pub(super) enum Action {
    /// Show the nodes, and how many players and rooms each has
    Status,
    /// List the rooms, with their players' ids
    Rooms {
        /// Only this one, by its code, link or id
        room: Option<String>,
        #[command(flatten)]
        limit: Limit,
    },
    /// Close a room. A race in it is void, and changes nobody's rating
    Close {
        /// Its code, link or id
        room: String,
    },
    /// Give up on a lost archive and the replays in it, so that another can be set up
    ForgetArchive,
    /// List the events that are yet to finish
    Events(Limit),
    /// End an event as it stands. A weekly one isn't held again
    CloseEvent {
        /// Its code or id
        event: String,
    },
    /// Print every finished race, oldest first
    Results(Results),
    /// Show how far behind each webhook is
    Webhooks,
    /// See what became of the messages to webhooks, latest first
    Deliveries {
        /// Only this webhook's
        webhook: Option<String>,
        /// Only those that haven't got through
        #[arg(long)]
        failed: bool,
        #[command(flatten)]
        limit: Limit,
    },
    /// Send a message to its webhook again
    Resend {
        /// Its delivery's id
        #[arg(required_unless_present = "webhook")]
        id: Option<String>,
        /// All of this webhook's that haven't got through
        #[arg(long, value_name = "NAME", conflicts_with = "id")]
        webhook: Option<String>,
    },
    /// See what operators have done, latest first
    Log {
        /// Only this action, or only what concerns this id
        search: Option<String>,
        #[command(flatten)]
        limit: Limit,
    },
    /// Sign all of a player's devices out
    SignOut {
        /// The player's id
        player: String,
    },
    /// Show a message to every player, and to those who connect while it lasts
    Announce {
        /// One line of plain text
        #[arg(required_unless_present = "withdraw")]
        message: Option<String>,
        /// How long it lasts
        #[arg(long = "for", value_name = "TIME", default_value = "5m")]
        lasting: Span,
        /// Take the present message down
        #[arg(long, conflicts_with_all = ["message", "lasting"])]
        withdraw: bool,
    },
    /// Move a node's rooms and players to the others. The last node starts no new races
    Drain {
        #[command(flatten)]
        nodes: Nodes,
        /// Return only when no race is running there
        #[arg(long)]
        wait: bool,
    },
    /// Let a drained node take players again
    Undrain(Nodes),
    /// Find players' ids
    Players {
        /// An id, a `sub`, or part of a name. Case, spacing and look-alike letters don't matter
        search: Option<String>,
        /// Only those who are banned
        #[arg(long)]
        banned: bool,
        #[command(flatten)]
        limit: Limit,
    },
    /// Change a player's name, on boards and replays too
    Rename {
        /// The player's id
        player: String,
        /// The new name [default: the server makes one up]
        name: Option<String>,
        /// Keep the player from changing it, until they are renamed without this flag
        #[arg(long)]
        lock: bool,
    },
    /// Disconnect a player, keep them out, and take them off the boards
    Ban {
        /// The player's id
        player: String,
        /// A note for operators. The player doesn't see it
        #[arg(long, value_name = "TEXT")]
        reason: Option<String>,
    },
    /// Lift a ban, and put the player back on the boards
    Unban {
        /// The player's id
        player: String,
    },
    /// Show a leaderboard, with its players' ids
    Board {
        /// daily, weekly, ratings, or an id like 20261225 or 2026-W53
        #[arg(default_value = "daily", value_parser = NonEmptyStringValueParser::new())]
        challenge: String,
        /// tubes or blocks
        #[arg(long, value_name = "NAME", default_value_t)]
        game: GameKind,
        /// Which of a challenge's boards
        #[arg(long, default_value = "best", value_parser = ["best", "first", "unhinted"])]
        #[arg(ignore_case = true)]
        board: String,
        /// The declared bots' board
        #[arg(long)]
        bots: bool,
        #[command(flatten)]
        limit: Limit,
    },
    /// Take a player off one challenge's boards. They may play it again
    RemoveResult {
        /// The player's id
        player: String,
        /// daily, weekly, or an id like 20261225 or 2026-W53
        challenge: String,
        /// tubes or blocks
        #[arg(long, value_name = "NAME", default_value_t)]
        game: GameKind,
    },
    /// Review the runs that were held for being implausibly fast
    Held {
        #[command(subcommand)]
        action: Option<HeldAction>,
        #[command(flatten)]
        limit: Limit,
    },
    /// See the work that is being tried again, or has been set aside
    Outbox {
        #[command(subcommand)]
        action: Option<OutboxAction>,
        #[command(flatten)]
        limit: Limit,
    },
    /// Look after the library: list, hide, restore, approve and feature puzzles
    Puzzles {
        #[command(subcommand)]
        action: Option<PuzzleAction>,
    },
    /// Choose the puzzles of coming dailies
    Dailies {
        #[command(subcommand)]
        action: Option<DailyAction>,
    },
    /// Print a replay file, even of a challenge that is open
    Replay {
        /// Its id
        #[arg(value_parser = NonEmptyStringValueParser::new())]
        replay: String,
    },
}

#[derive(Debug, Subcommand)]
pub(super) enum HeldAction {
    /// List them. This is what `held` alone does
    List(Limit),
    /// Accept a run, and put it on the boards
    Clear {
        /// Its replay's id
        replay: String,
    },
    /// Keep a run off the boards for good
    Reject {
        /// Its replay's id
        replay: String,
    },
}

#[derive(Debug, Subcommand)]
pub(super) enum OutboxAction {
    /// List the tasks. This is what `outbox` alone does
    List(Limit),
    /// Try a task again now
    Retry {
        /// Its id
        id: String,
    },
    /// Give up on a task for good
    Discard {
        /// Its id
        id: String,
    },
}

#[derive(Debug, Args)]
pub(super) struct Results {
    /// Only those that finished since the race with this cursor
    #[arg(long, value_name = "CURSOR")]
    pub after: Option<String>,
    /// Keep printing races as they finish, also through restarts of the server
    #[arg(long)]
    pub follow: bool,
    /// Print CSV, with a row for each racer
    #[arg(long, conflicts_with = "json")]
    pub csv: bool,
}

#[derive(Debug, Args)]
pub(super) struct Limit {
    /// The most rows to list
    #[arg(long, value_name = "N", default_value_t = Filter::DEFAULT_LIMIT)]
    pub limit: usize,
}

#[derive(Debug, Args)]
pub(super) struct Nodes {
    /// A node's id or address, as `status` shows them. A lone node needs none
    pub node: Option<String>,
    /// Every node
    #[arg(long, conflicts_with = "node")]
    pub all: bool,
}
