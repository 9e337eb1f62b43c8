use crate::prelude::*;

/// Moves to random spots around its target, to fire from there.
#[derive(Debug, Json)]
#[json(goal = "minecraft:behavior.wither_random_attack_pos_goal", unsimulated)]
pub struct WitherRandomAttackPosGoal;
