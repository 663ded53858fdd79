# A board for twelve, with the wolf king and the guard.
extends: werewolf
title: {zh-TW: 狼人殺：狼王守衛, en: "Werewolf: Wolf King and Guard"}
aliases: [狼王守衛]
players: 12
deck:
  default: [werewolf x3, wolf-king, seer, witch, hunter, guard]
