## This language

# Font: noto-sans-sc 0.4.3 NotoSansSC
language-name = 简体中文
language-tags = zh zh-Hans
number-group = ,
number-decimal = .
number-least-grouped = 1000
percent = { $count }%

## Everywhere

ok = 好的
cancel = 取消
close = 关闭
back = 返回
next = 下一个
home = 主页
play = 开始
pause = 暂停
undo = 撤销
redo = 重做
share = 分享
watch = 回放
moves = 步数
assisted = 有辅助
game-and-mode = { $game } · { $mode }
best = 最佳 { $result }
to-beat = 目标：{ $result }
turn-count = { $count } 步
combo =
    { $count ->
        [2] 双连！
        [3] 三连！
        [4] 四连！
        [5] 太棒了！
       *[other] { $count } 连！
    }

## Home

continue = 继续
records = 记录
settings = 设置
paste-link = 粘贴
in-progress = 继续上一局
mode-classic = 经典
mode-zen = 悠闲
mode-daily = 每日
earned = 收获
mode-today = 今日
about-today = 五个小挑战
mode-rated = 评级谜题
about-rated = 无穷无尽，难度随你而变

## Pause and result

paused = 已暂停
resume = 继续
new-game = 新的一局
retry = 重玩本局
game-over = 游戏结束
won = 成功了！
play-again = 再来一局
new-best = 新纪录！
beaten = 你超过了 { $result }！
medal-bronze = 铜牌
medal-silver = 银牌
medal-gold = 金牌
medal-diamond = 钻石奖牌
medal-is-won = 已获得
medal-is-not-won = 尚未获得
medal-endless = 此模式的对局在开始新一局后计入。
medal-new = 获得{ $medal }！
medal-aim = { $medal } { $result }
medal-aim-reached = 已达到{ $medal }
medal-aim-helped = 有辅助，不计奖牌
medal-points-off = 距{ $medal }还差 { $result } 分
medal-seconds-off = 距{ $medal }还差 { $result } 秒
medal-needs-finish = 在 { $result } 内完成可得{ $medal }
medal-needs-no-help = 没有辅助的对局才能获得奖牌
medal-all-won = 此模式的奖牌已全部获得
assisted-result = 有辅助，成绩单独列出
taken-over-result = 中途接手：单独列出
from-file-result = 来自文件：单独列出
solution-seen-result = 看过解法：单独列出
game-was-won = 一局胜局
challenge-won = 你赢了！
challenge-ahead = 借助帮助领先
challenge-tied = 平局
challenge-lost = 这次输了
passed-with-help = 超过了 { $result }，但用了帮助
tied-with = 与 { $result } 持平
daily-late = { $day }：已过期，不计入连续天数
stars-capped = 用了帮助，最多两颗星
stars-capped-solution = 今天看过解法，最多两颗星
star-needs-turns = { $stars } 颗星：{ $count } 步内获胜
star-needs-score = { $stars } 颗星：得到 { $result } 分
streak = 连续 { $count } 天
out-of-time = 时间到
rescue-back = 回到可解处
rescue-watch = 观看解法
out-of-moves = 步数用完
out-of-pieces = 拼块用完

## Replays and links

turn-of = 第 { $turn } 步，共 { $last } 步
step-back = 上一步
step-forward = 下一步
take-over = 从这里玩
take-over-short = 接着玩
shared-game = 分享的一局
shared-board = 分享的棋盘
shared-unplayed = 等你来玩
try-to-beat = 挑战这个成绩

## Records

games = 局数
streak-days = 连续天数
recent-results = 最近成绩
recent-times = 最近用时：越高越快
game-count = { $count } 局
day-today = 今天
day-yesterday = 昨天
day-of-month = { $month }月{ $day }日
list-best = 最佳
list-recent = 最近
list-unfinished = 未完成
no-unfinished = 没有未完成的对局。被新对局替换的对局会留在这里。
drop = 放弃
turns-assisted = { turn-count }，有辅助
turns-won = { $count } 步获胜
turns-lost = { $count } 步后失败
turns-tied = { $count } 步打平
day-assisted = 有辅助 · { $day }
no-games = 还没有内容。下完的对局会列在这里，随时可以回放。
stars = 星星
date-in-full = { $year }年{ day-of-month }

## Settings

effects-volume = 音效
language = 语言
reduced-motion = 减少动态效果
fullscreen = 全屏
transfer = 转移进度
about-transfer = 把记录和对局带到另一台设备。导入的内容会与现有内容合并，不会覆盖。
export-file = 保存文件
copy-code = 复制代码
import-file = 打开文件
paste-code = 粘贴代码
glints = 空闲时提示可交换的宝石
music-volume = 音乐
larger-text = 大号文字
left-handed = 左手布局
saves-at-risk = 存档可能被清除
your-saves = 你的存档
about-saves-at-risk = 此浏览器没有承诺保留你的对局和记录。空间不足或一周没有访问时，它们可能被清除。
saves-kept = 此浏览器会保留你的对局和记录，直到你自己清除。
saves-advice-install = 安装本游戏可大大降低这种风险。保存为文件，则能留下一份浏览器无法清除的副本。
saves-advice-menu = 请先保存文件，留一份副本。如果浏览器的分享菜单或主菜单里有“添加到主屏幕”“添加到程序坞”或“安装”，请安装本游戏。若安装后没有进度，在那里打开该文件即可。
saves-advice-file = 请不时保存文件，给自己留一份副本。
install = 安装
haptics = 振动
theme = 主题
theme-system = 跟随系统
theme-day = 白天
theme-night = 夜晚
theme-contrast = 高对比度

## Notices

notice = 请注意
replaced = 上一局已放入“记录”的“未完成”。
take-back = 换回去
dropped = 已放弃这一局。
keep-a-copy = 导出
storage-trouble = 存储需要处理
storage-nearly-full = 存储空间快满了。目前一切仍在保存。
storage-full = 存储空间已满，部分进度没有保存。
storage-refused = 进度无法保存在这台设备上。你可以继续玩。
storage-full-advice = 请现在就备份进度。要腾出空间，可以在“记录”里放弃未完成的对局，或清理这台设备。
storage-refused-advice = 离开前请先备份。然后检查是否允许本网站或应用存储数据，以及是否正在使用隐私窗口。
profile-too-large = 进度超过了单个文件 32 MB 的上限。请在“记录”里放弃一些很长的未完成对局，然后重试。
import-cut-short = 这份进度已损坏或不完整。能读出的部分都已保留。其余部分请在另一台设备上重新保存。
import-skipped-entries = 这份进度里有部分记录无法读取，或属于本版本没有的游戏。其余部分已保留。
import-skipped-saves = 有 { $count } 局进行中的对局无法读取，已跳过：{ $subject }。其余部分已保留。
import-not-stored = 导入的内容现在可以使用，但没能全部保存。请留好文件或代码，等有空间后再导入一次。
copied = 已复制，粘贴即可分享。
cannot-copy = 无法复制。请重试；如果仍然不行，请重启游戏。
cannot-open = 无法打开：其中有内容已损坏。请换一份再试。
cannot-export = 文件无法保存。请换一个文件夹或腾出一些空间，然后重试。
exported = 已保存为 { $subject }
no-file-dialog = 此桌面没有选择文件的对话框。请安装 zenity 或桌面门户（portal），或者复制文件里的文字，再用“粘贴代码”。
cannot-run = Clearing 无法运行。你已保存的对局不受影响。
cannot-run-advice = 请尝试重启设备，并更新系统或显卡驱动。
imported-practice = 练习已更新。
imported =
    { $count ->
        [0] 没有新内容，这些你都有了。
       *[other] 已加入 { $count } 局。
    }
set-aside = 无法读取 { $subject }。文件原样保留，名字后加上了“unreadable”。其余内容已正常载入。
set-aside-in-part = { $subject } 已损坏。能读出的部分都已保留，原文件也保留着，文件名加上了“unreadable”。
set-aside-newer = { $subject } 来自更新的版本。文件原样保留，名字后加上了“unreadable”。其余内容已正常载入。
not-ours = 无法打开：这不是本游戏的链接、代码、对局或进度文件。请检查复制或选择的内容，然后重试。
damaged-code = 无法打开：代码不完整或有错字。请完整复制，或请对方重新发送。
damaged-fumen = 无法打开：这段 fumen 不完整、有错或太长。请完整复制后再试。
too-large = 无法打开：超过了 32 MB 的上限。请确认文件没有选错。
from-newer = 无法打开：它来自更新的版本。请更新后再试。
cannot-read = 无法读取。请确认文件还在，或重新复制文字，然后重试。
too-many-moves = 无法打开：超过了 { $subject } 步的上限。请换一局短一些的。
unfinished-file = 无法打开：内容不完整。请获取完整的文件，或补上最后的括号和引号。
missing-comma = 无法打开：第 { $count } 行或它的前面少了一个逗号。请补上后重试。
bad-syntax = 无法打开：第 { $count } 行有错。请检查这一行的逗号、括号和引号。
missing-key = 无法打开：缺少“{ $subject }”这一项。请补上，或检查拼写。
repeated-key = 无法打开：“{ $subject }”这一项出现了两次。请删去一个后重试。
wrong-value = 无法打开：“{ $subject }”这一项的值不对。请改正后重试。
misspelt-key = 无法打开：无法识别“{ $subject }”这一项。如果你想写的是“{ $other }”，请改正后重试。
unknown-goal = 无法打开：这个游戏没有“{ $subject }”这种目标。请检查拼写。
needs-version = 无法打开：“{ $subject }”需要“version”为 2。请加上后重新打开。
bad-seed = 无法打开：种子“{ $subject }”不是 0 到 9007199254740991 之间的整数。请改正，或把它去掉。
unknown-game = 无法打开：没有名为“{ $subject }”的游戏。请检查拼写，或在主页选择游戏。
unknown-mode = 无法打开：这个游戏无法以“{ $subject }”模式开始。请检查拼写，或在它的菜单里选择模式。
unknown-level = 无法打开：这个游戏的这种模式里没有“{ $subject }”这一关。请检查名称，或为它写上“position”。
impossible-position = 无法打开：其中的局面不符合规则。请改正后重试。用“clearing sim”命令可以查看错在哪里。
unreadable-move = 无法打开：第 { $count } 步“{ $subject }”的写法不对。请改正后重试。
ignored-key = 无法识别“{ $subject }”这一项，已忽略。如果你想写的是“{ $other }”，请改正后重新打开。
ignored-goal = 这个游戏没有“{ $subject }”这种目标，已忽略。请检查拼写，然后重新打开。
ignored-for-version = “{ $subject }”需要“version”为 2，已忽略。请加上后重新打开。
rejected-moves = { $other } 步中有 { $count } 步不符合规则，已略去。请检查种子、模式和局面是否与原来的对局一致。
pack-loading = 正在载入…
pack-failed = 未能载入
pack-failed-advice = 请检查网络连接，然后重试。你已保存的对局不受影响。
pack-try-again = 重试
pack-go-home = 主页
pack-use-english = 使用英文

## Herd

