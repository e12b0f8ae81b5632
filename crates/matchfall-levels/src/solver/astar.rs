//! The A* search, which proves that no win is shorter than some length.
//!
//! The *estimate* of a state is its depth plus its bound, and no win through the state is shorter than that. The states
//! wait in *buckets*, one for each estimate and depth, and the lowest bucket is expanded first.

use std::collections::BTreeMap;
use std::hint::black_box;

use matchfall::Limit;
use matchfall::internal::BudgetTracker;

use crate::model::place::Move;
use crate::solver::space::{Children, Expander, Query, Space};
use crate::solver::states::{self, Link, SHARDS, Shard, States};

const JOBS_PER_BATCH: usize = 64;
const WORK_PER_STORE: usize = 15;

/// The number of children whose slots are fetched from memory together.
const FETCH_WINDOW: usize = 64;

pub struct AStar<'a> {
    expander: Expander<'a>,
    states: States,
    /// The ids of the waiting states, by estimate and depth.
    buckets: BTreeMap<(u32, u32), Bucket>,
    /// The number of shortest wins to look for.
    wins_to_count: usize,
    /// The number of shortest wins that were found: at least `wins_to_count`, or all of them if there are fewer.
    pub wins: usize,
    /// The work of storing states.
    store_work: usize,
}

#[derive(Default)]
struct Bucket {
    ids: Vec<u32>,
    /// The number of states that are known to have no winning move.
    checked: usize,
    /// The number of states that have been expanded.
    expanded: usize,
}

/// A state that must wait in a bucket: its position among the children of a batch, its id and its bound.
type Stored = (u32, u32, u32);

impl<'a> AStar<'a> {
    pub fn new(space: &'a dyn Space, root: &[u64], bound: u32, wins_to_count: usize) -> Result<Self, Limit> {
        let mut states = States::new(space.words_per_state());
        let ids = Vec::from_iter(states.add(root, states::hash(root), Link::ROOT)?);
        let buckets = BTreeMap::from([((bound, 0), Bucket { ids, ..Bucket::default() })]);
        Ok(Self { expander: Expander::new(space), states, buckets, wins_to_count, wins: 0, store_work: 0 })
    }

    pub fn work(&self) -> usize {
        self.expander.work + self.store_work
    }

    pub fn bytes(&self) -> usize {
        self.states.bytes() + self.bucket_bytes()
    }

    fn bucket_bytes(&self) -> usize {
        self.buckets.values().map(|bucket| bucket.ids.capacity() * size_of::<u32>()).sum()
    }

    /// The fewest moves of any win that is still worth finding, or `None` if the search has ruled them all out.
    pub fn lower_bound(&self) -> Option<u32> {
        let next = |(&(estimate, _), bucket): (&(u32, u32), &Bucket)| {
            estimate + u32::from(bucket.checked == bucket.ids.len())
        };
        self.buckets.iter().take(2).map(next).min()
    }

    /// Expands one batch of states. Returns a shortest win, if it finds one of at most `max_length` moves.
    pub fn advance(
        &mut self,
        max_length: u32,
        tracker: &mut BudgetTracker,
    ) -> Result<Option<Vec<Move>>, Limit> {
        let Some(((estimate, depth), mut bucket)) = self.buckets.pop_first() else { return Ok(None) };
        let batch_size = JOBS_PER_BATCH * self.expander.states_per_job;
        // States that may be one move from a win are all tried for one before any child is stored. Where the bounds are
        // weak, those children would be more than all the other states together.
        let result = if estimate == depth + 1 && bucket.checked < bucket.ids.len() {
            let size = if self.wins_to_count > 1 { usize::MAX } else { batch_size };
            let ids = &bucket.ids[bucket.checked..];
            let ids = &ids[..ids.len().min(size)];
            self.find_win(ids, depth, tracker).inspect(|_| bucket.checked += ids.len())
        } else {
            let ids = &bucket.ids[bucket.expanded..bucket.ids.len().min(bucket.expanded + batch_size)];
            let query = Query { depth, max_bound: max_length - depth - 1, beam: None };
            let bytes = bucket.ids.capacity() * size_of::<u32>();
            let result = self.store_children(ids, estimate, query, bytes, tracker);
            result.map(|()| None).inspect(|_| bucket.expanded += ids.len())
        };
        if bucket.expanded < bucket.ids.len() {
            self.buckets.insert((estimate, depth), bucket);
        }
        result
    }

    /// Those of some states that have not been reached by a shorter way since they were put in a bucket.
    fn still_at(&self, depth: u32, ids: &[u32]) -> Vec<u32> {
        ids.iter().copied().filter(|&id| self.states.link(id).depth == depth).collect()
    }

