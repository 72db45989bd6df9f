## This language

# Font: noto-sans-tc 0.4.3 NotoSansTC
language-name = 繁體中文
language-tags = zh-TW zh-HK zh-MO zh-Hant
number-group = ,
number-decimal = .
number-least-grouped = 1000
percent = { $count }%

## Everywhere

ok = 好的
cancel = 取消
close = 關閉
back = 返回
next = 下一個
home = 主頁
play = 開始
pause = 暫停
undo = 復原
redo = 重做
share = 分享
watch = 重播
moves = 步數
assisted = 有輔助
game-and-mode = { $game } · { $mode }
best = 最佳 { $result }
to-beat = 目標：{ $result }
turn-count = { $count } 步
combo =
    { $count ->
        [2] 雙連！
        [3] 三連！
        [4] 四連！
        [5] 太棒了！
       *[other] { $count } 連！
    }

## Home

continue = 繼續
records = 記錄
settings = 設定
paste-link = 貼上
in-progress = 繼續上一局
mode-classic = 經典
mode-zen = 悠閒
mode-daily = 每日
earned = 收穫
mode-today = 今日
about-today = 五個小挑戰
mode-rated = 評級謎題
about-rated = 無窮無盡，難度隨你而變

## Pause and result

paused = 已暫停
resume = 繼續
new-game = 新的一局
retry = 重玩本局
game-over = 遊戲結束
won = 成功了！
play-again = 再來一局
new-best = 新紀錄！
beaten = 你超過了 { $result }！
medal-bronze = 銅牌
medal-silver = 銀牌
medal-gold = 金牌
medal-diamond = 鑽石獎牌
medal-is-won = 已獲得
medal-is-not-won = 尚未獲得
medal-endless = 此模式的對局在開始新一局後計入。
medal-new = 獲得{ $medal }！
medal-aim = { $medal } { $result }
medal-aim-reached = 已達到{ $medal }
medal-aim-helped = 有輔助，不計獎牌
medal-points-off = 距{ $medal }還差 { $result } 分
medal-seconds-off = 距{ $medal }還差 { $result } 秒
medal-needs-finish = 在 { $result } 內完成可得{ $medal }
medal-needs-no-help = 沒有輔助的對局才能獲得獎牌
medal-all-won = 此模式的獎牌已全部獲得
assisted-result = 有輔助，成績單獨列出
taken-over-result = 中途接手：單獨列出
from-file-result = 來自檔案：單獨列出
solution-seen-result = 看過解法：單獨列出
game-was-won = 一局勝局
challenge-won = 你贏了！
challenge-ahead = 藉助幫助領先
challenge-tied = 平局
challenge-lost = 這次輸了
passed-with-help = 超過了 { $result }，但用了幫助
tied-with = 與 { $result } 持平
daily-late = { $day }：已過期，不計入連續天數
stars-capped = 用了幫助，最多兩顆星
stars-capped-solution = 今天看過解法，最多兩顆星
star-needs-turns = { $stars } 顆星：{ $count } 步內獲勝
star-needs-score = { $stars } 顆星：得到 { $result } 分
streak = 連續 { $count } 天
out-of-time = 時間到
rescue-back = 回到可解處
rescue-watch = 觀看解法
out-of-moves = 步數用完
out-of-pieces = 拼塊用完

## Replays and links

turn-of = 第 { $turn } 步，共 { $last } 步
step-back = 上一步
step-forward = 下一步
take-over = 從這裡玩
take-over-short = 接著玩
shared-game = 分享的一局
shared-board = 分享的棋盤
shared-unplayed = 等你來玩
try-to-beat = 挑戰這個成績

## Records

games = 局數
streak-days = 連續天數
recent-results = 最近成績
recent-times = 最近用時：越高越快
game-count = { $count } 局
day-today = 今天
day-yesterday = 昨天
day-of-month = { $month }月{ $day }日
list-best = 最佳
list-recent = 最近
list-unfinished = 未完成
no-unfinished = 沒有未完成的對局。被新對局替換的對局會留在這裡。
drop = 放棄
turns-assisted = { turn-count }，有輔助
turns-won = { $count } 步獲勝
turns-lost = { $count } 步後失敗
turns-tied = { $count } 步打平
day-assisted = 有輔助 · { $day }
no-games = 還沒有內容。下完的對局會列在這裡，隨時可以重播。
stars = 星星
date-in-full = { $year }年{ day-of-month }

## Settings

effects-volume = 音效
language = 語言
reduced-motion = 減少動態效果
fullscreen = 全螢幕
transfer = 轉移進度
about-transfer = 把記錄和對局帶到另一台裝置。匯入的內容會與現有內容合併，不會覆蓋。
export-file = 儲存檔案
copy-code = 複製代碼
import-file = 開啟檔案
paste-code = 貼上代碼
glints = 空閒時提示可交換的寶石
music-volume = 音樂
larger-text = 大號文字
left-handed = 左手佈局
saves-at-risk = 存檔可能被清除
your-saves = 你的存檔
about-saves-at-risk = 此瀏覽器沒有承諾保留你的對局和記錄。空間不足或一週沒有訪問時，它們可能被清除。
saves-kept = 此瀏覽器會保留你的對局和記錄，直到你自己清除。
saves-advice-install = 安裝本遊戲可大大降低這種風險。儲存為檔案，則能留下一份瀏覽器無法清除的副本。
saves-advice-menu = 請先儲存檔案，留一份副本。如果瀏覽器的分享選單或主選單裡有「新增到主螢幕」「新增到程式塢」或「安裝」，請安裝本遊戲。若安裝後沒有進度，在那裡開啟該檔案即可。
saves-advice-file = 請不時儲存檔案，給自己留一份副本。
install = 安裝
haptics = 震動
theme = 主題
theme-system = 跟隨系統
theme-day = 白天
theme-night = 夜晚
theme-contrast = 高對比

## Notices

notice = 請注意
replaced = 上一局已放入「記錄」的「未完成」。
take-back = 換回去
dropped = 已放棄這一局。
keep-a-copy = 匯出
storage-trouble = 儲存需要處理
storage-nearly-full = 儲存空間快滿了。目前一切仍在儲存。
storage-full = 儲存空間已滿，部分進度沒有儲存。
storage-refused = 進度無法儲存在這台裝置上。你可以繼續玩。
storage-full-advice = 請現在就備份進度。要騰出空間，可以在「記錄」裡放棄未完成的對局，或清理這台裝置。
storage-refused-advice = 離開前請先備份。然後檢查是否允許本網站或應用儲存資料，以及是否正在使用隱私視窗。
profile-too-large = 進度超過了單個檔案 32 MB 的上限。請在「記錄」裡放棄一些很長的未完成對局，然後重試。
import-cut-short = 這份進度已損壞或不完整。能讀出的部分都已保留。其餘部分請在另一台裝置上重新儲存。
import-skipped-entries = 這份進度裡有部分記錄無法讀取，或屬於本版本沒有的遊戲。其餘部分已保留。
import-skipped-saves = 有 { $count } 局進行中的對局無法讀取，已跳過：{ $subject }。其餘部分已保留。
import-not-stored = 匯入的內容現在可以使用，但沒能全部儲存。請留好檔案或代碼，等有空間後再匯入一次。
copied = 已複製，貼上即可分享。
cannot-copy = 無法複製。請重試；如果仍然不行，請重啟遊戲。
cannot-open = 無法開啟：其中有內容已損壞。請換一份再試。
cannot-export = 檔案無法儲存。請換一個資料夾或騰出一些空間，然後重試。
exported = 已儲存為 { $subject }
no-file-dialog = 此桌面沒有選擇檔案的對話方塊。請安裝 zenity 或桌面門戶（portal），或者複製檔案裡的文字，再用「貼上代碼」。
cannot-run = Clearing 無法執行。你已儲存的對局不受影響。
cannot-run-advice = 請嘗試重啟裝置，並更新系統或顯示卡驅動程式。
imported-practice = 練習已更新。
imported =
    { $count ->
        [0] 沒有新內容，這些你都有了。
       *[other] 已加入 { $count } 局。
    }
set-aside = 無法讀取 { $subject }。檔案原樣保留，名字後加上了「unreadable」。其餘內容已正常載入。
set-aside-in-part = { $subject } 已損壞。能讀出的部分都已保留，原檔案也保留著，檔名加上了「unreadable」。
set-aside-newer = { $subject } 來自更新的版本。檔案原樣保留，名字後加上了「unreadable」。其餘內容已正常載入。
not-ours = 無法開啟：這不是本遊戲的連結、代碼、對局或進度檔案。請檢查複製或選擇的內容，然後重試。
damaged-code = 無法開啟：代碼不完整或有錯字。請完整複製，或請對方重新發送。
damaged-fumen = 無法開啟：這段 fumen 不完整、有錯或太長。請完整複製後再試。
too-large = 無法開啟：超過了 32 MB 的上限。請確認檔案沒有選錯。
from-newer = 無法開啟：它來自更新的版本。請更新後再試。
cannot-read = 無法讀取。請確認檔案還在，或重新複製文字，然後重試。
too-many-moves = 無法開啟：超過了 { $subject } 步的上限。請換一局短一些的。
unfinished-file = 無法開啟：內容不完整。請獲取完整的檔案，或補上最後的括號和引號。
missing-comma = 無法開啟：第 { $count } 行或它的前面少了一個逗號。請補上後重試。
bad-syntax = 無法開啟：第 { $count } 行有錯。請檢查這一行的逗號、括號和引號。
missing-key = 無法開啟：缺少「{ $subject }」這一項。請補上，或檢查拼寫。
repeated-key = 無法開啟：「{ $subject }」這一項出現了兩次。請刪去一個後重試。
wrong-value = 無法開啟：「{ $subject }」這一項的值不對。請改正後重試。
misspelt-key = 無法開啟：無法識別「{ $subject }」這一項。如果你想寫的是「{ $other }」，請改正後重試。
unknown-goal = 無法開啟：這個遊戲沒有「{ $subject }」這種目標。請檢查拼寫。
needs-version = 無法開啟：「{ $subject }」需要「version」為 2。請加上後重新開啟。
bad-seed = 無法開啟：種子「{ $subject }」不是 0 到 9007199254740991 之間的整數。請改正，或把它去掉。
unknown-game = 無法開啟：沒有名為「{ $subject }」的遊戲。請檢查拼寫，或在主頁選擇遊戲。
unknown-mode = 無法開啟：這個遊戲無法以「{ $subject }」模式開始。請檢查拼寫，或在它的選單裡選擇模式。
unknown-level = 無法開啟：這個遊戲的這種模式裡沒有「{ $subject }」這一關。請檢查名稱，或為它寫上「position」。
impossible-position = 無法開啟：其中的局面不符合規則。請改正後重試。用「clearing sim」命令可以檢視錯在哪裡。
unreadable-move = 無法開啟：第 { $count } 步「{ $subject }」的寫法不對。請改正後重試。
ignored-key = 無法識別「{ $subject }」這一項，已忽略。如果你想寫的是「{ $other }」，請改正後重新開啟。
ignored-goal = 這個遊戲沒有「{ $subject }」這種目標，已忽略。請檢查拼寫，然後重新開啟。
ignored-for-version = 「{ $subject }」需要「version」為 2，已忽略。請加上後重新開啟。
rejected-moves = { $other } 步中有 { $count } 步不符合規則，已略去。請檢查種子、模式和局面是否與原來的對局一致。
pack-loading = 正在載入…
pack-failed = 未能載入
pack-failed-advice = 請檢查網路連線，然後重試。你已儲存的對局不受影響。
pack-try-again = 重試
pack-go-home = 主頁
pack-use-english = 使用英文

## Herd

