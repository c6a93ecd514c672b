//! Rules in words.

use decant_engine::{Color, Goal, PourRule, Puzzle, Rules, TubeRule};

use crate::{Palette, clock, counted};

/// A sentence for each way in which the rules differ from the classic ones. Tubes count from 1.
pub fn describe_rules(puzzle: &Puzzle, palette: &Palette) -> Vec<String> {
    let rules = puzzle.rules();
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
    // A hidden unit may be of any colour.
    let colors: Vec<Color> = match puzzle.board().is_known() {
        true => puzzle.board().colors().collect(),
        false => Color::all().collect(),
    };
    let matches = colors.iter().filter_map(|&item| describe_match(rules, item, &colors, palette));
    general.into_iter().flatten().chain(matches).chain(tubes).collect()
}

fn describe_match(
    rules: &Rules,
    item: Color,
    colors: &[Color],
    palette: &Palette,
) -> Option<String> {
    let tops: Vec<Color> = colors.iter().copied().filter(|&top| rules.matches(item, top)).collect();
    let names: Vec<String> = tops.iter().map(|&top| palette.name(top)).collect();
    let place = match &names[..] {
        _ if tops == [item] => return None,
        [] => "only into an empty tube".into(),
        _ if tops == colors => "onto any colour".into(),
        [only] => format!("onto {only} only"),
        [most @ .., last] => format!("onto {} or {last}", most.join(", ")),
    };
    Some(format!("You may pour {} {place}.", palette.name(item)))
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

    fn describe(rules: &str) -> Vec<String> {
        let tubes = "[[],[0,1],[1,2],[2,3],[3,4],[4,0]]";
        let json = format!(r#"{{"capacity":2,"tubes":{tubes},"rules":{rules}}}"#);
        describe_rules(&serde_json::from_str(&json).unwrap(), &Palette::default())
    }

    #[test]
    fn only_what_is_not_classic_is_said_and_tubes_count_from_one() {
        assert!(describe("{}").is_empty());
        assert_eq!(
            describe(r#"{"first":1,"tubes":[{"tube":0,"capacity":1,"accepts":[0,2]}]}"#),
            ["Complete blue before any other.", "Tube 1 holds 1 unit and accepts only red, green."]
        );
    }

    #[test]
    fn a_match_table_is_said_for_the_colours_on_the_board() {
        assert_eq!(
            describe(r#"{"match_table":[[0,1,2,3,4],[1,2,3,9],[2,9],[4],[],[0]]}"#),
            [
                "You may pour red onto any colour.",
                "You may pour blue onto blue, green or yellow.",
                "You may pour yellow onto purple only.",
                "You may pour purple only into an empty tube.",
            ]
        );
    }
}
