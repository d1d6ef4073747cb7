/* A post in one piece, which leaves out as few blocks as will make it fit. */
#include "reports/render.h"

#include "reports/layout.h"

#include <stdlib.h>

enum {
    /* With this, a title and an ending fit the shortest limit whatever they hold. */
    LONGEST_LEAD = 150,
    SHORTEST_TEXT = 100,
};

static const char *const TOPIC_NAMES[TOPIC_FRAME] = {
    [TOPIC_NOTES] = "notes",
    [TOPIC_MODIFIERS] = "modifiers",
    [TOPIC_DICE] = "dice",
    [TOPIC_EXCHANGES] = "exchanges",
    [TOPIC_UNIT_CHANGES] = "losses",
    [TOPIC_NATIONS] = "nations",
    [TOPIC_INTERVENTIONS] = "amendments, edits or rulings",
    [TOPIC_ATTACKS] = "earlier attack",
    [TOPIC_LOSSES] = "losses by kind",
    [TOPIC_GIST] = "outline",
};

/* How many blocks of each topic there are, and how many of them are left out. */
struct cut {
    size_t all[TOPIC_FRAME + 1];
    size_t left_out[TOPIC_FRAME + 1];
};

static struct cut cut_of(const struct document *document, size_t count)
{
    struct cut cut = {0};
    for (size_t index = 0; index < document->count; index++)
        cut.all[document->blocks[index].topic] += !block_introduces(&document->blocks[index]);
    for (enum topic topic = 0; topic < TOPIC_FRAME; topic++) {
        cut.left_out[topic] = count < cut.all[topic] ? count : cut.all[topic];
        count -= cut.left_out[topic];
    }
    return cut;
}

/* A topic loses its last blocks; but of attacks, the latest matter most. */
static bool survives(const struct cut *cut, enum topic topic, size_t position)
{
    if (topic == TOPIC_ATTACKS)
        return position >= cut->left_out[topic];
    return position < cut->all[topic] - cut->left_out[topic];
}

static void put_blocks(struct layout *layout, const struct document *document,
                       const struct cut *cut)
{
    size_t seen[TOPIC_FRAME + 1] = {0};
    const struct block *head = NULL;
    for (size_t index = 0; index < document->count; index++) {
        const struct block *block = &document->blocks[index];
        head = head_over(block, head);
        if (head != block && survives(cut, block->topic, seen[block->topic]++))
            layout_put(layout, block, head);
    }
    layout_close(layout);
}

static void put_omissions(struct layout *layout, const struct cut *cut, size_t attacks_untold)
{
    herald_buffer_auto list = {0};
    for (enum topic topic = TOPIC_FRAME; topic-- > 0;) {
        size_t count = cut->left_out[topic] + (topic == TOPIC_ATTACKS ? attacks_untold : 0);
        if (!count)
            continue;
        print_separator(&list, "; ");
        if (topic == TOPIC_ATTACKS)
            print_count(&list, (long long)count, TOPIC_NAMES[topic]);
        else
            herald_buffer_print(&list, "%s%s", count < cut->all[topic] ? "some " : "",
                                TOPIC_NAMES[topic]);
    }
    if (list.size)
        herald_buffer_print(&layout->post, "\n\nLeft out to fit: %s.", herald_buffer_text(&list));
}

static char *render_without(const struct document *document, const struct dialect *dialect,
                            size_t count)
{
    struct layout layout = {dialect, dialect->longest_text, LONGEST_LEAD};
    struct cut cut = cut_of(document, count);
    put_blocks(&layout, document, &cut);
    put_omissions(&layout, &cut, document->attacks_untold);
    layout_put_ending(&layout, document);
    return herald_buffer_take(&layout.post);
}

static size_t fewest_to_leave_out(const struct document *document, const struct dialect *dialect)
{
    size_t least = 0;
    size_t enough = document->count;
    for (size_t tried = 0; least < enough; tried = (least + enough) / 2) {
        char *post = render_without(document, dialect, tried);
        if (post_length(post) <= dialect->limit)
            enough = tried;
        else
            least = tried + 1;
        free(post);
    }
    return enough;
}

/* A list of attacks flags what was done to each, so there the details may go. */
static bool loses_too_much(struct cut cut)
{
    size_t attacks = cut.all[TOPIC_ATTACKS];
    return cut.left_out[TOPIC_GIST] ||
           (attacks ? cut.left_out[TOPIC_ATTACKS] == attacks : cut.left_out[TOPIC_INTERVENTIONS]);
}

char *render_to_fit(const struct document *document, const struct dialect *dialect)
{
    struct dialect terse = *dialect;
    size_t count = fewest_to_leave_out(document, &terse);
    while (terse.longest_text > SHORTEST_TEXT && loses_too_much(cut_of(document, count))) {
        terse.longest_text /= 2;
        count = fewest_to_leave_out(document, &terse);
    }
    return render_without(document, &terse, count);
}
