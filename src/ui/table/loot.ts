import { isLoot, type Loot, lootId, type Parcel, veiled } from '../../play/hand-over/parcel';
import { countAsPlayed } from '../../storage/backup-marks';
import { campaignDraft } from '../../storage/drafts';
import { go } from '../shell/router';

interface LootList {
  all: () => Loot[];
  find: (loot: Loot) => Loot | undefined;
  /** Puts it in the list, or takes it out. */
  hold: (loot: Loot, held: boolean) => void;
}

function lootList(kind: 'loot-cards' | 'secrets'): LootList {
  const all = (): Loot[] => (campaignDraft(kind).get() ?? []).filter(isLoot);
  return {
    all,
    find: (loot) => all().find((each) => lootId(each) === lootId(loot)),
    hold(loot, held) {
      campaignDraft(kind).set([...all().filter((each) => lootId(each) !== lootId(loot)), ...(held ? [loot] : [])]);
      countAsPlayed();
    },
  };
}

/** The loot cards that wait to be printed together. */
export const cards = lootList('loot-cards');

/** The truth of whatever this phone hands out with something kept back. */
export const secrets = lootList('secrets');

/** A parcel as it leaves this phone. */
export function outgoing(parcel: Parcel): Parcel {
  const kept = <T extends Parcel>(each: T): T | Loot => (isLoot(each) && secrets.find(each) ? veiled(each) : each);
  return parcel.kind === 'pack' ? { ...parcel, items: parcel.items.map(kept) } : kept(parcel);
}

export function handOut(loot: Loot, secret: boolean): void {
  cards.hold(loot, true);
  secrets.hold(loot, secret);
  campaignDraft('loot').set(loot);
  go('hand', 'loot');
}
