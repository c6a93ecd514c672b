//! The puzzle file reader.

use decant_reader::{MAX_BYTES, Options, read};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const TOP_FIRST: Options = Options { top_first: true, capacity: None };

/// Each puzzle as its capacity and tubes, with colours lettered in order of appearance.
fn shapes(bytes: &[u8], options: Options) -> Result<Vec<String>, String> {
    let entries = read(bytes, options).map_err(|error| error.to_string())?;
    let shape = |entry: &decant_reader::Entry| {
        let (mut shape, mut seen) = (entry.puzzle.capacity().to_string(), Vec::new());
        for tube in entry.puzzle.board().tubes() {
            shape.push('|');
            for color in tube.units().iter().map(|unit| unit.color()) {
                if !seen.contains(&color) {
                    seen.push(color);
                }
                shape.push((b'a' + seen.iter().position(|c| *c == color).unwrap() as u8).into());
            }
        }
        shape
    };
    Ok(entries.iter().map(shape).collect())
}

fn shape(text: &str) -> Result<String, String> {
    shapes(text.as_bytes(), Options::default()).map(|all| all.join(" "))
}

#[test]
fn every_way_of_writing_one_puzzle_reads_the_same() {
    for text in [
        "[[0,1,1],[1,0],[0],[]]",
        "[[0.0,1.0,1],[1,0,null],[0,-1,-1],[null,null,null]]",
        r#"{"Bottles":[["a","B","b"],["b","A",""],["a"],"-"],"capacity":"3","rules":null,"x":[{}]}"#,
        "// A level\n{tubes: [\n\t['a', 'b', 'b'], /* left */\n\t['b', 'a'],\n\t['a'],\n\t[],\n],}",
        "level = [(16, 1, 1), (1, 16), (16,), ()];",
        "My level\n```json\n[[0,1,1],[1,0],[0],[]]\n```",
        r#"[["gr\u00fcn",1,1],[1,"GRÜN"],["gru\u0308n"],[]]"#,
        r#"{"tubes":[[0,1,1],[1,0],[0]],"emptyTubes":1}"#,
        r#"{"tubes":[[0,1,1],[1,0],[0],[]],"empty_tubes":1}"#,
        r#"{"game":"Pour It","by":[{"a":1}],"capacity":3,"pack":[[[0,1,1],[1,0],[0],[]]]}"#,
        r#"{"slots":3,"tubes":[[0,1,1],[1,0],[0],[]]}"#,
        "Bottom to top:\na b b\nb a\na\n-",
        "a b b\nb a\na\n-",
        "a, b, b.\nb, a.\na.\nEmpty.",
        "\"[a\",\"b\",\"b]\"\n\"[b\",\"a]\"\n\"[a]\"\n\"[empty]\"",
        "a b b\rb a\ra\rempty\r",
        "Level 1\n-------\n\n0 1 1\n1 0 _\n0 . .\n- - -\n",
        "The red level\nred blue blue\nblue red\nred\n(empty)",
        "Bob's level (hard)\nslot 1;slot 2;slot 3\na;b;b\n;;\nb;a;\na;;\n-;;\n;;",
        "a\tb\tb\nb\ta\t\na\t\t\n-\t\t",
        "light blue, dark blue, Dark  Blue\ndark blue, light blue\nlight blue\n-",
        "\"a a\" b b\nb \"a a\"\n\"a a\"\n[]",
        "capacity: 3\nTube 1: a b b\nTube 2: b a\nTube 3: a\nTube 4:",
        "1. a b b\n2. b a\n3. a\n4. -",
        "1) 1 2 2\n2) 2 1\n3) 1\n4)",
        "[a,b,b], [b,a]\n[a] []",
        "#ff0000 #00ff00 #00FF00 # left\n#00ff00 #ff0000\n#ff0000\n–",
        "Level one\nRBB\nBR.\nR..\n---",
        "Puzzle\nRBB\nBR\nR\n-",
        "🔴 🔵 🔵\n🔵 🔴\n🔴\n-",
    ] {
        assert_eq!(shape(text), Ok("3|abb|ba|a|".into()), "{text}");
    }
}

