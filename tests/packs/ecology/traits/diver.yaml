id: fen:diver
requires: [fen:wader]
traversal: [underwater_breathing]