game-herd = 兽群
about-herd = 滑动动物，填满一行
herd-classic = 挡住不断上升的兽群
herd-zen = 没有水牛，也不会输
herd-rounds = 上升行数
herd-cleared = 消除行数
herd-skills = 技能次数
herd-meter = 技能
herd-skill-ready = 使用技能
herd-buffalo-in = 水牛倒数
herd-frozen = 冰冻 { turn-count }
herd-rows-free = 剩余空行
herd-animals-left = 剩余动物
herd-streak = 连消 { $count } 次！
herd-stampede = 万兽奔腾！
herd-emptied = 围栏清空！
herd-afternoon = 金色时分
herd-sunset = 日落
herd-night = 入夜
herd-morning = 天亮了
herd-full = 最后一步！清空顶行
herd-full-zen = 满了，底部几行即将离开
herd-rises-left = 剩余上升
herd-rises = 上升
herd-room = 空行
herd-to-catch = 还需
herd-to-free = 解救
herd-lanterns = 已点亮的灯笼
herd-all-lit = 灯笼全亮了！
herd-rounded-up = 集齐了！
herd-freed = 自由了！
herd-lost-rope = 越过绳子了！
herd-lost-river = 岸上挤不下了！
herd-aim = 目标：{ $tasks }
herd-aim-in = 在 { turn-count }内{ $tasks }
herd-list = { $first }，{ $second }
herd-list-last = { $first }和 { $second }
herd-task-rises = 撑过 { $count } 次上升
herd-task-buffalo = 解救 { $count } 头水牛
herd-task-animals = 消除 { $animals }
herd-many-ostrich = { $count } 只鸵鸟
herd-many-zebra = { $count } 匹斑马
herd-many-deer = { $count } 只鹿
herd-many-elephant = { $count } 头大象
herd-many-lion = { $count } 头狮子
herd-many-bear = { $count } 头熊
herd-many-egg = { $count } 枚蛋
herd-use = 使用{ $skill }
herd-pick = 选一只动物
herd-pick-how = 在棋盘上选一只，看看它的同类能做什么。
herd-pick-none = 棋盘上的动物现在都无法行动。
herd-no-effect = 现在用不会有变化，换一只吧。
herd-no-skill = 它没有技能，换一只吧。
herd-skill-ostrich = 边跑边下蛋
herd-skill-zebra = 伸懒腰
herd-skill-deer = 分身跳
herd-skill-elephant = 缩身
herd-skill-lion = 猛扑
herd-skill-bear = 寒潮
herd-skill-buffalo = 水牛
herd-skill-egg = 蛋
herd-does-ostrich = 每只鸵鸟沿着所在的行奔跑，在身后每一格留下一枚蛋。
herd-does-zebra = 每匹斑马向两边伸长，填满身旁的空位。
herd-does-deer = 每只长鹿分成两只小鹿。
herd-does-elephant = 每头三格的大象缩到中间一格。
herd-does-lion = 每头狮子吃掉最近的邻居，并占据它的位置。
herd-does-lion-sparing = 每头狮子吃掉最近的邻居，但不会吃目标动物。
herd-does-bear = 兽群停止上升 { turn-count }，每头水牛缩成一格。

## Controls

tuning = 操作设置
milliseconds = { $count } 毫秒
tuning-instant = 瞬间
tuning-off = 关
tuning-delay = 连发延迟
tuning-interval = 连发间隔
tuning-soft-drop = 软降每行用时
tuning-cut = 落下后暂停连发
tuning-early = 提前旋转与暂存
tuning-buttons = 屏幕按键
tuning-press = 请按一个键
tuning-choose = 选一个动作，为它换一个键。
tuning-shared-key = 可以撤销的模式中，{ $key } 是重做，不是重开。
tuning-waiting = 请按新的键，或按 Esc 保持不变。
tuning-reserved = { $key } 留作“{ $purpose }”，请按别的键。
tuning-moved = 快捷键已改为：{ $list }
tuning-reset = 恢复默认
tuning-left = 左移
tuning-right = 右移
tuning-down = 软降
tuning-drop = 直落
tuning-cw = 顺时针
tuning-ccw = 逆时针
tuning-flip = 转半圈
tuning-hold = 暂存
tuning-restart = 重开
key-none = 未设置
key-or = { $first } 或 { $second }
key-numpad = 小键盘 { $key }
key-name =
    { $code ->
        [ArrowLeft] ←
        [ArrowRight] →
        [ArrowUp] ↑
        [ArrowDown] ↓
        [Space] 空格
        [Enter] 回车
        [Backspace] 退格
        [CapsLock] 大写锁定
        [NumLock] 数字锁定
        [ScrollLock] 滚动锁定
        [PrintScreen] 截屏
        [PageUp] 上翻页
        [PageDown] 下翻页
        [ContextMenu] 菜单键
        [ShiftLeft] 左 Shift
        [ShiftRight] 右 Shift
        [ControlLeft] 左 Ctrl
        [ControlRight] 右 Ctrl
        [AltLeft] 左 Alt
        [AltRight] 右 Alt
        [SuperLeft] 左系统键
        [SuperRight] 右系统键
        [NumpadEnter] 回车
        [NumpadAdd] +
        [NumpadSubtract] -
        [NumpadMultiply] { "*" }
        [NumpadDivide] /
        [NumpadDecimal] { "." }
        [NumpadComma] ,
        [NumpadEqual] =
        [PadSouth] 手柄 A
        [PadEast] 手柄 B
        [PadWest] 手柄 X
        [PadNorth] 手柄 Y
        [PadLeft] 手柄 ←
        [PadRight] 手柄 →
        [PadUp] 手柄 ↑
        [PadDown] 手柄 ↓
        [PadLeftTrigger] LB
        [PadRightTrigger] RB
        [PadLeftTrigger2] LT
        [PadRightTrigger2] RT
        [PadLeftThumb] L3
        [PadRightThumb] R3
        [PadStart] Start
        [PadSelect] Select
        [PadStickUp] 摇杆 ↑
       *[other] { $plain }
    }

## Blocks

game-blocks = 方块
about-blocks = 堆好落下的方块
mode-marathon = 马拉松
mode-sprint = 竞速
mode-ultra = 限时
mode-dig = 挖掘
mode-plain = 复古
blocks-marathon = 消除 150 行，越来越快
blocks-sprint = 尽快消除 40 行
blocks-ultra = 两分钟内争取最高分
blocks-dig = 挖穿 18 行碎石
blocks-zen = 没有重力和计时，可以撤销
blocks-plain = 最朴素的老玩法
mode-versus = 对战
blocks-versus = 十位对手，三局两胜
time = 时间
level = 等级
blocks-hold = 暂存
blocks-next = 下一个
blocks-lines = 行数
blocks-lines-left = 还差行数
blocks-time-left = 剩余时间
blocks-garbage = 剩余行数
blocks-pieces = 方块数
blocks-pace = 每秒块数
blocks-finesse = 按键/最少
blocks-level-up = 等级 { $count }
blocks-emptied = 全部清空！
blocks-four-rows = 四行齐消！
blocks-onward = 继续！
blocks-sky =
    { $count ->
        [1] 萤火
        [2] 绿色极光
        [3] 紫色极光
        [4] 破晓
       *[other] 日出
    }
blocks-streak-combo = 连击
blocks-streak-hard = 高难
blocks-back-to-back = 连续高难
blocks-combo = { $count } 连击
blocks-spin =
    { $count ->
        [0] 旋转！
        [1] 旋转单消！
        [2] 旋转双消！
       *[other] 旋转三消！
    }
blocks-mini-spin =
    { $count ->
        [0] 小旋转
        [1] 小旋转单消
       *[other] 小旋转双消
    }

## Gems

game-gems = 宝石
about-gems = 交换宝石，三个相连
mode-moves = 三十步
mode-timed = 限时
gems-zen = 不限时，不限步，没有终点
gems-moves = 三十步内争取最高分
gems-timed = 九十秒，连消不计时
gems-swaps-left = 剩余步数
gems-cascade = 最长连消
gems-specials = 特殊宝石
gems-stuck = 无步可走，重新洗牌
gems-goals-met = 目标达成！
gems-out-of-swaps = 步数用完
gems-few-swaps = 还剩 { $count } 步
gems-made-blaster = 直线宝石！
gems-made-bomb = 炸弹！
gems-made-moth = 飞蛾！
gems-delivered = 化石到手！
gems-made-prism = 棱镜！
gems-sweep = 一扫而空！
gems-chain = 连锁反应！
gems-crossfire = 十字光束！
gems-comets = 彗星风暴！
gems-supernova = 超新星！
gems-lasers = 万箭齐发！
gems-fireworks = 漫天烟花！
gems-rainbow = 双彩虹！
gems-swarm = 蛾群！
gems-airlift = 空运！
gems-migration = 大迁徙！
gems-stage = 第 { $count } 个洞穴
gems-next-cave = 距下个洞穴
gems-cave-amethyst = 紫晶洞
gems-cave-sapphire = 蓝宝石瀑布
gems-cave-emerald = 翡翠谷
gems-cave-amber = 琥珀熔炉
gems-cave-ruby = 红宝石宝库
gems-cave-moonstone = 月光石花园
gems-aim-in = 在 { $count } 步内{ $aim }
gems-aim-score = 得到 { $points } 分
gems-aim-clear = 消除{ $things }
gems-aim-both = 消除{ $things }，并得到 { $points } 分
gems-aim-and = { $first }和{ $rest }
gems-aim-comma = { $first }、{ $rest }
gems-aim-ice = 所有冰块
gems-aim-stones = 所有石头
gems-aim-chains = 所有锁链
gems-aim-crates = 所有木箱
gems-aim-moss = 所有苔藓
gems-aim-fossils = 运下所有化石
gems-aim-fossils-clear = 运下所有化石，并消除{ $things }
gems-aim-fossils-score = 运下所有化石，并得到 { $points } 分
gems-aim-fossils-both = 运下所有化石，消除{ $things }，并得到 { $points } 分
gems-aim-color =
    { $count }颗{ $color ->
        [0] 红
        [1] 橙
        [2] 黄
        [3] 绿
        [4] 蓝
        [5] 紫
       *[6] 白
    }色宝石
gems-goal-score = 还差分数
gems-goal-color = 收集
gems-goal-ice = 冰块
gems-goal-stones = 石头
gems-goal-chains = 锁链
gems-goal-crates = 木箱
gems-goal-moss = 苔藓
gems-goal-fossils = 化石

## Trio

game-trio = 三叠
about-trio = 从牌堆里凑齐三张
mode-peak = 险峰
trio-classic = 150 张牌，每局都有解
trio-peak = 252 张牌，极难，但仍有解
trio-lift = 移出
trio-shuffle = 洗牌
trio-left = 剩余牌数
trio-free-slots = 空槽位
trio-goal = 三张一组，消除全部 { $count } 张牌
trio-goal-orders = 按时完成订单，并消除全部 { $count } 张牌
trio-goal-locks = 打开锁，消除全部 { $count } 张牌
trio-goal-chains = 解开锁链，消除全部 { $count } 张牌
trio-goal-ice = 融化冰块，消除全部 { $count } 张牌
trio-goal-hidden = 揭开牌面，消除全部 { $count } 张牌
trio-goal-wild = 借助百搭牌，消除全部 { $count } 张牌
trio-orders = 订单
trio-order-due = 订单剩余步数
trio-takes-left = 步内完成
trio-order-missed = 订单没能按时完成
trio-stuck = 没有可拿的牌了
trio-combo = 连消
trio-combo-callout = 连消 ×{ $count }！
trio-close-call = 好险！
trio-full-bloom = 百花齐放 ×{ $count }！
trio-cleared = 全部消除！
trio-stage-1 = 花开了
trio-stage-2 = 兔子来了
trio-stage-3 = 彩虹出现
trio-triples = 消除组数
trio-tools = 已用道具
trio-full = 槽位已满：移出三张，或撤销
trio-lost = 槽位已满

## Hex

game-hex = 蜂巢
about-hex = 三个方向，填满成线
mode-wide = 大棋盘
hex-classic = 小蜂巢，直到无处可放
hex-wide = 空间更大，连消加倍
hex-zen = 总有一块放得下
hex-lines = 消除行数
hex-at-once = 单次最多
hex-multiplier = 得分 ×{ $count }
hex-nothing-fits = 无处可放
hex-pieces-left = 剩余拼块
hex-cells-left = 剩余格数
hex-lines-left = 消线
hex-honey-left = 蜂蜜
hex-wax-left = 蜂蜡
hex-bees-left = 蜜蜂
hex-queen-left = 蜂后
hex-then-dealt = 还会随机发 { $count } 块
hex-goals-met = 全部完成！
hex-aim = 用 { $count } 个拼块{ $aim }
hex-aim-lines = 消除 { $count } 条线
hex-aim-honey = 收集 { $count } 罐蜂蜜
hex-aim-wax = 融化 { $count } 格蜂蜡
hex-aim-bees = 唤醒 { $count } 只蜜蜂
hex-aim-queen = 在蜂后脚下消除 { $count } 次
hex-aim-and = { $first }，并{ $rest }
hex-aim-comma = { $first }、{ $rest }
hex-cell-thorn = 荆棘
hex-cell-wax = 蜂蜡
hex-cell-cracked-wax = 开裂的蜂蜡
hex-cell-bee = 熟睡的蜜蜂
hex-cell-honey = { $cell }，有蜂蜜
hex-cell-queen = { $cell }，蜂后在此
hex-cell-next = { $cell }，蜂后的下一步
tip-hex-honey = 消除经过蜜罐的线即可收集蜂蜜。拼块可以盖在蜜罐上。
tip-hex-thorn = 荆棘不会消失，但在它所在的线里算作已填满。
tip-hex-wax = 蜂蜡要消除两次：第一次开裂，第二次融化。
tip-hex-gap = 线到缺口为止。三格以上的一段从头到尾填满即可消除。
tip-hex-bee = 填满蜜蜂周围的每一格就能唤醒它，消线叫不醒它。
tip-hex-queen = 消除蜂后脚下的格子。每放一块，她就走到王冠处。
hex-clean-sweep = 蜂巢全清！
hex-in-a-row = { $count } 连消！
hex-streak-start = 连续消除，得分加倍
hex-streak-keep = 下一步不消除就回到 ×1
hex-streak-ends = 放在这里，连消中断
hex-streak-scores = 这次消除得分 ×{ $count }
hex-noon = 向日葵
hex-blossom = 花开
hex-sunset = 日落
hex-fireflies = 萤火
hex-stage-in = 再消 { $count } 行：{ $stage }

