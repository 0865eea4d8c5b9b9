pub type Cell = (i64, i64);

/// The angel's cell, Zahhak's cell, and who strikes her: the ogre, Xill, Zahhak.
pub type Second = (Cell, Cell, [bool; 3]);

/// For each case, every second up to her death or her crossing.
pub fn walks(text: &str, rules: &[&str]) -> Vec<Vec<Second>> {
    let numbers: Vec<i64> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let walk =
        |v: &[i64]| walk(v[0], [(v[1], v[2]), (v[3], v[4]), (v[5], v[6]), (v[7], v[8])], rules);
    numbers[1..].chunks(9).map(walk).collect()
}

pub fn output(text: &str, rules: &[&str]) -> String {
    let line = |walk: Vec<Second>| match walk[walk.len() - 1] {
        (_, _, [false, false, false]) => "-1 -1\n".to_owned(),
        ((row, column), ..) => format!("{row} {column}\n"),
    };
    walks(text, rules).into_iter().map(line).collect()
}

fn walk(n: i64, [mut angel, ogre, xill, zahhak]: [Cell; 4], rules: &[&str]) -> Vec<Second> {
    let has = |id| rules.contains(&id);
    let stride = |line| i64::from(line == 1) - i64::from(line == n);
    let heading = (stride(angel.0), stride(angel.1));
    let trail = trail(n, zahhak, has("zahhak-retraces"));
    let moves_by = |second| second as usize - usize::from(!has("zahhak-moves-first"));
    let mut seconds = Vec::new();
    for second in 1..=n {
        let time = second - i64::from(has("clock-from-zero"));
        let on_ogre = angel == ogre;
        let by_ogre = (angel.0 - ogre.0).abs() <= 1 && (angel.1 - ogre.1).abs() <= 1;
        let breath = match time % 4 {
            _ if has("ogre-no-repeat") && time > 4 => false,
            0 => false,
            2 => by_ogre && !(on_ogre && has("ogre-ring-only")),
            _ => on_ogre,
        };
        let awake = time == xill.0 || has("xill-stays-active") && time > xill.0;
        let struck = awake && (angel.0 + angel.1) % 2 == (xill.0 + xill.1) % 2;
        let poisoned =
            trail[..=moves_by(if has("trail-ignores-time") { n } else { second })].contains(&angel);
        let is_checked = second < n || !has("skips-last-cell");
        let killers = [breath, struck, poisoned].map(|kills| kills && is_checked);
        seconds.push((angel, trail[moves_by(second)], killers));
        if killers.contains(&true) {
            break;
        }
        angel = (angel.0 + heading.0, angel.1 + heading.1);
    }
    seconds
}

/// Zahhak's start and his next `n` cells.
pub fn trail(n: i64, start: Cell, retraces: bool) -> Vec<Cell> {
    let mut trail = vec![start];
    let mut place = [start.0, start.1];
    let mut way = [1, 1];
    for axis in [0, 1].into_iter().cycle().take(n as usize) {
        if !(1..=n).contains(&(place[axis] + way[axis])) {
            if retraces {
                let back = trail.iter().rev().skip(1).take(trail.len().saturating_sub(2));
                return trail.iter().chain(back).copied().cycle().take(n as usize + 1).collect();
            }
            way[axis] = -way[axis];
        }
        place[axis] += way[axis];
        trail.push((place[0], place[1]));
    }
    trail
}
