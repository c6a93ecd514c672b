//! A bucket, reached with this program's own HTTP client.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;
use decant_config::ArchiveUrl;
use decant_store::ArchiveError;
use object_store::aws::{AmazonS3Builder, AmazonS3ConfigKey as Key, AwsCredential};
use object_store::client::{
    HttpClient, HttpConnector, HttpError, HttpErrorKind, HttpRequest, HttpResponse, HttpService,
};
use object_store::path::Path;
use object_store::{ClientOptions, ObjectStore, RetryConfig, StaticCredentialProvider};
use parking_lot::Mutex;
use reqwest::{Body, Client, Url};

use crate::outside;

/// The settings override the usual `AWS_*` variables.
pub(super) fn bucket(
    settings: &decant_config::Archive,
    url: &ArchiveUrl,
) -> Result<(Arc<dyn ObjectStore>, Path), ArchiveError> {
    let (name, prefix) = url.bucket();
    // Enough for a connection that has gone stale. The callers try again after an outage.
    let retry =
        RetryConfig { max_retries: 2, retry_timeout: Duration::from_secs(2), ..Default::default() };
    let mut builder = from_variables()
        .with_bucket_name(name)
        .with_retry(retry)
        .with_disable_bulk_delete(true)
        .with_http_connector(Transport::default());
    let endpoint = (settings.endpoint.clone())
        .or_else(|| builder.get_config_value(&Key::S3Endpoint))
        .or_else(|| builder.get_config_value(&Key::Endpoint));
    if let Some(endpoint) = endpoint {
        let endpoint = decant_config::endpoint(&endpoint);
        let endpoint = endpoint.map_err(|why| ArchiveError(format!("AWS_ENDPOINT_URL: {why}")))?;
        builder = builder.with_config(Key::S3Endpoint, endpoint.as_str().trim_end_matches('/'));
    }
    if let Some(region) = &settings.region {
        builder = builder.with_region(region);
    }
    let key = match settings.key_id.as_ref().zip(settings.secret.as_ref()) {
        Some((id, secret)) => Some((id.expose().into(), secret.expose().into(), None)),
        None => {
            let part = |key| builder.get_config_value(&key);
            let pair = part(Key::AccessKeyId).zip(part(Key::SecretAccessKey));
            pair.map(|(id, secret)| (id, secret, part(Key::Token)))
        }
    };
    let builder = match key {
        Some((key_id, secret_key, token)) => {
            let key = AwsCredential { key_id, secret_key, token };
            builder.with_credentials(Arc::new(StaticCredentialProvider::new(key)))
        }
        None if settings.use_role => builder,
        // Left to itself, the library would ask the metadata address.
        None => {
            let why = "there is no key: set archive.key_id and archive.secret, or archive.use_role";
            return Err(ArchiveError(why.into()));
        }
    };
    let bucket = builder.build().map_err(|error| ArchiveError(error.to_string()))?;
    let prefix = Path::from_url_path(prefix).map_err(|error| ArchiveError(error.to_string()))?;
    Ok((Arc::new(bucket), prefix))
}

/// As with Decant's own variables, an empty one is unset, and a line break after a value is dropped.
fn from_variables() -> AmazonS3Builder {
    let set = std::env::vars_os().filter_map(|(name, value)| {
        let key: Key =
            name.to_str().filter(|name| name.starts_with("AWS_"))?.to_lowercase().parse().ok()?;
        Some((key, value.to_str()?.trim().to_owned())).filter(|(_, value)| !value.is_empty())
    });
    set.fold(AmazonS3Builder::new(), |builder, (key, value)| builder.with_config(key, value))
}

/// A client for each origin: the bucket's, and that which gives out a role's keys.
#[derive(Clone, Debug, Default)]
struct Transport(Arc<Mutex<HashMap<String, Client>>>);

impl HttpConnector for Transport {
    fn connect(&self, _: &ClientOptions) -> object_store::Result<HttpClient> {
        Ok(HttpClient::new(self.clone()))
    }
}

impl Transport {
    fn client(&self, url: &Url) -> reqwest::Result<Client> {
        let (mut clients, origin) = (self.0.lock(), url.origin().ascii_serialization());
        if let Some(client) = clients.get(&origin) {
            return Ok(client.clone());
        }
        let client = outside::client_for(url).build()?;
        Ok(clients.entry(origin).or_insert(client).clone())
    }
}

#[async_trait]
impl HttpService for Transport {
    async fn call(&self, request: HttpRequest) -> Result<HttpResponse, HttpError> {
        let request = reqwest::Request::try_from(request.map(Body::wrap)).map_err(failure)?;
        let client = self.client(request.url()).map_err(failure)?;
        let answer = client.execute(request).await.map_err(failure)?;
        let (status, headers) = (answer.status(), answer.headers().clone());
        let body = answer.bytes().await.map_err(failure)?;
        let body = if status.is_success() { body.into() } else { code(&body).into() };
        let mut response = HttpResponse::new(body);
        (*response.status_mut(), *response.headers_mut()) = (status, headers);
        Ok(response)
    }
}

/// Only the code of a refusal is kept, such as `AccessDenied`. The rest can quote the key's id and
/// the session's token, and would reach the log.
fn code(refusal: &[u8]) -> String {
    let text = String::from_utf8_lossy(refusal);
    let code = text.split_once("<Code>").map_or("", |(_, rest)| rest);
    code.chars().take_while(char::is_ascii_alphanumeric).take(64).collect()
}

/// Every request that is made here is safe to repeat.
fn failure(error: reqwest::Error) -> HttpError {
    HttpError::new(HttpErrorKind::Request, ArchiveError(outside::cause(error)))
}
