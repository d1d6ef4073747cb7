/* Dice for sampled odds, on the SplitMix64 generator of Steele, Lea and Flood. */
#include "dice/source.h"

static int quick_face(struct herald_dice *source, int sides)
{
    struct quick_dice *dice = (struct quick_dice *)source;
    uint64_t bits = dice->state += UINT64_C(0x9e3779b97f4a7c15);
    bits = (bits ^ bits >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94d049bb133111eb);
    /* Scaling 48 bits leaves a bias under 10^-11, far inside any margin. */
    return (int)((bits >> 16) * (uint64_t)sides >> 48) + 1;
}

struct quick_dice dice_quick(void)
{
    return (struct quick_dice){.source = {quick_face}};
}
