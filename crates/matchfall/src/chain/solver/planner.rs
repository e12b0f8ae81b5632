//! Searches a graph for the plans that the hand can pay for.
//!
//! `docs/reference/zuma-proof.md` explains the terms *stretch*, *gap* and *allowance*, and `mod.rs` lists all the
//! terms. Note that the *cost* of a plan is not its number of balls: it is the sum of their prices, and scarce
//! colours have higher prices. The cost must be within the allowance, and the number of balls is the number of moves.
//!
//! The planner works from the smallest subproblems to the largest. A *partial plan* solves one subproblem. One partial
//! plan *dominates* another if it is no worse in cost, in number of balls, and in the balls of each *tracked* colour.
//! For each subproblem, the planner keeps the partial plans that no other dominates (the Pareto front).
//!
//! The *guide* is the weighted average of plans that `price_search` found. It estimates how many balls of each colour
//! a good plan spends on each stretch. If the front is larger than the beam width, the planner keeps the partial plans
//! that are closest to this estimate. This finds plans quickly, but cannot prove that none exist.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::cost::Cost;
use super::graph::{EMPTY_NODE, Graph, NODES_PER_JOB, Node, ROOT_NODE};
use super::plan::{Plan, WeightedPlan};
use super::spend_vector::{BALLS_LANE, COST_LANE, FIRST_COLOUR_LANE, SpendVector};
use super::table::CostTable;
use crate::budget::Limit;
use crate::budget_tracker::{BudgetTracker, ChargeWork};
use crate::chain::position::{ColourIndex, Position};

/// The input of one run of the planner.
pub struct PlanQuery<'a> {
    pub position: &'a Position,
    pub table: &'a CostTable<'a>,
    pub graph: &'a Graph,
    /// The colours whose balls are counted. The plans found may overspend other colours.
    pub tracked_colours: &'a [ColourIndex],
    /// The most balls that a plan may spend.
    pub max_moves: usize,
    /// The most partial plans to keep per subproblem.
    pub beam_width: usize,
    /// The plans whose weighted average is the guide. They are the optimum of the linear program, and their weights
    /// sum to one.
    pub guide: &'a [WeightedPlan],
}

pub struct FoundPlans {
    /// The plans, sorted by number of balls, fewest first.
    pub plans: Vec<Plan>,
    /// Whether no partial plan was dropped because of the beam width.
    pub is_exhaustive: bool,
}

/// Returning more plans makes it more likely that one overspends no colour, but each plan takes time to build.
const MAX_PLANS: usize = 32;

/// The work that is charged to the budget for combining a gap's partial plan with a remainder's partial plan.
const WORK_PER_COMBINATION: usize = 30;

/// A *job* is the nodes that a thread takes at one time, normally `NODES_PER_JOB` of them. If the average work per
/// node in a layer is above this limit, each job has only one node, so that the threads get equal amounts of work.
const MAX_WORK_PER_BATCHED_NODE: usize = 5000;

impl PlanQuery<'_> {
    /// Runs the planner with the narrowest spend vector that has a lane for each tracked colour.
    pub fn run(&self, tracker: &mut BudgetTracker) -> Result<FoundPlans, Limit> {
        match FIRST_COLOUR_LANE + self.tracked_colours.len() {
            ..=8 => Planner::<8>::new(self).run(tracker),
            9..=16 => Planner::<16>::new(self).run(tracker),
            17..=32 => Planner::<32>::new(self).run(tracker),
            _ => Planner::<64>::new(self).run(tracker),
        }
    }
}

/// A solution to the subproblem of one node.
#[derive(Clone, Copy)]
struct PartialPlan<const LANES: usize> {
    spend: SpendVector<LANES>,
    node: u32,
    /// The partial plans for the gap and for the remainder, as indexes into `Planner::partials`. Index 0 is the
    /// empty plan.
    children: [u32; 2],
}

struct Planner<'a, const LANES: usize> {
    query: &'a PlanQuery<'a>,
    /// For each colour, the spend vector of one ball.
    spend_per_ball: Vec<SpendVector<LANES>>,
    /// The most that a plan may spend. The cost lane is set separately for each node.
    max_spend: SpendVector<LANES>,
    /// Prefix sums: what the guide spends on all the items before each item.
    guide_sums: Vec<[f32; LANES]>,
    /// The partial plans of all the nodes that are solved so far.
    partials: Vec<PartialPlan<LANES>>,
    /// Each node's range in `partials`. Within a range, the lowest cost comes first.
    partials_by_node: Vec<Range<u32>>,
}

