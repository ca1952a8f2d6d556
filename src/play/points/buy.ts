import type { Advance } from '../../rules/advances';
import type { Sheet } from '../../rules/sheet';
import { casterActions } from './sheet-actions';
import { type Play, refuse } from '../model/play';
import { spendPoints } from './points';

export interface Buying {
  casterId: string;
  gmAllows: boolean;
}

/** Pays for an advance, and puts it on the sheet with all that follows from an edit. */
export function buy(play: Play, { casterId, gmAllows }: Buying, advanceOn: (sheet: Sheet) => Advance): void {
  const { sheet: before, stones } = play.get('casters', casterId);
  const { name, level, highest, points, sheet } = advanceOn(before);
  if (level > highest) refuse({ is: 'at-highest', name, highest });
  spendPoints(play, casterId, points, gmAllows);
  casterActions.saveCaster(play, { casterId, sheet: structuredClone(sheet), stones });
  play.title = { is: 'buy', name, level };
}
