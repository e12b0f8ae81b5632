// The types of the engine's replies. Only the type checker reads this file.

/**
 * @typedef {number | string | null} Value
 * @typedef {{role: string, row: number, column: number, rows: number, columns: number}} Area
 * @typedef {{role: string, at: number, length: number}} Span
 * @typedef {{board: string, hand: string, status: string, depth?: number, label?: string, inserted?: number,
 *   value?: Value}} Entry
 * @typedef {{balls: number[], height: number, label: string, status: string}} Arc
 * @typedef {{balls: string, marks: Span[], arcs?: Arc[]}} Balls
 *
 * @typedef {{id: string, title: string}} Titled
 * @typedef {Titled & {type: "tiles" | "table", rows: number, columns: number, cells: Value[], marks: Area[],
 *   focus: [number, number], falls?: [number, number, number][]}} GridPanel
 * @typedef {Titled & Balls & {type: "balls"}} BallsPanel
 * @typedef {Titled & {type: "positions", entries: Entry[], focus: number}} PositionsPanel
 * @typedef {GridPanel | BallsPanel | PositionsPanel} Panel
 *
 * @typedef {{time: string, space: string}} Cost
 * @typedef {{kind: string, title: string, explanation: string, insight: string | null, lines: number[],
 *   last_line: number, state: {depth: number, variables: Record<string, Value>, panels: Titled[]}}} Step
 * @typedef {{problem: string, algorithm: string, title: string, steps: Step[], takeaways: string[], cost: Cost,
 *   truncated: boolean, verdict: string, caveat: string | null, colours: Record<string, string>,
 *   arguments: unknown[], first_step: number, total_steps: number}} Trace
 * @typedef {[kind: string, text: string][][]} Code
 * @typedef {{trace: Trace, is_wrong: boolean, code: Code, roles: [role: string, meaning: string][],
 *   statuses: [status: string, sign: string, meaning: string][]}} Show
 *
 * @typedef {{message: string, line?: number | null, column?: number | null, other_reading?: string | null}} Remark
 * @typedef {{title: string, input: string, working: string, arguments: string[], answer: string}} Example
 * @typedef {{name: string, summary: string, caveat: string | null, cost: Cost}} Algorithm
 * @typedef {{problem: string, title: string, number: number, difficulty: string, summary: string, entry: string,
 *   parameters: string[], statement: string[], limits: string[], examples: Example[], insights: string[],
 *   approach: string[], algorithms: Algorithm[], solution: string, solution_code: Code, one_row_code: Code | null,
 *   starter: string, input_help: string, brushes: number[]}} Problem
 *
 * @typedef {{problem: string, problem_title: string, kind_title: string, difficulty: string, prompt: string,
 *   tokens: Code, hides_code: boolean, options: string[], answer: number, hint: string, feedback: string[],
 *   solution: string[], quick_check: string, input: string}} Question
 *
 * @typedef {{ball: string, at: number}} Move
 * @typedef {{frames: Balls[], hand: string, colours: Record<string, string>, minimum: number | null,
 *   is_over: boolean, message: string, hint: Move | null}} Game
 *
 * @typedef {number[]} Place A row and a column.
 * @typedef {{id: string, name: string, summary: string, text: string}} LevelExample
 * @typedef {{board: string[], power: string[], jelly: string[], locks: string[]}} Layers
 * @typedef {Layers & {version: number, name: string, colours: number, weights?: Record<string, number>,
 *   moves?: number, refill: string, specials: boolean, swaps: string, goals: Record<string, any>}} LevelFile
 * @typedef {{severity: string, message: string, cells: Place[]}} Finding
 * @typedef {Layers & {score: number, moves_left: number | null, status: "playing" | "won" | "lost"}} LevelGame
 * @typedef {{event: string, cells?: Place[], paths?: Place[][], pieces?: [Place, string][], at?: Place,
 *   content?: string, power?: string}} LevelEvent
 * @typedef {{game: LevelGame, events: LevelEvent[], loss: string | null, bot_move: string | null,
 *   goals: {name: string, colour: string | null, left: number, total: number}[],
 *   hint: {move: string, text: string} | null, solution: {moves: string[], text: string} | null}} LevelReply
 */

export {};
