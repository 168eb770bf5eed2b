### Simplified Chinese, translated by a language model. docs/languages.md tells how to mend it; the notes for translators are in en/.

## languages.ftl

language-name = 简体中文
language = 语言
language-of-system = 跟随系统
language-japanese = 日语
language-chinese = 中文
language-no-font = 这台电脑缺少显示{ $language }所需的字体（如 Noto），因此游戏使用英语。
language-not-offered = 没有“{ $code }”这种语言，已改用系统语言。
language-misnamed = 未使用 { $file }。请用语言代码命名，例如 nl.ftl。
language-faults = { $file }，{ $fault }。共跳过 { $count } 条文本。
language-syntax = 第 { $line } 行：不是有效的 Fluent 语法
language-encoding = 第 { $line } 行：请将文件保存为 UTF-8
language-unknown-name = 第 { $line } 行：此处没有 `{ $name }`

## coach.ftl

not-known-clearable = 尚不确定这个棋盘能否清空。
hint-cannot-clear = 棋盘已无法清空，这条提示以得分为先。
hint-lost = 棋盘已无法清空。{ $count } 步之前还可以。
hint-no-way-found = 教练找不到清空的方法。{ $count } 步之前还有。
rewind = 退回
outlook-clearable = 能
outlook-impossible = 不能
outlook-unknown = 未知

## common.ftl

back = 返回
select = 选择
on = 开
off = 关
blocks = { $count } 块
mode-classic = 经典
mode-arcade = 街机
mode-rush = 急速
mode-caption-classic = 经典
mode-caption-arcade = 街机
mode-caption-rush = 急速
difficulty-easy = 简单
difficulty-normal = 普通
difficulty-hard = 困难
difficulty-large = 大棋盘
difficulty-changed = { $name }（已改）
label-daily = 每日
label-puzzle = 谜题
label-coach = 教练

## custom.ftl

custom = 自定义
own-top-ten = 每组数值都有各自的前十名。
more-in-config = 更多数值在配置文件中：见“设置”。
play-saves-as = 点“开始”会将这些数值保存为“{ $name }”。
save = 保存
save-as = 另存为
delete = 删除
delete-question = 删除这个难度？
name-difficulty = 为难度命名
name-is-taken = 该名称已被使用
dial-width = 宽度
dial-height = 高度
dial-colors = 颜色数
dial-pair-points = 消除两块的得分
dial-clear-bonus = 清空奖励
dial-clearable-deals = 仅可清空的棋盘
dial-levels-per-color = 每几关加一色
dial-start-level = 起始关卡
dial-column-interval = 每列间隔
dial-row-interval = 每行间隔
dial-speedup = 每关加快
dial-strays = 散块概率
dial-level-length = 每关长度
dial-attack = 攻击强度
dial-warning = 攻击预警时间
dial-rounds = 获胜所需回合
kept-rival = 菜单中选择的对手：{ $rival }
colors-caption = 颜色
column-every = 每列间隔
row-every = 每行间隔
sample-pop = 消除 { $count } 块得 { $points } 分
suggested-name = 自定义 { $number }
deletion = “{ $name }”将从菜单和配置文件中移除。其成绩和存档会保留。
difficulty-not-saved = 你的难度未被更改：{ $error }
file-settings = 文件
open-config = 打开配置文件
about-config = 包含全部规则和设置及其说明。删去数值前的 # 即可生效。
open-data = 打开数据文件夹
about-data = 存放成绩、存档和导出的回放，也可放入你自己的主题、音效和谜题。

## formats.ftl

thousands-separator = ,
thousands-from = 1000
decimal-separator = .
percentage = { $percent }%
seconds = { $seconds } 秒
first-weekday = 1
weekday = { $weekday ->
    [1] 一
    [2] 二
    [3] 三
    [4] 四
    [5] 五
    [6] 六
   *[7] 日
}
month-and-year = { $year }年{ $month }月
long-date = { $month }月{ $day }日 星期{ $weekday ->
    [1] 一
    [2] 二
    [3] 三
    [4] 四
    [5] 五
    [6] 六
   *[7] 日
}
short-date = { $year }/{ $month }/{ $day }

## help.ftl

