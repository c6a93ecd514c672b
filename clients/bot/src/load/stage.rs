//! What all the players of a run share. They are on one thread, so nothing here is locked.

use std::cell::{Cell, RefCell, RefMut};
use std::collections::HashMap;
use std::rc::{Rc, Weak};

use decant_protocol::{PuzzleData, RaceId, Snapshot};
use tokio::task::{spawn_blocking, spawn_local};
use tokio::time::Instant;

use super::Args;
use super::event::Log;
use super::race::{Deal, Race};
use super::route::Plan;
use super::tally::{Fault, Tally};
use crate::AnyGame;

#[derive(Debug)]
pub(super) struct Stage {
    pub args: Args,
    pub began: Instant,
    /// When players may enter their games. Under `--together` it isn't known at first.
    pub doors_open: Cell<Option<Instant>>,
    /// Once set, nothing new is begun, and players wait for what they are owed.
    pub draining: Cell<bool>,
    /// How many players have been welcomed, have seen a race or entered the event, and are owed nothing more.
    pub welcomed: Cell<u32>,
    pub playing: Cell<u32>,
    pub settled: Cell<u32>,
    /// Why there is no point in going on.
    pub fatal: RefCell<Option<String>>,
    pub event: Option<RefCell<Log>>,
    tally: RefCell<Tally>,
    races: RefCell<HashMap<RaceId, Weak<RefCell<Race>>>>,
    /// The latest puzzle of a challenge or a round, which thousands may play.
    shared: RefCell<Option<Rc<Deal>>>,
}

impl Stage {
    pub(super) fn new(args: Args, event: Option<Log>) -> Self {
        let began = Instant::now();
        Self {
            doors_open: Cell::new((!args.together).then_some(began)),
            args,
            began,
            draining: Cell::default(),
            welcomed: Cell::default(),
            playing: Cell::default(),
            settled: Cell::default(),
            fatal: RefCell::default(),
            tally: RefCell::new(Tally::new(began)),
            races: RefCell::default(),
            event: event.map(RefCell::new),
            shared: RefCell::default(),
        }
    }

    pub(super) fn tally(&self, now: Instant) -> RefMut<'_, Tally> {
        let mut tally = self.tally.borrow_mut();
        tally.now = now;
        tally
    }

    /// The race that a snapshot shows. `first` says that it is its player's first.
    pub(super) fn race(
        self: &Rc<Self>,
        room: &Snapshot,
        first: bool,
        now: Instant,
    ) -> Result<Rc<RefCell<Race>>, Fault> {
        if let Some(race) = self.races.borrow().get(&room.race).and_then(Weak::upgrade) {
            return Ok(race);
        }
        let data = room.puzzle.as_ref().ok_or(Fault::Wrong("a race has no puzzle".into()))?;
        let known = self.shared.borrow().clone().filter(|deal| deal.data == *data);
        let deal = known.map_or_else(|| self.deal(data), Ok)?;
        if room.challenge.is_some() || room.event.is_some() {
            self.shared.replace(Some(deal.clone()));
        }
        // First races are cut short at random, as if joined midway, so that rooms fall out of step.
        let share = fastrand::f64() + if first { 0.0 } else { 0.5 };
        // A round's heats stay in step, since finishing together is what is hard on an event.
        let share = if room.event.is_some() { 1.0 } else { share };
        let length = (f64::from(self.args.race_length) * share) as u32;
        let race = Rc::new(RefCell::new(Race::new(room, deal, length, now)));
        self.races.borrow_mut().insert(room.race.clone(), Rc::downgrade(&race));
        Ok(race)
    }

    pub(super) fn forget_old_races(&self) {
        self.races.borrow_mut().retain(|_, race| race.strong_count() > 0);
    }

    /// Has the puzzle solved on another thread, where a long search delays no pour.
    fn deal(self: &Rc<Self>, data: &PuzzleData) -> Result<Rc<Deal>, Fault> {
        let unplayable = |why| Fault::Wrong(format!("a puzzle can't be played: {why}"));
        let start = AnyGame::new(data).map_err(|why| unplayable(why.to_string()))?;
        let deal = Rc::new(Deal { data: data.clone(), start: start.clone(), plan: <_>::default() });
        let (stage, solved) = (self.clone(), deal.clone());
        spawn_local(async move {
            let Ok(plan) = spawn_blocking(move || Plan::find(&start)).await else { return };
            let mut tally = stage.tally(Instant::now());
            match plan.map(|plan| solved.plan.get_or_init(|| plan).par()) {
                Ok(par) if Some(par) == solved.data.par => {}
                Ok(par) => {
                    let told = solved.data.par.unwrap_or_default();
                    tally.fault(Fault::Wrong(format!("a puzzle's par is {told}, not {par}")));
                }
                Err(why) => tally.fault(unplayable(why)),
            }
        });
        Ok(deal)
    }
}
