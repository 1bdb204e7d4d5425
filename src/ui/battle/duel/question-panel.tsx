import type { JSX } from 'preact';
import { isStaged } from '../../../battle';
import { isHotseat, sideLabel } from '../../../text';
import { ariaKeyOf } from '../../input/keyboard/key-presses';
import { controlLabel } from '../../input/prompts';
import { RuleLink } from '../../rulebook/rule-link';
import type { BattleController } from '../battle-controller';
import { autoAnswerReplies, keyOfReply, questionText } from './question-text';
import './duel.css';
import { areDetailsOpen } from '../../card-details';
import { DetailsToggle } from '../hud/details-toggle';

/** The keys that answer whatever is being asked. */
export function questionKeys(battle: BattleController): Record<string, () => void> {
  const question = battle.question.value;
  const replies = question ? questionText(question, battle.viewer.value, battle.view.value.active).replies : [];
  return Object.fromEntries(replies.map((reply) => [keyOfReply(reply), () => battle.answerQuestion(reply.option)]));
}

export function QuestionPanel({ battle }: { battle: BattleController }): JSX.Element | null {
  const question = battle.question.value;
  if (!question) return null;
  const { title, story, rule, topic, replies } = questionText(
    question,
    battle.viewer.value,
    battle.view.value.active,
    isStaged(battle.view.value),
  );
  const standing = autoAnswerReplies(question);
  const { seating } = battle.match;
  return (
    <section class={`panel question ${question.side}`} aria-label="Question">
      <h2>
        {isHotseat(seating) && <span class="side-label">{sideLabel(seating, question.side)}</span>}
        {title}
        <RuleLink to={topic}>The rule</RuleLink>
        <DetailsToggle />
      </h2>
      <p role="alert">
        {story} {areDetailsOpen.value && rule}
      </p>
      <div class="replies">
        {replies.map((reply) => (
          <button
            key={reply.option}
            type="button"
            aria-keyshortcuts={ariaKeyOf(keyOfReply(reply))}
            onClick={() => battle.answerQuestion(reply.option)}
          >
            <kbd>{controlLabel(keyOfReply(reply))}</kbd>
            <b>{reply.name}</b>
            <span>{reply.odds}</span>
            <small>{areDetailsOpen.value ? reply.detail : reply.cost}</small>
          </button>
        ))}
      </div>
      {standing.length > 0 && (
        <div class="standing-replies">
          {standing.map(({ name, option, autoAnswers }) => (
            <button
              key={name}
              type="button"
              class="slim"
              title="You are not asked again, until you change it under Stances."
              onClick={() => battle.answerQuestion(option, autoAnswers)}
            >
              {name}
            </button>
          ))}
        </div>
      )}
    </section>
  );
}
