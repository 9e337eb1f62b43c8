id: fen:roamer
goals:
  random_look_around: { priority: 5 }
