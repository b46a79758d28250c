/** Hands the browser a file to save. */
export function download(name: string, type: string, text: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = name;
  link.click();
  // Some browsers read the address only once the player has chosen where the file goes.
  addEventListener('pagehide', () => URL.revokeObjectURL(link.href));
}
