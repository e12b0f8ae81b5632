// Generated from the Rust types by crates/matchfall-api. Run `scripts/generate` to update it.

/**
 * The result of a search for the fewest moves.
 */
export type Answer<Step> = {
/**
 * The fewest moves, -1 if no moves win, or null if a limit stopped the search.
 */
min: number | null, proven: boolean,
/**
 * The best moves that were found.
 */
moves: Array<Step>,
/**
 * If the answer is not proven: no win is shorter than this.
 */
lower?: number,
/**
 * If the answer is not proven: the length of `moves`, or null if no win was found.
 */
upper?: number | null,
/**
 * If the answer is not proven: the limit that stopped the search.
 */
limit?: "time" | "memory",
/**
 * For a Zuma board that had runs of three: the board after they popped, which the moves start from.
 */
start?: string,
/**
 * For a level whose answer depends on the seed.
 */
seed?: number, };

/**
 * An automatic player. It sees the board and the goals, but not the future tiles or the move limit. As text and in
 * JSON it is the variant's name in lower case.
 *
 * A later release may play better, and so choose other moves.
 */
export type Bot = "random" | "greedy" | "search" | "expert" | "casual";

/**
 * Why an [`Event::Change`] happens. In JSON it is the variant's name in lower case.
 */
type ChangeCause = "damage" | "countdown" | "spread" | "become" | "spawn";

/**
 * A colour of tile, `A` to `H`, and up to `L` in version 2. In JSON it is its letter.
 */
type ColourLetter = string;

/**
 * What fills a cell. In JSON it is its sign in the `board` layer.
 */
type Content = string;

/**
 * An example level.
 */
export type Example = { id: string, summary: string,
/**
 * The level file.
 */
text: string, };

/**
 * A goal that some games missed.
 */
type FailedGoal = {
/**
 * The goal's key in the level file.
 */
goal: string,
/**
 * The name or family of the things that the goal counts. Only the goals of version 2 have this field.
 */
thing?: ThingName,
/**
 * The colour to collect. Only the goal `collect` has this field.
 */
colour?: ColourLetter,
/**
 * The number of games that missed the goal.
 */
games: number,
/**
 * How much of the goal remained in those games.
 */
left: Quantiles, };

/**
 * A problem, or a possible problem, in a level. It displays as its message.
 */
export type Finding = {
/**
 * How serious the problem is.
 */
severity: Severity,
/**
 * A short name for the kind of problem, which stays the same from release to release.
 */
code: string,
/**
 * A description for a person to read.
 */
message: string,
/**
 * The cells that have the problem, row by row.
 */
cells: Array<Place>, };

/**
 * One thing that happens in a move. With [`Board::apply`], the events turn the board before the move into
 * the board after it. In JSON, the field `event` has the variant's name in lower case.
 */
