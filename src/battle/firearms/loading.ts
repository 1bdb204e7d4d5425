import { best } from '../../grid/pick';
import { reliefOf } from '../../grid/relief';
import { LOAD_TIMES, type Loading } from '../../rules/firearms';
import { dosesOf, hasFreeHand, loadingsFor } from '../../rules/firearms-handling';
import { soldierRow } from '../../rules/kinds';
import { isRefusal, type Refusal, refuse } from '../command';
import { isClimbing, partyOf } from '../pieces';
import type { Deed, Resolution } from '../resolution';
import { type ActionCost, affordLoading, spendOnLoading } from '../soldiers/actions';
import { provoke } from '../soldiers/reactions';
import type { Field } from '../state';
import { changeGun, type Gunman, gunOf, isGunman, shotsLeft } from './gun';

/** The next action of a loading: what it costs, how many charges it is for, and the full rounds that will be left after it. */
export interface LoadingStep extends Loading {
  cost: ActionCost | null;
  charges: number;
  left: number;
}

const FULL_ROUND = LOAD_TIMES.indexOf('full-round');

function loadingStep(field: Field, man: Gunman, loading: Loading): LoadingStep | Refusal {
  const { barrels, time } = loading;
  const { capacity } = gunOf(man);
  // A laser's disc holds more than its chambers, and goes only into an empty gun.
  const room = (barrels > capacity && man.gun.charges === 0 ? barrels : capacity) - man.gun.charges;
  if (room <= 0) return refuse('His gun is fully loaded.');
  if (barrels > capacity && man.gun.charges > 0) return refuse('A disc goes only into an empty gun.');
  if (shotsLeft(man) === 0) return refuse(`He is out of ${man.gun.shot === 0 ? 'shot' : 'powder'}.`);
  if (!hasFreeHand(soldierRow(man))) return refuse('His shield leaves him no hand free to load.');
  if (isClimbing(reliefOf(field.board), man)) return refuse('He cannot load on a ladder.');
  const rounds = LOAD_TIMES.indexOf(time) - FULL_ROUND + 1;
  const cost = time === 'free' ? null : time === 'move' || time === 'standard' ? time : 'full-round';
  const left = Math.max(0, rounds - man.gun.rammed - 1);
  return (
    (cost && affordLoading(man, cost)) ?? { ...loading, cost, charges: Math.min(barrels, room, shotsLeft(man)), left }
  );
}

export function loadingsOf(man: Gunman): Loading[] {
  return loadingsFor(soldierRow(man), gunOf(man));
}

/** The loading that is asked for, or else the one that gives most charges this turn, the quickest of any that tie. */
export function chosenLoading(field: Field, man: Gunman, barrels?: number): LoadingStep | Refusal {
  const steps = loadingsOf(man)
    .filter((loading) => (barrels ?? loading.barrels) === loading.barrels)
    .map((loading) => loadingStep(field, man, loading));
  const open = steps.filter((step): step is LoadingStep => !isRefusal(step));
  const merit = ({ charges, left, time }: LoadingStep): number =>
    time === 'free' ? 99 + charges : charges - left * 10 - LOAD_TIMES.indexOf(time) / 10;
  return best(open, merit) ?? steps[0] ?? refuse('His gun is not loaded that way.');
}

/** Loading provokes. Returns him as he is afterwards, if he lives. */
export function load(resolution: Resolution, man: Gunman, { cost, charges, left }: LoadingStep): Gunman | undefined {
  const loader = provoke(resolution, cost ? spendOnLoading(resolution, man, cost) : man);
  if (!loader || !isGunman(loader)) return undefined;
  const { gun } = loader;
  resolution.tell({ type: 'loaded', who: partyOf(loader), left });
  if (left > 0) return changeGun(resolution, loader, { rammed: gun.rammed + 1 });
  const doses = charges * dosesOf(soldierRow(loader), gunOf(loader));
  const fromKeg = Math.min(gun.keg, doses);
  return changeGun(resolution, loader, {
    charges: gun.charges + charges,
    rammed: 0,
    shot: gun.shot - charges,
    keg: gun.keg - fromKeg,
    powder: gun.powder - doses + fromKeg,
  });
}

export function planLoading(field: Field, man: Gunman, barrels?: number): Deed | Refusal {
  const step = chosenLoading(field, man, barrels);
  return isRefusal(step) ? step : (resolution) => void load(resolution, man, step);
}
