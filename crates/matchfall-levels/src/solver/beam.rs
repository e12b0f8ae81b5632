//! A beam search, which keeps only the most promising states after each move. It finds long wins, but proves nothing.

use matchfall::Limit;
use matchfall::internal::BudgetTracker;

use crate::model::place::Move;
use crate::solver::space::{Child, Children, Expander, Query, Rating};
use crate::solver::states::{self, Link, States};

const WORK_PER_CANDIDATE: usize = 25;

/// What it costs a child when the number of similar children before it doubles.
const CROWDING_COST: i64 = 2 * Rating::MOVE;

/// The number of counters for similar children. Two kinds of child may share one, which does no harm.
const MAX_CROWDS: usize = 1 << 16;

/// One beam search.
pub struct Beam {
    /// The number of states that it keeps after each move.
    pub width: usize,
    /// The length of the longest win that it looks for.
    pub max_length: u32,
    /// The memory that the caller already uses.
    pub bytes_in_use: usize,
}

/// A child that the beam may keep. The best sorts first, and the hash puts equal ranks in a random order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    rank: i64,
    hash: u16,
    /// The position of the child in the output of its job.
    index: u16,
    job: u32,
}

impl Beam {
    /// Returns a win, if the search finds one.
    pub fn run(
        &self,
        expander: &mut Expander,
        root: &[u64],
        tracker: &mut BudgetTracker,
    ) -> Result<Option<Vec<Move>>, Limit> {
        let words_per_state = root.len();
        let bytes_per_child = size_of::<Child>() + size_of_val(root) + size_of::<Candidate>();
        let mut states = States::new(words_per_state);
        let mut layer = Vec::from_iter(states.add(root, states::hash(root), Link::ROOT)?);
        let mut moves_per_state = expander.space.moves_per_state();
        let mut candidates = Vec::new();
        for depth in 0..self.max_length {
            // The lists of children have spare capacity.
            let child_bytes = 2 * layer.len() * moves_per_state * bytes_per_child;
            tracker.check_memory(self.bytes_in_use + states.bytes() + child_bytes)?;
            let query = Query {
                depth,
                max_bound: self.max_length - depth - 1,
                beam: Some(self.width.ilog2() as usize),
            };
            let outputs = expander.run(&layer, |id| states.words(id), query, tracker)?;
            let parent_id = |children: &Children, parent: u32| layer[children.first_parent + parent as usize];
            let win = outputs.iter().find_map(|children| {
                children.wins.first().map(|&(parent, step)| (parent_id(children, parent), step))
            });
            if let Some((parent, step)) = win {
                return Ok(Some(expander.moves_through(&states.path(parent), step)));
            }

            self.list_candidates(outputs, &mut candidates);
            let mut next = Vec::new();
            let mut rest = &mut candidates[..];
            // Some candidates are duplicates, so it takes several turns to fill the beam. Nothing needs a full sort.
            while !rest.is_empty() && next.len() < self.width {
                let count = (self.width - next.len()).max(self.width / 4).min(rest.len());
                rest.select_nth_unstable(count - 1);
                let (best, others) = rest.split_at_mut(count);
                best.sort_unstable_by_key(|candidate| (candidate.job, candidate.index));
                for &mut Candidate { job, index, .. } in best {
                    let (children, index) = (&outputs[job as usize], usize::from(index));
                    let child = &children.list[index];
                    let link = Link { parent: parent_id(children, child.parent), depth: depth + 1, paths: 1 };
                    let words = &children.words[index * words_per_state..][..words_per_state];
                    next.extend(states.add(words, child.hash, link)?);
                    tracker.spend(WORK_PER_CANDIDATE)?;
                }
                rest = others;
            }
            expander.work += WORK_PER_CANDIDATE * candidates.len();
            moves_per_state = candidates.len().div_ceil(layer.len());
            layer = next;
            if layer.is_empty() {
                break;
            }
        }
        Ok(None)
    }

    /// Ranks the children by their costs. A child ranks lower the more children of its class and cost came before it.
    fn list_candidates(&self, outputs: &[Children], candidates: &mut Vec<Candidate>) {
        let mut crowds = vec![0_u32; (8 * self.width).next_power_of_two().min(MAX_CROWDS)];
        let mask = crowds.len() - 1;
        candidates.clear();
        for (job, children) in (0..).zip(outputs) {
            for (index, &Child { rating, hash, .. }) in (0..=u16::MAX).zip(&children.list) {
                let crowd = &mut crowds[states::hash(&[rating.class, rating.cost as u64]) as usize & mask];
                *crowd += 1;
                // The bits of a floating-point number are roughly its logarithm. These are in sixteenths.
                let doublings = i64::from(((*crowd as f32).to_bits() - 1_f32.to_bits()) >> 19);
                let rank = rating.cost + CROWDING_COST * doublings / 16;
                candidates.push(Candidate { rank, hash: (hash >> 8) as u16, index, job });
            }
        }
    }
}
