import { createMemo, For, type JSX, Show } from 'solid-js';
import { readerOf } from '../../play/books/reader';
import { type Scene, shelfOf } from '../../play/campaign';
import { castObjections } from '../../rules/books/libram';
import { briefOf } from '../../rules/effects/table';
import { poolNames } from '../../rules/pools';
import { activation, drawing, skillsFor, slotsOf, symbolNames } from '../../rules/symbols/skills';
import { designOf, type Inscription } from '../../rules/symbols/spell';
import { byName, count, levelled } from '../../rules/words';
import { sum } from '../../rules/working';
import { campaign, caster } from '../../storage/store';
import { Button } from '../../ui/controls';
import { type Asked, askedOf } from '../../ui/figures';
import { Page } from '../../ui/page';
import './party.css';

interface Row extends Asked {
  name: string;
}

/** What fits on one sheet of A4 or Letter at the smallest print that can be read. */
const MOST_ROWS = 200;
const LONGEST_HOUSE_RULES = 900;

/** The page outlasts the moment, so it is worked out for a rested caster in normal mana, with nothing running. */
function atEase(): Scene {
  const { sheet, stones } = caster();
  const rested = {
    ...caster(),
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
  const header = { ...campaign().header, mana: 'normal' as const, pinned: 0 };
  return { caster: rested, campaign: { ...campaign(), header, casters: { [rested.id]: rested } } };
}

function symbolRows({ caster, campaign }: Scene): Row[] {
  const { sheet } = caster;
  const { settings } = campaign.header;
  const known = sheet.symbolSpells.flatMap(({ id, level }) =>
    campaign.spells[id] ? { ...campaign.spells[id], level } : [],
  );
  const own = caster.ready.filter(({ maker }) => maker.id === caster.id).map(({ spell }) => spell);
  const spells = new Map<string, Inscription>([...known, ...own].map((spell) => [levelled(spell), spell]));
  return [...spells].map(([name, spell]) => {
    const skills = skillsFor(sheet, spell);
    const { target, fp } = activation(skills, true, 'normal', settings);
    const draws = drawing(skills, { timePercent: 100, materials: 0 }, settings).targets.map(({ value }) => value);
    const brief = briefOf(designOf(spell, settings).effects, spell.level);
    return {
      name: `${name} (${symbolNames(spell)}, draw ${draws.join(', ')})`,
      target: String(target.value),
      effect: brief,
      cost: `${fp} ${poolNames(settings).fp}`,
    };
  });
}

function tablesOf(scene: Scene): [title: string, rows: Row[]][] {
  const { settings } = scene.campaign.header;
  const { sheet, ready, id } = scene.caster;
  const librams = shelfOf(scene).filter(
    (libram) => !castObjections(readerOf(scene), libram, 'normal', settings).length,
  );
  const others = ready.filter(({ maker }) => maker.id !== id);
  const named = <T extends { id: string; spell: { name: string } }>(
    things: T[],
    use: 'ritual' | 'memory' | 'activate',
  ): Row[] => things.slice(0, MOST_ROWS).map((thing) => ({ name: thing.spell.name, ...askedOf(scene, use, thing.id) }));
  return [
    ['Symbol spells', settings.symbolMagic ? symbolRows(scene) : []],
    ['Parchments by others', settings.symbolMagic ? named(others, 'activate') : []],
    ['Librams', settings.libramMagic ? named(librams, 'ritual') : []],
    ['From memory', settings.libramMagic && !settings.libramsOnly ? named(sheet.spells, 'memory') : []],
  ];
}

const MOST_BOXES = 30;

const Pool = (props: { name: string; size: number }): JSX.Element => (
  <p class="pool">
    <b>
      <bdi>{props.name}</bdi> {props.size}
    </b>
    <For each={Array.from({ length: Math.min(props.size, MOST_BOXES) })}>{() => <i />}</For>
  </p>
);

export default function Reference(): JSX.Element {
  const sheet = createMemo(() => caster().sheet);
  const tables = createMemo(() => {
    let room = MOST_ROWS;
    return tablesOf(atEase()).map(([title, all]) => {
      const rows = all.sort(byName).slice(0, room);
      room -= rows.length;
      return { title, rows };
    });
  });
  const rows = (): number => sum(tables().map((table) => table.rows.length));
  const names = (): ReturnType<typeof poolNames> => poolNames(campaign().header.settings);
  const houseRules = (): string => campaign().header.houseRules.replace(/\s+/g, ' ');
  return (
    <Page
      title={sheet().name}
      class={`reference ${rows() > 90 ? 'crowded' : rows() > 30 ? 'full' : ''}`}
      footer={
        <div class="buttons">
          <Button kind="primary" onClick={() => print()}>
            Print
          </Button>
        </div>
      }
    >
      <p>
        IQ {sheet().iq} · Will {sheet().will} · Per {sheet().per} · DX {sheet().dx}
        {sheet().magery !== null && ` · Magery ${sheet().magery}`}
        {sheet().lexicons.length > 0 && ` · Empowerment ${sheet().empowerment} · ${count(slotsOf(sheet()), 'slot')}`}
      </p>
      <div class="pools">
        <For each={(['fp', 'hp', 'er'] as const).filter((pool) => sheet()[pool])}>
          {(pool) => <Pool name={names()[pool]} size={sheet()[pool]} />}
        </For>
        <For each={caster().stones.slice(0, 8)}>{(stone) => <Pool name={stone.name} size={stone.capacity} />}</For>
      </div>
      <For each={sheet().lexicons}>
        {({ name, drawing, symbols }) => (
          <p>
            <b>
              <bdi>{name}</bdi> {drawing}:
            </b>{' '}
            {symbols.map((symbol) => `${symbol.name} ${symbol.level}`).join(', ')}
          </p>
        )}
      </For>
      <div class="tables">
        <For each={tables().filter((table) => table.rows.length)}>
          {(table) => (
            <section aria-label={table.title}>
              <h2>{table.title}</h2>
              <ul>
                <For each={table.rows}>
                  {({ name, target, effect, cost }) => (
                    <li>
                      <b>{target}</b>
                      <span>
                        <bdi>{name}</bdi> <i>{effect}</i>
                      </span>
                      <span>{cost}</span>
                    </li>
                  )}
                </For>
              </ul>
            </section>
          )}
        </For>
      </div>
      <Show when={houseRules()}>
        <p dir="auto">
          <b>House rules.</b> {houseRules().slice(0, LONGEST_HOUSE_RULES)}
          {houseRules().length > LONGEST_HOUSE_RULES && '…'}
        </p>
      </Show>
      <small>
        Target, effect and cost, rested and in normal mana, with no range or other spells on.
        {rows() === MOST_ROWS && ` Only the first ${MOST_ROWS} fit on a page.`}
      </small>
    </Page>
  );
}
