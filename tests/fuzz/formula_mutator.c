/* Changes a ruleset so that it mostly stays one: random bytes would seldom get past the checker. */
#include <ctype.h>
#include <herald/buffer.h>
#include <stdint.h>
#include <stdlib.h>

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t room);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed);

#define ANY_OF(list) (list)[below(sizeof(list) / sizeof *(list))]

enum {
    MOST_TRIES = 50,
    MOST_DEPTH = 3,
};

/* In each, @ stands for a further formula. */
static const char *const FORMS[] = {
    "(@ + @)",
    "(@ - @)",
    "(@ * @)",
    "(@ / @)",
    "(@ ^ @)",
    "(-@)",
    "(@ < @)",
    "(@ = @)",
    "(@ and @)",
    "(@ or @)",
    "(not @)",
    "if(@, @, @)",
    "floor(@)",
    "ceil(@)",
    "round(@)",
    "abs(@)",
    "sqrt(@)",
    "mod(@, @)",
    "min(@, @)",
    "max(@, @)",
    "average(@, @)",
    "item(list(@, @), @)",
    "sum(@ for i in @ to @)",
    "max(j * @ for j in 1 to @ if @)",
    "item(faces((@)d6kh(@)), @)",
    "count(faces((@)d4!))",
    "(@)d(@)",
    "(@)d6ro(@)",
    "2d(@)rr<(@)",
    "(@)d4e>=(@)kl(@)",
    "3d8min(@)max(@)",
    "(@)d6dh(@)",
    "(@)d10cs>(@)cf(@)",
    "(@)d{1,1,-2}dl",
    "(@)dF",
};

static const char *const VALUES[] = {
    "0",    "1",   "2",           "3",     "7",    "20",        "500",        "501",
    "1000", "0.5", "0.000000001", "33.3%", "yes",  "999999937", "2000000000", "1000000000000000",
    "d2",   "d6",  "2d6",         "d%",    "3d6!", "4d6kh3",
};

static unsigned random_state;

static size_t below(size_t limit)
{
    return (size_t)rand_r(&random_state) % limit;
}

static void add_formula(struct herald_buffer *text, size_t depth)
{
    if (depth == 0) {
        herald_buffer_add_text(text, ANY_OF(VALUES));
        return;
    }
    for (const char *at = ANY_OF(FORMS); *at; at++)
        if (*at == '@')
            add_formula(text, below(depth));
        else
            herald_buffer_add(text, at, 1);
}

struct span {
    size_t start;
    size_t end;
};

static int is_in_word(int character)
{
    return isalnum(character) || character == '_' || character == '.';
}

static int is_in_line(int character)
{
    return character != '\n';
}

/* A run of characters that `belong`, and that begins with one that it `opens_with`; or none. */
static struct span any_span(const uint8_t *data, size_t size, int (*belongs)(int),
                            int (*opens_with)(int))
{
    for (int tries = 0; tries < MOST_TRIES; tries++) {
        struct span span = {.start = below(size)};
        while (span.start > 0 && belongs(data[span.start - 1]))
            span.start--;
        for (span.end = span.start; span.end < size && belongs(data[span.end]);)
            span.end++;
        if (span.end > span.start && opens_with(data[span.start]))
            return span;
    }
    return (struct span){size, size};
}

/* Gives the span that `text` is to replace. */
static struct span choose_change(const uint8_t *data, size_t size, struct herald_buffer *text)
{
    size_t kind = below(4);
    if (kind <= 1) {
        add_formula(text, below(MOST_DEPTH + 1));
        return any_span(data, size, is_in_word, isdigit);
    }
    int (*belongs)(int) = kind == 2 ? is_in_word : is_in_line;
    struct span source = any_span(data, size, belongs, belongs);
    herald_buffer_add(text, (const char *)data + source.start, source.end - source.start);
    return any_span(data, size, belongs, belongs);
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed)
{
    random_state = seed;
    if (size == 0 || below(8) == 0)
        return LLVMFuzzerMutate(data, size, room);

    herald_buffer_auto text = {0};
    struct span old = choose_change(data, size, &text);
    size_t new_size = size - (old.end - old.start) + text.size;
    if (new_size > room)
        return size;
    memmove(data + old.start + text.size, data + old.end, size - old.end);
    memcpy(data + old.start, herald_buffer_text(&text), text.size);
    return new_size;
}
