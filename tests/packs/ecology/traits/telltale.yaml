id: fen:telltale
# Each trigger yields an item of its own.
yields:
  - { trigger: on_spawn, produces: stick, cooldown: 1000 }
  - { trigger: { interval: 30 }, produces: flint, cooldown: 1000 }
  - { trigger: on_move, produces: paper, cooldown: 1000 }
  - { trigger: { on_step: 3 }, produces: book, cooldown: 1000 }
  - { trigger: on_tame, produces: egg, cooldown: 1000 }
  - { trigger: on_ride, produces: saddle, cooldown: 1000 }
  - { trigger: on_dismount, produces: lead, cooldown: 1000 }
  - { trigger: { on_rider_input: jump }, produces: feather, cooldown: 1000 }
  - { trigger: on_sprint_start, produces: sugar, cooldown: 1000 }
  - { trigger: on_sprint_end, produces: bowl, cooldown: 1000 }
  - { trigger: { on_land: 2 }, produces: brick, cooldown: 1000 }
  - { trigger: on_jump, produces: rabbit_foot, cooldown: 1000 }
  - { trigger: { on_feed: wheat }, produces: bread, cooldown: 1000 }
  - { trigger: { on_sneak_interact: coal }, produces: charcoal, cooldown: 1000 }
  - { trigger: on_hurt_rider, produces: arrow, cooldown: 1000 }
  - { trigger: on_hurt_owner, produces: bow, cooldown: 1000 }
  - { trigger: { on_kill: hostile }, produces: diamond, cooldown: 1000 }
  - { trigger: { on_entity_spawn_nearby: hostile, radius: 4 }, produces: emerald, cooldown: 1000 }
  - { trigger: on_item_pickup, produces: string, cooldown: 1000 }
  - { trigger: { on_change: is_raining, direction: rising }, produces: snowball, cooldown: 1000 }
  - { trigger: { on_cooldown_expire: nap }, produces: clock, cooldown: 1000 }
abilities:
  - { id: nap, trigger: { on_interact: potato }, cooldown: 10, effects: [{ type: message, text: Zzz }] }