arcade-scoring = 街机：计分
rush-charges = 急速：道具
how-to-classic-1 = 消除一组
how-to-classic-1-detail = 选择两个或更多相连的同色方块。一组越大，每块得分越高。
how-to-classic-2 = 其余下落
how-to-classic-2-detail = 方块落入空位，空列向左合拢，形成新的组合。
how-to-classic-3 = 清空棋盘
how-to-classic-3-detail = 一块不剩可获得高额奖励。卡住了？撤销几步，或向教练要提示。
how-to-arcade-1 = 新列推入
how-to-arcade-1-detail = 下一列在左侧堆好后会挤进来。按“追加”可让它立刻进场。
how-to-arcade-2 = 留出一列
how-to-arcade-2-detail = 消除方块腾出空间。时间到时若没有空列，游戏结束。
how-to-arcade-3 = 撑过本关
how-to-arcade-3-detail = 最后一列进场后，每个空列都有奖励。之后速度更快，颜色更多。
how-to-arcade-scoring-1 = 颜色分值不同
how-to-arcade-scoring-1-detail = 每种颜色的分值如图所示，再乘以大小和关卡倍数。
how-to-arcade-scoring-2 = 点击要扣分
how-to-arcade-scoring-2-detail = 无论是否点中，每次点击都扣 1 分。“追加”不扣分。
how-to-arcade-scoring-3 = 小心散块
how-to-arcade-scoring-3-detail = 新列之后可能掉下一个散块。它会占用空列，但绝不会占最后一列。
how-to-rush-1 = 不断上升
how-to-rush-1-detail = 单列堆满没关系。整行放不下时游戏才结束。按“升起”立刻升起一行。
how-to-rush-2 = 获得道具
how-to-rush-2-detail = 消除一大组后，所点的方块会变成道具。随时可以引爆，单个也行。
how-to-rush-3 = 制造连锁
how-to-rush-3-detail = 道具会引爆它击中的道具，每个都让得分倍增。多攒几个吧。
how-to-rush-charges-1 = 十字
how-to-rush-charges-1-detail = 来自一大组。清除所在的行和列。
how-to-rush-charges-2 = 炸弹
how-to-rush-charges-2-detail = 来自更大的一组。清除周围的方块。
how-to-rush-charges-3 = 新星
how-to-rush-charges-3-detail = 来自超大的一组。清除所有同色方块，并引爆其他全部道具。

## keys.ftl

key-up = 上
key-down = 下
key-left = 左
key-right = 右
key-space = 空格
key-enter = 回车
key-escape = Esc
key-tab = Tab
key-backspace = 退格
key-insert = Insert
key-delete = Delete
key-home = Home
key-end = End
key-page-up = PgUp
key-page-down = PgDn
key-ctrl = Ctrl
key-shift = Shift
pad-cross = 叉键
pad-circle = 圆圈键
pad-square = 方块键
pad-triangle = 三角键

## menu.ftl

play = 开始
continue = 继续
new-game = 新游戏
menu = 菜单
daily-board = 每日棋盘
daily-invitation = 所有人同一盘
game-number = 游戏编号
top-10 = 前十名
how-to-play = 玩法
settings = 设置
quit = 退出
config-broken = 配置文件有错误，因此未被完整使用
leave-question = 开始新游戏？
leave-detail = 在新游戏中走出第一步后，当前的游戏将被放弃。
cancel = 取消
number-detail = 编号和难度相同，游戏就完全相同。
dealing = 正在寻找可清空的棋盘
waiting-for-disk = 正在等待磁盘
best = 最高 { $score }
streak = 连续 { $days } 天
score-so-far = 得分 { $score }
pitch-classic = 悠闲地清空棋盘
pitch-arcade = 挡住涌来的方块列
pitch-rush = 用连锁炸掉上升的方块

## notices.ftl

not-saved = 保存失败，但你可以继续玩：{ $error }
caught-up = 现已全部保存。
not-read = 读取失败：{ $error }
exported = 回放已保存为 { $path }
pack-problem = 你的谜题：{ $problem }
config-warning = config.toml 中，{ $warning }
config-not-used = 配置文件有错误，因此未被完整使用：{ $error }
score-recovered = 你上一局的得分 { $score } 已以“{ $name }”的名字进入前十名。
no-such-theme = 没有“{ $theme }”主题，已改用内置主题。
theme-incomplete = “{ $theme }”的部分图像已用内置图像代替。{ $faults }
not-resumed-gone = 那局游戏已不存在。
not-resumed-open-elsewhere = 那局游戏已在另一个 Popfall 窗口中打开。先在那里退出，才能在这里继续。

## play.ftl

