//! The link to Redis: it bounds every call, fails fast while Redis is down, and reconnects.
//!
//! The library's `ConnectionManager` makes each command wait through its reconnection attempts
//! and doesn't follow a failover, so one task here does the reconnecting and calls never wait for it.

use std::sync::atomic::Ordering::Relaxed;
use std::{io, sync::Arc, time::Duration};

use redis::{ErrorKind, RedisError, RedisResult, ServerErrorKind};
use tokio::{
    sync::{Semaphore, SemaphorePermit, watch},
    time::{sleep, timeout},
};

use super::{
    connection::Connection,
    connector::{Connector, Session},
    settings,
    url::RedisUrl,
};
use crate::{DEADLINE, Error, Result};

/// How many calls may be under way before more are refused: one from each player of a full node.
const IN_FLIGHT: usize = 16_384;

/// How often an idle link is checked, which bounds how long a failover goes unnoticed.
const HEARTBEAT: Duration = Duration::from_secs(1);

/// The pause between attempts to connect: short beside a lease, and no load on a busy Redis.
const RETRY: Duration = Duration::from_millis(200);

enum State {
    Up(Arc<Session>),
    Down(String),
    Closed,
}

pub(super) struct Link {
    url: RedisUrl,
    state: watch::Sender<State>,
    in_flight: Semaphore,
}

impl Link {
    pub(super) fn new(url: RedisUrl, session: Session) -> Self {
        let state = watch::Sender::new(State::Up(Arc::new(session)));
        Self { url, state, in_flight: Semaphore::new(IN_FLIGHT) }
    }

    pub(super) fn url(&self) -> &RedisUrl {
        &self.url
    }

    /// Runs commands under one deadline.
    pub(super) async fn call<T, F: Future<Output = RedisResult<T>>>(
        &self,
        commands: impl FnOnce(Connection) -> F,
    ) -> Result<T> {
        let (session, _place) = self.admit()?;
        let answer = self.watch(&session, commands(session.commands.clone())).await?;
        session.answered.store(true, Relaxed);
        Ok(answer)
    }

    /// The same, answering only once the replicas have what the commands wrote or found.
    pub(super) async fn write<T, F: Future<Output = RedisResult<T>>>(
        &self,
        commands: impl FnOnce(Connection) -> F,
    ) -> Result<T> {
        let (session, _place) = self.admit()?;
        let write = async {
            let answer = commands(session.commands.clone()).await?;
            session.answered.store(true, Relaxed);
            if let Some(waits) = &session.waits {
                waits.replicated().await?;
            }
            Ok(answer)
        };
        self.watch(&session, write).await
    }

    /// A caller may sit through one wait for the disk and then its own, so it gets two deadlines.
    pub(super) async fn sync(&self) -> Result<()> {
        let (session, _place) = self.admit()?;
        let Some(waits) = &session.waits else { return Ok(()) };
        let synced = timeout(2 * DEADLINE, waits.synced()).await;
        let synced =
            synced.unwrap_or_else(|_| Err(io::Error::from(io::ErrorKind::TimedOut).into()));
        self.watch(&session, async { synced }).await
    }

    fn admit(&self) -> Result<(Arc<Session>, SemaphorePermit<'_>)> {
        let session = self.session()?;
        let place =
            self.in_flight.try_acquire().map_err(|_| self.down("too many calls waiting"))?;
        Ok((session, place))
    }

    /// The present connections, or why there are none.
    pub(super) fn session(&self) -> Result<Arc<Session>> {
        match &*self.state.borrow() {
            State::Up(session) => Ok(Arc::clone(session)),
            State::Down(cause) => Err(self.down(cause)),
            State::Closed => Err(Error::Closed),
        }
    }

    /// Waits for `work` until the deadline, and gives up a session that has failed it.
    pub(super) async fn watch<T>(
        &self,
        session: &Arc<Session>,
        work: impl Future<Output = RedisResult<T>>,
    ) -> Result<T> {
        let cause = match timeout(DEADLINE, work).await {
            Ok(Ok(answer)) => return Ok(answer),
            Ok(Err(error)) if needs_new_session(&error) => self.url.redact(&error),
            Ok(Err(error)) if is_damage(&error) => {
                return Err(Error::Damaged(self.describe(&self.url.redact(&error))));
            }
            Ok(Err(error)) => return Err(self.down(&self.url.redact(&error))),
            Err(_) => no_answer(),
        };
        self.lose(session, &cause);
        Err(self.down(&cause))
    }

    pub(super) fn close(&self) {
        self.state.send_replace(State::Closed);
    }

    /// Checks the link while it is up and reconnects while it is down, until it is closed.
    pub(super) async fn keep_up(self: Arc<Self>, mut connector: Connector) {
        let mut states = self.state.subscribe();
        loop {
            match self.session() {
                Ok(session) => tokio::select! {
                    _ = states.wait_for(|state| !matches!(state, State::Up(_))) => {}
                    () = self.beat(&session, &mut connector) => {}
                },
                Err(Error::Closed) => return,
                Err(_) => self.reconnect(&mut connector).await,
            }
        }
    }

    async fn beat(&self, session: &Arc<Session>, connector: &mut Connector) {
        sleep(HEARTBEAT).await;
        if connector.master_has_moved(session).await {
            self.lose(session, "Sentinel has named another master");
        } else {
            // `watch` gives the session up if this shows it to be dead.
            let _ = self.watch(session, session.beat()).await;
        }
    }

    async fn reconnect(&self, connector: &mut Connector) {
        match connector.connect().await {
            Ok(session) => {
                tracing::info!(address = self.url.address(), "Redis is back");
                self.replace_down(State::Up(Arc::new(session)));
                // It may be another server now, or have lost a setting that was never saved.
                for warning in self.call(settings::warnings).await.unwrap_or_default() {
                    tracing::warn!("{warning}");
                }
            }
            Err(error) => {
                self.replace_down(State::Down(super::connector::cause(error)));
                sleep(RETRY).await;
            }
        }
    }

    fn replace_down(&self, next: State) {
        self.state.send_modify(|state| {
            if matches!(state, State::Down(_)) {
                *state = next;
            }
        });
    }

    fn lose(&self, session: &Arc<Session>, cause: &str) {
        self.state.send_if_modified(|state| {
            let current = matches!(state, State::Up(up) if Arc::ptr_eq(up, session));
            if current {
                tracing::warn!(address = self.url.address(), cause, "lost Redis; reconnecting");
                *state = State::Down(cause.to_owned());
            }
            current
        });
    }

    fn down(&self, cause: &str) -> Error {
        Error::Unavailable(self.describe(cause))
    }

    fn describe(&self, cause: &str) -> String {
        format!("Redis at {}: {cause}", self.url.address())
    }
}

pub(super) fn no_answer() -> String {
    format!("no answer for {DEADLINE:?}")
}

/// `READONLY` comes from a master that has been demoted; its name may now lead to the new one.
fn needs_new_session(error: &RedisError) -> bool {
    error.is_io_error()
        || error.is_unrecoverable_error()
        || error.kind() == ErrorKind::Server(ServerErrorKind::ReadOnly)
}

fn is_damage(error: &RedisError) -> bool {
    error.kind() == ErrorKind::UnexpectedReturnType || error.code() == Some("WRONGTYPE")
}
