import laurels from 'game-icon:laurels';
import type { JSX } from 'preact';
import { put } from '../../put';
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
      onClick={() => put(screening.sheet, 'result')}
    />
  );
}
