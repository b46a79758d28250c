import { localDate } from '@codebreaker/engine';
import { tolerate } from '@codebreaker/storage';
import { withTransfer } from '@codebreaker/storage/parts';
import { referee, store } from './store.ts';

const { exportData, importData } = withTransfer(store);

export { importData };

export function downloadExport(): void {
  const text = tolerate(referee.equipment.report, exportData);
  if (text === undefined) return;
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  link.download = `codebreaker-${localDate(new Date())}.json`;
  link.click();
  URL.revokeObjectURL(link.href);
}
