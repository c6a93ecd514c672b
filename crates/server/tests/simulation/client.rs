//! A player on the simulated network, through the client library's own [`Session`].

use std::sync::Arc;
use std::time::Duration;

use decant_bot::{Repair, Session};
use decant_protocol::{ClientMessage, CloseCode, GameKind, Hello, ServerMessage};
use tokio::time::{Instant, sleep, sleep_until};

use crate::cluster::Cluster;
use crate::network::Frame;
use decant_testing::player::Player;

/// As in the client library: the silence before a ping, and the wait for any answer.
const PATIENCE: Duration = Duration::from_secs(5);

/// Plays until the player is done.
pub(crate) async fn play(cluster: Arc<Cluster>, name: String, mut player: Player) -> Player {
    let mut session = Session::new(
        Hello::builder().name(&name).instance(&name).games(GameKind::ALL.into()).build(),
    );
    while !player.is_done() {
        converse(&cluster, &name, &mut session, &mut player).await;
        session.disconnected();
        sleep(cluster.weather.millis(0..600)).await;
        // A person goes on tapping while the client reconnects.
        player.step(&mut session);
    }
    player
}

/// One connection, to its end.
async fn converse(cluster: &Cluster, name: &str, session: &mut Session, player: &mut Player) {
    let weather = &cluster.weather;
    let Some((slot, mut up, mut down)) = cluster.connect() else { return };
    weather.note(name, &format!("dials node {slot}"));
    let (mut heard, mut pinged) = (Instant::now(), false);
    let mut turn = std::pin::pin!(sleep_until(heard + weather.millis(150..700)));
    while !player.is_done() {
        while let Some(message) = session.next_outgoing() {
            let json = message.to_json();
            weather.note(name, &json);
            up.write(Frame::Text(json));
        }
        tokio::select! {
            biased;
            frame = down.read() => {
                (heard, pinged) = (Instant::now(), false);
                match frame {
                    Some(Frame::Open) => session.connected(),
                    Some(Frame::Ping) => up.write(Frame::Pong),
                    // Nothing is promised of others' boards, and reading them is most of the cost.
                    Some(Frame::Text(json)) if json.starts_with(r#"{"type":"boards""#) => {}
                    Some(Frame::Text(json)) => {
                        weather.note(name, &format!("<- {json}"));
                        let message = ServerMessage::from_json(&json).expect("a message");
                        player.hear(&message);
                        if !session.is_online() && matches!(message, ServerMessage::Error(_)) {
                            return;
                        }
                        session.receive(&message);
                    }
                    Some(Frame::Close(code)) if code == u16::from(CloseCode::Replaced) => {
                        return weather.violation(format!("{name} was told not to reconnect"));
                    }
                    end => return weather.note(name, &format!("loses its connection: {end:?}")),
                }
            }
            () = &mut turn => {
                turn.as_mut().reset(Instant::now() + weather.millis(150..700));
                let limit = if session.is_online() { 2 * PATIENCE } else { PATIENCE };
                if heard.elapsed() >= limit || session.repair() == Some(Repair::Reconnect) {
                    return weather.note(name, "gives its connection up");
                }
                if heard.elapsed() >= PATIENCE && !std::mem::replace(&mut pinged, true) {
                    session.send(ClientMessage::Ping);
                }
                session.resend();
                player.step(session);
            }
        }
    }
}
