// Replays the games of a script on standard input, and prints a line for each: how it ended, its number of moves, and a
// hash of all its events and states. script.rs describes the script, and the text that is hashed.

#include <inttypes.h>
#include <matchfall.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CHECK(call) \
    if ((call) != MATCHFALL_OK) fprintf(stderr, "line %d: %s\n", __LINE__, matchfall_error_message()), exit(1)

// Each buffer has exactly the size of its list, so that AddressSanitizer sees a write past the end.
#define READ_LIST(type, name, function, ...) \
    size_t name##_count; \
    function(__VA_ARGS__, NULL, 0, &name##_count); \
    type *name = malloc(name##_count * sizeof(type)); \
    CHECK(function(__VA_ARGS__, name, name##_count, &name##_count))

static const char *EVENTS[] = {"swap",   "tap",  "round", "match",   "blast", "clear",  "special", "jelly", "crack",
                               "unlock", "fall", "enter", "collect", "score", "spread", "shuffle", "change"};
static const char *CAUSES[] = {"", "damage", "countdown", "spread", "become", "spawn"};
static const char *GOALS[] = {"jelly", "collect", "score", "ingredients", "clear", "remove", "make"};
static const char *LOSSES[] = {"", "OutOfMoves", "Stuck", "Endless", "Trigger"};
static const char *SLOTS[] = {"Floor", "Piece", "Cover"};

static uint64_t hash;

static void add(const char *format, ...) {
    char text[256];
    va_list values;
    va_start(values, format);
    int length = vsnprintf(text, sizeof text, format, values);
    va_end(values);
    for (int index = 0; index < length; index++) hash = (hash ^ (unsigned char)text[index]) * 0x100000001b3;
}

static MatchfallState state_of(const MatchfallGame *game) {
    MatchfallState state;
    CHECK(matchfall_game_state(game, &state));
    return state;
}

static void add_layer(const MatchfallGame *game, const char *layer) {
    MatchfallState state = state_of(game);
    READ_LIST(char, signs, matchfall_game_cells, game, layer);
    for (int row = 0; row < state.rows; row++) {
        for (int column = 0; column < state.columns; column++) add("%c", signs[row * state.columns + column]);
        add(row + 1 < state.rows ? "/" : ";");
    }
    free(signs);
}

static void add_state(const MatchfallGame *game) {
    const char *layers[] = {"board", "power", "jelly", "locks"};
    for (int index = 0; index < 4; index++) add_layer(game, layers[index]);
    MatchfallState state = state_of(game);
    add("%" PRIu64 ";", state.score);
    add(state.moves_left < 0 ? "None;" : "Some(%" PRId64 ");", state.moves_left);
    add("%u;", state.shuffles);
    READ_LIST(MatchfallGoal, goals, matchfall_game_goals, game);
    for (size_t index = 0; index < goals_count; index++) {
        add("%s=%" PRIu64 ";", GOALS[goals[index].kind], goals[index].remaining);
    }
    READ_LIST(MatchfallMove, moves, matchfall_game_legal_moves, game);
    for (MatchfallMove *move = moves; move < moves + moves_count; move++) {
        int is_tap = move->from.row == move->to.row && move->from.column == move->to.column;
        add(is_tap ? "%d,%d;" : "%d,%d-%d,%d;", move->from.row, move->from.column, move->to.row, move->to.column);
    }
    free(goals);
    free(moves);
}

static void add_details(const MatchfallGame *game) {
    READ_LIST(MatchfallThing, things, matchfall_game_things, game);
    for (MatchfallThing *thing = things; thing < things + things_count; thing++) {
        add("%s %s %s %s %dx%d;", thing->name, thing->family, thing->signs, SLOTS[thing->slot], thing->rows,
            thing->columns);
        add_layer(game, thing->layer);
    }
    READ_LIST(MatchfallGoal, goals, matchfall_game_goals, game);
    for (size_t index = 0; index < goals_count; index++) add("%.1s%s;", &goals[index].colour, goals[index].thing);
    add("%" PRIu64 ";", state_of(game).seed);
    free(things);
    free(goals);
}

static void add_cells(const char *field, const MatchfallEventCell *cells, uint32_t count) {
    add("%s=[", field);
    for (const MatchfallEventCell *cell = cells; cell < cells + count; cell++) {
        add(cell == cells ? "" : ",");
        add(*field == 'c' ? "[%d,%d]" : "[[%d,%d],", cell->from.row, cell->from.column);
        if (!strcmp(field, "paths")) add("[%d,%d]]", cell->to.row, cell->to.column);
        if (!strcmp(field, "pieces")) add("\"%c\"]", cell->sign);
    }
    add("];");
}

static void add_event(const MatchfallEvent *event, const MatchfallEventCell *cells) {
    add("event=\"%s\";", EVENTS[event->kind]);
    switch (event->kind) {
    case MATCHFALL_EVENT_ROUND:
        add("number=%" PRIu64 ";", event->value);
        break;
    case MATCHFALL_EVENT_SCORE:
        add("points=%" PRIu64 ";", event->value);
        break;
    case MATCHFALL_EVENT_FALL:
    case MATCHFALL_EVENT_SHUFFLE:
        add_cells("paths", cells, event->cell_count);
        break;
    case MATCHFALL_EVENT_ENTER:
        add_cells("pieces", cells, event->cell_count);
        break;
    case MATCHFALL_EVENT_TAP:
    case MATCHFALL_EVENT_SPREAD:
        add("at=[%d,%d];", event->at.row, event->at.column);
        break;
    case MATCHFALL_EVENT_SPECIAL:
        add("at=[%d,%d];power=\"%c\";content=\"%c\";", event->at.row, event->at.column, event->power, event->content);
        break;
    default:
        add_cells("cells", cells, event->cell_count);
    }
    if (event->kind == MATCHFALL_EVENT_MATCH) add("colour=\"%c\";", event->content);
    if (event->kind == MATCHFALL_EVENT_BLAST) {
        add("at=[%d,%d];power=\"%c\";", event->at.row, event->at.column, event->power);
    }
    if (event->kind == MATCHFALL_EVENT_CHANGE) {
        add("%s %s %s ", CAUSES[event->cause], event->thing, event->layer);
        for (uint32_t index = 0; index < event->cell_count; index++) add("%c", cells[index].sign);
    }
}

// A copy makes the move with events. The original makes it without events, and carries on.
static void play(MatchfallGame *game, MatchfallMove move) {
    MatchfallGame *copy;
    CHECK(matchfall_game_copy(game, &copy));
    CHECK(matchfall_game_play_with_events(copy, move));
    READ_LIST(MatchfallEvent, events, matchfall_game_events, copy);
    READ_LIST(MatchfallEventCell, cells, matchfall_game_event_cells, copy);
    for (size_t index = 0; index < events_count; index++) add_event(&events[index], &cells[events[index].first_cell]);
    free(events);
    free(cells);
    matchfall_game_free(copy);
    CHECK(matchfall_game_play(game, move));
    add_state(game);
}

static void follow_commands(MatchfallGame *game) {
    char command[8];
    while (scanf("%7s", command) == 1 && strcmp(command, "end")) {
        MatchfallMove move;
        uint64_t seed;
        if (!strcmp(command, "move") &&
            scanf("%d %d %d %d", &move.from.row, &move.from.column, &move.to.row, &move.to.column) == 4) {
            play(game, move);
        } else if (!strcmp(command, "seed") && scanf("%" SCNu64, &seed) == 1) {
            CHECK(matchfall_game_reseed(game, seed));
        } else if (!strcmp(command, "restore")) {
            READ_LIST(char, saved, matchfall_game_save, game);
            matchfall_game_free(game);
            CHECK(matchfall_game_restore(saved, &game));
            free(saved);
        } else if (!strcmp(command, "details")) {
            add_details(game);
        } else if (!strcmp(command, "json")) {
            READ_LIST(char, json, matchfall_game_json, game);
            puts(json);
            free(json);
        }
    }
    MatchfallState state = state_of(game);
    const char *outcomes[] = {"Playing", "Won", "Lost:"};
    printf("%s%s %u %016" PRIx64 "\n", outcomes[state.outcome], LOSSES[state.loss], state.moves_made, hash);
    matchfall_game_free(game);
}

int main(void) {
    uint64_t seed;
    static char text[1 << 16];
    while (scanf(" %" SCNu64 " %65535[^\n]", &seed, text) == 2) {
        MatchfallLevel *level;
        MatchfallGame *game;
        CHECK(matchfall_level_read(text, NULL, &level));
        MatchfallStatus status = matchfall_game_start(level, seed, &game);
        matchfall_level_free(level);
        if (status == MATCHFALL_CANNOT_START) {
            puts("CannotStart");
            continue;
        }
        hash = 0xcbf29ce484222325;
        add_state(game);
        follow_commands(game);
    }
    return 0;
}