export type GameEvent = { "event": "swap",
/**
 * The two cells, with the upper or left cell first.
 */
cells: [Place, Place], } | { "event": "round",
/**
 * The number of the round, counted from 1 in each move.
 */
number: number, } | { "event": "match",
/**
 * The colour of the matched tiles.
 */
colour: ColourLetter,
/**
 * The cells of all the runs in the match.
 */
cells: Array<Place>, } | { "event": "blast",
/**
 * The centre of the blast.
 */
at: Place,
/**
 * The sign of the piece that goes off. In JSON it is `power`.
 */
power: string,
/**
 * Every cell that the blast reaches.
 */
cells: Array<Place>, } | { "event": "clear",
/**
 * The cells that become empty.
 */
cells: Array<Place>, } | { "event": "special",
/**
 * The cell of the special.
 */
at: Place,
/**
 * The new content of the cell: a tile or a colour bomb.
 */
content: Content,
/**
 * The sign of the special in the `power` layer. In JSON it is `power`.
 */
power: string, } | { "event": "jelly",
/**
 * The cells that lose a layer.
 */
cells: Array<Place>, } | { "event": "crack",
/**
 * The cells of the frosting and the chocolate. A cell becomes empty when it loses its last layer.
 */
cells: Array<Place>, } | { "event": "unlock",
/**
 * The unlocked cells. Their tiles stay on the board.
 */
cells: Array<Place>, } | { "event": "fall",
/**
 * For each piece that moves, its old place and its new place.
 */
paths: Array<[Place, Place]>, } | { "event": "enter",
/**
 * Each new piece with the place where it lands. Within a column, the lowest piece comes first.
 */
pieces: Array<[Place, Content]>, } | { "event": "collect",
/**
 * The cells that become empty.
 */
cells: Array<Place>, } | { "event": "score",
/**
 * The points that are added.
 */
points: number, } | { "event": "spread",
/**
 * The cell that becomes chocolate.
 */
at: Place, } | { "event": "shuffle",
/**
 * For each tile that moves, its old place and its new place.
 */
paths: Array<[Place, Place]>, } | { "event": "tap",
/**
 * The tapped cell.
 */
at: Place, } | { "event": "change",
/**
 * Why the signs change.
 */
cause: ChangeCause,
/**
 * The thing that is damaged, or whose trigger fires.
 */
thing: ThingName,
/**
 * The layer.
 */
layer: ThingName,
/**
 * The cells whose signs change.
 */
cells: Array<Place>,
/**
 * The new signs, one for each of the cells.
 */
signs: string, };

/**
 * Whether a game is in progress, won or lost. In JSON it is the variant's name in lower case.
 */
type GameStatus = "playing" | "won" | "lost";

/**
 * A good move in a level.
 */
export type Hint = { move: Move,
/**
 * A sentence that says how good the move is known to be.
 */
text: string, };

/**
 * A Zuma move.
 */
export type Insertion = { ball: string,
/**
 * The index that the ball takes, on the board as it is before the move.
 */
at: number, };

/**
 * Why a game was lost. It displays as a clause, such as `the moves ran out`.
 */
type Loss = "out_of_moves" | "stuck" | "endless" | "trigger";

/**
 * The seed and the moves that are needed to play a game again.
 */
type LostGame = {
/**
 * The seed to pass to [`Level::start`].
 */
seed: number,
/**
 * The moves that the bot made.
 */
moves: Array<Move>, };

/**
 * A swap of two neighbouring cells, or a tap on one cell. As text and in JSON, a swap is written
 * `ROW,COLUMN-ROW,COLUMN`, with the upper or left cell first, and a tap is written `ROW,COLUMN`. A slide is a swap
 * with an empty cell.
 */
export type Move = string;

/**
 * A cell's row and column, counted from 0 at the top left. In JSON it is `[row, column]`.
 */
export type Place = [row: number, column: number];

/**
 * The JSON of a [`Spread`].
 */
export type Quantiles = {
/**
 * The lowest value.
 */
min: number,
/**
 * The 10th percentile.
 */
p10: number,
/**
 * The 25th percentile.
 */
p25: number,
/**
 * The median.
 */
p50: number,
/**
 * The 75th percentile.
 */
p75: number,
/**
 * The 90th percentile.
 */
p90: number,
/**
 * The highest value.
 */
max: number, };

/**
 * What remains of each goal. A goal that is met has the amount 0. A goal that the level does not have is absent.
 */
type RemainingGoals = {
/**
 * The number of tiles on the board.
 */
clear?: number,
/**
 * The number of tiles still to clear, by the letter of their colour.
 */
collect?: { [key in string]: number },
/**
 * The number of ingredients still to collect.
 */
ingredients?: number,
/**
 * The number of layers of jelly on the board.
 */
jelly?: number,
/**
 * The points still to score.
 */
score?: number,
/**
 * The number of things still to make, by their name or family.
 */
make?: { [key in string]: number }, };

/**
 * The JSON of a [`Report`].
 */
