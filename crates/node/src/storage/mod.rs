//! Opening the store and the archive that the settings name.

mod s3;

use std::sync::Arc;

use decant_store::{Archive, Durability, RedisStore, SqliteStore, Store};

/// Opens it for writing.
pub async fn open(settings: &decant_config::Store) -> anyhow::Result<Arc<dyn Store>> {
    let durability = if settings.sync { Durability::Synced } else { Durability::Unsynced };
    let store: Arc<dyn Store> = match &settings.redis {
        Some(url) => Arc::new(RedisStore::connect_with(url, durability).await?),
        None => {
            let folder = settings.data_dir.clone();
            let open = move || SqliteStore::open_with(&folder, durability);
            Arc::new(tokio::task::spawn_blocking(open).await??)
        }
    };
    let risks = store.warnings().await?;
    anyhow::ensure!(
        risks.is_empty() || settings.accept_redis_data_loss,
        "{}. To run on {} as it is, set store.accept_redis_data_loss = true",
        risks.join(". "),
        settings.place()
    );
    for risk in risks {
        tracing::warn!("{risk}");
    }
    Ok(store)
}

/// It touches nothing and never fails: what is wrong with an archive is told when it is used.
pub fn archive(settings: &decant_config::Archive) -> Option<Archive> {
    let url = settings.url.as_ref()?;
    Some(match url.folder() {
        Some(folder) => Archive::in_folder(url.to_string(), &folder),
        None => Archive::in_bucket(url.to_string(), s3::bucket(settings, url)),
    })
}
