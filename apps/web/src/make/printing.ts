import { parseTitle, type PageOptions, type QrCode } from '@codebreaker/referee/make';
import { encode } from 'uqr';
import { absoluteLinkTo } from '../links/links.ts';

export const linkToPuzzle = (id: string) => absoluteLinkTo('puzzle', id);

/** The lowest error correction leaves the largest squares, which is what a photocopy needs. */
function qrCodeOf(id: string): QrCode {
  const link = linkToPuzzle(id);
  return { link, modules: encode(link, { ecc: 'L', boostEcc: true, border: 2 }).data };
}

/** Throws if the title cannot be used. */
export const pageOptions = (title: string): PageOptions => ({ title: parseTitle(title), qrCodeOf });
