/* The library's own objects import nothing that does I/O, reads a clock or draws entropy. */
#include "play.h"

#include <regex.h>
#include <stdio.h>
#include <string.h>

/* An allow list, so that a new import is looked at before it is let in. */
static const char PURE[] =
    "^(__)?(malloc|calloc|realloc|free|abort|qsort|bsearch|l?l?abs|sqrt|fmin|floor|trunc|v?snprintf"
    "|mem(chr|cmp|cpy|move|set)|bcmp|str(n?len|n?cmp|r?chr|c?spn|pbrk|str|n?dup|n?cpy|tol|toul)"
    "|to(lower|upper)|ctype_[a-z]+_loc|stack_chk_fail|u?(div|mod|divmod)ti[34])(_chk)?$"
    "|^json_(array|object|string|integer|real|number|true|false|null|v?pack|v?unpack|v?sprintf"
    "|set_alloc_funcs|equal|copy|deep_copy|delete|load[sb]$|dump[sb]$)"
    "|^crypto_(shorthash$|hash_sha256|auth_hmacsha256|sign_(seed_keypair|detached|verify_detached))"
    "|^__gmp[nqz]_|^pcre2_|^utf8proc_"
    "|^sodium_(bin2hex|hex2bin|memzero|memcmp)$"
    "|^_*(asan|ubsan|tsan|sanitizer|sancov|gcov|start_|stop_|GLOBAL_OFFSET_TABLE)";

/* The names that `nm` lists with `option`, as the keys of an object. */
static json_t *symbols(const char *option)
{
    json_auto_t *command = json_sprintf("nm -g -j %s '%s'", option, HERALD_LIBRARY);
    FILE *listing = popen(json_string_value(command), "r"); // NOLINT(cert-env33-c)
    cr_assert_not_null(listing);
    json_t *names = json_object();
    char line[512];
    while (fgets(line, sizeof line, listing))
        if (line[0] != '\n' && !strchr(line, ':'))
            json_object_setn_new(names, line, strcspn(line, "\n"), json_true());
    cr_assert_eq(pclose(listing), 0);
    return names;
}

Test(purity, the_library_imports_only_pure_functions)
{
    json_auto_t *defined = symbols("--defined-only");
    json_auto_t *imported = symbols("--undefined-only");
    cr_assert_not_null(json_object_get(imported, "json_object_get"));

    regex_t pure;
    cr_assert_eq(regcomp(&pure, PURE, REG_EXTENDED | REG_NOSUB), 0);
    const char *name;
    json_t *value;
    json_object_foreach (imported, name, value)
        cr_expect(json_object_get(defined, name) || regexec(&pure, name, 0, NULL, 0) == 0,
                  "libherald imports %s", name);
    regfree(&pure);
}
