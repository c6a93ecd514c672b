//! Who is in a room, and what they will play.

use std::collections::{BTreeMap, BTreeSet};

use decant_protocol::{
    Cause, ErrorCode, GroupId, Player, PlayerId, PuzzleId, RaceId, Refusal, RoomCode, RoomSettings,
    Seat,
};
use decant_solver::Skill;
use serde::{Deserialize, Serialize};

use super::Mode;
use crate::Time;
use crate::entropy::Entropy;
use crate::games::{Deal, GameKind, Recipe};
use crate::race::SeatEvent;
use crate::rating::{Rating, SitOuts};

/// The largest race.
pub const MAX_SEATS: usize = 50;
/// What a snapshot's 60 KiB leave for the seats, after the longest line and the puzzle.
const SEAT_BYTES: usize = 35_000;
/// A seat's entry in a snapshot without its board, with the longest name.
const SEAT_OVERHEAD: usize = 280;

/// A room before its race.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lobby {
    pub race: RaceId,
    pub code: Option<RoomCode>,
    pub mode: Mode,
    pub setup: Setup,
    /// In order of seat.
    pub members: Vec<Member>,
    pub host: Option<PlayerId>,
    /// Those whom the host removed, latest last.
    pub removed: Vec<PlayerId>,
    /// While the room is locked, who may still come in.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub locked: Option<BTreeSet<PlayerId>>,
    /// The names that the host has given players here.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub room_names: BTreeMap<PlayerId, String>,
    /// The room's first race, once it is on to another.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub first_race: Option<RaceId>,
    /// The group whose members alone may come in, and whose table its races count in.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub group: Option<GroupId>,
    /// Set once the countdown has begun.
    pub starts_at: Option<Time>,
}

/// The number of seats, and where the puzzle comes from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    seats: usize,
    pub source: Source,
    /// What the puzzle is in the library, if it is from there.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub puzzle_id: Option<PuzzleId>,
    /// The group that alone may see that puzzle, if any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    only_for: Option<GroupId>,
}

/// Where a room's puzzle comes from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    /// A fresh one for each race.
    Fresh(Recipe),
    Fixed(Box<Deal>),
}

/// A seated player.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Member {
    /// In a room and its journal, a person's name is blank: see [`Lobby::take_names`].
    pub player: Player,
    pub driver: Driver,
    /// Their rating on entering, in a matched room.
    pub rating: Option<Rating>,
    #[serde(default)]
    pub sit_outs: SitOuts,
    pub ready: bool,
    pub left: bool,
}

/// What plays a seat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Driver {
    /// A connection.
    Client,
    /// One of the server's bots, by the name of its skill.
    Bot(String),
    /// A replay's events, each at its time.
    Ghost(Vec<(u64, SeatEvent)>),
}

impl Source {
    pub fn game(&self) -> GameKind {
        match self {
            Self::Fresh(recipe) => recipe.game,
            Self::Fixed(deal) => deal.game(),
        }
    }

    /// What clients are told of races of this size on it.
    pub fn settings(&self, players: usize) -> RoomSettings {
        let settings = RoomSettings::builder().game(self.game()).players(players as u32);
        match self {
            Self::Fresh(recipe) => {
                settings.difficulty(recipe.difficulty).variation(recipe.variation).build()
            }
            Self::Fixed(deal) => settings.own_puzzle(deal.summary()).build(),
        }
    }
}

impl Setup {
    /// For a room that people share.
    pub fn shared(players: u32, source: Source) -> Result<Self, Refusal> {
        let refuse = |why| Err(Refusal::new(ErrorCode::InvalidSettings, why));
        let seats = players as usize;
        if !(2..=MAX_SEATS).contains(&seats) {
            return refuse(format!("players is {players}, and must be 2 to {MAX_SEATS}"));
        }
        match &source {
            Source::Fresh(recipe) => recipe.check()?,
            Source::Fixed(dealt) => {
                let most = SEAT_BYTES / (SEAT_OVERHEAD + dealt.board_bytes());
                if seats > most {
                    let why = format!("a puzzle this large allows at most {most} players");
                    let cause = Cause::PuzzleTooLarge { most: most as u64 };
                    return Err(Refusal::new(ErrorCode::InvalidSettings, why).because(cause));
                }
            }
        }
        Ok(Self { seats, source, puzzle_id: None, only_for: None })
    }

