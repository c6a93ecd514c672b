//! A node's tasks, and the order in which they end.

use std::fmt::Debug;
use std::sync::Arc;

use futures::future::BoxFuture;
use parking_lot::Mutex;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

/// What runs a node's tasks. A simulation's can freeze them all, as `SIGSTOP` does.
pub trait Executor: Debug + Send + Sync {
    fn spawn(&self, task: BoxFuture<'static, ()>);
}

impl Executor for tokio::runtime::Handle {
    fn spawn(&self, task: BoxFuture<'static, ()>) {
        Self::spawn(self, task);
    }
}

/// A node's tasks.
#[derive(Debug)]
pub struct Tasks {
    /// Cancelled when the node begins to stop, and to hand over what it owns.
    pub stopping: CancellationToken,
    /// Cancelled once it has, or has crashed in a simulation. Every task ends with it.
    pub stopped: CancellationToken,
    executor: Arc<dyn Executor>,
    awaited: TaskTracker,
    handover: Mutex<CancellationToken>,
}

impl Tasks {
    pub(crate) fn new(executor: Arc<dyn Executor>) -> Self {
        let (stopping, stopped, awaited): (CancellationToken, _, _) = Default::default();
        let handover = Mutex::new(stopping.child_token());
        Self { stopping, stopped, executor, awaited, handover }
    }

    /// Runs a task until it ends or the node has stopped.
    pub fn spawn(&self, task: impl Future<Output = ()> + Send + 'static) {
        // Boxed, or the wrapper would hold room for the future twice over.
        let (stopped, task) = (self.stopped.clone(), Box::pin(task));
        self.executor.spawn(Box::pin(async move {
            tokio::select! {
                biased;
                () = stopped.cancelled() => {}
                () = task => {}
            }
        }));
    }

    /// The same for a task that a stopping node waits for.
    pub fn spawn_awaited(&self, task: impl Future<Output = ()> + Send + 'static) {
        self.spawn(self.awaited.track_future(task));
    }

    /// Cancelled when whatever the node owns now must be handed over.
    pub fn handover(&self) -> CancellationToken {
        self.handover.lock().clone()
    }

    /// Has whatever the node owns now handed over, though the node goes on.
    pub fn hand_over(&self) {
        std::mem::replace(&mut *self.handover.lock(), self.stopping.child_token()).cancel();
    }

    /// Begins to stop, and waits for the tasks that must end first.
    pub async fn wind_down(&self) {
        self.stopping.cancel();
        self.awaited.close();
        self.awaited.wait().await;
    }
}