score-caption = 得分
blocks-left = 剩余方块
to-beat = 要超越
your-best-caption = 你的纪录
time-caption = 时间
game-caption = 编号
from-file = 来自文件
level-caption = 关卡
columns-caption = 列数
next-column = 下一列
send = 追加
level-ends = 本关结束
clearable = 能否清空？
thinking = 思考中
coach = 教练
pop = 消除
skip = 跳过
paused = 已暂停
get-ready = 准备
level-complete = 过关！
empty-column-bonus = 空列奖励
clear-level-bonus = 清空奖励
large-pop = 漂亮！
huge-pop = 太棒了！
new-color = 新颜色！
level = 第 { $number } 关
game-won = 胜利
game-over = 游戏结束
no-room = 没空位了！快在时间到之前清出一列
room-left = 只剩 { $columns } 个空列
ended-cleared = 棋盘已清空：+{ $bonus }
ended-stuck = 剩余 { $count } 块，无法再消除
ended-no-column = 时间到，没有空列
tip-pop = 点击两个或更多相连的同色方块
tip-pop-by-key = 对准两个或更多相连的同色方块，按 { $key }
tip-clear-all = 清空所有方块得 +1,000。达到目标分得第三颗星
tip-think-big = 大组得分高得多：攒下一种颜色
tip-no-points = +0：两块不得分，但能让其他方块相连
tip-take-back = 改主意了？点右键撤销一步
tip-take-back-by-key = 改主意了？按 { $key } 撤销一步
tip-hint = 尽量一块不剩。点“提示”请教教练
tip-hint-by-key = 尽量一块不剩。按 { $key } 向教练要提示
tip-keep-room = 新列不断涌来：始终留出一个空列
tip-earn = 消除一大组，所点的方块会变成道具
tip-jump = 方块不断上升：别让场地被填满
tip-jump-by-key = 按 { $key } 跳到最大的一组
tip-chain = 用一个道具击中另一个，得分倍增
tip-full-column = 单列堆满没关系：方块会落到最低的一列
tip-send = 没有可消除的？点右键立刻追加下一列
tip-send-by-key = 没有可消除的？按 { $key } 立刻追加下一列

## puzzle-names.ftl

chapter-fall = 自由落体
lesson-fall = 消除一组，上方的方块就会落下，遇到新邻居。
puzzle-fall-1 = 初次下落
puzzle-fall-2 = 拼布
puzzle-fall-3 = 三座小塔
puzzle-fall-4 = 活板门
puzzle-fall-5 = 橡果
puzzle-fall-6 = 跳台
puzzle-fall-7 = 钟罩
puzzle-fall-8 = 蜡烛
puzzle-fall-9 = 上坡
puzzle-fall-10 = 图腾
puzzle-fall-11 = 滑坡
puzzle-fall-12 = 蜂巢
chapter-close = 靠拢
lesson-close = 清空一列，空隙就会合拢，两侧的方块随之相连。
puzzle-close-1 = 书挡
puzzle-close-2 = 三明治
puzzle-close-3 = 拉链
puzzle-close-4 = 握手
puzzle-close-5 = 鼹鼠丘
puzzle-close-6 = 吊床
puzzle-close-7 = 推拉门
puzzle-close-8 = 球门
puzzle-close-9 = 帐篷
puzzle-close-10 = 手风琴
puzzle-close-11 = 上下铺
puzzle-close-12 = 挤一挤
chapter-picture = 图画书
lesson-picture = 小小奖励。先欣赏，再消除。
puzzle-picture-1 = 房子
puzzle-picture-2 = 爱心
puzzle-picture-3 = 蘑菇
puzzle-picture-4 = 草莓
puzzle-picture-5 = 幽灵
puzzle-picture-6 = 小猫
puzzle-picture-7 = 雪人
puzzle-picture-8 = 帆船
puzzle-picture-9 = 蛋糕
puzzle-picture-10 = 火箭
puzzle-picture-11 = 花朵
puzzle-picture-12 = 鸭子
chapter-order = 您先请
lesson-order = 顺序很重要：现在会输的一步，晚一步可能就对了。
puzzle-order-1 = 还不行
puzzle-order-2 = 排队
puzzle-order-3 = 匝道
puzzle-order-4 = 门阶
puzzle-order-5 = 灯笼
puzzle-order-6 = 多米诺
puzzle-order-7 = 桌腿
puzzle-order-8 = 跳山羊
puzzle-order-9 = 冰屋
puzzle-order-10 = 发条
puzzle-order-11 = 草垛
puzzle-order-12 = 游行
chapter-strand = 落单
lesson-strand = 别让一种颜色只剩一块：它再也消不掉了。
puzzle-strand-1 = 漂流者
puzzle-strand-2 = 双拱门
puzzle-strand-3 = 掉队
puzzle-strand-4 = 末班车
puzzle-strand-5 = 牛奶瓶
puzzle-strand-6 = 单只袜子
puzzle-strand-7 = 救生艇
puzzle-strand-8 = 树篱迷宫
puzzle-strand-9 = 尖塔
puzzle-strand-10 = 迷途羔羊
puzzle-strand-11 = 队尾
puzzle-strand-12 = 吊桥
chapter-wait = 耐心
lesson-wait = 最大的一组支撑着全局。留到后面再消。
puzzle-wait-1 = 等一等
puzzle-wait-2 = 摇篮
puzzle-wait-3 = 脚手架
puzzle-wait-4 = 慢炖锅
puzzle-wait-5 = 拱心石
puzzle-wait-6 = 私房钱
puzzle-wait-7 = 瞭望塔
puzzle-wait-8 = 文火
puzzle-wait-9 = 乌龟
puzzle-wait-10 = 深谷
puzzle-wait-11 = 音叉
puzzle-wait-12 = 冰川
chapter-save = 存钱罐
lesson-save = 攒下一种颜色，等它全部相连后一次消除。
puzzle-save-1 = 零花钱
puzzle-save-2 = 未雨绸缪
puzzle-save-3 = 雪球
puzzle-save-4 = 宝藏
puzzle-save-5 = 丰收
puzzle-save-6 = 金矿
puzzle-save-7 = 保险箱
puzzle-save-8 = 喜鹊
puzzle-save-9 = 蜜罐
puzzle-save-10 = 水库
puzzle-save-11 = 利息
puzzle-save-12 = 头奖
chapter-meet = 天各一方
lesson-meet = 有种颜色只有两块，分处两端。让它们相遇。
puzzle-meet-1 = 笔友
puzzle-meet-2 = 双塔
puzzle-meet-3 = 长途
puzzle-meet-4 = 阳台
puzzle-meet-5 = 约会
puzzle-meet-6 = 铁路
puzzle-meet-7 = 护城河
puzzle-meet-8 = 渡船
puzzle-meet-9 = 烽火
puzzle-meet-10 = 大本营
puzzle-meet-11 = 城墙
puzzle-meet-12 = 翻山越岭
chapter-break = 化整为零
lesson-break = 最大的一组不能整块消除。先消它下面的，把它拆开。
puzzle-break-1 = 细缝
puzzle-break-2 = 许愿骨
puzzle-break-3 = 断层
puzzle-break-4 = 雪崩
puzzle-break-5 = 胡桃夹子
puzzle-break-6 = 马蹄铁
puzzle-break-7 = 渡槽
puzzle-break-8 = 拼图
puzzle-break-9 = 地震
puzzle-break-10 = 破冰船
puzzle-break-11 = 古迹
puzzle-break-12 = 峡谷
chapter-key = 唯一入口
lesson-key = 只有一种开局可行。找到它再动手。
puzzle-key-1 = 地窖门
puzzle-key-2 = 信箱
puzzle-key-3 = 金字塔
puzzle-key-4 = 挂锁
puzzle-key-5 = 后楼梯
puzzle-key-6 = 逃生梯
puzzle-key-7 = 火山
puzzle-key-8 = 地洞
puzzle-key-9 = 城堡
puzzle-key-10 = 口令
puzzle-key-11 = 金库
puzzle-key-12 = 天文台
chapter-master = 大师
lesson-master = 清空只是一半。达到目标分的走法藏得很深。
puzzle-master-1 = 盘山路
puzzle-master-2 = 迷宫
puzzle-master-3 = 弃子
puzzle-master-4 = 斗兽场
puzzle-master-5 = 方尖碑
puzzle-master-6 = 马赛克
puzzle-master-7 = 要塞
puzzle-master-8 = 大教堂
puzzle-master-9 = 塔庙
puzzle-master-10 = 挂毯
puzzle-master-11 = 交叉火力
puzzle-master-12 = 顶峰

