identity: { mob_id: fen:loach }
traits: [fen:wader, fen:diver]
