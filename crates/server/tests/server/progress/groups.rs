//! Groups: rosters, roles, tables and reports.

use decant_testing::{Admin, TestServer, eventually, request, tiny_puzzle};
use serde_json::{Value, json};

use super::events::{Event, builder, finish, round, series};
use super::{DAY, MINUTE, Player, column, like};

struct Class {
    teacher: Player,
    id: String,
    code: Value,
}

impl Class {
    async fn make<const N: usize>(
        server: &TestServer,
        wish: Value,
        names: [&str; N],
    ) -> (Self, [Player; N]) {
        let teacher = Player::new(server, "Teacher").await;
        let made = teacher.api.call("POST", "groups", wish).await;
        let class = Self {
            teacher,
            id: made["id"].as_str().unwrap().into(),
            code: json!({"code": made["code"]}),
        };
        let mut pupils = Vec::new();
        for name in names {
            let pupil = Player::new(server, name).await;
            pupil.api.call("POST", "groups/join", class.code.clone()).await;
            pupils.push(pupil);
        }
        (class, pupils.try_into().unwrap())
    }

    fn path(&self, rest: &str) -> String {
        format!("groups/{}{rest}", self.id)
    }

    fn member(&self, player: &Player) -> String {
        self.path(&format!("/members/{}", player.id))
    }

    async fn table(&self, query: &str) -> Value {
        let rows = &self.teacher.api.get(&self.path(&format!("/table{query}"))).await["items"];
        json!([column(rows, "name"), column(rows, "points"), column(rows, "races")])
    }

    /// A race in a room of the group's, which they finish in this order.
    async fn race(&mut self, server: &TestServer, mut order: [&mut Player; 2]) {
        let settings = json!({"players": 30, "puzzle": tiny_puzzle(), "group": self.id});
        self.teacher
            .enter(json!({"type": "create_room", "spectate": true, "settings": settings}))
            .await;
        for pupil in &mut order {
            pupil.join(&self.teacher.code()).await;
        }
        self.teacher.send(json!({"type": "start"})).await;
        for pupil in &mut order {
            pupil.expect(json!({"type": "room", "phase": "racing"})).await;
        }
        finish(server, order).await;
        self.teacher.results().await;
    }
}

#[tokio::test]
async fn only_members_see_a_group_and_one_who_was_removed_stays_out() {
    let server = builder().config(|config| config.limits.group_members = 3).start().await;
    let (class, [ada, mut bob]) = Class::make(&server, json!({"name": "7B"}), ["Ada", "Bob"]).await;
    let (teacher, mut stranger) = (&class.teacher.api, Player::new(&server, "Stranger").await);
    let members = json!([{"name": "Teacher", "role": "owner"}, {"name": "Ada", "role": "member"}, {"name": "Bob"}]);
    like(
        &ada.api.get(&class.path("")).await,
        json!({"name": "7B", "code": null, "members": members}),
    );
    for rest in ["", "/table", "/events"] {
        assert_eq!(stranger.api.refusal_of(&class.path(rest)).await, "403 not_member");
    }
    assert_eq!(ada.api.refusal_of(&class.path("/progress")).await, "403 not_moderator");
    assert_eq!(
        ada.api.refusal("DELETE", &class.member(&bob), Value::Null).await,
        "403 not_moderator"
    );
    assert_eq!(
        stranger.api.refusal("POST", "groups/join", class.code.clone()).await,
        "409 group_full"
    );
    let room = json!({"type": "create_room", "settings": {"players": 2, "group": class.id}});
    bob.refused(room.clone(), "not_moderator").await;

    teacher.call("PATCH", &class.member(&bob), json!({"role": "moderator"})).await;
    bob.enter(room).await;
    for kind in ["join_room", "spectate"] {
        stranger.refused(json!({"type": kind, "code": bob.code()}), "not_member").await;
    }
    ada.api.call("DELETE", &class.member(&ada), Value::Null).await;
    ada.api.call("POST", "groups/join", class.code.clone()).await;
    bob.api.call("DELETE", &class.member(&ada), Value::Null).await;
    assert_eq!(
        ada.api.refusal("POST", "groups/join", class.code.clone()).await,
        "403 not_admitted"
    );
    like(
        &ada.api.get("me/inbox").await["items"],
        json!([{"news": {"type": "removed_from_group", "name": "7B"}}]),
    );
    assert_eq!(ada.profile().await["player"]["name"], "Ada");

    teacher.call("DELETE", &class.path(&format!("/removed/{}", ada.id)), Value::Null).await;
    let code = teacher.call("POST", &class.path("/code"), Value::Null).await["code"].clone();
    assert_eq!(
        ada.api.refusal("POST", "groups/join", class.code.clone()).await,
        "404 group_not_found"
    );
    let link =
        format!("https://example.org/#/join-group/{}", code.as_str().unwrap().to_lowercase());
    like(
        &ada.api.call("POST", "groups/join", json!({"code": link})).await,
        json!({"id": class.id}),
    );
}

