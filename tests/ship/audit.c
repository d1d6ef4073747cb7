/* A program outside the tree: it verifies the log on its standard input with the installed
 * libherald. */
#include <herald/buffer.h>
#include <herald/verify.h>
#include <sodium.h>
#include <stdio.h>

static bool read_line(struct herald_buffer *line)
{
    herald_buffer_cut(line, 0);
    for (int byte; (byte = getchar()) != EOF && byte != '\n';)
        herald_buffer_add(line, &(char){(char)byte}, 1);
    return line->size > 0;
}

int main(void)
{
    if (sodium_init() < 0)
        return HERALD_CANNOT_JUDGE;
    struct herald_verifier *verifier = herald_verifier_new((struct herald_verify_options){0});
    herald_buffer_auto line = {0};
    while (read_line(&line))
        if (!herald_verifier_feed(verifier, line.bytes, line.size))
            break;

    const struct herald_findings *findings = herald_verifier_findings(verifier);
    if (herald_verifier_conclude(verifier))
        printf("%lld entries are sound.\n", (long long)findings->entries);
    else
        puts(findings->error.detail);
    enum herald_verdict verdict = findings->verdict;
    herald_verifier_free(verifier);
    return (int)verdict;
}
