id: kiln:kiln_born
traversal: [fire_immune]
abilities:
  - trigger: on_hurt
    cooldown: 100
    effects: [{ type: ignite, duration: 60, target: attacker }]
