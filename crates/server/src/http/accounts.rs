//! Signing in and out, and the codes that lead back to a player.

use aide::axum::ApiRouter;
use aide::axum::routing::{delete_with, get_with, post_with};
use axum::extract::State;
use axum::response::NoContent;
use axum::{Extension, Json};
use decant_game::api::{
    AccountView, Card, Code, Credentials, DeviceView, FinishSignIn, List, NewPupils, Paging,
    RecoveryCode, Role, SignIn, SignInOptions, StartSignIn, StartedSignIn, Transfer,
};
use decant_game::entropy::Entropy;
use decant_game::groups::Group;
use decant_node::Node;
use decant_node::access;
use decant_node::guard::{Act, Guess, Visitor};
use decant_node::sign_in;
use decant_progress::accounts::{Account, DeviceId};
use decant_progress::{groups, players, pupils, transfers};
use decant_protocol::{Cause, ErrorCode, Refusal};

use super::App;
use super::api::{
    Answer, Body, ById, Caller, FromDevice, Here, Holder, Path, PlayerIn, Query, Records, Refused,
    bad_request,
};
use super::openapi::named;

const MOST_PUPILS: usize = 100;

#[rustfmt::skip]
pub(super) fn routes() -> ApiRouter<App> {
    ApiRouter::new()
        .api_route("/sign_in", get_with(options,
            named("getSignInOptions", "How people sign in to this server")))
        .api_route("/sign_in", post_with(by_assertion,
            named("signIn", "A token for the player whom an assertion names")))
        .api_route("/sign_in/start", post_with(start,
            named("startSignIn", "Where to send a browser, to sign in at the provider")))
        .api_route("/sign_in/finish", post_with(finish,
            named("finishSignIn", "A token for whoever the provider sent back")))
        .api_route("/me/account", get_with(async |Caller(account): Caller| Answer::<AccountView>::Ok(Json(account.view())),
            named("getAccount", "The ways back to the caller's player")))
        .api_route("/me/devices", get_with(devices,
            named("listDevices", "The caller's devices, one for each token")))
        .api_route("/me/devices/{id}", delete_with(sign_out,
            named("signOut", "Sign one out at once")))
        .api_route("/me/recovery_code", post_with(recovery_code,
            named("makeRecoveryCode", "A code that doesn't expire, in place of any earlier one")))
        .api_route("/me/transfer", post_with(offer_transfer,
            named("offerTransfer", "A code for another device, in place of any earlier one")))
        .api_route("/transfers", post_with(claim,
            named("claimTransfer", "A token for a transfer code, a recovery code, a card or a seat's code")))
        .api_route("/groups/{id}/pupils", post_with(make_pupils,
            named("makePupils", "For a group's owner: new players as members, each with a card")))
        .api_route("/groups/{id}/pupils/{player}/card", post_with(new_card,
            named("replaceCard", "A new card for one of those, in place of their last")))
}

async fn options(State(node): Here) -> Answer<SignInOptions> {
    let (identity, provider) =
        (&node.config.identity, node.issuer.as_ref().and_then(|issuer| issuer.label()));
    let operators = !node.config.admin.claims.is_empty();
    Ok(Json(SignInOptions {
        operators,
        provider,
        required: identity.required,
        cards: identity.takes_cards(),
    }))
}

async fn by_assertion(State(node): Here, Body(body): Body<SignIn>) -> Answer<Credentials> {
    Ok(Json(sign_in::by_assertion(&node, &body.assertion, body.token.as_ref()).await?))
}

async fn start(State(node): Here, Body(body): Body<StartSignIn>) -> Answer<StartedSignIn> {
    let (entropy, now) = (node.progress.random(Entropy::fork), node.progress.clock.now());
    Ok(Json(sign_in::issuer(&node)?.start(&body.redirect_uri, entropy, now).await?))
}

/// Each calls the provider, and so counts as trying a code.
async fn finish(
    State(node): Here,
    Extension(visitor): Extension<Visitor>,
    Body(back): Body<FinishSignIn>,
) -> Answer<Credentials> {
    let issuer = sign_in::issuer(&node)?;
    visitor.allow(Act::TryCode, None)?;
    let claims = issuer.finish(&back, node.progress.clock.now()).await?;
    Ok(Json(sign_in::by_claims(&node, &claims, back.token.as_ref()).await?))
}

async fn devices(
    Caller(account): Caller,
    FromDevice(own): FromDevice,
    Query(paging): Query<Paging>,
) -> Answer<List<DeviceView>> {
    Ok(Json(paging.of(account.device_views(Some(&own)))))
}

