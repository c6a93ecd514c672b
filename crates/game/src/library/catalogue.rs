//! The library's lists, as each node keeps them in memory.
//!
//! Each kind of puzzle has its own orders, and a list merges those of the kinds that it asks for.
//!
//! A page is found in several ways at once, a step of each in turn: by going down that list until
//! the page is full, and by going through all that are on its shelf, by its creator or have its text.
//! The first to end has the whole answer. So a filter that many pass is quick the one way, and one
//! that few pass the other.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::fmt;
use std::ops::Bound;

use decant_engine::{Category, Difficulty};
use decant_protocol::{GroupId, PlayerId, PuzzleId};
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::suffixes::{KEPT, Suffixes, fold};
use super::{Audience, Tally};
use crate::Time;
use crate::api::{CreatorTotals, PuzzleFilter, Sort};
use crate::challenge::ChallengeKey;
use crate::games::GameKind;

const SORTS: [Sort; 4] = [Sort::New, Sort::Popular, Sort::Top, Sort::Gems];

/// What lists need of a puzzle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Row {
    pub title: String,
    pub creator: PlayerId,
    pub created: Time,
    pub game: GameKind,
    pub category: Option<Category>,
    pub difficulty: Difficulty,
    pub listing: Listing,
    /// It is off the players' shelves until this daily closes.
    pub daily: Option<ChallengeKey>,
    pub tally: Tally,
}

/// Who may find a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Listing {
    For(Audience),
    Pending,
    Hidden,
}

/// A set of puzzles to look through.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shelf {
    All,
    Public,
    Group(GroupId),
    Pending,
    Hidden,
    Reported,
}

/// A page to find.
#[derive(Clone, Debug)]
pub struct Query {
    pub shelf: Shelf,
    pub filter: PuzzleFilter,
    pub after: Option<Position>,
    pub limit: usize,
}

/// A puzzle's place in an order. As text it is a page's `next`, which any node understands.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Position {
    score: Reverse<u64>,
    created: Reverse<Time>,
    pub id: PuzzleId,
}

type Kind = (GameKind, Option<Category>, Difficulty);
type Candidates<'a> = Box<dyn Iterator<Item = u32> + 'a>;

#[derive(Debug)]
struct Item {
    id: PuzzleId,
    /// With its title folded. `None` once it is deleted.
    row: Option<Row>,
    creator: u32,
}

#[derive(Debug, Default)]
struct Maker {
    /// Folded.
    name: String,
    puzzles: BTreeSet<u32>,
    totals: CreatorTotals,
}

/// Every puzzle and creator, each under a number that means something only here.
#[derive(Debug, Default)]
pub struct Catalogue {
    numbers: HashMap<PuzzleId, u32>,
    items: Vec<Item>,
    maker_numbers: HashMap<PlayerId, u32>,
    makers: Vec<Maker>,
    orders: BTreeMap<Kind, [BTreeMap<Position, u32>; SORTS.len()]>,
    shelves: BTreeMap<Shelf, BTreeSet<u32>>,
    titles: Suffixes,
    names: Suffixes,
    board: BTreeSet<(Reverse<CreatorTotals>, PlayerId)>,
}

impl Row {
    /// `is_open` says whether a daily has yet to close.
    pub fn is_on(&self, shelf: &Shelf, is_open: impl Fn(ChallengeKey) -> bool) -> bool {
        match (shelf, &self.listing) {
            (Shelf::All, _) => true,
            (Shelf::Reported, _) => self.tally.reports > 0,
            (Shelf::Pending, Listing::Pending) | (Shelf::Hidden, Listing::Hidden) => true,
            _ if self.daily.is_some_and(is_open) => false,
            (Shelf::Public, Listing::For(Audience::Public)) => true,
            (Shelf::Group(wanted), Listing::For(Audience::Group(own))) => wanted == own,
            _ => false,
        }
    }

    fn kind(&self) -> Kind {
        (self.game, self.category, self.difficulty)
    }

