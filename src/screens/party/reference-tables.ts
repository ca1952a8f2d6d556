import { readerOf } from '../../play/books/reader';
import { type Scene, shelfOf } from '../../play/campaign';
import { costOf } from '../../rules/books/cost';
import { castObjections } from '../../rules/books/libram';
import { type BookSpell, isOfClass } from '../../rules/books/spell';
import { briefOf } from '../../rules/effects/table';
import { activation, drawing, skillsFor, symbolNames } from '../../rules/symbols/skills';
import { designOf, type Inscription } from '../../rules/symbols/spell';
import { span } from '../../rules/time';
import { readSeconds } from '../../rules/typed';
import { byName, levelled } from '../../rules/words';
import { type Asked, askedIn, openingState, type Use } from '../../ui/table/figures';

interface Row extends Asked {
  name: string;
  /** A second line. */
  drawn?: string;
}

export interface Reference {
  tables: { title: string; rows: Row[] }[];
  lines: number;
  leftOut: number;
}

/** What fits on one sheet of A4 or Letter at the smallest print that can be read. */
const MOST_LINES = 200;

/** The page outlasts the moment, so it is worked out for a rested caster in normal mana, with nothing running. */
function atEase({ caster, campaign }: Scene): Scene {
  const { sheet, stones } = caster;
  const rested = {
    ...caster,
    fp: sheet.fp,
    hp: sheet.hp,
    er: sheet.er,
    stones: stones.map((stone) => ({ ...stone, charge: stone.capacity })),
    shock: null,
    missile: null,
    effects: [],
    tasks: [],
    answers: [],
    healings: [],
  };
  const header = { ...campaign.header, mana: 'normal' as const, pinned: 0 };
  return { caster: rested, campaign: { ...campaign, header, casters: { [rested.id]: rested } } };
}

/** A row's figures are worked out only if it has room. */
interface Candidate {
  name: string;
  lines: number;
  row: () => Row;
}

function symbolSpells({ caster, campaign }: Scene): Candidate[] {
  const { sheet } = caster;
  const { settings } = campaign.header;
  const known = sheet.symbolSpells.flatMap(({ id, level }) =>
    campaign.spells[id] ? { ...campaign.spells[id], level } : [],
  );
  const own = caster.ready.filter(({ maker }) => maker.id === caster.id).map(({ spell }) => spell);
  const rowOf = (spell: Inscription): Row => {
    const skills = skillsFor(sheet, spell);
    const { target, fp, seconds } = activation(skills, true, 'normal', settings);
    const draws = drawing(skills, { timePercent: 100, materials: 0 }, settings).targets.map(({ value }) => value);
    return {
      name: levelled(spell),
      target: String(target.value),
      effect: briefOf(designOf(spell, settings).effects, spell.level),
      cost: `${fp} · ${span(seconds)}`,
      drawn: `A ${spell.kind}: ${symbolNames(spell)}, drawn at ${draws.join(', ')}`,
    };
  };
  const spells = new Map([...known, ...own].map((spell) => [levelled(spell), spell]));
  return [...spells].map(([name, spell]) => ({ name, lines: 2, row: () => rowOf(spell) }));
}

interface Castable {
  id: string;
  title?: string;
  spell: Inscription | BookSpell;
}

/** A cost that the caster picks at each casting is given in the book's words, since any one figure would mislead. */
function energyText({ spell }: Castable, energy: number | undefined): string {
  if ('symbols' in spell) return String(energy);
  const cost = costOf(spell);
  const isFixed = cost.kind === 'listed' && cost.options.length === 1 && !isOfClass(spell, 'Area');
  return isFixed ? String(energy) : `[${spell.cost || 'varies'}]`;
}

function rowFor(scene: Scene, use: Use, thing: Castable): Row {
  const { id, title, spell } = thing;
  const state = openingState(scene, use, id);
  const { target, effect } = askedIn(state);
  const { fp = 0, er = 0, hp = 0, stone = 0 } = state?.payment ?? {};
  const time =
    'time' in spell && readSeconds(spell.time) === null ? `[${spell.time || 'varies'}]` : span(state?.seconds ?? 0);
  return {
    name: 'symbols' in spell ? levelled(spell) : title ? `${spell.name}, “${title}”` : spell.name,
    target,
    effect: [effect, 'reference' in spell && spell.reference].filter(Boolean).join(' · '),
    cost: [energyText(thing, fp + er + hp + stone), time].filter(Boolean).join(' · '),
  };
}

export function referenceOf(now: Scene): Reference {
  const scene = atEase(now);
  const { settings } = scene.campaign.header;
  const { sheet, ready, id } = scene.caster;
  const used = (things: Castable[], use: Use): Candidate[] =>
    things.map((thing) => ({ name: thing.spell.name, lines: 1, row: () => rowFor(scene, use, thing) }));
  const librams = shelfOf(scene).filter(
    (libram) => !castObjections(readerOf(scene), libram, 'normal', settings).length,
  );
  const others = ready.filter(({ maker }) => maker.id !== id);
  const all = {
    'Symbol spells': settings.symbolMagic ? symbolSpells(scene) : [],
    'Parchments by others': settings.symbolMagic ? used(others, 'activate') : [],
    Librams: settings.libramMagic ? used(librams, 'ritual') : [],
    'From memory': settings.libramMagic && !settings.libramsOnly ? used(sheet.spells, 'memory') : [],
  };
  const reference: Reference = { tables: [], lines: 0, leftOut: 0 };
  for (const [title, candidates] of Object.entries(all)) {
    const rows = candidates
      .sort(byName)
      .flatMap(({ lines, row }) => ((reference.lines += lines) > MOST_LINES ? [] : row()));
    reference.leftOut += candidates.length - rows.length;
    if (rows.length) reference.tables.push({ title, rows });
  }
  return reference;
}
