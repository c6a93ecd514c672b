//! The link that players open, and its QR code for phones.

use std::io::{self, IsTerminal, Write};
use std::net::SocketAddr;

use anstream::{AutoStream, ColorChoice};
use anstyle::{Ansi256Color, Color as Ink, Style};
use decant_config::reachable;
use qrcode::{Color, EcLevel, QrCode};

/// The light border that the standard asks for, in modules.
const QUIET_ZONE: usize = 4;
/// Black on white from the 256 colours, which themes leave alone, unlike the first 16.
const PAPER: Style = Style::new()
    .fg_color(Some(Ink::Ansi256(Ansi256Color(16))))
    .bg_color(Some(Ink::Ansi256(Ansi256Color(231))));

/// A pipe or a log gets the first line alone.
pub(super) fn print(listening: SocketAddr, public_url: Option<&str>) {
    let address = reachable(listening);
    let link = public_url.map_or_else(|| format!("http://{address}/"), str::to_owned);
    let mut text = format!("Decant is at {link}\n");
    let coloured = AutoStream::choice(&io::stdout()) != ColorChoice::Never;
    if coloured || io::stdout().is_terminal() {
        text += &if public_url.is_some() || !address.ip().to_canonical().is_loopback() {
            let code = qr_code(&link, coloured);
            code.map(|code| format!("Phones can join with this code:\n{code}")).unwrap_or_default()
        } else if listening.ip().is_unspecified() {
            "No network was found. To print a link for others, set server.public_url\n".into()
        } else {
            let port = address.port();
            format!("Only this computer can reach it. To let others in, add --listen :{port}\n")
        };
    }
    let _ = anstream::stdout().write_all(text.as_bytes());
}

/// Two rows to a line, which makes each module about square. Without colour it is drawn for a
/// dark background.
fn qr_code(link: &str, coloured: bool) -> Option<String> {
    // A screen has no smudges to correct, and the smallest code is the likeliest to fit.
    let code = QrCode::with_error_correction_level(link, EcLevel::L).ok()?;
    let inside = |at: usize| at.checked_sub(QUIET_ZONE).filter(|at| *at < code.width());
    let dark = |x, y| inside(x).zip(inside(y)).is_some_and(|at| code[at] == Color::Dark);
    let size = code.width() + 2 * QUIET_ZONE;
    let style = if coloured { PAPER } else { Style::new() };
    let line = |y| {
        let cell = |x| match (dark(x, y) == coloured, dark(x, y + 1) == coloured) {
            (true, true) => '█',
            (true, false) => '▀',
            (false, true) => '▄',
            (false, false) => ' ',
        };
        format!("{style}{}{style:#}\n", (0..size).map(cell).collect::<String>())
    };
    Some((0..size).step_by(2).map(line).collect())
}
