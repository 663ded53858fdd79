# Lines of the kinds that house rules hold, and how a person in Taiwan, or an English speaker, says them.
# They are model-labelled.

# Written, and spoken. Punctuation is ignored.
zh-TW:
  two: >-
    場上還有2匹狼=場上還有兩匹狼 女巫有2瓶藥=女巫有兩瓶藥 連續2晚=連續兩晚 還剩2神2民=還剩兩神兩民 2狼出局=兩狼出局
    2勝1敗=兩勝一敗 有2對情侶=有兩對情侶 抽2或3張=抽兩或三張 1~2位=一到兩位 2小時=兩小時 2個月=兩個月 1200分=一千兩百分
    20000元=兩萬元 扣2分=扣兩分 每位玩家2張=每位玩家兩張 2平民=兩平民 有2間諜=有兩間諜
  not two: >-
    第1~2位請發言=第一到二位請發言 第2、3位=第二三位 第1和2名=第一和二名 2~4號=二到四號 2號位=二號位 2樓=二樓 2月2日=二月二日
    2年級=二年級 玩家2請睜眼=玩家二請睜眼 玩家2出局=玩家二出局 數到2就睜眼=數到二就睜眼 骰到2的人=骰到二的人 2選1=二選一
    3選2=三選二 2對2=二對二 2比1=二比一 12個=十二個 22人=二十二人 120000=十二萬 1+1=2=一加一等於二 第2天=第二天 星期2=星期二
    回合2開始=回合二開始 1、2、3=一二三
  scores: >-
    好人3-2獲勝=好人三比二獲勝 票數3:2=票數三比二 比數10:12=比數十比十二 以2-3落敗=以二比三落敗 目前2:2平手=目前二比二平手
    比例1:2=比例一比二 12:10獲勝=十二比十獲勝 現在比分11：15=現在比分十一比十五 3:2:1=三比二比一 4-4=四比四 3v3=三對三
    任務3:2成功=任務三比二成功 得票11:10=得票十一比十
    玩家1：30分=玩家一三十分
  lengths: >-
    剩下1:30=剩下一分三十秒 還有2:00=還有兩分鐘 倒數0:45=倒數四十五秒 討論時間3:00=討論時間三分鐘 限時10:00=限時十分鐘
    每人發言2:30=每人發言兩分三十秒 剩1:05=剩一分零五秒 用時1:20:00=用時一小時二十分鐘 等30s=等三十秒 討論2min=討論兩分鐘
  clock times: >-
    8:00~9:00=八點到九點 8:00-9:30=八點到九點三十分 下午2:00集合=下午兩點集合 晚上10:12=晚上十點十二分 8:05開始=八點零五分開始
    討論到8:30=討論到八點三十分 8:30開始討論=八點三十分開始討論 凌晨02:15=凌晨兩點十五分 7pm見=晚上七點見 8:30分=八點三十分
  ranges and parts: >-
    10%~20%=百分之十到百分之二十 10-20%=百分之十到百分之二十 4-8人=四到八人 得1-3分=得一到三分 從1-6選一個=從一到六選一個
    1號~3號=一號到三號 1號-3號=一號到三號 2/3的人=三分之二的人 2%=百分之二 1.5票=一點五票 ½=二分之一 3-2-1=三二一 第2/5局=第二局共五局
  dialled: >-
    請打119=請打一一九 打110報警=打一一零報警 打110或119=打一一零或一一九 撥打165專線=撥打一六五專線 快叫119=快叫一一九 打1999=打一九九九
    119是消防局的電話=一一九是消防局的電話 電話2345-6789=電話二三四五六七八九 (02)23456789=零二二三四五六七八九 302號房=三零二號房
    搭307公車=搭三零七公車 分機120=分機一二零 打了119=打了一一九 救護車是119=救護車是一一九 台北101=台北一零一
  counted, not dialled: >-
    打100分=打一百分 打120下=打一百二十下 得了119分=得了一百一十九分 總分是119=總分是一百一十九 房間有120人=房間有一百二十人
    手機3000元=手機三千元 打100-200分=打一百到兩百分 第110號=第一百一十號 打85折=打八十五折
    打了120下=打了一百二十下 離台北110公里=離台北一百一十公里
  other signs: >-
    2026/12/25=二零二六年十二月二十五日 今天12/25=今天十二月二十五日 分數x2=分數乘二 5-2=3=五減二等於三 $200=兩百元 25°C=二十五度
    人數≥5=人數大於等於五 密碼1234=密碼一二三四 0912-345-678=零九一二三四五六七八 玩家1，200分=玩家一兩百分 #2=二號 好人vs壞人=好人對壞人
    狼の村=狼的村

