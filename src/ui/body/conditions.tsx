import { Index, type JSX, Show } from 'solid-js';
import { perilsOf, rollsDue } from '../../play/body/perils';
import { shockIn } from '../../play/body/spells-on';
import type { Scene } from '../../play/model/campaign';
import { type Caster, casterOf, type Peril } from '../../play/model/caster';
import { fatigueOf } from '../../rules/energy';
import { capitalised, uncapitalised } from '../../rules/words';
import { healthOf, type WoundRoll } from '../../rules/wounds';
import { actor, campaign, scene } from '../../storage/store';
import { act } from '../actions/act';
import { Button } from '../kit/controls';
import type { go } from '../shell/router';

const ROLLS: Record<WoundRoll, string> = {
  death: 'Roll HT to stay alive',
  major: 'Roll HT for the wound',
  conscious: 'Roll HT to stay awake',
  stun: 'Roll HT to recover',
};

/** What a table that overrules the dice can take back. */
const REPRIEVES = { unconscious: 'Come round', dead: 'Not dead after all' };

function badgesOf(scene: Scene): string[] {
  const { fp, hp, sheet, wounds } = scene.caster;
  const [shock, fatigue] = [shockIn(scene), fatigueOf(fp, sheet.fp)];
  if (wounds.fall === 'dead') return ['Dead'];
  const badges = [
    wounds.fall,
    wounds.major && 'major wound',
    shock > 0 && `shock −${shock}, included`,
    healthOf(hp, sheet.hp) !== 'well' && 'reeling',
    fatigue !== 'fresh' && fatigue,
  ];
  return [...new Set(badges.flatMap((badge) => badge || []))].map(capitalised);
}

function PerilButton(props: { who: Caster; peril: Peril; open: typeof go }): JSX.Element {
  const isMine = (): boolean => props.who.id === actor().id;
  const words = (): string => ({ ...ROLLS, ...REPRIEVES })[props.peril];
  const take = (): unknown =>
    props.peril in ROLLS
      ? props.open('ht', props.peril, isMine() ? undefined : props.who.id)
      : act({ type: 'skipPeril', casterId: props.who.id, peril: props.peril });
  return (
    <Button kind={props.peril in ROLLS ? 'danger' : 'quiet'} onClick={take}>
      {isMine() ? words() : `${props.who.sheet.name}: ${uncapitalised(words())}`}
    </Button>
  );
}

/** What ails the one who acts, and the gravest roll that each caster owes. `open` is how a roll's screen is reached. */
export default function Conditions(props: { open: typeof go; ownOnly?: boolean }): JSX.Element {
  const badges = (): string[] => (casterOf(actor()) ? badgesOf(scene()) : []);
  const perils = (): { who: Caster; peril: Peril }[] =>
    Object.values(campaign().casters)
      .filter(({ id }) => !props.ownOnly || id === actor().id)
      .flatMap((who) => {
        const body = { campaign: campaign(), caster: who };
        const fall = who.id === actor().id ? perilsOf(body).filter((peril) => peril in REPRIEVES) : [];
        return [...rollsDue(body).slice(0, 1), ...fall].map((peril) => ({ who, peril }));
      });
  return (
    <Show when={badges().length || perils().length}>
      <section class="conditions" aria-label="Conditions">
        <Index each={badges()}>{(badge) => <span class="badge">{badge()}</span>}</Index>
        <Index each={perils()}>{(each) => <PerilButton {...each()} open={props.open} />}</Index>
      </section>
    </Show>
  );
}