game-herd = 獸群
about-herd = 滑動動物，填滿一行
herd-classic = 擋住不斷上升的獸群
herd-zen = 沒有水牛，也不會輸
herd-rounds = 上升行數
herd-cleared = 消除行數
herd-skills = 技能次數
herd-meter = 技能
herd-skill-ready = 使用技能
herd-buffalo-in = 水牛倒數
herd-frozen = 冰凍 { turn-count }
herd-rows-free = 剩餘空行
herd-animals-left = 剩餘動物
herd-streak = 連消 { $count } 次！
herd-stampede = 萬獸奔騰！
herd-emptied = 圍欄清空！
herd-afternoon = 金色時分
herd-sunset = 日落
herd-night = 入夜
herd-morning = 天亮了
herd-full = 最後一步！清空頂行
herd-full-zen = 滿了，底部幾行即將離開
herd-rises-left = 剩餘上升
herd-rises = 上升
herd-room = 空行
herd-to-catch = 還需
herd-to-free = 解救
herd-lanterns = 已點亮的燈籠
herd-all-lit = 燈籠全亮了！
herd-rounded-up = 集齊了！
herd-freed = 自由了！
herd-lost-rope = 越過繩子了！
herd-lost-river = 岸上擠不下了！
herd-aim = 目標：{ $tasks }
herd-aim-in = 在 { turn-count }內{ $tasks }
herd-list = { $first }，{ $second }
herd-list-last = { $first }和 { $second }
herd-task-rises = 撐過 { $count } 次上升
herd-task-buffalo = 解救 { $count } 頭水牛
herd-task-animals = 消除 { $animals }
herd-many-ostrich = { $count } 只鴕鳥
herd-many-zebra = { $count } 匹斑馬
herd-many-deer = { $count } 只鹿
herd-many-elephant = { $count } 頭大象
herd-many-lion = { $count } 頭獅子
herd-many-bear = { $count } 頭熊
herd-many-egg = { $count } 枚蛋
herd-use = 使用{ $skill }
herd-pick = 選一隻動物
herd-pick-how = 在棋盤上選一隻，看看它的同類能做什麼。
herd-pick-none = 棋盤上的動物現在都無法行動。
herd-no-effect = 現在用不會有變化，換一隻吧。
herd-no-skill = 它沒有技能，換一隻吧。
herd-skill-ostrich = 邊跑邊下蛋
herd-skill-zebra = 伸懶腰
herd-skill-deer = 分身跳
herd-skill-elephant = 縮身
herd-skill-lion = 猛撲
herd-skill-bear = 寒潮
herd-skill-buffalo = 水牛
herd-skill-egg = 蛋
herd-does-ostrich = 每隻鴕鳥沿著所在的行奔跑，在身後每一格留下一枚蛋。
herd-does-zebra = 每匹斑馬向兩邊伸長，填滿身旁的空位。
herd-does-deer = 每隻長鹿分成兩隻小鹿。
herd-does-elephant = 每頭三格的大象縮到中間一格。
herd-does-lion = 每頭獅子吃掉最近的鄰居，並佔據它的位置。
herd-does-lion-sparing = 每頭獅子吃掉最近的鄰居，但不會吃目標動物。
herd-does-bear = 獸群停止上升 { turn-count }，每頭水牛縮成一格。

## Controls

tuning = 操作設定
milliseconds = { $count } 毫秒
tuning-instant = 瞬間
tuning-off = 關
tuning-delay = 連發延遲
tuning-interval = 連發間隔
tuning-soft-drop = 軟降每行用時
tuning-cut = 落下後暫停連發
tuning-early = 提前旋轉與暫存
tuning-buttons = 螢幕按鍵
tuning-press = 請按一個鍵
tuning-choose = 選一個動作，為它換一個鍵。
tuning-shared-key = 可以復原的模式中，{ $key } 是重做，不是重開。
tuning-waiting = 請按新的鍵，或按 Esc 保持不變。
tuning-reserved = { $key } 留作「{ $purpose }」，請按別的鍵。
tuning-moved = 快捷鍵已改為：{ $list }
tuning-reset = 恢復預設
tuning-left = 左移
tuning-right = 右移
tuning-down = 軟降
tuning-drop = 直落
tuning-cw = 順時針
tuning-ccw = 逆時針
tuning-flip = 轉半圈
tuning-hold = 暫存
tuning-restart = 重開
key-none = 未設定
key-or = { $first } 或 { $second }
key-numpad = 小鍵盤 { $key }
key-name =
    { $code ->
        [ArrowLeft] ←
        [ArrowRight] →
        [ArrowUp] ↑
        [ArrowDown] ↓
        [Space] 空格
        [Enter] 回車
        [Backspace] 退格
        [CapsLock] 大寫鎖定
        [NumLock] 數字鎖定
        [ScrollLock] 滾動鎖定
        [PrintScreen] 截圖
        [PageUp] 上翻頁
        [PageDown] 下翻頁
        [ContextMenu] 選單鍵
        [ShiftLeft] 左 Shift
        [ShiftRight] 右 Shift
        [ControlLeft] 左 Ctrl
        [ControlRight] 右 Ctrl
        [AltLeft] 左 Alt
        [AltRight] 右 Alt
        [SuperLeft] 左系統鍵
        [SuperRight] 右系統鍵
        [NumpadEnter] 回車
        [NumpadAdd] +
        [NumpadSubtract] -
        [NumpadMultiply] { "*" }
        [NumpadDivide] /
        [NumpadDecimal] { "." }
        [NumpadComma] ,
        [NumpadEqual] =
        [PadSouth] 手把 A
        [PadEast] 手把 B
        [PadWest] 手把 X
        [PadNorth] 手把 Y
        [PadLeft] 手把 ←
        [PadRight] 手把 →
        [PadUp] 手把 ↑
        [PadDown] 手把 ↓
        [PadLeftTrigger] LB
        [PadRightTrigger] RB
        [PadLeftTrigger2] LT
        [PadRightTrigger2] RT
        [PadLeftThumb] L3
        [PadRightThumb] R3
        [PadStart] Start
        [PadSelect] Select
        [PadStickUp] 搖桿 ↑
       *[other] { $plain }
    }

## Blocks

game-blocks = 方塊
about-blocks = 堆好落下的方塊
mode-marathon = 馬拉松
mode-sprint = 競速
mode-ultra = 限時
mode-dig = 挖掘
mode-plain = 復古
blocks-marathon = 消除 150 行，越來越快
blocks-sprint = 儘快消除 40 行
blocks-ultra = 兩分鐘內爭取最高分
blocks-dig = 挖穿 18 行碎石
blocks-zen = 沒有重力和計時，可以復原
blocks-plain = 最樸素的老玩法
mode-versus = 對戰
blocks-versus = 十位對手，三局兩勝
time = 時間
level = 等級
blocks-hold = 暫存
blocks-next = 下一個
blocks-lines = 行數
blocks-lines-left = 還差行數
blocks-time-left = 剩餘時間
blocks-garbage = 剩餘行數
blocks-pieces = 方塊數
blocks-pace = 每秒塊數
blocks-finesse = 按鍵/最少
blocks-level-up = 等級 { $count }
blocks-emptied = 全部清空！
blocks-four-rows = 四行齊消！
blocks-onward = 繼續！
blocks-sky =
    { $count ->
        [1] 螢火
        [2] 綠色極光
        [3] 紫色極光
        [4] 破曉
       *[other] 日出
    }
blocks-streak-combo = 連擊
blocks-streak-hard = 高難
blocks-back-to-back = 連續高難
blocks-combo = { $count } 連擊
blocks-spin =
    { $count ->
        [0] 旋轉！
        [1] 旋轉單消！
        [2] 旋轉雙消！
       *[other] 旋轉三消！
    }
blocks-mini-spin =
    { $count ->
        [0] 小旋轉
        [1] 小旋轉單消
       *[other] 小旋轉雙消
    }

## Gems

game-gems = 寶石
about-gems = 交換寶石，三個相連
mode-moves = 三十步
mode-timed = 限時
gems-zen = 不限時，不限步，沒有終點
gems-moves = 三十步內爭取最高分
gems-timed = 九十秒，連消不計時
gems-swaps-left = 剩餘步數
gems-cascade = 最長連消
gems-specials = 特殊寶石
gems-stuck = 無步可走，重新洗牌
gems-goals-met = 目標達成！
gems-out-of-swaps = 步數用完
gems-few-swaps = 還剩 { $count } 步
gems-made-blaster = 直線寶石！
gems-made-bomb = 炸彈！
gems-made-moth = 飛蛾！
gems-delivered = 化石到手！
gems-made-prism = 稜鏡！
gems-sweep = 一掃而空！
gems-chain = 連鎖反應！
gems-crossfire = 十字光束！
gems-comets = 彗星風暴！
gems-supernova = 超新星！
gems-lasers = 萬箭齊發！
gems-fireworks = 漫天煙花！
gems-rainbow = 雙彩虹！
gems-swarm = 蛾群！
gems-airlift = 空運！
gems-migration = 大遷徙！
gems-stage = 第 { $count } 個洞穴
gems-next-cave = 距下個洞穴
gems-cave-amethyst = 紫晶洞
gems-cave-sapphire = 藍寶石瀑布
gems-cave-emerald = 翡翠谷
gems-cave-amber = 琥珀熔爐
gems-cave-ruby = 紅寶石寶庫
gems-cave-moonstone = 月光石花園
gems-aim-in = 在 { $count } 步內{ $aim }
gems-aim-score = 得到 { $points } 分
gems-aim-clear = 消除{ $things }
gems-aim-both = 消除{ $things }，並得到 { $points } 分
gems-aim-and = { $first }和{ $rest }
gems-aim-comma = { $first }、{ $rest }
gems-aim-ice = 所有冰塊
gems-aim-stones = 所有石頭
gems-aim-chains = 所有鎖鏈
gems-aim-crates = 所有木箱
gems-aim-moss = 所有苔蘚
gems-aim-fossils = 運下所有化石
gems-aim-fossils-clear = 運下所有化石，並消除{ $things }
gems-aim-fossils-score = 運下所有化石，並得到 { $points } 分
gems-aim-fossils-both = 運下所有化石，消除{ $things }，並得到 { $points } 分
gems-aim-color =
    { $count }顆{ $color ->
        [0] 紅
        [1] 橙
        [2] 黃
        [3] 綠
        [4] 藍
        [5] 紫
       *[6] 白
    }色寶石
gems-goal-score = 還差分數
gems-goal-color = 收集
gems-goal-ice = 冰塊
gems-goal-stones = 石頭
gems-goal-chains = 鎖鏈
gems-goal-crates = 木箱
gems-goal-moss = 苔蘚
gems-goal-fossils = 化石

## Trio

game-trio = 三疊
about-trio = 從牌堆裡湊齊三張
mode-peak = 險峰
trio-classic = 150 張牌，每局都有解
trio-peak = 252 張牌，極難，但仍有解
trio-lift = 移出
trio-shuffle = 洗牌
trio-left = 剩餘牌數
trio-free-slots = 空槽位
trio-goal = 三張一組，消除全部 { $count } 張牌
trio-goal-orders = 按時完成訂單，並消除全部 { $count } 張牌
trio-goal-locks = 開鎖，消除全部 { $count } 張牌
trio-goal-chains = 解開鎖鏈，消除全部 { $count } 張牌
trio-goal-ice = 融化冰塊，消除全部 { $count } 張牌
trio-goal-hidden = 揭開牌面，消除全部 { $count } 張牌
trio-goal-wild = 藉助百搭牌，消除全部 { $count } 張牌
trio-orders = 訂單
trio-order-due = 訂單剩餘步數
trio-takes-left = 步內完成
trio-order-missed = 訂單沒能按時完成
trio-stuck = 沒有可拿的牌了
trio-combo = 連消
trio-combo-callout = 連消 ×{ $count }！
trio-close-call = 好險！
trio-full-bloom = 百花齊放 ×{ $count }！
trio-cleared = 全部消除！
trio-stage-1 = 花開了
trio-stage-2 = 兔子來了
trio-stage-3 = 彩虹出現
trio-triples = 消除組數
trio-tools = 已用道具
trio-full = 槽位已滿：移出三張，或復原
trio-lost = 槽位已滿

## Hex

game-hex = 蜂巢
about-hex = 三個方向，填滿成線
mode-wide = 大棋盤
hex-classic = 小蜂巢，直到無處可放
hex-wide = 空間更大，連消加倍
hex-zen = 總有一塊放得下
hex-lines = 消除行數
hex-at-once = 單次最多
hex-multiplier = 得分 ×{ $count }
hex-nothing-fits = 無處可放
hex-pieces-left = 剩餘拼塊
hex-cells-left = 剩餘格數
hex-lines-left = 消線
hex-honey-left = 蜂蜜
hex-wax-left = 蜂蠟
hex-bees-left = 蜜蜂
hex-queen-left = 蜂后
hex-then-dealt = 還會隨機發 { $count } 塊
hex-goals-met = 全部完成！
hex-aim = 用 { $count } 個拼塊{ $aim }
hex-aim-lines = 消除 { $count } 條線
hex-aim-honey = 收集 { $count } 罐蜂蜜
hex-aim-wax = 融化 { $count } 格蜂蠟
hex-aim-bees = 喚醒 { $count } 只蜜蜂
hex-aim-queen = 在蜂后腳下消除 { $count } 次
hex-aim-and = { $first }，並{ $rest }
hex-aim-comma = { $first }、{ $rest }
hex-cell-thorn = 荊棘
hex-cell-wax = 蜂蠟
hex-cell-cracked-wax = 開裂的蜂蠟
hex-cell-bee = 熟睡的蜜蜂
hex-cell-honey = { $cell }，有蜂蜜
hex-cell-queen = { $cell }，蜂后在此
hex-cell-next = { $cell }，蜂后的下一步
tip-hex-honey = 消除經過蜜罐的線即可收集蜂蜜。拼塊可以蓋在蜜罐上。
tip-hex-thorn = 荊棘不會消失，但在它所在的線裡算作已填滿。
tip-hex-wax = 蜂蠟要消除兩次：第一次開裂，第二次融化。
tip-hex-gap = 線到缺口為止。三格以上的一段從頭到尾填滿即可消除。
tip-hex-bee = 填滿蜜蜂周圍的每一格就能喚醒它，消線叫不醒它。
tip-hex-queen = 消除蜂后腳下的格子。每放一塊，她就走到王冠處。
hex-clean-sweep = 蜂巢全清！
hex-in-a-row = { $count } 連消！
hex-streak-start = 連續消除，得分加倍
hex-streak-keep = 下一步不消除就回到 ×1
hex-streak-ends = 放在這裡，連消中斷
hex-streak-scores = 這次消除得分 ×{ $count }
hex-noon = 向日葵
hex-blossom = 花開
hex-sunset = 日落
hex-fireflies = 螢火
hex-stage-in = 再消 { $count } 行：{ $stage }

