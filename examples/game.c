// Plays a whole game with the C library. It follows the hints, prints what each move did, and saves and restores the
// game after the second move. After `cargo xtask c`, build it with:
//
//     cc examples/game.c -I target/dist/c/include target/dist/c/lib/libmatchfall.a -lm -o game

#include <inttypes.h>
#include <matchfall.h>
#include <stdio.h>
#include <stdlib.h>

static void check(MatchfallStatus status) {
    if (status == MATCHFALL_OK) return;
    fprintf(stderr, "error: %s\n", matchfall_error_message());
    exit(EXIT_FAILURE);
}

// A game would animate each event here, with its cells from matchfall_game_event_cells.
static unsigned count_cleared_tiles(const MatchfallGame *game) {
    // A cascade can be of any length, so first ask for the size of the list.
    size_t count;
    matchfall_game_events(game, NULL, 0, &count);
    MatchfallEvent *events = malloc(count * sizeof *events);
    check(matchfall_game_events(game, events, count, &count));
    unsigned cleared = 0;
    for (size_t index = 0; index < count; index++) {
        if (events[index].kind == MATCHFALL_EVENT_CLEAR) cleared += events[index].cell_count;
    }
    free(events);
    return cleared;
}

static MatchfallGame *save_and_restore(MatchfallGame *game) {
    size_t size;
    matchfall_game_save(game, NULL, 0, &size);
    char *saved = malloc(size);
    check(matchfall_game_save(game, saved, size, &size));
    matchfall_game_free(game);
    check(matchfall_game_restore(saved, &game));
    free(saved);
    return game;
}

int main(void) {
    // For a level of your own, pass the text of its file to matchfall_level_read.
    MatchfallLevel *level;
    check(matchfall_level_example("two-ponds", &level));
    MatchfallGame *game;
    check(matchfall_game_start(level, 7, &game));
    matchfall_level_free(level);

    MatchfallState state;
    check(matchfall_game_state(game, &state));
    size_t count;
    while (state.outcome == MATCHFALL_OUTCOME_PLAYING) {
        MatchfallMove move;
        check(matchfall_game_hint(game, 100, &move));
        check(matchfall_game_play_with_events(game, move));
        check(matchfall_game_state(game, &state));
        MatchfallGoal jelly;
        check(matchfall_game_goals(game, &jelly, 1, &count));
        printf("%d,%d-%d,%d cleared %u tiles, and left %" PRIu64 " jelly\n", move.from.row, move.from.column,
               move.to.row, move.to.column, count_cleared_tiles(game), jelly.remaining);
        if (state.moves_made == 2) game = save_and_restore(game);
    }

    char cells[MATCHFALL_MAX_SIDE * MATCHFALL_MAX_SIDE];
    check(matchfall_game_cells(game, "board", cells, sizeof cells, &count));
    for (int row = 0; row < state.rows; row++) printf("%.*s\n", state.columns, &cells[row * state.columns]);
    printf("%s with %" PRIu64 " points\n", state.outcome == MATCHFALL_OUTCOME_WON ? "won" : "lost", state.score);
    matchfall_game_free(game);
    return 0;
}
