id: fen:sooty
spawn:
  dimension: minecraft:overworld
  near_blocks: [{ block: coal_block, radius: 2 }]
  near_entities: [{ selector: { entity_tag: hostile }, max: 0, radius: 8 }]
traits: [fen:ember]
