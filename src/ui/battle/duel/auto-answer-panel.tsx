import clash from 'game-icon:sword-clash';
import type { JSX } from 'preact';
import {
  AUTO_ANSWERS,
  casterOf,
  duellistsOf,
  isBoundByTerms,
  REACTION_KINDS,
  type ReactionKind,
  type View,
} from '../../../battle';
import { capitalised } from '../../../util/words';
import { Choice } from '../../components/choice';
import { PanelToggle } from '../../components/panel-toggle';
import type { BattleController } from '../battle-controller';

const NAMES: Record<ReactionKind, string> = {
  dodge: 'Dodge',
  parry: 'Parry',
  counter: 'Counter',
  resolve: 'Resolve',
  perform: 'Perform',
  heckle: 'Heckle',
};

function availableReactions(view: View): ReactionKind[] {
  const duellists = duellistsOf(view, view.side).filter((man) => isBoundByTerms(view, man));
  return REACTION_KINDS.filter((reaction) => {
    if (reaction === 'perform' || reaction === 'heckle') return view.crowd;
    return reaction === 'counter' ? duellists.some(casterOf) : duellists.length > 0;
  });
}

/** Lets the player choose which questions are asked, and which are answered automatically. */
export function AutoAnswerPanel({ battle }: { battle: BattleController }): JSX.Element | null {
  const view = battle.view.value;
  const reactions = view.result ? [] : availableReactions(view);
  if (reactions.length === 0) return null;
  return (
    <>
      <PanelToggle name="Stance" icon={clash} />
      <section class="panel auto-answers" aria-label="Stances">
        <h2>Stances</h2>
        {reactions.map((reaction) => (
          <Choice
            key={reaction}
            label={NAMES[reaction]}
            lead={NAMES[reaction]}
            kind="auto-answer"
            of={AUTO_ANSWERS}
            chosen={view.autoAnswers?.[reaction] ?? 'ask'}
            onChoose={(setting) => battle.setAutoAnswer(reaction, setting)}
          >
            {capitalised}
          </Choice>
        ))}
      </section>
    </>
  );
}
