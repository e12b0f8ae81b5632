// Work is what the user has typed, painted, played or answered on one screen, with its undo history. Every change is
// stored at once. A screen keeps all such state in a `Work`, and nowhere else.

import { displacedStates, loadRecord, saveRecord } from "./store.js";

const MAX_UNDOS = 1000;

/** A long history is stored only up to about this many characters, because all screens share one small storage. */
const MAX_STORED_HISTORY = 100_000;

/** This many steps are stored even if they are larger, so that a replaced large input can be had back. */
const MIN_STORED_STEPS = 3;

/** @type {(first: unknown, second: unknown) => boolean} */
const isSame = (first, second) => first === second || JSON.stringify(first) === JSON.stringify(second);

/** @type {(state: Record<string, unknown>, fields: object) => boolean} */
const hasFields = (state, fields) =>
  Object.entries(fields).every(([key, value]) => isSame(state[key], value));

/** @param {unknown} value */
const typeOf = (value) => Object.prototype.toString.call(value);

/**
 * Sends the event `change` after every change. After Undo and Redo, it then sends `restore` too.
 * @template {Record<string, unknown>} State A JSON object. It is never modified, only replaced.
 */
export class Work extends EventTarget {
  /** @type {State} */
  state;
  /** @type {State[]} The states that Undo goes back to, with the nearest last. */
  #past = [];
  /** @type {State[]} The states that Redo goes forward to, with the nearest last. */
  #future = [];
  /** @type {unknown} The undo group of the last change. */
  #group;
  #name;
  /** Whether the state is only the screen's default, which nobody would want back. */
  isBlank = true;

  /**
   * @param {string} name
   * @param {State} initial The state if none is stored. A stored state must have the same type in each field.
   * @param {(state: State) => boolean} [isValid] Any further check of a stored state. It may throw.
   */
  constructor(name, initial, isValid = () => true) {
    super();
    this.#name = name;
    this.state = initial;
    const check = (/** @type {State} */ state) => {
      const hasTypes = Object.keys(initial).every((key) => typeOf(state[key]) === typeOf(initial[key]));
      if (!hasTypes || !isValid(state)) throw new TypeError(`the stored ${name} is damaged`);
      return state;
    };
    const displaced = displacedStates(name);
    const record = loadRecord(name, (record) => ({ ...record, state: check(record.state) }));
    if (!record) return;
    this.isBlank = false;
    this.state = record.state;
    this.#past = decodeHistory(record.state, record.past, check);
    // A new tab can go back to the work of a closed tab, even if another tab has changed this screen since.
    for (const state of displaced) this.#past.push(...decodeHistory(record.state, [state], check));
    this.#future = decodeHistory(record.state, record.future, check);
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  /**
   * Whether the state already has these values.
   * @param {Partial<State>} fields
   */
  has(fields) {
    return hasFields(this.state, fields);
  }

  /**
   * Returns the latest state in the history that has these values, if there is one.
   * @param {Partial<State>} fields
   */
  recall(fields) {
    return [...this.#past, ...this.#future.toReversed()].findLast((state) => hasFields(state, fields));
  }

  /**
   * Changes some fields, as a step that can be undone.
   * @param {Partial<State>} fields
   * @param {unknown} [group] Consecutive changes in one group, such as a brush stroke, are undone together.
   */
  change(fields, group = Symbol()) {
    if (this.has(fields)) return;
    if (group !== this.#group) this.#past.push(this.state);
    this.#future = [];
    this.#group = group;
    this.amend(fields);
  }

  /**
   * Changes some fields without a step of its own. This is for a change that replaces nothing, such as an answer.
   * Returns whether the browser stored it.
   * @param {Partial<State>} fields
   */
  amend(fields) {
    this.state = { ...this.state, ...fields };
    this.#past = this.#past.slice(-MAX_UNDOS);
    this.isBlank = false;
    const { state } = this;
    const [past, future] = [this.#past, this.#future].map((states) => encodeHistory(state, states));
    const isStored = saveRecord(this.#name, { state, past, future }, { state });
    this.dispatchEvent(new Event("change"));
    return isStored;
  }

  /**
   * Takes on work from elsewhere, such as a link. Undo goes back through its steps, and then to the work from
   * before. Returns whether the browser stored it.
   * @param {...Partial<State>} steps
   */
  open(...steps) {
    // Some of the history must be left for the earlier work.
    for (const fields of steps.slice(-MAX_UNDOS / 2)) {
      if (!this.isBlank && !this.has(fields)) {
        this.#past.push(this.state);
        this.#future = [];
      }
      this.state = { ...this.state, ...fields };
      this.isBlank = false;
    }
    this.#group = null;
    return this.amend({});
  }

  undo() {
    this.#restore(this.#past, this.#future);
  }

  redo() {
    this.#restore(this.#future, this.#past);
  }

  /** @type {(from: State[], to: State[]) => void} */
  #restore(from, to) {
    const state = from.pop();
    if (!state) return;
    to.push(this.state);
    this.#group = null;
    this.amend(state);
    this.dispatchEvent(new Event("restore"));
  }
}

/**
 * Returns the steps from a state through a history, nearest first. A step has only the fields that it changes.
 * @type {(current: Record<string, unknown>, states: Record<string, unknown>[]) => object[]}
 */
function encodeHistory(current, states) {
  const steps = [];
  let size = 0;
  for (const state of states.toReversed()) {
    const step = Object.fromEntries(Object.entries(state).filter(([key, value]) => value !== current[key]));
    size += JSON.stringify(step).length;
    if (size > MAX_STORED_HISTORY && steps.length >= MIN_STORED_STEPS) break;
    steps.push(step);
    current = state;
  }
  return steps;
}

/**
 * The reverse of `encodeHistory`.
 * @template State
 * @param {State} current
 * @param {Partial<State>[]} steps
 * @param {(state: State) => State} check
 */
function decodeHistory(current, steps, check) {
  const states = [];
  try {
    for (const step of steps) states.push((current = check({ ...current, ...step })));
  } catch {
    // The history ends at the first step that is missing or damaged.
  }
  return states.reverse();
}
