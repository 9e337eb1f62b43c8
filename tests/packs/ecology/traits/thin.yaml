id: fen:thin
conflicts: [fen:thick]
attributes: { max_health: -10 }
