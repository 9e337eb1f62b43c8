identity: { mob_id: fen:augur }
traits: [fen:namesakes]
