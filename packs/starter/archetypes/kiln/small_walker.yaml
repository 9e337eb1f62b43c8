# What any small animal needs. A profile lists it as `kiln:small_walker`.
components:
  minecraft:type_family: { family: [mob] }
  minecraft:health: { value: 6, max: 6 }
  minecraft:collision_box: { width: 0.5, height: 0.4 }
  minecraft:physics: {}
  minecraft:movement: { value: 0.2 }
  minecraft:movement.basic: {}
  minecraft:jump.static: {}
  minecraft:navigation.walk: {}
  minecraft:behavior.random_stroll: { priority: 5 }
