id: fen:feather
replaces: [fen:wader]
traversal: [fall_immune]
