//! Where an entity's controllers and timelines stand.

use super::{ControllerState, Track};
use crate::prelude::*;
use crate::state::{Loaded, Loading, Mismatch, Saving, Tag};

/// Where one [`Track`] stands.
#[derive(Clone, Copy, Debug, Default, State)]
pub(super) struct Playhead {
    /// A controller's state, which is saved by name.
    #[state(skip)]
    pub state: u16,
    /// The ticks since the state or the pass began.
    pub ticks: u32,
    /// What a timeline's own clock last gave, in ticks. `ticks` is then the first that has not run.
    pub clock_ticks: f32,
    /// How much is left of a timeline's delay.
    pub delay_ticks: u32,
    pub is_started: bool,
    /// Whether a timeline has been through a pass, or all of a state's animations have.
    pub is_finished: bool,
    /// Whether a timeline has ended and does not loop.
    pub is_over: bool,
}

/// One for each of an entity's tracks; none before its first tick.
#[derive(Clone, Debug, Default)]
pub(crate) struct Playheads(pub(super) Box<[Playhead]>);

#[derive(State)]
struct Saved {
    track: Text,
    state: Text,
    #[state(flatten)]
    head: Playhead,
}

fn tracks(def: Option<&'static EntityDef>) -> &'static [Track] {
    def.and_then(|def| def.animator).map_or(&[], |animator| animator.tracks)
}

impl Entity {
    /// Each of its controllers that is at work, and its state.
    #[doc(hidden)]
    pub fn controller_states(
        &self,
    ) -> impl Iterator<Item = (&'static Track, &'static ControllerState)> {
        let started = tracks(Some(self.def()))
            .iter()
            .zip(&self.extra.playheads.0)
            .filter(|it| it.1.is_started);
        started
            .filter_map(|(track, head)| Some((track, track.states().get(usize::from(head.state))?)))
    }
}

/// A track or a state that the packs no longer have starts afresh.
impl State for Playheads {
    fn to_tag(&self, cx: &Saving) -> Tag {
        let started = tracks(cx.def).iter().zip(&self.0).filter(|(_, head)| head.is_started);
        let saved = started.map(|(track, &head)| {
            let state = track.states().get(usize::from(head.state)).map_or("", |state| state.name);
            Saved { track: track.name.into(), state: state.into(), head }
        });
        Vec::from_iter(saved).to_tag(cx)
    }

    fn from_tag(tag: &Tag, cx: &mut Loading<'_>) -> Loaded<Self> {
        let tracks = tracks(cx.loadout.as_ref().map(|loadout| loadout.def));
        let mut heads = Vec::new();
        for Saved { track, state, head } in Vec::from_tag(tag, cx)? {
            let Some(at) = tracks.iter().position(|it| it.name == track) else {
                cx.reset.push(Mismatch::unknown("animation", &track));
                continue;
            };
            let states = tracks[at].states();
            heads.resize(tracks.len(), Playhead::default());
            match states.iter().position(|it| it.name == state).or(states.is_empty().then_some(0)) {
                Some(state) => heads[at] = Playhead { state: state as u16, ..head },
                None => cx.reset.push(Mismatch::unknown("controller state", &state)),
            }
        }
        Ok(Self(heads.into()))
    }

    fn is_blank(&self) -> bool {
        !self.0.iter().any(|head| head.is_started)
    }
}
