/* Giving a set of orders, openly or in secret, and opening those that were secret. */
#include "law/secrets.h"

#include "law/attacks.h"
#include "law/battles.h"
#include "law/types.h"

bool orders_check(struct deed *deed, const char *nation, const json_t *filings)
{
    size_t index;
    json_t *filing;
    json_array_foreach (filings, index, filing) {
        struct lineup lineup = {
            .own_attackers_only = !battle_is_directed_by_actor(deed),
            .attackers_of = nation,
        };
        json_auto_t *input = attack_input(deed, filing, &lineup);
        if (!input)
            return herald_fail_within(deed->error, "/%zu", index);
    }
    return true;
}

/* Takes the battle's next commitment for the whole set. */
static bool take_commitment(struct deed *deed, struct commitment *taken)
{
    struct battle *battle = deed->battle;
    if (!require_next_commitment(deed))
        return false;
    *taken = battle->next_commitment;
    battle->next_commitment = commitment_in(deed, deed->data);
    campaign_change(deed->campaign, &battle->fact);
    deed_derive(deed, "round", json_integer(battle->round));
    return true;
}

/* A filing as its entry will have it: with its place, and with what the whole set was given. */
static json_t *due_filing(const json_t *set, size_t index)
{
    json_t *filing = json_copy(json_array_get(json_object_get(set, "attacks"), index));
    json_object_update_missing_new(filing,
                                   json_pack("{s:I, s:s, s:O*}", "order", (json_int_t)index + 1,
                                             "nonce", herald_text_at(set, "nonce"), "post_url",
                                             json_object_get(set, "post_url")));
    return filing;
}

/* The entries that follow file these, one after another. Takes the sequel's `filings`. */
static void expect_filings(struct deed *deed, struct sequel sequel, struct commitment commitment)
{
    size_t count = json_array_size(sequel.filings);
    json_t *ids = json_array();
    for (size_t index = 1; index <= count; index++)
        json_array_append_new(ids, json_integer(deed->battle->attack_count + (int64_t)index));
    deed_derive(deed, "filed", ids);

    sequel.battle = deed->battle->id;
    json_decref(deed->campaign->sequel.filings);
    deed->campaign->sequel = sequel;
    if (!count)
        return;
    struct fact_key key = {sequel.battle, .number = sequel.orders};
    struct order_set *set = campaign_add(deed->campaign, FACT_ORDER_SET, key);
    set->commitment = commitment;
    set->commitments = json_object();
}

static bool give(struct deed *deed)
{
    const json_t *filings = json_object_get(deed->data, "attacks");
    const char *nation = herald_text_at(deed->data, "nation");
    struct combatant *combatant = nation[0] ? require_spokesman(deed) : NULL;
    if ((nation[0] && !combatant) || !require_room_for(deed, json_array_size(filings)))
        return false;
    if (!orders_check(deed, nation, filings))
        return herald_fail_within(deed->error, "/attacks");
    struct commitment commitment;
    if (!take_commitment(deed, &commitment))
        return false;

    if (combatant && !combatant->secret_orders)
        roster_set_move(deed, combatant, MOVE_ORDERS);
    struct sequel sequel = {.orders = deed_entry(deed), .filings = json_array()};
    copy_text(sequel.author, deed->actor.name);
    for (size_t index = 0; index < json_array_size(filings); index++)
        json_array_append_new(sequel.filings, due_filing(deed->data, index));
    expect_filings(deed, sequel, commitment);
    return true;
}

const struct entry_type ENTRY_ORDERS_GIVEN = {
    "orders.given", ABOUT_BATTLE, .text_field = "note", .may = may_take_part, .apply = give,
};

static bool hide(struct deed *deed)
{
    struct combatant *combatant = require_spokesman(deed);
    struct commitment commitment;
    if (!combatant || !take_commitment(deed, &commitment))
        return false;
    struct secret *secret = secret_hide(deed, SECRET_ORDERS);
    secret->battle = deed->battle->id;
    secret->commitment = commitment;
    roster_set_move(deed, combatant, MOVE_SECRET_ORDERS);
    combatant->secret_orders = secret->fact.key.number;
    roster_change(deed->campaign, deed->battle);
    return true;
}

const struct entry_type ENTRY_ORDERS_HIDDEN = {
    "orders.hidden",
    ABOUT_BATTLE,
    .may = may_take_part,
    .apply = hide,
};

struct combatant *orders_next_to_open(const struct battle *battle)
{
    struct combatant *next = NULL;
    for (size_t index = 0; index < battle->combatant_count; index++) {
        struct combatant *combatant = &battle->combatants[index];
        if (combatant->secret_orders && (!next || combatant->side < next->side))
            next = combatant;
    }
    return next;
}

bool require_orders_opened(struct deed *deed)
{
    return !orders_next_to_open(deed->battle) ||
           deny(deed, HERALD_WRONG_STATE, "", "Secret orders wait in this round. Open them first.");
}

bool may_open_orders(struct deed *deed)
{
    return may_direct(deed) &&
           (orders_next_to_open(deed->battle) ||
            deny(deed, HERALD_WRONG_STATE, "", "No secret orders wait to be opened."));
}

/* An order that can no longer be made is listed with its cause, which is prose. */
static json_t *filings_that_stand(struct deed *deed, const struct secret *secret)
{
    const json_t *content = json_object_get(deed->data, "content");
    json_t *filings = json_array();
    json_t *unfiled = json_array();
    for (size_t index = 0; index < json_array_size(json_object_get(content, "attacks")); index++) {
        struct herald_error cause = {HERALD_OK};
        struct deed trial = *deed;
        trial.error = &cause;
        json_auto_t *filing = due_filing(content, index);
        json_auto_t *input =
            attack_input(&trial, filing, &(struct lineup){.attackers_of = secret->nation});
        if (input)
            json_array_append(filings, filing);
        else
            json_array_append_new(unfiled, json_pack("{s:I, s:s}", "order", (json_int_t)index + 1,
                                                     "summary", cause.detail));
    }
    deed_derive_result(deed, "unfiled", unfiled);
    return filings;
}

static bool open_orders(struct deed *deed)
{
    bool closing = herald_flag_at(deed->data, "closing");
    if (!(closing ? may_close(deed) : may_open_orders(deed)))
        return false;
    struct secret *secret =
        require_secret(deed, SECRET_ORDERS, herald_integer_at(deed->data, "secret"));
    if (!secret || !require_closed(deed, secret))
        return false;
    struct combatant *combatant = orders_next_to_open(deed->battle);
    if (!combatant || combatant->secret_orders != secret->fact.key.number)
        return deny(deed, HERALD_WRONG_STATE, "/secret",
                    "Every nation's orders are opened in turn, and those are not the next.");
    if (!secret_open(deed, secret))
        return false;
    combatant->secret_orders = 0;
    roster_set_move(deed, combatant, MOVE_ORDERS);

    struct sequel sequel = {
        .opening = orders_next_to_open(deed->battle) != NULL,
        .orders = secret->fact.key.number,
        .was_secret = true,
        .filings = closing ? json_array() : filings_that_stand(deed, secret),
    };
    if (closing)
        deed_derive_result(deed, "unfiled", json_array());
    copy_text(sequel.author, secret->made_by);
    expect_filings(deed, sequel, secret->commitment);
    return true;
}

const struct entry_type ENTRY_ORDERS_OPENED = {
    "orders.opened",
    ABOUT_BATTLE,
    .text_field = "note",
    .apply = open_orders,
};