## Levels

score = 得分
hide-hint = 收起
numbered-level = { $count } · { $title }
star-count = { $count } 顆星
star-needs-no-help = 需無輔助
star-missed = 已錯過
star-reached = 已達到
star-moves-left = { $count } 步之內
star-points-to-go = 還差 { $result }
mode-levels = 關卡
mode-puzzle = 謎題
mode-free = 自由
herd-puzzle = 解謎、圍捕與營救
herd-free = 自己擺棋盤，再遊玩或分享
gems-levels = 十二章，每章都有新花樣
blocks-puzzle = 暫存、旋入、挖掘與連擊
trio-levels = 冰塊、訂單、鎖與更多
hex-puzzle = 採蜜、融蠟、喚醒蜜蜂、清空蜂巢
level-number = 第 { $count } 關
level-in-progress = { $level }，進行中
level-is-hard = { $level }，困難
level-is-new = { $level }，新關卡
level-has-stars = { $level }，{ $count } 顆星
level-new = 新
new-levels = { $count } 個新關卡
hard = 困難
hard-goal = 困難關卡！{ $goal }
next-level = 下一關
all-levels = 全部關卡
try-again = 再試一次
show-solution = 觀看解法
goal = 目標
pieces-left = 剩餘方塊
herd-moves-left = 剩餘步數
blocks-to-clear = 待消除
blocks-spin-rows = 旋入消行
blocks-goal-empty = 用 { $count } 塊把所有方塊消除。
blocks-clears-left = 待點亮
blocks-no-combo = 連擊未達成
blocks-goal-lines = 消除 { $count } 行。
blocks-goal-dig = 消除所有帶灰色碎石的行。
blocks-goal-combo = 連續 { $count } 塊，每塊都要消行。
blocks-goal-from-nothing = 從空井搭起，再把方塊全部消除。
blocks-goal-empty-with-some = 把所有方塊消除，不必每塊都用上。
blocks-goal-spin = 把 T 形旋入空位，消除 { $count } 行。
hex-goal = 用 { $count } 個拼塊清空蜂巢
hex-then = 接下來
sandbox-how = 點選新增或移除動物
sandbox-copy = 副本，不影響你的棋盤
sandbox-clear = 全部移除
sandbox-edit = 編輯
sandbox-no-room = 那裡放不下這隻動物。
sandbox-full-row = 那樣會填滿一行。每行請留空位。
animal-ostrich = 鴕鳥
animal-zebra = 斑馬
animal-deer = 鹿
animal-elephant = 大象
animal-lion = 獅子
animal-bear = 熊
animal-buffalo = 水牛
animal-egg = 蛋
herd-goal = 在 { turn-count }內清空圍欄

## The coach

hint = 提示
watch-bot = 看電腦玩
watch-which = 看哪個模式？
more = 更多
marked-turn = 下一處
speed = 速度
hint-what = 哪步？
hint-why = 為何？
hint-at-where = 看看亮起的區域
hint-at-what = 試試這一步
coach-stuck = 卡住了？看看解法。
coach-invitation = 和教練一起復盤這一局。
coach-fault = 第{ $count }步：{ $grade }，損失{ $cost }。看看原因。
coach-fatal = 第 { $count } 步錯失了勝局。看看怎樣保住。
coach-doubtful = 第 { $count } 步之後沒有找到勝法。看看哪步能贏。
coach-accuracy = 準確率{ $count }%，沒有發現失誤。
grade-best = 最佳
grade-good = 不錯
grade-inaccuracy = 欠佳
grade-mistake = 失誤
grade-blunder = 大錯
cost-points = 約{ $amount }分
cost-pieces = 約{ $amount }個方塊
cost-moves = 約{ $amount }步
cost-rows = 約{ $amount }行攻擊
cost-chance = { $amount }%的勝算
axis-points = 損失的分數
axis-pieces = 多用的方塊
axis-moves = 多用的步數
axis-rows = 損失的攻擊行數
axis-chance = 損失的勝算（%）
axis-turns = 步數
review-title = 復盤
summary = 復盤
review-accuracy = 準確率
review-working = 正在分析這一局…
review-progress = 正在看第{ $turn }步，共{ $last }步…
review-no-moves = 還沒有走過一步。
review-flawless = 沒有發現失誤，繼續保持。
review-finest = 最佳一步：第{ $count }步
review-no-finest = 沒有特別出色的一步。
review-habit = 要改的習慣（出現{ $count }次）
review-no-habit = 這些失誤沒有共同的原因。
review-show = 在棋盤上看
review-graded = 第{ $count }步：{ $grade }。
review-praised = 第{ $count }步：{ $grade }。{ $reason }。
review-fault = 第{ $count }步：{ $grade }，損失{ $cost }。
review-sound = 第 { $count } 步之後仍然有解。
review-cut-short = 第{ $count }步：方塊還沒落下，這一局就結束了。
review-too-late = 第{ $count }步：此時已沒有已知的辦法。
review-fatal = 第{ $count }步：{ $grade }。這一步丟掉了勝局。
review-unlucky = 第{ $count }步丟了勝局，但原因在你看不到的牌裡。
review-doubtful = 第{ $count }步之後沒有找到贏法。
show-better = 更好
show-yours = 你的
find-better = 找找看
practice = 練習
practice-due = 有{ $count }個失誤可以再試一次
practice-later = 有{ $count }個改天再來
exercise-ask = 叉號是你走的那步。找一步更好的。
exercise-working = 正在檢查…
exercise-right = 對了！{ $reason }。
exercise-right-plain = 對了！這是穩妥的一步。
exercise-wrong = 還不對：這步損失{ $cost }。再試一次。
exercise-wrong-plain = 還不對：這步之後沒有找到贏法。再試一次。
exercise-again = { $count }天后再練。
exercise-learnt = 這個已經學會了。
exercise-then = { $first }{ $second }
exercise-answer = 答案
exercise-done = 完成
why-wins = { $count } 步獲勝
why-hopeless = 照現在的局面已經無解
why-unknown = 沒有找到必勝的走法
why-no-win-found = 從這裡沒有找到贏法
why-afresh = 洗牌之後可以贏
why-outlook = 往後幾步看，這步最好
versus-outlook = 往後幾步看，這一步多出{ $cost }
versus-wins = 你要{ $played }步才贏，這一步{ $count }步
habit-wins = 找最短的贏法
versus-keeps-win = 你之後沒有找到贏法，這一步{ $count }步能贏
habit-keeps-win = 想清楚再走
fumen-position = 複製局面（fumen）
fumen-game = 複製整局（fumen）

why-herd-loses = 讓遊戲繼續
versus-herd-loses = 你這步會結束遊戲，這一步能繼續
habit-herd-loses = 在上升之前清空頂行
why-herd-rows = 清除{ $count }行
versus-herd-rows = 你清除{ $played }行，這一步清除{ $count }行
habit-herd-rows = 滑動之前先找能填滿的行
why-herd-rows-on-rise = 獸群上升時清除{ $count }行
versus-herd-rows-on-rise = 上升時你清除{ $played }行，這一步清除{ $count }行
habit-herd-rows-on-rise = 把即將上升的一行算進去
why-herd-room = 留出{ $count }行空間
versus-herd-room = 你留出{ $played }行空間，這一步留出{ $count }行
habit-herd-room = 先把最高處降下來
why-herd-buffalo = 把水牛減到{ $count }格
versus-herd-buffalo = 你留下{ $played }格水牛，這一步留下{ $count }格
habit-herd-buffalo = 儘早填滿水牛所在的行
why-herd-long = 只留下{ $count }只長動物
versus-herd-long = 你留下{ $played }只長動物，這一步留下{ $count }只
habit-herd-long = 先清長動物，留短的填空
why-herd-ways = 留下{ $count }種清行的走法
versus-herd-ways = 你留下{ $played }種清行的走法，這一步留下{ $count }種
habit-herd-ways = 走這一步時為下一次清行做準備
why-herd-drops = 讓{ $count }只動物落入空位
versus-herd-drops = 你讓{ $played }只動物落下，這一步讓{ $count }只落下
habit-herd-drops = 在動物下方讓出空位
why-herd-skills = 留著{ $count }個技能
versus-herd-skills = 你留下{ $played }個技能，這一步留下{ $count }個
habit-herd-skills = 把技能留到快滿的時候
why-herd-freeze = 讓上升暫停{ $count }步
versus-herd-freeze = 你暫停上升{ $played }步，這一步暫停{ $count }步
habit-herd-freeze = 獸群很高時使用熊的技能
why-herd-wins = 完成最後一個目標
versus-herd-wins = 你這步還沒完成目標，這一步能直接過關
habit-herd-wins = 先看看能否一步過關
why-herd-wanted = 套住{ $count }只目標動物
versus-herd-wanted = 你套住{ $played }只目標動物，這一步套住{ $count }只
habit-herd-wanted = 先填滿有目標動物的行
why-herd-frees = 解救{ $count }頭水牛
versus-herd-frees = 你解救{ $played }頭水牛，這一步解救{ $count }頭
habit-herd-frees = 留意只剩一根繩子的水牛

why-blocks-top-out = 不會堆到頂
versus-blocks-top-out = 你這步會堆到頂，這一步能繼續
habit-blocks-top-out = 堆得高時讓中間保持低
why-blocks-gaps = 被蓋住的空格：{ $count }個
versus-blocks-gaps = 你蓋住{ $played }個空格，這一步蓋住{ $count }個
habit-blocks-gaps = 放方塊時不要蓋住空格
why-blocks-flat = 頂部平整，共{ $count }級落差
versus-blocks-flat = 你留下{ $played }級落差，這一步留下{ $count }級
habit-blocks-flat = 讓頂部保持平整
why-blocks-fit = 7種方塊中有{ $count }種能平放
versus-blocks-fit = 你之後{ $played }種方塊能平放，這一步之後有{ $count }種
habit-blocks-fit = 給每種方塊都留個位置
why-blocks-low = 高度保持在{ $count }行
versus-blocks-low = 你堆到{ $played }行高，這一步{ $count }行
habit-blocks-low = 先填低處再往上堆
why-blocks-points = 立刻得{ $count }分
versus-blocks-points = 你立刻得{ $played }分，這一步得{ $count }分
habit-blocks-points = 大消除準備好了就拿下
why-blocks-spin = 旋入槽中，消除{ $count }行
versus-blocks-spin = 你靠旋轉消除{ $played }行，這一步消除{ $count }行
habit-blocks-spin = 把T旋入現成的槽
why-blocks-slot = 留下能消{ $count }行的旋轉槽
versus-blocks-slot = 兩行以上的旋轉槽：你留下{ $played }行，這一步{ $count }行
habit-blocks-slot = 為T搭一個槽並留著它
why-blocks-well = 留著{ $count }行深的井
versus-blocks-well = 你留下{ $played }行深的井，這一步{ $count }行
habit-blocks-well = 給長條留一欄
why-blocks-back-to-back = 保住連續大消除
versus-blocks-back-to-back = 你之後大消除算1倍，這一步之後算1.5倍
habit-blocks-back-to-back = 大消除之間別做小消除
why-blocks-spends-t = 沒有白白用掉T
versus-blocks-spends-t = 你沒有旋轉就用掉了T，這一步沒有
habit-blocks-spends-t = 先暫存T，等能旋轉再用
why-blocks-rows = 消除{ $count }行
versus-blocks-rows = 你消除{ $played }行，這一步消除{ $count }行
habit-blocks-rows = 能消就馬上消
why-blocks-attack = 打出{ $count }行攻擊
versus-blocks-attack = 你打出{ $played }行攻擊，這一步打出{ $count }行
habit-blocks-attack = 大招備好就打出去
why-blocks-cancel = 抵消{ $count }行來襲
versus-blocks-cancel = 你抵消{ $played }行來襲，這一步抵消{ $count }行
habit-blocks-cancel = 有來襲時先攻擊，把它抵消掉
why-blocks-combo = 連續第{ $count }塊消行
versus-blocks-combo = 你沒有消行，這一步是連續第{ $count }塊消行
habit-blocks-combo = 每塊都消行，並給下一塊留好位置
why-blocks-dug = 挖掉{ $count }行
versus-blocks-dug = 你挖掉{ $played }行，這一步挖掉{ $count }行
habit-blocks-dug = 方塊合適就填進洞裡
why-blocks-digs-on = 挖掉一行，下一個洞也露出來
versus-blocks-digs-on = 你沒有挖通到下一個洞，這一步做到了
habit-blocks-digs-on = 挖的時候讓下一個洞露出來
why-blocks-buried = 下一個洞上方有{ $count }格
versus-blocks-buried = 你在下一個洞上壓了{ $played }格，這一步{ $count }格
habit-blocks-buried = 別堆在下一個洞的上方

