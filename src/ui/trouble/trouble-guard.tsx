import type { ComponentChildren, JSX } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import type { Chronicle } from '../../play/record/chronicle';
import { restage } from '../../scene/restaging';
import { Dialog } from '../dialog';
import { exportBattle } from '../saves/storage';
import { trouble } from './trouble';

interface Props {
  /** The battle that is open, if any. */
  chronicle?: Chronicle;
  children: ComponentChildren;
}

/** Takes its children down if they fail to draw, until it is given a new key. */
export function Boundary({ children }: Pick<Props, 'children'>): JSX.Element {
  const [failed] = useErrorBoundary((error) => reportError(error));
  return <>{!failed && children}</>;
}

/** Tells of an unexpected error, and offers the battle as a file. */
export function TroubleDialog({ chronicle }: Pick<Props, 'chronicle'>): JSX.Element | null {
  if (trouble.value === null) return null;
  const goOn = (): void => {
    trouble.value = null;
    restage();
  };
  return (
    <Dialog title="Something went wrong" onClose={goOn}>
      <p>
        That is a fault in Mangonel, and not in anything that you did.{' '}
        {chronicle ? 'The battle is as it was after the last command.' : 'Your saves and levels are as they were.'}
      </p>
      <p class="fault wrapping">{trouble.value.slice(0, 300)}</p>
      <footer>
        {chronicle && (
          <button type="button" onClick={() => exportBattle(chronicle)}>
            Export the battle
          </button>
        )}
        <button type="button" onClick={() => location.reload()}>
          Reload the page
        </button>
        <button type="button" class="primary" autofocus onClick={goOn}>
          Go on
        </button>
      </footer>
    </Dialog>
  );
}
