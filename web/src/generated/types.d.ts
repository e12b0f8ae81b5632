// Generated from the Rust types by crates/matchfall-api. Run `scripts/generate` to update it.

export type Advice = "hint" | "solve";

/**
 * The comparison with an older version of the level.
 */
export type Against = { file: string,
/**
 * The number of games that were won in the old version.
 */
wins: number,
/**
 * The win rate of the old version.
 */
win_rate: number,
/**
 * The number of seeds that were won only in the new version.
 */
gained: number,
/**
 * The number of seeds that were won only in the old version.
 */
lost: number,
/**
 * The new win rate minus the old win rate.
 */
change: number,
/**
 * The lower and upper ends of the change's 95% interval.
 */
interval: [number, number],
/**
 * Whether the interval excludes 0.
 */
beyond_noise: boolean, };

/**
 * One way to solve a problem, right or wrong, with the Python listing that its trace follows.
 */
export type Algorithm = { name: string, summary: string,
/**
 * A warning to show if the algorithm can return a wrong answer.
 */
caveat: string | null, cost: Cost,
/**
 * Whether it is too slow for the judge's largest inputs.
 */
is_too_slow: boolean,
/**
 * How it works, one string per paragraph.
 */
explanation: Array<string>, };

/**
 * A curve above a row that joins balls of one colour which pop together. The arcs of a row never cross.
 */
export type Arc = {
/**
 * The indexes of the joined balls, in increasing order.
 */
balls: Array<number>,
/**
 * One more than the height of the highest arc inside this arc.
 */
height: number, label: string, status: Status, };

/**
 * A highlighted rectangle of a grid. `row` and `column` give its top-left cell.
 */
export type Area = { role: Role, row: number, column: number, rows: number, columns: number, };

/**
 * A row of Zuma balls, with some balls or gaps highlighted.
 */
export type Balls = {
/**
 * One character per ball.
 */
balls: string, marks: Array<Span>, arcs?: Array<Arc>, };

/**
 * An automatic player. It sees the board and the goals, but not the future tiles or the move limit. As text and in
 * JSON it is the variant's name in lower case.
 *
 * A later release may play better, and so choose other moves.
 */
export type Bot = "random" | "greedy" | "search" | "expert" | "casual";

/**
 * A call of a function in a question's code, with its result, so that real Python can verify the question.
 */
export type Call = { entry: string, arguments: unknown, watch?: Watch,
/**
 * The return value as JSON, or the value of the watched variable if there is a `watch`.
 */
gives?: string,
/**
 * The number of calls of the recursive function `go`, for an approach that is too slow.
 */
calls?: number, };

export type Change = {
/**
 * A key such as `moves` or `goals.collect.A`.
 */
key: string,
/**
 * A value is null where the file leaves the key out.
 */
from: unknown, to: unknown, };

/**
 * Why an [`Event::Change`] happens. In JSON it is the variant's name in lower case.
 */
export type ChangeCause = "damage" | "countdown" | "spread" | "become" | "spawn";

export type CheckReply = { text: ReportText,
/**
 * The notes on how the input was read.
 */
input_notes: Array<Diagnostic>, verdict: Verdict, input: unknown[] | null, expected: unknown, got: unknown, cases: number, seed: number, message: string | null, stderr: string | null, mistake: string | null, working: Array<string>, explain: string | null, notes: Array<string>, departure: Departure | null, suspects: Array<Suspect>, repair: Repair | null, };

export type CheckRequest = { problem: string, code: string,
/**
 * The default is `python`.
 */
language?: string | null,
/**
 * The only input to run. Without it, the code is run on all the cases.
 */
input?: string | null, readings?: Array<string>, seed?: number | null, };

export type CodeLanguage = { name: string, title: string,
/**
 * The usual one comes first.
 */
extensions: Array<string>, starter: string,
/**
 * Says what to install, if the language cannot be run.
 */
missing_tool: string | null, };

/**
 * A named colour. Each view chooses its own shade for the name.
 */
export type Colour = "red" | "green" | "yellow" | "blue" | "purple" | "cyan" | "orange" | "lime" | "brown" | "navy" | "pink" | "teal" | "white";

/**
 * A colour of tile, `A` to `H`, and up to `L` in version 2. In JSON it is its letter.
 */
export type ColourLetter = string;

export type CompareReply = { approaches: Array<Work>, conclusion: string | null, notes: Array<Diagnostic>, };

export type CompareRequest = { problem: string,
/**
 * The default is all the approaches.
 */
algorithms?: Array<string> | null, input?: string | null, readings?: Array<string>, };

/**
 * The JSON of a [`Comparison`]. It leaves out the new version's report, which is usually printed next to it.
 */
