archive = アーカイブ
todays-challenge = 今日のチャレンジ
archive-about = 過去のパズルはXPとコインが半分で、順位や連続記録の対象外です。
archive-list = 過去のパズル
unsolved = 未クリア
time-limit = 制限時間
par-moves = パー手数
par-time = パータイム
your-best = 自己ベスト
your-rank = あなたの順位
average = 平均
share = シェア
more = その他
leaderboard = ランキング
solvers-led-by = { $solvers }人がクリア。トップは
no-solvers = まだ誰もいません
watch-best = 自己ベストを見る
see-solution = 解答を見る
archive-span = 過去7日間
last-week = 先週
last-week-about = 最終順位と獲得した報酬
this-week = 今週
offer-closed = もうプレイできません。
offer-gave-up = ランキングを辞退したため、クリアしても順位・XP・コインは得られません。
offer = クリアで{ $xp } XPと{ $coins }コインを獲得できます。
offer-archive = クリアで{ $xp } XPと{ $coins }コインを獲得できます。当日の半分で、順位はつきません。
clock-running = タイマーが動いています。
clock-starts = 盤面が表示されると計測が始まります。
continue = 続ける
play-again = もう一度
start = スタート
streak-start = 連続記録を始めよう
streak-progress = 次の目標までの日数
streak-unpaid = 今日の分をクリアすると日数は増えますが、報酬はありません。
streak-offer =
    { $day ->
        [tomorrow] 明日もクリアすると、さらに{ $coins }コイン。
       *[today] 今日の分をクリアすると、さらに{ $coins }コイン。
    }
milestone-badge = 次の目標：{ $days }日連続で{ $coins }コインと「{ $badge }」バッジ。
milestone = 次の目標：{ $days }日連続で{ $coins }コイン。
give-up-title = このチャレンジは開催中です
give-up-about =
    { $what ->
        [solution] 今すぐ解答を見るには、ランキングを辞退してください。
        [review] 今すぐ分析やほかの人のプレイを見るには、ランキングを辞退してください。
       *[runs] 今すぐほかの人のプレイを見るには、ランキングを辞退してください。
    }終了後なら辞退せずに見られます。
give-up-ranking = ランキングを辞退
give-up-question = ランキングを辞退しますか？
give-up-yes = 辞退する
give-up-warning =
    すでにある順位は残ります。今後このパズルをクリアしても、順位・XP・コインは得られません。{ $kind ->
        [daily] 連続記録には数えられます。辞退は取り消せません。
       *[weekly] 辞退は取り消せません。
    }
hint-too-dear = ヒントには{ $price }コイン必要です（所持：{ $coins }）。
free = 無料
hint-title = ヒントを使いますか？
hint-yes = 見る
hint-warning = ランキングにヒントの使用が表示され、このパズルの今後のプレイは「初見」と「ヒントなし」のランキング対象外になります。
hint-tier-warning = 今週はこれより上のティアに入れなくなります。
reset-title = 新しく挑戦しますか？
reset-cost = 盤面とタイマーが最初に戻ります。失うのは一発クリアボーナスだけです。
reset-cost-archive = このパズルの日は終わりました。新しい挑戦はアーカイブ扱いで、報酬は半分、順位と連続記録の対象外です。日付が変わる前に始めた挑戦は、クリアすれば通常どおり記録されます。
reset-closed = このチャレンジは終了したため、新しく挑戦できません。今の挑戦は、クリアすれば記録されます。
solution = 解答
the-challenge = チャレンジ
solution-price = { $coins }コイン必要です
solution-coins = 所持コインは{ $coins }です。コインはチャレンジで獲得できます。自分でクリアしたパズルの解答は無料です。
solution-pay = 支払って見る
tiers-open = 今週の終了時
tiers-closed = この週は終了しました
tiers-board = ティアは「{ $board }」ランキングで決まります。
tiers-rank = そのランキングであなたは{ $place }です。
tiers-unranked = そのランキングには入っていません。
tiers-paid = { $coins }コインを獲得しました。
tiers-forecast = 今の順位で終われば{ $coins }コインを獲得できます。
reset = リセット
reset-about = 計測も最初から
back-to-puzzle = パズルに戻る
