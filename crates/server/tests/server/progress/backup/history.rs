//! Two days in an installation's life, which leave something of every stored kind, and the check
//! that another server has all of it.

use std::collections::BTreeMap;
use std::time::Duration;

use decant_config::{Config, Span};
use decant_game::challenge::ChallengeKey;
use decant_game::games::Deal;
use decant_game::own_levels::{OwnLevel, OwnLevels};
use decant_progress::journals::DamagedJournal;
use decant_progress::outbox::Entry;
use decant_progress::webhooks::{self, Delivery, Queue};
use decant_testing::{Builder, Client, TestServer, eventually, tiny_puzzle};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::super::accounts::{assertion, signed_in, with_secret};
use super::super::api::{DAILY_BOARD, replay_of};
use super::super::events::{Event, finish, series};
use super::super::{Api, DAILY, DAY, Operator, Player, blocks, column, library, like, ratings};
use super::ADMIN_TOKEN;

const SET_ASIDE: &str = "a-task";
/// A day that no server has dealt yet, so that only the secret can give its seed.
const FAR_OFF: &str = "21000101";

/// What players know of an installation. Fixtures hold it as JSON, so a new field needs a default.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct History {
    now: String,
    /// By name.
    tokens: BTreeMap<String, String>,
    transfer_code: Value,
    daily_puzzle: Value,
    far_off_seed: String,
    /// The level that Cyd went away from, if she did.
    #[serde(default)]
    parked: Option<Value>,
    /// Whether a task was set aside.
    #[serde(default)]
    set_aside: bool,
    /// The codes of an event that is yet to start, and of its group.
    #[serde(default)]
    club: Option<[Value; 2]>,
    /// Bob's. If he has one, he has signed in too, and a webhook has had a message.
    #[serde(default)]
    recovery_code: Option<Value>,
    /// The id of a featured puzzle of Bob's, which Ada has solved, liked and reported.
    #[serde(default)]
    puzzle: Option<String>,
    /// What each path of the API gave Ada.
    answers: BTreeMap<String, Value>,
}

pub(super) fn settings(config: &mut Config) {
    config.admin.token = Some(ADMIN_TOKEN.into());
    with_secret(config);
    // A busy machine can't make an instant run look slow enough for this.
    config.challenges.fastest_pour = Span::seconds(2);
}

/// A request of the operator's. With a null body it only reads.
async fn operate(server: &TestServer, route: &str, body: Value) -> Value {
    Operator { address: server.address, token: ADMIN_TOKEN.into() }.call(route, body).await
}

fn far_off_seed(server: &TestServer) -> String {
    server.progress().secret.challenge_seed(ChallengeKey::parse(FAR_OFF).unwrap())
}

/// Leaves what only a fault does: a task for Bob that is set aside, and a damaged journal.
async fn set_aside(server: &TestServer, bob: &str) {
    let news = json!({"to": bob, "at": 1, "about": bob, "news": decant_game::api::News::NewFriend});
    let task = json!({"id": SET_ASIDE, "task": {"tell": news}, "noted": 1, "attempts": 1});
    let (records, damaged) = (&server.progress().records, json!(["1:{"]));
    records.set::<Entry>(SET_ASIDE, &serde_json::from_value(task).unwrap()).await.unwrap();
    records
        .set::<DamagedJournal>("K7MX3D", &serde_json::from_value(damaged).unwrap())
        .await
        .unwrap();
}

/// Leaves what a webhook does that has been taken out of the settings since.
async fn post_to_a_webhook(server: &TestServer) {
    let delivery = json!({
        "id": Delivery::id_of("school", 1), "webhook": "school", "number": 1, "type": "race.finished",
        "subject": "r", "state": "failed", "tries": 0, "tried_ms": 1, "error": "it answered 500",
    });
    webhooks::register(server.progress(), "school").await.unwrap();
    webhooks::log(server.progress(), serde_json::from_value(delivery).unwrap()).await.unwrap();
}