why-gems-wins = 完成最後的目標
versus-gems-wins = 你這步不一定能完成目標，這一步立刻完成
habit-gems-wins = 看看能否一步過關
why-gems-points = 立刻得{ $count }分
versus-gems-points = 你立刻得{ $played }分，這一步得{ $count }分
habit-gems-points = 交換前先找最大的爆炸
why-gems-prism = 做出{ $count }個稜鏡
versus-gems-prism = 你做出{ $played }個稜鏡，這一步做出{ $count }個
habit-gems-prism = 留意五個連成一線
why-gems-bomb = 做出{ $count }個炸彈
versus-gems-bomb = 你做出{ $played }個炸彈，這一步做出{ $count }個
habit-gems-bomb = 留意相交的兩條連線
why-gems-blaster = 做出{ $count }個直線寶石
versus-gems-blaster = 你做出{ $played }個直線寶石，這一步做出{ $count }個
habit-gems-blaster = 留意四個連成一線
why-gems-cascade = 讓{ $count }顆寶石落成連鎖
versus-gems-cascade = 你讓{ $played }顆落成連鎖，這一步讓{ $count }顆
habit-gems-cascade = 看看上面的寶石會落在哪裡
why-gems-falling = 攪動棋盤：{ $count }顆寶石落下
versus-gems-falling = 你讓{ $played }顆寶石落下，這一步讓{ $count }顆
habit-gems-falling = 在低處消除，讓更多寶石落下
why-gems-keeps = 留著{ $count }顆特殊寶石
versus-gems-keeps = 你留下{ $played }顆特殊寶石，這一步留下{ $count }顆
habit-gems-keeps = 把特殊寶石留給更大的爆炸
why-gems-pairs = 留下{ $count }對相鄰的特殊寶石
versus-gems-pairs = 你留下{ $played }對可組合的特殊寶石，這一步{ $count }對
habit-gems-pairs = 讓特殊寶石靠在一起再組合
why-gems-sets-up = 留下{ $count }種做特殊寶石的交換
versus-gems-sets-up = 你留下{ $played }種做特殊寶石的交換，這一步{ $count }種
habit-gems-sets-up = 為下一步的特殊寶石做準備
why-gems-colors = 收集{ $count }顆目標寶石
versus-gems-colors = 你收集{ $played }顆目標寶石，這一步{ $count }顆
habit-gems-colors = 消除目標要的顏色
why-gems-ice = 打碎{ $count }層冰
versus-gems-ice = 你打碎{ $played }層冰，這一步{ $count }層
habit-gems-ice = 在冰上消除
why-gems-stones = 打碎{ $count }塊石頭
versus-gems-stones = 你打碎{ $played }塊石頭，這一步{ $count }塊
habit-gems-stones = 在石頭旁邊消除
why-gems-moth = 做出{ $count }只飛蛾
versus-gems-moth = 你做出{ $played }只飛蛾，這一步{ $count }只
habit-gems-moth = 留意四個排成方塊
why-gems-chains = 斷開{ $count }條鎖鏈
versus-gems-chains = 你斷開{ $played }條鎖鏈，這一步{ $count }條
habit-gems-chains = 配對被鎖住的寶石
why-gems-crates = 擊中{ $count }個木箱
versus-gems-crates = 你擊中{ $played }個木箱，這一步{ $count }個
habit-gems-crates = 儘量在多個木箱旁消除
why-gems-moss = 清除{ $count }片苔蘚
versus-gems-moss = 你清除{ $played }片苔蘚，這一步{ $count }片
habit-gems-moss = 每一步都清除一些苔蘚
why-gems-lowers = 在化石下方清出{ $count }格
versus-gems-lowers = 你在化石下方清出{ $played }格，這一步{ $count }格
habit-gems-lowers = 在化石下方豎著消除
why-gems-fossils = 運下{ $count }塊化石
versus-gems-fossils = 你運下{ $played }塊化石，這一步{ $count }塊
habit-gems-fossils = 先運下靠近出口的化石
why-gems-dispenses = 觸發{ $count }個投放器
versus-gems-dispenses = 你觸發{ $played }個投放器，這一步{ $count }個
habit-gems-dispenses = 投放器一就緒就在它下方消除

why-trio-triple = 湊齊三個{ $subject }
versus-trio-triple = 你沒有湊齊，這一步湊齊三個{ $subject }
habit-trio-triple = 先湊齊一組再開新的
why-trio-third = 解放第三個{ $subject }
versus-trio-third = 你拿不到第三個{ $subject }，這一步可以
habit-trio-third = 去翻手裡那種的第三個
why-trio-order = 有助於完成{ $subject }的訂單
versus-trio-order = 你這一步與訂單無關，這一步有助於{ $subject }的訂單
habit-trio-order = 趁早完成訂單
why-trio-melts = 融化{ $count }層冰
versus-trio-melts = 你融化{ $played }層冰，這一步{ $count }層
habit-trio-melts = 先露出冰塊，再湊齊一組
why-trio-reveals = 揭開{ $count }張牌的牌面
versus-trio-reveals = 你揭開{ $played }張牌，這一步{ $count }張
habit-trio-reveals = 趁槽位有空，先揭開牌面
why-trio-chains = 斷開{ $count }處鎖鏈
versus-trio-chains = 你斷開{ $played }處鎖鏈，這一步{ $count }處
habit-trio-chains = 先拿拴著鎖鏈的牌
why-trio-unlocks = 開啟{ $count }把鎖
versus-trio-unlocks = 你開啟{ $played }把鎖，這一步{ $count }把
habit-trio-unlocks = 儘早拿到鑰匙
why-trio-keeps-wild = 留下{ $count }張百搭牌備用
versus-trio-keeps-wild = 你留下{ $played }張百搭牌，這一步{ $count }張
habit-trio-keeps-wild = 把百搭牌留到槽位緊張時再用
why-trio-pair = 湊成一對{ $subject }
versus-trio-pair = 你沒有成對，這一步湊成一對{ $subject }
habit-trio-pair = 優先拿托盤裡已有的種類
why-trio-slots = 留出{ $count }個空位
versus-trio-slots = 你留出{ $played }個空位，這一步{ $count }個
habit-trio-slots = 給托盤留些空位
why-trio-waiting = 只有{ $count }張牌在等拿不到的牌
versus-trio-waiting = 你有{ $played }張牌在等拿不到的牌，這一步{ $count }張
habit-trio-waiting = 三個都夠得著時再拿
why-trio-frees = 露出{ $count }張牌
versus-trio-frees = 你露出{ $played }張牌，這一步{ $count }張
habit-trio-frees = 拿能露出最多牌的那張
why-trio-digs = 通向{ $count }張被壓住的牌
versus-trio-digs = 你這張壓著{ $played }張，這一張壓著{ $count }張
habit-trio-digs = 先挖牌堆最深的地方

why-hex-lines = 消除{ $count }條線
versus-hex-lines = 你消除{ $played }條線，這一步{ $count }條
habit-hex-lines = 趁蜂巢沒滿先消除
why-hex-wins = 完成最後的目標
versus-hex-wins = 你這步還沒完成目標，這一步全部完成
habit-hex-wins = 看看能否一塊過關
why-hex-honey = 收集{ $count }罐蜂蜜
versus-hex-honey = 你收集{ $played }罐蜂蜜，這一步{ $count }罐
habit-hex-honey = 選蜂蜜最多的線
why-hex-near-honey = { $count }罐蜂蜜在快滿的線上
versus-hex-near-honey = 你讓{ $played }罐蜂蜜在快滿的線上，這一步{ $count }罐
habit-hex-near-honey = 沿著有蜂蜜的線來放
why-hex-wax = 敲裂或融化{ $count }格蜂蠟
versus-hex-wax = 你敲裂或融化{ $played }格蜂蠟，這一步{ $count }格
habit-hex-wax = 選蜂蠟最多的線
why-hex-near-wax = { $count }格蜂蠟在快滿的線上
versus-hex-near-wax = 你讓{ $played }格蜂蠟在快滿的線上，這一步{ $count }格
habit-hex-near-wax = 沿著有蜂蠟的線來放
why-hex-bees = 喚醒{ $count }只蜜蜂
versus-hex-bees = 你喚醒{ $played }只蜜蜂，這一步{ $count }只
habit-hex-bees = 趁線還沒消掉先圍滿一圈
why-hex-near-bees = { $count }只蜜蜂最多差三格
versus-hex-near-bees = 你讓{ $played }只蜜蜂最多差三格，這一步{ $count }只
habit-hex-near-bees = 圍著蜜蜂來放
why-hex-queen = 在蜂后腳下消除
versus-hex-queen = 你錯過了蜂后，這一步正好在她腳下消除
habit-hex-queen = 趁蜂后在線上時消除
why-hex-near-queen = 在蜂后的下一步備好一條線
versus-hex-near-queen = 這一步在蜂后的下一步留下快滿的線，你沒有
habit-hex-near-queen = 在蜂后要去的地方佈局
why-hex-points = 消線得{ $count }分
versus-hex-points = 你消線得{ $played }分，這一步得{ $count }分
habit-hex-points = 每步都消線，保持連擊
why-hex-stranded = 托盤裡有{ $count }塊沒處放
versus-hex-stranded = 你讓{ $played }塊沒處放，這一步{ $count }塊
habit-hex-stranded = 給另外兩塊留好位置
why-hex-single = 留著{ $count }個單格備用
versus-hex-single = 你留下{ $played }個單格，這一步留下{ $count }個
habit-hex-single = 把單格留到緊要關頭
why-hex-arcs = 給弧形留下{ $count }個位置
versus-hex-arcs = 你給弧形留下{ $played }個位置，這一步{ $count }個
habit-hex-arcs = 給弧形留一片空地
why-hex-odds = { $count }%的新塊有處放
versus-hex-odds = 你之後{ $played }%的新塊有處放，這一步{ $count }%
habit-hex-odds = 讓空格連在一起
why-hex-lone = 被圍死的格子：{ $count }個
versus-hex-lone = 你圍死{ $played }個格子，這一步{ $count }個
habit-hex-lone = 不要圍死單個格子
why-hex-near = { $count }條線最多差兩格
versus-hex-near = 你留下{ $played }條快滿的線，這一步{ $count }條
habit-hex-near = 沿著快滿的線來放

## Chapters

