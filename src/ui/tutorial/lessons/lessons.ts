import type { Lesson } from '../lesson';
import { FIRST_STONE } from './first-stone';
import { GATE } from './gate';
import { WALL } from './wall';

export const LESSONS: readonly Lesson[] = [FIRST_STONE, GATE, WALL];
