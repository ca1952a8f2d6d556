import { type JSX, Show, untrack } from 'solid-js';
import { knownLevel } from '../../../rules/symbols/improvisation';
import type { PieceKind } from '../../../rules/symbols/points';
import type { SymbolSpell } from '../../../rules/symbols/spell';
import { byName, findNamed } from '../../../rules/words';
import { campaign, caster } from '../../../storage/store';
import { Button } from '../../../ui/kit/controls';
import { Page } from '../../../ui/shell/page';
import { go } from '../../../ui/shell/router';
import type { Listed, SpellGroup, SpellLine } from '../../../ui/spells/listing';
import { SpellPicker } from '../../../ui/spells/picker';
import { asOffered, startDrawing } from '../../../ui/symbols/access';
import { distinctSpells, listedSymbolSpell, symbolLine, useOf } from '../../../ui/symbols/spell-line';

export default function PickSpell(props: { kind: PieceKind }): JSX.Element {
  const { sheet } = untrack(caster);
  const listed = (spells: SymbolSpell[]): Listed<SymbolSpell>[] =>
    spells.filter(({ kind }) => kind === props.kind).map((spell) => listedSymbolSpell(spell, lineOf));
  function lineOf(spell: SymbolSpell): SpellLine {
    const { level } = asOffered(spell);
    const { dot, text } = useOf(sheet, spell, level);
    // Whoever knows a spell needs no introduction to it.
    return dot === 'full' ? { ...symbolLine(spell, level), sentence: '' } : symbolLine(spell, level, text);
  }
  const others = (isOpen: boolean): SymbolSpell[] =>
    distinctSpells(sheet).filter(
      (spell) =>
        !knownLevel(sheet, spell) &&
        Boolean(findNamed(sheet.lexicons, spell.lexicon) && useOf(sheet, spell).dot) === isOpen,
    );
  const groups: SpellGroup<SymbolSpell>[] = [
    {
      title: 'Known',
      spells: () =>
        listed(
          Object.values(campaign().spells)
            .filter((spell) => knownLevel(sheet, spell))
            .sort(byName),
        ),
    },
    { title: 'Improvise another', spells: () => listed(others(true)), folded: true },
    { title: 'Out of reach, unless the GM allows it', spells: () => listed(others(false)), folded: true },
  ];
  return (
    <Page title={props.kind === 'rune' ? 'Place a rune' : 'Draw a parchment'}>
      <Show when={!sheet.lexicons.length}>
        <p class="empty">{sheet.name} knows no symbols yet.</p>
        <Button onClick={() => go('caster', caster().id, 'symbols')}>Add Symbol Drawing to the sheet</Button>
      </Show>
      <SpellPicker groups={groups} onPick={startDrawing} />
      <Button kind="quiet" icon="plus" onClick={() => go('add', props.kind)}>
        Add one with no rolls or time
      </Button>
    </Page>
  );
}
