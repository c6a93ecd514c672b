//! What every back end promises. Each case gets an empty store.

mod indexes;
mod logs;
mod model;
mod nodes;
mod records;

use decant_store::{
    RedisStore, SqliteStore, Store,
    testing::{RedisCluster, RedisSentinel, RedisServer},
};

macro_rules! contract {
    ($($module:ident: [$($case:ident,)+],)+) => {
        mod memory {
            use super::*;
            $($(#[tokio::test(start_paused = true)]
            async fn $case() {
                $module::$case(&SqliteStore::in_memory()).await;
            })+)+
        }

        mod sqlite {
            use super::*;
            $($(#[tokio::test]
            async fn $case() {
                let folder = tempfile::tempdir().unwrap();
                let store = SqliteStore::open(&folder).unwrap();
                $module::$case(&store).await;
                store.close().await;
            })+)+
        }

        mod redis {
            use super::*;
            $($(#[tokio::test]
            async fn $case() {
                let redis = RedisServer::start().await;
                $module::$case(&RedisStore::connect(&redis.url()).await.unwrap()).await;
            })+)+
        }

        /// Every case in turn, each under a prefix of its own, for servers that are slow to start.
        async fn every_case_on(url: &str, shards: u32) {
            $($(
                println!("{}", stringify!($case));
                let own = format!("{url}?shards={shards}&prefix={}", stringify!($case));
                Box::pin($module::$case(&RedisStore::connect(&own).await.unwrap())).await;
            )+)+
        }
    };
}

contract! {
    records: [
        a_write_needs_the_version_that_is_there,
        a_repeated_write_is_recognised,
        a_delete_needs_the_version_that_is_there,
        one_of_many_takers_gets_a_record_and_knows_it_on_a_retry,
        racing_writers_lose_no_update,
        every_kind_with_a_record_is_named_once,
        any_text_names_a_record_of_its_own,
        many_records_come_back_in_the_order_asked,
        a_record_expires_unless_rewritten_without_a_ttl,
        a_listing_gives_each_record_once_in_order,
    ],
    indexes: [
        an_offer_is_kept_only_if_its_key_is_lower,
        appended_members_are_numbered_once_each_with_no_gap,
        a_member_that_is_moved_last_gets_a_new_number,
        a_range_of_keys_is_counted_and_paged,
        keys_then_members_are_ordered_bytewise,
        windows_are_cut_at_the_ends,
        weights_add_up_exactly,
        an_index_exists_while_it_has_members,
        a_dropped_index_starts_again_empty,
        a_scan_misses_no_member_whose_rank_changes,
    ],
    logs: [
        a_claim_needs_the_fence_that_is_there,
        a_share_holds_an_owners_logs_and_shares_together_hold_all,
        a_new_owner_gets_the_entries_and_fences_off_the_old,
        a_repeated_append_stores_each_entry_once,
        each_log_in_a_batch_has_its_own_outcome,
        truncating_keeps_positions_counting,
        a_removed_log_is_not_revived,
        entries_of_any_size_and_number_come_back,
    ],
    model: [
        an_index_agrees_with_a_sorted_list,
        logs_agree_with_plain_lists,
    ],
    nodes: [
        a_lease_lasts_until_it_lapses_or_is_released,
        a_notice_reaches_each_subscriber_to_its_topic,
        a_subscriber_that_falls_behind_loses_only_notices,
        a_closed_store_refuses_calls_and_ends_subscriptions,
    ],
}

#[tokio::test]
#[ignore = "run by scripts/test-redis-topologies"]
async fn the_contract_holds_on_a_cluster() {
    let cluster = RedisCluster::start().await;
    every_case_on(&cluster.url(), 256).await;
    for master in &cluster.masters {
        assert!(master.command::<u64>(&["DBSIZE"]).await > 0, "every master has a share");
    }
}

#[tokio::test]
#[ignore = "run by scripts/test-redis-topologies"]
async fn the_contract_holds_behind_sentinel() {
    let sentinel = RedisSentinel::start().await;
    every_case_on(&sentinel.url(), 32).await;
}
