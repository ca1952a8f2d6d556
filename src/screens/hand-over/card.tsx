import { type JSX, Match, Show, Switch } from 'solid-js';
import { type Parcel, parcelName } from '../../play/parcel';
import { symbolNames } from '../../rules/symbols/skills';
import { describeSpell } from '../../rules/symbols/spell';
import { count } from '../../rules/words';
import { Glyph, Glyphs } from '../../ui/glyph';
import { ritualText } from '../../ui/spell-text';
import './card.css';
import { Qr } from './qr';

/** A parcel's face, on screen and on paper: its glyphs, its name, a line about it and, if given, its code. */
export const Card = (props: { parcel: Parcel; code?: string }): JSX.Element => (
  <article class="loot-card">
    <Switch>
      <Match when={props.parcel.kind === 'parchment' && props.parcel.parchment}>
        {(parchment) => (
          <>
            <Glyphs symbols={parchment().spell.symbols} />
            <h2>
              <bdi>{parcelName(props.parcel)}</bdi>
            </h2>
            <p>
              A parchment by <bdi>{parchment().maker.name}</bdi> · {parchment().spell.lexicon.name}:{' '}
              {symbolNames(parchment().spell)}
            </p>
            <p>{describeSpell(parchment().spell)}</p>
            <p class="flavour" dir="auto">
              {parchment().spell.notes}
            </p>
          </>
        )}
      </Match>
      <Match when={props.parcel.kind === 'libram' && props.parcel.libram}>
        {(libram) => (
          <>
            <span class="seal">
              <Glyph symbol={{ name: libram().spell.name, glyph: '' }} />
            </span>
            <h2>
              <bdi>{libram().spell.name}</bdi>
            </h2>
            <p>
              A libram{libram().language && ` in ${libram().language}`} · {ritualText(libram().spell)}
            </p>
          </>
        )}
      </Match>
      <Match when={true}>
        <h2>
          <bdi>{parcelName(props.parcel)}</bdi>
        </h2>
        <p>{aboutOf(props.parcel)}</p>
      </Match>
    </Switch>
    <Show when={props.code}>{(code) => <Qr code={code()} />}</Show>
  </article>
);

function aboutOf(parcel: Parcel): string {
  switch (parcel.kind) {
    case 'spell':
      return `A ${parcel.spell.kind} spell · ${parcel.spell.lexicon.name}: ${symbolNames(parcel.spell)}. ${describeSpell({ ...parcel.spell, level: 1 })}`;
    case 'lexicon':
      return `A lexicon of ${count(parcel.lexicon.symbols.length, 'symbol')}`;
    case 'caster':
      return `A caster with ${count(parcel.caster.ready.length + parcel.caster.carried.length, 'parchment')} and ${count(parcel.librams.length, 'libram')}`;
    default:
      return 'House rules, the GM’s limits and critical failure lines';
  }
}
