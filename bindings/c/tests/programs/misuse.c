// Calls every function wrongly, and checks the layouts that compiled programs rely on. It is valid C and valid C++.

#include <assert.h>
#include <matchfall.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// These must never change.
static_assert(sizeof(MatchfallMove) == 16 && sizeof(MatchfallEventCell) == 20, "moves");
static_assert(sizeof(MatchfallState) == 48 && offsetof(MatchfallState, outcome) == 40, "state");
static_assert(sizeof(MatchfallEvent) == 104 && offsetof(MatchfallEvent, layer) == 66, "event");
static_assert(sizeof(MatchfallGoal) == 48 && offsetof(MatchfallGoal, thing) == 13, "goal");
static_assert(sizeof(MatchfallThing) == 140 && offsetof(MatchfallThing, signs) == 108, "thing");

#define OK(call) FAILS(call, MATCHFALL_OK, "")
#define FAILS(call, status, words) \
    if ((call) != (status) || !strstr(matchfall_error_message(), words)) \
    fprintf(stderr, "line %d: %s\n", __LINE__, matchfall_error_message()), exit(1)
#define REFUSES_NULL(call, name) FAILS(call, MATCHFALL_NULL_POINTER, "`" name "` is null")
#define INVALID(call, words) FAILS(call, MATCHFALL_INVALID_INPUT, words)

// A buffer that is one item short must stay untouched.
#define CHECK_LIST(type, function, handle, name) \
    { \
        size_t needed, count; \
        FAILS(function(handle, NULL, 0, &needed), MATCHFALL_BUFFER_TOO_SMALL, "room for 0 items"); \
        type *buffer = (type *)calloc(needed, sizeof(type)); \
        FAILS(function(handle, buffer, needed - 1, &count), MATCHFALL_BUFFER_TOO_SMALL, "are needed"); \
        for (size_t index = 0; index < needed * sizeof(type); index++) assert(((char *)buffer)[index] == 0); \
        assert(count == needed); \
        REFUSES_NULL(function(NULL, buffer, needed, &count), name); \
        assert(count == 0); \
        REFUSES_NULL(function(handle, NULL, needed, &count), "buffer"); \
        REFUSES_NULL(function(handle, buffer, needed, NULL), "count"); \
        OK(function(handle, buffer, needed, &count)); \
        assert(count == needed); \
        free(buffer); \
    }

static MatchfallStatus board_cells(const MatchfallGame *game, char *buffer, size_t capacity, size_t *count) {
    return matchfall_game_cells(game, "board", buffer, capacity, count);
}

static MatchfallMove make_move(int32_t row, int32_t column, int32_t to_row, int32_t to_column) {
    MatchfallMove move = {{row, column}, {to_row, to_column}};
    return move;
}

static void check_levels(void) {
    MatchfallLevel *level = (MatchfallLevel *)1;
    MatchfallGame *game = (MatchfallGame *)1;
    REFUSES_NULL(matchfall_level_read(NULL, NULL, &level), "text");
    assert(level == NULL);
    REFUSES_NULL(matchfall_level_read("AAB", NULL, NULL), "level");
    REFUSES_NULL(matchfall_level_example(NULL, &level), "name");
    INVALID(matchfall_level_example("two_ponds", &level), "expected one of first-steps");
    INVALID(matchfall_level_read("board = 'A'\nmovse = 3", NULL, &level), "line 2");
    INVALID(matchfall_level_read("name = 'caf\xe9'", NULL, &level), "`text` is not UTF-8");
    INVALID(matchfall_level_read("levels/1.toml", NULL, &level), "expected the text of a level file");
    INVALID(matchfall_level_read("rules = 'mine.toml'\nboard = 'A'", NULL, &level), "rules file as `rules`");
    INVALID(matchfall_level_read("AAB", "rules.toml", &level), "there is no rule set");
    INVALID(matchfall_level_read("AAB", "mvoe = 'tap'", &level), "in the rules");

    OK(matchfall_level_read("colours = 1\nboard = '?" "?" "?'\ngoals.score = 1", NULL, &level));
    FAILS(matchfall_game_start(level, 5, &game), MATCHFALL_CANNOT_START, "with seed 5");
    assert(game == NULL);
    REFUSES_NULL(matchfall_game_start(NULL, 0, &game), "level");
    REFUSES_NULL(matchfall_game_start(level, 0, NULL), "game");
    matchfall_level_free(level);
    matchfall_level_free(NULL);
    matchfall_game_free(NULL);
}

static void check_a_game_with_taps(void) {
    MatchfallLevel *level;
    MatchfallGame *game;
    MatchfallMove move;
    size_t count;
    // The text starts with a byte order mark, as some editors save it.
    OK(matchfall_level_read("\xef\xbb\xbf" "AA\r\nAA\r\n", "samegame", &level));
    OK(matchfall_game_start(level, 0, &game));
    OK(matchfall_game_play(game, make_move(1, 1, 1, 1)));
    OK(matchfall_game_events(game, NULL, 0, &count));
    OK(matchfall_game_legal_moves(game, NULL, 0, &count));
    FAILS(matchfall_game_hint(game, 0, &move), MATCHFALL_GAME_OVER, "over");
    FAILS(matchfall_game_bot_move(game, MATCHFALL_BOT_GREEDY, 0, &move), MATCHFALL_GAME_OVER, "over");
    FAILS(matchfall_game_play(game, make_move(1, 1, 1, 1)), MATCHFALL_ILLEGAL_MOVE, "already won");
    matchfall_game_free(game);
    matchfall_level_free(level);
}

