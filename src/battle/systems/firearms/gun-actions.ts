import { boxSteps } from '../../../grid/square';
import { terrainOf } from '../../../grid/terrain-grid';
import type { GunType } from '../../../rules/firearms/guns';
import { dosesOf, gunRepairCheck, knowsGuns, POWDER_HORN_DOSES } from '../../../rules/firearms/handling';
import { soldierRow } from '../../../rules/kinds';
import { JURY_RIG_ROUNDS } from '../../../rules/siege-work';
import { workLeft } from '../../actions/action';
import { type ActionCost, spendAction, whyCannotAfford } from '../../actions/action-cost';
import { withCheckModifiers } from '../../combat/conditions';
import { provoke } from '../../combat/reactions';
import { type Refusal, refuse } from '../../core/command';
import type { CommandContext, Execute } from '../../core/command-context';
import { partOf } from '../../core/event-subjects';
import { piecesNear } from '../../core/nearby';
import { boxOf, isClimbing, subjectOfPiece } from '../../core/pieces';
import type { Battlefield, Soldier } from '../../core/state';
import { isCarried } from '../../transport/carried';
import { emitGunEvent, type Gunman, gunOf, isGunman, loseGun, updateGun } from './gun';

interface GunActionRow {
  /** Null for a free action. Any other provokes. */
  cost: ActionCost | null;
  whyNot: (field: Battlefield, man: Gunman) => string | false;
  perform: (context: CommandContext, man: Gunman) => void;
}

function findKegBearer(field: Battlefield, man: Gunman): Gunman | undefined {
  const isBeside = (other: Gunman): boolean =>
    other.id !== man.id && boxSteps(boxOf(man), boxOf(other)) <= 1 && Math.abs(other.z - man.z) <= 1;
  return piecesNear(field, boxOf(man), 1)
    .filter(isGunman)
    .find((other) => other.side === man.side && other.gun.keg > 0 && isBeside(other));
}

function mendGun(context: CommandContext, man: Gunman): void {
  emitGunEvent(context, updateGun(context, man, { broken: false }), 'mended');
}

const NOT_BROKEN = 'His gun is not damaged.';

/** What a soldier can do with a gun, besides loading and firing it. These have no target, and he can do them prone. */
const GUN_ACTION_ROWS = {
  clear: {
    cost: 'standard',
    whyNot: ({ guns }, man) => {
      if (!man.gun.broken) return NOT_BROKEN;
      if (gunOf(man).siege) return 'A siege gun cannot be cleared. He must repair it.';
      return (
        !knowsGuns(soldierRow(man), guns) && 'Only a man who is trained with guns can clear one. He must repair it.'
      );
    },
    perform: mendGun,
  },
  repair: {
    cost: 'full-round',
    whyNot: (_, { gun }) => !gun.broken && NOT_BROKEN,
    perform: (context, man) => {
      const [self, at] = [{ kind: 'piece', id: man.id } as const, subjectOfPiece(man).at];
      const left = gunOf(man).siege ? (workLeft(man, 'repair', self) ?? JURY_RIG_ROUNDS) - 1 : 0;
      context.updatePiece(man, { progress: left > 0 ? { action: 'repair', target: self, left } : null });
      if (left > 0)
        context.emit({
          type: 'progress',
          who: partOf(subjectOfPiece(man), soldierRow(man).weapon.gun as GunType),
          action: 'repair',
          at,
          left,
        });
      else if (
        context.passesCheck(subjectOfPiece(man), 'repair-gun', withCheckModifiers(man, gunRepairCheck(soldierRow(man))))
      )
        mendGun(context, man);
    },
  },
  'change-shot': {
    cost: null,
    whyNot: (_, man) =>
      gunOf(man).culverin ? 'A culverin fires only grapeshot.' : !gunOf(man).cone && 'His gun fires only bullets.',
    perform: (context, man) => {
      const { pellets, charges, shot, powder } = man.gun;
      const drawn = {
        charges: 0,
        shot: shot + charges,
        powder: powder + charges * dosesOf(soldierRow(man), gunOf(man)),
      };
      emitGunEvent(
        context,
        updateGun(context, man, { ...drawn, rammed: 0, pellets: !pellets }),
        pellets ? 'bullets' : 'pellets',
      );
    },
  },
  'lie-down': {
    cost: null,
    whyNot: ({ board }, man) =>
      man.prone
        ? 'He is lying down already.'
        : (isCarried(man) || !!man.mount || isClimbing(terrainOf(board), man)) && 'He has no ground to lie on.',
    perform: (context, man) => emitGunEvent(context, context.updatePiece(man, { prone: true, stride: 0 }), 'lay'),
  },
  'fill-horn': {
    cost: 'move',
    whyNot: (field, man) => {
      if (dosesOf(soldierRow(man), gunOf(man)) === 0) return 'He has no use for loose powder.';
      return man.gun.powder >= POWDER_HORN_DOSES
        ? 'His horn is full.'
        : !findKegBearer(field, man) && 'No friend beside him has a keg.';
    },
    perform: (context, man) => {
      const bearer = findKegBearer(context.state, man) as Gunman;
      const doses = Math.min(bearer.gun.keg, POWDER_HORN_DOSES - man.gun.powder);
      updateGun(context, bearer, { keg: bearer.gun.keg - doses });
      emitGunEvent(context, updateGun(context, man, { powder: man.gun.powder + doses }), 'filled');
    },
  },
  'drop-gun': {
    cost: null,
    whyNot: () => false,
    perform: (context, man) => emitGunEvent(context, loseGun(context, man), 'dropped'),
  },
} satisfies Record<string, GunActionRow>;

export type GunAction = keyof typeof GUN_ACTION_ROWS;
export const GUN_ACTIONS = Object.keys(GUN_ACTION_ROWS) as GunAction[];

export function planGunAction(field: Battlefield, man: Soldier, gunAction: GunAction): Execute | Refusal {
  if (!isGunman(man)) return refuse('He has no gun.');
  if (!Object.hasOwn(GUN_ACTION_ROWS, gunAction)) return refuse('There is no such action.');
  const { cost, whyNot, perform }: GunActionRow = GUN_ACTION_ROWS[gunAction];
  const why = whyNot(field, man) || (man.readied && 'He is on guard.');
  if (why) return refuse(why);
  return (
    (cost && whyCannotAfford(man, cost)) ??
    ((context) => {
      const doer = cost ? provoke(context, spendAction(context, man, cost)) : man;
      if (doer && isGunman(doer) && !whyNot(context.state, doer)) perform(context, doer);
    })
  );
}

/** Whether his gun is broken in a way that he can clear, given the time. */
export function canClearGun(field: Battlefield, man: Gunman): boolean {
  return !GUN_ACTION_ROWS.clear.whyNot(field, man);
}