    fn position(&self, id: &PuzzleId, sort: Sort) -> Option<Position> {
        let score = Reverse(self.tally.score(sort)?);
        Some(Position { score, created: Reverse(self.created), id: id.clone() })
    }

    fn shelves(&self) -> impl Iterator<Item = Shelf> {
        let own = match &self.listing {
            Listing::For(Audience::Unlisted) => None,
            Listing::For(Audience::Public) => Some(Shelf::Public),
            Listing::For(Audience::Group(id)) => Some(Shelf::Group(id.clone())),
            Listing::Pending => Some(Shelf::Pending),
            Listing::Hidden => Some(Shelf::Hidden),
        };
        own.into_iter().chain((self.tally.reports > 0).then_some(Shelf::Reported))
    }
}

impl Catalogue {
    /// Adds a puzzle, changes it, or with `None` removes it.
    pub fn set(&mut self, id: &PuzzleId, row: Option<Row>) {
        let row = row.map(|row| Row { title: fold(&row.title), ..row });
        let number = match (self.numbers.get(id), &row) {
            (Some(number), _) => *number,
            (None, None) => return,
            (None, Some(row)) => {
                let (number, creator) = (self.items.len() as u32, self.maker(&row.creator));
                self.items.push(Item { id: id.clone(), row: None, creator });
                self.numbers.insert(id.clone(), number);
                number
            }
        };
        let old = self.items[number as usize].row.take();
        let [before, after] = [&old, &row].map(|row| row.as_ref().map_or("", |row| &row.title));
        self.titles.replace(number, before, after);
        old.inspect(|old| self.file(id, number, old, false));
        row.as_ref().inspect(|row| self.file(id, number, row, true));
        self.items[number as usize].row = row;
    }

    /// Sets the name that a creator's puzzles are found by.
    pub fn name(&mut self, creator: &PlayerId, name: &str) {
        let (number, name) = (self.maker(creator), fold(name));
        let maker = &mut self.makers[number as usize];
        self.names.replace(number, &maker.name, &name);
        maker.name = name;
    }

    /// The puzzles of a page, in order. `is_open` says whether a daily has yet to close.
    pub fn find(&self, query: &Query, is_open: impl Fn(ChallengeKey) -> bool) -> Vec<Position> {
        let text = fold(query.filter.search.as_deref().unwrap_or_default());
        let fitting = |number: u32| {
            let item = &self.items[number as usize];
            let row = item.row.as_ref().filter(|row| row.is_on(&query.shelf, &is_open))?;
            let place = self.passes(item, row, query, &text);
            let place = place.then(|| row.position(&item.id, query.filter.sort)).flatten();
            place.filter(|place| Some(place) > query.after.as_ref())
        };
        let others = self.candidates(query, &text).into_iter();
        let mut others: Vec<_> = others.map(|all| (all, BTreeSet::new())).collect();
        let mut page = Vec::new();
        for (_, number) in self.in_order(query) {
            if page.len() == query.limit {
                break;
            }
            page.extend(fitting(*number));
            for (candidates, best) in &mut others {
                let Some(number) = candidates.next() else {
                    return std::mem::take(best).into_iter().collect();
                };
                best.extend(fitting(number));
                if best.len() > query.limit {
                    best.pop_last();
                }
            }
        }
        page
    }

    /// Those who have a public puzzle, the most played first.
    pub fn creators(&self) -> impl Iterator<Item = (&PlayerId, CreatorTotals)> {
        self.board.iter().map(|(Reverse(totals), id)| (id, *totals))
    }

    fn in_order(&self, query: &Query) -> impl Iterator<Item = (&Position, &u32)> {
        let from = query.after.as_ref().map_or(Bound::Unbounded, Bound::Excluded);
        let wanted = self.orders.iter().filter(|(kind, _)| is_wanted(**kind, &query.filter));
        let sort = query.filter.sort as usize;
        wanted.map(|(_, orders)| orders[sort].range((from, Bound::Unbounded))).kmerge()
    }

