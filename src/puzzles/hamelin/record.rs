//! Walking the path once, and keeping what any step needs.
//!
//! As in [`solve`](super::solve()), there is no queue: the tail is a second walker on the same
//! path, who stands still whenever a child joins.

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

    /// Walks the trail's next leg, or as much of it as comes before the end. What changes with each
    /// move is kept in local variables, and stored once.
    fn walk_leg(&mut self) {
        let (path, hooks) = (&self.case.path[..], self.hooks);
        // To turn after each step is to read the path one letter late.
        let lag = if hooks.turns_first { 1 } else { 2 };
        let letter = |step: usize| path.get(step.wrapping_sub(lag)).copied().unwrap_or(b'S');
        let first = self.trail.len();
        let period = self.join_periods.at_step(first);
        let blocks = &mut self.blocks[..];
        let mut head = self.head;
        let mut tail = self.tail;
        let mut tail_place = self.tail_place;
        let mut end = (first + LEG).min(path.len() + 1);
        let mut directions = if first == 0 { head.heading as u64 } else { 0 };
        let mut joins = 0;

        for step in first.max(1)..end {
            if head.advance(letter(step), &self.compass) {
                self.wraps.set(step, true);
            }
            directions |= (head.heading as u64) << (2 * (step % LEG));
            let (block, bit) = (&mut blocks[head.block()], head.bit());
            if block.line & bit == 0 {
                block.line |= bit;
                if block.waiting & bit != 0 {
                    if hooks.child_stops_waiting {
                        block.waiting ^= bit;
                    }
                    if hooks.child_stops_waiting
                        || self.join_periods.of_cell(head.index()).is_none()
                    {
                        self.join_periods.note(head.index(), period);
                    }
                    joins |= 1 << (step % 64);
                    continue;
                }
                blocks[tail.block()].line ^= tail.bit();
            } else if head.place == tail.place && hooks.tail_makes_way {
                self.near_misses.set(step, true);
            } else {
                self.has_collided = true;
                end = step + 1;
                break;
            }
            tail_place += 1;
            tail.advance(letter(tail_place), &self.compass);
        }

        let mut first_step = self.head;
        if first > 0 {
            first_step.advance(letter(first), &self.compass);
        }
        let leg = Leg { first: self.case.city.cell(first_step.index()), directions };
        self.trail.push_leg(leg, end - first);
        self.joins.words_mut()[first / 64] |= joins;
        self.head = head;
        self.tail = tail;
        self.tail_place = tail_place;
    }

    fn struck(&self) -> Option<usize> {
        let last = self.has_collided.then(|| self.trail.len() - 1)?;
        let mut visits = self.trail.visits(self.tail_place..last, self.trail.cell(last).into());
        visits.next().map(|(place, _)| place)
    }
}
