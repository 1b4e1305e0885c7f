//! Retrograde analysis: from the ends of the game backwards, one ply at a time.

use dame_rules::{Counters, MoveList, Position, Rules, Squares};

use super::material::Material;
use super::tables::{Distance, Endgames};
use crate::Clock;
use crate::clock::rest_if_due;

const PLACES_BETWEEN_RESTS: usize = 4096;
/// A table that reaches this entry is given up. No variant's does, but house rules are many.
const TOO_LONG: u8 = 240;
const SETTLED: u8 = 0;
const CANNOT_LOSE: u8 = u8::MAX;

/// A table in the making.
struct Part {
    material: Material,
    /// While a position may still lose, its entry is the slowest loss by a capture or crowning.
    entries: Vec<u8>,
    /// The quiet moves not yet known to lose, or `SETTLED`, or `CANNOT_LOSE`.
    open: Vec<u8>,
}

impl Endgames {
    /// Solves what is missing of the small tables with up to this many pieces.
    pub async fn solve(&self, pieces: usize, clock: &dyn Clock) {
        self.solve_each(self.small(pieces), clock).await;
    }

    /// Solves every table, the large ones too, which is more than a page can hold.
    pub async fn solve_all(&self, clock: &dyn Clock) {
        self.solve_each(self.up_to(usize::MAX), clock).await;
    }

    /// Solves what is missing of the tables that a position needs. Returns whether it could.
    pub async fn solve_for(&self, position: &Position, clock: &dyn Clock) -> bool {
        self.solve_each(self.needed_for(position), clock).await
    }

    /// Solves one table and its mirror, unless memory is short, a win is too long, or a table that
    /// they rest on is missing. Returns whether they are solved now.
    pub async fn solve_material(&self, material: Material, clock: &dyn Clock) -> bool {
        let pair = [material, material.mirror()];
        let mut below = self.up_to(usize::MAX);
        let is_ours = below.contains(&material);
        below.retain(|&other| material.leads_to(other) && !pair.contains(&other));
        pair.iter().all(|&one| self.has(one))
            || is_ours
                && below.into_iter().all(|other| self.has(other))
                && with_mirror(self, material, clock).await.is_some()
    }

    async fn solve_each(&self, materials: Vec<Material>, clock: &dyn Clock) -> bool {
        let mut is_whole = true;
        for material in materials {
            is_whole &= self.solve_material(material, clock).await;
        }
        is_whole
    }
}

/// Solves a material together with the one that its quiet moves lead to.
async fn with_mirror(endgames: &Endgames, material: Material, clock: &dyn Clock) -> Option<()> {
    let mut materials = vec![material, material.mirror()];
    materials.dedup();
    // What stays is reserved before what goes, so that the freed memory is in one piece.
    let reserve = || {
        materials
            .iter()
            .map(|&one| room_for(endgames.bytes(one)))
            .collect::<Option<Vec<_>>>()
    };
    let buffers = reserve()?.into_iter().zip(reserve()?);
    let mut parts = Vec::new();
    let mut furthest = 0;
    for (&material, (entries, open)) in materials.iter().zip(buffers) {
        let mut part = Part {
            material,
            entries,
            open,
        };
        furthest = furthest.max(part.look_one_move_ahead(endgames, clock).await);
        parts.push(part);
    }
    let mut entry = 0;
    while entry < furthest {
        if furthest >= TOO_LONG {
            return None;
        }
        entry += 1;
        for here in 0..parts.len() {
            furthest = furthest.max(step_back(endgames, &mut parts, here, entry, clock).await);
        }
    }
    for part in &mut parts {
        part.call_the_rest_drawn(clock).await;
    }
    for part in parts {
        // Another task may have solved the same material meanwhile, with the same result.
        endgames.tables[part.material.code()].get_or_init(|| part.entries);
    }
    Some(())
}

fn room_for(bytes: usize) -> Option<Vec<u8>> {
    let mut buffer = Vec::new();
    buffer.try_reserve_exact(bytes).ok().map(|()| buffer)
}

/// Tells the predecessors of one part's positions with this entry. Returns their largest entry.
async fn step_back(
    endgames: &Endgames,
    parts: &mut [Part],
    here: usize,
    entry: u8,
    clock: &dyn Clock,
) -> u8 {
    let (rules, index) = (&endgames.rules, &endgames.index);
    let mirror = parts.len() - 1 - here;
    let is_loss = matches!(endgames.distance(entry), Distance::Loss(_));
    let (mut next, mut found, mut furthest) = (0, 0_usize, 0);
    while let Some(gap) = memchr::memchr(entry, &parts[here].entries[next..]) {
        let place = next + gap;
        next = place + 1;
        if !may_lose(parts[here].open[place])
            && let Some(position) = index.position(rules, parts[here].material, place)
        {
            for_each_predecessor(rules, &position, |earlier| {
                let learned = parts[mirror].learn(index.locate(earlier), entry + 1, is_loss);
                furthest = furthest.max(learned);
            });
        }
        found += 1;
        if found.is_multiple_of(PLACES_BETWEEN_RESTS) {
            rest_if_due(clock).await;
        }
    }
    rest_if_due(clock).await;
    furthest
}

