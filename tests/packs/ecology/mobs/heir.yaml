identity: { mob_id: fen:heir }
traits: [fen:ember, fen:wader, fen:diver, fen:thick, fen:thin, fen:dear]
trait_budget: 4