/// The partial plans for the nodes of one job.
#[derive(Default)]
struct JobOutput<const LANES: usize> {
    partials: Vec<PartialPlan<LANES>>,
    /// Whether a partial plan was dropped because of the beam width.
    is_truncated: bool,
}

impl<'a, const LANES: usize> Planner<'a, LANES> {
    fn new(query: &'a PlanQuery<'a>) -> Self {
        let hand = &query.position.hand;
        let mut max_spend = SpendVector::ZERO;
        let mut spend_per_ball = vec![SpendVector::ZERO; hand.len().max(1)];
        for (colour, spend) in (0..).zip(&mut spend_per_ball) {
            spend.0[COST_LANE] = query.table.prices.price_of(colour);
            spend.0[BALLS_LANE] = 1;
        }
        max_spend.0[BALLS_LANE] = query.max_moves as Cost;
        for (lane, &colour) in (FIRST_COLOUR_LANE..).zip(query.tracked_colours) {
            spend_per_ball[usize::from(colour)].0[lane] = 1;
            max_spend.0[lane] = hand[usize::from(colour)].try_into().unwrap_or(Cost::MAX);
        }
        let mut guide_sums = vec![[0.0; LANES]];
        for item in 0..query.table.items.list.len() {
            let mut spent = guide_sums[item];
            for WeightedPlan { weight, plan } in query.guide {
                let role = plan.roles[item];
                let spend = spend_per_ball[usize::from(role.colour.unwrap_or_default())];
                let balls = *weight as f32 * f32::from(role.spent);
                for (total, &count) in spent.iter_mut().zip(&spend.0).skip(BALLS_LANE) {
                    *total += balls * f32::from(count);
                }
            }
            guide_sums.push(spent);
        }
        let mut partials_by_node = vec![0..0; query.graph.nodes.len()];
        partials_by_node[EMPTY_NODE as usize] = 0..1;
        let partials = vec![PartialPlan { spend: SpendVector::ZERO, node: EMPTY_NODE, children: [0; 2] }];
        Self { query, spend_per_ball, max_spend, guide_sums, partials, partials_by_node }
    }

    fn run(mut self, tracker: &mut BudgetTracker) -> Result<FoundPlans, Limit> {
        let graph = self.query.graph;
        let mut is_exhaustive = true;
        for layer in graph.layers.iter().rev() {
            let combinations: usize =
                graph.nodes[layer.clone()].iter().map(|node| self.count_combinations(node)).sum();
            let work = combinations.saturating_mul(WORK_PER_COMBINATION);
            // The list may double its capacity, and this layer's partial plans are stored twice while they are
            // copied into it.
            let max_partials = 2 * self.partials.capacity()
                + 4 * combinations.min(layer.len().saturating_mul(self.query.beam_width));
            tracker.check_memory(
                graph.bytes
                    + size_of_val(&self.partials_by_node[..])
                    + max_partials * size_of::<PartialPlan<LANES>>(),
            )?;

            let nodes_per_job =
                if work > layer.len() * MAX_WORK_PER_BATCHED_NODE { 1 } else { NODES_PER_JOB };
            let mut outputs: Vec<JobOutput<LANES>> =
                layer.clone().step_by(nodes_per_job).map(|_| JobOutput::default()).collect();
            let jobs = layer.clone().step_by(nodes_per_job).zip(&mut outputs);
            tracker.run_jobs(jobs, work, |(first, output), charge| {
                let mut seen = FxHashSet::default();
                for node in first..layer.end.min(first + nodes_per_job) {
                    self.solve_node(node, output, &mut seen, charge)?;
                }
                Ok(())
            })?;
            for output in outputs {
                is_exhaustive &= !output.is_truncated;
                for partials in output.partials.chunk_by(|a, b| a.node == b.node) {
                    let first = self.partials.len() as u32;
                    self.partials_by_node[partials[0].node as usize] = first..first + partials.len() as u32;
                    self.partials.extend_from_slice(partials);
                }
            }
        }

        let mut best: Vec<u32> = self.partials_by_node[ROOT_NODE as usize].clone().collect();
        best.sort_by_key(|&partial| self.partials[partial as usize].spend.0[BALLS_LANE]);
        let build_plan = |partial| {
            let subproblem_of =
                |partial: u32| graph.nodes[self.partials[partial as usize].node as usize].subproblem;
            let children = |partial: u32| {
                self.partials[partial as usize].children.map(|child| (child != 0).then_some(child))
            };
            Plan::from_tree(self.query.table.items, partial, subproblem_of, children)
        };
        Ok(FoundPlans { plans: best.into_iter().take(MAX_PLANS).map(build_plan).collect(), is_exhaustive })
    }

