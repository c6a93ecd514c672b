//! Players of known skill, who queue, race and are rated by the real matchmaker and ratings.
#![allow(clippy::unwrap_used, reason = "only tests and a benchmark use it")]

use std::collections::BTreeSet;

use crate::Time;
use crate::entropy::Entropy;
use crate::matchmaker::{Matchmaker, Ticket, Widening};
use crate::rating::{Rating, SitOuts, rate};
use decant_engine::Difficulty;
use decant_protocol::Player;

/// The standard deviation of true skill, in Elo points.
const SKILL_SPREAD: f64 = 300.0;
/// The rating is judged after this many races.
const RACES: u32 = 30;
/// Waits and gaps count from this race on, when ratings have come to mean something.
const WARMED_UP: u32 = 20;
/// How often a racer leaves, whatever their skill, and so comes last.
const LEAVING: f64 = 0.02;
/// In a stress run, how often a whole race finishes in the reverse of its due order.
const REVERSAL: f64 = 0.05;
const RACE_MS: u64 = 60_000;
/// The mean rest between a race and the next ticket.
const REST_MS: f64 = 60_000.0;

/// What came of a simulation. Each list is sorted.
#[derive(Debug)]
pub struct Findings {
    /// Spearman's, between true skill and each player's rating after 30 races.
    pub rank_correlation: f64,
    pub waits_ms: Vec<f64>,
    /// From the highest to the lowest in each race, by rating and by true skill.
    pub rating_gaps: Vec<f64>,
    pub skill_gaps: Vec<f64>,
}

pub fn ticket(number: usize, rating: Rating, players: u32) -> Ticket {
    let player = Player::builder().id(number.to_string().as_str().into()).name("").build();
    Ticket {
        player,
        game: Default::default(),
        rating,
        sit_outs: SitOuts::default(),
        players,
        difficulty: Difficulty::Easy,
        bots_after_ms: None,
        waited_ms: 0,
    }
}

/// Runs until every player has had 30 races of `size`.
pub fn simulate(players: usize, size: u32, widening: Widening, seed: u8) -> Findings {
    let mut dice = Dice(Entropy::new([seed; 32]));
    let skills: Vec<_> = (0..players).map(|_| dice.normal() * SKILL_SPREAD).collect();
    let (mut ratings, mut judged) = (vec![Rating::default(); players], vec![0.0; players]);
    let mut arrivals: BTreeSet<_> =
        (0..players).map(|number| (Time(dice.rest()), number)).collect();
    let (mut matchmaker, mut unjudged) = (Matchmaker::new(widening), players);
    let (mut waits_ms, mut rating_gaps, mut skill_gaps) = (vec![], vec![], vec![]);

    while unjudged > 0 {
        let arrival = arrivals.first().map(|(at, _)| *at);
        let now =
            arrival.into_iter().chain(matchmaker.next_deadline()).min().expect("enough players");
        if arrival == Some(now)
            && let Some((_, number)) = arrivals.pop_first()
        {
            matchmaker.add(now, ticket(number, ratings[number], size));
        }
        while let Some(found) = matchmaker.poll(now) {
            let number =
                |ticket: &Ticket| ticket.player.id.as_str().parse::<usize>().expect("a number");
            let mut field: Vec<_> = found
                .tickets
                .iter()
                .map(number)
                .map(|n| (n, dice.performance(skills[n])))
                .collect();
            if found.tickets.iter().all(|ticket| ticket.rating.races >= WARMED_UP) {
                waits_ms.extend(found.tickets.iter().map(|ticket| ticket.waited_ms as f64));
                rating_gaps.push(gap(field.iter().map(|(n, _)| ratings[*n].value)));
                skill_gaps.push(gap(field.iter().map(|(n, _)| skills[*n])));
            }
            field.sort_by(|a, b| b.1.total_cmp(&a.1));
            let placed: Vec<_> = field.iter().map(|(n, _)| ratings[*n]).zip(1..).collect();
            for ((number, _), rating) in field.into_iter().zip(rate(&placed)) {
                ratings[number] = rating;
                if rating.races == RACES {
                    (judged[number], unjudged) = (rating.value, unjudged - 1);
                }
                arrivals.insert((now.plus(RACE_MS + dice.rest()), number));
            }
        }
    }
    for list in [&mut waits_ms, &mut rating_gaps, &mut skill_gaps] {
        list.sort_by(f64::total_cmp);
    }
    Findings { rank_correlation: spearman(&skills, &judged), waits_ms, rating_gaps, skill_gaps }
}