chapter = 章節
chapter-number = 第 { $count } 章
chapter-done = 已完成
chapter-has-new = 有新關卡
chapter-complete = 本章完成！
chapter-gems-first-light = 初光
idea-gems-first-light = 做出特殊寶石
chapter-gems-frozen-lake = 冰封湖
idea-gems-frozen-lake = 敲碎冰塊
chapter-gems-old-mine = 老礦井
idea-gems-old-mine = 解開鎖鏈中的寶石
chapter-gems-rockfall = 落石坡
idea-gems-rockfall = 擊碎石頭
chapter-gems-moth-garden = 飛蛾花園
idea-gems-moth-garden = 拼成方形，放出飛蛾
chapter-gems-storeroom = 儲藏室
idea-gems-storeroom = 砸開木箱
chapter-gems-narrows = 一線天
idea-gems-narrows = 狹窄洞穴，步步為營
chapter-gems-fossil-beds = 化石層
idea-gems-fossil-beds = 把化石送到底部
chapter-gems-glacier = 冰川
idea-gems-glacier = 厚冰要多敲幾次
chapter-gems-mossy-hollow = 青苔谷
idea-gems-mossy-hollow = 別讓青苔蔓延
chapter-gems-brassworks = 黃銅工坊
idea-gems-brassworks = 讓機關為你所用
chapter-gems-moon-gates = 月之門
idea-gems-moon-gates = 寶石穿過傳送門
chapter-trio-garden-gate = 花園門
idea-trio-garden-gate = 三張相同即可消除
chapter-trio-frosty-morning = 霜晨
idea-trio-frosty-morning = 融化冰凍的牌
chapter-trio-market-day = 趕集日
idea-trio-market-day = 完成訂單
chapter-trio-ivy-wall = 常春藤牆
idea-trio-ivy-wall = 解開被纏住的牌
chapter-trio-misty-wood = 迷霧林
idea-trio-misty-wood = 背面朝上的牌
chapter-trio-wildflowers = 野花地
idea-trio-wildflowers = 百搭牌能配任何牌
chapter-trio-locked-shed = 上鎖的小屋
idea-trio-locked-shed = 找到鑰匙，開鎖
chapter-trio-hilltop = 山頂
idea-trio-hilltop = 猜一猜，或把雲吹散
chapter-hex-first-comb = 初築蜂巢
idea-hex-first-comb = 填滿一行即可消除
chapter-hex-honey-flow = 流蜜時節
idea-hex-honey-flow = 收集蜂蜜
chapter-hex-thorn-hedge = 荊棘籬
idea-hex-thorn-hedge = 繞開堵住的格子
chapter-hex-wax-works = 蜂蠟坊
idea-hex-wax-works = 蜂蠟要消除兩次
chapter-hex-wild-combs = 野蜂巢
idea-hex-wild-combs = 形狀各異的蜂巢
chapter-hex-nursery = 育蜂房
idea-hex-nursery = 放出小蜜蜂
chapter-hex-queens-court = 蜂后的宮廷
idea-hex-queens-court = 為蜂后效力
chapter-herd-waterhole = 水塘
idea-herd-waterhole = 滑動、落下、填滿一行
chapter-herd-rising-plain = 湧動的平原
idea-herd-rising-plain = 頂住上漲的獸群
chapter-herd-long-grass = 深草叢
idea-herd-long-grass = 善用動物的技能
chapter-herd-round-up = 圍攏獸群
idea-herd-round-up = 消除指定的動物
chapter-herd-buffalo-ridge = 水牛嶺
idea-herd-buffalo-ridge = 放走水牛
chapter-herd-great-crossing = 大渡河
idea-herd-great-crossing = 別讓獸群碰到河水
chapter-blocks-first-stars = 初星
idea-blocks-first-stars = 擺放、塞入、消除
chapter-blocks-moonrise = 月出
idea-blocks-moonrise = 暫存方塊，留待後用
chapter-blocks-comet-trail = 彗星之路
idea-blocks-comet-trail = 把方塊旋入空位
chapter-blocks-deep-dig = 深坑
idea-blocks-deep-dig = 一路挖到底
chapter-blocks-meteor-shower = 流星雨
idea-blocks-meteor-shower = 連續消除，打出連擊
chapter-blocks-observatory = 天文台
idea-blocks-observatory = 學習開局定式

## Lessons and tips

skip = 跳過
lesson = 邊玩邊學
rules = 玩法
lesson-done = 就是這麼簡單！
lesson-strayed = 不太對，請按標出的位置走。
lesson-herd-1 =
    { $device ->
        [keys] 方向鍵選擇，空格拿起，把鴕鳥移到空位上方。
        [pad] 按 A 拿起，把鴕鳥移到空位上方。
       *[touch] 把鴕鳥拖到空位上方，填滿的一行會跑走。
    }
lesson-herd-2 = 每走一步就升起一行。讓鹿落進空位。
lesson-herd-3 =
    { $device ->
        [keys] 消除能攢出技能。按 S，再用方向鍵選斑馬。
        [pad] 消除能攢出技能。按 X，再選斑馬。
       *[touch] 消除能攢出技能。點「使用技能」，再選斑馬。
    }
lesson-blocks-1 =
    { $device ->
        [buttons] 按「{ $left }」移到空位，再按「{ $drop }」。
        [touch] 向左拖到空位，再向下快滑落下。
        [mouse] 拖動或按 { $left } 移到空位，按 { $drop } 落下。
       *[keys] 按 { $left } 移到空位，按 { $drop } 落下。
    }
lesson-blocks-2 =
    { $device ->
        [buttons] 按「{ $cw }」旋轉，從最右邊落下。
        [touch] 點一下旋轉，從最右邊落下。
       *[keys] 按 { $cw } 旋轉，從最右邊落下。
    }
lesson-blocks-3 =
    { $device ->
        [buttons] 按住「{ $down }」降到底，向左塞入後落下。
        [touch] 慢慢拖到底，向左塞入，再向下快滑。
       *[keys] 按住 { $down } 降到底，向左塞入後落下。
    }
lesson-blocks-4 =
    { $device ->
        [buttons] 按「{ $hold }」留下這一塊，再落下下一塊。
        [touch] 向上滑暫存這一塊，再落下下一塊。
       *[keys] 按 { $hold } 暫存這一塊，再落下下一塊。
    }
lesson-gems-1 =
    { $device ->
        [keys] 空格選中寶石，方向鍵交換，連成三個。
        [pad] 按 A 選中寶石，方向鍵交換，連成三個。
       *[touch] 交換兩顆寶石，連成三個。
    }
lesson-gems-2 = 四個連成一線，合成直線寶石。
lesson-gems-3 = 消除直線寶石，就能清掉一整行。
lesson-trio-1 =
    { $device ->
        [keys] 方向鍵選擇，空格拿取。拿走草莓。
        [pad] 按 A 拿牌。拿走草莓。
       *[touch] 點一下草莓，它會進入槽位。
    }
lesson-trio-2 = 再拿一張。槽位最多放七張。
lesson-trio-3 = 第三張被壓住了，先拿走上面的三葉草。
lesson-trio-4 = 三張相同的牌會消除。
lesson-hex-1 =
    { $device ->
        [keys] 空格拿起，方向鍵移動，填滿最上面一行。
        [pad] 按 A 拿起和放下，填滿最上面一行。
       *[touch] 拖動拼塊，填滿最上面一行。
    }
lesson-hex-2 = 斜線也能消除。
lesson-hex-3 = 在交叉處放一格，兩條線同時消除。
tip-buffalo = 水牛所在的行消除時它不會離開，每次只縮短一格。
tip-skill = 技能已就緒：點能量條，再選一種動物。
tip-herd-lanterns = 每上升一次就點亮一盞燈籠。壓低獸群，撐到全部點亮。
tip-herd-wanted = 帶套索標記的是目標動物，填滿它們所在的行就能套住。
tip-herd-ropes = 水牛所在的行每填滿一次就斷一根繩子，全斷了它就自由了。
tip-herd-river = 河水佔去了圍欄上方，獸群不能升過河岸。
tip-hold = 暫存可把一塊留到後面用：點暫存框，或按暫存鍵。
tip-big-clear = 多行一起消除得分更高，同時全清則最高。
tip-rubble = 鏟子標出要挖掉的行。別蓋住下一個洞。
tip-combo = 每次消行點亮一盞燈；有一塊沒消行，燈就全滅。
tip-long-queue = 這裡能看到更多後續方塊。從上往下看，提前計劃。
tip-spin = 把 T 形方塊轉進狹小的空位叫「旋入」，得分高得多。
tip-blaster = 消除直線寶石，可清掉箭頭所指的一整條線。
tip-bomb = 消除炸彈可炸掉周圍一圈。兩顆特殊寶石可以互相交換。
tip-prism = 把稜鏡與任意寶石交換，可清掉所有同色寶石。
tip-stone = 石頭不能交換，在它旁邊消除即可擊碎。
tip-ice = 在冰上消除即可破冰，厚冰需要兩次。
tip-gem-chain = 被鎖住的寶石不能移動，就地配對即可斷開鎖鏈。
tip-square = 邊框上停著飛蛾時，四個同色排成方塊會變出飛蛾。
tip-moth = 消除飛蛾，它會飛向目標中最難夠到的一格。
tip-crate = 在木箱旁消除即可打碎它，每道鐵箍要多打一次。
tip-fossil = 消除化石下方的寶石，把它運到出口。
tip-moss = 在苔蘚旁消除即可清除它；一步沒有清除，它就會蔓延。
tip-dispenser = 在投放器下方消除，它會投下窗口裡的東西。
tip-portal = 落入傳送門的寶石，會從數字相同的另一扇門出來。
tip-tools = 槽位快滿了？「移出」可把三張牌放到一旁，每局一次。
tip-trio-ice = 每消除一組，沒被壓住的冰就融化一層。
tip-trio-order = 在步數用完之前，消除攤位要的牌。
tip-trio-chain = 拿走緊挨著的牌，鎖鏈就會解開。
tip-trio-face-down = 扣著的牌不再被壓住時，就會翻開。
tip-trio-wild = 百搭花能補齊任意一對，留到緊要關頭再用。
tip-trio-spare = 一種牌的最後幾張，不足三張也會自動消除。
tip-trio-lock = 拿到鑰匙，就能開啟所有同樣形狀的鎖。
tip-trio-cloud = 雲下的牌可以猜著拿，也可以先消除一組，把雲吹散。
tip-shelf = 移出的牌放在一旁，合適的時候再拿回來。
rule-herd-1 = 沿著所在的行滑動動物。動物會下落，填滿的一行會跑走。
rule-herd-2 = 每走一步都會升起新的一行，別讓它們到頂。
rule-herd-3 = 消除可積攢技能，每種動物各不相同。水牛每次只縮短一格。
by-hand-herd = 左右拖動動物。點能量條使用技能。
by-keys-herd = 方向鍵選擇和滑動，空格拿起和放下。S 技能，H 提示，U 復原。
rule-blocks-1 = 移動、旋轉下落的方塊，把它放好。
rule-blocks-2 = 填滿的行會消除，一次四行得分最高。別堆到頂。
rule-blocks-3 = 把 T 形轉進狹小空位即為旋入。可以暫存一塊留待後用。
by-hand-blocks =
    { $device ->
        [buttons] 使用螢幕按鍵：「{ $down }」慢慢下降，「{ $drop }」立即落定，「{ $hold }」留待後用。
       *[touch] 拖動可左右移動或下降，點選旋轉。向下快滑落下，向上滑暫存。
    }
by-keys-blocks = 移動 { $left } { $right }，軟降 { $down }，直落 { $drop }，旋轉 { $cw }、{ $ccw }，轉半圈 { $flip }，暫存 { $hold }，重開 { $restart }。
rule-gems-1 = 交換相鄰的寶石，讓三個或更多同色連成一線。
rule-gems-2 = 四連得直線寶石，轉角得炸彈，五連得稜鏡。特殊寶石可互換。
rule-gems-3 = 關卡中，在冰上消除可破冰，在石頭旁消除可碎石。
by-hand-gems = 把寶石拖向相鄰的一顆，或先後點選兩顆。
by-keys-gems = 方向鍵移動，空格選中，再按方向鍵交換。H 提示，U 復原。
rule-trio-1 = 沒被壓住的牌都可以拿，它會進入槽位。
rule-trio-2 = 三張相同即消除。槽位放滿七張就輸了。
rule-trio-3 = 每一局都有解。「移出」和「洗牌」各能用一次。
by-hand-trio = 點選明亮的牌即可拿取。
by-keys-trio = 方向鍵選擇，空格拿取。L 移出，S 洗牌，H 提示，U 復原。
rule-hex-1 = 從三塊中任選一塊放上蜂巢，拼塊不能旋轉。
rule-hex-2 = 三個方向上任意一條線填滿即消除。
rule-hex-3 = 沒有任何一塊放得下時，遊戲結束。
by-hand-hex = 拖動拼塊，或先點拼塊再點位置。
by-keys-hex = 方向鍵選擇和移動，空格拿起和放下。H 提示，U 復原。

## Gems' levels

