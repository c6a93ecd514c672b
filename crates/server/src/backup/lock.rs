//! Keeping servers and an import apart, and a half-imported store from being taken for whole.

use std::convert::Infallible;
use std::time::Duration;

use anyhow::{bail, ensure};
use decant_store::{Lease, Put, Store, Version, Written};
use tokio::time::sleep;

use super::patiently;

/// The record that an import writes before anything else, and removes after everything else.
pub(super) const MARK: &str = "import";
const MARK_ID: &str = "unfinished";

/// An import holds a lease as a node does, so that a second one sees it.
const LEASE: Duration = Duration::from_secs(4);
const RENEW: Duration = Duration::from_secs(1);
const LOOK_EVERY: Duration = Duration::from_millis(200);

/// Fails if an import into the store is under way, or was interrupted.
pub async fn refuse_unfinished(store: &dyn Store) -> anyhow::Result<()> {
    ensure!(
        !is_unfinished(store).await?,
        "an import into this store hasn't finished: wait for it, or run `decant import` again"
    );
    Ok(())
}

pub(super) async fn is_unfinished(store: &dyn Store) -> decant_store::Result<bool> {
    Ok(patiently(|| store.get(MARK, MARK_ID)).await?.is_some())
}

/// Waits for the leases of dead nodes to end, and fails as soon as one is renewed.
pub(super) async fn refuse_in_use(store: &dyn Store) -> anyhow::Result<()> {
    let mut before = patiently(|| store.leases()).await?;
    while !before.is_empty() {
        sleep(LOOK_EVERY).await;
        let now = patiently(|| store.leases()).await?;
        let ageing = |l: &Lease| before.iter().any(|old| old.node == l.node && old.ttl > l.ttl);
        ensure!(
            now.iter().all(ageing),
            "the store is in use by a running server or another import: stop every node first"
        );
        before = now;
    }
    Ok(())
}

/// Does an import's work with the store marked as unfinished. If it fails, the mark stays.
pub(super) async fn hold(
    store: &dyn Store,
    work: impl Future<Output = anyhow::Result<()>>,
) -> anyhow::Result<()> {
    let name = format!("import-{:x}", Version::random().bits());
    let held = async {
        patiently(|| store.lease_renew(&name, LEASE, b"")).await?;
        let earlier = patiently(|| store.get(MARK, MARK_ID)).await?;
        let mark = Put::new(earlier.as_ref().map(|mark| mark.version), b"1:{}");
        let unmark = || patiently(|| store.delete(MARK, MARK_ID, mark.version));
        let marked = patiently(|| store.put(MARK, MARK_ID, mark)).await?;
        ensure!(marked == Written::Done, "another import has just begun");
        if !is_alone(store, &name).await? {
            if earlier.is_none() {
                let _ = unmark().await?;
            }
            bail!("a server or another import has just started on the store: stop it first");
        }
        work.await?;
        ensure!(
            is_alone(store, &name).await? && unmark().await? == Written::Done,
            "something else used the store during the import: stop it, and import again"
        );
        Ok(())
    };
    let outcome = tokio::select! {
        outcome = held => outcome,
        never = renew_forever(store, &name) => match never {},
    };
    let _ = store.lease_release(&name).await;
    outcome
}

async fn is_alone(store: &dyn Store, name: &str) -> decant_store::Result<bool> {
    Ok(patiently(|| store.leases()).await?.iter().all(|lease| lease.node == name))
}

async fn renew_forever(store: &dyn Store, name: &str) -> Infallible {
    loop {
        sleep(RENEW).await;
        let _ = store.lease_renew(name, LEASE, b"").await;
    }
}
