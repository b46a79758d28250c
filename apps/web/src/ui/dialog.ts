/** Opens a dialog that a tap outside closes. A drag that only ends outside, as when selecting text, does not. */
export function showModal(dialog: HTMLDialogElement): void {
  const isOutside = ({ target, clientX: x, clientY: y }: MouseEvent) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    return target === dialog && (x < left || x > right || y < top || y > bottom);
  };
  let beganOutside = false;
  dialog.onpointerdown = (event) => {
    beganOutside = isOutside(event);
  };
  dialog.onclick = (event) => {
    if (beganOutside && isOutside(event)) dialog.close();
  };
  dialog.showModal();
}
