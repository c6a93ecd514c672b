use decant_protocol::Seat;

use super::*;

const WINDOW: Duration = Duration::from_millis(100);

fn entry(position: u64) -> Entry {
    let (room, id) = (Arc::new(Handle::new().0), RoomId::typed("test"));
    Entry { room, id, fence: Fence::from_bits(1), position, events: Events::new() }
}

/// The positions in the next group, and how long it took to come.
async fn next(journal: &Journal) -> (Vec<u64>, Duration) {
    let (start, mut group) = (Instant::now(), Vec::new());
    journal.gather(&mut group).await;
    (group.iter().map(|entry| entry.position).collect(), start.elapsed())
}

#[tokio::test(start_paused = true)]
async fn an_urgent_commit_takes_no_entry_whose_room_may_be_asleep() {
    let (journal, hurried) = (Journal::new(WINDOW), entry(2));
    let room = hurried.room.clone();
    let (_, wait) = journal.submit(entry(0));
    journal.submit_urgent(entry(1));
    journal.hurry(journal.submit(hurried).0, &room);
    assert_eq!(next(&journal).await, (vec![1, 2], Duration::ZERO));
    assert_eq!(next(&journal).await, (vec![0], wait));
}

#[tokio::test(start_paused = true)]
async fn only_a_crowd_waits_the_whole_window() {
    let journal = Journal::new(WINDOW);
    for (rooms, wait) in [(1, WINDOW / 4), (CROWD, WINDOW / 4), (1, WINDOW), (1, WINDOW / 4)] {
        (0..rooms).for_each(|_| assert_eq!(journal.submit(entry(0)).1, wait));
        assert_eq!(next(&journal).await, (vec![0; rooms], wait));
    }
}

#[tokio::test(start_paused = true)]
async fn an_entry_that_has_left_is_not_mistaken_for_the_one_in_its_place() {
    let (journal, first) = (Journal::new(WINDOW), entry(0));
    let room = first.room.clone();
    let (place, _) = journal.submit(first);
    let add = |events: &mut Events| events.push(Event::Ready { seat: Seat(0) });
    assert!(journal.amend(place, &room, add));
    next(&journal).await;

    assert_eq!(journal.submit(entry(1)).0, place);
    assert!(!journal.amend(place, &room, add));
    journal.hurry(place, &room);
    assert_eq!(next(&journal).await, (vec![1], WINDOW / 4));
}
