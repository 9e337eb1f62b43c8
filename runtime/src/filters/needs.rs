//! What a filter waits for, so that a component which tries it every tick can sleep until then.

use super::{FilterNode, Operator, Test};
use crate::prelude::*;

impl Filter {
    /// It passes for a living entity only while that has one of these flags.
    pub(crate) fn needs(self) -> Status {
        self.outline().needs()
    }

    /// Its answer can change by itself only while the entity has one of these flags. Otherwise that
    /// takes a new status, or a change through [`Live`].
    pub(crate) fn varies_while(self) -> Status {
        self.outline().varies_while()
    }
}

impl FilterNode {
    fn varies_while(&self) -> Status {
        match self {
            Self::Test { test, subject: Subject::This, .. } => test.varies_while(),
            Self::All(parts) | Self::Any(parts) | Self::NoneOf(parts) => {
                parts.iter().map(Self::varies_while).collect()
            }
            _ => Status::ALIVE,
        }
    }

    fn needs(&self) -> Status {
        match self {
            Self::Test { test, subject: Subject::This, operator, .. } => {
                match (test.flag(), operator) {
                    (Some((flag, true)), Operator::Equal)
                    | (Some((flag, false)), Operator::NotEqual) => flag,
                    _ => Status::ALIVE,
                }
            }
            Self::Any(parts) => parts.iter().map(Self::needs).collect(),
            Self::All(parts) => {
                let rare = parts.iter().map(Self::needs).find(|it| !it.contains(Status::ALIVE));
                rare.unwrap_or(Status::ALIVE)
            }
            _ => Status::ALIVE,
        }
    }
}

impl Test {
    fn varies_while(self) -> Status {
        use Test::*;
        match self {
            IsVehicleFamily(_) => Status::RIDING,
            BoolProperty(..) | EnumProperty(..) | FloatProperty(..) | IntProperty(..)
            | HasProperty(_) | HasComponent(_) | IsFamily(_) | IsBaby(_) | IsTamed(_)
            | IsColor(_) | IsVariant(_) | IsMarkVariant(_) | HasTag(_) | HasEquipment(..)
            | HasMobEffect(_) | ActorHealth(_) | IsMissingHealth(_) | RiderCount(_)
            | IsLeashed(_) | IsSitting(_) | OnGround(_) => Status::empty(),
            _ if self.flag().is_some() => Status::empty(),
            _ => Status::ALIVE,
        }
    }

    /// The flag without which its answer is no, and the answer that it is compared with.
    fn flag(self) -> Option<(Status, bool)> {
        Some(match self {
            Self::InLava(value) => (Status::IN_LAVA, value),
            Self::InWater(value) => (Status::IN_WATER, value),
            Self::IsUnderwater(value) => (Status::EYES_IN_WATER, value),
            Self::OnFire(value) => (Status::BURNING, value),
            Self::IsRiding(value) => (Status::RIDING, value),
            Self::IsVehicleFamily(_) => (Status::RIDING, true),
            _ => return None,
        })
    }
}
