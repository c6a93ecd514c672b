//! Writes each JSON Schema into the folder given.

use std::error::Error;
use std::path::PathBuf;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(std::env::args_os().nth(1).ok_or("usage: schemas FOLDER")?);
    for (name, schema) in decant_protocol::schemas().into_iter().chain(decant_game::api::schemas())
    {
        std::fs::write(folder.join(format!("{name}.schema.json")), format!("{schema:#}\n"))?;
    }
    Ok(())
}
