import { isRefusal, refusalPrompt } from '../../battle/core/command';
import { rowOf } from '../../battle/core/pieces';
import type { Piece, View } from '../../battle/core/state';
import type { AttackPreview } from '../../preview/attack';
import { incomingMarks } from '../../preview/danger/pointed-danger';
import { walksInto } from '../../preview/danger/walks-into';
import type { ShotPreview } from '../../preview/engine-shot';
import type { JoinPreview } from '../../preview/join-crew';
import type { ClickProblem, ClickVariant, PointerState, Preview, PreviewBase } from '../../preview/preview';
import { previewClick } from '../../preview/preview-click';
import { pointedPiece } from '../../preview/targets';
import { clickTo, joinPrompts, type Prompt, pointAt, pressKey } from '../../util/prompts';
import { counted } from '../../util/words';
import { actionCard } from './action-card';
import { attackCard, attackOrderCard, ramCard } from './attack-card';
import { buildCard, type InfoCard } from './card';
import { walksIntoPart } from './danger-card';
import { formationCard, formationPrompt, LINE_START_PROMPT, lineStartCard } from './formation-card';
import { shutGateCard } from './gate-card';
import { inspectCard, pieceCard } from './inspect-card';
import { GAIT_VERBS, marchCard, moveCard } from './move-card';
import { riskWarning } from './odds-card';
import { readyShotPart } from './ready-shot';
import { shotCard } from './shot-card';
import { gallopCard, massedChargeCard } from './systems/cavalry-charges';
import { championActionCard } from './systems/champions';

/** A preview as the player sees it. */
export interface ClickDescription extends Pick<PreviewBase, 'intent' | 'marks'> {
  card: InfoCard;
  /** What a click would do or, with no intent, why it would do nothing. */
  prompt: Prompt;
}

const PROBLEMS: Record<ClickProblem, Prompt> = {
  'square-taken': 'That square is taken.',
  'out-of-reach': 'That is out of reach.',
  'no-way': 'There is no way there yet.',
  'at-blows': 'They are at blows. Each must break away by himself.',
  'all-have-acted': 'They cannot attack again until next turn.',
  'no-room-to-attack': 'They cannot get at that this turn: others are in the way.',
  'enemy-screened':
    'They cannot get at that this turn: it is behind a wall or other cover, and the way round is blocked.',
  'needs-engine': pointAt('an engine with room in its crew'),
  'needs-enemy': pointAt('the enemy to charge'),
  'needs-structure': 'A ram strikes a gate, a wall or a building.',
  'needs-sound-gate': 'Only a gate that still holds can be burst open.',
  'gate-open': 'The gate stands open.',
  'no-way-for-ram': 'The ram has no way to get there.',
  'no-spring-path': 'He cannot strike anyone and get here in one move.',
  'no-enemy-in-sight': 'He sees nobody to attack.',
};

const ATTACK_PROMPTS: Record<AttackPreview['manner'], Prompt> = {
  melee: clickTo('attack'),
  shot: clickTo('shoot'),
  'both-barrels': clickTo('fire both barrels'),
  charge: clickTo('charge'),
  approach: clickTo('close and attack'),
};

function variantNote(variant: ClickVariant): Prompt {
  if (variant === 'cube') return pressKey('part', 'for the next block up');
  if (variant === 'facing') return { ...pressKey('part', 'to face another way'), touch: 'Tap Facing to turn them.' };
  if (variant === 'stand') return pressKey('part', 'to stand there instead');
  if (variant === 'target') return pressKey('part', 'for another target');
  if (variant === 'strike' || variant === 'overrun') return pressKey('part', `to ${variant} instead`);
  if (variant === 'bull-rush') return pressKey('part', 'to shove instead');
  if (variant === 'dirty-trick') return pressKey('part', 'to shake or unhorse him instead');
  const isPart = ['rider', 'horse', 'engine', 'crew', 'sail'].includes(variant);
  return isPart ? pressKey('part', `to aim at the ${variant}`) : pressKey('part', `to ${variant} him instead`);
}

