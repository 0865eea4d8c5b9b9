//! Walking the path once, and keeping what any step needs.
//!
//! As in [`solve`](crate::puzzles::hamelin::solve()), there is no queue: the tail is a second
//! walker on the same path, who stands still whenever a child joins. It only catches up when
//! Donovan steps on a cell that is marked as part of the line.

use std::ops::Range;

use super::city::Case;
use super::mistakes::Hooks;
use super::periods::JoinPeriods;
use super::trail::{LEG, Leg, Trail};
use super::walker::{Block, StepTable, Walker};
use crate::bits::{self, Bits, RankedBits};
use crate::input::scan::run_length;
use crate::work::spend;

const LEGS_AT_ONCE: usize = 128;
const EFFORT_PER_MOVE: usize = 10;

/// The recorded walk, from which any frame can be computed.
#[derive(Clone, Debug)]
pub struct Record {
    /// The start, then the cell that each move enters or collides with.
    pub trail: Trail,
    pub joins: RankedBits,
    pub wraps: RankedBits,
    pub near_misses: RankedBits,
    pub join_periods: JoinPeriods,
    /// The place in the trail of the child whom Donovan runs into.
    pub struck: Option<usize>,
}

impl Record {
    pub async fn new(case: &Case, hooks: Hooks) -> Self {
        let steps = case.path.len() + 1;
        let mut recorder = Recorder::new(case, hooks).await;
        for leg in 0..steps.div_ceil(LEG) {
            recorder.walk_leg().await;
            if recorder.has_collided {
                break;
            }
            if leg % LEGS_AT_ONCE == LEGS_AT_ONCE - 1 {
                spend(LEGS_AT_ONCE * LEG * EFFORT_PER_MOVE).await;
            }
        }
        let tally = async |bits| {
            spend(steps / 8).await;
            RankedBits::new(bits)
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
    compass: StepTable,
    blocks: Vec<Block>,
    head: Walker,
    tail: Walker,
    tail_place: usize,
    /// The moves that the tail has yet to make. Until then, the cells that it leaves stay marked.
    tail_lag: usize,
    has_collided: bool,
    trail: Trail,
    joins: Bits,
    wraps: Bits,
    near_misses: Bits,
    join_periods: JoinPeriods,
}

impl<'a> Recorder<'a> {
    async fn new(case: &'a Case, hooks: Hooks) -> Self {
        let city = case.city;
        let steps = case.path.len() + 1;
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
            compass: StepTable::new(city),
            blocks,
            head: start,
            tail: start,
            tail_place: 0,
            tail_lag: 0,
            has_collided: false,
            trail: Trail::with_capacity(city, steps),
            joins: no_steps().await,
            wraps: no_steps().await,
            near_misses: no_steps().await,
            join_periods: JoinPeriods::new(city.cells(), steps).await,
        }
    }

    /// The step that the path's first letter decides. To turn after each step is to read the path
    /// one letter late.
    #[inline(always)]
    fn first_steered_step(&self) -> usize {
        if self.hooks.turns_first { 1 } else { 2 }
    }

    /// A function from a step to the letter that decides its direction.
    #[inline(always)]
    fn letters(&self) -> impl Fn(usize) -> u8 + use<'a> {
        let path = &self.case.path[..];
        let first = self.first_steered_step();
        #[inline(always)]
        move |step| path.get(step.wrapping_sub(first)).copied().unwrap_or(b'S')
    }

    /// Walks the trail's next leg, or as much of it as comes before the end. Donovan's way does not
    /// depend on whom he meets, so it is found first: small loops are faster than one large.
    async fn walk_leg(&mut self) {
        let first = self.trail.len();
        let mut steps = first.max(1)..(first + LEG).min(self.case.path.len() + 1);
        let mut cells = [self.head.index() as u32; LEG];
        let directions = match self.move_head_straight(steps.clone(), &mut cells) {
            Some(directions) => directions,
            None => self.move_head(steps.clone(), &mut cells),
        };
        steps.start = self.run_ahead(steps.clone(), &cells);
        if !steps.is_empty() {
            while self.tail_lag > 0 {
                spend(self.move_tail() * EFFORT_PER_MOVE).await;
            }
            steps.end = self.move_line(steps.clone(), &cells);
        }
        let leg = Leg { first: self.case.city.cell(cells[0] as usize), directions };
        self.trail.push_leg(leg, steps.end - first);
    }

