// Plays the game's samples, as short buffers queued end to end.

/**
 * @typedef {object} Samples
 * @property {(rate: number) => void} setRate
 * @property {(stereo: Float32Array) => void} fill
 */

const FRAMES = 2048;
/** One plays while the next waits, so that a long frame of the game leaves no gap. */
const QUEUED_BUFFERS = 2;
/** A running context that has not played its queue in this many milliseconds is dead. */
const STALLED_AFTER = 1000;

const stereo = new Float32Array(2 * FRAMES);
/** @type {Stream | undefined} */
let stream;
/** The first stream's context, until that takes it.
 * @type {AudioContext | undefined} */
let prepared;

class Stream {
  /** Where the queue ends, in frames since the context began. Whole frames join without a click. */
  #queueEnd = 0;
  #queuedAt = 0;

  /** @param {AudioContext} context @param {Samples} samples */
  constructor(context, samples) {
    this.context = context;
    this.samples = samples;
    samples.setRate(this.context.sampleRate);
    this.context.addEventListener("statechange", () => (this.#queuedAt = performance.now()));
    for (let count = 0; count < QUEUED_BUFFERS; count++) setTimeout(() => this.#queueBuffer());
  }

  /** @returns {boolean} */
  hasStalled() {
    const { state, currentTime, sampleRate } = this.context;
    const isOverdue = performance.now() - this.#queuedAt > STALLED_AFTER;
    return state === "running" && isOverdue && currentTime * sampleRate < this.#queueEnd;
  }

  /** @returns {void} */
  #queueBuffer() {
    const { context } = this;
    this.samples.fill(stereo);
    const buffer = context.createBuffer(2, FRAMES, context.sampleRate);
    for (const channel of [0, 1]) {
      const data = buffer.getChannelData(channel);
      for (let frame = 0; frame < FRAMES; frame++) data[frame] = stereo[2 * frame + channel];
    }
    const now = Math.ceil(context.currentTime * context.sampleRate);
    if (this.#queueEnd <= now) this.#queueEnd = now + FRAMES / 2;
    const source = new AudioBufferSourceNode(context, { buffer });
    source.onended = () => stream === this && this.#queueBuffer();
    source.connect(context.destination);
    source.start(this.#queueEnd / context.sampleRate);
    this.#queueEnd += FRAMES;
    this.#queuedAt = performance.now();
  }
}

/**
 * The browser is slow to open a device. That is done once the first picture is up, so that no press waits for it.
 * @returns {void}
 */
export function prepareSound() {
  setTimeout(() => {
    if (stream) return;
    prepared = openContext();
    prepared?.suspend().catch(() => {});
  });
}

/** @param {Samples} samples @returns {void} */
export function startSound(samples) {
  const context = prepared ?? openContext();
  prepared = undefined;
  context?.resume().catch(() => {});
  if (context) stream = new Stream(context, samples);
}

/** @returns {AudioContext | undefined} */
function openContext() {
  try {
    return new AudioContext();
  } catch {
    // The game can be played in silence.
    return undefined;
  }
}

/**
 * A call or a locked screen suspends sound, and a device that goes can stop it for good. Some browsers let it start
 * again only during a gesture.
 * @returns {void}
 */
export function resumeSound() {
  // A stalled context is left open, because closing one hangs WebKitGTK.
  if (stream?.hasStalled()) startSound(stream.samples);
  stream?.context.resume().catch(() => {});
}
