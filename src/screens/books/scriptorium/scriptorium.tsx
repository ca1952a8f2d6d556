import { For, type JSX } from 'solid-js';
import { writingsOf } from '../../../play/model/campaign';
import { count, grouped } from '../../../rules/words';
import { caster, scene } from '../../../storage/store';
import { RowLink } from '../../../ui/kit/blocks';
import { Button } from '../../../ui/kit/controls';
import { Icon } from '../../../ui/kit/icon';
import { Page } from '../../../ui/shell/page';
import { go } from '../../../ui/shell/router';

export default function Scriptorium(): JSX.Element {
  return (
    <Page
      title="Scriptorium"
      footer={
        <div class="buttons">
          <Button kind="primary" icon="quill" onClick={() => go('write')}>
            Write or commission one
          </Button>
        </div>
      }
    >
      <div class="rows">
        <For
          each={writingsOf(scene())}
          fallback={<p class="empty">Nothing is being written. Start a new book below, or copy one from the shelf.</p>}
        >
          {({ id, libram, scribe, daysDone, days }) => (
            <RowLink
              to={['writing', id]}
              title={libram.spell.name}
              mark={<Icon name="quill" />}
              detail={`${scribe?.name ?? caster().sheet.name} · ${grouped(daysDone)} of ${count(days, 'day')}`}
            />
          )}
        </For>
      </div>
    </Page>
  );
}
