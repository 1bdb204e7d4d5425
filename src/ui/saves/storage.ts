import type { Chronicle } from '../../play/record/chronicle';
import { writeSave } from '../../play/saves/save-file';
import { Vault } from '../../play/saves/vault';
import { download } from '../download';

export const vault = new Vault();

export function defaultName({ origin, position: { state } }: Chronicle): string {
  return `${origin.title}, ${state.result ? 'the end' : state.muster ? 'the muster' : `round ${state.round}`}`;
}

export function exportBattle(chronicle: Chronicle, name: string = defaultName(chronicle)): void {
  download(new Blob([writeSave(chronicle)], { type: 'application/json' }), `battle ${name}`, 'json');
}
