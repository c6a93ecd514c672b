score-solved = クリア
score-under-par = アンダーパー
score-over-par = オーバーパー
score-combo = コンボ
score-speed = スピード
score-no-undo = 戻しなし
score-no-restart = やり直しなし
score = スコア
raced-at = { $moment }のレース
copy-as-text = テキストでコピー
verdict-absent = 不参加でした
verdict-you-tied = 同着で1位！
verdict-you-won = あなたの勝ち！
verdict-joint-place = 同率{ $place }でした
verdict-place = { $place }でした
unfinished-order = 未クリアの人は、進み具合で順位が決まります。
race-solved-in = { $time }、{ $moves }手でクリア（パー{ $par }）
joint-place = 同率{ $place }
results = 結果
set-up-another = 次のレースを設定
to-lobby = ロビーへ
new-opponents = 別の相手と対戦
reward-provisional = 暫定レート { $after }（{ $signed }）
reward-rating = レート { $after }（{ $signed }）
reward-gain = +{ $amount }
reward-power-up = { $name } +{ $count }
reward-xp = +{ $xp } XP
reward-streak = { $days }日連続：+{ $coins }コイン
reward-first-try = 一発クリア！
reward-badge = 新しいバッジ：{ $badge }
rewards = 報酬
reward-unlocked = 解放：{ $names }
history-empty = このルームで終了したレースはまだないか、保存期間が過ぎています。
history-races = { $races }レース終了時
history-scoring = 上回った相手1人につき1点、クリアで1点です。
win-count = { $wins }勝
history-list = レース
history-race = 第{ $number }レース：{ $verdict }
again-archive = このパズルの日は終わったため、再挑戦は順位と連続記録の対象外です。
with-hint = ヒント使用
out-of-moves-advice = 戻しても手数は回復しません。先を読んで進めましょう。
left-early = 途中で退出しました。
time-up = 時間切れ
time-up-advice = タイマーを戻して、もう一度挑戦しましょう。
solved-against-clock = { $time }（パー{ $parTime }）、{ $moves }手（パー{ $par }）
solved-in = { $time }、{ $moves }手（パー{ $par }）
verdict-solved = クリア！
verdict-ghost =
    { $winner ->
        [you] ゴーストに勝利！
        [neither] ゴーストと同着！
       *[ghost] ゴーストの勝ち
    }
rank-of =
    { $kind ->
        [weekly] 「最速」ランキングで{ $total }人中{ $place }です
       *[daily] { $total }人中{ $place }です
    }
new-best = 自己ベスト更新！
this-challenge = このチャレンジ
unranked =
    { $why ->
        [archive] 過去のパズルはランキング対象外です。
        [gave_up] このパズルのランキングを辞退しています。
        [seen] 以前に見たパズルのため、順位はつきません。
        [held] 人のプレイとしては速すぎるため、確認後にランキングに反映されます。
       *[other] このプレイはランキング対象外です。
    }
earn-to-go-on = スターを集めて先へ進もう
next-level = 次のレベル
last-level-done = これが最後のレベルでした
standings = 順位表
wants-rematch = 再戦希望
watch-replay = リプレイを見る
running-score = 通算スコア
