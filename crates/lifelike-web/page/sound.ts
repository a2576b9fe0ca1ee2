// Births ring high and deaths low, on one pentatonic scale so that any two notes agree.
// More cells make a higher note, so an oscillator plays a tune of its own period.

const SCALE = [0, 2, 4, 7, 9];
const HIGHEST_DEGREE = 14;
const BIRTH_HZ = 261.63;
const DEATH_HZ = 65.41;
const GAP_SECONDS = 0.11;
const RING_SECONDS = 0.45;

export class Sound {
  #audio: AudioContext | undefined;
  #quietUntil = 0;

  /** Browsers allow sound only from a click or a key, so call this from one. */
  setEnabled(enabled: boolean): void {
    this.#audio?.close();
    this.#audio = enabled ? new AudioContext() : undefined;
    this.#quietUntil = 0;
  }

  play(births: number, deaths: number): void {
    const audio = this.#audio;
    if (!audio || births + deaths === 0 || audio.currentTime < this.#quietUntil) return;
    this.#quietUntil = audio.currentTime + GAP_SECONDS;
    if (births > 0) ring(audio, "sine", pitch(BIRTH_HZ, births));
    if (deaths > 0) ring(audio, "triangle", pitch(DEATH_HZ, deaths));
  }
}

function pitch(lowestHz: number, cells: number): number {
  const degree = Math.round(2 * Math.log2(cells)) % (HIGHEST_DEGREE + 1);
  const semitones = 12 * Math.floor(degree / SCALE.length) + (SCALE[degree % SCALE.length] ?? 0);
  return lowestHz * 2 ** (semitones / 12);
}

function ring(audio: AudioContext, type: OscillatorType, frequency: number): void {
  const now = audio.currentTime;
  const tone = new OscillatorNode(audio, { type, frequency });
  const volume = new GainNode(audio);
  volume.gain
    .setValueAtTime(0, now)
    .linearRampToValueAtTime(0.07, now + 0.01)
    .exponentialRampToValueAtTime(0.0001, now + RING_SECONDS);
  tone.connect(volume).connect(audio.destination);
  tone.start(now);
  tone.stop(now + RING_SECONDS);
}
