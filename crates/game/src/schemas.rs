//! The JSON Schema of the HTTP API's answers.

use decant_protocol::{Leaderboard, Refusal};
use schemars::JsonSchema;
use schemars::generate::SchemaSettings;
use serde_json::Value;

use crate::api::*;
use crate::events::Record;
use crate::replay::{Replay, Review};

/// Every body that the HTTP API answers with.
#[derive(JsonSchema)]
#[expect(dead_code, reason = "it exists for its schema")]
struct Api {
    status: Status,
    error: Refusal,
    profile: ProfileView,
    friends: Friends,
    inbox: Inbox,
    history: HistoryView,
    tokens: BrowserTokens,
    sign_in_options: SignInOptions,
    started_sign_in: StartedSignIn,
    account: AccountView,
    devices: List<DeviceView>,
    recovery_code: RecoveryCode,
    cards: List<Card>,
    card: Card,
    webhooks: List<WebhookChoice>,
    transfer: Transfer,
    credentials: Credentials,
    export: Export,
    campaign: Campaign,
    challenge: ChallengeCard,
    archive: Archive,
    solution: Solution,
    leaderboard: Leaderboard,
    ratings: Ratings,
    replay: Replay,
    review: Review,
    event: EventView,
    event_record: Record,
    event_heading: EventHeading,
    events: List<EventHeading>,
    group: GroupView,
    groups: List<Membership>,
    group_table: List<TableRow>,
    group_progress: List<MemberProgress>,
    library: Library,
    puzzle: PuzzleEntry,
    puzzles: LibraryPage<PuzzleEntry>,
    puzzle_check: PuzzleCheck,
    puzzle_leaderboard: PuzzleLeaderboard,
    creators: LibraryPage<CreatorRank>,
    creator_earnings: CreatorEarnings,
}

/// The JSON Schema of the API's answers, with its name.
pub fn schemas() -> Vec<(&'static str, Value)> {
    let generator = SchemaSettings::draft2020_12().for_serialize().into_generator();
    vec![("api", generator.into_root_schema_for::<Api>().to_value())]
}
