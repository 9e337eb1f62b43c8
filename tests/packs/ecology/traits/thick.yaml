id: fen:thick
cost: 1
priority: 5
attributes: { armor: 20, knockback_resistance: 1 }
