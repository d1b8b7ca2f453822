/* BOJ 17135: tries every three columns. The order in which an archer prefers the enemies depends
   only on the turn and the column, so it is listed once; a shot takes the first one still alive. */
#include "../../include/io.h"

enum { MAX_SIDE = 15, MAX_RANGE = 10, ARCHERS = 3 };
enum { NO_ONE = MAX_SIDE * MAX_SIDE, NEVER = MAX_SIDE };

static int rows, columns, range;
static char has_enemy[MAX_SIDE][MAX_SIDE];
static unsigned char targets[MAX_SIDE][MAX_SIDE][MAX_RANGE * MAX_RANGE + 1];

/* Nearest first, then leftmost. The archers walk up the board, in place of the enemies down. */
static void list_targets(int turn, int archer) {
    unsigned char *list = targets[turn][archer];
    for (int distance = 1; distance <= range; distance++)
        for (int side = 1 - distance; side < distance; side++) {
            int row = rows - turn - (distance - abs(side)), column = archer + side;
            if (row < 0 || column < 0 || column >= columns) continue;
            *list = row * MAX_SIDE + column;
            list += has_enemy[row][column];
        }
    *list = NO_ONE;
}

static int count_kills(const int archers[ARCHERS]) {
    char shot_on[NO_ONE + 1];
    memset(shot_on, NEVER, sizeof shot_on);
    int kills = 0;
    for (int turn = 0; turn < rows; turn++)
        for (int i = 0; i < ARCHERS; i++) {
            /* An enemy shot on this same turn still draws arrows. */
            const unsigned char *target = targets[turn][archers[i]];
            while (shot_on[*target] < turn) target++;
            if (*target == NO_ONE) continue;
            kills += shot_on[*target] == NEVER;
            shot_on[*target] = turn;
        }
    return kills;
}

int main(void) {
    rows = io_read_int();
    columns = io_read_int();
    range = io_read_int();
    for (int row = 0; row < rows; row++)
        for (int column = 0; column < columns; column++) has_enemy[row][column] = io_read_int();
    for (int turn = 0; turn < rows; turn++)
        for (int column = 0; column < columns; column++) list_targets(turn, column);

    int best = 0;
    for (int left = 0; left < columns; left++)
        for (int middle = left + 1; middle < columns; middle++)
            for (int right = middle + 1; right < columns; right++) {
                int kills = count_kills((int[]){left, middle, right});
                if (kills > best) best = kills;
            }
    printf("%d\n", best);
}
