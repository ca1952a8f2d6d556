import { type JSX, Show } from 'solid-js';
import { campaignDraft } from '../../storage/drafts';
import { campaign, currentCaster, savedGame } from '../../storage/store';
import { RowLink } from '../kit/blocks';
import { IconButton } from '../kit/controls';
import { Icon } from '../kit/icon';
import { addressOf } from './router';

export const WaitingCode = (): JSX.Element => (
  <Show when={savedGame() && (Object.keys(campaign().waiting).length || campaignDraft('scanned').get())}>
    <div class="rows">
      <RowLink
        to={['receive']}
        title="A code is waiting"
        detail={currentCaster() ? 'See it, and take it in.' : 'It is kept until you have a caster.'}
        mark={<Icon name="code" />}
      />
    </div>
  </Show>
);

export const ResumeOffer = (): JSX.Element => (
  <Show when={savedGame() && campaignDraft('resume').get()}>
    {(offer) => (
      <div class="resume card spread">
        <RowLink
          to={addressOf(offer().path)}
          title="Pick up where you left off"
          detail={offer().title}
          mark={<Icon name="quill" />}
        />
        <IconButton icon="close" label="Forget it" onClick={() => campaignDraft('resume').set(undefined)} />
      </div>
    )}
  </Show>
);
