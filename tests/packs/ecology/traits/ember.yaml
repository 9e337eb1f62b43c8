id: fen:ember
cost: 2
grants: [fen:feather]
traversal: [fire_immune, walk_on_lava]
