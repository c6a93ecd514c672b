//! An event's record, as `decant verify` checks it.
#![no_main]

use decant_fuzz::tight_limits;
use decant_game::events::Record;
use decant_protocol::decode;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(mut record) = decode::<Record>(text) else { return };
    if record.verify(&tight_limits()).is_err() {
        return;
    }
    assert_eq!(decode::<Record>(&serde_json::to_string(&record).unwrap()).as_ref(), Ok(&record));

    if let Some(first) = record.event.standings.first_mut() {
        first.points ^= 1;
        assert!(record.verify(&tight_limits()).is_err(), "changed points are found out");
    }
});
