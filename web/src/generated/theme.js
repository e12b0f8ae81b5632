// Generated from crates/matchfall-view/src/theme. Run `scripts/generate` to update it.

/** The letters of a level's colours. Version 1 has the first eight. */
export const COLOURS = ["A","B","C","D","E","F","G","H","I","J","K","L"];

/**
 * Every sign of the classic rules.
 * @type {import("./types.js").SignInfo[]}
 */
export const CLASSIC_SIGNS = [
  {"counted_as":[],"layer":"board","name":"Tile A","sign":"A","symbol":"A"},
  {"counted_as":[],"layer":"board","name":"Tile B","sign":"B","symbol":"B"},
  {"counted_as":[],"layer":"board","name":"Tile C","sign":"C","symbol":"C"},
  {"counted_as":[],"layer":"board","name":"Tile D","sign":"D","symbol":"D"},
  {"counted_as":[],"layer":"board","name":"Tile E","sign":"E","symbol":"E"},
  {"counted_as":[],"layer":"board","name":"Tile F","sign":"F","symbol":"F"},
  {"counted_as":[],"layer":"board","name":"Tile G","sign":"G","symbol":"G"},
  {"counted_as":[],"layer":"board","name":"Tile H","sign":"H","symbol":"H"},
  {"counted_as":[],"layer":"board","name":"Tile I","sign":"I","symbol":"I"},
  {"counted_as":[],"layer":"board","name":"Tile J","sign":"J","symbol":"J"},
  {"counted_as":[],"layer":"board","name":"Tile K","sign":"K","symbol":"K"},
  {"counted_as":[],"layer":"board","name":"Tile L","sign":"L","symbol":"L"},
  {"counted_as":[],"layer":"board","name":"Random tile","sign":"?","symbol":"?"},
  {"counted_as":[],"layer":"board","name":"Hole","sign":"_","symbol":" "},
  {"counted_as":[],"layer":"board","name":"Empty cell","sign":".","symbol":"."},
  {"counted_as":["row","striped"],"layer":"power","name":"Clears its row","sign":"-","symbol":"-"},
  {"counted_as":["column","striped"],"layer":"power","name":"Clears its column","sign":"|","symbol":"|"},
  {"counted_as":["wrapped"],"layer":"power","name":"Wrapped","sign":"+","symbol":"+"},
  {"counted_as":["bomb"],"layer":"board","name":"Colour bomb","sign":"@","symbol":"@"},
  {"counted_as":["ingredient"],"layer":"board","name":"Ingredient","sign":"*","symbol":"*"},
  {"counted_as":["jelly"],"layer":"jelly","name":"Jelly","sign":"1","symbol":"~"},
  {"counted_as":["jelly"],"layer":"jelly","name":"Double jelly","sign":"2","symbol":"≈"},
  {"counted_as":["lock"],"layer":"locks","name":"Lock","sign":"x","symbol":"#"},
  {"counted_as":["frosting"],"layer":"board","name":"Frosting of 1","sign":"1","symbol":"1"},
  {"counted_as":["frosting"],"layer":"board","name":"Frosting of 2","sign":"2","symbol":"2"},
  {"counted_as":["frosting"],"layer":"board","name":"Frosting of 3","sign":"3","symbol":"3"},
  {"counted_as":["frosting"],"layer":"board","name":"Frosting of 4","sign":"4","symbol":"4"},
  {"counted_as":["frosting"],"layer":"board","name":"Frosting of 5","sign":"5","symbol":"5"},
  {"counted_as":["chocolate"],"layer":"board","name":"Chocolate","sign":"%","symbol":"%"},
  {"counted_as":[],"layer":"flow","name":"Falls down","sign":"v","symbol":"↓"},
  {"counted_as":[],"layer":"flow","name":"Falls up","sign":"^","symbol":"↑"},
  {"counted_as":[],"layer":"flow","name":"Falls left","sign":"<","symbol":"←"},
  {"counted_as":[],"layer":"flow","name":"Falls right","sign":">","symbol":"→"},
  {"counted_as":[],"layer":"exits","name":"Exit","sign":"x","symbol":"°"},
  {"counted_as":[],"layer":"spawners","name":"Spawner","sign":"x","symbol":"¨"},
];

/**
 * The CSS variables and the dashes of each role's mark.
 * @type {Record<string, {outline: string | null, fill: string | null, dashes: number[]}>}
 */
export const MARKS = {
  old: {"dashes":[],"fill":"old-fill","outline":"old-line"},
  blocked: {"dashes":[],"fill":"blocked-fill","outline":null},
  spent: {"dashes":[2,4],"fill":null,"outline":"spent-line"},
  hand: {"dashes":[7,4],"fill":null,"outline":"focus-line"},
  next: {"dashes":[2,4],"fill":null,"outline":"next-line"},
  falling: {"dashes":[],"fill":null,"outline":null},
  going: {"dashes":[7,4],"fill":"going-fill","outline":"going-line"},
  path: {"dashes":[],"fill":"path-fill","outline":"path-line"},
  read: {"dashes":[7,4],"fill":"read-fill","outline":"read-line"},
  focus: {"dashes":[],"fill":null,"outline":"focus-line"},
  new: {"dashes":[],"fill":"new-fill","outline":"new-line"},
  answer: {"dashes":[],"fill":"answer-fill","outline":"answer-line"},
  wrong: {"dashes":[],"fill":"going-fill","outline":"going-line"},
};
