/* Redoes an exchange's steps as the manual tells a player to, sharing no code with the engine. */
#include "play.h"

#include <string.h>

__extension__ typedef __int128 wide;

static const wide LIMIT = 9007199254740991;

static wide quotient(wide dividend, wide divisor, const char *rounding)
{
    wide toward_zero = dividend / divisor;
    wide down = toward_zero - (dividend % divisor < 0);
    wide rest = dividend - down * divisor;
    if (strcmp(rounding, "down") == 0)
        return down;
    if (strcmp(rounding, "up") == 0)
        return down + (rest > 0);
    if (strcmp(rounding, "nearest") == 0)
        return down + (2 * rest >= divisor);
    cr_assert_str_eq(rounding, "toward-zero");
    return toward_zero;
}

static wide redo(wide amount, const json_t *step)
{
    const char *how = herald_text_at(step, "how");
    const char *rounding = herald_text_at(step, "rounding");
    wide value = herald_integer_at(step, "value");
    if (strcmp(how, "adds") == 0)
        return amount + value;
    if (strcmp(how, "multiplies") == 0)
        return quotient(amount * value, herald_integer_at(step, "per"), rounding);
    if (strcmp(how, "divides") == 0)
        return quotient(amount, value, rounding);
    if (strcmp(how, "caps") == 0)
        return amount < value ? amount : value;
    cr_assert_str_eq(how, "floors");
    return amount > value ? amount : value;
}

json_t *redo_steps(const json_t *exchange)
{
    json_t *values = json_object();
    const char *name;
    json_t *member;
    json_object_foreach (json_object_get(exchange, "values"), name, member)
        json_object_set_new(values, name, json_integer(0));

    size_t index;
    json_array_foreach (json_object_get(exchange, "steps"), index, member) {
        name = herald_text_at(member, "feeds");
        wide amount = redo(herald_integer_at(values, name), member);
        amount = amount > LIMIT ? LIMIT : amount;
        amount = amount < -LIMIT ? -LIMIT : amount;
        json_object_set_new(values, name, json_integer((json_int_t)amount));
    }
    return values;
}
