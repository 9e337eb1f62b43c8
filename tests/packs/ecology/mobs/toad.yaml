identity: { mob_id: fen:toad }
traits: [fen:spit, fen:warty, fen:sunny]
