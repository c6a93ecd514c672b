//! A node's part in the archive: watching it, agreeing on it with the others, and moving replays,
//! histories and results.
//!
//! None of it bears on whether the node is ready.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use decant_cluster::Info;
use decant_game::millis;
use decant_progress::Archiving;
use decant_progress::archive::expiry::{self, Share};
use decant_progress::archive::identity::{self, Sight};
use decant_progress::archive::{Problem, Shelf, erasure};
use decant_progress::feed::{self, moving::Batch};
use decant_progress::mover::{self, Scan, histories};
use decant_term::{plain, shorten};
use serde::{Deserialize, Serialize};

use super::{About, Node};

const ROUND: Duration = Duration::from_secs(4);
const SWEEP: Duration = Duration::from_secs(600);
/// A scan that nothing calls for, in case a node came and went between two rounds.
const RESCAN: Duration = Duration::from_secs(24 * 3600);
/// A node that has just started holds the others up for a round or two, which is not worth a warning.
const QUIET_ROUNDS: u32 = 3;

/// What a node tells the others of its archive.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct ArchiveReport {
    pub url: Option<String>,
    /// Its id, while the node can reach it.
    pub id: Option<String>,
    pub waiting: usize,
    /// Why the node isn't moving replays, or what else last failed.
    pub problem: Option<String>,
    /// How often the node has asked all to scan.
    scans: u64,
}

#[derive(Debug, Default)]
pub(super) struct State {
    report: ArchiveReport,
    /// What each job failed at in its last round.
    problems: [Option<String>; 6],
    /// The nodes whose names have been found in the archive, after its id.
    met: HashSet<(String, String)>,
}

#[derive(Clone, Copy)]
enum Job {
    Watch,
    Move,
    MoveHistories,
    TendFeed,
    Erase,
    Expire,
}

/// What calls for a new scan when it changes: the day, and each node with its requests for one.
type Occasion = (u64, Vec<(String, u64)>);

impl Node {
    pub fn start_archiving(self: &Arc<Self>) {
        let Some(archiving) = &self.progress.archiving else {
            return self.spawn(self.clone().miss_archive());
        };
        self.archive.lock().report.url = Some(archiving.archive.place().into());
        let node = self.clone();
        self.spawn(async move {
            let Some(archiving) = &node.progress.archiving else { return };
            tokio::join!(
                node.watch_forever(archiving),
                node.move_forever(archiving),
                node.move_histories_forever(archiving),
                node.tend_feed_forever(archiving),
                node.erase_forever(archiving),
                node.expire_forever(archiving),
            );
        });
    }

    /// `None` if it has no archive, and needs none.
    pub fn archive_report(&self) -> Option<ArchiveReport> {
        let State { report, problems, .. } = &*self.archive.lock();
        let problem = problems.iter().flatten().next().cloned();
        (report.url.is_some() || problem.is_some())
            .then(|| ArchiveReport { problem, ..report.clone() })
    }

    /// Nothing moves while this node runs, so an archive can only cease to be needed.
    async fn miss_archive(self: Arc<Self>) {
        // If it fails, the first race looks instead.
        let _ = feed::look_at_start(&self.progress).await;
        loop {
            match identity::in_use(&self.progress.records).await {
                Ok(None) => return self.note_outcome(Job::Watch, Ok(())),
                Ok(Some(binding)) => {
                    let why = format!("replays have moved to {}: set archive.url", binding.place);
                    self.note_outcome(Job::Watch, Err(Problem::new(why)));
                }
                Err(_) => {}
            }
            self.progress.clock.sleep(ROUND).await;
        }
    }

    async fn watch_forever(&self, archiving: &Archiving) {
        let (cx, mut rounds_apart) = (&*self.progress, 0);
        loop {
            let sight = identity::look(cx, archiving, self.id()).await;
            self.archive.lock().report.id = sight.as_ref().ok().map(|sight| sight.id.clone());
            let outcome = match sight {
                Ok(sight) => {
                    let others = self.cluster.members.others();
                    let shared = self.require_shared(archiving, &sight, others).await;
                    rounds_apart = if shared.is_ok() { 0 } else { rounds_apart + 1 };
                    if rounds_apart < QUIET_ROUNDS { Ok(()) } else { shared }
                }
                Err(problem) => Err(problem),
            };
            self.note_outcome(Job::Watch, outcome);
            self.archive.lock().report.waiting = mover::waiting(cx, archiving);
            cx.clock.sleep(ROUND).await;
        }
    }

