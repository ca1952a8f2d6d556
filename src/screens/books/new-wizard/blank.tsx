import { createMemo, createSignal, type JSX, untrack } from 'solid-js';
import {
  blankWizard,
  OWN_SPELLS,
  pointsInMagic,
  soundPicks,
  withSpell,
  type WizardPicks,
} from '../../../content/books/ready-wizards';
import type { LibrarySpell } from '../../../rules/books/prerequisites';
import { booksInReach } from '../../../rules/books/reach';
import { DEFAULT_SETTINGS } from '../../../rules/settings';
import { spellLevel } from '../../../rules/sheet';
import { readNumber } from '../../../rules/typed';
import { count } from '../../../rules/words';
import { clamp } from '../../../rules/working';
import { Chips, Stepper } from '../../../ui/kit/controls';
import { readdress } from '../../../ui/shell/router';
import { BoughText, Colleges, FIRST_COLLEGE, type Mark } from '../../../ui/books/college';
import { PlayPage } from './play-page';

const LIMITS = { iq: { min: 10, max: 18 }, magery: { min: 0, max: 4 } };

/** The picks are kept in the address, so that a reload loses none. */
function picksIn([iq, magery, libram = '', ...spells]: string[]): WizardPicks {
  const within = (text = '', { min, max }: typeof LIMITS.iq, otherwise: number): number =>
    clamp(Math.round(readNumber(text) ?? otherwise), min, max);
  return soundPicks({ iq: within(iq, LIMITS.iq, 14), magery: within(magery, LIMITS.magery, 2), libram, spells });
}

export function BlankWizard(props: { args: string[] }): JSX.Element {
  const [picks, setPicks] = createSignal(untrack(() => picksIn(props.args)));
  const [college, setCollege] = createSignal(FIRST_COLLEGE);
  const change = (changed: Partial<WizardPicks>): void => {
    const { iq, magery, libram, spells } = setPicks(soundPicks({ ...picks(), ...changed }));
    readdress('new-wizard', 'blank', String(iq), String(magery), libram, ...spells);
  };
  const sheet = createMemo(() => blankWizard(picks()).sheet);
  const books = createMemo(() =>
    booksInReach(sheet(), OWN_SPELLS, 'normal', DEFAULT_SETTINGS).within.map(({ row }) => row.spell),
  );
  // Until one is picked, it is the one that follows from the latest spell.
  const libram = (): string => {
    const latest = sheet().spells.at(-1)?.spell.colleges[0];
    const picked = books().find(({ name }) => name === picks().libram);
    return (picked ?? books().findLast(({ colleges }) => colleges[0] === latest) ?? books()[0])?.name ?? '';
  };
  const markOf = ({ spell }: LibrarySpell): Mark => {
    const level = spellLevel(sheet(), spell);
    if (level !== null) return { look: 'known', icon: 'check', text: `Known at ${level}` };
    return books().includes(spell)
      ? { look: 'within', icon: 'plus', text: '1 point' }
      : { look: 'beyond', icon: 'plus', text: 'With its path' };
  };
  const toggle = (row: LibrarySpell, on: boolean): void =>
    change(on ? withSpell(picks(), row) : { spells: picks().spells.filter((name) => name !== row.spell.name) });

  return (
    <PlayPage
      title="A blank wizard"
      wizard={blankWizard({ ...picks(), libram: libram() })}
      beside={
        <p role="status">
          <b>{count(pointsInMagic(sheet()).value, 'point')} in magic</b>{' '}
          <small>{count(picks().spells.length, 'spell')} and a libram</small>
        </p>
      }
    >
      <Stepper label="IQ" {...LIMITS.iq} value={picks().iq} onChange={(iq) => change({ iq })} />
      <Stepper label="Magery" {...LIMITS.magery} value={picks().magery} onChange={(magery) => change({ magery })} />
      <Colleges college={college()} onChange={setCollege} sheet={sheet()}>
        {(row) => (
          <label class={`bough ${markOf(row).look}`}>
            <input
              type="checkbox"
              class="covering"
              aria-label={row.spell.name}
              checked={markOf(row).look === 'known'}
              onChange={(event) => toggle(row, event.currentTarget.checked)}
            />
            <BoughText row={row} mark={markOf(row)} />
          </label>
        )}
      </Colleges>
      <Chips
        label="Your first libram"
        chips={books().map((spell) => ({ value: spell.name, label: spell.name }))}
        value={libram()}
        onChange={(name) => change({ libram: name })}
      />
    </PlayPage>
  );
}