fn may_lose(open: u8) -> bool {
    open != SETTLED && open != CANNOT_LOSE
}

impl Part {
    /// Settles what captures and crownings can settle, since they lead to tables already solved.
    /// Returns the largest entry.
    async fn look_one_move_ahead(&mut self, endgames: &Endgames, clock: &dyn Clock) -> u8 {
        let mut moves = MoveList::new();
        let mut furthest = 0;
        for place in 0..endgames.bytes(self.material) {
            let position = (endgames.index).position(&endgames.rules, self.material, place);
            let (entry, open) = position.map_or((0, SETTLED), |position| {
                first_look(endgames, &position, &mut moves)
            });
            self.entries.push(entry);
            self.open.push(open);
            furthest = furthest.max(entry);
            if place.is_multiple_of(PLACES_BETWEEN_RESTS) {
                rest_if_due(clock).await;
            }
        }
        furthest
    }

    /// Takes in that a quiet move from `place` wins or loses with this entry. Returns the entry that
    /// this settles, or 0.
    #[inline]
    fn learn(&mut self, place: usize, entry: u8, wins: bool) -> u8 {
        let (open, known) = (&mut self.open[place], &mut self.entries[place]);
        *known = match *open {
            SETTLED => return 0,
            CANNOT_LOSE if wins && *known > 0 => entry.min(*known),
            _ if wins => entry,
            CANNOT_LOSE => return 0,
            1 => entry.max(*known),
            _ => {
                *open -= 1;
                return 0;
            }
        };
        *open = SETTLED;
        *known
    }

    async fn call_the_rest_drawn(&mut self, clock: &dyn Clock) {
        let entries = self.entries.chunks_mut(PLACES_BETWEEN_RESTS);
        for (entries, open) in entries.zip(self.open.chunks(PLACES_BETWEEN_RESTS)) {
            for (entry, &open) in entries.iter_mut().zip(open) {
                *entry = if may_lose(open) { 0 } else { *entry };
            }
            rest_if_due(clock).await;
        }
    }
}

/// A position's entry and open moves.
fn first_look(endgames: &Endgames, position: &Position, moves: &mut MoveList) -> (u8, u8) {
    let rules = &endgames.rules;
    rules.generate(position, moves);
    if moves.is_empty() {
        return (1, SETTLED);
    }
    // Only two pieces can be drawn at once.
    if position.occupied().len() == 2 && Counters::new(rules, position).draw(rules).is_some() {
        return (0, SETTLED);
    }
    let (mut quiet_moves, mut slowest_loss) = (0, 0);
    let (mut fastest_win, mut can_draw) = (None, false);
    for &mv in moves.iter() {
        if !mv.is_capture() && !mv.crowns {
            quiet_moves += 1;
            continue;
        }
        match endgames.probe(&rules.play_unchecked(position, mv)) {
            Some(Distance::Loss(plies)) => {
                fastest_win = Some(fastest_win.unwrap_or(u8::MAX).min(plies + 2))
            }
            Some(Distance::Win(plies)) => slowest_loss = slowest_loss.max(plies + 2),
            _ => can_draw = true,
        }
    }
    if fastest_win.is_none() && !can_draw {
        return (slowest_loss, quiet_moves);
    }
    let open = if quiet_moves > 0 {
        CANNOT_LOSE
    } else {
        SETTLED
    };
    (fastest_win.unwrap_or(0), open)
}

/// The positions one quiet move earlier, including those in which a capture was due instead.
fn for_each_predecessor(rules: &Rules, position: &Position, mut visit: impl FnMut(&Position)) {
    let mover = !position.turn();
    let empty = !position.occupied();
    for to in position.pieces(mover) {
        let is_king = position.all_kings().contains(to);
        let lines = if is_king {
            rules.board.king_steps()
        } else {
            rules.board.man_steps(mover)
        };
        for line in lines {
            let mut from = line.step_back(to.into()) & empty;
            while !from.is_empty() {
                let moved = from | to.into();
                let (own, enemy) = (position.pieces(mover) ^ moved, position.pieces(!mover));
                let kings = position.all_kings() ^ if is_king { moved } else { Squares::NONE };
                visit(&rules.position(
                    mover,
                    mover.pick(own, enemy),
                    mover.pick(enemy, own),
                    kings,
                ));
                if !(is_king && rules.kings_fly()) {
                    break;
                }
                from = line.step_back(from) & empty;
            }
        }
    }
}
