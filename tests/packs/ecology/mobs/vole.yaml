identity: { mob_id: fen:vole }
archetypes: [fen:breeder]
components:
  health: { value: 7, max: null }
  minecraft:fire_immune: false
  minecraft:behavior.tempt: { items: [] }
diet:
  food_sources:
    primary:
      - { type: ITEM, item: kelp }
      - "#minecraft:planks"
