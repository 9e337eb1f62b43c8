identity: { mob_id: fen:newt }
archetypes: [fen:breeder]
genes: [fen.marshlight]
needs_both_sexes: true
