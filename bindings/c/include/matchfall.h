// The C interface to matchfall's level engine. This file is generated from bindings/c/src.
//
// Errors. A function that can fail returns a status, and `matchfall_error_message` then gives the cause. A null pointer
// is an error unless the function says otherwise. A call that fails changes no game.
//
// Buffers. A function that gives a list takes a buffer, its `capacity` in items, and `count`. It always sets `count` to
// the size of the whole list. If that is above `capacity`, it writes no item and returns MATCHFALL_BUFFER_TOO_SMALL.
// To learn the size, pass a null buffer and a capacity of 0.
//
// Strings. They are UTF-8, and end with a zero byte, which `capacity` and `count` include.
//
// Threads. Any number of threads may use a handle as `const` at one time. A call that changes or frees a handle must be
// the only call on that handle.
//
// Later releases. They may add functions and the values of enums, but they never change a struct or a function.

#ifndef MATCHFALL_H
#define MATCHFALL_H

#include <stddef.h>
#include <stdint.h>

// The version of this interface. It rises by one in each release that adds to the interface.
#define MATCHFALL_API_VERSION 1

// The most rows, and the most columns, that a board has.
#define MATCHFALL_MAX_SIDE 16

// The most legal moves that a game has: every swap and every tap of the largest board.
#define MATCHFALL_MAX_MOVES 736

// The size of a name in a struct, with its closing zero byte.
#define MATCHFALL_NAME_SIZE 32

// The result of a call.
enum MatchfallStatus
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : int32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    MATCHFALL_OK = 0,
    // A pointer is null.
    MATCHFALL_NULL_POINTER = 1,
    // The buffer is too small, and `count` has the size that is needed.
    MATCHFALL_BUFFER_TOO_SMALL = 2,
    // A level, its rules, a saved game or another argument is not valid.
    MATCHFALL_INVALID_INPUT = 3,
    // The level cannot be dealt with this seed.
    MATCHFALL_CANNOT_START = 4,
    // The move is not legal.
    MATCHFALL_ILLEGAL_MOVE = 5,
    // There is no move to suggest, because the game is over.
    MATCHFALL_GAME_OVER = 6,
    // The library has a bug. The game may be partly changed, so free it.
    MATCHFALL_INTERNAL_ERROR = 7,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum MatchfallStatus MatchfallStatus;
#else
typedef int32_t MatchfallStatus;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// Where in its cell a thing is.
enum MatchfallSlot
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : int32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // Under the cell's piece, as jelly is.
    MATCHFALL_SLOT_FLOOR = 0,
    // In the cell, as a special or frosting is.
    MATCHFALL_SLOT_PIECE = 1,
    // Over the cell's piece, as a lock is.
    MATCHFALL_SLOT_COVER = 2,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum MatchfallSlot MatchfallSlot;
#else
typedef int32_t MatchfallSlot;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// What a goal counts.
enum MatchfallGoalKind
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : int32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // Layers of jelly.
    MATCHFALL_GOAL_JELLY = 0,
    // Tiles of `colour`.
    MATCHFALL_GOAL_COLLECT = 1,
    // Points.
    MATCHFALL_GOAL_SCORE = 2,
    MATCHFALL_GOAL_INGREDIENTS = 3,
    // The tiles on the board.
    MATCHFALL_GOAL_CLEAR = 4,
    // Things to remove, which `thing` names.
    MATCHFALL_GOAL_REMOVE = 5,
    // Things to make, which `thing` names.
    MATCHFALL_GOAL_MAKE = 6,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum MatchfallGoalKind MatchfallGoalKind;
