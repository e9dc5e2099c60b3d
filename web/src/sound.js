// Browsers allow sound only after a gesture, and warn of every try before it. The app's audio library starts at once.

/** Must come before the app's script is imported, since that takes note of the class. */
export function holdSoundUntilAGesture() {
  if (!globalThis.AudioContext) return;
  /** @type {AudioContext[]} */
  const contexts = [];
  /** @type {(() => void)[]} */
  const heldStarts = [];
  let isAllowed = false;

  globalThis.AudioContext = class extends AudioContext {
    /** @param {AudioContextOptions} [options] */
    constructor(options) {
      super(options);
      contexts.push(this);
    }

    async resume() {
      if (isAllowed) await super.resume();
    }

    createBufferSource() {
      const source = super.createBufferSource();
      if (!isAllowed) {
        const start = source.start.bind(source);
        source.start = (...when) => heldStarts.push(() => start(...when));
      }
      return source;
    }
  };

  // Every gesture counts, because a phone also suspends the sound for a call or a locked screen.
  const wake = () => {
    isAllowed = navigator.userActivation?.hasBeenActive ?? true;
    if (!isAllowed) return;
    for (const context of contexts) if (context.state !== "running") context.resume().catch(() => {});
    for (const start of heldStarts.splice(0)) start();
  };
  for (const type of ["pointerdown", "pointerup", "touchend", "keydown"])
    addEventListener(type, wake, { capture: true });
}
