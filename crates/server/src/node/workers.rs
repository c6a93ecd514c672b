//! Threads for the solver, so that it never runs on one that serves sockets.

use std::num::NonZero;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::sync::{Arc, Mutex};

use decant_protocol::Refusal;
use tokio::sync::oneshot;

use super::lock;
use crate::data::{internal, try_again};
use crate::metrics::{Metrics, SolverMeter};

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
}

impl Lane {
    const ALL: [Self; 4] = [Self::Play, Self::Help, Self::Check, Self::Slow];

    /// Its threads' niceness, where each thread has its own.
    #[cfg(target_os = "linux")]
    fn niceness(self) -> Option<i32> {
        match self {
            Self::Play => None,
            Self::Help => Some(5),
            Self::Check => Some(10),
            Self::Slow => Some(19),
        }
    }
}

/// The solver's threads. They end when this is dropped.
#[derive(Debug)]
pub struct Workers {
    lanes: Option<Vec<SyncSender<Job>>>,
    /// One for play, and one for the rest.
    meters: Option<[SolverMeter; 2]>,
}

impl Workers {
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
        Ok(Self { lanes: Some(lanes), meters: None })
    }

    /// No threads: each job runs in its caller, as a simulation in virtual time needs.
    pub fn inline() -> Self {
        Self { lanes: None, meters: None }
    }

    pub(super) fn measured(self, metrics: &Metrics) -> Self {
        Self { meters: Some(metrics.solver.clone()), ..self }
    }

    pub async fn run<T: Send + 'static>(
        &self,
        lane: Lane,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        let Some(lanes) = &self.lanes else { return Ok(job()) };
        let (reply, answer) = oneshot::channel();
        let waiting =
            self.meters.as_ref().map(|meters| meters[usize::from(lane != Lane::Play)].wait());
        let job = Box::new(move || {
            if !reply.is_closed() {
                let timer = waiting.map(|waiting| waiting.start());
                let answer = job();
                drop(timer);
                let _ = reply.send(answer);
            }
        });
        lanes[lane as usize].try_send(job).map_err(|_| match lane {
            Lane::Play => try_again("the solver is busy"),
            _ => try_again("the solver is busy (limits.solver_queue is reached)"),
        })?;
        answer.await.map_err(|_| internal(&"the solver panicked"))
    }
}

/// Rounded up.
pub(crate) fn half_of_the_processors() -> usize {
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
        let Ok(job) = lock(queue).recv() else { return };
        // The job's caller hears of a panic when its channel closes.
        let _ = catch_unwind(AssertUnwindSafe(job));
    }
}
