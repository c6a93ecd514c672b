//! The thread that does all disk work. Calls that arrive together share one commit.

use std::{
    fs::File,
    io,
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, RecvTimeoutError, TrySendError},
    },
    thread,
    time::{Duration, Instant},
};

use tokio::{sync::oneshot, time::timeout};

use super::database::{Database, SWEEP_INTERVAL};
use crate::{DEADLINE, Error, Result};

/// How many calls may wait before more are refused: one from each player of a full node, which
/// the thread clears well within the deadline.
const QUEUE: usize = 16_384;

/// How long a group goes on taking calls, which is how long its first may wait for the commit.
const GROUP_TIME: Duration = Duration::from_millis(5);

/// With this many logs open, calls come so often that waking and syncing for each costs more than
/// its work.
const CROWD_OF_LOGS: usize = 100;

/// How far apart groups then begin, unless calls are piling up.
const CROWD_PACE: Duration = Duration::from_millis(25);

pub(super) struct Worker {
    /// `None` once closed.
    running: Mutex<Option<Running>>,
    /// Set by a call that timed out, and cleared when the thread next gets anything done.
    stalled: Arc<AtomicBool>,
}

struct Running {
    queue: mpsc::SyncSender<Box<dyn Job>>,
    stopped: oneshot::Receiver<()>,
}

impl Worker {
    /// The thread keeps `lock` until it has closed the database.
    pub(super) fn spawn(database: Database, lock: File) -> io::Result<Self> {
        let (queue, jobs) = mpsc::sync_channel(QUEUE);
        let (stopping, stopped) = oneshot::channel();
        let stalled = Arc::new(AtomicBool::new(false));
        thread::Builder::new().name("decant-store".to_owned()).spawn({
            let stalled = Arc::clone(&stalled);
            move || {
                serve(database, &jobs, &stalled);
                // A child process that is just starting may hold a copy of the descriptor.
                let _ = lock.unlock();
                let _ = stopping.send(());
            }
        })?;
        Ok(Self { running: Mutex::new(Some(Running { queue, stopped })), stalled })
    }

    pub(super) async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Database) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (reply, answer) = oneshot::channel();
        self.enqueue(Box::new(Call { work: Some(work), answer: None, reply }))?;
        match timeout(DEADLINE, answer).await {
            Ok(answer) => answer.unwrap_or_else(|_| Err(thread_died())),
            Err(_) => {
                self.stalled.store(true, Ordering::Relaxed);
                Err(disk_stalled())
            }
        }
    }

    /// Finishes the calls that are waiting, then closes the database.
    pub(super) async fn close(&self) {
        let Some(Running { queue, stopped }) = self.running().take() else { return };
        drop(queue);
        // Everything acknowledged is in the WAL, so there is no harm in giving up.
        let _ = timeout(DEADLINE, stopped).await;
    }

    fn enqueue(&self, job: Box<dyn Job>) -> Result<()> {
        let running = self.running();
        let queue = &running.as_ref().ok_or(Error::Closed)?.queue;
        if self.stalled.load(Ordering::Relaxed) {
            return Err(disk_stalled());
        }
        queue.try_send(job).map_err(|refusal| match refusal {
            TrySendError::Full(_) => Error::Unavailable("too many calls are waiting".to_owned()),
            TrySendError::Disconnected(_) => thread_died(),
        })
    }

    fn running(&self) -> MutexGuard<'_, Option<Running>> {
        self.running.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn disk_stalled() -> Error {
    Error::Unavailable(format!("the disk has not answered for {DEADLINE:?}"))
}

fn thread_died() -> Error {
    Error::Damaged("its thread has stopped".to_owned())
}

fn serve(mut database: Database, jobs: &mpsc::Receiver<Box<dyn Job>>, stalled: &AtomicBool) {
    let mut group = Vec::new();
    loop {
        let more = database.scrub(false) || database.sweep_if_due();
        let patience = if more { Duration::ZERO } else { SWEEP_INTERVAL };
        stalled.store(false, Ordering::Relaxed);
        match jobs.recv_timeout(patience) {
            Ok(first) => group.push(first),
            Err(RecvTimeoutError::Timeout) => continue,
            Err(RecvTimeoutError::Disconnected) => return database.close(DEADLINE / 4),
        }
        let began = Instant::now();
        let committed = database.transact(|database| {
            while let Some(job) = group.last_mut() {
                job.run(database)?;
                let more = began.elapsed() < GROUP_TIME;
                let Some(next) = more.then(|| jobs.try_recv().ok()).flatten() else { break };
                group.push(next);
            }
            Ok(())
        });
        // A caller who is alone may be making one call after another, and mustn't be slowed.
        let crowded = group.len() > 1 && database.open_logs() >= CROWD_OF_LOGS;
        group.drain(..).for_each(|job| job.finish(&committed));
        let took = began.elapsed();
        if crowded && took < GROUP_TIME {
            thread::sleep(CROWD_PACE.saturating_sub(took));
        }
    }
}

/// A call with its types erased. Even a read is answered only after the commit, since it may have
/// seen a write from the same group.
trait Job: Send {
    fn run(&mut self, database: &mut Database) -> Result<()>;
    fn finish(self: Box<Self>, committed: &Result<()>);
}

struct Call<F, T> {
    work: Option<F>,
    answer: Option<Result<T>>,
    reply: oneshot::Sender<Result<T>>,
}

impl<F: FnOnce(&mut Database) -> Result<T> + Send, T: Send> Job for Call<F, T> {
    fn run(&mut self, database: &mut Database) -> Result<()> {
        self.answer = self.work.take().map(|work| work(database));
        match &self.answer {
            Some(Err(error)) => Err(error.clone()),
            _ => Ok(()),
        }
    }

    fn finish(self: Box<Self>, committed: &Result<()>) {
        let answer = match (self.answer, committed) {
            (Some(Ok(answer)), Ok(())) => Ok(answer),
            (Some(Err(own)), _) => Err(own),
            // Undone along with its group. On its own it may well succeed.
            (_, Err(Error::Damaged(cause))) => Err(Error::Unavailable(cause.clone())),
            (_, Err(error)) => Err(error.clone()),
            (None, Ok(())) => return,
        };
        let _ = self.reply.send(answer);
    }
}