#[tokio::test]
async fn rooms_and_events_fill_a_table_for_each_season() {
    let server = builder().start().await;
    let (mut class, [mut ada, mut bob, _cy]) =
        Class::make(&server, json!({"name": "7B"}), ["Ada", "@Bob", "Cy"]).await;
    class.race(&server, [&mut ada, &mut bob]).await;
    assert_eq!(class.table("").await, json!([["Ada", "@Bob"], [2, 1], [1, 1]]));

    server.skip(MINUTE);
    class.teacher.api.call("POST", &class.path("/seasons"), Value::Null).await;
    let event = Event::make(
        &class.teacher,
        json!({"stages": series(2)["stages"], "settings": {"group": class.id}}),
    )
    .await;
    let mut stranger = Player::new(&server, "Stranger").await;
    stranger.refused(event.entry(), "not_member").await;
    stranger.refused(json!({"type": "watch_event", "id": event.id}), "not_member").await;
    for rest in ["", "/record"] {
        assert_eq!(stranger.api.refusal_of(&event.path(rest)).await, "403 not_member");
    }
    for pupil in [&mut ada, &mut bob] {
        event.enter(pupil).await;
    }
    event.act("start").await;
    for _ in 0..2 {
        round(&server, [&mut bob, &mut ada]).await;
    }
    event.finished().await;
    assert_eq!(class.table("").await, json!([["@Bob", "Ada"], [4, 2], [2, 2]]));
    ada.status("finished").await;
    assert_eq!(class.table("").await, json!([["@Bob", "Ada"], [4, 2], [2, 2]]));
    assert_eq!(class.table("?season=1").await[1], json!([2, 1]));
    like(
        &ada.api.get(&class.path("/events")).await["items"],
        json!([{"id": event.id, "phase": "finished"}]),
    );

    stranger.solve_challenge("daily", 30).await;
    ada.solve_challenge("daily", 40).await;
    let board = format!("leaderboards/daily/current?group={}", class.id);
    assert_eq!(column(&bob.api.get(&board).await["entries"], "name"), json!(["Ada"]));
    assert_eq!(stranger.api.refusal_of(&board).await, "403 not_member");
    let rows = json!([{"name": "@Bob", "solved": 2, "solved_today": false}, {"solved_today": true, "streak": 1}, {"name": "Cy", "races": 0}]);
    like(&class.teacher.api.get(&class.path("/progress")).await["items"], rows);
    for (file, cells) in [("table", ",1,'@Bob,4,2\r\n"), ("progress", ",'@Bob,,2,2,4,")] {
        let path = format!("/api/v1/{}", class.path(&format!("/{file}.csv")));
        let csv =
            request(server.address, "GET", &path, Some(&class.teacher.token), None).await.body;
        assert!(csv.contains(cells), "{csv}");
    }
}

