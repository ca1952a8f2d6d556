import { createDeferred, createMemo, type JSX } from 'solid-js';
import { campaign, scene } from '../../storage/store';
import { askedIn, openingState, type Use } from '../../ui/table/figures';

export interface FiguresProps {
  kind: Use;
  id: string;
}

/** Target, effect and cost, as the wizard will open on them. */
export default function Figures(props: FiguresProps): JSX.Element {
  // They follow a tap; they do not hold it up.
  const table = createDeferred(scene, { timeoutMs: 100 });
  const parts = createMemo(() => askedIn(openingState(table(), props.kind, props.id)));
  return (
    <span aria-busy={table().campaign !== campaign()}>
      <b>{parts().target}</b>
      <i>{parts().effect && `${parts().target && ' · '}${parts().effect}`}</i>
      {parts().cost && ` · ${parts().cost}`}
    </span>
  );
}
