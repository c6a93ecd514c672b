signing-in = ログイン中
signed-in-as = { $name }としてログインしました。
signed-in-already = すでに{ $name }としてログインしています。
sign-in-title = コードでログイン
sign-in-code = ログインコード
sign-in-code-about = ログインカードや別の端末のコード、または復元コードを入力します。
not-now = あとで
use-link = このリンクで続ける
link-dead = このリンクではログインできません。入手元で新しいリンクを受け取ってください。{ $why }
seat-link-dead = この席のリンクは期限切れか、途中で切れています。送った人に確認してください。
not-admitted-title = このアカウントではプレイできません
required-about = このサーバーでは全員ログインが必要です。ゲストでは遊べません。
required-guest = このサーバーはゲストでは遊べません。ここにまだプレイヤーがなければ、ログインすると{ $name }のデータをすべて引き継げます。
required-again = ログインの有効期限が切れました。{ $name }として続けるには、もう一度ログインしてください。
required-link = 学校や団体のリンクから{ product }を開くとログインできます。
provider-sign-in = { $provider }でログイン
provider-calling = お待ちください…
provider-down = ログインサービスが応答しません。データに変更はありません。しばらくしてからお試しください。
provider-refused =
    { $error ->
        [access_denied] ログインがキャンセルまたは拒否されました。
        [temporarily_unavailable] ログインサービスが混み合っています。しばらくしてからお試しください。
        [server_error] ログインサービスでエラーが発生しました。しばらくしてからお試しください。
       *[other] ログインサービスに拒否されました。続く場合はサーバーの管理者に連絡してください。
    }データに変更はありません。
provider-unasked = このタブで始めたログインではないか、すでに使用済みです。最初からやり直してください。
provider-no-storage = ログインにはサイトデータが必要ですが、ブラウザがブロックしています。許可してからもう一度お試しください。

replace-title = プレイヤーを入れ替えますか？
replace = 入れ替える
replace-warning = このブラウザでは{ $name }としてプレイしなくなります。「プロフィール」の「データ管理」から戻せます。
player-present = 現在のプレイヤー
join-title = あなた自身のリンクですか？
join-question = 今は{ $present }としてプレイしています。リンクのアカウントがここで初めて使われる場合、そのデータをすべて引き継げます。元には戻せません。自分のアカウントの場合だけ同意してください。
join-yes = 自分のものです：データを引き継ぐ
join-no = 引き継がずにログイン
switch-title = どちらのプレイヤーで遊びますか？
switch-question = { $present }とは別のプレイヤー、{ $next }としてログインしました。どちらのデータも変わらず、選ばなかったほうは「プロフィール」の「データ管理」に残ります。
switch-yes = { $next }にする
switch-no = { $present }のままにする

account-title = アカウント
account-of-provider = { $provider }でログインしています。
account-of-operator = アカウントでログインしています。
account-guest = ゲストとしてプレイしています。
account-card = ログインカードでこのプレイヤーにログインできます。
account-keeps = ログインすると、どの端末でもこのデータで遊べます。
recovery-title = 復元コード
recovery-none = まだありません。この端末をなくしても、どの端末からでも1回だけログインできるコードです。使ったら新しく作成してください。
recovery-kept = 未使用のコードがあります。再表示はできません。
recovery-advice = 今すぐメモするか保存してください。再表示はできません。使えるのは1回だけです。コードを知っている人は、あなたとしてログインできます。
recovery-used = 復元コードは1回しか使えません。
recovery-make-another = 新しく作成
recovery-make = 復元コードを作成
recovery-replace = コードを作り直す
recovery-replace-title = 復元コードを作り直しますか？
recovery-replace-warning = 今のコードは使えなくなります。
devices-title = あなたの端末
device-unnamed = 名前のない端末
device-current = この端末
device-added = { $when }から
sign-out = ログアウト
sign-out-title = { $device }をログアウトしますか？
sign-out-warning = レース中でも、すぐにログアウトされます。
sign-out-here = この端末でログアウト
sign-out-here-title = この端末でログアウトしますか？
sign-out-here-warning =
    { $way ->
        [own] このブラウザからログアウトします。データは残り、またログインできます。
        [device] アカウントも復元コードもありません。戻るには、別の端末で発行したコードが必要です。
       *[none] アカウントも復元コードも別の端末もないため、データは完全に失われます。残すには、先に復元コードを作成してください。
    }
signed-out = ログアウトしました。
transfer-title = 別の端末で遊ぶ
transfer-advice = その端末でスキャンするか、「プロフィール」の「データ管理」で入力してください。{ $minutes }分以内に1回だけ使えます。あなたとしてログインできるコードなので、人には教えないでください。
transfer-link = ログインリンク
transfer-about = コードで別の端末にログインできます。この端末もログインしたままです。
transfer-again = コードを再発行
transfer-get = コードを発行
others-title = このブラウザのほかのプレイヤー
player-unnamed = 以前のプレイヤー
others-games = { $games }回プレイ
others-unknown = 現在サーバーで確認できません
switch-to = { $name }に切り替え
switch = 切り替え
forget-player = { $name }を一覧から削除
forget-title = このプレイヤーを一覧から削除しますか？
forget = 削除
forget-warning = { $name }としてログイン中の端末がほかになければ、そのデータには二度とアクセスできません。