#else
typedef int32_t MatchfallGoalKind;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// What an event does. Skip a kind that you do not know.
enum MatchfallEventKind
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : int32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // Two pieces exchange their cells. It has a path for each.
    MATCHFALL_EVENT_SWAP = 0,
    // The player taps the cell `at`. The board does not change.
    MATCHFALL_EVENT_TAP = 1,
    // The round of clearing with the number `value` begins. The first is 1.
    MATCHFALL_EVENT_ROUND = 2,
    // The tiles in the cells match, and `content` is their colour. The board does not change.
    MATCHFALL_EVENT_MATCH = 3,
    // The special with the sign `power` goes off at `at`, and reaches the cells. The board does not change.
    MATCHFALL_EVENT_BLAST = 4,
    // The tiles in the cells are removed.
    MATCHFALL_EVENT_CLEAR = 5,
    // A special appears at `at`, with the signs `content` and `power`.
    MATCHFALL_EVENT_SPECIAL = 6,
    // The cells lose a layer of jelly.
    MATCHFALL_EVENT_JELLY = 7,
    // The cells lose a layer of frosting, or their chocolate.
    MATCHFALL_EVENT_CRACK = 8,
    // The cells lose their locks.
    MATCHFALL_EVENT_UNLOCK = 9,
    // Pieces fall along the paths, all at the same time.
    MATCHFALL_EVENT_FALL = 10,
    // New pieces land on the cells. Each cell has the piece's `sign`.
    MATCHFALL_EVENT_ENTER = 11,
    // The pieces in the cells leave the board at an exit.
    MATCHFALL_EVENT_COLLECT = 12,
    // The score rises by `value`.
    MATCHFALL_EVENT_SCORE = 13,
    // Chocolate replaces the tile at `at`.
    MATCHFALL_EVENT_SPREAD = 14,
    // The pieces are shuffled along the paths, all at the same time.
    MATCHFALL_EVENT_SHUFFLE = 15,
    // Each cell gets its `sign` in `layer`, because of `cause` and `thing`.
    MATCHFALL_EVENT_CHANGE = 16,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum MatchfallEventKind MatchfallEventKind;
#else
typedef int32_t MatchfallEventKind;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// Why signs change.
enum MatchfallCause
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : int32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // The event is not a change.
    MATCHFALL_CAUSE_NONE = 0,
    // The thing loses a hit point, or is removed.
    MATCHFALL_CAUSE_DAMAGE = 1,
    // The thing's countdown falls by one.
    MATCHFALL_CAUSE_COUNTDOWN = 2,
    // The thing spreads to other cells.
    MATCHFALL_CAUSE_SPREAD = 3,
    // The thing turns into another.
    MATCHFALL_CAUSE_BECOME = 4,
    // The thing puts other things on the board.
    MATCHFALL_CAUSE_SPAWN = 5,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum MatchfallCause MatchfallCause;
#else
typedef int32_t MatchfallCause;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// Whether a game is in progress, won or lost.
enum MatchfallOutcome
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : int32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    MATCHFALL_OUTCOME_PLAYING = 0,
    MATCHFALL_OUTCOME_WON = 1,
    MATCHFALL_OUTCOME_LOST = 2,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum MatchfallOutcome MatchfallOutcome;
#else
typedef int32_t MatchfallOutcome;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// Why a game was lost.
enum MatchfallLoss
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : int32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // The game is not lost.
    MATCHFALL_LOSS_NONE = 0,
    MATCHFALL_LOSS_OUT_OF_MOVES = 1,
    // No move is legal.
    MATCHFALL_LOSS_STUCK = 2,
    // A cascade never ended.
    MATCHFALL_LOSS_ENDLESS = 3,
    // A trigger of the rules lost the game, as a countdown does.
    MATCHFALL_LOSS_TRIGGER = 4,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum MatchfallLoss MatchfallLoss;
#else
typedef int32_t MatchfallLoss;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// An automatic player.
enum MatchfallBot
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : int32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    MATCHFALL_BOT_RANDOM = 0,
    // It makes the move with the most progress towards the goals.
    MATCHFALL_BOT_GREEDY = 1,
    // It looks a few moves ahead.
    MATCHFALL_BOT_SEARCH = 2,
    // It is the strongest and the slowest.
    MATCHFALL_BOT_EXPERT = 3,
    // It overlooks moves and misjudges them, as its skill says.
    MATCHFALL_BOT_CASUAL = 4,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum MatchfallBot MatchfallBot;
#else
typedef int32_t MatchfallBot;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// A level that is being played.
typedef struct MatchfallGame MatchfallGame;

// A checked level, with its rules. It never changes.
typedef struct MatchfallLevel MatchfallLevel;

