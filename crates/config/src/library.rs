//! The settings of the library, and of the operator's own levels.

use std::path::{Path, PathBuf};

use decant_game::api::Publishing;

use super::form::{Form, Written};

section! {
    /// The puzzles that players publish.
    [library] Library {
        /// "open"; "approval", for each puzzle to wait for `decant admin puzzles approve`; or
        /// "closed". Where the nodes of a cluster differ, all obey what most of them have.
        publishing: Publishing = Publishing::Open => Choice(&[
            ("open", Publishing::Open),
            ("approval", Publishing::Approval),
            ("closed", Publishing::Closed),
        ]);
        /// The most states that the solver may search for one of the editor's checks.
        check_states: u64 = 200_000 => 1_000..=1_000_000_000;
    }
}

section! {
    /// The campaign. Where the nodes of a cluster differ, all play what most of them have.
    [campaign] Campaign {
        /// Your own levels in place of the endless ones: any file that `decant solve` reads. A
        /// relative path is looked for beside this file, and then in the working folder.
        levels: Option<PathBuf> = None => Optional(File);
    }
}

impl Campaign {
    /// Prefers a file of levels that is beside the file of settings.
    pub(super) fn look_beside(&mut self, settings: &Path) {
        let beside =
            settings.parent().zip(self.levels.as_ref()).map(|(folder, own)| folder.join(own));
        self.levels = beside.filter(|path| path.exists()).or(self.levels.take());
    }
}

struct File;

impl Form<PathBuf> for File {
    fn read(&self, written: &Written) -> Result<PathBuf, String> {
        written.text().map(PathBuf::from)
    }

    fn show(&self, path: &PathBuf) -> Option<toml::Value> {
        Some(path.display().to_string().into())
    }
}
