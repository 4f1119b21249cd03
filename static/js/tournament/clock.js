/** The tournament's clock and what stands round it, in the lobby and on the shared screen. */

import { moment } from "../club/times.js";
import { byId, h, redraw } from "../lib/dom.js";
import { count, figure } from "../lib/words.js";
import { showLevel } from "../screen/level.js";
import { isolated } from "../table/members.js";
import { inPlay, isOver } from "./field.js";

/** @import { LevelBoard, TableMessage } from "../table/types.js" */
/** @import { Level, Tournament } from "./types.js" */

/** @typedef {[LevelBoard, TableMessage["level_clock"]]} Face */

const HOUR = 3600;
const relative = new Intl.RelativeTimeFormat("en-GB");

/**
 * @param {Tournament} tournament
 * @returns {string} What it is headed, such as "Level 3".
 */
export function showClock(tournament) {
  const [board, countdown] = faceOf(tournament) ?? [];
  showLevel(board, countdown ?? null);
  const facts = inPlay(tournament) ? factsOf(tournament) : [];
  redraw(byId("facts"), facts, () =>
    facts.map(([term, value]) => h("div", {}, h("dt", {}, term), h("dd", {}, value))),
  );
  return board?.name ?? "";
}

/**
 * @param {Tournament} tournament
 * @returns {Face | undefined}
 */
function faceOf(tournament) {
  if (isOver(tournament)) return undefined;
  const { status, level, break_ends_in: rest } = tournament;
  if (status === "waiting") return beforeStart(tournament);
  const [stakes, notes] = [`Blinds ${stakesText(level.blinds, level.ante)}`, [nextText(level)]];
  const paused = status === "paused";
  if (rest !== null) {
    const board = { name: paused ? "Paused" : "On a break", stakes, notes: [] };
    return [board, { ends_in: rest, running: !paused }];
  }
  return [
    { name: paused ? "Paused" : `Level ${level.number}`, stakes, notes: notes.filter(Boolean) },
    level.ends_in === null ? null : { ends_in: level.ends_in, running: level.running },
  ];
}

/**
 * @param {Tournament} tournament
 * @returns {Face}
 */
function beforeStart({ starts_at: at, starts_in: seconds, maker, can }) {
  if (at === null || seconds === null) {
    const awaited = maker ? `Waiting for ${isolated(maker)} to start` : "Waiting to start";
    const name = can.includes("start") ? "Start when everyone is in" : awaited;
    return [{ name, stakes: "", notes: [] }, null];
  }
  const notes = [moment(new Date(at))];
  if (seconds <= 0) return [{ name: "Due to start", stakes: "", notes }, null];
  if (seconds < HOUR) {
    return [
      { name: "Starts in", stakes: "", notes },
      { ends_in: seconds, running: true },
    ];
  }
  const hours = Math.round(seconds / HOUR);
  const when =
    hours < 48 ? relative.format(hours, "hour") : relative.format(Math.round(hours / 24), "day");
  return [{ name: `Starts ${when}`, stakes: "", notes }, null];
}

/**
 * @param {number[]} blinds
 * @param {number} ante
 */
function stakesText(blinds, ante) {
  const both = blinds.map(figure).join("/");
  return ante ? `${both}, ante\u00a0${figure(ante)}` : both;
}

/** @param {Level} level */
function nextText({ next_blinds: blinds, next_ante: ante, hands_left: hands }) {
  if (!blinds) return "";
  const next = stakesText(blinds, ante);
  if (hands === null) return `Next: ${next}`;
  return hands ? `In ${count(hands + 1, "hand")}: ${next}` : `Next hand: ${next}`;
}

/** @param {Tournament} tournament */
function factsOf({ left, entered, average, level, break_after: rest, entry_open: open, options }) {
  const entry = level.next_blinds ? `Through level ${options.entry_levels}` : "Open";
  return [
    ["Players left", `${figure(left)} of ${figure(entered)}`],
    ["Average stack", figure(average)],
    ...(rest === null ? [] : [["Next break", `After level ${rest}`]]),
    ...(open ? [["Late entry", entry]] : []),
  ];
}
