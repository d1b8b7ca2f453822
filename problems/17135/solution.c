/* BOJ 17135: plays the game for every three columns. The archers walk up the board, in place of the
   enemies walking down, so nothing has to move. */
#include "../include/io.h"
#include "../include/order.h"

enum { MAX_SIDE = 15, ARCHERS = 3 };

typedef struct {
    char has_enemy[MAX_SIDE][MAX_SIDE];
} Board;

static int rows, columns, range;

/* The nearest enemy above the archer, the leftmost on a tie, or NULL. */
static char *find_target(Board *board, int row, int column) {
    for (int distance = 1; distance <= range; distance++) {
        int left = ORDER_MAX(column - distance + 1, 0);
        int right = ORDER_MIN(column + distance - 1, columns - 1);
        for (int x = left; x <= right; x++) {
            int y = row - (distance - abs(x - column));
            if (y >= 0 && board->has_enemy[y][x]) return &board->has_enemy[y][x];
        }
    }
    return NULL;
}

static int count_kills(Board board, const int archers[ARCHERS]) {
    int kills = 0;
    for (int row = rows; row > 0; row--) {
        char *targets[ARCHERS]; /* all aim before any arrow lands */
        for (int i = 0; i < ARCHERS; i++) targets[i] = find_target(&board, row, archers[i]);
        for (int i = 0; i < ARCHERS; i++) {
            if (!targets[i] || !*targets[i]) continue;
            *targets[i] = 0;
            kills++;
        }
    }
    return kills;
}

int main(void) {
    rows = io_read_int();
    columns = io_read_int();
    range = io_read_int();
    Board board = {0};
    for (int y = 0; y < rows; y++)
        for (int x = 0; x < columns; x++) board.has_enemy[y][x] = io_read_int();

    int best = 0;
    for (int left = 0; left < columns; left++)
        for (int middle = left + 1; middle < columns; middle++)
            for (int right = middle + 1; right < columns; right++)
                best = ORDER_MAX(best, count_kills(board, (int[]){left, middle, right}));
    printf("%d\n", best);
}
