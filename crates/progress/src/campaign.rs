//! The operator's own levels. Each node stores its file's, so that all can play by whichever is in force.

use std::sync::Arc;
use std::time::Duration;

use decant_game::own_levels::{OwnLevel, OwnLevels};

use crate::accounts::hash;
use crate::context::Progress;
use crate::error::{Error, Result};
use crate::parts::{self, Long};
use crate::records::{Kind, Retention};

impl Kind for OwnLevels {
    const KIND: &'static str = "campaign";

    fn lifetime(&self, _: &Retention) -> Option<Duration> {
        None
    }
}

impl Long for OwnLevels {
    type Item = OwnLevel;
    const LIST: &'static str = "levels";
    const PART: &'static str = "campaign_part";

    fn list(&mut self) -> &mut Vec<OwnLevel> {
        &mut self.levels
    }
}

/// Stores this node's levels and puts them in force. Gives what stands for them.
pub async fn install(cx: &Progress, levels: OwnLevels) -> Result<String> {
    let named: Vec<_> = levels.levels.iter().map(|level| (&level.key, &level.title)).collect();
    let id = hash(&serde_json::json!(named).to_string());
    parts::create(&cx.records, &id, levels.clone()).await?;
    *cx.campaign.lock() = Some((id.clone(), Arc::new(Arc::new(levels).into())));
    Ok(id)
}

/// Puts levels that some node has installed in force, or with `None` the endless campaign.
pub fn choose(cx: &Progress, id: Option<&String>) {
    let mut chosen = cx.campaign.lock();
    if chosen.as_ref().map(|(known, _)| known) != id {
        *chosen = id.map(|id| (id.clone(), Arc::default()));
    }
}

/// `None` for the endless campaign.
pub async fn levels(cx: &Progress) -> Result<Option<Arc<OwnLevels>>> {
    let Some((id, cell)) = cx.campaign.lock().clone() else { return Ok(None) };
    let load = async {
        let stored = parts::open::<OwnLevels>(cx, &id).await?;
        let stored = stored.ok_or_else(|| Error::failed("the store has lost campaign.levels"))?;
        stored.filled(cx, |_, _| true).await.map(Arc::new)
    };
    cell.get_or_try_init(|| load).await.cloned().map(Some)
}
