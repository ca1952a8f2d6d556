import { createMemo, createSignal, type JSX } from 'solid-js';
import { randomId } from '../../../device/random';
import { priceFor } from '../../../play/books/scriptorium';
import { blankLibram, campaignObjections, type Quality } from '../../../rules/books/libram';
import { unknownPath } from '../../../rules/books/path';
import { type LibrarySpell, pathsTo } from '../../../rules/books/prerequisites';
import { byName, matcher } from '../../../rules/words';
import { catalogue } from '../../../storage/libraries';
import { settings } from '../../../storage/store';
import { QUALITY_NAMES } from '../../../ui/books/copy-text';
import { ritualText } from '../../../ui/books/spell-text';
import { RowButton } from '../../../ui/kit/blocks';
import { Button, Chips, chipsOf, Stepper, Tick } from '../../../ui/kit/controls';
import { LongList, SearchBox } from '../../../ui/kit/search';
import { go } from '../../../ui/shell/router';
import { addLoot } from '../../../ui/hand-over/loot';
import { rolling } from '../../../ui/books/rolling';

export async function roll(): Promise<void> {
  await addLoot({ type: 'rollLibramLoot', ...(await rolling()) });
}

export default function MakeLibrams(): JSX.Element {
  const [writerSkill, setWriterSkill] = createSignal(15);
  const [quality, setQuality] = createSignal<Quality>('sound');
  const [secret, setSecret] = createSignal(false);
  const [search, setSearch] = createSignal('');
  const allowed = createMemo(() =>
    [...catalogue().values()]
      .filter(({ spell }) => !campaignObjections(spell, settings()).length)
      .sort((a, b) => byName(a.spell, b.spell)),
  );
  const found = createMemo(() => {
    const matches = matcher(search());
    return allowed().filter(({ spell }) => matches(spell.name, ...spell.colleges));
  });
  function make(row: LibrarySpell): Promise<void> {
    const path = pathsTo(row, catalogue()).paths[0]?.path ?? unknownPath();
    const book = { ...blankLibram(randomId()), spell: row.spell, path, writerSkill: writerSkill(), quality: quality() };
    // It carries its price, since the other phone's settings may differ.
    const libram = { ...book, secret: secret(), price: priceFor(book, settings())?.dollars ?? null };
    return addLoot({ type: 'makeLoot', loot: { kind: 'libram', libram } });
  }
  return (
    <>
      <Stepper label="Writer’s skill" value={writerSkill()} min={3} max={40} onChange={setWriterSkill} />
      <Chips
        label="Quality"
        chips={chipsOf(QUALITY_NAMES).filter(({ value }) => value !== 'unknown')}
        value={quality()}
        onChange={setQuality}
      />
      <Tick
        label="Keep their quality secret"
        hint="A card says Unknown, and the truth stays on this phone."
        checked={secret()}
        onChange={setSecret}
      />
      <Button icon="scales" onClick={() => go('price')}>
        Price a new libram
      </Button>
      <SearchBox label="Search the book spells" value={search()} onChange={setSearch} />
      <LongList class="rows" items={found()} empty="No book spell matches. Price a new libram, and type it in.">
        {(row) => (
          <RowButton
            title={row.spell.name}
            detail={[...row.spell.colleges, ritualText(row.spell)].join(' · ')}
            icon="plus"
            onClick={() => void make(row)}
          />
        )}
      </LongList>
    </>
  );
}
