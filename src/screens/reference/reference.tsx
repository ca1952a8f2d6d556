import { createMemo, For, type JSX, Show } from 'solid-js';
import { poolNames } from '../../rules/pools';
import { attributeOf, type Sheet } from '../../rules/sheet';
import { count } from '../../rules/words';
import { campaign, caster, scene, settings } from '../../storage/store';
import { Button } from '../../ui/kit/controls';
import { MAGICS } from '../../ui/magics';
import { Page } from '../../ui/shell/page';
import { printFor } from './reference-fit';
import { referenceOf } from './reference-tables';
import './reference.css';
const MOST_BOXES = 30;

const KEY =
  'Each figure is for a rested caster, in normal mana, with no range or other spells on. What is in [brackets] varies, and is the book’s figure, before any saving for skill or any change for a libram.';

const symbolsText = ({ symbols }: Sheet['lexicons'][number]): string =>
  symbols.map(({ name, level }) => `${name} ${level}`).join(', ');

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
  const reference = createMemo(() => referenceOf(scene()));
  const names = (): ReturnType<typeof poolNames> => poolNames(campaign().header.settings);
  const houseRules = (): string => campaign().header.houseRules.replace(/\s+/g, ' ');
  // Each pool and stone is counted as a line, and so are the attributes.
  const paragraphs = (): string[] => [
    ...[
      'IQ',
      'FP',
      'HP',
      ...caster()
        .stones.slice(0, 8)
        .map(({ name }) => name),
    ],
    ...sheet().lexicons.map((lexicon) => `${lexicon.name} ${symbolsText(lexicon)}`),
    KEY,
  ];
  return (
    <Page
      title={sheet().name}
      class={`reference ${printFor(reference(), paragraphs(), houseRules())}`}
      footer={
        <div class="buttons">
          <Button kind="primary" onClick={() => print()}>
            Print
          </Button>
        </div>
      }
    >
      <p>
        IQ {sheet().iq} · Will {sheet().will} · Per {sheet().per} · DX {sheet().dx} · HT{' '}
        {attributeOf(sheet(), 'ht', settings())}
        {sheet().magery !== null && ` · Magery ${sheet().magery}`}
        {MAGICS.flatMap((magic) => magic.sheetFigures?.(sheet()) ?? []).reduce(
          (line, figure) => `${line} · ${figure}`,
          '',
        )}
      </p>
      <div class="pools">
        <For each={(['fp', 'hp', 'er'] as const).filter((pool) => sheet()[pool])}>
          {(pool) => <Pool name={names()[pool]} size={sheet()[pool]} />}
        </For>
        <For each={caster().stones.slice(0, 8)}>{(stone) => <Pool name={stone.name} size={stone.capacity} />}</For>
      </div>
      <For each={sheet().lexicons}>
        {(lexicon) => (
          <p>
            <b>
              <bdi>{lexicon.name}</bdi> {lexicon.drawing}:
            </b>{' '}
            {symbolsText(lexicon)}
          </p>
        )}
      </For>
      <div class="tables">
        <For each={reference().tables}>
          {(table) => (
            <section aria-label={table.title}>
              <h2>{table.title}</h2>
              <p class="heads" aria-hidden="true">
                <span>Roll</span>
                <span>Spell and effect</span>
                <span>Energy · time</span>
              </p>
              <ul>
                <For each={table.rows}>
                  {({ name, target, effect, cost, drawn }) => (
                    <li>
                      <b>{target}</b>
                      <span>
                        <bdi>{name}</bdi> <i>{effect}</i>
                      </span>
                      <span>{cost}</span>
                      <Show when={drawn}>
                        <span class="drawn">{drawn}</span>
                      </Show>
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
          <b>House rules.</b> {houseRules()}
        </p>
      </Show>
      <small>
        {KEY}
        {reference().leftOut > 0 && ` There is no room for ${count(reference().leftOut, 'more spell')}.`}
      </small>
    </Page>
  );
}