// A cell, counted from 0 at the top left.
typedef struct MatchfallPlace {
    int32_t row;
    int32_t column;
} MatchfallPlace;

// A swap of two neighbouring cells, in either order. For a tap, both are the tapped cell.
typedef struct MatchfallMove {
    struct MatchfallPlace from;
    struct MatchfallPlace to;
} MatchfallMove;

// A kind of piece, floor or cover that the rules define.
typedef struct MatchfallThing {
    MatchfallSlot slot;
    // The rows that one such thing covers.
    int32_t rows;
    // The columns that one such thing covers.
    int32_t columns;
    char name[MATCHFALL_NAME_SIZE];
    // A name that it shares with other things, or an empty string.
    char family[MATCHFALL_NAME_SIZE];
    // The layer that has its signs.
    char layer[MATCHFALL_NAME_SIZE];
    // Its sign with one hit point, its sign with two, and so on.
    char signs[MATCHFALL_NAME_SIZE];
} MatchfallThing;

// One goal of a game.
typedef struct MatchfallGoal {
    // The amount that is left. The goal is met when this is 0.
    uint64_t remaining;
    MatchfallGoalKind kind;
    // A letter from `A`, or 0.
    char colour;
    // A name or a family of things, or an empty string.
    char thing[MATCHFALL_NAME_SIZE];
} MatchfallGoal;

// One thing that happens in a move. Its kind says which fields it uses, and the others are 0.
typedef struct MatchfallEvent {
    MatchfallEventKind kind;
    MatchfallCause cause;
    // The index of its first cell in the list that `matchfall_game_event_cells` gives.
    uint32_t first_cell;
    uint32_t cell_count;
    uint64_t value;
    struct MatchfallPlace at;
    // A sign in the layer `board`.
    char content;
    // A sign in the layer `power`.
    char power;
    char thing[MATCHFALL_NAME_SIZE];
    char layer[MATCHFALL_NAME_SIZE];
} MatchfallEvent;

// A cell of an event, or the path of a piece that moves.
typedef struct MatchfallEventCell {
    struct MatchfallPlace from;
    // It equals `from` unless a piece moves.
    struct MatchfallPlace to;
    // The cell's new sign, or 0 if the event's kind gives none.
    char sign;
} MatchfallEventCell;

// The counters of a game.
typedef struct MatchfallState {
    uint64_t seed;
    uint64_t score;
    // It is -1 if the level has no move limit.
    int64_t moves_left;
    uint32_t moves_made;
    uint32_t shuffles;
    int32_t rows;
    int32_t columns;
    MatchfallOutcome outcome;
    MatchfallLoss loss;
} MatchfallState;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// The release of the library, such as `0.1.0`.
const char *matchfall_version(void);

// The MATCHFALL_API_VERSION of the library. A program works with a library whose version is at least its header's.
uint32_t matchfall_api_version(void);

// Suggests a good move. The search knows which tiles will fall. It runs on the caller's thread for about
// `milliseconds`, but at most for about a second, and uses at most 64 MiB.
MatchfallStatus matchfall_game_hint(const struct MatchfallGame *game,
                                    uint32_t milliseconds,
                                    struct MatchfallMove *step);

// Gives the move that a bot would make. A bot does not know which tiles will fall. `bot` is a MatchfallBot. `skill` is
// from 0 to 1, and only the casual bot uses it.
MatchfallStatus matchfall_game_bot_move(const struct MatchfallGame *game,
                                        int32_t bot,
                                        double skill,
                                        struct MatchfallMove *step);

// Gives the sign of each cell in one layer, row by row from the top, with no zero byte at the end. The signs are
// those of a level file. The layer is `board`, `power`, `jelly`, `locks`, `flow`, `spawners`, `exits`, or that of a
// thing.
MatchfallStatus matchfall_game_cells(const struct MatchfallGame *game,
                                     const char *layer,
                                     char *buffer,
                                     size_t capacity,
                                     size_t *count);

