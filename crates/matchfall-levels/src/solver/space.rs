//! A level as the searches see it: packed states, and the moves between them.
//!
//! A *state* holds everything that decides a game's future, so two games with the same state are won by the same moves.
//! The *depth* of a state is its number of moves from the root, and its *bound* is a number of moves that every win
//! from it needs.

use matchfall::Limit;
use matchfall::internal::{BudgetTracker, ChargeWork};

use crate::engine::game::Game;
use crate::model::place::Move;
use crate::solver::bitboard;
use crate::solver::game_space::GameSpace;
use crate::solver::states;

/// A job is the work that one thread takes at a time. It has about this many moves.
const MOVES_PER_JOB: usize = 1024;

pub trait Space: Sync {
    fn words_per_state(&self) -> usize;

    /// The root's state and its bound, or `None` if the root can never be won.
    fn root(&self) -> Option<(Vec<u64>, u32)>;

    /// The number of legal moves at the root, as an estimate for any state.
    fn moves_per_state(&self) -> usize;

    /// The estimated work of one move.
    fn work_per_move(&self) -> usize;

    /// Plays each move of each state in `parents`, and adds the results to `children`. States that can never be won are
    /// left out.
    fn expand(
        &self,
        parents: &[u64],
        query: Query,
        children: &mut Children,
        charge: ChargeWork,
    ) -> Result<(), Limit>;
}

/// The fastest space that follows the rules of a game, which must be in progress.
pub fn for_game(root: &Game) -> Box<dyn Space + '_> {
    bitboard::space(root).unwrap_or_else(|| Box::new(GameSpace::new(root)))
}

/// Which children a search wants.
#[derive(Clone, Copy)]
pub struct Query {
    /// The depth of the parents.
    pub depth: u32,
    /// Children with a higher bound are left out. With 0, only the wins are left.
    pub max_bound: u32,
    /// If [`Child::rating`] is needed, the number of the beam search. A space may rate states differently for each.
    pub beam: Option<usize>,
}

/// A state that is one move after another.
#[derive(Clone, Copy)]
pub struct Child {
    /// The position of its parent among the parents of the job.
    pub parent: u32,
    pub step: Move,
    pub bound: u32,
    pub rating: Rating,
    pub hash: u64,
}

/// What guides a beam search. No proof depends on it.
#[derive(Clone, Copy, Default)]
pub struct Rating {
    /// An estimate of the effort that a win still needs, in which a move is about [`Rating::MOVE`]. Lower is better.
    pub cost: i64,
    /// A number that similar states share. A beam keeps states of many classes, since a whole class may be a dead end.
    pub class: u64,
}

impl Rating {
    pub const MOVE: i64 = 64;
}

/// The results of one job.
#[derive(Default)]
pub struct Children {
    /// The position of the job's first parent among the parents of all jobs.
    pub first_parent: usize,
    /// The children that are still in progress.
    pub list: Vec<Child>,
    /// Their states, in the same order.
    pub words: Vec<u64>,
    /// Each winning move, with the position of its parent.
    pub wins: Vec<(u32, Move)>,
    /// The work that the job did.
    pub work: usize,
}

impl Children {
    /// Adds a child, whose state `pack` appends to the words.
    #[inline(always)]
    pub fn push(
        &mut self,
        parent: u32,
        step: Move,
        bound: u32,
        rating: Rating,
        pack: impl FnOnce(&mut Vec<u64>),
    ) {
        let start = self.words.len();
        pack(&mut self.words);
        self.list.push(Child { parent, step, bound, rating, hash: states::hash(&self.words[start..]) });
    }

    pub fn bytes(&self) -> usize {
        self.list.capacity() * size_of::<Child>() + self.words.capacity() * size_of::<u64>()
    }
}

/// Expands many states, on all the threads of a budget. The results are in the order of the parents, so the number of
/// threads does not change any answer.
pub struct Expander<'a> {
    pub space: &'a dyn Space,
    pub states_per_job: usize,
    /// The outputs of the jobs. They are kept, so that their memory is used again.
    outputs: Vec<Children>,
    /// The total work so far.
    pub work: usize,
}

impl<'a> Expander<'a> {
    pub fn new(space: &'a dyn Space) -> Self {
        let states_per_job = (MOVES_PER_JOB / space.moves_per_state().max(8)).max(1);
        Self { space, states_per_job, outputs: Vec::new(), work: 0 }
    }

    /// Expands the states with these ids. `state_of` gives the words of one.
    pub fn run<'s>(
        &mut self,
        ids: &[u32],
        state_of: impl Fn(u32) -> &'s [u64] + Sync,
        query: Query,
        tracker: &mut BudgetTracker,
    ) -> Result<&[Children], Limit> {
        let (space, size) = (self.space, self.states_per_job);
        let count = ids.len().div_ceil(size);
        self.outputs.resize_with(self.outputs.len().max(count), Children::default);
        let jobs = ids.chunks(size).enumerate().zip(&mut self.outputs);
        let work = ids.len() * space.moves_per_state() * space.work_per_move();
        tracker.run_jobs(jobs, work, |((index, ids), output), charge| {
            // The job writes to a value of its own, so that two threads never share a cache line.
            let mut children = Children { first_parent: index * size, work: 0, ..std::mem::take(output) };
            children.list.clear();
            children.words.clear();
            children.wins.clear();
            let mut parents = Vec::with_capacity(ids.len() * space.words_per_state());
            ids.iter().flat_map(|&id| state_of(id)).for_each(|&word| parents.push(word));
            space.expand(&parents, query, &mut children, charge)?;
            *output = children;
            Ok(())
        })?;
        self.work += self.outputs[..count].iter().map(|children| children.work).sum::<usize>();
        Ok(&self.outputs[..count])
    }

    /// The moves that lead through some states, which begin with the root's, and then the winning move.
    pub fn moves_through<'s>(&self, path: &[&'s [u64]], last: Move) -> Vec<Move> {
        let step = |(depth, pair): (u32, &[&'s [u64]])| {
            let mut children = Children::default();
            let query = Query { depth, max_bound: u32::MAX, beam: None };
            _ = self.space.expand(pair[0], query, &mut children, &mut |_| Ok(()));
            let index = children.words.chunks(pair[1].len()).position(|words| words == pair[1]);
            children.list[index.expect("a state follows its parent")].step
        };
        (0..).zip(path.windows(2)).map(step).chain([last]).collect()
    }
}
