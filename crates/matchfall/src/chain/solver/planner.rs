//! Finds the plans of a graph that the hand can pay for.
//!
//! From the bottom up, it keeps for each goal the ways to meet it that no other beats in price, in number of
//! balls, and in the balls of each *tracked* colour. If they are too many, it keeps those that spend most as
//! a *guide* does on the same stretch. That finds plans quickly, but can prove nothing.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::bill::{BALLS, Bill, COLOUR_LANES, PRICE};
use super::graph::{Graph, NODES_PER_JOB, NOTHING, Node, ROOT};
use super::plan::Plan;
use super::prices::Cost;
use super::table::Table;
use crate::Limit;
use crate::budget_tracker::{BudgetTracker, ChargeWork};
use crate::chain::position::{Colour, Position};

pub struct Request<'a> {
    pub position: &'a Position,
    pub table: &'a Table<'a>,
    pub graph: &'a Graph,
    pub tracked: &'a [Colour],
    /// The most balls in a plan.
    pub max_moves: usize,
    /// The most ways to keep for a goal.
    pub width: usize,
    /// Plans with shares that sum to one.
    pub guide: &'a [(f64, Plan)],
}

pub struct Found {
    /// Those of the fewest balls first.
    pub plans: Vec<Plan>,
    /// Whether no way was dropped for the width.
    pub is_complete: bool,
}

/// More plans are a better chance of one that overdraws no colour, but each takes time to read.
const MAX_PLANS: usize = 32;

const WORK_PER_PAIR: usize = 30;

/// A node with about this much work is a job of its own.
const WORK_PER_JOB: usize = 5000;

impl Request<'_> {
    pub fn run(&self, tracker: &mut BudgetTracker) -> Result<Found, Limit> {
        match COLOUR_LANES + self.tracked.len() {
            ..=8 => Planner::<8>::new(self).run(tracker),
            9..=16 => Planner::<16>::new(self).run(tracker),
            17..=32 => Planner::<32>::new(self).run(tracker),
            _ => Planner::<64>::new(self).run(tracker),
        }
    }
}

/// A way to meet a node's goal, with the ways through the gap and the rest of its choice.
#[derive(Clone, Copy)]
struct Way<const LANES: usize> {
    bill: Bill<LANES>,
    node: u32,
    parts: [u32; 2],
}

struct Planner<'a, const LANES: usize> {
    request: &'a Request<'a>,
    /// For one ball of each colour.
    bills: Vec<Bill<LANES>>,
    limit: Bill<LANES>,
    /// What the guide spends before each item.
    guide: Vec<[f32; LANES]>,
    ways: Vec<Way<LANES>>,
    /// Each node's ways, by rising price.
    ways_of: Vec<Range<u32>>,
}

/// The ways of the nodes of one job.
#[derive(Default)]
struct Batch<const LANES: usize> {
    ways: Vec<Way<LANES>>,
    is_cut: bool,
}

impl<'a, const LANES: usize> Planner<'a, LANES> {
    fn new(request: &'a Request<'a>) -> Self {
        let (hand, mut limit) = (&request.position.hand, Bill::FREE);
        let mut bills = vec![Bill::FREE; hand.len().max(1)];
        for (colour, bill) in (0..).zip(&mut bills) {
            (bill.0[PRICE], bill.0[BALLS]) = (request.table.prices.of(colour), 1);
        }
        limit.0[BALLS] = request.max_moves as Cost;
        for (lane, &colour) in (COLOUR_LANES..).zip(request.tracked) {
            bills[usize::from(colour)].0[lane] = 1;
            limit.0[lane] = hand[usize::from(colour)].try_into().unwrap_or(Cost::MAX);
        }
        let mut guide = vec![[0.0; LANES]];
        for item in 0..request.table.items.list.len() {
            let mut spent = guide[item];
            for (share, plan) in request.guide {
                let part = plan.parts[item];
                let bill = bills[usize::from(part.colour.unwrap_or_default())];
                let balls = *share as f32 * f32::from(part.spent);
                (BALLS..LANES).for_each(|lane| spent[lane] += balls * f32::from(bill.0[lane]));
            }
            guide.push(spent);
        }
        let mut ways_of = vec![0..0; request.graph.nodes.len()];
        ways_of[NOTHING as usize] = 0..1;
        let ways = vec![Way { bill: Bill::FREE, node: NOTHING, parts: [0; 2] }];
        Self { request, bills, limit, guide, ways, ways_of }
    }

