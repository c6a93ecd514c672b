//! Bounds on what clients can make the server do. Each default is above what real players do.

use super::form::KIB;
use super::{Rate, Span};

const MINUTE: Span = Span::minutes(1);
/// More of anything than one node can hold.
const MOST: usize = 10_000_000;

section! {
    /// Bounds on what clients can make one node do. A rate such as "60/1m" allows 60 at once, and
    /// 60 more each minute. Limits by address don't apply to direct clients on loopback.
    [limits] Limits {
        /// The longest message from a client, and the longest HTTP body.
        message_size: usize = 16 * KIB => Bytes(KIB..=MIB);
        /// How deep a message's lists and objects may nest.
        message_depth: usize = 16 => 8..=100;
        /// Frames on one connection. Past it they wait their turn, and none is lost.
        messages: Rate = Rate::new(500, Span::seconds(5)) => RATE;
        /// The most that may wait for a client that isn't reading, before it is dropped.
        send_backlog: usize = 256 * KIB => Bytes(64 * KIB..=64 * MIB);
        /// An HTTP client that takes none of its answer for this long is dropped.
        send_timeout: Span = Span::seconds(20) => Span::millis(100)..=Span::days(1);
        /// TCP connections of every kind. It is lowered to fit the system's limit on open files.
        connections: usize = 50_000 => 1..=MOST;
        /// TCP connections from one address. The default fits a class of 200, each with a socket
        /// and six connections for the page.
        connections_per_address: usize = 2_000 => 1..=MOST;
        /// Players connected. Those who hold a seat are let in even so.
        players: usize = 20_000 => 1..=MOST;
        /// Rooms open.
        rooms: usize = 20_000 => 1..=MOST;
        /// Spectators of one room.
        spectators: usize = 2_000 => 0..=MOST;
        /// Events that are yet to finish.
        events: usize = 2_000 => 0..=MOST;
        /// The same, made by one player.
        events_per_player: usize = 10 => 0..=1_000;
        /// Events and groups made from one address.
        events_per_address: Rate = Rate::new(100, Span::minutes(60)) => RATE;
        /// Entrants of one event.
        event_entrants: usize = 2_000 => 2..=20_000;
        /// Members of one group.
        group_members: usize = 500 => 1..=2_000;
        /// New guests.
        guests: Rate = Rate::new(20_000, MINUTE) => RATE;
        /// New guests from one address.
        guests_per_address: Rate = Rate::new(600, Span::minutes(60)) => RATE;
        /// Rooms made and queues joined from one address.
        rooms_per_address: Rate = Rate::new(1_000, MINUTE) => RATE;
        /// Codes of rooms, events, groups and friends tried by one player, right or wrong.
        codes_per_player: Rate = Rate::new(60, MINUTE) => RATE;
        /// The same from one address. Past it, players who have tried few codes share as many
        /// again, and transfer codes wait their turn.
        codes_per_address: Rate = Rate::new(2_000, Span::minutes(10)) => RATE;
        /// Wrong passwords from one address, and apart from those, wrong admin tokens. Past it,
        /// guesses wait their turn, and only a wrong one uses a turn up. Loopback is limited too.
        guesses_per_address: Rate = Rate::new(60, Span::minutes(2)) => RATE;
        /// HTTP requests from one address.
        requests_per_address: Rate = Rate::new(12_000, MINUTE) => RATE;
        /// Puzzles that one player publishes.
        publishes_per_player: Rate = Rate::new(20, Span::minutes(60)) => RATE;
        /// The same from one address.
        publishes_per_address: Rate = Rate::new(200, Span::minutes(60)) => RATE;
        /// The editor's checks, and changes to published puzzles, by one player.
        checks_per_player: Rate = Rate::new(300, MINUTE) => RATE;
        /// The same from one address.
        checks_per_address: Rate = Rate::new(3_000, MINUTE) => RATE;
        /// Reports of puzzles by one player.
        reports_per_player: Rate = Rate::new(20, Span::minutes(60)) => RATE;
        /// The same from one address.
        reports_per_address: Rate = Rate::new(100, Span::minutes(60)) => RATE;
        /// Hints, power-ups, reviews, hosts' puzzles and tries at publishing.
        solves: Rate = Rate::new(6_000, MINUTE) => RATE;
        /// The same for one player.
        solves_per_player: Rate = Rate::new(60, MINUTE) => RATE;
        /// The same from one address.
        solves_per_address: Rate = Rate::new(1_000, MINUTE) => RATE;
        /// How many of them may wait for the solver. Past it, one is refused at once rather than
        /// answered too late to matter.
        solver_queue: usize = 256 => 1..=100_000;
        /// The most states that the solver may search for one of them. Each takes up to 128 bytes.
        solver_states: u64 = 2_000_000 => 1_000..=1_000_000_000;
    }
}
