archetypes: [fen:walker]
components:
  minecraft:breedable: { require_tame: false, breed_cooldown: 0, breed_items: [wheat] }
  minecraft:behavior.breed: { priority: 1 }
component_groups:
  young:
    minecraft:is_baby: {}
events:
  minecraft:entity_born:
    add: { component_groups: [young] }
