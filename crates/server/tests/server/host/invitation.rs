//! The link and the QR code that a starting server prints.

use qrcode::{Color, EcLevel, QrCode};

use decant_testing::{Process, Signal};

const LINK: &str = "https://example.org/sort/";

/// `CLICOLOR_FORCE` has it print as to a terminal.
async fn printed(config: &str, terminal: bool) -> String {
    let mut server = Process::new(&[], config);
    let variables = [("NO_COLOR", ""), ("CLICOLOR_FORCE", if terminal { "1" } else { "" })];
    server.env.extend(variables.map(|(name, value)| (name.into(), value.into())));
    server.restart().await;
    server.signal(Signal::TERM);
    server.exit().await;
    anstream::adapter::strip_str(&server.output()).to_string()
}

#[tokio::test]
async fn a_terminal_gets_the_links_code_in_dark_on_light_with_a_border() {
    let text = printed(&format!("server.public_url = '{LINK}'"), true).await;
    assert!(text.starts_with(&format!("Decant is at {LINK}\n")), "{text}");
    let mut dark = Vec::new();
    for (line, cells) in text.lines().skip(2).enumerate() {
        for (half, inked) in ["█▀", "█▄"].into_iter().enumerate() {
            let row = cells.chars().enumerate().filter(|(_, cell)| inked.contains(*cell));
            dark.extend(row.map(|(x, _)| (x, 2 * line + half)));
        }
    }
    let code = QrCode::with_error_correction_level(LINK, EcLevel::L).unwrap();
    let modules = (0..code.width()).flat_map(|y| (0..code.width()).map(move |x| (x, y)));
    let wanted = modules.filter(|at| code[*at] == Color::Dark).map(|(x, y)| (x + 4, y + 4));
    assert_eq!(dark, wanted.collect::<Vec<_>>(), "{text}");
}

#[tokio::test]
async fn a_pipe_gets_the_link_alone() {
    let text = printed(&format!("server.public_url = '{LINK}'"), false).await;
    assert_eq!(text, format!("Decant is at {LINK}\n"));
}

#[tokio::test]
async fn on_loopback_it_says_how_to_let_others_in_and_draws_no_code() {
    let text = printed("", true).await;
    assert!(text.starts_with("Decant is at http://127.0.0.1:"), "{text}");
    assert!(text.contains("add --listen :") && text.lines().count() == 2, "{text}");
}