## Levels

score = 得分
hide-hint = 收起
numbered-level = { $count } · { $title }
star-count = { $count } 颗星
star-needs-no-help = 需无辅助
star-missed = 已错过
star-reached = 已达到
star-moves-left = { $count } 步之内
star-points-to-go = 还差 { $result }
mode-levels = 关卡
mode-puzzle = 谜题
mode-free = 自由
herd-puzzle = 解谜、围捕与营救
herd-free = 自己摆棋盘，再游玩或分享
gems-levels = 十二章，每章都有新花样
blocks-puzzle = 暂存、旋入、挖掘与连击
trio-levels = 冰块、订单、锁与更多
hex-puzzle = 采蜜、融蜡、唤醒蜜蜂、清空蜂巢
level-number = 第 { $count } 关
level-in-progress = { $level }，进行中
level-is-hard = { $level }，困难
level-is-new = { $level }，新关卡
level-has-stars = { $level }，{ $count } 颗星
level-new = 新
new-levels = { $count } 个新关卡
hard = 困难
hard-goal = 困难关卡！{ $goal }
next-level = 下一关
all-levels = 全部关卡
try-again = 再试一次
show-solution = 观看解法
goal = 目标
pieces-left = 剩余方块
herd-moves-left = 剩余步数
blocks-to-clear = 待消除
blocks-spin-rows = 旋入消行
blocks-goal-empty = 用 { $count } 块把所有方块消除。
blocks-clears-left = 待点亮
blocks-no-combo = 连击未达成
blocks-goal-lines = 消除 { $count } 行。
blocks-goal-dig = 消除所有带灰色碎石的行。
blocks-goal-combo = 连续 { $count } 块，每块都要消行。
blocks-goal-from-nothing = 从空井搭起，再把方块全部消除。
blocks-goal-empty-with-some = 把所有方块消除，不必每块都用上。
blocks-goal-spin = 把 T 形旋入空位，消除 { $count } 行。
hex-goal = 用 { $count } 个拼块清空蜂巢
hex-then = 接下来
sandbox-how = 点击添加或移除动物
sandbox-copy = 副本，不影响你的棋盘
sandbox-clear = 全部移除
sandbox-edit = 编辑
sandbox-no-room = 那里放不下这只动物。
sandbox-full-row = 那样会填满一行。每行请留空位。
animal-ostrich = 鸵鸟
animal-zebra = 斑马
animal-deer = 鹿
animal-elephant = 大象
animal-lion = 狮子
animal-bear = 熊
animal-buffalo = 水牛
animal-egg = 蛋
herd-goal = 在 { turn-count }内清空围栏

## The coach

hint = 提示
watch-bot = 看电脑玩
watch-which = 看哪个模式？
more = 更多
marked-turn = 下一处
speed = 速度
hint-what = 哪步？
hint-why = 为何？
hint-at-where = 看看亮起的区域
hint-at-what = 试试这一步
coach-stuck = 卡住了？看看解法。
coach-invitation = 和教练一起复盘这一局。
coach-fault = 第{ $count }步：{ $grade }，损失{ $cost }。看看原因。
coach-fatal = 第 { $count } 步错失了胜局。看看怎样保住。
coach-doubtful = 第 { $count } 步之后没有找到胜法。看看哪步能赢。
coach-accuracy = 准确率{ $count }%，没有发现失误。
grade-best = 最佳
grade-good = 不错
grade-inaccuracy = 欠佳
grade-mistake = 失误
grade-blunder = 大错
cost-points = 约{ $amount }分
cost-pieces = 约{ $amount }个方块
cost-moves = 约{ $amount }步
cost-rows = 约{ $amount }行攻击
cost-chance = { $amount }%的胜算
axis-points = 损失的分数
axis-pieces = 多用的方块
axis-moves = 多用的步数
axis-rows = 损失的攻击行数
axis-chance = 损失的胜算（%）
axis-turns = 步数
review-title = 复盘
summary = 复盘
review-accuracy = 准确率
review-working = 正在分析这一局…
review-progress = 正在看第{ $turn }步，共{ $last }步…
review-no-moves = 还没有走过一步。
review-flawless = 没有发现失误，继续保持。
review-finest = 最佳一步：第{ $count }步
review-no-finest = 没有特别出色的一步。
review-habit = 要改的习惯（出现{ $count }次）
review-no-habit = 这些失误没有共同的原因。
review-show = 在棋盘上看
review-graded = 第{ $count }步：{ $grade }。
review-praised = 第{ $count }步：{ $grade }。{ $reason }。
review-fault = 第{ $count }步：{ $grade }，损失{ $cost }。
review-sound = 第 { $count } 步之后仍然有解。
review-cut-short = 第{ $count }步：方块还没落下，这一局就结束了。
review-too-late = 第{ $count }步：此时已没有已知的办法。
review-fatal = 第{ $count }步：{ $grade }。这一步丢掉了胜局。
review-unlucky = 第{ $count }步丢了胜局，但原因在你看不到的牌里。
review-doubtful = 第{ $count }步之后没有找到赢法。
show-better = 更好
show-yours = 你的
find-better = 找找看
practice = 练习
practice-due = 有{ $count }个失误可以再试一次
practice-later = 有{ $count }个改天再来
exercise-ask = 叉号是你走的那步。找一步更好的。
exercise-working = 正在检查…
exercise-right = 对了！{ $reason }。
exercise-right-plain = 对了！这是稳妥的一步。
exercise-wrong = 还不对：这步损失{ $cost }。再试一次。
exercise-wrong-plain = 还不对：这步之后没有找到赢法。再试一次。
exercise-again = { $count }天后再练。
exercise-learnt = 这个已经学会了。
exercise-then = { $first }{ $second }
exercise-answer = 答案
exercise-done = 完成
why-wins = { $count } 步获胜
why-hopeless = 照现在的局面已经无解
why-unknown = 没有找到必胜的走法
why-no-win-found = 从这里没有找到赢法
why-afresh = 洗牌之后可以赢
why-outlook = 往后几步看，这步最好
versus-outlook = 往后几步看，这一步多出{ $cost }
versus-wins = 你要{ $played }步才赢，这一步{ $count }步
habit-wins = 找最短的赢法
versus-keeps-win = 你之后没有找到赢法，这一步{ $count }步能赢
habit-keeps-win = 想清楚再走
fumen-position = 复制局面（fumen）
fumen-game = 复制整局（fumen）

why-herd-loses = 让游戏继续
versus-herd-loses = 你这步会结束游戏，这一步能继续
habit-herd-loses = 在上升之前清空顶行
why-herd-rows = 清除{ $count }行
versus-herd-rows = 你清除{ $played }行，这一步清除{ $count }行
habit-herd-rows = 滑动之前先找能填满的行
why-herd-rows-on-rise = 兽群上升时清除{ $count }行
versus-herd-rows-on-rise = 上升时你清除{ $played }行，这一步清除{ $count }行
habit-herd-rows-on-rise = 把即将上升的一行算进去
why-herd-room = 留出{ $count }行空间
versus-herd-room = 你留出{ $played }行空间，这一步留出{ $count }行
habit-herd-room = 先把最高处降下来
why-herd-buffalo = 把水牛减到{ $count }格
versus-herd-buffalo = 你留下{ $played }格水牛，这一步留下{ $count }格
habit-herd-buffalo = 尽早填满水牛所在的行
why-herd-long = 只留下{ $count }只长动物
versus-herd-long = 你留下{ $played }只长动物，这一步留下{ $count }只
habit-herd-long = 先清长动物，留短的填空
why-herd-ways = 留下{ $count }种清行的走法
versus-herd-ways = 你留下{ $played }种清行的走法，这一步留下{ $count }种
habit-herd-ways = 走这一步时为下一次清行做准备
why-herd-drops = 让{ $count }只动物落入空位
versus-herd-drops = 你让{ $played }只动物落下，这一步让{ $count }只落下
habit-herd-drops = 在动物下方让出空位
why-herd-skills = 留着{ $count }个技能
versus-herd-skills = 你留下{ $played }个技能，这一步留下{ $count }个
habit-herd-skills = 把技能留到快满的时候
why-herd-freeze = 让上升暂停{ $count }步
versus-herd-freeze = 你暂停上升{ $played }步，这一步暂停{ $count }步
habit-herd-freeze = 兽群很高时使用熊的技能
why-herd-wins = 完成最后一个目标
versus-herd-wins = 你这步还没完成目标，这一步能直接过关
habit-herd-wins = 先看看能否一步过关
why-herd-wanted = 套住{ $count }只目标动物
versus-herd-wanted = 你套住{ $played }只目标动物，这一步套住{ $count }只
habit-herd-wanted = 先填满有目标动物的行
why-herd-frees = 解救{ $count }头水牛
versus-herd-frees = 你解救{ $played }头水牛，这一步解救{ $count }头
habit-herd-frees = 留意只剩一根绳子的水牛

why-blocks-top-out = 不会堆到顶
versus-blocks-top-out = 你这步会堆到顶，这一步能继续
habit-blocks-top-out = 堆得高时让中间保持低
why-blocks-gaps = 被盖住的空格：{ $count }个
versus-blocks-gaps = 你盖住{ $played }个空格，这一步盖住{ $count }个
habit-blocks-gaps = 放方块时不要盖住空格
why-blocks-flat = 顶部平整，共{ $count }级落差
versus-blocks-flat = 你留下{ $played }级落差，这一步留下{ $count }级
habit-blocks-flat = 让顶部保持平整
why-blocks-fit = 7种方块中有{ $count }种能平放
versus-blocks-fit = 你之后{ $played }种方块能平放，这一步之后有{ $count }种
habit-blocks-fit = 给每种方块都留个位置
why-blocks-low = 高度保持在{ $count }行
versus-blocks-low = 你堆到{ $played }行高，这一步{ $count }行
habit-blocks-low = 先填低处再往上堆
why-blocks-points = 立刻得{ $count }分
versus-blocks-points = 你立刻得{ $played }分，这一步得{ $count }分
habit-blocks-points = 大消除准备好了就拿下
why-blocks-spin = 旋入槽中，消除{ $count }行
versus-blocks-spin = 你靠旋转消除{ $played }行，这一步消除{ $count }行
habit-blocks-spin = 把T旋入现成的槽
why-blocks-slot = 留下能消{ $count }行的旋转槽
versus-blocks-slot = 两行以上的旋转槽：你留下{ $played }行，这一步{ $count }行
habit-blocks-slot = 为T搭一个槽并留着它
why-blocks-well = 留着{ $count }行深的井
versus-blocks-well = 你留下{ $played }行深的井，这一步{ $count }行
habit-blocks-well = 给长条留一列
why-blocks-back-to-back = 保住连续大消除
versus-blocks-back-to-back = 你之后大消除算1倍，这一步之后算1.5倍
habit-blocks-back-to-back = 大消除之间别做小消除
why-blocks-spends-t = 没有白白用掉T
versus-blocks-spends-t = 你没有旋转就用掉了T，这一步没有
habit-blocks-spends-t = 先暂存T，等能旋转再用
why-blocks-rows = 消除{ $count }行
versus-blocks-rows = 你消除{ $played }行，这一步消除{ $count }行
habit-blocks-rows = 能消就马上消
why-blocks-attack = 打出{ $count }行攻击
versus-blocks-attack = 你打出{ $played }行攻击，这一步打出{ $count }行
habit-blocks-attack = 大招备好就打出去
why-blocks-cancel = 抵消{ $count }行来袭
versus-blocks-cancel = 你抵消{ $played }行来袭，这一步抵消{ $count }行
habit-blocks-cancel = 有来袭时先攻击，把它抵消掉
why-blocks-combo = 连续第{ $count }块消行
versus-blocks-combo = 你没有消行，这一步是连续第{ $count }块消行
habit-blocks-combo = 每块都消行，并给下一块留好位置
why-blocks-dug = 挖掉{ $count }行
versus-blocks-dug = 你挖掉{ $played }行，这一步挖掉{ $count }行
habit-blocks-dug = 方块合适就填进洞里
why-blocks-digs-on = 挖掉一行，下一个洞也露出来
versus-blocks-digs-on = 你没有挖通到下一个洞，这一步做到了
habit-blocks-digs-on = 挖的时候让下一个洞露出来
why-blocks-buried = 下一个洞上方有{ $count }格
versus-blocks-buried = 你在下一个洞上压了{ $played }格，这一步{ $count }格
habit-blocks-buried = 别堆在下一个洞的上方

