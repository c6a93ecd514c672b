//! A real HAProxy in front of some nodes.

use std::fs;
use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::os::fd::OwnedFd;
use std::process::{Child, Command};

use tempfile::TempDir;

/// The time-outs and checks of `config/haproxy.cfg`.
const CONFIG: &str = "\
global
    maxconn 2000
defaults
    mode http
    timeout connect 1s
    timeout client 30s
    timeout server 30s
    timeout tunnel 1h
    timeout check 1s
    option redispatch 1
listen decant
    bind fd@0
    balance roundrobin
    option forwardfor
    option httpchk GET /readyz
    default-server check inter 500ms fall 3 rise 1 on-marked-down shutdown-sessions
";

pub(super) struct Balancer {
    pub address: SocketAddr,
    child: Child,
    folder: TempDir,
}

impl Balancer {
    /// It is handed a socket that listens already, so there is nothing to wait for.
    pub(super) fn start(nodes: impl Iterator<Item = SocketAddr>) -> Self {
        let folder = TempDir::new().unwrap();
        let servers: String =
            nodes.map(|node| format!("    server n{} {node}\n", node.port())).collect();
        let file = folder.path().join("haproxy.cfg");
        fs::write(&file, format!("{CONFIG}{servers}")).unwrap();
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
        let address = listener.local_addr().unwrap();
        let mut command = Command::new("haproxy");
        command.args(["-db", "-f"]).arg(file).stdin(OwnedFd::from(listener));
        command.stderr(fs::File::create(folder.path().join("log")).unwrap());
        Self { address, child: command.spawn().expect("haproxy is installed"), folder }
    }
}

impl Drop for Balancer {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
        if std::thread::panicking() {
            let log = fs::read_to_string(self.folder.path().join("log"));
            eprintln!("HAProxy's log:\n{}", log.unwrap_or_default());
        }
    }
}
