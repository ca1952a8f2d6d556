import { type JSX, Show } from 'solid-js';
import { campaign, currentCaster } from '../../storage/store';
import { Fold } from '../../ui/kit/blocks';
import { Chips, chipsOf } from '../../ui/kit/controls';
import { OfflineSign } from '../../ui/shell/install-notes';
import { Links } from '../../ui/shell/links';
import { Page } from '../../ui/shell/page';
import { theme, THEMES } from '../../ui/shell/theme';

export default function More(): JSX.Element {
  const caster = currentCaster;
  const member = (): boolean => Boolean(caster() && !caster()?.rival);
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
          ['map', 'The GM’s desk', 'The party, places, loot, shops and the pack', 'desk'],
          caster() && ['scroll', 'Reference page', 'This caster’s figures, to print', 'reference'],
          ['scales', 'Campaign settings', 'House rules and the GM’s limits', 'settings'],

          ['star', 'Campaigns', campaign().header.name, 'campaigns'],
        ]}
      />
      <Show when={campaign().header.houseRules}>
        <Fold summary="House rules">
          <p class="prose" dir="auto">
            {campaign().header.houseRules}
          </p>
        </Fold>
      </Show>
      <Links
        title="In and out"
        links={[
          ['arrive', 'Import', 'A GCS or GCA5 character, or spell libraries', 'import'],
          ['code', 'Receive', 'Scan or paste what is handed to you', 'receive'],

          member() && [
            'code',
            'Show the GM',
            'A short code for the GM to scan',
            'hand',
            'standing',
            caster()?.id ?? '',
          ],
          member() && ['person', 'Hand over this caster', 'With slots and shelf', 'hand', 'caster', caster()?.id ?? ''],
        ]}
      />
      <Links
        title="The app"
        links={[
          ['book', 'Guide', 'Both kinds of magic, in brief', 'guide'],
          ['shield', 'Backup and restore', 'Keep a copy off this phone', 'backup'],
          ['arrive', 'Install', 'Put it on the home screen', 'install'],
          ['info', 'About', 'Version, credits and notices', 'about'],
        ]}
      />
      <Chips label="Theme" chips={chipsOf(THEMES)} value={theme.get() ?? 'system'} onChange={theme.set} />
      <OfflineSign />
    </Page>
  );
}