    fn passes(&self, item: &Item, row: &Row, query: &Query, text: &str) -> bool {
        // A group may know its members only by names that it made up.
        let by_name = !matches!(query.shelf, Shelf::Group(_));
        is_wanted(row.kind(), &query.filter)
            && query.filter.creator.as_ref().is_none_or(|creator| *creator == row.creator)
            && (row.title.contains(text)
                || by_name && self.makers[item.creator as usize].name.contains(text))
    }

    /// Each of these holds every puzzle that passes, and perhaps others.
    fn candidates(&self, query: &Query, text: &str) -> Vec<Candidates<'_>> {
        let made_by = move |maker: u32| self.makers[maker as usize].puzzles.iter().copied();
        let mut all: Vec<Candidates<'_>> = Vec::new();
        if query.shelf != Shelf::All {
            all.push(Box::new(self.shelves.get(&query.shelf).into_iter().flatten().copied()));
        }
        if let Some(creator) = &query.filter.creator {
            let maker = self.maker_numbers.get(creator).copied();
            all.push(Box::new(maker.into_iter().flat_map(made_by)));
        }
        // Of a long text, the start, the middle or the end may be what few titles have.
        let starts = text.char_indices().map(|(at, _)| at);
        let starts: Vec<_> = starts.filter(|at| *at == 0 || at + KEPT <= text.len()).collect();
        let chosen = [0, starts.len() / 2, starts.len().saturating_sub(1)];
        for at in BTreeSet::from_iter(chosen.iter().filter_map(|index| starts.get(*index))) {
            let by_name = self.names.holding(&text[*at..]).flat_map(made_by);
            all.push(Box::new(self.titles.holding(&text[*at..]).chain(by_name)));
        }
        all
    }

    fn maker(&mut self, id: &PlayerId) -> u32 {
        *self.maker_numbers.entry(id.clone()).or_insert_with(|| {
            self.makers.push(Maker::default());
            self.makers.len() as u32 - 1
        })
    }

    /// Puts a row in every list that it belongs in, or takes it out.
    fn file(&mut self, id: &PuzzleId, number: u32, row: &Row, is_added: bool) {
        let mark = |set: &mut BTreeSet<u32>| match is_added {
            true => set.insert(number),
            false => set.remove(&number),
        };
        for sort in SORTS {
            let order = &mut self.orders.entry(row.kind()).or_default()[sort as usize];
            match row.position(id, sort) {
                Some(place) if is_added => order.insert(place, number),
                place => place.and_then(|place| order.remove(&place)),
            };
        }
        for shelf in row.shelves() {
            mark(self.shelves.entry(shelf).or_default());
        }
        let maker = &mut self.makers[self.items[number as usize].creator as usize];
        mark(&mut maker.puzzles);
        if row.is_on(&Shelf::Public, |_| false) {
            self.board.remove(&(Reverse(maker.totals), row.creator.clone()));
            let CreatorTotals { plays, up, solvers, puzzles } = &mut maker.totals;
            let own = [row.tally.plays, row.tally.up, row.tally.solvers, 1];
            for (total, own) in [plays, up, solvers, puzzles].into_iter().zip(own) {
                *total = if is_added { *total + own } else { *total - own };
            }
            if maker.totals.puzzles > 0 {
                self.board.insert((Reverse(maker.totals), row.creator.clone()));
            }
        }
    }
}

fn is_wanted((game, category, difficulty): Kind, filter: &PuzzleFilter) -> bool {
    filter.game.is_none_or(|wanted| wanted == game)
        && filter.category.is_none_or(|wanted| Some(wanted) == category)
        && filter.difficulty.is_none_or(|wanted| wanted == difficulty)
}

impl Position {
    pub fn parse(text: &str) -> Option<Self> {
        let mut parts = text.splitn(3, '-');
        let (score, created) = (parts.next()?.parse().ok()?, Time(parts.next()?.parse().ok()?));
        Some(Self { score: Reverse(score), created: Reverse(created), id: parts.next()?.into() })
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}-{}", self.score.0, self.created.0.0, self.id)
    }
}
