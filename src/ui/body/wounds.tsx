import { Index, type JSX, Show } from 'solid-js';
import { perilsOf, rollsDue } from '../../play/body/perils';
import { GM } from '../../play/model/actors';
import type { Caster, Peril } from '../../play/model/caster';
import { poolNames } from '../../rules/pools';
import { count } from '../../rules/words';
import { signed } from '../../rules/working';
import { multiplesBelowZero, WOUND_ROLLS, type WoundRoll } from '../../rules/wounds';
import { actor, campaign, caster, scene, settings } from '../../storage/store';
import { act } from '../actions/act';
import { Button } from '../kit/controls';
import type { go } from '../shell/router';
import './wounds.css';

function wordsOf(peril: Peril, { wounds, hp, sheet }: Caster): [title: string, detail: string] {
  const penalty = multiplesBelowZero(hp, sheet.hp);
  const words: Record<Peril, [string, string]> = {
    dead: ['Dead', 'Unless the table says otherwise'],
    unconscious: ['Unconscious', `Until above 0 ${poolNames(settings()).hp}, or a day’s rest`],
    death: ['At death’s door', `${count(wounds.deathRolls, 'roll')} to stay alive`],
    major: ['Major wound', 'Roll or be stunned'],
    conscious: ['About to faint', `HT${penalty ? signed(-penalty) : ''} each turn`],
    stun: ['Stunned', 'Until an HT roll'],
  };
  return words[peril];
}

function PerilRow(props: { who: Caster; peril: Peril; open: typeof go }): JSX.Element {
  const isMine = (): boolean => props.who.id === actor().id;
  const words = (): [string, string] => wordsOf(props.peril, props.who);
  const title = (): string => (isMine() ? words()[0] : `${props.who.sheet.name}: ${words()[0].toLowerCase()}`);
  const roll = (): WoundRoll | undefined => WOUND_ROLLS.find((each) => each === props.peril);

  return (
    <div class="peril" role="group" aria-label={title()}>
      <p>
        <b>{title()}</b> <small>{words()[1]}</small>
      </p>
      <Button kind="quiet" onClick={() => act({ type: 'skipPeril', casterId: props.who.id, peril: props.peril })}>
        Wave away
      </Button>
      <Show when={roll()}>
        {(due) => (
          <Button kind="primary" onClick={() => props.open('ht', due(), isMine() ? undefined : props.who.id)}>
            Roll HT
          </Button>
        )}
      </Show>
    </div>
  );
}

/** All that wounds have brought on this caster, and the rolls that the others owe. `open` is how a roll's screen is reached. */
export default function Perils(props: { open: typeof go; ownOnly?: boolean }): JSX.Element {
  const perils = (): { who: Caster; peril: Peril }[] => [
    ...(actor().id === GM ? [] : perilsOf(scene())).map((peril) => ({ who: caster(), peril })),
    ...Object.values(campaign().casters)
      .filter(({ id }) => !props.ownOnly && id !== actor().id)
      .flatMap((who) => rollsDue({ campaign: campaign(), caster: who }).map((peril) => ({ who, peril }))),
  ];
  return (
    <Show when={perils().length}>
      <section class="perils" aria-label="Wounds">
        <Index each={perils()}>{(each) => <PerilRow {...each()} open={props.open} />}</Index>
      </section>
    </Show>
  );
}