level-gems-first-sparkle = 初次閃光
level-gems-seeing-red = 紅色收集
level-gems-sun-and-sea = 陽光與海
level-gems-arrows-ready = 利箭在弦
level-gems-diamond-cut = 菱形切割
level-gems-thin-ice = 薄冰
level-gems-frozen-river = 冰河
level-gems-short-fuses = 短引線
level-gems-snow-cross = 雪十字
level-gems-frosted-frame = 霜之框
level-gems-pebbles = 小石子
level-gems-stone-wall = 石牆
level-gems-rainbow-maker = 彩虹製造者
level-gems-heart-of-ice = 冰之心
level-gems-the-cairn = 石堆
level-gems-thick-ice = 厚冰
level-gems-the-doughnut = 甜甜圈
level-gems-crossed-arrows = 雙箭交叉
level-gems-stepping-stones = 踏腳石
level-gems-cold-floor = 冰冷的地面
level-gems-twin-towers = 雙塔
level-gems-chequered-frost = 棋格霜
level-gems-buried-bombs = 埋藏的炸彈
level-gems-the-hourglass = 沙漏
level-gems-four-corners = 四個角落
level-gems-under-the-rocks = 石下之冰
level-gems-the-butterfly = 蝴蝶
level-gems-icicles = 冰柱
level-gems-the-pillars = 石柱
level-gems-bullseye = 靶心
level-gems-two-prisms = 雙稜鏡
level-gems-the-staircase = 階梯
level-gems-rockfall = 落石
level-gems-the-sieve = 篩子
level-gems-frozen-moat = 冰封護城河
level-gems-the-toadstool = 蘑菇
level-gems-split-cavern = 分裂的洞穴
level-gems-the-quarry = 採石場
level-gems-snowflake = 雪花
level-gems-the-crown = 王冠
level-gems-arrow-slits = 箭孔
level-gems-the-fish = 魚
level-gems-glacier = 冰川
level-gems-stone-circle = 巨石陣
level-gems-the-bridge = 橋
level-gems-full-spectrum = 全光譜
level-gems-the-vault = 寶庫
level-gems-pine-in-snow = 雪松
level-gems-outposts = 前哨
level-gems-black-ice = 黑冰
level-gems-the-keyhole = 鑰匙孔
level-gems-gravel-pit = 碎石坑
level-gems-the-waterfall = 瀑布
level-gems-powder-keg = 火藥桶
level-gems-the-spiral = 螺旋
level-gems-four-rooms = 四個房間
level-gems-permafrost = 永凍層
level-gems-the-mask = 面具
level-gems-whiteout = 白茫茫
level-gems-heart-of-the-grotto = 洞穴之心
level-gems-better-together = 雙劍合璧
level-gems-puddles = 小水窪
level-gems-skate-marks = 冰刀劃痕
level-gems-snowman = 雪人
level-gems-the-first-link = 第一環
level-gems-chain-fence = 鎖鏈柵欄
level-gems-locked-away = 鎖住的炸彈
level-gems-the-anchor = 鐵錨
level-gems-cold-irons = 冰冷的鐐銬
level-gems-mine-shaft = 礦井
level-gems-portcullis = 鐵閘門
level-gems-the-winch = 絞盤
level-gems-loose-rocks = 鬆動的石頭
level-gems-ball-and-chain = 鐵球與鎖鏈
level-gems-four-square = 四四方方
level-gems-lamplight = 燈火
level-gems-night-flight = 夜航
level-gems-airlift = 空運
level-gems-cobwebs = 蛛網
level-gems-wing-beat = 振翅
level-gems-the-lantern-tree = 燈籠樹
level-gems-first-delivery = 第一批貨
level-gems-iron-bands = 鐵箍
level-gems-stacked-high = 堆成小山
level-gems-powder-store = 火藥庫
level-gems-cold-storage = 冷藏室
level-gems-loading-bay = 裝卸場
level-gems-the-strongroom = 保險庫
level-gems-two-caves = 兩個洞穴
level-gems-loft-and-cellar = 閣樓與地窖
level-gems-the-crawlway = 爬行通道
level-gems-first-find = 初次發現
level-gems-deep-time = 遠古歲月
level-gems-crated-up = 封住的出口
level-gems-strata = 地層
level-gems-sidestep = 側身一步
level-gems-the-funnel = 漏斗
level-gems-the-great-ammonite = 巨大的菊石
level-gems-twice-over = 再來一次
level-gems-a-patch-of-moss = 一小片苔蘚
level-gems-rising-damp = 潮氣上湧
level-gems-weeding = 除草
level-gems-overgrown = 雜草叢生
level-gems-green-bones = 綠色的骨頭
level-gems-peat-bog = 泥炭沼澤
level-gems-the-old-stump = 老樹樁
level-gems-free-samples = 免費試用
level-gems-gravel-chute = 碎石滑道
level-gems-the-museum = 博物館
level-gems-the-hatchery = 孵化室
level-gems-the-boiler = 鍋爐
level-gems-rust-and-moss = 鏽與苔
level-gems-the-great-engine = 大機器
level-gems-through-the-gate = 穿過月門
level-gems-crossed-paths = 交叉的路
level-gems-three-storeys = 三層樓
level-gems-short-cut = 捷徑
level-gems-supply-line = 補給線
level-gems-moonlit-maze = 月下迷宮
level-gems-full-moon = 滿月

## Trio's levels

level-trio-nine-tiles = 九張牌
level-trio-little-hill = 小山丘
level-trio-the-plus = 十字
level-trio-stepping-stones = 踏腳石
level-trio-watering-can = 灑水壺
level-trio-wheelbarrow = 手推車
level-trio-first-frost = 初霜
level-trio-icicles = 冰凌
level-trio-snowman = 雪人
level-trio-frozen-pond = 結冰的池塘
level-trio-snowflake = 雪花
level-trio-first-order = 第一筆訂單
level-trio-fruit-basket = 果籃
level-trio-pair-of-scales = 天平
level-trio-ice-cream = 冰淇淋
level-trio-market-stall = 集市攤位
level-trio-first-chain = 第一條鎖鏈
level-trio-trellis = 花架
level-trio-old-well = 老井
level-trio-garden-swing = 花園鞦韆
level-trio-ivy-tower = 常春藤塔
level-trio-first-mist = 薄霧
level-trio-fern = 蕨葉
level-trio-fox = 狐狸
level-trio-lantern = 燈籠
level-trio-stag = 雄鹿
level-trio-first-bloom = 第一朵花
level-trio-posy = 小花束
level-trio-beehive = 蜂巢
level-trio-dragonfly = 蜻蜓
level-trio-sunflower = 向日葵
level-trio-first-key = 第一把鑰匙
level-trio-toolbox = 工具箱
level-trio-two-doors = 兩扇門
level-trio-treasure-chest = 寶箱
level-trio-potting-bench = 花盆架
level-trio-garden-shed = 花園小屋
level-trio-first-cloud = 第一朵雲
level-trio-kite = 風箏
level-trio-flock-of-sheep = 山坡上的羊
level-trio-hot-air-balloon = 熱氣球
level-trio-windmill = 風車
level-trio-above-the-clouds = 雲海之上
level-trio-heart = 愛心
level-trio-arrow = 箭頭
level-trio-ring = 圓環
level-trio-toadstool = 蘑菇
level-trio-fish = 小魚
level-trio-cottage = 小屋
level-trio-crescent-moon = 彎月
level-trio-teacup = 茶杯
level-trio-pine-tree = 松樹
level-trio-key = 鑰匙
level-trio-sailing-boat = 帆船
level-trio-butterfly = 蝴蝶
level-trio-umbrella = 雨傘
level-trio-duck = 小鴨
level-trio-bell = 鈴鐺
level-trio-apple = 蘋果
level-trio-star = 星星
level-trio-snail = 蝸牛
level-trio-tulip = 鬱金香
level-trio-anchor = 船錨
level-trio-cat = 小貓
level-trio-hourglass = 沙漏
level-trio-rabbit = 兔子
level-trio-crown = 王冠
level-trio-bridge = 拱橋
level-trio-turtle = 烏龜
level-trio-rocket = 火箭
level-trio-owl = 貓頭鷹
level-trio-four-leaf-clover = 四葉草
level-trio-elephant = 大象
level-trio-crab = 螃蟹
level-trio-lighthouse = 燈塔
level-trio-whale = 鯨魚
level-trio-castle = 城堡
level-trio-maze = 迷宮
level-trio-great-oak = 大橡樹
level-trio-the-summit = 山巔

## Herd's levels

level-herd-mind-the-gap = 留意空位
level-herd-make-room = 騰出位置
level-herd-double-drop = 一落兩行
level-herd-one-after-another = 一行接一行
level-herd-pull-the-prop = 抽掉支撐
level-herd-zebras-stretch = 斑馬伸展
level-herd-a-trail-of-eggs = 一串蛋
level-herd-deer-divided = 一分為二的鹿
level-herd-small-fry = 小個子們
level-herd-landslide = 滑坡
level-herd-the-slim-elephant = 苗條的大象
level-herd-the-hungry-lion = 飢餓的獅子
level-herd-the-stubborn-calf = 倔強的小牛
level-herd-cold-comfort = 冰凍水牛
level-herd-traffic-jam = 大堵車
level-herd-stripes-in-waiting = 伺機而動的斑馬
level-herd-eggs-to-the-end = 下蛋到底
level-herd-wear-it-down = 一點點磨掉
level-herd-through-the-crack = 穿過縫隙
level-herd-three-storeys = 三層樓
level-herd-choose-the-prey = 挑選獵物
level-herd-squeeze-through = 擠過去
level-herd-avalanche = 雪崩
level-herd-bear-and-buffalo = 熊與水牛
level-herd-the-long-way-round = 繞遠路
level-herd-shrink-and-stretch = 一縮一伸
level-herd-the-old-bull = 老公牛
level-herd-split-and-lay = 分身再下蛋
level-herd-held-breath = 屏息以待
level-herd-the-great-migration = 大遷徙
level-herd-five-lanterns = 五盞燈籠
level-herd-the-chimney = 煙囪
level-herd-the-staircase = 台階
level-herd-odd-ones-out = 單數難求
level-herd-two-hills = 兩座山丘
level-herd-the-arch = 拱門
level-herd-back-to-the-rope = 退無可退
level-herd-heavy-going = 步履沉重
level-herd-until-daybreak = 守到天明
level-herd-stripes-to-the-rescue = 斑馬救場
level-herd-eyes-in-the-grass = 草叢裡的眼睛
level-herd-three-zebras = 三匹斑馬
level-herd-deer-in-the-cellar = 地窖裡的鹿
level-herd-lions-on-the-roof = 屋頂上的獅子
level-herd-egg-hunt = 撿蛋
level-herd-twice-the-deer = 鹿數翻倍
level-herd-two-by-two = 成雙成對
level-herd-the-big-sleepers = 貪睡的大塊頭
level-herd-loose-the-calf = 給小牛鬆綁
level-herd-top-of-the-heap = 高高在上
level-herd-late-arrival = 姍姍來遲
level-herd-mother-and-calf = 母子倆
level-herd-a-hard-frost = 嚴霜
level-herd-lord-of-the-ridge = 山脊之王
level-herd-the-river-bank = 河岸
level-herd-the-narrows = 窄灘
level-herd-stripes-at-the-ford = 渡口的斑馬
level-herd-stranded = 困在水邊
level-herd-roll-call = 點名
level-herd-the-far-shore = 彼岸

## Hex's levels

level-hex-the-last-gap = 最後的空缺
level-hex-crossroads = 十字路口
level-hex-two-by-two = 兩步兩線
level-hex-lay-the-ground = 先打基礎
level-hex-three-ways-at-once = 三向齊消
level-hex-straight-and-narrow = 直來直去
level-hex-the-odd-one-out = 多餘的一塊
level-hex-hook-and-eye = 彎鉤
level-hex-cross-and-cross-again = 兩次交叉
level-hex-hat-trick = 連中三元
level-hex-tight-quarters = 狹小空間
level-hex-four-at-a-stroke = 一舉四線
level-hex-clear-then-build = 先消後建
level-hex-clusters = 團團簇簇
level-hex-patience = 耐心
level-hex-the-wide-comb = 大蜂巢
level-hex-three-arcs = 三道弧
level-hex-girders = 大梁
level-hex-false-friend = 假朋友
level-hex-rising-scale = 步步高
level-hex-long-reach = 長線
level-hex-wait-for-the-fourth = 等待第四塊
level-hex-countdown = 倒計時
level-hex-ebb-and-flow = 潮起潮落
level-hex-five-lines = 五線齊消
level-hex-little-big-cross = 小中見大
level-hex-triple-crossing = 三次交叉
level-hex-hold-back = 引而不發
level-hex-full-house = 滿堂彩
level-hex-busy-morning = 忙碌的早晨
level-hex-daisy-chain = 雛菊花環
level-hex-spring-cleaning = 大掃除
level-hex-first-honey = 第一罐蜜
level-hex-corner-shop = 街角小店
level-hex-sweetheart = 甜心
level-hex-the-last-drop = 最後一滴
level-hex-under-the-lid = 蓋子下面
level-hex-the-great-harvest = 大豐收
level-hex-first-thorns = 初遇荊棘
level-hex-over-the-hedge = 翻過樹籬
level-hex-needlework = 穿針引線
level-hex-thorn-in-the-side = 眼中釘
level-hex-rose-arbour = 玫瑰花架
level-hex-the-briar-patch = 荊棘叢
level-hex-soft-wax = 軟蠟
level-hex-candlelight = 燭光
level-hex-sealed-jars = 封口的蜜罐
level-hex-the-wax-wall = 蠟牆
level-hex-drip-by-drip = 一點一滴
level-hex-the-great-seal = 大封印
level-hex-the-hollow-tree = 空心樹
level-hex-butterfly = 蝴蝶
level-hex-wishing-star = 許願星
level-hex-hourglass = 沙漏
level-hex-two-islands = 兩座小島
level-hex-snowflake = 雪花
level-hex-wake-up = 起床啦
level-hex-window-seats = 靠窗的座位
level-hex-breakfast-in-bed = 床上的早餐
level-hex-twins = 雙胞胎
level-hex-the-cradle = 搖籃
level-hex-full-nursery = 滿屋寶寶
level-hex-her-majesty = 女王駕到
level-hex-tea-for-the-queen = 女王的下午茶
level-hex-the-royal-round = 女王巡遊
level-hex-on-the-ramparts = 城牆之上
level-hex-the-royal-visit = 女王探訪
level-hex-the-crown-jewels = 王冠上的寶石
level-hex-coronation = 加冕典禮
level-hex-the-queens-cell = 蜂后的房間

