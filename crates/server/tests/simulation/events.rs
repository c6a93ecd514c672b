//! An event that runs through the storm, and its standings against its replays.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use decant_game::api::{NewEvent, News};
use decant_game::events::{Defaults, Plan, Record};
use decant_game::room::{Names, Setup, Source};
use decant_node::Node;
use decant_progress::{Result, events, replays};
use decant_protocol::{EventId, EventPhase};
use decant_solver::Limits;
use decant_testing::ledger::Ledger;
use decant_testing::player::Role;
use serde_json::json;
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;

use crate::cluster::Cluster;
use crate::run::{Cast, some_game};
use crate::storm;

const ENTRANTS: usize = 5;
/// Once the faults have stopped: every round at its limit, after a knock-out's wait for the absent.
const TO_FINISH: Duration = Duration::from_secs(600);

pub(crate) async fn hold(cluster: &Arc<Cluster>) -> Result<Vec<Ledger>, String> {
    let node = || cluster.host(0).expect("the weather is calm").node;
    let plan = plan(cluster, &node());
    node().create_event(plan.clone()).await.map_err(|error| error.to_string())?;
    let roles = vec![Role::Entrant(plan.code); ENTRANTS];
    let cast = Cast::enter(cluster, roles, &CancellationToken::new());
    storm::blow(cluster).await;
    let finished = async {
        let phase = async || events::heading(&node().progress, &plan.id).await.map(|e| e.phase);
        while !matches!(phase().await, Ok(EventPhase::Finished)) {
            sleep(Duration::from_secs(1)).await;
        }
    };
    timeout(TO_FINISH, finished).await.map_err(|_| "the event never finishes")?;
    let ledgers = cast.finish(cluster).await?;
    let faults = audit(&node(), &plan.id).await.map_err(|error| error.to_string())?;
    faults.into_iter().for_each(|fault| cluster.weather.violation(fault));
    Ok(ledgers)
}

/// It starts by itself, once two have entered.
fn plan(cluster: &Cluster, node: &Node) -> Plan {
    let mut stages = match cluster.weather.dice().u8(..3) {
        0 => json!([{"format": "series", "races": 3}]),
        1 => json!([{"format": "series", "races": 1}, {"format": "knockout", "top": 3}]),
        _ => json!([{"format": "arena", "duration_ms": 20_000}]),
    };
    for stage in stages.as_array_mut().expect("a list") {
        stage["game"] = json!(some_game(&cluster.weather));
    }
    let (now, break_ms) = (node.progress.clock.now(), cluster.weather.dice().u64(..2_000));
    let wish = json!({"name": "Cup", "stages": stages, "break_ms": break_ms, "starts_at_ms": now.0 + 2_000});
    let wish: NewEvent = serde_json::from_value(wish).expect("an event");
    let defaults = Defaults { limit: *node.config.race.time_limit, max_entrants: ENTRANTS };
    let plan = node.progress.random(|entropy| Plan::new(&wish, "".into(), defaults, now, entropy));
    let setup = Setup::shared(3, Source::Fresh(Default::default()));
    let plan = Plan { organisers: vec![], ..plan.expect("a plan") };
    plan.playing(vec![setup.expect("a setup")]).expect("a puzzle for each stage")
}

/// What is wrong with a finished event.
async fn audit(node: &Node, id: &EventId) -> Result<Vec<String>> {
    let (cx, mut faults) = (&node.progress, Vec::new());
    let event = events::read(cx, id).await?;
    let mut record = Record::of(&event, events::log(cx, id).await?);
    // Every replay in the store, so that a race which was run and not counted shows too.
    for (race, _) in node.store().list("replay", None, 1_000).await?.items {
        record.replays.push(replays::load(cx, &race).await?);
    }
    faults.extend(record.verify(&Limits::default()).err().map(|flaw| flaw.to_string()));
    let counted: BTreeSet<_> = record.event.races.iter().map(|race| &race.race).collect();
    let planned = record.log.iter().filter_map(|entry| match &entry.change {
        decant_game::events::Change::RoundPlanned(round) => Some(&round.heats),
        _ => None,
    });
    let lost = planned.flatten().filter(|heat| !counted.contains(&heat.race));
    faults.extend(lost.map(|heat| format!("the race {} was lost", heat.race)));
    for row in &record.event.standings {
        let inbox = cx.records.profile(&row.id).await?.inbox.view(None, usize::MAX, &Names::new());
        let ranks = inbox.items.into_iter().filter_map(|item| match item.news {
            News::EventFinished { rank, .. } => Some(rank),
            _ => None,
        });
        let ranks: Vec<_> = ranks.collect();
        if ranks != [row.rank] {
            faults.push(format!("{} has rank {}, and was told {ranks:?}", row.id, row.rank));
        }
    }
    Ok(faults)
}
