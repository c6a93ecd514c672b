//! Standard output: a picture redrawn in place on a terminal, and plain lines anywhere else.

use std::io::{self, IsTerminal, Write};
use std::time::Instant;

use anstream::adapter::strip_str;
use anstream::{AutoStream, ColorChoice};
use decant_bot::{Event, Session};
use decant_protocol::{Move, Phase, RaceId, ServerMessage};
use decant_term::{screen_size, shorten};

use super::commentary;
use super::scene::scene;

pub(super) struct Screen {
    /// Whether the cursor can be moved.
    live: bool,
    /// The lines that the next frame replaces.
    shown: Vec<String>,
    /// The last remark that the picture doesn't make.
    status: Option<String>,
    snapshot_at: Instant,
    /// The last race whose results were printed.
    settled: Option<RaceId>,
}

impl Screen {
    pub(super) fn new() -> Self {
        let dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
        let live = io::stdout().is_terminal() && !dumb;
        Self { live, shown: Vec::new(), status: None, snapshot_at: Instant::now(), settled: None }
    }

    pub(super) fn tell(&mut self, event: &Event, session: &Session) -> io::Result<()> {
        let remark = commentary::remark(event, session);
        match event {
            Event::Message(ServerMessage::Results(results)) => {
                if self.settled.as_ref() != Some(&results.race) {
                    // An event may have said where the bot stands just before.
                    let position = self.status.take().filter(|_| session.event().is_some());
                    self.draw(session)?;
                    self.status = position;
                    // The last frame stays, with the standings under it.
                    self.shown.clear();
                    self.settled = Some(results.race.clone());
                    let standings = commentary::standings(results, session.room()).join("\n");
                    let gap = if self.live { "\n" } else { "" };
                    writeln!(io::stdout(), "{gap}{standings}")?;
                }
            }
            _ if !self.live => {
                // Snapshots often repeat what the last one said.
                if let Some(line) = remark.filter(|line| self.status.as_ref() != Some(line)) {
                    writeln!(io::stdout(), "{line}")?;
                    self.status = Some(line);
                }
            }
            Event::Message(ServerMessage::Room(_)) => {
                (self.snapshot_at, self.status) = (Instant::now(), None);
            }
            Event::Message(ServerMessage::Racer(_)) => {}
            _ => self.status = remark.or(self.status.take()),
        }
        Ok(())
    }

    /// Prints how the event ended, if the bot was in one.
    pub(super) fn conclude(&mut self, session: &Session) -> io::Result<()> {
        let Some(event) = session.event() else { return Ok(()) };
        let erase = match self.shown.len() {
            0 => String::new(),
            up => format!("\r\x1b[{up}A\x1b[J"),
        };
        let (gap, lines) = (if self.live { "\n" } else { "" }, commentary::final_standings(event));
        writeln!(AutoStream::always_ansi(io::stdout()), "{erase}{gap}{}", lines.join("\n"))
    }

    pub(super) fn acted(&self, action: Move) -> io::Result<()> {
        if self.live { Ok(()) } else { writeln!(io::stdout(), "{}", commentary::action(action)) }
    }

    pub(super) fn draw(&mut self, session: &Session) -> io::Result<()> {
        if !self.live {
            return Ok(());
        }
        let (columns, rows) = screen_size();
        let settled = session.room().is_some_and(|room| {
            room.phase == Phase::Finished && self.settled.as_ref() == Some(&room.race)
        });
        let age_ms = self.snapshot_at.elapsed().as_millis() as u64;
        // A row for the status and one for the cursor: what scrolls off can't be redrawn.
        let rows = rows.saturating_sub(2);
        let mut lines = if settled { Vec::new() } else { scene(session, age_ms, columns, rows) };
        let waiting = settled.then_some("Waiting for the next race.");
        lines.extend(self.status.as_deref().or(waiting).map(|status| shorten(status, columns)));
        if lines == self.shown {
            return Ok(());
        }

        // Styles are taken out here, since the stream would take the cursor's codes with them.
        let colored = AutoStream::choice(&io::stdout()) != ColorChoice::Never;
        let mut frame = match self.shown.len() {
            0 => String::new(),
            up => format!("\r\x1b[{up}A"),
        };
        for line in &lines {
            let line = if colored { line.clone() } else { strip_str(line).to_string() };
            frame += &format!("\x1b[2K{line}\n");
        }
        self.shown = lines;
        let mut out = AutoStream::always_ansi(io::stdout());
        out.write_all(format!("{frame}\x1b[J").as_bytes())?;
        out.flush()
    }
}
