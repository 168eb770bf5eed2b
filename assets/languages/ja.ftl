### Japanese, translated by a language model. docs/languages.md tells how to mend it; the notes for translators are in en/.

## languages.ftl

language-name = 日本語
language = 言語
language-of-system = 自動
language-japanese = 日本語
language-chinese = 中国語
language-no-font = { $language }の表示に必要なフォント（Noto など）がないため、英語で表示します。
language-not-offered = 言語「{ $code }」がないため、システムの言語を使います。
language-misnamed = { $file } は使われません。nl.ftl のように言語コードを名前にしてください。
language-faults = { $file }、{ $fault }。{ $count }件のメッセージを無視しました。
language-syntax = { $line }行目：Fluent の書式が正しくありません
language-encoding = { $line }行目：ファイルを UTF-8 で保存してください
language-unknown-name = { $line }行目：ここでは `{ $name }` は使えません

## coach.ftl

not-known-clearable = この盤面は全消しできるかわかりません。
hint-cannot-clear = もう全消しはできないので、スコア優先のヒントです。
hint-lost = もう全消しできません。{ $count }手前ならできました。
hint-no-way-found = 全消しの手順が見つかりません。{ $count }手前にはありました。
rewind = そこへもどる
outlook-clearable = できる
outlook-impossible = できない
outlook-unknown = 不明

## common.ftl

back = もどる
select = 決定
on = オン
off = オフ
blocks = { $count }個
mode-classic = クラシック
mode-arcade = アーケード
mode-rush = ラッシュ
mode-caption-classic = クラシック
mode-caption-arcade = アーケード
mode-caption-rush = ラッシュ
difficulty-easy = かんたん
difficulty-normal = ふつう
difficulty-hard = むずかしい
difficulty-large = ビッグ
difficulty-changed = { $name }（変更）
label-daily = デイリー
label-puzzle = パズル
label-coach = コーチ

## custom.ftl

custom = カスタム
own-top-ten = 設定の組み合わせごとにトップ10があります。
more-in-config = ほかの値は設定ファイルにあります（「設定」から開けます）。
play-saves-as = プレイすると「{ $name }」として保存します。
save = 保存
save-as = 新しく保存
delete = 削除
delete-question = この難易度を削除しますか？
name-difficulty = 難易度に名前をつける
name-is-taken = その名前は使われています
dial-width = 幅
dial-height = 高さ
dial-colors = 色の数
dial-pair-points = 2個消しの得点
dial-clear-bonus = 全消しボーナス
dial-clearable-deals = 全消しできる盤面のみ
dial-levels-per-color = 色が増える間隔
dial-start-level = 開始レベル
dial-column-interval = 列の間隔
dial-row-interval = 段の間隔
dial-speedup = レベルごとの加速
dial-strays = はぐれブロックの確率
dial-level-length = レベルの長さ
dial-attack = 攻撃の強さ
dial-warning = 攻撃の予告時間
dial-rounds = 勝利に必要な本数
kept-rival = メニューで選んだ相手：{ $rival }
colors-caption = 色
column-every = 列の間隔
row-every = 段の間隔
sample-pop = { $count }個消すと{ $points }点
suggested-name = カスタム { $number }
deletion = 「{ $name }」をメニューと設定ファイルから削除します。スコアとセーブは残ります。
difficulty-not-saved = 難易度は変更されませんでした：{ $error }
file-settings = ファイル
open-config = 設定ファイルを開く
about-config = すべてのルールと設定に説明がついています。値の前の # を消すと有効になります。
open-data = データフォルダーを開く
about-data = スコア、セーブ、書き出したリプレイの保存先。自作のテーマ、サウンド、パズルもここに。

## formats.ftl

thousands-separator = ,
thousands-from = 1000
decimal-separator = .
percentage = { $percent }%
seconds = { $seconds }秒
first-weekday = 7
weekday = { $weekday ->
    [1] 月
    [2] 火
    [3] 水
    [4] 木
    [5] 金
    [6] 土
   *[7] 日
}
month-and-year = { $year }年{ $month }月
long-date = { $month }月{ $day }日（{ $weekday ->
    [1] 月
    [2] 火
    [3] 水
    [4] 木
    [5] 金
    [6] 土
   *[7] 日
}）
short-date = { $year }/{ $month }/{ $day }

## help.ftl