#[test]
fn encodings_make_no_difference() {
    let text = "grün b\r\nb grün\r\n-\r\n";
    let wide =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let marked = format!("\u{feff}{text}");
    let files: [Vec<u8>; 6] = [
        marked.clone().into_bytes(),
        wide(&marked, u16::to_le_bytes),
        wide(&marked, u16::to_be_bytes),
        wide(text, u16::to_le_bytes),
        wide(text, u16::to_be_bytes),
        text.chars().map(|c| c as u8).collect(),
    ];
    for bytes in files {
        assert_eq!(shapes(&bytes, Options::default()), Ok(vec!["2|ab|ba|".into()]), "{bytes:?}");
        let entry = read(&bytes, Options::default()).unwrap().remove(0);
        let bottom = entry.puzzle.board().tubes()[0].units()[0].color().unwrap();
        assert_eq!(entry.palette.name(bottom), "grün");
    }
}

#[test]
fn several_puzzles_may_be_a_list_or_follow_each_other() {
    let (one, two) = ("[[0,1],[1,0],[]]", "[[0,0],[]]");
    for text in [
        format!("{one}\n{two}"),
        format!("[{one},{two}]"),
        format!(r#"[{{"tubes":{one}}},{{"tubes":{two}}}]"#),
        format!("{{\"tubes\":{one}}}\n\n\u{feff}{{\"tubes\":{two}}}\n"),
    ] {
        assert_eq!(shape(&text), Ok("2|ab|ba| 2|aa|".into()), "{text}");
    }
}

#[test]
fn top_first_turns_tubes_and_patterns_over() {
    assert_eq!(shapes(b"b b a\n- a b\n- - a\n-", TOP_FIRST), Ok(vec!["3|abb|ba|a|".into()]));
    let json = br#"{"tubes":[[0,0],[1,1],[]],"rules":{"goal":{"pattern":[[0,1],[0],[1]]}}}"#;
    let rules = serde_json::to_string(read(json, TOP_FIRST).unwrap()[0].puzzle.rules()).unwrap();
    assert_eq!(rules, r#"{"goal":{"pattern":[[1,0],[0],[1]]}}"#);
}

#[test]
fn a_match_rule_is_run_on_the_palettes_numbers() {
    let text = "{tubes: [[blue, red], [red, blue], []], rules: {match: 'item.color < top.color'}}";
    let entries = read(text.as_bytes(), Options::default()).unwrap();
    let (puzzle, pour) = (&entries[0].puzzle, decant_engine::Pour::new);
    let mut position = puzzle.start();
    puzzle.play(&mut position, pour(1, 2)).unwrap();
    assert!(puzzle.judge(&position.board, pour(0, 2)).is_ok());
    assert!(puzzle.judge(&position.board, pour(0, 1)).is_err());
}

#[test]
fn what_is_wrong_or_ambiguous_is_refused_with_its_place() {
    for (text, causes) in [
        ("", &["no puzzle"][..]),
        ("PK\x03\x04\0\0", &["not a text file"]),
        ("My level\nred blue\nbleu red\n-", &["\"bleu\" has 1 unit (line 3)", "\"blue\""]),
        ("[\n[0,1],\n[1,0],\n[0]]", &["\"0\" has 3 units", "line 4"]),
        ("[[1,2],[2,1],[0,0],[0,0]]", &["If 0 means an empty slot"]),
        ("red red red rde\na b a b\nb a b a\n-", &["\"rde\"", "line 1"]),
        ("red\nred blue\nblue red\n-", &["\"red\" has 3 units"]),
        (r#"{"tubes":[[0,1],[1,0],[]],"match":"true"}"#, &["`match` is a rule"]),
        (r#"{"tubes":[["a","b"],["b","a"],[]],"rules":{"match":"true"}}"#, &["numbers 0 to 15"]),
        (r#"{"tubes":[[0,1],[1,0],[]],"rules":{"match":"1"}}"#, &["line 1", "true or false"]),
        ("RRRX\nABAB\nBABA\n-", &["\"X\""]),
        ("a b b\n- b a\na\n-", &["line 2", "--top-first"]),
        ("a b\nb a\n- oops", &["\"oops\" has 1 unit (line 3)"]),
        ("[[null,1],[1,0],[]]", &["hidden unit"]),
        ("a,b\nb,a\n,", &["line 3", "only separators"]),
        ("a b\n-----\nb a\n-", &["line 2", "dashes"]),
        ("a b\nb a\n-\n\na b\nb a\n-", &["capacity is unclear"]),
        ("a b -\nb a -\n- - -", &["line 1", "3 slots"]),
        ("[[0,1],\n[1,0],\n[]", &["line 1", "never closed"]),
        ("[[0,1],,[1,0]]", &["a value is missing"]),
        ("[[0,1],[1,0],[]]\n[1,0]", &["line 2", "list of colours"]),
        (r#"{"tubes":[[0,0]],"bottles":[[1,1]]}"#, &["keep one"]),
        ("a b\nb a", &["every tube is full"]),
        ("[[1,2],[2,1],[0,0]]", &["every tube is full", "0 is a colour"]),
        ("a b\nb a\n-\n# top -> bottom", &["line 4", "use --top-first"]),
        ("// Top-first\n[[0,1],[1,0],[]]", &["line 1", "use --top-first"]),
        ("Bottle1\tBottle2\na\tb\nb\ta", &["line 1", "column"]),
        (r#"{"tubes":[[0,0],[]],"emptyTubes":2}"#, &["counts 2", "has 1"]),
        (r#"{"tubes":[[0,0]],"emptyTubes":9999999999}"#, &["32 tubes"]),
        (r#"{"tubes":[[0,0],[]],"move_limit":2}"#, &["`move_limit`", "`rules`"]),
        (r#"{"rules":{},"levels":[[[0,0],[]]]}"#, &["in each level"]),
        (r#"{"easy":[[[0,0],[]]],"hard":[[[0,0],[]]]}"#, &["\"easy\"", "keep one"]),
        (r#"{"pour":"unit","levels":[[[0,0],[]]]}"#, &["`pour`", "`rules`"]),
        (r#"{"game":"blocks","grid":[],"gravity":true}"#, &["`gravity`", "`rules`"]),
        ("> │red│\n> ╰───╯", &["before the drawing"]),
        (r#"{"level":3}"#, &["no `tubes`"]),
        (r#"{"capacity":1e99,"tubes":[[0,0]]}"#, &["whole number"]),
        (r#"{"capacity":99,"tubes":[[0,0]]}"#, &["2 to 15"]),
        (r#"{"tubes":[[0,0]],"rules":{"gravity":1}}"#, &["rules", "gravity"]),
        (r#"{"tubes":[[0,0]],"rules":{"first":0,"first":1}}"#, &["twice"]),
        (r#"{"tubes":[["moss","moss"]],"rules":{"first":0}}"#, &["\"moss\"", "by number"]),
    ] {
        let error = shape(text).expect_err(text);
        assert!(causes.iter().all(|cause| error.contains(cause)), "{text}: {error}");
    }
}

#[test]
fn a_given_capacity_settles_an_unclear_one() {
    let options = Options { capacity: Some(4), ..Options::default() };
    assert_eq!(shapes(b"a b\nb a\na b\nb a", options), Ok(vec!["4|ab|ba|ab|ba".into()]));
}

#[test]
fn input_past_a_limit_is_refused_by_that_limit() {
    let colors: String = (0..17).map(|color| format!("c{color} c{color}\n")).collect();
    for (text, limit) in [
        (" ".repeat(MAX_BYTES + 1), "8 MiB"),
        ("[".repeat(100_000), "32 deep"),
        (format!("[{}]", "[0,0],".repeat(33)), "32 tubes"),
        ("a b\n".repeat(100_000), "32 tubes"),
        ("a ".repeat(16), "the most is 15"),
        ("a ".repeat(100_000), "too long"),
        (colors, "17 colours"),
    ] {
        let error = shape(&text).unwrap_err();
        assert!(error.contains(limit), "{limit}: {error}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 3000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_damaged_file_gives_puzzles_or_a_printable_refusal(
        sample in prop::sample::select(vec![
            &include_bytes!("files/palette-names.json")[..],
            include_bytes!("files/top-first-comments.txt"),
            include_bytes!("files/bottom-first.txt"),
        ]),
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..8usize, prop::sample::select(vec![
            "", "[", "]", "{", "\"", "'", "\\", "/*", "*/", "#", ":", ",", "\n", "-", "é", "“", "\x1b",
        ])), 1..5),
    ) {
        let mut bytes = sample.to_vec();
        for (at, cut, text) in edits {
            let at = at.index(bytes.len());
            bytes.splice(at..bytes.len().min(at + cut), text.bytes());
        }
        match read(&bytes, Options::default()) {
            Ok(entries) => prop_assert!(entries[0].puzzle.board().is_known()),
            Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
        }
    }
}
