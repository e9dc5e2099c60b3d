// The WebSocket of an online room, and the timer that watches it. Neither needs a frame, which a hidden tab never gets.

/** @typedef {(event: "opened" | "text" | "closed" | "tick" | "roused", text?: string) => void} Listener */

/** One room's connection: a socket at a time, and one alarm. */
export class Line {
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #alarm;
  #ended = new AbortController();
  #tell;

  /** @param {Listener} tell Never called from inside a method. */
  constructor(tell) {
    const { signal } = this.#ended;
    /** @type {Listener} */
    this.#tell = (event, text) => signal.aborted || tell(event, text ?? "");
    // A socket that slept with its phone may be dead and never say so.
    const rouse = () => document.hidden || this.#tell("roused");
    for (const type of ["visibilitychange", "resume"]) document.addEventListener(type, rouse, { signal });
    for (const type of ["online", "pageshow"]) addEventListener(type, rouse, { signal });
  }

  /** @param {string} url */
  dial(url) {
    this.hangUp();
    try {
      this.#socket = new WebSocket(url);
    } catch (error) {
      queueMicrotask(() => this.#tell("closed", error instanceof Error ? error.message : ""));
      return;
    }
    this.#socket.onopen = () => this.#tell("opened");
    this.#socket.onmessage = ({ data }) => typeof data === "string" && this.#tell("text", data);
    this.#socket.onclose = () => this.#tell("closed");
  }

  /** @param {string} text */
  send(text) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(text);
  }

  hangUp() {
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = undefined;
  }

  /** @param {number} milliseconds */
  setAlarm(milliseconds) {
    clearTimeout(this.#alarm);
    this.#alarm = setTimeout(() => this.#tell("tick"), milliseconds);
  }

  end() {
    this.#ended.abort();
    clearTimeout(this.#alarm);
    this.hangUp();
  }
}
