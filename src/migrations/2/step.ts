import { allConverted, converted, type HeldCampaign, type Migration } from '../saved-data';
import { libram2, library2, writing2 } from './books';
import { caster2, parcel2 } from './casters';
import { drafts2 } from './drafts';
import type { Book1, Caster1, Spell1, Step1, Surroundings } from './format-1';
import { lexicon2, spell2 } from './spells';
import { plan2 } from './tasks';

const NEW_SETTINGS: object = { repertoire: true, formUpkeep: 1, mageryShortensStudy: false };

function recordConverters(around: Surroundings): Record<string, (record: never) => unknown> {
  return {
    header: (header: { settings: object }) =>
      header.settings
        ? { ...header, settings: { ...header.settings, ...NEW_SETTINGS }, houseRules: '', unpassed: null, fight: null }
        : header,
    casters: (caster: Caster1) => caster2(caster, around),
    spells: spell2,
    lexicons: lexicon2,
    librams: libram2,
    writings: writing2,
  };
}

function campaign2<Held extends HeldCampaign>(held: Held, drafts: Map<unknown, unknown>): Held {
  const settings = { ...(held.header as { settings?: object } | undefined)?.settings, ...NEW_SETTINGS };
  const converters = recordConverters({
    settings,
    spells: held.spells as Spell1[],
    librams: held.librams as Book1[],
    drafts,
  });
  const record = (kind: string, value: unknown): unknown =>
    value ? converted(value, converters[kind] ?? ((same) => same)) : value;
  const step2 = ({ action, changes, ...step }: Step1 & { entry: { casterName: string } }): object => {
    const { type, casterId, taskId, plan, answers, modifier } = action;
    return {
      ...step,
      rolled:
        type === 'answer'
          ? { casterId, taskId, answers, plan: plan2(plan, { id: casterId, name: step.entry.casterName }, modifier) }
          : null,
      changes: changes.map((change) => ({
        ...change,
        before: record(change.kind, change.before),
        after: record(change.kind, change.after),
      })),
    };
  };
  return {
    ...held,
    header: record('header', held.header),
    ...Object.fromEntries(
      (['casters', 'librams', 'writings', 'spells', 'lexicons'] as const).map((kind) => [
        kind,
        allConverted(held[kind], (each) => record(kind, each)),
      ]),
    ),
    ...(held.steps && { steps: allConverted(held.steps, step2) }),
  };
}

const setAside2 = ({ kind, value }: { kind: string; value: unknown }): object => ({
  kind,
  json: JSON.stringify(value) ?? 'null',
});

export const toFormat2: Migration = (data) => {
  const drafts = new Map(data.drafts);
  return {
    ...data,
    campaigns: allConverted(data.campaigns, (held: HeldCampaign) => campaign2(held, drafts)) as typeof data.campaigns,
    libraries: allConverted(data.libraries, library2),
    parcels: allConverted(data.parcels, parcel2),
    drafts: drafts2(drafts, data.campaigns),
    setAside: allConverted(data.setAside, setAside2),
  };
};
