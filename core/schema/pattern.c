/* Compiling and matching patterns with PCRE2. */
#include "schema/pattern.h"

#include <herald/memory.h>

pcre2_code *herald_pattern_compile(const json_t *source)
{
    /* As in ECMAScript, $ does not match before a last new line, \uXXXX is a character, and \d is
     * an ASCII digit. */
    const uint32_t options = PCRE2_UTF | PCRE2_DOLLAR_ENDONLY | PCRE2_ALT_BSUX | PCRE2_NEVER_UCP;
    if (!json_is_string(source))
        return NULL;
    int fault;
    size_t offset;
    pcre2_code *pattern = pcre2_compile((PCRE2_SPTR)json_string_value(source),
                                        json_string_length(source), options, &fault, &offset, NULL);
    return fault == PCRE2_ERROR_HEAP_FAILED ? herald_allocated(pattern) : pattern;
}

pcre2_code *herald_pattern_compile_to_keep(const json_t *source)
{
    pcre2_code *pattern = herald_pattern_compile(source);
    /* Where the system forbids machine code to be made, this fails and the pattern is interpreted.
     */
    if (pattern)
        pcre2_jit_compile(pattern, PCRE2_JIT_COMPLETE);
    return pattern;
}

bool herald_pattern_matches(const pcre2_code *pattern, const json_t *string)
{
    pcre2_match_data *match = herald_allocated(pcre2_match_data_create(1, NULL));
    int found = pcre2_match(pattern, (PCRE2_SPTR)json_string_value(string),
                            json_string_length(string), 0, 0, match, NULL);
    /* A lack of memory must not pass for a verdict. */
    herald_allocated(found == PCRE2_ERROR_NOMEMORY ? NULL : match);
    pcre2_match_data_free(match);
    return found >= 0;
}

void herald_pattern_free(pcre2_code **pattern)
{
    pcre2_code_free(*pattern);
}
