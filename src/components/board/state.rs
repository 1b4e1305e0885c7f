//! A board's own state: the move being entered, the move being played out, and the last refusal.

use std::time::Duration;

use dame_rules::{MoveError, Position, Route, Rules, Square, Squares};
use leptos::prelude::*;

use crate::browser::sound::Sound;
use crate::components::{App, use_app};
use crate::play::board::{Entry, Frame, Motion, Step};
use crate::play::{Lock, Ply, Scene};
use crate::text::{game::board as text, rules::move_error};

/// The rest between two jumps, as a share of a jump's time.
const REST_PERCENT: u32 = 25;

#[derive(Clone)]
pub(super) enum Complaint {
    Move(MoveError),
    /// The piece in hand was put on a square that is not played on.
    BetweenSquares,
}

#[derive(Clone, Copy)]
pub struct BoardState {
    pub scene: Memo<Scene>,
    /// Why the last attempt was refused. It stays until the next action.
    pub message: Signal<Option<String>>,
    pub entry: ReadSignal<Entry>,
    pub(super) app: App,
    pub(super) complaint: RwSignal<Option<Complaint>>,
    /// Whether the entry's last jump is to be seen, as it is not after a drag.
    pub(super) slides: RwSignal<bool>,
    pub(super) has_move_field: StoredValue<bool>,
    set_entry: WriteSignal<Entry>,
    motion: RwSignal<Option<Motion>>,
    timer: StoredValue<Option<TimeoutHandle>>,
    /// The move last entered here, and how many of its hops were seen on the way.
    entered: StoredValue<Option<(Route, usize)>>,
    followed: StoredValue<Option<Scene>>,
    on_move: Callback<Ply>,
}

impl BoardState {
    pub fn new(scene: Signal<Scene>, on_move: Callback<Ply>) -> Self {
        let app = use_app();
        let scene = Memo::new(move |_| scene.get());
        let complaint = RwSignal::new(None);
        let (entry, set_entry) = signal(Entry::default());
        let message = Signal::derive(move || {
            let (lang, scene) = (app.lang.get(), scene.read());
            Some(match complaint.get()? {
                Complaint::Move(error) => {
                    move_error(lang, &app.labelled(scene.rules), &scene.position, &error)
                }
                Complaint::BetweenSquares => text::between_squares(lang, &scene.rules).to_owned(),
            })
        });
        let state = Self {
            scene,
            message,
            entry,
            app,
            complaint,
            slides: RwSignal::new(true),
            has_move_field: StoredValue::new(false),
            set_entry,
            motion: RwSignal::new(None),
            timer: StoredValue::new(None),
            entered: StoredValue::new(None),
            followed: StoredValue::new(None),
            on_move,
        };
        Effect::new(move || {
            let scene = scene.get();
            untrack(|| state.follow(&scene));
        });
        on_cleanup(move || state.stop_timer());
        state
    }

    /// Puts the piece in hand back, and forgets the last refusal.
    pub fn reset(self) {
        self.set_entry
            .maybe_update(|entry| std::mem::take(entry) != Entry::default());
        self.complaint
            .maybe_update(|complaint| complaint.take().is_some());
    }

    /// How long this move takes to play out.
    pub fn duration_ms(self, route: &Route) -> u32 {
        self.hop_ms() * (route.squares().len() - self.hops_seen(route) - 1) as u32
    }

    /// The rules with the square names that the user has chosen, and the position.
    pub(super) fn named(self) -> (Rules, Position) {
        let scene = self.scene.read_untracked();
        (untrack(|| self.app.labelled(scene.rules)), scene.position)
    }

    pub(super) fn frame(self, marks: Squares) -> Frame {
        let refusal = match *self.complaint.read() {
            Some(Complaint::Move(MoveError::Illegal(refusal))) => Some(refusal),
            _ => None,
        };
        let motion = self.motion.read();
        Frame::new(
            &self.scene.read(),
            &self.entry.read(),
            self.slides.get(),
            motion.as_ref(),
            refusal,
            marks,
        )
    }

