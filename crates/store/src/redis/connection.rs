//! Sending commands and scripts, alike to one server and to a cluster.

use futures::future::try_join_all;
use redis::{
    Cmd, ErrorKind, FromRedisValue, RedisError, RedisResult, ServerErrorKind, ToRedisArgs, Value,
    aio::MultiplexedConnection,
    cluster_async::ClusterConnection,
    cluster_routing::{Route, RoutingInfo, SingleNodeRoutingInfo, SlotAddr},
};

/// A Lua script and its hash.
pub(super) struct Script {
    source: &'static str,
    hash: String,
}

impl Script {
    pub(super) fn new(source: &'static str) -> Self {
        Self { source, hash: redis::Script::new(source).get_hash().to_owned() }
    }
}

/// Declares a [`Script`] made of files in `lua/`.
macro_rules! script {
    ($name:ident = $($file:literal),+) => {
        static $name: std::sync::LazyLock<super::connection::Script> =
            std::sync::LazyLock::new(|| {
                super::connection::Script::new(concat!($(include_str!(concat!("lua/", $file))),+))
            });
    };
}
pub(super) use script;

/// Commands sent at the same time share one write, so no pipelines are needed.
#[derive(Clone)]
pub(super) enum Connection {
    Single(MultiplexedConnection),
    Cluster(ClusterConnection),
}

impl Connection {
    pub(super) async fn query<T: FromRedisValue>(&self, command: &Cmd) -> RedisResult<T> {
        let reply: Value = match self.clone() {
            Self::Single(mut server) => command.query_async(&mut server).await?,
            Self::Cluster(mut cluster) => command.query_async(&mut cluster).await?,
        };
        // The library's own error would print the value, which may be a secret.
        T::from_redis_value(reply).map_err(|_| malformed())
    }

    /// Sends a command that names no key to the master that holds `key`.
    pub(super) async fn query_at<T: FromRedisValue>(
        &self,
        key: &str,
        command: &Cmd,
    ) -> RedisResult<T> {
        let Self::Cluster(mut cluster) = self.clone() else { return self.query(command).await };
        let master = SingleNodeRoutingInfo::SpecificNode(Route::with_key(key, SlotAddr::Master));
        let reply = cluster.route_command(command.clone(), RoutingInfo::SingleNode(master)).await?;
        T::from_redis_value(reply.extract_error()?).map_err(|_| malformed())
    }

    pub(super) async fn query_all<T: FromRedisValue>(
        &self,
        commands: impl Iterator<Item = Cmd>,
    ) -> RedisResult<Vec<T>> {
        try_join_all(commands.map(|command| async move { self.query(&command).await })).await
    }

    /// Runs a script, and sends its source if the server has forgotten it or never had it.
    pub(super) async fn eval<T: FromRedisValue>(
        &self,
        script: &Script,
        keys: &[String],
        args: impl ToRedisArgs,
    ) -> RedisResult<T> {
        let command = |name, body: &str| {
            redis::cmd(name).arg(body).arg(keys.len()).arg(keys).arg(&args).take()
        };
        match self.query(&command("EVALSHA", &script.hash)).await {
            Err(error) if error.kind() == ErrorKind::Server(ServerErrorKind::NoScript) => {}
            outcome => return outcome,
        }
        self.query(&command("EVAL", script.source)).await
    }
}

/// Asks each group of places at once, and puts the answers back in order of place.
pub(super) async fn ask_groups<'a, T, F: Future<Output = RedisResult<Vec<T>>>>(
    groups: &'a [Vec<usize>],
    ask: impl Fn(&'a [usize]) -> F,
) -> RedisResult<Vec<T>> {
    let asked: Vec<F> = groups.iter().map(|group| ask(group)).collect();
    let answers = try_join_all(asked).await?.into_iter().flatten();
    let mut answers: Vec<_> = groups.iter().flatten().zip(answers).collect();
    answers.sort_unstable_by_key(|(place, _)| **place);
    Ok(answers.into_iter().map(|(_, answer)| answer).collect())
}

pub(super) fn malformed() -> RedisError {
    (ErrorKind::UnexpectedReturnType, "a key holds something that Decant didn't write").into()
}

/// `None` if the server lacks the command, or this user may not run it.
pub(super) fn if_allowed<T>(reply: RedisResult<T>) -> RedisResult<Option<T>> {
    match reply {
        Err(error) if error.code() == Some("NOPERM") => Ok(None),
        Err(error) if error.detail().is_some_and(|why| why.starts_with("unknown ")) => Ok(None),
        reply => reply.map(Some),
    }
}
