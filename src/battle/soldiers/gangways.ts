import { reliefOf } from '../../grid/relief';
import { shifted } from '../../grid/square';
import type { Gangway } from '../../grid/works';
import { armsReach } from '../../rules/arms';
import { deckOf } from '../../rules/carrying';
import { soldierRow } from '../../rules/kinds';
import { shoots } from '../../rules/weapons';
import type { Mark } from '../mark';
import { carrierOf, ridersOf, type Vantage, vantageOf } from '../pieces';
import type { Engine, Field, Soldier } from '../state';
import { inReach } from './reach';

/** The ramps and corvuses that are down from a carrier. */
export function gangwaysOf(field: Field, carrier: Engine): Gangway[] {
  const owners = [carrier, ...ridersOf(field, carrier)].map(({ id }) => id);
  return field.board.works.filter((work): work is Gangway => work.kind === 'gangway' && owners.includes(work.piece));
}

/** The last square of each gangway that a rider can go out along. */
function endsFor(field: Field, soldier: Soldier): Vantage[] {
  const carrier = carrierOf(field, soldier);
  return (carrier ? gangwaysOf(field, carrier) : []).flatMap(({ lanes, toward }) =>
    lanes.map(({ head }) => ({ ...shifted(head, toward, -1), z: head.z, span: 1 })),
  );
}

/** Where a blow is struck from, and where it lands. A rider with a blade fights, and is fought, at the end of his gangway. */
export function meeting(field: Field, soldier: Soldier, mark: Mark): { from: Vantage; box: Vantage } {
  const row = soldierRow(soldier);
  const usual = { from: vantageOf(soldier), box: mark.box };
  const foe = mark.victim?.kind === 'soldier' ? mark.victim.soldier : null;
  if (!foe || !(soldier.aboard || foe.aboard) || shoots(row.weapon)) return usual;
  const meetings = [
    usual,
    ...endsFor(field, soldier).map((from) => ({ ...usual, from })),
    ...(shoots(soldierRow(foe).weapon) ? [] : endsFor(field, foe)).map((box) => ({ ...usual, box })),
  ];
  return (
    meetings.find(({ from, box }) =>
      inReach(reliefOf(field.board), armsReach(row, row.sidearm ?? row.weapon), from, box),
    ) ?? usual
  );
}

/** The highest level that a tower's ramp or a corvus can come down on. */
export function gangwayReach({ type, z, aboard }: Engine): number {
  return z + (type === 'corvus' ? Number(!aboard || deckOf(aboard.type) === 0) : deckOf(type));
}