arcade-scoring = アーケード：スコア
rush-charges = ラッシュ：アイテム
how-to-classic-1 = グループを消す
how-to-classic-1-detail = 同じ色で2個以上つながったブロックを選ぼう。グループが大きいほど高得点。
how-to-classic-2 = 残りは落ちる
how-to-classic-2-detail = ブロックはすき間に落ち、空いた列は左につまる。新しいグループができるよ。
how-to-classic-3 = 全消しをねらう
how-to-classic-3-detail = 全部消すと大きなボーナス。困ったら手をもどすか、コーチにヒントをもらおう。
how-to-arcade-1 = 列が押し寄せる
how-to-arcade-1-detail = 次の列は左で積み上がり、押し入ってくる。「追加」ですぐに呼べるよ。
how-to-arcade-2 = 1列は空けておく
how-to-arcade-2-detail = グループを消して場所を作ろう。時間切れのとき空いた列がないとゲームオーバー。
how-to-arcade-3 = 最後まで耐える
how-to-arcade-3-detail = 最後の列のあと、空いた列ごとにボーナス。その先はもっと速く、色も増える。
how-to-arcade-scoring-1 = 色で得点がちがう
how-to-arcade-scoring-1-detail = 色ごとの点数は図のとおり。大きさとレベルで倍増するよ。
how-to-arcade-scoring-2 = クリックは減点
how-to-arcade-scoring-2-detail = 当たってもはずれても、1クリックで1点マイナス。「追加」は減点なし。
how-to-arcade-scoring-3 = はぐれブロックに注意
how-to-arcade-scoring-3-detail = 列のあとに1個だけ落ちてくることがある。空いた列をふさぐけど、最後の1列はふさがない。
how-to-rush-1 = 段がせり上がる
how-to-rush-1-detail = 1列が埋まっても平気。1段分が入らなくなると終了。「せり上げ」ですぐに1段呼べるよ。
how-to-rush-2 = アイテムを作る
how-to-rush-2-detail = 大きなグループを消すと、選んだ場所にアイテムが残る。1個でもいつでも使えるよ。
how-to-rush-3 = 連鎖をねらう
how-to-rush-3-detail = アイテムが別のアイテムに当たると連鎖して、得点が倍増。ためておこう。
how-to-rush-charges-1 = クロス
how-to-rush-charges-1-detail = 大きなグループから。たてとよこを一気に消す。
how-to-rush-charges-2 = ボム
how-to-rush-charges-2-detail = もっと大きなグループから。まわりのブロックを消す。
how-to-rush-charges-3 = ノヴァ
how-to-rush-charges-3-detail = 特大のグループから。同じ色を全部消し、ほかのアイテムもすべて発動。

## keys.ftl

key-up = 上
key-down = 下
key-left = 左
key-right = 右
key-space = Space
key-enter = Enter
key-escape = Esc
key-tab = Tab
key-backspace = Backspace
key-insert = Insert
key-delete = Delete
key-home = Home
key-end = End
key-page-up = PgUp
key-page-down = PgDn
key-ctrl = Ctrl
key-shift = Shift
pad-cross = ×ボタン
pad-circle = ○ボタン
pad-square = □ボタン
pad-triangle = △ボタン

## menu.ftl

play = プレイ
continue = つづける
new-game = はじめから
menu = メニュー
daily-board = 今日の盤面
daily-invitation = みんなで同じ盤面
game-number = ゲーム番号
top-10 = トップ10
how-to-play = あそび方
settings = 設定
quit = 終了
config-broken = 設定ファイルにエラーがあるため、使われていない設定があります
leave-question = 新しく始めますか？
leave-detail = 新しいゲームで最初の一手を指すと、プレイ中のゲームはなくなります。
cancel = キャンセル
number-detail = 番号と難易度が同じなら、いつも同じゲームになります。
dealing = 全消しできる盤面をさがしています
waiting-for-disk = ディスクを待っています
best = ベスト { $score }
streak = { $days }日連続
score-so-far = スコア { $score }
pitch-classic = じっくり全消し
pitch-arcade = 列を食い止めろ
pitch-rush = 連鎖で爆破しろ

## notices.ftl

not-saved = 保存できませんでしたが、プレイは続けられます：{ $error }
caught-up = すべて保存されました。
not-read = 読み込めませんでした：{ $error }
exported = リプレイを保存しました：{ $path }
pack-problem = 自作パズル：{ $problem }
config-warning = config.toml の { $warning }
config-not-used = 設定ファイルにエラーがあるため、使われていない設定があります：{ $error }
score-recovered = 前回のスコア { $score } は「{ $name }」の名前でトップ10に入りました。
no-such-theme = テーマ「{ $theme }」がないため、標準のテーマを表示します。
theme-incomplete = 「{ $theme }」の一部は標準の絵で代用します。{ $faults }
not-resumed-gone = そのゲームはもうありません。
not-resumed-open-elsewhere = そのゲームは別の Popfall ウィンドウで開いています。そちらで中断すると、ここで続けられます。

## play.ftl

