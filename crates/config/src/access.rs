//! Who may play, and who may administer.

use decant_game::likeness::Pattern;

use super::{Condition, Password};

section! {
    /// Who may play. Where the nodes of a cluster differ, all obey what most of them have.
    [access] Access {
        /// Makes the server private: each player must give this once. Changing it asks them all
        /// again.
        password: Option<Password> = None => Optional(Secret { shortest: 1 });
        /// Words that a player's name may not hold, whatever their case, spacing or look-alike
        /// letters. A * at either end also finds one inside a longer word: ["admin", "*spam*"].
        refused_names: Vec<Pattern> = vec![] => List(Text(str::parse));
    }
}

section! {
    /// The operator's commands and routes.
    [admin] Admin {
        /// Lets `decant admin --url` in from elsewhere. Beside the data folder, or with the Redis
        /// URL, the command needs none. Make one with `openssl rand -hex 24`.
        token: Option<Password> = None => Optional(Secret { shortest: 16 });
        /// Whoever signs in with any of these claims may use the console for the next 12 hours:
        /// ["roles=decant-admin"].
        claims: Vec<Condition> = vec![] => List(Text(str::parse));
    }
}
