import { createMemo, createSignal, type JSX, Show, untrack } from 'solid-js';
import { likelyTarget, verdictOn } from '../../play/desk/verdict';
import type { LibramSecret, ParchmentSecret } from '../../play/model/loot';
import { OUTCOME_NAMES, type RollOutcome } from '../../rules/dice';
import { matcher } from '../../rules/words';
import { campaign } from '../../storage/store';
import { actThen } from '../../ui/actions/act';
import { Facts, Section } from '../../ui/kit/blocks';
import { Button, Stepper } from '../../ui/kit/controls';
import { SearchBox } from '../../ui/kit/search';
import { Pad } from '../../ui/roll/pad';
import type { ScreenProps } from '../../ui/shell/addresses';
import { Missing } from '../../ui/shell/missing';
import { Page } from '../../ui/shell/page';
import { back } from '../../ui/shell/router';
import { Glyphs } from '../../ui/spells/glyph';
import { truthOf } from './magics';
import { type Placed, placedSecrets, secretName, SecretRows } from './secret-rows';
import './desk.css';

function Verdict(props: { secret: LibramSecret; holders: string[] }): JSX.Element {
  const [target, setTarget] = createSignal(untrack(() => likelyTarget(campaign(), props.secret, props.holders)));
  const [total, setTotal] = createSignal<number>();
  const outcomeOn = (rolled: number): RollOutcome => verdictOn(campaign(), props.secret, target(), rolled);
  return (
    <Section title="A player’s roll">
      <Stepper label="The target on their phone" value={target()} min={-10} max={60} onChange={setTarget} />
      <Pad dice={3} off={false} outcomeOf={outcomeOn} onTotal={setTotal} />
      <p class="told" role="status">
        <Show when={total()} fallback="Match their target, then tap the total that they rolled.">
          {(rolled) => (
            <>
              On {rolled()}, tell them: <b class="figure">{OUTCOME_NAMES[outcomeOn(rolled())]}</b>
            </>
          )}
        </Show>
      </p>
    </Section>
  );
}

function One(props: { placed: Placed }): JSX.Element {
  const libram = (): LibramSecret | false => props.placed.secret.kind === 'libram' && props.placed.secret;
  const parchment = (): ParchmentSecret | false => props.placed.secret.kind === 'parchment' && props.placed.secret;
  const isOnSale = (): boolean =>
    Object.values(campaign().shops).some(({ books }) => books.some(({ id }) => id === props.placed.secret.id));
  return (
    <Page title={secretName(props.placed.secret)}>
      <Show when={parchment()}>{(own) => <Glyphs symbols={own().spell.symbols} />}</Show>
      <Facts
        facts={{
          Title: (libram() || null)?.title,
          Secret: truthOf(props.placed.secret),
          Where: props.placed.whereabouts,
        }}
      />
      <Show when={libram()}>{(own) => <Verdict secret={own()} holders={props.placed.holders} />}</Show>
      <Show when={!isOnSale()}>
        <Button
          kind="quiet"
          onClick={() => actThen({ type: 'keepSecret', id: props.placed.secret.id, secret: false }, back)}
        >
          Give up this secret (can be undone)
        </Button>
      </Show>
    </Page>
  );
}

function All(props: { of: Placed[] }): JSX.Element {
  const [search, setSearch] = createSignal('');
  const found = (): Placed[] =>
    props.of.filter(({ secret, whereabouts }) =>
      matcher(search())(secretName(secret), whereabouts, secret.kind === 'libram' ? secret.title : ''),
    );
  return (
    <Page title="Secrets">
      <SearchBox label="Spell, title or holder" value={search()} onChange={setSearch} />
      <SecretRows
        of={found()}
        empty={search() ? 'No secret fits. Try another word.' : 'None yet. Roll a libram as loot, or stock a shop.'}
      />
    </Page>
  );
}

export default function Secrets(props: ScreenProps): JSX.Element {
  const all = createMemo(placedSecrets);
  return (
    <Show when={props.args[0]} fallback={<All of={all()} />}>
      <Show when={all().find(({ secret }) => secret.id === props.args[0])} fallback={<Missing what="secret" />}>
        {(placed) => <One placed={placed()} />}
      </Show>
    </Show>
  );
}
