//! A sign-in assertion: as a stranger sends it, and as claims that the issuer has signed.
#![no_main]

use decant_config::{Claims, Identity};
use decant_game::Time;
use decant_node::issuer::Issuer;
use decant_protocol::ErrorCode;
use futures::FutureExt;
use jsonwebtoken::{EncodingKey, Header};

const ISSUER: &str = "https://example.org";
const SECRET: &str = "a secret that signed none of the seeds";
const NOW_SECONDS: u64 = 1_800_000_000;

fn check(assertion: &str) -> Option<Claims> {
    let (issuer, secret) = (Some(ISSUER.into()), Some(SECRET.into()));
    let issuer = Issuer::of(&Identity { issuer, secret, ..Identity::default() }).unwrap();
    let checked = issuer.check(assertion, Time(NOW_SECONDS * 1000)).now_or_never();
    let checked = checked.expect("with a secret, nothing is fetched");
    checked.inspect_err(|refusal| assert_eq!(refusal.code, ErrorCode::InvalidAssertion)).ok()
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    assert_eq!(check(text), None, "nobody signs in without the secret");

    let Ok(claims) = serde_json::from_str::<Claims>(text) else { return };
    let key = EncodingKey::from_secret(SECRET.as_bytes()).unwrap();
    let signed = jsonwebtoken::encode(&Header::default(), &claims, &key).unwrap();
    if check(&signed).is_some() {
        let names = |claim: &str, wanted: &str| {
            claims[claim] == wanted
                || claims[claim].as_array().is_some_and(|all| all.iter().any(|one| one == wanted))
        };
        assert!(names("iss", ISSUER) && names("aud", "decant"));
        assert!(claims["sub"].as_str().is_some_and(|sub| !sub.is_empty()));
        assert!(claims["exp"].as_f64().is_some_and(|exp| exp >= NOW_SECONDS as f64));
    }
});
