/* Arithmetic on fractions: in machine words where they suffice, and in GMP where they do not. */
#include "ruleset/number.h"

#include <gmp.h>
#include <stdlib.h>

__extension__ typedef __int128 wide;

enum {
    BILLION = 1000 * 1000 * 1000,
    SHOWN_PLACES = 4,
    ROOM_IN_BITS = 320, /* so that no operation need grow a number */
};

/* Stein's method, which needs no division. `b` is above 0. */
static int64_t common_divisor(int64_t a, int64_t b)
{
    if (a == 0)
        return b;
    int twos = __builtin_ctzll((uint64_t)(a | b));
    a >>= __builtin_ctzll((uint64_t)a);
    while (b) {
        b >>= __builtin_ctzll((uint64_t)b);
        int64_t lesser = a < b ? a : b;
        b = llabs(a - b);
        a = lesser;
    }
    return a << twos;
}

/* whole + part / per, for any 0 <= part <= per. */
static bool settle(int64_t whole, int64_t part, int64_t per, struct number *result)
{
    if (whole > MAX_NUMBER || whole < -MAX_NUMBER - 1)
        return false;
    if (part == per)
        return settle(whole + 1, 0, 1, result);

    int64_t divisor = common_divisor(part, per);
    if (per / divisor > BILLION)
        return settle(whole, (int64_t)(((wide)part * BILLION + per / 2) / per), BILLION, result);
    *result = (struct number){whole, (int32_t)(part / divisor), (int32_t)(per / divisor)};
    return whole >= -MAX_NUMBER && number_ceiling(*result) <= MAX_NUMBER;
}

static bool settle_ratio(int64_t above, int64_t below, struct number *result)
{
    int64_t whole = above / below;
    int64_t part = above % below;
    if (part < 0)
        return settle(whole - 1, part + below, below, result);
    return settle(whole, part, below, result);
}

/* Takes over `exact`, which is in lowest terms. */
static bool settle_large(mpq_t exact, struct number *result)
{
    mpz_ptr above = mpq_numref(exact);
    mpz_ptr below = mpq_denref(exact);
    if (mpz_cmp_si(below, BILLION) > 0) {
        mpz_mul_si(above, above, 2L * BILLION);
        mpz_add(above, above, below);
        mpz_mul_si(below, below, 2);
        mpz_fdiv_q(above, above, below);
        mpz_set_si(below, BILLION);
    }
    unsigned long per = mpz_get_ui(below);
    unsigned long part = mpz_fdiv_q_ui(above, above, per);
    bool fits =
        mpz_fits_slong_p(above) && settle(mpz_get_si(above), (int64_t)part, (int64_t)per, result);
    mpq_clear(exact);
    return fits;
}

static void enlarge(mpq_t exact, struct number number)
{
    mpz_init2(mpq_numref(exact), ROOM_IN_BITS);
    mpz_init2(mpq_denref(exact), ROOM_IN_BITS);
    mpz_set_si(mpq_numref(exact), number.whole);
    mpz_mul_si(mpq_numref(exact), mpq_numref(exact), number.per);
    mpz_add_ui(mpq_numref(exact), mpq_numref(exact), (unsigned long)number.part);
    mpz_set_si(mpq_denref(exact), number.per);
}

static bool work_large(void (*operation)(mpq_ptr, mpq_srcptr, mpq_srcptr), struct number left,
                       struct number right, struct number *result)
{
    mpq_t exact;
    mpq_t operand;
    enlarge(exact, left);
    enlarge(operand, right);
    operation(exact, exact, operand);
    mpq_clear(operand);
    return settle_large(exact, result);
}

/* The numerator of `number` times `factor`, if that and its negative fit a word. */
static bool numerator_times(struct number number, int64_t factor, int64_t *product)
{
    return !__builtin_mul_overflow(number.whole, number.per, product) &&
           !__builtin_add_overflow(*product, number.part, product) &&
           !__builtin_mul_overflow(*product, factor, product) && *product != INT64_MIN;
}

struct number number_negated(struct number number)
{
    if (number_is_whole(number))
        return number_of(-number.whole);
    return (struct number){-number.whole - 1, number.per - number.part, number.per};
}

