key: kiln.glaze
alleles: [P, g]
founders: { P/P: 64, P/g: 32, g/g: 4 }
expressions:
  - id: glazed
    when: [g/g]
    effects:
      - { type: attribute, attribute: armor, amount: 10 }
      - { type: glow, light: 6 }
  - { id: plain, wildType: true }
