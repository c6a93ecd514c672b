use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{OnceLock, Weak};

use futures::channel::mpsc::unbounded;
use futures::{FutureExt, SinkExt, StreamExt};
use tokio::sync::mpsc;
use tokio::time::sleep;

use super::calling::WINDOW;
use super::trunk::{BEAT, SILENT_BEATS};
use super::*;

/// One of two nodes, whose calls the test answers.
struct Node {
    tasks: Tasks,
    links: Links,
    other: OnceLock<Weak<Node>>,
    gone: CancellationToken,
    calls: (mpsc::UnboundedSender<Call>, tokio::sync::Mutex<mpsc::UnboundedReceiver<Call>>),
    wire: Arc<Wire>,
}

#[derive(Default)]
struct Wire {
    open: AtomicUsize,
    writes: AtomicUsize,
    bytes: AtomicUsize,
    cut: AtomicBool,
}

struct Counted(Arc<Wire>);

impl Drop for Counted {
    fn drop(&mut self) {
        self.0.open.fetch_sub(1, Relaxed);
    }
}

impl Endpoint for Node {
    fn tasks(&self) -> &Tasks {
        &self.tasks
    }

    async fn dial(&self, _: &NodeAddress) -> io::Result<Pipe> {
        let ((up, from_here), (down, from_there)) = (unbounded(), unbounded());
        let [here, there] = [(from_there, up), (from_here, down)].map(|(incoming, outgoing)| {
            self.wire.open.fetch_add(1, Relaxed);
            let counted = Counted(self.wire.clone());
            let incoming = incoming.filter(move |batch: &Bytes| {
                let Counted(wire) = &counted;
                wire.writes.fetch_add(1, Relaxed);
                wire.bytes.fetch_add(batch.len(), Relaxed);
                std::future::ready(!wire.cut.load(Relaxed))
            });
            let outgoing = Box::pin(outgoing.sink_map_err(io::Error::other));
            Pipe { incoming: incoming.boxed(), outgoing }
        });
        let other = self.other.get().unwrap().upgrade().unwrap();
        other.links.accept(&other, &self.links.own, there);
        Ok(here)
    }

    fn answer(self: &Arc<Self>, call: Call) {
        self.calls.0.send(call).unwrap();
    }
}

#[derive(Debug)]
struct Client(mpsc::UnboundedSender<String>, Arc<AtomicBool>);

impl Receiver for Client {
    fn text(&mut self, text: &str) {
        self.0.send(text.into()).unwrap();
    }

    fn event(&mut self, bytes: &[u8]) -> bool {
        self.0.send(format!("event {bytes:?}")).is_ok()
    }

    fn is_congested(&self) -> bool {
        self.1.load(Relaxed)
    }
}

struct Calling {
    caller: Caller,
    heard: mpsc::UnboundedReceiver<String>,
    congested: Arc<AtomicBool>,
}

impl Node {
    fn pair() -> [Arc<Self>; 2] {
        let wire = Arc::<Wire>::default();
        let [a, b] = ["a", "b"].map(|id| {
            let (sender, calls) = mpsc::unbounded_channel();
            Arc::new(Self {
                tasks: Tasks::new(Arc::new(tokio::runtime::Handle::current())),
                links: Links::new(id.into()),
                other: OnceLock::new(),
                gone: CancellationToken::new(),
                calls: (sender, calls.into()),
                wire: wire.clone(),
            })
        });
        a.other.set(Arc::downgrade(&b)).unwrap();
        b.other.set(Arc::downgrade(&a)).unwrap();
        [a, b]
    }

    fn call(self: &Arc<Self>, to: &Self) -> Calling {
        let ((sender, heard), congested) = (mpsc::unbounded_channel(), Arc::default());
        let address = NodeAddress { node: to.links.own.clone(), address: String::new() };
        let client = Box::new(Client(sender, Arc::clone(&congested)));
        let caller = self.links.open(self, &address, to.gone.clone(), b"hello", client);
        Calling { caller, heard, congested }
    }

    async fn link(self: &Arc<Self>, to: &Self) -> (Calling, Call) {
        (self.call(to), to.calls.1.lock().await.recv().await.unwrap())
    }
}

async fn settle() {
    sleep(Duration::from_millis(500)).await;
}

#[tokio::test(start_paused = true)]
async fn each_end_gets_all_that_was_sent_in_order_and_then_the_break() {
    let [a, b] = Node::pair();
    let (near, far) = a.link(&b).await;
    assert_eq!(far.opening, b"hello");
    near.caller.request(b"one").await;
    near.caller.request(b"two").await;
    drop(near);
    assert_eq!(far.requests.collect::<Vec<_>>().await, [b"one", b"two"].map(|r| r[..].into()));

    let (mut near, far) = b.link(&a).await;
    let long = "x".repeat(200_000);
    far.replies.text(&long);
    far.replies.event(&[7]);
    far.replies.text("last");
    drop(far);
    for expected in [Some(&*long), Some("event [7]"), Some("last"), None] {
        assert_eq!(near.heard.recv().await.as_deref(), expected);
    }
    assert_eq!(a.wire.open.load(Relaxed), 2, "the two ends of one connection");
}

