import { type JSX, Show } from 'solid-js';
import type { Writing } from '../../../play/model/books';
import { count, dollars } from '../../../rules/words';
import { campaign } from '../../../storage/store';
import { actThen } from '../../../ui/actions/act';
import { Facts } from '../../../ui/kit/blocks';
import { Button } from '../../../ui/kit/controls';
import type { ScreenProps } from '../../../ui/shell/addresses';
import { Missing } from '../../../ui/shell/missing';
import { Page } from '../../../ui/shell/page';
import { back, replace } from '../../../ui/shell/router';
import { Progress } from '../progress';
import { FinalOdds } from './final-odds';

function AtWork(props: { writing: Writing }): JSX.Element {
  const left = (): number => props.writing.days - props.writing.daysDone;

  return (
    <Page title={`${props.writing.copy ? 'Copying' : 'Writing'} ${props.writing.libram.spell.name}`}>
      <Progress label="Days written" done={props.writing.daysDone} whole={props.writing.days} />
      <FinalOdds commission={props.writing} />
      <Show
        when={left() > 0}
        fallback={
          <Button kind="primary" icon="dice" onClick={() => replace('finish', props.writing.id)}>
            Make the final roll
          </Button>
        }
      >
        <Button kind="primary" icon="time" onClick={() => replace('downtime', String(left()))}>
          Take {count(left(), 'day')} of downtime
        </Button>
      </Show>
      <Facts
        facts={{
          Scribe: props.writing.scribe?.name,
          'Wages so far': props.writing.scribe && dollars(props.writing.wagesPaid),
          'Days lost': props.writing.daysLost,
        }}
      />
      <Button kind="quiet" onClick={() => actThen({ type: 'abandonWriting', id: props.writing.id }, back)}>
        Abandon the book
      </Button>
    </Page>
  );
}

export default function WritingPage(props: ScreenProps): JSX.Element {
  return (
    <Show when={campaign().writings[props.args[0] ?? '']} fallback={<Missing what="work" />}>
      {(writing) => <AtWork writing={writing()} />}
    </Show>
  );
}
