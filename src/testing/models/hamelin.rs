use std::collections::VecDeque;

/// The queue, tail first, and the number of children who wait.
pub type State = (VecDeque<(usize, usize)>, usize);

/// The state at every step, and the answer.
pub fn walk(text: &str, rules: &[&str]) -> (Vec<State>, usize) {
    let has = |id| rules.contains(&id);
    let words: Vec<_> = text.split_whitespace().collect();
    let number = |index: usize| words[index].parse::<usize>().unwrap();
    let rows = number(3);
    let columns = number(4);
    let mut city: Vec<Vec<_>> =
        words[5..].iter().map(|row| row.bytes().map(|cell| cell == b'*').collect()).collect();
    let mut waiting = city.iter().flatten().filter(|&&child| child).count();
    let mut line = VecDeque::from([(number(0), number(1))]);
    let mut facing: (isize, isize) = if has("starts-facing-up") { (-1, 0) } else { (0, 1) };
    let mut states = vec![(line.clone(), waiting)];

    for letter in words[2].chars() {
        let before = facing;
        facing = match letter {
            'L' => (-facing.1, facing.0),
            'R' => (facing.1, -facing.0),
            _ => facing,
        };
        let way = if has("move-then-turn") { before } else { facing };
        let head = line[line.len() - 1];
        let cell = (
            (head.0 + rows).wrapping_add_signed(way.0) % rows,
            (head.1 + columns).wrapping_add_signed(way.1) % columns,
        );
        match line.iter().position(|&taken| taken == cell) {
            Some(0) if !has("tail-collides") => drop(line.pop_front()),
            Some(place) => {
                let freed = line.len() - 1 - if has("frees-everyone") { 0 } else { place };
                states.push((line, waiting));
                return (states, freed + usize::from(has("counts-donovan")));
            }
            None if !city[cell.0][cell.1] => drop(line.pop_front()),
            None if has("child-not-removed") => {}
            None => (city[cell.0][cell.1], waiting) = (false, waiting - 1),
        }
        line.push_back(cell);
        states.push((line.clone(), waiting));
    }
    (states, 0)
}
