# No entity file has this id, so the profile defines the mob. With `kiln:yak` it would patch the yak.
identity: { mob_id: kiln:salamander }
archetypes: [kiln:small_walker]
components:
  minecraft:health: { value: 10, max: 10 }
traits: [kiln:kiln_born]
genes: [kiln.glaze]
