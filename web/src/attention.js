// Telling a player who is looking at another tab that the table waits for them.

/** @type {AudioContext | undefined} */
let speaker;

/**
 * @param {boolean} isAwaited
 * @param {boolean} isNews
 */
export function callPlayer(isAwaited, isNews) {
  const title = isAwaited ? "Your turn · Baize" : "Baize";
  if (document.title !== title) document.title = title;
  // The app's own sounds begin with a frame.
  if (isNews && document.hidden) chime();
}

let loudness = 0;

/** @param {number} level From 0 to 1. */
export function setLoudness(level) {
  loudness = level;
}

function chime() {
  if (!globalThis.AudioContext || !loudness || navigator.userActivation?.hasBeenActive === false) return;
  speaker ??= new AudioContext();
  for (const [delay, frequency] of [
    [0, 659],
    [0.14, 880],
  ]) {
    const start = speaker.currentTime + delay;
    const [note, fade] = [new OscillatorNode(speaker, { frequency }), new GainNode(speaker)];
    fade.gain.setValueAtTime(0.4 * loudness ** 2, start).exponentialRampToValueAtTime(1e-5, start + 0.9);
    note.connect(fade).connect(speaker.destination);
    note.start(start);
    note.stop(start + 0.9);
  }
}
