import coins from 'game-icon:two-coins';
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { isEngineKind } from '../../rules/kinds';
import { goldPieces } from '../../rules/words';
import { Fold, unfold } from '../fold';
import { Icon } from '../icon';
import { put } from '../put';
import type { Desk } from './desk';
import { isWork, listingOf, nameOfWare, shelvesFor, type Ware } from './wares';

function Item({ desk, ware }: { desk: Desk; ware: Ware }): JSX.Element {
  const { name, icon, gold, hours } = listingOf(ware, desk.building.value, desk.view.value.guns);
  const purse = desk.purse.value;
  const browse = (now: Ware | null) => (): void => {
    desk.browsed.value = now;
  };
  const take = (): void => {
    desk.take(ware);
    unfold(null);
  };
  return (
    <li>
      <button
        type="button"
        class={gold > purse.gold || hours > purse.hours ? 'line dear' : 'line'}
        aria-pressed={!!desk.held.value && nameOfWare(desk.held.value) === nameOfWare(ware)}
        onClick={take}
        onPointerEnter={browse(ware)}
        onPointerLeave={browse(null)}
        onFocus={browse(ware)}
        onBlur={browse(null)}
      >
        <Icon path={icon} />
        <span>{name}</span>
        {hours > 0 && <small>{hours} h</small>}
        {ware === 'treat' && <small>from</small>}
        <b>{goldPieces(gold)}</b>
      </button>
    </li>
  );
}

export function Shop({ desk }: { desk: Desk }): JSX.Element {
  const open = useSignal(0);
  const shelves = shelvesFor(desk.view.value);
  const { wares } = shelves[open.value];
  return (
    <>
      <Fold name="Shop" icon={coins} open />
      <nav class="panel shop" aria-label="Shop">
        <div class="shelves">
          {shelves.map(({ name, icon }, place) => (
            <button
              key={name}
              type="button"
              class="tile"
              aria-pressed={place === open.value}
              onClick={() => put(open, place)}
            >
              <Icon path={icon} />
              {name}
            </button>
          ))}
        </div>
        <ul key={open.value}>
          {wares.map((ware) => (
            <Item key={nameOfWare(ware)} desk={desk} ware={ware} />
          ))}
        </ul>
        {wares.some((ware) => !isWork(ware) && isEngineKind(ware)) && (
          <footer>
            <label>
              <input
                type="checkbox"
                checked={desk.building.value}
                onChange={({ currentTarget }) => put(desk.building, currentTarget.checked)}
              />
              Build in camp: cheap, slow and chancy
            </label>
            <small>An engine’s price takes in its crew and any shot.</small>
          </footer>
        )}
      </nav>
    </>
  );
}
