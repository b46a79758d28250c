export { describeAdvice, describeRemaining, describeRow } from './commentary.ts';
export { consult, type Consultation } from './consult.ts';
export { nextHint, type Hint } from './hints.ts';
export { describeConflict } from './corrections.ts';