/// Leaves a group, with an event that has finished and one that is yet to start. Gives the codes of
/// the group and of the second event, and the paths that show them.
async fn play_in_a_club(
    server: &TestServer,
    ada: &mut Player,
    bob: &mut Player,
) -> ([Value; 2], [String; 4]) {
    let group = ada.api.call("POST", "groups", json!({"name": "Club"})).await;
    bob.api.call("POST", "groups/join", json!({"code": group["code"]})).await;
    let wish = json!({"stages": series(1)["stages"], "settings": {"group": group["id"]}});
    let (past, coming) = (Event::make(ada, wish.clone()).await, Event::make(ada, wish).await);
    past.enter(ada).await;
    past.enter(bob).await;
    past.act("start").await;
    server.skip_countdown([&mut **ada, &mut **bob]).await;
    finish(server, [&mut *bob, &mut *ada]).await;
    for player in [ada, bob] {
        player.status("finished").await;
        player.leave().await;
    }
    let table = format!("groups/{}/table", group["id"].as_str().unwrap());
    let paths = [table, past.path("/record"), coming.path(""), "me/events".into()];
    ([group["code"].clone(), json!(coming.code)], paths)
}

/// Leaves a puzzle with all that can follow from one, a daily for tomorrow, and the levels of a node
/// that has gone. Gives the puzzle's id.
async fn fill_the_library(server: &TestServer, ada: &mut Player, bob: &Player) -> String {
    let id = bob.publish("Bob's own", library::puzzle(1)).await;
    ada.solve_puzzle(&id, 9).await;
    ada.leave().await;
    ada.vote(&id, true).await;
    ada.report(&id, "Too easy").await;
    operate(server, "puzzles/feature", json!({"puzzle": id})).await;
    let daily = json!({"date": "2026-12-25", "puzzle": library::blocks(), "title": "A corner"});
    operate(server, "dailies/schedule", daily).await;
    let dealt = Deal::level(1).unwrap();
    let levels = OwnLevels { levels: vec![OwnLevel { key: "k".into(), title: None, dealt }] };
    server.progress().records.create("levels", &levels).await.unwrap();
    id
}

