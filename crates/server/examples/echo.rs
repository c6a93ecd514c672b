//! A WebSocket echo on the server's own frame reader, on loopback. `scripts/autobahn` runs it.

use tokio::net::TcpListener;

#[tokio::main(flavor = "current_thread")]
async fn main() -> std::io::Result<()> {
    let listener = TcpListener::bind("127.0.0.1:0").await?;
    println!("ws://{}", listener.local_addr()?);
    loop {
        let (stream, _) = listener.accept().await?;
        tokio::spawn(decant_node::net::echo::serve(stream));
    }
}
