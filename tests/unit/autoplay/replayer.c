/* The program that test_tower.c builds with each compiler. It reads games from standard input: a
 * Room as it lies in memory, a byte with the pull of each step, and a byte that is no wall. */
#include "end_state.h"

int main(void)
{
    for (Room room; fread(&room, sizeof room, 1, stdin) == 1;) {
        Game game;
        game_start(&game, &room);
        for (int pull; (pull = getchar()) >= WALL_LEFT && pull <= WALL_FAR;)
            game_step(&game, (Wall)pull);
        print_end_state(stdout, &game);
    }
    return 0;
}
