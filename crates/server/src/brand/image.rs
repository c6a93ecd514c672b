//! An operator's image files.

use std::fs::File;
use std::io::{Cursor, Read};
use std::path::Path;

use anyhow::{Context, bail, ensure};
use axum::body::Bytes;

const MAX_BYTES: u64 = 1 << 20;

#[derive(Clone, Copy, Debug)]
pub(super) enum Use {
    Logo,
    Icon,
    Preview,
}

#[derive(Debug)]
pub(super) struct Image {
    pub bytes: Bytes,
    pub content_type: &'static str,
    pub extension: &'static str,
    /// The width and height of a PNG.
    pub size: Option<(u32, u32)>,
}

impl Image {
    /// Its kind is told by its contents, as a browser tells it.
    pub(super) fn read(path: &Path, purpose: Use) -> anyhow::Result<Self> {
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| file.take(MAX_BYTES + 1).read_to_end(&mut bytes))
            .with_context(|| format!("can't read {path:?}: check its path and permissions"))?;
        ensure!(bytes.len() as u64 <= MAX_BYTES, "{path:?} is too large: the limit is 1 MiB");
        let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
        let (content_type, extension) = match bytes[..] {
            [0x89, b'P', b'N', b'G', ..] => ("image/png", "png"),
            [0xff, 0xd8, 0xff, ..] => ("image/jpeg", "jpg"),
            [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => {
                ("image/webp", "webp")
            }
            _ if text.contains("<svg") && !text.contains("<html") => ("image/svg+xml", "svg"),
            _ => ("", ""),
        };
        let (allowed, names): (&[&str], _) = match purpose {
            Use::Logo => (&["svg", "png", "jpg", "webp"], "an SVG, PNG, JPEG or WebP"),
            Use::Icon => (&["svg", "png"], "an SVG or a PNG"),
            Use::Preview => (&["png", "jpg"], "a PNG or a JPEG"),
        };
        ensure!(allowed.contains(&extension), "{path:?} is not {names} image");
        const NAMESPACE: &str = "http://www.w3.org/2000/svg";
        ensure!(
            extension != "svg" || text.contains(NAMESPACE),
            "browsers won't show {path:?}: add xmlns=\"{NAMESPACE}\" to its <svg>"
        );
        let size = (extension == "png").then(|| png_size(&bytes)).transpose();
        let size = size.with_context(|| format!("{path:?} is a damaged PNG"))?;
        if let (Use::Icon, Some((width, height))) = (purpose, size)
            && width != height
        {
            bail!("{path:?} is {width} by {height}, and must be square");
        }
        Ok(Self { bytes: bytes.into(), content_type, extension, size })
    }
}

/// Reads to its end, so that a file that was cut short is noticed.
fn png_size(bytes: &[u8]) -> Result<(u32, u32), png::DecodingError> {
    let mut reader = png::Decoder::new(Cursor::new(bytes)).read_info()?;
    reader.finish()?;
    Ok(reader.info().size())
}
