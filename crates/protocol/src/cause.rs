//! The finer causes of refusals, for clients that word them in another language.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Why a request was refused, more exactly than its `code`. Later versions may add others.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Cause {
    /// `not_admitted`: the host removed this player.
    RemovedFromRoom,
    /// `not_admitted`: the host has locked the room.
    RoomLocked,
    /// `not_admitted`: the room's seats are others'.
    WatchOnly,
    /// `not_admitted`: only an organiser who isn't racing may watch a heat.
    HeatPrivate,
    /// `not_admitted`: an organiser removed this player.
    RemovedFromEvent,
    /// `not_admitted`: this player was removed from the group.
    RemovedFromGroup,
    /// `not_admitted`: the server doesn't admit that account.
    AccountNotAdmitted,
    /// `not_admitted`: every player must sign in, so no cards are made.
    CardsNotAllowed,
    /// `room_not_found`: the room has just closed.
    RoomClosed,
    /// `room_full`: every seat is taken.
    SeatsTaken {
        /// How many there are.
        seats: u64,
    },
    /// `wrong_phase`: a race is under way.
    RaceUnderWay,
    /// `wrong_phase`: only the latest round can be voided.
    NotLatestRound,
    /// `wrong_phase`, `entry_closed`: the event has finished.
    EventFinished,
    /// `too_few_players`: everyone else has left.
    EveryoneLeft,
    /// `too_few_players`: an event needs two entrants.
    TooFewEntrants,
    /// `player_not_found`: that player is away.
    PlayerAway,
    /// `invalid_settings`: more players are seated than that.
    TooManySeated,
    /// `invalid_settings`: a puzzle of this size allows fewer seats.
    PuzzleTooLarge {
        /// How many.
        most: u64,
    },
    /// `invalid_puzzle`: it needs no move.
    AlreadySolved,
    /// `invalid_puzzle`: it can't be won.
    Unsolvable,
    /// `invalid_puzzle`: its par can't be worked out within the budget.
    TooHard,
    /// `invalid_puzzle`: it is the board of an open challenge.
    OpenChallenge,
    /// `invalid_name`: it is too long.
    NameTooLong {
        /// The most characters.
        most: u64,
    },
    /// `invalid_name`: it has no visible character.
    NameBlank,
    /// `name_refused`: the operator has locked this player's name.
    NameLocked,
    /// `invalid_name`, `name_refused`: one name in a list is at fault.
    ListedName {
        /// Which, from 1.
        number: u64,
    },
    /// `level_locked`: an earlier level comes first.
    LevelAhead {
        /// The one asked for.
        level: u32,
        /// The one to finish.
        next: u32,
    },
    /// `level_locked`: its world takes more stars.
    WorldLocked {
        /// The world.
        world: u32,
        /// The stars that open it.
        needed: u32,
        /// The player's.
        stars: u32,
    },
    /// `cannot_afford`: it costs more than the player has.
    TooFewCoins {
        /// Its price.
        price: u32,
        /// The player's.
        coins: u64,
    },
    /// `help_unavailable`: the attempt can't be won within its move limit.
    Hopeless,
    /// `help_unavailable`: the board takes no more tubes.
    NoRoomForTube,
    /// `help_unavailable`: the board changed meanwhile.
    BoardChanged,
    /// `code_not_found`: no player has that friend code.
    NoSuchFriendCode,
    /// `code_not_found`: it is the player's own.
    OwnFriendCode,
    /// `busy`: the player has made too many unfinished events.
    TooManyEventsMade,
    /// `busy`: the player has entered too many events.
    TooManyEventsEntered,
    /// `group_full`: the player is in too many groups.
    TooManyGroups,
    /// `group_full`: only some of those pupils would fit.
    GroupHasRoomFor {
        /// How many.
        free: u64,
    },
    /// `not_allowed`: the puzzle can be raced only in its own group's rooms and events.
    PuzzleOfGroup,
    /// `not_allowed`: the library takes no new puzzles.
    PublishingClosed,
    /// `rate_limited`: the password is waiting its turn.
    PasswordWaiting,
    /// `try_again`: play goes on, and is stored later.
    StoreAway,
}