/// The same players race each other again and again, with wild upsets. Gives the furthest that any
/// rating ever strayed from the way between where it began and its player's skill.
pub fn worst_error(size: usize, races: usize, seed: u8) -> f64 {
    let mut dice = Dice(Entropy::new([seed; 32]));
    let skills: Vec<_> = (0..size).map(|_| dice.normal() * SKILL_SPREAD).collect();
    let (start, mean) = (Rating::default().value, skills.iter().sum::<f64>() / size as f64);
    let error = |(rating, skill): (&Rating, &f64)| {
        let due = start + skill - mean;
        (rating.value - rating.value.clamp(start.min(due), start.max(due))).abs()
    };
    let (mut ratings, mut worst) = (vec![Rating::default(); size], 0.0f64);
    for _ in 0..races {
        let sign = if dice.uniform() < REVERSAL { -1.0 } else { 1.0 };
        let runs: Vec<_> = skills.iter().map(|skill| sign * dice.performance(*skill)).collect();
        let places = runs.iter().map(|run| runs.iter().filter(|other| *other > run).count() as u32);
        ratings = rate(&ratings.into_iter().zip(places).collect::<Vec<_>>());
        worst = ratings.iter().zip(&skills).map(error).fold(worst, f64::max);
    }
    worst
}

/// The value below which this share of a sorted list lies.
pub fn quantile(sorted: &[f64], share: f64) -> f64 {
    sorted[((sorted.len() - 1) as f64 * share).round() as usize]
}

fn gap(values: impl Iterator<Item = f64> + Clone) -> f64 {
    values.clone().fold(f64::MIN, f64::max) - values.fold(f64::MAX, f64::min)
}

/// For lists without ties.
fn spearman(one: &[f64], other: &[f64]) -> f64 {
    let ranks = |values: &[f64]| {
        let mut sorted = values.to_vec();
        sorted.sort_by(f64::total_cmp);
        values.iter().map(|value| sorted.partition_point(|x| x < value) as f64).collect::<Vec<_>>()
    };
    let squares: f64 = ranks(one).iter().zip(ranks(other)).map(|(a, b)| (a - b).powi(2)).sum();
    let count = one.len() as f64;
    1.0 - 6.0 * squares / (count * (count * count - 1.0))
}

struct Dice(Entropy);

impl Dice {
    /// Between 0 and 1, and never either.
    fn uniform(&mut self) -> f64 {
        ((self.0.number() >> 12) as f64 + 0.5) / (1u64 << 52) as f64
    }

    /// Box and Muller's method.
    fn normal(&mut self) -> f64 {
        (-2.0 * self.uniform().ln()).sqrt() * (std::f64::consts::TAU * self.uniform()).cos()
    }

    fn rest(&mut self) -> u64 {
        (-self.uniform().ln() * REST_MS) as u64
    }

    /// How well someone does in one race. A leaver does worse than anyone who stays.
    fn performance(&mut self, skill: f64) -> f64 {
        if self.uniform() < LEAVING { self.uniform() - 1e6 } else { skill + self.form() }
    }

    /// Luck in one race. With Gumbel noise of this scale, any two racers place by Elo's formula.
    fn form(&mut self) -> f64 {
        -(-self.uniform().ln()).ln() * 400.0 / std::f64::consts::LN_10
    }
}
