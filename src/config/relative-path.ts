/** Whether an untrusted path stays inside the working tree, and outside `.git`, on every file system. */
export function isSafeRelativePath(path: string): boolean {
  return path.split('/').every((part) => {
    const seen = part.replace(/\p{Cf}/gu, '');
    return !/^\.{0,2}$|\0|(^|\\)(\.git|git~1)[. ]*($|[:\\])/i.test(seen);
  });
}
