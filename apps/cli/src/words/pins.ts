/** The terminal shows feedback as pins, so the coach speaks of pins. */
export const IN_PINS = { vocabulary: 'pins' } as const;
