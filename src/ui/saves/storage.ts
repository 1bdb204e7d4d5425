import type { Chronicle } from '../../play/record/chronicle';
import { fileNameFor, writeSave } from '../../play/saves/save-file';
import { Vault } from '../../play/saves/vault';

export const vault = new Vault();

const DOWNLOAD_MS = 60_000;

export function defaultName({ origin, position: { state } }: Chronicle): string {
  return `${origin.title}, ${state.result ? 'the end' : state.muster ? 'the muster' : `round ${state.round}`}`;
}

export function exportBattle(chronicle: Chronicle, name: string = defaultName(chronicle)): void {
  const href = URL.createObjectURL(new Blob([writeSave(chronicle)], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: fileNameFor(name) }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}
