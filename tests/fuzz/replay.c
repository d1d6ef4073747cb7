/* Runs a target on each file that is named, without libFuzzer. */
#include "fuzz.h"

#include <stdlib.h>
#include <sys/stat.h>

static bool replay(const char *path)
{
    struct stat status;
    FILE *file = fopen(path, "re");
    require(file && fstat(fileno(file), &status) == 0, "Cannot open %s.", path);
    size_t size = (size_t)status.st_size;
    char *text = malloc(size);
    require(fread(text, 1, size, file) == size, "Cannot read %s.", path);
    fclose(file);

    fprintf(stderr, "%s\n", path);
    bool accepted = fuzz(text, size);
    free(text);
    return accepted;
}

int main(int argc, char **argv)
{
    LLVMFuzzerInitialize(&argc, &argv);
    int accepted = 0;
    for (int index = 1; index < argc; index++)
        accepted += replay(argv[index]);
    printf("%d inputs, of which Herald accepted %d\n", argc - 1, accepted);
    /* A corpus that has gone stale would be refused at the door, and test nothing. */
    return accepted * 10 > argc - 1 ? EXIT_SUCCESS : EXIT_FAILURE;
}
