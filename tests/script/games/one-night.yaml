# The night of One Night Ultimate Werewolf, in our own words.
title: One Night
language: en
players: 3-10
timings: {turn: 5, talk: 5min}
roles:
  werewolf: {copies: 1-2, required: yes}
  doppelganger:
  minion:
  mason: {copies: 2}
  seer:
  robber:
  troublemaker:
  drunk:
  insomniac:
  hunter:
  tanner:
  villager: {copies: 1-3}
deck:
  extra: 3
  default: [werewolf, werewolf, seer, robber, troublemaker, villager, villager, villager,
            drunk, insomniac, minion, hunter, tanner]
  rules:
    - when: insomniac
      require: robber or troublemaker
      message: The insomniac needs someone who moves cards.
blocks:
  turn:
    - countdown: turn
    - say: Back to sleep.
    - wait: 1.5
phases:
  - name: night
    steps:
      - {say: Eyes shut., eyes: closed}
      - wait: 2
      - when: doppelganger
        together:
          - say: Doppelganger, look at a card and become it.
          - say: Act now if that role moves or views cards.
            when: seer or robber or troublemaker or drunk
          - use: turn
      - together: [say: "Werewolves, find each other.", use: turn]
      - {when: minion, together: [say: "Minion, see whose thumbs are up.", use: turn]}
      - {when: mason, together: [say: "Masons, find each other.", use: turn]}
      - {when: seer, together: [say: "Seer, view one player or two centre cards.", use: turn]}
      - {when: robber, together: [say: "Robber, trade cards and look.", use: turn]}
      - {when: troublemaker, together: [say: "Troublemaker, switch two others.", use: turn]}
      - {when: drunk, together: [say: "Drunk, trade with the centre, unseen.", use: turn]}
      - {when: insomniac, together: [say: "Insomniac, check your card.", use: turn]}
      - when: doppelganger and insomniac
        together: [say: "Doppelganger, if you copied the insomniac, check your card.", use: turn]
  - name: day
    steps:
      - {say: Morning., eyes: open}
      - timer: talk
      - say: Point on zero.
      - countdown: 3
