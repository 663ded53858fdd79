// @ts-check
// A recap as one picture for a chat group. Lengths are in pixels of a phone's screen, before the picture is scaled.

import { Brush } from "./brush.js";
import { dateOf } from "./recap-words.js";

const COLUMN = 380;
const GAP = 10;
const PADDING = 12;
const GUTTER = 32;
const PAPER = "#fdf5df";
// No iPhone refuses a canvas of this size, and a picture that is not much longer than wide suffers least when a
// chat program shrinks it. So a long game gets more columns, and not a longer picture.
const LONGEST_SIDE = 4096;
const SCALE = { most: 3, enough: 1.6 };
const MOST_COLUMNS = 8;

/**
 * @typedef {import("./brush.js").Block} Block
 * @typedef {Block & {section: object, ground: string, isTitle?: boolean}} Row
 * @typedef {{recap: Recap, brush: Brush, sheet: HTMLElement, tints: string[]}} Subject
 *   The colours are those of the `sheet` that the page shows, and `tints` are by seat.
 */

/** Blocks one under another. @type {(blocks: Block[], indent?: number, above?: number) => Block} */
function stacked(blocks, indent = 0, above = 0) {
  const paint = (/** @type {number} */ x, /** @type {number} */ y) => {
    let top = y + above;
    for (const block of blocks) {
      block.paint(x + indent, top);
      top += block.height;
    }
  };
  return { height: blocks.reduce((sum, { height }) => sum + height, above), paint };
}

/** @type {(element: Element, property: string) => string} */
function styleOf(element, property) {
  return getComputedStyle(element).getPropertyValue(property).trim();
}

/** @type {(subject: Subject, width: number) => Block} */
function banner({ recap, brush, sheet }, width) {
  const [inside, style] = [width - 2 * PADDING, { colour: "#fff", centred: true }];
  const text = stacked([
    brush.paragraph([`${recap.title} · ${dateOf(recap.ended)}`], inside, { ...style, size: 14 }),
    brush.paragraph([recap.outcome], inside, { ...style, size: 22, bold: true, line: 30 }),
  ]);
  const height = text.height + 2 * PADDING;
  const paint = (/** @type {number} */ x, /** @type {number} */ y) => {
    brush.box(styleOf(sheet.children[0], "background-color"), x, y, width, height, 16);
    text.paint(x + PADDING, y + PADDING);
  };
  return { height: height + GAP, paint };
}

/** Everyone's portrait, name and card, `across` to a row. @type {(subject: Subject, across: number) => Block} */
function cast({ recap, brush, sheet, tints }, across) {
  const [cell, size, faint] = [(COLUMN + GAP) / 2, 40, styleOf(sheet, "--faint")];
  const members = recap.players.map((player, at) => {
    const indent = player.role ? size + 6 : 4;
    const width = cell - indent - GAP;
    const text = stacked([
      brush.paragraph([player.won ? `${player.label} ★` : player.label], width, { bold: true, line: 20 }),
      brush.paragraph([player.about], width, { size: 14, line: 19, colour: faint }),
    ]);
    const initial = brush.paragraph([...player.role].slice(0, 1), size, {
      bold: true,
      centred: true,
      line: size,
    });
    const paint = (/** @type {number} */ x, /** @type {number} */ y) => {
      if (player.role) brush.portrait(player.art, tints[at], x, y, size);
      if (!player.art) initial.paint(x, y);
      text.paint(x + indent, y);
    };
    return { height: Math.max(text.height, player.role ? size : 0) + 8, paint };
  });
  const rows = Array.from({ length: Math.ceil(members.length / across) }, (_, at) => {
    const row = members.slice(at * across, (at + 1) * across);
    const paint = (/** @type {number} */ x, /** @type {number} */ y) => {
      for (const [place, member] of row.entries()) member.paint(x + place * cell, y);
    };
    return { height: Math.max(...row.map(({ height }) => height)), paint };
  });
  return stacked(rows);
}

/** The story, in the rows between which a column may end. @type {(subject: Subject) => Row[]} */
function storyRows({ recap, brush, sheet, tints }) {
  const width = COLUMN - 2 * PADDING - GUTTER;
  const tagged = (/** @type {Phrase} */ phrase) =>
    phrase.map((each) =>
      typeof each === "number" ? { ...recap.players[each - 1], tint: tints[each - 1] } : each,
    );
  return recap.sections.flatMap((section, at) => {
    const shown = sheet.querySelectorAll("section")[at];
    const [colour, faint, ground] = ["color", "--faint", "background-color"].map((name) =>
      styleOf(shown, name),
    );
    const entry = (/** @type {RecapEntry} */ { text, art, detail, votes }) => {
      const lines = votes.map(({ label, total, voters }) => {
        const head = brush.paragraph([...tagged(label), ` ${total}`], width, { colour, bold: true });
        const body = stacked([head, stacked([brush.paragraph(tagged(voters), width - 20)], 20)], 0, 5);
        const paint = (/** @type {number} */ x, /** @type {number} */ y) => {
          brush.box("#b9a67a", x, y + 2, width, 0.6, 0);
          body.paint(x, y);
          if (voters.length > 0)
            brush.paragraph(["↑"], 20, { colour: faint }).paint(x + 4, y + 5 + head.height);
        };
        return { height: body.height, paint };
      });
      const small = brush.paragraph(tagged(detail), width, { size: 14, colour: faint, line: 23 });
      const body = stacked([brush.paragraph(tagged(text), width, { colour }), small, ...lines], GUTTER, 4);
      const paint = (/** @type {number} */ x, /** @type {number} */ y) => {
        if (art) brush.portrait(art, styleOf(sheet, "--tint"), x, y + 4, 26);
        else brush.box("#b87a22", x + 9, y + 13, 8, 8, 4);
        body.paint(x, y);
      };
      return { height: body.height, paint, section, ground };
    };
    const heading = shown.children[0].textContent ?? "";
    const title = brush.paragraph([heading], width, { colour, size: 18, bold: true });
    return [{ ...title, section, ground, isTitle: true }, ...section.entries.map(entry)];
  });
}