export type Report = {
/**
 * The level's name, which may be empty.
 */
name: string,
/**
 * The bot that played.
 */
bot: Bot,
/**
 * The bot's skill. Only the bot `casual` has this field.
 */
skill?: number,
/**
 * The playtest's seed.
 */
seed: number,
/**
 * The number of games.
 */
games: number,
/**
 * The number of games that were won within `limit` moves.
 */
wins: number,
/**
 * `wins` as a fraction of `games`.
 */
win_rate: number,
/**
 * The lower and upper ends of the win rate's 95% interval.
 */
interval: [number, number],
/**
 * The number of moves within which a game had to be won.
 */
limit: number,
/**
 * The maximum length of a game, including the moves past `limit`.
 */
max_moves: number,
/**
 * The total number of moves in all games.
 */
moves_played: number,
/**
 * Entry `n` is the win rate with a limit of `n` moves.
 */
win_rate_by_limit: Array<number>,
/**
 * The scores of all games, or null if there are no games.
 */
scores: Quantiles | null,
/**
 * The scores of the games that were won, or null if no game was won.
 */
winning_scores: Quantiles | null,
/**
 * For each star of the level, the wins that earned it. It is absent if the level has no stars.
 */
stars?: Array<StarShare>,
/**
 * The goals that some game missed, starting with the goal that was missed most often.
 */
failed_goals: Array<FailedGoal>,
/**
 * The number of lost games, for each reason that occurred.
 */
losses: Record<string, number>,
/**
 * The total number of shuffles.
 */
shuffles: number,
/**
 * The number of games that had at least one shuffle.
 */
shuffled_games: number,
/**
 * For each kind of thing that remained in a lost game, and for each cell by row and column, the number of lost
 * games in which it remained there.
 */
leftovers: Record<string, number[][]>,
/**
 * The first game that was lost, or null if no game was lost.
 */
lost_game: LostGame | null, };

/**
 * One round of a grid's cascade.
 */
export type Round = {
/**
 * The row and the column of each crushed tile.
 */
crushed: Array<[number, number]>,
/**
 * Where each falling tile starts and ends. They all fall at once, after the crushed tiles are removed.
 */
falls: Array<[[number, number], [number, number]]>, };

/**
 * How serious a [`Finding`] is. As text and in JSON it is the variant's name in lower case.
 */
type Severity = "error" | "warning" | "note";

/**
 * How many wins earned one star of a level.
 */
type StarShare = {
/**
 * The number of the star, counted from 1.
 */
stars: number,
/**
 * The score that the star needs.
 */
score: number,
/**
 * The number of wins with at least that score.
 */
wins: number,
/**
 * `wins` as a fraction of all the wins. It is 0 if no game was won.
 */
share: number, };

/**
 * The JSON of a [`Game`].
 */
export type State = {
/**
 * The points so far.
 */
score: number,
/**
 * The number of moves that remain, or null if the level has no move limit.
 */
moves_left: number | null,
/**
 * What remains of each goal.
 */
goals: RemainingGoals,
/**
 * Whether the game is in progress, won or lost.
 */
status: GameStatus,
/**
 * The legal moves, sorted by row and then by column.
 */
legal: Array<Move>,
/**
 * The number of moves that have been made.
 */
moves_made: number,
/**
 * The seed that the game's randomness comes from.
 */
seed: number,
/**
 * Why the game was lost. Only a lost game has this field.
 */
loss?: Loss,
/**
 * What fills each cell.
 */
board: Array<string>,
/**
 * The powers of the specials.
 */
power: Array<string>,
/**
 * The layers of jelly.
 */
jelly: Array<string>,
/**
 * The locks.
 */
locks: Array<string>,
/**
 * The other layers of a version 2 level, by name. It is absent if there are none.
 */
layers?: { [key in string]: Array<string> }, };

/**
 * The name of a thing or of a layer. It has 1 to 24 lower-case letters, digits, `-` and `_`, and starts with a
 * letter, so it is safe to print and needs no quotation marks as a key in TOML.
 */
type ThingName = string;

export {};
