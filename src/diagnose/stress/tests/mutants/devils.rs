use super::Mutation;

type Cell = [i64; 2];

/// A second of her walk.
struct Now {
    t: i64,
    n: i64,
    angel: Cell,
    heading: Cell,
    ogre: Cell,
    xill: Cell,
}

struct Zahhak {
    cell: Cell,
    way: Cell,
    axis: usize,
    n: i64,
}

pub struct Solution {
    is_checked: fn(&Now) -> bool,
    ogre_is_awake: fn(&Now) -> bool,
    phase: fn(&Now) -> i64,
    narrow: fn(Cell) -> bool,
    wide: fn(Cell) -> bool,
    xill_is_awake: fn(&Now) -> bool,
    has_his_colour: fn(&Now) -> bool,
    /// The first and the last of his moves whose poison counts.
    poisoned: fn(&Now) -> [i64; 2],
    first_axis: usize,
    /// Takes the place of a move that would leave the board.
    at_wall: fn(&mut Zahhak),
}

impl Default for Solution {
    fn default() -> Self {
        Self {
            is_checked: |_| true,
            ogre_is_awake: |_| true,
            phase: |now| now.t % 4,
            narrow: |away| away == [0, 0],
            wide: |[rows, columns]| rows.abs() <= 1 && columns.abs() <= 1,
            xill_is_awake: |now| now.t == now.xill[0],
            has_his_colour: |now| colour(now.angel) == colour(now.xill),
            poisoned: |now| [0, now.t - 1],
            first_axis: 0,
            at_wall: Zahhak::bounce,
        }
    }
}

fn colour([row, column]: Cell) -> i64 {
    (row + column) % 2
}

impl Zahhak {
    fn step(&mut self) {
        self.cell[self.axis] += self.way[self.axis];
    }

    fn turn(&mut self) {
        self.way[self.axis] *= -1;
    }

    fn bounce(&mut self) {
        self.turn();
        self.step();
    }

    fn stop(&mut self) {
        self.way = [0, 0];
    }
}

impl super::Solution for Solution {
    fn output(&self, input: &str) -> String {
        let numbers = Vec::from_iter(input.split_whitespace().map(|word| word.parse().unwrap()));
        let line = |case: &[i64]| {
            let [row, column] = self.death(case[0], case[1..].as_chunks().0).unwrap_or([-1, -1]);
            format!("{row} {column}\n")
        };
        numbers[1..].chunks(9).map(line).collect()
    }
}

impl Solution {
    fn death(&self, n: i64, pieces: &[Cell]) -> Option<Cell> {
        let &[start, ogre, xill, zahhak] = pieces else { panic!("not the judge's format") };
        let heading = start.map(|line| i64::from(line == 1) - i64::from(line == n));
        let trail = self.trail(n, zahhak);
        let mut walk = (1..=n).map(|t| {
            let angel = [0, 1].map(|axis| start[axis] + (t - 1) * heading[axis]);
            Now { t, n, angel, heading, ogre, xill }
        });
        walk.find(|now| (self.is_checked)(now) && self.kills(now, &trail)).map(|now| now.angel)
    }

    fn kills(&self, now: &Now, trail: &[Cell]) -> bool {
        let away = [0, 1].map(|axis| now.angel[axis] - now.ogre[axis]);
        let is_in_breath = match (self.phase)(now) {
            0 => false,
            2 => (self.wide)(away),
            _ => (self.narrow)(away),
        };
        let [first, last] = (self.poisoned)(now);
        is_in_breath && (self.ogre_is_awake)(now)
            || (self.xill_is_awake)(now) && (self.has_his_colour)(now)
            || (first.max(0)..=last).any(|moves| trail[moves as usize] == now.angel)
    }

