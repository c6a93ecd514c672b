//! The part of a ranked index that is kept in memory.
//!
//! SQLite keeps entries in order but can only count them one by one. So the order is cut into
//! short runs, and memory holds a mark at the start of each with its length. A rank is the sum
//! of the runs before an entry, from a Fenwick tree, plus a count within one run.

/// The length of a run when it is made. Counting this many rows takes about as long as finding one
/// on disk, and the marks cost about a byte per entry.
pub(super) const RUN: u64 = 96;

/// A place in an index's order. The default comes before or at every entry.
#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct Mark {
    pub(super) key: Box<[u8]>,
    pub(super) member: Box<str>,
}

/// Runs in order. The first starts at the default mark, and only that one can be empty.
#[derive(Debug)]
pub(super) struct Marks {
    starts: Vec<Mark>,
    lengths: Vec<u64>,
    /// Item `i` sums `lengths[i & (i + 1)..=i]`.
    sums: Vec<u64>,
}

impl Marks {
    /// Marks for `len` entries, given the entries at ranks `RUN`, `2 * RUN` and so on.
    pub(super) fn new(later_starts: Vec<Mark>, len: u64) -> Self {
        let mut lengths = vec![RUN; later_starts.len()];
        lengths.push(len - RUN * later_starts.len() as u64);
        let starts = [Mark::default()].into_iter().chain(later_starts).collect();
        let mut marks = Self { starts, lengths, sums: Vec::new() };
        marks.sum_up();
        marks
    }

    pub(super) fn start(&self, run: usize) -> &Mark {
        &self.starts[run]
    }

    /// The run in which an entry belongs.
    pub(super) fn run_of(&self, key: &[u8], member: &str) -> usize {
        self.starts.partition_point(|mark| (&*mark.key, &*mark.member) <= (key, member)) - 1
    }

    /// How many entries come before a run.
    pub(super) fn before(&self, run: usize) -> u64 {
        let (mut end, mut total) = (run, 0);
        while end > 0 {
            total += self.sums[end - 1];
            end &= end - 1;
        }
        total
    }

    /// The run that holds an existing rank, and how far into it that is.
    pub(super) fn locate(&self, rank: u64) -> (usize, u64) {
        let (mut run, mut rest) = (0, rank);
        for level in (0..=self.sums.len().ilog2()).rev() {
            if let Some(&sum) = self.sums.get(run + (1 << level) - 1).filter(|&&sum| sum <= rest) {
                run += 1 << level;
                rest -= sum;
            }
        }
        (run, rest)
    }

    /// Counts a new entry. Returns whether its run now needs a [`Self::split`].
    pub(super) fn grow(&mut self, run: usize) -> bool {
        self.add(run, 1);
        self.lengths[run] >= 2 * RUN
    }

    /// Stops counting an entry.
    pub(super) fn shrink(&mut self, run: usize) {
        self.add(run, -1);
        if self.lengths[run] == 0 && run > 0 {
            self.starts.remove(run);
            self.lengths.remove(run);
            self.sum_up();
        }
    }

    /// Cuts a run in two at `middle`, the entry that lies `RUN` into it.
    pub(super) fn split(&mut self, run: usize, middle: Mark) {
        self.starts.insert(run + 1, middle);
        self.lengths.insert(run + 1, self.lengths[run] - RUN);
        self.lengths[run] = RUN;
        self.sum_up();
    }

    fn add(&mut self, run: usize, change: i64) {
        self.lengths[run] = self.lengths[run].saturating_add_signed(change);
        let mut i = run;
        while let Some(sum) = self.sums.get_mut(i) {
            *sum = sum.saturating_add_signed(change);
            i |= i + 1;
        }
    }

    fn sum_up(&mut self) {
        self.sums.clone_from(&self.lengths);
        for i in 0..self.sums.len() {
            let sum = self.sums[i];
            if let Some(parent) = self.sums.get_mut(i | (i + 1)) {
                *parent += sum;
            }
        }
    }
}
