//! Recognises the roles of a flow program. Many runs are right, so nothing is compared with the
//! solver's. The residual graph is the variable whose changes form paths from the source to the sink.
//! Each of the other roles must then agree with the program's own paths.

use std::collections::{BTreeMap, BTreeSet};

use super::access::Access;
use super::residual::{Augmentation, Augmentations, Residual};
use super::{Corrections, Match, Observation, Recognised, RecordedCase, is_explained_by_failures};
use crate::diagnose::recording::{Container, ContainerKind, Value};
use crate::framework::{AnyRoles, Ground, RoleKind, RoleValue, VariableRole};

/// A role must have been seen this often.
const MIN_SIGHTINGS: usize = 3;
/// A change that is on no path counts as much against a reading as this many paths count for it.
const PATHS_PER_STRAY: usize = 2;

/// Each new value of an access, with its position.
type Timeline = Vec<(usize, Value)>;

pub(super) fn recognise(
    roles: &dyn AnyRoles,
    cases: &[&RecordedCase],
    corrections: &Corrections,
) -> Vec<Recognised> {
    let mut recogniser = Recogniser::new(roles, cases);
    roles.all().iter().map(|role| recogniser.recognise(role, corrections)).collect()
}

struct Recogniser<'a> {
    roles: &'a dyn AnyRoles,
    cases: &'a [&'a RecordedCase],
    /// Each access through fields, or to the end of a list, with its largest value and its timelines.
    accesses: BTreeMap<Access, (Value, Vec<Timeline>)>,
    /// The paths of each case, once the residual graph is known.
    paths: Vec<Vec<Augmentation>>,
    /// For each case, whether its residual graph was seen whole.
    are_whole: Vec<bool>,
    taken: BTreeSet<Access>,
}

/// An access that may have a role.
struct Candidate {
    access: Access,
    /// How often it agreed with the role in a way that chance would not.
    sightings: usize,
    is_convincing: bool,
    observations: Vec<Vec<Observation>>,
}

