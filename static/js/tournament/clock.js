/** The tournament's clock and what stands round it, in the lobby and on the shared screen. */

import { moment } from "../club/times.js";
import { byId, drawTerms } from "../lib/dom.js";
import { _, figure, locale, p_ } from "../lib/words.js";
import { showLevel } from "../screen/level.js";
import { nextLevelText } from "../table/level-clock.js";
import { isolated } from "../table/members.js";
import { inPlay, isOver } from "./field.js";

/** @import { LevelBoard, TableMessage } from "../table/types.js" */
/** @import { Level, Tournament } from "./types.js" */

/** @typedef {[LevelBoard, TableMessage["level_clock"]]} Face */

const HOUR = 3600;
const relative = new Intl.RelativeTimeFormat(locale);

/**
 * @param {Tournament} tournament
 * @returns {string} What it is headed, such as "Level 3".
 */
export function showClock(tournament) {
  const [board, countdown] = faceOf(tournament) ?? [];
  showLevel(board, countdown ?? null);
  drawTerms(byId("facts"), inPlay(tournament) ? factsOf(tournament) : []);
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
  const stakes = _("Blinds {stakes}", { stakes: stakesText(level.blinds, level.ante) });
  const notes = [nextText(level)];
  const paused = status === "paused";
  if (rest !== null) {
    const board = { name: paused ? _("Paused") : _("On a break"), stakes, notes: [] };
    return [board, { ends_in: rest, running: !paused }];
  }
  return [
    {
      name: paused ? _("Paused") : _("Level {level}", { level: level.number }),
      stakes,
      notes: notes.filter(Boolean),
    },
    level.ends_in === null ? null : { ends_in: level.ends_in, running: level.running },
  ];
}

/**
 * @param {Tournament} tournament
 * @returns {Face}
 */
function beforeStart({ starts_at: at, starts_in: seconds, maker, can }) {
  if (at === null || seconds === null) {
    const awaited = maker
      ? _("Waiting for {name} to start", { name: isolated(maker) })
      : _("Waiting to start");
    const name = can.includes("start") ? _("Start when everyone is in") : awaited;
    return [{ name, stakes: "", notes: [] }, null];
  }
  const notes = [moment(new Date(at))];
  if (seconds <= 0) return [{ name: _("Due to start"), stakes: "", notes }, null];
  if (seconds < HOUR) {
    return [
      { name: _("Time to the start"), stakes: "", notes },
      { ends_in: seconds, running: true },
    ];
  }
  const hours = Math.round(seconds / HOUR);
  const when =
    hours < 48 ? relative.format(hours, "hour") : relative.format(Math.round(hours / 24), "day");
  // Translators: {when} is such as "in 3 hours".
  return [{ name: _("Starts {when}", { when }), stakes: "", notes }, null];
}

/**
 * @param {number[]} blinds
 * @param {number} ante
 */
function stakesText(blinds, ante) {
  const both = blinds.map(figure).join("/");
  return ante ? _("{blinds}, ante\u00a0{ante}", { blinds: both, ante }) : both;
}

/** @param {Level} level */
function nextText({ next_blinds: blinds, next_ante: ante, hands_left: hands }) {
  if (!blinds) return "";
  return nextLevelText(stakesText(blinds, ante), hands === null ? null : hands + 1);
}

/** @param {Tournament} tournament */
function factsOf({ left, entered, average, level, break_after: rest, entry_open: open, options }) {
  const entry = level.next_blinds
    ? _("Through level {number}", { number: Number(options.entry_levels) })
    : p_("late entry", "Open");
  return [
    [_("Players left"), _("{left} of {entered}", { left, entered })],
    [_("Average stack"), figure(average)],
    ...(rest === null ? [] : [[_("Next break"), _("After level {number}", { number: rest })]]),
    ...(open ? [[_("Late entry"), entry]] : []),
  ];
}
