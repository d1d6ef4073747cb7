/* A fence opens at the start of a line, and closes at the end of one. */
#include "sheets/table/fence.h"

#include "sheets/table/records.h"

#include <herald/buffer.h>
#include <strings.h>

static const struct fence {
    const char *opening;
    const char *label_end; /* what ends the language's name, if the line's end does not */
    const char *closing;
} FENCES[] = {
    {"```", NULL, "```"},       {"~~~", NULL, "~~~"},     {"[code]", "]", "[/code]"},
    {"[code=", "]", "[/code]"}, {"[pre]", "]", "[/pre]"},
};

/* Moves `line` past the opening, if it has one. */
static const struct fence *open_fence(const char **line)
{
    for (const struct fence *fence = FENCES; fence < FENCES + sizeof FENCES / sizeof *FENCES;
         fence++) {
        if (strncasecmp(*line, fence->opening, strlen(fence->opening)) != 0)
            continue;
        const char *rest = fence->label_end ? strstr(*line, fence->label_end) : *line;
        if (!rest)
            return NULL;
        *line = fence->label_end ? rest + 1 : rest + strspn(rest, "`~");
        if (!fence->label_end && !strpbrk(*line, ",;\t|"))
            *line += strlen(*line);
        return fence;
    }
    return NULL;
}

/* How much of the line comes before the closing; all of it if it has none. */
static size_t size_within(const struct fence *fence, const char *line)
{
    size_t size = strlen(line);
    size_t closing = strlen(fence->closing);
    while (size > 0 && line[size - 1] == ' ')
        size--;
    bool closes = size >= closing && !strncasecmp(line + size - closing, fence->closing, closing);
    return closes ? size - closing : strlen(line);
}

char *fence_contents(const char *text, struct findings *findings)
{
    herald_buffer_auto contents = {0};
    herald_buffer_auto whole_line = {0};
    const struct fence *fence = NULL;
    bool any_fence = false;
    for (json_int_t row = 1; *text; text = line_after(text), row++) {
        herald_buffer_cut(&whole_line, 0);
        herald_buffer_add(&whole_line, text, strcspn(text, "\r\n"));
        const char *line = whole_line.bytes;
        if (!fence)
            fence = open_fence(&line);
        if (fence) {
            size_t size = size_within(fence, line);
            herald_buffer_add(&contents, line, size);
            fence = line[size] ? NULL : fence;
            any_fence = true;
        } else if (any_fence && line[strspn(line, " \t")]) {
            findings_skip(findings, row, "outside", line);
        }
        herald_buffer_add_text(&contents, "\n");
    }
    return any_fence ? herald_buffer_take(&contents) : NULL;
}
