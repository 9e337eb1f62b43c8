identity: { mob_id: fen:wisp }
traits: [fen:dear]
