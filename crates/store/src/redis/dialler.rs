//! Opening connections with the URL's login and TLS settings.

use std::{path::PathBuf, time::Duration};

use redis::{
    AsyncConnectionConfig, Client, ClientTlsConfig, ConnectionAddr, ConnectionInfo,
    IntoConnectionInfo, RedisConnectionInfo, RedisResult, TlsCertificates,
    aio::MultiplexedConnection,
    cluster::ClusterClient,
    cluster_async::ClusterConnection,
    io::tcp::{TcpSettings, socket2::TcpKeepalive},
};

use super::url::{Host, RedisUrl};
use crate::{DEADLINE, OpenError};

/// Shorter than the idle limits of common firewalls and load balancers.
const KEEP_ALIVE: Duration = Duration::from_secs(30);

/// Enough to follow a moved slot and to wait out a short `TRYAGAIN`, within the deadline.
const CLUSTER_RETRIES: u32 = 5;
const CLUSTER_RETRY_MILLIS: (u64, u64) = (10, 200);

pub(super) struct Dialler {
    pub(super) url: RedisUrl,
    /// `None` without TLS.
    certificates: Option<TlsCertificates>,
}

impl Dialler {
    pub(super) fn new(url: &RedisUrl) -> Result<Self, OpenError> {
        let read = |file: &Option<PathBuf>| {
            let Some(file) = file else { return Ok(None) };
            let unread = |cause| OpenError::BadUrl(format!("can't read {file:?}: {cause}"));
            std::fs::read(file).map(Some).map_err(unread)
        };
        let identity = read(&url.options.cert)?.zip(read(&url.options.key)?);
        let certificates = TlsCertificates {
            client_tls: identity
                .map(|(client_cert, client_key)| ClientTlsConfig { client_cert, client_key }),
            root_cert: read(&url.options.ca)?,
        };
        if url.tls {
            // It fails if the program has chosen a provider already, and that one serves as well.
            #[allow(
                deprecated,
                reason = "ring lacks post-quantum key exchange, but is quick to build"
            )]
            let _ = rustls::crypto::ring::default_provider().install_default();
        }
        Ok(Self { url: url.clone(), certificates: url.tls.then_some(certificates) })
    }

    /// The login and database of the servers that hold data.
    pub(super) fn login(&self) -> RedisConnectionInfo {
        let login = anonymous().set_db(self.url.db.into());
        let login = self.url.user.iter().fold(login, RedisConnectionInfo::set_username);
        self.url.password.iter().fold(login, RedisConnectionInfo::set_password)
    }

    pub(super) fn sentinel_login(&self) -> RedisConnectionInfo {
        let password = self.url.options.sentinel_password.iter();
        password.fold(anonymous(), RedisConnectionInfo::set_password)
    }

    pub(super) async fn server(
        &self,
        host: &Host,
        login: RedisConnectionInfo,
        config: AsyncConnectionConfig,
    ) -> RedisResult<MultiplexedConnection> {
        let info = self.info(host, login)?;
        let client = match &self.certificates {
            Some(certificates) => Client::build_with_tls(info, certificates.clone())?,
            None => Client::open(info)?,
        };
        // Callers set one deadline for all that they do.
        let config = config.set_connection_timeout(None).set_response_timeout(None);
        client.get_multiplexed_async_connection_with_config(&config).await
    }

    pub(super) async fn cluster(&self) -> RedisResult<ClusterConnection> {
        let seeds = self.url.hosts.iter().map(|host| self.info(host, self.login()));
        let mut builder = ClusterClient::builder(seeds.collect::<RedisResult<Vec<_>>>()?)
            .tcp_settings(tcp_settings())
            // One silent node must leave time to connect to the rest.
            .connection_timeout(DEADLINE / 4)
            .response_timeout(DEADLINE)
            .retries(CLUSTER_RETRIES)
            .min_retry_wait(CLUSTER_RETRY_MILLIS.0)
            .max_retry_wait(CLUSTER_RETRY_MILLIS.1);
        if let Some(certificates) = &self.certificates {
            builder = builder.certs(certificates.clone());
        }
        builder.build()?.get_async_connection().await
    }

    fn info(&self, host: &Host, login: RedisConnectionInfo) -> RedisResult<ConnectionInfo> {
        let Host { name: host, port } = host.clone();
        let address = if self.url.tls {
            ConnectionAddr::TcpTls { host, port, insecure: false, tls_params: None }
        } else {
            ConnectionAddr::Tcp(host, port)
        };
        let info = address.into_connection_info()?;
        Ok(info.set_redis_settings(login).set_tcp_settings(tcp_settings()))
    }
}

fn anonymous() -> RedisConnectionInfo {
    RedisConnectionInfo::default().set_skip_set_lib_name()
}

/// The library leaves both of these off.
fn tcp_settings() -> TcpSettings {
    let keep_alive = TcpKeepalive::new().with_time(KEEP_ALIVE);
    TcpSettings::default().set_nodelay(true).set_keepalive(keep_alive)
}
