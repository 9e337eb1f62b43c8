id: fen:pollen
auras:
  - radius: 5
    interval: 5
    max_targets: 2
    selector: { entity_tag: hostile }
    effects: [{ type: apply_effect, effect: slowness }]
  - mode: block
    radius: 1
    interval: 5
    max_targets: 64
    effects: [{ type: transform_block, table: { grass_block: podzol } }]
