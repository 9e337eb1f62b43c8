identity: { mob_id: fen:imp }
archetypes: [fen:walker]
components:
  minecraft:attack: { damage: 1 }
  minecraft:behavior.melee_box_attack: { priority: 1 }
component_groups:
  marked: { minecraft:variant: { value: 1 } }
events:
  fen:mark: { add: { component_groups: [marked] } }
traits: [fen:tricks]