why-gems-wins = 完成最后的目标
versus-gems-wins = 你这步不一定能完成目标，这一步立刻完成
habit-gems-wins = 看看能否一步过关
why-gems-points = 立刻得{ $count }分
versus-gems-points = 你立刻得{ $played }分，这一步得{ $count }分
habit-gems-points = 交换前先找最大的爆炸
why-gems-prism = 做出{ $count }个棱镜
versus-gems-prism = 你做出{ $played }个棱镜，这一步做出{ $count }个
habit-gems-prism = 留意五个连成一线
why-gems-bomb = 做出{ $count }个炸弹
versus-gems-bomb = 你做出{ $played }个炸弹，这一步做出{ $count }个
habit-gems-bomb = 留意相交的两条连线
why-gems-blaster = 做出{ $count }个直线宝石
versus-gems-blaster = 你做出{ $played }个直线宝石，这一步做出{ $count }个
habit-gems-blaster = 留意四个连成一线
why-gems-cascade = 让{ $count }颗宝石落成连锁
versus-gems-cascade = 你让{ $played }颗落成连锁，这一步让{ $count }颗
habit-gems-cascade = 看看上面的宝石会落在哪里
why-gems-falling = 搅动棋盘：{ $count }颗宝石落下
versus-gems-falling = 你让{ $played }颗宝石落下，这一步让{ $count }颗
habit-gems-falling = 在低处消除，让更多宝石落下
why-gems-keeps = 留着{ $count }颗特殊宝石
versus-gems-keeps = 你留下{ $played }颗特殊宝石，这一步留下{ $count }颗
habit-gems-keeps = 把特殊宝石留给更大的爆炸
why-gems-pairs = 留下{ $count }对相邻的特殊宝石
versus-gems-pairs = 你留下{ $played }对可组合的特殊宝石，这一步{ $count }对
habit-gems-pairs = 让特殊宝石靠在一起再组合
why-gems-sets-up = 留下{ $count }种做特殊宝石的交换
versus-gems-sets-up = 你留下{ $played }种做特殊宝石的交换，这一步{ $count }种
habit-gems-sets-up = 为下一步的特殊宝石做准备
why-gems-colors = 收集{ $count }颗目标宝石
versus-gems-colors = 你收集{ $played }颗目标宝石，这一步{ $count }颗
habit-gems-colors = 消除目标要的颜色
why-gems-ice = 打碎{ $count }层冰
versus-gems-ice = 你打碎{ $played }层冰，这一步{ $count }层
habit-gems-ice = 在冰上消除
why-gems-stones = 打碎{ $count }块石头
versus-gems-stones = 你打碎{ $played }块石头，这一步{ $count }块
habit-gems-stones = 在石头旁边消除
why-gems-moth = 做出{ $count }只飞蛾
versus-gems-moth = 你做出{ $played }只飞蛾，这一步{ $count }只
habit-gems-moth = 留意四个排成方块
why-gems-chains = 断开{ $count }条锁链
versus-gems-chains = 你断开{ $played }条锁链，这一步{ $count }条
habit-gems-chains = 配对被锁住的宝石
why-gems-crates = 击中{ $count }个木箱
versus-gems-crates = 你击中{ $played }个木箱，这一步{ $count }个
habit-gems-crates = 尽量在多个木箱旁消除
why-gems-moss = 清除{ $count }片苔藓
versus-gems-moss = 你清除{ $played }片苔藓，这一步{ $count }片
habit-gems-moss = 每一步都清除一些苔藓
why-gems-lowers = 在化石下方清出{ $count }格
versus-gems-lowers = 你在化石下方清出{ $played }格，这一步{ $count }格
habit-gems-lowers = 在化石下方竖着消除
why-gems-fossils = 运下{ $count }块化石
versus-gems-fossils = 你运下{ $played }块化石，这一步{ $count }块
habit-gems-fossils = 先运下靠近出口的化石
why-gems-dispenses = 触发{ $count }个投放器
versus-gems-dispenses = 你触发{ $played }个投放器，这一步{ $count }个
habit-gems-dispenses = 投放器一就绪就在它下方消除

why-trio-triple = 凑齐三个{ $subject }
versus-trio-triple = 你没有凑齐，这一步凑齐三个{ $subject }
habit-trio-triple = 先凑齐一组再开新的
why-trio-third = 解放第三个{ $subject }
versus-trio-third = 你拿不到第三个{ $subject }，这一步可以
habit-trio-third = 去翻手里那种的第三个
why-trio-order = 有助于完成{ $subject }的订单
versus-trio-order = 你这一步与订单无关，这一步有助于{ $subject }的订单
habit-trio-order = 趁早完成订单
why-trio-melts = 融化{ $count }层冰
versus-trio-melts = 你融化{ $played }层冰，这一步{ $count }层
habit-trio-melts = 先露出冰块，再凑齐一组
why-trio-reveals = 揭开{ $count }张牌的牌面
versus-trio-reveals = 你揭开{ $played }张牌，这一步{ $count }张
habit-trio-reveals = 趁槽位有空，先揭开牌面
why-trio-chains = 断开{ $count }处锁链
versus-trio-chains = 你断开{ $played }处锁链，这一步{ $count }处
habit-trio-chains = 先拿拴着锁链的牌
why-trio-unlocks = 打开{ $count }把锁
versus-trio-unlocks = 你打开{ $played }把锁，这一步{ $count }把
habit-trio-unlocks = 尽早拿到钥匙
why-trio-keeps-wild = 留下{ $count }张百搭牌备用
versus-trio-keeps-wild = 你留下{ $played }张百搭牌，这一步{ $count }张
habit-trio-keeps-wild = 把百搭牌留到槽位紧张时再用
why-trio-pair = 凑成一对{ $subject }
versus-trio-pair = 你没有成对，这一步凑成一对{ $subject }
habit-trio-pair = 优先拿托盘里已有的种类
why-trio-slots = 留出{ $count }个空位
versus-trio-slots = 你留出{ $played }个空位，这一步{ $count }个
habit-trio-slots = 给托盘留些空位
why-trio-waiting = 只有{ $count }张牌在等拿不到的牌
versus-trio-waiting = 你有{ $played }张牌在等拿不到的牌，这一步{ $count }张
habit-trio-waiting = 三个都够得着时再拿
why-trio-frees = 露出{ $count }张牌
versus-trio-frees = 你露出{ $played }张牌，这一步{ $count }张
habit-trio-frees = 拿能露出最多牌的那张
why-trio-digs = 通向{ $count }张被压住的牌
versus-trio-digs = 你这张压着{ $played }张，这一张压着{ $count }张
habit-trio-digs = 先挖牌堆最深的地方

why-hex-lines = 消除{ $count }条线
versus-hex-lines = 你消除{ $played }条线，这一步{ $count }条
habit-hex-lines = 趁蜂巢没满先消除
why-hex-wins = 完成最后的目标
versus-hex-wins = 你这步还没完成目标，这一步全部完成
habit-hex-wins = 看看能否一块过关
why-hex-honey = 收集{ $count }罐蜂蜜
versus-hex-honey = 你收集{ $played }罐蜂蜜，这一步{ $count }罐
habit-hex-honey = 选蜂蜜最多的线
why-hex-near-honey = { $count }罐蜂蜜在快满的线上
versus-hex-near-honey = 你让{ $played }罐蜂蜜在快满的线上，这一步{ $count }罐
habit-hex-near-honey = 沿着有蜂蜜的线来放
why-hex-wax = 敲裂或融化{ $count }格蜂蜡
versus-hex-wax = 你敲裂或融化{ $played }格蜂蜡，这一步{ $count }格
habit-hex-wax = 选蜂蜡最多的线
why-hex-near-wax = { $count }格蜂蜡在快满的线上
versus-hex-near-wax = 你让{ $played }格蜂蜡在快满的线上，这一步{ $count }格
habit-hex-near-wax = 沿着有蜂蜡的线来放
why-hex-bees = 唤醒{ $count }只蜜蜂
versus-hex-bees = 你唤醒{ $played }只蜜蜂，这一步{ $count }只
habit-hex-bees = 趁线还没消掉先围满一圈
why-hex-near-bees = { $count }只蜜蜂最多差三格
versus-hex-near-bees = 你让{ $played }只蜜蜂最多差三格，这一步{ $count }只
habit-hex-near-bees = 围着蜜蜂来放
why-hex-queen = 在蜂后脚下消除
versus-hex-queen = 你错过了蜂后，这一步正好在她脚下消除
habit-hex-queen = 趁蜂后在线上时消除
why-hex-near-queen = 在蜂后的下一步备好一条线
versus-hex-near-queen = 这一步在蜂后的下一步留下快满的线，你没有
habit-hex-near-queen = 在蜂后要去的地方布局
why-hex-points = 消线得{ $count }分
versus-hex-points = 你消线得{ $played }分，这一步得{ $count }分
habit-hex-points = 每步都消线，保持连击
why-hex-stranded = 托盘里有{ $count }块没处放
versus-hex-stranded = 你让{ $played }块没处放，这一步{ $count }块
habit-hex-stranded = 给另外两块留好位置
why-hex-single = 留着{ $count }个单格备用
versus-hex-single = 你留下{ $played }个单格，这一步留下{ $count }个
habit-hex-single = 把单格留到紧要关头
why-hex-arcs = 给弧形留下{ $count }个位置
versus-hex-arcs = 你给弧形留下{ $played }个位置，这一步{ $count }个
habit-hex-arcs = 给弧形留一片空地
why-hex-odds = { $count }%的新块有处放
versus-hex-odds = 你之后{ $played }%的新块有处放，这一步{ $count }%
habit-hex-odds = 让空格连在一起
why-hex-lone = 被围死的格子：{ $count }个
versus-hex-lone = 你围死{ $played }个格子，这一步{ $count }个
habit-hex-lone = 不要围死单个格子
why-hex-near = { $count }条线最多差两格
versus-hex-near = 你留下{ $played }条快满的线，这一步{ $count }条
habit-hex-near = 沿着快满的线来放

## Chapters

