//! Finds a cheapest plan that the hand can pay for, in every lane at once.
//!
//! It follows the table's recurrence from the top down, and keeps for each goal all the ways to meet it that
//! no other beats in every lane. The table prunes it: if a whole plan is to stay within some slack of the
//! table's bound, so must each of its parts.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::cost::Cost;
use super::plan::{Part, Plan};
use super::table::{Rank, Table};
use crate::Limit;
use crate::budget::Meter;
use crate::chain::position::{Colour, RUN};

/// Which plans count.
#[derive(Clone, Copy, PartialEq)]
pub enum Plans {
    /// All of them. Every solution has one, so the cheapest is a lower bound.
    All,
    /// Those in which no gap alternates. Each can be played, so the cheapest is an upper bound.
    Playable,
}

/// The colours of the groups so far in a gap. A gap that ends while `Alternating`, as `G C G` does between
/// walls of C, cannot be cleared: whichever group goes first, its neighbours meet.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Mix {
    Empty { wall: Colour },
    One { wall: Colour, other: Colour },
    Alternating { wall: Colour, other: Colour },
    Free,
}

impl Mix {
    fn then(self, colour: Colour) -> Self {
        match self {
            Self::Empty { wall } => Self::One { wall, other: colour },
            Self::One { wall, other } | Self::Alternating { wall, other }
                if colour == wall || colour == other =>
            {
                Self::Alternating { wall, other }
            }
            _ => Self::Free,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Start {
    Between { item: u32 },
    After { member: u32, rank: Rank },
}

/// To clear everything from `start` up to the item `end`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Goal {
    start: Start,
    end: u32,
    mix: Mix,
}

/// One choice toward a goal: a price, perhaps a gap to clear, and what is left.
#[derive(Clone, Copy)]
struct Choice<const LANES: usize> {
    price: Cost<LANES>,
    gap: Option<Goal>,
    rest: Goal,
}

/// A way to meet a goal, with the indexes of the ways that meet its choice's goals.
#[derive(Clone, Copy)]
struct Way<const LANES: usize> {
    cost: Cost<LANES>,
    start: Start,
    gap: Option<u32>,
    rest: Option<u32>,
}

/// A goal being worked on. Its choices and ways are the tops of two stacks, since a long board would
/// overflow the call stack.
struct Frame<const LANES: usize> {
    goal: Goal,
    bound: Cost<LANES>,
    allowance: Cost<LANES>,
    choices_from: usize,
    ways_from: usize,
}

/// The cheapest plan of at most `max_total` balls.
pub fn cheapest<const LANES: usize>(
    table: &Table<LANES>,
    plans: Plans,
    max_total: usize,
    meter: &mut Meter,
) -> Result<Option<Plan>, Limit> {
    let root = Goal { start: Start::Between { item: 0 }, end: table.items.list.len() as u32, mix: Mix::Free };
    let allowance = table.prices.hand.with_total(max_total);
    let capacity = 2 * table.items.list.len();
    let mut planner = Planner {
        table,
        plans,
        slack: allowance.minus(table.between(0, root.end as usize)),
        met: FxHashMap::with_capacity_and_hasher(capacity, Default::default()),
        ways: Vec::with_capacity(capacity),
        frames: Vec::with_capacity(capacity),
        open_choices: Vec::with_capacity(capacity),
        open_ways: Vec::new(),
    };
    planner.meet(root, meter)?;
    let best = planner.met[&root].clone().min_by_key(|&way| planner.ways[way as usize].cost.total());
    Ok(best.map(|way| planner.plan(way)))
}

struct Planner<'a, const LANES: usize> {
    table: &'a Table<'a, LANES>,
    plans: Plans,
    slack: Cost<LANES>,
    /// The indexes of the ways for each goal that is done.
    met: FxHashMap<Goal, Range<u32>>,
    ways: Vec<Way<LANES>>,
    frames: Vec<Frame<LANES>>,
    open_choices: Vec<Choice<LANES>>,
    open_ways: Vec<Way<LANES>>,
}

impl<const LANES: usize> Planner<'_, LANES> {
    fn bound(&self, goal: Goal) -> Cost<LANES> {
        match goal.start {
            Start::Between { item } => self.table.between(item as usize, goal.end as usize),
            Start::After { member, rank } => self.table.after(member as usize, rank, goal.end as usize),
        }
    }

    fn meet(&mut self, root: Goal, meter: &mut Meter) -> Result<(), Limit> {
        self.open(root, meter)?;
        while let Some(frame) = self.frames.last() {
            let is_perfect =
                self.open_ways[frame.ways_from..].first().is_some_and(|way| way.cost == frame.bound);
            let Some(&choice) = self.open_choices[frame.choices_from..].last().filter(|_| !is_perfect) else {
                self.close();
                continue;
            };
            let gaps = match choice.gap.map(|gap| self.met.get(&gap).ok_or(gap)) {
                Some(Err(gap)) => {
                    self.open(gap, meter)?;
                    continue;
                }
                Some(Ok(ways)) => Some(ways.clone()),
                None => None,
            };
            match self.met.get(&choice.rest).cloned() {
                None if gaps.as_ref().is_none_or(|ways| !ways.is_empty()) => self.open(choice.rest, meter)?,
                rests => {
                    self.open_choices.pop();
                    match gaps {
                        Some(mut gaps) => {
                            gaps.try_for_each(|gap| self.combine(choice, Some(gap), rests.clone(), meter))?
                        }
                        None => self.combine(choice, None, rests, meter)?,
                    }
                }
            }
        }
        Ok(())
    }