    fn run(mut self, tracker: &mut BudgetTracker) -> Result<Found, Limit> {
        let (graph, mut is_complete) = (self.request.graph, true);
        for level in graph.levels.iter().rev() {
            let pairs: usize = graph.nodes[level.clone()].iter().map(|node| self.pairs(node)).sum();
            let work = pairs.saturating_mul(WORK_PER_PAIR);
            // The list of ways may double, and the level's own are held twice on their way into it.
            let ways =
                2 * self.ways.capacity() + 4 * pairs.min(level.len().saturating_mul(self.request.width));
            tracker.fits(graph.bytes + size_of_val(&self.ways_of[..]) + ways * size_of::<Way<LANES>>())?;

            let size = if work > level.len() * WORK_PER_JOB { 1 } else { NODES_PER_JOB };
            let mut batches: Vec<Batch<LANES>> =
                level.clone().step_by(size).map(|_| Batch::default()).collect();
            tracker.share(level.clone().step_by(size).zip(&mut batches), work, |(first, batch), tick| {
                let mut seen = FxHashSet::default();
                (first..level.end.min(first + size))
                    .try_for_each(|node| self.meet(node, batch, &mut seen, tick))
            })?;
            for batch in batches {
                is_complete &= !batch.is_cut;
                for ways in batch.ways.chunk_by(|a, b| a.node == b.node) {
                    let first = self.ways.len() as u32;
                    self.ways_of[ways[0].node as usize] = first..first + ways.len() as u32;
                    self.ways.extend_from_slice(ways);
                }
            }
        }

        let mut best: Vec<u32> = self.ways_of[ROOT as usize].clone().collect();
        best.sort_by_key(|&way| self.ways[way as usize].bill.0[BALLS]);
        let read = |way| {
            let goal = |way: u32| graph.nodes[self.ways[way as usize].node as usize].goal;
            let parts = |way: u32| self.ways[way as usize].parts.map(|part| (part != 0).then_some(part));
            Plan::read(self.request.table.items, way, goal, parts)
        };
        Ok(Found { plans: best.into_iter().take(MAX_PLANS).map(read).collect(), is_complete })
    }

    /// The most ways that a node's choices can give.
    fn pairs(&self, node: &Node) -> usize {
        let edges = &self.request.graph.edges[node.edges.start as usize..node.edges.end as usize];
        let count = |part: u32| self.ways_of[part as usize].len();
        edges
            .iter()
            .map(|edge| count(edge.parts[0]).saturating_mul(count(edge.parts[1])))
            .fold(0, usize::saturating_add)
    }

    /// Adds a node's ways to a batch.
    fn meet(
        &self,
        index: usize,
        batch: &mut Batch<LANES>,
        seen: &mut FxHashSet<Bill<LANES>>,
        tick: ChargeWork,
    ) -> Result<(), Limit> {
        let (graph, first) = (self.request.graph, batch.ways.len());
        let (node, mut limit) = (&graph.nodes[index], self.limit);
        limit.0[PRICE] = node.allowance;
        seen.clear();
        for edge in &graph.edges[node.edges.start as usize..node.edges.end as usize] {
            let own = (0..edge.balls).fold(Bill::FREE, |own, _| own + self.bills[usize::from(edge.colour)]);
            let [gaps, rests] = edge.parts.map(|part| self.ways_of[part as usize].clone());
            for gap in gaps {
                let so_far = own + self.ways[gap as usize].bill;
                for rest in rests.clone() {
                    let bill = so_far + self.ways[rest as usize].bill;
                    if bill.0[PRICE] > node.allowance {
                        break;
                    }
                    if bill.fits(&limit) && seen.insert(bill) {
                        batch.ways.push(Way { bill, node: index as u32, parts: [gap, rest] });
                    }
                }
                tick(rests.len() * WORK_PER_PAIR)?;
                // Thinned on the way, a node never holds many more ways than it will keep.
                if batch.ways.len() - first > 8 * self.request.width {
                    self.thin(node, batch, first, tick)?;
                    seen.clear();
                }
            }
        }
        self.thin(node, batch, first, tick)
    }

    /// Drops the ways from `first` on that others beat, and then any past the width.
    fn thin(
        &self,
        node: &Node,
        batch: &mut Batch<LANES>,
        first: usize,
        tick: ChargeWork,
    ) -> Result<(), Limit> {
        let ways = &mut batch.ways;
        // A way that beats another comes before it.
        ways[first..].sort_unstable_by_key(|way| way.bill.0);
        let mut kept = first;
        for next in first..ways.len() {
            let way = ways[next];
            if !ways[first..kept].iter().any(|better| better.bill.fits(&way.bill)) {
                ways[kept] = way;
                kept += 1;
            }
            tick(kept - first)?;
        }
        ways.truncate(kept);
        if kept - first > self.request.width {
            let [before, through] =
                [node.goal.start, node.goal.end].map(|item| &self.guide[usize::from(item)]);
            let distance = |way: &Way<LANES>| {
                let off = |lane: usize| f32::from(way.bill.0[lane]) - (through[lane] - before[lane]);
                (BALLS..LANES).map(|lane| off(lane) * off(lane)).sum::<f32>().to_bits()
            };
            ways[first..].sort_by_cached_key(distance);
            ways.truncate(first + self.request.width);
            ways[first..].sort_unstable_by_key(|way| way.bill.0);
            batch.is_cut = true;
        }
        Ok(())
    }
}