chapter = 章节
chapter-number = 第 { $count } 章
chapter-done = 已完成
chapter-has-new = 有新关卡
chapter-complete = 本章完成！
chapter-gems-first-light = 初光
idea-gems-first-light = 做出特殊宝石
chapter-gems-frozen-lake = 冰封湖
idea-gems-frozen-lake = 敲碎冰块
chapter-gems-old-mine = 老矿井
idea-gems-old-mine = 解开锁链中的宝石
chapter-gems-rockfall = 落石坡
idea-gems-rockfall = 击碎石头
chapter-gems-moth-garden = 飞蛾花园
idea-gems-moth-garden = 拼成方形，放出飞蛾
chapter-gems-storeroom = 储藏室
idea-gems-storeroom = 砸开木箱
chapter-gems-narrows = 一线天
idea-gems-narrows = 狭窄洞穴，步步为营
chapter-gems-fossil-beds = 化石层
idea-gems-fossil-beds = 把化石送到底部
chapter-gems-glacier = 冰川
idea-gems-glacier = 厚冰要多敲几次
chapter-gems-mossy-hollow = 青苔谷
idea-gems-mossy-hollow = 别让青苔蔓延
chapter-gems-brassworks = 黄铜工坊
idea-gems-brassworks = 让机关为你所用
chapter-gems-moon-gates = 月之门
idea-gems-moon-gates = 宝石穿过传送门
chapter-trio-garden-gate = 花园门
idea-trio-garden-gate = 三张相同即可消除
chapter-trio-frosty-morning = 霜晨
idea-trio-frosty-morning = 融化冰冻的牌
chapter-trio-market-day = 赶集日
idea-trio-market-day = 完成订单
chapter-trio-ivy-wall = 常春藤墙
idea-trio-ivy-wall = 解开被缠住的牌
chapter-trio-misty-wood = 迷雾林
idea-trio-misty-wood = 背面朝上的牌
chapter-trio-wildflowers = 野花地
idea-trio-wildflowers = 百搭牌能配任何牌
chapter-trio-locked-shed = 上锁的小屋
idea-trio-locked-shed = 找到钥匙，打开锁
chapter-trio-hilltop = 山顶
idea-trio-hilltop = 猜一猜，或把云吹散
chapter-hex-first-comb = 初筑蜂巢
idea-hex-first-comb = 填满一行即可消除
chapter-hex-honey-flow = 流蜜时节
idea-hex-honey-flow = 收集蜂蜜
chapter-hex-thorn-hedge = 荆棘篱
idea-hex-thorn-hedge = 绕开堵住的格子
chapter-hex-wax-works = 蜂蜡坊
idea-hex-wax-works = 蜂蜡要消除两次
chapter-hex-wild-combs = 野蜂巢
idea-hex-wild-combs = 形状各异的蜂巢
chapter-hex-nursery = 育蜂房
idea-hex-nursery = 放出小蜜蜂
chapter-hex-queens-court = 蜂后的宫廷
idea-hex-queens-court = 为蜂后效力
chapter-herd-waterhole = 水塘
idea-herd-waterhole = 滑动、落下、填满一行
chapter-herd-rising-plain = 涌动的平原
idea-herd-rising-plain = 顶住上涨的兽群
chapter-herd-long-grass = 深草丛
idea-herd-long-grass = 善用动物的技能
chapter-herd-round-up = 围拢兽群
idea-herd-round-up = 消除指定的动物
chapter-herd-buffalo-ridge = 水牛岭
idea-herd-buffalo-ridge = 放走水牛
chapter-herd-great-crossing = 大渡河
idea-herd-great-crossing = 别让兽群碰到河水
chapter-blocks-first-stars = 初星
idea-blocks-first-stars = 摆放、塞入、消除
chapter-blocks-moonrise = 月出
idea-blocks-moonrise = 暂存方块，留待后用
chapter-blocks-comet-trail = 彗星之路
idea-blocks-comet-trail = 把方块旋入空位
chapter-blocks-deep-dig = 深坑
idea-blocks-deep-dig = 一路挖到底
chapter-blocks-meteor-shower = 流星雨
idea-blocks-meteor-shower = 连续消除，打出连击
chapter-blocks-observatory = 天文台
idea-blocks-observatory = 学习开局定式

## Lessons and tips

skip = 跳过
lesson = 边玩边学
rules = 玩法
lesson-done = 就是这么简单！
lesson-strayed = 不太对，请按标出的位置走。
lesson-herd-1 =
    { $device ->
        [keys] 方向键选择，空格拿起，把鸵鸟移到空位上方。
        [pad] 按 A 拿起，把鸵鸟移到空位上方。
       *[touch] 把鸵鸟拖到空位上方，填满的一行会跑走。
    }
lesson-herd-2 = 每走一步就升起一行。让鹿落进空位。
lesson-herd-3 =
    { $device ->
        [keys] 消除能攒出技能。按 S，再用方向键选斑马。
        [pad] 消除能攒出技能。按 X，再选斑马。
       *[touch] 消除能攒出技能。点“使用技能”，再选斑马。
    }
lesson-blocks-1 =
    { $device ->
        [buttons] 按“{ $left }”移到空位，再按“{ $drop }”。
        [touch] 向左拖到空位，再向下快滑落下。
        [mouse] 拖动或按 { $left } 移到空位，按 { $drop } 落下。
       *[keys] 按 { $left } 移到空位，按 { $drop } 落下。
    }
lesson-blocks-2 =
    { $device ->
        [buttons] 按“{ $cw }”旋转，从最右边落下。
        [touch] 点一下旋转，从最右边落下。
       *[keys] 按 { $cw } 旋转，从最右边落下。
    }
lesson-blocks-3 =
    { $device ->
        [buttons] 按住“{ $down }”降到底，向左塞入后落下。
        [touch] 慢慢拖到底，向左塞入，再向下快滑。
       *[keys] 按住 { $down } 降到底，向左塞入后落下。
    }
lesson-blocks-4 =
    { $device ->
        [buttons] 按“{ $hold }”留下这一块，再落下下一块。
        [touch] 向上滑暂存这一块，再落下下一块。
       *[keys] 按 { $hold } 暂存这一块，再落下下一块。
    }
lesson-gems-1 =
    { $device ->
        [keys] 空格选中宝石，方向键交换，连成三个。
        [pad] 按 A 选中宝石，方向键交换，连成三个。
       *[touch] 交换两颗宝石，连成三个。
    }
lesson-gems-2 = 四个连成一线，合成直线宝石。
lesson-gems-3 = 消除直线宝石，就能清掉一整行。
lesson-trio-1 =
    { $device ->
        [keys] 方向键选择，空格拿取。拿走草莓。
        [pad] 按 A 拿牌。拿走草莓。
       *[touch] 点一下草莓，它会进入槽位。
    }
lesson-trio-2 = 再拿一张。槽位最多放七张。
lesson-trio-3 = 第三张被压住了，先拿走上面的三叶草。
lesson-trio-4 = 三张相同的牌会消除。
lesson-hex-1 =
    { $device ->
        [keys] 空格拿起，方向键移动，填满最上面一行。
        [pad] 按 A 拿起和放下，填满最上面一行。
       *[touch] 拖动拼块，填满最上面一行。
    }
lesson-hex-2 = 斜线也能消除。
lesson-hex-3 = 在交叉处放一格，两条线同时消除。
tip-buffalo = 水牛所在的行消除时它不会离开，每次只缩短一格。
tip-skill = 技能已就绪：点能量条，再选一种动物。
tip-herd-lanterns = 每上升一次就点亮一盏灯笼。压低兽群，撑到全部点亮。
tip-herd-wanted = 带套索标记的是目标动物，填满它们所在的行就能套住。
tip-herd-ropes = 水牛所在的行每填满一次就断一根绳子，全断了它就自由了。
tip-herd-river = 河水占去了围栏上方，兽群不能升过河岸。
tip-hold = 暂存可把一块留到后面用：点暂存框，或按暂存键。
tip-big-clear = 多行一起消除得分更高，同时全清则最高。
tip-rubble = 铲子标出要挖掉的行。别盖住下一个洞。
tip-combo = 每次消行点亮一盏灯；有一块没消行，灯就全灭。
tip-long-queue = 这里能看到更多后续方块。从上往下看，提前计划。
tip-spin = 把 T 形方块转进狭小的空位叫“旋入”，得分高得多。
tip-blaster = 消除直线宝石，可清掉箭头所指的一整条线。
tip-bomb = 消除炸弹可炸掉周围一圈。两颗特殊宝石可以互相交换。
tip-prism = 把棱镜与任意宝石交换，可清掉所有同色宝石。
tip-stone = 石头不能交换，在它旁边消除即可击碎。
tip-ice = 在冰上消除即可破冰，厚冰需要两次。
tip-gem-chain = 被锁住的宝石不能移动，就地配对即可断开锁链。
tip-square = 边框上停着飞蛾时，四个同色排成方块会变出飞蛾。
tip-moth = 消除飞蛾，它会飞向目标中最难够到的一格。
tip-crate = 在木箱旁消除即可打碎它，每道铁箍要多打一次。
tip-fossil = 消除化石下方的宝石，把它运到出口。
tip-moss = 在苔藓旁消除即可清除它；一步没有清除，它就会蔓延。
tip-dispenser = 在投放器下方消除，它会投下窗口里的东西。
tip-portal = 落入传送门的宝石，会从数字相同的另一扇门出来。
tip-tools = 槽位快满了？“移出”可把三张牌放到一旁，每局一次。
tip-trio-ice = 每消除一组，没被压住的冰就融化一层。
tip-trio-order = 在步数用完之前，消除摊位要的牌。
tip-trio-chain = 拿走紧挨着的牌，锁链就会解开。
tip-trio-face-down = 扣着的牌不再被压住时，就会翻开。
tip-trio-wild = 百搭花能补齐任意一对，留到紧要关头再用。
tip-trio-spare = 一种牌的最后几张，不足三张也会自动消除。
tip-trio-lock = 拿到钥匙，就能打开所有同样形状的锁。
tip-trio-cloud = 云下的牌可以猜着拿，也可以先消除一组，把云吹散。
tip-shelf = 移出的牌放在一旁，合适的时候再拿回来。
rule-herd-1 = 沿着所在的行滑动动物。动物会下落，填满的一行会跑走。
rule-herd-2 = 每走一步都会升起新的一行，别让它们到顶。
rule-herd-3 = 消除可积攒技能，每种动物各不相同。水牛每次只缩短一格。
by-hand-herd = 左右拖动动物。点能量条使用技能。
by-keys-herd = 方向键选择和滑动，空格拿起和放下。S 技能，H 提示，U 撤销。
rule-blocks-1 = 移动、旋转下落的方块，把它放好。
rule-blocks-2 = 填满的行会消除，一次四行得分最高。别堆到顶。
rule-blocks-3 = 把 T 形转进狭小空位即为旋入。可以暂存一块留待后用。
by-hand-blocks =
    { $device ->
        [buttons] 使用屏幕按键：“{ $down }”慢慢下降，“{ $drop }”立即落定，“{ $hold }”留待后用。
       *[touch] 拖动可左右移动或下降，点击旋转。向下快滑落下，向上滑暂存。
    }
by-keys-blocks = 移动 { $left } { $right }，软降 { $down }，直落 { $drop }，旋转 { $cw }、{ $ccw }，转半圈 { $flip }，暂存 { $hold }，重开 { $restart }。
rule-gems-1 = 交换相邻的宝石，让三个或更多同色连成一线。
rule-gems-2 = 四连得直线宝石，转角得炸弹，五连得棱镜。特殊宝石可互换。
rule-gems-3 = 关卡中，在冰上消除可破冰，在石头旁消除可碎石。
by-hand-gems = 把宝石拖向相邻的一颗，或先后点击两颗。
by-keys-gems = 方向键移动，空格选中，再按方向键交换。H 提示，U 撤销。
rule-trio-1 = 没被压住的牌都可以拿，它会进入槽位。
rule-trio-2 = 三张相同即消除。槽位放满七张就输了。
rule-trio-3 = 每一局都有解。“移出”和“洗牌”各能用一次。
by-hand-trio = 点击明亮的牌即可拿取。
by-keys-trio = 方向键选择，空格拿取。L 移出，S 洗牌，H 提示，U 撤销。
rule-hex-1 = 从三块中任选一块放上蜂巢，拼块不能旋转。
rule-hex-2 = 三个方向上任意一条线填满即消除。
rule-hex-3 = 没有任何一块放得下时，游戏结束。
by-hand-hex = 拖动拼块，或先点拼块再点位置。
by-keys-hex = 方向键选择和移动，空格拿起和放下。H 提示，U 撤销。

## Gems' levels

