import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);

// src/records/relative-path.ts
function isSafeRelativePath(path) {
  return path.split("/").every((part) => {
    const seen = part.replace(new RegExp("\\p{Cf}", "gu"), "");
    return !/^\.{0,2}$|\0|(^|\\)(\.git|git~1)[. ]*($|[:\\])/i.test(seen);
  });
}

export {
  isSafeRelativePath
};
