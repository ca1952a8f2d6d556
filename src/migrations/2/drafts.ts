import { converted, type HeldCampaign } from '../saved-data';
import { book2, known2, libram2, writing2 } from './books';
import { answersOf, parcel2 } from './casters';
import type { Behaviour1, Book1, Build1, Caster1, Parcel1, Sheet1 } from './format-1';
import { effectsOf, sheet2, spell2, symbol2 } from './spells';
import { choices2, modifierOn, topicOf } from './tasks';

// Drafts lay under free-form keys, and many belonged to no campaign. Each gets a campaign, a caster, a kind and a name.

type Key = [campaignId: string, casterId: string, kind: string, name: string];
type Draft = [Key, unknown];

interface Campaign1 {
  ledger: { id: string; casterId: string | null; last: { id: string } | null };
  casters: (Caster1 | null)[];
  librams: (Book1 | null)[];
}

/** A form left the ids of new things empty. */
function withIds(value: unknown, id = 'new'): unknown {
  if (Array.isArray(value)) return value.map((item, index) => withIds(item, `new-${index}`));
  if (typeof value !== 'object' || !value) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, key === 'id' && item === '' ? id : withIds(item)]),
  );
}

const form = <T>(draft: unknown, convert: (value: T) => unknown = (value) => value): unknown => {
  const { from, value } = withIds(draft) as { from: T; value: T };
  return { from: convert(from), value: convert(value) };
};

const paste2 = ({
  text,
  reviews,
}: {
  text: string;
  reviews: { behaviour: Behaviour1; build: Build1 | null; remarks: string[] }[];
}): object => ({
  text,
  reviews: reviews.map(({ behaviour, build, ...review }) => ({
    ...review,
    // The preview now works this one out.
    remarks: review.remarks.filter((remark) => !remark.startsWith('The printed cost is')),
    effects: effectsOf(behaviour),
    traits: build ? [{ ...build, packaged: false }] : [],
    sorcery: false,
    asked: [],
    ownCost: null,
    replacesId: '',
    onSheet: '',
  })),
  offered: [],
});

const sheetForm2 = (value: { sheet: Sheet1 }): object => ({ ...value, sheet: sheet2(value.sheet) });

const lexiconForm2 = ({ about, verbs, nouns }: { about: object; verbs: object[]; nouns: object[] }): object => ({
  about: { ...about, difficulty: 'hard' },
  verbs: verbs.map(symbol2),
  nouns: nouns.map(symbol2),
});

const character2 = (character: { attributes: object; current: object; skills: object[]; spells: Book1[] }): object => ({
  ...character,
  sorcery: [],
  mageryLimit: '',
  powers: [],
  reserve: 0,
  leftOut: [],
  current: { ...character.current, er: null },
  spells: character.spells.map(book2),
  attributes: { ...character.attributes, per: null },
  skills: character.skills.map((skill) => ({ ...skill, points: null })),
});