## Blocks' levels

level-blocks-a-perfect-fit = 嚴絲合縫
level-blocks-two-to-go = 還差兩塊
level-blocks-the-long-one = 長條
level-blocks-back-to-back = 背靠背
level-blocks-zigzag = 之字形
level-blocks-under-the-ledge = 屋簷之下
level-blocks-tuck-and-cover = 先塞後蓋
level-blocks-first-spin = 初次旋入
level-blocks-spin-double = 旋入消兩行
level-blocks-three-in-the-box = 三塊裝箱
level-blocks-screw-it-in = 擰進去
level-blocks-build-the-roof = 搭個屋簷
level-blocks-squares-and-bars = 方塊與長條
level-blocks-slide-home = 滑入到位
level-blocks-flat-pack = 平板包裝
level-blocks-spin-triple = 旋入消三行
level-blocks-snake-charmer = 耍蛇人
level-blocks-all-tees = 全是 T
level-blocks-prepare-the-slot = 備好空槽
level-blocks-two-tucks = 兩次塞入
level-blocks-hook-turn = 鉤形轉身
level-blocks-finish-the-tower = 補完高塔
level-blocks-elbows = 拐角
level-blocks-from-the-ground-up = 從地基開始
level-blocks-twist-in-the-tale = 峰迴路轉
level-blocks-tall-order = 高難度
level-blocks-tuck-and-twist = 又塞又擰
level-blocks-triple-from-parts = 拼出三連旋
level-blocks-five-easy-pieces = 五塊而已
level-blocks-all-at-once = 一氣呵成
level-blocks-save-it-for-later = 留到後面
level-blocks-change-places = 換個次序
level-blocks-in-the-pocket = 袖裡藏條
level-blocks-odd-one-out = 多出一塊
level-blocks-the-long-wait = 耐心等待
level-blocks-full-moon = 滿月
level-blocks-keep-the-tee = 留住 T 形
level-blocks-one-row-or-two = 一行還是兩行
level-blocks-comets-tail = 彗星的尾巴
level-blocks-topsoil = 表土
level-blocks-down-the-stairs = 拾級而下
level-blocks-lift-the-lid = 揭開蓋子
level-blocks-twin-shafts = 雙井
level-blocks-buried-gold = 地下藏金
level-blocks-wormholes = 蟲洞
level-blocks-bedrock = 基岩
level-blocks-first-sparks = 星火初現
level-blocks-the-chimney = 煙囪
level-blocks-light-the-fuse = 點燃引線
level-blocks-the-wide-road = 康莊大道
level-blocks-stepping-stones = 踏石過河
level-blocks-the-funnel = 漏斗
level-blocks-meteor-storm = 流星暴
level-blocks-first-light = 第一縷星光
level-blocks-the-sextant = 六分儀
level-blocks-the-telescope = 望遠鏡
level-blocks-star-chart = 星圖
level-blocks-half-the-sky = 半片星空
level-blocks-the-great-dome = 大穹頂
level-blocks-clean-sweep = 一掃而空

## Names in the semantic tree

cell-place = 第 { $row } 行，第 { $column } 欄
cell-empty = 空
cell-filled = 已填
cell-tray = 第 { $count } 個槽位
time-line = 當前步數
hex-piece = { $count } 格的拼塊
herd-cell-part = { $animal }，第 { $part } 格，共 { $length } 格
herd-cell-wanted = { $animal }，目標動物
herd-cell-roped = { $animal }，被繩子捆住
herd-cell-river = 河水
herd-cell-next = 下一行，第 { $count } 欄
blocks-piece = { $shape } 形方塊
blocks-preview = 接下來第 { $count } 個
blocks-cell-falling = 正在下落的 { $shape } 形方塊
blocks-cell-ghost = 空，方塊將落在這裡
blocks-cell-garbage = 碎石
gems-red = 紅色
gems-orange = 橙色
gems-yellow = 黃色
gems-green = 綠色
gems-blue = 藍色
gems-purple = 紫色
gems-white = 白色
gems-gem = { $color }寶石
gems-row-blaster = { $color }橫向直線寶石
gems-column-blaster = { $color }縱向直線寶石
gems-bomb = { $color }炸彈
gems-prism = 稜鏡
gems-stone = 石頭
gems-on-ice = { $gem }，在冰上
gems-on-thick-ice = { $gem }，在厚冰上
gems-moth = { $color }飛蛾
gems-any-color = 任意顏色的
gems-fossil = 化石
gems-crate = 木箱，還需{ $count }次
gems-chained = { $gem }，被鎖住
gems-over-exit = { $gem }，在出口上方
gems-over-portal = { $gem }，在{ $count }號傳送門上方
gems-under-portal = { $gem }，在{ $count }號傳送門下方
gems-under-moth = { $gem }，上方的飛蛾表示方塊可以消除
gems-under-dispenser =
    { $gem }，在投放器下方：{ $gift }，還剩{ $count }個，{ $wait ->
        [0] 已就緒
       *[other] { $wait }步後就緒
    }
trio-heap-place = 第 { $layer } 層，第 { $row } 行，第 { $column } 欄
trio-shelf-place = 移出區 { $count }
trio-hidden = 看不到牌面
trio-wild = 百搭花
trio-mark-ice = { $subject }，結了 { $count } 層冰
trio-mark-chain = { $subject }，與 { $count } 張牌拴在一起
trio-mark-face-down = 扣著的牌
trio-mark-cloud = 被雲遮住的牌
trio-mark-key =
    { $count ->
        [0] { $subject }，帶圓形鑰匙
        [1] { $subject }，帶方形鑰匙
       *[other] { $subject }，帶心形鑰匙
    }
trio-mark-lock =
    { $count ->
        [0] { $subject }，上了圓形鎖
        [1] { $subject }，上了方形鎖
       *[other] { $subject }，上了心形鎖
    }
trio-order = 訂單：{ $subject }
trio-order-needs = 還要 { $count } 張，剩餘 { $takes } 步
trio-order-filled = 已完成
trio-numbered = { $drawing } { $count }
trio-strawberry = 草莓
trio-clover = 三葉草
trio-lemon = 檸檬
trio-grapes = 葡萄
trio-carrot = 胡蘿蔔
trio-butterfly = 蝴蝶
trio-acorn = 橡果
trio-mushroom = 蘑菇
trio-bee = 蜜蜂
trio-daisy = 雛菊
trio-watermelon = 西瓜
trio-snail = 蝸牛
trio-tulip = 鬱金香
trio-feather = 羽毛
trio-pear = 梨
trio-ladybird = 瓢蟲
trio-maple = 楓葉
trio-aubergine = 茄子
trio-cherries = 櫻桃
trio-corn = 玉米

## Opponents

ladder = 選擇對手
ladder-for-bot = 讓機器人和誰對戰？
ladder-card = { $name }：{ $status }
ladder-card-beaten = { $name }：已戰勝 { $status }
ladder-pace = 每秒 { $pace } 塊
ladder-in-progress = 進行中
ladder-assisted = 有輔助
ladder-next = 下一位
next-opponent = 下一位對手
rematch = 再戰一場
against-opponent = 對戰{ $name }
opponent-is-thinking = { $name }正在思考…
opponent-guest = 來客
opponent-chick = 小雞
opponent-chick-style = 慢吞吞，能消就消
opponent-deer = 小鹿
opponent-deer-style = 堆得又低又整齊
opponent-mole = 鼴鼠
opponent-mole-style = 你送多少它挖多少
opponent-zebra = 斑馬
opponent-zebra-style = 先堆高塔，再打連消
opponent-buffalo = 水牛
opponent-buffalo-style = 專等一次消四行
opponent-ostrich = 鴕鳥
opponent-ostrich-style = 手快，但有點馬虎
opponent-bear = 白熊
opponent-bear-style = 很難埋住，從不疲倦
opponent-elephant = 大象
opponent-elephant-style = 接連不斷地消四行
opponent-lion = 獅子
opponent-lion-style = 專找旋轉消行
opponent-owl = 貓頭鷹
opponent-owl-style = 教練本人，從不失誤
blocks-you = 你
blocks-rounds = 局分
blocks-sent = 攻擊行數
blocks-rows-sent = 送出 { $count } 行
blocks-rows-cancelled = 抵消 { $count } 行
blocks-round-won = 贏下這局！
blocks-round-lost = 輸了這局
blocks-match-won = 贏得比賽！
blocks-match-lost = 輸掉比賽
blocks-round-next = 接下來是第 { $count } 局
blocks-decider-next = 第 { $count } 局決勝負
blocks-own-meter = 向你襲來的行數
blocks-own-rounds = 你贏的局數
blocks-its-meter = 襲向{ $name }的行數
blocks-its-rounds = { $name }贏的局數
blocks-its-well = { $name }的場地
blocks-stack-height = 高 { $count } 行
blocks-mood-idle = 平靜
blocks-mood-pleased = 得意
blocks-mood-hit = 吃了一驚
blocks-mood-worried = 擔心
blocks-mood-won = 歡呼
blocks-mood-lost = 沮喪
tip-incoming = 下一塊若沒有消行，紅色的行就會升起。攻擊可以抵消它們。

## Today

calendar = 日曆
calendar-note = 過去的每一天都可以玩，但只有今天計入連續天數。
calendar-day = { $day } 日：完成 { $count } 個，共 5 個
month-of-year = { $year }年{ $month }月
weekday =
    { $count ->
        [1] 一
        [2] 二
        [3] 三
        [4] 四
        [5] 五
        [6] 六
       *[7] 日
    }
past-day = 不是今天，不計入連續天數
streak-none = 完成任意一個即可開始連續記錄
streak-to-keep = 已連續 { $count } 天，完成任意一個即可延續
par-moves = 標準 { $count } 步
par-points = 標準 { $result } 分
par-and-moves = { $par } · 已走 { $count } 步
on-par = 正好達到標準
moves-under-par = 比標準少 { $count } 步
moves-over-par = 比標準多 { $count } 步
points-above-par = 比標準高 { $count } 分
points-below-par = 比標準低 { $count } 分
won-with-help = 藉助輔助完成
next-challenge = 下一個挑戰
all-challenges = 全部挑戰
task-great-trek = 大遷徙
task-stripes = 斑紋
task-heavyweights = 重量級
task-ford = 渡口
task-old-bull = 老水牛
task-party-tricks = 拿手好戲
task-small-fry = 小不點
task-deep-dig = 深挖
task-burrow = 地洞
task-shafts = 豎井
task-sponge = 海綿
task-empty-handed = 兩手空空
task-skyline = 天際線
task-crooked-bag = 歪歪扭扭
task-harvest = 豐收
task-thaw = 解凍
task-quarry = 採石場
task-jailbreak = 掙脫鎖鏈
task-cargo = 貨箱
task-weeding = 除苔
task-relics = 化石
task-haystack = 乾草堆
task-picnic = 野餐
task-cold-snap = 寒潮
task-ivy = 常春藤
task-morning-mist = 晨霧
task-lucky-clover = 幸運草
task-lock-and-key = 鎖與鑰匙
task-busy-hive = 忙碌的蜂巢
task-spring-clean = 大掃除
task-honey-pots = 蜜罐
task-candle-wax = 蜂蠟
task-brambles = 荊棘
task-sleepyheads = 瞌睡蟲
task-royal-walk = 蜂后出巡

## Rated puzzles

rating = 評級
rated-puzzle = 謎題 { $count }
your-rating = 你的評級：{ $count }
rating-changed = 評級 { $count }（{ $change }）
not-rated = 只有第一次嘗試計入評級
next-puzzle = 下一題
give-up-puzzle = 放棄此題
one-moment = 請稍候
making-puzzle = 正在為你出題。
coach-solution = 這一題有解，來看看怎麼走。