level-gems-first-sparkle = 初次闪光
level-gems-seeing-red = 红色收集
level-gems-sun-and-sea = 阳光与海
level-gems-arrows-ready = 利箭在弦
level-gems-diamond-cut = 菱形切割
level-gems-thin-ice = 薄冰
level-gems-frozen-river = 冰河
level-gems-short-fuses = 短引线
level-gems-snow-cross = 雪十字
level-gems-frosted-frame = 霜之框
level-gems-pebbles = 小石子
level-gems-stone-wall = 石墙
level-gems-rainbow-maker = 彩虹制造者
level-gems-heart-of-ice = 冰之心
level-gems-the-cairn = 石堆
level-gems-thick-ice = 厚冰
level-gems-the-doughnut = 甜甜圈
level-gems-crossed-arrows = 双箭交叉
level-gems-stepping-stones = 踏脚石
level-gems-cold-floor = 冰冷的地面
level-gems-twin-towers = 双塔
level-gems-chequered-frost = 棋格霜
level-gems-buried-bombs = 埋藏的炸弹
level-gems-the-hourglass = 沙漏
level-gems-four-corners = 四个角落
level-gems-under-the-rocks = 石下之冰
level-gems-the-butterfly = 蝴蝶
level-gems-icicles = 冰柱
level-gems-the-pillars = 石柱
level-gems-bullseye = 靶心
level-gems-two-prisms = 双棱镜
level-gems-the-staircase = 阶梯
level-gems-rockfall = 落石
level-gems-the-sieve = 筛子
level-gems-frozen-moat = 冰封护城河
level-gems-the-toadstool = 蘑菇
level-gems-split-cavern = 分裂的洞穴
level-gems-the-quarry = 采石场
level-gems-snowflake = 雪花
level-gems-the-crown = 王冠
level-gems-arrow-slits = 箭孔
level-gems-the-fish = 鱼
level-gems-glacier = 冰川
level-gems-stone-circle = 巨石阵
level-gems-the-bridge = 桥
level-gems-full-spectrum = 全光谱
level-gems-the-vault = 宝库
level-gems-pine-in-snow = 雪松
level-gems-outposts = 前哨
level-gems-black-ice = 黑冰
level-gems-the-keyhole = 钥匙孔
level-gems-gravel-pit = 碎石坑
level-gems-the-waterfall = 瀑布
level-gems-powder-keg = 火药桶
level-gems-the-spiral = 螺旋
level-gems-four-rooms = 四个房间
level-gems-permafrost = 永冻层
level-gems-the-mask = 面具
level-gems-whiteout = 白茫茫
level-gems-heart-of-the-grotto = 洞穴之心
level-gems-better-together = 双剑合璧
level-gems-puddles = 小水洼
level-gems-skate-marks = 冰刀划痕
level-gems-snowman = 雪人
level-gems-the-first-link = 第一环
level-gems-chain-fence = 锁链栅栏
level-gems-locked-away = 锁住的炸弹
level-gems-the-anchor = 铁锚
level-gems-cold-irons = 冰冷的镣铐
level-gems-mine-shaft = 矿井
level-gems-portcullis = 铁闸门
level-gems-the-winch = 绞盘
level-gems-loose-rocks = 松动的石头
level-gems-ball-and-chain = 铁球与锁链
level-gems-four-square = 四四方方
level-gems-lamplight = 灯火
level-gems-night-flight = 夜航
level-gems-airlift = 空运
level-gems-cobwebs = 蛛网
level-gems-wing-beat = 振翅
level-gems-the-lantern-tree = 灯笼树
level-gems-first-delivery = 第一批货
level-gems-iron-bands = 铁箍
level-gems-stacked-high = 堆成小山
level-gems-powder-store = 火药库
level-gems-cold-storage = 冷藏室
level-gems-loading-bay = 装卸场
level-gems-the-strongroom = 保险库
level-gems-two-caves = 两个洞穴
level-gems-loft-and-cellar = 阁楼与地窖
level-gems-the-crawlway = 爬行通道
level-gems-first-find = 初次发现
level-gems-deep-time = 远古岁月
level-gems-crated-up = 封住的出口
level-gems-strata = 地层
level-gems-sidestep = 侧身一步
level-gems-the-funnel = 漏斗
level-gems-the-great-ammonite = 巨大的菊石
level-gems-twice-over = 再来一次
level-gems-a-patch-of-moss = 一小片苔藓
level-gems-rising-damp = 潮气上涌
level-gems-weeding = 除草
level-gems-overgrown = 杂草丛生
level-gems-green-bones = 绿色的骨头
level-gems-peat-bog = 泥炭沼泽
level-gems-the-old-stump = 老树桩
level-gems-free-samples = 免费试用
level-gems-gravel-chute = 碎石滑道
level-gems-the-museum = 博物馆
level-gems-the-hatchery = 孵化室
level-gems-the-boiler = 锅炉
level-gems-rust-and-moss = 锈与苔
level-gems-the-great-engine = 大机器
level-gems-through-the-gate = 穿过月门
level-gems-crossed-paths = 交叉的路
level-gems-three-storeys = 三层楼
level-gems-short-cut = 捷径
level-gems-supply-line = 补给线
level-gems-moonlit-maze = 月下迷宫
level-gems-full-moon = 满月

## Trio's levels

level-trio-nine-tiles = 九张牌
level-trio-little-hill = 小山丘
level-trio-the-plus = 十字
level-trio-stepping-stones = 踏脚石
level-trio-watering-can = 洒水壶
level-trio-wheelbarrow = 手推车
level-trio-first-frost = 初霜
level-trio-icicles = 冰凌
level-trio-snowman = 雪人
level-trio-frozen-pond = 结冰的池塘
level-trio-snowflake = 雪花
level-trio-first-order = 第一笔订单
level-trio-fruit-basket = 果篮
level-trio-pair-of-scales = 天平
level-trio-ice-cream = 冰淇淋
level-trio-market-stall = 集市摊位
level-trio-first-chain = 第一条锁链
level-trio-trellis = 花架
level-trio-old-well = 老井
level-trio-garden-swing = 花园秋千
level-trio-ivy-tower = 常春藤塔
level-trio-first-mist = 薄雾
level-trio-fern = 蕨叶
level-trio-fox = 狐狸
level-trio-lantern = 灯笼
level-trio-stag = 雄鹿
level-trio-first-bloom = 第一朵花
level-trio-posy = 小花束
level-trio-beehive = 蜂巢
level-trio-dragonfly = 蜻蜓
level-trio-sunflower = 向日葵
level-trio-first-key = 第一把钥匙
level-trio-toolbox = 工具箱
level-trio-two-doors = 两扇门
level-trio-treasure-chest = 宝箱
level-trio-potting-bench = 花盆架
level-trio-garden-shed = 花园小屋
level-trio-first-cloud = 第一朵云
level-trio-kite = 风筝
level-trio-flock-of-sheep = 山坡上的羊
level-trio-hot-air-balloon = 热气球
level-trio-windmill = 风车
level-trio-above-the-clouds = 云海之上
level-trio-heart = 爱心
level-trio-arrow = 箭头
level-trio-ring = 圆环
level-trio-toadstool = 蘑菇
level-trio-fish = 小鱼
level-trio-cottage = 小屋
level-trio-crescent-moon = 弯月
level-trio-teacup = 茶杯
level-trio-pine-tree = 松树
level-trio-key = 钥匙
level-trio-sailing-boat = 帆船
level-trio-butterfly = 蝴蝶
level-trio-umbrella = 雨伞
level-trio-duck = 小鸭
level-trio-bell = 铃铛
level-trio-apple = 苹果
level-trio-star = 星星
level-trio-snail = 蜗牛
level-trio-tulip = 郁金香
level-trio-anchor = 船锚
level-trio-cat = 小猫
level-trio-hourglass = 沙漏
level-trio-rabbit = 兔子
level-trio-crown = 王冠
level-trio-bridge = 拱桥
level-trio-turtle = 乌龟
level-trio-rocket = 火箭
level-trio-owl = 猫头鹰
level-trio-four-leaf-clover = 四叶草
level-trio-elephant = 大象
level-trio-crab = 螃蟹
level-trio-lighthouse = 灯塔
level-trio-whale = 鲸鱼
level-trio-castle = 城堡
level-trio-maze = 迷宫
level-trio-great-oak = 大橡树
level-trio-the-summit = 山巅

## Herd's levels

level-herd-mind-the-gap = 留意空位
level-herd-make-room = 腾出位置
level-herd-double-drop = 一落两行
level-herd-one-after-another = 一行接一行
level-herd-pull-the-prop = 抽掉支撑
level-herd-zebras-stretch = 斑马伸展
level-herd-a-trail-of-eggs = 一串蛋
level-herd-deer-divided = 一分为二的鹿
level-herd-small-fry = 小个子们
level-herd-landslide = 滑坡
level-herd-the-slim-elephant = 苗条的大象
level-herd-the-hungry-lion = 饥饿的狮子
level-herd-the-stubborn-calf = 倔强的小牛
level-herd-cold-comfort = 冰冻水牛
level-herd-traffic-jam = 大堵车
level-herd-stripes-in-waiting = 伺机而动的斑马
level-herd-eggs-to-the-end = 下蛋到底
level-herd-wear-it-down = 一点点磨掉
level-herd-through-the-crack = 穿过缝隙
level-herd-three-storeys = 三层楼
level-herd-choose-the-prey = 挑选猎物
level-herd-squeeze-through = 挤过去
level-herd-avalanche = 雪崩
level-herd-bear-and-buffalo = 熊与水牛
level-herd-the-long-way-round = 绕远路
level-herd-shrink-and-stretch = 一缩一伸
level-herd-the-old-bull = 老公牛
level-herd-split-and-lay = 分身再下蛋
level-herd-held-breath = 屏息以待
level-herd-the-great-migration = 大迁徙
level-herd-five-lanterns = 五盏灯笼
level-herd-the-chimney = 烟囱
level-herd-the-staircase = 台阶
level-herd-odd-ones-out = 单数难求
level-herd-two-hills = 两座山丘
level-herd-the-arch = 拱门
level-herd-back-to-the-rope = 退无可退
level-herd-heavy-going = 步履沉重
level-herd-until-daybreak = 守到天明
level-herd-stripes-to-the-rescue = 斑马救场
level-herd-eyes-in-the-grass = 草丛里的眼睛
level-herd-three-zebras = 三匹斑马
level-herd-deer-in-the-cellar = 地窖里的鹿
level-herd-lions-on-the-roof = 屋顶上的狮子
level-herd-egg-hunt = 捡蛋
level-herd-twice-the-deer = 鹿数翻倍
level-herd-two-by-two = 成双成对
level-herd-the-big-sleepers = 贪睡的大块头
level-herd-loose-the-calf = 给小牛松绑
level-herd-top-of-the-heap = 高高在上
level-herd-late-arrival = 姗姗来迟
level-herd-mother-and-calf = 母子俩
level-herd-a-hard-frost = 严霜
level-herd-lord-of-the-ridge = 山脊之王
level-herd-the-river-bank = 河岸
level-herd-the-narrows = 窄滩
level-herd-stripes-at-the-ford = 渡口的斑马
level-herd-stranded = 困在水边
level-herd-roll-call = 点名
level-herd-the-far-shore = 彼岸

## Hex's levels

level-hex-the-last-gap = 最后的空缺
level-hex-crossroads = 十字路口
level-hex-two-by-two = 两步两线
level-hex-lay-the-ground = 先打基础
level-hex-three-ways-at-once = 三向齐消
level-hex-straight-and-narrow = 直来直去
level-hex-the-odd-one-out = 多余的一块
level-hex-hook-and-eye = 弯钩
level-hex-cross-and-cross-again = 两次交叉
level-hex-hat-trick = 连中三元
level-hex-tight-quarters = 狭小空间
level-hex-four-at-a-stroke = 一举四线
level-hex-clear-then-build = 先消后建
level-hex-clusters = 团团簇簇
level-hex-patience = 耐心
level-hex-the-wide-comb = 大蜂巢
level-hex-three-arcs = 三道弧
level-hex-girders = 大梁
level-hex-false-friend = 假朋友
level-hex-rising-scale = 步步高
level-hex-long-reach = 长线
level-hex-wait-for-the-fourth = 等待第四块
level-hex-countdown = 倒计时
level-hex-ebb-and-flow = 潮起潮落
level-hex-five-lines = 五线齐消
level-hex-little-big-cross = 小中见大
level-hex-triple-crossing = 三次交叉
level-hex-hold-back = 引而不发
level-hex-full-house = 满堂彩
level-hex-busy-morning = 忙碌的早晨
level-hex-daisy-chain = 雏菊花环
level-hex-spring-cleaning = 大扫除
level-hex-first-honey = 第一罐蜜
level-hex-corner-shop = 街角小店
level-hex-sweetheart = 甜心
level-hex-the-last-drop = 最后一滴
level-hex-under-the-lid = 盖子下面
level-hex-the-great-harvest = 大丰收
level-hex-first-thorns = 初遇荆棘
level-hex-over-the-hedge = 翻过树篱
level-hex-needlework = 穿针引线
level-hex-thorn-in-the-side = 眼中钉
level-hex-rose-arbour = 玫瑰花架
level-hex-the-briar-patch = 荆棘丛
level-hex-soft-wax = 软蜡
level-hex-candlelight = 烛光
level-hex-sealed-jars = 封口的蜜罐
level-hex-the-wax-wall = 蜡墙
level-hex-drip-by-drip = 一点一滴
level-hex-the-great-seal = 大封印
level-hex-the-hollow-tree = 空心树
level-hex-butterfly = 蝴蝶
level-hex-wishing-star = 许愿星
level-hex-hourglass = 沙漏
level-hex-two-islands = 两座小岛
level-hex-snowflake = 雪花
level-hex-wake-up = 起床啦
level-hex-window-seats = 靠窗的座位
level-hex-breakfast-in-bed = 床上的早餐
level-hex-twins = 双胞胎
level-hex-the-cradle = 摇篮
level-hex-full-nursery = 满屋宝宝
level-hex-her-majesty = 女王驾到
level-hex-tea-for-the-queen = 女王的下午茶
level-hex-the-royal-round = 女王巡游
level-hex-on-the-ramparts = 城墙之上
level-hex-the-royal-visit = 女王探访
level-hex-the-crown-jewels = 王冠上的宝石
level-hex-coronation = 加冕典礼
level-hex-the-queens-cell = 蜂后的房间

