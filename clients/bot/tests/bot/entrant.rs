//! `decant-bot play --event`, as a process, against the real server.

use std::time::Duration;

use decant_bot::{Client, Config};
use reqwest::Method;
use rustix::process::{Pid, Signal, kill_process};
use serde_json::{Value, json};
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::process::Child;
use tokio::time::{sleep, timeout};

use crate::faulty::Faulty;
use crate::frames::error;
use crate::play::{command, said};

/// Only a failing test waits it out.
const PATIENCE: Duration = Duration::from_secs(90);

/// An event, as its organiser holds it.
struct Event {
    site: Faulty,
    token: String,
    path: String,
    code: String,
}

impl Event {
    #[allow(deprecated, reason = "the same provider as the client's")]
    async fn make(site: Faulty, stages: Value) -> Self {
        let _ = rustls::crypto::ring::default_provider().install_default();
        let mut organiser = Client::new(&site.url, Config::default()).unwrap();
        while !organiser.session().is_online() {
            organiser.next().await.unwrap();
        }
        let token = organiser.session().token().unwrap().expose().into();
        let mut event = Self { site, token, path: "events".into(), code: String::new() };
        let wish = json!({
            "name": "Cup", "stages": stages, "break_ms": 0, "max_entrants": 3, "late_entry": false,
            "settings": {"puzzle": {"capacity": 2, "tubes": [[0, 1], [1, 0], []]}},
        });
        let made = event.call(Method::POST, "", wish).await;
        event.path = format!("events/{}", made["id"].as_str().unwrap());
        Self { code: made["code"].as_str().unwrap().into(), ..event }
    }

    async fn call(&self, method: Method, rest: &str, body: Value) -> Value {
        let http = reqwest::Client::builder().no_proxy().tls_certs_only([]).build().unwrap();
        let url = format!("http://{}/api/v1/{}{rest}", self.site.server.address, self.path);
        let answer = http.request(method, url).bearer_auth(&self.token).json(&body).send().await;
        answer.unwrap().error_for_status().unwrap().json().await.unwrap()
    }

    async fn with_entrants(&self, entrants: usize) -> Value {
        let wait = async {
            loop {
                let table = self.call(Method::GET, "", Value::Null).await;
                if table["entrants"] == entrants {
                    return table;
                }
                sleep(Duration::from_millis(20)).await;
            }
        };
        timeout(PATIENCE, wait).await.unwrap()
    }

    fn bot(&self, name: &str) -> Child {
        command(&self.site.url, &format!("--event {} --name {name}", self.code)).spawn().unwrap()
    }
}

async fn ends(bot: Child, code: i32) -> String {
    let (status, said) = said(timeout(PATIENCE, bot.wait_with_output()).await.unwrap().unwrap());
    assert_eq!(status, Some(code), "{said}");
    said
}

#[tokio::test]
async fn it_enters_despite_try_again_plays_each_of_its_heats_and_says_where_it_came() {
    let mut first = true;
    let site = Faulty::start(move |message| {
        if message["type"] == "event" && std::mem::take(&mut first) {
            *message = error("try_again", "join_event");
        }
        true
    });
    let stages = json!([{"format": "series", "races": 1}, {"format": "knockout", "top": 2}]);
    let event = Event::make(site.await, stages).await;
    let bots = ["Ada", "Bob", "Cy"].map(|name| (name, event.bot(name)));
    event.with_entrants(3).await;
    event.call(Method::POST, "/start", Value::Null).await;

    for (name, bot) in bots {
        let (said, table) = (ends(bot, 0).await, event.with_entrants(3).await);
        let mut rows = table["standings"].as_array().unwrap().iter();
        let row = rows.find(|row| row["name"] == name).unwrap();
        let came =
            format!("You finished at rank {} of 3 with {} point", row["rank"], row["points"]);
        assert!(table["phase"] == "finished" && said.contains(&came), "{said}");
        assert_eq!(row["races"], said.matches("Results\n").count(), "{said}");
        assert_eq!(row["rank"] == 3, row["races"] == 1, "{table}");
    }
}

#[tokio::test]
async fn a_full_event_a_removal_and_a_closed_entry_each_fail_with_their_cause() {
    let event =
        Event::make(Faulty::honest().await, json!([{"format": "series", "races": 50}])).await;
    let ada = event.bot("Ada");
    let id = event.with_entrants(1).await["standings"][0]["id"].as_str().unwrap().to_owned();
    let _others = [event.bot("Bob"), event.bot("Cy")];
    event.with_entrants(3).await;
    assert!(ends(event.bot("Di"), 1).await.contains("can't enter the event: that event is full"));

    event.call(Method::DELETE, &format!("/entrants/{id}"), Value::Null).await;
    assert!(ends(ada, 1).await.contains("an organiser removed the bot"));
    event.call(Method::POST, "/start", Value::Null).await;
    assert!(ends(event.bot("Eve"), 1).await.contains("its entry has closed"));
}

#[tokio::test]
async fn ctrl_c_takes_it_out_of_the_event() {
    let event = Event::make(Faulty::honest().await, json!([{"format": "knockout"}])).await;
    let mut bot = event.bot("Ada");
    let mut lines = BufReader::new(bot.stdout.take().unwrap()).lines();
    while lines.next_line().await.unwrap().unwrap() != "Cup: waiting for the start." {}
    kill_process(Pid::from_raw(bot.id().unwrap() as i32).unwrap(), Signal::INT).unwrap();
    ends(bot, 130).await;
    assert_eq!(event.with_entrants(0).await["standings"], json!([]));
}
