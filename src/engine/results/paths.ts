// What a path says about its file. Both kinds of separator are understood.

/** Longer text is not taken for a path, which bounds the work per line. */
export const MAX_PATH_CHARS = 400

const VENDORED = /(^|[\\/])(node_modules|\.git|__pycache__|\.?venv|site-packages|vendor|dist|target|obj|\.next|\.cache|coverage)([\\/]|$)/
const LOCK_FILE = /(\.lockb?|\.lockfile|[.-]lock\.(json|ya?ml|hcl)|(^|\/)(npm-shrinkwrap\.json|go(\.work)?\.sum|Package\.resolved))$/
const GENERATED = /(\.min\.(m?js|css)|\.([mc]?js|css|ts)\.map|\.pb\.(go|cc|h)|_pb2(_grpc)?\.pyi?|\.g\.(dart|cs)|[._]generated\.\w+|\.tsbuildinfo)$/

export const isAbsolute = (path: string): boolean => /^([\\/~]|[A-Za-z]:)/.test(path)

/** Whether the path lies in a folder of dependencies, caches or build output. */
export const isVendored = (path: string): boolean => VENDORED.test(path)

export const isLockFile = (path: string): boolean => LOCK_FILE.test(path)

export const isGenerated = (path: string): boolean => GENERATED.test(path)

/** The folder, with its closing separator, and the name. A separator that ends the path belongs to the name. */
export function splitPath(path: string): [folder: string, name: string] {
  const cut = Math.max(path.lastIndexOf('/', path.length - 2), path.lastIndexOf('\\', path.length - 2)) + 1
  return [path.slice(0, cut), path.slice(cut)]
}
