import { prospectOf } from '../../play/forecasts/prospect';
import type { Libram } from '../../rules/books/libram';
import { castingSeconds } from '../../rules/books/timing';
import { span } from '../../rules/time';
import { scene } from '../../storage/store';

/** The ritual's length, and its chance at the advised energy. */
export function prospectText(libram: Libram): string {
  const prospect = prospectOf(scene(), libram);
  if (!prospect) return '';
  const { seconds, chance, energy, affordable } = prospect;
  const length =
    castingSeconds(libram.spell, { amount: 1, radius: 1, energy, magery: null }) === null
      ? 'Time varies'
      : `${span(seconds)} ritual`;
  return `${length} · ${Math.round(100 * chance)}% at ${energy} energy${affordable ? '' : ', more than you have'}`;
}
