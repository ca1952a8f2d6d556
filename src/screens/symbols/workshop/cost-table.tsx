import { For, type JSX } from 'solid-js';
import { empowermentNeeded, knownCost } from '../../../rules/symbols/points';
import { fullCost, type SymbolSpell } from '../../../rules/symbols/spell';

export const CostTable = (props: { spell: SymbolSpell }): JSX.Element => (
  <>
    <table class="cost-table card" aria-label="Cost by level">
      <thead>
        <tr>
          <th>Level</th>
          <th>Full cost</th>
          <th>As a known spell</th>
          <th>Empowerment</th>
        </tr>
      </thead>
      <tbody>
        <For each={[1, 2, 3, 4]}>
          {(level) => (
            <tr>
              <th scope="row">{level}</th>
              <td>{fullCost(props.spell, level)}</td>
              <td>{knownCost(fullCost(props.spell, level))}</td>
              <td>{empowermentNeeded(fullCost(props.spell, level))}</td>
            </tr>
          )}
        </For>
      </tbody>
    </table>
  </>
);
