/* The war that the audit's tests begin with. */
#ifndef VERIFY_FOUGHT_WAR_H
#define VERIFY_FOUGHT_WAR_H

/* For .init: the harness's war, with a battle in which alice's two shots have been rolled. The
 * first has a note and a nonce. Its log is saved as "war.jsonl". */
void start_fought_war(void);
#define FIRST_BATTLE WAR "/battles/1"

#endif
