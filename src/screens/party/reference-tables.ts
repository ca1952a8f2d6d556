import { readerOf } from '../../play/books/reader';
import { type Scene, shelfOf } from '../../play/campaign';
import { castObjections } from '../../rules/books/libram';
import { briefOf } from '../../rules/effects/table';
import { poolNames } from '../../rules/pools';
import { activation, drawing, skillsFor, symbolNames } from '../../rules/symbols/skills';
import { designOf, type Inscription } from '../../rules/symbols/spell';
import { byName, levelled, type Named } from '../../rules/words';
import { type Asked, askedOf, type Use } from '../../ui/figures';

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
    const { target, fp } = activation(skills, true, 'normal', settings);
    const draws = drawing(skills, { timePercent: 100, materials: 0 }, settings).targets.map(({ value }) => value);
    return {
      name: levelled(spell),
      target: String(target.value),
      effect: briefOf(designOf(spell, settings).effects, spell.level),
      cost: `${fp} ${poolNames(settings).fp}`,
      drawn: `A ${spell.kind}: ${symbolNames(spell)}, drawn at ${draws.join(', ')}`,
    };
  };
  const spells = new Map([...known, ...own].map((spell) => [levelled(spell), spell]));
  return [...spells].map(([name, spell]) => ({ name, lines: 2, row: () => rowOf(spell) }));
}

export function referenceOf(now: Scene): Reference {
  const scene = atEase(now);
  const { settings } = scene.campaign.header;
  const { sheet, ready, id } = scene.caster;
  const used = (things: { id: string; spell: Pick<Named, 'name'> }[], use: Use): Candidate[] =>
    things.map(({ id, spell: { name } }) => ({ name, lines: 1, row: () => ({ name, ...askedOf(scene, use, id) }) }));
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