function shotPrompt({ turnsToFire: turns }: ShotPreview): Prompt {
  if (turns === undefined) return clickTo('aim here');
  return clickTo('bombard', `The first shot flies ${['now', 'next turn'][turns] ?? `in ${turns} turns`}.`);
}

function crewPrompt(view: View, { engine, men }: JoinPreview): Prompt {
  const sent = counted(men, 'man', 'men');
  return engine.side === view.side
    ? clickTo(`send ${sent} to join its crew, adding an action a turn`)
    : clickTo(`send ${sent} to capture it`);
}

/** The card and the prompt for each kind of preview. */
export function wordPreview(view: View, preview: Preview): [card: InfoCard, prompt: Prompt] {
  switch (preview.kind) {
    case 'inspect':
      return [
        buildCard(inspectCard(view, preview.pick), readyShotPart(view, pointedPiece({ view, pick: preview.pick }))),
        preview.selects ? clickTo(`select your ${rowOf(preview.selects).name}`) : '',
      ];
    case 'refused': {
      const { pick, reason, nextVariant } = preview;
      const warning = joinPrompts(
        isRefusal(reason) ? refusalPrompt(reason) : PROBLEMS[reason],
        nextVariant && variantNote(nextVariant),
      );
      return [{ ...inspectCard(view, pick), warning }, warning];
    }
    case 'move':
      return [moveCard(view, preview), clickTo(`${GAIT_VERBS[preview.gait]} here`)];
    case 'march': {
      const prompt =
        preview.turns === null ? clickTo('storm it as soon as there is a way') : clickTo(`${preview.order} here`);
      return [marchCard(view, preview), prompt];
    }
    case 'formation':
      return [formationCard(view, preview), formationPrompt(preview)];
    case 'line-start':
      return [lineStartCard(view, preview), LINE_START_PROMPT];
    case 'attack':
      return [attackCard(view, preview), ATTACK_PROMPTS[preview.manner]];
    case 'attack-order':
      return [attackOrderCard(view, preview), clickTo(`go for the ${rowOf(preview.enemy).name}`)];
    case 'shot':
      return [shotCard(view, preview), shotPrompt(preview)];
    case 'ram':
      return [ramCard(view, preview), clickTo('ram it until it gives way')];
    case 'gate':
      return [shutGateCard(preview), clickTo(`shut the ${preview.gate.id}`)];
    case 'join':
      return [pieceCard(view, preview.engine), crewPrompt(view, preview)];
    case 'action':
    case 'champion': {
      const card = preview.kind === 'action' ? actionCard(view, preview) : championActionCard(view, preview);
      return [card, clickTo(`${card.title.toLowerCase()}`)];
    }
    case 'massed-charge':
      return [massedChargeCard(view, preview), clickTo('charge together')];
    case 'gallop': {
      const enemy = preview.enemy && rowOf(preview.enemy).name;
      return [
        gallopCard(view, preview),
        clickTo(`ride here, ${preview.springs ? 'striking' : 'shooting at'} the ${enemy}`),
      ];
    }
  }
}

/** What a click would do with the selected pieces, in words. */
export function describeClick(pointer: PointerState, selected: Piece[]): ClickDescription {
  const preview = previewClick(pointer, selected);
  const { intent, marks, nextVariant, firstTurn } = preview;
  const [card, prompt] = wordPreview(pointer.view, preview);
  const notes = [intent && nextVariant && variantNote(nextVariant)];
  const danger = walksInto(pointer.view, preview);
  return {
    card: buildCard(
      card,
      { notes, warning: firstTurn && riskWarning(firstTurn) },
      danger && walksIntoPart(pointer.view, danger),
    ),
    prompt,
    intent,
    marks: danger ? { ...marks, incoming: incomingMarks(danger.end) } : marks,
  };
}
