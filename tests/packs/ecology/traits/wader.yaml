id: fen:wader
traversal: [water_averse]