## Blocks' levels

level-blocks-a-perfect-fit = 严丝合缝
level-blocks-two-to-go = 还差两块
level-blocks-the-long-one = 长条
level-blocks-back-to-back = 背靠背
level-blocks-zigzag = 之字形
level-blocks-under-the-ledge = 屋檐之下
level-blocks-tuck-and-cover = 先塞后盖
level-blocks-first-spin = 初次旋入
level-blocks-spin-double = 旋入消两行
level-blocks-three-in-the-box = 三块装箱
level-blocks-screw-it-in = 拧进去
level-blocks-build-the-roof = 搭个屋檐
level-blocks-squares-and-bars = 方块与长条
level-blocks-slide-home = 滑入到位
level-blocks-flat-pack = 平板包装
level-blocks-spin-triple = 旋入消三行
level-blocks-snake-charmer = 耍蛇人
level-blocks-all-tees = 全是 T
level-blocks-prepare-the-slot = 备好空槽
level-blocks-two-tucks = 两次塞入
level-blocks-hook-turn = 钩形转身
level-blocks-finish-the-tower = 补完高塔
level-blocks-elbows = 拐角
level-blocks-from-the-ground-up = 从地基开始
level-blocks-twist-in-the-tale = 峰回路转
level-blocks-tall-order = 高难度
level-blocks-tuck-and-twist = 又塞又拧
level-blocks-triple-from-parts = 拼出三连旋
level-blocks-five-easy-pieces = 五块而已
level-blocks-all-at-once = 一气呵成
level-blocks-save-it-for-later = 留到后面
level-blocks-change-places = 换个次序
level-blocks-in-the-pocket = 袖里藏条
level-blocks-odd-one-out = 多出一块
level-blocks-the-long-wait = 耐心等待
level-blocks-full-moon = 满月
level-blocks-keep-the-tee = 留住 T 形
level-blocks-one-row-or-two = 一行还是两行
level-blocks-comets-tail = 彗星的尾巴
level-blocks-topsoil = 表土
level-blocks-down-the-stairs = 拾级而下
level-blocks-lift-the-lid = 揭开盖子
level-blocks-twin-shafts = 双井
level-blocks-buried-gold = 地下藏金
level-blocks-wormholes = 虫洞
level-blocks-bedrock = 基岩
level-blocks-first-sparks = 星火初现
level-blocks-the-chimney = 烟囱
level-blocks-light-the-fuse = 点燃引线
level-blocks-the-wide-road = 康庄大道
level-blocks-stepping-stones = 踏石过河
level-blocks-the-funnel = 漏斗
level-blocks-meteor-storm = 流星暴
level-blocks-first-light = 第一缕星光
level-blocks-the-sextant = 六分仪
level-blocks-the-telescope = 望远镜
level-blocks-star-chart = 星图
level-blocks-half-the-sky = 半片星空
level-blocks-the-great-dome = 大穹顶
level-blocks-clean-sweep = 一扫而空

## Names in the semantic tree

cell-place = 第 { $row } 行，第 { $column } 列
cell-empty = 空
cell-filled = 已填
cell-tray = 第 { $count } 个槽位
time-line = 当前步数
hex-piece = { $count } 格的拼块
herd-cell-part = { $animal }，第 { $part } 格，共 { $length } 格
herd-cell-wanted = { $animal }，目标动物
herd-cell-roped = { $animal }，被绳子捆住
herd-cell-river = 河水
herd-cell-next = 下一行，第 { $count } 列
blocks-piece = { $shape } 形方块
blocks-preview = 接下来第 { $count } 个
blocks-cell-falling = 正在下落的 { $shape } 形方块
blocks-cell-ghost = 空，方块将落在这里
blocks-cell-garbage = 碎石
gems-red = 红色
gems-orange = 橙色
gems-yellow = 黄色
gems-green = 绿色
gems-blue = 蓝色
gems-purple = 紫色
gems-white = 白色
gems-gem = { $color }宝石
gems-row-blaster = { $color }横向直线宝石
gems-column-blaster = { $color }纵向直线宝石
gems-bomb = { $color }炸弹
gems-prism = 棱镜
gems-stone = 石头
gems-on-ice = { $gem }，在冰上
gems-on-thick-ice = { $gem }，在厚冰上
gems-moth = { $color }飞蛾
gems-any-color = 任意颜色的
gems-fossil = 化石
gems-crate = 木箱，还需{ $count }次
gems-chained = { $gem }，被锁住
gems-over-exit = { $gem }，在出口上方
gems-over-portal = { $gem }，在{ $count }号传送门上方
gems-under-portal = { $gem }，在{ $count }号传送门下方
gems-under-moth = { $gem }，上方的飞蛾表示方块可以消除
gems-under-dispenser =
    { $gem }，在投放器下方：{ $gift }，还剩{ $count }个，{ $wait ->
        [0] 已就绪
       *[other] { $wait }步后就绪
    }
trio-heap-place = 第 { $layer } 层，第 { $row } 行，第 { $column } 列
trio-shelf-place = 移出区 { $count }
trio-hidden = 看不到牌面
trio-wild = 百搭花
trio-mark-ice = { $subject }，结了 { $count } 层冰
trio-mark-chain = { $subject }，与 { $count } 张牌拴在一起
trio-mark-face-down = 扣着的牌
trio-mark-cloud = 被云遮住的牌
trio-mark-key =
    { $count ->
        [0] { $subject }，带圆形钥匙
        [1] { $subject }，带方形钥匙
       *[other] { $subject }，带心形钥匙
    }
trio-mark-lock =
    { $count ->
        [0] { $subject }，上了圆形锁
        [1] { $subject }，上了方形锁
       *[other] { $subject }，上了心形锁
    }
trio-order = 订单：{ $subject }
trio-order-needs = 还要 { $count } 张，剩余 { $takes } 步
trio-order-filled = 已完成
trio-numbered = { $drawing } { $count }
trio-strawberry = 草莓
trio-clover = 三叶草
trio-lemon = 柠檬
trio-grapes = 葡萄
trio-carrot = 胡萝卜
trio-butterfly = 蝴蝶
trio-acorn = 橡果
trio-mushroom = 蘑菇
trio-bee = 蜜蜂
trio-daisy = 雏菊
trio-watermelon = 西瓜
trio-snail = 蜗牛
trio-tulip = 郁金香
trio-feather = 羽毛
trio-pear = 梨
trio-ladybird = 瓢虫
trio-maple = 枫叶
trio-aubergine = 茄子
trio-cherries = 樱桃
trio-corn = 玉米

## Opponents

ladder = 选择对手
ladder-for-bot = 让机器人和谁对战？
ladder-card = { $name }：{ $status }
ladder-card-beaten = { $name }：已战胜 { $status }
ladder-pace = 每秒 { $pace } 块
ladder-in-progress = 进行中
ladder-assisted = 有辅助
ladder-next = 下一位
next-opponent = 下一位对手
rematch = 再战一场
against-opponent = 对战{ $name }
opponent-is-thinking = { $name }正在思考…
opponent-guest = 来客
opponent-chick = 小鸡
opponent-chick-style = 慢吞吞，能消就消
opponent-deer = 小鹿
opponent-deer-style = 堆得又低又整齐
opponent-mole = 鼹鼠
opponent-mole-style = 你送多少它挖多少
opponent-zebra = 斑马
opponent-zebra-style = 先堆高塔，再打连消
opponent-buffalo = 水牛
opponent-buffalo-style = 专等一次消四行
opponent-ostrich = 鸵鸟
opponent-ostrich-style = 手快，但有点马虎
opponent-bear = 白熊
opponent-bear-style = 很难埋住，从不疲倦
opponent-elephant = 大象
opponent-elephant-style = 接连不断地消四行
opponent-lion = 狮子
opponent-lion-style = 专找旋转消行
opponent-owl = 猫头鹰
opponent-owl-style = 教练本人，从不失误
blocks-you = 你
blocks-rounds = 局分
blocks-sent = 攻击行数
blocks-rows-sent = 送出 { $count } 行
blocks-rows-cancelled = 抵消 { $count } 行
blocks-round-won = 赢下这局！
blocks-round-lost = 输了这局
blocks-match-won = 赢得比赛！
blocks-match-lost = 输掉比赛
blocks-round-next = 接下来是第 { $count } 局
blocks-decider-next = 第 { $count } 局决胜负
blocks-own-meter = 向你袭来的行数
blocks-own-rounds = 你赢的局数
blocks-its-meter = 袭向{ $name }的行数
blocks-its-rounds = { $name }赢的局数
blocks-its-well = { $name }的场地
blocks-stack-height = 高 { $count } 行
blocks-mood-idle = 平静
blocks-mood-pleased = 得意
blocks-mood-hit = 吃了一惊
blocks-mood-worried = 担心
blocks-mood-won = 欢呼
blocks-mood-lost = 沮丧
tip-incoming = 下一块若没有消行，红色的行就会升起。攻击可以抵消它们。

## Today

calendar = 日历
calendar-note = 过去的每一天都可以玩，但只有今天计入连续天数。
calendar-day = { $day } 日：完成 { $count } 个，共 5 个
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
past-day = 不是今天，不计入连续天数
streak-none = 完成任意一个即可开始连续记录
streak-to-keep = 已连续 { $count } 天，完成任意一个即可延续
par-moves = 标准 { $count } 步
par-points = 标准 { $result } 分
par-and-moves = { $par } · 已走 { $count } 步
on-par = 正好达到标准
moves-under-par = 比标准少 { $count } 步
moves-over-par = 比标准多 { $count } 步
points-above-par = 比标准高 { $count } 分
points-below-par = 比标准低 { $count } 分
won-with-help = 借助辅助完成
next-challenge = 下一个挑战
all-challenges = 全部挑战
task-great-trek = 大迁徙
task-stripes = 斑纹
task-heavyweights = 重量级
task-ford = 渡口
task-old-bull = 老水牛
task-party-tricks = 拿手好戏
task-small-fry = 小不点
task-deep-dig = 深挖
task-burrow = 地洞
task-shafts = 竖井
task-sponge = 海绵
task-empty-handed = 两手空空
task-skyline = 天际线
task-crooked-bag = 歪歪扭扭
task-harvest = 丰收
task-thaw = 解冻
task-quarry = 采石场
task-jailbreak = 挣脱锁链
task-cargo = 货箱
task-weeding = 除苔
task-relics = 化石
task-haystack = 干草堆
task-picnic = 野餐
task-cold-snap = 寒潮
task-ivy = 常春藤
task-morning-mist = 晨雾
task-lucky-clover = 幸运草
task-lock-and-key = 锁与钥匙
task-busy-hive = 忙碌的蜂巢
task-spring-clean = 大扫除
task-honey-pots = 蜜罐
task-candle-wax = 蜂蜡
task-brambles = 荆棘
task-sleepyheads = 瞌睡虫
task-royal-walk = 蜂后出巡

## Rated puzzles

rating = 评级
rated-puzzle = 谜题 { $count }
your-rating = 你的评级：{ $count }
rating-changed = 评级 { $count }（{ $change }）
not-rated = 只有第一次尝试计入评级
next-puzzle = 下一题
give-up-puzzle = 放弃此题
one-moment = 请稍候
making-puzzle = 正在为你出题。
coach-solution = 这一题有解，来看看怎么走。

