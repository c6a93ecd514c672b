//! A host's own puzzle: as text, from race to race, and never an open challenge's.

use serde_json::{Value, json};

use super::{DAY, Player, like};
use decant_testing::TestServer;

fn create(settings: Value) -> Value {
    json!({"type": "create_room", "settings": settings})
}

#[tokio::test]
async fn the_server_reads_a_puzzle_as_text_and_keeps_it_when_the_seats_change() {
    let server = TestServer::start().await;
    let mut ada = server.guest("Ada").await;
    let mut refusal = async |text: &str| {
        let error =
            ada.refused(create(json!({"players": 2, "puzzle_text": text})), "invalid_puzzle");
        error.await["message"].as_str().unwrap().to_owned()
    };
    let slip = refusal("red blue green red\nblue green red blue\ngreen red blue red\n-\n-").await;
    assert!(slip.contains("\"red\" has 5") && slip.contains("\"green\" has 3"), "{slip}");
    let upside_down = "_ red\n_ red\nblue green\ngreen blue";
    assert!(refusal(upside_down).await.ends_with("turn on \"top first\""));
    assert!(refusal("[[[0,1],[1,0],[]]]\n[[[0,1],[1,0],[]]]").await.contains("2 puzzles"));

    let settings = json!({"players": 2, "puzzle_text": upside_down, "top_first": true});
    let own = json!({"own_puzzle": {"tubes": 4, "colors": 3, "par": 4}, "difficulty": null});
    like(&ada.create_room(settings).await["settings"], own.clone());
    let resize =
        json!({"type": "change_settings", "settings": {"players": 9}, "keep_puzzle": true});
    like(&ada.ask(resize, json!({"settings": {"players": 9}})).await["settings"], own);
}

#[tokio::test]
async fn an_open_challenges_board_is_refused_in_any_order_of_tubes_and_colours() {
    let server = TestServer::start().await;
    let mut ada = Player::new(&server, "Ada").await;
    let mut pasted = Vec::new();
    for kind in ["daily", "weekly"] {
        let mut puzzle = ada.start_challenge(kind).await["puzzle"].clone();
        ada.leave().await;
        pasted.push(create(json!({"players": 2, "puzzle": puzzle})));
        let mut tubes: Vec<Vec<u8>> = serde_json::from_value(puzzle["tubes"].take()).unwrap();
        tubes.reverse();
        tubes.iter_mut().flatten().for_each(|color| *color = 15 - *color);
        let disguised = json!({"capacity": puzzle["capacity"], "tubes": tubes});
        for request in
            [pasted[pasted.len() - 1].clone(), create(json!({"players": 2, "puzzle": disguised}))]
        {
            let error = ada.refused(request, "invalid_puzzle").await;
            assert!(error["message"].as_str().unwrap().contains(kind), "{error}");
        }
    }
    server.skip(7 * DAY);
    for request in pasted {
        ada.enter(request).await;
        ada.leave().await;
    }
}
