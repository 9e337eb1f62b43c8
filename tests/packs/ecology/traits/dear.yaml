id: fen:dear
cost: 2
priority: -1
traversal: [flight, phasing]