export type Comparison = {
/**
 * The number of games that were won in the old version.
 */
wins: number,
/**
 * The win rate of the old version.
 */
win_rate: number,
/**
 * The number of seeds that were won only in the new version.
 */
gained: number,
/**
 * The number of seeds that were won only in the old version.
 */
lost: number,
/**
 * The new win rate minus the old win rate.
 */
change: number,
/**
 * The lower and upper ends of the change's 95% interval.
 */
interval: [number, number],
/**
 * Whether the interval excludes 0.
 */
beyond_noise: boolean, };

/**
 * What fills a cell. In JSON it is its sign in the `board` layer.
 */
export type Content = string;

/**
 * The time and space that an algorithm needs, as text for the learner.
 */
export type Cost = { time: string, space: string, };

export type CurveReply = { html: string, csv: string,
/**
 * A zip archive of the tuned level files, in Base64.
 */
zip: string, };

export type CurveRequest = {
/**
 * The replies to `tune`.
 */
levels: Array<TunedSource>, };

/**
 * The TypeScript type of a `DeltaList`. A `Row` of a full list is an item, or a list of items if the list is a grid.
 */
export type DeltaList<Row, Item> = Array<Row> | { length: number, changes: Array<[number, Item]>, };

/**
 * The first step at which a run is known to be wrong.
 */
export type Departure = {
/**
 * The number of the step, counted from 1.
 */
step: number, line: number,
/**
 * What is wrong, with the expected value and the actual one.
 */
message: string, };

/**
 * An error, or a note on how an input was read.
 */
export type Diagnostic = { message: string, line?: number | null, column?: number | null,
/**
 * An entry for the request's `readings` that would read the input in another way.
 */
other_reading?: string | null,
/**
 * For an ambiguous input, an entry for each of its readings.
 */
other_readings?: Array<string> | null,
/**
 * On the static site, the key of a command for Python that has no reply yet.
 */
python_command?: string | null, };

export type Difficulty = "easy" | "medium" | "hard";

export type EditReply = {
/**
 * The source with the changes, as a TOML file.
 */
text: string, findings: Array<Finding>, };

export type EditRequest = {
/**
 * The level as the page's form has it now.
 */
level: string,
/**
 * The file that the level was opened from.
 */
source?: string | null, };

/**
 * One item of a list.
 */
export type Entry = { board: string, hand: string,
/**
 * What is shown in place of the board and the hand, if the item is not a Zuma position.
 */
text?: string, status: Status,
/**
 * The depth of the entry in a call tree.
 */
depth?: number,
/**
 * How the position was reached.
 */
label?: string,
/**
 * The index of a ball that has just been inserted.
 */
inserted?: number,
/**
 * The result that the algorithm has found for the item, such as a number of moves.
 */
value?: Value, };

export type ExplainReply = { notes: Array<Diagnostic>, trace: Trace,
/**
 * Whether the algorithm's answer differs from the true answer.
 */
is_wrong: boolean, code: Array<Array<[Token, string]>>,
/**
 * Each role with its description. Where two marks overlap, the later role is drawn on top.
 */
roles: Array<[Role, string]>,
/**
 * Each status with its symbol and its description.
 */
statuses: Array<[Status, string, string]>, };

/**
 * A goal that some games missed.
 */
