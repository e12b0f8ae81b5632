//! A solution laid flat: the board with every hand ball in its place, and the groups that they leave in.

use std::ops::Range;

use super::DOT;
use super::ways::Insertion;
use crate::problems::zuma::chain::{balls, runs};
use crate::problems::zuma::ending::Played;
use crate::trace::{Arc, Balls, Panel, Picture, Role, Span, Status};

#[derive(Clone, Copy)]
struct Ball {
    letter: char,
    /// The index of the move that inserts it.
    inserted_by: Option<usize>,
    /// The index of its group, once that has gone.
    group: Option<usize>,
}

pub struct Group {
    /// The index of the move that it goes after.
    pub after_move: usize,
    /// The board just before it goes, and its run there.
    pub board: Vec<char>,
    pub run: Range<usize>,
}

pub struct Nest {
    balls: Vec<Ball>,
    /// In the order in which they go.
    pub groups: Vec<Group>,
    pub moves: Vec<Played>,
}

impl Nest {
    pub fn new(board: impl IntoIterator<Item = char>) -> Self {
        let balls = board.into_iter().map(|letter| Ball { letter, inserted_by: None, group: None }).collect();
        Self { balls, groups: Vec::new(), moves: Vec::new() }
    }

    /// Plays a stretch of the row on its own, as the end of the listing does.
    pub fn of_way(row: &[char], stretch: Range<usize>, moves: &[Insertion]) -> Self {
        let items = stretch.filter(|&item| row[item] != DOT);
        let mut nest = Self::new(items.clone().map(|item| row[item]));
        let mut places: Vec<u16> = items.map(|item| 2 * item as u16).collect();
        for &Insertion { place, ball } in moves {
            let at = places.partition_point(|&other| other <= place);
            places.insert(at, place);
            nest.play(ball, at).iter().for_each(|group| _ = places.drain(group.run.clone()));
        }
        nest
    }

    /// Makes a move, and returns the groups that go.
    pub fn play(&mut self, ball: char, at: usize) -> &[Group] {
        let (before, index) = (self.groups.len(), self.moves.len());
        self.moves.push(Played { board: self.board(), ball, at });
        // A place that touches a ball which is still there lies inside no group that has gone. Of two such
        // places, the one beside the ball's own colour makes the lower arc.
        let live: Vec<usize> = self.live().collect();
        let (left, right) = (at.checked_sub(1).map(|left| live[left]), live.get(at).copied());
        let place = match (left, right) {
            (Some(left), Some(right))
                if self.balls[left].letter != ball && self.balls[right].letter == ball =>
            {
                right
            }
            (Some(left), _) => left + 1,
            (None, right) => right.unwrap_or(self.balls.len()),
        };
        self.balls.insert(place, Ball { letter: ball, inserted_by: Some(index), group: None });
        loop {
            let board = self.board();
            let Some(run) = runs(&board).find(|run| run.len() >= 3) else { return &self.groups[before..] };
            let live = self.balls.iter_mut().filter(|ball| ball.group.is_none());
            live.skip(run.start).take(run.len()).for_each(|ball| ball.group = Some(self.groups.len()));
            self.groups.push(Group { after_move: index, board, run });
        }
    }

    fn live(&self) -> impl Iterator<Item = usize> {
        (0..self.balls.len()).filter(|&index| self.balls[index].group.is_none())
    }

    pub fn board(&self) -> Vec<char> {
        self.live().map(|index| self.balls[index].letter).collect()
    }

    pub fn last_group(&self) -> String {
        self.groups.last().map_or_else(String::new, |group| group.board[group.run.clone()].iter().collect())
    }

    /// The index of the group that a move's ball leaves in.
    pub fn group_of_move(&self, index: usize) -> usize {
        self.balls
            .iter()
            .find(|ball| ball.inserted_by == Some(index))
            .and_then(|ball| ball.group)
            .unwrap_or(0)
    }

    /// With `now`, it shows that some groups have gone, and which one is at work.
    pub fn panel(&self, now: Option<Now>) -> Panel {
        let status = |group| match now {
            Some(now) if group == now.current => Status::Current,
            Some(now) if group < now.gone => Status::Done,
            _ => Status::Waiting,
        };
        let mut arcs: Vec<Arc> = (0..self.groups.len())
            .map(|group| Arc {
                balls: Vec::new(),
                height: 1,
                label: (group + 1).to_string(),
                status: status(group),
            })
            .collect();
        for (index, group) in
            self.balls.iter().enumerate().filter_map(|(index, ball)| Some((index, ball.group?)))
        {
            arcs[group].balls.push(index);
        }
        // Whatever lies inside a group goes before it.
        let mut heights = vec![0; self.balls.len()];
        for arc in &mut arcs {
            let [first, last] = arc.ends();
            arc.height += heights[first..last].iter().max().unwrap_or(&0);
            heights[first] = arc.height;
        }
        let from_hand = self.balls.iter().enumerate().filter(|(_, ball)| ball.inserted_by.is_some());
        let marks = from_hand.map(|(index, _)| Span::over(Role::Hand, index..index + 1));
        let letters: Vec<char> = self.balls.iter().map(|ball| ball.letter).collect();
        Panel::new("nest", "Nest", Picture::Balls(Balls { arcs, ..balls(&letters, marks) })).drawing(None)
    }
}

#[derive(Clone, Copy)]
pub struct Now {
    /// How many groups have gone.
    pub gone: usize,
    pub current: usize,
}
