# The narrator's own phrases. A script can reword any of them under its `phrases:` key.
# The set is fixed and finite, so the voice pack covers any timer and any score.

# Countdowns.
count-5: {zh-TW: 五, en: Five}
count-4: {zh-TW: 四, en: Four}
count-3: {zh-TW: 三, en: Three}
count-2: {zh-TW: 二, en: Two}
count-1: {zh-TW: 一, en: One}

# Waiting for the table. An exported track has none of these.
hold-key:
  zh-TW: 準備好了，就按 Enter(=恩特)。
  en: When you are ready, press Enter.
hold-tap:
  zh-TW: 準備好了，就點一下畫面上的「繼續」。
  en: When you are ready, tap go on.
timer-key:
  zh-TW: 討論完了，就按 Enter(=恩特)。
  en: When you have finished talking, press Enter.
timer-tap:
  zh-TW: 討論完了，就點一下畫面上的「繼續」。
  en: When you have finished talking, tap go on.

# Timers. Each number is the seconds that are left.
left-600: {zh-TW: 還有十分鐘。, en: Ten minutes left.}
left-300: {zh-TW: 還有五分鐘。, en: Five minutes left.}
left-120: {zh-TW: 還有兩分鐘。, en: Two minutes left.}
left-60: {zh-TW: 還有一分鐘。, en: One minute left.}
left-30: {zh-TW: 還有三十秒。, en: Thirty seconds left.}
left-10: {zh-TW: 最後十秒鐘。, en: Ten seconds left.}
time-up: {zh-TW: 時間到了！, en: Time is up!}
more-time: {zh-TW: 再多給大家三十秒。, en: You have thirty seconds more.}

# People look up when the voice stops, so every break in the night is explained aloud.
paused:
  zh-TW: 暫停一下，請繼續閉著眼睛。
  en: We are taking a short break. Keep your eyes closed.
close-eyes:
  zh-TW: 所有人請閉眼。
  en: Everyone, close your eyes.
# For an instruction that is given again. A `resume:` step words it for its own instruction.
finish:
  zh-TW: 還沒做完的，請繼續做完。已經做過的，就不要再做了。
  en: Finish what you began. If you have already done it, do not do it again.
open-eyes:
  zh-TW: 所有人請睜眼。
  en: Everyone, open your eyes.
stopped:
  zh-TW: 這一局先到這裡，大家請睜眼。
  en: This round has stopped. Open your eyes.
deal-again:
  zh-TW: 我們重來一次，請把牌收回來。
  en: We will start again. Gather the cards.
carry-on:
  zh-TW: 我們從剛才停下來的地方繼續。
  en: We will go on from where we left off.
corrected:
  zh-TW: 更正一下，剛才的結果有改變。
  en: Here is a correction. The result has changed.
latest-points:
  zh-TW: 更正的是最後一局的分數。
  en: It is the points of the last round.
earlier-points:
  zh-TW: 更正的是前面一局的分數。
  en: It is the points of an earlier round.
not-corrected:
  zh-TW: 不用更正了，分數和原來一樣。
  en: There is no correction. The points stay as they were.

# For facts: a seat or a list with no player in it, and a number below zero.
nobody: {zh-TW: 沒有人, en: Nobody}
minus: {zh-TW: 負的, en: minus}

# Games with secrets.
take-seats:
  zh-TW: 請大家先在畫面上選好自己的座位。
  en: First, everyone, choose your seat on the screen.
seat-moved:
  zh-TW: 請注意，這些玩家換到了另一個畫面：{seats}。
  en: "Take note. These seats have moved to another screen: {seats}."
seat-looks:
  zh-TW: "{player}，現在畫面只給你看。"
  en: "{player}, the screen is now for your eyes only."
phones-back:
  zh-TW: 請大家拿起手機，等每個人都回到座位，我們再繼續。
  en: Pick up your phones. We will go on when everyone has their seat back.
# A player must go home, and the script cannot take them out at once.
will-leave:
  zh-TW: "請注意，{player}，要先離開，等一下就會出局。"
  en: "Take note. {player} has to leave, and will be out of the game shortly."
# When the table settles a question that players were to answer on their own phones.
answered-for:
  zh-TW: 請注意，剛才有人代替這些玩家做了選擇：{seats}。
  en: "Take note. Someone else has answered for: {seats}."
closed-early:
  zh-TW: 請注意，這些玩家還沒有選，就結束了：{seats}。
  en: "Take note. That was closed without an answer from: {seats}."
entered-by-hand:
  zh-TW: 請注意，這次的結果是手動輸入的，不是大家在手機上選的。
  en: Take note. That result was entered by hand, and not counted from your phones.

# When players leave, join or change seats between rounds.
goodbye: {zh-TW: "{seats}，謝謝你來玩，下次見！", en: "{seats}, thank you for playing. See you next time!"}
welcome: {zh-TW: "{seats}，歡迎加入我們！", en: "{seats}, welcome to the table!"}
welcome-back: {zh-TW: "{seats}，歡迎回來！", en: "{seats}, welcome back!"}
new-order:
  zh-TW: 現在的座位順序是：{seats}。
  en: "The order of the seats is now: {seats}."
new-numbers:
  zh-TW: 座位的號碼變了，請從1號開始，順時針重新報數。
  en: The seat numbers have changed. Count off again, clockwise, from number one.
new-deck:
  zh-TW: 接下來要用的牌是：{deck}。
  en: "From now on, the cards are: {deck}."
# At a table with no names, someone who has left, and whose seat number another may now have.
former: {zh-TW: "原本的{player}", en: "Former {player}"}

# In {deck}, a role that has several cards.
cards: {zh-TW: "{number}張{role}", en: "{number} {role}"}

# Keeping score.
seat: {zh-TW: "{number}號玩家", en: "Player {number}"}
points: {zh-TW: "{number}分", en: "{number} points"}
one-point: {zh-TW: 1分, en: 1 point}
score: {zh-TW: "{player}，{points}。", en: "{player}, {points}."}
round-points: {zh-TW: 這一局的得分。, en: This round's points.}
standings: {zh-TW: 目前的總分。, en: The totals so far.}
new-leader: {zh-TW: "現在領先的是：{seats}！", en: "Now in the lead: {seats}!"}
comeback: {zh-TW: "{seats}，後來居上，太厲害了！", en: "{seats}, what a comeback!"}
match-point: {zh-TW: "{seats}，快要贏了！大家加油！", en: "{seats}, you are close to winning! Come on, everyone!"}
winner:
  zh-TW: 遊戲結束！恭喜今天的贏家：{winners}！
  en: "The game is over! Congratulations to our winner: {winners}!"
winners:
  zh-TW: 遊戲結束！今天一起獲勝的是：{winners}！
  en: "The game is over! The win is shared by: {winners}!"
undone:
  zh-TW: 上一局的分數取消了。
  en: The last round has been taken back.
reopened:
  zh-TW: 請在畫面上修改那一局的結果。
  en: Correct that round on the screen.

# `narrate doctor` and `narrate voices`.
sound-check:
  zh-TW: 大家好，我是今天的主持人。每個人都聽得清楚嗎？
  en: Hello, I am your host today. Can everyone hear me clearly?
