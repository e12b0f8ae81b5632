// Generated from crates/matchfall-view/src/theme. Run `scripts/generate` to update it.

/** The letters of a level's colours. */
export const COLOURS = ["A","B","C","D","E","F","G","H"];

/**
 * Every sign of the level file.
 * @type {{layer: "board" | "power" | "jelly" | "locks", sign: string, name: string}[]}
 */
export const SIGNS = [
  {"layer":"board","name":"Tile A","sign":"A"},
  {"layer":"board","name":"Tile B","sign":"B"},
  {"layer":"board","name":"Tile C","sign":"C"},
  {"layer":"board","name":"Tile D","sign":"D"},
  {"layer":"board","name":"Tile E","sign":"E"},
  {"layer":"board","name":"Tile F","sign":"F"},
  {"layer":"board","name":"Tile G","sign":"G"},
  {"layer":"board","name":"Tile H","sign":"H"},
  {"layer":"board","name":"Random tile","sign":"?"},
  {"layer":"board","name":"Hole","sign":"_"},
  {"layer":"board","name":"Empty cell","sign":"."},
  {"layer":"power","name":"Clears its row","sign":"-"},
  {"layer":"power","name":"Clears its column","sign":"|"},
  {"layer":"power","name":"Wrapped","sign":"+"},
  {"layer":"board","name":"Colour bomb","sign":"@"},
  {"layer":"board","name":"Ingredient","sign":"*"},
  {"layer":"jelly","name":"Jelly","sign":"1"},
  {"layer":"jelly","name":"Double jelly","sign":"2"},
  {"layer":"locks","name":"Lock","sign":"x"},
  {"layer":"board","name":"Frosting of 1","sign":"1"},
  {"layer":"board","name":"Frosting of 2","sign":"2"},
  {"layer":"board","name":"Frosting of 3","sign":"3"},
  {"layer":"board","name":"Frosting of 4","sign":"4"},
  {"layer":"board","name":"Frosting of 5","sign":"5"},
  {"layer":"board","name":"Chocolate","sign":"%"},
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