score-caption = スコア
blocks-left = 残り
to-beat = 目標スコア
your-best-caption = 自己ベスト
time-caption = タイム
game-caption = ゲーム番号
from-file = ファイルから
level-caption = レベル
columns-caption = 列
next-column = 次の列まで
send = 追加
level-ends = レベル終了まで
clearable = 全消しは？
thinking = 考え中
coach = コーチ
pop = 消す
skip = スキップ
paused = ポーズ
get-ready = よーい
level-complete = レベルクリア！
empty-column-bonus = 空き列ボーナス
clear-level-bonus = 全消しボーナス
large-pop = いいね！
huge-pop = すごい！
new-color = 新しい色！
level = レベル { $number }
game-won = クリア！
game-over = ゲームオーバー
no-room = 空きがない！時間切れの前に1列空けよう
room-left = 空きはあと{ $columns }列
ended-cleared = 全消し：+{ $bonus }
ended-stuck = 残り{ $count }個、消せるグループなし
ended-no-column = 空いた列がないまま時間切れ
tip-pop = 同じ色が2個以上つながったグループをクリック
tip-pop-by-key = 同じ色が2個以上つながった所を選んで { $key }
tip-clear-all = 全部消すと+1,000点。目標に届けば星3つ
tip-think-big = 大きなグループほど高得点。1色をためよう
tip-no-points = +0：2個では得点なし。でもほかをつなげられる
tip-take-back = やり直したい？右クリックで一手もどせる
tip-take-back-by-key = やり直したい？{ $key } で一手もどせる
tip-hint = 全消しをめざそう。「ヒント」でコーチに聞ける
tip-hint-by-key = 全消しをめざそう。{ $key } でコーチのヒント
tip-keep-room = 列はどんどん来る。いつも1列は空けておこう
tip-earn = 大きなグループを消すと、選んだ場所にアイテムが残る
tip-jump = 段がせり上がる。いっぱいにならないように
tip-jump-by-key = { $key } でいちばん大きなグループへ
tip-chain = アイテムをアイテムに当てると得点が倍増
tip-full-column = 列が埋まっても平気。ブロックは一番低い列に落ちるよ
tip-send = 消せない？右クリックですぐ次の列を追加
tip-send-by-key = 消せない？{ $key } ですぐ次の列を追加

## puzzle-names.ftl

