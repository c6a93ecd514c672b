//! The `config` command.

use decant_config::{Config, Flags, commented_defaults};
use decant_node::levels;
use decant_term::counted;

use crate::output;

/// The arguments of `config`.
#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    flags: Flags,
    /// Print every setting with its default and a comment instead, as a file to start from
    #[arg(long, conflicts_with_all = ["config", "listen", "data_dir", "redis"])]
    defaults: bool,
}

/// Prints the settings that `serve` would use. It opens no port and no store. `check_files` reads
/// the files that they name.
pub(crate) fn run(
    args: Args,
    check_files: fn(&Config) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    if args.defaults {
        return output::print(commented_defaults().as_bytes());
    }
    let loaded = args.flags.examine()?;
    check_files(&loaded.config)?;
    let own = loaded.config.campaign.levels.as_deref().map(levels::read).transpose()?;
    let own = own.map(|own| format!("# The campaign has {}\n", counted(own.levels.len(), "level")));
    let store = decant_term::plain(&loaded.config.store.place());
    let heading = format!("# The store is {store}\n{}\n", own.unwrap_or_default());
    output::print((heading + &loaded.to_toml()).as_bytes())
}
