import { For, type JSX, Show } from 'solid-js';
import { campaign, currentCaster, settings } from '../../storage/store';
import type { Address } from '../../ui/addresses';
import { RowLink, Section } from '../../ui/blocks';
import { Chips, chipsOf } from '../../ui/controls';
import { Icon, type IconName } from '../../ui/icon';
import { OfflineSign } from '../../ui/install-notes';
import { Page } from '../../ui/page';
import { theme, THEMES } from '../../ui/theme';

type Link = [icon: IconName, title: string, detail: string, ...to: Address];

const Links = (props: { title: string; links: (Link | false | undefined)[] }): JSX.Element => (
  <Show when={props.links.some(Boolean)}>
    <Section title={props.title}>
      <div class="rows">
        <For each={props.links.filter((link) => Array.isArray(link))}>
          {([icon, title, detail, ...to]) => (
            <RowLink title={title} detail={detail} to={to} mark={<Icon name={icon} />} />
          )}
        </For>
      </div>
    </Section>
  </Show>
);

export default function More(): JSX.Element {
  const caster = currentCaster;
  return (
    <Page main title="More">
      <Links
        title="The table"
        links={[
          caster() && [
            'person',
            'Character sheet',
            'Attributes, skills, symbols and stones',
            'caster',
            caster()?.id ?? '',
          ],
          ['scroll', 'Journal', 'Every action, with its working', 'journal'],
          ['scales', 'Campaign settings', 'House rules and the GM’s limits', 'settings'],
          ['star', 'Campaigns', campaign().header.name, 'campaigns'],
        ]}
      />
      <Show when={settings().symbolMagic}>
        <Links
          title="Symbol magic"
          links={[
            caster() && ['star', 'Compose', 'What any two symbols can do', 'compose'],
            ['quill', 'Spell workshop', 'Browse, build and convert spells', 'spells'],
            ['chisel', 'Lexicons', 'Symbols, and the spells that they open', 'lexicons'],
          ]}
        />
      </Show>
      <Show when={settings().libramMagic}>
        <Links
          title="Librams"
          links={[
            caster() && ['book', 'The shelf', 'What you can cast and learn', 'shelf'],
            caster() && ['star', 'Known spells', 'Prerequisites, and casting from memory', 'known'],
            caster() && ['quill', 'Scriptorium', 'Write, copy or commission', 'scriptorium'],
            ['scales', 'Price a libram', 'Dollars and days, with the working', 'price'],
          ]}
        />
      </Show>
      <Links
        title="In and out"
        links={[
          ['arrive', 'Import', 'A GCS or GCA5 character, or spell libraries', 'import'],
          ['code', 'Receive', 'Scan or paste what is handed to you', 'receive'],
          ['scroll', 'Loot cards', 'Print parchments and librams', 'print'],
          caster() && ['person', 'Hand over this caster', 'With slots and shelf', 'hand', 'caster', caster()?.id ?? ''],
          ['scales', 'Hand over the settings', 'So that every phone plays alike', 'hand', 'settings'],
        ]}
      />
      <Links
        title="The app"
        links={[
          ['book', 'Guide', 'Both kinds of magic, in brief', 'guide'],
          ['shield', 'Backup and restore', 'Keep a copy off this phone', 'backup'],
          ['arrive', 'Install', 'Put it on the home screen', 'install'],
          ['info', 'About', 'Credits and notices', 'about'],
        ]}
      />
      <Chips label="Theme" chips={chipsOf(THEMES)} value={theme.get() ?? 'system'} onChange={theme.set} />
      <OfflineSign />
    </Page>
  );
}
