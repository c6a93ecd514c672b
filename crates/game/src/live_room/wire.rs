//! The two messages that every pour causes, written by hand. serde takes several times as long
//! over their many small pieces. The tests hold both to serde's text.

use decant_engine::{Color, Tube};
use decant_protocol::{Ack, RaceId, Seat, Seq, ServerMessage};

use crate::games::State;

/// Room for one expert board.
const CAPACITY: usize = 256;

pub(super) fn boards<'a>(games: impl Iterator<Item = (Seat, &'a State)>) -> String {
    let mut json = Vec::with_capacity(CAPACITY);
    json.extend(br#"{"type":"boards","boards":"#);
    list(&mut json, games, |json, (seat, state)| {
        let State::Tubes(game) = state else { return by_serde(json, seat, state) };
        json.extend(br#"{"seat":"#);
        number(json, seat.0);
        json.extend(br#","tubes":"#);
        let masked = game.puzzle().rules().hidden.then(|| game.board().seen_by_others());
        list(json, masked.as_ref().unwrap_or(game.board()).tubes().iter(), tube);
        json.extend(br#""moves":"#);
        number(json, game.moves());
        json.extend(b"},");
    });
    json.pop();
    json.push(b'}');
    String::from_utf8(json).expect("it is ASCII")
}

/// Other games have a few moves in a race where tubes have dozens.
#[inline(never)]
fn by_serde(json: &mut Vec<u8>, seat: Seat, state: &State) {
    serde_json::to_writer(&mut *json, &state.seat_board(seat)).expect("it has only string keys");
    json.push(b',');
}

pub(super) fn ack(race: &RaceId, seq: Seq) -> String {
    // No id that the server makes needs escaping, but one may come from a restored journal.
    if !race.as_str().bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        return ServerMessage::Ack(Ack::builder().race(race.clone()).seq(seq).build()).to_json();
    }
    let mut digits = itoa::Buffer::new();
    [r#"{"type":"ack","race":""#, race.as_str(), r#"","seq":"#, digits.format(seq.0), "}"].concat()
}

fn tube(json: &mut Vec<u8>, tube: &Tube) {
    list(json, tube.units().iter(), |json, unit| match unit.color().map(Color::index) {
        Some(digit @ 0..10) => json.extend_from_slice(&[b'0' + digit as u8, b',']),
        Some(index) => json.extend_from_slice(&[b'1', b'0' + (index - 10) as u8, b',']),
        None => json.extend_from_slice(b"null,"),
    });
}

fn number(json: &mut Vec<u8>, number: impl itoa::Integer) {
    json.extend_from_slice(itoa::Buffer::new().format(number).as_bytes());
}

/// Each item is written with a comma after it, and so is the list.
fn list<T>(json: &mut Vec<u8>, items: impl Iterator<Item = T>, write: impl Fn(&mut Vec<u8>, T)) {
    json.push(b'[');
    items.for_each(|item| write(json, item));
    json.pop_if(|last| *last == b',');
    json.extend_from_slice(b"],");
}

#[cfg(test)]
mod tests {
    use decant_engine::{Game, Variation};
    use decant_protocol::{Boards, SeatBoard};
    use decant_solver::{Recipe, deal};

    use super::*;

    #[test]
    fn boards_are_as_serde_writes_them() {
        for recipe in [Recipe::classic(16, 2), Recipe::variation(Variation::Mystery, 4)] {
            let dealt = deal(&recipe.unwrap(), "wire").unwrap();
            let mut games = vec![Game::new(dealt.puzzle)];
            for pour in dealt.solution {
                let mut game = games.last().unwrap().clone();
                game.pour(pour).unwrap();
                games.push(game);
            }
            for count in [0, 1, games.len()] {
                let seats = || (0..).map(Seat).zip(&games[..count]);
                let each = seats().map(|(seat, game)| {
                    let tubes = game.board().seen_by_others();
                    SeatBoard::builder().seat(seat).tubes(tubes).moves(game.moves()).build()
                });
                let message = Boards::builder().boards(each.collect()).build();
                let states: Vec<_> = games[..count].iter().cloned().map(State::Tubes).collect();
                assert_eq!(
                    boards((0..).map(Seat).zip(&states)),
                    ServerMessage::Boards(message).to_json()
                );
            }
        }
    }

    #[test]
    fn an_ack_is_as_serde_writes_it() {
        for race in ["r7K", "a\"b"] {
            let message = Ack::builder().race(race.into()).seq(Seq(20_000)).build();
            assert_eq!(ack(&message.race, message.seq), ServerMessage::Ack(message).to_json());
        }
    }
}
