id: fen:namesakes
yields:
  - { id: omen, trigger: { on_change: is_day, direction: rising }, produces: sunflower }
  - { id: omen, trigger: { on_change: is_raining, direction: rising }, produces: snowball }
