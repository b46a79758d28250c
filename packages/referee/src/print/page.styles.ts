/** On a screen, in pixels. A page is laid out there as it is on paper, and a small screen scales it down. */
export const PAGE_WIDTH = 750;

/**
 * Sized for the narrower of A4 and Letter, and the shorter. Safari before 18.2 ignores `@page`, so nothing depends on
 * those margins. Of all backgrounds, only a black key peg's must be printed.
 */
export const PAGE_STYLES = `
@page { margin: 12mm; }
* { box-sizing: border-box; margin: 0; }
main {
  padding: 0 0.3mm; background: #fff; color: #000; font: 9.5pt/1.3 Helvetica, Arial, sans-serif;
  --peg: min(6.6mm, 35mm / var(--pegs)); --pin: 2.4mm;
}
h1 { font-size: 17pt; line-height: 1.15; overflow-wrap: anywhere; }
h2 { font-size: 11pt; margin-bottom: 1.2mm; }
small { font-size: 8pt; font-weight: 400; }
h2 small { margin-inline-start: 1.5mm; overflow-wrap: anywhere; }

.row { display: flex; align-items: center; gap: 1.5mm; padding: 0.35mm 0; break-inside: avoid; }
.row > small { flex: none; width: 3mm; text-align: end; }
.code { display: inline-flex; flex: none; gap: 0.7mm; vertical-align: middle; }
.peg, .box {
  display: grid; place-items: center; width: var(--peg); height: var(--peg);
  border: 0.25mm solid; border-radius: 50%; font-size: calc(var(--peg) * 0.6); line-height: 1;
}
.box { height: calc(var(--peg) * 1.25); border-width: 0.45mm; border-radius: 1mm; }
.answer { margin-top: 1mm; }
.keys {
  display: grid; flex: none; grid: auto-flow var(--pin) / repeat(var(--across), var(--pin));
  place-items: center; gap: 0.4mm; margin-inline-start: 0.8mm; border: 0.15mm solid; border-radius: 1mm; padding: 0.4mm;
}
.pin { display: inline-block; width: var(--pin); height: var(--pin); border: 0.3mm solid; border-radius: 50%; }
.pin.R { background: #000; -webkit-print-color-adjust: exact; print-color-adjust: exact; }
.pin.O { border: 0; }
.qr { display: block; flex: none; width: max(22mm, var(--modules) * 0.45mm); }
.qr svg { display: block; }
.opening { overflow-wrap: anywhere; }
.id { font: 7.5pt/1.2 Menlo, Consolas, monospace; overflow-wrap: anywhere; }

header { display: flex; align-items: end; justify-content: space-between; gap: 8mm; margin-bottom: 3mm; }
.name { flex: 0 0 32%; border-bottom: 0.2mm solid; }
.inline { display: inline-flex; gap: 0.3mm; vertical-align: -0.1em; --peg: 1.25em; }
.inline .peg { border-width: 0.15mm; font-size: 0.8em; --peg: 1.55em; }
.example { display: flex; gap: 6mm; margin: 3mm 0; border-top: 0.2mm solid; padding-top: 2.5mm; }
.example > :first-child { flex: none; }
.proof { font-size: 8.5pt; line-height: 1.25; }
.proof p { margin-bottom: 0.6mm; }
.supposed { margin-inline-start: 1mm; border-inline-start: 0.2mm solid; padding-inline-start: 2mm; }

.pair { display: flex; gap: 3mm; padding-bottom: 3mm; break-inside: avoid; }
.puzzle {
  display: grid; flex: 0 0 calc(50% - 1.5mm); grid: 1fr auto / 1fr auto; gap: 1mm; min-width: 0; min-height: 59mm;
  border: 0.3mm solid; border-radius: 2.5mm; padding: 2.5mm 2.5mm 2mm;
  container-type: inline-size; --peg: min(6.6mm, 40cqw / var(--pegs) - 0.3mm);
}
.side { display: flex; flex-direction: column; align-items: end; justify-content: space-between; gap: 1mm; }
.puzzle .id { grid-column: span 2; }
.notes { display: flex; }
.code, .inline, .tray, .notes { direction: ltr; unicode-bidi: isolate; }
.notes span {
  width: min(7.5mm, 50cqw / var(--pegs) - 2.5mm); font-size: 9pt; line-height: 4mm; text-align: center; word-spacing: 1in;
}
.notes span + span { border-inline-start: 0.15mm solid; }

.key { break-before: page; }
.key > h2 { font-size: 14pt; }
.answers { columns: calc((var(--peg) + 0.7mm) * var(--pegs) + 10mm); margin: 3mm 0; }
.answers .row { padding: 0.8mm 0; }
.number { width: 6mm; text-align: end; }
.proofs { --peg: 4.6mm; columns: 55mm; column-gap: 4mm; border-top: 0.2mm solid; padding-top: 3mm; }
.proofs .proof { margin-bottom: 2.5mm; font-size: 8pt; line-height: 1.2; }
.proofs p { margin-bottom: 0.3mm; }
.proofs p, .lead { break-inside: avoid; }
.proofs h3 { margin-bottom: 0.8mm; font-size: 9.5pt; }
.key > .proof { margin-top: 3mm; font-size: 10.5pt; }

.riddle {
  --peg: min(11mm, 60mm / var(--pegs));
  display: grid; gap: 4mm; border: 0.5mm solid; border-radius: 4mm; padding: 9mm; font-size: 12.5pt;
}
.riddle h1 { font-size: 24pt; }
.riddle .row { gap: 3.5mm; padding: 1.2mm 0; }
.riddle footer { display: flex; flex-wrap: wrap; align-items: center; justify-content: space-between; break-inside: avoid; }
.riddle .qr { width: 34mm; }
.riddle .opening { font-size: 9pt; }

@media screen {
  main { width: ${PAGE_WIDTH}px; margin: auto; padding: 6mm; }
  .key { margin-top: 8mm; border-top: 0.4mm dashed; padding-top: 8mm; }
}
`;
