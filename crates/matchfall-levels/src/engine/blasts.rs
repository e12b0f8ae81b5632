//! What specials reach, alone and in pairs.

use super::Turn;
use super::cells::Cells;
use crate::event::Listener;
use crate::{Colour, Content, Event, MAX_SIDE, Place, Power};

const WHOLE: u8 = MAX_SIDE as u8;

/// What blasts do in one round.
#[derive(Clone, Copy, Default)]
pub struct Blasts {
    pub area: Cells,
    /// The specials that have gone off, or were used up by their swap.
    pub spent: Cells,
    /// The wrapped tiles among them that will go off again.
    pub primed: Cells,
    /// Jelly that is reached with no tile on it.
    pub bare_jelly: Cells,
}

impl<L: Listener> Turn<'_, L> {
    /// Whether the swapped pieces go off together.
    #[inline(always)]
    pub(super) fn is_combination(&self, swapped: Cells) -> bool {
        let planes = &self.game.planes;
        !(swapped - planes.specials()).any()
            || (swapped & planes.bombs()).any() && !(swapped - planes.clearable()).any()
    }

    /// Sets off a swapped pair. Its centre is the lower or right cell.
    #[cold]
    pub(super) fn combine(&mut self, [other, centre]: [Place; 2]) -> Blasts {
        let (planes, pair) = (&mut self.game.planes, Cells::of(other) | Cells::of(centre));
        let power = |place| planes.specials().has(place).then(|| planes.power(place));
        let cross = |reach| Cells::around(centre, reach, WHOLE) | Cells::around(centre, WHOLE, reach);
        let mut blasts = Blasts { spent: pair, ..Blasts::default() };
        let (at, power, area) = match [power(other), power(centre)] {
            [Some(Power::Bomb), Some(Power::Bomb)] => {
                blasts.bare_jelly = self.game.floor - planes.fixed();
                (centre, Power::Bomb, self.game.floor)
            }
            powers @ ([Some(Power::Bomb), _] | [_, Some(Power::Bomb)]) => {
                let (bomb, tile, power) = if powers[0] == Some(Power::Bomb) {
                    (other, centre, powers[1])
                } else {
                    (centre, other, powers[0])
                };
                let colour = planes.colour(tile);
                let tiles = planes.of_colour(colour);
                if let Some(power) = power {
                    let turned = tiles - planes.locks;
                    planes.empower(turned, power);
                    for at in (turned - pair).places().filter(|_| L::LISTENS) {
                        self.listener.tell(|| Event::Special { at, content: Content::Tile(colour), power });
                    }
                }
                blasts.spent = Cells::of(bomb);
                (bomb, Power::Bomb, tiles | blasts.spent)
            }
            [Some(Power::Wrapped), Some(Power::Wrapped)] => {
                blasts.primed = Cells::of(centre);
                planes.flag(blasts.primed);
                (centre, Power::Wrapped, Cells::around(centre, 2, 2))
            }
            [Some(Power::Wrapped), _] | [_, Some(Power::Wrapped)] => (centre, Power::Wrapped, cross(1)),
            [_, power] => (centre, power.unwrap_or(Power::Row), cross(0)),
        };
        self.blast(&mut blasts, at, power, area);
        blasts
    }

    /// Sets off the primed pieces and every special that is hit, and then those that they hit.
    #[inline(always)]
    pub(super) fn set_off(&mut self, blasts: &mut Blasts, matched: Cells) {
        loop {
            let planes = &self.game.planes;
            let hit =
                ((matched | blasts.area | planes.primed()) & planes.specials()) - planes.locks - blasts.spent;
            let Some(at) = hit.first() else { return };
            let (here, power) = (Cells::of(at), planes.power(at));
            let area = match power {
                Power::Row => Cells::around(at, 0, WHOLE),
                Power::Column => Cells::around(at, WHOLE, 0),
                Power::Wrapped if planes.flagged().has(at) => Cells::around(at, 2, 2),
                Power::Wrapped => Cells::around(at, 1, 1),
                Power::Bomb => self.commonest() | here,
            };
            blasts.spent |= here;
            blasts.primed |= here & planes.wrapped();
            self.blast(blasts, at, power, area);
        }
    }

    #[inline(always)]
    fn blast(&mut self, blasts: &mut Blasts, at: Place, power: Power, area: Cells) {
        let area = area & self.game.floor;
        blasts.area |= area;
        self.listener.tell(|| Event::Blast { at, power, cells: area.list() });
    }

    /// The tiles of the commonest colour as the round began, or of the earliest of those.
    #[cold]
    fn commonest(&self) -> Cells {
        let planes = &self.game.planes;
        let colours = Colour::all().map(|colour| planes.of_colour(colour) & planes.tiles());
        colours.min_by_key(|tiles| std::cmp::Reverse(tiles.count())).unwrap_or_default()
    }
}