    /// For a puzzle of the library, which may be only for one group.
    #[must_use]
    pub fn of_library(self, id: PuzzleId, only_for: Option<GroupId>) -> Self {
        Self { puzzle_id: Some(id), only_for, ..self }
    }

    /// The same puzzles for another number of players.
    pub fn resized(&self, players: u32) -> Result<Self, Refusal> {
        Ok(Self { seats: Self::shared(players, self.source.clone())?.seats, ..self.clone() })
    }

    /// Refuses a room or an event that would show a group's puzzle to others.
    pub fn require_fit_for(&self, group: Option<&GroupId>) -> Result<(), Refusal> {
        if self.only_for.as_ref().is_some_and(|own| Some(own) != group) {
            let why = "that puzzle is for one group: race it in a room or an event of that group";
            return Err(Refusal::new(ErrorCode::NotAllowed, why).because(Cause::PuzzleOfGroup));
        }
        Ok(())
    }

    pub fn seats(&self) -> usize {
        self.seats
    }
}

impl Member {
    pub fn client(player: Player) -> Self {
        let (rating, sit_outs, ready, left) = Default::default();
        Self { player, driver: Driver::Client, rating, sit_outs, ready, left }
    }

    pub fn bot(skill: Skill, entropy: &mut Entropy) -> Self {
        let name = format!("{} (bot)", crate::name::invent(entropy));
        let player = Player::builder().id(entropy.player_id()).name(name).bot(true).build();
        Self { driver: Driver::Bot(skill.to_string()), ready: true, ..Self::client(player) }
    }

    /// Whether the server plays this seat.
    pub fn is_driven(&self) -> bool {
        self.driver != Driver::Client
    }
}

impl Lobby {
    pub fn new(race: RaceId, mode: Mode, setup: Setup, members: Vec<Member>) -> Self {
        Self {
            race,
            code: None,
            mode,
            setup,
            members,
            host: None,
            removed: vec![],
            locked: None,
            room_names: BTreeMap::new(),
            first_race: None,
            group: None,
            starts_at: None,
        }
    }

    /// A room whose members are all there is, and whose puzzle is known.
    pub fn fixed(race: RaceId, mode: Mode, dealt: Deal, members: Vec<Member>) -> Self {
        let (seats, source) = (members.len(), Source::Fixed(Box::new(dealt)));
        Self::new(race, mode, Setup { seats, source, puzzle_id: None, only_for: None }, members)
    }

    /// With what its puzzle is in the library, if it is from there.
    #[must_use]
    pub fn on_puzzle(mut self, id: Option<PuzzleId>) -> Self {
        self.setup.puzzle_id = id;
        self
    }

    pub fn game(&self) -> GameKind {
        self.setup.source.game()
    }

    /// The seat of a client who hasn't left.
    pub fn seat_of(&self, player: &PlayerId) -> Option<Seat> {
        self.clients().find(|(_, member)| member.player.id == *player).map(|(seat, _)| seat)
    }

    pub fn seats(&self) -> impl Iterator<Item = (Seat, &Member)> {
        (0..).map(Seat).zip(&self.members)
    }

    /// The seats that connections play, but for those who have left.
    pub fn clients(&self) -> impl Iterator<Item = (Seat, &Member)> {
        self.seats().filter(|(_, member)| !member.is_driven() && !member.left)
    }

    pub fn is_host(&self, player: &PlayerId) -> bool {
        self.host.as_ref() == Some(player)
    }

    /// What the room's history is kept under, if it has one. A code would be used again.
    pub fn history(&self) -> Option<&RaceId> {
        self.mode.rules().rematch.then(|| self.first_race.as_ref().unwrap_or(&self.race))
    }

    /// Whether its race changes ratings: it was matched, and between people.
    pub fn is_rated(&self) -> bool {
        self.mode.rules().rated
            && self.members.iter().all(|member| member.rating.is_some() && !member.player.bot)
    }
}
