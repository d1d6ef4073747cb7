/* One pass over a post's tokens, which ends a line at each break. */
#include "orders/post.h"

#include "orders/markup.h"

#include <ctype.h>
#include <herald/buffer.h>
#include <herald/json.h>
#include <utf8proc.h>

/* Besides "->" and "=>", those that phones and word processors make of them. */
static const char *const ARROWS[] = {"->", "=>", "-->", "--->", "==>",  "–>", "—>",
                                     "−>", "→",  "⇒",   "⟶",    "⟹",    "➔",  "➜",
                                     "➝",  "➞",  "➡",   "⭢",  "🡪", NULL};

static const char *const BULLETS[] = {"[X]", "[x]", "[ X ]", "[ x ]", "[✓]", "[✔]", "[ ]",
                                      "[]",  "-",   "+",     "*",     "#",   "|",   "–",
                                      "—",   "•",   "‣",     "⁃",     "·",   "・",  NULL};

static size_t size_of_first(const char *const *choices, const char *text)
{
    for (; *choices; choices++)
        if (**choices == *text && strncmp(text, *choices, strlen(*choices)) == 0)
            return strlen(*choices);
    return 0;
}

size_t arrow_size(const char *text)
{
    return size_of_first(ARROWS, text);
}

static bool has_arrow(const char *text)
{
    for (; *text; text++)
        if (arrow_size(text))
            return true;
    return false;
}

/* "1.", "(2)" or "c)". */
static size_t numbering_size(const char *line)
{
    const char *label = line + (*line == '(');
    size_t size = islower((unsigned char)*label) ? 1 : strspn(label, "0123456789");
    bool is_closed = label[size] == ')' || (label == line && label[size] == '.');
    return size && is_closed ? (size_t)(label - line) + size + 1 : 0;
}

/* Any shape, dingbat or emoji. */
static size_t symbol_size(const char *line)
{
    utf8proc_int32_t character;
    utf8proc_ssize_t size = utf8proc_iterate((const utf8proc_uint8_t *)line, -1, &character);
    return size > 0 && utf8proc_category(character) == UTF8PROC_CATEGORY_SO ? (size_t)size : 0;
}

static size_t bullet_size(const char *line)
{
    size_t size = arrow_size(line);
    if (size)
        return has_arrow(line + size) ? size : 0;
    size = numbering_size(line);
    if (!size)
        size = symbol_size(line);
    return size ? size : size_of_first(BULLETS, line);
}

const char *after_bullet(const char *line)
{
    size_t size = bullet_size(line);
    return size ? line + size + strspn(line + size, " ") : NULL;
}

struct scan {
    struct post post;
    json_int_t line;
    struct herald_buffer text; /* of the line so far */
    bool has_struck_text;
    bool in_strike;
    bool in_markdown_strike;
    size_t quote_depth;
    json_int_t quote_line;
    bool rest_is_quoted; /* after Discord's >>> */
};

static void add_line(json_t *lines, const struct scan *scan, bool struck)
{
    json_array_append_new(lines,
                          json_pack("{s:I, s:s, s:o*}", "line", scan->line, "text",
                                    scan->text.bytes, "struck", struck ? json_true() : NULL));
}

/* It may be the rest of an order that ends in a colon or a comma. */
static void add_story(struct scan *scan)
{
    add_line(scan->post.story, scan, false);
    json_t *order = json_array_get(scan->post.orders, json_array_size(scan->post.orders) - 1);
    if (!order || scan->line > herald_integer_at(order, "line") + 1)
        return;
    const char *text = herald_text_at(order, "text");
    if (strchr(":,", text[strlen(text) - 1]))
        json_object_set_new(order, "cut_short", json_true());
}

static void sort_line(struct scan *scan)
{
    const char *text = scan->text.bytes;
    if (strncmp(text, ">>> ", 4) == 0 && !scan->quote_depth)
        scan->rest_is_quoted = true;
    bool is_quoted = scan->quote_depth || scan->rest_is_quoted || *text == '>';
    if (!has_arrow(text)) {
        if (!is_quoted)
            add_story(scan);
        return;
    }
    add_line(is_quoted ? scan->post.quoted_orders : scan->post.orders, scan,
             !is_quoted && scan->has_struck_text);
    if (scan->quote_depth)
        scan->post.unended_quote = scan->quote_line;
}

static void end_line(struct scan *scan)
{
    size_t size = scan->text.size;
    while (size && scan->text.bytes[size - 1] == ' ')
        size--;
    if (size) {
        herald_buffer_cut(&scan->text, size);
        sort_line(scan);
        herald_buffer_cut(&scan->text, 0);
    }
    scan->has_struck_text = false;
}

/* Spaces come singly, and never first. */
static void add_character(struct scan *scan, const char *character)
{
    size_t size = scan->text.size;
    if (*character == ' ' && (!size || scan->text.bytes[size - 1] == ' '))
        return;
    herald_buffer_add_text(&scan->text, character);
    scan->has_struck_text |= scan->in_strike || scan->in_markdown_strike;
}

static void take_token(struct scan *scan, const struct token *token)
{
    switch (token->kind) {
    case TOKEN_TEXT:
        add_character(scan, token->text);
        break;
    case TOKEN_DECORATION:
        break;
    case TOKEN_BREAK:
        end_line(scan);
        break;
    case TOKEN_NEWLINE:
        end_line(scan);
        scan->line++;
        scan->in_markdown_strike = false;
        break;
    case TOKEN_QUOTE:
        end_line(scan);
        if (scan->quote_depth++ == 0)
            scan->quote_line = scan->line;
        break;
    case TOKEN_QUOTE_END:
        end_line(scan);
        if (scan->quote_depth && --scan->quote_depth == 0)
            scan->post.unended_quote = 0;
        break;
    case TOKEN_STRIKE:
    case TOKEN_STRIKE_END:
        scan->in_strike = token->kind == TOKEN_STRIKE;
        break;
    case TOKEN_STRIKE_EDGE:
        scan->in_markdown_strike = !scan->in_markdown_strike;
        break;
    }
}

struct post post_read(const char *text)
{
    struct scan scan = {{json_array(), json_array(), json_array()}, .line = 1};
    for (const char *at = text; *at;) {
        struct token token = markup_token(text, at);
        take_token(&scan, &token);
        at += token.size;
    }
    end_line(&scan);
    herald_buffer_free(&scan.text);
    return scan.post;
}

void post_release(struct post *post)
{
    json_decref(post->orders);
    json_decref(post->story);
    json_decref(post->quoted_orders);
}
