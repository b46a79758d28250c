// By itself, so that an app can label a hint without loading the solver.

export function nameBet({ number, of }: { readonly number: number; readonly of: number }): string {
  return of === 1 ? 'A bet' : `A bet, ${number} of ${of}`;
}
