import { type JSX, Show } from 'solid-js';
import { campaignDraft } from '../storage/drafts';
import { savedGame } from '../storage/store';
import { RowLink } from './blocks';
import { IconButton } from './controls';
import { Icon } from './icon';
import { addressOf } from './router';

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
