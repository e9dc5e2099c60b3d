// The WebSocket of an online room, and the timer that watches it. Neither needs a frame, which a hidden tab never gets.

/**
 * @typedef {object} Line One room's connection: a socket at a time, and one alarm.
 * @property {(event: "opened" | "text" | "closed" | "tick" | "roused", text: string) => void} tell
 * @property {WebSocket} [socket]
 * @property {ReturnType<typeof setTimeout>} [alarm]
 */

/** @type {Map<number, Line>} */
const lines = new Map();
let opened = 0;

// A socket that slept with its phone may be dead and never say so.
const rouse = () => document.hidden || lines.forEach((line) => line.tell("roused", ""));
for (const type of ["visibilitychange", "resume"]) document.addEventListener(type, rouse);
for (const type of ["online", "pageshow"]) addEventListener(type, rouse);

/** @param {Line["tell"]} tell Never called from inside one of these functions. */
export function openLine(tell) {
  lines.set(++opened, { tell });
  return opened;
}

/**
 * @param {number} id
 * @param {string} url
 */
export function dial(id, url) {
  hangUp(id);
  const line = lines.get(id);
  if (!line) return;
  try {
    line.socket = new WebSocket(url);
  } catch {
    return queueMicrotask(() => line.tell("closed", "a page that came by https may only reach an https server"));
  }
  line.socket.onopen = () => line.tell("opened", "");
  line.socket.onmessage = ({ data }) => typeof data === "string" && line.tell("text", data);
  line.socket.onclose = () => line.tell("closed", "");
}

/**
 * @param {number} id
 * @param {string} text
 */
export function send(id, text) {
  const socket = lines.get(id)?.socket;
  if (socket?.readyState === WebSocket.OPEN) socket.send(text);
}

/** @param {number} id */
export function hangUp(id) {
  const socket = lines.get(id)?.socket;
  if (!socket) return;
  socket.onopen = socket.onmessage = socket.onclose = null;
  socket.close();
}

/**
 * @param {number} id
 * @param {number} milliseconds
 */
export function setAlarm(id, milliseconds) {
  const line = lines.get(id);
  if (!line) return;
  clearTimeout(line.alarm);
  line.alarm = setTimeout(() => line.tell("tick", ""), milliseconds);
}

/** @param {number} id */
export function endLine(id) {
  hangUp(id);
  clearTimeout(lines.get(id)?.alarm);
  lines.delete(id);
}