chapter-fall = 自由落下
lesson-fall = グループを消すと、上のブロックが落ちて新しい仲間に出会う。
puzzle-fall-1 = はじめの一歩
puzzle-fall-2 = パッチワーク
puzzle-fall-3 = 三つの塔
puzzle-fall-4 = 落とし穴
puzzle-fall-5 = どんぐり
puzzle-fall-6 = ジャンプ台
puzzle-fall-7 = ガラスの鐘
puzzle-fall-8 = ろうそく
puzzle-fall-9 = 上り坂
puzzle-fall-10 = トーテム
puzzle-fall-11 = 地すべり
puzzle-fall-12 = ハチの巣
chapter-close = すき間をつめて
lesson-close = 列を空にするとすき間がつまり、両側のブロックがつながる。
puzzle-close-1 = 本立て
puzzle-close-2 = サンドイッチ
puzzle-close-3 = ファスナー
puzzle-close-4 = あくしゅ
puzzle-close-5 = モグラ塚
puzzle-close-6 = ハンモック
puzzle-close-7 = 引き戸
puzzle-close-8 = ゴール
puzzle-close-9 = テント
puzzle-close-10 = じゃばら
puzzle-close-11 = 二段ベッド
puzzle-close-12 = おしくら
chapter-picture = 絵本
lesson-picture = ごほうびの時間。ながめてから消そう。
puzzle-picture-1 = おうち
puzzle-picture-2 = ハート
puzzle-picture-3 = きのこ
puzzle-picture-4 = いちご
puzzle-picture-5 = おばけ
puzzle-picture-6 = ねこ
puzzle-picture-7 = 雪だるま
puzzle-picture-8 = ヨット
puzzle-picture-9 = ケーキ
puzzle-picture-10 = ロケット
puzzle-picture-11 = お花
puzzle-picture-12 = あひる
chapter-order = お先にどうぞ
lesson-order = 順番が大事。今はだめな手も、一手あとなら正解かも。
puzzle-order-1 = まだまだ
puzzle-order-2 = 行列
puzzle-order-3 = 合流
puzzle-order-4 = 玄関
puzzle-order-5 = ランタン
puzzle-order-6 = ドミノ
puzzle-order-7 = 机の脚
puzzle-order-8 = 馬とび
puzzle-order-9 = かまくら
puzzle-order-10 = からくり
puzzle-order-11 = 干し草
puzzle-order-12 = パレード
chapter-strand = ひとりぼっち
lesson-strand = 同じ色を1個だけ残さないこと。もう消せなくなる。
puzzle-strand-1 = 漂流者
puzzle-strand-2 = めがね橋
puzzle-strand-3 = おくれた子
puzzle-strand-4 = 最終バス
puzzle-strand-5 = 牛乳びん
puzzle-strand-6 = 片方の靴下
puzzle-strand-7 = 救命ボート
puzzle-strand-8 = 生け垣迷路
puzzle-strand-9 = とんがり屋根
puzzle-strand-10 = 迷子の羊
puzzle-strand-11 = しんがり
puzzle-strand-12 = はね橋
chapter-wait = がまん
lesson-wait = いちばん大きなグループが全体を支えている。あとに残そう。
puzzle-wait-1 = ちょっと待って
puzzle-wait-2 = ゆりかご
puzzle-wait-3 = 足場
puzzle-wait-4 = 煮込み鍋
puzzle-wait-5 = かなめ石
puzzle-wait-6 = へそくり
puzzle-wait-7 = 見張り台
puzzle-wait-8 = とろ火
puzzle-wait-9 = カメ
puzzle-wait-10 = 深い谷
puzzle-wait-11 = 音さ
puzzle-wait-12 = 氷河
chapter-save = 貯金箱
lesson-save = 1色を全部つながるまでためて、一気に消そう。
puzzle-save-1 = おこづかい
puzzle-save-2 = そなえ
puzzle-save-3 = 雪玉
puzzle-save-4 = たくわえ
puzzle-save-5 = 収穫
puzzle-save-6 = 金鉱
puzzle-save-7 = 宝箱
puzzle-save-8 = カササギ
puzzle-save-9 = はちみつ
puzzle-save-10 = 貯水池
puzzle-save-11 = 利息
puzzle-save-12 = 大当たり
chapter-meet = はなればなれ
lesson-meet = 両はしに2個だけの色がある。出会わせてあげよう。
puzzle-meet-1 = 文通
puzzle-meet-2 = 二つの塔
puzzle-meet-3 = 遠距離
puzzle-meet-4 = バルコニー
puzzle-meet-5 = 待ち合わせ
puzzle-meet-6 = 線路
puzzle-meet-7 = お堀
puzzle-meet-8 = 渡し船
puzzle-meet-9 = のろし
puzzle-meet-10 = 山のふもと
puzzle-meet-11 = 城壁
puzzle-meet-12 = 丘をこえて
chapter-break = 分かれ道
lesson-break = いちばん大きなグループは一度に消さない。下を消して分けよう。
puzzle-break-1 = ひび
puzzle-break-2 = ふたまた
puzzle-break-3 = 断層
puzzle-break-4 = なだれ
puzzle-break-5 = くるみ割り
puzzle-break-6 = てい鉄
puzzle-break-7 = 水道橋
puzzle-break-8 = ジグソー
puzzle-break-9 = 地ひびき
puzzle-break-10 = 砕氷船
puzzle-break-11 = 遺跡
puzzle-break-12 = 峡谷
chapter-key = 入口はひとつ
lesson-key = 正しい初手はひとつだけ。消す前に見つけよう。
puzzle-key-1 = 地下室
puzzle-key-2 = 郵便受け
puzzle-key-3 = ピラミッド
puzzle-key-4 = 南京錠
puzzle-key-5 = 裏階段
puzzle-key-6 = 非常口
puzzle-key-7 = 火山
puzzle-key-8 = 巣穴
puzzle-key-9 = とりで
puzzle-key-10 = 合言葉
puzzle-key-11 = 大金庫
puzzle-key-12 = 天文台
chapter-master = 達人
lesson-master = 全消しはまだ半分。目標に届く手順はうまく隠されている。
puzzle-master-1 = つづら折り
puzzle-master-2 = 迷宮
puzzle-master-3 = 捨て駒
puzzle-master-4 = 闘技場
puzzle-master-5 = オベリスク
puzzle-master-6 = モザイク
puzzle-master-7 = 要塞
puzzle-master-8 = 大聖堂
puzzle-master-9 = ジッグラト
puzzle-master-10 = つづれ織り
puzzle-master-11 = 十字砲火
puzzle-master-12 = 頂上

## puzzles.ftl

puzzles = パズル
puzzles-pitch = 小さな盤面を全消ししよう
map = マップ
par-caption = 目標
stars-caption = スター
puzzles-cleared = クリア
at-par = 目標達成
next-puzzle = 次のパズル
try-again = もう一度
chapter = チャプター
all-stars = スターをすべて獲得
puzzle-lost = もう全消しできません。手をもどすか、やり直そう。
puzzle-stranded = その色が1個だけ残りました。手をもどすか、やり直そう。
puzzle-hinted = ヒントを使ったので、今回はスター1つ。
reading-packs = 自作パズルを確認しています
stars-of = スター { $earned }/{ $all }
start-here = はじめてならここから
puzzle-title = { $chapter } { $number }：{ $name }
to-unlock = 「{ $before }」をあと{ $more }問クリアすると開きます。
chapter-opened = 新しいチャプターが開きました：{ $name }
solved-above-par = 目標超え！
solved-at-par = パーフェクト！
solved = クリア！
solved-with-hint = ヒントなしでクリアするとスターが増える
short-of-par = 目標と3つ目のスターまであと{ $short }点
solved-with-no-hint = ヒントなしで{ $score }点
how-to-puzzles-1 = 全消しをねらう
how-to-puzzles-1-detail = どのパズルも全消しできる。チャプターごとにコツを1つ学べるよ。時間制限なし。
how-to-puzzles-2 = いろいろ試す
how-to-puzzles-2-detail = 全消しできなくなったらすぐ教えるよ。手をもどすのも、やり直すのも自由。
how-to-puzzles-3 = スターを3つ集める
how-to-puzzles-3-detail = クリアで1つ、ヒントなしで2つ、目標達成で3つ。目標は全消しで出せる最高点だよ。

