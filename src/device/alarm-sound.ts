import { sum } from '../rules/working';
import { BELL } from './chime';

// A WAV that hums unheard for as long as a wait, and ends in the bell.

const RATE = 8000;
const BYTES_A_SECOND = 2 * RATE;

const sampled = (seconds: number, wave: (time: number) => number): Blob =>
  new Blob([Int16Array.from({ length: Math.round(seconds * RATE) }, (_, index) => 32_767 * wave(index / RATE))]);

const tone = (frequency: number, time: number): number => Math.sin(2 * Math.PI * frequency * time);

/** Chrome freezes a hidden page that plays silence. A phone's speaker cannot sound 30 Hz. */
const hum = (time: number): number => 0.003 * tone(30, time);

const PEALS = 3;

const bell = (time: number): number =>
  sum(
    BELL.notes.map((frequency, index) => {
      const since = (time % BELL.rings) - index * BELL.apart;
      return since < 0 ? 0 : 0.5 * Math.exp(-4 * since) * tone(frequency, since);
    }),
  );

function headerFor(bytes: number): Blob {
  const numbers = (...values: number[]): Uint32Array<ArrayBuffer> => new Uint32Array(values);
  const [pcm, mono, sampleBytes, bits] = [1, 1, 2, 16];
  return new Blob([
    ...['RIFF', numbers(36 + bytes), 'WAVEfmt ', numbers(16), new Uint16Array([pcm, mono])],
    ...[numbers(RATE, BYTES_A_SECOND), new Uint16Array([sampleBytes, bits]), 'data', numbers(bytes)],
  ]);
}

/** Its parts repeat one second and one minute, so a long one takes no more memory than a short one. */
export function alarmSound(seconds: number): Blob {
  const second = sampled(1, hum);
  const times = (amount: number, part: Blob): Blob[] => Array<Blob>(Math.floor(amount)).fill(part);
  const body = new Blob([
    second.slice(BYTES_A_SECOND - 2 * Math.floor((seconds % 1) * RATE)),
    ...times(seconds % 60, second),
    ...times(seconds / 60, new Blob(times(60, second))),
    sampled(PEALS * BELL.rings, bell),
  ]);
  return new Blob([headerFor(body.size), body], { type: 'audio/wav' });
}
