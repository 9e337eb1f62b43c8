identity: { mob_id: fen:bloom }
traits: [fen:pollen]
