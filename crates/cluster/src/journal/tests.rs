use super::*;

const WINDOW: Duration = Duration::from_millis(200);

#[derive(Debug)]
struct Nobody;

impl Writer for Nobody {
    type Event = ();

    fn encode((): &(), _: &mut Vec<u8>) {}

    fn needs_sync((): &()) -> bool {
        false
    }

    fn committed(&self, _: Appended) {}

    fn stalled(&self) {}
}

fn entry(position: u64) -> Entry<Nobody> {
    let (writer, fence) = (Arc::new(Nobody), Fence::from_bits(1));
    Entry { writer, log: "test".into(), fence, position, events: SmallVec::new() }
}

/// The positions in the next group, and how long it took to come.
async fn next(journal: &Journal<Nobody>) -> (Vec<u64>, Duration) {
    let (start, mut group) = (Instant::now(), Vec::new());
    journal.gather(&mut group).await;
    (group.iter().map(|entry| entry.position).collect(), start.elapsed())
}

#[tokio::test(start_paused = true)]
async fn an_urgent_commit_takes_no_entry_whose_writer_may_be_asleep() {
    let (journal, hurried) = (Journal::new(WINDOW), entry(2));
    let writer = hurried.writer.clone();
    let (_, wait) = journal.submit(entry(0));
    journal.submit_urgent(entry(1));
    journal.hurry(journal.submit(hurried).0, &writer);
    assert_eq!(next(&journal).await, (vec![1, 2], Duration::ZERO));
    assert_eq!(next(&journal).await, (vec![0], wait));
}

#[tokio::test(start_paused = true)]
async fn only_a_crowd_waits_the_whole_window() {
    let journal = Journal::new(WINDOW);
    for (writers, wait) in [(1, WINDOW / 8), (CROWD, WINDOW / 8), (1, WINDOW), (1, WINDOW / 8)] {
        (0..writers).for_each(|_| assert_eq!(journal.submit(entry(0)).1, wait));
        assert_eq!(next(&journal).await, (vec![0; writers], wait));
    }
}

#[tokio::test(start_paused = true)]
async fn an_entry_that_has_left_is_not_mistaken_for_the_one_in_its_place() {
    let (journal, first) = (Journal::new(WINDOW), entry(0));
    let writer = first.writer.clone();
    let (place, _) = journal.submit(first);
    let add = |events: &mut Events<Nobody>| events.push(());
    assert!(journal.amend(place, &writer, add));
    next(&journal).await;

    assert_eq!(journal.submit(entry(1)).0, place);
    assert!(!journal.amend(place, &writer, add));
    journal.hurry(place, &writer);
    assert_eq!(next(&journal).await, (vec![1], WINDOW / 8));
}
