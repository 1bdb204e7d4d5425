import move from 'game-icon:cartwheel';
import hold from 'game-icon:checked-shield';
import aim from 'game-icon:crosshair';
import bombard from 'game-icon:cycle';
import abandon from 'game-icon:exit-door';
import burst from 'game-icon:hammer-break';
import load from 'game-icon:stone-pile';
import atWill from 'game-icon:striking-arrows';
import { refuse } from '../../../battle/command';
import { liftingFault, NO_CREW, rangedRowOf } from '../../../battle/engines/crew';
import { fixedFault, haulBudget } from '../../../battle/engines/hauling';
import type { Engine, View } from '../../../battle/state';
import { iconOf } from '../../../scene/icons';
import { ramOf } from '../preview/ramming';
import { type Action, commanded, faultIn, ordered } from './action';
import { crewChoices } from './crew-choices';
import { engineJobActions } from './job-actions';

export function engineActions(view: View, engines: Engine[]): (Action | false)[] {
  const [engine] = engines;
  const piece = engine.id;
  const row = rangedRowOf(engine);
  const manned = engine.crew.length === 0 ? NO_CREW : null;
  const fire: Pick<Action, 'deed' | 'refusal' | 'mode'> = engine.aim
    ? commanded(view, [{ type: 'fire', piece, target: engine.aim.target }])
    : { refusal: refuse('It is not aimed. Point at a target and click.') };
  const ram = ramOf(view, engine);
  const lifting = ram && liftingFault(ram);
  const work: (Action | false)[] = row
    ? [
        row.aim > 0 && {
          name: 'Fire',
          key: 'F',
          icon: iconOf(engine.type),
          help: 'Shoot now at what it is aimed at. Takes one crew action.',
          ...fire,
        },
        {
          name: 'Bombard',
          key: 'B',
          icon: bombard,
          help: 'Standing order: aim, load and fire until the target falls.',
          mode: 'bombard',
          refusal: manned,
        },
        row.aim > 0 && {
          name: 'Aim',
          key: 'A',
          icon: aim,
          help: 'Aim without firing. An engine cannot fire in the turn it aims.',
          mode: 'aim',
          refusal: manned,
        },
        {
          name: 'Load',
          key: 'L',
          icon: load,
          help: `Loading takes ${row.load} crew actions.`,
          ...commanded(view, [{ type: 'load', piece }]),
        },
        {
          name: 'At will',
          key: 'I',
          icon: atWill,
          help: 'Standing order: shoot at enemy engines and troops, as the crew think best.',
          ...ordered({ kind: 'at-will' }, engines.filter(rangedRowOf)),
          refusal: manned,
        },
      ]
    : [
        !!ram && {
          name: 'Batter',
          key: 'B',
          icon: iconOf(ram.type),
          help: 'Standing order: go up to a gate, wall or building, and damage it.',
          mode: 'batter',
          refusal: lifting,
        },
        !!ram && {
          name: 'Burst',
          key: 'K',
          icon: burst,
          help: 'Standing order: try to burst a gate at one blow, with a Strength check.',
          mode: 'break',
          refusal: lifting,
        },
      ];
  return [
    ...work,
    ...engineJobActions(view, engine),
    ...crewChoices(view, engine),
    !fixedFault(engine) && {
      name: 'Move',
      key: 'M',
      icon: move,
      help: 'Takes the whole crew’s turn, and loses the aim.',
      mode: 'move',
      refusal: faultIn(haulBudget({ ...engine, spent: 0 })),
    },
    {
      name: 'Hold',
      key: 'H',
      icon: hold,
      help: 'Standing order: stay loaded, and wait.',
      ...ordered({ kind: 'hold' }, engines),
      refusal: manned,
    },
    {
      name: 'Abandon',
      key: 'D',
      icon: abandon,
      help: 'The crew step off and fight as soldiers.',
      ...commanded(view, [{ type: 'abandon', piece }]),
    },
  ];
}