## puzzles.ftl

puzzles = 谜题
puzzles-pitch = 清空一个个小棋盘
map = 地图
par-caption = 目标分
stars-caption = 星星
puzzles-cleared = 已完成
at-par = 达到目标
next-puzzle = 下一题
try-again = 再试一次
chapter = 章节
all-stars = 已集齐所有星星
puzzle-lost = 已经无法清空了。请撤销或重来。
puzzle-stranded = 这种颜色只剩一块了。请撤销或重来。
puzzle-hinted = 用了提示，本次只能得一颗星。
reading-packs = 正在检查你的谜题
stars-of = { $earned }/{ $all } 颗星
start-here = 新手从这里开始
puzzle-title = { $chapter } { $number }：{ $name }
to-unlock = 在“{ $before }”中再完成 { $more } 题即可解锁本章。
chapter-opened = 新章节已解锁：{ $name }
solved-above-par = 超越目标！
solved-at-par = 完美！
solved = 完成！
solved-with-hint = 不用提示完成可得更多星星
short-of-par = 距目标分和第三颗星还差 { $short } 分
solved-with-no-hint = { $score } 分，未用提示
how-to-puzzles-1 = 清空棋盘
how-to-puzzles-1-detail = 每道谜题都有解，每章教你一个技巧。不限时间。
how-to-puzzles-2 = 大胆尝试
how-to-puzzles-2-detail = 一旦无法清空会立刻告诉你。撤销和重来都没有代价。
how-to-puzzles-3 = 赢得三颗星
how-to-puzzles-3-detail = 完成得一颗，不用提示得两颗，达到目标分（清空时的最高分）得三颗。