    /// An upper bound on the number of partial plans that the choices of `node` can give.
    fn count_combinations(&self, node: &Node) -> usize {
        let edges = &self.query.graph.edges[node.edges.start as usize..node.edges.end as usize];
        let count = |child: u32| self.partials_by_node[child as usize].len();
        edges
            .iter()
            .map(|edge| count(edge.children[0]).saturating_mul(count(edge.children[1])))
            .fold(0, usize::saturating_add)
    }

    /// Appends the partial plans of the node at `index` to `output`. `seen` is scratch space for finding
    /// duplicates.
    fn solve_node(
        &self,
        index: usize,
        output: &mut JobOutput<LANES>,
        seen: &mut FxHashSet<SpendVector<LANES>>,
        charge: ChargeWork,
    ) -> Result<(), Limit> {
        let graph = self.query.graph;
        let first = output.partials.len();
        let node = &graph.nodes[index];
        let mut max_spend = self.max_spend;
        max_spend.0[COST_LANE] = node.allowance;
        seen.clear();
        for edge in &graph.edges[node.edges.start as usize..node.edges.end as usize] {
            let edge_spend = (0..edge.balls).fold(SpendVector::ZERO, |edge_spend, _| {
                edge_spend + self.spend_per_ball[usize::from(edge.colour)]
            });
            let [gaps, remainders] = edge.children.map(|child| self.partials_by_node[child as usize].clone());
            for gap in gaps {
                let with_gap = edge_spend + self.partials[gap as usize].spend;
                for remainder in remainders.clone() {
                    let spend = with_gap + self.partials[remainder as usize].spend;
                    if spend.0[COST_LANE] > node.allowance {
                        // The remainders are sorted by cost, so the later ones cost too much as well.
                        break;
                    }
                    if spend.is_within(&max_spend) && seen.insert(spend) {
                        output.partials.push(PartialPlan {
                            spend,
                            node: index as u32,
                            children: [gap, remainder],
                        });
                    }
                }
                charge(remainders.len() * WORK_PER_COMBINATION)?;
                // Pruning during the loop keeps a node from holding many more partial plans than it will keep.
                if output.partials.len() - first > 8 * self.query.beam_width {
                    self.prune(node, output, first, charge)?;
                    seen.clear();
                }
            }
        }
        self.prune(node, output, first, charge)
    }

    /// Prunes the partial plans of `node`, which start at index `first` of the output. Drops the dominated plans,
    /// and then those that do not fit the beam width.
    fn prune(
        &self,
        node: &Node,
        output: &mut JobOutput<LANES>,
        first: usize,
        charge: ChargeWork,
    ) -> Result<(), Limit> {
        let partials = &mut output.partials;
        // After sorting, each partial plan comes before all the plans that it dominates.
        partials[first..].sort_unstable_by_key(|partial| partial.spend.0);
        let mut kept = first;
        for next in first..partials.len() {
            let partial = partials[next];
            if !partials[first..kept].iter().any(|better| better.spend.is_within(&partial.spend)) {
                partials[kept] = partial;
                kept += 1;
            }
            charge(kept - first)?;
        }
        partials.truncate(kept);
        if kept - first > self.query.beam_width {
            let [at_start, at_end] =
                [node.subproblem.start, node.subproblem.end].map(|item| &self.guide_sums[usize::from(item)]);
            // The squared distance from the guide. Floats cannot be sort keys, but the bits of floats that are not
            // negative have the same order as their values.
            let distance = |partial: &PartialPlan<LANES>| {
                let difference =
                    |lane: usize| f32::from(partial.spend.0[lane]) - (at_end[lane] - at_start[lane]);
                (BALLS_LANE..LANES).map(|lane| difference(lane) * difference(lane)).sum::<f32>().to_bits()
            };
            partials[first..].sort_by_cached_key(distance);
            partials.truncate(first + self.query.beam_width);
            partials[first..].sort_unstable_by_key(|partial| partial.spend.0);
            output.is_truncated = true;
        }
        Ok(())
    }
}
