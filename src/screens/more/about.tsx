import { type JSX, Show } from 'solid-js';
import { acceptUpdate } from '../../device/update';
import { FORMAT } from '../../play/history/game';
import { Facts, Section } from '../../ui/kit/blocks';
import { Button } from '../../ui/kit/controls';
import { Page } from '../../ui/shell/page';

export default function About(): JSX.Element {
  return (
    <Page title="About Inkcast">
      <p class="prose">
        Inkcast runs two kinds of written magic at the gaming table. It has no account, no server and no tracking:
        everything stays on this phone.
      </p>
      <Facts
        facts={{
          Version: import.meta.env.VERSION as string,
          'Data format': FORMAT,
          'Oldest browsers': 'iOS and Safari 16.4, Chrome 111, Firefox 121',
        }}
      />
      <Show when={acceptUpdate()}>{(accept) => <Button onClick={accept()}>Load the new version</Button>}</Show>
      <Section title="Where the rules come from">
        <div class="prose">
          <p>
            The “libram” rules are by Donald Quails, in <i>Roleplayer</i> #25.
          </p>
          <p>Symbol magic is from “Sorcery: Symbol Magic”, Enraged Eggplant blog, 2018.</p>
        </div>
      </Section>
      <Section title="Notices">
        <div class="prose">
          <p>
            GURPS is a trademark of Steve Jackson Games. Inkcast is unofficial, and is not endorsed by Steve Jackson
            Games or by either author. You need the rulebooks to play.
          </p>
          <p>Headings are set in Fraunces, © The Fraunces Project Authors, under the SIL Open Font License 1.1.</p>
        </div>
      </Section>
    </Page>
  );
}
