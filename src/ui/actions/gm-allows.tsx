import { type JSX, Show } from 'solid-js';
import type { Objection } from '../../play/model/objections';
import { Notes } from '../kit/blocks';
import { Tick } from '../kit/controls';
import { objectionTexts } from './preview';

/** Warn, then allow: every rule in the way is named, and the GM can wave it through. */
export const GmAllows = (props: {
  objections: Objection[];
  value: boolean;
  onChange: (allows: boolean) => void;
}): JSX.Element => (
  <Show when={props.objections.length}>
    <Notes kind="ban" notes={objectionTexts(props.objections)} />
    <Tick label="GM allows it" checked={props.value} onChange={props.onChange} />
  </Show>
);
