//! The listing's `Ways`, with `keep` and `fits`.

use std::rc::Rc;

use matchfall::chain::MAX_COLOURS;

use super::LISTING;
use crate::listing::ran;
use crate::trace::{Cut, Recorder};

/// A hand ball and where it goes. Places count half items, so an even one is a dot and an odd one lies between.
#[derive(Clone, Copy)]
pub struct Insertion {
    pub place: u16,
    pub ball: char,
}

/// The balls of each colour. No way through a row that is short enough to try spends more than a byte holds.
#[derive(Clone, Copy)]
pub struct Counts(pub [u8; MAX_COLOURS]);

#[derive(Clone)]
pub struct Way {
    spent: Counts,
    insertions: Box<[Insertion]>,
}

/// In the order of Python's dictionary.
pub type Ways = Rc<[Way]>;

impl Counts {
    pub const NONE: Self = Self([0; MAX_COLOURS]);

    fn fits(&self, many: &Self) -> bool {
        self.0.iter().zip(&many.0).fold(true, |fits, (few, many)| fits & (few <= many))
    }

    fn plus(mut self, other: &Self) -> Self {
        self.0.iter_mut().zip(other.0).for_each(|(count, more)| *count = count.saturating_add(more));
        self
    }
}

impl Way {
    pub fn free() -> Self {
        Self { spent: Counts::NONE, insertions: Box::default() }
    }

    /// Some balls of one colour at one place.
    pub fn of(colour: usize, insertion: Insertion, count: u8) -> Self {
        let mut spent = Counts::NONE;
        spent.0[colour] = count;
        Self { spent, insertions: vec![insertion; count.into()].into() }
    }

    pub fn len(&self) -> usize {
        self.insertions.len()
    }

    /// The splits first.
    pub fn moves(&self) -> Vec<Insertion> {
        let mut moves = self.insertions.to_vec();
        moves.sort_by_key(|insertion| insertion.place % 2);
        moves
    }
}

pub fn keep(
    recorder: &mut Recorder,
    ways: &mut Vec<Way>,
    hand: &Counts,
    own: &Way,
    [a, b]: [&[Way]; 2],
) -> Result<(), Cut> {
    ran!(recorder, "for x, y, z in");
    if !a.is_empty() && !b.is_empty() {
        ran!(recorder, "spent = x + y + z", "if fits(spent, hand)", "return all(");
    }
    for y in a {
        let so_far = own.spent.plus(&y.spent);
        for z in b {
            let spent = so_far.plus(&z.spent);
            if !spent.fits(hand) || ways.iter().any(|way| way.spent.fits(&spent)) {
                continue;
            }
            ran!(recorder, "for beaten in");
            if ways.extract_if(.., |way| spent.fits(&way.spent)).count() > 0 {
                ran!(recorder, "del ways[beaten]");
            }
            ran!(recorder, "ways[spent] =");
            ways.push(Way {
                spent,
                insertions: [&own.insertions[..], &y.insertions, &z.insertions].concat().into(),
            });
            recorder.work(size_of::<Way>() + size_of_val(&ways[ways.len() - 1].insertions[..]))?;
        }
        recorder.work(b.len() * (1 + ways.len() / 4))?;
    }
    Ok(())
}
