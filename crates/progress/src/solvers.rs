//! Threads for the solver, so that it never runs on one that serves sockets.

use std::num::NonZero;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use tokio::sync::oneshot;

use crate::error::{Error, Result};

/// How long somebody waits for help or a review, queue and all.
pub const PATIENCE: Duration = Duration::from_secs(8);
/// Enough for every room of a busy node to start at once.
const PLAY_BACKLOG: usize = 16_384;

type Job = Box<dyn FnOnce() + Send>;

/// Which threads a job runs on. A flood in one lane can't hold up those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lane {
    /// Deals and bots' turns, which are small and which a race waits for.
    Play,
    /// Hints and power-ups, which a player waits for with their clock running.
    Help,
    /// The first, short look at a host's puzzle.
    Check,
    /// Reviews, and hosts' puzzles that need a long search.
    Slow,
    /// The checks of puzzles that are being made.
    Edit,
}

impl Lane {
    pub const ALL: [Self; 5] = [Self::Play, Self::Help, Self::Check, Self::Slow, Self::Edit];

    /// Its threads' niceness, where each thread has its own.
    #[cfg(target_os = "linux")]
    fn niceness(self) -> Option<i32> {
        match self {
            Self::Play => None,
            Self::Help => Some(5),
            Self::Check => Some(10),
            Self::Slow | Self::Edit => Some(19),
        }
    }
}

/// Is told of each job, for the metrics. None of its methods may block.
pub trait Observer: std::fmt::Debug + Send + Sync {
    /// The jobs that are waiting in a lane have changed by so many.
    fn waiting(&self, lane: Lane, change: i64);
    fn ran(&self, lane: Lane, time: Duration);
}

/// A job that counts as waiting until this is dropped.
struct Waiting(Arc<dyn Observer>, Lane);

impl Drop for Waiting {
    fn drop(&mut self) {
        self.0.waiting(self.1, -1);
    }
}

/// The solver's threads. They end when this is dropped.
#[derive(Debug)]
pub struct Solvers {
    lanes: Option<Vec<SyncSender<Job>>>,
    observer: Option<Arc<dyn Observer>>,
}

impl Solvers {
    /// Each lane gets half of the processors.
    pub fn start(help_backlog: usize) -> std::io::Result<Self> {
        let threads = half_of_the_processors();
        let lane = |lane: Lane| {
            let backlog = if lane == Lane::Play { PLAY_BACKLOG } else { help_backlog };
            let (jobs, queue) = sync_channel(backlog);
            let queue = Arc::new(Mutex::new(queue));
            for _ in 0..threads {
                let queue = queue.clone();
                let thread =
                    std::thread::Builder::new().name(format!("solver-{lane:?}").to_lowercase());
                thread.spawn(move || work(lane, &queue))?;
            }
            std::io::Result::Ok(jobs)
        };
        let lanes = Lane::ALL.into_iter().map(lane).collect::<Result<_, _>>()?;
        Ok(Self { lanes: Some(lanes), observer: None })
    }

    /// No threads: each job runs in its caller, as a simulation in virtual time needs.
    pub fn inline() -> Self {
        Self { lanes: None, observer: None }
    }

    #[must_use]
    pub fn observed(self, observer: Arc<dyn Observer>) -> Self {
        Self { observer: Some(observer), ..self }
    }

    /// Runs a job that somebody is waiting for. If they wait too long, it is dropped unless begun.
    pub async fn run_soon<T: Send + 'static>(
        &self,
        lane: Lane,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        let answer = tokio::time::timeout(PATIENCE, self.run(lane, job)).await;
        answer.unwrap_or(Err(Error::Unavailable("the solver is busy")))
    }

    pub async fn run<T: Send + 'static>(
        &self,
        lane: Lane,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        let Some(lanes) = &self.lanes else { return Ok(job()) };
        let (reply, answer) = oneshot::channel();
        let observer = self.observer.clone();
        let waiting = observer.clone().map(|observer| {
            observer.waiting(lane, 1);
            Waiting(observer, lane)
        });
        let job = Box::new(move || {
            drop(waiting);
            if !reply.is_closed() {
                let began = Instant::now();
                let answer = job();
                observer.inspect(|observer| observer.ran(lane, began.elapsed()));
                let _ = reply.send(answer);
            }
        });
        lanes[lane as usize].try_send(job).map_err(|_| match lane {
            Lane::Play => Error::Unavailable("the solver is busy"),
            _ => Error::Unavailable("the solver is busy (limits.solver_queue is reached)"),
        })?;
        answer.await.map_err(|_| Error::failed("the solver panicked"))
    }
}

/// Rounded up.
pub fn half_of_the_processors() -> usize {
    std::thread::available_parallelism().map_or(1, NonZero::get).div_ceil(2)
}

fn work(lane: Lane, queue: &Mutex<Receiver<Job>>) {
    // Only Linux gives each thread a priority of its own.
    #[cfg(target_os = "linux")]
    if let Some(niceness) = lane.niceness() {
        let _ = rustix::process::setpriority_process(Some(rustix::thread::gettid()), niceness);
    }
    let _ = lane;
    loop {
        let Ok(job) = queue.lock().recv() else { return };
        // The job's caller hears of a panic when its channel closes.
        let _ = catch_unwind(AssertUnwindSafe(job));
    }
}