# A player's name, and its syllables.
names:
  surnames: >-
    曾小明=zeng1-xiao3-ming2 單小華=shan4-xiao3-hua2 仇小美=qiu2-xiao3-mei3 查小安=zha1-xiao3-an1 翟小文=zhai2-xiao3-wen2
    區美玲=ou1-mei3-ling2 解大為=xie4-da4-wei2 樂小天=yue4-xiao3-tian1 任家萱=ren2-jia1-xuan1 尉遲恭=yu4-chi2-gong1
    曾明=zeng1-ming2 小曾=xiao3-zeng1 老解=lao3-xie4 单小华=shan4-xiao3-hua2 陳曾玉英=chen2-zeng1-yu4-ying1
    大曾=da4-zeng1 朴小明=pu2-xiao3-ming2
  given names: >-
    陳子豪=chen2-zi3-hao2 林柏宇=lin2-bo2-yu3 陳長安=chen2-chang2-an1 張得勝=zhang1-de2-sheng4 王一明=wang2-yi1-ming2
    張小燕=zhang1-xiao3-yan4
  no surname: >-
    小華=xiao3-hua2 小燕=xiao3-yan4 樂樂=le4-le4 華仔=hua2-zai3 查理=cha2-li3 校長=xiao4-zhang3 包子=bao1-zi5 單身狗=dan1-shen1-gou3
    小明的媽=xiao3-ming2-de5-ma1
  a reading of its own comes first: 曾(ceng2)小明=ceng2-xiao3-ming2 曾小樂(yue4)=zeng1-xiao3-yue4

# The syllable of the character in brackets.
syllables:
  # Taiwan's own readings, and everyday ones where the books have another.
  xia4: 進入大[廈] 高樓大[廈]
  jing4: 使[勁] 很來[勁]
  qi4: 通[緝]犯 [企]鵝
  zang1: 手很[髒]
  le4: "[垃]圾堆 [肋]骨"
  qiao1: 靜[悄]悄
  ze2: 選[擇]一位
  suo1: "[縮]回去"
  yi1: >-
    警長有[一]點五票 現在是[一]比零 二選[一]的機會 統[一]目標 從[一]到六號 [1]號 第[一]晚 十[一]個 零比[一]獲勝 唯[一]一個 [1].5倍
    0.[1]秒 [一]對一 三分之[一]的人 星期[一]見 萬[一]輸了 [一]二三 玩家[1]請睜眼 [一]加一 逐[一]發言 [1]樓 數到[一]就睜眼 [1]、2、3
    任務[一]失敗
  yi2: >-
    只有[一]個 選[一]位 同[一]個 唯一[一]個 [一]樣 [一]萬 再[一]次 [一]到晚上 三號[一]票 [一]定 看[一]下 每位玩家[一]票
  yi4: >-
    同[一]區 [一]百 [一]起 這[一]局 得[一]分 骰到[1]點的 [一]點點 [一]兩個 名單[一]張 每[一]天 一萬[一]千 [一]分三十秒
  dei3: >-
    你[得]閉眼 狼人[得]選一個人 每個人都[得]說話 天亮就[得]回農場 [得]先洗牌 我們[得]分開 還[得]再等 女巫[得]決定 你[得]小心 輸的人[得]表演
    這局[得]重來
  de5: >-
    猜[得]對 跑[得]快 聽[得]到嗎 藏[得]很好 演[得]真像 睡[得]著 高興[得]跳起來 玩[得]開心 表現[得]不錯 氣[得]說不出話 安靜[地]睜眼 偷偷[地]下毒 輕輕[地]點頭 勇敢[地]說 毫不猶豫[地]投票
    一個一個[地]說
  de2: >-
    狼人[得]兩分 多[得]一分 [得]票最高 獲[得]勝利 不[得]發言 就跟餓狼[得]一樣的分數 各[得]3分 誰[得]了第一 贏的人可[得]一張牌 你[得]到一票
  di4: >-
    倒在[地]上 這塊[地]很大 原[地]不動 目的[地] 躲藏[地]點
  chong2: >-
    請[重]投 [重]開一局 [重]新發牌 [重]擲骰子 平票就[重]選 [重]複一次 [重]講一遍 [重]猜 雙[重]身分 [重]排座位 要[重]打一局
  zhong4: >-
    很[重]要 太[重]了 受了[重]傷 他[中]槍了 他[中]刀了 猜[中]了 被[中]毒 誰[中]了陷阱 沒[中] 被點[中]的人 你[中]計了 [中]了兩槍 [種]一棵樹
  zhong1: >-
    其[中]一位 桌子[中]間 手[中]的牌 遊戲[中]不能說話 投票[中] 從三人[中]選一位 其[中]獎品最多 看[中]間的牌
  chang2: >-
    夜很[長] 發言太[長]了 [長]夜 多[長]時間 [長]按三秒 延[長]討論
  zhang3: >-
    警[長]請發言 小狼[長]大了 他[長]得很高 [長]老 船[長]
  zhuo2: 有[著]落了 還沒有[著]落
  zhu4: 這裡有[著]名的偵探
  zhao2: >-
    睡不[著] 睡[著]了 找不[著]人 猜[著]了 [著]火了
  zhe5: >-
    閉[著]眼睛 舉[著]手 跟[著]我 指[著]地上 活[著]的人 拿[著]火把 蒙[著]眼 穿[著]紅衣服 有[著]落差 有[著]名字
  jiao4: >-
    睡個好[覺] 一[覺]醒來 睡了一[覺] 去睡[覺] 睡午[覺]
  jue2: >-
    我[覺]得 感[覺]到 睡前[覺]得 不知不[覺]
  shu3: >-
    [數]三下 [數]到十 倒[數]五秒 請[數]一數 我[數]十秒 [數]票 順時針往下[數] [數]錯了 大家一起[數] [數]一下人數
  shu4: >-
    分[數]到了 票[數]三比二 人[數]不夠 回合[數] [數]字 點[數]一樣 多[數]決 存活[數]三人
  huan2: >-
    把牌[還]他 [還]給主持人 請[還]我 把骰子[還]回去 歸[還]道具 把牌[還]主持人
  hai2: >-
    [還]有三人 他[還]活著 [還]是 把牌[還]沒翻的人 [還]剩兩張
  wei2: >-
    身分[為]狼人 成[為]共犯 視[為]棄票 三號[為]預言家 以最高票[為]準 總分[為]十分 你[為]好人 到此[為]止 分[為]兩隊 最高票者[為]警長
  wei4: >-
    [為]什麼 因[為] [為]了獲勝 我[為]大家說明 請[為]他鼓掌 [為]好人加油
  dao3: >-
    沒有人[倒]牌 [倒]下了 他[倒]了 昨晚三號[倒]在地上 打[倒]狼人
  dao4: >-
    [倒]數 [倒]過來 [倒]一杯水 [倒]著數 [倒]扣兩分
  tan2: >-
    [彈]指 [彈]一下手指 反[彈] [彈]琴
  dan4: >-
    子[彈] 炸[彈]客 中[彈]了
  hang2: >-
    銀[行] 第二[行] 排[行]榜
  xing2: >-
    不[行] [行]動 這樣也[行]
  dou1: >-
    大家[都]會 [都]不要動
  le5: >-
    時間到[了] 天亮[了] 贏[了]
  liao3: >-
    跑不[了] 受不[了] [了]解
  tiao2: >-
    音量[調]小 [調]整
  zhuan4: >-
    原地[轉]三圈
  dang4: >-
    上[當]了 把他[當]好人
  dang1: >-
    誰[當]警長 [當]你醒來
  chu3: >-
    被[處]決 [處]死他
  bei1: >-
    他[背]鍋
  jiao1: >-
    我[教]你
  nai3: >-
    [奶]酪
  bei4: 牌[背]上的圖案
  ni3: 請[妳]睜眼
  qi2: >-
    星[期]
  zhi1: >-
    一[隻]狼
  zhi3: >-
    他[只]有

