import { type Box, COMPASS } from '../../grid/square';
import { writeLevel } from '../../level/write-level';
import { scramble, seedDice } from '../../rules/dice';
import { SIZES } from '../../rules/sizes';
import { Bearing } from './bearing';
import { drawUpBesiegers } from './besiegers';
import { raiseBuildings } from './buildings';
import { buildCastle } from './castles';
import { layCountry } from './country';
import { chooseFabric } from './fabric';
import { drawUpGarrison } from './garrison';
import { mapOf } from './legend';
import { Luck } from './luck';
import { CASTLE_KINDS, type CastleKind, rollScheme, SKIRMISH_SIZES, type SkirmishSize } from './scheme';
import { siegeTrain } from './siege-train';
import { storyOf } from './story';
import { termsFor } from './terms';

export { CASTLE_KINDS, type CastleKind, SKIRMISH_SIZES, type SkirmishSize };

export const LARGEST_SEED = 2 ** 32 - 1;
/** A seed that nobody chose is below this, so that it is short enough to read out. */
export const FRESH_SEEDS = 1_000_000;

export interface Commission {
  seed: number;
  size: SkirmishSize;
  /** The seed chooses one if it is not given. */
  kind?: CastleKind;
}

/** The kind of castle that a seed gives when none is asked for. */
export function kindFor(seed: number): CastleKind {
  return CASTLE_KINDS[scramble(scramble(seed)) % CASTLE_KINDS.length];
}

/** The text of a level file. Only exact arithmetic goes into it, so a seed gives the same text on any machine. */
export function generateLevel({ seed, size, kind = kindFor(seed) }: Commission): string {
  const variety = SKIRMISH_SIZES.indexOf(size) * CASTLE_KINDS.length + CASTLE_KINDS.indexOf(kind);
  const luck = new Luck(seedDice(scramble(seed) + variety));
  const scheme = rollScheme(luck, size, kind);
  const train = siegeTrain(luck, scheme);
  const fabric = chooseFabric(luck, scheme, train);
  const castle = buildCastle(luck, scheme, fabric);
  const houses = raiseBuildings(castle, luck, scheme);
  const [chief] = houses;
  const { camp, hamlet } = layCountry(castle, luck, scheme);
  const besiegers = drawUpBesiegers(castle, luck, scheme, train, camp);
  const { garrison, rounds } = termsFor({
    ...scheme,
    fabric,
    curtains: castle.curtains,
    chief,
    camp,
    train,
    besiegers,
  });
  const defenders = drawUpGarrison(castle, luck, scheme, chief, garrison);

  const bearing = new Bearing(castle.plot, luck.choose(COMPASS), luck.chance(50));
  const placed = ({ x, y, span, id, type, ...rest }: Box & { id?: string; type?: string }): object => ({
    id,
    type,
    at: bearing.place({ x, y }, span),
    ...rest,
  });
  const { name, briefing } = storyOf(luck, scheme, castle, bearing.from, chief.id);
  const { aim, method, scale } = scheme;
  const hasOil = scale > 0 && (method === 'escalade' || method === 'ram');
  const gateIds = castle.curtains.length > 1 ? ['outer gate', 'inner gate'] : ['gate'];
  return writeLevel({
    format: 1,
    name,
    briefing: `${briefing} (Skirmish ${seed}: ${size}, ${kind}.)`,
    ...mapOf(bearing.rows()),
    gates: castle.curtains.map(({ gate: { x, y, ...gate } }, ring) => ({
      id: gateIds[ring],
      at: bearing.place({ x, y }, 1, SIZES[gate.size].squares),
      ...gate,
    })),
    buildings: [...houses, ...hamlet].map(placed),
    posterns: castle.posterns.length > 0 ? castle.posterns.map((door) => ({ at: bearing.place(door) })) : undefined,
    attacker: { pieces: besiegers.map(placed) },
    defender: { oil: hasOil ? scale + 1 : undefined, pieces: defenders.map(placed) },
    objective: { type: aim, target: aim === 'capture' || aim === 'destroy' ? chief.id : undefined },
    rounds,
    wind: method === 'fire' && luck.chance(50) ? 'moderate' : undefined,
  });
}