## results.ftl

play-again = 再玩一局
new-best = 新纪录！
coach-is-playing = 教练正在玩这一盘
hints-bar-medal = 用了提示，没有奖牌
calendar = 日历
copy-result = 复制成绩
copied = 已复制。不含剧透，可随意粘贴分享。
not-copied = 未能复制。请用鼠标或键盘再试一次。
not-played = 尚未游玩
in-progress = 进行中
past-day = 往日的棋盘不计入连续天数。
todays-day = 今天完成即可计入连续天数。
played-late = 事后补玩
with-hints = 用了提示
records = 纪录
no-records = 完成一局后，这里就会有你的纪录。
other-records = 下一页
games-caption = 局数
time-played = 游戏时长
best-score = 最高分
recent-average = 近 10 局平均
boards-cleared = 清空次数
medals-caption = 奖牌
highest-level = 最高关卡
longest-streak = 最长连续
recent-scores = 近期得分
coach-scored = 教练得了 { $score } 分
your-best = 你的纪录是 { $score }
first-try = 首次尝试：{ $score }
share-of-coach = 教练得分（{ $coach }）的 { $percent }%
shared-heading = Popfall 每日棋盘 { $date }
largest-pop = 最大消除：{ $count } 块
days = { $count } 天
medal-bronze = 铜牌
medal-silver = 银牌
medal-gold = 金牌
short-of-bronze = 距铜牌还差 { $short } 分

## review.ftl

review = 复盘
review-as-hint = 复盘（算作提示）
nothing-to-review = 这局没有可复盘的步骤。
you = 你
you-and-coach = 你 { $you } · 教练 { $coach }
with-more-study = 深入分析后：{ $score }
move-of = 第 { $number }/{ $moves } 步
play-on = 从这里继续
watch-coach = 观看教练
try-it = 自己试试
next-costly = 下一处失误
look-deeper = 深入分析
best-found = 找到的最高分
found-after-move = 这步之后找到的最高分
plot-clearing-bonus = 清空奖励
studying = 分析中
grade-unknown = 难以判断
grade-best = 找到的最佳一步
grade-fair = 还不错
grade-costly = 失误
grade-doubtful = 疑似败着
grade-losing = 败着
prospect-clearable = 可清空
prospect-impossible = 无法清空
prospect-unknown = 未知
comment-unstudied = 教练正在研究你的对局。
comment-unknown = 教练无法判断这一步是否有损失，不算失误。
comment-best = 教练没找到更好的走法。
comment-figures = 教练找到的最高分从 { $before } 降到了 { $after }。
comment-doubtful = 这一步之前还能清空。之后教练就找不到办法了。
comment-losing = 这一步之前还能清空。之后无论怎么走都会剩下方块。
why-stranded = 这一步只留下一个{ $color }方块，再也消不掉。
why-stuck = 这一步留下 { $left } 块，且无可消除。
why-trapped = 此后，打叉的 { $count } 块再也消不掉了。
why-split = 这一步把 { $size } 个{ $color }方块拆成了 { $larger } 块和 { $smaller } 块。
why-too-soon = 这一步消掉了 { $popped } 个{ $color }方块，教练会留着它们一次消除 { $size } 块。
why-smaller-pop = 教练能把 { $before } 个{ $color }方块聚在一起消除；这一步之后最多只有 { $after } 个。
color-red = 红色
color-yellow = 黄色
color-blue = 蓝色
color-green = 绿色
color-purple = 紫色
color-orange = 橙色
color-cyan = 青色
color-pink = 粉色
color-white = 白色
color-brown = 棕色

## rush.ftl

room-caption = 空间
full-in-caption = 距离填满
best-chain-caption = 最大连锁
field-full = 放不下新的一行了
pop-at-least = { $size } 块以上
chain = 连锁 ×{ $charges }
best-chain = 最大连锁 ×{ $charges }
full = 满了！
rows = { $count } 行
full-with-charge = 满了！快引爆道具
full-with-no-charge = 满了！在下一行到来前腾出空间
rows-left-with-charge = 只能再放 { $rows } 行：引爆道具吧
rows-left = 只能再放 { $rows } 行
charge-cross = 十字
charge-bomb = 炸弹
charge-nova = 新星
set-off-cross = 十字！随时可以引爆
set-off-bomb = 炸弹！随时可以引爆
set-off-nova = 新星！随时可以引爆
effect-cross = 清除所在的行和列
effect-bomb = 清除周围的方块
effect-nova = 清除同色方块，引爆所有道具

## scores.ftl