    fn find_win(
        &mut self,
        ids: &[u32],
        depth: u32,
        tracker: &mut BudgetTracker,
    ) -> Result<Option<Vec<Move>>, Limit> {
        let mut first = None;
        for batch in ids.chunks(JOBS_PER_BATCH * self.expander.states_per_job) {
            let (ids, states) = (self.still_at(depth, batch), &self.states);
            let query = Query { depth, max_bound: 0, beam: None };
            for children in self.expander.run(&ids, |id| states.words(id), query, tracker)? {
                for &(parent, step) in &children.wins {
                    let parent = ids[children.first_parent + parent as usize];
                    first = first.or(Some((parent, step)));
                    self.wins += usize::from(states.link(parent).paths);
                }
            }
            if first.is_some() && self.wins >= self.wins_to_count {
                break;
            }
        }
        Ok(first.map(|(parent, step)| self.expander.moves_through(&self.states.path(parent), step)))
    }

    /// `other_bytes` is the memory of the bucket that the states come from.
    fn store_children(
        &mut self,
        ids: &[u32],
        estimate: u32,
        query: Query,
        other_bytes: usize,
        tracker: &mut BudgetTracker,
    ) -> Result<(), Limit> {
        if query.depth == Link::MAX_DEPTH {
            return Err(Limit::Memory);
        }
        let ids = self.still_at(query.depth, ids);
        let link = |&parent: &u32| Link { parent, depth: query.depth + 1, ..self.states.link(parent) };
        let links = Vec::from_iter(ids.iter().map(link));
        let other_bytes = other_bytes + self.bucket_bytes();
        let states = &self.states;
        let outputs = self.expander.run(&ids, |id| states.words(id), query, tracker)?;

        let mut counts = [0; SHARDS];
        for child in outputs.iter().flat_map(|children| &children.list) {
            counts[States::shard_of(child.hash)] += 1;
        }
        let table_bytes = states.shards.iter().zip(counts).map(|(shard, count)| shard.bytes_with(count));
        tracker.check_memory(
            other_bytes + table_bytes.chain(outputs.iter().map(Children::bytes)).sum::<usize>(),
        )?;

        // Each thread takes some shards, and stores the children that belong to them.
        let size = SHARDS.div_ceil(tracker.threads().min(16));
        let mut stored = vec![Vec::new(); SHARDS.div_ceil(size)];
        let work = counts.iter().sum::<usize>() * WORK_PER_STORE;
        let jobs = self.states.shards.chunks_mut(size).zip((0..).step_by(size)).zip(&mut stored);
        tracker.run_jobs(jobs, work, |((shards, first), stored), charge| {
            shards.iter_mut().zip(&counts[first..]).try_for_each(|(shard, &count)| shard.reserve(count))?;
            *stored = store(shards, first, outputs, &links);
            charge(work * shards.len() / SHARDS)
        })?;
        self.store_work += work;

        // Sorting restores the order of the children, which does not depend on the threads.
        let mut stored = stored.concat();
        stored.sort_by_key(|&(position, ..)| position);
        let mut by_estimate = Vec::<Vec<u32>>::new();
        for (_, id, bound) in stored {
            // A child's estimate is at least its parent's. A count of wins needs all the states in the order of depth.
            let bound = if self.wins_to_count > 1 { 1 } else { bound };
            let rise = (query.depth + 1 + bound).saturating_sub(estimate) as usize;
            by_estimate.resize_with(by_estimate.len().max(rise + 1), Vec::new);
            by_estimate[rise].push(id);
        }
        for (estimate, ids) in (estimate..).zip(by_estimate).filter(|(_, ids)| !ids.is_empty()) {
            self.buckets.entry((estimate, query.depth + 1)).or_default().ids.extend(ids);
        }
        Ok(())
    }
}

/// Adds the children that belong to some shards, the first of which has the number `first`. `links` has the link for
/// the children of each parent.
fn store(shards: &mut [Shard], first: usize, outputs: &[Children], links: &[Link]) -> Vec<Stored> {
    let mut stored = Vec::new();
    let mut position = 0;
    let mut own = Vec::new();
    for children in outputs.iter().filter(|children| !children.list.is_empty()) {
        let (list, words_per_state) = (&children.list, children.words.len() / children.list.len());
        let shard_of = |index: usize| States::shard_of(list[index].hash).wrapping_sub(first);
        own.resize(list.len(), 0);
        let mut count = 0;
        for index in 0..list.len() {
            own[count] = index;
            count += usize::from(shard_of(index) < shards.len());
        }
        for window in own[..count].chunks(FETCH_WINDOW) {
            // These reads do not depend on each other, so the processor waits for all of them at once.
            let touched = || window.iter().map(|&index| (&shards[shard_of(index)], list[index].hash));
            black_box(touched().fold(0, |sum, (shard, hash)| sum ^ shard.touch_slot(hash)));
            black_box(touched().fold(0, |sum, (shard, hash)| sum ^ shard.touch_record(hash)));
            for &index in window {
                let child = &list[index];
                let words = &children.words[index * words_per_state..][..words_per_state];
                let link = links[children.first_parent + child.parent as usize];
                if let Some(id) = shards[shard_of(index)].add(words, child.hash, link) {
                    stored.push((position + index as u32, id, child.bound));
                }
            }
        }
        position += list.len() as u32;
    }
    stored
}
