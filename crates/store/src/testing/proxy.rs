//! A TCP proxy that misbehaves on request.

use std::net::{Ipv4Addr, SocketAddr};

use tokio::{
    io::{self, AsyncReadExt, AsyncWriteExt},
    net::{
        TcpListener, TcpStream,
        tcp::{ReadHalf, WriteHalf},
    },
    sync::watch,
    task::{JoinHandle, JoinSet},
};

/// What a [`Proxy`] does wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// Holds all bytes in both directions, and delivers them late when healed.
    Stall,
    /// Passes requests on, but a connection that loses one reply stays silent for good.
    LoseReplies,
    /// Closes every connection, old and new.
    Cut,
}

/// Passes connections from a free port on to a server.
#[derive(Debug)]
pub struct Proxy {
    address: SocketAddr,
    fault: watch::Sender<Option<Fault>>,
    task: JoinHandle<()>,
}

impl Proxy {
    pub async fn start(server: SocketAddr) -> Self {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await.expect("a free port");
        let address = listener.local_addr().expect("a bound listener");
        let (fault, faults) = watch::channel(None);
        let task = tokio::spawn(async move {
            // Dropping the set ends the connections along with this task.
            let mut connections = JoinSet::new();
            while let Ok((client, _)) = listener.accept().await {
                while connections.try_join_next().is_some() {}
                connections.spawn(relay(client, server, faults.clone()));
            }
        });
        Self { address, fault, task }
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// The URL of the Redis behind it.
    pub fn url(&self) -> String {
        format!("redis://{}", self.address)
    }

    pub fn inject(&self, fault: Fault) {
        self.fault.send_replace(Some(fault));
    }

    pub fn heal(&self) {
        self.fault.send_replace(None);
    }
}

impl Drop for Proxy {
    fn drop(&mut self) {
        self.task.abort();
    }
}

type Faults = watch::Receiver<Option<Fault>>;

async fn relay(mut client: TcpStream, server: SocketAddr, faults: Faults) -> io::Result<()> {
    let mut server = TcpStream::connect(server).await?;
    client.set_nodelay(true)?;
    server.set_nodelay(true)?;
    let ((from_client, to_client), (from_server, to_server)) = (client.split(), server.split());
    let mut cuts = faults.clone();
    tokio::select! {
        biased;
        _ = cuts.wait_for(|fault| *fault == Some(Fault::Cut)) => Ok(()),
        ended = copy(from_client, to_server, faults.clone(), false) => ended,
        ended = copy(from_server, to_client, faults, true) => ended,
    }
}

async fn copy(
    mut from: ReadHalf<'_>,
    mut to: WriteHalf<'_>,
    mut faults: Faults,
    replies: bool,
) -> io::Result<()> {
    let (mut buffer, mut silent) = (vec![0; 16 * 1024], false);
    loop {
        let len = from.read(&mut buffer).await?;
        let flowing = faults.wait_for(|fault| *fault != Some(Fault::Stall));
        let fault = *flowing.await.map_err(io::Error::other)?;
        if len == 0 {
            return Ok(());
        }
        silent |= replies && fault == Some(Fault::LoseReplies);
        if !silent {
            to.write_all(&buffer[..len]).await?;
        }
    }
}