impl History {
    /// It ends with Ada and Bob in mid-race.
    pub(super) async fn play(server: &TestServer) -> Self {
        let (mut ada, mut bob) =
            (blocks::player(server, "Ada").await, Player::new(server, "Bob").await);
        let (mut cyd, mut dan) =
            (Player::new(server, "Çyd").await, Player::new(server, "Dan").await);
        let yesterday = ada.solve_challenge("daily", 58).await;
        server.skip(DAY);
        bob.solve_challenge("daily", 55).await;
        dan.solve_challenge("daily", 57).await;
        let today = ada.solve_challenge("daily", 59).await;
        let daily_puzzle = ada.room["puzzle"].clone();
        ada.start_until(blocks::challenge("daily"), "racing").await;
        let of_blocks = ada.finish(100).await;
        let (weekly, level) = (ada.solve_challenge("weekly", 200).await, ada.solve_level(1).await);
        assert_eq!(cyd.solve_challenge("weekly", 0).await["outcome"]["unranked"], "held");
        let parked = Some(cyd.start_level(1).await["race"].clone());
        let (cyd_token, cyd_api) = (cyd.token.clone(), cyd.api.clone());
        drop(cyd);
        eventually("her level is put away", async || {
            server.skip(Duration::from_secs(120));
            server.node().store().list("parked", None, 1).await.unwrap().items.pop()
        })
        .await;
        bob.befriend(&ada).await;
        let as_bob =
            json!({"assertion": assertion(server, json!({"sub": "bob"})), "token": bob.token});
        bob.api.call("POST", "sign_in", as_bob).await;
        let recovery_code = Some(bob.api.call("POST", "me/recovery_code", Value::Null).await);
        post_to_a_webhook(server).await;
        ratings::queue([&mut ada, &mut bob]).await;
        let rated = ratings::race(server, &mut ada, &mut bob).await;
        for _ in 1..10 {
            ada.send(json!({"type": "ready"})).await;
            bob.send(json!({"type": "ready"})).await;
            ratings::race(server, &mut ada, &mut bob).await;
        }
        operate(server, "ban", json!({"player": dan.id, "reason": "a test"})).await;
        set_aside(server, &bob.id).await;
        ada.leave().await;
        bob.leave().await;
        let (club, club_paths) = play_in_a_club(server, &mut ada, &mut bob).await;
        let puzzle = fill_the_library(server, &mut ada, &bob).await;
        ada.create_room(json!({"players": 2, "puzzle": tiny_puzzle()})).await;
        bob.join(&ada.code()).await;
        ada.send(json!({"type": "start"})).await;
        server.skip_countdown([&mut *ada, &mut *bob]).await;
        ada.pour(0, 2).await;
        ada.acked().await;

        let boards = ["ratings", "daily/20261223", "daily/current?board=first", "weekly/current"];
        let paths = (boards.iter().map(|board| format!("leaderboards/{board}")))
            .chain(["me/export", DAILY, DAILY_BOARD].map(String::from))
            .chain([&yesterday, &today, &weekly, &level, &rated, &of_blocks].map(replay_of))
            .chain([format!("{DAILY_BOARD}?game=blocks")])
            .chain([replay_of(&rated) + "/review"])
            .chain(club_paths)
            .chain(["library".into(), "creators".into(), format!("puzzles/{puzzle}/leaderboard")])
            .chain([format!("histories/{}", rated["race"].as_str().unwrap())]);
        let mut answers = BTreeMap::new();
        for path in paths {
            let mut answer = ada.api.get(&path).await;
            answer.as_object_mut().unwrap().remove("ends_in_ms");
            answers.insert(path, answer);
        }
        let tokens =
            [("Ada", &ada.token), ("Bob", &bob.token), ("Cyd", &cyd_token), ("Dan", &dan.token)];
        let now = server.clock.now() + Duration::from_secs(1);
        Self {
            now: jiff::Timestamp::from_millisecond(now.0.try_into().unwrap()).unwrap().to_string(),
            tokens: tokens.map(|(name, token)| (name.into(), token.clone())).into(),
            transfer_code: cyd_api.call("POST", "me/transfer", Value::Null).await["code"].clone(),
            daily_puzzle,
            parked,
            set_aside: true,
            club: Some(club),
            recovery_code,
            puzzle: Some(puzzle),
            far_off_seed: far_off_seed(server),
            answers,
        }
    }

    /// A server for the moment at which it ended.
    pub(super) fn sequel(&self) -> Builder {
        TestServer::builder().config(settings).at(&self.now)
    }

