//! A table as a file to download.

use aide::OperationOutput;
use aide::generate::GenContext;
use aide::openapi::Operation;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use decant_node::refusals::internal;

use super::api::Refused;
use super::openapi::{Responses, file};
use crate::spreadsheet::{self, BYTE_ORDER_MARK};

/// A CSV file, and its name.
pub(super) struct Csv(&'static str, Vec<u8>);

impl Csv {
    pub(super) fn new<const N: usize>(
        name: &'static str,
        headings: [&str; N],
        rows: impl IntoIterator<Item = [String; N]>,
    ) -> Result<Self, Refused> {
        let lines = spreadsheet::lines([headings.map(String::from)].into_iter().chain(rows));
        Ok(Self(name, [BYTE_ORDER_MARK, &lines.map_err(|error| internal(&error))?].concat()))
    }
}

impl IntoResponse for Csv {
    fn into_response(self) -> Response {
        let disposition = format!("attachment; filename=\"{}.csv\"", self.0);
        let headers = [
            (header::CONTENT_TYPE, "text/csv; charset=utf-8".into()),
            (header::CONTENT_DISPOSITION, disposition),
        ];
        (headers, self.1).into_response()
    }
}

impl OperationOutput for Csv {
    type Inner = ();

    fn inferred_responses(_: &mut GenContext, _: &mut Operation) -> Responses {
        file("text/csv", "UTF-8 with a byte order mark, and a row of headings")
    }
}