function draft2(key: string, value: unknown, campaigns: Campaign1[]): Draft[] {
  const [home = '', first = '', second = '', ...more] = key.split('/');
  // With nothing saved yet, they are the first campaign's.
  const { id: open, casterId } = campaigns[0]?.ledger ?? { id: 'first-0', casterId: null };
  const ofCampaign = (kind: string, name = '', content = value, id = open): Draft[] => [
    [[id, '', kind, name], content],
  ];
  const ofCaster = (
    kind: string,
    name: string,
    content: unknown,
    owns: (caster: Caster1, campaign: Campaign1) => unknown,
  ): Draft[] =>
    campaigns.flatMap((campaign) =>
      campaign.casters.flatMap((caster): Draft[] =>
        caster?.sheet && owns(caster, campaign) ? [[[campaign.ledger.id, caster.id, kind, name], content]] : [],
      ),
    );
  const isOpen = (caster: Caster1, { ledger }: Campaign1): boolean => ledger.id === open && caster.id === casterId;
  const shelves =
    (id: string) =>
    (caster: Caster1, { librams }: Campaign1) =>
      librams.some((book) => book?.id === id && book.ownerId === caster.id);

  switch (home === 'form' ? `form/${first}` : home) {
    case 'theme':
    case 'told-of-lock':
    case 'pass-time':
    case 'restored':
    case 'scanned':
      return [[['', '', home, ''], value]];
    case 'resume':
      return ofCampaign(home);
    case 'import':
      return ofCampaign(home, '', character2(value as Parameters<typeof character2>[0]));
    case 'loot':
      return ofCampaign(home, '', parcel2(value as Parcel1));
    case 'loot-cards':
      return ofCampaign(home, '', (value as Parcel1[]).map(parcel2));
    case 'backed-up':
      return ofCampaign(home, '', value, first);
    case 'teacher':
      return ofCaster(home, first, value, shelves(first));
    case 'form/caster':
      return second === 'new'
        ? ofCampaign('caster-form', '', form(value, sheetForm2))
        : ofCampaign('caster-form', more[0], form(value, sheetForm2), second);
    case 'form/spell':
      return ofCampaign('spell-form', more[0] === 'new' ? '' : more.join('/'), form(value, spell2), second);
    case 'form/lexicon':
      return ofCampaign('lexicon-form', more.join('/'), form(value, lexiconForm2), second);
    case 'form/settings':
      return ofCampaign('settings-form', '', form(value), second);
    case 'form/paste':
      return ofCampaign('paste-form', '', form(value, paste2));
    case 'form/price':
      return ofCampaign('price-form', '', form(value, libram2));
    case 'form/import':
      return ofCampaign('import-form', '', form(value, sheetForm2));
    case 'form/add':
      return ofCaster('piece-form', second, form(value), isOpen);
    case 'form/libram':
      return second === 'new'
        ? ofCaster('libram-form', '', form(value, libram2), isOpen)
        : ofCaster('libram-form', second, form(value, libram2), shelves(second));
    case 'form/known': {
      const known = form(value, (each: Book1) => ({ id: 'new', ...known2(each) }));
      return [
        ...ofCaster('known-form', '', known, ({ id }) => id === second),
        ...ofCaster('known-form', second, known, ({ sheet }) => sheet.spells.some(({ id }) => id === second)),
      ];
    }
    case 'form/write':
      return ofCaster(
        'writing-form',
        more[0] ?? '',
        form(value, (each: { commission: { libram: Book1 } }) => ({ ...each, commission: writing2(each.commission) })),
        ({ id }) => id === second,
      );
    default:
      return [];
  }
}

/** Format 1 dropped these once a task was done, so an answer that has one is for a task not yet begun. */
const ONCE_ONLY = ['gm', 'hpBurned', 'fromStone', 'stoneId', 'permanent', 'spellsOn', 'hasMaterials', 'place'];

function unbegun(caster: Caster1, { ledger }: Campaign1, drafts: Map<unknown, unknown>): Draft[] {
  const resumed = (drafts.get('resume') as { path: string[] } | undefined)?.path[1];
  const modified = (drafts.get(`modifier/${caster.id}`) as { topic: string } | undefined)?.topic.split('/');
  const answered = answersOf(drafts, caster.id);
  const [kind = '', thing = ''] = modified ?? [];
  if (modified && !answered.some((each) => each[0] === kind && each[1] === thing)) answered.push([kind, thing, {}]);
  const plans = answered.flatMap(([kind, targetId, answers]) => {
    const topic = targetId ? `${kind}/${targetId}` : kind;
    const modifier = modifierOn(drafts, caster.id, topic);
    const open = modifier || targetId === resumed || ONCE_ONLY.some((key) => key in answers);
    if (!open || kind === 'aim' || kind === 'release' || caster.tasks.some(({ plan }) => topicOf(plan) === topic))
      return [];
    const choices = choices2(kind, answers, { id: caster.id, name: caster.sheet.name }, modifier);
    return { after: ledger.last?.id ?? null, kind, targetId, choices };
  });
  return plans.length ? [[[ledger.id, caster.id, 'choices', ''], plans]] : [];
}

export function drafts2(drafts: Map<unknown, unknown>, held: HeldCampaign[]): Draft[] {
  const campaigns = held.filter(({ ledger }) => ledger) as Campaign1[];
  const orNone = (convert: () => Draft[]): Draft[] => converted([], convert) as Draft[];
  return [
    ...[...drafts].flatMap(([key, value]) => orNone(() => draft2(String(key), value, campaigns))),
    ...campaigns.flatMap((campaign) =>
      campaign.casters.flatMap((caster) => orNone(() => (caster ? unbegun(caster, campaign, drafts) : []))),
    ),
  ];
}
