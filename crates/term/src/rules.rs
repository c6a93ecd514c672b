//! Rules in words.

use decant_engine::{Goal, PourRule, Rules, TubeRule};

use crate::{Palette, clock, counted};

/// A sentence for each way in which the rules differ from the classic ones. Tubes count from 1.
pub fn describe_rules(rules: &Rules, palette: &Palette) -> Vec<String> {
    let pour = match rules.pour {
        PourRule::Unit => Some("A pour moves one unit.".into()),
        PourRule::WholeRun => Some("A run may be poured only where all of it fits.".into()),
        _ => None,
    };
    let goal = match &rules.goal {
        Goal::Complete(color) => Some(format!("Complete {} to win.", palette.name(*color))),
        Goal::Pattern(_) => Some("Reach the pattern to win, in any order of tubes.".into()),
        _ => None,
    };
    let general = [
        goal,
        pour,
        rules.hidden.then(|| "Units are hidden until they reach the top.".into()),
        rules.first.map(|color| format!("Complete {} before any other.", palette.name(color))),
        rules.combo.map(|n| format!("Complete {} in a row.", counted(n as usize, "tube"))),
        rules.move_limit.map(|n| format!("The limit is {}.", counted(n as usize, "pour"))),
        rules.time_limit_ms.map(|ms| format!("The time limit is {}.", clock(ms))),
    ];
    let tubes = rules.tubes.iter().filter_map(|rule| describe_tube(rule, palette));
    general.into_iter().flatten().chain(tubes).collect()
}

fn describe_tube(rule: &TubeRule, palette: &Palette) -> Option<String> {
    let accepts = rule.accepts.as_ref().map(|colors| {
        let names: Vec<String> = colors.iter().map(|&color| palette.name(color)).collect();
        match names.is_empty() {
            true => "accepts nothing".into(),
            false => format!("accepts only {}", names.join(", ")),
        }
    });
    let parts = [
        rule.capacity.map(|units| format!("holds {}", counted(units, "unit"))),
        rule.opens_after.map(|n| format!("opens after {}", counted(n, "complete tube"))),
        accepts,
    ];
    let parts: Vec<String> = parts.into_iter().flatten().collect();
    (!parts.is_empty()).then(|| format!("Tube {} {}.", rule.tube + 1, parts.join(" and ")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_is_not_classic_is_said_and_tubes_count_from_one() {
        assert!(describe_rules(&Rules::default(), &Palette::default()).is_empty());
        let json = r#"{"first":1,"tubes":[{"tube":0,"capacity":1,"accepts":[0,2]}]}"#;
        assert_eq!(
            describe_rules(&serde_json::from_str(json).unwrap(), &Palette::default()),
            ["Complete blue before any other.", "Tube 1 holds 1 unit and accepts only red, green."]
        );
    }
}