## results.ftl

play-again = もう一度
new-best = ベスト更新！
coach-is-playing = コーチがこの盤面をプレイ中
hints-bar-medal = ヒントを使うとメダルなし
calendar = カレンダー
copy-result = 結果をコピー
copied = コピーしました。ネタバレなしなので、どこにでも貼れます。
not-copied = コピーできませんでした。マウスかキーボードでもう一度お試しください。
not-played = 未プレイ
in-progress = プレイ中
past-day = 過去の盤面は連続記録に入りません。
todays-day = 今日中に終えると連続記録に入ります。
played-late = 後日プレイ
with-hints = ヒントあり
records = 記録
no-records = ゲームを終えると、ここに記録が残ります。
other-records = 次のページ
games-caption = プレイ回数
time-played = プレイ時間
best-score = ベストスコア
recent-average = 最近10回の平均
boards-cleared = 全消し回数
medals-caption = メダル
highest-level = 最高レベル
longest-streak = 最長連続記録
recent-scores = 最近のスコア
coach-scored = コーチのスコアは { $score }
your-best = 自己ベストは { $score }
first-try = 1回目：{ $score }
share-of-coach = コーチ（{ $coach }）の{ $percent }%
shared-heading = Popfall デイリー { $date }
largest-pop = 最大消し：{ $count }個
days = { $count }日
medal-bronze = 銅メダル
medal-silver = 銀メダル
medal-gold = 金メダル
short-of-bronze = 銅メダルまであと { $short }

## review.ftl

review = ふり返り
review-as-hint = ふり返り（ヒント扱い）
nothing-to-review = このゲームにはふり返る手がありません。
you = あなた
you-and-coach = あなた { $you } · コーチ { $coach }
with-more-study = さらに分析すると { $score }
move-of = { $number }手目／全{ $moves }手
play-on = ここから再開
watch-coach = コーチのお手本
try-it = 自分でやってみる
next-costly = 次の悪手
look-deeper = 深く調べる
best-found = 見つかった最高スコア
found-after-move = この手のあとに見つかった最高スコア
plot-clearing-bonus = 全消しボーナス
studying = 検討中
grade-unknown = 判断できません
grade-best = 見つかった中で最善
grade-fair = まずまずの手
grade-costly = 悪手
grade-doubtful = おそらく敗着
grade-losing = 敗着
prospect-clearable = 全消し可
prospect-impossible = 全消し不可
prospect-unknown = 不明
comment-unstudied = コーチがゲームを検討しています。
comment-unknown = この手で損をしたかどうか、コーチには分かりません。ミスには数えません。
comment-best = これより良い手は見つかりません。
comment-figures = コーチが見つけた最高スコアは { $before } から { $after } に下がります。
comment-doubtful = この手の前なら全消しできました。そのあとは手順が見つかりません。
comment-losing = この手の前なら全消しできました。そのあとはどう進めても残ります。
why-stranded = { $color }が1個だけ残り、もう消せません。
why-stuck = { $left }個が残り、消せるグループがなくなりました。
why-trapped = このあと、×印の{ $count }個はもう消せません。
why-split = { $color }{ $size }個のグループが{ $larger }個と{ $smaller }個に分かれました。
why-too-soon = コーチなら{ $size }個消しのために残す{ $color }を、{ $popped }個消してしまいました。
why-smaller-pop = コーチは{ $color }を{ $before }個まとめて消しますが、この手のあとは最大{ $after }個です。
color-red = 赤
color-yellow = 黄色
color-blue = 青
color-green = 緑
color-purple = 紫
color-orange = オレンジ
color-cyan = 水色
color-pink = ピンク
color-white = 白
color-brown = 茶色

## rush.ftl

room-caption = 空き
full-in-caption = 満杯まで
best-chain-caption = 最大連鎖
field-full = 次の段が入りません
pop-at-least = { $size }個以上
chain = { $charges }連鎖
best-chain = 最大{ $charges }連鎖
full = 満杯！
rows = { $count }段
full-with-charge = 満杯！今すぐアイテムを使おう
full-with-no-charge = 満杯！次の段が来る前に場所を空けよう
rows-left-with-charge = あと{ $rows }段しか入らない。アイテムを使おう
rows-left = あと{ $rows }段しか入らない
charge-cross = クロス
charge-bomb = ボム
charge-nova = ノヴァ
set-off-cross = クロス！いつでも使える
set-off-bomb = ボム！いつでも使える
set-off-nova = ノヴァ！いつでも使える
effect-cross = たてとよこを一気に消す
effect-bomb = まわりのブロックを消す
effect-nova = 同じ色を消し、全アイテムを発動

## scores.ftl