/** @param {Row[]} rows */
function bySection(rows) {
  const sections = new Set(rows.map(({ section }) => section));
  return [...sections].map((section) => rows.filter((row) => row.section === section));
}

/** Rows on their sections' grounds. @type {(brush: Brush, rows: Row[]) => Block} */
function column(brush, rows) {
  const cards = bySection(rows).map((own) => {
    const inside = stacked(own, PADDING, 8);
    const paint = (/** @type {number} */ x, /** @type {number} */ y) => {
      brush.box(own[0].ground, x, y, COLUMN, inside.height + 10, 16);
      inside.paint(x, y);
    };
    return { height: inside.height + 10 + GAP, paint };
  });
  return stacked(cards);
}

/**
 * The rows in columns of about the same height. Only a very long section is split between two.
 * @type {(rows: Row[], count: number) => Row[][]}
 */
function shareOut(rows, count) {
  const heightOf = (/** @type {Row[]} */ some) =>
    some.reduce((sum, row) => sum + row.height + (row.isTitle ? 18 + GAP : 0), 0);
  const share = heightOf(rows) / count;
  const runs = bySection(rows).flatMap((own) =>
    heightOf(own) < share / 2 ? [own] : [own.slice(0, 2), ...own.slice(2).map((row) => [row])],
  );
  /** @type {Row[][]} */
  const columns = [[]];
  let done = 0;
  for (const run of runs) {
    const isFull = done > 0 && done + heightOf(run) / 2 > columns.length * share;
    if (isFull && columns.length < count) columns.push([]);
    columns[columns.length - 1].push(...run);
    done += heightOf(run);
  }
  return columns;
}

/** @type {(subject: Subject, rows: Row[], count: number) => Block & {width: number, scale: number}} */
function layout(subject, rows, count) {
  const width = count * (COLUMN + GAP) + GAP;
  const top = stacked([banner(subject, width - 2 * GAP), cast(subject, 2 * count)], GAP, GAP);
  const columns = shareOut(rows, count).map((each) => column(subject.brush, each));
  const height = top.height + Math.max(...columns.map((each) => each.height));
  const paint = () => {
    subject.brush.box(PAPER, 0, 0, width + 1, height + 1, 0);
    top.paint(0, 0);
    for (const [at, each] of columns.entries()) each.paint(GAP + at * (COLUMN + GAP), top.height);
  };
  return { width, height, paint, scale: Math.min(SCALE.most, LONGEST_SIDE / Math.max(width, height)) };
}

/**
 * Resolves to a PNG file's contents, or to null if the browser cannot make it.
 * @param {Recap} recap
 * @param {HTMLElement} sheet The recap as the page shows it.
 * @returns {Promise<Blob | null>}
 */
export async function pictureOf(recap, sheet) {
  const portraits = new DOMParser().parseFromString(
    await (await fetch("art/roles.svg")).text(),
    "image/svg+xml",
  );
  const canvas = document.createElement("canvas");
  // The language decides which of a Chinese character's forms is drawn.
  canvas.lang = document.documentElement.lang;
  const context = canvas.getContext("2d");
  if (!context) return null;
  const tints = [...sheet.querySelectorAll(".cast > li")].map((member) => styleOf(member, "--tint"));
  const subject = {
    recap,
    sheet,
    tints,
    brush: new Brush(context, portraits, styleOf(sheet, "font-family")),
  };
  const rows = storyRows(subject);
  let best = layout(subject, rows, 1);
  for (let count = 2; count <= MOST_COLUMNS && best.scale < SCALE.enough; count++) {
    const wider = layout(subject, rows, count);
    if (wider.scale > best.scale) best = wider;
  }
  canvas.width = Math.floor(best.width * best.scale);
  canvas.height = Math.floor(best.height * best.scale);
  context.scale(best.scale, best.scale);
  best.paint(0, 0);
  const picture = await new Promise((resolve) => canvas.toBlob(resolve, "image/png"));
  // Safari counts every canvas's memory against one limit until it is collected.
  canvas.width = canvas.height = 0;
  return picture;
}
