//! A room goes on, whoever comes and goes, and its host can keep order in any phase.

use decant_game::live_room::{Entrance, Notice};
use decant_game::room::{HostRequest, Mode, Request, ServerCommand, Stage};
use decant_protocol::{ErrorCode, LeftReason, Player};
use serde_json::{Value, json};

use crate::rig::{MOMENT, Rig, SECOND, SOLUTION, TIMING, lobby, player, tiny};

/// A lobby with a spare seat, whose players are all connected.
fn gathered(players: usize) -> Rig {
    let mut rig = Rig::open(lobby(Mode::Private, players + 1, players));
    (0..players).for_each(|number| rig.resume(number));
    rig
}

fn names(list: &Value) -> Vec<&str> {
    list.as_array().unwrap().iter().map(|one| one["name"].as_str().unwrap()).collect()
}

/// Why the player can't come in, if they can't.
fn refusal(rig: &mut Rig, number: usize, entrance: Entrance) -> Option<ErrorCode> {
    rig.enter(number, entrance);
    rig.rest();
    let link = rig.link(number).unwrap().1.borrow();
    link.notices.iter().find_map(|notice| match notice {
        Notice::Refused(refusal) => Some(refusal.code),
        _ => None,
    })
}

#[test]
fn once_the_host_has_been_away_for_thirty_seconds_any_seated_player_may_start() {
    let mut rig = gathered(3);
    rig.enter(3, Entrance::Spectate(player(3).id));
    rig.detach(0);
    assert_eq!(rig.last(1, "room")["anyone_starts_in_ms"], 30_000);
    rig.pass(30 * SECOND - MOMENT);
    rig.ask(1, Request::Start);
    rig.pass(MOMENT);
    rig.ask(3, Request::Start);
    assert!([1, 3].iter().all(|number| rig.last(*number, "error")["code"] == "not_host"));
    rig.ask(1, Request::Start);
    rig.rest();
    assert_eq!((rig.stage(), &rig.last(1, "room")["host"]), (Stage::Countdown, &json!("p0")));
}

#[test]
fn the_hosts_role_goes_only_to_someone_who_is_here() {
    let mut rig = gathered(3);
    rig.detach(1);
    rig.host(0, HostRequest::HandOver(player(1).id));
    assert_eq!(rig.last(0, "error")["code"], "player_not_found");
    rig.ask(0, Request::Leave);
    rig.rest();
    assert_eq!(rig.last(2, "room")["host"], "p2");

    rig.ask(2, Request::Leave);
    rig.rest();
    assert_eq!(rig.live_room.live().lobby().host, None);
    rig.resume(1);
    rig.rest();
    assert_eq!(rig.last(1, "room")["host"], "p1");
}

#[test]
fn a_host_who_starts_another_game_stays_the_host_unless_nobody_is_left() {
    let mut rig = gathered(2);
    rig.ask(0, Request::StepOut);
    rig.rest();
    assert_eq!(rig.last(1, "room")["host"], "p0");
    assert_eq!(refusal(&mut rig, 0, Entrance::Spectate(player(0).id)), None);
    rig.host(0, HostRequest::HandOver(player(1).id));
    rig.ask(1, Request::StepOut);
    rig.rest();
    assert_eq!(rig.stage(), Stage::Closed(LeftReason::Expired));
}

#[test]
fn a_racer_can_be_removed_in_mid_race_and_let_back() {
    let mut rig = Rig::racing(3, tiny());
    rig.host(0, HostRequest::Remove(player(1).id));
    assert!(rig.notified(1, &Notice::Released(LeftReason::Removed)));
    assert_eq!(names(&rig.last(0, "room")["removed"]), ["Name 1"]);
    assert_eq!(rig.last(2, "room")["removed"], Value::Null);
    [0, 2].iter().for_each(|number| rig.pour(*number, &SOLUTION));
    rig.rest();
    assert!(rig.replay().standings[2].forfeited);

    for entrance in [Entrance::Join(player(1)), Entrance::Resume(player(1).id)] {
        assert_eq!(refusal(&mut rig, 1, entrance), Some(ErrorCode::NotAdmitted));
    }
    rig.host(0, HostRequest::Readmit(player(1).id));
    assert_eq!(refusal(&mut rig, 1, Entrance::Join(player(1))), None);
}

#[test]
fn a_locked_room_takes_back_only_those_who_were_in_it() {
    let mut rig = gathered(2);
    rig.enter(2, Entrance::Spectate(player(2).id));
    rig.host(0, HostRequest::Lock(true));
    assert_eq!(rig.last(1, "room")["locked"], true);
    rig.ask(1, Request::Leave);
    for entrance in [Entrance::Join(player(3)), Entrance::Spectate(player(3).id)] {
        assert_eq!(refusal(&mut rig, 3, entrance), Some(ErrorCode::NotAdmitted));
    }
    assert_eq!(refusal(&mut rig, 1, Entrance::Join(player(1))), None);
    assert_eq!(refusal(&mut rig, 2, Entrance::Spectate(player(2).id)), None);
    rig.host(0, HostRequest::Lock(false));
    assert_eq!(refusal(&mut rig, 3, Entrance::Join(player(3))), None);
}

#[test]
fn a_host_ends_a_race_as_it_stands_or_calls_off_its_countdown() {
    let mut rig = Rig::racing(2, tiny());
    rig.pour(1, &SOLUTION[..1]);
    rig.pass(SECOND);
    rig.host(1, HostRequest::EndRace);
    assert_eq!(rig.last(1, "error")["code"], "not_host");
    rig.host(0, HostRequest::EndRace);
    assert_eq!((rig.places(), rig.replay().duration_ms), (vec![2, 1], 1000));

    (0..2).for_each(|number| rig.ask(number, Request::Ready));
    assert_eq!(rig.stage(), Stage::Countdown);
    rig.host(0, HostRequest::EndRace);
    rig.pass(TIMING.countdown);
    assert_eq!(rig.stage(), Stage::Lobby);
}

#[test]
fn a_new_name_shows_in_mid_race_and_no_players_own_is_in_the_journal() {
    let named = |number, name: &str| Player::builder().id(player(number).id).name(name).build();
    let mut rig = Rig::racing(4, tiny());
    (1..3).for_each(|n| rig.host(0, HostRequest::Rename(player(n).id, Some("Given".into()))));
    for server_command in [
        ServerCommand::Rename(named(0, "Own")),
        ServerCommand::Rename(named(1, "Hidden")),
        ServerCommand::ImposeName(named(2, "Imposed")),
        ServerCommand::Expel(player(3).id),
    ] {
        rig.enter(9, Entrance::ServerCommand(server_command));
    }
    rig.rest();
    let shown = ["Own", "Given", "Imposed", "Former player"];
    assert_eq!(names(&rig.last(1, "room")["players"]), shown);
    (0..3).for_each(|number| rig.pour(number, &SOLUTION));
    rig.rest();
    assert_eq!(names(&rig.last(1, "results")["standings"]), shown);

    rig.enter(4, Entrance::Join(player(4)));
    rig.rest();
    let journal = serde_json::to_string(&rig.journal).unwrap();
    assert!(!journal.contains("Name ") && !journal.contains("Own"), "{journal}");
}

#[test]
fn a_race_takes_only_so_many_of_a_hosts_changes() {
    let mut rig = Rig::racing(2, tiny());
    let before = rig.journal.len();
    (0..600).for_each(|turn| rig.host(0, HostRequest::Lock(turn % 2 == 0)));
    assert_eq!(rig.journal.len() - before, 500);
    assert_eq!(rig.last(0, "error")["code"], "too_many_commands");
}