    /// [`Self::move_head`] for a whole leg that neither turns nor crosses an edge.
    fn move_head_straight(&mut self, steps: Range<usize>, cells: &mut [u32; LEG]) -> Option<u64> {
        const EACH_PLACE: u64 = 0x5555_5555_5555_5555;
        let letters = &self.case.path[steps.start.checked_sub(self.first_steered_step())?..];
        if run_length(&letters[..steps.len()], |block| block.equal(b'S')) < LEG {
            return None;
        }
        let mut head = self.head;
        self.head = head.after_straight(LEG as u32, &self.compass)?;
        for cell in cells {
            head.advance_straight(1, &self.compass);
            *cell = head.index() as u32;
        }
        Some(head.heading as u64 * EACH_PLACE)
    }

    /// Stores the index of each cell that Donovan enters in `cells`, and returns the leg's
    /// directions.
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

    /// Marks the cells that Donovan enters while the tail stands still. Returns the first step that
    /// would take him onto a mark, or else the end of `steps`.
    #[inline(never)]
    fn run_ahead(&mut self, steps: Range<usize>, cells: &[u32; LEG]) -> usize {
        let blocks = &mut self.blocks[..];
        let mut step = steps.start;
        let mut joins = 0;
        while step < steps.end {
            let entered = cells[step % LEG] as usize;
            let block = &mut blocks[entered / 64];
            let bit = 1 << (entered % 64);
            if block.line & bit != 0 {
                break;
            }
            block.line |= bit;
            joins |= u64::from(block.waiting & bit != 0) << (step % 64);
            step += 1;
        }
        let period = self.join_periods.at_step(steps.start);
        for joining in bits::ones_from(0, joins) {
            let entered = cells[joining % LEG] as usize;
            blocks[entered / 64].waiting ^=
                u64::from(self.hooks.child_stops_waiting) << (entered % 64);
            self.join_periods.note(entered, period);
        }
        self.joins.words_mut()[steps.start / 64] |= joins;
        self.tail_lag += step - steps.start - joins.count_ones() as usize;
        step
    }

    /// Makes some of the moves that the tail is behind by, and returns how many.
    #[inline(never)]
    fn move_tail(&mut self) -> usize {
        let letter = self.letters();
        let moves = self.tail_lag.min(LEGS_AT_ONCE * LEG);
        let mut tail = self.tail;
        for place in self.tail_place..self.tail_place + moves {
            self.blocks[tail.block()].line ^= tail.bit();
            tail.advance(letter(place + 1), &self.compass);
        }
        self.tail = tail;
        self.tail_place += moves;
        self.tail_lag -= moves;
        moves
    }

    /// Applies the rules to each cell that Donovan enters, moving the tail along. Returns the step
    /// after the last one made.
    #[inline(never)]
    fn move_line(&mut self, mut steps: Range<usize>, cells: &[u32; LEG]) -> usize {
        let letter = self.letters();
        let period = self.join_periods.at_step(steps.start);
        let blocks = &mut self.blocks[..];
        let mut tail = self.tail;
        let mut tail_place = self.tail_place;
        let mut joins = 0;
        for step in steps.clone() {
            let entered = cells[step % LEG] as usize;
            let block = &mut blocks[entered / 64];
            let bit = 1 << (entered % 64);
            if block.line & bit == 0 {
                block.line |= bit;
                if block.waiting & bit != 0 {
                    if self.hooks.child_stops_waiting {
                        block.waiting ^= bit;
                    }
                    self.join_periods.note(entered, period);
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
