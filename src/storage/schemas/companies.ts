import * as z from 'zod';
import { COMPANY_NAME_LENGTH, type Company } from '../../match/companies';

const NAME = z.string().refine((name) => [...name].length <= COMPANY_NAME_LENGTH);

function isEachOnce(numbers: number[]): boolean {
  return new Set(numbers).size === numbers.length;
}

/** One side's companies. */
export const COMPANIES: z.ZodType<Company[]> = z
  .array(
    z.object({ number: z.int().min(1), name: NAME.nullable(), members: z.array(z.int()), kind: z.string().optional() }),
  )
  .refine((all) => isEachOnce(all.map(({ number }) => number)) && isEachOnce(all.flatMap(({ members }) => members)));
