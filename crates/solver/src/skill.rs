//! How well a bot plays.

use std::fmt;
use std::str::FromStr;

/// How well a bot plays.
///
/// ```
/// use decant_solver::Skill;
///
/// assert_eq!("Expert".parse(), Ok(Skill::Expert));
/// assert_eq!(Skill::ALL[0].to_string(), "beginner");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Skill {
    /// Hesitates for seconds, errs often, and undoes.
    Beginner,
    /// Plays steadily, with some slips.
    Casual,
    /// Plays briskly, with few slips.
    Skilled,
    /// Plays as fast as a person can, and hardly slips.
    Expert,
    /// Takes exactly par wherever nothing is hidden, at 150 ms a pour.
    Perfect,
}

/// A name that is no [`Skill`]'s.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected one of: {}", Skill::ALL.iter().map(|s| s.name()).collect::<Vec<_>>().join(", "))]
#[non_exhaustive]
pub struct UnknownSkill;

impl Skill {
    /// Every skill, weakest first.
    pub const ALL: &[Self] =
        &[Self::Beginner, Self::Casual, Self::Skilled, Self::Expert, Self::Perfect];

    /// Its name, in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Beginner => "beginner",
            Self::Casual => "casual",
            Self::Skilled => "skilled",
            Self::Expert => "expert",
            Self::Perfect => "perfect",
        }
    }

    /// The mean pause before a pour, in ms.
    pub(crate) const fn pause_ms(self) -> usize {
        match self {
            // About 80 s for an easy race, which leaves a newcomer time to learn the controls.
            Self::Beginner => 4500,
            Self::Casual => 2500,
            Self::Skilled => 1400,
            Self::Expert => 700,
            Self::Perfect => 150,
        }
    }

    /// The chance of a careless move in place of a planned one.
    pub(crate) const fn slip_percent(self) -> usize {
        match self {
            Self::Beginner => 25,
            Self::Casual => 14,
            Self::Skilled => 6,
            Self::Expert => 2,
            Self::Perfect => 0,
        }
    }
}

impl fmt::Display for Skill {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Takes the name in any letter case.
impl FromStr for Skill {
    type Err = UnknownSkill;

    fn from_str(text: &str) -> Result<Self, UnknownSkill> {
        let named = |skill: &Self| skill.name().eq_ignore_ascii_case(text.trim());
        Self::ALL.iter().copied().find(named).ok_or(UnknownSkill)
    }
}
