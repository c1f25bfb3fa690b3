// The Import page: a file's first rows, what each column is taken for, and the board that results.

import { button, el, said } from "../parts/dom.js";
import { counted } from "../parts/words.js";
import { attempt, busy, goTo, packLink, redraw, setup, tell } from "./app.js";
import { listOf, textOf } from "./changes.js";
import { startImport } from "./folder.js";
import { topBar } from "./frame.js";
import { Board, roundCount } from "./layout.js";
import { openOutput } from "./play.js";
import { ask, Failure } from "./server.js";
import { grid } from "./tiles.js";
import { labelOf, prose } from "./wording.js";

/** @type {Record<string, string | undefined>} */
const NAMES = { value: "Points", wrong: "Wrong choices", ticks: "Ticks for the right choice" };

/** @implements {Editor.Page} */
export class ImportPage {
  /** @type {Editor.Told} */
  told = { picks: null, has_header: null, offer: null, swap: false };
  /** @type {Editor.Preview | null} */
  preview = null;
  refusal = "";
  isReading = true;

  /** @param {string} source */
  constructor(source) {
    this.source = source;
    this.title = `Import ${source.split("/").at(-1)}`;
    queueMicrotask(() => this.read({}));
  }

  /** @param {Partial<Editor.Told>} change */
  async read(change) {
    const told = { ...this.told, ...change };
    Object.assign(this, { told, isReading: true });
    redraw();
    try {
      const preview = await ask({ type: "read", source: this.source, told });
      if (told === this.told) Object.assign(this, { preview, refusal: "" });
    } catch (failure) {
      if (!(failure instanceof Failure)) throw failure;
      Object.assign(this, { preview: null, refusal: failure.message });
    }
    this.isReading = told !== this.told;
    redraw();
  }

  /** @param {File[]} files */
  onFiles([file]) {
    if (file) startImport(file);
  }

