# Words that the dictionary lacks or lists with a less likely reading first. ARPAbet, as in the dictionary.
words:
  close: K L OW1 Z
  closes: K L OW1 Z IH0 Z
  use: Y UW1 Z
  uses: Y UW1 Z IH0 Z
  read: R IY1 D
  live: L IH1 V
  lead: L IY1 D
  wind: W IH1 N D
  excuse: IH0 K S K Y UW1 Z
  suspect: S AH0 S P EH1 K T
  sheepdog: SH IY1 P D AO2 G
  sleepyhead: S L IY1 P IY0 HH EH2 D
  werewolf: W EH1 R W UH2 L F
  werewolves: W EH1 R W UH2 L V Z
  toward: T AO1 R D
  our: AW1 ER0
  hour: AW1 ER0
  ok: OW2 K EY1
  your: Y UH1 R
  was: W AH1 Z
  with: W IH1 DH
  and: AE1 N D

# Said without stress, unless a pause follows.
weak: >-
  a am an and are as at be but by can for from has have he her his if in into is it its me my of on or
  she than that the their them they to was we were who will with you your

# For names that are in no dictionary. The longest spelling wins.
spellings:
  {a: AA, b: B, c: K, d: D, e: EH, f: F, g: G, h: HH, i: IY, j: JH, k: K, l: L, m: M, n: N, o: OW, p: P,
   q: CH, r: R, s: S, t: T, u: UW, v: V, w: W, x: SH, y: IY, z: Z, ai: AY, ao: AW, au: AO, ay: EY, ce: S EH,
   ch: CH, ci: S IY, ck: K, ea: IY, ee: IY, ei: EY, er: ER, ey: IY, ia: Y AA, iao: Y AW, ng: NG, oo: UW,
   ou: OW, oy: OY, ph: F, qu: K W, sh: SH, th: TH, ua: W AA, ya: Y AA, ye: Y EH, yi: IY, yo: Y OW,
   yu: Y UW, zh: JH}
