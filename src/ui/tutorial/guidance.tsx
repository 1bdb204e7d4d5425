import { counts } from '../../play/campaign/spoils';
import type { Chronicle } from '../../play/record/chronicle';
import type { Exits } from '../sitting/sitting';
import { Coach } from './coach';
import { Debrief } from './debrief';
import type { Lesson } from './lesson';
import { LESSONS } from './lessons/lessons';

export { lessonBegun } from './opening';
export { LESSONS };

/** The lesson that a battle is, if it has been played from the start by one person on the lesson's side. */
export function lessonIn(chronicle: Chronicle): Lesson | undefined {
  return LESSONS.find(({ text, side }) => text === chronicle.origin.level && counts(chronicle, side));
}

/** What a lesson adds to the battle screen and to its result. */
export function guidanceFor(
  lesson: Lesson,
  onAgain: () => void,
  onSkip: () => void,
): Pick<Exits, 'Overlay' | 'Epilogue'> {
  return {
    Overlay: (props) => <Coach lesson={lesson} onAgain={onAgain} onSkip={onSkip} {...props} />,
    Epilogue: ({ chronicle }) => (
      <Debrief
        lesson={lesson}
        won={chronicle.position.state.result?.winner === lesson.side}
        onAgain={onAgain}
        onSkip={lesson === LESSONS.at(-1) ? undefined : onSkip}
      />
    ),
  };
}