export type FailedGoal = {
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
 * The contents of a file for the page to download.
 */
export type FileReply = { text: string, };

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
 * A fitted model, with what it says of each level. This is also the JSON of `matchfall level fit`.
 */
export type Fit = { results: Array<FittedLevel>,
/**
 * The number of levels that the model was fitted on.
 */
levels: number,
/**
 * The number of games for each fast bot. A prediction plays as many, so that its luck is that of the fit.
 */
games: number,
/**
 * Half the width of a 95% interval, on the arcsine scale.
 */
margin: number,
/**
 * The lowest and the highest rate of the blend on the fitted levels.
 */
blend_range: [number, number], model: PlayersModel, error: FitErrors, };

/**
 * The mean absolute error of three ways to predict the win rate of a level that they have not seen.
 */
export type FitErrors = { model: number,
/**
 * The greedy bot's own rate.
 */
greedy: number,
/**
 * The median rate of the other levels.
 */
constant: number, };

export type FitReply = {
/**
 * The model's file.
 */
players: string, html: string, fit: Fit, };

export type FitRequest = { levels: Array<Observation>, };

export type FittedLevel = { file: string,
/**
 * The players' own win rate.
 */
win_rate: number,
/**
 * The prediction of a model that was fitted without this level.
 */
predicted: number, greedy: number, };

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
export type GameStatus = "playing" | "won" | "lost";

export type GoalProgress = { name: string, colour: ColourLetter | null,
/**
 * The name or family of the things that a goal of version 2 counts.
 */
thing: ThingName | null, left: number, total: number, };

/**
 * The goals of a level file. A goal that the level does not have is absent.
 */
export type Goals = {
/**
 * True if every tile must be cleared.
 */
clear?: boolean,
/**
 * The number of tiles to clear, by the letter of their colour.
 */
collect?: { [key in string]: number },
/**
 * The number of ingredients to collect.
 */
ingredients?: number,
/**
 * True if all the jelly must be cleared.
 */
jelly?: boolean,
/**
 * The score to reach.
 */
score?: number,
/**
 * The number of things to make, by their name or family.
 */
make?: { [key in string]: number }, };

/**
 * A rectangle of tiles or numbers, with some areas highlighted.
 */
export type Grid = { rows: number, columns: number,
/**
 * The cells, row by row.
 */
cells: DeltaList<Array<Value>, Value>, marks: DeltaList<Area, Area>,
/**
 * The row and column that a view must keep visible.
 */
focus: [number, number],
/**
 * The tiles that have just fallen, each as `[from_row, to_row, column]`.
 */
falls?: Array<[number, number, number]>, };

/**
 * A good move in a level.
 */
export type Hint = { move: Move,
/**
 * A sentence that says how good the move is known to be.
 */
text: string, };

export type ImportReply = {
/**
 * There are no levels if there is any error.
 */
levels: Array<ImportedLevel>, errors: Array<string>, notes: Array<string>,
/**
 * A zip archive of all the level files, in Base64.
 */
zip: string | null,
/**
 * The first map, if one was asked for.
 */
map: string | null, };

export type ImportRequest = {
/**
 * A file that ends in `.toml` is the map or the rules.
 */
files: Array<Upload>,
/**
 * The name of a shipped map, or the text of a map. Without a map, the files are spreadsheets.
 */
map?: string | null,
/**
 * The name of a rule set, or the text of a rules file.
 */
rules?: string | null,
/**
 * What a blank cell of a spreadsheet means.
 */
blank?: string | null,
/**
 * Whether to write a first map, and import nothing.
 */
suggest_map?: boolean | null, };

export type ImportedLevel = { file: string,
/**
 * The level file, with its rules in it.
 */
text: string, notes: Array<string>, findings: Array<Finding>, };

export type LanguagesReply = { languages: Array<CodeLanguage>, };

export type LanguagesRequest = { problem: string, };

export type LevelExample = { name: string, id: string, summary: string,
/**
 * The level file.
 */
text: string, };

/**
 * The keys of a level file, in the order in which they are written.
 */
export type LevelJson = {
/**
 * The version of the format.
 */
version: number,
/**
 * The level's name. It is absent if the name is empty.
 */
name?: string,
/**
 * The shipped rule set that the level has or changes. It is absent if the level has the rules of version 1. Any
 * changes are under the keys of a rules file, and any other layers are under their names.
 */
rules?: string,
/**
 * The number of colours that new tiles can have.
 */
colours: number,
/**
 * The weights that are not 1, by the letter of their colour. It is absent if every weight is 1.
 */
weights?: { [key in string]: number },
/**
 * The move limit. It is absent if there is no limit.
 */
moves?: number,
/**
 * Where new tiles come from.
 */
refill: Refill,
/**
 * Whether matches make specials.
 */
specials: boolean,
/**
 * The kind of move.
 */
swaps: Swaps,
/**
 * What fills each cell, as rows from the top with one sign per cell.
 */
board: Array<string>,
/**
 * The rows of the layer of specials. It is absent if there are no specials.
 */
power?: Array<string>,
/**
 * The rows of the layer of jelly. It is absent if there is no jelly.
 */
jelly?: Array<string>,
/**
 * The rows of the layer of locks. It is absent if there are no locks.
 */
locks?: Array<string>,
/**
 * What a player must do to win.
 */
goals: Goals,
/**
 * The score that a win needs for each star. It is absent if the level has no stars.
 */
stars?: Array<number>,
/**
 * The lowest and the highest win rate that the designer accepts. It is absent if the level has no band.
 */
expect?: [number, number],
/**
 * The two places of each portal, each written `ROW,COLUMN`. It is absent if there are none.
 */
portals?: Array<[string, string]>,
/**
 * Anything that the designer keeps with the level.
 */
meta?: Record<string, unknown>, };

export type LevelReply = { name: string, is_random: boolean, notes: Array<string>, game: State,
/**
 * The events of the last move.
 */
events: Array<GameEvent>, goals: Array<GoalProgress>,
/**
 * Why the game was lost, as a clause.
 */
loss: string | null, bot_move: Move | null, hint: Hint | null, solution: LevelSolution | null,
/**
 * Every sign that the level's rules allow.
 */
signs: Array<SignInfo>, swaps: Swaps, portals: Array<[Place, Place]>,
/**
 * The stars that the game has earned, and the number that the level has.
 */
stars: [number, number], };

/**
 * The results for one level. This is also one entry of `matchfall level test --json`.
 */
export type LevelReport = { file: string, findings: Array<Finding>,
/**
 * Reasons to read the figures with care.
 */
caveats: Array<string>, target?: Target, against?: Against,
/**
 * What a fitted model predicts for the game's players.
 */
players?: Prediction,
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

export type LevelRequest = { level: string,
/**
 * The name of a rule set, or the text of a rules file. It replaces the rules that the level names.
 */
rules?: string | null, seed?: number | string | null, moves?: Array<string>, advice?: Advice | null,
/**
 * The bot that should choose the next move.
 */
bot?: Bot | null,
/**
 * The skill of the bot `casual`.
 */
skill?: number | null, };

export type LevelSolution = { moves: Array<Move>, proven: boolean,
/**
 * A sentence that sums up the result.
 */
text: string, };

export type LevelSource = { file: string, text: string, };

export type LevelsReply = { levels: Array<LevelExample>,
/**
 * The examples with rules of their own.
 */
rule_levels: Array<LevelExample>,
/**
 * The names of the shipped rule sets, and of the shipped maps.
 */
rule_sets: Array<string>, maps: Array<string>, };

export type LintReply = { notes: Array<string>,
/**
 * The level as a TOML file.
 */
text: string, findings: Array<Finding>, level: LevelJson,
/**
 * Every sign that the level's rules allow.
 */
signs: Array<SignInfo>, is_rules_file: boolean, };

export type LintRequest = {
/**
 * A rules file stands for a plain board with those rules.
 */
level: string,
/**
 * The name of a rule set, or the text of a rules file. It replaces the rules that the level names.
 */
rules?: string | null, };

export type Look = { slot: Slot,
/**
 * The rows and columns that the thing covers.
 */
size: [number, number],
/**
 * The CSS colours of the thing and of its label.
 */
fill: string, text: string,
/**
 * Its hit points with this sign, and the most that it can have.
 */
hits: [number, number], };

/**
 * Why a game was lost. It displays as a clause, such as `the moves ran out`.
 */
export type Loss = "out_of_moves" | "stuck" | "endless" | "trigger";

/**
 * The seed and the moves that are needed to play a game again.
 */
export type LostGame = {
/**
 * The seed to pass to [`Level::start`].
 */
seed: number,
/**
 * The moves that the bot made.
 */
moves: Array<Move>, };

/**
 * One version of a level, with its win rate on games that the search did not play.
 */
export type Measured = { moves: number | null,
/**
 * The number of colours that are dealt.
 */
colours: number, win_rate: number,
/**
 * The lower and upper ends of its 95% interval.
 */
interval: [number, number],
/**
 * Whether a model of players was fitted on no level that is as hard or as easy. The interval may then be too narrow.
 */
is_extrapolated?: boolean, };

/**
 * A common mistake.
 */
export type Mistake = {
/**
 * `explain` takes it as the name of an algorithm.
 */
name: string,
/**
 * What code with this mistake does, as a phrase that completes the sentence "It ...".
 */
effect: string,
/**
 * An input to watch it fail on.
 */
input: string,
/**
 * Whether it gives right answers, but too slowly.
 */
is_too_slow: boolean, } & ({ "kind": "edit", approach: string, old: string, new: string, } | { "kind": "trap", summary: string, });

/**
 * A swap of two neighbouring cells, or a tap on one cell. As text and in JSON, a swap is written
 * `ROW,COLUMN-ROW,COLUMN`, with the upper or left cell first, and a tap is written `ROW,COLUMN`. A slide is a swap
 * with an empty cell.
 */
export type Move = string;

/**
 * The players' results on one level, with the bots' results there.
 */
export type Observation = { file: string, win_rate: number, attempts: number | null, profile: Profile, };

/**
 * A question, with its code split into tokens.
 */
export type PageQuestion = { tokens: Array<Array<[Token, string]>>,
/**
 * Whether the code keeps one row of a table. The trace of such a problem runs the code with the full table.
 */
is_one_row: boolean, problem: string, kind: QuestionKind, difficulty: Difficulty,
/**
 * The question, a blank line, and the input. A question on complexity has no input.
 */
prompt: string, code: string,
/**
 * The function of the code that the judge calls.
 */
entry: string, options: Array<string>,
/**
 * The index of the correct option.
 */
answer: number, hint: string,
/**
 * The explanation of the answer, one string per step.
 */
solution: Array<string>,
/**
 * The feedback for the wrong options only.
 */
mistakes: Array<string>,
/**
 * A quick way to check that an answer is plausible.
 */
quick_check: string,
/**
 * For each option, the text to show to a learner who chooses it.
 */
feedback: Array<string>,
/**
 * Whether the code would reveal the answer, and so must be shown only with the solution.
 */
hides_code: boolean, problem_title: string, kind_title: string,
/**
 * The input, in the form that `matchfall explain` accepts.
 */
input: string,
/**
 * The command that traces the correct algorithm on the input.
 */
command: string,
/**
 * The name of that algorithm.
 */
algorithm: string,
/**
 * For each option, the call that demonstrates it. This is `None` if no call of the unchanged `code` does so.
 */
runs: Array<Call | null>, };

export type PageRequest = {
/**
 * The step at which the page opens, counted from 1.
 */
step?: number | null, problem: string, algorithm?: string | null, input?: string | null, readings?: Array<string>,
/**
 * A Python solution to trace in place of an algorithm.
 */
code?: string | null, };

/**
 * One titled part of a step's display.
 */
export type Panel = {
/**
 * Identifies the panel across steps.
 */
id: string, title: string,
/**
 * The variable of the listing that this panel shows, if there is one.
 */
variable?: string, } & ({ "type": "tiles" } & Grid | { "type": "table" } & Grid | { "type": "balls" } & Balls | { "type": "positions" } & Positions);

export type PictureRequest = {
/**
 * Counted from 1.
 */
step: number, problem: string, algorithm?: string | null, input?: string | null, readings?: Array<string>,
/**
 * A Python solution to trace in place of an algorithm.
 */
code?: string | null, };

/**
 * A cell's row and column, counted from 0 at the top left. In JSON it is `[row, column]`.
 */
export type Place = [row: number, column: number];

export type PlayReply = { notes: Array<Diagnostic>,
/**
 * What the last move did. The last frame is the current board.
 */
frames: Array<Balls>,
/**
 * The balls that are left in the hand, sorted.
 */
hand: string, colours: { [key in string]: Colour },
/**
 * The fewest moves from the start. It is -1 if the board is impossible, and null if the solver ran out of its
 * budget.
 */
minimum: number | null, is_over: boolean, message: string, hint: ZumaMove<number> | null, };

export type PlayRequest = { input: string, readings?: Array<string>, moves?: Array<ZumaMove<number>>, hint?: boolean, };

export type PlayerData = { trace: Trace,
/**
 * Whether the algorithm's answer differs from the true answer.
 */
is_wrong: boolean, code: Array<Array<[Token, string]>>,
/**
 * Each role with its description. Where two marks overlap, the later role is drawn on top.
 */
roles: Array<[Role, string]>,
/**
 * Each status with its symbol and its description.
 */
statuses: Array<[Status, string, string]>, };

/**
 * The players do as well as a blend of the bots that has `move_factor` times their moves. The blend is a weighted mean
 * of the logits of the bots' win rates. `ceiling` allows for the players who give up on even the easiest level.
 */
export type PlayersModel = {
/**
 * The weight of each bot in the blend.
 */
random: number, casual: number, greedy: number, search: number, move_factor: number, intercept: number, slope: number, ceiling: number,
/**
 * The offset for each kind of goal. It is below 0 for a goal that players find harder than the bots do.
 */
goals: Record<string, number>, };

export type PlayersReply = { players: string, html: string, };

export type PlayersRequest = {
/**
 * The text of a model's file.
 */
players: string, };

/**
 * A list of Zuma positions or of other values: a stack, a queue, a memo, or a call tree in the order of its calls.
 */
export type Positions = { entries: DeltaList<Entry, Entry>,
/**
 * The index of the entry that a view must keep visible.
 */
focus: number, };

export type PracticeReply = { questions: Array<PageQuestion>, };

/**
 * What a model says of one level.
 */
export type Prediction = {
/**
 * Entry `n` is the win rate with a limit of `n` moves.
 */
win_rate_by_limit: Array<number>, win_rate: number,
/**
 * The lower and upper ends of its 95% interval.
 */
interval: [number, number],
/**
 * Whether a model of players was fitted on no level that is as hard or as easy. The interval may then be too narrow.
 */
is_extrapolated?: boolean, };

/**
 * A lesson, with the fields that only the page needs.
 */
export type Problem = { input_help: string,
/**
 * The values that the grid painter offers.
 */
brushes: Array<number>,
/**
 * Whether the input is a grid, which may be typed on several lines.
 */
has_rows: boolean, question_kinds: Array<QuestionKind>,
/**
 * The code of each approach, in the order of `approaches`.
 */
listings: Array<Array<Array<[Token, string]>>>, problem: string,
/**
 * The name of the function that a solution must define.
 */
entry: string, parameters: Array<string>, examples: Array<WorkedExample>,
/**
 * The default one comes first.
 */
algorithms: Array<Algorithm>,
/**
 * The names of the algorithms, from the slowest to the best.
 */
approaches: Array<string>, mistakes: Array<Mistake>,
/**
 * Whether its default algorithm, its quiz and its check need Python.
 */
needs_python: boolean,
/**
 * A Python file with the full solution.
 */
solution: string,
/**
 * The same solution with a table of one row, if the problem has one.
 */
one_row: string | null,
/**
 * A Python file for the learner to fill in.
 */
starter: string, title: string,
/**
 * The problem's number at LeetCode, if it is from there.
 */
number: number | null,
/**
 * Its name in LeetCode's addresses.
 */
slug: string | null,
/**
 * Its address at the judge.
 */
url: string | null, difficulty: string, track: string, tags: Array<string>, summary: string,
/**
 * The problem statement, one string per paragraph.
 */
statement: Array<string>,
/**
 * The judge's limits on the input.
 */
limits: Array<string>,
/**
 * Each hint gives away a little more than the one before it.
 */
hints: Array<string>,
/**
 * The key ideas that lead to the solution.
 */
insights: Array<string>,
/**
 * What one entry of the table or the memo means, one string per paragraph. It may be empty.
 */
subproblem: Array<string>,
/**
 * The lines of the recurrence. They are formulas, so backticks have no meaning there. It may be empty.
 */
recurrence: Array<string>,
/**
 * How the default algorithm works, one string per paragraph.
 */
approach: Array<string>, };

export type ProblemsReply = { problems: Array<Problem>,
/**
 * Each track with the names of its problems, in the order in which to study them.
 */
tracks: Array<[string, Array<string>]>, has_python: boolean, };

export type Profile = {
/**
 * For each bot and each factor, the logit of the smoothed win rate, in hundredths.
 */
logits: number[][],
/**
 * The plain win rate of the greedy bot.
 */
greedy: number, goals: Array<string>, };

export type ProfileReply = { profile: Profile, };

export type ProfileRequest = { level: string,
/**
 * The text of the rules file that the level names.
 */
rules?: string | null, };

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

export type QuestionKind = "predict-output" | "predict-state" | "find-bug" | "choose-approach" | "complexity" | "recurrence";

export type QuizRequest = { problem?: string | null, kind?: QuestionKind | null, difficulty?: Difficulty | null, seed: number | string, count: number,
/**
 * The kinds of question to ask more often.
 */
focus?: Array<QuestionKind>,
/**
 * With 1, the seed gives the questions of the first release.
 */
edition?: number | null, };

export type RandomReply = { input: string, };

export type RandomRequest = { problem: string, seed: number, };

export type RatedLevel = { file: string, text: string, win_rate: number | null, attempts: number | null, };

export type RatesReply = {
/**
 * The levels in natural order. With a table, only those that it has a rate for.
 */
levels: Array<RatedLevel>,
/**
 * The text of the rules file, for the later requests.
 */
rules: string | null, notes: Array<string>, };

export type RatesRequest = {
/**
 * The level files. One rules file may be among them.
 */
files: Array<LevelSource>,
/**
 * The players' results, or with `is_curve` the targets.
 */
table?: Upload | null, is_curve?: boolean | null, };

/**
 * Where new tiles come from.
 */
export type Refill = "random" | "none";

/**
 * What remains of each goal. A goal that is met has the amount 0. A goal that the level does not have is absent.
 */
export type RemainingGoals = {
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
 * A change to one line.
 */
export type Repair = { line: number, old: string,
/**
 * It has a line break if the repair adds a line.
 */
new: string, };

/**
 * The reply to each request, by its `ask`.
 */
export type Replies = { problems: ProblemsReply, random: RandomReply, explain: ExplainReply, levels: LevelsReply, level: LevelReply, lint: LintReply, edit: EditReply, test: TestReply, page: FileReply, practice: PracticeReply, worksheet: FileReply, picture: FileReply, play: PlayReply, languages: LanguagesReply, check: CheckReply, compare: CompareReply, import: ImportReply, rates: RatesReply, profile: ProfileReply, fit: FitReply, players: PlayersReply, tune: TuneReply, curve: CurveReply, };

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
 * The parts of the report, in the words of `matchfall check`.
 */
export type ReportText = {
/**
 * How far the solution came.
 */
summary: Array<string>,
/**
 * The failing or the only input, with the expected answer and the solution's.
 */
case: string | null,
/**
 * The failing input, as it would be typed.
 */
input: string | null,
/**
 * What the solution printed on that input.
 */
output: string, mistake: string | null, };

export type Request = { "ask": "problems" } | { "ask": "random" } & RandomRequest | { "ask": "explain" } & TraceRequest | { "ask": "levels" } | { "ask": "level" } & LevelRequest | { "ask": "lint" } & LintRequest | { "ask": "edit" } & EditRequest | { "ask": "test" } & TestRequest | { "ask": "page" } & PageRequest | { "ask": "practice" } & QuizRequest | { "ask": "worksheet" } & QuizRequest | { "ask": "picture" } & PictureRequest | { "ask": "play" } & PlayRequest | { "ask": "languages" } & LanguagesRequest | { "ask": "check" } & CheckRequest | { "ask": "compare" } & CompareRequest | { "ask": "import" } & ImportRequest | { "ask": "rates" } & RatesRequest | { "ask": "profile" } & ProfileRequest | { "ask": "fit" } & FitRequest | { "ask": "players" } & PlayersRequest | { "ask": "tune" } & TuneRequest | { "ask": "curve" } & CurveRequest;

/**
 * The reason for a highlight (a *mark*). The roles are in order of increasing priority. Each view draws a role with
 * a shape or a symbol as well as a colour.
 */
export type Role = "old" | "blocked" | "spent" | "hand" | "next" | "falling" | "going" | "path" | "read" | "focus" | "new" | "answer" | "wrong";

/**
 * How serious a [`Finding`] is. As text and in JSON it is the variant's name in lower case.
 */
export type Severity = "error" | "warning" | "note";

/**
 * One character of one layer of the level file.
 */
export type SignInfo = { layer: ThingName, sign: string,
/**
 * The name on the page, such as `Colour bomb`.
 */
name: string,
/**
 * How to draw a thing that has no picture of its own.
 */
look?: Look,
/**
 * The name and the family of the thing, by which a goal can count it. It is empty if no goal can.
 */
counted_as: Array<ThingName>,
/**
 * The character that a terminal shows. The layers share a cell there, so it may differ from `sign`.
 */
symbol: string, };

/**
 * Where in its cell a thing is. In JSON it is the variant's name in lower case.
 */
export type Slot = "floor" | "piece" | "cover";

/**
 * A highlighted range of balls. If the length is 0, it highlights the gap before the ball at index `at`.
 */
export type Span = { role: Role, at: number, length: number, };

/**
 * How many wins earned one star of a level.
 */
export type StarShare = {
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
 * The progress of an entry or an arc.
 */
export type Status = "current" | "waiting" | "done" | "dead" | "hit" | "missed";

/**
 * One moment in a run, with the text that explains it.
 */
export type Step = { kind: StepKind, title: string, explanation: string,
/**
 * Why the algorithm takes this step.
 */
insight: string | null,
/**
 * What a learner's code printed since the previous step.
 */
output?: string,
/**
 * The lines that ran since the previous step, without duplicates, in the order in which they first ran.
 */
lines: Array<number>,
/**
 * The line that ran last.
 */
last_line: number,
/**
 * The state after those lines have run.
 */
state: StepState, };

/**
 * What the algorithm does in a step.
 */
export type StepKind = "setup" | "fill" | "compare" | "expand" | "prune" | "result";

/**
 * The variables and panels that a step shows.
 */
export type StepState = {
/**
 * The number of active calls, not counting the entry function.
 */
depth: number, variables: { [key in string]: Value }, panels: Array<Panel>, };

export type Suspect = { line: number, reason: string, };

/**
 * The kind of move that a level has.
 */
export type Swaps = "matching" | "sideways" | "slide" | "tap";

/**
 * The JSON of a [`Target`].
 */
export type Target = {
/**
 * The requested win rate.
 */
wanted: number,
/**
 * The lowest move limit that reaches the requested rate, or null if no limit up to `max_moves` does.
 */
moves: number | null,
/**
 * The win rate at `moves`, or at `max_moves` if `moves` is null.
 */
win_rate: number,
/**
 * The likely range of the limit. An end is null if it is past `max_moves`.
 */
between: [number | null, number | null],
/**
 * The highest move limit that was played.
 */
max_moves: number, };

export type TestReply = {
/**
 * The saved report of all the games, for the next request.
 */
so_far: string, html: string, report: LevelReport, };

export type TestRequest = { level: string,
/**
 * The name of a rule set, or the text of a rules file. It replaces the rules that the level names.
 */
rules?: string | null, bot?: Bot | null,
/**
 * The skill of the bot `casual`.
 */
skill?: number | null,
/**
 * The text of a model's file, to predict the players' win rate too.
 */
players?: string | null, seed?: number | string | null,
/**
 * The number of games to add. With `so_far` it may be 0, to get the same report again.
 */
games: number,
/**
 * The `so_far` of the previous reply.
 */
so_far?: string | null, target?: number | null, };

/**
 * The name of a thing or of a layer. It has 1 to 24 lower-case letters, digits, `-` and `_`, and starts with a
 * letter, so it is safe to print and needs no quotation marks as a key in TOML.
 */
export type ThingName = string;

/**
 * The highlighting class of a piece of Python source.
 */
export type Token = "plain" | "keyword" | "literal" | "function" | "comment";

/**
 * The recorded steps of one run of an algorithm, with everything that a view needs to show them.
 */
export type Trace = { version: number, problem: string, algorithm: string,
/**
 * The value that the listing returns, or `None` if it raised an error or was stopped before its end.
 */
answer: unknown,
/**
 * The exact solver's answer, or `None` if the solver ran out of its budget.
 */
true_answer: unknown, listing: string,
/**
 * The name of the listing's function that is called first.
 */
entry: string, steps: Array<Step>, takeaways: Array<string>,
/**
 * Whether the run reached a limit and was stopped before its end.
 */
truncated: boolean, cost: Cost, title: string, arguments: unknown[],
/**
 * A sentence that says how the run ended, and whether the exact solver agrees.
 */
verdict: string, caveat: string | null,
/**
 * The first wrong step of a learner's code, if one was found.
 */
departure: Departure | null,
/**
 * The colour of each kind of tile or ball, by name.
 */
colours: { [key in string]: Colour },
/**
 * The number of the first step. It is 1 unless the trace is an excerpt.
 */
first_step: number,
/**
 * The number of steps that were recorded, including any that an excerpt leaves out.
 */
total_steps: number, };

export type TraceRequest = { problem: string, algorithm?: string | null, input?: string | null, readings?: Array<string>,
/**
 * A Python solution to trace in place of an algorithm.
 */
code?: string | null, };

export type TuneReply = { tuned: Tuned,
/**
 * The level's file with the new values.
 */
text: string, };

export type TuneRequest = { level: string, file?: string | null,
/**
 * The text of the rules file that the level names.
 */
rules?: string | null, target: number, bot?: Bot | null, skill?: number | null, games?: number | null,
/**
 * The text of a model's file. It takes the place of the bot.
 */
players?: string | null, only_moves?: boolean | null, };

/**
 * This is also one entry of `matchfall level tune --json`.
 */
export type Tuned = { file: string, name: string, target: number,
/**
 * Whether the search came within the tolerance of the target, and the check does not rule that out.
 */
reached: boolean, before: Measured, after: Measured,
/**
 * The values of the level file that differ.
 */
changes: Array<Change>,
/**
 * The suggested score for each star. It is empty if too few games were won.
 */
stars: Array<number>,
/**
 * The tuned level's goals and weights, and its `meta`, by keys such as `goals.collect.A`.
 */
values: Record<string, unknown>,
/**
 * Reasons to read the figures with care.
 */
caveats: Array<string>, };

export type TunedSource = { tuned: Tuned, text: string, };

export type Upload = { name: string,
/**
 * The bytes of the file, in Base64.
 */
data: string, };

export type Value = null | number | string;

export type Verdict = "accepted" | "wrong-answer" | "error" | "time-limit";

/**
 * Identifies the value of `variable` just before `line` runs for the `visit`th time, counted from 1.
 */
export type Watch = { variable: string, line: number, visit: number, };

/**
 * The work of one approach.
 */
export type Work = { algorithm: string, summary: string, cost: Cost,
/**
 * The lines of Python that ran. The work inside a built-in function is not counted.
 */
steps: number,
/**
 * The calls of the listing's own functions, without those that a cache answered.
 */
calls: number,
/**
 * The calls of a recursive function whose arguments an earlier call already had.
 */
repeated_calls: number,
/**
 * The answer as JSON, or `None` if the run was stopped at the limit.
 */
answer: string | null, };

/**
 * An example together with its parsed arguments.
 */
export type WorkedExample = {
/**
 * Each argument as JSON.
 */
arguments: Array<string>, title: string, input: string,
/**
 * How the answer is found.
 */
working: string,
/**
 * As JSON. It is stored so that a lesson needs no Python, and `verify` checks it.
 */
answer: string, };

/**
 * Inserts a ball from the hand so that it has the position `at`.
 *
 * The position is normally an index of the board. The table of the `intervals` algorithm uses a smaller `Index`
 * type, which halves the memory for the very large number of moves that the table stores.
 */
export type ZumaMove<Index = number> = { ball: string, at: Index, };

export {};
