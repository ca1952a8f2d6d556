import { Index, type JSX, Show } from 'solid-js';
import type { Forecast } from '../../../play/forecasts/refill';
import type { Drawing } from '../../../play/model/facts';
import { poolNames } from '../../../rules/pools';
import { slotsOf } from '../../../rules/symbols/skills';
import { span } from '../../../rules/time';
import { count, levelled, percent } from '../../../rules/words';
import { campaign, caster, settings } from '../../../storage/store';
import { objectionText } from '../../../ui/actions/preview';
import { Button } from '../../../ui/kit/controls';
import { Icon } from '../../../ui/kit/icon';
import { Stats } from '../../../ui/kit/stats';
import { go } from '../../../ui/shell/router';
import { redraw } from '../redraw';
import { SpellLine } from './spell-line';

function detailOf({ spell, bar, objections, chance, seconds, energy }: Drawing): string {
  if (bar) return `Left out. ${objections.length ? 'A rule bars it.' : objectionText(bar)}`;
  return [
    percent(chance),
    span(seconds),
    energy && `${energy} ${poolNames(settings()).fp} to improvise`,
    !campaign().spells[spell.id] && 'not in the spell list, so drawn from this copy',
  ]
    .filter(Boolean)
    .join(' · ');
}

/** Every parchment of the loadout, and what will be done about it. */
export const Job = (props: { job: Forecast }): JSX.Element => (
  <ul class="rows" aria-label="Parchments of the loadout">
    <Index each={props.job.drawings}>
      {(drawing) => (
        <SpellLine spell={drawing().spell} detail={detailOf(drawing())} aside={Boolean(drawing().bar)}>
          <Show when={!drawing().bar && !props.job.busyWith}>
            <Button
              kind="quiet"
              label={`Draw ${levelled(drawing().spell)} with real dice`}
              onClick={() => redraw(drawing().spell, go)}
            >
              Real dice
            </Button>
          </Show>
        </SpellLine>
      )}
    </Index>
    <Index each={props.job.kept}>
      {(spell) => (
        <SpellLine spell={spell()} detail="Ready already" aside>
          <Icon name="check" />
        </SpellLine>
      )}
    </Index>
    <Index each={props.job.unslotted}>
      {(spell) => (
        <SpellLine spell={spell()} detail={`Left out, with only ${count(slotsOf(caster().sheet), 'slot')}.`} aside />
      )}
    </Index>
  </ul>
);

export const Totals = (props: { job: Forecast }): JSX.Element => (
  <div class="job-totals">
    <Stats
      of={[
        ['Takes', span(props.job.seconds)],
        [props.job.toDraw > 1 ? 'All work' : 'Works', percent(props.job.chance)],
        ['Costs', props.job.energy > 0 && `${props.job.energy} ${poolNames(settings()).fp}`],
      ]}
    />
  </div>
);
