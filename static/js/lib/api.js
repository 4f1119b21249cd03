import { siteName } from "./dom.js";
import { _, readJson } from "./words.js";

/** @typedef {{id: string, url: string, socket: string, code: string | null, invite_url: string | null}} TableAddress */

export class ApiError extends Error {
  /**
   * @param {string} code
   * @param {string} message
   * @param {string} [suggestion] What to send instead, where the site knows.
   */
  constructor(code, message, suggestion) {
    super(message);
    this.code = code;
    this.suggestion = suggestion;
  }
}

export const csrfToken = () => document.cookie.match(/(?:^|; )csrftoken=([^;]*)/)?.[1] ?? "";

/** The latest change asked for, until it is answered. Asked for again, it has the same key. */
let unanswered = { request: "", key: "" };

/** @param {string} request */
function keyFor(request) {
  if (request !== unanswered.request)
    unanswered = { request, key: crypto.getRandomValues(new Uint32Array(4)).join("-") };
  return unanswered.key;
}

/**
 * @param {string} path
 * @param {object} [body]
 */
export const post = (path, body = {}) => call("POST", path, body);

/**
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 * @throws {ApiError} with a message fit to show.
 */
export async function call(method, path, body) {
  const key = method === "GET" ? null : keyFor(JSON.stringify([method, path, body]));
  const response = await fetch(path, {
    method,
    // So that it is still sent as a page closes.
    keepalive: method === "DELETE",
    headers: {
      "Content-Type": "application/json",
      "X-CSRFToken": csrfToken(),
      ...(key && { "Idempotency-Key": key }),
    },
    body: JSON.stringify(body),
  }).catch(() => {
    throw new ApiError(
      "offline",
      _("{site} cannot be reached. Check your connection and try again.", {
        site: siteName,
      }),
    );
  });
  const answer = await response
    .text()
    .then(readJson)
    .catch(() => ({}));
  // A proxy's 502 does not say whether it was done.
  const settled = response.status < 500 && answer.code !== "in_progress";
  if (settled && key === unanswered.key) unanswered = { request: "", key: "" };
  if (response.ok) return answer;
  const { code = "failed", message = _("That did not work. Try again."), suggestion } = answer;
  throw new ApiError(code, message, suggestion);
}

/**
 * Posts to a route that answers with a table, and goes there. The button rests meanwhile.
 * @param {HTMLButtonElement} button
 * @param {string} path
 * @param {object} body
 * @param {(error: ApiError) => void} onError
 * @returns {Promise<boolean>} whether it is on its way.
 */
export async function goToTable(button, path, body, onError) {
  button.disabled = true;
  try {
    const { url } = await post(path, body);
    // Back can restore this page just as it was left.
    addEventListener("pagehide", () => button.removeAttribute("disabled"), { once: true });
    location.assign(url);
    return true;
  } catch (error) {
    button.disabled = false;
    if (!(error instanceof ApiError)) throw error;
    onError(error);
    return false;
  }
}
