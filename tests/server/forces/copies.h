/* That a campaign's log says all that its server does. */
#ifndef TESTS_FORCES_COPIES_H
#define TESTS_FORCES_COPIES_H

/* The log verifies, and each of these paths reads the same after a rebuild and an
 * import, but for who plays and directs. They end with NULL. It leaves the daemon on the imported
 * copy. */
void assert_copies_agree(const char *const *paths);

#endif
