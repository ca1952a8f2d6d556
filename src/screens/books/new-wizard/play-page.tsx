import { createSignal, type JSX } from 'solid-js';
import type { NewWizard } from '../../../content/books/ready-wizards';
import { randomId } from '../../../device/random';
import { grimoireObjections } from '../../../rules/books/spell';
import { settings } from '../../../storage/store';
import { TextField } from '../../../ui/form/fields';
import { Form, Submit } from '../../../ui/form/form';
import { Notes } from '../../../ui/kit/blocks';
import { Page } from '../../../ui/shell/page';
import { home } from '../../../ui/shell/router';
import { actThen } from '../../../ui/actions/act';
import { objectionTexts } from '../../../ui/actions/preview';

interface Props {
  title: string;
  wizard: NewWizard;
  /** Stands beside "Play this one". */
  beside: JSX.Element;
  children: JSX.Element;
}

/** What both ways of making a wizard end in: a name, and the button. */
export function PlayPage(props: Props): JSX.Element {
  const [name, setName] = createSignal('');
  const begin = (): unknown => {
    const sheet = { ...props.wizard.sheet, name: name().trim() || props.wizard.sheet.name };
    return actThen({ type: 'addWizard', casterId: randomId(), wizard: { ...props.wizard, sheet } }, home);
  };
  return (
    <Form onSubmit={begin}>
      <Page
        title={props.title}
        footer={
          <div class="buttons">
            {props.beside}
            <Submit>Play this one</Submit>
          </div>
        }
      >
        <Notes kind="warning" notes={objectionTexts(grimoireObjections(settings()))} />
        {props.children}
        <TextField label="Name" placeholder={props.wizard.sheet.name} value={name()} onChange={setName} />
        <small>The spells are Inkcast’s own, so ask your GM. Everything can be changed later.</small>
      </Page>
    </Form>
  );
}
