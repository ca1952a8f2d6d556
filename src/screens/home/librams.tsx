import { Index, type JSX } from 'solid-js';
import type { BookSpell } from '../../rules/book-spell';
import { isOfClass } from '../../rules/book-spell';
import { castObjections } from '../../rules/libram';
import { ritualSeconds } from '../../rules/ritual';
import { span } from '../../rules/time';
import { campaign, caster, settings } from '../../storage/store';
import { Button, Section } from '../../ui/controls';
import { Book } from '../../ui/pieces';
import { go } from '../../ui/router';

export function costText({ cost, maxCost, printed }: BookSpell): string {
  if (cost === null) return `Cost ${printed?.cost || 'to be given'}`;
  return `Cost ${+cost.toFixed(3)}${maxCost === null ? '' : ` to ${maxCost}`}`;
}

export function ritualText(spell: BookSpell): string {
  if (isOfClass(spell, 'Missile')) return 'Missile · a minute a point';
  return [costText(spell), spell.seconds !== null && `${span(ritualSeconds(spell.seconds, settings()))} ritual`]
    .filter(Boolean)
    .join(' · ');
}

export const Librams = (): JSX.Element => (
  <Section
    title="Librams"
    aside={
      <Button kind="quiet" icon="plus" label="Add a libram" onClick={() => go('edit-libram')}>
        Add
      </Button>
    }
  >
    <div class="slots wide">
      <Index
        each={caster().desk.flatMap((id) => campaign().librams[id] ?? [])}
        fallback={<p class="empty">No librams yet. Add one that you own or have looted.</p>}
      >
        {(libram) => (
          <Book
            name={libram().spell.name}
            detail={ritualText(libram().spell)}
            onClick={() => go('ritual', libram().id)}
            obstacle={castObjections(caster().sheet, libram(), campaign().header.mana, settings())[0]}
          />
        )}
      </Index>
    </div>
  </Section>
);