    /// Checks all of it as players would, which finishes the race.
    pub(super) async fn check(&self, server: &TestServer) {
        let hello =
            |name: &str| json!({"type": "hello", "protocol": 1, "token": self.tokens[name]});
        let api = Api { address: server.address, token: Some(self.tokens["Ada"].clone()) };
        for (path, answer) in &self.answers {
            like(&api.get(path).await, answer.clone());
        }
        // The answers are the server's own, so these make sure that they say something.
        let profile = api.get("me").await;
        let races = 10 + self.club.iter().count();
        like(&profile, json!({"streak": {"days": 2}, "statistics": {"races": races, "wins": 10}}));
        assert_eq!(column(&api.get(DAILY_BOARD).await["entries"], "name"), json!(["Bob", "Ada"]));
        let ratings = api.get("leaderboards/ratings").await;
        assert_eq!(column(&ratings["entries"], "name"), json!(["Ada", "Bob"]));
        like(&api.get("me/friends").await, json!({"friends": [{"player": {"name": "Bob"}}]}));
        let replay = api.get(&replay_of(&profile["recent"][0])).await;
        decant::verify::check(replay.to_string().as_bytes()).unwrap();

        let mut racers = Vec::new();
        for (name, line) in [("Ada", json!([[0, 2]])), ("Bob", json!([]))] {
            let mut racer = Client::hello(server.address, hello(name)).await;
            let room = racer.expect(json!({"type": "room", "phase": "racing"})).await;
            assert_eq!(room["line"], line);
            racer.seq = room["last_seq"].as_u64().unwrap();
            racers.push(racer);
        }
        racers[0].play(&[(1, 0), (1, 2)]).await;
        racers[0].expect(json!({"type": "racer", "finished": true})).await;
        server.skip(Duration::from_secs(1));
        racers[1].solve().await;
        like(&racers[0].results().await["standings"][0], json!({"seat": 0, "moves": 3}));

        Client::connect(server.address).await.refused(hello("Dan"), "banned").await;
        let (dan, _) = self.tokens["Dan"].split_once('.').unwrap();
        operate(server, "unban", json!({"player": dan})).await;
        let board = api.get(DAILY_BOARD).await;
        assert_eq!(column(&board["entries"], "name"), json!(["Bob", "Dan", "Ada"]));
        like(&operate(server, "held", Value::Null).await, json!({"items": [{"name": "Çyd"}]}));
        let claim = json!({"code": self.transfer_code});
        let claimed = Api::new(server.address).call("POST", "transfers", claim).await;
        assert_eq!(claimed["player"]["name"], "Çyd");

        if let Some(race) = &self.parked {
            let mut cyd = Client::hello(server.address, hello("Cyd")).await;
            cyd.expect(json!({"type": "room", "race": race, "phase": "racing"})).await;
        }

        if self.set_aside {
            let retried = operate(server, "outbox/retry", json!({"id": SET_ASIDE})).await;
            assert_eq!(retried, json!({"id": SET_ASIDE, "still_waiting": null}));
            let damaged = server.progress().records.get::<DamagedJournal>("K7MX3D").await;
            assert!(damaged.unwrap().is_some());
        }

        if let Some(code) = &self.recovery_code {
            let recovered = Api::new(server.address).call("POST", "transfers", code.clone()).await;
            assert_eq!(
                recovered["player"]["id"],
                signed_in(server, json!({"sub": "bob"})).await.id
            );
            like(
                &operate(server, "results", Value::Null).await["items"][1],
                json!({"standings": [{"sub": "bob"}]}),
            );
            like(
                &operate(server, "deliveries", Value::Null).await,
                json!({"items": [{"state": "failed"}]}),
            );
            like(
                &operate(server, "log?search=ban", Value::Null).await["items"][1],
                json!({"action": "ban"}),
            );
            assert!(
                server.progress().records.get::<Queue>("school").await.unwrap().unwrap().reached
                    > 0
            );
        }

        if let Some(id) = &self.puzzle {
            let entry = json!({"id": id, "plays": 1, "up": 1, "you": {"solved": true}});
            like(&api.get("puzzles?search=BOB").await, json!({"items": [entry]}));
            like(
                &operate(server, "puzzles?state=reported", Value::Null).await,
                json!({"items": [{"id": id}]}),
            );
            like(
                &operate(server, "dailies", Value::Null).await,
                json!({"items": [{"title": "A corner"}]}),
            );
            let again = json!({"puzzle": library::puzzle(1)});
            assert_eq!(api.call("POST", "puzzles/check", again).await["duplicate_of"], *id);
            assert!(server.progress().records.get::<OwnLevels>("levels").await.unwrap().is_some());
        }
        let mut eve = Player::new(server, "Eve").await;
        let code = json!({"code": self.answers["me/export"]["friends"]["code"]});
        let friends = eve.api.call("POST", "me/friends", code).await;
        like(&friends, json!({"friends": [{"player": {"name": "Ada"}}]}));
        if let Some([group, event]) = &self.club {
            eve.api.call("POST", "groups/join", json!({"code": group})).await;
            let entered = json!({"type": "event", "phase": "open", "entrants": 1});
            eve.ask(json!({"type": "join_event", "code": event}), entered).await;
        }
        like(&eve.start_challenge("daily").await["puzzle"], self.daily_puzzle.clone());
        assert_eq!(far_off_seed(server), self.far_off_seed);
    }
}
