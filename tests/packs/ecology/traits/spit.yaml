id: fen:spit
pools:
  - id: venom
    max: 10
    regen: { rate: 5, interval: 100, condition: raining }
    on_empty: [{ type: apply_effect, effect: weakness }]
abilities:
  - id: spit
    cost: { pool: venom, amount: 5 }
    effects:
      - { type: damage, amount: 3, target: { entity_tag: hostile, radius: 6, limit: 1, sort: farthest } }
  - trigger: on_interact_fail
    effects: [{ type: apply_effect, effect: slowness }]
interactions:
  stick: spit
  feather:
    effects: [{ type: grant_trait, trait: fen:roamer, duration: 30 }]
  compass:
    effects: [{ type: teleport, to: home }]
diet:
  spider_eye: { pool_deltas: { venom: 10 } }
discovery:
  hidden_until: { pool: venom, op: "<", value: 10 }
