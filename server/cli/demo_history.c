/* The rounds that the demo's first war has behind it, so that its pages have something to show. */
#include "cli/demo_war.h"

#include "ledger/directing.h"

enum {
    ROUNDS_PLAYED = 3
};

/* An exchange costs one member at most, and no unit is in as many as it has members. */
static const struct past_attack {
    int round;
    const char *action;
    const char *attacker;
    const char *defender;
    int repeat;
    const char *note;
} PAST_ATTACKS[] = {
    {1, "shot", "veldmark-fighters", "ossiria-frigates", 2,
     "The squadron comes in low, out of the morning sun."},
    {1, "shot", "ossiria-frigates", "veldmark-fighters", 2, "Every ship fires as they pass."},
    {1, "shot", "ossiria-guns", "veldmark-marines", 1, "The battery finds the landing craft."},
    {2, "shot", "veldmark-tanks", "ossiria-guns", 3, "The first tanks ashore turn on the cape."},
    {2, "shot", "ossiria-guns", "veldmark-tanks", 4, "The gunners lower their sights."},
    {2, "firefight", "veldmark-marines", "ossiria-guard", 2, "The marines rush the sea wall."},
    {3, "shot", "veldmark-tanks", "ossiria-depot", 1, "One troop has the fuel tanks in view."},
    {3, "shot", "ossiria-frigates", "veldmark-tanks", 2, "The flotilla closes to shell the beach."},
    {3, "firefight", "ossiria-guard", "veldmark-marines", 1, "The Guard counter-attacks at dusk."},
};

enum {
    PAST_ATTACK_COUNT = sizeof PAST_ATTACKS / sizeof *PAST_ATTACKS
};

static bool file_past_attack(struct act *act, const struct past_attack *past)
{
    json_auto_t *attack = json_pack("{s:s, s:[s], s:[s], s:i, s:s}", "action", past->action,
                                    "attackers", past->attacker, "defenders", past->defender,
                                    "repeat", past->repeat, "note", past->note);
    return demo_file_attack(act, attack);
}

/* Files the round's attacks, rolls them, and begins the next. */
static bool play_round(struct act *act, int round)
{
    for (size_t index = 0; index < PAST_ATTACK_COUNT; index++)
        if (PAST_ATTACKS[index].round == round && !file_past_attack(act, &PAST_ATTACKS[index]))
            return false;
    act_become(act, DEMO_USERS[DEMO_DIRECTOR]);
    json_auto_t *rolled = roll_battle(act);
    return rolled && ledger_submit(act, &ENTRY_ROUND_BEGUN, NULL);
}

int64_t demo_play_history(struct act *act)
{
    for (int round = 1; round <= ROUNDS_PLAYED; round++)
        if (!play_round(act, round))
            return 0;
    return PAST_ATTACK_COUNT + 1;
}
