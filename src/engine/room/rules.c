#include "engine/room/rules.h"

#include "engine/base/text.h"

#define SECONDS(count) ((int)((count)*TICKS_PER_SECOND + 0.5))

enum { WIN_POINTS = 500, PAR_SECONDS = 120, POINTS_PER_SECOND_SAVED = 10 };

/* clang-format off */
const BrickRule brick_rules[BRICK_TYPE_COUNT] = {
    [BRICK_PLAIN] = {N_("Plain"), N_("Breaks at one hit."), 10},
    [BRICK_TOUGH] = {N_("Tough"), N_("Takes two hits: the first makes it plain."), 10},
    [BRICK_ARMOURED] = {N_("Armoured"), N_("Takes three hits: the first makes it tough."), 10},
    [BRICK_GLASS] = {N_("Glass"), N_("Shatters, and the ball flies on without bouncing."), 5},
    [BRICK_EXPLOSIVE] = {N_("Explosive"),
        N_("Blasts the bricks up to two cells away, and sets off other explosives."), 30, 4},
    [BRICK_BLINKING] = {N_("Blinking"),
        N_("Fades away every four seconds, and lets the ball through. Odd and even colours take "
           "turns."), 30, 3},
    [BRICK_SLIDING_X] = {N_("Sliding Across"),
        N_("Moves right and left, a cell a second, and turns back at anything."), 40, SECONDS(1)},
    [BRICK_SLIDING_Y] = {N_("Sliding Upright"),
        N_("Moves down and up, a cell a second, and turns back at anything."), 40, SECONDS(1)},
    [BRICK_SLIDING_Z] = {N_("Sliding Deep"),
        N_("Moves far and near, a cell a second, and turns back at anything."), 40, SECONDS(1)},
    [BRICK_FALLING] = {N_("Falling"),
        N_("Falls wherever gravity pulls, two cells a second, but never through a hole."), 20,
        SECONDS(0.5)},
    [BRICK_MULTIPLYING] = {N_("Multiplying"),
        N_("Every three seconds, one of these grows a copy in a free cell beside it."), 0,
        SECONDS(3)},
    [BRICK_ONE_SIDED] = {N_("One-Sided"), N_("Breaks only when the ball hits its top."), 50},
    [BRICK_LOCKED] = {N_("Locked"),
        N_("Withstands everything until the other bricks of its colour are broken, and then turns "
           "plain."), 0, 6},
    [BRICK_BOUNCY] = {N_("Bouncy"), N_("Never breaks, and kicks the ball away.")},
    [BRICK_SPIKED] = {N_("Spiked"), N_("Never breaks, and bursts the ball.")},
    [BRICK_UNBREAKABLE] = {N_("Unbreakable"), N_("Never breaks, and stops a blast.")},
};

const BonusRule bonus_rules[BONUS_COUNT] = {
    [BONUS_GEM] = {N_("Gem"), N_("Is worth many points."), {6, 13}, 250},
    [BONUS_LIFE] = {N_("Extra Life"), N_("Gives one more ball."), {7, 21}, 50},
    [BONUS_BLAST] = {N_("Blast"), N_("Goes off like an explosive brick."), {5, 12}, 50},
    [BONUS_FIRE] = {N_("Fire"),
        N_("The ball burns through bricks as if they were glass."), {4, 18}, 50, SECONDS(8)},
    [BONUS_SHIELD] = {N_("Shield"),
        N_("The holes close, and spikes do no harm."), {9, 23}, 50, SECONDS(15)},
    [BONUS_FREEZE] = {N_("Freeze"),
        N_("No brick blinks, slides, falls or multiplies."), {8, 15}, 50, SECONDS(15)},
    [BONUS_SLOW] = {N_("Slow Motion"),
        N_("The ball moves at half speed."), {14, 22}, 50, SECONDS(10)},
    [BONUS_GROW] = {N_("Big Ball"),
        N_("The ball grows to nearly the size of a cell."), {11, 25}, 50, SECONDS(20)},
    [BONUS_DOUBLE] = {N_("Double Score"),
        N_("Bricks and bonuses count twice."), {26, 27}, 50, SECONDS(15)},
    [BONUS_SHRINK] = {N_("Small Ball"),
        N_("The ball shrinks to half its size."), {16, 17}, 0, SECONDS(15)},
    [BONUS_HEAVY] = {N_("Heavy"), N_("Gravity is twice as strong."), {19, 28}, 0, SECONDS(10)},
    [BONUS_REVERSE] = {N_("Reverse"),
        N_("Gravity pushes away from the chosen wall."), {10, 24}, 0, SECONDS(6)},
    [BONUS_JAM] = {N_("Jam"), N_("Gravity cannot be turned."), {20, 29}, 0, SECONDS(3)},
    [BONUS_DARK] = {N_("Darkness"),
        N_("Only the bricks near the ball can be seen."), {30, 31}, 0, SECONDS(8)},
};
/* clang-format on */

Bonus bonus_of_colour(int colour)
{
    for (Bonus bonus = BONUS_GEM; bonus <= BONUS_DARK; bonus++) {
        for (int choice = 0; choice < COLOURS_PER_BONUS; choice++) {
            if (bonus_rules[bonus].colours[choice] == colour)
                return bonus;
        }
    }
    return BONUS_GEM;
}

int rules_points_for_win(double seconds)
{
    const int saved = seconds < PAR_SECONDS ? PAR_SECONDS - (int)seconds : 0;
    return WIN_POINTS + saved * POINTS_PER_SECOND_SAVED;
}
