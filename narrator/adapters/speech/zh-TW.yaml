# How Taiwanese players read what a mainland dictionary reads otherwise, or reads in two ways.
# Pinyin with tone numbers; 5 is the neutral tone, and v is ü.

# taiwan.py finds Taiwan's readings in its national standard and in CC-CEDICT's notes. For these characters, that would
# give a reading that is in the books but not in everyday speech.
as_on_the_mainland: 縮較擇械杉匹伐蠕籠拚喲噢拜刈割爸比狗嗎儿瞿哮悄

# Surnames that are common in given names with their everyday sound, though CC-CEDICT has nobody to show it.
also_given: 燕蔚觀观

# Taiwan's reading of a character in every sense, where those sources leave it open and no word below covers it.
characters:
  骰: shai3
  隻: zhi1
  期: qi2
  企: qi4
  跡: ji1
  突: tu2
  識: shi4
  髮: fa3
  攜: xi1
  亞: ya3
  俄: e4
  帆: fan2
  誰: shei2
  血: xie3
  哦: o2
  唷: you1
  嗯: en1
  儲: chu2
  凸: tu2
  叔: shu2
  堤: ti2
  姊: jie3
  檔: dang3
  檳: bin1
  賜: si4
  框: kuang1

# Words that CC-CEDICT lacks, or reads otherwise than a table in Taiwan does.
words:
  背鍋: bei1 guo1
  牌背: pai2 bei4
  卡背: ka3 bei4
  數數: shu3 shu4
  倒數: dao4 shu3
  點數: dian3 shu4
  轉動: zhuan3 dong4
  記得: ji4 de2
  著火: zhao2 huo3
  悄悄: qiao3 qiao3
  法國: fa4 guo2
  角色: jiao3 se4
  主角: zhu3 jiao3
  配角: pei4 jiao3
  眼睛: yan3 jing1
  時候: shi2 hou4
  意思: yi4 si5
  東西: dong1 xi1
  地方: di4 fang1
  肚子: du4 zi5
  骰子: shai3 zi5
  多少: duo1 shao3
  好好: hao3 hao3
  乾坤: qian2 kun1
  重點: zhong4 dian3
  當天: dang1 tian1
  當晚: dang1 wan3
  當夜: dang1 ye4
  當日: dang1 ri4
  當時: dang1 shi2
  當年: dang1 nian2
  同行: tong2 xing2
  說服: shui4 fu2
  身分: shen1 fen4
  暖和: nuan3 huo5
  教學: jiao4 xue2
  一年半載: yi4 nian2 ban4 zai3
  三年五載: san1 nian2 wu3 zai3
  千載難逢: qian1 zai3 nan2 feng2
  查理: cha2 li3
  一行人: yi4 xing2 ren2

# CC-CEDICT has these, but in speech they are nearly always two words with other sounds.
not_words: >-
  都會 到了 得了 中的 的當 了得 了了 不了 得很 得多 只得 多得 得中 不中 為的 在行 大都 長得 長的 得過 要得
  會要 將要 人中 中將 上將 大將 的士 地道 一行 行行 長長 倒了 倒好 分子 難為
  中選 中用 中看 中意 中人 一著 著的 著數 數人 數牌 得數 和牌 和了 重重