your-name = 输入你的名字
unnamed-player = 玩家
done = 完成
space = 空格
erase = 退格
name-caption = 名字
best-move = 最大消除
left-caption = 剩余
date-caption = 日期
no-scores = 还没有成绩，等你来创造第一个。
not-cleared = 未清空
cleared = 已清空
cleared-unaided = 独立清空
pick-a-row = 选择一行观看回放，点铅笔可改名或删除
rename-entry = 修改名字
remove = 删除
remove-question = 删除这条记录？
edit = 改名或删除
watch = 观看
other-table = 下一榜单
last-game = 观看上一局
same-board = 同一棋盘
play-this = 玩这一盘
export = 导出
step = 单步
no-replay = 找不到那局的回放。
other-rules = { $name }（其他规则）
placed-best = { $score }：新纪录！
placed = { $score }：排名第 { $rank }
removal = { $name } 的 { $score } 分及其回放将从前十名中永久删除。
game = 游戏 { $number }
take-backs-used = 撤销 { $count } 次
hints-used = 提示 { $count } 次

## settings.ftl

general-settings = 通用
board-settings = 棋盘
more-settings = 更多设置
fullscreen = 全屏
sound = 声音
volume = 音量
music = 音乐
theme = 主题
grid = 网格
reduced-motion = 减少动态效果
rumble = 震动
indicator = 显示能否清空（算作辅助）
controls = 操作
keyboard = 键盘
gamepad = 手柄
press-now = 请按键
pick-a-binding = 选择要更改的按键或按钮。
defaults = 恢复默认
sound-on = 声音已开
sound-off = 声音已关
awaiting-key = 请按下“{ $action }”的按键，等待则取消。
awaiting-button = 请按下“{ $action }”的按钮，等待则取消。
binding-needed = “{ $action }”需要这个键。请先为“{ $action }”另设一个。
theme-glossy = 光泽
theme-balls = 圆球
theme-contrast = 高对比度
action-up = 上
action-down = 下
action-left = 左
action-right = 右
action-next-group = 下一组
action-previous-group = 上一组
action-confirm = 消除、确认
action-take-back = 撤销
action-redo = 重做
action-restart = 重来
action-send = 追加 / 升起
action-hint = 提示
action-pause = 暂停
action-mute = 静音

## sharing.ftl

take-it-on = 接受挑战
show-file = 显示文件
game-of = { $name } 的对局
game-of-nobody = 分享的对局
score-to-beat = 要超越的分数：{ $score }
beat-friend = 你以 { $points } 分之差战胜了 { $name }！
beat-replay = 你比回放高出 { $points } 分！
tied-friend = 与 { $name } 打平
tied-replay = 与回放打平
behind-friend = { $name } 领先 { $points } 分
behind-replay = 回放领先 { $points } 分
drop-unknown = 这不是回放、棋盘或谜题包：{ $error }
drop-unusable = 无法打开：{ $error }
pack-added = “{ $name }”已加入你的谜题。
board-doubt = 关于这个棋盘：{ $detail }
not-opened = 无法打开 { $path }：{ $error }

## versus.ftl

mode-versus = 对战
mode-caption-versus = 对战
pitch-versus = 挑战朋友或电脑
two-players = 双人
against-computer = 电脑：{ $skill }
player-you = 你
player-number = 玩家 { $number }
match-wins = { $count } 胜
press-to-join = 按键加入
join-with-mouse = 用鼠标加入
join-to-go-on = 双方都有玩家后比赛继续
choose-side = 在手柄上按左或右，选择你的一方
device-gamepad = 手柄
device-keyboard = 键盘
device-mouse = 鼠标
handicap-caption = 让分
handicap-none = 无
handicap-steps = 辅助 +{ $steps }
handicap-offer = 给较弱的一方一点帮助
handicap-effect = 上升更慢，攻击更强
ready = 就绪
press-when-ready = 准备好后按 { $key }
round-caption = 回合
attacks-caption = 攻击力
round-number = 第 { $number } 回合
final-round = 决胜回合
match-point = 赛点
attack-tip = 消除 { $size } 块以上即可攻击
cancel-tip = 发动攻击，抵消头顶的方块
raise = 升起
blocks-cancelled = 抵消 { $count } 块
round-won = 获胜！
round-lost = 堆满了
round-drawn = 平局
match-won = 你赢了！
match-lost = 电脑获胜
match-won-by = 玩家 { $number } 获胜！
match-drawn = 平局
blocks-sent-caption = 送出方块
best-attack-caption = 最强攻击
largest-pop-caption = 最大消除
record-against = 与该对手 { $played } 战 { $wins } 胜
rematch = 再战
next-rival = 下一个对手
watch-match = 观看
couch-matches-caption = 双人对局
matches-won = { $played } 战 { $wins } 胜
how-to-versus-1 = 送出方块
how-to-versus-1-detail = 双方的方块完全相同。大组消除和道具会给对手送去方块，连锁送得最多。
how-to-versus-2 = 抵消攻击
how-to-versus-2-detail = 方块落下前会在场地上方等待。你的攻击会先抵消它们。
how-to-versus-3 = 先赢两回合
how-to-versus-3-detail = 先堆满的一方输。时间越久，攻击越强。“升起”会给自己的场地加一行。

