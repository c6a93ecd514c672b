//! A backup that isn't exactly what was written is refused before anything changes.

use std::fs;
use std::io::Write;

use decant::backup::{Fault, check};
use decant_store::Put;
use tempfile::TempDir;

use super::{decant, listing, sample, unpack};

/// Gzip's flags, time and system, which no sum covers and which say nothing of the contents.
const UNCHECKED: std::ops::Range<usize> = 3..10;

fn pack(text: &str) -> Vec<u8> {
    let mut gzip = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::default());
    gzip.write_all(text.as_bytes()).unwrap();
    gzip.finish().unwrap()
}

#[tokio::test]
async fn a_cut_at_any_length_is_found() {
    let whole = sample::backup(&sample::store(8).await).await;
    assert_eq!(check(&whole[..]).unwrap().1.items, 19);
    for length in 1..whole.len() {
        let fault = check(&whole[..length]).unwrap_err();
        assert!(matches!(fault, Fault::Cut), "at {length} of {} it {fault}", whole.len());
    }
}

#[tokio::test]
async fn no_flipped_bit_changes_what_is_imported() {
    let whole = sample::backup(&sample::store(8).await).await;
    for at in (0..whole.len()).filter(|at| !UNCHECKED.contains(at)) {
        let mut flipped = whole.clone();
        flipped[at] ^= 1 << (at % 8);
        // A few bits of a deflate stream are padding.
        assert!(check(&flipped[..]).is_err() || unpack(&flipped) == unpack(&whole), "at {at}");
    }
}

#[tokio::test]
async fn a_bad_file_is_refused_with_its_fault_and_the_store_is_left_as_it_was() {
    let folder = TempDir::new().unwrap();
    let here = folder.path();
    fs::write(here.join("old.gz"), sample::backup(&sample::store(3).await).await).unwrap();
    decant(here, "import old.gz").await.succeeds("Imported");
    let before = sample::dump_folder(&here.join("decant-data")).await;

    let store = sample::store(600).await;
    let whole = sample::backup(&store).await;
    let text = unpack(&whole);
    let lines: Vec<_> = text.split_inclusive('\n').collect();
    let mut wrong_sum = whole.clone();
    wrong_sum[whole.len() - 6] ^= 1;
    let _ = store.put("novel", "newer", Put::new(None, b"99:{}")).await.unwrap();
    for (bytes, fault) in [
        (vec![], "is empty"),
        (b"[server]\n".into(), "is not a Decant backup"),
        (pack("{\"tubes\":[]}\n"), "is not a Decant backup"),
        (text.clone().into(), "gzip it again"),
        (whole[..whole.len() / 2].into(), "is cut short"),
        (whole[..whole.len() - 1].into(), "is cut short"),
        (pack(&lines[..lines.len() - 1].concat()), "is cut short"),
        (wrong_sum, "is damaged"),
        (pack(&[&lines[..5], &lines[6..]].concat().concat()), "its checksum is wrong"),
        (pack(&text.replace("hush", "hash")), "its checksum is wrong"),
        ([&whole[..], &whole].concat(), "something follows its end"),
        (pack("{\"decant_backup\":3,\"unheard_of\":[]}\n"), "has format 3, and this version reads"),
        (sample::backup(&store).await, "upgrade Decant"),
    ] {
        fs::write(here.join("bad.gz"), bytes).unwrap();
        decant(here, "import --overwrite bad.gz").await.fails(fault);
        decant(here, "import --data-dir new bad.gz").await.fails("nothing was changed");
    }
    assert_eq!(listing(here), ["bad.gz", "decant-data", "old.gz"]);
    assert_eq!(sample::dump_folder(&here.join("decant-data")).await, before);

    fs::write(here.join("again.gz"), pack(&text)).unwrap();
    decant(here, "import --check again.gz").await.succeeds("It is whole");
}

#[test]
fn a_small_file_that_would_fill_the_memory_is_refused_with_its_limit() {
    let header =
        r#"{"decant_backup":1,"version":"0.1.0","taken":"2026-01-01T00:00:00Z","about":1}"#;
    let log = |entries: usize| {
        format!(r#"{{"log":{{"name":"a","entries":[{}""]}}}}"#, r#""","#.repeat(entries))
    };
    for (body, limit) in [
        (log(4_000_000), "limit of 200 times"),
        (vec![log(1_000_000); 4].join("\n"), "limit of 200 times"),
        (log(2_000_000), "limit of 2,000,000"),
    ] {
        let fault = check(&pack(&format!("{header}\n{body}\n"))[..]).unwrap_err();
        assert!(fault.to_string().contains(limit), "{fault}");
    }
}