# Words that the rules can name as {class}. Each is a regular expression.
classes:
  digit: "[零〇一二三四五六七八九]"
  number: "[零〇一二兩三四五六七八九十百千萬幾半]"
  pronoun: "[你妳您我他她牠它咱]們? 大家 自己 各位 誰 對方 別人"
  who: "[你妳您我他她牠它誰們人者狼家巫民員盜鼠號隊方]"
  degree: 很 太 好 真 最 更 較 超 挺 多 這麼 那麼 非常 特別 越 夠 有點 蠻 滿 不 過 變 愈
  adverb: 就 都 也 還 可 總 必須 先 才 又 再 但 但是 則 便 所以 一定 那 不然 否則 現在 然後 恐怕 可能 是不是
  act: >-
    [看聽找拿摸碰做想吃買賣猜抓捉打殺救守查驗等追趕跑走逃躲藏認記算數分選投指說講唸讀寫畫玩睡醒站坐躺閉睜舉握拉牽伸蓋放翻]
    [蒙摀種推抱帶戴拍搖洗抽發換轉動笑叫喊唱跳演裝騙瞞擋遮盯跟朝對靠背低抬點撐忍扛提搶偷贏輸活死學教穿用夠來起進出回過開關留待住]
  manner: >-
    安靜 小聲 大聲 輕聲 小心 仔細 認真 用力 快速 迅速 緩慢 清楚 公平 誠實 勇敢 秘密 祕密 隨機 隨意 自由 輪流 開心 高興
    耐心 大膽 溫柔 熱烈 不停 不斷 順利 成功 安全 努力 專心 安心 無聲 自然 簡單 禮貌 得意 兇狠 神秘 整齊 平均 明確 正確
  # A 2 before one of these is 兩.
  measure: >-
    [個位點張隻只分秒次下人名票顆條根局回輪圈步天種組隊邊倍歲塊元聲句遍枚把杯件份格層場週周面手區匹瓶晚夜頭本支枝片粒包]
    [盒袋箱碗盤滴口眼腳刀槍箭發套副雙疊堆排列行串間棟台臺輛艘架座扇道題項樣類色方家派端側旁者成折關招拍響趟頓餐年日度斤噸]
    [百千萬億勝敗負平命血章節頁段篇首封則筆朵棵株塊罐桶壺瓣束群批夥桌席任屆代版款指尺吋寸里坪] 小時 公[分尺里斤克升] 毫 星期 禮拜 對(?![\d一二三四])
  # A 2 before one of these is 二.
  numbered: >-
    [號樓月班級等兩哥姊姐弟妹] 年級 年\d+班 分之 分法 [選對打比抓取換缺]\d [加減乘除+×÷=] 進位 次方 手貨 維
  # A 2 after one of these is 二, whatever follows.
  ordinal: 第 週 周(?!圍) 星期 禮拜 初 分之 \d月 [\d][選對打比×÷] 編號 排名
  # A 2 after one of these names something.
  label: 玩家 座位 選項 數字 號碼 等級 階段 步驟 規則 回合 關卡 房間 隊伍 小組 任務 題目 角色 方案 位置 卡片 區域 點數
  particle: "[的是就和或跟與及在了時嗎呢吧請為則才也都還]"
  having: "[有剩共殺死抽拿選各出救帶用要需留派含少多差配前後這那每] 剩下 存活 淘汰 需要 加入 連續"
  # A number of three digits or more is read digit by digit after a `code`, and before a `coded`.
  code: >-
    密碼 電話 手機 傳真 [代號條]碼 代號 [房帳卡學座]號 編號 序號 驗證碼 郵遞區號 車牌 分機 [專熱]線 暗號 房間 [撥拨][打通]? 打給 致電 改撥
  coded: '[專熱]線 報[案警] 勤務 [號]?房(?![間子客]) 號?[教病]?室 病房 [號路]?公車 大樓'
  # After one of these it is dialled, unless it is round or counts something.
  calling: 打[了過]? 打一下 打電話[給到]? 叫 call 通報 聯絡 按 輸入
  counted: '[分次下點元塊個局場人位名張票秒天年歲倍折%萬千百] 公[里斤尺分克]'
  # Taiwan's short numbers for help, with 911 and Taipei's tower. They are also dialled after an `owner`, and before
  # one of `answers`.
  owner: 救護車 消防[隊局車]? 警察局? 報警 報案 火警 求救 [台臺]北
  answers: '[是為].{0,6}(?:電話|號碼|[專熱]線) 來了 到了 [的]?(?:電話|救護|消防|警察|人員) .{1,4}[專熱]線'
  service: 101 11[0239] 165 911 19(?:22|25|50|57|80|95|99)
  date: 今天 明天 昨天 日期 生日 訂在 定在 截止
  # What tells 3:2, 1:30 and 8:30 apart. # stands for the numbers themselves.
  score: >-
    比[數数分] [票][數数型] 戰績 战绩 [獲获取險险大][勝胜] [勝胜]出 [領领]先 落[後后敗败] 平[手局票] [贏赢輸输] 打[成平敗] 擊敗 追[成平] 結果 以(?=\#) 通過 逆轉
  ratio: 票(?=[是為:]?\#) 比[例率] 賠率 人數 分數 得分 [總积積]分 分配 (?<=\#)票
  length: >-
    剩[下餘余]? [還还]有 倒[數数] [計计][時时] 限[時时] [時时]限 用時 耗時 花了 用了 [長长]度 持續 延長 [多再][給加] 以?內 之內 片長 每[人位局輪] 有(?=\#) 成績 紀錄
  activity: '[討讨][論论] [發发]言 休息 思考 [辯辩]論 遺言 等待 暫停 (?<=\#)的時間'
  clock: >-
    [早晚][上] [上中下]午 凌晨 半夜 清晨 傍晚 深夜 [今明昨][天晚早] [現现]在(?:[是]|時間是?)?(?=\#) (?<=\#)(?:整|[準准]時|開始|开始|集合|結束|出發|見|以?[前後]|之[前後]|到|~) [到從从在至於~](?=\#)

# A rule is `reading before_after`, where each side is a regular expression for the neighbouring characters of
# the clause, or <one> for its parts of speech. ^ and $ are the clause's ends. The first rule that fits decides.
#
# These hold even inside what looks like a dictionary word.
anywhere:
  # 一 keeps its first tone when it names a number and counts nothing.
  一:
    - yi1 _$
    - yi1 (?:第|[初十零〇]|(?<![每這那上下本一])(?:[週周]|星期|禮拜)|{number}月|分之|編號)_
    - yi1 {digit}_(?![個張位人次隻票分])
    - yi1 {number}[點比選對打乘]_(?![個張位人次隻票]|分(?<!點一分))
    - yi1 {number}點{digit}*_
    - yi1 [百千萬]_(?![百千萬])
    - yi1 (?:[統唯惟單專逐劃不如歸合]|(?<![總反])之|其|[國高大]|老)_(?:的|是|個人|[目能可會沒不知活存被行標規由在用]|$)
    - yi1 (?:(?<![系總傳])統|[唯惟]|(?<![名菜簡清])單|[逐專])_
    - yi1 _{digit}(?![個張位人次隻票天]$)|十|號|月|樓|年級|年{number}+班|等獎|[比加減乘除對打]{number}|點{digit}+(?![十刻]|{digit})|[到至或和跟與]第?{number}|[是的就]{pronoun}|的|等於|分之
    - yi1 (?<![每位個名])(?:玩家|座位|選項|數字|號碼|等級|階段|步驟|規則|關卡|任務|方案)_(?![個張位人次票分起定樣共直般些點律旦開局輪天晚到])
    - yi1 (?:[數骰擲]到|擲出|骰出)_(?:就|時|才|再|以後|之後|為止)
  得:
    - de2 (?:[獲取贏博奪難懂值應所不](?<!得不)|心)_(?:{number}|[了的到]|$)
    - de5 (?<!選){act}(?<![過出回分點來對開發])_(?:[到出見著起了來住懂完動及下開過]|分明)
    - dei3 (?:{who}|{adverb})_(?:分[開給享散配組頭]|出[去來局牌示]|到.{1,4}[去等]|當|手牽手|知道|用|以.{1,5}[為的]|過|意識|力|利用|勝過|救.+|體諒)
  地:
    - de5 (?:(?P<twice>[^天滿].?)(?P=twice)|{manner})_(?![方區帶圖板]|點$|點[是在]).
  著:
    - zhao2 (?:睡|{act}[不得])_
    - zhuo2 有_落(?![差寞葉腮地後])
    - zhu4 有_名的
    - zhe5 穿_(?![很打得]).
    - zhe5 <v>_[手眼地力色]
    - zhe5 {act}(?<![穿點用])_(?:[手想地眼色重實力火落])
  覺:
    - jiao4 (?:睡[^感知發察不]{0,4}|[午補]|(?<![統唯萬])一)_(?![得察悟])
    - jiao4 [好懶]_$
  中:
    - zhong4 (?:[猜選抽射擊命押刺砍踩](?<!競選)(?<!票選)(?<!攻擊)(?<!生命)|被.{0,4}[打點指說看投挑])[不得]?_(?![間央心午途文])
  重:
    - chong2 (?:^|請|要|就|再|{who})_(?:[打擊擲骰](?![傷中])|點(?:一次|人數|名))(?:一[次遍局]|$|人數|名|骰)
  數:
    - shu3 (?:^|請|再|先|來|起|始|[我你他們家]|往[下回後前]|默|慢慢|{manner})_(?:到|{number}+[下聲到]|[一二三四五六七八九十]+秒|一[數遍次]|[人票]數|人頭)
    - shu3 數[一了]_
  還:
    - huan2 (?:把[^還]{1,6}|請|[歸交退送發])_[給回]
    - huan2 _原(?!來)
  倒:
    - dao4 _(?:過來|著[數唸念說走放拿來])
  長:
    - chang2 {degree}_(?![大高出得])
  分:
    - fen1 {number}_(?![之])
  為:
    - wei2 (?:身[分份]|結果|答案|分數|票數|點數|總分|時間|目標|陣營|人數|上限|順序|比數)_(?![了什何])
  背:
    - bei4 [牌卡手]_
  好:
    - hao3 [藏躲坐站蓋放選想]_
  不:
    - bu4 _$

# These are for a character that is a word by itself.
alone:
  得:
    - de2 _(?:了)?(?:{number}+(?:點{digit}+)?(?:[分票點枚元]|[個張顆](?!一|人))|(?:一樣|相同|同樣|多少|[最更較][高多低少]|額外|雙倍|[滿高零負])的?{number}*[分票]|第{number}|[冠亞]軍)
    - de2 _$
    - de2 (?:{who}|{adverb}|^|多|各|只|沒)_(?:了|最高|過獎)
    - de2 (?:不|可|各|多|少)_(?:{number}|[分票])
    - de2 不_
    - de5 (?:[氣嚇急累餓痛疼冷熱樂]|[傷開擔]心|難過|緊張|害怕)_
    - dei3 (?:^|{who}|{adverb}|只|非|天|晚|時|後|前)_
    - de5 <[vabzil]>_
    - de5 {act}_
    - de5 _{degree}
    - dei3 <[nrmqtf]>_
    - dei3 _<[vdp]>
    - de5 _
  重:
    - zhong4 (?:{degree}|[加減輕])_
    - zhong4 _(?:[傷罰了的得達]|{number}+(?:公|[斤噸克磅])|$)
    - chong2 _(?:{act}|[擲骰排比考填念播設置啟整組建抓猜試丟擺疊按問答念])
    - chong2 {number}_
    - chong2 _<v>
  長:
    - chang2 (?:{degree}|[拉伸加延變])_
    - zhang3 _(?:[大高出滿成胖著]|得|了|什麼|怎樣|這樣|[牙草毛角])
    - zhang3 (?:[警村隊組班家校社族首船會市縣鎮部局團院店館酋兄師學獄廠排連營艦機議里桌室])_
    - chang2 _
  著:
    - zhao2 (?:[找猜燒]|沒{act})_(?:了|$|{pronoun}$)
    - zhao2 (?:點|火|^)_(?:了|$)
    - zhe5 _
  中:
    - zhong1 (?:[手其心夢眼袋局戲程堆林場空家之當集途組隊群人夜]|投票|討論|進行)_(?!了?(?:{number}[槍刀箭]|[槍刀毒箭彈招計獎](?:了|$|的人|的玩家|身亡|[後就會時])))
    - zhong4 _(?:了|過|到)?{number}?(?:[槍刀毒箭彈招計獎邪鏢標籤]|頭獎|大獎|埋伏|陷阱|圈套|詛咒|魔法)
    - zhong4 (?:[打說點投看指骰挑對相咬殺查驗抓撞摸刀毒踢丟守]|沒有?|{act}[不得])_
    - zhong4 _了(?!解)
  數:
    - shu4 (?:[的個總多少奇偶單雙整基變算]|回合|存活|[狼牌局輪張圈勝])_(?!一[數下])
    - shu3 _(?:到|[完錯清好出票看著了過得不]|{digit}|十[下聲]|兩|人頭|{pronoun}|有[幾多]|[牌羊錢])
    - shu4 _[十百千萬]?[個位名天年次秒分]
    - shu3 (?:^|{who}|{adverb}|請|來|起|始|要|著|[下回後前]|針|慢|己|聲|新|別)_
  還:
    - huan2 _(?:回|給|{pronoun}(?!們?[的])|[錢牌書債了]|清(?!楚|醒)|不[起了]$|$)
    - huan2 把[^還]{1,6}_(?![沒有在是要不能會可得剩想])
    - hai2 _
  為:
    - wei4 _(?:了|什麼|何|此|{pronoun}(?!的.{1,3}$).)
    - wei2 (?:[成變改稱視分認以作做列判定設選換轉升降化記算評封淪最較極更甚頗尊立名皆均即若]|以.{1,8})_
    - wei2 _(?:{number}+(?:[分秒票點張人]|$)|[止主準限負正])
    - wei2 (?:若|如果|假如).{1,8}_
    - wei4 _<.+v>
    - wei4 (?:^|請|要|來|想|是|都|能)_
    - wei2 _
  地:
    - di4 (?:^|[這那塊片的在到倒落一滿掃拖個各此該天原土空草墓營基陣領禁場當本外兩著趴跪躺]|藏身|集合|出生|出發)_
    - di4 _(?:$|是|在$|有|的|[上下]$)
    - de5 _
  倒:
    - dao4 _(?:[數退轉回立放水茶酒入進出掉是也帶扣序]|過|了?{number}+[杯碗點些瓶毫])
    - dao4 (?:[水茶酒藥]|反|往)_(?!了)
    - dao3 _
  彈:
    - dan4 (?:[顆發枚中子炸銀砲炮霧光]|沒)_
    - tan2 _
  行:
    - hang2 (?:{number}|[這那每哪同])_(?![嗎不了動])
  調:
    - diao4 _(?:[走到換去來動](?![最大小]))
    - diao4 (?:[個的音聲語曲走]|[升降高低])_$
    - tiao2 _
  轉:
    - zhuan4 _(?:了|個)?{number}*個?圈|個不停|來轉去|[得](?:很|太)?[快慢]
    - zhuan3 _
  當:
    - dang4 (?:把.{1,6}|[上就])_(?:$|[成作做真]|沒)
    - dang4 把.{1,6}_
    - dang4 上[了過].{0,3}_$
  空:
    - kong4 (?:有|沒|抽)_(?:$|[嗎的再就來去時])
    - kong4 _(?:出|{number}[格行個])
  處:
    - chu3 _(?:[死決罰刑以在於]|得)
    - chu4 _
  背:
    - bei1 _(?:[著起上](?!{pronoun}.)|了?黑?鍋|{pronoun}$|書包)
  種:
    - zhong3 (?:{number}|[這那哪各每某多])_
    - zhong4 _(?:[花樹菜田下在了著過出]|{number})
  量:
    - liang2 _(?:一[下量]|身高|體[溫重]|[了過出好])
    - liang2 量一_
  了:
    - liao3 (?:{act}|[受免少忘改幫管治去吃不]|決定|解決|使用)[不得]_
  教:
    - jiao1 _(?:.)
  差:
    - cha1 (?:[時溫誤分票數]|之)_$
  切:
    - qie1 _
  蒙:
    - meng2 _
  藏:
    - cang2 _
  朝:
    - chao2 _
  散:
    - san3 _[架裝]
  累:
    - lei4 _
  假:
    - jia4 (?:[放請休]了?.{0,3}|天)_$
  子:
    - zi5 <n>_
  盛:
    - cheng2 _(?:[飯湯滿]|{number}[碗杯])
  省:
    - sheng3 _
  率:
    - shuai4 _(?:[領隊眾兵]|{number})
    - lv4 _
  降:
    - xiang2 (?:[不投勸招])_$
  似:
    - si4 _
  乾:
    - gan1 _

# After a number.
units: {s: 秒, sec: 秒, secs: 秒, min: 分鐘, mins: 分鐘, h: 小時, hr: 小時, hrs: 小時, pt: 分, pts: 分, m: 公尺,
  cm: 公分, mm: 公釐, km: 公里, g: 公克, kg: 公斤, ml: 毫升, l: 公升, °: 度, °c: 度, °f: 度}

# The voices of Windows and macOS take no pinyin, and a dictionary's reading of these is not a player's.
respelled:
  骰子: 色子
  骰: 篩
