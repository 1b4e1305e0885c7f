//! The transposition table: eight bytes an entry, in groups of four.

use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use bytemuck::{Pod, Zeroable, must_cast};

use crate::score::FORCED;

/// What a stored score says of the true one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Bound {
    AtLeast = 1,
    AtMost = 2,
    Exact = 3,
}

const NO_MOVE: u8 = u8::MAX;
const AGES: u32 = 1 << 6;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Entry {
    /// From the top: 24 bits of the key, 6 of age, 2 of bound.
    tag: u32,
    score: i16,
    depth: u8,
    /// The best move's place in the generated list.
    best: u8,
}

impl Entry {
    pub fn depth(self) -> i32 {
        self.depth.into()
    }

    pub fn best(self) -> Option<usize> {
        (self.best != NO_MOVE).then_some(self.best.into())
    }

    pub fn score(self, ply: usize) -> i32 {
        shift_forced(self.score.into(), -(ply as i32))
    }

    pub fn is(self, bound: Bound) -> bool {
        self.tag & bound as u32 != 0
    }

    fn matches(self, key: u64) -> bool {
        self.tag >> 8 == (key >> 40) as u32
    }
}

/// Forced results are stored as seen from their own node, not from the root.
fn shift_forced(score: i32, plies: i32) -> i32 {
    if score.abs() > FORCED {
        score + score.signum() * plies
    } else {
        score
    }
}

/// An entry is read and written whole, so threads need no lock.
#[derive(Default)]
#[repr(align(32))]
struct Group([AtomicU64; 4]);

impl Group {
    #[inline(always)]
    fn entry(&self, slot: usize) -> Entry {
        must_cast(self.0[slot].load(Relaxed))
    }
}

/// A clone shares the entries.
#[derive(Clone)]
pub(super) struct Table {
    groups: Arc<Vec<Group>>,
    age: u32,
}

impl Table {
    pub fn new(bytes: usize) -> Self {
        let count = (bytes / size_of::<Group>()).next_power_of_two();
        let mut groups = Vec::with_capacity(count);
        #[cfg(target_os = "linux")]
        ask_for_huge_pages(groups.spare_capacity_mut());
        groups.resize_with(count, Group::default);
        Self {
            groups: Arc::new(groups),
            age: 0,
        }
    }

    pub fn clear(&mut self) {
        let entries = self.groups.iter().flat_map(|group| &group.0);
        entries.for_each(|entry| entry.store(0, Relaxed));
    }

    pub fn begin_search(&mut self) {
        self.age = (self.age + 1) % AGES;
    }

    /// Starts fetching a position's group, so that other work can fill the wait.
    #[inline(always)]
    pub fn prefetch(&self, key: u64) {
        prefetch_index::prefetch_index(&*self.groups, self.place(key));
    }

    #[inline]
    pub fn find(&self, key: u64) -> Option<Entry> {
        let group = &self.groups[self.place(key)];
        (0..4)
            .map(|slot| group.entry(slot))
            .find(|entry| entry.matches(key))
    }

    /// Replaces the same position, or else the oldest and then the shallowest.
    #[inline]
    pub fn store(&mut self, key: u64, ply: usize, found: Found) {
        let (age, place) = (self.age, self.place(key));
        let shared = &self.groups[place];
        let group: [Entry; 4] = std::array::from_fn(|slot| shared.entry(slot));
        let mut best = found.best.and_then(|index| u8::try_from(index).ok());
        let slot = match group.iter().position(|entry| entry.matches(key)) {
            Some(same) if group[same].depth() > found.depth + 2 => return,
            Some(same) => {
                best = best.or(Some(group[same].best));
                same
            }
            None => {
                let worth = |entry: Entry| {
                    entry.depth() - 8 * (age.wrapping_sub(entry.tag >> 2) % AGES) as i32
                };
                (0..4).min_by_key(|&slot| worth(group[slot])).unwrap_or(0)
            }
        };
        let entry = Entry {
            tag: ((key >> 40) as u32) << 8 | age << 2 | found.bound as u32,
            score: shift_forced(found.score, ply as i32) as i16,
            depth: found.depth as u8,
            best: best.unwrap_or(NO_MOVE),
        };
        shared.0[slot].store(must_cast(entry), Relaxed);
    }

    #[inline]
    fn place(&self, key: u64) -> usize {
        key as usize & (self.groups.len() - 1)
    }
}

/// With small pages, a search spends a tenth of its time on finding the table's addresses.
#[cfg(target_os = "linux")]
fn ask_for_huge_pages<T>(memory: &mut [T]) {
    const HUGE_PAGE: usize = 2 << 20;
    let start = memory.as_mut_ptr().cast::<u8>();
    let unaligned = start.align_offset(HUGE_PAGE);
    if let Some(bytes) = size_of_val(memory).checked_sub(unaligned) {
        // SAFETY: the range lies within `memory`, and the advice changes none of its content.
        unsafe { libc::madvise(start.add(unaligned).cast(), bytes, libc::MADV_HUGEPAGE) };
    }
}

/// The result of searching one node.
pub(super) struct Found {
    pub score: i32,
    pub bound: Bound,
    pub depth: i32,
    pub best: Option<usize>,
}
