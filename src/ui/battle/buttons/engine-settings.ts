import blast from 'game-icon:bullets';
import ball from 'game-icon:cannon-ball';
import flat from 'game-icon:cannon-shot';
import chain from 'game-icon:crossed-chains';
import fire from 'game-icon:fire-bottle';
import cone from 'game-icon:fire-breath';
import line from 'game-icon:fire-ray';
import flaming from 'game-icon:flaming-arrow';
import ice from 'game-icon:frozen-orb';
import lobbed from 'game-icon:mortar';
import plague from 'game-icon:plague-doctor-profile';
import leader from 'game-icon:rank-3';
import smoke from 'game-icon:smoke-bomb';
import plain from 'game-icon:stone-sphere';
import fuse from 'game-icon:time-bomb';
import bomb from 'game-icon:unlit-bomb';
import { type Engine, type Laying, munitionsInStock, rangedRowOf, stockOf, type View } from '../../../battle';
import { pieceIcon } from '../../../render';
import {
  distinctKinds,
  engineRow,
  isSameKind,
  kindOf,
  kindRow,
  LAID_FLAT_PENALTY,
  MAX_FUSE,
  MUNITIONS,
  type Munition,
  munitionName,
  typeOf,
} from '../../../rules';
import { describeRole } from '../../../text';
import { distanceText } from '../../../util/distance';
import { capitalised, counted, signed } from '../../../util/words';
import { type ActionButton, type ButtonList, sendsCommands, withNumberKeys } from './action-button';

export const MUNITION_ICONS: Record<Munition, string> = {
  plain,
  'alchemists-fire': fire,
  'blast-shot': blast,
  bomb,
  'chain-shot': chain,
  'liquid-ice': ice,
  'plague-bundle': plague,
  'smoke-shot': smoke,
  'flaming-bolt': flaming,
  'ballista-shot': ball,
};

function munitionButton(view: View, engine: Engine): ActionButton | false {
  const row = rangedRowOf(engine);
  const munitions = munitionsInStock(engine);
  if (!row || munitions.every((munition) => munition === 'plain')) return false;
  const choices = munitions.map((munition) => {
    const stock = stockOf(engine, munition);
    return {
      id: munition,
      name: `${capitalised(munitionName(row, munition))}${Number.isFinite(stock) ? ` ×${stock}` : ''}`,
      icon: MUNITION_ICONS[munition],
      help: munition === 'plain' ? 'Its ordinary shot.' : MUNITIONS[munition].role,
      chosen: munition === engine.munition,
      ...sendsCommands(view, [{ type: 'load', piece: engine.id, munition }]),
    };
  });
  const help = 'Choose what to load. Changing shot starts the loading again, and the crew keep to it while it lasts.';
  return {
    id: 'munition',
    name: 'Ammo',
    key: 'S',
    icon: MUNITION_ICONS[engine.munition],
    help,
    choices: withNumberKeys(choices),
  };
}

function layingButtons(view: View, engine: Engine): ButtonList {
  const { laysFlat, plantable } = engineRow(engine);
  const { laying } = engine;
  const setsLaying = (changes: Partial<Laying>): Pick<ActionButton, 'intent' | 'refusal'> =>
    sendsCommands(view, [{ type: 'lay', piece: engine.id, laying: changes }]);
  const spray = rangedRowOf(engine)?.spray;
  const fuses = Array.from({ length: MAX_FUSE + 1 }, (_, rounds) => ({
    id: `fuse-${rounds}`,
    name: rounds === 0 ? 'On impact' : counted(rounds, 'round'),
    icon: rounds === 0 ? bomb : fuse,
    help:
      rounds === 0
        ? 'It bursts where it lands.'
        : 'It lies where it is put until then. The enemy can run, or put the fuse out.',
    chosen: rounds === laying.fuse,
    ...setsLaying({ fuse: rounds }),
  }));
  return [
    !!laysFlat && {
      id: 'laying',
      name: laying.direct ? 'Lob high' : 'Fire flat',
      key: 'T',
      icon: laying.direct ? lobbed : flat,
      help: laying.direct
        ? 'Lob its shot again, over walls and hills. It has to be aimed anew.'
        : 'Fire straight at what it sees, however close. It hits less often, has half the range, and has to be aimed anew.',
      rule: `Laid flat, it has ${signed(LAID_FLAT_PENALTY)} to hit, half the range increment and no minimum range.`,
      ...setsLaying({ direct: !laying.direct }),
    },
    !!spray && {
      id: 'spray',
      name: laying.cone ? 'To line' : 'To cone',
      key: 'T',
      icon: laying.cone ? line : cone,
      help: `Its fire fills a line ${distanceText(spray.line)} long or a cone of ${distanceText(spray.cone)}. It is now a ${laying.cone ? 'cone' : 'line'}.`,
      ...setsLaying({ cone: !laying.cone }),
    },
    (plantable || engine.munition === 'bomb') && {
      id: 'fuse',
      name: laying.fuse > 0 ? `Fuse ${laying.fuse}` : 'Fuse',
      key: 'U',
      icon: fuse,
      help: 'Choose when the bomb goes off.',
      choices: withNumberKeys(fuses.slice(plantable ? 1 : 0)),
    },
  ];
}

/** Offers one choice for each kind of man in the crew, which picks the healthiest of that kind. */
function leaderButton(view: View, engine: Engine): ActionButton | false {
  const { crew } = engine;
  const types = distinctKinds(crew.map((man) => kindOf(man)));
  if (types.length < 2) return false;
  const choices = types.slice(0, 9).map((type) => {
    const { name, baseAttack, dexterity, strength, engineering, proficiency } = kindRow(type);
    const skills = `Base attack ${signed(baseAttack)}, Dexterity ${signed(dexterity)}, Strength ${signed(strength)}, engineering ${engineering === null ? 'none' : signed(engineering)}${proficiency ? '' : ', not proficient'}.`;
    const index = crew.findIndex((man) => isSameKind(kindOf(man), type));
    return {
      id: `leader-${index}`,
      name: capitalised(name),
      icon: pieceIcon(typeOf(type)),
      help: describeRole(kindRow(type)),
      rule: skills,
      chosen: index === 0,
      ...sendsCommands(view, [{ type: 'lead', piece: engine.id, place: index }]),
    };
  });
  const help = 'Choose who leads the crew. His skill aims it, and he is the last to be hit.';
  return { id: 'leader', name: 'Leader', key: 'C', icon: leader, help, choices: withNumberKeys(choices) };
}

export function engineSettingButtons(view: View, engine: Engine): ButtonList {
  return [munitionButton(view, engine), ...layingButtons(view, engine), leaderButton(view, engine)];
}
