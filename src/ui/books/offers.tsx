import type { JSX } from 'solid-js';
import { textbooks } from '../../play/books/downtime';
import { shelfOf } from '../../play/model/campaign';
import { castObjections } from '../../rules/books/libram';
import { MAGERY } from '../../rules/books/power';
import { type BookSpell, bookSpellId } from '../../rules/books/spell';
import { type Sheet, spellLevel } from '../../rules/sheet';
import { byName, capitalised, count, few } from '../../rules/words';
import { caster, scene, settings } from '../../storage/store';
import { type Offer, OfferList, Offers } from '../points/offers';
import type { Purchase } from '../points/purchase';

const castable = (sheet: Sheet): string[] =>
  shelfOf(scene())
    .filter((libram) => !castObjections(sheet, libram, 'normal', settings()).length)
    .map(({ spell }) => spell.name);

function mageryGain(before: Sheet, after: Sheet): string {
  const already = castable(before);
  const opened = castable(after).filter((name) => !already.includes(name));
  const raised = after.spells.filter(({ level }, index) => level > (before.spells[index]?.level ?? level)).length;
  const gains = [
    after.magery ? '+1 to cast from a libram' : 'a mage, who can cast in normal mana',
    raised > 0 && `+1 to ${count(raised, 'known spell')}`,
    opened.length > 0 && `opens ${few(opened)}`,
  ];
  return capitalised(gains.filter(Boolean).join(' · '));
}

/** The spells that the shelf can teach, and the next level of each that is known. */
function bookOffers(): Offer[] {
  const { id: casterId, sheet } = caster();

  // A spell has one row, from before it is learned.
  const ofSpell = (spell: BookSpell, action: Purchase, gain: Offer['gain']): Offer => ({
    key: bookSpellId(spell),
    name: spell.name,
    action,
    level: (each) => spellLevel(each, spell),
    gain,
  });
  return [
    ...textbooks(scene()).map(({ id, spell }) =>
      ofSpell(spell, { type: 'learnWithPoints', id, gmAllows: false }, () => 'From its libram, with no hours of study'),
    ),
    ...sheet.spells
      .toSorted((a, b) => byName(a.spell, b.spell))
      .map(({ id, spell, level }) =>
        ofSpell(spell, { type: 'raiseKnownSpell', casterId, id, gmAllows: false }, () =>
          level >= 14 && (level + 1) % 5 === 0 ? 'From memory, for 1 energy less' : 'From memory',
        ),
      ),
  ];
}

const mageryOffers = (): Offer[] => [
  {
    key: 'magery',
    name: MAGERY,
    action: { type: 'raiseMagery', casterId: caster().id, gmAllows: false },
    level: (sheet) => sheet.magery,
    gain: mageryGain,
  },
];

export const BookOffers = (): JSX.Element => <Offers title={MAGERY} offers={mageryOffers} />;

export const BookSpellsOnOffer = (): JSX.Element => <OfferList title="Spells" offers={bookOffers} />;
