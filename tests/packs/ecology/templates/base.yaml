components:
  minecraft:type_family: { family: [mob] }
  minecraft:health: { value: 20, max: 20 }
  minecraft:collision_box: { width: 0.8, height: 0.9 }
  minecraft:physics: {}
  minecraft:breathable: { total_supply: 1 }
