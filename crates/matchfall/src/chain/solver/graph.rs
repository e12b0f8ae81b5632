//! The goals and choices that some plan within an allowance uses. They are a tiny part of the table.
//!
//! A goal's allowance is the most that any choice above it leaves, if all else costs the least that it can.

use std::ops::{ControlFlow, Range};

use super::goal::{Choice, Goal, Plans};
use super::prices::Cost;
use super::repeats::Repeats;
use super::table::Table;
use crate::Limit;
use crate::budget_tracker::BudgetTracker;
use crate::chain::position::Colour;

/// The node that stands for a choice's missing gap or rest.
pub const NOTHING: u32 = 0;
pub const ROOT: u32 = 1;

/// The nodes that make one job for a thread.
pub const NODES_PER_JOB: usize = 32;

pub struct Node {
    pub goal: Goal,
    pub allowance: Cost,
    pub edges: Range<u32>,
}

/// A choice, with the nodes of its gap and its rest.
pub struct Edge {
    pub colour: Colour,
    pub balls: u8,
    pub parts: [u32; 2],
}

/// A node's choice, with what it allows its gap and its rest.
#[derive(Clone)]
struct Offer {
    node: u32,
    choice: Choice,
    allowances: [Cost; 2],
}

/// A goal that is yet to have a node, and the part of an edge that waits for it.
struct Call {
    goal: Goal,
    allowance: Cost,
    edge: u32,
    part: u8,
}

pub struct Graph {
    /// By falling level.
    pub nodes: Vec<Node>,
    pub edges: Vec<Edge>,
    /// The nodes of each level that has any.
    pub levels: Vec<Range<usize>>,
    /// With the table's.
    pub bytes: usize,
}

impl Graph {
    pub fn new(
        table: &Table,
        plans: Plans,
        allowance: Cost,
        tracker: &mut BudgetTracker,
    ) -> Result<Self, Limit> {
        let (root, repeats) = (Goal::root(table.items), Repeats::new(table.items));
        let nodes = [0, allowance].map(|allowance| Node { goal: root, allowance, edges: 0..0 }).into();
        let mut graph = Self { nodes, edges: Vec::new(), levels: Vec::new(), bytes: 0 };
        let mut calls: Vec<Vec<Call>> = (0..=root.level()).map(|_| Vec::new()).collect();
        let (mut first, mut waiting) = (ROOT as usize, 0);
        while let Some(level) = calls.pop() {
            waiting -= level.len();
            graph.answer(level);
            let level = first..graph.nodes.len();
            if level.is_empty() {
                continue;
            }
            first = level.end;
            let choices = graph.choices(level.clone(), table, plans, tracker)?;

            // Each list may be in the middle of doubling.
            let new = choices.iter().map(Vec::len).sum::<usize>();
            graph.bytes = table.bytes
                + graph.nodes.capacity() * size_of::<Node>()
                + graph.edges.capacity() * size_of::<Edge>();
            tracker.fits(
                2 * graph.bytes - table.bytes
                    + 2 * (waiting + 2 * new) * size_of::<Call>()
                    + 2 * new * size_of::<Offer>(),
            )?;
            for Offer { node, choice, allowances } in choices.into_iter().flatten() {
                let (node, edge) = (&mut graph.nodes[node as usize], graph.edges.len() as u32);
                node.edges = if node.edges.is_empty() { edge } else { node.edges.start }..edge + 1;
                graph.edges.push(Edge { colour: choice.colour, balls: choice.balls, parts: [NOTHING; 2] });
                for (part, goal) in (0..).zip([choice.gap, choice.rest]) {
                    let Some(goal) = goal else { continue };
                    let allowance = allowances[usize::from(part)];
                    calls[goal.level()].push(Call { goal: repeats.leftmost(goal), allowance, edge, part });
                    waiting += 1;
                }
            }
            graph.levels.push(level);
        }
        Ok(graph)
    }

    /// Makes one node for each goal that is called for.
    fn answer(&mut self, mut calls: Vec<Call>) {
        calls.sort_unstable_by_key(|call| call.goal.key());
        for calls in calls.chunk_by(|a, b| a.goal == b.goal) {
            let mut node = Node { goal: calls[0].goal, allowance: 0, edges: 0..0 };
            for call in calls {
                node.allowance = node.allowance.max(call.allowance);
                self.edges[call.edge as usize].parts[usize::from(call.part)] = self.nodes.len() as u32;
            }
            self.nodes.push(node);
        }
    }

    /// The choices of some nodes, in order, each with its node.
    fn choices(
        &self,
        level: Range<usize>,
        table: &Table,
        plans: Plans,
        tracker: &mut BudgetTracker,
    ) -> Result<Vec<Vec<Offer>>, Limit> {
        let work_per_node = 100 + 2 * self.nodes[level.start].goal.level();
        let mut found = vec![Vec::new(); level.len().div_ceil(NODES_PER_JOB)];
        let jobs = level.clone().step_by(NODES_PER_JOB).zip(&mut found);
        tracker.share(jobs, level.len() * work_per_node, |(first, found), tick| {
            let nodes = &self.nodes[first..level.end.min(first + NODES_PER_JOB)];
            for (index, node) in (first as u32..).zip(nodes) {
                _ = node.goal.choices(table, plans, node.allowance, |choice| {
                    let slack = node.allowance - choice.least;
                    let allowances = [choice.gap, choice.rest]
                        .map(|part| part.map_or(0, |goal| goal.bound(table) + slack));
                    found.push(Offer { node: index, choice, allowances });
                    ControlFlow::<()>::Continue(())
                });
            }
            tick(nodes.len() * work_per_node)
        })?;
        Ok(found)
    }
}
