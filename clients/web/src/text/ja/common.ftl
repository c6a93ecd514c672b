ordinal = { $place }位
coins = { $coins }コイン
unfinished = 未クリア
wait-days = { $days }日{ $hours }時間
wait-hours = { $hours }時間{ $minutes }分
wait-minutes = { $minutes }分
period-week = { $year }年 第{ $week }週
unreachable = サーバーに接続できません。接続を確認して、もう一度お試しください。
share-challenge =
    { $kind ->
        [weekly] { product } ウィークリー
       *[daily] { product } デイリー
    } { $period }：{ $title }
share-run = { $stars } { $time } · { $moves }手（パー{ $par }）
streak-days = { $days }日連続
share-dare = { $time }、{ $moves }手でクリア。この記録を超えられる？
standing-absent = 不参加
racer-left = 退出
share-unfinished = { $place }. { $name }：{ $why }
share-finished = { $place }. { $name }：{ $time }、{ $moves }手
share-results = { product }の結果
share-score = { $rank }. { $name }：{ $points }点
share-scores = { product } 通算スコア（{ $races }レース終了時）
verdict-winners =
    { $count ->
        [0] クリアした人はいません
        [1] { $names }の勝ち
        [2] { $names }が同率1位
       *[other] { $count }人が同率1位
    }
commentary = 実況
cancel = キャンセル
copy = コピー
copied = コピーしました。
copy-by-hand = 選択しました。そのままコピーしてください。
difficulty = 難易度
loading = 読み込み中
back-to-home = ホームに戻る
try-again = もう一度
tag-you = あなた
tag-ghost = ゴースト
tag-bot = ボット
name = 名前
save = 保存
qr-code = リンクのQRコード
product = Decant
terms = 利用規約
privacy = プライバシー
deleted-player = 元プレイヤー
home = ホーム
racers = プレイヤー
share-message = メッセージ
share-send = 送る…
close = 閉じる
stars-of = スター{ $most }個中{ $stars }個
page-previous = 前へ
page-next = 次へ
page-number = { $page }ページ
