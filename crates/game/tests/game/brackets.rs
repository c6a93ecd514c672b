//! Knock-outs, against those of the npm package `brackets-manager`.

use std::time::Duration;

use decant_game::Time;
use decant_game::api::PairView;
use decant_game::entropy::Entropy;
use decant_game::events::{Action, Change, Context, Defaults, Entry, Plan, Request, Tournament};
use decant_game::race::Merit;
use decant_protocol::{EventPhase, PlayerId};
use jiff::tz::TimeZone;
use serde_json::json;

use crate::rig::tiny;

const NOW: Time = Time(1_000_000);

fn ask(event: &mut Tournament, request: Request) {
    for change in event.decide(request).unwrap() {
        event.apply(&Entry { at: NOW, change }).unwrap();
    }
}

/// Players are named after their seeds. Gives the finished event, and who raced in each round.
fn play(
    size: usize,
    beats: impl Fn(&PlayerId, &PlayerId) -> bool,
) -> (Tournament, Vec<Vec<String>>) {
    let (mut entropy, organiser) = (Entropy::new([0; 32]), PlayerId::from("organiser"));
    let wish = json!({"name": "Cup", "stages": [{"format": "knockout"}], "break_ms": 0});
    let wish = serde_json::from_value(wish).unwrap();
    let defaults = Defaults { limit: Duration::from_secs(60), max_entrants: 64 };
    let plan = Plan::new(&wish, organiser.clone(), defaults, NOW, &mut entropy).unwrap();
    let mut event =
        Tournament::replay(&[Entry { at: NOW, change: Change::Created(Box::new(plan)) }]).unwrap();
    (1..=size).for_each(|seed| ask(&mut event, Request::Enter(seed.to_string().as_str().into())));
    ask(&mut event, Request::Organise(organiser, Action::Start));

    let (zone, mut rounds) = (TimeZone::UTC, Vec::new());
    let context =
        Context { is_here: &|_| true, not_before: NOW, countdown: Duration::ZERO, zone: &zone };
    let deal = tiny();
    while event.phase() != EventPhase::Finished {
        let change = event.tick(NOW, &context, &mut Some(deal.clone()), &mut entropy).unwrap();
        event.apply(&Entry { at: NOW, change: change.clone() }).unwrap();
        let Change::RoundPlanned(round) = change else { continue };
        ask(&mut event, Request::Opened(rounds.len()));
        let mut raced = Vec::new();
        for heat in round.heats {
            let [a, b] = heat.players.try_into().unwrap();
            raced.push(format!("{a}{}{b}", if beats(&a, &b) { '>' } else { '<' }));
            let result = |own: &PlayerId, other| {
                let time_ms = if beats(own, other) { 1_000 } else { 2_000 };
                (own.clone(), Merit::Finished { time_ms, moves: 3 })
            };
            ask(&mut event, Request::Report(heat.race, Some(vec![result(&a, &b), result(&b, &a)])));
        }
        rounds.push(raced);
    }
    (event, rounds)
}

/// As the vectors write it.
fn text(pair: &PairView) -> String {
    match &pair.sides {
        [Some(a), Some(b)] => {
            let sign = if pair.winner.as_ref() == Some(&a.id) { '>' } else { '<' };
            format!("{}{sign}{}", a.seed, b.seed)
        }
        [a, b] => a.as_ref().or(b.as_ref()).unwrap().seed.to_string(),
    }
}

#[test]
fn seeding_byes_and_every_later_pair_are_the_librarys_for_2_to_64() {
    let mut lines = include_str!("brackets.txt").lines().filter(|line| !line.starts_with('#'));
    for size in 2..=64 {
        let line = lines.next().unwrap().strip_prefix(&format!("{size}: ")).unwrap();
        let theirs: Vec<Vec<_>> =
            line.split(" | ").map(|round| round.split(' ').collect()).collect();
        let has = |pair: String| line.split(' ').any(|listed| listed == pair);
        let (event, raced) = play(size, |a, b| has(format!("{a}>{b}")) || has(format!("{b}<{a}")));

        let view = event.view(None);
        let drawn = view.brackets[0].rounds.iter().map(|pairs| pairs.iter().map(text).collect());
        assert_eq!(drawn.collect::<Vec<Vec<_>>>(), theirs, "the bracket of {size}");
        for (raced, theirs) in raced.iter().zip(&theirs) {
            let pairs: Vec<_> =
                theirs.iter().copied().filter(|pair| pair.contains(['<', '>'])).collect();
            assert_eq!(*raced, pairs, "the races of {size}");
        }
        assert_eq!(raced.len(), theirs.len());
        let last = theirs[theirs.len() - 1][0];
        let (first, second) = (&view.standings[0].id, &view.standings[1].id);
        assert!([format!("{first}>{second}"), format!("{second}<{first}")].contains(&last.into()));
    }
}
