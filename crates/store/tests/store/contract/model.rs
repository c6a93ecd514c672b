//! Seeded runs of many operations, compared with the plainest possible model.

use std::{collections::BTreeMap, ops::Range};

use decant_store::{Append, Appended, Entry, Fence, FencedWrite, Ranked, Store, Totals, Window};

use crate::fixtures::{Dice, entry, new_log};

/// The index grows to several hundred members and shrinks again, so that on SQLite its runs split
/// and empty.
pub(super) async fn an_index_agrees_with_a_sorted_list(store: &dyn Store) {
    let mut dice = Dice::new(1);
    let mut model: Vec<Entry> = Vec::new();
    for step in 0..2400 {
        let key = (0..dice.below(4)).map(|_| [0, 1, 128, 255][dice.below(4)]).collect::<Vec<_>>();
        let new = entry(&format!("p{}", dice.below(900)), &key, dice.below(1000) as u32);
        let held = model.iter().position(|entry| entry.member == new.member);
        let removing = dice.below(10) < if step < 1300 { 1 } else { 7 } && !model.is_empty();
        if removing {
            // Mostly from one stretch, which leaves whole runs empty.
            let gone = model.remove((100 + dice.below(20)).min(model.len() - 1));
            store.index_remove("board", &gone.member).await.unwrap();
        } else {
            let replacing = dice.below(4) == 0;
            if replacing {
                store.index_replace("board", std::slice::from_ref(&new)).await.unwrap();
            } else {
                store.index_offer("board", &new).await.unwrap();
            }
            if replacing || held.is_none_or(|held| new.key < model[held].key) {
                held.map(|held| model.remove(held));
                let place =
                    model.partition_point(|e| (&e.key, &e.member) < (&new.key, &new.member));
                model.insert(place, new);
            }
        }
        if step % 4 == 0 && !model.is_empty() {
            compare(store, &model, dice.below(model.len())).await;
        }
    }
}

async fn compare(store: &dyn Store, model: &[Entry], rank: usize) {
    let weight = model.iter().map(|entry| u64::from(entry.weight)).sum();
    let totals = Totals { len: model.len() as u64, weight };
    let ranked = |rank: usize| Ranked { rank: rank as u64, entry: model[rank].clone() };
    let window = |from: usize, to: usize| Window {
        entries: (from..to.min(model.len())).map(ranked).collect(),
        totals,
    };
    let member = &model[rank].member;
    assert_eq!(store.index_range("board", rank as u64, 3).await, Ok(window(rank, rank + 3)));
    let around = window(rank.saturating_sub(2), rank + 3);
    assert_eq!(store.index_around("board", member, 2).await, Ok(Some(around)));
    let found = store.index_get_many("board", &["nobody", member, &model[0].member]).await;
    assert_eq!(found, Ok(vec![None, Some(ranked(rank)), Some(ranked(0))]));
}

pub(super) async fn logs_agree_with_plain_lists(store: &dyn Store) {
    let mut dice = Dice::new(2);
    let content = |log: &str, position: u64| format!("{log} {position} ").repeat(8).into_bytes();
    let mut model = BTreeMap::<String, (Fence, Range<u64>)>::new();
    for _ in 0..200 {
        let (mut batch, mut outcomes) = (Vec::new(), Vec::new());
        for _ in 0..dice.below(40) {
            let log = format!("room{}", dice.below(12));
            if !model.contains_key(&log) {
                model.insert(log.clone(), (new_log(store, &log).await, 0..0));
            }
            let (fence, held) = model.get_mut(&log).unwrap();
            let position = (held.end + 1).saturating_sub(dice.below(4) as u64);
            let sent = position..position + dice.below(5) as u64;
            if position > held.end {
                outcomes.push(Appended::Gap { end: held.end });
            } else {
                outcomes.push(Appended::Stored);
                held.end = held.end.max(sent.end);
            }
            let entries = sent.map(|position| content(&log, position)).collect();
            batch.push(Append { log, fence: *fence, position, entries });
        }
        assert_eq!(store.log_append(&batch).await, Ok(outcomes));

        let log = format!("room{}", dice.below(12));
        let Some((fence, held)) = model.get_mut(&log) else { continue };
        let read = store.log_read(&log).await.unwrap().unwrap();
        let entries: Vec<_> = held.clone().map(|position| content(&log, position)).collect();
        assert_eq!((read.start, read.entries), (held.start, entries));
        if dice.below(8) == 0 {
            assert_eq!(store.log_remove(&log, *fence).await, Ok(FencedWrite::Done));
            model.remove(&log);
        } else if dice.below(3) == 0 {
            held.start = held.end.min(held.start + dice.below(20) as u64);
            assert_eq!(store.log_truncate(&log, *fence, held.start).await, Ok(FencedWrite::Done));
        }
    }
}
