//! A replay, as `decant verify` checks it and as the server reviews it.
#![no_main]

use decant_fuzz::tight_limits;
use decant_game::replay::{Act, Replay};
use decant_protocol::{Seat, decode};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(mut replay) = decode::<Replay>(text) else { return };
    if replay.verify(&tight_limits()).is_err() {
        // A review takes its replay on trust, and still must not panic.
        replay.review(Seat(0), tight_limits());
        return;
    }
    assert_eq!(decode::<Replay>(&serde_json::to_string(&replay).unwrap()).as_ref(), Ok(&replay));

    for player in replay.players.iter().filter(|_| replay.dealt().is_some()) {
        let review = replay.review(player.seat, tight_limits()).expect("a sound replay's review");
        let own = replay.events.iter().filter(|event| event.seat == player.seat);
        let moves = own.filter(|event| matches!(event.act, Act::Pour { .. } | Act::Place { .. }));
        assert_eq!(review.pours.len(), moves.count());
        assert!(review.accuracy <= Some(100));
    }

    replay.standings[0].score ^= 1;
    assert!(replay.verify(&tight_limits()).is_err(), "a changed score is found out");
});
