import { createSignal, type JSX } from 'solid-js';
import { repertoireObjections } from '../../../rules/symbols/budget';
import { isLevelled, type SymbolSpell } from '../../../rules/symbols/spell';
import { settings } from '../../../storage/store';
import { TextField } from '../../../ui/form/fields';
import { addLoot } from '../../../ui/hand-over/loot';
import { Fold } from '../../../ui/kit/blocks';
import { Stepper, Tick } from '../../../ui/kit/controls';
import type { SpellLine } from '../../../ui/spells/listing';
import { SpellPicker } from '../../../ui/spells/picker';
import { spellBook } from '../../../ui/symbols/repertoire';
import { symbolGroups, symbolLine } from '../../../ui/symbols/spell-line';

export const roll = (): Promise<unknown> =>
  addLoot({
    type: 'rollParchmentLoot',
    spells: spellBook().all.filter((spell) => !repertoireObjections(spell, settings()).length),
  });

export default function MakeParchments(): JSX.Element {
  const [level, setLevel] = createSignal(1);
  const [maker, setMaker] = createSignal('');
  const [secret, setSecret] = createSignal(false);
  const lineOf = (spell: SymbolSpell): SpellLine => symbolLine(spell, isLevelled(spell) ? level() : 1);
  return (
    <>
      <Stepper label="Level" value={level()} min={1} max={50} onChange={setLevel} />
      <Tick
        label="Make new ones as glyphs alone"
        hint="The finder learns what one is by study, or when you say."
        checked={secret()}
        onChange={setSecret}
      />
      <Fold summary="Their maker">
        <TextField label="Maker’s name" placeholder="A stranger" value={maker()} onChange={setMaker} />
      </Fold>
      <SpellPicker
        groups={symbolGroups(undefined, 'parchment', lineOf)}
        onPick={(spell) =>
          addLoot({ type: 'makeParchmentLoot', spell, level: level(), maker: maker(), secret: secret() })
        }
      />
    </>
  );
}