## Ghosts

race = 競速
race-title = 與影子競速
race-this = 與這一局競速
race-best = 你的最佳
race-best-about = { $result }，同一開局
race-no-best = 先獨立完成一局
race-bot-about = 發揮好時可達 { $result }
bot-bronze = 銅牌機器人
bot-silver = 銀牌機器人
bot-gold = 金牌機器人
bot-diamond = 鑽石機器人
bot-warming-up = 機器人正在進行它的對局。
ghost-friend = 朋友
ghost-own = 之前的你
lead-level = 不相上下
points-ahead = 領先 { $result }
points-behind = 落後 { $result }
seconds-ahead = 領先 { $result } 秒
seconds-behind = 落後 { $result } 秒
split = { $count } 行：{ $lead }
split-at = { $count } 行時的秒數差
blocks-fault-title = 操作失誤
blocks-fault = 按了 { $count } 次，只需 { $needed } 次
blocks-wasted = 多按次數

## Sharing

share-message = 向朋友發起挑戰
share-picture = 圖片
share-qr-code = QR 碼
share-link = 重播連結
share-scan = 用手機相機掃一掃，即可玩同一開局。
share-scan-and-paste = 掃描後複製文字，再在 Clearing 中點「貼上」。
share-heading = Clearing · { $title }
share-dare = 你能超過嗎？
share-invite = 來玩同一開局：
share-so-far = 已走 { turn-count }
share-aided = { $outcome }，有輔助
share-day = 完成 { $won } 個，{ $par } 個達到標準
share-challenge = 一個挑戰
share-claim = 朋友說自己的成績是
share-claim-aided = 朋友說自己藉助輔助的成績是
share-claim-unproven = 重播連結可以證明成績，還能讓你與對方的影子競速。
share-no-claim = 和朋友玩同一開局。

## What is earned

your-clearing = 你的林間空地
tab-growth = 成長
achievements = 成就
tab-styles = 外觀
scenes = 場景
across-games = 綜合
star-total = { $count } 顆星
medal-total = { $count } 枚獎牌
achievement-total = { $count } 項成就
things-come = 已來到 { $count } 個，共 { $total } 個
thing-next = { $name }：還差 { $count }
things-all-come = 全部到齊
style-locked = { $name }：需要{ $need }
feats-note = 在隨機開局且沒有復原或提示的對局中達成，對局結束時計入。
achievements-note = 只有不用復原和提示才能達成。
news-achievement = 成就：{ $name }
news-style = 新外觀：{ $name }
news-thing = 空地來了新成員：{ $name }
news-and-more = { $news } +{ $count }
style-meadow = 草地
style-harvest = 秋收
style-winter = 冬日
style-lanterns = 燈籠之夜
style-sunset = 棕櫚晚霞
style-usual = 預設
style-critters = 小動物
style-quilt = 拼布
style-fruit = 水果
style-sea = 海洋
style-wood = 木牌
style-china = 瓷牌
style-biscuits = 餅乾
style-glass = 彩色玻璃
thing-rainbow = 彩虹
thing-balloon = 熱氣球
thing-kite = 風箏
thing-windmill = 風車
thing-observatory = 天文台
thing-treehouse = 樹屋
thing-maple = 楓樹
thing-blossom-tree = 櫻花樹
thing-apple-tree = 蘋果樹
thing-cottage = 小屋
thing-cave = 水晶洞
thing-giraffe = 長頸鹿
thing-tent = 帳篷
thing-birdhouse = 鳥屋
thing-lantern = 路燈
thing-mushroom-house = 蘑菇屋
thing-well = 水井
thing-beehive = 蜂巢
thing-stall = 果攤
thing-pond = 池塘
thing-sheep = 綿羊
thing-elephant = 大象
thing-fountain = 噴泉
thing-boat = 帆船
thing-flamingo = 火烈鳥
thing-swan = 天鵝
thing-ducks = 小鴨
thing-zebra = 斑馬
thing-rose-arch = 玫瑰拱門
thing-ostrich = 鴕鳥
thing-deer = 小鹿
thing-frog = 青蛙
thing-owl = 貓頭鷹
thing-lion = 獅子
thing-bench = 長椅
thing-fox = 狐狸
thing-peacock = 孔雀
thing-sunflowers = 向日葵
thing-rabbit = 兔子
thing-crystals = 水晶
thing-bear = 小熊
thing-tortoise = 烏龜
thing-tulips = 鬱金香
thing-squirrel = 松鼠
thing-toadstools = 蘑菇
thing-hedgehog = 刺蝟
thing-snail = 蝸牛
thing-lavender = 薰衣草
thing-butterflies = 蝴蝶

## Achievements

achievement-hat-trick = 帽子戲法
achievement-hat-trick-how = 一次滑動消除三行
achievement-stampede = 萬獸奔騰
achievement-stampede-how = 一次滑動消除五行
achievement-steady-stream = 細水長流
achievement-steady-stream-how = 連續八次滑動，每次都消行
achievement-empty-pen = 空空如也
achievement-empty-pen-how = 一次滑動後清空圍欄
achievement-close-call = 死裡逃生
achievement-close-call-how = 圍欄滿了之後，不用技能騰出七行
achievement-bare-hands = 赤手空拳
achievement-bare-hands-how = 不用技能得到 5,000 分
achievement-four-rows = 一氣四行
achievement-four-rows-how = 用一塊消除四行
achievement-twist = 巧妙一轉
achievement-twist-how = 用旋轉消除兩行
achievement-corkscrew = 螺旋鑽
achievement-corkscrew-how = 用旋轉消除三行
achievement-back-to-back = 接二連三
achievement-back-to-back-how = 連續六次消行都是四行或旋轉
achievement-chain = 環環相扣
achievement-chain-how = 連續六塊都消行
achievement-clean-sweep = 一掃而空
achievement-clean-sweep-how = 清空整個場地
achievement-jeweller = 珠寶匠
achievement-jeweller-how = 連續四次交換都做出特殊寶石
achievement-matchmaker = 天作之合
achievement-matchmaker-how = 一局中三次交換兩顆特殊寶石
achievement-light-show = 流光溢彩
achievement-light-show-how = 把稜鏡和另一顆特殊寶石交換
achievement-double-rainbow = 雙彩虹
achievement-double-rainbow-how = 交換兩顆稜鏡
achievement-hoard = 寶庫
achievement-hoard-how = 棋盤上同時有五顆特殊寶石
achievement-prism-cutter = 稜鏡工匠
achievement-prism-cutter-how = 一局中直接交換做出三顆稜鏡
achievement-no-tools = 徒手
achievement-no-tools-how = 不用道具獲勝
achievement-full-bloom = 百花齊放
achievement-full-bloom-how = 一次連擊消除 16 組
achievement-tidy-tray = 乾乾淨淨
achievement-tidy-tray-how = 一局中十次清空托盤
achievement-light-touch = 舉重若輕
achievement-light-touch-how = 托盤裡不超過四張牌，連續消除 25 組
achievement-knife-edge = 千鈞一髮
achievement-knife-edge-how = 連續三次用最後一個空位湊成一組
achievement-free-climb = 徒手登頂
achievement-free-climb-how = 不用道具完成高峰模式
achievement-three-ways = 三路齊發
achievement-three-ways-how = 用一塊消除三條線
achievement-starburst = 星光四射
achievement-starburst-how = 用一塊消除五條線
achievement-honey-run = 甜蜜連連
achievement-honey-run-how = 連續六塊都消線
achievement-double-dip = 好事成雙
achievement-double-dip-how = 連續兩塊都至少消除兩條線
achievement-clean-comb = 蜂巢一新
achievement-clean-comb-how = 清空整個蜂巢
achievement-second-wind = 起死回生
achievement-second-wind-how = 把佔滿三分之二的蜂巢清到四分之一
achievement-under-par = 超越標準
achievement-under-par-how = 在每日挑戰中超過標準
achievement-perfect-day = 完美的一天
achievement-perfect-day-how = 同一天的五個挑戰全部達到標準
achievement-photo-finish = 險勝
achievement-photo-finish-how = 戰勝影子或朋友
achievement-perfect-chapter = 完美一章
achievement-perfect-chapter-how = 一章的每一關都得到三顆星
achievement-all-rounder = 全能選手
achievement-all-rounder-how = 五個遊戲各得一枚獎牌
achievement-golden = 金光閃閃
achievement-golden-how = 獲得一枚金牌
achievement-flawless = 完美無瑕
achievement-flawless-how = 獲得一枚鑽石獎牌
achievement-contender = 挑戰者
achievement-contender-how = 在對戰中戰勝水牛或更強的對手
achievement-champion = 冠軍
achievement-champion-how = 在對戰中戰勝貓頭鷹
achievement-puzzler = 解謎好手
achievement-puzzler-how = 謎題評級達到 1000
achievement-mastermind = 解謎大師
achievement-mastermind-how = 謎題評級達到 1400

## For screen readers

say-board-keys = 按 Tab 在棋盤、走法和按鈕之間切換。1 朗讀一行，2 朗讀托盤，3 朗讀目標，4 朗讀走法。
say-both = { $first }，{ $second }
say-run = { $cell }，連續 { $count } 格
say-nothing = 這裡沒有
say-marked = 標出的走法：{ $move }
say-target = { $cell }，可以放在這裡
say-picked =
    { $count ->
        [0] 這裡沒有走法
       *[other] 已拿起，有 { $count } 處可放
    }
say-put-back = 已放回
say-now-after =
    { $count ->
        [0] 已回到開局
       *[other] 現在是第 { $count } 步之後
    }
say-points = { $count } 分
say-clears-rows = { $move }，消除 { $count } 行
say-rows-cleared =
    { $count ->
        [0] 沒有消除
       *[other] 消除了 { $count } 行
    }
herd-say-left = 第 { $row } 行第 { $column } 欄的{ $animal }：向左 { $count } 格
herd-say-right = 第 { $row } 行第 { $column } 欄的{ $animal }：向右 { $count } 格
herd-say-skill = 技能：{ $animal }，{ $skill }
herd-say-moves-left = 還剩 { $count } 步
herd-say-rows-free = 還空 { $count } 行
blocks-say-place =
    { $state ->
        [0] { $piece }，不旋轉，從第 { $column } 欄起，落到第 { $row } 行
        [1] { $piece }，向右轉，從第 { $column } 欄起，落到第 { $row } 行
        [2] { $piece }，倒轉，從第 { $column } 欄起，落到第 { $row } 行
       *[3] { $piece }，向左轉，從第 { $column } 欄起，落到第 { $row } 行
    }
blocks-say-covers = { $move }，蓋住 { $count } 個空隙
blocks-say-next = 現在是 { $shape } 方塊
gems-say-swap =
    { $way ->
        [right] 第 { $row } 行第 { $column } 欄的{ $gem }，與右邊的{ $other }交換
        [left] 第 { $row } 行第 { $column } 欄的{ $gem }，與左邊的{ $other }交換
        [up] 第 { $row } 行第 { $column } 欄的{ $gem }，與上方的{ $other }交換
       *[down] 第 { $row } 行第 { $column } 欄的{ $gem }，與下方的{ $other }交換
    }
gems-say-swaps-left = 還剩 { $count } 次交換
trio-say-joins = { $move }，托盤裡已有 { $count } 張
trio-say-triple = 消除一組，還空 { $count } 格
trio-say-slots = 還空 { $count } 格
hex-say-place = 第 { $count } 塊，從第 { $row } 行第 { $column } 欄放起
hex-say-clears = { $move }，消除 { $count } 條線
hex-say-lines =
    { $count ->
        [0] 沒有消除
       *[other] 消除了 { $count } 條線
    }
hex-say-steps =
    { $way ->
        [down-left] 左下 { $count }
        [down-right] 右下 { $count }
        [left] 向左 { $count }
       *[right] 向右 { $count }
    }

## The page's own script

page-loading = 正在載入…
page-unsupported = Clearing 需要 WebGPU 或 WebGL2，但此瀏覽器都不支援。
page-unsupported-advice = 請使用較新的 Chrome、Edge、Firefox 或 Safari，並開啟硬體加速。
page-not-loaded = Clearing 未能載入。
page-not-loaded-advice = 請檢查網路連線，然後重試。
page-failed = Clearing 無法執行。
page-failed-advice = 請嘗試重啟瀏覽器、開啟硬體加速，或更新瀏覽器和顯示卡驅動程式。
page-saves-safe = 你已儲存的對局不受影響。
page-retry = 重試
page-paste = 請在這裡貼上連結或代碼：
page-copy = 請複製：
page-screen-reader = 使用螢幕報讀軟體遊玩
