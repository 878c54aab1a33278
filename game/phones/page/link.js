// The connection to the table. It comes back by itself after sleep, a reload or lost Wi-Fi.

const TOKEN = "lamplight-token";
const PING_EVERY = 4000;
const LONGEST_RETRY = 2000;

/** Some browsers forbid storage. Then the seat lasts until the page is closed. */
const storage = (() => {
  try {
    return window.localStorage;
  } catch {
    return null;
  }
})();

export class Link {
  /**
   * @param {(message: ToPhone) => void} onMessage
   * @param {(online: boolean) => void} onStatus
   */
  constructor(onMessage, onStatus) {
    this.onMessage = onMessage;
    this.onStatus = onStatus;
    this.token = storage?.getItem(TOKEN) ?? "";
    this.code = location.hash.slice(1);
    this.wanted = Boolean(this.token || this.code);
    this.heard = true;
    this.failures = 0;
    this.retry = 0;
    /** @type {WebSocket | null} */
    this.socket = null;
    /** @type {FromPhone | null} */
    this.joining = null;
  }

  start() {
    // A phone that has slept may hold a dead socket that never says so.
    const wake = () => document.hidden || this.connect();
    document.addEventListener("visibilitychange", wake);
    addEventListener("online", wake);
    addEventListener("pageshow", (event) => event.persisted && wake());
    addEventListener("hashchange", () => location.reload());
    setInterval(() => this.check(), PING_EVERY);
    this.connect();
  }

  check() {
    if (!this.socket || document.hidden) return;
    if (!this.heard) return this.connect();
    this.heard = false;
    if (this.socket.readyState === WebSocket.OPEN) this.socket.send("ping");
  }

  connect() {
    clearTimeout(this.retry);
    if (!this.wanted) return;
    const old = this.socket;
    const socket = new WebSocket(`ws://${location.host}/table`);
    this.socket = socket;
    this.heard = true;
    old?.close();
    socket.onopen = () => this.send({ type: "hello", code: this.code, token: this.token });
    socket.onmessage = (event) => socket === this.socket && this.receive(event.data);
    socket.onclose = () => socket === this.socket && this.lost();
  }

  lost() {
    this.socket = null;
    if (!this.wanted) return;
    this.onStatus(false);
    this.retry = setTimeout(() => this.connect(), Math.min(LONGEST_RETRY, 200 * 2 ** this.failures++));
  }

  /** @param {string} data */
  receive(data) {
    this.heard = true;
    this.failures = 0;
    this.onStatus(true);
    if (data === "pong") return;
    /** @type {ToPhone} */
    const message = JSON.parse(data);
    if (message.type === "admitted") {
      this.keep(message.token);
    } else if (message.type === "refused") {
      this.wanted = false;
      this.joining = null;
      if (message.forget) this.keep("");
    } else if (message.type === "welcome" && this.joining) {
      this.send(this.joining);
      this.joining = null;
    }
    this.onMessage(message);
  }

  /** @param {string} token */
  keep(token) {
    this.token = token;
    this.code = "";
    storage?.setItem(TOKEN, token);
    history.replaceState(null, "", "/");
  }

  /**
   * @param {string} name
   * @param {number} portrait
   * @param {string} code One that was typed, if the address had none.
   */
  join(name, portrait, code) {
    if (!code && this.send({ type: "join", name, portrait })) return;
    this.joining = { type: "join", name, portrait };
    this.code = code || this.code;
    this.resume();
  }

  resume() {
    this.wanted = true;
    this.connect();
  }

  /**
   * Nothing is kept for later: a choice that arrived late might no longer be meant.
   * @param {FromPhone} message
   */
  send(message) {
    const open = this.socket?.readyState === WebSocket.OPEN;
    if (open) this.socket?.send(JSON.stringify(message));
    return open;
  }
}
