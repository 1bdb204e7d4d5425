import type { JSX } from 'preact';
import { rangedRowOf } from '../../../battle/engines/crew';
import { rowOf } from '../../../battle/pieces';
import { Dialog } from '../../dialog';
import type { Table } from '../table';

interface Props {
  table: Table;
  onGiveOrders: () => void;
  onClose: () => void;
}

/** Asks before a turn ends with crews that have no orders. */
export function IdleCrews({ table, onGiveOrders, onClose }: Props): JSX.Element {
  const idle = table.idle.value;
  const shooters = idle.filter(rangedRowOf);
  const names = idle.map((engine) => rowOf(engine).name);
  const listed = [...new Set(names)].map((name) => {
    const count = names.filter((other) => other === name).length;
    return count > 1 ? `${name} ×${count}` : name;
  });
  return (
    <Dialog title="Crews stand idle" kind="idle" onClose={onClose}>
      <p>Waiting for orders: your {listed.join(', ')}. Under a standing order, they will not ask again.</p>
      <footer>
        <button type="button" onClick={() => table.goOnAnyway()}>
          Go on anyway
        </button>
        <button type="button" onClick={() => table.goOnWith({ order: { kind: 'hold' }, pieces: idle })}>
          Hold, and go on
        </button>
        {shooters.length > 0 && (
          <button type="button" onClick={() => table.goOnWith({ order: { kind: 'at-will' }, pieces: shooters })}>
            Shoot at will
          </button>
        )}
        <button type="button" class="primary" autofocus onClick={onGiveOrders}>
          Give orders
        </button>
      </footer>
    </Dialog>
  );
}
