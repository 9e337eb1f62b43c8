components:
  minecraft:movement: { value: 0.25 }
  minecraft:movement.basic: {}
  minecraft:jump.static: {}
  minecraft:navigation.walk: { avoid_water: true }
  minecraft:behavior.tempt: { priority: 2, within_radius: 16, items: [apple] }
