import { type JSX, Show } from 'solid-js';
import { currentCaster, settings } from '../../storage/store';
import { Button } from '../../ui/kit/controls';
import { Links } from '../../ui/shell/links';
import { Page } from '../../ui/shell/page';
import { go } from '../../ui/shell/router';
import { TermLinks } from '../../ui/shell/term';
import { Satchel } from '../../ui/symbols/satchel';

export default function SpellsTab(): JSX.Element {
  const caster = currentCaster;
  return (
    <Page main title="Spells">
      <Show when={settings().symbolMagic}>
        <Links
          title="Symbol magic"
          links={[
            caster() && ['star', 'Compose', 'What any two symbols can do; learn a spell', 'compose'],
            ['quill', 'Spell workshop', 'The repertoire: browse, build and convert', 'spells'],
            ['chisel', 'Lexicons', 'Symbols, and the spells that they open', 'lexicons'],
          ]}
        />
      </Show>
      <Show when={settings().libramMagic}>
        <Links
          title="Books"
          links={[
            caster() && ['book', 'The shelf', 'What you can cast and learn', 'shelf'],
            caster() && ['star', 'Known spells', 'Cast from memory; pin to the table', 'known'],
            caster() && ['plus', 'Add a libram', 'One that you own or have looted', 'edit-libram'],
          ]}
        />
      </Show>
      <Show when={caster() && settings().symbolMagic}>
        <Satchel
          aside={
            <>
              <Button kind="quiet" icon="code" onClick={() => go('receive')}>
                Receive
              </Button>
              <Button kind="quiet" icon="plus" label="Enter a found parchment" onClick={() => go('add', 'found')}>
                Found
              </Button>
            </>
          }
        />
        <TermLinks of={['satchel', 'parchment']} />
      </Show>
    </Page>
  );
}
