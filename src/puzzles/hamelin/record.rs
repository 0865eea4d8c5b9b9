//! Walking the path once, and keeping what any step needs.
//!
//! As in [`solve`](super::solve()), there is no queue: the tail is a second walker on the same
//! path, who stands still whenever a child joins.

use std::ops::Range;

use super::city::Case;
use super::mistakes::Hooks;
use super::periods::JoinPeriods;
use super::trail::{LEG, Leg, Trail};
use super::walker::{Block, Compass, Walker};
use crate::bits::{Bits, Tally};
use crate::work::spend;

const LEGS_AT_ONCE: usize = 128;
const EFFORT_PER_MOVE: usize = 10;

#[derive(Clone, Debug)]
pub struct Record {
    /// The start, then the cell that each move enters or collides with.
    pub trail: Trail,
    pub joins: Tally,
    pub wraps: Tally,
    pub near_misses: Tally,
    pub join_periods: JoinPeriods,
    /// The place in the trail of the child whom he runs into.
    pub struck: Option<usize>,
}

impl Record {
    pub async fn new(case: &Case, hooks: Hooks) -> Self {
        let steps = case.path.len() + 1;
        let mut recorder = Recorder::new(case, hooks).await;
        for leg in 0..steps.div_ceil(LEG) {
            recorder.walk_leg();
            if recorder.has_collided {
                break;
            }
            if leg % LEGS_AT_ONCE == LEGS_AT_ONCE - 1 {
                spend(LEGS_AT_ONCE * LEG * EFFORT_PER_MOVE).await;
            }
        }
        let tally = async |bits| {
            spend(steps / 8).await;
            Tally::new(bits)
        };
        Self {
            struck: recorder.struck(),
            trail: recorder.trail,
            joins: tally(recorder.joins).await,
            wraps: tally(recorder.wraps).await,
            near_misses: tally(recorder.near_misses).await,
            join_periods: recorder.join_periods,
        }
    }
}

struct Recorder<'a> {
    case: &'a Case,
    hooks: Hooks,
    compass: Compass,
    blocks: Vec<Block>,
    head: Walker,
    tail: Walker,
    tail_place: usize,
    has_collided: bool,
    trail: Trail,
    joins: Bits,
    wraps: Bits,
    near_misses: Bits,
    join_periods: JoinPeriods,
}

impl<'a> Recorder<'a> {
    async fn new(case: &'a Case, hooks: Hooks) -> Self {
        let (city, steps) = (case.city, case.path.len() + 1);
        let start = Walker::at_start(case, hooks.first_heading);
        let mut blocks = Vec::with_capacity(case.children.words().len());
        for words in case.children.words().chunks(1 << 14) {
            blocks.extend(words.iter().map(|&waiting| Block { waiting, line: 0 }));
            spend(words.len() * size_of::<Block>()).await;
        }
        blocks[start.block()].line = start.bit();
        let no_steps = async || {
            spend(steps / 8).await;
            Bits::new(steps)
        };
        Self {
            case,
            hooks,
            compass: Compass::new(city),
            blocks,
            head: start,
            tail: start,
            tail_place: 0,
            has_collided: false,
            trail: Trail::with_capacity(city, steps),
            joins: no_steps().await,
            wraps: no_steps().await,
            near_misses: no_steps().await,
            join_periods: JoinPeriods::new(city.cells(), steps).await,
        }
    }

    /// The letter that decides the direction of a step. To turn after each step is to read the
    /// path one letter late.
    #[inline(always)]
    fn letters(&self) -> impl Fn(usize) -> u8 + use<'a> {
        let (path, lag) = (&self.case.path[..], if self.hooks.turns_first { 1 } else { 2 });
        move |step| path.get(step.wrapping_sub(lag)).copied().unwrap_or(b'S')
    }

    /// Walks the trail's next leg, or as much of it as comes before the end. Donovan's way does not
    /// depend on whom he meets, so it is found first: two small loops are faster than one large.
    fn walk_leg(&mut self) {
        let first = self.trail.len();
        let steps = first.max(1)..(first + LEG).min(self.case.path.len() + 1);
        let mut cells = [self.head.index() as u32; LEG];
        let directions = self.move_head(steps.clone(), &mut cells);
        let end = self.move_line(steps, &cells);
        let leg = Leg { first: self.case.city.cell(cells[0] as usize), directions };
        self.trail.push_leg(leg, end - first);
    }

    /// Notes the index of each cell that he enters, and gives the leg's directions.
    #[inline(never)]
    fn move_head(&mut self, steps: Range<usize>, cells: &mut [u32; LEG]) -> u64 {
        let letter = self.letters();
        let mut head = self.head;
        // The start's direction is his first heading.
        let mut directions = if steps.start == 1 { head.heading as u64 } else { 0 };
        for step in steps {
            if head.advance(letter(step), &self.compass) {
                self.wraps.set(step, true);
            }
            directions |= (head.heading as u64) << (2 * (step % LEG));
            cells[step % LEG] = head.index() as u32;
        }
        self.head = head;
        directions
    }

    /// Applies the rules to each cell that he enters. Gives the step after the last that is made.
    #[inline(never)]
    fn move_line(&mut self, mut steps: Range<usize>, cells: &[u32; LEG]) -> usize {
        let (letter, period) = (self.letters(), self.join_periods.at_step(steps.start));
        let blocks = &mut self.blocks[..];
        let mut tail = self.tail;
        let mut tail_place = self.tail_place;
        let mut joins = 0;
        for step in steps.clone() {
            let entered = cells[step % LEG] as usize;
            let (block, bit) = (&mut blocks[entered / 64], 1 << (entered % 64));
            if block.line & bit == 0 {
                block.line |= bit;
                if block.waiting & bit != 0 {
                    if self.hooks.child_stops_waiting {
                        block.waiting ^= bit;
                        self.join_periods.note(entered, period);
                    } else if self.join_periods.of_cell(entered).is_none() {
                        self.join_periods.note(entered, period);
                    }
                    joins |= 1 << (step % 64);
                    continue;
                }
                blocks[tail.block()].line ^= tail.bit();
            } else if entered == tail.index() && self.hooks.tail_makes_way {
                self.near_misses.set(step, true);
            } else {
                self.has_collided = true;
                steps.end = step + 1;
                break;
            }
            tail_place += 1;
            tail.advance(letter(tail_place), &self.compass);
        }
        self.joins.words_mut()[steps.start / 64] |= joins;
        self.tail = tail;
        self.tail_place = tail_place;
        steps.end
    }

    fn struck(&self) -> Option<usize> {
        let last = self.has_collided.then(|| self.trail.len() - 1)?;
        let mut visits = self.trail.visits(self.tail_place..last, self.trail.cell(last).into());
        visits.next().map(|(place, _)| place)
    }
}