    fn trail(&self, n: i64, cell: Cell) -> Vec<Cell> {
        let mut zahhak = Zahhak { cell, way: [1, 1], axis: self.first_axis, n };
        let mut trail = vec![cell];
        for _ in 0..2 * n {
            if (1..=n).contains(&(zahhak.cell[zahhak.axis] + zahhak.way[zahhak.axis])) {
                zahhak.step();
            } else {
                (self.at_wall)(&mut zahhak);
            }
            zahhak.axis = 1 - zahhak.axis;
            trail.push(zahhak.cell);
        }
        trail
    }
}

pub const MUTATIONS: &[Mutation<Solution>] = &[
    ("the ogre has two cycles", |s| s.ogre_is_awake = |now| now.t <= 8),
    ("the ogre has every other cycle", |s| s.ogre_is_awake = |now| now.t % 8 <= 4),
    ("the ogre has every third cycle", |s| s.ogre_is_awake = |now| now.t % 12 <= 4),
    ("the ogre stops halfway", |s| s.ogre_is_awake = |now| now.t <= now.n / 2),
    ("the ogre has one cycle, without second 1", |s| {
        s.ogre_is_awake = |now| (2..=4).contains(&now.t)
    }),
    ("the ogre stays narrow after a cycle", |s| {
        s.phase = |now| if now.t > 4 { 1 } else { now.t % 4 }
    }),
    ("the ogre's cycle takes 3 seconds", |s| s.phase = |now| now.t % 3),
    ("the ogre's cycle takes 5 seconds", |s| s.phase = |now| now.t % 5 % 4),
    ("the ogre's later cycles are late", |s| s.phase = |now| (now.t - i64::from(now.t > 4)) % 4),
    ("only the ogre is late", |s| s.phase = |now| (now.t - 1) % 4),
    ("the ogre is early", |s| s.phase = |now| (now.t + 1) % 4),
    ("the ogre goes by her row", |s| s.phase = |now| now.angel[0] % 4),
    ("the ogre never rests", |s| s.phase = |now| (now.t % 4).max(1)),
    ("the ogre's own cell is always safe", |s| {
        s.narrow = |_| false;
        s.wide = |[rows, columns]| rows.abs().max(columns.abs()) == 1;
    }),
    ("the wide breath is four cells", |s| {
        s.wide = |[rows, columns]| rows.abs() + columns.abs() == 1
    }),
    ("the wide breath is the corners", |s| s.wide = |[rows, columns]| (rows * columns).abs() == 1),
    ("the ring lacks a corner", |s| {
        s.wide = |[rows, columns]| rows.abs().max(columns.abs()) == 1 && [rows, columns] != [1, -1]
    }),
    ("the ring lacks the ogre's row", |s| {
        s.wide = |[rows, columns]| rows.abs() == 1 && columns.abs() <= 1
    }),
    ("the wide breath is 2×2", |s| {
        s.wide = |away| away.iter().all(|lines| (-1..1).contains(lines))
    }),
    ("only Xill is late", |s| s.xill_is_awake = |now| now.t - 1 == now.xill[0]),
    ("Xill is early", |s| s.xill_is_awake = |now| now.t + 1 == now.xill[0]),
    ("Xill strikes again, three seconds on", |s| {
        s.xill_is_awake = |now| [0, 3].contains(&(now.t - now.xill[0]))
    }),
    ("Xill strikes after his second", |s| s.xill_is_awake = |now| now.t > now.xill[0]),
    ("Xill strikes up to his second", |s| s.xill_is_awake = |now| now.t <= now.xill[0]),
    ("Xill strikes at multiples", |s| s.xill_is_awake = |now| now.t % now.xill[0] == 0),
    ("Xill strikes around his second", |s| {
        s.xill_is_awake = |now| (now.t - now.xill[0]).abs() <= 1
    }),
    ("Xill strikes in his row", |s| s.xill_is_awake = |now| now.angel[0] == now.xill[0]),
    ("Xill strikes any colour", |s| s.has_his_colour = |_| true),
    ("Xill strikes the other colour", |s| {
        s.has_his_colour = |now| colour(now.angel) != colour(now.xill)
    }),
    ("Xill stays active on dark cells", |s| {
        s.xill_is_awake = |now| now.t == now.xill[0] || now.t > now.xill[0] && colour(now.xill) == 0
    }),
    ("all three devils are late", |s| {
        s.phase = |now| (now.t - 1) % 4;
        s.xill_is_awake = |now| now.t - 1 == now.xill[0];
        s.poisoned = |now| [0, now.t - 2];
    }),
    ("the ogre is early and Xill late", |s| {
        s.phase = |now| (now.t + 1) % 4;
        s.xill_is_awake = |now| now.t - 1 == now.xill[0];
    }),
    ("the clock starts at 0, with a breath", |s| {
        s.phase = |now| (now.t - 1).max(1) % 4;
        s.xill_is_awake = |now| now.t - 1 == now.xill[0];
    }),
    ("Zahhak is two moves ahead", |s| s.poisoned = |now| [0, now.t + 1]),
    ("Zahhak is three moves ahead", |s| s.poisoned = |now| [0, now.t + 2]),
    ("Zahhak makes two moves a second", |s| s.poisoned = |now| [0, 2 * now.t - 2]),
    ("Zahhak moves first and spares his start", |s| s.poisoned = |now| [1, now.t]),
    ("Zahhak moves first and leaves no trail", |s| s.poisoned = |now| [now.t - 1, now.t]),
    ("Zahhak's moves come in pairs", |s| s.poisoned = |now| [0, now.t / 2 * 2]),
    ("the trail is there at once, a move longer", |s| s.poisoned = |now| [0, now.n + 1]),
    ("the trail is there at once, twice as long", |s| s.poisoned = |now| [0, 2 * now.n]),
    ("the trail is there at once, a move shorter", |s| s.poisoned = |now| [0, now.n - 2]),
    ("the trail is there at once, without its start", |s| s.poisoned = |now| [1, now.n - 1]),
    ("the trail is there from second 2", |s| {
        s.poisoned = |now| [0, if now.t > 1 { now.n - 1 } else { 0 }]
    }),
    ("the poison fades", |s| s.poisoned = |now| [now.t - 4, now.t - 1]),
    ("Zahhak goes sideways first", |s| s.first_axis = 1),
    ("Zahhak stops only at the bottom", |s| {
        s.at_wall = |z| if z.axis == 0 { z.stop() } else { z.bounce() }
    }),
    ("Zahhak stops only at the side", |s| {
        s.at_wall = |z| if z.axis == 1 { z.stop() } else { z.bounce() }
    }),
    ("Zahhak stops after his bounce", |s| {
        s.at_wall = |z| {
            z.bounce();
            z.stop();
        }
    }),
    ("Zahhak turns round, and keeps his axis", |s| {
        s.at_wall = |z| {
            z.way = z.way.map(|way| -way);
            z.step();
        }
    }),
    ("Zahhak turns the other axis", |s| s.at_wall = |z| z.way[1 - z.axis] *= -1),
    ("Zahhak loses a move at the wall", |s| s.at_wall = Zahhak::turn),
    ("Zahhak stays on the wall", |s| s.at_wall = |_| ()),
    ("Zahhak wraps round", |s| s.at_wall = |z| z.cell[z.axis] = 1),
    ("Zahhak starts again from the corner", |s| s.at_wall = |z| z.cell = [1, 1]),
    ("Zahhak bounces by two cells", |s| {
        s.at_wall = |z| {
            z.turn();
            z.cell[z.axis] = z.n - 2;
        }
    }),
    ("the last two cells are safe", |s| s.is_checked = |now| now.t < now.n - 1),
    ("both borders are safe", |s| s.is_checked = |now| 1 < now.t && now.t < now.n),
    ("line N is safe", |s| s.is_checked = |now| !now.angel.contains(&now.n)),
    ("the last cell is safe going up or left", |s| {
        s.is_checked = |now| now.t < now.n || now.heading.contains(&1)
    }),
    ("the last cell is checked only going down", |s| {
        s.is_checked = |now| now.t < now.n || now.heading == [1, 0]
    }),
    ("the last cell is checked only for Xill", |s| {
        s.is_checked = |now| now.t < now.n || now.t == now.xill[0]
    }),
    ("the last cell is checked only for the ogre", |s| {
        s.xill_is_awake = |now| now.t == now.xill[0] && now.t < now.n;
        s.poisoned = |now| [0, if now.t < now.n { now.t - 1 } else { -1 }];
    }),
];

