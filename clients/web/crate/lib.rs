//! Decant's browser client, embedded. This crate is internal to the server, and promises nothing.
//!
//! The build script builds the page with npm. These variables steer it:
//!
//! | Variable | Effect |
//! | --- | --- |
//! | `DECANT_WEB_DIST` | The absolute path of a page already built, to embed without running npm |
//! | `DECANT_SKIP_WEB` | Embeds nothing, quietly |
//! | `DECANT_REQUIRE_WEB`, `CI` | A page that can't be built is an error, not a warning |

/// One file of the page.
#[derive(Clone, Copy, Debug)]
pub struct Asset {
    /// The value for `Content-Type`.
    pub content_type: &'static str,
    /// The file.
    pub bytes: &'static [u8],
    /// The file compressed with gzip, where that is smaller.
    pub gzip: Option<&'static [u8]>,
    /// The file compressed with Brotli, where that is smaller.
    pub brotli: Option<&'static [u8]>,
    /// The value for `ETag`, with its quotes. It is weak, since it stands for every encoding.
    pub etag: &'static str,
    /// Whether its name holds a hash of its contents, so that it may be cached for ever.
    pub immutable: bool,
}

static ASSETS: &[(&str, Asset)] = include!(concat!(env!("OUT_DIR"), "/assets.rs"));

/// The file at a path with no leading slash; the page itself is `index.html`. There are no files
/// if the page wasn't built.
pub fn asset(path: &str) -> Option<Asset> {
    ASSETS.iter().find(|(name, _)| *name == path).map(|&(_, asset)| asset)
}