en:
  Call 911 now: Call nine one one now
  Call 120 players: Call one hundred twenty players
  1/2 of the players: half of the players
  2/3 of the votes: two thirds of the votes
  Wait 1 1/2 minutes: Wait one and a half minutes
  Round 2/5: Round two of five
  You scored 7/10: You scored seven out of ten
  Dr. Fox and Mrs. Hen: doctor Fox and missus Hen
  Go to Baker St. and meet St. John: Go to Baker street and meet saint John
  Wolves vs. Villagers: Wolves versus Villagers
  Pick one, e.g. the seer, etc.: Pick one, for example the seer, et cetera.
  No. 3 says no. Then sleep.: number three says no. Then sleep.
  You have 10s.: You have ten seconds.
  A 30s timer: A thirty second timer
  Roll two 6s: Roll two sixes
  1 min. left: one minute left
  Talk for 2m30s: Talk for two minutes thirty seconds
  Stand 2m apart: Stand two meters apart
  +5 pts: plus five points
  10%~20%: ten percent to twenty percent
  5-10 sec: five to ten seconds
  It costs $5.: It costs five dollars.
  The vote is 3:2: The vote is three to two
  They won 10:12: They won ten to twelve
  1:30 left: one minute thirty seconds left
  We start at 8:05: We start at eight oh five
  8:00-9:00: eight o'clock to nine o'clock
  Meet at 7:00 p.m. sharp: Meet at seven P M sharp
  3-2-1, go: three, two, one, go
  Born in 1984: Born in nineteen eighty four
  Score x2: Score times two
  Roll 2d6: Roll two D six
  Max has 1 pt: Max has one point

# A part of the phonemes of the line.
phonemes:
  You have two lives.: lˈIvz
  The wolf lives here.: lˈɪvz
  No one lives forever.: lˈɪvz
  Present your card.: zˈɛnt
  Everyone is present.: pɹˈɛz
  Open the present.: pɹˈɛz
  Sit close together.: klˈOs
  Keep your eyes close to it.: klˈOs
  That was close!: klˈOs
  Close your eyes.: klˈOz
  Wolves, close them.: klˈOz
  Name a suspect.: sˈʌsp
  Whom do you suspect?: spˈɛkt
  Two suspects remain.: sˈʌsp
  If you have read it, nod.: ɹˈɛd
  Read your card.: ɹˈid
  Record the votes.: kˈɔɹd
  It is of no use.: jˈus
  Use your potion.: jˈuz
  Tear it up.: tˈɛɹ
  Take a bow.: bˈW
  The hunter has a bow.: bˈO
  Team A wins.: ˈA
  A wolf wakes.: ɐ
  Show your ID.: dˈi