your-name = 名前を入力
unnamed-player = プレイヤー
done = 完了
space = スペース
erase = 1字消す
name-caption = 名前
best-move = 最大消し
left-caption = 残り
date-caption = 日付
no-scores = まだスコアがありません。一番乗りをめざそう。
not-cleared = 全消しならず
cleared = 全消し
cleared-unaided = 自力で全消し
pick-a-row = 行を選ぶとリプレイ、えんぴつで名前の変更や削除
rename-entry = 名前を変更
remove = 削除
remove-question = この記録を削除しますか？
edit = 変更・削除
watch = 見る
other-table = 次の表
last-game = 前回のゲームを見る
same-board = 同じ盤面
play-this = この盤面で遊ぶ
export = 書き出す
step = コマ送り
no-replay = そのゲームのリプレイはありません。
other-rules = { $name }（別ルール）
placed-best = { $score }：ベスト更新！
placed = { $score }：トップ10の{ $rank }位
removal = { $name } の { $score } 点をリプレイごとトップ10から削除します。元にはもどせません。
game = ゲーム { $number }
take-backs-used = もどし{ $count }回
hints-used = ヒント{ $count }回

## settings.ftl

general-settings = 全般
board-settings = 盤面
more-settings = ほかの設定
fullscreen = フルスクリーン
sound = サウンド
volume = 音量
music = 音楽
theme = テーマ
grid = グリッド
reduced-motion = 動きを減らす
rumble = 振動
indicator = 全消しできるかを表示（補助あつかい）
controls = 操作
keyboard = キーボード
gamepad = パッド
press-now = 入力待ち
pick-a-binding = 変更するキーやボタンを選んでください。
defaults = 初期設定にもどす
sound-on = サウンド オン
sound-off = サウンド オフ
awaiting-key = 「{ $action }」のキーを押してください。待つとキャンセルします。
awaiting-button = 「{ $action }」のボタンを押してください。待つとキャンセルします。
binding-needed = それは「{ $action }」に必要です。先に「{ $action }」を別のものに変えてください。
theme-glossy = つやつや
theme-balls = ボール
theme-contrast = ハイコントラスト
action-up = 上
action-down = 下
action-left = 左
action-right = 右
action-next-group = 次のグループ
action-previous-group = 前のグループ
action-confirm = 消す・決定
action-take-back = 一手もどす
action-redo = 一手すすむ
action-restart = やり直す
action-send = 追加 / せり上げ
action-hint = ヒント
action-pause = ポーズ
action-mute = ミュート

## sharing.ftl

take-it-on = 挑戦する
show-file = ファイルを表示
game-of = { $name } のゲーム
game-of-nobody = 共有されたゲーム
score-to-beat = 目標スコア：{ $score }
beat-friend = { $name } に{ $points }点差で勝利！
beat-replay = リプレイに{ $points }点差で勝利！
tied-friend = { $name } と同点
tied-replay = リプレイと同点
behind-friend = { $name } が{ $points }点リード
behind-replay = リプレイが{ $points }点リード
drop-unknown = リプレイ、盤面、パズルパックのどれでもありません：{ $error }
drop-unusable = 開けませんでした：{ $error }
pack-added = 「{ $name }」をパズルに追加しました。
board-doubt = この盤面について：{ $detail }
not-opened = { $path } を開けませんでした：{ $error }

## versus.ftl

mode-versus = 対戦
mode-caption-versus = 対戦
pitch-versus = 友だちや CPU と勝負
two-players = 2人対戦
against-computer = CPU：{ $skill }
player-you = あなた
player-number = プレイヤー{ $number }
match-wins = { $count }勝
press-to-join = ボタンを押して参加
join-with-mouse = マウスで参加
join-to-go-on = 2人そろうと試合を再開します
choose-side = ゲームパッドの左か右を押して、自分の側を選びます
device-gamepad = パッド
device-keyboard = キーボード
device-mouse = マウス
handicap-caption = ハンデ
handicap-none = なし
handicap-steps = サポート +{ $steps }
handicap-offer = 苦手な人をサポート
handicap-effect = 段がおそく、攻撃が強くなる
ready = 準備OK
press-when-ready = 準備ができたら { $key }
round-caption = ラウンド
attacks-caption = 攻撃力
round-number = ラウンド { $number }
final-round = 最終ラウンド
match-point = マッチポイント
attack-tip = { $size }個以上消すと相手に送れる
cancel-tip = 攻撃して頭上のブロックを相殺しよう
raise = せり上げ
blocks-cancelled = { $count }個 相殺
round-won = 勝ち！
round-lost = 負け
round-drawn = 引き分け
match-won = あなたの勝ち！
match-lost = CPU の勝ち
match-won-by = プレイヤー{ $number }の勝ち！
match-drawn = 引き分け
blocks-sent-caption = 送った数
best-attack-caption = 最大攻撃
largest-pop-caption = 最大消し
record-against = この相手とは{ $played }戦{ $wins }勝
rematch = 再戦
next-rival = 次の相手
watch-match = 見る
couch-matches-caption = 2人対戦の回数
matches-won = { $played }戦{ $wins }勝
how-to-versus-1 = ブロックを送る
how-to-versus-1-detail = どちらにも同じ段が来る。大きく消すかアイテムで相手にブロックを送ろう。連鎖がいちばん強い。
how-to-versus-2 = 相殺する
how-to-versus-2-detail = ブロックは落ちる前に頭上で待つ。こちらの攻撃はまずそれを相殺するよ。
how-to-versus-3 = 2本先取
how-to-versus-3-detail = 先に埋まると負け。攻撃はだんだん強くなる。「せり上げ」は自分の側に1段足す。