// Gives the things of the game's rules, sorted by name. They say what each sign stands for, apart from the letters of
// tiles, `.` for nothing, and `_` for a hole.
MatchfallStatus matchfall_game_things(const struct MatchfallGame *game,
                                      struct MatchfallThing *buffer,
                                      size_t capacity,
                                      size_t *count);

// Gives the goals, in the same order at every move.
MatchfallStatus matchfall_game_goals(const struct MatchfallGame *game,
                                     struct MatchfallGoal *buffer,
                                     size_t capacity,
                                     size_t *count);

// Gives the events of the last move, in order. Applied to the board before the move, they give the board after it.
MatchfallStatus matchfall_game_events(const struct MatchfallGame *game,
                                      struct MatchfallEvent *buffer,
                                      size_t capacity,
                                      size_t *count);

// Gives the cells of all the events of the last move. Each event says which part of this list is its own.
MatchfallStatus matchfall_game_event_cells(const struct MatchfallGame *game,
                                           struct MatchfallEventCell *buffer,
                                           size_t capacity,
                                           size_t *count);

// Starts a game. A level, a seed and a list of moves give the same game on every machine and in every release.
MatchfallStatus matchfall_game_start(const struct MatchfallLevel *level, uint64_t seed, struct MatchfallGame **game);

// Makes an independent copy, for undo or for looking ahead. The copy has no events.
MatchfallStatus matchfall_game_copy(const struct MatchfallGame *game, struct MatchfallGame **copy);

// Gives the game another future. The board stays, and new tiles come from this seed.
MatchfallStatus matchfall_game_reseed(struct MatchfallGame *game, uint64_t seed);

// Gives the counters of a game.
MatchfallStatus matchfall_game_state(const struct MatchfallGame *game, struct MatchfallState *state);

// Gives what a player sees as JSON, with the fields of `matchfall level play --json`.
MatchfallStatus matchfall_game_json(const struct MatchfallGame *game, char *buffer, size_t capacity, size_t *count);

// Gives the whole game, with its level and its rules, as one line of text. Every later release can restore it.
MatchfallStatus matchfall_game_save(const struct MatchfallGame *game, char *buffer, size_t capacity, size_t *count);

// Restores a game that was saved in any language.
MatchfallStatus matchfall_game_restore(const char *text, struct MatchfallGame **game);

// Frees a game, which may be null.
void matchfall_game_free(struct MatchfallGame *game);

// Reads the text of a level file, in TOML or JSON, or of a bare grid. `rules` may be null. Otherwise it is the name of
// a shipped rule set or the text of a rules file, and replaces the rules that the level names. It opens no file.
MatchfallStatus matchfall_level_read(const char *text, const char *rules, struct MatchfallLevel **level);

// Makes the example level with this name, such as `two-ponds`.
MatchfallStatus matchfall_level_example(const char *name, struct MatchfallLevel **level);

// Gives the level file as JSON, with everything that no other function gives, such as `name`, `portals` and `meta`.
MatchfallStatus matchfall_level_json(const struct MatchfallLevel *level, char *buffer, size_t capacity, size_t *count);

// Gives the score that each star needs, from the lowest. A game earns stars only if it is won.
MatchfallStatus matchfall_level_stars(const struct MatchfallLevel *level,
                                      uint64_t *buffer,
                                      size_t capacity,
                                      size_t *count);

// Frees a level, which may be null. Its games stay valid.
void matchfall_level_free(struct MatchfallLevel *level);

// Gives the legal moves, sorted by row and then by column. There are none once the game is over.
MatchfallStatus matchfall_game_legal_moves(const struct MatchfallGame *game,
                                           struct MatchfallMove *buffer,
                                           size_t capacity,
                                           size_t *count);

// Makes a move, and plays its whole cascade. A legal move allocates nothing, and leaves no events.
MatchfallStatus matchfall_game_play(struct MatchfallGame *game, struct MatchfallMove step);

// Makes a move, and keeps its events in the game until the next move. `matchfall_game_events` gives them.
MatchfallStatus matchfall_game_play_with_events(struct MatchfallGame *game, struct MatchfallMove step);

// The cause of the last call on this thread that failed, or an empty string. It is valid until another call on this
// thread fails.
const char *matchfall_error_message(void);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* MATCHFALL_H */