    pub(super) fn tap(self, square: Square) {
        self.act(Entry::tap, square, true);
    }

    pub(super) fn tap_between_squares(self) {
        if self.entry.read_untracked().held().is_some() {
            self.complain(Complaint::BetweenSquares);
        }
    }

    /// Lets `action` change the entry, and tells the user what came of it.
    pub(super) fn act(
        self,
        action: fn(&mut Entry, &Scene, Square, bool) -> Step,
        square: Square,
        slides: bool,
    ) {
        let scene = self.scene.get_untracked();
        let mut entry = self.entry.get_untracked();
        let hops_before = entry.path.len().saturating_sub(1);
        let step = action(
            &mut entry,
            &scene,
            square,
            self.app.settings.read_untracked().finish_captures,
        );
        let lang = self.app.lang.get_untracked();
        let progress = text::progress(lang, &self.named().0, &entry);
        self.set_entry.set(entry);
        self.complaint.set(None);
        match step {
            Step::Refused(refusal) => self.complain(Complaint::Move(MoveError::Illegal(refusal))),
            Step::Moved(route) => self.submit(route, hops_before + usize::from(!slides)),
            Step::Lifted | Step::Jumped | Step::PutBack => {
                self.stop_timer();
                self.motion.set(None);
                self.slides.set(slides);
                self.app.announce(progress);
                if step == Step::Jumped {
                    self.app.sound(Sound::Jump);
                }
            }
        }
    }

    pub(super) fn complain(self, complaint: Complaint) {
        if self.scene.read_untracked().lock == Some(Lock::Finished) {
            return;
        }
        self.complaint.set(Some(complaint));
        self.app
            .announce(self.message.get_untracked().unwrap_or_default());
        self.app.sound(Sound::Refusal);
    }

    pub(super) fn submit(self, route: Route, hops_seen: usize) {
        self.reset();
        self.entered.set_value(Some((route.clone(), hops_seen)));
        let before = self.scene.read_untracked().position;
        self.on_move.run(Ply { before, route });
        // The effect would come after the cells have been drawn once.
        untrack(|| self.follow(&self.scene.get()));
    }

    fn follow(self, scene: &Scene) {
        let Some(shown) = self.followed.write_value().replace(scene.clone()) else {
            return;
        };
        let moved = (shown.rules, shown.position) != (scene.rules, scene.position);
        if moved || shown.lock != scene.lock {
            self.reset();
        }
        if !moved {
            return;
        }
        self.stop_timer();
        self.motion.set(None);
        let follows = |ply: &Ply| shown.rules == scene.rules && ply.before == shown.position;
        if let Some(ply) = scene.last.clone().filter(follows) {
            let hops = self.hops_seen(&ply.route);
            if self.duration_ms(&ply.route) == 0 {
                self.sound_of(&ply.route);
            } else {
                self.hop(Motion { ply, hops });
            }
        }
        self.entered.set_value(None);
    }

    fn hops_seen(self, route: &Route) -> usize {
        let entered = self.entered.read_value();
        entered
            .as_ref()
            .filter(|(entered, _)| entered == route)
            .map_or(0, |(_, hops)| *hops)
    }

    fn hop(self, mut motion: Motion) {
        motion.hops += 1;
        if motion.hops >= motion.ply.route.squares().len() {
            return self.motion.set(None);
        }
        self.sound_of(&motion.ply.route);
        self.motion.set(Some(motion.clone()));
        let delay = Duration::from_millis(self.hop_ms().into());
        self.timer
            .set_value(set_timeout_with_handle(move || self.hop(motion), delay).ok());
    }

    fn hop_ms(self) -> u32 {
        self.app.settings.read_untracked().speed.jump_ms() * (100 + REST_PERCENT) / 100
    }

    fn stop_timer(self) {
        if let Some(timer) = self.timer.try_get_value().flatten() {
            timer.clear();
        }
    }

    fn sound_of(self, route: &Route) {
        self.app.sound(if route.mv().is_capture() {
            Sound::Jump
        } else {
            Sound::Step
        });
    }
}