static void check_moves(MatchfallGame *game) {
    char before[8192], after[8192];
    size_t count;
    MatchfallMove move;
    OK(matchfall_game_save(game, before, sizeof before, &count));
    assert(count == strlen(before) + 1);
    FAILS(matchfall_game_play(game, make_move(0, 0, -1, 0)), MATCHFALL_ILLEGAL_MOVE, "0,0--1,0 is not legal: it is off");
    FAILS(matchfall_game_play(game, make_move(255, 0, 256, 0)), MATCHFALL_ILLEGAL_MOVE, "off the board");
    FAILS(matchfall_game_play(game, make_move(INT32_MIN, 0, INT32_MAX, 0)), MATCHFALL_ILLEGAL_MOVE, "off the board");
    FAILS(matchfall_game_play(game, make_move(15, 14, 15, 15)), MATCHFALL_ILLEGAL_MOVE, "15,14 is off the board");
    FAILS(matchfall_game_play_with_events(game, make_move(0, 0, 1, 1)), MATCHFALL_ILLEGAL_MOVE, "not neighbours");
    FAILS(matchfall_game_play_with_events(game, make_move(0, 0, 0, 0)), MATCHFALL_ILLEGAL_MOVE, "it is a tap");
    INVALID(matchfall_game_bot_move(game, 5, 0, &move), "there is no bot 5");
    INVALID(matchfall_game_bot_move(game, MATCHFALL_BOT_CASUAL, NAN, &move), "a skill from 0 to 1");
    OK(matchfall_game_hint(game, 0, &move));
    for (int bot = MATCHFALL_BOT_RANDOM; bot <= MATCHFALL_BOT_CASUAL; bot++) {
        OK(matchfall_game_bot_move(game, bot, 0.3, &move));
        printf("%d,%d-%d,%d\n", move.from.row, move.from.column, move.to.row, move.to.column);
    }
    OK(matchfall_game_save(game, after, sizeof after, &count));
    assert(!strcmp(before, after));
    OK(matchfall_game_play_with_events(game, make_move(move.to.row, move.to.column, move.from.row, move.from.column)));
}

int main(void) {
    assert(!*matchfall_error_message() && matchfall_api_version() == MATCHFALL_API_VERSION);
    puts(matchfall_version());
    check_levels();
    check_a_game_with_taps();

    MatchfallLevel *level;
    MatchfallGame *game, *other;
    OK(matchfall_level_example("warehouse", &level));
    OK(matchfall_game_start(level, 7, &game));
    check_moves(game);

    CHECK_LIST(char, matchfall_level_json, level, "level");
    CHECK_LIST(uint64_t, matchfall_level_stars, level, "level");
    CHECK_LIST(char, matchfall_game_json, game, "game");
    CHECK_LIST(char, matchfall_game_save, game, "game");
    CHECK_LIST(char, board_cells, game, "game");
    CHECK_LIST(MatchfallThing, matchfall_game_things, game, "game");
    CHECK_LIST(MatchfallGoal, matchfall_game_goals, game, "game");
    CHECK_LIST(MatchfallMove, matchfall_game_legal_moves, game, "game");
    CHECK_LIST(MatchfallEvent, matchfall_game_events, game, "game");
    CHECK_LIST(MatchfallEventCell, matchfall_game_event_cells, game, "game");

    MatchfallState state;
    MatchfallMove move = make_move(0, 0, 0, 1);
    size_t count;
    REFUSES_NULL(matchfall_game_cells(game, NULL, NULL, 0, &count), "layer");
    INVALID(matchfall_game_cells(game, "jely", NULL, 0, &count), "expected one of board, power, jelly");
    REFUSES_NULL(matchfall_game_state(NULL, &state), "game");
    REFUSES_NULL(matchfall_game_state(game, NULL), "state");
    REFUSES_NULL(matchfall_game_copy(NULL, &other), "game");
    REFUSES_NULL(matchfall_game_copy(game, NULL), "copy");
    REFUSES_NULL(matchfall_game_reseed(NULL, 0), "game");
    REFUSES_NULL(matchfall_game_play(NULL, move), "game");
    REFUSES_NULL(matchfall_game_play_with_events(NULL, move), "game");
    REFUSES_NULL(matchfall_game_hint(NULL, 0, &move), "game");
    REFUSES_NULL(matchfall_game_hint(game, 0, NULL), "step");
    REFUSES_NULL(matchfall_game_bot_move(NULL, 0, 0, &move), "game");
    REFUSES_NULL(matchfall_game_bot_move(game, 0, 0, NULL), "step");
    REFUSES_NULL(matchfall_game_restore(NULL, &other), "text");
    REFUSES_NULL(matchfall_game_restore("{}", NULL), "game");
    INVALID(matchfall_game_restore("{}", &other), "has no `level`");
    matchfall_game_free(game);
    matchfall_level_free(level);
    return 0;
}
