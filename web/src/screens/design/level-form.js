// The form for everything in a level except its cells: the names, the size, the rules, the weights and the goals.

import { bindField, sizeFields } from "../../components/fields.js";
import { pieceElement } from "../../components/level-signs.js";
import { COLOURS } from "../../generated/theme.js";
import { el, setChildren } from "../../shared/dom.js";
import { MAX_SIDE, USUAL_COLOURS, fileNameOf, signsOf } from "./draft.js";

/** @import { Work } from "../../client/work.js" */
/** @import { LevelFile } from "../../shared/types.js" */
/** @import { Draft } from "./draft.js" */

/**
 * The number in a field, or undefined if it is empty. Only whole numbers are valid, so `5.000` must mean 5000.
 * @param {string} text
 */
const typedNumber = (text) => (text ? Number(text.replace(/^([1-9]\d{0,2})\.(\d{3})$/, "$1$2")) : undefined);

/** @param {Work<Draft>} work */
export function levelForm(work) {
  /**
   * @param {HTMLInputElement} input
   * @param {(level: LevelFile) => unknown} show Copies the level's value into the field.
   * @param {(level: LevelFile) => unknown} set Copies the field's value into the level.
   */
  const bind = (input, show, set) =>
    bindField(
      input,
      work,
      ({ level }) => show(level),
      (draft) => {
        const level = structuredClone(draft.level);
        set(level);
        return { level };
      },
    );

  /**
   * @param {string} label
   * @param {(level: LevelFile) => number | undefined} get
   * @param {(level: LevelFile, value: number | undefined) => unknown} set
   */
  const numberField = (label, get, set, placeholder = "") => {
    const input = el("input", { type: "number", min: 0, placeholder, "aria-label": label });
    bind(
      input,
      (level) => (input.value = String(get(level) ?? "")),
      // Text that is not a number changes nothing. It has an empty value, but the user has not cleared the field.
      (level) => input.validity.badInput || set(level, typedNumber(input.value)),
    );
    return el("label", {}, label, input);
  };

  /**
   * @param {string} label
   * @param {(level: LevelFile) => unknown} get
   * @param {(level: LevelFile, isChecked: boolean) => unknown} set
   */
  const checkbox = (label, get, set) => {
    const input = el("input", { type: "checkbox" });
    bind(
      input,
      (level) => (input.checked = Boolean(get(level))),
      (level) => set(level, input.checked),
    );
    return el("label", { class: "flag" }, input, label);
  };

  /**
   * Returns one field for each colour.
   * @param {string} label
   * @param {(level: LevelFile) => Record<string, number>} numbersOf Returns the level's table, which it may have to add.
   */
  const colourFields = (label, numbersOf, placeholder = "") =>
    COLOURS.map((letter) => {
      const field = numberField(
        `${label} ${letter}`,
        (level) => numbersOf({ ...level, goals: { ...level.goals } })[letter],
        (level, number) => {
          if (number === undefined) delete numbersOf(level)[letter];
          else numbersOf(level)[letter] = number;
        },
        placeholder,
      );
      field.firstChild?.replaceWith(pieceElement(letter));
      field.className = "by-colour";
      return field;
    });

  const name = el("input", { type: "text" });
  bind(
    name,
    (level) => (name.value = level.name),
    (level) => (level.name = name.value),
  );
  const fileName = el("input", { type: "text", spellcheck: "false", autocapitalize: "off" });
  bindField(
    fileName,
    work,
    (draft) => Object.assign(fileName, { value: draft.fileName, placeholder: fileNameOf(draft) }),
    () => ({ fileName: fileName.value }),
  );
  const rules = [
    el("label", { class: "half-width" }, "Name", name),
    el("label", { class: "half-width" }, "File", fileName),
    ...sizeFields(work, MAX_SIDE),
    numberField(
      "Colours",
      (level) => level.colours,
      (level, colours) => (level.colours = colours ?? level.colours),
    ),
    numberField(
      "Moves",
      (level) => level.moves,
      (level, moves) => (level.moves = moves),
      "no limit",
    ),
  ];
  const sideways = checkbox(
    "Sideways swaps",
    (level) => level.swaps === "sideways",
    (level, isChecked) => (level.swaps = isChecked ? "sideways" : "matching"),
  );
  const switches = [
    checkbox(
      "Refill",
      (level) => level.refill === "random",
      (level, isChecked) => (level.refill = isChecked ? "random" : "none"),
    ),
    checkbox(
      "Specials",
      (level) => level.specials,
      (level, isChecked) => (level.specials = isChecked),
    ),
    sideways,
  ];
  /** @type {(key: "jelly" | "clear", label: string) => HTMLElement} */
  const goalCheckbox = (key, label) =>
    checkbox(
      label,
      ({ goals }) => goals[key],
      ({ goals }, isChecked) => (goals[key] = isChecked),
    );
  /** @type {(key: "score" | "ingredients", label: string) => HTMLElement} */
  const goalAmount = (key, label) =>
    numberField(
      label,
      ({ goals }) => goals[key],
      ({ goals }, count) => (goals[key] = count),
    );
  const [jelly, ingredients] = [
    goalCheckbox("jelly", "Clear the jelly"),
    goalAmount("ingredients", "Ingredients"),
  ];
  const goals = [jelly, goalCheckbox("clear", "Clear every tile"), goalAmount("score", "Score"), ingredients];

  /** @param {string} thing */
  const thingField = (thing) => {
    const input = el("input", {
      type: "text",
      spellcheck: "false",
      autocapitalize: "off",
      "aria-label": `Remove ${thing}`,
    });
    bind(
      input,
      (level) => (input.value = String(level.goals[thing] ?? "")),
      (level) => {
        const text = input.value.trim().toLowerCase();
        level.goals[thing] = /^[\d.]*$/.test(text) ? typedNumber(text) : text;
      },
    );
    return el("label", { title: thing }, thing, input);
  };
  /** @type {Map<string, HTMLElement>} A field listens to the work for good, so it is made only once. */
  const thingFields = new Map();
  const things = el("div", { class: "fields things" });
  const collect = colourFields("Collect", (level) => (level.goals.collect ??= {}));

  const weights = colourFields("Weight of", (level) => (level.weights ??= {}), "1");
  const showFieldsOfRules = () => {
    const { level } = work.state;
    const names = new Set(signsOf(work.state).flatMap(({ counted_as }) => counted_as));
    weights.forEach((field, index) => (field.hidden = index >= level.colours));
    collect.forEach(
      (field, index) =>
        (field.hidden =
          index >= Math.max(level.colours, USUAL_COLOURS) && !level.goals.collect?.[COLOURS[index]]),
    );
    sideways.hidden = !["matching", "sideways"].includes(level.swaps);
    // These two have their own fields.
    jelly.hidden = !names.delete("jelly");
    ingredients.hidden = !names.delete("ingredient");
    for (const thing of names) if (!thingFields.has(thing)) thingFields.set(thing, thingField(thing));
    const fields = [...names].map((thing) => thingFields.get(thing));
    if (
      fields.length !== things.children.length ||
      fields.some((field, index) => field !== things.children[index])
    ) {
      setChildren(things, ...fields);
    }
  };
  work.addEventListener("change", showFieldsOfRules);
  showFieldsOfRules();

  /** @type {(legend: string, fields: HTMLElement[], classes?: string) => HTMLElement} */
  const fieldset = (legend, fields, classes = "") =>
    el("fieldset", { class: `fields ${classes}` }, el("legend", {}, legend), ...fields);
  return el(
    "div",
    { class: "level-form" },
    el("div", { class: "fields" }, ...rules),
    el("div", { class: "tools" }, ...switches),
    fieldset("Goals", goals, "goals"),
    fieldset("Tiles to collect", collect),
    el("fieldset", {}, el("legend", {}, "Things to remove: a number, or “all”"), things),
    fieldset("Weights: how often each tile is dealt", weights),
  );
}
