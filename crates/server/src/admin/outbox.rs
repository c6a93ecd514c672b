//! The tasks that are waiting in the outbox, or have been set aside.

use std::sync::Arc;

use decant_node::Node;
use decant_progress::outbox::{self, Entry};
use decant_progress::{Progress, Result};

use super::bodies::{Filter, Listing, Retried, TaskView, WhichTask};

pub async fn list(cx: &Progress, filter: Filter) -> Result<Listing<TaskView>> {
    let tasks =
        cx.records.find(filter.after.as_deref(), filter.limit() + 1, |_: &Entry| true).await?;
    Ok(Listing::new(tasks.into_iter().map(view).collect(), filter.limit(), |task| task.id.clone()))
}

pub async fn retry(node: Arc<Node>, WhichTask { id }: WhichTask) -> Result<Retried> {
    outbox::retry(&node.progress, &id).await?;
    node.empty_outbox().await?;
    Ok(Retried { still_waiting: node.progress.records.get(&id).await?.map(view), id })
}

pub async fn discard(node: Arc<Node>, WhichTask { id }: WhichTask) -> Result<TaskView> {
    outbox::discard(&node.progress, &id).await.map(view)
}

fn view(Entry { id, task, noted, attempts, due, error }: Entry) -> TaskView {
    let (noted_ms, due_ms) = (noted.0, due.map(|due| due.0));
    TaskView { id, kind: task.name().into(), noted_ms, attempts, due_ms, error }
}