#[tokio::test(start_paused = true)]
async fn boards_for_many_viewers_cross_once_in_one_write() {
    let [a, b] = Node::pair();
    let mut links = Vec::new();
    for _ in 0..300 {
        links.push(a.link(&b).await);
    }
    settle().await;
    let text =
        |viewer: usize| if viewer % 10 == 9 { viewer.to_string() } else { "b".repeat(5_000) };
    a.wire.writes.store(0, Relaxed);
    a.wire.bytes.store(0, Relaxed);
    links.iter().enumerate().for_each(|(viewer, (_, far))| far.replies.text(&text(viewer)));
    for (viewer, (near, _)) in links.iter_mut().enumerate() {
        assert_eq!(near.heard.recv().await, Some(text(viewer)));
    }
    assert_eq!(a.wire.writes.load(Relaxed), 1);
    assert!(a.wire.bytes.load(Relaxed) < 2 * 5_000);
}

#[tokio::test(start_paused = true)]
async fn a_room_that_takes_no_requests_holds_up_its_own_callers_alone() {
    let [a, b] = Node::pair();
    let ((stuck, mut slow), (other, mut quick)) = (a.link(&b).await, a.link(&b).await);
    for _ in 0..WINDOW {
        stuck.caller.request(b"pour").now_or_never().expect("it is within the window");
    }
    let mut waiting = Box::pin(stuck.caller.request(b"one too many"));
    for _ in 0..3 * WINDOW {
        other.caller.request(b"pour").await;
        assert!(quick.requests.next().await.is_some());
    }
    assert!((&mut waiting).now_or_never().is_none());

    let (_, taken) = tokio::join!(waiting, (&mut slow.requests).skip(WINDOW).into_future());
    assert_eq!(taken.0.as_deref(), Some(&b"one too many"[..]));
}

#[tokio::test(start_paused = true)]
async fn an_owner_learns_which_client_is_not_reading_and_when_it_reads_again() {
    let [a, b] = Node::pair();
    let ((slow, to_slow), (_quick, to_quick)) = (a.link(&b).await, a.link(&b).await);
    let congested = || [&to_slow, &to_quick].map(|call| call.replies.is_congested());
    slow.congested.store(true, Relaxed);
    to_slow.replies.text("boards");
    to_quick.replies.text("boards");
    settle().await;
    assert_eq!(congested(), [true, false]);
    slow.congested.store(false, Relaxed);
    settle().await;
    assert_eq!(congested(), [false, false]);
}

#[tokio::test(start_paused = true)]
async fn two_nodes_that_dial_at_once_end_with_one_connection() {
    let [a, b] = Node::pair();
    let first = (a.call(&b), b.call(&a));
    settle().await;
    assert_eq!(a.wire.open.load(Relaxed), 4);
    let mut later = [a.call(&b), b.call(&a)];
    drop(first);
    settle().await;
    let mut answered = Vec::new();
    for node in [&a, &b] {
        let mut calls = node.calls.1.lock().await;
        drop(calls.recv().await);
        answered.push(calls.recv().await.unwrap());
    }
    sleep(2 * BEAT).await;
    assert_eq!(a.wire.open.load(Relaxed), 2);
    answered.iter().for_each(|call| call.replies.text("still here"));
    for calling in &mut later {
        assert_eq!(calling.heard.recv().await.as_deref(), Some("still here"));
    }
}

#[tokio::test(start_paused = true)]
async fn an_idle_trunk_lasts_and_a_silent_one_breaks_its_links_and_is_replaced() {
    let [a, b] = Node::pair();
    let (mut near, mut far) = a.link(&b).await;
    sleep(100 * BEAT).await;
    assert!(!near.heard.is_closed());

    a.wire.cut.store(true, Relaxed);
    sleep((SILENT_BEATS + 1) * BEAT).await;
    assert_eq!(near.heard.recv().now_or_never(), Some(None));
    assert_eq!(far.requests.next().now_or_never(), Some(None));
    a.wire.cut.store(false, Relaxed);
    assert_eq!(a.link(&b).await.1.opening, b"hello");
}

#[tokio::test(start_paused = true)]
async fn the_end_of_a_lease_breaks_the_links_to_that_node_and_not_those_from_it() {
    let [a, b] = Node::pair();
    let ((mut to_b, mut at_b), (mut to_a, at_a)) = (a.link(&b).await, b.link(&a).await);
    b.gone.cancel();
    assert_eq!((to_b.heard.recv().await, at_b.requests.next().await), (None, None));
    at_a.replies.text("boards");
    assert_eq!(to_a.heard.recv().await.as_deref(), Some("boards"));
}

#[tokio::test(start_paused = true)]
async fn past_its_bound_a_trunk_breaks_and_skips_nothing() {
    let [a, b] = Node::pair();
    let (mut near, far) = a.link(&b).await;
    far.replies.text(&"x".repeat(2 << 20));
    assert!(far.replies.is_congested());
    far.replies.event(&vec![0; MOST_WAITING]);
    far.replies.text("after the gap");
    assert_eq!(near.heard.recv().await, None);
}
