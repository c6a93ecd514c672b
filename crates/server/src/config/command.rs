//! The `config` command.

use super::{Config, Flags, commented_defaults};
use crate::output;
use crate::puzzles::levels;

/// The arguments of `config`.
#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    flags: Flags,
    /// Print every setting with its default and a comment instead, as a file to start from
    #[arg(long, conflicts_with_all = ["config", "listen", "data_dir", "redis"])]
    defaults: bool,
}

/// Prints the settings that `serve` would use. It opens no port and no store. `check_files` reads
/// the files that they name.
pub fn run(args: Args, check_files: fn(&Config) -> anyhow::Result<()>) -> anyhow::Result<()> {
    if args.defaults {
        return output::print(commented_defaults().as_bytes());
    }
    let loaded = args.flags.examine()?;
    loaded.config.campaign.levels.as_deref().map(levels::read).transpose()?;
    check_files(&loaded.config)?;
    let store = decant_term::plain(&loaded.config.store.place());
    output::print(format!("# The store is {store}\n\n{}", loaded.to_toml()).as_bytes())
}
