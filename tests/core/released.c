/* Finding and reading the fixtures of earlier releases. */
#include "released.h"

#include <criterion/criterion.h>
#include <glob.h>
#include <herald/buffer.h>

void for_each_release(void (*check)(const char *folder))
{
    glob_t folders;
    cr_assert_eq(glob(SOURCE_DIR "/tests/fixtures/[0-9]*/", 0, NULL, &folders), 0);
    for (size_t index = 0; index < folders.gl_pathc; index++)
        check(folders.gl_pathv[index]);
    globfree(&folders);
}

json_t *released_rows(const char *folder, const char *name)
{
    herald_buffer_auto path = {0};
    herald_buffer_print(&path, "%s%s", folder, name);
    FILE *file = fopen(path.bytes, "r");
    cr_assert_not_null(file, "%s", path.bytes);

    json_t *rows = json_array();
    herald_text_auto *line = NULL;
    for (size_t room = 0; getline(&line, &room, file) > 0;)
        cr_assert_eq(json_array_append_new(rows, json_loads(line, 0, NULL)), 0, "%s", line);
    (void)fclose(file);
    cr_assert_gt(json_array_size(rows), 0, "%s", path.bytes);
    return rows;
}
