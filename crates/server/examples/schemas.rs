//! Writes the JSON Schemas, and the OpenAPI and AsyncAPI documents, into the folder given.

use std::error::Error;
use std::path::PathBuf;

use decant_game::api;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(std::env::args_os().nth(1).ok_or("usage: schemas FOLDER")?);
    let schemas = decant_protocol::schemas().into_iter().chain(decant_game::schemas());
    let schemas = schemas.map(|(name, schema)| (format!("{name}.schema"), schema));
    let documents = decant::http::documents().into_iter().chain([("asyncapi", api::asyncapi())]);
    for (name, json) in schemas.chain(documents.map(|(name, json)| (name.into(), json))) {
        std::fs::write(folder.join(format!("{name}.json")), format!("{json:#}\n"))?;
    }
    Ok(())
}
