/* Numbers and ids as a person would write them. */
#include <herald/display.h>

#include <herald/json.h>
#include <math.h>

enum {
    GROUP = 1000,
    MOST_DECIMALS = 15,
};

static void print_groups(struct herald_buffer *text, uint64_t number)
{
    if (number < GROUP) {
        herald_buffer_print(text, "%u", (unsigned)number);
        return;
    }
    print_groups(text, number / GROUP);
    herald_buffer_print(text, ",%03u", (unsigned)(number % GROUP));
}

void herald_print_number(struct herald_buffer *text, int64_t number)
{
    herald_buffer_add_text(text, number < 0 ? "-" : "");
    print_groups(text, number < 0 ? -(uint64_t)number : (uint64_t)number);
}

void herald_print_signed(struct herald_buffer *text, int64_t number)
{
    herald_buffer_add_text(text, number > 0 ? "+" : "");
    herald_print_number(text, number);
}

void herald_print_decimal(struct herald_buffer *text, double number)
{
    double size = fmin(fabs(number), 0x1p62);
    uint64_t scale = 1;
    int decimals = 0;
    for (; decimals < MOST_DECIMALS && size * (double)scale < GROUP; decimals++)
        scale *= 10;
    uint64_t digits = (uint64_t)(size * (double)scale + 0.5);
    for (; decimals && digits % 10 == 0; decimals--) {
        digits /= 10;
        scale /= 10;
    }
    herald_buffer_add_text(text, number < 0 && digits ? "-" : "");
    print_groups(text, digits / scale);
    if (decimals)
        herald_buffer_print(text, ".%0*llu", decimals, (unsigned long long)(digits % scale));
}

void herald_print_words(struct herald_buffer *text, const char *id)
{
    for (; *id; id++)
        herald_buffer_add(text, *id == '-' || *id == '_' ? " " : id, 1);
}

void herald_print_title(struct herald_buffer *text, const char *id)
{
    size_t start = text->size;
    herald_print_words(text, id);
    if (*id >= 'a' && *id <= 'z')
        text->bytes[start] = (char)(*id - 'a' + 'A');
}

void herald_print_kind(struct herald_buffer *text, const struct herald_rules *rules,
                       const json_t *stats)
{
    const json_t *schema = herald_stats_schema(rules);
    if (json_is_false(json_object_get(schema, "x-kinds")))
        return;
    const char *name;
    json_t *stat;
    json_object_foreach (json_object_get(schema, "properties"), name, stat) {
        if (!json_object_get(stat, "enum") || herald_flag_at(stat, "x-changing"))
            continue;
        const char *kind = herald_text_at(stats, name);
        const char *title = herald_text_at(json_object_get(stat, "x-titles"), kind);
        if (*title)
            herald_buffer_add_text(text, title);
        else
            herald_print_title(text, kind);
        return;
    }
}
