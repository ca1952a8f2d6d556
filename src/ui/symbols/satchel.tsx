import { Index, type JSX } from 'solid-js';
import type { Parchment } from '../../play/model/symbols';
import { legibleSymbols, NOT_THE_MAKER, symbolNames, unknownSymbols } from '../../rules/symbols/skills';
import { levelled, listed } from '../../rules/words';
import { signed } from '../../rules/working';
import { caster } from '../../storage/store';
import { RowButton, Section } from '../kit/blocks';
import { go } from '../shell/router';
import { Glyphs } from '../spells/glyph';

/** What stands between a caster and a parchment, if anything does. */
export function parchmentNote({ maker, spell }: Parchment): string {
  const unknown = unknownSymbols(caster().sheet, spell);
  if (unknown.length) return `Unknown: ${listed(unknown)}`;
  return maker.id === caster().id ? '' : `By ${maker.name}: ${signed(NOT_THE_MAKER)}`;
}

const satchelNote = (parchment: Parchment): string =>
  parchment.unread
    ? `Study to learn what it is · ${legibleSymbols(caster().sheet, parchment.spell)}`
    : `Study to ready it · ${parchmentNote(parchment) || symbolNames(parchment.spell)}`;

export const Satchel = (): JSX.Element => (
  <Section title="Satchel">
    <div class="rows">
      <Index each={caster().symbols.carried}>
        {(parchment) => (
          <RowButton
            title={parchment().unread ? 'An unread parchment' : levelled(parchment().spell)}
            detail={satchelNote(parchment())}
            mark={<Glyphs symbols={parchment().spell.symbols} />}
            onClick={() => go('study', parchment().id)}
          />
        )}
      </Index>
    </div>
  </Section>
);
