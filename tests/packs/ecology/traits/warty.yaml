id: fen:warty
abilities:
  - trigger: { on_hurt: entity_attack }
    effects: [{ type: reflect_damage, fraction: 0.5 }, { type: reduce_damage, amount: 1 }]
  - trigger: { on_hurt: magic }
    effects: [{ type: cancel_damage }]
yields:
  - { trigger: on_death, produces: slime_ball, count: 2 }