#[tokio::test]
async fn made_up_names_stand_wherever_the_group_shows_a_pupil() {
    let server = builder().start().await;
    let wish = json!({"name": "7B", "made_up_names": true});
    let (mut class, [mut ada, mut bob]) = Class::make(&server, wish, ["Secret Ada", "Bob"]).await;
    ada.solve_challenge("daily", 40).await;
    class.race(&server, [&mut ada, &mut bob]).await;
    let text = |value: &Value| value.as_str().unwrap().to_owned();
    let mut paths = vec![
        format!("replays/{}", text(&bob.room["race"])),
        format!("histories/{}", text(&bob.room["history"])),
    ];
    let event = Event::make(
        &class.teacher,
        json!({"stages": series(1)["stages"], "settings": {"group": class.id}}),
    )
    .await;
    for pupil in [&mut ada, &mut bob] {
        event.enter(pupil).await;
    }
    event.act("start").await;
    round(&server, [&mut ada, &mut bob]).await;
    bob.status("finished").await;

    let made_up = text(&ada.api.get("me/groups").await["items"][0]["made_up_name"]);
    paths.extend([class.path(""), class.path("/table"), event.path(""), event.path("/record")]);
    paths.push(format!("leaderboards/daily/current?group={}", class.id));
    let mut seen = vec![json!(bob.history()).to_string()];
    for path in paths {
        seen.push(bob.api.get(&path).await.to_string());
    }
    for seen in seen {
        assert!(seen.contains(&made_up) && !seen.contains("Secret"), "{seen}");
    }
    assert!(
        class.teacher.api.get(&class.path("/progress")).await.to_string().contains("Secret Ada")
    );
}

#[tokio::test]
async fn removal_a_ban_and_deletion_reach_a_groups_table_and_events() {
    let server = builder().start().await;
    let (mut class, [mut ada, mut bob, mut cy]) =
        Class::make(&server, json!({"name": "7B"}), ["Ada", "Bob", "Cy"]).await;
    class.race(&server, [&mut ada, &mut bob]).await;
    let event = Event::make(
        &class.teacher,
        json!({"stages": series(1)["stages"], "settings": {"group": class.id}}),
    )
    .await;
    event.enter(&mut cy).await;
    class.teacher.api.call("DELETE", &class.member(&cy), Value::Null).await;
    cy.status("left").await;

    let admin = Admin::of(&server);
    admin.text(&["ban", &ada.id]).await;
    assert_eq!(class.table("").await[0], json!(["Bob"]));
    admin.text(&["unban", &ada.id]).await;
    like(&bob.api.get("me/export").await["groups"], json!([{"name": "7B", "role": "member"}]));
    bob.api.call("DELETE", "me", Value::Null).await;
    assert_eq!(class.table("").await[0], json!(["Ada"]));
    let store = server.node().store();
    for (kind, id) in [("group", class.id.clone()), ("group_table", format!("{}/1", class.id))] {
        assert!(
            !String::from_utf8(store.get(kind, &id).await.unwrap().unwrap().value)
                .unwrap()
                .contains(&bob.id)
        );
    }

    // With no moderator to take it over, the group goes with its owner.
    class.teacher.api.call("DELETE", "me", Value::Null).await;
    assert_eq!(ada.api.refusal_of(&class.path("")).await, "404 group_not_found");
    assert_eq!(
        ada.api.refusal("POST", "groups/join", class.code.clone()).await,
        "404 group_not_found"
    );
    eventually("its event has ended", async || (server.node().event_count() == 0).then_some(()))
        .await;
}

#[tokio::test]
async fn a_member_who_comes_back_renews_the_group() {
    use decant_progress::records::Kind;
    let server = builder().start().await;
    let (mut class, [mut ada, mut bob]) =
        Class::make(&server, json!({"name": "7B"}), ["Ada", "Bob"]).await;
    class.race(&server, [&mut ada, &mut bob]).await;
    let (store, code) = (
        server.node().store(),
        class.code["code"].as_str().unwrap().replace('-', "").to_lowercase(),
    );
    let records = [
        (decant_game::groups::Group::KIND, class.id.clone()),
        ("group_table", format!("{}/1", class.id)),
        ("group_code", code),
    ];
    for (kind, id) in &records {
        let record = store.get(kind, id).await.unwrap().unwrap();
        let aged = decant_store::Put {
            ttl: Some(DAY),
            ..decant_store::Put::new(Some(record.version), &record.value)
        };
        assert_eq!(store.put(kind, id, aged).await.unwrap(), decant_store::Written::Done);
    }
    server.skip(2 * DAY);
    ada.come_back().await;
    for (kind, id) in &records {
        assert!(store.get(kind, id).await.unwrap().unwrap().ttl > Some(365 * DAY), "{kind}");
    }
}