/// None of the puzzle's own mutants was added or changed for these.
pub const HELD_OUT: &[Mutation<Solution>] = &[
    ("the ogre sleeps from her first rest on", |s| {
        s.ogre_is_awake = |now| now.t < 4 || now.t == now.n
    }),
    ("the ogre's wide breath comes once", |s| {
        s.phase = |now| if now.t > 4 && now.t % 4 == 2 { 1 } else { now.t % 4 }
    }),
    ("the ogre stops after second 6", |s| s.ogre_is_awake = |now| now.t <= 6),
    ("the ogre's phase is the second halved", |s| s.phase = |now| now.t / 2 % 4),
    ("the ogre's breath is a cross with a hole, two long", |s| {
        s.wide = |[rows, columns]| rows * columns == 0 && (1..=2).contains(&(rows + columns).abs())
    }),
    ("the ring skips his row and his column above", |s| {
        s.wide =
            |[rows, columns]| rows.abs() <= 1 && columns.abs() <= 1 && (columns != 0 || rows == 1)
    }),
    ("Xill strikes every other second from his own", |s| {
        s.xill_is_awake = |now| now.t >= now.xill[0] && (now.t - now.xill[0]) % 2 == 1
    }),
    ("Xill strikes from his column on", |s| s.xill_is_awake = |now| now.t >= now.xill[1]),
    ("Xill strikes once she has passed his row", |s| {
        s.xill_is_awake = |now| now.angel[0] >= now.xill[0]
    }),
    ("the clock goes by her distance from line 1", |s| {
        s.phase = |now| (now.angel[usize::from(now.heading[0] == 0)] - 1) % 4;
        s.xill_is_awake = |now| now.angel[usize::from(now.heading[0] == 0)] - 1 == now.xill[0];
    }),
    ("the trail is there at once, half as long", |s| s.poisoned = |now| [0, now.n / 2]),
    ("the trail is there at once for a walk down or right", |s| {
        s.poisoned = |now| [0, if now.heading.contains(&1) { now.n } else { now.t } - 1]
    }),
    ("Zahhak moves first from second 2", |s| {
        s.poisoned = |now| [0, if now.t > 1 { now.t } else { 0 }]
    }),
    ("Zahhak jumps back to the middle", |s| s.at_wall = |z| z.cell[z.axis] = z.n / 2),
    ("Zahhak only moves along the wall, backwards", |s| {
        s.at_wall =
            |z| z.way = [-z.way[1].abs() * z.axis as i64, -z.way[0].abs() * (1 - z.axis as i64)]
    }),
    ("the walk ends at an even second", |s| s.is_checked = |now| now.t <= now.n / 2 * 2),
];

pub const RULES: &[Mutation<Solution>] = &[
    ("ogre-ring-only", |s| s.wide = |[rows, columns]| rows.abs().max(columns.abs()) == 1),
    ("zahhak-moves-first", |s| s.poisoned = |now| [0, now.t]),
    ("zahhak-retraces", |s| s.at_wall = Zahhak::stop),
    ("ogre-no-repeat", |s| s.ogre_is_awake = |now| now.t <= 3),
    ("trail-ignores-time", |s| s.poisoned = |now| [0, now.n - 1]),
    ("xill-stays-active", |s| s.xill_is_awake = |now| now.t >= now.xill[0]),
    ("skips-last-cell", |s| s.is_checked = |now| now.t < now.n),
    ("xill-stays-active", |s| s.xill_is_awake = |now| (0..2).contains(&(now.t - now.xill[0]))),
    ("skips-last-cell", |s| {
        s.is_checked = |now| now.t == 1 || now.angel.iter().all(|&line| 1 < line && line < now.n)
    }),
];
