import { createSignal, type JSX } from 'solid-js';
import { randomId } from '../../../device/random';
import type { Loot } from '../../../play/hand-over/records';
import { symbolNames } from '../../../rules/symbols/skills';
import { isLevelled, type SymbolSpell } from '../../../rules/symbols/spell';
import { byName, matcher } from '../../../rules/words';
import { campaign } from '../../../storage/store';
import { TextField } from '../../../ui/form/fields';
import { Fold, Section } from '../../../ui/kit/blocks';
import { Button, Stepper, Tick } from '../../../ui/kit/controls';
import { notify } from '../../../ui/kit/notice';
import { LongList, SearchBox } from '../../../ui/kit/search';
import { createSpellBook } from '../../../ui/symbols/repertoire';
import { makeLoot } from '../../../ui/table/loot';

export function NewParchments(): JSX.Element {
  const [level, setLevel] = createSignal(1);
  const [maker, setMaker] = createSignal('');
  const [secret, setSecret] = createSignal(false);
  // Each card is a parchment of its own, so two of one spell can both be taken.
  const add = async (spell: SymbolSpell): Promise<void> => {
    const loot: Loot = {
      kind: 'parchment',
      parchment: {
        id: randomId(),
        spell: { ...spell, level: isLevelled(spell) ? level() : 1 },
        maker: { id: randomId(), name: maker() || 'a stranger' },
        passes: 0,
        unread: false,
        secret: secret(),
      },
    };
    if (await makeLoot(loot)) notify('Card added', spell.name);
  };
  const book = createSpellBook();
  const [search, setSearch] = createSignal('');
  const spells = (): SymbolSpell[] =>
    (search() ? book().all : Object.values(campaign().spells))
      .filter((spell) => spell.kind === 'parchment' && matcher(search())(spell.name, symbolNames(spell)))
      .sort(byName);
  return (
    <Section title="New parchments">
      <SearchBox label="Search the whole repertoire" value={search()} onChange={setSearch} />
      <LongList class="buttons" items={spells()} empty="No parchment spell matches.">
        {(spell) => (
          <Button icon="plus" onClick={() => add(spell)}>
            {spell.name}
          </Button>
        )}
      </LongList>
      <Tick
        label="Make new ones as glyphs alone"
        hint="The finder learns what one is by study, or when you say."
        checked={secret()}
        onChange={setSecret}
      />
      <Fold summary="Their level and maker">
        <Stepper label="Level" value={level()} min={1} max={50} onChange={setLevel} />
        <TextField label="Maker’s name" placeholder="A stranger" value={maker()} onChange={setMaker} />
      </Fold>
    </Section>
  );
}
