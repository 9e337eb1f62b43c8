//! What events do besides changing groups and properties.

use crate::prelude::*;

/// An event's action.
#[derive(Debug)]
pub enum Action {
    /// `play_sound`
    PlaySound(&'static str),
    /// `emit_particle`
    EmitParticle(&'static str),
    /// `emit_vibration`
    EmitVibration(Vibration),
    /// `reset_target`
    ResetTarget,
    /// `set_home_position`
    SetHomePosition,
    /// `stop_movement`
    StopMovement {
        /// Whether it stops moving sideways.
        horizontal: bool,
        /// Whether it stops rising or falling.
        vertical: bool,
    },
    /// `drop_item`
    DropItem(Slot),
    /// `execute_event_on_home_block`
    HomeBlockEvent(&'static str),
    /// `queue_command`
    Command(&'static crate::commands::Line),
}

impl std::fmt::Display for Action {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::PlaySound(sound) => write!(out, "play the sound {sound}"),
            Self::EmitParticle(particle) => write!(out, "emit the particle {particle}"),
            Self::EmitVibration(vibration) => write!(out, "emit the vibration {vibration:?}"),
            Self::ResetTarget => write!(out, "forget the target"),
            Self::SetHomePosition => write!(out, "make this place home"),
            Self::StopMovement { .. } => write!(out, "stop moving"),
            Self::DropItem(slot) => write!(out, "drop the item in the slot {slot:?}"),
            Self::HomeBlockEvent(event) => write!(out, "send {event} to the home block"),
            Self::Command(line) => write!(out, "run {}", line.source),
        }
    }
}

impl Live<'_> {
    pub(super) fn perform(&mut self, me: EntityId, action: &'static Action) {
        match *action {
            Action::PlaySound(sound) => self.play_sound(me, sound),
            Action::EmitParticle(particle) => self.emit_particle(me, particle),
            Action::EmitVibration(vibration) => self.emit_vibration(me, vibration),
            Action::ResetTarget => self.set_target(me, None),
            Action::SetHomePosition => self[me].extra.home = Some(self[me].block_position()),
            Action::StopMovement { horizontal, vertical } => {
                let kept = |stopped| if stopped { 0.0 } else { 1.0 };
                let velocity = self[me].body.velocity;
                let kept = Vec3::new(kept(horizontal), kept(vertical), kept(horizontal));
                self.set_velocity(me, velocity * kept);
                self.mind_mut(me).nav.stop();
            }
            Action::DropItem(slot) => {
                let stack = self.replace_item(me, Place::Worn(slot), ItemStack::EMPTY);
                self.drop_item(self[me].center(), stack);
            }
            Action::HomeBlockEvent(event) => {
                if let Some(position) = self[me].extra.home {
                    self.output(Output::BlockEvent { entity: me, position, event });
                }
            }
            Action::Command(line) => self.run_line_as(me, line),
        }
    }
}
