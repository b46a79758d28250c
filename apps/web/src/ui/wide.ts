/** Whether `.columns` stand side by side. */
export const wide = matchMedia('(min-width: 54rem)');
