//! Who has animations. Most of them wait for something, and only that is tested each tick.

use std::mem::take;

use super::playheads::Playhead;
use super::{Clip, Play, Track};
use crate::prelude::*;

/// Every entity that has controllers or timelines.
#[derive(Debug, Default)]
pub(crate) struct Cast {
    /// By id.
    members: Vec<Member>,
    /// Those that join at the next pass.
    pub newcomers: Vec<EntityId>,
}

#[derive(Debug)]
struct Member {
    id: EntityId,
    /// Where the entity was stored while it last had nothing to play; else [`AWAKE`].
    slot: usize,
    /// Its [`Entity::touches`] then. While that stays the same, so do its variables.
    touches: u32,
    variables: Variables,
    /// While none of these holds, playing would change nothing.
    alarms: Vec<Alarm>,
}

const AWAKE: usize = usize::MAX;

#[derive(Clone, Copy, Debug)]
enum Alarm {
    /// A controller's [`next`](super::Controller::next) leaves this state.
    Leaves(fn(u16, &FilterCx<'_>, &mut Variables) -> Option<u16>, u16),
    /// The condition of an animation that stands still holds.
    Resumes(&'static Play),
}

impl Live<'_> {
    /// Plays the animations of every entity that has some, in order of id.
    pub(crate) fn animate(&mut self) {
        self.scratch.cast.admit_newcomers();
        let mut members = take(&mut self.scratch.cast.members);
        let (mut rest, mut is_any_gone) = (members.iter_mut(), false);
        while let Some(member) = next_awake(&mut rest, &self.scene, &self.rng) {
            // Sharing the variables would make the first assignment copy them.
            (member.slot, member.variables) = (AWAKE, Variables::EMPTY);
            match self.entities.slot(member.id) {
                Some(slot) if self.animate_one(slot) => {}
                Some(slot) => member.doze(slot, &self.entities.all()[slot]),
                None => is_any_gone = true,
            }
        }
        if is_any_gone {
            members.retain(|it| it.slot != AWAKE || self.entities.slot(it.id).is_some());
        }
        self.scratch.cast.members = members;
    }
}

impl Cast {
    fn admit_newcomers(&mut self) {
        self.newcomers.sort_unstable();
        for id in self.newcomers.drain(..) {
            let (variables, alarms) = (Variables::EMPTY, Vec::new());
            let member = Member { id, slot: AWAKE, touches: 0, variables, alarms };
            match self.members.binary_search_by_key(&id, |it| it.id) {
                Ok(at) => self.members[at] = member,
                Err(at) => self.members.insert(at, member),
            }
        }
    }

    pub(crate) fn len(&self) -> usize {
        self.members.len() + self.newcomers.len()
    }

    /// Has everyone played in full at the next pass.
    pub(crate) fn wake_all(&mut self) {
        self.members.iter_mut().for_each(|member| member.slot = AWAKE);
    }
}

#[inline(never)] // On its own, the loop keeps its few values in registers.
fn next_awake<'m>(
    members: &mut std::slice::IterMut<'m, Member>,
    scene: &Scene,
    rng: &Rng,
) -> Option<&'m mut Member> {
    let entities = scene.entities.all();
    let mut cx = FilterCx { scene, rng, this: None, other: None, occasion: &Occasion::ALONE };
    for member in members {
        let Some(entity) = entities.get(member.slot) else { return Some(member) };
        let is_changed = entity.id != member.id || entity.touches != member.touches;
        cx.this = Some(entity);
        let variables = &mut member.variables;
        let rings = |alarm: &Alarm| match *alarm {
            Alarm::Leaves(next, state) => next(state, &cx, variables).is_some(),
            Alarm::Resumes(play) => play.when.run(&cx, variables) != 0.0,
        };
        if is_changed || entity.is(Status::USING_ITEM) || member.alarms.iter().any(rings) {
            return Some(member);
        }
    }
    None
}

impl Member {
    /// Sets its alarms, unless something of it must be played on every tick.
    fn doze(&mut self, slot: usize, entity: &Entity) {
        let Some(animator) = entity.def().animator.filter(|it| it.is_quiet) else { return };
        let (extra, alarms) = (&*entity.extra, &mut self.alarms);
        alarms.clear();
        let mut lull = Lull { tracks: animator.tracks, heads: &extra.playheads.0, alarms };
        if !extra.is_timing_hands()
            && animator.roots.iter().all(|root| lull.watch(root, root.link.into()))
        {
            (self.slot, self.touches) = (slot, entity.touches);
            self.variables = extra.variables.clone();
        }
    }
}

/// Gathers the alarms of one entity.
struct Lull<'a> {
    tracks: &'static [Track],
    heads: &'a [Playhead],
    alarms: &'a mut Vec<Alarm>,
}

impl Lull<'_> {
    /// Adds the alarms for one entry of a list of animations. Returns whether they suffice.
    fn watch(&mut self, play: &'static Play, track: usize) -> bool {
        let before = self.alarms.len();
        if self.watch_track(track) {
            return true;
        }
        self.alarms.truncate(before);
        self.alarms.push(Alarm::Resumes(play));
        play.when.constant().is_none_or(|when| when == 0.0)
    }

    fn watch_track(&mut self, at: usize) -> bool {
        let Some(head) = self.heads.get(at).filter(|head| head.is_finished) else { return false };
        let Track { clip: Clip::Controller(controller), links, .. } = self.tracks[at] else {
            return head.is_over;
        };
        let state = &controller.states[usize::from(head.state)];
        self.alarms.push(Alarm::Leaves(controller.next, head.state));
        state.is_quiet
            && state.animations.iter().all(|play| {
                links[usize::from(play.link)].is_none_or(|child| self.watch(play, child.into()))
            })
    }
}
