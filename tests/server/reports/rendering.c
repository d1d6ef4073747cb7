/* Whatever a document's texts hold, they stay text, and the post fits. Seeded. */
#include "dialects.h"
#include "harness/harness.h"
#include "reports/render.h"

#include <stdlib.h>

TestSuite(rendering, .fini = release_kept, .timeout = TEST_SECONDS);

#define MARK "41:9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08"

/* clang-format off */
static const char *const PIECES[] = {
    "[/b]", "[/table]", "[/PLAIN]", "[url=", "[img]", "[X] ", "-[x] ", "–[1] ", "[", "]", "[*]",
    "@everyone", "@", "<@123>", "<#123>", "<@&1>", "<b>", "&#91;", "u/name", ":smile:",
    "https://", "http:", "//", "www.", "www.1", "evil.example", "a@b.example", "](", "![",
    "**", "*", "_", "||", "|", "~~", "`", "```", "\\", "> ", "# ", "-# ", "- ", "+ ", "1. ", "2) ",
    "\n", "\r\n", "\n\n", "\t", "\v", " ", "\xE2\x80\xA8", "\xE2\x80\x8B", "%s%n",
    "\xE2\x80\xAEx\xE2\x80\xAC",
    "Côte d’Azur", "🚀", "大和", "x", "7",
};
/* clang-format on */

static unsigned short seed[3];

static size_t below(size_t limit)
{
    return (size_t)nrand48(seed) % limit;
}

static const char *hostile_text(size_t most_pieces)
{
    herald_buffer_auto text = {0};
    for (size_t count = 1 + below(most_pieces); count; count--)
        herald_buffer_print(&text, "%s", PIECES[below(sizeof PIECES / sizeof *PIECES)]);
    return text_of("%sz", herald_buffer_text(&text));
}

static void add_every_kind(struct document *document, enum topic topic, const char *text)
{
    for (enum block_kind kind = BLOCK_HEADING; kind < BLOCK_COLUMNS; kind++) {
        if (kind == BLOCK_SPOILER)
            continue;
        document_add(document, kind, topic, text, text);
        document_add(document, kind, topic, "", text);
    }
    document_add(document, BLOCK_SPOILER, topic, "Dice", "");
    document_add(document, BLOCK_ITEM, topic, text, text);
    document_add(document, BLOCK_COLUMNS, topic, "Unit", "Left");
    document_add(document, BLOCK_ROW, topic, text, text);
}

static const char *post_of(struct document *document, const char *format)
{
    return keep(render_to_fit(document, dialect_named(format)), free);
}

static struct document begin(const char *title)
{
    struct document document = {0};
    document_add(&document, BLOCK_TITLE, TOPIC_FRAME, title, "");
    herald_buffer_print(&document.link, "https://herald.example/");
    herald_buffer_print(&document.mark, MARK);
    return document;
}

static const char *post_with(const char *text, const char *format)
{
    document_auto document = begin(text);
    add_every_kind(&document, TOPIC_GIST, text);
    return post_of(&document, format);
}

Test(rendering, hostile_text_makes_the_same_markup_as_harmless_text)
{
    for (int round = 0; round < 150; round++) {
        const char *text = hostile_text(5);
        for (size_t index = 0; index < FORMAT_COUNT; index++) {
            const char *format = FORMATS[index];
            const char *post = post_with(text, format);
            cr_assert_str_eq(markup_of(post, format), markup_of(post_with("z", format), format),
                             "%s:\n%s", format, post);
            assert_inert(post, format);
        }
    }
}

Test(rendering, text_reads_as_it_was_typed)
{
    const char *text = "Côte d’Azur 🚀 [/b] a\\*b* `@everyone <大和> www.a.example & 1.5:1";
    for (size_t index = 0; index < FORMAT_COUNT; index++)
        assert_contains(as_read(post_with(text, FORMATS[index]), FORMATS[index]), text);
}

Test(rendering, a_post_for_discord_always_fits_and_keeps_its_ending)
{
    for (int round = 0; round < 40; round++) {
        document_auto document = begin(round % 2 ? repeated(":", 200) : repeated("🚀", 200));
        /* The longest public URL, and all three assurances. */
        herald_buffer_print(&document.link, "%s", repeated("x", 640));
        document_add(&document, BLOCK_PARAGRAPH, TOPIC_FRAME, "", repeated("x", 460));
        for (size_t count = below(12); count; count--)
            add_every_kind(&document, (enum topic)below(TOPIC_FRAME), hostile_text(1 + below(90)));

        const char *post = post_of(&document, "discord");
        cr_assert_leq(utf16_length(post), 2000);
        cr_assert_str_eq(strrchr(post, '\n') + 1, MARK);
        cr_assert(keep(json_string(post), (void (*)(void *))json_delete), "It is not UTF-8.");
    }
}

Test(rendering, a_post_that_is_too_long_gives_up_notes_before_dice_and_says_so)
{
    document_auto document = begin("Title");
    document_add(&document, BLOCK_QUOTE, TOPIC_NOTES, "", repeated("n", 700));
    document_add(&document, BLOCK_ITEM, TOPIC_DICE, "", repeated("d", 700));
    document_add(&document, BLOCK_ITEM, TOPIC_DICE, "", repeated("e", 700));
    const char *post = post_of(&document, "discord");
    assert_lacks(post, "nnn");
    assert_contains(post, "eee");
    assert_contains(post, "Left out to fit: notes.");
}