    async fn move_forever(&self, archiving: &Archiving) {
        let (cx, mut scanned_for, mut scans) = (&*self.progress, Occasion::default(), Vec::new());
        loop {
            self.archive.lock().report.scans += u64::from(mover::needs_scan(cx, archiving));
            let (occasion, share) = self.occasion();
            if occasion != scanned_for {
                (scanned_for, scans) =
                    (occasion, Shelf::ALL.map(|shelf| Scan::of(shelf, share)).into());
            }
            let mut has_more = false;
            for mut scan in std::mem::take(&mut scans) {
                if !scan.is_held_up(cx, archiving) {
                    match scan.step(cx, archiving).await {
                        Ok(true) => continue,
                        stepped => has_more |= stepped.is_ok(),
                    }
                }
                scans.push(scan);
            }
            let mut moved = 0;
            let outcome = self.move_batch(archiving, &mut moved).await;
            self.metrics.archived.inc_by(moved as u64);
            self.note_outcome(Job::Move, outcome);
            if !has_more && moved < mover::BATCH / 2 {
                cx.clock.sleep(ROUND).await;
            }
        }
    }

    async fn move_batch(&self, archiving: &Archiving, moved: &mut usize) -> Result<(), Problem> {
        let (cx, due) = (&*self.progress, mover::due(&self.progress, archiving));
        if due.is_empty() {
            return Ok(());
        }
        let Some(id) = self.may_copy(archiving).await? else { return Ok(()) };
        let (copied, problem) = mover::copy(cx, archiving, due).await?;
        if !copied.is_empty() && self.may_release(archiving, &id).await {
            let count = copied.len();
            mover::release(cx, archiving, copied).await?;
            *moved = count;
            self.archive.lock().report.waiting = mover::waiting(cx, archiving);
        }
        problem.map_or(Ok(()), Err)
    }

    async fn move_histories_forever(&self, archiving: &Archiving) {
        loop {
            let outcome = self.move_histories(archiving).await;
            self.note_and_pause(Job::MoveHistories, outcome).await;
        }
    }

    /// Gives whether there are more to move at once.
    async fn move_histories(&self, archiving: &Archiving) -> Result<bool, Problem> {
        let cx = &*self.progress;
        if self.archive.lock().report.id.is_none() {
            return Ok(false);
        }
        let (closed, has_more) = histories::due(cx, archiving).await?;
        if closed.is_empty() {
            return Ok(has_more);
        }
        let Some(id) = self.may_copy(archiving).await? else { return Ok(false) };
        let copied = histories::copy(cx, archiving, closed).await?;
        if !self.may_release(archiving, &id).await {
            return Ok(false);
        }
        Ok(histories::release(cx, archiving, copied).await.map(|()| has_more)?)
    }

    /// One node does it for all, since the feed has one order.
    async fn tend_feed_forever(&self, archiving: &Archiving) {
        let (cx, archive) = (&*self.progress, &archiving.archive);
        loop {
            let outcome = match self.share_among_sighted() {
                // One that fails holds up neither of the others.
                Some((_, Share { nth: 0, .. })) => [
                    feed::admit_late(cx, archive).await.map(|()| false),
                    self.move_results(archiving).await,
                    feed::retention::expire(cx, archive).await,
                ]
                .into_iter()
                .try_fold(false, |has_more, outcome| Ok(outcome? || has_more)),
                _ => Ok(false),
            };
            self.note_and_pause(Job::TendFeed, outcome).await;
        }
    }

    /// Gives whether there are more to move at once.
    async fn move_results(&self, archiving: &Archiving) -> Result<bool, Problem> {
        let Some(batch) = Batch::due(&self.progress, archiving).await? else { return Ok(false) };
        let Some(id) = self.may_copy(archiving).await? else { return Ok(false) };
        batch.copy(&archiving.archive).await?;
        if !self.may_release(archiving, &id).await {
            return Ok(false);
        }
        let has_more = batch.is_full();
        Ok(batch.release(&self.progress.records).await.map(|()| has_more)?)
    }

    /// Pauses, unless the job went well and has more to do.
    async fn note_and_pause(&self, job: Job, outcome: Result<bool, Problem>) {
        let has_more = outcome == Ok(true);
        self.note_outcome(job, outcome.map(drop));
        if !has_more {
            self.progress.clock.sleep(ROUND).await;
        }
    }

    /// The archive's id, if every node has it. Why they don't is for the watch to tell.
    async fn may_copy(&self, archiving: &Archiving) -> Result<Option<String>, Problem> {
        if self.archive.lock().report.id.is_none() {
            return Ok(None);
        }
        let Ok(sight) = self.agreed(archiving).await else { return Ok(None) };
        if !sight.in_use {
            identity::bind(&self.progress.records, &archiving.archive, &sight.id).await?;
        }
        Ok(Some(sight.id))
    }

