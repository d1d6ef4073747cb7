/* What the fuzz targets share. Each file in targets/ is one program, and defines fuzz(). */
#ifndef TESTS_FUZZ_FUZZ_H
#define TESTS_FUZZ_FUZZ_H

#include <herald/json.h>
#include <herald/rules.h>
#include <stdint.h>

/* Tries one input, which has no NUL after it, and says whether Herald accepted it. */
bool fuzz(const char *text, size_t size);

/* What libFuzzer calls, and replay.c in its absence. */
int LLVMFuzzerInitialize(int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#define require(condition, ...) ((condition) ? (void)0 : fuzz_fail(#condition, __VA_ARGS__))
__attribute__((format(printf, 2, 3))) _Noreturn void fuzz_fail(const char *condition,
                                                               const char *format, ...);

/* That a refusal blames the input, not the server, in words that can be sent as JSON. */
void require_clear(const struct herald_error *error);

/* That `value` fits the schema of that name in schema/. */
void require_shape(const char *name, const json_t *value);

/* Those schemas, borrowed. */
const struct herald_schemas *fuzz_shapes(void);

/* A database in memory, which lasts from one input to the next: roll back what each does. */
struct store *fuzz_store(void);

/* The system that an input names, or NULL; and its default rules, borrowed. */
const struct herald_system *fuzz_system(const char *id);
const struct herald_rules *fuzz_default_rules(const struct herald_system *system);

#endif
