id: fen:sunny
attributes:
  max_health: { base: 0, scale_by: daylight, curve: ease_out, max: 10 }
