import { For, type JSX, Show } from 'solid-js';
import { asPlayed } from '../../../play/books/custom-effects';
import { doesAt } from '../../../play/books/does-at';
import { amountsOf, costOf, energyOf, labelOf } from '../../../rules/books/cost';
import { aboutSpell, type BookSpell, hasOwnEffect, isOfClass } from '../../../rules/books/spell';
import { campaign, settings } from '../../../storage/store';
import { reader } from '../../../ui/books/reader';

/** The least and the most that can be put into it. */
export function WhatItDoes(props: { spell: BookSpell }): JSX.Element {
  const amounts = (): number[] => {
    if (!hasOwnEffect(asPlayed(campaign(), props.spell))) return [];
    const all = amountsOf(props.spell, reader()?.magery ?? null, settings(), 30);
    return all.filter((_, index) => index === 0 || index === all.length - 1);
  };
  const costAt = (amount: number): string =>
    [
      `${energyOf(props.spell, amount, 1)} energy`,
      labelOf(costOf(props.spell), amount),
      isOfClass(props.spell, 'Area') && '1-yard radius',
    ]
      .filter(Boolean)
      .join(', ');
  return (
    <Show when={aboutSpell(props.spell) || amounts().length}>
      <section class="card stack" aria-label="What it does">
        <Show when={aboutSpell(props.spell)}>{(about) => <i dir="auto">{about()}</i>}</Show>
        <For each={amounts()}>
          {(amount) => (
            <p>
              <small>{costAt(amount)}</small> {doesAt(asPlayed(campaign(), props.spell), amount)}
            </p>
          )}
        </For>
      </section>
    </Show>
  );
}