## errors.ftl

cannot-read = { $path } を読めません：{ $cause }
cannot-write = { $path } に書き込めません：{ $cause }
cannot-write-in = { $path } の中に書き込めません：{ $cause }
cannot-remove = { $path } を削除できません：{ $cause }
cannot-set-aside = 壊れた { $path } を退避できません：{ $cause }
cannot-use = { $path } を使えません：{ $cause }
io-not-found = 見つかりません
io-denied = アクセスが拒否されました
io-full = ディスクがいっぱいです
io-other = システムに拒否されました（エラー { $code }）
replay-unplayable = 手順を再生できません
foreign-file = { $kind ->
    [replay] Popfall のリプレイファイルではありません
    [score] Popfall のスコアファイルではありません
   *[record] Popfall の記録ファイルではありません
}
restored = { $kind ->
    [score] 最後の正常なスコアを復元しました
   *[record] 最後の正常な記録を復元しました
}
not-a-file = { $path } はファイルではなく、フォルダー、パイプ、またはデバイスです
too-large = { $path } は大きすぎます（上限 { $limit }）
newer-file = { $path } は新しいバージョンの Popfall のものなので、そのままにします
locked-file = 別の Popfall が { $path } を使用中です
open-elsewhere = そのゲームは別のウィンドウで開いています
settings-not-saved = 設定ファイルを直すまで設定は保存されません：{ $error }
cut-short = 途中で切れています
extra-bytes = 末尾に余分なデータがあります
bad-checksum = 壊れています（チェックサムが一致しません）
bad-contents = 内容が正しくありません
broken-link = 存在しないファイルへのリンクです
read-only = 読み取り専用か、ファイルではありません
file-in-the-way = フォルダーがあるべき場所にファイルがあります
no-place-for-save = セーブの空きがありません
program-failed = { $program } が失敗しました
program-not-run = { $program } を起動できません
set-aside = { $cause }。{ $name } として退避しました
game-too-long = リプレイの上限（{ $limit }操作）を超えたため、ここまでしか保存されません。スコアは有効です。
at-line = { $file } の{ $line }行目：{ $message }
on-line = { $line }行目：{ $message }
not-utf-8 = ファイルを UTF-8 で保存してください
not-toml = 行は `key = value` か `[table]` の形にするか、# で始めてください
table-twice = このテーブルは上にすでにあります。キーはそちらに書いてください
key-twice = このキーは上ですでに設定されています
curly-quotes = 引用符は "this" のように半角で書いてください
name-needs-quotes = 空白や日本語を含む名前には引用符が必要です：`{ $fixed }`
heading-is-comment = `{ $text }` の上の `{ $heading }` はコメントです。# を削除するか、上のテーブルのキーならその行を削除してください
unreadable-line = `{ $text }` を読めません：{ $reason }
key-missing = `{ $key } = ...` の行がありません
set-twice = { $key } が2回設定されています
found-table = テーブル
found-list = リスト
must-be = { $key } が { $found } になっています。正しくは{ $wanted }です
unknown-table = `{ $name }` というテーブルはありません。{ $hint }
unknown-table-in = [{ $table }] に `{ $name }` というテーブルはありません。{ $hint }
unknown-key = `{ $name }` というキーはありません。{ $hint }
unknown-key-in = [{ $table }] に `{ $name }` というキーはありません。{ $hint }
wanted-table = テーブル [{ $table }]
wanted-milliseconds = { $least }から{ $most }までの整数（ミリ秒）
wanted-number = { $least }から{ $most }までの整数
wanted-no-dot = { $wanted }（ピリオドなし）
wanted-switch = true か false
wanted-text = 引用符で囲んだ文字列
did-you-mean = `{ $nearest }` のことですか？
the-choices = 使えるのは { $choices } です
wanted-theme = { $themes }、または themes/ 内のフォルダー名
wanted-language = auto、または de や pt-BR などの言語コード
belongs-under = `{ $key }` は { $tables } の下に書いてください
one-or-other = { $one } か { $other }
cannot-hold-settings = { $path } に新しい設定を書き込めません
not-a-button = はパッドのボタンではありません。{ $hint }
not-a-key = はキーの名前ではありません。{ $hint }
unknown-modifier = の修飾キーが不明です。使えるのは Ctrl, Cmd, Alt, Shift です
difficulty-name = 難易度 `{ $name }` の名前は通常の文字で1から{ $most }文字にしてください
too-many-difficulties = 難易度は1つのモードに{ $most }個までです
level-unnamed = { $table } にはレベルを示す `level = N` の行が必要です
too-many-levels = { $table } で変更できるレベルは{ $most }個までです
level-twice = { $table } でレベル{ $level }が2回変更されています
difficulty-exists = { $path } には難易度 `{ $name }` がすでにあります
cannot-edit-difficulty = { $path } の書き方では Popfall が `{ $name }` を編集できません
binding-restored = { $key }：使える割り当てが必要なため、{ $given } を使います
binding-taken = { $key }：{ $first } は別の操作に使われています
pack-empty = [[puzzle]] がありません
too-many-puzzles = パズルは1つのパックに{ $most }問までです
puzzle-without-board = このパズルには `board` がありません
unnamed-puzzle = パズル { $number }
board-empty = この盤面にはブロックがありません
wanted-label = 通常の文字で{ $most }文字以内
too-many-packs = 読み込むパックは{ $most }個までなので、{ $path } 以降は読み込みません
packs-full = { $path } にはすでに{ $most }個のパックがあり、これ以上は読み込めません
nothing-playable = { $file } のどのパズルも解き方が見つかりません
same-board-as = `{ $name }` と同じ盤面なので除外します
not-clearable = 全消しできないので除外します
no-line-found = 解き方が見つからないので除外します。解けるなら `moves` を指定してください
par-is = 目標は{ $stated }ではなく{ $par }です
par-is-at-least = 目標は{ $stated }ではなく{ $par }以上です
par-not-found = { $stated }点の解き方が見つからないので、目標は{ $par }です。解けるなら `moves` を指定してください
moves-do-not-clear = この `moves` では盤面を消しきれません
bad-board = 一辺が2から64の盤面ではありません
not-text = { $file } はテキストファイルではありません
several-boards = { $file } には盤面が{ $count }個あります
first-of-several = { $several }。これは最初の盤面です
no-board = 盤面がありません
row-after-gap = この段が新しい盤面か上の続きかわかりません。空行を削除するか、盤面を1つにしてください
too-many-rows = 盤面が{ $rows }段ありますが、一辺は2から64までです
block-floats = { $cell }番目のマスのブロックが宙に浮いています
upside-down = { $floats }。いちばん上の段から書いてください
numbered-columns = この段がブロックか列番号かわかりません。番号なら削除し、ブロックなら盤面の上に `{ $size }` の行を入れてください
numbered-rows = 最初の列がブロックか行番号かわかりません。番号なら削除し、ブロックなら盤面の上に `{ $size }` の行を入れてください
not-a-cell = `{ $text }` はマスとして読めません。1から10か英字、空きは . を使ってください
ragged-row = この段の幅は{ $found }ですが、{ $other }行目の幅は{ $expected }です
ambiguous-zero = 0 が空きか色かわかりません。空きを . で書くか、色を1から数えてください
colors-end-at-9 = 0から数える色は9までですが、この段に 10 か A があります
eleventh-color = この段で11色目が出てきますが、色は10色までです
letter-among-numbers = この段に A より後の英字がありますが、ほかの色は数字です
number-among-letters = この段に数字がありますが、ほかの色は英字です
size-or-row = この行がサイズかいちばん上の段かわかりません。サイズなら `{ $below }` と書き、段なら上に `{ $whole }` の行を入れてください
not-the-size = { $mistake }。下の盤面のサイズ（{ $width }×{ $height }、{ $colors }色）とも合いません
id-is-seed = これは Tatham のプログラム専用の乱数シードです。Game > Specific から ID をコピーしてください
id-length = ゲーム ID の値は{ $found }個ですが、{ $width }x{ $height } には{ $needed }個必要です
id-color = ゲーム ID に `{ $value }` がありますが、色は1から{ $colors }までです
id-floats = ゲーム ID の中でブロックが宙に浮いています
id-start = ゲーム ID が `{ $text }` で始まっていますが、正しくは `8x12c5s2:` の形です
id-range = ゲーム ID の { $key } が{ $value }ですが、{ $least }から{ $most }までにしてください
save-lacks-line = このセーブには { $key } の行がありません
save-of-other-game = これは Same Game ではなく { $game } のセーブです
save-lacks-moves = このセーブには一部の手がありません
save-bad-move = `{ $text }` はこの盤面では指せません
save-after-move = セーブの{ $number }手目のあとの盤面です。スコアは引き継ぎません
png-unreadable = PNG として読めません
picture-missing = ありません
not-png = PNG ではなく { $format } です
picture-too-large = 一辺が{ $most }ピクセルを超えています
sound-rate = サンプルレート { $rate } Hz が{ $least }から{ $most }の範囲外です
sound-channels = { $channels }チャンネルありますが、1から{ $most }までです
sound-too-long = { $most }秒を超えています
sound-empty = 中身が空です
sound-unreadable = 壊れているか、WAV でも Ogg Vorbis でもありません
sound-changes = 途中でサンプルレートかチャンネル数が変わります
sound-damaged = 一部が壊れているか欠けています
