import laurels from 'game-icon:laurels';
import type { JSX } from 'preact';
import type { Screening } from '../screening';
import { TileButton } from './tile-button';

export function ResultButton({ screening }: { screening: Screening }): JSX.Element {
  return (
    <TileButton
      name="Result"
      hotkey=""
      icon={laurels}
      help="See how it ended."
      primary
      onClick={() => Object.assign(screening.sheet, { value: 'result' })}
    />
  );
}
