/** The sounds of the cards. They are made here, quietly, and only once the player has touched the page. */

/** The frequencies of the notes that greet a win, in hertz. */
const FANFARE = [523, 659, 784, 1047];
/** The seconds between two cards of a new deal, as they are heard. */
const RIFFLE_SECONDS = 0.055;

/** Where sounds are made, once there has been one. */
let audio: AudioContext | undefined;

/** The place to make a sound, unless the browser would allow none yet. */
function context(): AudioContext | undefined {
  if (!navigator.userActivation.hasBeenActive) return undefined;
  audio ??= new AudioContext();
  void audio.resume();
  return audio;
}

/** Starts a `source` after so many seconds, and has it fade from this `volume` over its `length`. */
function play(source: AudioScheduledSourceNode, after: number, length: number, volume: number): void {
  const start = source.context.currentTime + after;
  const gain = new GainNode(source.context);
  gain.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(0.001, start + length);
  const softener = new BiquadFilterNode(source.context, { frequency: 2400 });
  source.connect(softener).connect(gain).connect(source.context.destination);
  source.start(start);
  source.stop(start + length);
}

/** A card that is laid on the cloth, after so many seconds: a puff of noise. */
export function playCard(after = 0): void {
  const audio = context();
  if (!audio) return;
  const buffer = audio.createBuffer(1, audio.sampleRate / 10, audio.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => 2 * Math.random() - 1),
    0,
  );
  play(new AudioBufferSourceNode(audio, { buffer }), after, 0.07, 0.16);
}

/** A deal that takes so many milliseconds. */
export function playDeal(ms: number): void {
  // One card is heard even if none is seen to move.
  for (let after = 0; after <= ms / 1000; after += RIFFLE_SECONDS) playCard(after);
}

/** A move that is refused: a low knock. */
export function playRefusal(): void {
  const audio = context();
  if (audio) play(new OscillatorNode(audio, { frequency: 150 }), 0, 0.12, 0.12);
}

/** A win. */
export function playWin(): void {
  const audio = context();
  if (!audio) return;
  // The notes rise, and ring on together.
  for (const [index, frequency] of FANFARE.entries()) {
    play(new OscillatorNode(audio, { frequency, type: "triangle" }), 0.12 * index, 0.9, 0.07);
  }
}
