//! The classic rules, written again, to work out what the server should say.

pub(super) type Tubes = Vec<Vec<u8>>;

pub(super) fn legal_pours(tubes: &Tubes, capacity: usize) -> Vec<(usize, usize)> {
    let legal = |&(from, to): &(usize, usize)| {
        let (source, target) = (&tubes[from], &tubes[to]);
        let open = source.last().is_some_and(|&top| *source != vec![top; capacity]);
        let fits = target.len() < capacity && (target.is_empty() || target.last() == source.last());
        from != to && open && fits
    };
    let pairs = (0..tubes.len()).flat_map(|from| (0..tubes.len()).map(move |to| (from, to)));
    pairs.filter(legal).collect()
}

pub(super) fn pour(tubes: &Tubes, (from, to): (usize, usize), capacity: usize) -> Tubes {
    let (mut tubes, color) = (tubes.clone(), *tubes[from].last().unwrap());
    while tubes[from].last() == Some(&color) && tubes[to].len() < capacity {
        tubes[from].pop();
        tubes[to].push(color);
    }
    tubes
}

/// A solution with its first run carried to the other spare tube and back, so many times.
pub(super) fn wasteful(puzzle: &serde_json::Value, trips: usize) -> Vec<(usize, usize)> {
    let tubes: Tubes = serde_json::from_value(puzzle["tubes"].clone()).unwrap();
    let mut line = decant_testing::solution(puzzle);
    let spare = line[0].1;
    let other = (0..tubes.len()).find(|&tube| tube != spare && tubes[tube].is_empty()).unwrap();
    line.splice(1..1, [(spare, other), (other, spare)].repeat(trips));
    line
}
