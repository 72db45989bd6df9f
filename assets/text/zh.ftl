## Everywhere

language-en = English
language-zh = 中文
ok = 好的
cancel = 取消
close = 关闭
back = 返回
previous = 上一个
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
paste-link = 粘贴链接
in-progress = 继续上一局
mode-classic = 经典
mode-zen = 悠闲
mode-daily = 每日
about-daily = 今天的一局，人人相同
daily-done = 今日已完成，查看成绩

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
assisted-result = 有辅助，成绩单独列出
streak = 连续 { $count } 天
out-of-time = 时间到
rescue-back = 回到可解处
rescue-watch = 观看解法

## Replays and links

turn-of = 第 { $turn } 步，共 { $last } 步
step-back = 上一步
step-forward = 下一步
take-over = 从这里玩
shared-game = 分享的一局
try-to-beat = 挑战这个成绩

## Records

games = 局数
streak-days = 连续天数
recent-results = 最近成绩
list-best = 最佳
list-recent = 最近
no-games = 还没有记录。结束或离开的对局会列在这里，随时可以回放。
turns-unfinished = { turn-count }，未完成
turns-assisted = { turn-count }，有辅助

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
drop-file = 把文件拖进窗口，或：
glints = 空闲时提示可交换的宝石
music-volume = 音乐

## Notices

notice = 请注意
replaced = 上一局已存入记录。
take-back = 换回去
copied = 已复制，粘贴即可分享。
cannot-copy = 无法复制：{ $subject }
cannot-open = 无法打开：{ $subject }
cannot-save = 进度无法保存（{ $subject }）。你可以继续玩。
cannot-export = 文件无法保存：{ $subject }
exported = 已保存为 { $subject }
imported =
    { $count ->
        [0] 没有新内容，这些你都有了。
       *[other] 已加入 { $count } 局。
    }
set-aside = 无法读取 { $subject }。文件原样保留，名字后加上了“unreadable”。其余内容已正常载入。
set-aside-newer = { $subject } 来自更新的版本。文件原样保留，名字后加上了“unreadable”。其余内容已正常载入。

## Herd

game-herd = 兽群
about-herd = 滑动动物，填满一行
herd-classic = 挡住不断上升的兽群
herd-zen = 没有水牛，也不会输
herd-rounds = 上升行数
herd-skills = 技能次数
herd-meter = 技能
herd-skill-ready = 使用技能
herd-buffalo-in = 水牛倒数
herd-freeze = 冰冻
herd-full = 最后一步！清空顶行
herd-full-zen = 满了，底部几行即将离开
herd-use = 使用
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
herd-does-bear = 兽群停止上升 { turn-count }，每头水牛缩成一格。

## Controls

tuning = 操作设置
milliseconds =
    { $count ->
        [0] 瞬间
       *[other] { $count } 毫秒
    }
tuning-delay = 连发延迟
tuning-interval = 连发间隔
tuning-soft-drop = 软降每行用时
tuning-buttons = 屏幕按键
tuning-press = 请按一个键
tuning-reset = 恢复默认
tuning-left = 左移
tuning-right = 右移
tuning-down = 软降
tuning-drop = 直落
tuning-cw = 顺时针
tuning-ccw = 逆时针
tuning-flip = 翻转
tuning-hold = 暂存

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
time = 时间
level = 等级
blocks-hold = 暂存
blocks-next = 下一个
blocks-lines = 行数
blocks-garbage = 剩余行数
blocks-pieces = 方块数
blocks-pace = 每秒块数
blocks-finesse = 按键/最少
blocks-level-up = 等级 { $count }
blocks-emptied = 全部清空！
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

## Trio

game-trio = 三叠
about-trio = 从牌堆里凑齐三张
mode-peak = 险峰
trio-classic = 150 张牌，每局都有解
trio-peak = 252 张牌，极难，但仍有解
trio-lift = 移出
trio-shuffle = 洗牌
trio-left = 剩余牌数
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
hex-no-pieces = 拼块用完
