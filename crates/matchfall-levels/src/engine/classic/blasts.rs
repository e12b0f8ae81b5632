//! Blasts: the cells that specials clear when they go off, alone or as a swapped pair.
//!
//! A special *goes off* when it is triggered. A wrapped tile goes off twice, and is *primed* between its two blasts.

use crate::engine::cell_set::{CellSet, WHOLE_BOARD};
use crate::engine::classic::turn::Turn;
use crate::engine::event_sink::EventSink;
use crate::model::cell::{Content, Power};
use crate::model::colour::Colour;
use crate::model::event::Event;
use crate::model::place::Place;

/// The combined effect of the blasts in one round.
#[derive(Clone, Copy, Default)]
pub struct Blasts {
    /// Every cell that a blast reaches.
    pub area: CellSet,
    /// The specials that have gone off, or were used up by their swap.
    pub spent: CellSet,
    /// The spent wrapped tiles that will go off a second time.
    pub primed: CellSet,
    /// The cells that lose jelly even if they hold no tile. Only a pair of colour bombs does this.
    pub bare_jelly: CellSet,
}

impl<Sink: EventSink> Turn<'_, Sink> {
    /// Whether the swapped pieces go off together: they are two specials, or a colour bomb and a tile.
    #[inline(always)]
    pub(super) fn is_combination(&self, swapped: CellSet) -> bool {
        let planes = &self.game.planes;
        !(swapped - planes.specials()).any()
            || (swapped & planes.bombs()).any() && !(swapped - planes.clearable()).any()
    }

    /// Sets off a swapped pair. The centre of the blast is the lower or right cell.
    #[cold]
    pub(super) fn combine(&mut self, [other, centre]: [Place; 2]) -> Blasts {
        let planes = &mut self.game.planes;
        let pair = CellSet::of(other) | CellSet::of(centre);
        let power_at = |place| planes.specials().contains(place).then(|| planes.power(place));
        // Whole rows and columns through the centre: one of each for radius 0, and three of each for radius 1.
        let cross = |radius| {
            CellSet::around(centre, radius, WHOLE_BOARD) | CellSet::around(centre, WHOLE_BOARD, radius)
        };
        let mut blasts = Blasts { spent: pair, ..Blasts::default() };
        let (at, power, area) = match [power_at(other), power_at(centre)] {
            [Some(Power::Bomb), Some(Power::Bomb)] => {
                blasts.bare_jelly = self.game.playable - planes.fixed();
                (centre, Power::Bomb, self.game.playable)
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
                    let converted = tiles - planes.locks;
                    planes.set_power(converted, power);
                    for at in (converted - pair).places().filter(|_| Sink::IS_ENABLED) {
                        self.events.emit(|| Event::special(at, Content::Tile(colour), power.sign()));
                    }
                }
                blasts.spent = CellSet::of(bomb);
                (bomb, Power::Bomb, tiles | blasts.spent)
            }
            [Some(Power::Wrapped), Some(Power::Wrapped)] => {
                blasts.primed = CellSet::of(centre);
                planes.enlarge_blast(blasts.primed);
                (centre, Power::Wrapped, CellSet::around(centre, 2, 2))
            }
            [Some(Power::Wrapped), _] | [_, Some(Power::Wrapped)] => (centre, Power::Wrapped, cross(1)),
            // Two striped tiles.
            [_, power] => (centre, power.unwrap_or(Power::Row), cross(0)),
        };
        self.add_blast(&mut blasts, at, power, area);
        blasts
    }

    /// Sets off the primed pieces and every special that is hit, and then the specials that those blasts hit.
    #[inline(always)]
    pub(super) fn set_off(&mut self, blasts: &mut Blasts, matched: CellSet) {
        loop {
            let planes = &self.game.planes;
            let hit =
                ((matched | blasts.area | planes.primed()) & planes.specials()) - planes.locks - blasts.spent;
            let Some(at) = hit.first() else { return };
            let here = CellSet::of(at);
            let power = planes.power(at);
            let area = match power {
                Power::Row => CellSet::around(at, 0, WHOLE_BOARD),
                Power::Column => CellSet::around(at, WHOLE_BOARD, 0),
                Power::Wrapped if planes.flagged().contains(at) => CellSet::around(at, 2, 2),
                Power::Wrapped => CellSet::around(at, 1, 1),
                Power::Bomb | Power::Other => self.most_common_tiles() | here,
            };
            blasts.spent |= here;
            blasts.primed |= here & planes.wrapped();
            self.add_blast(blasts, at, power, area);
        }
    }

    #[inline(always)]
    fn add_blast(&mut self, blasts: &mut Blasts, at: Place, power: Power, area: CellSet) {
        let area = area & self.game.playable;
        blasts.area |= area;
        self.events.emit(|| Event::blast(at, power.sign(), area.to_vec()));
    }

    /// The tiles of the colour that was most common when the round began. In a tie, the earliest colour is chosen.
    #[cold]
    fn most_common_tiles(&self) -> CellSet {
        let planes = &self.game.planes;
        let colours = Colour::all().map(|colour| planes.of_colour(colour) & planes.tiles());
        colours.min_by_key(|tiles| std::cmp::Reverse(tiles.count())).unwrap_or_default()
    }
}