    /// Starts on a goal, with the choices that the table does not rule out.
    fn open(&mut self, goal: Goal, meter: &mut Meter) -> Result<(), Limit> {
        const WORK_PER_GOAL: usize = 200;
        // Each collection may be in the middle of doubling.
        let bytes = self.met.capacity() * (size_of::<(Goal, Range<u32>)>() + 4) * 3
            + self.ways.capacity() * size_of::<Way<LANES>>() * 2
            + self.open_choices.capacity() * size_of::<Choice<LANES>>() * 2;
        meter.fits(self.table.bytes() + bytes)?;
        meter.spend(WORK_PER_GOAL + self.table.items.list.len())?;

        let bound = self.bound(goal);
        let allowance = (bound + self.slack).min(self.table.prices.hand);
        let choices_from = self.open_choices.len();
        self.frames.push(Frame { goal, bound, allowance, choices_from, ways_from: self.open_ways.len() });
        match goal.start {
            Start::Between { item } if item < goal.end => self.offer_groups(goal, item as usize, allowance),
            Start::Between { .. } if matches!(goal.mix, Mix::Alternating { .. }) => {}
            Start::Between { .. } => {
                self.open_ways.push(Way { cost: Cost::FREE, start: goal.start, gap: None, rest: None })
            }
            Start::After { member, rank } => self.offer_steps(goal, member as usize, rank, allowance),
        }
        // Choices are taken from the top, and the nearest follower makes the plainest plan.
        self.open_choices[choices_from..].reverse();
        Ok(())
    }

    fn offer(&mut self, allowance: Cost<LANES>, price: Cost<LANES>, gap: Option<Goal>, rest: Goal) {
        let least = price + gap.map_or(Cost::FREE, |gap| self.bound(gap)) + self.bound(rest);
        if least.fits(allowance) {
            self.open_choices.push(Choice { price, gap, rest });
        }
    }

    fn offer_groups(&mut self, goal: Goal, item: usize, allowance: Cost<LANES>) {
        for index in self.table.items.members_at(item) {
            let member = self.table.items.members[index];
            let start = Start::After { member: index as u32, rank: Rank::First };
            self.offer(
                allowance,
                self.table.own(member),
                None,
                Goal { start, mix: goal.mix.then(member.colour), ..goal },
            );
        }
    }

    fn offer_steps(&mut self, goal: Goal, index: usize, rank: Rank, allowance: Cost<LANES>) {
        let (table, member) = (self.table, self.table.items.members[index]);
        let next = Start::Between { item: member.item + 1 };
        self.offer(allowance, table.padding(member, rank), None, Goal { start: next, ..goal });
        let (rank, rank_in_pair) = match rank {
            Rank::First => (Rank::Second, Rank::Second),
            Rank::Second => (Rank::Third, Rank::Last),
            Rank::Third => (Rank::Last, Rank::Last),
            Rank::Last => return,
        };
        let mix = if self.plans == Plans::Playable { Mix::Empty { wall: member.colour } } else { Mix::Free };
        for (index, follower) in
            table.items.followers(index).take_while(|(_, follower)| follower.item < goal.end)
        {
            let after = |rank| Goal { start: Start::After { member: index as u32, rank }, ..goal };
            if table.items.are_pair(member, follower) {
                self.offer(allowance, Cost::FREE, None, after(rank_in_pair));
            }
            self.offer(
                allowance,
                table.own(follower),
                Some(Goal { start: next, end: follower.item, mix }),
                after(rank),
            );
        }
    }

    /// Adds to the open goal the ways that a choice gives with one way through its gap.
    fn combine(
        &mut self,
        choice: Choice<LANES>,
        gap: Option<u32>,
        rests: Option<Range<u32>>,
        meter: &mut Meter,
    ) -> Result<(), Limit> {
        let (Some(frame), Some(rests)) = (self.frames.last(), rests) else { return Ok(()) };
        meter.spend(2 * rests.len() * (1 + self.open_ways.len() - frame.ways_from))?;
        let so_far = choice.price + gap.map_or(Cost::FREE, |gap| self.ways[gap as usize].cost);
        for rest in rests {
            let cost = so_far + self.ways[rest as usize].cost;
            if cost.fits(frame.allowance)
                && !self.open_ways[frame.ways_from..].iter().any(|way| way.cost.fits(cost))
            {
                self.open_ways.extract_if(frame.ways_from.., |way| cost.fits(way.cost)).for_each(drop);
                self.open_ways.push(Way { cost, start: frame.goal.start, gap, rest: Some(rest) });
            }
        }
        Ok(())
    }

    fn close(&mut self) {
        let Some(frame) = self.frames.pop() else { return };
        let first = self.ways.len() as u32;
        self.ways.extend(self.open_ways.drain(frame.ways_from..));
        self.open_choices.truncate(frame.choices_from);
        self.met.insert(frame.goal, first..self.ways.len() as u32);
    }

    fn plan(&self, root: u32) -> Plan {
        let members = &self.table.items.members;
        let mut parts = vec![Part::default(); self.table.items.list.len()];
        let mut pending = vec![root];
        while let Some(way) = pending.pop().map(|way| &self.ways[way as usize]) {
            pending.extend(way.gap.into_iter().chain(way.rest));
            let (Start::After { member, rank }, Some(rest)) = (way.start, way.rest) else { continue };
            let member = members[member as usize];
            let (next, padding) = match self.ways[rest as usize].start {
                Start::After { member: next, .. } => (Some(members[next as usize].item), 0),
                Start::Between { .. } => (None, RUN.saturating_sub(rank as usize + 1) as u8),
            };
            parts[member.item as usize] =
                Part { colour: Some(member.colour), next, spent: u8::from(member.from_hand) + padding };
        }
        Plan { parts }
    }
}
