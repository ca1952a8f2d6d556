import { createSignal, For, type JSX, untrack } from 'solid-js';
import { randomId } from '../../../device/random';
import { blankSheet } from '../../../rules/sheet';
import { pointsInSymbolMagic } from '../../../rules/symbols/budget';
import { ARCHETYPES, mageOf } from '../../../content/symbols/ready-mages';
import { count, listed } from '../../../rules/words';
import { TextField } from '../../../ui/form/fields';
import { Form, Submit } from '../../../ui/form/form';
import { Button } from '../../../ui/kit/controls';
import { Page } from '../../../ui/shell/page';
import { carry, home, replace } from '../../../ui/shell/router';
import { commonWords } from '../../../ui/symbols/ready-mages';
import { actThen } from '../../../ui/actions/act';
import { Glyphs } from '../../../ui/spells/glyph';
import './new-mage.css';

export default function NewMage(): JSX.Element {
  const lexicon = untrack(commonWords);
  const mages = ARCHETYPES.map((archetype) => ({ archetype, ...mageOf(archetype, lexicon) }));
  const [chosen, setChosen] = createSignal(0);
  const [name, setName] = createSignal('');

  const begin = (): unknown => {
    const { sheet, spells } = mages[chosen()] ?? { sheet: blankSheet(), spells: [] };
    return actThen(
      { type: 'saveCaster', casterId: randomId(), sheet: { ...sheet, name: name() || sheet.name }, stones: [], spells },
      home,
    );
  };
  const startBlank = (): void => {
    const blank = blankSheet();
    const lexicons = [{ id: lexicon.id, name: lexicon.name, drawing: 14, symbols: [] }];
    const sheet = { ...blank, name: name(), iq: 12, will: 12, per: 12, empowerment: 4, lexicons };
    carry({ sheet, budget: 100 });
    replace('caster', 'new');
  };

  return (
    <Form onSubmit={begin}>
      <Page
        title="A symbol mage"
        footer={
          <div class="buttons">
            <Button onClick={startBlank}>Start from blank</Button>
            <Submit>Play this one</Submit>
          </div>
        }
      >
        <div class="stack" role="radiogroup" aria-label="Ready mages">
          <For each={mages}>
            {({ archetype, sheet, spells }, index) => (
              <label class="chip archetype">
                <input
                  type="radio"
                  name="archetype"
                  checked={chosen() === index()}
                  onChange={() => setChosen(index())}
                />
                <span class="spread">
                  <b class="piece-name">{archetype.name}</b>
                  <Glyphs
                    symbols={(sheet.lexicons[0]?.symbols ?? []).slice(0, 5).map((symbol) => ({ ...symbol, glyph: '' }))}
                  />
                </span>{' '}
                <span>{archetype.pitch}</span>{' '}
                <small>
                  {count(
                    pointsInSymbolMagic({
                      sheet,
                      spellById: (id) => spells.find((spell) => spell.id === id),
                      permanentRunes: 0,
                    }).value,
                    'point',
                  )}{' '}
                  in magic · {listed(spells.map((spell) => spell.name))}
                </small>
              </label>
            )}
          </For>
        </div>
        <TextField label="Name" placeholder={mages[chosen()]?.archetype.name} value={name()} onChange={setName} />
        <small>Everything can be changed later, on the character sheet.</small>
      </Page>
    </Form>
  );
}
