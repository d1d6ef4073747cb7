/* An attack whose result is far larger than its filing. */
#ifndef TESTS_ABUSE_HEAVY_H
#define TESTS_ABUSE_HEAVY_H

/* Files it as alice, and gives its path. Its result takes about half a MiB. */
const char *heavy_attack(const char *battle);

#endif