  /** @param {"play" | "export"} [next] */
  agree(next) {
    attempt("import", async () => {
      const packs = await ask({ type: "import", source: this.source, told: this.told });
      await goTo(packs.length === 1 ? packLink(packs[0]) : "#folder", true);
      tell(
        `Imported as ${packs.length === 1 ? `\`${packs[0]}\`` : counted(packs.length, "pack")}.`,
      );
      if (next) await openOutput(next, packs[0]);
    });
  }

  draw() {
    const { preview } = this;
    const disabled = !preview?.result || this.isReading || busy.has("import");
    const tools = [
      el("a.button.quiet", { href: "#folder" }, "Cancel"),
      button("Import and export", () => this.agree("export"), { disabled }),
      button("Import and play", () => this.agree("play"), { disabled }),
      button("Import", () => this.agree(), { class: "primary", disabled }),
    ];
    const trouble = this.refusal || preview?.trouble;
    return [
      topBar(said("h1", this.title), tools),
      el(
        "main.importing",
        { "aria-busy": String(this.isReading) },
        !preview && !trouble && el("p.soft", "Reading…"),
        trouble &&
          el(
            "div.banner",
            { class: preview ? "warning" : "bad", role: "alert" },
            el("p", prose(trouble)),
          ),
        preview && this.#offers(preview),
        preview?.table && this.#table(preview.table),
        preview?.result && result(preview.result),
      ),
    ];
  }

  /** @param {Editor.Preview} preview */
  #offers({ offers, offers_keep_picks }) {
    const picks = offers_keep_picks ? this.told.picks : null;
    return offers.length > 0 &&
      el(
        "section.offers",
        el("h2", "Ways to read it"),
        offers.map((about, at) =>
          button(
            el("span", prose(about)),
            () => this.read({ offer: at, picks, swap: false }),
            {
              class: "quiet",
              "aria-pressed": String(this.told.picks === picks && (this.told.offer ?? 0) === at),
            },
          )
        ),
      );
  }

  /** @param {Editor.Table} table */
  #table({ names, rows, picks, fields, can_have_header, has_header }) {
    const current = this.told.picks ?? picks;
    // A board that is laid out as a grid is read with no column standing for a field.
    const hasPicks = Object.keys(current).length > 0;
    const fieldAt = (/** @type {number} */ at) =>
      Object.keys(current).find((field) => current[field].includes(at)) ?? "";
    /** @param {number} at @param {string} field */
    const pick = (at, field) => {
      const kept = Object.entries(current).map(([name, places]) => {
        const isReplaced = name === field && !fields[field];
        return [name, isReplaced ? [] : places.filter((place) => place !== at)];
      });
      const next = Object.fromEntries(kept);
      if (field) next[field] = [...(next[field] ?? []), at].sort((a, b) => a - b);
      const told = { picks: next, has_header: this.told.has_header ?? has_header };
      const offer = this.preview?.offers_keep_picks ? this.told.offer : null;
      this.read({ ...told, offer, swap: false });
    };
    /** @param {string} name @param {number} at */
    const menu = (name, at) =>
      el(
        "th",
        { class: fieldAt(at) && "used" },
        el(
          "select",
          {
            "aria-label": `What ${name} holds`,
            "data-value": fieldAt(at),
            onchange: ({ target }) => pick(at, target.value),
          },
          el("option", { value: "" }, hasPicks ? "Not used" : "Automatic"),
          Object.keys(fields).map((value) =>
            el("option", { value }, NAMES[value] ?? labelOf(value))
          ),
        ),
        !can_have_header && said("span.soft", name),
      );
    /** @param {string} label @param {boolean} isOn @param {(isOn: boolean) => unknown} onSwitch */
    const toggle = (label, isOn, onSwitch) =>
      el(
        "label.toggle",
        el("input", {
          type: "checkbox",
          "data-value": String(isOn),
          onchange: ({ target }) => onSwitch(target.checked),
        }),
        label,
      );
    const isHeaded = this.told.has_header ?? has_header;
    return el(
      "section",
      el(
        "header",
        el("h2", "The file starts like this"),
        can_have_header &&
          toggle("The first row names the columns", isHeaded, (on) => {
            this.read({ has_header: on, picks: current, swap: false });
          }),
        !names.length &&
          toggle("Exchange clues and answers", this.told.swap, (swap) => this.read({ swap })),
      ),
      el(
        "div.scroller",
        { tabindex: 0, role: "group", "aria-label": "The file's first rows" },
        el(
          "table.source",
          names.length > 0 && el("tr", names.map(menu)),
          rows.map((cells, row) =>
            el(
              "tr",
              { class: row === 0 && can_have_header && isHeaded && "names" },
              cells.map((cell, at) =>
                el(
                  "td",
                  { class: hasPicks && !fieldAt(at) && "unused" },
                  said("span", cell),
                )
              ),
            )
          ),
        ),
      ),
    );
  }
}

/** @param {Editor.Result} result */
function result({ form, summary, data, tiles, remarks }) {
  const boards = Array.from({ length: data.categories ? roundCount(data) : 0 }, (_, at) => [
    el("h3", setup.rounds[at]),
    grid(new Board(data, at + 1, true), 0, setup.sizes.width, { dress: () => ({ plain: tiles }) }),
  ]);
  const keys = ["left", "middle", "right", "left_sentence", "right_sentence"];
  return el(
    "section.result",
    el(
      "header",
      el("h2", `It gives ${summary}`),
      el("p.soft", `Read as ${form}. Nothing is written until you import.`),
    ),
    el("ul.findings", remarks.map((remark) => el("li.finding.warning", el("p", prose(remark))))),
    boards,
    data.questions && el(
      "div.scroller",
      el(
        "table.source",
        el("tr.names", keys.map((key) => el("td", labelOf(key)))),
        listOf(data.questions).map((entry) =>
          el("tr", keys.map((key) => el("td", said("span", textOf(entry[key])))))
        ),
      ),
    ),
  );
}
