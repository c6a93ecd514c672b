//! Tables as CSV that a spreadsheet opens as it is meant.

use aide::OperationOutput;
use aide::generate::GenContext;
use aide::openapi::Operation;
use axum::http::header;
use axum::response::{IntoResponse, Response};

use super::api::Refused;
use super::openapi::{Responses, file};
use crate::refusals::internal;

/// Without it Excel reads the file in the system's old encoding.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// A CSV file, and its name.
pub(super) struct Csv(&'static str, Vec<u8>);

impl Csv {
    /// Programs that don't expect the byte order mark take it for part of the first heading, so put
    /// the least needed column first.
    pub(super) fn new<const N: usize>(
        name: &'static str,
        headings: [&str; N],
        rows: impl IntoIterator<Item = [String; N]>,
    ) -> Result<Self, Refused> {
        let mut writer = csv::WriterBuilder::new()
            .terminator(csv::Terminator::CRLF)
            .from_writer(Vec::from(BYTE_ORDER_MARK));
        let mut all = [headings.map(String::from)].into_iter().chain(rows);
        all.try_for_each(|row| writer.write_record(row)).map_err(|error| internal(&error))?;
        Ok(Self(name, writer.into_inner().map_err(|error| internal(&error))?))
    }
}

/// A cell for what a user wrote. An apostrophe keeps it from being taken for a formula, a number or a date.
pub(super) fn text(typed: &str) -> String {
    let is_formula = typed.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    let is_numeric =
        typed.chars().all(|c| c.is_ascii() && (!c.is_ascii_alphabetic() || "eE".contains(c)));
    if is_formula || is_numeric && typed.contains(|c: char| c.is_ascii_digit()) {
        format!("'{typed}")
    } else {
        typed.into()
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

#[cfg(test)]
mod tests {
    #[test]
    fn a_name_stays_text() {
        for name in ["=1+1", "+A1", "-Zed", "@SUM(A1)", "＝1", "007", "1e5", "1/2", "12:30"] {
            assert_eq!(super::text(name), format!("'{name}"));
        }
        for name in ["Ada", "Player 1", "小明", "ليلى", "a=b", "E", "🙂"] {
            assert_eq!(super::text(name), name);
        }
    }
}
