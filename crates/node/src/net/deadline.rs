//! A connection that is dropped when its client stops reading. hyper has no limit on a write.

use std::io::{self, ErrorKind, IoSlice};
use std::pin::Pin;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use futures::future::BoxFuture;
use socket2::SockRef;
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::TcpStream;

use crate::node::Node;
use decant_progress::clock::Clock;

/// A stream whose writes fail once they have made no progress for `limits.send_timeout`.
pub struct WriteDeadline {
    pub stream: TcpStream,
    clock: Clock,
    patience: Duration,
    /// Runs while a write is blocked.
    blocked: Option<BoxFuture<'static, ()>>,
}

impl std::fmt::Debug for WriteDeadline {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("WriteDeadline").field(&self.stream).finish()
    }
}

impl WriteDeadline {
    pub fn new(node: &Node, stream: TcpStream) -> Self {
        let (clock, patience) = (node.progress.clock.clone(), *node.config.limits.send_timeout);
        Self { stream, clock, patience, blocked: None }
    }
}

impl AsyncRead for WriteDeadline {
    fn poll_read(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_read(cx, buffer)
    }
}

impl AsyncWrite for WriteDeadline {
    fn poll_write(
        self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        self.poll_write_vectored(cx, &[IoSlice::new(bytes)])
    }

    fn poll_write_vectored(
        self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        slices: &[IoSlice<'_>],
    ) -> Poll<io::Result<usize>> {
        let Self { stream, clock, patience, blocked } = self.get_mut();
        if let Poll::Ready(written) = Pin::new(&mut *stream).poll_write_vectored(cx, slices) {
            *blocked = None;
            return Poll::Ready(written);
        }
        let timer = blocked.get_or_insert_with(|| {
            let (clock, patience) = (clock.clone(), *patience);
            Box::pin(async move { clock.sleep(patience).await })
        });
        ready!(timer.as_mut().poll(cx));
        *blocked = None;
        // A reset, or the kernel would keep the unsent bytes for minutes.
        let _ = SockRef::from(&*stream).set_linger(Some(Duration::ZERO));
        Poll::Ready(Err(ErrorKind::TimedOut.into()))
    }

    fn is_write_vectored(&self) -> bool {
        true
    }

    fn poll_flush(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_flush(cx)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_shutdown(cx)
    }
}
