//! The settings of the archive.

use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;

use url::Url;

use super::{Password, Span, address};

section! {
    /// Where old replays go, so that the store needn't hold them. Without a URL they stay in the store.
    [archive] Archive {
        /// A folder that every node has, such as `file:///mnt/replays`, or `s3://bucket/prefix`.
        url: Option<ArchiveUrl> = None => Optional(Text(str::parse));
        /// How long after its race a replay, a result or a room's history moves.
        after: Span = Span::minutes(60) => Span::millis(0)..=Span::days(36_500);
        /// The address of an S3 server other than Amazon's, such as `https://s3.example.org`. By
        /// default it is AWS_ENDPOINT_URL.
        endpoint: Option<String> = None => Optional(Text(|text| endpoint(text).map(String::from)));
        /// The bucket's region. By default it is AWS_REGION, or else "us-east-1".
        region: Option<String> = None => Optional(WORDS);
        /// The id of an access key. By default it is AWS_ACCESS_KEY_ID.
        key_id: Option<Password> = None => Optional(Secret { shortest: 1 });
        /// That key's secret. By default it is AWS_SECRET_ACCESS_KEY.
        secret: Option<Password> = None => Optional(Secret { shortest: 1 });
        /// Without a key, use the role of this machine, task or pod. That may ask the cloud's
        /// metadata address, which is otherwise never asked.
        use_role: bool = false => Switch;
    }
}

/// A folder, or a bucket with a prefix. It holds no secret.
#[derive(Clone, Debug)]
pub struct ArchiveUrl(Url);

impl Archive {
    pub(super) fn contradiction(&self) -> Option<&'static str> {
        (self.key_id.is_some() != self.secret.is_some())
            .then_some("archive.key_id and archive.secret go together: set both, or neither")
    }
}

impl ArchiveUrl {
    pub fn folder(&self) -> Option<PathBuf> {
        if self.0.scheme() == "file" { self.0.to_file_path().ok() } else { None }
    }

    /// The bucket, and the prefix as it is written in a URL.
    pub fn bucket(&self) -> (&str, &str) {
        (self.0.host_str().unwrap_or_default(), self.0.path())
    }
}

/// No refusal quotes it, since a key may have been put there.
impl FromStr for ArchiveUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const FORMS: &str = "write file:///FOLDER, with three slashes, or s3://BUCKET/PREFIX";
        let lower = text.to_lowercase();
        if !lower.starts_with("file:///") && !lower.starts_with("s3://") {
            return Err(FORMS);
        }
        let has_login = lower.starts_with("s3://") && text.contains('@');
        if has_login || text.contains(['?', '#']) {
            return Err(
                "it can't hold a login, ? or #: a key goes in archive.key_id and archive.secret",
            );
        }
        let url = Self(text.trim_end_matches('/').parse().map_err(|_| FORMS)?);
        let is_whole = match url.folder() {
            Some(folder) => folder.parent().is_some(),
            None => url.0.scheme() == "s3" && !url.bucket().0.is_empty(),
        };
        match url.0.port() {
            Some(_) => Err("it names a bucket: the server's address goes in archive.endpoint"),
            None if is_whole => Ok(url),
            None => Err(FORMS),
        }
    }
}

impl fmt::Display for ArchiveUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// An S3 server's address. Errors name it, so it can't hold a secret.
pub fn endpoint(text: &str) -> Result<Url, &'static str> {
    if text.contains(['@', '?', '#']) {
        return Err("it can't hold a login, ? or #");
    }
    address::outside(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_url_is_a_folder_or_a_bucket_and_a_slip_is_never_taken_for_another_place() {
        let url = |text: &str| text.parse::<ArchiveUrl>();
        assert_eq!(
            url("FILE:///mnt/old replays/").unwrap().folder().unwrap(),
            PathBuf::from("/mnt/old replays")
        );
        assert_eq!(url("s3://games/a/b/").unwrap().bucket(), ("games", "/a/b"));
        assert_eq!(url("s3://games").unwrap().bucket(), ("games", ""));
        let slips = [
            "/mnt/replays",
            "file://mnt/replays",
            "file:replays",
            "file:///",
            "s3://",
            "s3:///games",
        ];
        let secrets = ["s3://key:se/cret@games", "s3://games?secret=1", "s3://host:9000/games"];
        for text in slips.into_iter().chain(secrets) {
            assert!(url(text).is_err(), "{text}");
        }
    }
}