bool number_add(struct number left, struct number right, struct number *result)
{
    int64_t whole = left.whole + right.whole;
    int64_t per = (int64_t)left.per * right.per;
    if (per == 1) {
        *result = number_of(whole);
        return llabs(whole) <= MAX_NUMBER;
    }
    int64_t part = (int64_t)left.part * right.per + (int64_t)right.part * left.per;
    if (part >= per)
        return settle(whole + 1, part - per, per, result);
    return settle(whole, part, per, result);
}

bool number_multiply(struct number left, struct number right, struct number *result)
{
    int64_t above;
    if (numerator_times(left, 1, &above) && numerator_times(right, above, &above))
        return settle_ratio(above, (int64_t)left.per * right.per, result);
    return work_large(mpq_mul, left, right, result);
}

bool number_divide(struct number left, struct number right, struct number *result)
{
    int64_t sign = right.whole < 0 ? -1 : 1;
    int64_t above;
    int64_t below;
    if (numerator_times(left, sign * right.per, &above) &&
        numerator_times(right, sign * left.per, &below))
        return settle_ratio(above, below, result);
    return work_large(mpq_div, left, right, result);
}

static void large_modulo(mpq_ptr result, mpq_srcptr left, mpq_srcptr right)
{
    mpq_t multiple;
    mpq_init(multiple);
    mpq_div(multiple, left, right);
    mpz_fdiv_q(mpq_numref(multiple), mpq_numref(multiple), mpq_denref(multiple));
    mpz_set_si(mpq_denref(multiple), 1);
    mpq_mul(multiple, multiple, right);
    mpq_sub(result, left, multiple);
    mpq_clear(multiple);
}

bool number_modulo(struct number left, struct number right, struct number *result)
{
    if (!number_is_whole(left) || !number_is_whole(right))
        return work_large(large_modulo, left, right, result);
    int64_t rest = left.whole % right.whole;
    bool signs_differ = rest != 0 && (rest < 0) != (right.whole < 0);
    *result = number_of(signs_differ ? rest + right.whole : rest);
    return true;
}

struct number number_root(struct number number)
{
    mpq_t exact;
    enlarge(exact, number);
    mpz_ptr billionths = mpq_numref(exact);
    mpz_mul_si(billionths, billionths, (long)BILLION * BILLION);
    mpz_fdiv_q(billionths, billionths, mpq_denref(exact));
    mpz_sqrt(billionths, billionths);

    struct number root = number_of(0);
    settle_ratio(mpz_get_si(billionths), BILLION, &root);
    mpq_clear(exact);
    return root;
}

bool number_read(const char *digits, unsigned places, struct number *result)
{
    mpq_t exact;
    mpq_init(exact);
    mpz_set_str(mpq_numref(exact), digits, 10);
    mpz_ui_pow_ui(mpq_denref(exact), 10, places);
    mpq_canonicalize(exact);
    return settle_large(exact, result);
}

static void write_thousands(int64_t whole, struct herald_buffer *text)
{
    if (whole >= 1000)
        write_thousands(whole / 1000, text);
    herald_buffer_print(text, whole >= 1000 ? ",%03d" : "%d", (int)(whole % 1000));
}

void number_write(struct number number, struct herald_buffer *text)
{
    if (number.whole < 0) {
        herald_buffer_add_text(text, "-");
        number = number_negated(number);
    }
    write_thousands(number.whole, text);
    if (number_is_whole(number))
        return;

    /* Decimals that end are given whole. Of the others, zeros at the very start do not count. */
    bool ends = BILLION % number.per == 0;
    bool begun = number.whole > 0;
    int64_t rest = number.part;
    herald_buffer_add_text(text, ".");
    for (int shown = 0; rest && (ends || shown < SHOWN_PLACES); shown += begun) {
        int digit = (int)(rest * 10 / number.per);
        herald_buffer_print(text, "%d", digit);
        rest = rest * 10 % number.per;
        begun = begun || digit > 0;
    }
    if (rest)
        herald_buffer_add_text(text, "…");
}