## errors.ftl

cannot-read = 无法读取 { $path }：{ $cause }
cannot-write = 无法写入 { $path }：{ $cause }
cannot-write-in = 无法在 { $path } 中写入：{ $cause }
cannot-remove = 无法删除 { $path }：{ $cause }
cannot-set-aside = 无法移走已损坏的 { $path }：{ $cause }
cannot-use = 无法使用 { $path }：{ $cause }
io-not-found = 不存在
io-denied = 访问被拒绝
io-full = 磁盘已满
io-other = 系统拒绝（错误 { $code }）
replay-unplayable = 其中的步骤无法重放
foreign-file = { $kind ->
    [replay] 这不是 Popfall 的回放文件
    [score] 这不是 Popfall 的成绩文件
   *[record] 这不是 Popfall 的纪录文件
}
restored = { $kind ->
    [score] 已恢复最近完好的成绩
   *[record] 已恢复最近完好的纪录
}
not-a-file = { $path } 是文件夹、管道或设备，不是文件
too-large = { $path } 太大：上限为 { $limit }
newer-file = { $path } 来自更新版本的 Popfall，未作改动
locked-file = 另一个 Popfall 仍在占用 { $path }
open-elsewhere = 那局游戏已在另一个窗口中打开
settings-not-saved = 修正配置文件之前，设置不会保存：{ $error }
cut-short = 文件不完整
extra-bytes = 末尾有多余的字节
bad-checksum = 文件已损坏：校验和不符
bad-contents = 内容无效
broken-link = 这是指向不存在文件的链接
read-only = 它是只读的，或者不是文件
file-in-the-way = 本应是文件夹的位置上有一个文件
no-place-for-save = 所有存档位都已占用
program-failed = { $program } 运行失败
program-not-run = 无法运行 { $program }
set-aside = { $cause }；已另存为 { $name }
game-too-long = 本局已超过回放可容纳的 { $limit } 条指令，只保存到这里。得分仍然有效。
at-line = { $file } 第 { $line } 行：{ $message }
on-line = 第 { $line } 行：{ $message }
not-utf-8 = 请将文件保存为 UTF-8
not-toml = 每行应形如 `key = value` 或 `[table]`，或以 # 开头
table-twice = 上面已有这个表；请把键写在那里
key-twice = 这个键在上面已经设置过
curly-quotes = 引号必须是半角直引号，如 "this"
name-needs-quotes = 含空格或汉字的名称需要加引号：`{ $fixed }`
heading-is-comment = `{ $text }` 上方的 `{ $heading }` 是注释；请删除 #，如果该键属于上一个表，则删除那一行
unreadable-line = 无法读取 `{ $text }`：{ $reason }
key-missing = 缺少一行 `{ $key } = ...`
set-twice = { $key } 设置了两次
found-table = 一个表
found-list = 一个列表
must-be = { $key } 是 { $found }，但应为{ $wanted }
unknown-table = 未知的表 `{ $name }`；{ $hint }
unknown-table-in = [{ $table }] 中有未知的表 `{ $name }`；{ $hint }
unknown-key = 未知的键 `{ $name }`；{ $hint }
unknown-key-in = [{ $table }] 中有未知的键 `{ $name }`；{ $hint }
wanted-table = 写作 [{ $table }] 的表
wanted-milliseconds = { $least } 到 { $most } 之间的整数（毫秒）
wanted-number = { $least } 到 { $most } 之间的整数
wanted-no-dot = { $wanted }，不带小数点
wanted-switch = true 或 false
wanted-text = 带引号的文本
did-you-mean = 你是指 `{ $nearest }` 吗？
the-choices = 可选：{ $choices }
wanted-theme = { $themes }，或 themes/ 中的文件夹名
wanted-language = auto，或 de、pt-BR 这样的语言代码
belongs-under = `{ $key }` 应写在 { $tables } 之下
one-or-other = { $one } 或 { $other }
cannot-hold-settings = { $path } 无法容纳新的设置
not-a-button = 不是手柄按钮；{ $hint }
not-a-key = 不是按键；{ $hint }
unknown-modifier = 含有未知的修饰键；可选：Ctrl、Cmd、Alt、Shift
difficulty-name = 难度 `{ $name }` 的名称须为 1 到 { $most } 个普通字符
too-many-difficulties = 每个模式最多 { $most } 个难度
level-unnamed = { $table } 需要一行 `level = N` 来指明关卡
too-many-levels = { $table } 最多可修改 { $most } 个关卡
level-twice = { $table } 对第 { $level } 关修改了两次
difficulty-exists = { $path } 中已有难度 `{ $name }`
cannot-edit-difficulty = { $path } 的写法使 Popfall 无法编辑 `{ $name }`
binding-restored = { $key }：游戏需要一个可用的键，因此使用 { $given }
binding-taken = { $key }：{ $first } 已被其他操作占用
pack-empty = 这里没有 [[puzzle]]
too-many-puzzles = 每个谜题包最多 { $most } 题
puzzle-without-board = 这道谜题没有 `board`
unnamed-puzzle = 谜题 { $number }
board-empty = 这个棋盘没有方块
wanted-label = 不超过 { $most } 个普通字符
too-many-packs = 最多读取 { $most } 个谜题包，{ $path } 及之后的未被读取
packs-full = { $path } 已有 { $most } 个谜题包，不再读取更多
nothing-playable = { $file } 中的谜题都未找到解法
same-board-as = 棋盘与 `{ $name }` 相同，已跳过
not-clearable = 无法清空，已跳过
no-line-found = 未找到解法，已跳过；如果你知道解法，请给出 `moves`
par-is = 目标分是 { $par }，而不是 { $stated }
par-is-at-least = 目标分至少是 { $par }，而不是 { $stated }
par-not-found = 未找到得 { $stated } 分的解法，因此目标分是 { $par }；如果你知道解法，请给出 `moves`
moves-do-not-clear = 这些 `moves` 不能清空棋盘
bad-board = 这不是边长在 2 到 64 之间的棋盘
not-text = { $file } 不是文本文件
several-boards = { $file } 中有 { $count } 个棋盘
first-of-several = { $several }，这是第一个
no-board = 这里没有棋盘
row-after-gap = 这一行可能是新棋盘，也可能接着上一个；请删除空行，或只保留一个棋盘
too-many-rows = 棋盘有 { $rows } 行，但边长须在 2 到 64 之间
block-floats = 第 { $cell } 格的方块悬在空格上方
upside-down = { $floats }；最上面一行应写在最前
numbered-columns = 这一行可能是方块，也可能是列号；是列号请删除，是方块请在棋盘上方加一行 `{ $size }`
numbered-rows = 第一列可能是方块，也可能是行号；是行号请删除，是方块请在棋盘上方加一行 `{ $size }`
not-a-cell = `{ $text }` 不是格子：请用 1 到 10 或字母，空格用 .
ragged-row = 这一行宽 { $found }，但第 { $other } 行宽 { $expected }
ambiguous-zero = 有歧义：0 可能是空格也可能是颜色；请用 . 表示空格，或让颜色从 1 开始
colors-end-at-9 = 从 0 数起的颜色到 9 为止，但这一行有 10 或 A
eleventh-color = 这一行出现了第 11 种颜色，但最多只能有 10 种
letter-among-numbers = 这一行有 A 之后的字母，但其他颜色是数字
number-among-letters = 这一行有数字，但其他颜色是字母
size-or-row = 这一行可能是尺寸，也可能是最上一行；是尺寸请写成 `{ $below }`，是方块请在上方加一行 `{ $whole }`
not-the-size = { $mistake }；也不是下方棋盘的尺寸（{ $width }×{ $height }，{ $colors } 色）
id-is-seed = 这是只有 Tatham 的程序才能使用的随机种子；请从其 Game > Specific 复制 ID
id-length = 游戏 ID 有 { $found } 个值，但 { $width }x{ $height } 需要 { $needed } 个
id-color = 游戏 ID 含有 `{ $value }`，但颜色只能是 1 到 { $colors }
id-floats = 游戏 ID 中有方块悬在空格上方
id-start = 游戏 ID 以 `{ $text }` 开头，但应形如 `8x12c5s2:`
id-range = 游戏 ID 的 { $key } 是 { $value }，但须在 { $least } 到 { $most } 之间
save-lacks-line = 这个存档没有 { $key } 行
save-of-other-game = 这是 { $game } 的存档，不是 Same Game 的
save-lacks-moves = 这个存档缺少部分步骤
save-bad-move = `{ $text }` 不是这个棋盘上的有效步骤
save-after-move = 这是存档第 { $number } 步之后的棋盘，不含得分
png-unreadable = 不是可读取的 PNG
picture-missing = 缺失
not-png = 这是 { $format }，不是 PNG
picture-too-large = 边长超过 { $most } 像素
sound-rate = 采样率 { $rate } Hz 不在 { $least } 到 { $most } 之间
sound-channels = 有 { $channels } 个声道，应为 1 到 { $most } 个
sound-too-long = 时长超过 { $most } 秒
sound-empty = 文件为空
sound-unreadable = 文件已损坏，或不是 WAV 或 Ogg Vorbis
sound-changes = 采样率或声道中途发生变化
sound-damaged = 部分内容已损坏或缺失
