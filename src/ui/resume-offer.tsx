import { type JSX, Show } from 'solid-js';
import { RowLink } from './blocks';
import { IconButton } from './controls';
import { Icon } from './icon';
import { resume } from './resume';

export const ResumeOffer = (): JSX.Element => (
  <Show when={resume.get()}>
    {(offer) => (
      <div class="resume card spread">
        <RowLink
          to={offer().path}
          title="Pick up where you left off"
          detail={offer().title}
          mark={<Icon name="quill" />}
        />
        <IconButton icon="close" label="Forget it" onClick={() => resume.set(undefined)} />
      </div>
    )}
  </Show>
);
