import { describe } from 'vitest';
import { checkBalance } from '../support/balance';
import { FIRST_SIEGES } from '../support/shipped';

describe.each(FIRST_SIEGES)('%s', checkBalance(200));
