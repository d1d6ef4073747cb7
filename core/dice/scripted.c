/* Dice whose faces a request lists. */
#include "dice/source.h"

static int scripted_face(struct herald_dice *source, int sides)
{
    struct scripted_dice *dice = (struct scripted_dice *)source;
    size_t place = dice->thrown++;
    const json_t *listed = json_array_get(dice->faces, place);
    json_int_t face = json_integer_value(listed);
    if (face >= 1 && face <= sides)
        return (int)face;

    if (listed && !dice->impossible_sides) {
        dice->first_impossible = place;
        dice->impossible_sides = sides;
    }
    return 1;
}

struct scripted_dice dice_scripted(const json_t *faces)
{
    return (struct scripted_dice){.source = {scripted_face}, .faces = faces};
}

bool dice_script_fitted(const struct scripted_dice *dice, struct herald_error *error)
{
    size_t listed = json_array_size(dice->faces);
    if (dice->impossible_sides) {
        herald_fail(error, HERALD_INVALID, "", "A d%d cannot show %lld. Give a face from 1 to %d.",
                    dice->impossible_sides,
                    json_integer_value(json_array_get(dice->faces, dice->first_impossible)),
                    dice->impossible_sides);
        return herald_fail_within(error, "/%zu", dice->first_impossible);
    }
    if (dice->thrown > listed)
        return herald_fail(error, HERALD_INVALID, "",
                           "Too few dice: the action throws more than the %zu given. Add faces, "
                           "or leave out \"dice\" to throw at random.",
                           listed);
    if (dice->thrown < listed)
        return herald_fail(error, HERALD_INVALID, "",
                           "Too many dice: the action throws %zu, not %zu. Remove the rest.",
                           dice->thrown, listed);
    return true;
}
