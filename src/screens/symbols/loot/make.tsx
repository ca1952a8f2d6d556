import { createMemo, createSignal, type JSX } from 'solid-js';
import { repertoireObjections } from '../../../rules/symbols/budget';
import { symbolNames } from '../../../rules/symbols/skills';
import { briefSpell, isLevelled, type SymbolSpell } from '../../../rules/symbols/spell';
import { campaign, settings } from '../../../storage/store';
import { TextField } from '../../../ui/form/fields';
import { Fold, RowButton } from '../../../ui/kit/blocks';
import { Stepper, Tick } from '../../../ui/kit/controls';
import { LongList, SearchBox } from '../../../ui/kit/search';
import { allSpells, createSpellBook } from '../../../ui/symbols/repertoire';
import { Glyphs } from '../../../ui/spells/glyph';
import { addLoot } from '../../../ui/hand-over/loot';

export const roll = (): Promise<void> =>
  addLoot({
    type: 'rollParchmentLoot',
    spells: allSpells().filter((spell) => !repertoireObjections(spell, settings()).length),
  });

export default function MakeParchments(): JSX.Element {
  const [level, setLevel] = createSignal(1);
  const [maker, setMaker] = createSignal('');
  const [secret, setSecret] = createSignal(false);
  const [search, setSearch] = createSignal('');
  const book = createSpellBook();
  const spells = createMemo((): SymbolSpell[] => {
    const isOwn = ({ id }: SymbolSpell): number => Number(id in campaign().spells);
    const found = search() ? book().search(search()) : book().all.toSorted((a, b) => isOwn(b) - isOwn(a));
    return found.filter(({ kind }) => kind === 'parchment');
  });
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
      <SearchBox label="Search the parchment spells" value={search()} onChange={setSearch} />
      <LongList class="rows" items={spells()} empty="No parchment spell matches.">
        {(spell) => (
          <RowButton
            title={spell.name}
            detail={[
              briefSpell(spell, isLevelled(spell) ? level() : 1, settings()),
              `${spell.lexicon.name}: ${symbolNames(spell)}`,
            ]
              .filter(Boolean)
              .join(' · ')}
            mark={<Glyphs symbols={spell.symbols} />}
            icon="plus"
            onClick={() =>
              void addLoot({ type: 'makeParchmentLoot', spell, level: level(), maker: maker(), secret: secret() })
            }
          />
        )}
      </LongList>
    </>
  );
}
