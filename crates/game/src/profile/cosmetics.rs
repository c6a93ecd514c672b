//! Looks and sounds, and what unlocks them.

use decant_protocol::{ErrorCode, Refusal};

use super::Profile;
use crate::api::{Cosmetic, Slot};

/// Id, slot, name, and the stars and the streak that it takes. Each slot's first is its default.
const CATALOGUE: &[(&str, Slot, &str, u32, u32)] = &[
    ("glass", Slot::Tube, "Glass", 0, 0),
    ("neon", Slot::Tube, "Neon", 50, 0),
    ("barrel", Slot::Tube, "Wooden barrel", 300, 0),
    ("crystal", Slot::Tube, "Crystal", 500, 0),
    ("lab", Slot::Background, "Lab", 0, 0),
    ("ocean", Slot::Background, "Ocean", 100, 0),
    ("space", Slot::Background, "Space", 500, 0),
    ("forest", Slot::Background, "Forest", 0, 30),
    ("flat", Slot::Liquid, "Flat", 0, 0),
    ("bubbly", Slot::Liquid, "Bubbly", 30, 0),
    ("gradient", Slot::Liquid, "Gradient", 200, 0),
    ("tilt", Slot::Pour, "Tilt", 0, 0),
    ("swift", Slot::Pour, "Swift", 15, 0),
    ("splash", Slot::Pour, "Splash", 150, 0),
    ("water", Slot::Sound, "Water", 0, 0),
    ("chimes", Slot::Sound, "Chimes", 75, 0),
    ("arcade", Slot::Sound, "Arcade", 250, 0),
];

impl Profile {
    pub(super) fn cosmetics(&self) -> Vec<Cosmetic> {
        let earned = self.stars_ever();
        let cosmetic = |&(id, slot, name, stars, streak): &(&str, Slot, &str, u32, u32)| Cosmetic {
            id: id.into(),
            slot,
            name: name.into(),
            stars,
            streak,
            unlocked: self.reaches(earned, stars, streak),
            chosen: self.chosen.get(&slot).map_or(stars + streak == 0, |chosen| chosen == id),
        };
        CATALOGUE.iter().map(cosmetic).collect()
    }

    /// Their ids.
    pub(super) fn unlocked_cosmetics(&self) -> Vec<&'static str> {
        let earned = self.stars_ever();
        let unlocked =
            CATALOGUE.iter().filter(|&&(.., stars, streak)| self.reaches(earned, stars, streak));
        unlocked.map(|&(id, ..)| id).collect()
    }

    fn reaches(&self, earned: u32, stars: u32, streak: u32) -> bool {
        earned >= stars && self.streak.longest >= streak
    }

    pub fn choose(&mut self, id: &str) -> Result<(), Refusal> {
        let why = match self.cosmetics().into_iter().find(|cosmetic| cosmetic.id == id) {
            Some(Cosmetic { unlocked: true, slot, id, .. }) => {
                self.chosen.insert(slot, id);
                return Ok(());
            }
            Some(Cosmetic { name, streak: 0, stars, .. }) => {
                format!("{name} unlocks at {stars} stars")
            }
            Some(Cosmetic { name, streak, .. }) => {
                format!("{name} unlocks with a streak of {streak} days")
            }
            None => "no cosmetic has that id".into(),
        };
        Err(Refusal::new(ErrorCode::CosmeticLocked, why))
    }
}
