# A board for twelve, with the wolf king and the knight.
extends: werewolf
title: {zh-TW: 狼人殺：狼王騎士, en: "Werewolf: Wolf King and Knight"}
aliases: [狼王騎士]
players: 12
deck:
  default: [werewolf x3, wolf-king, seer, witch, hunter, knight]
