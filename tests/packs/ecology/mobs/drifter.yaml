identity: { mob_id: fen:drifter }
variants: [fen:sooty]
