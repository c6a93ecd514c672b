//! The settings of a race.

use decant_game::room::Timing;

use super::Span;

section! {
    /// The times of a race.
    [race] Race {
        /// From everyone being ready to the start.
        countdown: Span = Span::seconds(3) => Span::millis(0)..=Span::minutes(10);
        /// How long the rest play on after the first finish.
        grace: Span = Span::seconds(30) => Span::millis(0)..=Span::days(1);
        /// The longest race, unless its rules have a limit of their own.
        time_limit: Span = Span::minutes(10) => Span::seconds(1)..=Span::days(1);
        /// A room in which nothing happens for this long is closed.
        idle_timeout: Span = Span::minutes(30) => Span::seconds(1)..=Span::days(7);
    }
}

impl Race {
    pub fn timing(&self) -> Timing {
        Timing {
            countdown: *self.countdown,
            grace: *self.grace,
            limit: *self.time_limit,
            idle: *self.idle_timeout,
        }
    }
}
