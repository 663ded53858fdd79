# The opening of The Resistance: Avalon, in our own words.
title: Avalon
language: en
players: 5-10
roles:
  merlin: {name: Merlin, side: good, required: yes}
  assassin: {name: Assassin, side: evil, required: yes}
  percival: {name: Percival, side: good}
  morgana: {name: Morgana, side: evil, needs: percival}
  mordred: {name: Mordred, side: evil}
  oberon: {name: Oberon, side: evil}
  servant: {name: Servant, side: good, copies: 1-5}
  minion: {name: Minion, side: evil, copies: 1-3}
deck:
  default:
    5-6: [minion]
    7-9: [minion, minion]
    10: [minion, minion, minion]
  fill: servant
  rules:
    - {when: players <= 6, require: evil == 2, message: Two must be evil.}
    - {when: players >= 7 and players <= 9, require: evil == 3, message: Three must be evil.}
    - {when: players == 10, require: evil == 4, message: Four must be evil.}
phases:
  - name: night
    steps:
      - {say: "Eyes shut, fists out.", eyes: closed}
      - together:
          - {say: "Evil, find each other.", when: not oberon}
          - {say: "Evil, but not Oberon, find each other.", when: oberon}
          - countdown: 5
      - together:
          - {say: "Evil, sleep with a thumb up.", when: not mordred}
          - {say: "Evil, sleep. All but Mordred, a thumb up.", when: mordred}
          - say: Merlin, look.
          - countdown: 5
      - when: percival
        together:
          - {say: "Thumbs down. Merlin, sleep with a thumb up.", when: not morgana}
          - {say: "Thumbs down. Merlin, sleep. Merlin and Morgana, a thumb up.", when: morgana}
          - say: Percival, look.
          - countdown: 5
      - say: Everyone sleep, thumbs down.
      - wait: 2
      - {say: Morning., eyes: open}
  - name: quests
    steps:
      - for: quest
        in: 1-5
        steps:
          - say: Quest {quest}.
          - {say: This one takes two fails., when: quest == 4 and players >= 7}
          - hold: 60
