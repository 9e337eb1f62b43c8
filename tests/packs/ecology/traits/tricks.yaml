id: fen:tricks
interactions:
  coal: { effects: [{ type: ignite }] }
  ice: { effects: [{ type: extinguish }, { type: remove_effect, effect: poison }] }
  feather: { effects: [{ type: push, strength: 0, lift: 1 }] }
  paper: { effects: [{ type: store_waypoint, name: den, target: player }] }
  compass: { effects: [{ type: navigate_to, to: den }] }
  book: { effects: [{ type: event, event: fen:mark }, { type: set_state, name: glad, value: 1 }] }
  bowl: { effects: [{ type: roll_loot, table: loot_tables/pocket.json }, { type: spawn_entity, entity: fen:dummy }] }
  sugar: { effects: [{ type: grant_trait, trait: fen:feather, duration: 1000 }] }
  flint: { effects: [{ type: revoke_trait, trait: fen:feather }] }
  stick: { effects: [{ type: set_target, target: { type: fen:dummy, radius: 16 } }] }
effects:
  - { type: apply_effect, trigger: continuous, when: { state: glad }, effect: haste, duration: 3 }
  - { type: apply_effect, trigger: on_damage_dealt, target: victim, effect: weakness }
