// The page's own forms of some generated types. Only the type checker reads this file.

/** @import * as engine from "../generated/types.js" */

/**
 * A panel with its lists in full, as `Replay` rebuilds it. In a trace, a list may hold only its changes.
 * @typedef {GridPanel | BallsPanel | PositionsPanel} Panel
 * @typedef {Pick<engine.Panel, "id" | "title">} PanelHeading
 * @typedef {PanelHeading & Omit<engine.Grid, "cells" | "marks">
 *   & {type: "tiles" | "table", cells: engine.Value[], marks: engine.Area[]}} GridPanel
 * @typedef {PanelHeading & engine.Balls & {type: "balls"}} BallsPanel
 * @typedef {PanelHeading & Omit<engine.Positions, "entries">
 *   & {type: "positions", entries: engine.Entry[]}} PositionsPanel
 */

/**
 * Lines of code, each a list of tokens with their text.
 * @typedef {engine.PlayerData["code"]} Code
 */

/**
 * The rows of each layer of a board.
 * @typedef {Pick<engine.State, "board" | "power" | "jelly" | "locks" | "layers">} Layers
 */

/**
 * A level file with a name and all four layers, as the design screen keeps it. Version 2 adds keys whose names come
 * from the rules.
 * @typedef {engine.LevelJson & Layers & {name: string, goals: Record<string, any>} & Record<string, any>} LevelFile
 */

export {};