impl<'a> Recogniser<'a> {
    fn new(roles: &'a dyn AnyRoles, cases: &'a [&'a RecordedCase]) -> Self {
        let mut accesses = BTreeMap::<Access, (Value, Vec<Timeline>)>::new();
        for (index, case) in cases.iter().enumerate() {
            for name in case.recording.names() {
                let values = Vec::from_iter(case.recording.values_named(&name));
                let Some((_, last)) = values.last() else { continue };
                let is_wanted = |it: &Access| {
                    it.is_named()
                        || it.is_end_or_size() && it.outer().is_some_and(|it| it.is_named())
                };
                for access in Access::all(&name, last).into_iter().filter(is_wanted) {
                    let mut timeline = Vec::from_iter(
                        values.iter().filter_map(|(at, it)| Some((*at, access.within(it)?))),
                    );
                    timeline.dedup_by(|(_, later), (_, earlier)| later == earlier);
                    let Some((_, last)) = timeline.last().cloned() else { continue };
                    let (largest, timelines) = accesses
                        .entry(access)
                        .or_insert_with(|| (last.clone(), vec![Vec::new(); cases.len()]));
                    if last.size() > largest.size() {
                        *largest = last;
                    }
                    timelines[index] = timeline;
                }
            }
        }
        Self {
            roles,
            cases,
            accesses,
            paths: Vec::new(),
            are_whole: Vec::new(),
            taken: BTreeSet::new(),
        }
    }

    fn network(&self, case: &RecordedCase) -> (usize, i64) {
        match self.roles.ground(&*case.run) {
            Ground::Network { nodes, budget } => (nodes, budget as i64),
            Ground::Grid { .. } => (0, 0),
        }
    }

    fn recognise(&mut self, role: &'static VariableRole, corrections: &Corrections) -> Recognised {
        if role.kind == RoleKind::Residual {
            return self.recognise_residual(role, corrections);
        }
        let free = self
            .accesses
            .iter()
            .filter(|(access, _)| !self.taken.contains(access) && !self.paths.is_empty());
        let mut candidates =
            Vec::from_iter(free.flat_map(|(access, (_, timelines))| match role.kind {
                RoleKind::Flow => [0, 1].map(|first| self.as_flow(access, timelines, first)).into(),
                RoleKind::Cost => self.as_cost(role, access, timelines),
                _ => vec![self.as_array(role, access, timelines)],
            }));
        candidates.retain(|it| it.sightings > 0);
        candidates
            .sort_by_key(|it| (!it.is_convincing, usize::MAX - it.sightings, it.access.depth()));
        let mut found =
            Match::with_alternatives(role, candidates.iter().map(|it| it.access.to_string()));
        let is_chosen = |it: &Candidate| match corrections.get(role.id) {
            Some(name) => it.access.to_string() == *name,
            None => it.is_convincing && it.sightings >= MIN_SIGHTINGS,
        };
        let mut observations = Vec::new();
        if let Some(chosen) = candidates.into_iter().find(is_chosen) {
            self.taken.insert(chosen.access.clone());
            found.name = chosen.access.to_string();
            found.accesses = vec![chosen.access];
            observations = chosen.observations;
        }
        // The paths are known from the residual graph, whether or not a variable holds them.
        if role.kind == RoleKind::Path && !self.paths.is_empty() {
            let nodes = |path: &Augmentation| {
                Some(RoleValue::Nodes(path.nodes.iter().map(|&it| it as i64).collect()))
            };
            observations = self.paths.iter().map(|paths| observed(paths, nodes)).collect();
        }
        // A flow that sends nothing has no path to show for it, but has a cost of 0.
        if role.kind == RoleKind::Cost {
            observations.resize(self.paths.len(), Vec::new());
            for index in
                (0..self.paths.len()).filter(|&it| self.are_whole[it] && self.paths[it].is_empty())
            {
                let end = self.cases[index].recording.last_position();
                observations[index] = vec![Observation::at(0, end, RoleValue::Number(0))];
            }
        }
        (found, observations)
    }

    fn recognise_residual(
        &mut self,
        role: &'static VariableRole,
        corrections: &Corrections,
    ) -> Recognised {
        let named = self.accesses.iter().filter(|(access, _)| access.is_named());
        let others = Vec::from_iter(
            named.clone().map(|(access, (value, _))| (access.clone(), value.clone())),
        );
        let mut readings = Vec::new();
        for (access, (value, timelines)) in named {
            for residual in Residual::all(access, value, &others) {
                let [mut as_room, mut as_flow] = [Vec::new(), Vec::new()];
                for (case, timeline) in self.cases.iter().zip(timelines) {
                    let [room, flow] =
                        residual.augmentations(timeline, self.network(case).0, &case.recording);
                    as_room.push(room);
                    as_flow.push(flow);
                }
                readings.extend([(access, as_room), (access, as_flow)]);
            }
        }
        let merit = |cases: &[Augmentations]| {
            let [paths, strays] = cases
                .iter()
                .fold([0, 0], |[paths, strays], it| [paths + it.paths.len(), strays + it.strays]);
            // A mask or a count shows the paths of one arc by chance.
            let has_long_path = cases.iter().flat_map(|it| &it.paths).any(|it| it.nodes.len() > 2);
            (paths * usize::from(has_long_path)).saturating_sub(strays * PATHS_PER_STRAY)
        };
        readings.retain(|(_, cases)| cases.iter().any(|it| !it.paths.is_empty()));
        readings.sort_by_cached_key(|(access, cases)| {
            // A caller's variable shows the same changes as the callee's, but all at once.
            let writes = cases
                .iter()
                .flat_map(|it| &it.paths)
                .map(|it| BTreeSet::from_iter(&it.writes).len());
            (usize::MAX - merit(cases), usize::MAX - writes.sum::<usize>(), access.depth())
        });
        let found =
            Match::with_alternatives(role, readings.iter().map(|(access, _)| access.to_string()));
        let is_chosen =
            |(access, cases): &(&Access, Vec<Augmentations>)| match corrections.get(role.id) {
                Some(name) => access.to_string() == *name,
                None => merit(cases) >= MIN_SIGHTINGS,
            };
        let Some((access, cases)) = readings.into_iter().find(is_chosen) else {
            return (found, Vec::new());
        };
        let access = access.clone();
        self.are_whole = cases.iter().map(|it| it.is_whole).collect();
        self.paths =
            cases.into_iter().map(|it| if it.is_whole { it.paths } else { Vec::new() }).collect();
        self.taken.insert(access.clone());
        let full_arc = |path: &Augmentation| {
            Some(RoleValue::Nodes(path.full_reverse?.map(|it| it as i64).into()))
        };
        let observations = self.paths.iter().map(|paths| observed(paths, full_arc)).collect();
        (Match { name: access.to_string(), accesses: vec![access], ..found }, observations)
    }

    /// A count of units goes up by one for each path, at about the time of that path. `first` is its
    /// value for the first path: a loop's variable may have 0 there.
    fn as_flow(&self, access: &Access, timelines: &[Timeline], first: i64) -> Candidate {
        let mut candidate = Candidate::new(access);
        for (paths, timeline) in self.paths.iter().zip(timelines) {
            let is_between = |units: usize, position: usize| {
                let earlier = units.checked_sub(2).map_or(0, |it| end_of(&paths[it]));
                position > earlier && paths.get(units).is_none_or(|later| position < end_of(later))
            };
            // The name may have been used for something else before.
            let start = timeline.iter().rposition(|(_, value)| value.integer() == Some(first));
            let counts = &timeline[start.unwrap_or(timeline.len())..];
            let observation = |(units, (position, value)): (usize, &(usize, Value))| {
                let fits = value.integer() == Some(units as i64 - 1 + first)
                    && is_between(units, *position);
                let count = RoleValue::Number(units as i64);
                fits.then(|| Observation {
                    right: Some(count.clone()),
                    ..Observation::at(units, *position, count)
                })
            };
            let observations =
                Vec::from_iter((1..=paths.len()).zip(counts).filter_map(observation));
            // A loop may count once more before it ends.
            candidate.is_convincing &= observations.len() == paths.len()
                && (paths.is_empty() || counts.len() <= paths.len() + 1);
            // Any constant would count a single path, unless it is seen to start from 0.
            let follows_zero = start == Some(1) && timeline[0].1.integer() == Some(0);
            candidate.sightings += observations.len().saturating_sub(usize::from(!follows_zero));
            candidate.observations.push(observations);
        }
        candidate
    }

    /// The cost may be updated before a path is sent or after it, and may be taken from the budget.
    fn as_cost(
        &self,
        role: &VariableRole,
        access: &Access,
        timelines: &[Timeline],
    ) -> Vec<Candidate> {
        let reading = |(is_early, counts_down): (bool, bool)| {
            let mut candidate = Candidate::new(access);
            let mut possible = 0;
            for ((case, paths), timeline) in self.cases.iter().zip(&self.paths).zip(timelines) {
                let observe = |units: usize| {
                    let until = if is_early { Some(&paths[units - 1]) } else { paths.get(units) };
                    let (position, value) =
                        latest(timeline, until.map_or(usize::MAX, |it| it.writes[0]))?;
                    let cost = if counts_down {
                        self.network(case).1.checked_sub(value.integer()?)?
                    } else {
                        value.integer()?
                    };
                    let value = RoleValue::Number(cost);
                    let right = self.roles.right_value(&*case.run, role.id, units);
                    Some(Observation { right, ..Observation::at(units, *position, value) })
                };
                let observations = Vec::from_iter((1..=paths.len()).map_while(observe));
                let has_price = |units| {
                    self.roles.right_value(&*case.run, role.id, units) != Some(RoleValue::Number(0))
                };
                possible += (1..=paths.len()).filter(|&units| has_price(units)).count();
                let right = observations.iter().take_while(|it| it.expected().is_none());
                candidate.sightings += right.filter(|it| has_price(it.step)).count();
                candidate.observations.push(observations);
            }
            let are_wrong =
                candidate.observations.iter().map(|it| it.iter().any(|it| it.expected().is_some()));
            candidate.is_convincing = 2 * candidate.sightings >= possible
                && is_explained_by_failures(self.cases, are_wrong);
            candidate
        };
        [(false, false), (true, false), (false, true), (true, true)].map(reading).into()
    }

    /// Tries a container as the path or as the distances, at the time that each path is sent.
    fn as_array(&self, role: &VariableRole, access: &Access, timelines: &[Timeline]) -> Candidate {
        let mut candidate = Candidate::new(access);
        let mut misses = 0;
        for (paths, timeline) in self.paths.iter().zip(timelines) {
            for path in paths {
                let container =
                    latest(timeline, path.writes[0]).and_then(|(_, value)| value.container());
                let fits = |first_node: i64| {
                    let nodes =
                        Vec::from_iter(path.nodes.iter().map(|&node| node as i64 + first_node));
                    if role.kind == RoleKind::Path {
                        holds_path(container?, &nodes)
                    } else {
                        holds_distances(container?, &nodes)
                    }
                };
                match fits(0).max(fits(1)) {
                    Some(is_telling) => candidate.sightings += usize::from(is_telling),
                    None => misses += 1,
                }
            }
            candidate.observations.push(Vec::new());
        }
        candidate.is_convincing = 4 * misses <= candidate.sightings;
        candidate
    }
}

impl Candidate {
    fn new(access: &Access) -> Self {
        Self { access: access.clone(), sightings: 0, is_convincing: true, observations: Vec::new() }
    }
}

fn end_of(path: &Augmentation) -> usize {
    path.writes[path.writes.len() - 1]
}

/// An observation for each path of which `value` gives one, at the path's last change.
fn observed(
    paths: &[Augmentation],
    value: impl Fn(&Augmentation) -> Option<RoleValue>,
) -> Vec<Observation> {
    (1..)
        .zip(paths)
        .filter_map(|(units, path)| Some(Observation::at(units, end_of(path), value(path)?)))
        .collect()
}

fn latest(timeline: &Timeline, before: usize) -> Option<&(usize, Value)> {
    timeline[..timeline.partition_point(|&(position, _)| position < before)].last()
}

fn entry(container: &Container, node: i64) -> Option<&Value> {
    let is_map = container.kind == ContainerKind::Map;
    let index = if is_map {
        container.members().position(|key| key.integer() == Some(node))?
    } else {
        node as usize
    };
    container.values().nth(index)
}

/// `None` unless the container lists the path, or has each node's predecessor on it. Otherwise
/// whether that is telling, which it is not for a path of one arc.
fn holds_path(container: &Container, nodes: &[i64]) -> Option<bool> {
    let listed = Vec::from_iter(container.values().filter_map(Value::integer));
    let is_listed = listed == nodes || listed.iter().rev().eq(nodes);
    let has_parent = |&[from, to]: &[i64; 2]| {
        let parent = entry(container, to).map(Value::plain_values).unwrap_or_default();
        parent.first().and_then(Value::integer) == Some(from)
    };
    (is_listed || nodes.array_windows().all(has_parent)).then_some(nodes.len() > 2)
}

/// `None` unless the container's numbers start at 0 or 1, and change by at most 1 along each arc of
/// the path. Otherwise whether they grow.
fn holds_distances(container: &Container, nodes: &[i64]) -> Option<bool> {
    let number = |&node: &i64| {
        if let Value::Integer(number) = entry(container, node)? { Some(*number) } else { None }
    };
    let distances = nodes.iter().map(number).collect::<Option<Vec<_>>>()?;
    let is_smooth = distances.array_windows().all(|[from, to]| from.abs_diff(*to) <= 1);
    (is_smooth && (0..=1).contains(&distances[0]))
        .then_some(distances[distances.len() - 1] > distances[0])
}
