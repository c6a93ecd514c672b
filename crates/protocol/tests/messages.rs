use decant_engine::{Illegal, Pour};
use decant_protocol::*;

fn problem(text: &str) -> String {
    ClientMessage::from_json(text).expect_err("it is bad input").to_string()
}

#[test]
fn an_integer_may_be_written_as_a_float() {
    let written = ClientMessage::from_json(r#"{"type":"pour","seq":7.0,"from":0.0,"to":2e0}"#);
    let plain = ClientMessage::from_json(r#"{"type":"pour","seq":7,"from":0,"to":2}"#);
    assert_eq!(written.unwrap(), plain.unwrap());
}

#[test]
fn a_pour_reads_the_same_with_a_space_in_front_which_takes_it_off_the_quick_path() {
    let names = ["seq", "from", "to", "race", "type", "other"];
    let values = ["0", "7", "07", "-1", "+1", "2.0", "999999999", "4294967296", "", "null"];
    let texts = [r#""r1""#, r#""""#, r#""a,b""#, r#""a\"b""#, r#""é""#, r#""ping""#, r#"""#];
    let usual = [r#""seq":1"#, r#""from":2"#, r#""to":3"#, r#""race":"r0""#];
    for (name, value) in names.iter().flat_map(|n| values.iter().chain(&texts).map(move |v| (n, v)))
    {
        let odd = format!(r#""{name}":{value}"#);
        for place in 0..=usual.len() {
            let (before, after) = (&usual[..place], usual.get(place + 1..).unwrap_or_default());
            let fields = [before, &[&odd], after].concat().join(",");
            let text = format!(r#"{{"type":"pour",{fields}}}"#);
            let spaced = ClientMessage::from_json(&format!(" {text}"));
            assert_eq!(ClientMessage::from_json(&text).ok(), spaced.ok(), "{text}");
        }
    }
}

#[test]
fn rules_may_write_integers_as_floats_too() {
    let text = r#"{"capacity":2,"tubes":[[0,1],[1,0],[]],"rules":{"move_limit":9.0}}"#;
    let puzzle = decode::<PuzzleData>(text).unwrap().to_puzzle().unwrap();
    assert_eq!(puzzle.rules().move_limit, Some(9));
}

#[test]
fn any_whole_number_is_a_tube_for_the_engine_to_judge() {
    let text = r#"{"type":"pour","seq":1,"from":-1,"to":1e40}"#;
    let Ok(ClientMessage::Pour(command)) = ClientMessage::from_json(text) else { panic!() };
    assert_eq!(command.pour(), Pour::new(usize::MAX, i64::MAX as usize));
}

#[test]
fn a_decoding_error_names_the_field() {
    assert!(problem(r#"{"type":"pour","seq":1,"from":"a","to":2}"#).starts_with("from: "));
    assert!(problem(r#"{"type":"pour","seq":1,"from":0,"to":2.5}"#).starts_with("to: "));
    assert_eq!(problem(r#"{"type":"pour","seq":1,"from":0}"#), "missing field `to`");
    assert!(problem(r#"{"type":"queue","players":2,"difficulty":"x"}"#).contains("`medium`"));
}

#[test]
fn only_an_object_with_a_type_is_a_message() {
    for text in [r#"["ping"]"#, "7", "null", "{}", r#"{"type":3}"#] {
        assert!(problem(text).contains("`type`"), "{text}");
    }
    assert!(problem("").starts_with("not valid JSON"));
    assert!(problem(&"[".repeat(10_000)).contains("recursion limit"));
}

#[test]
fn unknown_fields_are_ignored_except_in_rules() {
    assert_eq!(ClientMessage::from_json(r#"{"type":"ping","x":1}"#), Ok(ClientMessage::Ping));
    let text = r#"{"capacity":2,"tubes":[[0,0]],"x":1,"rules":{"gravity":true}}"#;
    let error = decode::<PuzzleData>(text).unwrap().to_puzzle().unwrap_err();
    assert!(matches!(&error, PuzzleError::UnknownRules(why) if why.contains("gravity")));
}

#[test]
fn clients_tolerate_codes_and_phases_that_they_dont_know() {
    assert_eq!(decode(r#""overtime""#), Ok(Phase::Unknown));
    let settings = r#"{"players":2,"difficulty":"hard","variation":"gravity"}"#;
    assert_eq!(decode::<RoomSettings>(settings).unwrap().variation, None);
    assert_eq!(decode(r#""sunspots""#), Ok(ErrorCode::Unknown));
    assert_eq!(decode(r#""frozen""#), Ok(RejectCode::Unknown("frozen".into())));
    assert_eq!(decode(r#""same_tube""#), Ok(RejectCode::Illegal(Illegal::SameTube)));
}

#[test]
fn every_room_code_reads_back_and_has_no_look_alikes() {
    for entropy in (0..5000u64).map(|n| n.wrapping_mul(0x9e37_79b9_7f4a_7c15)) {
        let code = RoomCode::from_entropy(entropy);
        assert!(!code.as_str().contains(['0', 'O', '1', 'I', 'L', '2', 'Z', '5', 'S', 'B', 'G']));
        let link = format!("http://decade.example/sort/#/room/{code}?utm=chat");
        assert_eq!(link.to_lowercase().parse(), Ok(code));
    }
}

#[test]
fn a_token_never_shows_in_debug_output() {
    let hello = Hello::builder().token("s3cret".into()).build();
    assert!(!format!("{hello:?}").contains("s3cret"));
}
