/* Reading situations that name units, on an action made for the test. */
#include "engine/request.h"
#include "play.h"

struct orders {
    int charging;
    int line;
    int moved;
    int target;
};

static const struct field ORDERS[] = {
    FIELD(struct orders, charging),
    FIELD_AT("units.line", struct orders, line),
    FIELD_AT("units.moved", struct orders, moved),
    FIELD_AT("targets", struct orders, target),
    {0},
};

static const struct action PARADE = {
    .id = "parade",
    .attackers = {1, MAX_UNITS},
    .defenders = {0, MAX_UNITS},
    .orders = {sizeof(struct orders), ORDERS},
};

static const char SHAPE[] =
    "{'situation':{'type':'object','properties':{"
    "'charging':{'type':'array','items':{'type':'string'},'x-unit-ids':true},"
    "'targets':{'x-unit-ids':true,'additionalProperties':{'type':'string','x-unit-ids':true}},"
    "'units':{'x-unit-ids':true,'additionalProperties':{'properties':{"
    "'line':{'enum':['rear','front'],'default':'front'},'moved':{'type':'boolean'}}}}}}}";

static struct herald_rules *parade_rules(void)
{
    struct herald_error error;
    struct herald_rules *rules =
        rules_begin(herald_system_find("world-story", 0, &error), NULL, NULL, &error);
    rules_add_action(rules, &PARADE);
    json_object_set_new((json_t *)rules->actions, "parade", json_of("%s", SHAPE));
    return rules_finish(rules, &error);
}

/* Units u0, u1 and so on, the first of them attacking. */
static json_t *parade(int units, int repeat, const char *situation)
{
    json_t *request =
        json_of("{'action':'parade','attackers':[],'defenders':[],'repeat':%d,'situation':%s}",
                repeat, situation);
    for (int i = 0; i < units; i++)
        json_array_append_new(json_object_get(request, i ? "defenders" : "attackers"),
                              json_of("{'id':'u%d','stats':{'class':'infantry'}}", i));
    return request;
}

static struct herald_error check(int units, int repeat, const char *situation)
{
    RULES_AUTO rules = parade_rules();
    json_auto_t *request = parade(units, repeat, situation);
    struct herald_error error = {0};
    herald_check(rules, request, &error);
    return error;
}

Test(situations, each_unit_gets_its_own_orders_or_their_defaults)
{
    RULES_AUTO rules = parade_rules();
    json_auto_t *json = parade(
        2, 1,
        "{'charging':['u1'],'targets':{'u1':'u0'},'units':{'u1':{'line':'rear','moved':true}}}");
    struct herald_error error;
    REQUEST_AUTO request = {0};
    cr_assert(request_open(&request, rules, json, &error), "%s", error.detail);
    const struct orders expected[] = {{false, 1, ABSENT, ABSENT}, {true, 0, true, 0}};
    cr_expect_arr_eq(request.fight.units[0].orders, &expected[0], sizeof *expected);
    cr_expect_arr_eq(request.fight.units[1].orders, &expected[1], sizeof *expected);
}

Test(situations, a_unit_that_is_not_in_the_attack_is_named)
{
    expect_error(check(1, 1, "{'charging':['u7']}"), HERALD_INVALID, "/situation/charging/0", "u7");
    expect_error(check(1, 1, "{'units':{'u7':{}}}"), HERALD_INVALID, "/situation/units/u7", "u7");
    expect_error(check(1, 1, "{'targets':{'u0':'u7'}}"), HERALD_INVALID, "/situation/targets/u0",
                 "are: u0");
}

Test(situations, the_number_of_units_and_exchanges_is_limited)
{
    cr_expect_eq(check(120, 5, "{}").code, HERALD_OK);
    expect_error(check(121, 1, "{}"), HERALD_INVALID, "/defenders", "at most 120");
    expect_error(check(120, 6, "{}"), HERALD_INVALID, "/repeat", "repeat at most 5");
}

struct army {
    struct {
        int heroes;
        int relays;
    } specials;
};

Test(fields, a_nested_object_is_completed_if_given_and_else_left_out)
{
    static const struct field FIELDS[] = {
        FIELD(struct army, specials.heroes), FIELD(struct army, specials.relays), {0}};
    json_auto_t *schema =
        json_of("{'properties':{'specials':{'x-changing':true,'properties':{'heroes':{'type':"
                "'integer','default':0},'relays':{'type':'integer','default':0}}}}}");
    json_auto_t *given = json_of("{'specials':{'relays':2}}");
    struct army army;
    fields_read(FIELDS, schema, given, NULL, NULL, &army);
    json_auto_t *whole = fields_write(FIELDS, schema, &army);
    expect_at(whole, "/specials", "{'heroes':0,'relays':2}");
    cr_expect(field_is_changing(&FIELDS[1], schema));

    fields_read(FIELDS, schema, NULL, NULL, NULL, &army);
    json_auto_t *without = fields_write(FIELDS, schema, &army);
    cr_expect(army.specials.heroes == ABSENT && json_object_size(without) == 0);
}
