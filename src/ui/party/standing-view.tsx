import type { Standing } from '../../play/model/standing';
import { poolNames } from '../../rules/pools';
import { settings } from '../../storage/store';
import { Facts } from '../kit/blocks';
import type { ParcelView } from '../hand-over/parcel-view';
import { linesOf } from './mentions';

function poolsText({ pools, full, stones, rest, fall }: Standing): string {
  const names = poolNames(settings());
  return [
    ...(['fp', 'hp', 'er'] as const).flatMap((pool) =>
      full[pool] ? `${names[pool]} ${pools[pool]}/${full[pool]}` : [],
    ),
    ...stones.map(({ name, charge, capacity }) => `${name} ${charge}/${capacity}`),
    ...(rest ? ['resting'] : []),
    ...(fall ? [fall] : []),
  ].join(' · ');
}

export const standingView: ParcelView<Standing> = {
  about: poolsText,
  details: (standing) => <Facts facts={linesOf(standing.lists)} />,
};
