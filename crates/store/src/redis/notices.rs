//! Notices over Redis's publish and subscribe, with one channel for each topic.

use std::{collections::HashSet, sync::Arc};

use async_trait::async_trait;
use redis::{AsyncConnectionConfig, Msg, ProtocolVersion, PushInfo, RedisResult, cmd};
use tokio::sync::Mutex;

use super::{RedisStore, connection::Connection, dialler::Dialler, keys::Keys, url::Host};
use crate::{Notices, Result, Subscription, notice::Hub};

/// The connection on which notices arrive. It is apart from the commands because Redis drops a
/// subscriber that has much output waiting, as a long log would be.
pub(super) struct Listener {
    connection: Connection,
    hub: Arc<Hub>,
    channels: String,
    /// The topics that Redis has been asked for.
    asked: Mutex<HashSet<String>>,
}

impl Listener {
    pub(super) async fn connect(
        dialler: &Dialler,
        host: &Host,
        keys: &Keys,
        hub: &Arc<Hub>,
    ) -> RedisResult<Self> {
        let (channels, subscribers) = (keys.channels(), Arc::clone(hub));
        let deliver = move |push: PushInfo| {
            let Some(message) = Msg::from_push_info(push) else { return Ok(()) };
            let Some(topic) = message.get_channel_name().strip_prefix(&channels) else {
                return Ok(());
            };
            subscribers.deliver(topic, message.get_payload_bytes())
        };
        let login = dialler.login().set_protocol(ProtocolVersion::RESP3);
        let config = AsyncConnectionConfig::new().set_push_sender(deliver);
        let listener = Self {
            connection: Connection::Single(dialler.server(host, login, config).await?),
            hub: Arc::clone(hub),
            channels: keys.channels(),
            asked: Mutex::default(),
        };
        listener.catch_up().await?;
        Ok(listener)
    }

    /// Fails if this user may not use the channels, as a new user of Redis 7 may not.
    pub(super) async fn check_permissions(&self) -> RedisResult<()> {
        self.connection.query::<()>(self.command("PUBLISH", "probe").arg("")).await?;
        match self.connection.query::<()>(&self.command("SUBSCRIBE", "probe")).await {
            Ok(()) => self.connection.query(&self.command("UNSUBSCRIBE", "probe")).await,
            // A full Redis 8 takes no subscribers, but can still be read and emptied.
            Err(error) if error.code() == Some("OOM") => Ok(()),
            refused => refused,
        }
    }

    /// Makes Redis's subscriptions match this process's, and checks that it answers.
    pub(super) async fn catch_up(&self) -> RedisResult<()> {
        let mut asked = self.asked.lock().await;
        let wanted = self.hub.topics();
        let new = wanted.difference(&asked).map(|topic| self.command("SUBSCRIBE", topic));
        let stale = asked.difference(&wanted).map(|topic| self.command("UNSUBSCRIBE", topic));
        let commands: Vec<_> = new.chain(stale).chain([cmd("PING")]).collect();
        self.connection.query_all::<()>(commands.into_iter()).await?;
        *asked = wanted;
        Ok(())
    }

    async fn add(&self, topic: &str) -> RedisResult<()> {
        // Taking the lock puts this after any `UNSUBSCRIBE` from the same topic.
        self.asked.lock().await.insert(topic.to_owned());
        self.connection.query(&self.command("SUBSCRIBE", topic)).await
    }

    fn command(&self, name: &str, topic: &str) -> redis::Cmd {
        cmd(name).arg(format!("{}{topic}", self.channels)).take()
    }
}

#[async_trait]
impl Notices for RedisStore {
    async fn publish(&self, topic: &str, notice: &[u8]) -> Result<()> {
        let command = cmd("PUBLISH").arg(self.keys.channels() + topic).arg(notice).take();
        self.link.call(|redis| async move { redis.query(&command).await }).await
    }

    async fn subscribe(&self, topic: &str) -> Result<Subscription> {
        let subscription = self.hub.subscribe(topic)?;
        // In an outage this is left to the next session, which asks for every topic.
        if let Ok(session) = self.link.session() {
            let _ = self.link.watch(&session, session.listener.add(topic)).await;
        }
        Ok(subscription)
    }
}
