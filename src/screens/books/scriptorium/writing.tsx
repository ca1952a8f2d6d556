import { type JSX, Show } from 'solid-js';
import type { Writing } from '../../../play/model/books';
import { dollars } from '../../../rules/words';
import { campaign } from '../../../storage/store';
import { act, actThen } from '../../../ui/actions/act';
import { Facts } from '../../../ui/kit/blocks';
import { Button } from '../../../ui/kit/controls';
import type { ScreenProps } from '../../../ui/shell/addresses';
import { Missing } from '../../../ui/shell/missing';
import { Page } from '../../../ui/shell/page';
import { back, replace } from '../../../ui/shell/router';
import { Logging, Progress } from '../progress';
import { FinalOdds } from './final-odds';

function AtWork(props: { writing: Writing }): JSX.Element {
  const left = (): number => props.writing.days - props.writing.daysDone;
  const log = (days: number, interrupted = false): unknown =>
    act({ type: 'logDays', id: props.writing.id, days, interrupted });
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
        <small>Only a full day of 8 hours counts. An interruption loses that day alone.</small>

        <Logging unit="day" amounts={[1, 7, 30]} left={left()} onLog={log} />
        <Button onClick={() => log(1, true)}>Lose a day to an interruption</Button>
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
