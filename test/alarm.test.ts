import { expect, test } from 'vitest';
import { alarmSound } from '../src/device/alarm-sound';

const loudest = (samples) => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0) / 32_768;

test.each([0, 0.5, 59, 125.25])('the alarm for %s seconds is a WAV that hums until then, and rings', async (wait) => {
  const bytes = await alarmSound(wait).arrayBuffer();
  const header = new DataView(bytes);
  const text = (from, to) => new TextDecoder().decode(bytes.slice(from, to));
  expect([text(0, 4), text(8, 16), text(36, 40)]).toEqual(['RIFF', 'WAVEfmt ', 'data']);
  expect([header.getUint32(4, true), header.getUint32(40, true)]).toEqual([
    bytes.byteLength - 8,
    bytes.byteLength - 44,
  ]);

  const [samples, rate] = [new Int16Array(bytes, 44), header.getUint32(24, true)];
  const hum = loudest(samples.subarray(0, wait * rate));
  expect(hum).toBeLessThan(0.01);
  // Chrome takes anything under -72 dBFS for silence.
  if (wait) expect(20 * Math.log10(hum)).toBeGreaterThan(-60);
  expect(loudest(samples.subarray(wait * rate, (wait + 0.05) * rate))).toBeGreaterThan(0.3);
});
