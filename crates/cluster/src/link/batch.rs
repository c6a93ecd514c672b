//! What a trunk carries: batches of frames. A frame is its kind, its link's number, its payload's
//! length and its payload, with numbers in four bytes, the lowest first.

use std::collections::VecDeque;
use std::ops::Range;

use bytes::Bytes;

/// The most that may wait for the other node to read it, and so the largest batch.
pub const MOST_WAITING: usize = 64 << 20;
/// A batch this long takes no new text, so that its reader's buffer stays small.
const FULL: usize = 64 << 10;
/// How many different texts are remembered. A large room sends one set of boards to most of its
/// viewers, and in between, another to each racer who has just moved.
const RECENT: usize = 4;
const HEADER: usize = 9;

/// Each node numbers the links that it opens, so the kind says whose number a frame has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Up(Up),
    Down(Down),
}

/// From a link's caller.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Up {
    Open,
    Request,
    /// Its client isn't reading.
    Pause,
    Resume,
    Close,
}

/// To a link's caller.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Down {
    /// For its client, as it stands.
    Text,
    /// The same text as an earlier frame of this batch, whose position is the payload.
    Repeat,
    /// For the caller itself.
    Event,
    /// It may send more requests.
    Credit,
    End,
}

/// In order of their codes.
const KINDS: [Kind; 10] = [
    Kind::Up(Up::Open),
    Kind::Up(Up::Request),
    Kind::Up(Up::Pause),
    Kind::Up(Up::Resume),
    Kind::Up(Up::Close),
    Kind::Down(Down::Text),
    Kind::Down(Down::Repeat),
    Kind::Down(Down::Event),
    Kind::Down(Down::Credit),
    Kind::Down(Down::End),
];

impl Kind {
    fn code(self) -> u8 {
        match self {
            Self::Up(up) => up as u8,
            Self::Down(down) => Up::Close as u8 + 1 + down as u8,
        }
    }
}

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Frame<'a> {
    pub kind: Kind,
    pub link: u32,
    pub payload: &'a [u8],
}

impl<'a> Frame<'a> {
    /// Reads the frame at a position, and moves that on. A repeat comes out as its text. `None` if
    /// there is no whole frame.
    pub(super) fn read(batch: &'a [u8], at: &mut usize) -> Option<Self> {
        let frame = Self::at(batch, *at)?;
        *at += HEADER + frame.payload.len();
        if frame.kind != Kind::Down(Down::Repeat) {
            return Some(frame);
        }
        let first = Self::at(batch, u32::from_le_bytes(frame.payload.try_into().ok()?) as usize)?;
        (first.kind == Kind::Down(Down::Text)).then_some(Self { link: frame.link, ..first })
    }

    fn at(batch: &'a [u8], at: usize) -> Option<Self> {
        let (code, rest) = batch.get(at..)?.split_first()?;
        let (link, rest) = rest.split_first_chunk()?;
        let (length, rest) = rest.split_first_chunk()?;
        let payload = rest.get(..u32::from_le_bytes(*length) as usize)?;
        Some(Self {
            kind: *KINDS.get(usize::from(*code))?,
            link: u32::from_le_bytes(*link),
            payload,
        })
    }
}

/// The frames that have yet to be written.
#[derive(Debug, Default)]
pub(super) struct Batches {
    full: Vec<Bytes>,
    latest: Vec<u8>,
    /// Where texts lie in `latest`, the last used first.
    recent: VecDeque<Range<usize>>,
    bytes: usize,
}

impl Batches {
    pub(super) fn bytes(&self) -> usize {
        self.bytes
    }

    pub(super) fn push(&mut self, frame: &Frame<'_>) {
        if frame.kind != Kind::Down(Down::Text) {
            self.make_room();
            return self.write(frame);
        }
        let same = |text: &Range<usize>| self.latest[text.clone()] == *frame.payload;
        let text = match self.recent.iter().position(same).and_then(|at| self.recent.remove(at)) {
            Some(text) => {
                let payload = &((text.start - HEADER) as u32).to_le_bytes();
                self.write(&Frame { kind: Kind::Down(Down::Repeat), link: frame.link, payload });
                text
            }
            None => {
                self.make_room();
                self.write(frame);
                self.latest.len() - frame.payload.len()..self.latest.len()
            }
        };
        self.recent.truncate(RECENT - 1);
        self.recent.push_front(text);
    }

    /// Gives at least one batch, which may be empty.
    pub(super) fn take(&mut self) -> Vec<Bytes> {
        self.seal();
        self.bytes = 0;
        std::mem::take(&mut self.full)
    }

    fn make_room(&mut self) {
        if self.latest.len() >= FULL {
            self.seal();
        }
    }

    fn seal(&mut self) {
        let next = Vec::with_capacity(self.latest.len().min(FULL));
        self.full.push(std::mem::replace(&mut self.latest, next).into());
        self.recent.clear();
    }

    fn write(&mut self, Frame { kind, link, payload }: &Frame<'_>) {
        self.latest.push(kind.code());
        self.latest.extend_from_slice(&link.to_le_bytes());
        self.latest.extend_from_slice(&(payload.len() as u32).to_le_bytes());
        self.latest.extend_from_slice(payload);
        self.bytes += HEADER + payload.len();
    }
}
