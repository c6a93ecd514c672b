//! A text frame from a client, and what the server goes on to read from its fields.
#![no_main]

use decant_fuzz::check_puzzle;
use decant_game::games::{Move, Puzzle, State};
use decant_game::name::normalize;
use decant_protocol::{ClientMessage, RoomCode};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(message) = ClientMessage::from_json(text) else { return };
    let again = ClientMessage::from_json(&message.to_json()).unwrap();
    let hosts_puzzle = match &message {
        ClientMessage::CreateRoom(create) => create.settings.puzzle.as_ref(),
        ClientMessage::ChangeSettings(change) => change.settings.puzzle.as_ref(),
        _ => None,
    };
    if let Some(data) = hosts_puzzle {
        // Refused rules may hold any JSON, and a fraction need not come back to the last bit.
        let Ok(puzzle) = Puzzle::from_data(data) else { return };
        check_puzzle(&puzzle);
    }
    assert_eq!(again, message);

    if let ClientMessage::Place(command) = &message {
        let grid =
            r#"{"game":"blocks","grid":["1..","...",".#."],"pieces":[{"shape":["xx"],"color":0}]}"#;
        let before = State::of(&Puzzle::Blocks(serde_json::from_str(grid).unwrap()));
        let mut state = before.clone();
        let played = state.play(Move::Place(command.place()));
        assert_eq!(played.is_err(), state == before, "only an illegal move changes nothing");
    }
    if let ClientMessage::JoinRoom(enter) | ClientMessage::Spectate(enter) = &message
        && let Ok(code) = enter.code.parse::<RoomCode>()
    {
        assert_eq!(code.to_string().parse(), Ok(code));
    }
    if let ClientMessage::Hello(hello) = &message
        && let Some(Ok(name)) = hello.name.as_deref().map(normalize)
    {
        assert_eq!(decant_term::plain(&name), name, "a name is safe to print");
        assert_eq!(normalize(&name), Ok(name));
    }
});
