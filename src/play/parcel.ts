import type { Lexicon } from '../rules/symbols/lexicon';
import type { Libram } from '../rules/books/libram';
import { fullCost, isLevelled } from '../rules/symbols/points';
import { inscriptionName, type SymbolSpell } from '../rules/symbols/spell';
import type { Parchment, ShelvedLibram, Writing } from './belongings';
import { type Campaign, type Header, ownLexicon, type Scene, shelfOf, writingsOf } from './campaign';
import type { Caster } from './caster';
import { heldParchment } from './symbols/slots';

/** Something handed across the table, with all that it needs to stand alone on another phone. */
export type Parcel =
  | { kind: 'parchment'; parchment: Parchment }
  | { kind: 'libram'; libram: Libram }
  | { kind: 'spell'; spell: SymbolSpell }
  | { kind: 'lexicon'; lexicon: Lexicon }
  | { kind: 'settings'; rules: Pick<Header, 'settings' | 'failureLines'> }
  | CasterParcel;

export interface CasterParcel {
  kind: 'caster';
  clock: number;
  caster: Caster;
  librams: ShelvedLibram[];
  writings: Writing[];
  spells: SymbolSpell[];
  lexicons: Lexicon[];
}

const LONGEST_CARD_NOTE = 200;

/** Its cost goes as a figure and its notes cut short, which keeps the QR code easy to scan. */
export function parchmentParcel(parchment: Parchment): Parcel {
  const { pricing, notes } = parchment.spell;
  const first = fullCost(pricing, 1);
  const typed = { first, perLevel: isLevelled(pricing) ? fullCost(pricing, 2) - first : null };
  const brief = notes.length > LONGEST_CARD_NOTE ? `${notes.slice(0, LONGEST_CARD_NOTE)}…` : notes;
  return {
    kind: 'parchment',
    parchment: { ...parchment, spell: { ...parchment.spell, pricing: { typed, build: null }, notes: brief } },
  };
}

export function casterParcel(scene: Scene): CasterParcel {
  const { caster, campaign } = scene;
  return {
    kind: 'caster',
    clock: campaign.clock,
    caster,
    librams: shelfOf(scene),
    writings: writingsOf(scene),
    spells: caster.sheet.symbolSpells.flatMap(({ id }) => campaign.spells[id] ?? []),
    lexicons: caster.sheet.lexicons.flatMap(({ id }) => campaign.lexicons[id] ?? []),
  };
}

export function parcelName(parcel: Parcel): string {
  switch (parcel.kind) {
    case 'parchment':
      return inscriptionName(parcel.parchment.spell);
    case 'libram':
      return parcel.libram.spell.name;
    case 'spell':
      return parcel.spell.name;
    case 'lexicon':
      return parcel.lexicon.name;
    case 'settings':
      return 'Campaign settings';
    case 'caster':
      return parcel.caster.sheet.name;
  }
}

export const handOverId = ({ id, passes }: Pick<Parchment, 'id' | 'passes'>): string => `${id}/${passes}`;

/** Why a parcel cannot be taken in: this very hand-over already has been, or the thing never left. */
export function duplicateOf(campaign: Campaign, parcel: Parcel): string | undefined {
  if (parcel.kind !== 'parchment' && parcel.kind !== 'libram') return undefined;
  const item = parcel.kind === 'parchment' ? parcel.parchment : parcel.libram;
  if (campaign.header.received.includes(handOverId(item)))
    return `This ${parcel.kind} has already been received. One hand-over makes one ${parcel.kind}.`;
  const held =
    campaign.librams[item.id] ??
    Object.values(campaign.casters).flatMap((caster) => heldParchment(caster, item.id) ?? [])[0];
  return held && held.passes >= item.passes ? `This ${parcel.kind} is already on this phone.` : undefined;
}

/** The name of whatever taking it in would replace. */
export function replacedBy(campaign: Campaign, parcel: Parcel): string | undefined {
  switch (parcel.kind) {
    case 'spell':
      return campaign.spells[parcel.spell.id]?.name;
    case 'lexicon':
      return ownLexicon(campaign, parcel.lexicon)?.name;
    case 'caster':
      return campaign.casters[parcel.caster.id]?.sheet.name;
    case 'settings':
      return `the settings of ${campaign.header.name}`;
    default:
      return undefined;
  }
}
