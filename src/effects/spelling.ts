/**
 * An id without what a tool may change on its own: pandas makes 12 into 12.0, a spreadsheet makes 0012 into 12 or
 * 1200 into 1,200, and macOS spells an accent in two characters. Letter case counts, as it does in a video's id.
 */
export function plainSpelling(id: string): string {
  if (!/^\+?(\d+|\d{1,3}(,\d{3})+)([.,]0{1,2}|\.0+)?$/.test(id)) return id.normalize('NFC');
  return id
    .replace(/(\.0+|,0{1,2})$/, '')
    .replace(/[+,]/g, '')
    .replace(/^0+(?=\d)/, '');
}
