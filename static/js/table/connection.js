import { readJson } from "../lib/words.js";

const PING_EVERY = 10_000;
const PONG_WITHIN = 4000;
/** After a sleep or a change of network. It leaves a second for a new line, of the two allowed. */
const PONG_ON_WAKING = 800;
const PULSE = 500;
/** A pulse this late means that the device was asleep. */
const SLEPT_AFTER = 3000;
const RETRY_AFTER = [200, 500, 1000, 2000, 3000];

/** A socket that notices when it has died, and mends itself. */
export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  #failures = 0;
  #stopped = false;
  #openedAt = 0;
  /** What the server believes of this socket. It alerts nobody who can see the page. */
  #saidHidden = false;
  /** @type {number | undefined} */
  #retry;
  /** @type {number | undefined} */
  #silence;

  /**
   * @param {string} path
   * @param {(message: any) => void} onMessage
   * @param {() => void} onDrop
   */
  constructor(path, onMessage, onDrop) {
    this.url = `${location.protocol === "https:" ? "wss" : "ws"}://${location.host}${path}`;
    this.onMessage = onMessage;
    this.onDrop = onDrop;
    setInterval(() => this.#ping(), PING_EVERY);
    onWaking(() => this.#wake());
    document.addEventListener("visibilitychange", () => document.hidden && this.#ping());
    addEventListener("pagehide", () => this.#hangUp());
    this.#open();
  }

  /** @type {import("./types.js").Send} */
  send = (message) => {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    this.#expectWord();
    return true;
  };

  stop() {
    this.#stopped = true;
    this.#hangUp();
  }

  #open() {
    if (this.#stopped) return;
    this.#hangUp();
    this.#openedAt = Date.now();
    this.#saidHidden = document.hidden;
    this.#socket = new WebSocket(document.hidden ? `${this.url}?hidden` : this.url);
    this.#socket.onclose = () => this.#dropped();
    this.#socket.onmessage = ({ data }) => {
      this.#heard();
      this.#failures = 0;
      if (document.hidden !== this.#saidHidden) this.#ping();
      this.onMessage(readJson(data));
    };
    this.#expectWord(2 * PONG_WITHIN);
  }

  #wake() {
    this.#failures = 0;
    siteAnswers();
    if (this.#socket?.readyState === WebSocket.OPEN) {
      this.#heard();
      this.#silence = setTimeout(() => this.#open(), PONG_ON_WAKING);
      this.#ping();
    } else if (!this.#socket || Date.now() - this.#openedAt > PONG_ON_WAKING) {
      this.#open();
    }
  }

  #ping() {
    if (this.send({ type: "ping", hidden: document.hidden })) this.#saidHidden = document.hidden;
  }

  /** A dead line often stays "open" for minutes, so silence is the only sign of one. */
  #expectWord(within = PONG_WITHIN) {
    this.#silence ??= setTimeout(() => this.#dropped(), within);
  }

  #heard() {
    clearTimeout(this.#silence);
    this.#silence = undefined;
  }

  #dropped() {
    this.#hangUp();
    const wait = RETRY_AFTER[Math.min(this.#failures++, RETRY_AFTER.length - 1)];
    // Scattered, so that a restarted server is not rushed by everyone at once.
    this.#retry = setTimeout(() => this.#tryAgain(), wait * (0.5 + Math.random() / 2));
  }

  /** Firefox holds back each socket that follows a failed one, by up to a minute. */
  async #tryAgain() {
    const retry = this.#retry;
    const up = await siteAnswers();
    if (retry !== this.#retry) return;
    if (up) this.#open();
    else this.#dropped();
  }

  #hangUp() {
    this.#heard();
    clearTimeout(this.#retry);
    this.#retry = undefined;
    const socket = this.#socket;
    if (!socket) return;
    this.#socket = socket.onclose = socket.onmessage = null;
    socket.close();
    this.onDrop();
  }
}

/** If it has been upgraded, the page also reloads. */
async function siteAnswers() {
  const signal = AbortSignal.timeout(2 * PONG_WITHIN);
  const answer = await fetch("/healthz", { signal }).catch(() => null);
  // A proxy may keep the route to itself.
  if (!answer || answer.status >= 500) return false;
  const prefix = answer.headers.get("Parlour-Static");
  if (prefix && !import.meta.url.includes(prefix)) {
    import(`${prefix}js/upgrade/when-free.js`).catch(console.warn);
  }
  return true;
}

/**
 * No one sign of waking shows on every device, so this listens for them all.
 * @param {() => void} listener
 */
function onWaking(listener) {
  let beat = Date.now();
  const wake = () => {
    beat = Date.now();
    listener();
  };
  addEventListener("online", wake);
  addEventListener("pageshow", ({ persisted }) => persisted && wake());
  document.addEventListener("visibilitychange", () => document.hidden || wake());
  // From Wi-Fi to mobile data the browser is never offline. The event also tells of mere speed.
  const network = Reflect.get(navigator, "connection");
  let kind = network?.type;
  network?.addEventListener("change", () => {
    if (network.type !== kind) wake();
    kind = network.type;
  });
  setInterval(() => {
    if (Date.now() - beat > SLEPT_AFTER && !document.hidden) wake();
    beat = Date.now();
  }, PULSE);
}