## Ghosts

race = 竞速
race-title = 与影子竞速
race-this = 与这一局竞速
race-best = 你的最佳
race-best-about = { $result }，同一开局
race-no-best = 先独立完成一局
race-bot-about = 发挥好时可达 { $result }
bot-bronze = 铜牌机器人
bot-silver = 银牌机器人
bot-gold = 金牌机器人
bot-diamond = 钻石机器人
bot-warming-up = 机器人正在进行它的对局。
ghost-friend = 朋友
ghost-own = 之前的你
lead-level = 不相上下
points-ahead = 领先 { $result }
points-behind = 落后 { $result }
seconds-ahead = 领先 { $result } 秒
seconds-behind = 落后 { $result } 秒
split = { $count } 行：{ $lead }
split-at = { $count } 行时的秒数差
blocks-fault-title = 操作失误
blocks-fault = 按了 { $count } 次，只需 { $needed } 次
blocks-wasted = 多按次数

## Sharing

share-message = 向朋友发起挑战
share-picture = 图片
share-qr-code = 二维码
share-link = 回放链接
share-scan = 用手机相机扫一扫，即可玩同一开局。
share-scan-and-paste = 扫描后复制文字，再在 Clearing 中点“粘贴”。
share-heading = Clearing · { $title }
share-dare = 你能超过吗？
share-invite = 来玩同一开局：
share-so-far = 已走 { turn-count }
share-aided = { $outcome }，有辅助
share-day = 完成 { $won } 个，{ $par } 个达到标准
share-challenge = 一个挑战
share-claim = 朋友说自己的成绩是
share-claim-aided = 朋友说自己借助辅助的成绩是
share-claim-unproven = 回放链接可以证明成绩，还能让你与对方的影子竞速。
share-no-claim = 和朋友玩同一开局。

## What is earned

your-clearing = 你的林间空地
tab-growth = 成长
achievements = 成就
tab-styles = 外观
scenes = 场景
across-games = 综合
star-total = { $count } 颗星
medal-total = { $count } 枚奖牌
achievement-total = { $count } 项成就
things-come = 已来到 { $count } 个，共 { $total } 个
thing-next = { $name }：还差 { $count }
things-all-come = 全部到齐
style-locked = { $name }：需要{ $need }
feats-note = 在随机开局且没有撤销或提示的对局中达成，对局结束时计入。
achievements-note = 只有不用撤销和提示才能达成。
news-achievement = 成就：{ $name }
news-style = 新外观：{ $name }
news-thing = 空地来了新成员：{ $name }
news-and-more = { $news } +{ $count }
style-meadow = 草地
style-harvest = 秋收
style-winter = 冬日
style-lanterns = 灯笼之夜
style-sunset = 棕榈晚霞
style-usual = 默认
style-critters = 小动物
style-quilt = 拼布
style-fruit = 水果
style-sea = 海洋
style-wood = 木牌
style-china = 瓷牌
style-biscuits = 饼干
style-glass = 彩色玻璃
thing-rainbow = 彩虹
thing-balloon = 热气球
thing-kite = 风筝
thing-windmill = 风车
thing-observatory = 天文台
thing-treehouse = 树屋
thing-maple = 枫树
thing-blossom-tree = 樱花树
thing-apple-tree = 苹果树
thing-cottage = 小屋
thing-cave = 水晶洞
thing-giraffe = 长颈鹿
thing-tent = 帐篷
thing-birdhouse = 鸟屋
thing-lantern = 路灯
thing-mushroom-house = 蘑菇屋
thing-well = 水井
thing-beehive = 蜂巢
thing-stall = 果摊
thing-pond = 池塘
thing-sheep = 绵羊
thing-elephant = 大象
thing-fountain = 喷泉
thing-boat = 帆船
thing-flamingo = 火烈鸟
thing-swan = 天鹅
thing-ducks = 小鸭
thing-zebra = 斑马
thing-rose-arch = 玫瑰拱门
thing-ostrich = 鸵鸟
thing-deer = 小鹿
thing-frog = 青蛙
thing-owl = 猫头鹰
thing-lion = 狮子
thing-bench = 长椅
thing-fox = 狐狸
thing-peacock = 孔雀
thing-sunflowers = 向日葵
thing-rabbit = 兔子
thing-crystals = 水晶
thing-bear = 小熊
thing-tortoise = 乌龟
thing-tulips = 郁金香
thing-squirrel = 松鼠
thing-toadstools = 蘑菇
thing-hedgehog = 刺猬
thing-snail = 蜗牛
thing-lavender = 薰衣草
thing-butterflies = 蝴蝶

## Achievements

achievement-hat-trick = 帽子戏法
achievement-hat-trick-how = 一次滑动消除三行
achievement-stampede = 万兽奔腾
achievement-stampede-how = 一次滑动消除五行
achievement-steady-stream = 细水长流
achievement-steady-stream-how = 连续八次滑动，每次都消行
achievement-empty-pen = 空空如也
achievement-empty-pen-how = 一次滑动后清空围栏
achievement-close-call = 死里逃生
achievement-close-call-how = 围栏满了之后，不用技能腾出七行
achievement-bare-hands = 赤手空拳
achievement-bare-hands-how = 不用技能得到 5,000 分
achievement-four-rows = 一气四行
achievement-four-rows-how = 用一块消除四行
achievement-twist = 巧妙一转
achievement-twist-how = 用旋转消除两行
achievement-corkscrew = 螺旋钻
achievement-corkscrew-how = 用旋转消除三行
achievement-back-to-back = 接二连三
achievement-back-to-back-how = 连续六次消行都是四行或旋转
achievement-chain = 环环相扣
achievement-chain-how = 连续六块都消行
achievement-clean-sweep = 一扫而空
achievement-clean-sweep-how = 清空整个场地
achievement-jeweller = 珠宝匠
achievement-jeweller-how = 连续四次交换都做出特殊宝石
achievement-matchmaker = 天作之合
achievement-matchmaker-how = 一局中三次交换两颗特殊宝石
achievement-light-show = 流光溢彩
achievement-light-show-how = 把棱镜和另一颗特殊宝石交换
achievement-double-rainbow = 双彩虹
achievement-double-rainbow-how = 交换两颗棱镜
achievement-hoard = 宝库
achievement-hoard-how = 棋盘上同时有五颗特殊宝石
achievement-prism-cutter = 棱镜工匠
achievement-prism-cutter-how = 一局中直接交换做出三颗棱镜
achievement-no-tools = 徒手
achievement-no-tools-how = 不用道具获胜
achievement-full-bloom = 百花齐放
achievement-full-bloom-how = 一次连击消除 16 组
achievement-tidy-tray = 干干净净
achievement-tidy-tray-how = 一局中十次清空托盘
achievement-light-touch = 举重若轻
achievement-light-touch-how = 托盘里不超过四张牌，连续消除 25 组
achievement-knife-edge = 千钧一发
achievement-knife-edge-how = 连续三次用最后一个空位凑成一组
achievement-free-climb = 徒手登顶
achievement-free-climb-how = 不用道具完成高峰模式
achievement-three-ways = 三路齐发
achievement-three-ways-how = 用一块消除三条线
achievement-starburst = 星光四射
achievement-starburst-how = 用一块消除五条线
achievement-honey-run = 甜蜜连连
achievement-honey-run-how = 连续六块都消线
achievement-double-dip = 好事成双
achievement-double-dip-how = 连续两块都至少消除两条线
achievement-clean-comb = 蜂巢一新
achievement-clean-comb-how = 清空整个蜂巢
achievement-second-wind = 起死回生
achievement-second-wind-how = 把占满三分之二的蜂巢清到四分之一
achievement-under-par = 超越标准
achievement-under-par-how = 在每日挑战中超过标准
achievement-perfect-day = 完美的一天
achievement-perfect-day-how = 同一天的五个挑战全部达到标准
achievement-photo-finish = 险胜
achievement-photo-finish-how = 战胜影子或朋友
achievement-perfect-chapter = 完美一章
achievement-perfect-chapter-how = 一章的每一关都得到三颗星
achievement-all-rounder = 全能选手
achievement-all-rounder-how = 五个游戏各得一枚奖牌
achievement-golden = 金光闪闪
achievement-golden-how = 获得一枚金牌
achievement-flawless = 完美无瑕
achievement-flawless-how = 获得一枚钻石奖牌
achievement-contender = 挑战者
achievement-contender-how = 在对战中战胜水牛或更强的对手
achievement-champion = 冠军
achievement-champion-how = 在对战中战胜猫头鹰
achievement-puzzler = 解谜好手
achievement-puzzler-how = 谜题评级达到 1000
achievement-mastermind = 解谜大师
achievement-mastermind-how = 谜题评级达到 1400

## For screen readers

say-board-keys = 按 Tab 在棋盘、走法和按钮之间切换。1 朗读一行，2 朗读托盘，3 朗读目标，4 朗读走法。
say-both = { $first }，{ $second }
say-run = { $cell }，连续 { $count } 格
say-nothing = 这里没有
say-marked = 标出的走法：{ $move }
say-target = { $cell }，可以放在这里
say-picked =
    { $count ->
        [0] 这里没有走法
       *[other] 已拿起，有 { $count } 处可放
    }
say-put-back = 已放回
say-now-after =
    { $count ->
        [0] 已回到开局
       *[other] 现在是第 { $count } 步之后
    }
say-points = { $count } 分
say-clears-rows = { $move }，消除 { $count } 行
say-rows-cleared =
    { $count ->
        [0] 没有消除
       *[other] 消除了 { $count } 行
    }
herd-say-left = 第 { $row } 行第 { $column } 列的{ $animal }：向左 { $count } 格
herd-say-right = 第 { $row } 行第 { $column } 列的{ $animal }：向右 { $count } 格
herd-say-skill = 技能：{ $animal }，{ $skill }
herd-say-moves-left = 还剩 { $count } 步
herd-say-rows-free = 还空 { $count } 行
blocks-say-place =
    { $state ->
        [0] { $piece }，不旋转，从第 { $column } 列起，落到第 { $row } 行
        [1] { $piece }，向右转，从第 { $column } 列起，落到第 { $row } 行
        [2] { $piece }，倒转，从第 { $column } 列起，落到第 { $row } 行
       *[3] { $piece }，向左转，从第 { $column } 列起，落到第 { $row } 行
    }
blocks-say-covers = { $move }，盖住 { $count } 个空隙
blocks-say-next = 现在是 { $shape } 方块
gems-say-swap =
    { $way ->
        [right] 第 { $row } 行第 { $column } 列的{ $gem }，与右边的{ $other }交换
        [left] 第 { $row } 行第 { $column } 列的{ $gem }，与左边的{ $other }交换
        [up] 第 { $row } 行第 { $column } 列的{ $gem }，与上方的{ $other }交换
       *[down] 第 { $row } 行第 { $column } 列的{ $gem }，与下方的{ $other }交换
    }
gems-say-swaps-left = 还剩 { $count } 次交换
trio-say-joins = { $move }，托盘里已有 { $count } 张
trio-say-triple = 消除一组，还空 { $count } 格
trio-say-slots = 还空 { $count } 格
hex-say-place = 第 { $count } 块，从第 { $row } 行第 { $column } 列放起
hex-say-clears = { $move }，消除 { $count } 条线
hex-say-lines =
    { $count ->
        [0] 没有消除
       *[other] 消除了 { $count } 条线
    }
hex-say-steps =
    { $way ->
        [down-left] 左下 { $count }
        [down-right] 右下 { $count }
        [left] 向左 { $count }
       *[right] 向右 { $count }
    }

## The page's own script

page-loading = 正在载入…
page-unsupported = Clearing 需要 WebGPU 或 WebGL2，但此浏览器都不支持。
page-unsupported-advice = 请使用较新的 Chrome、Edge、Firefox 或 Safari，并开启硬件加速。
page-not-loaded = Clearing 未能载入。
page-not-loaded-advice = 请检查网络连接，然后重试。
page-failed = Clearing 无法运行。
page-failed-advice = 请尝试重启浏览器、开启硬件加速，或更新浏览器和显卡驱动。
page-saves-safe = 你已保存的对局不受影响。
page-retry = 重试
page-paste = 请在这里粘贴链接或代码：
page-copy = 请复制：
page-screen-reader = 使用屏幕阅读器游玩
