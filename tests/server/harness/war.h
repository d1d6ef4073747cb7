/* A small war, built through the API. Every step fails the test unless it succeeds.
 *
 *   admin        creates users                  alice   plays north: north-tanks, north-infantry
 *   olga         owns the campaign              bob     plays south: south-tanks, south-infantry
 *   dora, dirk   are Battle Directors           carol   plays east: east-tanks
 *   mia          is a member with no role       oscar   is not a member
 *
 * The campaign is public, under world-story. Tanks are 12 main-battle-tank, and infantry 10. */
#ifndef HARNESS_WAR_H
#define HARNESS_WAR_H

#define WAR "/v1/campaigns/war"

/* For .init: start_herald(), then war_build(). */
void start_war(void);
void war_build(void);

/* One more user, made by the admin, whom calls can then name. */
void enrol(const char *user);

/* North against south, requested by alice and accepted by dora. Gives its path: WAR "/battles/1".
 */
const char *war_battle(void);
const char *war_sealed_battle(void);

/* Files an attack, written as for POST, and gives its path: WAR "/battles/1/attacks/1". */
__attribute__((format(printf, 3, 4))) const char *war_attack(const char *user, const char *battle,
                                                             const char *format, ...);
/* Alice's shot, of north-tanks at south-tanks. */
const char *war_shot(const char *battle);

/* Downloads the whole log, as olga, to "war.jsonl" in the workspace, and gives its full path. */
const char *war_save_log(void);

#endif
