import { For, type JSX } from 'solid-js';
import { ownLexicon } from '../../../play/model/campaign';
import { SHIPPED_LEXICONS } from '../../../rules/symbols/lexicon';
import { byName, count, findNamed } from '../../../rules/words';
import { campaign, currentCaster } from '../../../storage/store';
import { act } from '../../../ui/actions/act';
import { RowLink } from '../../../ui/kit/blocks';
import { Button } from '../../../ui/kit/controls';
import { Page } from '../../../ui/shell/page';
import { go } from '../../../ui/shell/router';
import { Term } from '../../../ui/shell/term';
import { Glyphs } from '../../../ui/spells/glyph';

export default function Lexicons(): JSX.Element {
  return (
    <Page
      title="Lexicons"
      footer={
        <div class="buttons">
          <Button kind="primary" icon="plus" onClick={() => go('edit-lexicon')}>
            New lexicon
          </Button>
        </div>
      }
    >
      <p class="hint terms">
        A <Term of="lexicon" /> is a script of its own, in which each <Term of="symbol" /> is a word.
      </p>
      <div class="rows">
        <For
          each={Object.values(campaign().lexicons).sort(byName)}
          fallback={<p class="empty">No lexicons. Make one to write spells in.</p>}
        >
          {(lexicon) => {
            const drawing = findNamed(currentCaster()?.sheet.lexicons ?? [], lexicon)?.drawing;
            const detail = [
              count(lexicon.symbols.length, 'symbol'),
              lexicon.partial && 'partial',
              drawing && `Symbol Drawing ${drawing}`,
            ];
            return (
              <RowLink
                to={['lexicon', lexicon.id]}
                title={lexicon.name}
                detail={detail.filter(Boolean).join(' · ')}
                mark={<Glyphs symbols={lexicon.symbols.slice(0, 3)} />}
              />
            );
          }}
        </For>
      </div>
      <For each={SHIPPED_LEXICONS.filter((lexicon) => !ownLexicon(campaign(), lexicon))}>
        {(lexicon) => (
          <Button icon="undo" onClick={() => act({ type: 'saveLexicon', lexicon })}>
            Bring back {lexicon.name}
          </Button>
        )}
      </For>
    </Page>
  );
}
