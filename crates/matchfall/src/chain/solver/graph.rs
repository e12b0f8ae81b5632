//! The graph of the subproblems and choices that some plan within an allowance uses. It is a tiny part of the
//! table.
//!
//! Each node has its own allowance: the most that the subproblem can cost in such a plan, if the rest of the plan
//! is as cheap as possible. A *layer* holds the nodes whose subproblems have the same size (`Subproblem::layer`).

use std::ops::{ControlFlow, Range};

use super::cost::Cost;
use super::repeats::Repeats;
use super::subproblem::{Choice, PlanFilter, Subproblem};
use super::table::CostTable;
use crate::budget::Limit;
use crate::budget_tracker::BudgetTracker;
use crate::chain::position::ColourIndex;

/// The index of a placeholder node, which is the child of a choice that has no gap or no remainder.
pub const EMPTY_NODE: u32 = 0;
/// The index of the node for the whole board.
pub const ROOT_NODE: u32 = 1;

/// The number of nodes in one job for a thread.
pub const NODES_PER_JOB: usize = 32;

pub struct Node {
    pub subproblem: Subproblem,
    pub allowance: Cost,
    /// The node's choices, as indexes into `Graph::edges`.
    pub edges: Range<u32>,
}

/// A [`Choice`] whose subproblems have been replaced by node indexes.
pub struct Edge {
    /// The colour of the hand balls that the choice spends.
    pub colour: ColourIndex,
    /// The number of those balls.
    pub balls: u8,
    /// The nodes of the gap and of the remainder.
    pub children: [u32; 2],
}

/// A choice of a node, before it becomes an edge.
#[derive(Clone)]
struct NodeChoice {
    node: u32,
    choice: Choice,
    /// The allowances of the gap and of the remainder.
    allowances: [Cost; 2],
}

/// A subproblem that an edge leads to, and that has no node yet.
struct PendingChild {
    subproblem: Subproblem,
    allowance: Cost,
    edge: u32,
    /// The index in the edge's `children` that will hold the node.
    child: u8,
}

pub struct Graph {
    /// The nodes, from the highest layer to the lowest.
    pub nodes: Vec<Node>,
    pub edges: Vec<Edge>,
    /// The range of nodes for each layer that has any.
    pub layers: Vec<Range<usize>>,
    /// The memory that the graph and its table use together.
    pub bytes: usize,
}

impl Graph {
    /// Builds the graph from the root down, one layer at a time.
    pub fn new(
        table: &CostTable,
        filter: PlanFilter,
        allowance: Cost,
        tracker: &mut BudgetTracker,
    ) -> Result<Self, Limit> {
        let root = Subproblem::root(table.items);
        let repeats = Repeats::new(table.items);
        // These are `EMPTY_NODE`, whose subproblem is never solved, and `ROOT_NODE`.
        let nodes = [0, allowance].map(|allowance| Node { subproblem: root, allowance, edges: 0..0 }).into();
        let mut graph = Self { nodes, edges: Vec::new(), layers: Vec::new(), bytes: 0 };
        // The subproblems that need nodes, indexed by layer.
        let mut pending: Vec<Vec<PendingChild>> = (0..=root.layer()).map(|_| Vec::new()).collect();
        let mut first_node = ROOT_NODE as usize;
        let mut pending_count = 0;
        while let Some(layer_pending) = pending.pop() {
            pending_count -= layer_pending.len();
            graph.add_nodes(layer_pending);
            let layer = first_node..graph.nodes.len();
            if layer.is_empty() {
                continue;
            }
            first_node = layer.end;
            let choices = graph.find_choices(layer.clone(), table, filter, tracker)?;

            // Each list is counted twice, because it may be about to double its capacity.
            let new_edges = choices.iter().map(Vec::len).sum::<usize>();
            graph.bytes = table.bytes
                + graph.nodes.capacity() * size_of::<Node>()
                + graph.edges.capacity() * size_of::<Edge>();
            tracker.check_memory(
                2 * graph.bytes - table.bytes
                    + 2 * (pending_count + 2 * new_edges) * size_of::<PendingChild>()
                    + 2 * new_edges * size_of::<NodeChoice>(),
            )?;
            for NodeChoice { node, choice, allowances } in choices.into_iter().flatten() {
                let node = &mut graph.nodes[node as usize];
                let edge = graph.edges.len() as u32;
                node.edges = if node.edges.is_empty() { edge } else { node.edges.start }..edge + 1;
                graph.edges.push(Edge {
                    colour: choice.colour,
                    balls: choice.balls,
                    children: [EMPTY_NODE; 2],
                });
                for (child, subproblem) in (0..).zip([choice.gap, choice.remainder]) {
                    let Some(subproblem) = subproblem else { continue };
                    let allowance = allowances[usize::from(child)];
                    pending[subproblem.layer()].push(PendingChild {
                        subproblem: repeats.leftmost(subproblem),
                        allowance,
                        edge,
                        child,
                    });
                    pending_count += 1;
                }
            }
            graph.layers.push(layer);
        }
        Ok(graph)
    }

    /// Adds one node for each distinct subproblem in `pending`, and links the edges to it.
    fn add_nodes(&mut self, mut pending: Vec<PendingChild>) {
        pending.sort_unstable_by_key(|entry| entry.subproblem.sort_key());
        for duplicates in pending.chunk_by(|a, b| a.subproblem == b.subproblem) {
            let mut node = Node { subproblem: duplicates[0].subproblem, allowance: 0, edges: 0..0 };
            for entry in duplicates {
                node.allowance = node.allowance.max(entry.allowance);
                self.edges[entry.edge as usize].children[usize::from(entry.child)] = self.nodes.len() as u32;
            }
            self.nodes.push(node);
        }
    }

    /// The choices of the nodes in `layer`, in node order, with one list per job.
    fn find_choices(
        &self,
        layer: Range<usize>,
        table: &CostTable,
        filter: PlanFilter,
        tracker: &mut BudgetTracker,
    ) -> Result<Vec<Vec<NodeChoice>>, Limit> {
        // A rough estimate: a fixed part, and a part that grows with the length of the stretch.
        let work_per_node = 100 + 2 * self.nodes[layer.start].subproblem.layer();
        let mut found = vec![Vec::new(); layer.len().div_ceil(NODES_PER_JOB)];
        let jobs = layer.clone().step_by(NODES_PER_JOB).zip(&mut found);
        tracker.run_jobs(jobs, layer.len() * work_per_node, |(first_node, found), charge| {
            let nodes = &self.nodes[first_node..layer.end.min(first_node + NODES_PER_JOB)];
            for (index, node) in (first_node as u32..).zip(nodes) {
                _ = node.subproblem.visit_choices(table, filter, node.allowance, |choice| {
                    // Either child may cost this much more than its minimum, if the other child is at its minimum.
                    let slack = node.allowance - choice.min_cost;
                    let allowances = [choice.gap, choice.remainder]
                        .map(|child| child.map_or(0, |subproblem| subproblem.min_cost(table) + slack));
                    found.push(NodeChoice { node: index, choice, allowances });
                    ControlFlow::<()>::Continue(())
                });
            }
            charge(nodes.len() * work_per_node)
        })?;
        Ok(found)
    }
}
