//! Rooms that a back end makes ahead, with a seat reserved for each player.

use std::collections::BTreeSet;
use std::sync::Arc;

use decant_engine::{Difficulty, Variation};
use decant_game::Time;
use decant_game::games::Deal;
use decant_game::room::{Booking, Lobby, MAX_SEATS, Member, Mode, Setup, Source};
use decant_node::Node;
use decant_node::access;
use decant_node::setups;
use decant_node::sign_in::person;
use decant_progress::solvers::Lane;
use decant_progress::{Error, Result, sign_in, transfers};
use decant_protocol::{ErrorCode, GameKind, Player, PuzzleData, PuzzleId, RaceId, Settings};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::players;

const DAY_MS: u64 = 24 * 3_600_000;
const MOST_DAYS_AHEAD: u64 = 30;

/// A race to set up.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct NewRoom {
    /// 2 to 50.
    pub seats: Vec<NewSeat>,
    #[serde(default)]
    pub game: GameKind,
    pub difficulty: Option<Difficulty>,
    pub variation: Option<Variation>,
    /// Rooms with the same seed, game, difficulty and variation get the same puzzle.
    pub seed: Option<String>,
    /// Your own, in place of those four.
    pub puzzle: Option<Box<PuzzleData>>,
    /// Or one from the library.
    pub puzzle_id: Option<PuzzleId>,
    /// From a second to a day. The server's `race.time_limit` if left out.
    pub limit_ms: Option<u64>,
    /// How long the rest may play on after the first finish. The server's `race.grace` if left out.
    pub grace_ms: Option<u64>,
    /// Up to 30 days ahead, in milliseconds since 1970. Without it the race starts once all are ready.
    pub starts_at_ms: Option<u64>,
}

/// Whose a seat is: an existing `player`'s, or else the player's who has this `sub`, or else a new guest's.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct NewSeat {
    pub player: Option<String>,
    pub sub: Option<String>,
    /// For a player who is new.
    pub name: Option<String>,
}

#[derive(Debug, Serialize, JsonSchema)]
pub struct BookedRoom {
    pub code: String,
    /// The id that its result will have.
    pub race: RaceId,
    pub seats: Vec<BookedSeat>,
}

#[derive(Debug, Serialize, JsonSchema)]
pub struct BookedSeat {
    pub player: Player,
    /// Signs a browser in as that player, and takes it to the room. Give it to them alone.
    pub link: String,
    /// The same for another client, which gives it to `POST /api/v1/transfers` and then joins the room.
    pub sign_in_code: String,
}

fn invalid<T>(why: impl Into<String>) -> Result<T> {
    Err(Error::refused(ErrorCode::InvalidSettings, why))
}

pub async fn book(node: Arc<Node>, wish: NewRoom) -> Result<BookedRoom> {
    let (cx, booking) = (&node.progress, booking(&wish, node.progress.clock.now())?);
    let setup = setup(&node, &wish).await?;
    let mut players = Vec::new();
    for (index, seat) in wish.seats.iter().enumerate() {
        players.push(player(&node, seat).await.map_err(|error| match error {
            Error::Refused(why) => {
                Error::refused(why.code, format!("seats[{index}]: {}", why.message))
            }
            other => other,
        })?);
    }
    if BTreeSet::from_iter(players.iter().map(|player| &player.id)).len() < players.len() {
        return invalid("one player has two of the seats");
    }
    let mut codes = Vec::new();
    for player in &players {
        codes.push(transfers::seat_code(cx, &player.id, booking.until.plus(DAY_MS)).await?);
    }
    let (race, members) =
        (cx.random(|entropy| entropy.race_id()), players.iter().cloned().map(Member::client));
    let room = node
        .book_room(Lobby::new(race.clone(), Mode::Booked(booking), setup, members.collect()))
        .await?;
    let own_address = || format!("http://{}/", node.cluster.members.own.address);
    let page = node.config.server.public_url.clone().unwrap_or_else(own_address);
    let seat = |(player, sign_in_code)| BookedSeat {
        player,
        link: format!("{page}#/seat/{room}/{sign_in_code}"),
        sign_in_code,
    };
    Ok(BookedRoom {
        code: room.to_string(),
        race,
        seats: players.into_iter().zip(codes).map(seat).collect(),
    })
}

fn booking(wish: &NewRoom, now: Time) -> Result<Booking> {
    let NewRoom { limit_ms, grace_ms, .. } = *wish;
    let starts_at = wish.starts_at_ms.map(Time);
    if !(2..=MAX_SEATS).contains(&wish.seats.len()) {
        invalid(format!("give 2 to {MAX_SEATS} seats"))
    } else if limit_ms.is_some_and(|ms| !(1_000..=DAY_MS).contains(&ms)) || grace_ms > Some(DAY_MS)
    {
        invalid("limit_ms must be from a second to a day, and grace_ms at most a day")
    } else if starts_at
        .is_some_and(|at| now.since(at) > 60_000 || at.since(now) > MOST_DAYS_AHEAD * DAY_MS)
    {
        invalid(format!(
            "starts_at_ms must be within the next {MOST_DAYS_AHEAD} days, in milliseconds since 1970"
        ))
    } else {
        Ok(Booking { starts_at, until: starts_at.unwrap_or(now.plus(DAY_MS)), limit_ms, grace_ms })
    }
}

async fn setup(node: &Node, wish: &NewRoom) -> Result<Setup> {
    let seats = wish.seats.len() as u32;
    let settings = Settings::builder()
        .players(seats)
        .game(wish.game)
        .maybe_puzzle_id(wish.puzzle_id.clone())
        .maybe_difficulty(wish.difficulty)
        .maybe_variation(wish.variation);
    let setup =
        setups::for_room(&node.progress, &settings.maybe_puzzle(wish.puzzle.clone()).build())
            .await?;
    match (wish.seed.clone(), &setup.source) {
        (None, _) => Ok(setup),
        (Some(_), Source::Fixed(_)) => invalid("give a seed or a puzzle, not both"),
        (Some(seed), &Source::Fresh(recipe)) => {
            let deal = node.progress.solvers.run(Lane::Play, move || Deal::race(recipe, &seed));
            Ok(Setup::shared(seats, Source::Fixed(Box::new(deal.await?.map_err(Error::failed)?)))?)
        }
    }
}

async fn player(node: &Node, seat: &NewSeat) -> Result<Player> {
    let cx = &node.progress;
    let id = match (&seat.player, &seat.sub) {
        (Some(_), Some(_)) => return invalid("give `player` or `sub`, not both"),
        (Some(id), None) => players::find(node, id).await?,
        (None, Some(sub)) if sub.is_empty() => return invalid("`sub` is empty"),
        (None, Some(sub)) => {
            sign_in::player_of(cx, &person(node, sub, seat.name.as_deref())?, None).await?.player.id
        }
        (None, None) => {
            let name =
                seat.name.as_deref().map(|name| access::choose_name(node, name)).transpose()?;
            sign_in::make_player(cx, &name.unwrap_or_else(|| access::invent_name(node))).await?
        }
    };
    Ok(cx.records.account(&id).await?.player)
}
