//! `decant health`.

use super::{Host, silent_listener};
use decant_testing::Process;

#[tokio::test]
async fn it_succeeds_only_while_the_server_that_the_settings_name_is_ready() {
    let mut server = Process::start(&[], "").await;
    let (port, data) = (server.address.port(), server.folder().join("decant-data"));
    // As in the container's image, the setting is for every interface.
    let file = format!("server.listen = ':{port}'\nstore.data_dir = '{}'", data.display());
    let host = Host::with_file(file);
    assert_eq!(host.run("health").await.succeeds(), format!("http://127.0.0.1:{port} is ready\n"));

    host.run("admin drain").await.succeeds();
    host.run("health").await.fails(&["is not ready: drained"]);
    server.kill();
    host.run("health").await.fails(&["can't reach", &server.address.to_string()]);
}

#[tokio::test]
async fn it_gives_up_on_a_server_that_never_answers() {
    let silent = silent_listener();
    let line = format!("health --listen {}", silent.local_addr().unwrap());
    Host::new().run(&line).await.fails(&["didn't answer in 4s"]);
}