/// A device that may no longer play can still sign itself out.
async fn sign_out(
    State(node): Here,
    Holder(account): Holder,
    FromDevice(own): FromDevice,
    Path(ById { id }): Path<ById>,
) -> Result<NoContent, Refused> {
    let device = if id == "current" { own.clone() } else { DeviceId::from(id.as_str()) };
    if device != own {
        access::admit(&node, &account, &own)?;
    }
    players::sign_out(&node.progress, &account.player.id, &device).await?;
    node.sessions.sign_out(&account.player.id, &device);
    Ok(NoContent)
}

async fn recovery_code(
    State(cx): Records,
    Extension(visitor): Extension<Visitor>,
    Caller(account): Caller,
    FromDevice(own): FromDevice,
) -> Answer<RecoveryCode> {
    visitor.allow(Act::TryCode, Some(&account.player.id))?;
    let code =
        transfers::recovery_code(&cx, &account.player.id, account.device(&own).signed_in).await?;
    Ok(Json(RecoveryCode { code }))
}

async fn offer_transfer(
    State(cx): Records,
    Extension(visitor): Extension<Visitor>,
    Caller(account): Caller,
    FromDevice(own): FromDevice,
) -> Answer<Transfer> {
    visitor.allow(Act::TryCode, Some(&account.player.id))?;
    Ok(Json(transfers::offer(&cx, &account.player.id, account.device(&own).signed_in).await?))
}

async fn claim(
    State(cx): Records,
    Extension(visitor): Extension<Visitor>,
    Body(body): Body<Code>,
) -> Answer<Credentials> {
    let turn = visitor.turn(Guess::TransferCode).await?;
    let claimed = transfers::claim(&cx, &body.code).await;
    turn.judged(claimed.is_ok());
    Ok(Json(claimed?))
}

/// Everything is checked before the first is made. After a failure those that were made are on the
/// roster, and can be given new cards.
async fn make_pupils(
    State(node): Here,
    Extension(visitor): Extension<Visitor>,
    Caller(owner): Caller,
    Path(ById { id }): Path<ById>,
    Body(NewPupils { names }): Body<NewPupils>,
) -> Answer<List<Card>> {
    let (group, most) = (owned(&node, &id, &owner).await?, node.config.limits.group_members);
    if !(1..=MOST_PUPILS).contains(&names.len()) {
        return Err(bad_request(format_args!("give 1 to {MOST_PUPILS} names")));
    }
    let free = most.saturating_sub(group.members().count());
    if names.len() > free {
        return Err(Refusal::new(
            ErrorCode::GroupFull,
            format!("the group has room for {free} more"),
        )
        .because(Cause::GroupHasRoomFor { free: free as u64 })
        .into());
    }
    let choose = |(number, name): (usize, &String)| match name.trim() {
        "" => Ok(access::invent_name(&node)),
        name => access::choose_name(&node, name).map_err(|why| {
            Refusal::new(why.code, format!("name {number}: {}", why.message))
                .because(Cause::ListedName { number: number as u64 })
        }),
    };
    let names = (1..).zip(&names).map(choose).collect::<Result<Vec<_>, _>>()?;
    names.iter().try_for_each(|_| visitor.allow(Act::NewGuest, None))?;
    let mut items = Vec::new();
    for name in names {
        items.push(
            pupils::make(&node.progress, &group, &owner, name, &access::invent_name(&node), most)
                .await?,
        );
    }
    Ok(Json(List { items, next: None }))
}

async fn new_card(
    State(node): Here,
    Caller(owner): Caller,
    Path(PlayerIn { id, player }): Path<PlayerIn>,
) -> Answer<Card> {
    Ok(Json(pupils::new_card(&node.progress, &owned(&node, &id, &owner).await?, player).await?))
}

/// A group whose owner the caller is, on a server that takes cards.
async fn owned(node: &Node, id: &str, caller: &Account) -> Result<Group, Refused> {
    let group = groups::get_as(&node.progress, &id.into(), &caller.player.id, Role::Owner).await?;
    // Where cards stand in for signing in, a pupil must not be able to make more of themself.
    let is_vouched_for = !node.config.identity.required || caller.subject.is_some();
    if !node.config.identity.takes_cards() || !is_vouched_for {
        let why = "here every player must sign in: only identity.cards lets one who has make cards";
        return Err(Refusal::new(ErrorCode::NotAdmitted, why)
            .because(Cause::CardsNotAllowed)
            .into());
    }
    Ok(group)
}
