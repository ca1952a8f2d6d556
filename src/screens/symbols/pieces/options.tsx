import { type JSX, Show } from 'solid-js';
import type { PlacedRune, Rune } from '../../../play/model/symbols';
import { poolNames } from '../../../rules/pools';
import type { Inscription } from '../../../rules/symbols/spell';
import { waitsFor } from '../../../rules/symbols/triggers';
import { capitalised } from '../../../rules/words';
import { caster, settings } from '../../../storage/store';
import { actThen } from '../../../ui/actions/act';
import { Facts, Fold } from '../../../ui/kit/blocks';
import { Button } from '../../../ui/kit/controls';
import { home } from '../../../ui/shell/router';
import { SpellActions } from '../../../ui/symbols/spell-actions';
import { Besides } from '../inscribed';
import { ChangeRune } from '../rune-details';

export const runeNote = (rune: Omit<Rune, 'maker'>): string =>
  capitalised([rune.place, waitsFor(rune) && `when ${waitsFor(rune)}`].filter(Boolean).join(', '));

export const AboutTheSpell = (props: { spell: Inscription }): JSX.Element => (
  <>
    <Besides spell={props.spell} />
    <Fold summary="Learn it, or make your own">
      <SpellActions spell={props.spell} />
    </Fold>
  </>
);

export const AboutTheRune = (props: { target: Rune | PlacedRune }): JSX.Element => (
  <>
    <Facts
      facts={{
        'Not set off by': props.target.exempt,
        Destination: props.target.destination,
        Permanent: props.target.permanent && 'Arms again an hour after each triggering',
        'Activation roll':
          props.target.activation?.total &&
          `${props.target.activation.total} against ${props.target.activation.target}`,
        'Paid in advance': props.target.prepaid > 0 && `${props.target.prepaid} ${poolNames(settings()).fp}`,
      }}
    />
    <AboutTheSpell spell={props.target.spell} />
    <Show when={'maker' in props.target && props.target}>
      {(rune) => (
        <>
          <ChangeRune rune={rune()} />
          <Button onClick={() => actThen({ type: 'eraseRune', casterId: caster().id, id: rune().id }, home)}>
            Erase the rune
          </Button>
        </>
      )}
    </Show>
  </>
);
