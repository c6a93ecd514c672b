//! Asking the Sentinels who the master is.

use std::{collections::HashMap, io};

use futures::future::join_all;
use redis::{AsyncConnectionConfig, RedisResult, aio::MultiplexedConnection};
use tokio::time::timeout;

use super::{connection::malformed, dialler::Dialler, url::Host};
use crate::DEADLINE;

pub(super) struct Sentinels {
    master: String,
    sentinels: Vec<Sentinel>,
}

struct Sentinel {
    host: Host,
    connection: Option<MultiplexedConnection>,
}

impl Sentinels {
    pub(super) fn new(master: &str, hosts: &[Host]) -> Self {
        let sentinels = hosts.iter().map(|host| Sentinel { host: host.clone(), connection: None });
        Self { master: master.to_owned(), sentinels: sentinels.collect() }
    }

    /// Asks them all and believes the latest epoch, since one may have missed a failover.
    pub(super) async fn master(&mut self, dialler: &Dialler) -> RedisResult<Host> {
        let master = &self.master;
        let questions = self.sentinels.iter_mut().map(|sentinel| async move {
            // One silent Sentinel must leave time to connect to the master.
            let answer = timeout(DEADLINE / 4, sentinel.ask(dialler, master)).await;
            answer.unwrap_or_else(|_| Err(io::Error::from(io::ErrorKind::TimedOut).into()))
        });
        let answers = join_all(questions).await.into_iter();
        let latest = answers.max_by_key(|answer| answer.as_ref().ok().map(|(epoch, _)| *epoch));
        latest.ok_or_else(malformed)?.map(|(_, host)| host)
    }
}

impl Sentinel {
    async fn ask(&mut self, dialler: &Dialler, master: &str) -> RedisResult<(u64, Host)> {
        // It is put back only after a good answer.
        let mut connection = match self.connection.take() {
            Some(connection) => connection,
            None => {
                let config = AsyncConnectionConfig::new();
                dialler.server(&self.host, dialler.sentinel_login(), config).await?
            }
        };
        // The first reply has an address too, but keeps the old one until a failover has ended.
        let facts: HashMap<String, String> =
            redis::cmd("SENTINEL").arg("MASTER").arg(master).query_async(&mut connection).await?;
        let mut address = redis::cmd("SENTINEL");
        address.arg("GET-MASTER-ADDR-BY-NAME").arg(master);
        let (name, port) = address.query_async(&mut connection).await?;
        let epoch = facts.get("config-epoch").and_then(|epoch| epoch.parse().ok());
        self.connection = Some(connection);
        Ok((epoch.ok_or_else(malformed)?, Host { name, port }))
    }
}