    /// The disk may have been unmounted under the copies, or a node may have joined.
    async fn may_release(&self, archiving: &Archiving, id: &str) -> bool {
        self.agreed(archiving).await.is_ok_and(|sight| sight.id == id)
    }

    /// One node does it for all, since there are few, and looking for them is what costs.
    async fn erase_forever(&self, Archiving { archive, .. }: &Archiving) {
        loop {
            self.progress.clock.sleep(ROUND).await;
            let outcome = match self.share_among_sighted() {
                Some((id, Share { nth: 0, .. })) => {
                    erasure::go_on(&self.progress, archive, &id).await
                }
                _ => Ok(()),
            };
            self.note_outcome(Job::Erase, outcome);
        }
    }

    async fn expire_forever(&self, Archiving { archive, .. }: &Archiving) {
        loop {
            self.progress.clock.sleep(ROUND).await;
            let Some((id, share)) = self.share_among_sighted() else { continue };
            let sweep = async {
                if share.nth == 0 {
                    let living = self.living().await?.into_iter().map(|node| node.identity.id);
                    identity::tidy(archive, &Vec::from_iter(living)).await?;
                }
                expiry::sweep(&self.progress, archive, &id, share).await
            };
            let outcome = sweep.await;
            let pause = if outcome.is_ok() { SWEEP } else { SWEEP / 10 };
            self.note_outcome(Job::Expire, outcome);
            self.progress.clock.sleep(pause).await;
        }
    }

    /// A fresh look at the archive, and then at the other nodes.
    async fn agreed(&self, archiving: &Archiving) -> Result<Sight, Problem> {
        let sight = identity::look(&self.progress, archiving, self.id()).await?;
        self.cluster.members.read().await?;
        self.require_shared(archiving, &sight, self.cluster.members.others()).await.map(|()| sight)
    }

    async fn require_shared(
        &self,
        Archiving { archive, .. }: &Archiving,
        sight: &Sight,
        others: Vec<Info<About>>,
    ) -> Result<(), Problem> {
        let mut met = HashSet::new();
        for Info { identity: node, about } in others {
            let pair = (sight.id.clone(), node.id);
            let is_met = self.archive.lock().met.contains(&pair);
            let fault = match about.archive.unwrap_or_default() {
                ArchiveReport { url: None, .. } => "has no archive set",
                ArchiveReport { id: None, .. } => "can't use its archive",
                ArchiveReport { id: Some(id), .. } if id != sight.id => "has another archive",
                _ if !is_met && !identity::shows(archive, &pair.1).await? => "has a separate copy",
                _ => {
                    met.insert(pair);
                    continue;
                }
            };
            return Err(Problem::new(format!("the node at {} {fault}", node.address)));
        }
        self.archive.lock().met = met;
        Ok(())
    }

    fn occasion(&self) -> (Occasion, Share) {
        let scans =
            |node: Info<About>| (node.identity.id, node.about.archive.map_or(0, |own| own.scans));
        let others = self.cluster.members.others();
        let share = self.share_among(&others);
        let mut nodes: Vec<_> = others.into_iter().map(scans).collect();
        nodes.insert(share.nth, (self.id().into(), self.archive.lock().report.scans));
        ((self.progress.clock.now().0 / millis(RESCAN), nodes), share)
    }

    /// The archive's id and this node's place among those that can reach it, if it is one.
    fn share_among_sighted(&self) -> Option<(String, Share)> {
        let id = self.archive.lock().report.id.clone()?;
        let mut others = self.cluster.members.others();
        others.retain(|node| {
            node.about.archive.as_ref().is_some_and(|own| own.id.as_ref() == Some(&id))
        });
        Some((id, self.share_among(&others)))
    }

    /// The log is told when trouble begins and ends.
    fn note_outcome(&self, job: Job, outcome: Result<(), Problem>) {
        // It goes into the node's lease, and onto an operator's terminal.
        let problem = outcome.err().map(|problem| plain(&shorten(&problem.to_string(), 400)));
        self.metrics.archive_failures.inc_by(problem.is_some().into());
        let before =
            std::mem::replace(&mut self.archive.lock().problems[job as usize], problem.clone());
        match (before, problem) {
            (None, Some(problem)) => tracing::warn!(%problem, "work on the archive is held up"),
            (Some(_), None) => tracing::info!("work on the archive goes on"),
            _ => {}
        }
    }
}
