use decant_engine::{Board, Color, InvalidPuzzle, MatchTable, Rules};

use super::{MAX_CHARS, checked};

type Allows = fn(i32, i32) -> bool;

/// On a board of the colours 0 to 2, from rules that claim that anything goes.
fn table(source: &str) -> Result<MatchTable, InvalidPuzzle> {
    let mut rules = Rules::default();
    rules.match_expression = Some(source.into());
    rules.match_table = Some(MatchTable::new(|_, _| true));
    let board = Board::from_colors(&[vec![0, 1], vec![1, 2], vec![2, 0], vec![]])?;
    Ok(checked(2, board, rules)?.rules().match_table.unwrap())
}

#[test]
fn an_expression_replaces_the_table_that_came_with_it() {
    let case_by_case: String =
        (0..15).map(|n| format!("item.color=={n}?top.color=={n}:")).collect();
    let cases: [(&str, Allows); 8] = [
        ("item.color <= top.color", |item, top| item <= top),
        ("item.color % 2 == top.color % 2", |item, top| item % 2 == top % 2),
        ("item.color - top.color in [-1, 0, 1]", |item, top| (item - top).abs() <= 1),
        ("// Sky is wild.\nitem.color == top.color || item.color == 15", |i, t| i == t || i == 15),
        ("[0, 1].exists(step, item.color + step == top.color)", |i, t| (0..2).contains(&(t - i))),
        // These two fail for colours that the board lacks.
        ("[1, 2, 0][item.color] == top.color", |item, top| item < 3 && (item + 1) % 3 == top),
        ("6 / (3 - top.color) > 2", |_, top| (1..3).contains(&top)),
        (&format!("{case_by_case}false"), |item, top| item == top && item < 15),
    ];
    for (source, allows) in cases {
        let number = |color: Color| color.index() as i32;
        let expected = MatchTable::new(|item, top| allows(number(item), number(top)));
        assert_eq!(table(source), Ok(expected), "{source}");
    }
}

#[test]
fn a_bad_expression_is_refused_with_its_cause_on_the_smallest_stack() {
    let nested =
        |open: &str, close: &str, times| open.repeat(times) + "true" + &close.repeat(times);
    let doubled = format!("[[1]]{}.size() > 0", ".map(x,x+x)".repeat(12));
    let cases = [
        (String::new(), "malformed"),
        ("item.color <=".into(), "malformed at line 1, column 14"),
        ("item.color = top.color".into(), "malformed at line 1, column 12"),
        ("item.color ≤ top.color".into(), "malformed"),
        ("item.color + top.color".into(), "true or false (a boolean), but gives int"),
        ("item.color == 2 ? 1 : true".into(), "when item.color is 2 and top.color is 0"),
        ("true || item.colour == 1".into(), "there is no `item.colour`"),
        ("item == 1".into(), "there is no `item`"),
        ("Color{a: 1} == 1".into(), "there is no `Color`"),
        ("abs(item.color) == 1".into(), "abs"),
        ("item.color == 'red'".into(), "colours are the numbers"),
        ("item.color % top.color == 0".into(), "top.color is 0: Remainder by zero"),
        ("9223372036854775807 + item.color > 0".into(), "Overflow"),
        (format!("{:1$}", "true", MAX_CHARS + 1), "too long"),
        (nested("(", ")", 100_000), "too long"),
        (nested("(", ")", 240), "nested too deeply"),
        (nested("[", "]", 240), "nested too deeply"),
        (nested("!(", ")", 160), "nested too deeply"),
        (nested("true?true:", "", 49), "nested too deeply"),
        (format!("{}1 > 0", "1+".repeat(240)), "nested too deeply"),
        (format!("item{}", ".a".repeat(240)), "nested too deeply"),
        (nested("[0,1,2,3,4,5,6,7,8,9].all(x,", ")", 8), "too costly"),
        (doubled, "too costly"),
    ];
    let refuse_all = move || {
        for (source, cause) in cases {
            let refusal = table(&source).unwrap_err().to_string();
            assert!(refusal.starts_with("rules.match: ") && refusal.contains(cause), "{refusal}");
        }
    };
    std::thread::Builder::new().stack_size(64 << 10).spawn(refuse_all).unwrap().join().unwrap();
}
