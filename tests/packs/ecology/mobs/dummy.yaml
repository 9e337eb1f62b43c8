identity: { mob_id: fen:dummy }
components:
  minecraft:type_family: { family: [mob, monster] }
